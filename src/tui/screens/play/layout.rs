//! Where each part of the table goes, for any size of window.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect};

use crate::tui::view::cells;
use crate::tui::widgets::CardSize;

const GAP: u16 = 2;
const NARROWEST_SIDE_PANE: u16 = 44;
const WIDEST_STACK: u16 = 104;

pub(super) struct Needs {
    pub window_height: u16,
    pub cards: u16,
    pub timer: bool,
    pub signs: bool,
    /// There are solutions to show.
    pub pane: bool,
}

pub(super) struct TableLayout {
    pub card_size: CardSize,
    pub timer: Rect,
    pub cards: Rect,
    pub signs: Rect,
    pub entry: Rect,
    pub message: Rect,
    pub pane: Rect,
    pub score: Rect,
}

impl TableLayout {
    /// `message_rows` says how many rows the message takes at a width.
    pub fn new(area: Rect, needs: &Needs, message_rows: impl Fn(u16) -> u16) -> Self {
        let large_row = row_width(CardSize::Large, needs.cards.max(4));
        if needs.window_height >= 28 && area.width >= large_row + GAP + NARROWEST_SIDE_PANE {
            Self::side_by_side(area, needs, large_row)
        } else {
            Self::stacked(area.centered_horizontally(Length(WIDEST_STACK)), needs, message_rows)
        }
    }

    fn side_by_side(area: Rect, needs: &Needs, width: u16) -> Self {
        let [timer, rest] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
        let [left, pane] = rest.layout(&Layout::horizontal([Length(width), Fill(1)]).spacing(GAP));
        let heights = [
            CardSize::Large.cells().height,
            if needs.signs { 3 } else { 1 },
            3,
            if needs.signs { 3 } else { 5 },
            1,
        ];
        let [cards, signs, entry, message, score] =
            left.layout(&Layout::vertical(heights.map(Length)).flex(Flex::Center));
        let signs = if needs.signs { signs } else { Rect::ZERO };
        let [message, score] = [message, score].map(|part| part.inner(Margin::new(1, 0)));
        Self { card_size: CardSize::Large, timer, cards, signs, entry, message, pane, score }
    }

    fn stacked(area: Rect, needs: &Needs, message_rows: impl Fn(u16) -> u16) -> Self {
        let height = needs.window_height;
        let tallest = match height {
            34.. => CardSize::Large,
            22.. => CardSize::Medium,
            15.. => CardSize::Small,
            _ if needs.pane => CardSize::OneLine,
            _ => CardSize::Small,
        };
        let fits = |&size: &CardSize| size <= tallest && row_width(size, needs.cards) <= area.width;
        let card_size = [CardSize::Large, CardSize::Medium]
            .into_iter()
            .find(fits)
            .unwrap_or(tallest.min(CardSize::Small));
        let is_roomy = height >= 18;
        let boxed = if is_roomy { 3 } else { 1 };
        let inset = Margin::new(u16::from(is_roomy && area.width > 44), 0);
        let signs = if needs.signs { boxed } else { 0 };
        // One spare row holds the timer, or else sets the keys apart.
        let is_airy = u16::from(height >= 28);
        let (timer, foot) = (
            is_airy.max(u16::from(is_roomy && needs.timer)),
            is_airy.max(u16::from(is_roomy && !needs.timer)),
        );
        let area = Rect { height: area.height.saturating_sub(foot), ..area };
        let fixed = [timer, card_size.cells().height, signs, boxed];
        // The message takes what it needs, short of the score and of the least that a pane can use.
        let spare = area
            .height
            .saturating_sub(fixed.iter().sum::<u16>() + 1 + if needs.pane { 2 } else { 0 });
        let message = message_rows(area.inner(inset).width)
            .max(1 + u16::from(is_roomy && !needs.pane))
            .min(spare.max(1));
        let rows = fixed.into_iter().chain([message]).map(Length).chain([Fill(1), Length(1)]);
        let [timer, cards, signs, entry, message, pane, score] =
            area.layout(&Layout::vertical(rows));
        Self {
            card_size,
            timer,
            cards,
            signs,
            entry,
            message: message.inner(inset),
            pane,
            score: score.inner(inset),
        }
    }
}

fn row_width(size: CardSize, cards: u16) -> u16 {
    cards * (size.cells().width + GAP) - GAP
}

/// Equal places in a centred row. They narrow if they must.
pub(super) fn places(area: Rect, count: usize, width: u16) -> Vec<Rect> {
    let slots = cells(count).max(1);
    let gap = if slots * (width + GAP) - GAP <= area.width { GAP } else { 1 };
    let width = width.min(((area.width + gap) / slots).saturating_sub(gap));
    area.layout_vec(&Layout::horizontal(vec![Length(width); count]).spacing(gap).flex(Flex::Center))
}
