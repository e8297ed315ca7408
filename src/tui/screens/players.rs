//! Choosing a profile, or naming a new one.

use itertools::Itertools;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Text};
use tui_input::Input;

use crate::progress::{MAX_NAME_LENGTH, NameError, Profile, ProfileName};
use crate::session::Session;
use crate::text::{Label, Tone, pad};
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::line_edit::edit_line;
use crate::tui::screen::{Screen, Transition};
use crate::tui::scroll::Scroll;
use crate::tui::view::{View, cells, top_around};
use crate::tui::widgets::{draw_input, message_lines};

pub(crate) struct Players {
    names: Vec<ProfileName>,
    /// One past the last name is the box for a new one.
    selected: usize,
    input: Input,
    error: Option<NameError>,
}

impl Screen for Players {
    fn commands(&self, _: &Session) -> Vec<Command> {
        let enter = if self.is_naming() { Label::Create } else { Label::Choose };
        vec![command::ENTER.saying(enter), command::SCROLL.saying(Label::Move), command::BACK]
    }

    fn update(&mut self, action: &Action, session: &mut Session) -> Transition {
        match self.choose(action) {
            Some(name) if name.is_same(session.profile.name()) => Transition::Close,
            Some(name) => Transition::ToGame.unless_refused(session.switch_profile(name)),
            None => Transition::Pass,
        }
    }

    fn draw(&mut self, session: &Session, view: &mut View, area: Rect) {
        self.render(session, view, area);
    }
}

impl Players {
    pub fn of(profile: &Profile) -> Self {
        let names = profile.family();
        let selected = names.iter().position(|name| name == profile.name()).unwrap_or(0);
        Self { names, selected, input: Input::default(), error: None }
    }

    pub fn is_naming(&self) -> bool {
        self.selected == self.names.len()
    }

    /// Returns the name, once one is chosen.
    fn choose(&mut self, action: &Action) -> Option<ProfileName> {
        self.error = None;
        match *action {
            Action::Down(rows) | Action::Wheel(rows) => {
                self.selected = self.selected.saturating_add_signed(rows).min(self.names.len());
            }
            Action::Confirm if self.is_naming() => {
                return ProfileName::new(self.input.value())
                    .inspect_err(|&error| self.error = Some(error))
                    .ok();
            }
            Action::Confirm => return self.names.get(self.selected).cloned(),
            Action::Choose(place) => {
                self.selected = place;
                return self.names.get(place).cloned();
            }
            Action::Edit(_) | Action::Paste(_) => {
                self.selected = self.names.len();
                self.error = edit_line(&mut self.input, action, MAX_NAME_LENGTH)
                    .err()
                    .map(|_| NameError::TooLong);
            }
            _ => {}
        }
        None
    }

    fn render(&self, session: &Session, view: &mut View, area: Rect) {
        let (lang, theme) = (view.lang, view.theme);
        let list_rows = cells(self.names.len()).saturating_add(2);
        let area = area.centered(Constraint::Max(52), Constraint::Max(list_rows.saturating_add(5)));
        let [list, new, error] = area.layout(&Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(3),
            Constraint::Length(2),
        ]));
        let line = |(place, name): (usize, &ProfileName)| {
            let current = if name == session.profile.name() { " ✓" } else { "" };
            match place == self.selected {
                true => Line::styled(
                    pad(&format!("▸ {name}{current}"), area.width.into()),
                    theme.selected(),
                ),
                false => Line::raw(format!("  {name}{current}")),
            }
        };
        let (block, lines) = (
            view.panel(lang.label(Label::Profile)),
            self.names.iter().enumerate().map(line).collect_vec(),
        );
        for (place, row) in view.scrolled(
            block,
            lines,
            (&mut Scroll::default(), top_around(self.selected, list)),
            list,
        ) {
            view.button(row, Action::Choose(place));
        }
        let border = if self.is_naming() { theme.accent() } else { theme.faint() };
        view.render(view.panel(lang.label(Label::NewProfile)).border_style(border), new);
        view.button(new, Action::Choose(self.names.len()));
        if self.is_naming() {
            draw_input(view, &self.input, None, new.inner(Margin::new(2, 1)));
        }
        if let Some(cause) = self.error {
            view.render(
                Text::from(message_lines(
                    &Tone::Caution.says(lang.bad_name(cause)),
                    error.width,
                    theme,
                )),
                error,
            );
        }
    }
}
