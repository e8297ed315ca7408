//! A playing card, in any size from one row up.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Offset, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};

use super::figure::Figure;
use super::paint::{cell_at, fill, fill_with, halves};
use crate::cards::{Card, Puzzle, Suit, rank_letter, suits_for};
use crate::expr::Expr;
use crate::tui::theme::{Paint, Palette, Stock, Theme};
use crate::tui::view::cells;

#[derive(Clone, Debug, PartialEq)]
pub(in crate::tui) enum Face {
    Back,
    /// Face up but unprinted, in the middle of a flip.
    Blank,
    Dealt {
        value: Card,
        rank: Card,
        /// `None` above 13, where a card is a plain number.
        suit: Option<Suit>,
    },
    /// Several cards, merged.
    Made(Expr),
    /// Several cards, merged, as the sum that the player has still to do.
    Sum(String),
    Number(String),
    /// A number, under a word that says what it counts.
    Count(String, &'static str),
}

impl Face {
    pub fn all_of(puzzle: &Puzzle) -> Vec<Self> {
        let face = |((&value, &rank), suit)| Self::Dealt { value, rank, suit };
        puzzle.cards().iter().zip(puzzle.hand.ranks()).zip(suits_for(puzzle)).map(face).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Look {
    Plain,
    Used,
    Picked,
    Prize,
}

impl Look {
    pub(super) fn stock(self, palette: &Palette) -> Stock {
        match self {
            Self::Plain => palette.card,
            Self::Used => palette.used,
            Self::Picked => palette.picked,
            Self::Prize => palette.prize,
        }
    }
}

pub(in crate::tui) struct PlayingCard<'a> {
    pub face: &'a Face,
    pub look: Look,
    pub theme: Theme,
}

/// A card of fewer rows has no shadow, no rounded corners and only one index.
pub(in crate::tui) const ROOMY_CARD: u16 = 6;

impl Widget for PlayingCard<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if area.is_empty() {
            return;
        }
        self.paper(area, buf);
        match self.face {
            Face::Back => self.pattern(area, buf),
            Face::Blank => {}
            &Face::Dealt { value, rank, suit } => {
                self.number(&value.to_string().replace('-', "−"), area, buf);
                // For a negative card, only the large number has a minus. The corners do not.
                self.indices(rank.abs(), suit, area, buf);
            }
            Face::Made(expr) => self.made(expr, area, buf),
            Face::Sum(sum) => self.sum(sum, area, buf),
            Face::Number(number) => self.number(number, area, buf),
            Face::Count(number, word) => {
                // At this height the digits would touch the word.
                let lowered = area.offset(Offset::new(0, (area.height == 8).into()));
                self.number(number, lowered, buf);
                self.write(word, self.edge_rows(area)[0], buf);
            }
        }
    }
}

