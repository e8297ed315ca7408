//! Tells a card's minus from the other dashes of a question.
//!
//! | Text | The dash is |
//! |---|---|
//! | `Use -3, 4`, `3 (−6)`, `用-3、4`, `negative 3` | A minus |
//! | `Q1 - 2 5 8 9`, `Q1-2 5 8 9`, `24点——3 3 8 8` | A break between the hand and other words |
//! | `1-3 4 6 10`, `Use - 3, 4`, `Hand-3 3 8 8` | Doubtful: a range, a break or a minus |

use crate::tables::cells::is_among;

/// Ends a run of cards.
pub(super) const BREAK: char = '~';
pub(super) const DOUBTFUL: char = '¬';
/// A break after a label such as `Q1`, whose next number may still be part of that label.
const BREAK_AFTER_LABEL: &str = " # ";

/// Takes a text from `plain_word`, and leaves in it no `-` but those that start a negative card.
pub(super) fn sort_out(text: String) -> String {
    let text = with_words_as_signs(text);
    if !text.contains('-') {
        return text;
    }
    let mut sorted = String::new();
    for (at, c) in text.char_indices() {
        if c != '-' {
            sorted.push(c);
            continue;
        }
        match meaning(&text[..at], &text[at + 1..]) {
            Dash::Minus => sorted.push('-'),
            Dash::Break => sorted.push(BREAK),
            Dash::BreakAfterLabel => sorted.push_str(BREAK_AFTER_LABEL),
            Dash::Doubtful => sorted.push(DOUBTFUL),
        }
    }
    without_brackets_and_plus(&sorted)
}

enum Dash {
    Minus,
    Break,
    BreakAfterLabel,
    Doubtful,
}

fn meaning(before: &str, after: &str) -> Dash {
    if before.ends_with('-') || !starts_with_card(after.trim_start()) {
        return Dash::Break;
    }
    let word = last_word(before.trim_end());
    if after.starts_with(' ') {
        let follows_words =
            before.trim_end().ends_with(|c: char| c.is_alphanumeric() || ").?!".contains(c));
        let leads_to_cards =
            is_among(word, "use using with and from") || before.trim_end().ends_with('用');
        let is_break = follows_words && !leads_to_cards || before.ends_with(BREAK);
        return if is_break { Dash::Break } else { Dash::Doubtful };
    }
    let is_label = word.starts_with(char::is_alphabetic) && word.ends_with(char::is_numeric);
    match before.chars().next_back() {
        Some(c) if c.is_ascii_alphanumeric() && is_label => Dash::BreakAfterLabel,
        Some(c) if c.is_ascii_alphanumeric() || ")题点".contains(c) => Dash::Doubtful,
        _ => Dash::Minus,
    }
}

fn last_word(text: &str) -> &str {
    &text[text.trim_end_matches(|c: char| c.is_ascii_alphanumeric()).len()..]
}

fn first_word(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default()
}

fn starts_with_card(text: &str) -> bool {
    is_card(first_word(text))
}

/// A number or a rank, in lower case.
pub(super) fn is_card(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|b| b.is_ascii_digit())
        || matches!(word, "a" | "j" | "q" | "k")
}

fn with_words_as_signs(mut text: String) -> String {
    for word in ["negative ", "minus ", "负"] {
        if text.contains(word) {
            let mut pieces = text.split(word);
            let mut signed = pieces.next().unwrap_or_default().to_owned();
            for piece in pieces {
                // `8 minus 4` is a sum.
                let is_sum = word == "minus " && is_card(last_word(signed.trim_end()));
                signed.push_str(if starts_with_card(piece) && !is_sum { " -" } else { word });
                signed.push_str(piece);
            }
            text = signed;
        }
    }
    text
}

/// `(-6), (+4)` becomes `-6, 4`. In a sum, the signs between the brackets still part the numbers.
fn without_brackets_and_plus(text: &str) -> String {
    let mut plain = String::new();
    let mut rest = text;
    while let Some(c) = rest.chars().next() {
        let signed = rest.strip_prefix("(-").or_else(|| rest.strip_prefix("(+"));
        let card = signed.map(first_word).filter(|card| is_card(card));
        if let Some(card) = card.filter(|card| rest[2 + card.len()..].starts_with(')')) {
            plain.extend([if rest.starts_with("(-") { " -" } else { " " }, card, " "]);
            rest = &rest[3 + card.len()..];
            continue;
        }
        rest = &rest[c.len_utf8()..];
        let follows_number =
            || plain.trim_end().ends_with(|c: char| c.is_ascii_digit() || c == ')');
        if !(c == '+' && starts_with_card(rest) && !follows_number()) {
            plain.push(c);
        }
    }
    plain
}
