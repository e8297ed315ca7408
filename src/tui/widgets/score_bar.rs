//! The live score and accuracy.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{LineGauge, Widget};

use crate::game::Score;
use crate::language::Lang;
use crate::text::{Label, Tone, percent};
use crate::tui::theme::Theme;
use crate::tui::view::cells;

const NARROWEST_GAUGE: usize = 6;
const WIDEST_GAUGE: u16 = 36;
const GAP: &str = "   ";

/// A gauge for `share`, from 0 to 1. The filled part is thicker, so it shows without colour.
pub(in crate::tui) fn gauge(share: f64, tone: Tone, theme: Theme) -> LineGauge<'static> {
    let (full, empty) = if theme.ascii { ("#", ".") } else { ("━", "─") };
    LineGauge::default()
        .ratio(share.clamp(0.0, 1.0))
        .label("")
        .filled_symbol(full)
        .unfilled_symbol(empty)
        .filled_style(theme.tone(tone))
        .unfilled_style(theme.line())
}

/// A gauge of the time that is `left`, which turns red for the last sixth.
pub(in crate::tui) fn time_bar(left: Duration, limit: Duration, theme: Theme) -> impl Widget {
    let share = left.div_duration_f64(limit.max(Duration::from_millis(1)));
    gauge(share, if left < limit / 6 { Tone::Bad } else { Tone::Hint }, theme)
}

pub(in crate::tui) struct ScoreBar {
    pub score: Score,
    /// More figures to show on the right if they fit, the most important first.
    pub extras: Vec<(Label, String)>,
    pub lang: Lang,
    pub theme: Theme,
}

impl Widget for ScoreBar {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { score, extras, lang, theme } = self;
        let name = |label, gap| Span::styled(format!("{gap}{} ", lang.label(label)), theme.quiet());
        let mut left = Line::from(vec![
            name(Label::Score, ""),
            Span::styled(lang.tally(score), theme.strong()),
        ]);
        let share = Span::styled(format!(" {:<4}", percent(score.accuracy())), theme.strong());
        let mut right = Line::default();
        let has_room = |left: &Line, right: &Line, more: usize| {
            left.width() + NARROWEST_GAUGE + share.width() + right.width() + more
                <= area.width.into()
        };
        for (label, figure) in extras {
            let gap = if area.width < 50 { " " } else { GAP };
            let extra = [name(label, gap), Span::styled(figure, theme.accent().bold())];
            if has_room(&left, &right, extra.iter().map(Span::width).sum()) {
                right.extend(extra);
            }
        }
        let accuracy = Span::styled(format!("{GAP}{}", lang.label(Label::Accuracy)), theme.quiet());
        if has_room(&left, &right, accuracy.width()) {
            left.push_span(accuracy);
        }
        let [left_width, share_width, right_width] =
            [left.width(), share.width(), right.width()].map(|width| Length(cells(width)));
        let columns =
            Layout::horizontal([left_width, Max(WIDEST_GAUGE), share_width, Fill(1), right_width]);
        let [before, middle, figure, _, after] = area.layout(&columns);
        left.render(before, buf);
        let filled = f64::from(score.accuracy().unwrap_or(0)) / 100.0;
        gauge(filled, Tone::Hint, theme).render(middle, buf);
        share.render(figure, buf);
        right.render(after, buf);
    }
}
