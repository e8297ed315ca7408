//! Finds the hand in a row that no header explains.

use std::ops::Range;

use itertools::Itertools;

use super::terms::read_puzzle;
use crate::cards::{Card, Puzzle, Terms};
use crate::parser::{card_count, plain_word, read_hand};
use crate::tables::{Notes, TableFault, TableNote};

/// A cell with this many cards is the hand. With fewer, `3, 3 8 8` could be a hand of four.
pub(super) const CARDS_IN_A_SURE_HAND: usize = 4;

const QUOTES: &[char] = &['"', '“', '”'];
const BRACKETS: &[char] = &['[', ']', '(', ')', '{', '}', '【', '】', '（', '）'];
/// In the order tried. The later ones may also separate the cards within one cell.
const SEPARATORS: [&[char]; 5] = [&['\t'], &['|'], &[';', '；'], &[',', '，'], &['、']];

/// What is known of the list from its earlier rows.
#[derive(Default)]
pub(super) struct BareRows {
    is_numbered: bool,
    /// The first card of each of the first three hands, to notice if they count 1, 2, 3.
    first_cards: Vec<Card>,
}

/// The hand of a row, and what stands on either side of it.
#[derive(Debug, PartialEq)]
pub(super) struct Parts<'a> {
    pub before: &'a str,
    pub hand: &'a str,
    pub after: &'a str,
}

impl BareRows {
    pub fn read(
        &mut self,
        line: usize,
        text: &str,
        terms: Terms,
        notes: &mut Notes,
    ) -> Result<Puzzle, TableFault> {
        let Parts { before, hand, after } = find_hand(text, self.is_numbered)?;
        let puzzle = read_puzzle(terms, hand)?;
        let has_words = |text: &str| text.contains(char::is_alphanumeric);
        if is_row_number(before) {
            self.is_numbered = true;
            notes.add_once(line, TableNote::RowNumbers);
        }
        if has_words(after) || has_words(before) && !is_row_number(before) {
            notes.add_once(line, TableNote::OnlyTheHand(puzzle.hand.clone()));
        }
        if puzzle.cards().len() < CARDS_IN_A_SURE_HAND && has_empty_cell(hand) {
            notes.add_once(line, TableNote::EmptyCell(puzzle.hand.clone()));
        }
        if before.is_empty() && self.first_cards.len() < 3 {
            self.first_cards.push(puzzle.cards()[0]);
            if matches!(self.first_cards[..], [1, 2, 3] | [0, 1, 2]) {
                notes.add_once(line, TableNote::CountsUp);
            }
        }
        Ok(puzzle)
    }
}

/// Whether a row is just numbers, with only spaces or only commas between them.
pub(super) fn is_plain(text: &str) -> bool {
    let has_only = |separator| text.bytes().all(|b| b.is_ascii_digit() || b == separator);
    text.starts_with(|c: char| c.is_ascii_digit()) && (has_only(b' ') || has_only(b','))
}

fn has_empty_cell(text: &str) -> bool {
    text.split(['\t', ',', ';']).any(|cell| !cell.contains(char::is_alphanumeric))
}

/// If earlier rows had row numbers (`is_numbered`), `2,3 8 1` is row 2 and a hand of three cards.
pub(super) fn find_hand(text: &str, is_numbered: bool) -> Result<Parts<'_>, TableFault> {
    if is_plain(text) && !(is_numbered && text.contains(',')) {
        return Ok(Parts { before: "", hand: text, after: "" });
    }
    let mut place = after_list_marker(text)..text.len();
    // `7,"3,3,8,8"` narrows to the quotes, and `7,3 3 8 8;hard` to the `;` and then to the `,`.
    while let Some(cell) = cell_with_hand(&text[place.clone()], is_numbered && place.start == 0)? {
        place = place.start + cell.start..place.start + cell.end;
    }
    let before = &text[..place.start];
    // A negative number before the hand cannot be its row's, so it is one of its cards.
    if plain_word(before).contains('-') && card_count(before) == 1 {
        return Ok(Parts { before: "", after: &text[place.end..], hand: &text[..place.end] });
    }
    Ok(Parts { before, after: &text[place.end..], hand: &text[place] })
}

/// The offset just after `7)`, `(7)`, `7.`, `Q7:` or `第7题`, or else 0.
fn after_list_marker(text: &str) -> usize {
    let Some((at, end)) = text.match_indices([')', '）', '.', '．', ':', '：', '题']).next()
    else {
        return 0;
    };
    let rest = &text[at + end.len()..];
    // `3.0 3 8 8` starts with a decimal, while `1．3 3 8 8` is how Chinese numbers a list.
    let is_decimal = end == "." && rest.starts_with(char::is_numeric)
        || end == "．" && rest.starts_with(['0', '０']);
    // In `(3) (3) (8) (8)`, each card has brackets of its own.
    let is_first_card = text.contains(['(', '（'])
        && rest.matches([')', '）']).count() > 1
        && rest.split([')', '）']).all(|part| card_count(part) <= 1);
    let is_marker = is_row_number(&text[..at]) && !is_decimal && !is_first_card;
    if is_marker { text.len() - rest.trim_start_matches([':', '：', '.']).len() } else { 0 }
}

/// `7`, `7)`, `Q7` or `第7题`, and never a negative card.
pub(in crate::tables) fn is_row_number(text: &str) -> bool {
    if text.is_empty() {
        return false;
    }
    let word = plain_word(text);
    let is_decoration = |c: char| !c.is_alphanumeric() || matches!(c, '第' | '题');
    let word =
        word.trim_start_matches(|c| is_decoration(c) && c != '-').trim_end_matches(is_decoration);
    let digits = word.strip_prefix('q').unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit())
}

/// The byte range of the one cell that is a hand, if the text has other cells too.
fn cell_with_hand(text: &str, is_numbered: bool) -> Result<Option<Range<usize>>, TableFault> {
    let enclosures = [QUOTES, BRACKETS].map(|marks| (marks, true));
    for (marks, encloses) in enclosures.into_iter().chain(SEPARATORS.map(|marks| (marks, false))) {
        let cells = cells(text, marks);
        let filled =
            cells.iter().filter(|cell| text[(*cell).clone()].contains(char::is_alphanumeric));
        let first = filled.clone().next();
        let count = filled.count();
        if count < 2 {
            continue;
        }
        let follows_number = first.is_some_and(|cell| is_row_number(&text[cell.clone()]));
        let fewest = if is_numbered && follows_number && count == 2 {
            2
        } else if encloses {
            3
        } else {
            CARDS_IN_A_SURE_HAND
        };
        // Every second piece is within the quotes or brackets.
        let candidates =
            cells.into_iter().skip(usize::from(encloses)).step_by(1 + usize::from(encloses));
        let size = |cell: &Range<usize>| {
            read_hand(&text[cell.clone()]).map_or(0, |hand| hand.cards().len())
        };
        let hands = candidates.filter(|cell| size(cell) >= fewest.min(3)).collect_vec();
        match &hands[..] {
            [hand] if size(hand) >= fewest => return Ok(Some(hand.clone())),
            [_, _, ..] => return Err(TableFault::TwoHands),
            _ => {}
        }
    }
    Ok(None)
}

/// The byte ranges of the pieces between the marks.
fn cells(text: &str, marks: &[char]) -> Vec<Range<usize>> {
    let mut start = 0;
    let ends = text.match_indices(marks).chain([(text.len(), "")]);
    ends.map(|(at, mark)| std::mem::replace(&mut start, at + mark.len())..at).collect()
}
