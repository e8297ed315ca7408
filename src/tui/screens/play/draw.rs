//! Draws the game for one player: cards, the expression box, a message, the pane and the score.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Play, notes, pane};
use crate::game::{Game, Outcome, Round, Study, Timer};
use crate::progress::Entry;
use crate::session::{Alone, Session};
use crate::text::{Label, Tone, printable};
use crate::tui::motion::Moment;
use crate::tui::table::{TableLayout, draw_closed_entry};
use crate::tui::view::View;
use crate::tui::widgets::{ScoreBar, time_bar};

pub(super) fn table(
    play: &mut Play,
    round: &Round,
    alone: &Alone,
    session: &Session,
    view: &mut View,
    area: Rect,
) {
    let game = &alone.game;
    let lang = view.lang;
    let theme = view.theme;
    let mut layout = TableLayout::new(area, 1);
    notes::draw(play, round, alone, session, view, &mut layout);
    if let (Some(Timer::Down(left)), Some(limit)) = (alone.timer(), game.rules().time_limit()) {
        view.render(time_bar(left, limit, theme), layout.time_bar);
    }
    match alone.countdown() {
        Some(count) => {
            play.table.cards.draw_face_down(count.reading().as_secs(), view, layout.cards)
        }
        None => {
            let answering = Some(&play.table.answering).filter(|_| round.attempt.is_open());
            let facts = if round.attempt.outcome() == Some(Outcome::Solved) {
                facts(alone, view)
            } else {
                Vec::new()
            };
            play.table.cards.draw(answering, facts, Moment::of(session), view, layout.cards);
        }
    }
    entry(play, round, game, view, layout.entry);
    match &mut play.table.solutions {
        Some(solutions) => solutions.draw(view, layout.pane),
        None => pane::draw(round, alone, &mut play.scroll, view, layout.pane),
    }
    let extras = lang.score_extras(alone, session);
    view.render(ScoreBar { score: game.score(), extras, lang, theme }, layout.foot);
}

/// The time and any streak or record, to draw beside the winning card.
fn facts(alone: &Alone, view: &View) -> Vec<Line<'static>> {
    let line = |(figure, comment): (String, String)| {
        let figure = Span::styled(figure, view.theme.accent().bold());
        Line::from(vec![figure, Span::styled(format!(" {comment}"), view.theme.quiet())])
    };
    alone.praise().into_iter().flat_map(|praise| view.lang.praise(praise)).map(line).collect()
}

fn entry(play: &Play, round: &Round, game: &Game, view: &mut View, area: Rect) {
    let answering = &play.table.answering;
    let prompt = view.lang.make(round.deal.puzzle.terms.target);
    let answer = game.played().last().and_then(|played| played.answer.as_deref()).map(printable);
    let find = round.attempt.finds().last().map(ToString::to_string);
    let (tone, text, next) = match (round.attempt.outcome(), answering.entry) {
        _ if play.is_waiting => (Tone::Hint, None, Label::StartNow),
        (None, _) => {
            let shows_value =
                game.rules().previews_value && !game.study().is_some_and(Study::hides_values);
            return play.table.draw_entry(prompt, shows_value, view, area);
        }
        (Some(Outcome::Solved), _) => (Tone::Good, find.or(answer), Label::Next),
        (Some(Outcome::Wrong), _) => (Tone::Bad, answer, Label::Next),
        (Some(_), Entry::Typing) => (Tone::Quiet, Some(answering.input.to_string()), Label::Next),
        (Some(_), Entry::Steps) => (Tone::Quiet, Some(answering.working()), Label::Next),
    };
    let next = if game.has_more() { next } else { Label::Finish };
    draw_closed_entry(prompt, tone.says(text.unwrap_or_default()), next, view, area);
}
