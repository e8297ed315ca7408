//! Takes a friend's challenge code, typed or pasted.

use ratatui::layout::Rect;
use tui_input::Input;

use crate::opponents::{Challenge, CodeError};
use crate::session::Session;
use crate::text::Label;
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::line_edit::edit_line;
use crate::tui::page::Page;
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::view::View;
use crate::tui::widgets::{AnswerBox, Face, Sprite};

/// Long enough for a pasted chat message that contains the longest code.
const LONGEST_TEXT: usize = 2000;

#[derive(Default)]
pub(super) struct ChallengeForm {
    input: Input,
    error: Option<CodeError>,
}

impl ChallengeForm {
    /// A filled-in form, if text pasted during play is a challenge code or its command, even a
    /// damaged one.
    pub fn for_paste(paste: &Action) -> Option<Self> {
        let Action::Paste(text) = paste else { return None };
        let is_code = text.contains("--challenge") || Challenge::from_code(text).is_ok();
        is_code.then(|| {
            let mut form = Self::default();
            form.edit(paste);
            form
        })
    }

    fn edit(&mut self, action: &Action) {
        self.error =
            edit_line(&mut self.input, action, LONGEST_TEXT).err().map(|_| CodeError::Mistyped);
    }
}

impl Screen for ChallengeForm {
    fn heading(&self, session: &Session) -> Heading {
        Heading::new(session, Label::Challenge)
    }

    fn commands(&self, _: &Session) -> Vec<Command> {
        vec![command::ENTER.saying(Label::StartNow), command::BACK]
    }

    fn update(&mut self, action: &Action, session: &mut Session) -> Transition {
        match action {
            Action::Edit(_) | Action::Paste(_) => self.edit(action),
            Action::Confirm => match Challenge::from_code(self.input.value()) {
                Ok(challenge) => {
                    return Transition::ToGame.unless_refused(session.accept(&challenge));
                }
                Err(error) => self.error = Some(error),
            },
            _ => return Transition::Pass,
        }
        Transition::Stay
    }

    fn draw(&mut self, _: &Session, view: &mut View, area: Rect) {
        let (lang, theme, page) = (view.lang, view.theme, Page::new(area, 76, 3, 4));
        let code_box = AnswerBox::new(lang.label(Label::Code).to_owned(), &self.input, theme);
        view.render_focused(code_box, page.body);
        page.draw_picture(Sprite::row(vec![Face::Back; 4]), view);
        page.draw_error_or_caption(self.error.map(|e| lang.code_error(e)), Label::PasteACode, view);
    }
}
