//! Draws the game for one player: the table, a message, the pane and the score.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{PlayScreen, notes, pane};
use crate::coach::Level;
use crate::game::{Game, Outcome, Played};
use crate::progress::Entry;
use crate::session::{Alone, HandPhase, Session};
use crate::text::{Label, Tone, hearts, printable};
use crate::tui::motion::Moment;
use crate::tui::table::{Captions, ClosedEntry, Table, TableLayout};
use crate::tui::view::View;
use crate::tui::widgets::{ClimbLadder, ScoreBar};

pub(super) fn table(
    play: &mut PlayScreen,
    alone: &Alone,
    session: &Session,
    view: &mut View,
    area: Rect,
) {
    let mut layout = TableLayout::new(area, 1);
    if play.climb_levels.is_some() {
        layout.grow_foot_to(ClimbLadder::ROWS);
    }
    notes::draw(play, alone, session, view, &mut layout);
    let table = &mut play.table;
    let captions = Captions {
        prompt: None,
        facts: if table.state.phase == HandPhase::Won { facts(alone, view) } else { Vec::new() },
        closed: closed_entry(table, &alone.game),
    };
    table.draw(captions, Moment::of(session), &layout, view);
    if table.solutions.is_none() {
        pane::draw(&alone.game, &mut table.scroll, view, layout.pane);
    }
    if let Some(levels) = &play.climb_levels {
        return view.render(ladder(levels, alone, session, view), layout.foot);
    }
    let extras = view.lang.score_extras(alone, session);
    let score = alone.game.score();
    view.render(ScoreBar { score, extras, lang: view.lang, theme: view.theme }, layout.foot);
}

fn ladder(levels: &[Level], alone: &Alone, session: &Session, view: &View) -> ClimbLadder {
    let played = alone.game.played();
    // A lost hand gains no height, so it has no rung, and the harder hands come that much sooner.
    let has_rung = |hand: usize| played.get(hand).is_none_or(Played::is_solved);
    ClimbLadder {
        levels: (0..levels.len()).filter(|&hand| has_rung(hand)).map(|hand| levels[hand]).collect(),
        height: alone.game.score().solved as usize,
        best: alone.best_to_beat(session.history()).map(|best| best as usize),
        hearts: hearts(&alone.game).unwrap_or_default(),
        lang: view.lang,
        theme: view.theme,
    }
}

/// The time and any streak or record, to draw beside the winning card.
fn facts(alone: &Alone, view: &View) -> Vec<Line<'static>> {
    let line = |(figure, comment): (String, String)| {
        let figure = Span::styled(figure, view.theme.accent().bold());
        Line::from(vec![figure, Span::styled(format!(" {comment}"), view.theme.quiet())])
    };
    alone.praise().into_iter().flat_map(|praise| view.lang.praise(praise)).map(line).collect()
}

fn closed_entry(table: &Table, game: &Game) -> Option<ClosedEntry> {
    if table.state.phase.is_face_down() {
        return Some(ClosedEntry { answer: Tone::Hint.says(""), next: Label::StartNow });
    }
    let played = game.played().last().filter(|_| table.state.phase.is_over())?;
    let submitted = played.answer.as_deref().map(printable).unwrap_or_default();
    let answer = match (played.outcome, table.answering.entry) {
        (Outcome::Solved, _) => {
            Tone::Good.says(table.finds.last().map_or(submitted, ToString::to_string))
        }
        (Outcome::Wrong, _) => Tone::Bad.says(submitted),
        (_, Entry::Typing) => Tone::Quiet.says(table.answering.input.to_string()),
        (_, Entry::Steps) => Tone::Quiet.says(table.answering.working()),
    };
    Some(ClosedEntry { answer, next: Label::next_or_finish(game.has_more()) })
}
