//! The expression box.

use itertools::Itertools;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Play;
use crate::expr::{Expr, Notation};
use crate::game::{Outcome, Piles, Round};
use crate::progress::Entry;
use crate::session::Session;
use crate::text::{Tone, printable};
use crate::tui::view::{View, cells};
use crate::tui::widgets::draw_input;

pub(super) fn draw(
    play: &Play,
    session: &Session,
    round: &Round,
    tone: Tone,
    view: &mut View,
    area: Rect,
) {
    let (theme, table) = (view.theme, &play.answering);
    let style = theme.tone(if round.attempt.outcome().is_some() || tone == Tone::Caution {
        tone
    } else {
        Tone::Hint
    });
    let inner = if area.height >= 3 {
        let block = view.panel(&view.lang.make(round.deal.puzzle.target)).border_style(style);
        let inner = block.inner(area);
        view.render(block, area);
        inner
    } else {
        let prompt = Line::from(vec![
            view.lang.make(round.deal.puzzle.target).into(),
            Span::styled(" › ", style),
        ]);
        let widths = [Constraint::Length(cells(prompt.width())), Constraint::Fill(1)];
        let [prompt_area, inner] = area.layout(&Layout::horizontal(widths));
        view.render(prompt, prompt_area);
        inner
    };
    let text = match (round.attempt.outcome(), table.entry) {
        (None, Entry::Typing) => return draw_typing(play, session, view, inner, area.height >= 3),
        (Some(Outcome::Solved | Outcome::Wrong), _) => {
            let played = session.game().played().last();
            printable(played.and_then(|played| played.answer.as_deref()).unwrap_or_default())
        }
        (Some(_), Entry::Typing) => table.input.value().to_owned(),
        (_, Entry::Steps) => notation(&table.piles),
    };
    view.render(Line::styled(text, theme.strong()), inner);
}

fn draw_typing(play: &Play, session: &Session, view: &mut View, area: Rect, has_border: bool) {
    let text = play.answering.input.value();
    let value = play.answering.value.filter(|_| session.game().rules().previews_value);
    let preview = Line::styled(
        value.map(|value| format!(" = {}", value.typeset())).unwrap_or_default(),
        view.theme.quiet(),
    );
    let widths = [Constraint::Fill(1), Constraint::Length(cells(preview.width()))];
    let [text_area, mut preview_area] = area.layout(&Layout::horizontal(widths));
    preview_area.x = preview_area.x.min(area.x + cells(Line::raw(text).width()) + 1);
    let spot = draw_input(view, &play.answering.input, play.spot(), text_area);
    view.render(preview, preview_area);
    if has_border {
        view.render(
            Line::styled("^".repeat(spot.width.into()), Style::reset().bold()),
            Rect { y: spot.y + 1, ..spot },
        );
    }
}

/// The steps so far as they would be written, with the picked pile and its sign last.
fn notation(piles: &Piles) -> String {
    let merged = |pile: &Expr| format!("{pile} = {}", pile.value().typeset());
    let picked = piles.picked_pile().map(|pile| match (piles.sign(), pile) {
        (Some(op), _) if pile.needs_brackets_before(op) => {
            format!("({pile}){}", op.symbol(Notation::Typeset))
        }
        (Some(op), _) => format!("{pile}{}", op.symbol(Notation::Typeset)),
        (None, Expr::Card(card)) => card.to_string(),
        (None, _) => merged(pile),
    });
    piles.waiting().filter(|pile| pile.card_count() > 1).map(merged).chain(picked).join("     ")
}
