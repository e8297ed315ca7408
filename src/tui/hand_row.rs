//! Finished hands, as the lines of a list.

use ratatui::text::{Line, Span};

use super::theme::Theme;
use super::view::View;
use crate::game::{Game, Lineup, Outcome, Played};
use crate::text::{Tone, mark, minutes, pad, printable};

/// In a challenge, each row ends with who won the hand instead of the answer.
pub(super) fn hand_rows(game: &Game, view: &View) -> Vec<Line<'static>> {
    let mut rows: Vec<_> =
        game.played().iter().map(|played| hand_row(played, view.theme)).collect();
    for (row, (_, ghost, result)) in
        rows.iter_mut().zip(game.duel().map(|duel| duel.hands).unwrap_or_default())
    {
        row.spans.pop();
        let words = view.lang.beside_duel_word(ghost);
        row.extend([
            format!("  {}", view.lang.duel_word(result)).into(),
            Span::styled(words, view.theme.quiet()),
        ]);
    }
    rows
}

/// A hand of a match, and who got it.
pub(super) fn heat_row(hand: &[Played], lineup: &Lineup, view: &View) -> Line<'static> {
    let cards = hand[0].puzzle.cards().len();
    Line::from(format!(
        "{} {}",
        pad(&hand[0].puzzle.hand.to_string(), 3 * cards),
        view.lang.heat_in_brief(hand, lineup)
    ))
}

fn hand_row(played: &Played, theme: Theme) -> Line<'static> {
    let tone = match played.outcome {
        _ if played.is_hinted_solve() => Tone::Hint,
        Outcome::Solved => Tone::Good,
        Outcome::Wrong => Tone::Bad,
        _ => Tone::Quiet,
    };
    let hand = pad(&played.puzzle.hand.to_string(), 3 * played.puzzle.cards().len());
    let answer = match &played.finds {
        Some(finds) => format!("{}/{}", finds.answers.len(), finds.of),
        None => printable(played.answer.as_deref().unwrap_or_default().trim()),
    };
    Line::from(vec![
        Span::styled(format!("{} ", mark(played)), theme.tone(tone)),
        Span::raw(hand),
        Span::styled(format!(" {}", minutes(played.time)), theme.quiet()),
        Span::styled(format!("  {answer}"), theme.quiet()),
    ])
}
