//! The statistics. The page is drawn whole, off screen, and scrolls if the window is too short.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Axis, Bar, BarChart, Chart, Dataset, GraphType, Paragraph, Widget, Wrap};
use unicode_width::UnicodeWidthStr;

use crate::game::Mode;
use crate::progress::{Figures, RECENT_DAYS, Stats};
use crate::session::Session;
use crate::text::{Label, Tone, pad, percent};
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::screen::{Screen, Transition};
use crate::tui::scroll::Scroll;
use crate::tui::view::{View, cells, wrap};
use crate::tui::widgets::meter;

const LOWEST_CHART: u16 = 8;
const TECHNIQUE_ROWS: u16 = 9;
const LEVEL_ROWS: u16 = 6;

pub(super) struct Statistics {
    stats: Stats,
    scroll: Scroll,
}

impl Statistics {
    pub fn new(stats: Stats) -> Self {
        Self { stats, scroll: Scroll::default() }
    }
}

impl Screen for Statistics {
    fn commands(&self, _: &Session) -> Vec<Command> {
        let train = self.stats.weakest_technique.map(|_| command::TRAIN);
        train.into_iter().chain([command::SCROLL, command::QUIT, command::BACK]).collect()
    }

    fn update(&mut self, action: &Action, session: &mut Session) -> Transition {
        match action {
            Action::TrainWeakest => Transition::ToGame
                .unless_refused(session.switch_mode(Mode::Train, self.stats.weakest_technique)),
            _ if self.scroll.update(action) => Transition::Stay,
            _ => Transition::Pass,
        }
    }

    fn draw(&mut self, _: &Session, view: &mut View, area: Rect) {
        draw(&self.stats, &mut self.scroll, view, area);
    }
}

fn draw(stats: &Stats, scroll: &mut Scroll, view: &mut View, area: Rect) {
    let area = area.centered_horizontally(Max(130));
    let is_wide = area.width >= 78;
    let mut page = page(stats, view, area.width, area.height, is_wide);
    if page.area.height > area.height {
        // Make room for the scroll bar.
        page = self::page(stats, view, area.width - 1, area.height, is_wide);
    }
    let window = view.window(page.area.height.into(), (scroll, 0), area, area);
    for (from, to) in window.zip(area.y..) {
        for x in 0..page.area.width {
            view.frame.buffer_mut()[(area.x + x, to)] = page[(x, cells(from))].clone();
        }
    }
}

fn page(stats: &Stats, view: &View, width: u16, window_height: u16, is_wide: bool) -> Buffer {
    let lang = view.lang;
    let intro = match stats.total.hands {
        0 => vec![lang.label(Label::NoHistory).to_owned()],
        _ => vec![lang.totals(stats), lang.outlook(stats)],
    };
    let intro = Text::from_iter(
        intro.iter().flat_map(|text| wrap(text, width - 1)).map(|line| format!(" {line}")),
    );
    let bests = bests(stats, view, width);
    let text_rows = cells(intro.height() + bests.height()) + 1;
    let chart_rows =
        window_height.saturating_sub(text_rows + TECHNIQUE_ROWS).clamp(LOWEST_CHART, 22);
    let (charts, tables) = if is_wide {
        (chart_rows, TECHNIQUE_ROWS)
    } else {
        (2 * LOWEST_CHART, TECHNIQUE_ROWS + LEVEL_ROWS)
    };
    let mut page = Buffer::empty(Rect::new(0, 0, width, text_rows + charts + tables));
    let rows = [Length(cells(intro.height())), Length(charts), Length(tables), Fill(1)];
    let [intro_area, charts, tables, bests_area] = page.area.layout(&Layout::vertical(rows));
    let split = |area: Rect, rows| match is_wide {
        true => area.layout(&Layout::horizontal([Fill(1), Length((width * 2 / 5).clamp(31, 46))])),
        false => area.layout(&Layout::vertical([Length(rows), Fill(1)])),
    };
    let ([rating, days], [techniques, levels]) =
        (split(charts, LOWEST_CHART), split(tables, TECHNIQUE_ROWS));

    intro.render(intro_area, &mut page);
    draw_rating(stats, view, rating, &mut page);
    draw_days(stats, view, days, &mut page);
    let by_technique = stats
        .techniques
        .iter()
        .map(|(t, figures)| (lang.technique(t), figures, stats.weakest_technique == Some(t)));
    table(Label::ByTechnique, &by_technique.collect_vec(), view, techniques.width)
        .render(techniques, &mut page);
    let by_level = stats.levels.iter().map(|(level, figures)| (lang.level(level), figures, false));
    table(Label::ByLevel, &by_level.collect_vec(), view, levels.width).render(levels, &mut page);
    bests.render(bests_area, &mut page);
    page
}

