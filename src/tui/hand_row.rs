//! Finished hands, as the lines of a list.

use ratatui::text::{Line, Span};

use unicode_width::UnicodeWidthStr;

use super::view::View;

use crate::game::{Game, Outcome, Played, Race};
use crate::text::{Tone, mark, pad};

/// A row for each finished hand, which ends on its entry in `answers`. In a challenge it ends on
/// who won the hand instead, and in Find all on how many were found.
pub(super) fn hand_rows(game: &Game, answers: &[String], view: &View) -> Vec<Line<'static>> {
    let lang = view.lang;
    let theme = view.theme;
    let duel = game.duel().map(|duel| duel.hands).unwrap_or_default();
    let row = |(index, (played, answer)): (usize, (&Played, &String))| {
        let tone = match played.outcome {
            _ if played.is_hinted_solve() => Tone::Hint,
            Outcome::Solved => Tone::Good,
            Outcome::Wrong => Tone::Bad,
            _ => Tone::Quiet,
        };
        let ending = match (duel.get(index), &played.finds) {
            (Some((_, ghost, result)), _) => {
                lang.duel_word(*result).to_owned() + &lang.beside_duel_word(ghost)
            }
            (_, Some(finds)) => format!("{}/{}", finds.answers.len(), finds.of),
            _ => answer.clone(),
        };
        Line::from(vec![
            Span::styled(format!("{} ", mark(played)), theme.tone(tone)),
            Span::raw(padded_cards(played, game.played())),
            Span::styled(pad(&lang.time_taken(played.time), 7), theme.quiet()),
            Span::styled(ending, theme.quiet()),
        ])
    };
    game.played().iter().zip(answers).enumerate().map(row).collect()
}

/// The row for one hand of a match: its cards and who won it.
pub(super) fn heat_row(hand: &[Played], race: &Race, view: &View) -> Line<'static> {
    let cards = padded_cards(&hand[0], race.hands().iter().map(|hand| &hand[0]));
    Line::from(cards + &view.lang.heat_in_brief(hand, race.lineup()))
}

/// The cards of `played`, padded so that the columns after them line up for `all` the hands.
fn padded_cards<'a>(played: &Played, all: impl IntoIterator<Item = &'a Played>) -> String {
    let width = |played: &Played| {
        let usual = 3 * played.puzzle.cards().len();
        usual.max(played.puzzle.hand.typeset().width() + 1)
    };
    pad(&played.puzzle.hand.typeset(), all.into_iter().map(width).max().unwrap_or(0))
}
