//! `mark`'s report on the room's results file.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;

use super::heading;
use crate::classroom::Class;
use crate::problem::Problem;
use crate::session::{Hosting, RoomProblem, Session};
use crate::text::{Label, Message, Tone, Wording};
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::page::sheet;
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::scroll::Scroll;
use crate::tui::view::{View, cells};
use crate::tui::widgets::{Pane, note};

pub(super) struct Report {
    class: Result<Class, Problem>,
    /// The report, and the wording and the width that it was laid out for.
    lines: (Option<(Wording, u16)>, Vec<String>),
    /// How saving it went.
    saved: Option<Message>,
    scroll: Scroll,
}

impl Report {
    pub fn new(hosting: &Hosting) -> Self {
        let class = hosting.results().ok_or(RoomProblem::NoResults.into()).and_then(Class::of_file);
        Self { class, lines: (None, Vec::new()), saved: None, scroll: Scroll::default() }
    }
}

impl Screen<Hosting> for Report {
    fn heading(&self, hosting: &Hosting, session: &Session) -> Heading {
        heading(hosting, session).under(session.lang.label(Label::Report))
    }

    fn commands(&self, _: &Hosting, _: &Session) -> Vec<Command> {
        vec![command::SCROLL, command::ENTRY.saying(Label::SaveAsPage).essential(), command::BACK]
    }

    fn update(
        &mut self,
        action: &Action,
        hosting: &mut Hosting,
        session: &mut Session,
    ) -> Transition {
        let lang = session.lang;
        let results = hosting.results();
        if let (Action::SwitchEntry, Ok(class), Some(results)) = (action, &self.class, results) {
            self.saved =
                Some(match class.save_page_beside(results, Wording { lang, ascii: false }) {
                    Ok(path) => Tone::Good.says(lang.report_is_in(&path)),
                    Err(problem) => Tone::Caution.says(lang.problem(&problem)),
                });
        }
        self.scroll.update(action);
        Transition::Pass
    }

    fn draw(&mut self, _: &Hosting, _: &Session, view: &mut View, area: Rect) {
        let lang = view.lang;
        let theme = view.theme;
        let problem =
            self.class.as_ref().err().map(|problem| Tone::Caution.says(lang.problem(problem)));
        let said = problem
            .as_ref()
            .or(self.saved.as_ref())
            .map(|said| note(said, area.width, theme))
            .unwrap_or_default();
        let [area, note_area] =
            area.layout(&Layout::vertical([Fill(1), Length(cells(said.height()))]));
        view.render(said, note_area);
        let block = sheet(lang.label(Label::Report), area, view);
        let shape = (Wording { lang, ascii: theme.ascii }, block.inner(area).width);
        if let (Ok(class), true) = (&self.class, self.lines.0 != Some(shape)) {
            self.lines = (Some(shape), class.report(shape.0, shape.1));
        }
        let lines = self.lines.1.iter().map(Line::raw).collect();
        view.render_with(Pane { block, lines, focus: 0..0, theme }, area, &mut self.scroll);
    }
}
