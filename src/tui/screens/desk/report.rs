//! The report of a group, for one day or for all. The desk and a room both open it.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};

use crate::classroom::{GroupReport, Ink, InkedLine, Markbook, Period, ReportPages, new_seed};
use crate::session::{Activity, Session};
use crate::text::{Label, Tone, Wording};
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::page::sheet;
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::screens::saved::save_page;
use crate::tui::scroll::Scroll;
use crate::tui::theme::Theme;
use crate::tui::view::{View, cells};
use crate::tui::widgets::note;

/// The columns that a pane's borders and padding take.
const PANE_EDGES: u16 = 4;
/// The limits on the width of the findings, when they stand beside the table.
const NARROWEST_SIDE: u16 = 32;
const WIDEST_SIDE: u16 = 56;

pub(in crate::tui) struct ReportScreen {
    book: Markbook,
    /// What ← and → go through: each day, and then all days if there are several.
    periods: Vec<Period>,
    report: GroupReport,
    scroll: Scroll,
}

impl ReportScreen {
    /// It opens at the last day on which anyone played.
    pub fn new(book: Markbook) -> Self {
        let mut periods: Vec<Period> = book.days().into_iter().map(Period::Day).collect();
        if periods.len() > 1 {
            periods.push(Period::All);
        }
        let report = GroupReport::new(&book, book.latest());
        Self { book, periods, report, scroll: Scroll::default() }
    }

    fn period_at(&self, steps: isize) -> Option<Period> {
        let place = self.periods.iter().position(|&period| period == self.report.period)?;
        self.periods.get(place.checked_add_signed(steps)?).copied()
    }

    /// The dates, between arrows that lead to the other days.
    fn draw_dates(&self, view: &mut View, area: Rect) {
        let dates = Line::styled(self.report.dates(view.lang), view.theme.strong());
        let widths = [Length(3), Max(cells(dates.width())), Length(3)];
        let [before, middle, after] = area.layout(&Layout::horizontal(widths).flex(Flex::Center));
        view.render(dates, middle);
        for (steps, arrow, area) in [(-1, " ‹ ", before), (1, " › ", after)] {
            if self.period_at(steps).is_some() {
                view.render(Span::styled(arrow, view.theme.accent()), area);
                view.buttons.add(area, Action::Right(steps));
            }
        }
    }

    /// The table with its headings fixed, and the findings beside it. Returns false, and draws
    /// nothing, if there are no findings or they would not fit there whole.
    fn draw_side_by_side(&mut self, wording: Wording, view: &mut View, area: Rect) -> bool {
        let theme = view.theme;
        let mut rows = styled(self.report.table(wording, u16::MAX), theme);
        let table_width = cells(rows.first().map_or(0, Line::width)) + PANE_EDGES;
        let side_width = area.width.saturating_sub(table_width + 1).min(WIDEST_SIDE);
        if side_width < NARROWEST_SIDE {
            return false;
        }
        let findings = self.report.findings(wording, side_width - PANE_EDGES);
        let legend = self.report.legend(wording, u16::MAX, area.width);
        let legend = Text::from(styled(legend, theme));
        let heights = Layout::vertical([Fill(1), Length(cells(legend.height()))]);
        let [panes, legend_area] = area.layout(&heights);
        if findings.is_empty() || cells(findings.len()) + 2 > panes.height {
            return false;
        }
        let widths = Layout::horizontal([Length(table_width), Length(side_width)]);
        let [table, side] = panes.layout(&widths.spacing(1).flex(Flex::Center));
        let headings = rows.remove(0);
        let block = sheet("", table, view);
        let headings_area = Rect { y: table.y, height: 1, ..block.inner(table) };
        view.render_pane(block, rows, table, &mut self.scroll);
        view.render(headings, headings_area);
        let block = sheet(&self.report.attendance(wording.lang), side, view);
        view.render_pane(block, styled(findings, theme), side, &mut Scroll::default());
        view.render(legend.centered(), legend_area);
        true
    }

    fn draw_in_one_pane(&mut self, wording: Wording, view: &mut View, area: Rect) {
        let block = sheet(&self.report.attendance(wording.lang), area, view);
        let lines = styled(self.report.lines(wording, block.inner(area).width), view.theme);
        view.render_pane(block, lines, area, &mut self.scroll);
    }
}

impl Screen for ReportScreen {
    fn heading(&self, _: &Activity, session: &Session) -> Heading {
        Heading::titled(&session.lang.report_title(&self.report.group))
    }

    fn commands(&self, _: &Activity, _: &Session) -> Vec<Command> {
        let has_hands = !self.periods.is_empty();
        let commands = [
            has_hands.then_some(command::PRINT),
            has_hands.then_some(command::PRINT_PUPILS),
            self.report.has_next_groups().then_some(command::PRINT_SHEETS),
            (self.periods.len() > 1).then_some(command::SIDEWAYS.saying(Label::OtherDayKey)),
            Some(command::SCROLL),
            Some(command::BACK),
        ];
        commands.into_iter().flatten().collect()
    }

    fn update(&mut self, action: &Action, _: &mut Activity, session: &mut Session) -> Transition {
        let lang = session.lang;
        // A browser can show every symbol, even where the terminal cannot.
        let wording = Wording { lang, ascii: false };
        let group = &self.report.group;
        match *action {
            Action::Print => {
                let page = self.report.html(ReportPages::Class, wording);
                save_page(&lang.report_title(group), &page, session)
            }
            Action::PrintPupils => {
                let pages = self.report.html(ReportPages::Pupils, wording);
                save_page(&lang.pupil_pages_title(group), &pages, session)
            }
            Action::PrintSheets => match self.report.next_sheets(&new_seed(), wording) {
                Ok(sheets) => save_page(&lang.next_sheets_title(group), &sheets, session),
                Err(problem) => Transition::Refuse(problem),
            },
            Action::Right(steps) => {
                if let Some(period) = self.period_at(steps) {
                    self.report = GroupReport::new(&self.book, period);
                }
                Transition::Stay
            }
            _ if self.scroll.update(action) => Transition::Stay,
            _ => Transition::Pass,
        }
    }

    fn draw(&mut self, _: &Activity, _: &Session, view: &mut View, area: Rect) {
        let wording = Wording { lang: view.lang, ascii: view.theme.ascii };
        // A history that could not be read whole would otherwise pass for an absence.
        let warning = self.book.notices.first().map(|notice| view.lang.notice(notice));
        let warning = warning.map(|text| note(&Tone::Caution.says(text), area.width, view.theme));
        let warning = warning.unwrap_or_default();
        let heights = [Length(1), Fill(1), Length(cells(warning.height()).min(area.height / 3))];
        let [dates, body, warning_area] = area.layout(&Layout::vertical(heights));
        view.render(warning, warning_area);
        self.draw_dates(view, dates);
        if !self.draw_side_by_side(wording, view, body) {
            self.draw_in_one_pane(wording, view, body);
        }
    }
}

fn styled(lines: Vec<InkedLine>, theme: Theme) -> Vec<Line<'static>> {
    let style = |ink| match ink {
        Ink::Plain => Style::new(),
        Ink::Heading => theme.strong(),
        Ink::Quiet => theme.quiet(),
        Ink::Good => theme.tone(Tone::Good),
        Ink::Caution => theme.tone(Tone::Caution),
    };
    let span = |(ink, text)| Span::styled(text, style(ink));
    lines.into_iter().map(|line| line.into_iter().map(span).collect()).collect()
}
