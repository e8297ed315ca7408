//! A playing card, in four sizes.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Widget};
use unicode_width::UnicodeWidthStr;

use super::digits;
use crate::cards::Suit;
use crate::expr::Expr;
use crate::tui::theme::Theme;
use crate::tui::view::cells;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum CardSize {
    OneLine,
    Small,
    Medium,
    Large,
}

impl CardSize {
    pub fn cells(self) -> Size {
        match self {
            Self::OneLine | Self::Small => Size::new(9, if self == Self::Small { 3 } else { 1 }),
            Self::Medium => Size::new(13, 7),
            Self::Large => Size::new(19, 13),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CardState {
    Free,
    Used,
    Picked,
}

/// A dealt card, or several merged into one.
pub(crate) struct CardFace<'a> {
    pub pile: &'a Expr,
    /// Only a card that could be from a real deck has one.
    pub suit: Option<Suit>,
    pub state: CardState,
    /// The key that picks it, and whether the arrow keys are on it.
    pub key: Option<(usize, bool)>,
    pub size: CardSize,
    pub theme: Theme,
}

impl Widget for CardFace<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let number = self.pile.value().typeset();
        if self.size == CardSize::OneLine {
            return self.one_line(&number).render(area, buf);
        }
        self.frame().render(area, buf);
        let inner = area.inner(Margin::new(1, 1));
        let figure = self.figure(&number, inner.width);
        let middle = inner.centered_vertically(Constraint::Length(cells(figure.len())));
        Text::from_iter(figure).centered().style(self.ink().bold()).render(middle, buf);
        if self.size >= CardSize::Medium {
            self.corners(inner, buf);
        }
    }
}

impl CardFace<'_> {
    fn ink(&self) -> Style {
        match (self.state, self.suit) {
            (CardState::Used, _) => self.theme.faint(),
            (_, Some(Suit::Hearts | Suit::Diamonds)) => self.theme.red_suit(),
            _ => Style::new(),
        }
    }

    /// The state shows in the shape of the border, so it needs no colour.
    fn frame(&self) -> Block<'static> {
        let (border, style) = match self.state {
            CardState::Free => (BorderType::Rounded, Style::new()),
            CardState::Used => (BorderType::LightDoubleDashed, self.theme.faint()),
            CardState::Picked => (BorderType::Double, self.theme.accent()),
        };
        let key = self.key.map(|(key, has_cursor)| {
            Line::styled(
                format!(" {key} "),
                if has_cursor { self.theme.selected() } else { Style::reset() },
            )
        });
        Block::bordered()
            .border_type(border)
            .border_style(style)
            .title_bottom(key.unwrap_or_default().centered())
    }

    fn one_line(&self, number: &str) -> Line<'static> {
        let (key, has_cursor) =
            self.key.map_or((String::new(), false), |(key, on)| (format!("{key}:"), on));
        let face = match self.state {
            CardState::Free => Span::styled(format!("[{number}{}]", self.pip()), self.ink().bold()),
            CardState::Used => Span::styled(format!(" {number}{} ", self.pip()), self.ink()),
            CardState::Picked => {
                Span::styled(format!("[{number}{}]", self.pip()), self.theme.selected())
            }
        };
        let key =
            Span::styled(key, if has_cursor { self.theme.selected() } else { self.theme.quiet() });
        Line::from(vec![key, face]).centered()
    }

    /// The number in the largest digits that fit.
    fn figure(&self, number: &str, width: u16) -> Vec<String> {
        let medium = if self.theme.ascii { digits::ASCII } else { digits::MEDIUM };
        let fonts: &[&str] = match self.size {
            CardSize::Large => &[digits::LARGE, medium],
            CardSize::Medium => &[medium],
            CardSize::Small | CardSize::OneLine => return vec![format!("{number}{}", self.pip())],
        };
        let mut spelt = fonts.iter().map(|font| digits::spell(number, font));
        let fits = |rows: &Vec<String>| rows.iter().all(|row| row.width() <= width.into());
        spelt.find(fits).unwrap_or_else(|| vec![number.to_owned()])
    }

    fn pip(&self) -> &'static str {
        match self.suit.filter(|_| !self.theme.ascii) {
            Some(Suit::Spades) => "♠",
            Some(Suit::Hearts) => "♥",
            Some(Suit::Clubs) => "♣",
            Some(Suit::Diamonds) => "♦",
            None => "",
        }
    }

    /// A dealt card has its rank in two corners; a merged one tells how it was made.
    fn corners(&self, inner: Rect, buf: &mut Buffer) {
        let (Some(top), Some(bottom)) = (inner.rows().next(), inner.rows().next_back()) else {
            return;
        };
        let rank = match (self.pile, self.suit) {
            (Expr::Card(1), Some(_)) => "A".to_owned(),
            (Expr::Card(11), Some(_)) => "J".to_owned(),
            (Expr::Card(12), Some(_)) => "Q".to_owned(),
            (Expr::Card(13), Some(_)) => "K".to_owned(),
            (Expr::Card(card), _) => card.to_string(),
            (merged, _) => {
                let made = Line::styled(merged.to_string(), self.theme.quiet()).centered();
                return Some(made)
                    .filter(|made| made.width() <= inner.width.into())
                    .render(bottom, buf);
            }
        };
        Line::styled(format!(" {rank}{}", self.pip()), self.ink()).render(top, buf);
        Line::styled(format!("{}{rank} ", self.pip()), self.ink())
            .right_aligned()
            .render(bottom, buf);
    }
}
