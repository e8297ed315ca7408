//! The row of cards, and the row of signs for entry by steps.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::widgets::{Block, BorderType, Paragraph};

use super::layout::places;
use crate::cards::{Card, suits_for};
use crate::expr::{Expr, Notation, Op};
use crate::game::{Piles, Round};
use crate::parser::numbers_in;
use crate::progress::Entry;
use crate::text::Label;
use crate::tui::action::Action;
use crate::tui::answering::Answering;
use crate::tui::view::View;
use crate::tui::widgets::{CardFace, CardSize, CardState};

pub(super) fn draw(table: &Answering, round: &Round, view: &mut View, area: Rect, size: CardSize) {
    let (hand, theme) = (&round.deal.puzzle.hand, view.theme);
    let is_open = round.attempt.outcome().is_none();
    let by_steps = is_open && table.entry == Entry::Steps;
    let used = used_by(if is_open && !by_steps { table.input.value() } else { "" }, hand.cards());
    let suits = suits_for(hand);
    for (place, area) in
        places(area, hand.cards().len(), size.cells().width).into_iter().enumerate()
    {
        let dealt = Expr::Card(hand.cards()[place]);
        let Some(pile) = (if by_steps { table.piles.at(place) } else { Some(&dealt) }) else {
            continue;
        };
        let state = match by_steps && table.piles.picked() == Some(place) {
            true => CardState::Picked,
            false if used[place] => CardState::Used,
            false => CardState::Free,
        };
        let suit = (*pile == dealt && hand.is_from_deck()).then_some(suits[place]);
        let key = by_steps.then_some((place + 1, table.cursor == Some(place)));
        view.render(CardFace { pile, suit, state, key, size, theme }, area);
        view.button(area, Action::Choose(place));
    }
}

/// For each card, whether a number in the text has taken it.
fn used_by(text: &str, cards: &[Card]) -> Vec<bool> {
    let mut used = vec![false; cards.len()];
    for number in numbers_in(text) {
        if let Some(place) =
            (0..cards.len()).find(|&at| !used[at] && u32::from(cards[at]) == number)
        {
            used[place] = true;
        }
    }
    used
}

pub(super) fn draw_signs(piles: &Piles, view: &mut View, area: Rect) {
    let theme = view.theme;
    let signs = Op::ALL.map(|op| (op.symbol(Notation::Typeset).to_string(), Action::Sign(op)));
    let buttons =
        signs.into_iter().chain([(view.lang.label(Label::Undo).to_owned(), Action::Undo)]);
    for ((caption, action), area) in buttons.zip(places(area, Op::ALL.len() + 1, 9)) {
        let is_chosen = piles.sign().map(Action::Sign).as_ref() == Some(&action);
        let button = match (area.height, is_chosen) {
            (..3, true) => Paragraph::new(format!("[ {caption} ]")).style(theme.selected()),
            (..3, false) => Paragraph::new(format!("[{caption:^3}]")),
            (_, true) => Paragraph::new(caption).block(frame(BorderType::Double, theme.accent())),
            (_, false) => Paragraph::new(caption).block(frame(BorderType::Rounded, theme.faint())),
        };
        view.render(button.centered().bold(), area);
        view.button(area, action);
    }
}

fn frame(border: BorderType, style: Style) -> Block<'static> {
    Block::bordered().border_type(border).border_style(style)
}
