//! Reads an answer that is still being typed, for dimming cards and for hints.

use super::Verdict;
use super::working::Working;
use crate::cards::Puzzle;
use crate::expr::{Expr, Value};
use crate::parser::{Reading, TextState, plain_word, with_brackets_closed};

/// The state of an unfinished answer. With 2 3 6 10, `10-2=8, 8*(6-` has the table 8 3 6, the
/// operands 8 and 6, and a spare 3.
pub(crate) struct SoFar {
    /// For each dealt card, whether the text has taken it. A stated result takes none.
    pub used: Vec<bool>,
    /// What the latest step is worth, with any open brackets closed.
    pub value: Option<Value>,
    /// What the finished steps leave: their results, and then the unused cards.
    pub table: Vec<Expr>,
    /// The unfinished last step. It has no pieces if none is begun.
    pub step: Reading,
    /// What each number of `step` stands for, in order.
    pub operands: Vec<Expr>,
    /// `table` without `operands`.
    pub spare: Vec<Expr>,
    /// An error that typing more cannot fix. If it is set, `used` is the only reliable field.
    pub slip: Option<Verdict>,
}

/// Reads any text, as one expression or as working. A half-typed number at the end, such as the
/// `1` of 12, is ignored.
pub(crate) fn so_far(puzzle: &Puzzle, text: &str) -> SoFar {
    let mut working = likeliest(puzzle, text);
    if let Some(start) = half_typed_from(&working, text) {
        working = likeliest(puzzle, &text.chars().take(start).collect::<String>());
    }
    let closed = || latest_value(&likeliest(puzzle, &with_brackets_closed(text)?));
    SoFar { value: latest_value(&working).or_else(closed), ..SoFar::of(&working) }
}

/// The likeliest reading of the whole text, and any that are as likely. In `1-5=-4 (`, the bracket
/// may multiply the −4 or begin a step. With both 6 and −6 to use, `10−6` may take either.
pub(crate) fn likely_readings(puzzle: &Puzzle, text: &str) -> Vec<SoFar> {
    let (likeliest, mut others) = Working::readings(puzzle, text, TextState::BeingTyped);
    others.retain(|other| other.is_as_likely_as(&likeliest));
    [likeliest].iter().chain(&others).map(SoFar::of).collect()
}

impl SoFar {
    fn of(working: &Working) -> Self {
        let broken_rule = working.broken_rule.clone().map(Verdict::AgainstRules);
        let open = working.latest.as_ref().filter(|latest| latest.is_open);
        Self {
            used: working.pool.cards.iter().map(Option::is_none).collect(),
            value: latest_value(working),
            table: open.map_or(&working.pool, |open| &open.pool_before).numbers().collect(),
            step: open.map(|open| open.reading.clone()).unwrap_or_default(),
            operands: open.map(|open| open.operands.clone()).unwrap_or_default(),
            spare: working.pool.numbers().collect(),
            slip: working.fault().or(broken_rule),
        }
    }
}

fn latest_value(working: &Working) -> Option<Value> {
    working.latest.as_ref()?.value.filter(|_| working.fault().is_none())
}

fn likeliest(puzzle: &Puzzle, text: &str) -> Working {
    Working::readings(puzzle, text, TextState::BeingTyped).0
}

