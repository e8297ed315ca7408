//! Reads a heading that asks a question, as in a form's export: `2. Make 24: 3 3 8 8`.

use std::ops::Range;

use itertools::Itertools;

use super::bare::find_hand;
use super::terms::read_puzzle;
use crate::cards::{MAX_TARGET, Puzzle, Target, Terms};
use crate::parser::plain_word;
use crate::text::{Problem, TableFault};

/// The words that may stand before or after a number to say what it is.
const BEFORE_TARGET: &str = "make makes making target get reach equal equals to into = → > 算 算出 \
                             算成 凑 凑成 凑出 得 得到 等于 目标 目标数 为 是";
const AFTER_TARGET: &str = "点";
const BEFORE_LABEL: &str = "q question no hand puzzle problem task round week day # 第 题 题目";
const AFTER_LABEL: &str = "point points pt pts mark marks cards numbers time 分 题 张 个 次";

/// Whether a text has a run of three cards or more.
pub(super) fn holds_hand(text: &str) -> bool {
    runs(&normalised(text)).iter().any(|run| run.cards >= 3)
}

/// Whether a text is worded as a task, as `Use 3, 3, 8, 8` is and `Which year? (3, 4, 5)` is not.
pub(super) fn is_task(text: &str) -> bool {
    let lower = text.to_lowercase();
    "make use using get 算 凑 用".split(' ').any(|word| lower.contains(word))
}

/// As [`read`], for a cell of the column of hands. `None` unless it is worded as a task.
pub(super) fn read_in_cell(text: &str, terms: Terms) -> Option<Result<Puzzle, Problem>> {
    is_task(text).then(|| read(text, terms, None))?
}

/// `None` if the heading holds no hand. An error if one of its numbers could be a card or not, and
/// `count`, the number of cards in a hand, does not settle it.
pub(super) fn read(
    heading: &str,
    terms: Terms,
    count: Option<usize>,
) -> Option<Result<Puzzle, Problem>> {
    let text = normalised(heading);
    let (hands, others): (Vec<_>, Vec<_>) = runs(&text).into_iter().partition(|run| run.cards >= 3);
    let unclear = || Err(TableFault::UnclearQuestion(heading.to_owned()).into());
    match &hands[..] {
        [] => None,
        [hand] => Some(puzzle(&text, hand, &others, terms, count).unwrap_or_else(unclear)),
        _ => Some(unclear()),
    }
}

fn normalised(heading: &str) -> String {
    // `plain_word` would turn the colon of `Make 24: 3 3 8 8` into a division sign. A line
    // break ends a run of cards, as a colon does.
    let text = plain_word(&heading.replace([':', '：', '\n'], "~"));
    text.replace(" and ", " ").replace(['和', '&'], " ").replace("计算", "~")
}

fn puzzle(
    text: &str,
    hand: &Run,
    others: &[Run],
    terms: Terms,
    count: Option<usize>,
) -> Option<Result<Puzzle, Problem>> {
    let mut targets = stated_targets(text, others, terms)?;
    let before = &text[..hand.place.start];
    let run = &text[hand.place.clone()];
    let is_gap = |c: char| !c.is_ascii_alphanumeric();
    let (first, but_first) = run.split_once(is_gap)?;
    let (but_last, last) = run.rsplit_once(is_gap)?;
    // In `1 2 3 4 24`, the last number could be a card or the target.
    let could_be_target = |word: &str| {
        let is_high = |word: &str| word.parse::<u32>().is_ok_and(|number| number > 13);
        let stands_out =
            is_high(word) && run.split(is_gap).filter(|word| is_high(word)).count() == 1;
        targets.is_empty()
            && (hand.cards > 3 && stands_out || hand.cards > 4 && word == terms.target.to_string())
    };
    let has_one_more = count == Some(hand.cards - 1);
    let follows_make = ends_with_word(before, "make 算");
    let follows_label = hand.cards > 4 && ends_with_word(before, BEFORE_LABEL);
    let (cards, target) = match () {
        () if count == Some(hand.cards) => (run, None),
        () if follows_make && first == "24" && hand.cards > 4 => (but_first, Some(first)),
        () if starts_with_word(&text[hand.place.end..], AFTER_TARGET) => (but_last, Some(last)),
        () if has_one_more && (follows_make || could_be_target(first)) => (but_first, Some(first)),
        () if has_one_more && (follows_label || !targets.is_empty()) => (but_first, None),
        () if has_one_more => (but_last, Some(last)),
        () if follows_make || follows_label || could_be_target(first) || could_be_target(last) => {
            return None;
        }
        () => (run, None),
    };
    targets.extend(target.map(str::parse::<u32>).transpose().ok()?);
    let target = match targets.into_iter().dedup().at_most_one().ok()? {
        Some(number) => Target::try_from(number).ok()?,
        None => terms.target,
    };
    Some(
        find_hand(cards, false)
            .and_then(|parts| read_puzzle(Terms { target, ..terms }, parts.hand)),
    )
}

/// The numbers outside the hand that are said to be the target. `None` if one is unexplained.
fn stated_targets(text: &str, others: &[Run], terms: Terms) -> Option<Vec<u32>> {
    let mut targets = Vec::new();
    let mut has_doubtful_id = false;
    for Run { place, .. } in others {
        let before = &text[..place.start];
        let word = &text[place.clone()];
        let after = &text[place.end..];
        let is_first = !before.contains(char::is_alphanumeric);
        if word.chars().all(char::is_alphabetic) || starts_with_word(after, AFTER_LABEL) {
            continue;
        } else if ends_with_word(before, BEFORE_TARGET) || starts_with_word(after, AFTER_TARGET) {
            targets.push(word.parse().ok()?);
        } else if !(ends_with_word(before, BEFORE_LABEL)
            || is_first && after.starts_with(['.', ')', '、']))
        {
            // `24: 3 3 8 8` and `The 24 game` need no word, as they change nothing.
            let number = word.parse::<u64>().ok()?;
            if number != u64::from(terms.target.get()) && !(is_first && number < 10) {
                // Canvas puts an id first, as in `7712001: Make 24 with 2, 5, 8, 9`.
                is_first.then_some(())?;
                has_doubtful_id = number <= MAX_TARGET.into();
            }
        }
    }
    // With no stated target, the first number of `10: 1 1 5 8` could be one.
    Some(targets).filter(|targets| !has_doubtful_id || !targets.is_empty())
}

/// Numbers and ranks with only spaces, commas and suits between them.
struct Run {
    place: Range<usize>,
    cards: usize,
}

fn runs(text: &str) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    for (is_word, chars) in &text.char_indices().chunk_by(|(_, c)| c.is_ascii_alphanumeric()) {
        let places = chars.map(|(at, _)| at).minmax().into_option().filter(|_| is_word);
        let Some((start, last)) = places else { continue };
        let word = &text[start..=last];
        if !(word.bytes().all(|b| b.is_ascii_digit()) || matches!(word, "a" | "j" | "q" | "k")) {
            continue;
        }
        let is_gap = |gap: &str| gap.chars().all(|c| " ,;、♠♥♦♣".contains(c));
        match runs.last_mut().filter(|run| is_gap(&text[run.place.end..start])) {
            Some(run) => (run.place.end, run.cards) = (last + 1, run.cards + 1),
            None => runs.push(Run { place: start..last + 1, cards: 1 }),
        }
    }
    runs
}

fn ends_with_word(text: &str, words: &str) -> bool {
    let text = text.trim_end_matches([' ', '.']);
    let text = text
        .strip_suffix('~')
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
