//! The end of a game: how it went, and each hand with its solutions.

use itertools::Itertools;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Paragraph;

use crate::game::{Mode, Played};
use crate::judge::{Verdict, judge};
use crate::solver::solve;
use crate::text::{Label, pad};
use crate::tui::action::Action;
use crate::tui::app::{App, Flow};
use crate::tui::view::{View, cells, top_around, wrap};
use crate::tui::widgets::{Forms, SolutionList, hand_row};

impl App {
    pub(in crate::tui) fn update_summary(&mut self, action: Action) -> Flow {
        let (game, place) = (self.session.game(), self.looked_back_at);
        match action {
            Action::Confirm if !game.setup().given.is_empty() => return Flow::Quit,
            // A day has one daily.
            Action::Confirm if self.session.mode() == Mode::Daily => {
                self.begin(|s| s.switch_mode(Mode::Classic, None))
            }
            Action::Confirm => {
                self.begin(|s| s.switch_mode(s.mode(), s.game().setup().filter.technique))
            }
            Action::Down(rows) => {
                self.look_back_at(place.saturating_add_signed(rows), self.forms.is_some())
            }
            Action::Choose(place) => self.look_back_at(place, self.forms.is_some()),
            Action::SwitchForms => self.look_back_at(place, self.forms.is_none()),
            _ => return Flow::Unchanged,
        }
        Flow::Redraw
    }

    fn look_back_at(&mut self, place: usize, with_forms: bool) {
        if let Some(Played { puzzle, .. }) = self.session.game().played().get(place) {
            self.forms = with_forms.then(|| Forms::of(puzzle, &solve(puzzle)));
            (self.looked_back_at, self.scroll) = (place, None);
        }
    }
}

pub(super) fn draw(app: &App, view: &mut View, area: Rect) {
    let area = area.centered_horizontally(Max(124));
    let is_roomy = area.height >= 16;
    let report = report(app, view, area.width - if is_roomy { 4 } else { 0 }, is_roomy);
    let report_rows = cells(report.len()) + if is_roomy { 2 } else { 0 };
    let [top, rest] = area.layout(&Layout::vertical([Max(report_rows), Fill(1)]));
    if is_roomy {
        view.render(Paragraph::new(report).block(view.panel(view.lang.label(Label::Summary))), top);
    } else {
        view.render(Text::from(report), top);
    }

    let hands = app.session.game().played();
    let Some(shown) = hands.get(app.looked_back_at) else { return };
    let [list, pane] = match (area.width, is_roomy) {
        (76.., _) => rest.layout(&Layout::horizontal([
            Length(if area.width >= 110 { 48 } else { 30 }),
            Fill(1),
        ])),
        (_, true) => {
            rest.layout(&Layout::vertical([Length(cells(hands.len()).min(4) + 2), Fill(1)]))
        }
        (_, false) => rest.layout(&Layout::vertical([Length(1), Fill(1)])),
    };
    draw_hands(hands, app.looked_back_at, view, list);
    let solutions = solve(&shown.puzzle);
    let answer = shown.answer.as_ref().and_then(|text| match judge(&shown.puzzle, text) {
        Verdict::Correct(answer) => Some(answer.0),
        _ => None,
    });
    SolutionList::marking(
        view,
        &solutions,
        shown.finds.as_ref().map_or(answer.as_slice(), |finds| &finds.answers),
        app.forms.as_ref(),
        app.scroll,
    )
    .draw(view, pane);
}

fn report(app: &App, view: &View, width: u16, is_roomy: bool) -> Vec<Line<'static>> {
    let (lang, theme, session) = (view.lang, view.theme, &app.session);
    let lines = |text: &str, style| {
        wrap(text, width).into_iter().map(move |line| Line::styled(line, style))
    };
    let summary = lang.summary(session, session.game().score());
    let mut report = summary.iter().flat_map(|text| lines(text, theme.strong())).collect_vec();
    if let Some(result) = session.daily_result().filter(|_| session.mode() == Mode::Daily) {
        if is_roomy {
            report.extend(lines(lang.label(Label::Share), theme.quiet()));
        } else {
            report.clear();
        }
        report.extend(lang.share(&result).iter().flat_map(|text| lines(text, Style::new())));
    }
    report
}

fn draw_hands(hands: &[Played], selected: usize, view: &mut View, area: Rect) {
    let theme = view.theme;
    let row = |(place, played): (usize, &Played)| {
        let mut line = hand_row(played, theme);
        // A narrow list has room for a count of finds, but not for an answer.
        if area.width < 40 && played.finds.is_none() {
            line.spans.pop();
        }
        line.spans.insert(0, Span::raw(if place == selected { "▸ " } else { "  " }));
        if place == selected {
            Line::styled(pad(&line.to_string(), area.width.into()), theme.selected())
        } else {
            line
        }
    };
    let lines = hands.iter().enumerate().map(row).collect();
    let block = if area.height >= 3 {
        view.panel(view.lang.label(Label::SoFar))
    } else {
        Default::default()
    };
    for (place, row) in view.scrolled(block, lines, top_around(selected, area), area) {
        view.button(row, Action::Choose(place));
    }
}
