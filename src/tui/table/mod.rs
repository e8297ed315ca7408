//! One hand on the table: its cards, the answer being entered, and afterwards its solutions.
//! The screens for playing alone and for a match both contain one.

mod answering;
mod cards;
mod keyed;
mod layout;
mod playout;
mod scene;
mod solutions;

use ratatui::layout::Rect;
use tui_input::{Input, InputRequest};

pub(super) use self::answering::Answering;
use self::answering::Effect;
pub(super) use self::cards::Cards;
pub(super) use self::layout::TableLayout;
pub(super) use self::playout::Occasion;
pub(super) use self::solutions::SolutionList;
use super::action::Action;
use super::command::{self, Command};
use super::motion::Moment;
use super::view::View;
use super::widgets::{AnswerBox, Button};
use crate::cards::Puzzle;
use crate::coach::Hint;
use crate::expr::{Expr, Op};
use crate::game::{Attempt, Deal, Move, Reply};
use crate::language::Lang;
use crate::parser::Span;
use crate::progress::Entry;
use crate::text::{Caution, Label, Message, Tone};

/// What the line under the box says. It is kept as data, so that switching language rewords it.
pub(super) enum Remark {
    Reply(Reply),
    Caution(Caution),
}

pub(super) struct Table {
    puzzle: Puzzle,
    pub cards: Cards,
    pub answering: Answering,
    pub remark: Option<Remark>,
    /// `Some` once the hand is over.
    pub solutions: Option<SolutionList>,
}

impl Table {
    pub fn deal(puzzle: &Puzzle, entry: Entry, moment: Moment) -> Self {
        Self {
            puzzle: puzzle.clone(),
            cards: Cards::deal(puzzle, moment),
            answering: Answering::new(puzzle, entry),
            remark: None,
            solutions: None,
        }
    }

    /// The keys that work on the answer.
    pub fn answer_commands(&self) -> Vec<Command> {
        use command::{ENTER, PICK, SIDEWAYS, UNDO};
        match (self.answering.entry, self.answering.piles.only()) {
            (Entry::Typing, _) => vec![ENTER],
            (Entry::Steps, Some(_)) => vec![UNDO, ENTER.saying(Label::SubmitAnyway).if_room()],
            (Entry::Steps, None) => {
                vec![UNDO, SIDEWAYS.unlisted(), PICK.unlisted(), ENTER.unlisted()]
            }
        }
    }

    /// The keys that work while a hand is open and may be given up or hinted at.
    pub fn open_commands(&self, attempt: &Attempt, skip: Label) -> Vec<Command> {
        use command::{HINT, NO_SOLUTION, REVEAL, SKIP};
        let ask = match attempt.rules() {
            rules if rules.may_be_impossible => Some(NO_SOLUTION),
            rules if !rules.has_hints() => None,
            _ if attempt.answer_is_next_hint() => Some(HINT.saying(Label::HintAnswer)),
            _ => Some(HINT),
        };
        let give_way = [SKIP.saying(skip), REVEAL].into_iter().chain(ask).map(Command::essential);
        let others = [self.entry_command(), HINT.unlisted()];
        self.answer_commands().into_iter().chain(give_way).chain(others).collect()
    }

    pub fn entry_command(&self) -> Command {
        let other = if self.answering.entry == Entry::Steps { Label::Typing } else { Label::Steps };
        command::ENTRY.saying(other).if_room()
    }

    /// Applies an action to the answer, and returns the move that it completes.
    pub fn answer(&mut self, action: &Action, moment: Moment) -> Option<Move> {
        let merges = self.answering.piles.merges().len();
        self.cards.hurry(moment);
        let effect = self.answering.update(action);
        if self.answering.piles.merges().len() > merges {
            self.cards.slide(moment);
        }
        match effect {
            Effect::None => {}
            Effect::Changed => drop(self.remark.take_if(|remark| !remark.outlasts_editing())),
            Effect::Move(action) => return Some(action),
            Effect::Caution(caution) => self.remark = Some(Remark::Caution(caution)),
        }
        None
    }

    /// Shows `reply`, and scrolls the box to the part of the answer that it is about.
    pub fn hear(&mut self, reply: Reply) {
        /// Text up to this long fits the box in any window, so it never needs scrolling.
        const NARROWEST_BOX: usize = 24;
        self.remark = Some(Remark::Reply(reply));
        if let Some(spot) =
            self.spot().filter(|_| self.answering.input.visual_cursor() > NARROWEST_BOX)
        {
            self.answering.input.handle(InputRequest::SetCursor(spot.end));
        }
    }

    /// Plays out on the cards the answer that a reply is about, if there is one.
    pub fn act_out(&mut self, reply: &Reply, deal: &Deal, attempt: &Attempt, moment: Moment) {
        let find = attempt.finds().last();
        let model = deal.model_solution();
        let (answer, occasion) = match reply {
            Reply::Right(..) | Reply::FoundAll { .. } => (find, Occasion::Won),
            Reply::Found { .. } => (find, Occasion::Found),
            Reply::AnotherWay(answer) => (Some(answer), Occasion::Found),
            Reply::Hint(Hint::Answer(answer)) | Reply::LessonsWay(answer) => {
                (Some(answer), Occasion::Shown)
            }
            Reply::Impossible { nearest } => (nearest.as_ref(), Occasion::Shown),
            Reply::Revealed => (model.map(|solution| &solution.expr), Occasion::Shown),
            _ => return self.cards.hurry(moment),
        };
        if let Some(answer) = answer {
            self.play_out(answer, occasion, moment);
        }
        if occasion == Occasion::Found {
            self.clear_answer();
        }
    }

