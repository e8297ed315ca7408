//! Draws the table: the time bar, the cards, the answer box and, once the hand is over, its
//! solutions.

use ratatui::layout::Rect;
use ratatui::text::Line;
use tui_input::Input;

use super::{Beside, Table, TableLayout};
use crate::expr::Op;
use crate::language::Lang;
use crate::progress::Entry;
use crate::session::{HandPhase, TimeLeft};
use crate::text::{Label, Message};
use crate::tui::action::Action;
use crate::tui::motion::Moment;
use crate::tui::view::View;
use crate::tui::widgets::{AnswerBox, Button, time_bar};

/// The words that a screen puts on the table.
#[derive(Default)]
pub(in crate::tui) struct Captions {
    /// Before the answer box. `None` names the target.
    pub prompt: Option<String>,
    /// Beside the result of an answer that has been played out.
    pub facts: Vec<Line<'static>>,
    /// What the box shows while it takes no answer. `None` leaves it empty.
    pub closed: Option<ClosedEntry>,
}

pub(in crate::tui) struct ClosedEntry {
    /// Its tone colours the prompt and the border.
    pub answer: Message,
    /// The label of the only button, which acts as Enter.
    pub next: Label,
}

impl Table {
    /// Draws the table. The caller draws the message, the foot and, while the
    /// hand is open, the pane.
    pub fn draw(
        &mut self,
        captions: Captions,
        moment: Moment,
        layout: &TableLayout,
        view: &mut View,
    ) {
        let phase = self.state.phase;
        if let Some(TimeLeft { left, limit }) = self.state.time {
            view.render(time_bar(left, limit, view.theme), layout.time_bar);
        }
        if let HandPhase::FaceDown(countdown) = phase {
            self.cards.draw_face_down(countdown.reading().as_secs(), view, layout.cards);
        } else {
            let answering = (phase == HandPhase::Answering).then_some(&self.answering);
            self.cards.draw(
                answering,
                Beside::StepsAnd(captions.facts),
                moment,
                view,
                layout.cards,
            );
        }
        let prompt = captions.prompt.unwrap_or_else(|| view.lang.make(self.puzzle.terms.target));
        match captions.closed {
            _ if phase == HandPhase::Answering => self.draw_entry(prompt, view, layout.entry),
            Some(closed) => {
                draw_closed_entry(prompt, closed.answer, closed.next, view, layout.entry)
            }
            None => {
                view.render(AnswerBox::new(prompt, &Input::default(), view.theme), layout.entry)
            }
        }
        if let Some(solutions) = &mut self.solutions {
            solutions.draw(view, layout.pane);
        }
    }

    /// Draws the answer box and its buttons while the hand is open.
    pub fn draw_entry(&self, prompt: String, view: &mut View, area: Rect) {
        let answering = &self.answering;
        let box_area = view.render_buttons(self.buttons(view.lang), area);
        if answering.entry == Entry::Steps {
            let working = Input::new(answering.working());
            return view.render(AnswerBox::new(prompt, &working, view.theme), box_area);
        }
        self.draw_typing(prompt, view, box_area);
    }

    pub fn draw_typing(&self, prompt: String, view: &mut View, area: Rect) {
        let answering = &self.answering;
        let value = answering.value.filter(|_| self.state.previews_value);
        let answer_box = AnswerBox {
            spot: self.spot(),
            after: value.map(|value| format!("  = {}", value.typeset())).unwrap_or_default(),
            ..AnswerBox::new(prompt, &answering.input, view.theme)
        };
        view.render_focused(answer_box, area);
    }

    /// A sign that the house rules forbid gets no button.
    pub fn sign_buttons(&self) -> Vec<Button> {
        let button = |op: Op| Button {
            is_lit: self.answering.piles.sign() == Some(op),
            ..Button::new(op.typeset(), Action::Sign(op))
        };
        self.puzzle.terms.rules.signs.iter().map(button).collect()
    }

    /// The buttons for entry by steps.
    fn buttons(&self, lang: Lang) -> Vec<Button> {
        let piles = &self.answering.piles;
        let undo = Button::new(lang.label(Label::Undo), Action::Undo);
        let submit = Button::new(lang.label(Label::Submit), Action::Confirm);
        match (self.answering.entry, piles.only()) {
            (Entry::Typing, _) => Vec::new(),
            (Entry::Steps, Some(_)) => vec![submit, undo.lit()],
            (Entry::Steps, None) => self.sign_buttons().into_iter().chain([undo]).collect(),
        }
    }
}

/// Draws a box that takes no answer, with one button that is labelled `next`. The tone of `answer`
/// colours the prompt and the border.
pub(in crate::tui) fn draw_closed_entry(
    prompt: String,
    answer: Message,
    next: Label,
    view: &mut View,
    area: Rect,
) {
    let box_area = view.render_buttons(vec![Button::onward(view.lang.label(next))], area);
    let input = answer.text.into();
    let answer_box = AnswerBox { tone: answer.tone, ..AnswerBox::new(prompt, &input, view.theme) };
    view.render(answer_box, box_area);
}
