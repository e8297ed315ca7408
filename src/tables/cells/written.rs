//! What a pupil wrote, from the cell that a spreadsheet or a quiz made of it.

use std::borrow::Cow;

use itertools::Itertools;

use super::is_among;
use crate::cards::Puzzle;
use crate::judge::{Verdict, judge};
use crate::parser::numbers_in;
use crate::solver::solve;
use crate::tables::grid::{CellType, GridCell};

/// Month names and their usual abbreviations, in English and some other European languages.
const MONTHS: &str = "jan feb mar apr may jun jul aug sep sept oct nov dec january february march \
                      april june july august september october november december janv févr mars avr \
                      mai juin juil août déc mrz mär okt dez ene abr ago dic fev set out gen mag giu \
                      lug ott mrt mei";
/// A spreadsheet counts days from 1900, and shows that count if a date's cell is set to Text.
const DAYS_OF_THIS_CENTURY: std::ops::Range<u32> = 36_526..73_051;

/// Why a cell no longer holds what the pupil wrote.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Loss {
    Date,
    FormulaError,
    /// A spreadsheet worked it out, as it does `-1+25`, and saved only the result.
    WorkedOut,
    /// Signs that the file's encoding lacks became `?`, or were not decoded.
    Characters,
    /// A picture, an attachment or an equation editor's markup.
    NotPlainText,
    /// The several blanks of a cloze question.
    InParts,
}

/// The answer in a cell, without what a quiz puts around it.
pub(in crate::tables) fn written_answer<'a>(
    cell: &'a GridCell,
    puzzle: &Puzzle,
) -> Result<Cow<'a, str>, Loss> {
    if let Some(loss) = loss_by_type(cell) {
        return Err(loss);
    }
    let text = cell.text.strip_prefix('\'').unwrap_or(&cell.text);
    let mut answer = match cloze_parts(text).as_deref() {
        None => Cow::Borrowed(text),
        Some([]) => Cow::Borrowed(""),
        Some(&[part]) => Cow::Borrowed(part),
        // Several blanks may be the steps of one answer, separate answers, or only signs. Accept
        // them only if they are a right answer when read as steps.
        Some(parts) => match parts.join("\n") {
            steps if matches!(judge(puzzle, &steps), Verdict::Correct(_)) => Cow::Owned(steps),
            _ => return Err(Loss::InParts),
        },
    };
    if answer.contains('\\') {
        answer = Cow::Owned(without_escapes(&answer)?);
    }
    loss_by_look(&answer, puzzle).map_or(Ok(answer), Err)
}

pub(in crate::tables) fn loss_by_type(cell: &GridCell) -> Option<Loss> {
    match cell.kind {
        CellType::Text => None,
        CellType::Date => Some(Loss::Date),
        CellType::Error => Some(Loss::FormulaError),
        CellType::RichText => Some(Loss::NotPlainText),
    }
}

/// Whether a cell looks like what is left of an answer, to whatever hand.
pub(in crate::tables) fn is_spoilt(cell: &GridCell) -> bool {
    let text = &cell.text;
    loss_by_type(cell).is_some() || is_date(text) || is_formula_error(text) || has_lost_signs(text)
}

/// A CSV file keeps only how a cell looked.
fn loss_by_look(text: &str, puzzle: &Puzzle) -> Option<Loss> {
    let is_attached =
        text.starts_with("http") && text.contains("://") || text.starts_with("Attachments:");
    if is_date(text) || has_year_of_two_digits(text, puzzle) {
        Some(Loss::Date)
    } else if is_formula_error(text) {
        Some(Loss::FormulaError)
    } else if has_lost_signs(text) || may_have_said_impossible(text, puzzle) {
        Some(Loss::Characters)
    } else {
        is_attached.then_some(Loss::NotPlainText)
    }
}

/// Whether a text is a date or a time as a spreadsheet shows one, and as nobody writes a sum:
/// `3-Jul`, `7月3日`, `7/3/2026`, `07/03` or `8:02`.
pub(in crate::tables) fn is_date(text: &str) -> bool {
    let is_date_mark = |c: char| c.is_alphanumeric() || "-/.:, ".contains(c);
    if !text.chars().all(is_date_mark) || text.len() > 40 {
        return false;
    }
    let lower = text.to_lowercase();
    let numbers =
        lower.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty()).collect_vec();
    let words = lower.split(|c: char| !c.is_alphabetic());
    let words = words
        .filter(|word| !word.is_empty() && !is_among(word, "am pm t z de 上午 下午"))
        .collect_vec();
    let is_padded = |number: &&str| number.len() == 2 && number.starts_with('0');
    let is_year = |number: &&str| number.parse().is_ok_and(|year| (1900..2100).contains(&year));
    match (&numbers[..], &words[..]) {
        ([], _) => false,
        ([number], []) => number.parse().is_ok_and(|days| DAYS_OF_THIS_CENTURY.contains(&days)),
        // `24.00` is a decimal.
        ([_, _], []) if lower.matches(['-', '/', '.', ':']).eq(["."]) => false,
        // `3.7.`
        ([_, _], []) if lower.matches('.').count() == 2 && lower.ends_with('.') => lower.len() <= 6,
        (_, []) => numbers.iter().any(|it| is_padded(it) || is_year(it)) && !has_decimal(&lower),
        (_, [month]) if is_among(month, MONTHS) => true,
        // A month in any other language, as in `3-июл` and `03.lip`.
        ([_], [month]) if month.chars().count() >= 3 && !super::is_east_asian(month) => {
            let is_abbreviated = month.len() <= 4 && !lower.contains(' ');
            lower.contains(['-', '.']) && (is_abbreviated || !month.is_ascii())
        }
        _ => {
            lower.contains(['月', '월']) && words.iter().all(|it| is_among(it, "年 月 日 년 월 일"))
        }
    }
}