impl PlayingCard<'_> {
    fn stock(&self) -> Stock {
        if *self.face == Face::Back {
            self.theme.palette.back
        } else {
            self.look.stock(self.theme.palette)
        }
    }

    fn ink(&self) -> Paint {
        match self.face {
            Face::Dealt { suit: Some(suit), .. } if suit.is_red() => self.stock().red,
            _ => self.stock().black,
        }
    }

    fn text(&self) -> Style {
        self.ink().on(self.stock().paper).bold()
    }

    fn is_hollow(&self) -> bool {
        self.stock().paper == self.theme.palette.table
    }

    fn paper(&self, area: Rect, buf: &mut Buffer) {
        let palette = self.theme.palette;
        let paper = self.stock().paper;
        let is_fine = area.height >= ROOMY_CARD && area.width > 2 && !self.theme.ascii;
        let shadow = palette.shadow.filter(|_| is_fine && self.look != Look::Used);
        if let Some(shadow) = shadow {
            let below = Rect { y: area.bottom(), height: 1, ..area }.offset(Offset::new(1, 0));
            let beside = Rect { x: area.right(), y: area.y + 1, width: 1, height: area.height - 1 };
            halves(below, shadow, palette.table, buf);
            halves(cell_at(area.right(), area.y), palette.table, shadow, buf);
            fill(beside, shadow.fill(), buf);
        }
        fill(area, paper.fill(), buf);
        if self.is_hollow() && area.height >= 3 {
            let outline = Block::bordered().border_type(BorderType::Rounded);
            outline.border_style(self.ink().on(paper)).render(area, buf);
        } else if let Some(shadow) = shadow {
            // Round the corners: paint a quarter of each corner cell in the colour behind the card.
            let right = area.right() - 1;
            let bottom = area.bottom() - 1;
            for (x, y, quarter, behind) in [
                (area.x, area.y, '▘', palette.table),
                (right, area.y, '▝', palette.table),
                (area.x, bottom, '▖', palette.table),
                (right, bottom, '▗', shadow),
            ] {
                fill_with(quarter, cell_at(x, y), behind.on(paper), buf);
            }
        }
    }

    /// Draws the back of a card: a lattice of diamonds inside a margin.
    fn pattern(&self, area: Rect, buf: &mut Buffer) {
        let mut inner = area.inner(Margin::new(1, u16::from(area.height > 2)));
        if area.height >= ROOMY_CARD && !self.is_hollow() {
            let frame = Block::bordered().border_type(BorderType::Rounded);
            frame.border_style(self.text().not_bold()).render(area.inner(Margin::new(1, 0)), buf);
            inner = inner.inner(Margin::new(1, 0));
        }
        let middle = inner.x + inner.width / 2;
        for at in inner.positions() {
            if (at.x.abs_diff(middle) + 2 * (at.y - inner.y)).is_multiple_of(4) {
                fill_with('♦', cell_at(at.x, at.y), self.text().not_bold(), buf);
            }
        }
    }

    fn number(&self, number: &str, area: Rect, buf: &mut Buffer) {
        // The number takes about three fifths of the height, which leaves the corners free.
        let (area, rows) = match area.height {
            4 if !self.is_hollow() => (Rect { y: area.y + 1, height: 3, ..area }, 3),
            ..=4 => (area, 1),
            rows => (area, (rows * 5 / 8).min(rows - 2)),
        };
        let margin = u16::from(area.width > 5) + area.width / 20;
        let room = Size::new(area.width.saturating_sub(2 * margin), rows);
        // Size every dealt card's digits to fit "10", so that all cards match.
        let partner = if matches!(self.face, Face::Dealt { .. }) { "10" } else { number };
        self.print(number, Figure::number(number, partner, room, self.theme.ascii), area, buf);
    }

    /// Draws the large `figure`, or `number` as ordinary text if none fitted.
    fn print(&self, number: &str, figure: Option<Figure>, area: Rect, buf: &mut Buffer) {
        match figure {
            Some(figure) => figure.print(self.ink(), self.stock().paper, area, buf),
            None => self.write(number, area.centered_vertically(Constraint::Length(1)), buf),
        }
    }

    fn write(&self, text: &str, row: Rect, buf: &mut Buffer) {
        Line::from(Span::styled(text, self.text())).centered().render(row, buf);
    }

    /// Draws a sum in large figures if it fits, and otherwise as text on as many rows as it takes.
    fn sum(&self, sum: &str, area: Rect, buf: &mut Buffer) {
        let room = Size::new(area.width.saturating_sub(1), area.height.min(5));
        if let Some(figure) = Figure::words(sum, room, self.theme.ascii) {
            return figure.print(self.ink(), self.stock().paper, area, buf);
        }
        let symbols: Vec<char> = sum.chars().collect();
        let lines = symbols.chunks(area.width.into());
        let rows = area.centered_vertically(Constraint::Length(cells(lines.len())));
        for (line, row) in lines.zip(rows.rows()) {
            self.write(&String::from_iter(line), row, buf);
        }
    }

    /// Draws a merged card: a stacked fraction, or a whole number under the step that made it.
    fn made(&self, expr: &Expr, area: Rect, buf: &mut Buffer) {
        let (numerator, denominator) = expr.value().to_fraction();
        let [over, under] = [numerator, denominator].map(|part| part.to_string().replace('-', "−"));
        if denominator == 1 || area.height < 3 {
            self.number(&expr.value().typeset(), area, buf);
            let how = expr.steps().last().map(|step| step.question());
            let fits =
                |how: &String| area.height >= 4 && how.chars().count() + 2 <= area.width.into();
            if let Some(how) = how.filter(fits) {
                self.write(&how, self.edge_rows(area)[0], buf);
            }
            return;
        }
        let inner = area.inner(Margin::new(1, (area.height - 3) / 7));
        let half = Size::new(inner.width, (inner.height - 1) / 2);
        let digits = over.chars().count().max(under.len());
        let figure = |part, partner| Figure::number(part, partner, half, self.theme.ascii);
        let size = figure(&over, &under).map_or(1, |figure| figure.size().height);
        let rows = Layout::vertical([size, 1, size].map(Constraint::Length));
        let [top, bar, bottom] =
            inner.centered_vertically(Constraint::Length(2 * size + 1)).layout(&rows);
        self.print(&over, figure(&over, &under), top, buf);
        self.print(&under, figure(&under, &over), bottom, buf);
        let bar = bar.centered_horizontally(Constraint::Length((digits as u16 * 2 * size).max(3)));
        fill_with('━', bar, self.text(), buf);
    }

    /// The top and bottom rows, which hold the corner indices (rank and suit).
    fn edge_rows(&self, area: Rect) -> [Rect; 2] {
        let inner = area.inner(Margin::new(
            u16::from(area.width > 5) + u16::from(area.width >= 13),
            u16::from(area.height >= 13),
        ));
        [inner.rows().next(), inner.rows().next_back()].map(Option::unwrap_or_default)
    }

    fn indices(&self, rank: Card, suit: Option<Suit>, area: Rect, buf: &mut Buffer) {
        let Some(suit) = suit.filter(|_| area.height >= 3) else { return };
        let rank = match rank_letter(rank) {
            Some(letter) => letter.to_owned(),
            // On a small card it would only repeat the large number just below.
            _ if area.height < ROOMY_CARD => String::new(),
            _ => rank.to_string(),
        };
        let pip = if self.theme.ascii { "" } else { suit.pip() };
        let [top, bottom] = self.edge_rows(area);
        let index = |text: String| Line::from(Span::styled(text, self.text()));
        index(format!("{rank}{pip}")).render(top, buf);
        if area.height >= ROOMY_CARD {
            index(format!("{pip}{rank}")).right_aligned().render(bottom, buf);
        }
        if area.height >= 23 && !self.theme.ascii {
            let figure = Figure::suit(suit);
            let paper = self.stock().paper;
            let Size { width, height } = figure.size();
            let corners = [(top.right() - width, top.y), (bottom.x, bottom.bottom() - height)];
            for (x, y) in corners {
                figure.print(self.ink(), paper, Rect { x, y, width, height }, buf);
            }
        }
    }
}
