//! The pane while a hand is open. It is blank, but for Find all's finds.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::expr::Expr;
use crate::game::Game;
use crate::text::Tone;
use crate::tui::scroll::Scroll;
use crate::tui::view::View;
use crate::tui::widgets::panel;

pub(super) fn draw(game: &Game, scroll: &mut Scroll, view: &mut View, area: Rect) {
    let lang = view.lang;
    let theme = view.theme;
    let Some(round) = game.round().filter(|_| game.rules().finds_all) else { return };
    let line = |find: &Expr| {
        let mark = Span::styled(format!("{} ", Tone::Good.symbol()), theme.tone(Tone::Good));
        Line::from(vec![mark, Span::styled(find.to_string(), theme.strong())])
    };
    let lines = round.attempt.finds().iter().rev().map(line).collect();
    let block = panel(&lang.found_count(round), area, theme);
    view.render_pane(block, lines, area, scroll);
}
