//! Where each part of the table goes. It depends only on the window's size, so nothing jumps in
//! play.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect};
use ratatui::text::Text;

use crate::text::Message;
use crate::tui::view::{View, cells};
use crate::tui::widgets::{ROOMY_CARD, first_place, note};

/// A taller pane would be mostly empty.
const TALLEST_PANE: u16 = 11;
const NARROWEST_COLUMN: u16 = 96;

pub(in crate::tui) struct TableLayout {
    /// Empty if the cards reach the top.
    pub time_bar: Rect,
    pub cards: Rect,
    pub entry: Rect,
    pub message: Rect,
    pub pane: Rect,
    /// The score bar, or in a match the players' plates.
    pub foot: Rect,
}

impl TableLayout {
    /// After the parts of fixed height, three fifths of the rows go to the cards and two to the
    /// pane.
    ///
    /// At 80x24 there are 22 rows. The box takes 3, the message 2, the score 1, and the cards need
    /// one above to lift into and one below for their shadow. Of the other 14 the pane gets 5 and
    /// the cards 9, which makes them 15 columns wide.
    pub fn new(area: Rect, foot_rows: u16) -> Self {
        let entry = match area.height.saturating_sub(foot_rows) {
            41.. => 5,
            16.. => 3,
            _ => 1,
        };
        let lift = u16::from(area.height >= 13 + foot_rows);
        let air = u16::from(area.height >= 32 + foot_rows);
        let fixed = entry + 2 + foot_rows + 2 * lift + 3 * air;
        let rest = area.height.saturating_sub(fixed);
        let pane = (rest * 2 / 5).min(TALLEST_PANE).min(rest.saturating_sub(4));

        // A narrow window makes the cards narrow. Keep them at most 1.5 times as tall as wide.
        let widest_card = first_place(Rect { height: area.width, ..area }, 4).0.width;
        let cards = (rest - pane).min(widest_card * 3 / 4).min(if lift == 0 {
            ROOMY_CARD - 1
        } else {
            u16::MAX
        });
        let pane = (rest - cards).min(TALLEST_PANE);
        let (card, pitch) = first_place(Rect { height: cards, ..area }, 4);
        let column =
            area.centered_horizontally(Length((3 * pitch + card.width).max(NARROWEST_COLUMN)));

        let rows = [lift + air, cards, lift, entry, 2, pane, air, foot_rows, air].map(Length);
        let [_, cards, _, entry, message, pane, _, foot, _] =
            column.layout(&Layout::vertical(rows).flex(Flex::Center));
        let inset = Margin::new(if entry.height > 1 && area.width > 44 { 2 } else { 0 }, 0);
        let time_bar = Rect { y: area.y, height: u16::from(cards.y > area.y), ..entry };
        Self { time_bar, cards, entry, message: message.inner(inset), pane, foot }
    }

    pub fn draw_message(&mut self, message: &Message, view: &mut View) {
        let text = note(message, self.message.width, view.theme);
        self.fit_message(&text);
        view.render(text, self.message);
    }

    /// Grows the foot at the expense of the pane, so that the cards keep their size.
    pub fn grow_foot_to(&mut self, rows: u16) {
        let more = rows.saturating_sub(self.foot.height).min(self.pane.height);
        self.pane.height -= more;
        self.foot.y -= more;
        self.foot.height += more;
    }

    /// Grows the message to fit `text`, at the expense of the pane.
    pub fn fit_message(&mut self, text: &Text) {
        let more = cells(text.height()).saturating_sub(self.message.height).min(self.pane.height);
        self.message.height += more;
        [_, self.pane] = self.pane.layout(&Layout::vertical([Length(more), Fill(1)]));
    }
}
