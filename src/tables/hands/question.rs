//! Reads a heading that asks a question, as in a form's export: `2. Make 24: 3 3 8 8`.

use std::ops::Range;

use itertools::Itertools;

use super::bare::find_hand;
use super::dashes::{self, BREAK, DOUBTFUL, is_card};
use super::terms::read_puzzle;
use crate::cards::{MAX_TARGET, Puzzle, Target, Terms};
use crate::parser::plain_word;
use crate::tables::TableFault;

/// The words that may stand before or after a number to say what it is.
const BEFORE_TARGET: &str = "make makes making target get reach equal equals to into = → > 算 算出 \
                             算成 凑 凑成 凑出 得 得到 等于 目标 目标数 为 是";
const AFTER_TARGET: &str = "点";
const BEFORE_LABEL: &str = "q question no hand puzzle problem task round week day # 第 题 题目";
const AFTER_SCORE: &str = "point pt mark 分";
const AFTER_LABEL: &str = "point points pt pts mark marks cards numbers time 分 题 张 个 次";

/// Whether a text has a run of cards that is a hand.
pub(in crate::tables) fn holds_hand(text: &str) -> bool {
    !hands_and_other_numbers(&normalised(text)).0.is_empty()
}

/// Three cards in a run are a hand. Two are one only beside their target: `Use 7 and 3 to make 4`.
fn hands_and_other_numbers(text: &str) -> (Vec<Run>, Vec<Run>) {
    let runs = runs(text);
    let is_target = |run: &Run| {
        run.words.len() == 1
            && ends_with_word(&text[..run.place.start], "make get 算 算出 凑成 凑出")
    };
    let is_short = runs.iter().all(|run| run.words.len() < 3) && runs.iter().any(is_target);
    let fewest = if is_short { 2 } else { 3 };
    let is_hand = |run: &Run| {
        // `Q 1` and `a 24` are words.
        run.words.len() >= 3
            || run.words.len() == fewest && !text[run.place.clone()].starts_with(['q', 'a'])
    };
    runs.into_iter().partition(is_hand)
}

/// Whether a text is worded as a task, as `Use 3, 3, 8, 8` is and `Which year? (3, 4, 5)` is not.
pub(in crate::tables) fn is_task(text: &str) -> bool {
    if !text.contains(char::is_alphabetic) {
        return false;
    }
    let lower = text.to_lowercase();
    "make use using get 算 凑 用".split(' ').any(|word| lower.contains(word))
}

/// As [`read`], for a cell of the column of hands. `None` unless it is worded as a task.
pub(in crate::tables) fn read_in_cell(
    text: &str,
    terms: Terms,
) -> Option<Result<Puzzle, TableFault>> {
    is_task(text).then(|| read(text, terms, None))?
}

/// `None` if the heading holds no hand. An error if one of its numbers could be a card or not, and
/// `count`, the number of cards in a hand, does not settle it.
pub(in crate::tables) fn read(
    heading: &str,
    terms: Terms,
    count: Option<usize>,
) -> Option<Result<Puzzle, TableFault>> {
    let text = normalised(heading);
    let (hands, others) = hands_and_other_numbers(&text);
    let unclear = || Err(TableFault::UnclearQuestion(heading.to_owned()));
    match &hands[..] {
        [] => None,
        [hand] if touches_doubtful_dash(&text, hand) => {
            Some(Err(TableFault::UnclearDash(heading.to_owned())))
        }
        [hand] => Some(puzzle(&text, hand, &others, terms, count).unwrap_or_else(unclear)),
        _ => Some(unclear()),
    }
}

fn normalised(heading: &str) -> String {
    // `plain_word` would turn the colon of `Make 24: 3 3 8 8` into a division sign, and would not
    // tell a true minus sign from a dash. A line break ends a run of cards, as a colon does.
    let text = heading
        .replace([':', '：', '\n'], &BREAK.to_string())
        .replace(" − ", &format!(" {DOUBTFUL} "));
    let text = dashes::sort_out(plain_word(&text));
    text.replace(" and ", " ").replace(['和', '&'], " ").replace("计算", &BREAK.to_string())
}

fn touches_doubtful_dash(text: &str, run: &Run) -> bool {
    text[..run.place.start].trim_end_matches(is_gap).ends_with(DOUBTFUL)
        || text[run.place.end..].trim_start_matches(is_gap).starts_with(DOUBTFUL)
}

