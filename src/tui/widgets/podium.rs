//! The end of a game: the winner's name, over steps for the first three.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Flex, Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::figure::Figure;
use super::name_tag::NameTag;
use super::paint::fill;
use crate::tui::theme::Stock;

/// From left to right, the place in the standings of who stands on each step.
const ORDER: [usize; 3] = [1, 0, 2];

pub(in crate::tui) struct Finisher {
    pub tag: NameTag,
    /// From 1. Players who tie share a rank.
    pub rank: usize,
    /// Their score, in words.
    pub score: String,
}

/// The best first. Only three are drawn.
pub(in crate::tui) struct Podium<'a>(pub &'a [Finisher]);

impl Widget for Podium<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let standing: Vec<&Finisher> =
            ORDER.iter().filter_map(|&place| self.0.get(place)).collect();
        let share = |finisher: &Finisher| if finisher.rank == 1 { 3 } else { 2 };
        let shares = standing.iter().map(|finisher| share(finisher)).sum::<u16>().max(5);
        let widths = standing.iter().map(|finisher| Max(area.width / shares * share(finisher)));
        let columns = area.layout_vec(&Layout::horizontal(widths).spacing(1).flex(Flex::Center));
        for (finisher, column) in standing.into_iter().zip(columns) {
            finisher.render(column, buf);
        }
    }
}

impl Widget for &Finisher {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let theme = self.tag.theme;
        let step_rows = match self.rank {
            1 => area.height / 2,
            2 => area.height * 3 / 8,
            _ => area.height * 5 / 16,
        };
        // The winner's name is the largest thing on the screen.
        let tallest_tag =
            if self.rank == 1 { area.height - step_rows } else { (area.height / 5).min(4) };
        let tag = self.tag.size_in(Size::new(area.width, tallest_tag));
        let rows = [Fill(1), Length(tag.height), Length(step_rows)];
        let [_, name, step] = area.layout(&Layout::vertical(rows));
        self.tag.render(name.centered_horizontally(Length(tag.width)), buf);

        let palette = theme.palette;
        let Stock { paper, black: ink, .. } =
            if self.rank == 1 { palette.prize } else { palette.card };
        let step = step.inner(Margin::new(step.width / 8 * u16::from(self.rank == 1), 0));
        fill(step, paper.fill(), buf);
        let [number, score] =
            step.layout(&Layout::vertical([Fill(1), Length(1 + u16::from(step.height > 6))]));
        let rank = self.rank.to_string();
        // The digit must not touch the name that stands on its step.
        let digit_rows =
            if number.height >= 7 { 5 } else { number.height.saturating_sub(1).min(3) };
        let room = Size::new(number.width, digit_rows);
        let text = match Figure::number(&rank, &rank, room, theme.ascii) {
            Some(figure) => {
                figure.print(ink, paper, number, buf);
                self.score.clone()
            }
            None => format!("{rank}. {}", self.score),
        };
        Line::from(Span::styled(text, ink.on(paper).bold())).centered().render(score, buf);
    }
}
