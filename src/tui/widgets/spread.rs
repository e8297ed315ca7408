//! One frame of the cards on the table.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::card::{Face, Look, PlayingCard, ROOMY_CARD};
use crate::expr::Op;
use crate::tui::action::Action;
use crate::tui::theme::Theme;
use crate::tui::view::{Buttons, cells};

/// One card, with its position in this frame.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::tui) struct Sprite {
    pub face: Face,
    pub look: Look,
    /// 0 is the leftmost place, and 0.5 is halfway to the next.
    pub place: f32,
    /// From 0 to 1: below 1 while the card is flipping.
    pub width: f32,
    /// The sign that the player has chosen after picking this card.
    pub sign: Option<Op>,
    pub has_cursor: bool,
    /// The place that a click on it picks.
    pub picks: Option<usize>,
}

impl Sprite {
    pub fn new(face: Face, place: f32) -> Self {
        let look = Look::Plain;
        Self { face, look, place, width: 1.0, sign: None, has_cursor: false, picks: None }
    }

    /// Cards side by side, as they lie once dealt.
    pub fn row(faces: impl IntoIterator<Item = Face>) -> Vec<Self> {
        (0_u8..).zip(faces).map(|(place, face)| Self::new(face, place.into())).collect()
    }
}

/// Later sprites are drawn on top. A picked card rises one row out of the area; a used one sinks.
pub(in crate::tui) struct Spread<'a> {
    pub sprites: &'a [Sprite],
    pub places: usize,
    pub theme: Theme,
}

/// The area of the first card in a centred row, and the columns from one card to the next.
///
/// A cell is twice as tall as wide, so 9 rows make a card 15 columns wide. Four of them in 76
/// columns leave 16, of which a gap takes 5 at most: a third of a card.
pub(in crate::tui) fn first_place(area: Rect, places: usize) -> (Rect, u16) {
    let count = cells(places).max(1);
    let least_gap = if area.width >= 60 { 2 + area.width / 80 } else { 1 };
    let widest = ((area.width + least_gap) / count).saturating_sub(least_gap);
    let width = widest.min(((area.height * 5 / 3) | 1).max(if area.height < 3 { 4 } else { 9 }));
    let gap = (area.width - count * width).checked_div(count - 1).unwrap_or(0).min(width / 3);
    let row = Layout::horizontal([Constraint::Length(count * (width + gap) - gap)]);
    let [row] = area.layout(&row.flex(Flex::Center));
    (Rect { width, ..row }, width + gap)
}

impl StatefulWidget for Spread<'_> {
    type State = Buttons;

    fn render(self, area: Rect, buf: &mut Buffer, buttons: &mut Buttons) {
        let (first, pitch) = first_place(area, self.places);
        for sprite in self.sprites {
            let width = (f32::from(first.width) * sprite.width).round() as u16;
            let x = first.x + (f32::from(pitch) * sprite.place).round() as u16;
            let y = match sprite.look {
                Look::Picked if area.height >= ROOMY_CARD => first.y.saturating_sub(1),
                Look::Used if area.height >= ROOMY_CARD => first.y + 1,
                _ => first.y,
            };
            let card = Rect { x: x + (first.width - width) / 2, y, width, ..first };
            let face = &sprite.face;
            let look = sprite.look;
            let theme = self.theme;
            PlayingCard { face, look, theme }.render(card.intersection(buf.area), buf);
            self.tag(sprite, card, buf);
            if sprite.has_cursor {
                buttons.selected = Some(card.as_position());
            }
            if let Some(place) = sprite.picks {
                buttons.add(card.union(Rect { y: first.y, ..card }), Action::Choose(place));
            }
        }
    }
}

impl Spread<'_> {
    /// Draws a symbol for the cursor, the chosen sign or the pick, so that none depends on colour.
    fn tag(&self, sprite: &Sprite, card: Rect, buf: &mut Buffer) {
        let text = match sprite.sign {
            _ if sprite.has_cursor => " ▲ ".to_owned(),
            Some(op) => format!(" {} ", op.typeset()),
            None if sprite.look == Look::Picked && card.height < ROOMY_CARD => " ✓ ".to_owned(),
            None => return,
        };
        let palette = self.theme.palette;
        let tag = Line::from(Span::styled(text, palette.accent.on(palette.surface).bold()));
        match card.height {
            ROOMY_CARD.. => tag.centered().render(card.rows().next_back().unwrap_or_default(), buf),
            _ => tag.right_aligned().render(card, buf),
        }
    }
}