fn puzzle(
    text: &str,
    hand: &Run,
    others: &[Run],
    terms: Terms,
    count: Option<usize>,
) -> Option<Result<Puzzle, TableFault>> {
    let mut targets = stated_targets(text, others, terms)?;
    let before = &text[..hand.place.start];
    let run = &text[hand.place.clone()];
    let after = &text[hand.place.end..];
    let size = hand.words.len();
    let first = &text[hand.words.first()?.clone()];
    let last = &text[hand.words.last()?.clone()];
    let but_first = &text[hand.words.first()?.end..hand.place.end];
    let but_last = &text[hand.place.start..hand.words.last()?.start];
    // In `1 2 3 4 24`, the last number could be a card or the target.
    let could_be_target = |word: &str| {
        let is_high = |word: &str| word.parse::<u32>().is_ok_and(|number| number > 13);
        let stands_out = is_high(word)
            && hand.words.iter().filter(|&word| is_high(&text[word.clone()])).count() == 1;
        targets.is_empty()
            && (size > 3 && stands_out || size > 4 && word == terms.target.to_string())
    };
    let has_one_more = count == Some(size - 1);
    let follows_make = ends_with_word(before, "make 算");
    let follows_label = size > 4 && ends_with_word(before, BEFORE_LABEL);
    let (cards, target) = if count == Some(size) {
        (run, None)
    } else if follows_make && first == "24" && size > 4 {
        (but_first, Some(first))
    } else if starts_with_word(after, AFTER_TARGET) {
        (but_last, Some(last))
    } else if size > 4 && starts_with_word(after, AFTER_SCORE) {
        (but_last, None)
    } else if has_one_more && (follows_make || could_be_target(first)) {
        (but_first, Some(first))
    } else if has_one_more && (follows_label || !targets.is_empty()) {
        (but_first, None)
    } else if has_one_more {
        (but_last, Some(last))
    } else if follows_make || follows_label || could_be_target(first) || could_be_target(last) {
        return None;
    } else {
        (run, None)
    };
    targets.extend(target.map(str::parse::<u32>).transpose().ok()?);
    let target = match targets.into_iter().dedup().at_most_one().ok()? {
        Some(number) => Target::try_from(number).ok()?,
        None => terms.target,
    };
    let terms = Terms { target, ..terms };
    Some(find_hand(cards, false).and_then(|parts| Ok(read_puzzle(terms, parts.hand)?)))
}

/// The numbers outside the hand that are said to be the target. `None` if one is unexplained.
fn stated_targets(text: &str, others: &[Run], terms: Terms) -> Option<Vec<u32>> {
    let mut targets = Vec::new();
    let mut has_doubtful_id = false;
    for run @ Run { place, .. } in others {
        let before = &text[..place.start];
        let word = &text[place.clone()];
        let after = &text[place.end..];
        let is_first = !before.contains(char::is_alphanumeric);
        if word.chars().all(char::is_alphabetic) || starts_with_word(after, AFTER_LABEL) {
            continue;
        } else if touches_doubtful_dash(text, run) {
            // A range or a date, as in `Questions 1-5`, says nothing of the hand.
            if ends_with_word(before.trim_end_matches([DOUBTFUL, ' ']), "make target get 算 算出")
            {
                return None;
            }
        } else if ends_with_word(before, BEFORE_TARGET) || starts_with_word(after, AFTER_TARGET) {
            targets.push(word.parse().ok()?);
        } else if !(ends_with_word(before, BEFORE_LABEL)
            || is_first && after.starts_with(['.', ')', '、']))
        {
            // `24: 3 3 8 8` and `The 24 game` need no word, as they change nothing.
            let number = word.parse::<u64>().ok()?;
            if number != u64::from(terms.target.get()) && !(is_first && number < 10) {
                // Canvas puts an id first, as in `7712001: Make 24 with 2, 5, 8, 9`.
                if !is_first {
                    return None;
                }
                has_doubtful_id = number <= MAX_TARGET.into();
            }
        }
    }
    // With no stated target, the first number of `10: 1 1 5 8` could be one.
    Some(targets).filter(|targets| !has_doubtful_id || !targets.is_empty())
}

/// Numbers and ranks with only spaces, commas and suits between them.
struct Run {
    /// With the suit before its first card or after its last.
    place: Range<usize>,
    /// Each card, with its minus.
    words: Vec<Range<usize>>,
}

fn is_suit(c: char) -> bool {
    matches!(c, '♠'..='♧')
}

fn is_gap(c: char) -> bool {
    " ,;、".contains(c) || is_suit(c)
}

fn runs(text: &str) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    for (is_word, chars) in &text.char_indices().chunk_by(|(_, c)| c.is_ascii_alphanumeric()) {
        let places = chars.map(|(at, _)| at).minmax().into_option().filter(|_| is_word);
        let Some((start, last)) = places.filter(|&(start, last)| is_card(&text[start..=last]))
        else {
            continue;
        };
        let word = start - usize::from(text[..start].ends_with('-'))..last + 1;
        let end = text.len() - text[word.end..].trim_start_matches(is_suit).len();
        match runs.last_mut().filter(|run| text[run.place.end..word.start].chars().all(is_gap)) {
            Some(run) => {
                run.place.end = end;
                run.words.push(word);
            }
            None => {
                let start = text[..word.start].trim_end_matches(is_suit).len();
                runs.push(Run { place: start..end, words: vec![word] });
            }
        }
    }
    runs
}

fn ends_with_word(text: &str, words: &str) -> bool {
    let text = text.trim_end_matches([' ', '.']);
    let text = text
        .strip_suffix(BREAK)
        .filter(|text| text.ends_with("target") || text.ends_with("目标"))
        .unwrap_or(text);
    let ends_with = |word: &str| {
        let is_within_word =
            |start: &str| word.is_ascii() && start.ends_with(|c: char| c.is_ascii_alphabetic());
        text.strip_suffix(word).is_some_and(|start| !is_within_word(start))
    };
    words.split(' ').any(ends_with)
}

fn starts_with_word(text: &str, words: &str) -> bool {
    words.split(' ').any(|word| text.trim_start().starts_with(word))
}
