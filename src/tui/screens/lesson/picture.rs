//! Draws a lesson's hand, for a learner at this keyboard or in someone's room.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use tui_input::Input;

use super::layout::LessonLayout;
use crate::progress::Entry;
use crate::text::{Label, Message, Tone, wrap};
use crate::tui::action::Action;
use crate::tui::motion::Moment;
use crate::tui::table::{Beside, ClosedEntry, Table};
use crate::tui::view::View;
use crate::tui::widgets::{AnswerBox, Button, Face, Look, Sprite, Stars};

pub(in crate::tui::screens) struct LessonPicture<'a> {
    pub table: &'a Table,
    pub stars: usize,
    pub message: Message,
    /// `None` while the hand is open.
    pub closed: Option<ClosedEntry>,
}

impl LessonPicture<'_> {
    /// Returns the row under the message, if the message leaves it free.
    pub fn draw(self, moment: Moment, view: &mut View, area: Rect) -> Option<Rect> {
        let table = self.table;
        let theme = view.theme;
        let layout = LessonLayout::new(area, table.puzzle.cards().len());
        view.render(Stars { won: self.stars, theme }, layout.stars);
        let answering = self.closed.is_none().then_some(&table.answering);
        table.cards.draw(answering, Beside::Nothing, moment, view, layout.cards);
        self.draw_target(&layout, view);
        view.render_centred_buttons(self.buttons(view), layout.buttons);
        self.draw_entry(view, layout.entry);
        self.draw_message(view, layout.message)
    }

    fn draw_target(&self, layout: &LessonLayout, view: &mut View) {
        let theme = view.theme;
        let number = Face::Number(self.table.puzzle.terms.target.to_string());
        view.render_cards(
            &[Sprite { look: Look::Prize, ..Sprite::new(number, 0.0) }],
            layout.target,
        );
        let word = Span::styled(view.lang.before_target(), theme.accent().bold());
        view.render(Line::from(word).centered(), layout.link);
    }

    fn buttons(&self, view: &View) -> Vec<Button> {
        if let Some(closed) = &self.closed {
            return vec![Button::onward(view.lang.label(closed.next))];
        }
        let mut buttons = self.table.sign_buttons();
        if self.table.answering.entry == Entry::Steps {
            buttons.push(Button::new(view.lang.label(Label::Undo), Action::Undo));
        }
        buttons
    }

    fn draw_entry(&self, view: &mut View, area: Rect) {
        let answering = &self.table.answering;
        let (tone, text) = match (&self.closed, answering.entry) {
            (Some(closed), _) => (closed.answer.tone, closed.answer.text.clone()),
            (None, Entry::Steps) => (Tone::Hint, answering.sum_so_far()),
            (None, Entry::Typing) => return self.table.draw_typing(String::new(), view, area),
        };
        let input = Input::new(text);
        view.render(AnswerBox { tone, ..AnswerBox::new(String::new(), &input, view.theme) }, area);
    }

    fn draw_message(self, view: &mut View, area: Rect) -> Option<Rect> {
        let Message { tone, text } = self.message;
        let (text, style) = match tone {
            Tone::Quiet => (text, view.theme.strong()),
            _ => (format!("{} {text}", tone.symbol()), view.theme.tone(tone).bold()),
        };
        let lines = wrap(&text, area.width).into_iter().map(|line| Span::styled(line, style));
        let text = Text::from_iter(lines).centered();
        let has_spare_row = text.height() < area.height.into();
        view.render(text, area);
        area.rows().next_back().filter(|_| has_spare_row)
    }
}
