//! One finished hand in a list.

use ratatui::text::{Line, Span};

use crate::game::{Outcome, Played};
use crate::text::{Tone, mark, minutes, pad, printable};
use crate::tui::theme::Theme;

pub(crate) fn hand_row(played: &Played, theme: Theme) -> Line<'static> {
    let tone = match played.outcome {
        _ if played.is_hinted_solve() => Tone::Hint,
        Outcome::Solved => Tone::Good,
        Outcome::Wrong => Tone::Bad,
        Outcome::Skipped | Outcome::Revealed => Tone::Quiet,
    };
    let hand = pad(&played.puzzle.hand.to_string(), 3 * played.puzzle.cards().len());
    let answer = match &played.finds {
        Some(finds) => format!("{}/{}", finds.answers.len(), finds.of),
        None => printable(played.answer.as_deref().unwrap_or_default().trim()),
    };
    Line::from(vec![
        Span::styled(format!("{} ", mark(played)), theme.tone(tone)),
        Span::raw(hand),
        Span::styled(format!(" {}  ", minutes(played.time)), theme.quiet()),
        Span::styled(answer, theme.quiet()),
    ])
}