    pub fn play_out(&mut self, answer: &Expr, occasion: Occasion, moment: Moment) {
        let piles = (self.answering.entry == Entry::Steps).then_some(&self.answering.piles);
        self.cards.play_out(answer, piles, occasion, moment);
    }

    pub fn clear_answer(&mut self) {
        self.answering = Answering::new(&self.puzzle, self.answering.chosen);
    }

    /// Ends the hand and lists its solutions, marking those that match the player's `answers`.
    pub fn open_solutions(&mut self, deal: &Deal, answers: &[Expr]) {
        let mut solutions = SolutionList::new(&deal.puzzle, &deal.solutions, answers);
        // The steps of a win are drawn beside the cards.
        solutions.set_on_cards(answers.last());
        self.solutions = Some(solutions);
    }

    /// Applies an action to the solutions, if they are open.
    pub fn browse(&mut self, action: &Action, moment: Moment) {
        let Some(solutions) = &mut self.solutions else { return };
        solutions.update(action);
        if let (Action::PlayOut(_), Some(answer)) = (action, solutions.selected()) {
            self.cards.play_out(answer, None, Occasion::Shown, moment);
            solutions.set_on_cards(None);
        }
    }

    /// The faulty part of the answer, to highlight. `None` once the text has been edited.
    fn spot(&self) -> Option<Span> {
        let Some(Remark::Reply(reply)) = &self.remark else { return None };
        reply.faulted().filter(|judged| judged.text == self.answering.input.value())?.span()
    }

    /// The line under the box: the remark if there is one, and otherwise the prompt.
    pub fn message(&self, lang: Lang) -> Message {
        match &self.remark {
            Some(Remark::Reply(reply)) => lang.reply(&self.puzzle, reply),
            Some(Remark::Caution(caution)) => lang.caution(caution, self.puzzle.terms.rules),
            None => self.prompt(lang),
        }
    }

    /// Like [`Self::message`], but the latest hint takes the place of a plain prompt.
    pub fn message_or_hint(&self, attempt: &Attempt, lang: Lang) -> Message {
        match (self.message(lang), attempt.hints_given().last()) {
            (Message { tone: Tone::Quiet, .. }, Some(hint)) if attempt.is_open() => {
                Tone::Hint.says(lang.hint(&self.puzzle, hint))
            }
            (message, _) => message,
        }
    }

    /// Tells the player what to do next.
    pub fn prompt(&self, lang: Lang) -> Message {
        let piles = &self.answering.piles;
        let prompt = match (self.answering.entry, piles.only()) {
            _ if self.solutions.is_some() => return Tone::Quiet.says(""),
            (Entry::Typing, _) => Label::HowToAnswer,
            (Entry::Steps, Some(all)) => return lang.last_merge_missed(&self.puzzle, all.value()),
            _ if piles.sign().is_some() => Label::PickSecondCard,
            _ if piles.picked().is_some() => Label::PickSign,
            _ => Label::PickFirstCard,
        };
        let rules = lang.rules_in_brief(self.puzzle.terms.rules);
        Tone::Quiet.says(lang.join(lang.label(prompt), &rules))
    }

    /// Draws the answer box and its buttons while the hand is open.
    pub fn draw_entry(&self, prompt: String, shows_value: bool, view: &mut View, area: Rect) {
        let answering = &self.answering;
        let theme = view.theme;
        let box_area = view.render_buttons(self.buttons(view.lang), area);
        if answering.entry == Entry::Steps {
            return view
                .render(AnswerBox::new(prompt, &Input::new(answering.working()), theme), box_area);
        }
        let value = answering.value.filter(|_| shows_value);
        let after = value.map(|value| format!("  = {}", value.typeset())).unwrap_or_default();
        let answer_box = AnswerBox {
            spot: self.spot(),
            after,
            ..AnswerBox::new(prompt, &answering.input, theme)
        };
        view.render_focused(answer_box, box_area);
    }

    /// The buttons for entry by steps. A sign that the house rules forbid gets none.
    fn buttons(&self, lang: Lang) -> Vec<Button> {
        let piles = &self.answering.piles;
        let undo = Button::new(lang.label(Label::Undo), Action::Undo);
        let submit = Button::new(lang.label(Label::Submit), Action::Confirm);
        let sign = |op: Op| Button {
            is_lit: piles.sign() == Some(op),
            ..Button::new(op.typeset(), Action::Sign(op))
        };
        match (self.answering.entry, piles.only()) {
            (Entry::Typing, _) => Vec::new(),
            (Entry::Steps, Some(_)) => vec![submit, undo.lit()],
            (Entry::Steps, None) => {
                self.puzzle.terms.rules.signs.iter().map(sign).chain([undo]).collect()
            }
        }
    }
}

impl Remark {
    /// Whether it stays on the screen while the player types the next answer.
    fn outlasts_editing(&self) -> bool {
        use Reply::{AnotherWay, Found, Miss, Right};
        matches!(self, Self::Reply(Miss { .. } | Right(..) | Found { .. } | AnotherWay(_)))
    }
}

/// Draws the answer box once the hand is over, with one button that is labelled `next`. The tone of
/// `answer` colours the prompt and the border.
pub(super) fn draw_closed_entry(
    prompt: String,
    answer: Message,
    next: Label,
    view: &mut View,
    area: Rect,
) {
    let next = Button::new(format!("{} ▸", view.lang.label(next)), Action::Confirm).lit();
    let box_area = view.render_buttons(vec![next], area);
    let input = answer.text.into();
    view.render(
        AnswerBox { tone: answer.tone, ..AnswerBox::new(prompt, &input, view.theme) },
        box_area,
    );
}
