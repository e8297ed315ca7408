//! Reads a heading that asks a question, as in a form's export: `2. Make 24: 3 3 8 8`.

use std::ops::Range;

use itertools::Itertools;

use super::bare::find_hand;
use super::terms::read_puzzle;
use crate::cards::{Puzzle, Target, Terms};
use crate::parser::plain_word;
use crate::text::{Problem, TableFault};

/// The words that may stand before or after a number to say what it is.
const BEFORE_TARGET: &str = "make makes making target get reach equal equals to into = → > 算 算出 \
                             算成 凑 凑成 凑出 得 得到 等于 目标 目标数 为 是";
const AFTER_TARGET: &str = "点";
const BEFORE_LABEL: &str = "q question no hand puzzle problem # 第 题 题目";
const AFTER_LABEL: &str = "point points pt pts mark marks cards numbers 分 题 张 个 次";

/// `None` if the heading holds no hand. An error if it does, beside a number that could be a
/// card or the target.
pub(super) fn read(heading: &str, terms: Terms) -> Option<Result<Puzzle, Problem>> {
    // `plain_word` would turn the colon of `Make 24: 3 3 8 8` into a sign.
    let text = plain_word(&heading.replace([':', '：'], "~"));
    let text = text.replace(" and ", " ").replace(['和', '&'], " ");
    // A quiz adds columns such as `3 3 8 8 [Score]` and `Feedback - 3 3 8 8`.
    let is_extra = ["(score)", "(feedback)", "(得分)"].iter().any(|end| text.ends_with(end))
        || ["points - ", "feedback - "].iter().any(|start| text.starts_with(start));
    let (hands, others): (Vec<_>, Vec<_>) = runs(&text).into_iter().partition(|run| run.cards >= 3);
    if is_extra || hands.is_empty() {
        return None;
    }
    let unclear = || TableFault::UnclearQuestion(heading.to_owned()).into();
    Some(puzzle(&text, &hands, &others, terms).unwrap_or_else(|| Err(unclear())))
}

fn puzzle(
    text: &str,
    hands: &[Run],
    others: &[Run],
    terms: Terms,
) -> Option<Result<Puzzle, Problem>> {
    let [hand] = hands else { return None };
    let (mut cards, mut targets) = (&text[hand.place.clone()], Vec::new());
    if ends_with_word(&text[..hand.place.start], "make 算") {
        // In `Make 24 3 3 8 8` the target runs into the cards.
        cards = cards.strip_prefix("24").filter(|_| hand.cards > 4)?;
        targets.push(24);
    } else if hand.cards > 4 && ends_with_word(&text[..hand.place.start], BEFORE_LABEL) {
        // As in `Question 6 3 3 8 8`.
        return None;
    }
    for Run { place, .. } in others {
        let (before, word, after) =
            (&text[..place.start], &text[place.clone()], &text[place.end..]);
        let is_first = !before.contains(char::is_alphanumeric);
        if word.chars().all(char::is_alphabetic) || starts_with_word(after, AFTER_LABEL) {
            continue;
        } else if ends_with_word(before, BEFORE_TARGET) || starts_with_word(after, AFTER_TARGET) {
            targets.push(word.parse().ok()?);
        } else if !(ends_with_word(before, BEFORE_LABEL)
            || is_first && after.starts_with(['.', ')', '、']))
        {
            // `24: 3 3 8 8` and `The 24 game` need no word, as they change nothing.
            word.parse::<u16>()
                .ok()
                .filter(|&number| terms.target.get() == number || is_first && number < 10)?;
        }
    }
    let target = match targets.into_iter().dedup().at_most_one().ok()? {
        Some(number) => Target::try_from(number).ok()?,
        None => terms.target,
    };
    Some(
        find_hand(cards, false)
            .and_then(|parts| read_puzzle(Terms { target, ..terms }, parts.hand)),
    )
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
