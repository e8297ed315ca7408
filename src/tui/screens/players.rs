//! Choosing a profile, or naming a new one.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use tui_input::Input;

use crate::progress::{MAX_NAME_LENGTH, NameError, Profile, ProfileName};
use crate::session::{Activity, Session};
use crate::text::{Label, Tone};
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::line_edit::edit_line;
use crate::tui::page::{Page, sheet};
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::selection::{Picked, Selection};
use crate::tui::view::{View, cells};
use crate::tui::widgets::{AnswerBox, Choices, Row};

pub(super) struct Players {
    names: Vec<ProfileName>,
    /// The index `names.len()` selects the box for a new name.
    selection: Selection,
    input: Input,
    error: Option<NameError>,
}

impl Players {
    pub fn of(profile: &Profile) -> Self {
        let names = profile.all_names();
        let selection =
            Selection::at(names.iter().position(|name| name == profile.name()).unwrap_or(0));
        Self { names, selection, input: Input::default(), error: None }
    }

    fn is_naming(&self) -> bool {
        self.selection.index == self.names.len()
    }

    /// Applies `action`, and returns a name if it chose or created one.
    fn choose(&mut self, action: &Action) -> Result<Option<ProfileName>, NameError> {
        if matches!(action, Action::Edit(_) | Action::Paste(_)) {
            self.selection.index = self.names.len();
            edit_line(&mut self.input, action, MAX_NAME_LENGTH).or(Err(NameError::TooLong))?;
        }
        match self.selection.update(action, self.names.len() + 1) {
            Some(Picked::Entered) if self.is_naming() => {
                ProfileName::new(self.input.value()).map(Some)
            }
            picked => Ok(picked.and(self.names.get(self.selection.index).cloned())),
        }
    }
}

impl Screen for Players {
    fn heading(&self, _: &Activity, session: &Session) -> Heading {
        Heading::new(session, Label::Players)
    }

    fn commands(&self, _: &Activity, _: &Session) -> Vec<Command> {
        let enter = if self.is_naming() { Label::Create } else { Label::Choose };
        vec![command::ENTER.saying(enter), command::SCROLL.saying(Label::Move), command::BACK]
    }

    fn update(
        &mut self,
        action: &Action,
        activity: &mut Activity,
        session: &mut Session,
    ) -> Transition {
        let chosen = self.choose(action);
        self.error = chosen.as_ref().err().copied();
        match chosen {
            Ok(Some(name)) if name.is_same(session.profile.name()) => Transition::Close,
            Ok(Some(name)) => {
                Transition::ToGame.unless_refused(activity.switch_profile(name, session))
            }
            Ok(None) | Err(_) => Transition::Pass,
        }
    }

    fn draw(&mut self, _: &Activity, session: &Session, view: &mut View, area: Rect) {
        let lang = view.lang;
        let theme = view.theme;
        let page = Page::new(area, 56, cells(self.names.len()).clamp(4, 20) + 5, 2);
        let [list, new] = page.body.layout(&Layout::vertical([Fill(1), Length(3)]));
        let row = |(index, name): (usize, &ProfileName)| {
            let mark = if name == session.profile.name() { "✓" } else { "" };
            Row::new(index, lang.player(name)).noting(mark)
        };
        let rows = self.names.iter().enumerate().map(row).collect();
        let block = sheet(lang.label(Label::WhoPlays), list, view);
        let selected = self.selection.index;
        let offset = &mut self.selection.offset;
        view.render_clickable(Choices { block, rows, selected, offset, theme }, list);

        let tone = if self.is_naming() { Tone::Hint } else { Tone::Quiet };
        let name_box = AnswerBox {
            tone,
            ..AnswerBox::new(lang.label(Label::NewProfile).to_owned(), &self.input, theme)
        };
        if self.is_naming() {
            view.frame.set_cursor_position(name_box.caret(new));
        }
        view.render(name_box, new);
        view.buttons.add(new, Action::Choose(self.names.len()));
        page.draw_backs(view);
        let error = self.error.map(|error| lang.bad_name(error));
        page.draw_error_or_caption(error, lang.label(Label::TypeAName), view);
    }
}
