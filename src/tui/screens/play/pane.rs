//! The pane while a hand is open. It is blank, but for Find all's finds and a lesson's notes.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Padding};

use crate::game::Game;

use crate::text::Tone;
use crate::tui::scroll::Scroll;
use crate::tui::view::View;
use crate::tui::widgets::{Pane, panel};
use crate::tui::wrap::tagged;

pub(super) fn draw(game: &Game, scroll: &mut Scroll, view: &mut View, area: Rect) {
    let lang = view.lang;
    let theme = view.theme;
    let (block, lines) = if let Some(study) = game.study() {
        let block = Block::new().padding(Padding::horizontal(if area.width > 44 { 2 } else { 0 }));
        let width = block.inner(area).width;
        (block, tagged(&lang.study_notes(study.unit), width, theme))
    } else if let Some(round) = game.round()
        && game.rules().finds_all
    {
        let finds = round.attempt.finds().iter().rev().map(|find| {
            let mark = Span::styled(format!("{} ", Tone::Good.symbol()), theme.tone(Tone::Good));
            Line::from(vec![mark, Span::styled(find.to_string(), theme.strong())])
        });
        (panel(&lang.found_count(round), area, theme), finds.collect())
    } else {
        return;
    };
    view.render_with(Pane { block, lines, focus: 0..0, theme }, area, scroll);
}