fn draw_rating(stats: &Stats, view: &View, area: Rect, buf: &mut Buffer) {
    let (lang, theme) = (view.lang, view.theme);
    let block = view.panel(&lang.rating(stats));
    let Some((low, high)) = stats.rating_curve.iter().map(|point| point.1).minmax().into_option()
    else {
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
        .x_axis(Axis::default().bounds([first, (stats.rated_hands as f64).max(first + 1.0)]))
        .y_axis(
            Axis::default()
                .bounds(bounds)
                .style(theme.faint())
                .labels(bounds.map(|at| Span::styled(format!("{at:.0}"), theme.quiet()))),
        )
        .block(block.title_bottom(footnote(lang.rated_hands(stats.rated_hands), view)))
        .render(area, buf);
}

fn draw_days(stats: &Stats, view: &View, area: Rect, buf: &mut Buffer) {
    let mut block = view.panel(view.lang.label(Label::RecentDays));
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
        .bar_width(2)
        .bar_style(view.theme.accent())
        .block(block)
        .render(area, buf);
}

fn footnote(text: String, view: &View) -> Line<'static> {
    Line::styled(format!(" {text} "), Style::reset().patch(view.theme.quiet())).right_aligned()
}

/// Each row is a name, its figures, and whether it is the weakest.
fn table(
    title: Label,
    rows: &[(&'static str, &Figures, bool)],
    view: &View,
    width: u16,
) -> Paragraph<'static> {
    let (lang, theme) = (view.lang, view.theme);
    let name_width = rows.iter().map(|row| row.0.width() + 1).max().unwrap_or(0);
    let bar_width = usize::from(width).saturating_sub(4 + name_width + " 100% 99.9 秒".width());
    let line = |&(name, figures, is_weakest): &(&str, &Figures, bool)| {
        let (name_style, tone) =
            if is_weakest { (theme.strong(), Tone::Bad) } else { (Default::default(), Tone::Good) };
        let [filled, empty] =
            meter(figures.accuracy_percent.unwrap_or(0), bar_width, theme.tone(tone), theme);
        let median = lang.seconds(figures.median_seconds);
        Line::from(vec![
            Span::styled(pad(name, name_width), name_style),
            filled,
            empty,
            Span::raw(format!("{:>5}", percent(figures.accuracy_percent))),
            Span::styled(pad("", 8_usize.saturating_sub(median.width())) + &median, theme.quiet()),
        ])
    };
    let columns = format!("{} · {}", lang.label(Label::Accuracy), lang.label(Label::MedianColumn));
    let block = view.panel(lang.label(title)).title_bottom(footnote(columns, view));
    Paragraph::new(rows.iter().map(line).collect_vec()).block(block)
}

fn bests(stats: &Stats, view: &View, width: u16) -> Text<'static> {
    let title = Span::styled(format!(" {}", view.lang.label(Label::Bests)), view.theme.strong());
    let mut lines = vec![Line::from(title.clone())];
    for (name, best) in view.lang.bests(stats) {
        let item = [Span::styled(format!("   {name} "), view.theme.quiet()), Span::raw(best)];
        let needed: usize = item.iter().map(Span::width).sum();
        match lines.last_mut().filter(|line| line.width() + needed <= width.into()) {
            Some(line) => line.extend(item),
            None => lines.push([pad("", title.width()).into()].into_iter().chain(item).collect()),
        }
    }
    Text::from(lines)
}