/// The position of a half-typed number at the end of the text: the `1` of 12, or the `1/` of 1/3.
fn half_typed_from(working: &Working, text: &str) -> Option<usize> {
    let latest = working.latest.as_ref().filter(|latest| latest.is_open)?;
    let missing_at = working.missing()?.span.start;
    let spellings = |value: Value| {
        [value, value.abs()]
            .into_iter()
            .flat_map(|it| [it.to_string(), it.approximate().to_string()])
    };
    let numbers: Vec<String> = latest.pool_before.values().flat_map(spellings).collect();
    let mut starts = latest.reading.numbers.iter().map(|(_, span)| span.start);
    starts.find(|&start| {
        let tail: String = text.chars().skip(start).collect();
        let typed = plain_word(&tail);
        let is_begun = |number: &String| number.starts_with(&typed) && *number != typed;
        start <= missing_at && !tail.ends_with(char::is_whitespace) && numbers.iter().any(is_begun)
    })
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::cards::{HouseRules, Preset, every_hand};
    use crate::language::Lang;
    use crate::solver::solve;

    #[test]
    fn cards_are_used_as_they_are_typed() {
        let values = |numbers: &[Expr]| numbers.iter().map(Expr::value).join(" ");
        // The text; then the used cards, the value, the table and the operands.
        for (cards, text, expected) in [
            ([2, 3, 6, 10], "", "....||2 3 6 10|"),
            ([2, 3, 6, 10], "1", "....||2 3 6 10|"),
            ([2, 3, 6, 10], "3*(10-2", "xx.x|24|2 3 6 10|3 10 2"),
            ([2, 3, 6, 10], "10-2=", "x..x|8|8 3 6|"),
            ([2, 3, 6, 10], "6/2=3", "x.x.|3|3 3 10|"),
            ([2, 3, 6, 10], "6/2=3+", "x.x.||3 3 10|3"),
            ([2, 3, 6, 10], "6/2=3 10", "x.xx|10|3 3 10|10"),
            ([2, 3, 6, 10], "10-2=8, 8*(6-", "x.xx||8 3 6|8 6"),
            ([2, 3, 6, 10], "2-6=-", "x.x.|-4|-4 3 10|"),
            ([3, 3, 8, 8], "8/3=8/", "x.x.|8/3|8/3 3 8|"),
            ([3, 3, 8, 8], "8/3=8/3, 3-8/3", "xxx.|1/3|8/3 3 8|3 8/3"),
            ([3, 3, 8, 8], "8/3=8/3, 3-8/3=1/3, 8/(1/", "xxxx||1/3 8|8"),
            ([1, 5, 5, 5], "1/5=0.2, 5-0", "xxx.||1/5 5 5|5"),
        ] {
            let read = so_far(&Puzzle::of(&cards), text);
            let used: String = read.used.iter().map(|&used| if used { 'x' } else { '.' }).collect();
            let value = read.value.iter().join("");
            assert_eq!(
                [used, value, values(&read.table), values(&read.operands)].join("|"),
                expected,
                "{text}"
            );
            assert_eq!(read.slip, None, "{text}");
        }
    }

    #[test]
    fn a_text_with_a_slip_still_shows_the_cards_that_it_names() {
        for text in ["10+7+2", "10 2", "10?2", "10-2=8, 5+"] {
            let read = so_far(&Puzzle::of(&[2, 3, 6, 10]), text);
            assert!(read.slip.is_some() && read.value.is_none(), "{text}");
            assert_eq!(read.used, [true, false, false, true], "{text}");
        }
        let school = Puzzle::of(&[3, 8, 9]).under(Preset::School.rules());
        assert_eq!(so_far(&school, "8/3").slip, None);
        assert!(matches!(so_far(&school, "8/3=").slip, Some(Verdict::AgainstRules(..))));
    }

    #[test]
    fn no_start_of_printed_steps_is_a_slip() {
        for hand in every_hand(4, HouseRules::STANDARD) {
            let puzzle = Puzzle::standard(hand);
            let is_sampled = |expr: &Expr| expr.needs_fraction() || puzzle.cards()[0] == 6;
            for expr in solve(&puzzle).into_iter().map(|solution| solution.expr).filter(is_sampled)
            {
                for text in [Lang::En.steps(&expr), expr.steps().iter().join(" ")] {
                    for (end, _) in text.char_indices() {
                        assert_eq!(so_far(&puzzle, &text[..end]).slip, None, "{}", &text[..end]);
                    }
                }
            }
        }
    }
}
