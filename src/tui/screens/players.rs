//! Choosing a profile, or naming a new one.

use itertools::Itertools;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Text};
use tui_input::Input;

use crate::progress::{MAX_NAME_LENGTH, NameError, Profile, ProfileName};
use crate::text::{Label, Tone, pad};
use crate::tui::action::Action;
use crate::tui::app::{App, Screen};
use crate::tui::table::edit_line;
use crate::tui::view::{View, cells, top_around};
use crate::tui::widgets::{draw_input, message_lines};

pub(crate) struct Players {
    names: Vec<ProfileName>,
    /// One past the last name is the box for a new one.
    selected: usize,
    input: Input,
    error: Option<NameError>,
}

impl App {
    pub(in crate::tui) fn update_players(&mut self, action: Action) {
        let Some(Screen::Players(players)) = self.top_mut() else { return };
        match players.update(action) {
            Some(name) if name.is_same(self.session.profile.name()) => self.close(),
            Some(name) => self.begin(|session| session.switch_profile(name)),
            None => {}
        }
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
    fn update(&mut self, action: Action) -> Option<ProfileName> {
        self.error = None;
        match action {
            Action::Down(rows) | Action::Scroll(rows) => {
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

    pub(super) fn draw(&self, app: &App, view: &mut View, area: Rect) {
        let (lang, theme) = (view.lang, view.theme);
        let list_rows = cells(self.names.len()).saturating_add(2);
        let area = area.centered(Constraint::Max(52), Constraint::Max(list_rows.saturating_add(5)));
        let [list, new, error] = area.layout(&Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(3),
            Constraint::Length(2),
        ]));
        let line = |(place, name): (usize, &ProfileName)| {
            let current = if name == app.session.profile.name() { " ✓" } else { "" };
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
        for (place, row) in view.scrolled(block, lines, top_around(self.selected, list), list) {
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
