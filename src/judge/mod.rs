//! The judge: a puzzle and a text give a verdict.

mod pool;
mod so_far;
mod verdict;
mod working;

pub(crate) use so_far::{SoFar, likely_readings, so_far};
pub use verdict::{Answer, CardError, RuleError, Verdict};
pub(crate) use verdict::{FalseStep, MinusSlip, Misstated, WorkingError};

use itertools::Itertools;

use self::working::Working;
use crate::cards::Puzzle;
use crate::expr::{Expr, Value};
use crate::parser::{Piece, TextState};
use crate::solver::solve;

/// Judges an answer, in exact fractions and under the puzzle's house rules.
///
/// It reads the spellings that people use: `x` and `÷`, full-width characters, rank letters,
/// implied times, and a trailing `= 24`. It also reads working, such as `10-2=8, 6-3=3, 8*3=24`.
///
/// ```
/// use make24::{Puzzle, Verdict, judge};
///
/// let puzzle = Puzzle::new(&[3, 3, 8, 8], 24)?;
/// assert!(matches!(judge(&puzzle, "8÷（3-8/3）"), Verdict::Correct(_)));
/// assert!(matches!(judge(&puzzle, "3x8"), Verdict::WrongCards(_)));
/// if let Verdict::WrongValue(answer) = judge(&puzzle, "3*8+3/8") {
///     assert_eq!(answer.value().to_string(), "195/8");
/// }
/// # Ok::<(), make24::PuzzleError>(())
/// ```
pub fn judge(puzzle: &Puzzle, text: &str) -> Verdict {
    judge_in_detail(puzzle, text).verdict
}

/// A verdict, with what the coach needs to explain it.
pub(crate) struct Judgement {
    pub verdict: Verdict,
    /// The first false result that the answer states.
    pub false_step: Option<FalseStep>,
    /// The answer's pieces, if it is one expression.
    pub pieces: Option<Vec<Piece>>,
}

pub(crate) fn judge_in_detail(puzzle: &Puzzle, text: &str) -> Judgement {
    let (working, verdict) = likeliest_reading(puzzle, text);
    let verdict = match (working.broken_rule.clone(), verdict.expr()) {
        (Some(error), Some(answer)) => {
            Verdict::AgainstRules(RuleError { answer: Some(answer.clone()), ..error })
        }
        _ => verdict,
    };
    let false_result = working.false_result(Value::target(puzzle.terms.target));
    let false_step = false_result.and_then(|result| result.quoted_from(text));
    Judgement { verdict, false_step, pieces: working.only_expression() }
}

/// A text may read in several ways. This picks a correct reading if there is one, and otherwise the
/// likeliest, and gives its verdict.
fn likeliest_reading(puzzle: &Puzzle, text: &str) -> (Working, Verdict) {
    let target = Value::target(puzzle.terms.target);
    let (likeliest, others) = Working::readings(puzzle, text, TextState::Finished);
    // A reading that needs a false result is not right if the likeliest one needs none: `4×4、2×3=6`
    // is two true steps, and not 4×4÷2×3 with the false result 6.
    let is_right = |working: &Working| {
        matches!(working.verdict(target), Verdict::Correct(_))
            && !(likeliest.reads_cleanly() && working.false_result(target).is_some())
    };
    let right: Vec<&Working> =
        [&likeliest].into_iter().chain(&others).filter(|w| is_right(w)).collect();
    let faults = |it: &Working| (it.broken_rule.is_some(), it.false_result(target).is_some());
    let right = right.into_iter().min_set_by_key(|working| faults(working));
    let Some(&best) = right.first() else {
        let verdict = likeliest.verdict(target);
        return (likeliest, verdict);
    };
    let is_ambiguous =
        best.only_expression().is_none() && (right.len() > 1 || best.chose_between_equals);
    match is_ambiguous.then(|| listed_solution(puzzle, &right)).flatten() {
        Some((working, expr)) => (working.clone(), Verdict::Correct(Answer(expr))),
        None => (best.clone(), best.verdict(target)),
    }
}

/// The first of the solver's solutions that has the same steps as one of `readings`.
///
/// With 1 2 3 4, the second step of `1+3=4, 4+2=6, 4×6=24` may take the card 4 or the result 4.
/// Both are correct, but count as different solutions. Steps that were copied from the list of
/// solutions should count as the listed one.
fn listed_solution<'a>(puzzle: &Puzzle, readings: &[&'a Working]) -> Option<(&'a Working, Expr)> {
    solve(puzzle).into_iter().find_map(|solution| {
        let working = readings.iter().find(|working| working.has_steps_of(&solution.expr))?;
        Some((*working, solution.expr))
    })
}

#[cfg(test)]
mod negative_card_tests;
#[cfg(test)]
mod tests;
