//! The hand in a column's heading, checked against the answers under it.

use crate::cards::{Puzzle, Terms};
use crate::judge::{Verdict, judge};
use crate::tables::TableFault;
use crate::tables::cells::written_answer;
use crate::tables::hands::{holds_hand, question};
use crate::tables::table::FilledTable;

/// Whether any cell of a column is a sum of just the puzzle's cards.
pub(super) fn has_answer_to(table: &FilledTable, place: usize, puzzle: &Puzzle) -> bool {
    let mut written =
        table.sampled_cells(place).filter_map(|cell| written_answer(cell, puzzle).ok());
    written.any(|text| matches!(judge(puzzle, &text), Verdict::Correct(_) | Verdict::WrongValue(_)))
}

/// The first number of a heading may be the question's, since 问卷星 numbers questions as it lists
/// cards: `2、3、3、8、8算24点`. The other headings or the answers then tell.
pub(super) fn hand_in_heading(
    table: &FilledTable,
    place: usize,
    terms: Terms,
    count: Option<usize>,
) -> Option<Result<Puzzle, TableFault>> {
    let heading = table.header.heading(place);
    let read = |text| question::read(text, terms, count);
    let is_answered = |puzzle: &Puzzle| has_answer_to(table, place, puzzle);
    let is_numbered = |heading: &str| {
        after_number(heading).strip_prefix('、').is_some_and(|rest| !holds_hand(rest))
    };
    let whole = read(heading)?;
    let rest = after_number(heading);
    let may_be_too_long =
        count.is_none() && !whole.as_ref().is_ok_and(|it| it.cards().len() < 5 || is_answered(it));
    if rest.starts_with('、') && (may_be_too_long || table.header.headings().any(is_numbered)) {
        return read(rest);
    }
    let cards = match &whole {
        Ok(puzzle) if may_be_too_long => puzzle.cards().len(),
        _ => return Some(whole),
    };
    if let Some(Ok(shorter)) = read(rest)
        && is_answered(&shorter)
    {
        return Some(Ok(shorter));
    }
    // The answers to `1 1 5 8 10` may show that its last number is no card.
    match question::read(heading, terms, Some(cards - 1)) {
        Some(Ok(with_target)) if is_answered(&with_target) => {
            Some(Err(TableFault::UnclearQuestion(heading.to_owned())))
        }
        _ => Some(whole),
    }
}

fn after_number(heading: &str) -> &str {
    heading.trim_start_matches(|c: char| c.is_ascii_digit())
}
