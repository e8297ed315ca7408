//! Where each part of a lesson's hand goes. It depends only on the window and the number of cards.

use ratatui::layout::Constraint::{Length, Max};
use ratatui::layout::{Flex, Layout, Rect};

use crate::tui::view::cells;
use crate::tui::widgets::{ROOMY_CARD, Stars, first_place};

pub(super) struct LessonLayout {
    pub stars: Rect,
    pub cards: Rect,
    /// Between the cards and the target, for the word "make".
    pub link: Rect,
    pub target: Rect,
    pub buttons: Rect,
    pub entry: Rect,
    pub message: Rect,
}

impl LessonLayout {
    pub fn new(area: Rect, card_count: usize) -> Self {
        let (stars, control) = match area.height {
            44.. => (Stars::LARGE, 5),
            30.. => (Stars::LARGE, 3),
            20.. => (1, 3),
            _ => (1, 1),
        };
        let air = u16::from(area.height >= 14) + u16::from(area.height >= 36);
        // Always leave at least one row, or the signs would touch the cards.
        let gap = air.max(1);
        let link = if area.width >= 60 { area.width / 12 } else { 5 };
        let row = Rect { width: area.width - link, height: area.width, ..area };
        let widest_card = first_place(row, card_count + 1).0.width;
        let spare = area.height.saturating_sub(stars + 2 * control + 3 + 2 * air + gap);
        let tallest = if air == 0 { ROOMY_CARD - 1 } else { (widest_card * 3 / 4).max(ROOMY_CARD) };
        let rows = [stars, 2 * air, spare.min(tallest), gap, control, control, 3].map(Length);
        let [stars, _, table, _, buttons, entry, message] =
            area.layout(&Layout::vertical(rows).flex(Flex::Center));

        let (card, pitch) = first_place(Rect { height: table.height, ..row }, card_count + 1);
        let hand = (cells(card_count) - 1) * pitch + card.width;
        let link = link + pitch - card.width;
        let columns = Layout::horizontal([hand, link, card.width].map(Length)).flex(Flex::Center);
        let [cards, link, target] = table.layout(&columns);
        Self {
            stars,
            cards,
            link: link.centered_vertically(Length(1)),
            target,
            buttons,
            entry: entry.centered_horizontally(Max(16 + 12 * control)),
            message: message.centered_horizontally(Max(72)),
        }
    }
}
