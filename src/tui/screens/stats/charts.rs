//! The charts of the statistics: the rating, and the hands of each day.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Axis, Bar, BarChart, Chart, Dataset, GraphType, Paragraph, Widget, Wrap};

use crate::progress::{RECENT_DAYS, Stats};
use crate::text::Label;
use crate::tui::page::sheet;
use crate::tui::view::{View, cells};

pub(super) fn rating(stats: &Stats, view: &View, area: Rect, buf: &mut Buffer) {
    let lang = view.lang;
    let theme = view.theme;
    let block = sheet(lang.label(Label::Rating), area, view);
    let points = stats.rating_curve.iter().filter(|_| !stats.is_rating_unsure);
    let Some((low, high)) = points.map(|point| point.1).minmax().into_option() else {
        let note = Paragraph::new(Line::styled(lang.label(Label::NoRating), theme.quiet()));
        return note.wrap(Wrap { trim: true }).block(block).render(area, buf);
    };
    let bounds = [((low - 10.0) / 50.0).floor() * 50.0, ((high + 10.0) / 50.0).ceil() * 50.0];
    let first = stats.rating_curve.first().map_or(1.0, |point| point.0);
    let line = Dataset::default()
        .data(&stats.rating_curve)
        .graph_type(GraphType::Line)
        .marker(if theme.ascii { Marker::Dot } else { Marker::Braille })
        .style(theme.accent());
    Chart::new(vec![line])
        .style(theme.surface())
        .x_axis(Axis::default().bounds([first, (stats.rated_hands as f64).max(first + 1.0)]))
        .y_axis(
            Axis::default()
                .bounds(bounds)
                .style(theme.line())
                .labels(bounds.map(|at| Span::styled(format!("{at:.0}"), theme.quiet()))),
        )
        .block(block.title_bottom(footnote(lang.rated_hands(stats.rated_hands), view)))
        .render(area, buf);
}

pub(super) fn days(stats: &Stats, view: &View, area: Rect, buf: &mut Buffer) {
    let mut block = sheet(view.lang.label(Label::RecentDays), area, view);
    let inner = block.inner(area).width;
    let shown = usize::from((inner + 1) / 3).min(RECENT_DAYS);
    let days = &stats.recent_days[stats.recent_days.len().saturating_sub(shown)..];
    if let Some(most) = days.iter().map(|day| day.hands).max().filter(|&most| most > 0) {
        block = block.title_bottom(footnote(view.lang.most_in_a_day(most), view));
    }
    let bars = days.iter().map(|day| {
        Bar::with_label(
            Line::styled(day.date.day().to_string(), view.theme.quiet()),
            day.hands.into(),
        )
        .text_value("")
    });
    BarChart::new(bars.collect_vec())
        .bar_width(((inner + 1) / cells(shown).max(1)).saturating_sub(1).max(2))
        .bar_style(view.theme.accent())
        .block(block)
        .render(area, buf);
}

pub(super) fn footnote(text: String, view: &View) -> Line<'static> {
    Line::styled(format!(" {text} "), view.theme.quiet()).right_aligned()
}