/// Whether a point stands beside another sign, as in `6/0.05`, and so is not that of `03.07.26`.
fn has_decimal(text: &str) -> bool {
    text.contains('.') && text.contains(['-', '/']) && !text.contains(':')
}

/// `12-11` may be shown as `12/11/26`, whose first numbers are the whole hand.
fn has_year_of_two_digits(text: &str, puzzle: &Puzzle) -> bool {
    let is_two_digits = |part: &str| part.len() <= 2 && part.parse::<u8>().is_ok();
    let is_date_shaped =
        |mark| text.split(mark).count() == 3 && text.split(mark).all(is_two_digits);
    puzzle.cards().len() == 2
        && ['/', '-', '.'].into_iter().any(is_date_shaped)
        && numbers_in(text).last().is_some_and(|year| year >= 20)
}

/// `#NAME?`, `#DIV/0!` and `#N/A`, in any language, or LibreOffice's `Err:509`.
fn is_formula_error(text: &str) -> bool {
    let is_code = text.starts_with('#') && !text.contains(' ') && text.len() > 3;
    is_code && (text.ends_with(['!', '?', '#']) || text == "#N/A") || text.starts_with("Err:")
}

/// A question mark where a sign would be, as in `8?3`, or a character that was not decoded.
fn has_lost_signs(text: &str) -> bool {
    let is_operand = |c: char| c.is_ascii_digit() || c == '(';
    text.contains('\u{fffd}') && text.contains(|c: char| c.is_ascii_digit())
        || text.match_indices('?').any(|(at, _)| {
            let after = &text[at + 1..];
            let is_spaced = text[..at].ends_with(' ') && after.trim_start().starts_with(is_operand);
            is_spaced || after.starts_with(is_operand)
        })
}

/// `无解` becomes `??`.
fn may_have_said_impossible(text: &str, puzzle: &Puzzle) -> bool {
    text.len() > 1 && text.bytes().all(|byte| byte == b'?') && solve(puzzle).is_empty()
}

/// The filled blanks of a cloze question, which Moodle writes as `part 1: 8-4; part 2: 4x6`.
fn cloze_parts(text: &str) -> Option<Vec<&str>> {
    fn after_label(part: &str, number: usize) -> Option<&str> {
        let (label, rest) = part.split_once([':', '：'])?;
        let (before, after) = label.split_once(&number.to_string())?;
        let word = format!("{}{}", before.trim(), after.trim()).to_lowercase();
        is_among(&word, "part teil parte partie deel 部分 第部分 第空").then_some(rest)
    }
    let mut rest = after_label(text, 1)?;
    let mut parts = Vec::new();
    // A pupil's own semicolon has no label after it.
    while let Some((part, next)) = rest
        .match_indices(';')
        .take(20)
        .find_map(|(at, _)| Some((&rest[..at], after_label(&rest[at + 1..], parts.len() + 2)?)))
    {
        parts.push(part);
        rest = next;
    }
    parts.push(rest);
    Some(parts.into_iter().map(str::trim).filter(|part| !part.is_empty()).collect())
}

/// Canvas writes a comma as `\,`, and the equation editor of a form writes LaTeX.
fn without_escapes(text: &str) -> Result<String, Loss> {
    const PLAIN: [(&str, &str); 9] = [
        ("\\,", ","),
        ("\\ ", " "),
        ("\\times", "×"),
        ("\\cdot", "×"),
        ("\\div", "÷"),
        ("\\left", ""),
        ("\\right", ""),
        ("\\(", "("),
        ("\\)", ")"),
    ];
    let text = PLAIN.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to));
    let has_command =
        text.split('\\').skip(1).any(|rest| rest.starts_with(|c: char| c.is_ascii_alphabetic()));
    if has_command { Err(Loss::NotPlainText) } else { Ok(text) }
}
