//! Lays the statistics out on a page of their own, which may be taller than the window.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Paragraph, Widget};
use unicode_width::UnicodeWidthStr;

use super::charts;
use crate::coach::Technique;
use crate::progress::{Figures, Stats};
use crate::text::{Label, Tone, pad, percent, wrap};
use crate::tui::page::sheet;
use crate::tui::view::{View, cells};
use crate::tui::widgets::{Face, Look, PlayingCard, fill, gauge};

const LOWEST_CHART: u16 = 7;
const TALLEST_CHART: u16 = 14;
const LEVEL_ROWS: u16 = 6;
const BEST_ROWS: u16 = 8;

/// A row of a table of gauges.
struct Measure {
    name: String,
    percent: Option<u32>,
    figures: String,
    is_weakest: bool,
}

/// Returns the page, and where on it the first of `techniques` is.
pub(super) fn draw(
    stats: &Stats,
    techniques: &[Technique],
    selected: usize,
    view: &View,
    window: Size,
) -> (Buffer, Rect) {
    let lang = view.lang;
    let is_wide = window.width >= 72;
    let card_rows = (window.height / 5).clamp(5 + u16::from(is_wide), 9);
    let figure_rows = if is_wide { card_rows + 1 } else { 2 * card_rows };
    let technique_rows = cells(techniques.len()) + 2;
    let table_rows = if is_wide { BEST_ROWS } else { LEVEL_ROWS + BEST_ROWS };
    let spare = window.height.saturating_sub(figure_rows + technique_rows + table_rows + 3);
    let chart_rows =
        if is_wide { spare.clamp(LOWEST_CHART, TALLEST_CHART) } else { 2 * LOWEST_CHART };
    let matches =
        Text::from_iter(lang.matches(stats).iter().flat_map(|text| wrap(text, window.width)));
    let heights = [
        u16::from(is_wide),
        figure_rows,
        technique_rows,
        table_rows,
        chart_rows,
        cells(matches.height()),
    ];

    let mut page = Buffer::empty(Rect::new(0, 0, window.width, heights.iter().sum()));
    fill(page.area, view.theme.table(), &mut page);
    let [_, figures, technique_area, tables, charts, foot] =
        page.area.layout(&Layout::vertical(heights.map(Length)));
    let pair = |area: Rect, first_rows| match is_wide {
        true => area.layout(&Layout::horizontal([Fill(1); 2]).spacing(1)),
        false => area.layout(&Layout::vertical([Length(first_rows), Fill(1)])),
    };
    let [levels, bests_area] = pair(tables, LEVEL_ROWS);
    let [rating, days] = pair(charts, LOWEST_CHART);

    large_figures(stats, card_rows, view, figures, &mut page);
    let rows =
        techniques.iter().map(|&technique| measure(stats, technique, is_wide, view)).collect_vec();
    let columns = if is_wide { Label::HandsAndMedian } else { Label::SolvedAndHands };
    let inner = gauges(
        [Label::ByTechnique, columns],
        &rows,
        Some(selected),
        view,
        technique_area,
        &mut page,
    );
    gauges(
        [Label::ByLevel, Label::SolvedAndMedian],
        &by_level(stats, view),
        None,
        view,
        levels,
        &mut page,
    );
    bests(stats, view, bests_area, &mut page);
    charts::rating(stats, view, rating, &mut page);
    charts::days(stats, view, days, &mut page);
    matches.render(foot, &mut page);
    (page, Rect { height: 1, ..inner })
}

/// Draws each headline figure on a card: in one row, or in two if `area` has room for two.
fn large_figures(stats: &Stats, rows: u16, view: &View, area: Rect, buf: &mut Buffer) {
    let halves: [Rect; 2] = area.layout(&Layout::vertical([Length(rows); 2]));
    let across = |row: Rect, count| {
        Rect { height: rows, ..row }
            .layout_vec(&Layout::horizontal(vec![Fill(1); count]).spacing(1 + area.width / 60))
    };
    let places = match area.height >= 2 * rows {
        true => halves.into_iter().flat_map(|row| across(row, 2)).collect(),
        false => across(area, 4),
    };
    let looks = [Look::Prize, Look::Plain, Look::Plain, Look::Prize];
    for (((figure, name), place), look) in
        view.lang.headline_figures(stats).into_iter().zip(places).zip(looks)
    {
        PlayingCard { face: &Face::Count(figure, name), look, theme: view.theme }
            .render(place, buf);
    }
}

/// The same figures as `make24 stats` prints.
fn measure(stats: &Stats, technique: Technique, is_wide: bool, view: &View) -> Measure {
    let Figures { hands, accuracy_percent: percent, median_seconds, .. } =
        stats.techniques[technique];
    let lang = view.lang;
    let is_weakest = stats.weakest_technique == Some(technique);
    let mut name = lang.technique(technique).to_owned();
    let mut figures = hands.to_string();
    if is_wide {
        let median = lang.seconds(median_seconds);
        figures += &(pad("", 9_usize.saturating_sub(median.width())) + &median);
        name.extend(is_weakest.then(|| format!(" ({})", lang.label(Label::Weakest))));
    }
    Measure { name, percent, figures, is_weakest }
}

fn by_level(stats: &Stats, view: &View) -> Vec<Measure> {
    let measure = |(level, figures): (_, &Figures)| Measure {
        name: view.lang.level(level).to_owned(),
        percent: figures.accuracy_percent,
        figures: view.lang.seconds(figures.median_seconds),
        is_weakest: false,
    };
    stats.levels.iter().map(measure).collect()
}

/// Returns the area of the rows.
fn gauges(
    [title, columns]: [Label; 2],
    rows: &[Measure],
    selected: Option<usize>,
    view: &View,
    area: Rect,
    buf: &mut Buffer,
) -> Rect {
    let lang = view.lang;
    let theme = view.theme;
    let block = sheet(lang.label(title), area, view)
        .title_bottom(charts::footnote(lang.label(columns).to_owned(), view));
    let inner = block.inner(area);
    block.render(area, buf);
    let pointer_width = if selected.is_some() { 2 } else { 0 };
    let name_width = pointer_width + rows.iter().map(|row| row.name.width()).max().unwrap_or(0);
    let figure_width = rows.iter().map(|row| row.figures.width()).max().unwrap_or(0) + 2;
    let widths = [Length(cells(name_width)), Fill(1), Length(cells(figure_width) + 5)];
    for (index, (row, line)) in rows.iter().zip(inner.rows()).enumerate() {
        let [name, bar, figures] = line.layout(&Layout::horizontal(widths));
        let (pointer, style) = match (Some(index) == selected, row.is_weakest) {
            (true, _) => ("▸", theme.selected().bold()),
            (_, true) => ("", theme.tone(Tone::Bad).bold()),
            _ => ("", theme.strong().not_bold()),
        };
        let (style, tone) =
            if row.is_weakest { (style.underlined(), Tone::Bad) } else { (style, Tone::Good) };
        let pointer = Span::styled(pad(pointer, pointer_width), style.not_underlined());
        Line::from(vec![pointer, Span::styled(&row.name, style)]).render(name, buf);
        gauge(f64::from(row.percent.unwrap_or(0)) / 100.0, tone, theme).render(bar, buf);
        let after = pad("", figure_width - row.figures.width()) + &row.figures;
        let share = format!("{:>5}", percent(row.percent));
        Line::from(vec![share.into(), Span::styled(after, theme.quiet())]).render(figures, buf);
    }
    inner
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
