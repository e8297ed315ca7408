//! Lays the statistics out on a page of their own, which may be taller than the window.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Paragraph, Widget};
use unicode_width::UnicodeWidthStr;

use super::charts;
use crate::progress::{Figures, Form, Stats};
use crate::text::{Label, Tone, pad, percent};
use crate::tui::page::sheet;
use crate::tui::view::{View, cells};
use crate::tui::widgets::{fill, gauge};
use crate::tui::wrap::wrap;

const LOWEST_CHART: u16 = 7;
const TALLEST_CHART: u16 = 22;
const LEVEL_ROWS: u16 = 6;
const BEST_ROWS: u16 = 7;

/// A row of a table of gauges.
struct Measure {
    name: &'static str,
    percent: Option<u32>,
    figures: String,
    is_weakest: bool,
}

pub(super) fn draw(stats: &Stats, view: &View, width: u16, window_rows: u16) -> Buffer {
    let (lang, is_wide) = (view.lang, width >= 72);
    let intro = lang.overview(stats);
    let intro = Text::from_iter(intro.iter().flat_map(|text| wrap(text, width - 2)));
    let (intro_rows, technique_rows) =
        (cells(intro.height()), cells(by_technique(stats, view).len()) + 2);
    let beside = LEVEL_ROWS + BEST_ROWS;
    let (chart_rows, table_rows) = match is_wide {
        true => {
            let tables = technique_rows.max(beside);
            (
                window_rows
                    .saturating_sub(intro_rows + tables + 3)
                    .clamp(LOWEST_CHART, TALLEST_CHART),
                tables,
            )
        }
        false => (2 * LOWEST_CHART, technique_rows + beside),
    };
    let air = u16::from(window_rows >= 28);
    let mut page =
        Buffer::empty(Rect::new(0, 0, width, intro_rows + air + chart_rows + table_rows));
    fill(page.area, view.theme.table(), &mut page);
    let [intro_area, _, charts, tables] =
        page.area.layout(&Layout::vertical([intro_rows, air, chart_rows, table_rows].map(Length)));
    let split = |area: Rect, rows| match is_wide {
        true => {
            area.layout(&Layout::horizontal([Fill(1), Length((width * 2 / 5).max(31))]).spacing(1))
        }
        false => area.layout(&Layout::vertical([Length(rows), Fill(1)])),
    };
    let ([rating, days], [techniques, rest]) =
        (split(charts, LOWEST_CHART), split(tables, technique_rows));
    let [levels, bests_area] = rest.layout(&Layout::vertical([Length(LEVEL_ROWS), Fill(1)]));

    intro.render(intro_area.inner(Margin::new(1, 0)), &mut page);
    charts::rating(stats, view, rating, &mut page);
    charts::days(stats, view, days, &mut page);
    gauges(
        [Label::ByTechnique, Label::RecentWins],
        &by_technique(stats, view),
        view,
        techniques,
        &mut page,
    );
    gauges(
        [Label::ByLevel, Label::SolvedAndMedian],
        &by_level(stats, view),
        view,
        levels,
        &mut page,
    );
    bests(stats, view, bests_area, &mut page);
    page
}

/// It shows the very figure by which the weakest is chosen.
fn by_technique(stats: &Stats, view: &View) -> Vec<Measure> {
    let measure = |(technique, form): (_, &Option<Form>)| Measure {
        name: view.lang.technique(technique),
        percent: form.map(|form| form.percent()),
        figures: form.map(|form| format!("{}/{}", form.wins, form.hands)).unwrap_or_default(),
        is_weakest: stats.weakest_technique == Some(technique),
    };
    stats.recent_wins.iter().filter(|(technique, _)| stats.shows(*technique)).map(measure).collect()
}

fn by_level(stats: &Stats, view: &View) -> Vec<Measure> {
    let measure = |(level, figures): (_, &Figures)| Measure {
        name: view.lang.level(level),
        percent: figures.accuracy_percent,
        figures: view.lang.seconds(figures.median_seconds),
        is_weakest: false,
    };
    stats.levels.iter().map(measure).collect()
}

fn gauges(
    [title, columns]: [Label; 2],
    rows: &[Measure],
    view: &View,
    area: Rect,
    buf: &mut Buffer,
) {
    let (lang, theme) = (view.lang, view.theme);
    let block = sheet(lang.label(title), area, view)
        .title_bottom(charts::footnote(lang.label(columns).to_owned(), view));
    let inner = block.inner(area);
    block.render(area, buf);
    let name_width = rows.iter().map(|row| row.name.width()).max().unwrap_or(0);
    let figure_width = rows.iter().map(|row| row.figures.width()).max().unwrap_or(0);
    let widths = [Length(cells(name_width)), Fill(1), Length(cells(figure_width) + 6)];
    for (row, line) in rows.iter().zip(inner.rows()) {
        let [name, bar, figures] = line.layout(&Layout::horizontal(widths));
        let (style, tone) = if row.is_weakest {
            (theme.tone(Tone::Bad).bold().underlined(), Tone::Bad)
        } else {
            (theme.strong().not_bold(), Tone::Good)
        };
        Span::styled(row.name, style).render(name, buf);
        gauge(f64::from(row.percent.unwrap_or(0)) / 100.0, tone, theme).render(bar, buf);
        let after = Span::styled(
            pad("", 1 + figure_width - row.figures.width()) + &row.figures,
            theme.quiet(),
        );
        Line::from(vec![format!("{:>5}", percent(row.percent)).into(), after]).render(figures, buf);
    }
}

fn bests(stats: &Stats, view: &View, area: Rect, buf: &mut Buffer) {
    let block = sheet(view.lang.label(Label::Bests), area, view);
    let width = usize::from(block.inner(area).width);
    let line = |(name, best): (&str, String)| {
        let name = Span::raw(pad(name, width.saturating_sub(best.width())));
        Line::from(vec![name, Span::styled(best, view.theme.accent())])
    };
    Paragraph::new(view.lang.bests(stats).into_iter().map(line).collect_vec())
        .block(block)
        .render(area, buf);
}
