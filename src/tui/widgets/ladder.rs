//! A climb as a ladder on its side: the levels along it, the player's height, and their best.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use crate::coach::Level;
use crate::language::Lang;
use crate::text::{Label, Tone};
use crate::tui::theme::Theme;
use crate::tui::view::cells;

/// The ladder shows at least this many rungs above the player, and above their best.
const RUNGS_AHEAD: usize = 4;

pub(in crate::tui) struct ClimbLadder {
    /// The level of the hand at each height. Higher hands have the level of the last.
    pub levels: Vec<Level>,
    pub height: usize,
    /// The best of the other climbs.
    pub best: Option<usize>,
    pub hearts: String,
    pub lang: Lang,
    pub theme: Theme,
}

impl ClimbLadder {
    pub const ROWS: u16 = 2;

    /// The column of the rung at `height`, on a ladder that is `width` wide.
    fn column(&self, height: usize, width: u16) -> u16 {
        let highest = self.height.max(self.best.unwrap_or(0)) + RUNGS_AHEAD;
        let top = highest.max(self.levels.len());
        cells(height * usize::from(width.saturating_sub(1)) / top)
    }

    fn rungs(&self, width: u16) -> Line<'static> {
        let climber = self.column(self.height, width);
        let best = self.best.map(|best| self.column(best, width));
        let [climbed, ahead] = if self.theme.ascii { ["#", "+"] } else { ["╪", "┼"] };
        let rung = |column| match column {
            _ if column == climber => Span::styled("▲", self.theme.accent().bold()),
            _ if Some(column) == best => Span::styled("♦", self.theme.strong()),
            _ if column < climber => Span::styled(climbed, self.theme.accent()),
            _ => Span::styled(ahead, self.theme.line()),
        };
        (0..width).map(rung).collect()
    }

    /// Each level's name starts under its first rung, or as soon after it as there is room.
    fn level_names(&self, width: u16) -> Line<'static> {
        let current = self.levels.get(self.height).or(self.levels.last());
        let mut line = Line::default();
        for (height, level) in self.levels.iter().enumerate().dedup_by(|a, b| a.1 == b.1) {
            let name = self.lang.level(*level);
            let start = usize::from(self.column(height, width));
            let start = start.min(usize::from(width).saturating_sub(name.width()));
            let gap = start.saturating_sub(line.width()).max(usize::from(height > 0));
            let style =
                if Some(level) == current { self.theme.strong() } else { self.theme.quiet() };
            line.push_span(" ".repeat(gap));
            line.push_span(Span::styled(name, style));
        }
        line
    }

    fn figure(&self, label: Label, figure: usize) -> Line<'static> {
        Line::from(vec![
            Span::styled(format!("{} ", self.lang.label(label)), self.theme.quiet()),
            Span::styled(figure.to_string(), self.theme.strong()),
        ])
    }
}

impl Widget for ClimbLadder {
    fn render(self, area: Rect, buf: &mut Buffer) {
        // Room for two digits, so that the ladder does not shift as the height grows.
        let figure_width = cells(self.lang.label(Label::Height).width()) + 3;
        let columns = [Length(figure_width), Fill(1), Length(cells(self.hearts.width()))];
        let gap = 1 + area.width / 60;
        let [figures, ladder, hearts] = area.layout(&Layout::horizontal(columns).spacing(gap));
        let height = self.figure(Label::Height, self.height);
        let best = self.best.map(|best| self.figure(Label::Best, best));
        Text::from_iter([height].into_iter().chain(best)).render(figures, buf);
        Text::from(vec![self.rungs(ladder.width), self.level_names(ladder.width)])
            .render(ladder, buf);
        Span::styled(self.hearts, self.theme.tone(Tone::Bad)).render(hearts, buf);
    }
}
