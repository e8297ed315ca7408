//! One finished hand, as a line of a list.

use ratatui::text::{Line, Span};

use super::theme::Theme;
use crate::game::{Outcome, Played};
use crate::text::{Tone, mark, minutes, pad, printable};

pub(super) fn hand_row(played: &Played, theme: Theme) -> Line<'static> {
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
