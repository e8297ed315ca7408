//! The marks of the files that a teacher chose, as `make24 mark` gives them.

use std::path::PathBuf;

use itertools::chain;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::who_is::WhoIs;
use super::{file_name, heading};
use crate::classroom::{Class, MarkOptions};
use crate::game::House;
use crate::problem::Problem;
use crate::progress::Group;
use crate::session::{Activity, Session};
use crate::text::{Label, Tone, Wording, wrap};
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::page::sheet;
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::screens::saved::{save_file, save_page};
use crate::tui::scroll::Scroll;
use crate::tui::view::View;
use crate::tui::widgets::note;

pub(super) struct MarksScreen {
    class: Class,
    group: Option<Group>,
    lines: Vec<Line<'static>>,
    /// The wording and the width that `lines` were laid out for.
    laid_out_for: Option<(Wording, u16)>,
    scroll: Scroll,
}

impl MarksScreen {
    pub fn of(
        paths: &[PathBuf],
        group: &Option<Group>,
        house: House,
        session: &Session,
    ) -> Result<Transition, Problem> {
        let mut class = Class::default();
        class.hides_commands = true;
        for path in paths {
            class.add_path(path, MarkOptions::usual(house.terms, session.lang))?;
        }
        Ok(match group {
            Some(group) => WhoIs::ask(class, group, session),
            None => Transition::open(Self::new(class, None)),
        })
    }

    pub fn new(class: Class, group: Option<Group>) -> Self {
        Self { class, group, lines: Vec::new(), laid_out_for: None, scroll: Scroll::default() }
    }

    /// Rows that could not be marked come first, as the marks are not complete without them.
    fn lay_out(&self, wording: Wording, width: u16, view: &View) -> Vec<Line<'static>> {
        let lang = wording.lang;
        let errors = self.class.errors(lang).into_iter().map(|error| lang.without_flags(&error));
        let errors = errors.flat_map(|error| note(&Tone::Caution.says(error), width, view.theme));
        let report = self.class.report(wording, width).into_iter().map(Line::raw);
        let remarks = self.class.remarks(lang).into_iter();
        let remarks = remarks.flat_map(|remark| wrap(&lang.without_flags(&remark), width));
        let remarks = remarks.map(|line| Line::styled(line, view.theme.quiet()));
        chain!(errors, report, [Line::default()], remarks).collect()
    }

    fn save_table(&self, name: &str, session: &Session) -> Result<Transition, Problem> {
        let mut table = Vec::new();
        self.class.write_csv(session.lang, &mut table)?;
        Ok(save_file(name, "csv", &table, session))
    }
}

impl Screen for MarksScreen {
    fn heading(&self, _: &Activity, session: &Session) -> Heading {
        heading(Label::Marks, self.group.as_ref(), session)
    }

    fn commands(&self, _: &Activity, _: &Session) -> Vec<Command> {
        use command::{BACK, PRINT, SCROLL, SHARE};
        vec![PRINT, SHARE.saying(Label::SpreadsheetKey).essential(), SCROLL.if_room(), BACK]
    }

    fn update(&mut self, action: &Action, _: &mut Activity, session: &mut Session) -> Transition {
        let name = file_name(Label::MarksFile, self.group.as_ref(), session);
        match action {
            Action::Print => save_page(
                &name,
                &self.class.html(Wording { lang: session.lang, ascii: false }),
                session,
            ),
            Action::Share => self.save_table(&name, session).into(),
            _ => {
                self.scroll.update(action);
                Transition::Pass
            }
        }
    }

    fn draw(&mut self, _: &Activity, _: &Session, view: &mut View, area: Rect) {
        let block = sheet(view.lang.label(Label::Marks), area, view);
        let wording = Wording { lang: view.lang, ascii: view.theme.ascii };
        let width = block.inner(area).width;
        if self.laid_out_for.replace((wording, width)) != Some((wording, width)) {
            self.lines = self.lay_out(wording, width, view);
        }
        view.render_pane(block, self.lines.clone(), area, &mut self.scroll);
    }
}
