//! Splits a row into cells, and tells what kind of thing a cell holds.

use std::io::{Cursor, SeekFrom};

use itertools::Itertools;

use super::headings::{bare_name, is_among};
use super::question::holds_hand;
use crate::parser::{has_arithmetic, is_invisible, numbers_in, plain_word};

pub(super) const SEPARATORS: [char; 7] = ['\t', ',', ';', '|', '，', '；', '、'];

/// csv takes only a one-byte separator, so the real one is replaced with this control character.
const UNIT_SEPARATOR: &str = "\x1f";

/// A cell such as `#REF!` is a broken card, and must not pass for a comment.
const SPREADSHEET_ERRORS: [&str; 8] =
    ["DIV/0!", "N/A", "NAME?", "NULL!", "NUM!", "REF!", "VALUE!", "ERROR!"];

/// Splits one row at a time. A csv reader is slow to build, so one is built when it is first needed,
/// and is reused for every row.
#[derive(Default)]
pub(super) struct Splitter(Option<csv::Reader<Cursor<Vec<u8>>>>);

impl Splitter {
    /// The cells, unquoted and trimmed. A space as the separator stands for any run of spaces.
    pub fn split(&mut self, text: &str, separator: char) -> Vec<String> {
        // csv sees a quote only at the very start of a cell, so `a, "b"` loses its space here.
        let pieces = text.split(separator).filter(|piece| separator != ' ' || !piece.is_empty());
        let swapped = pieces.map(without_space_before_quote).join(UNIT_SEPARATOR);
        let reader = self.0.get_or_insert_with(|| {
            let mut builder = csv::ReaderBuilder::new();
            builder.has_headers(false).flexible(true).delimiter(UNIT_SEPARATOR.as_bytes()[0]);
            builder.from_reader(Cursor::default())
        });
        *reader.get_mut() = Cursor::new(swapped.into_bytes());
        let mut record = csv::StringRecord::new();
        let rewound = reader.seek_raw(SeekFrom::Start(0), csv::Position::new());
        // Valid UTF-8 in memory cannot fail to be read.
        let _ = rewound.and_then(|()| reader.read_record(&mut record));
        let restore = separator.to_string();
        record.iter().map(|cell| trim(cell).replace(UNIT_SEPARATOR, &restore)).collect()
    }
}

pub(super) fn separators_in(text: &str) -> impl Iterator<Item = char> {
    SEPARATORS.into_iter().filter(|&separator| text.contains(separator))
}

/// The cell at `place`. A row may lack its last cells, which are then empty.
pub(super) fn cell(cells: &[String], place: usize) -> &str {
    cells.get(place).map_or("", String::as_str)
}

/// Whether a line ends inside a quoted cell. `is_open` says whether it starts inside one.
pub(super) fn ends_in_quotes(line: &str, mut is_open: bool) -> bool {
    // A quote opens only at the start of a cell, or straight after a closing one, as in `""`.
    let mut may_open = true;
    for c in line.chars() {
        if c == '"' && (is_open || may_open) {
            is_open = !is_open;
            may_open = true;
        } else if c != ' ' {
            may_open = SEPARATORS.contains(&c);
        }
    }
    is_open
}

fn without_space_before_quote(piece: &str) -> &str {
    Some(piece.trim_start_matches(' ')).filter(|rest| rest.starts_with('"')).unwrap_or(piece)
}

pub(super) fn trim(cell: &str) -> &str {
    // Other invisible characters are kept, since an emoji in a name may end with one.
    cell.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\0' | '\u{feff}' | '\u{200b}'))
}

/// The text before its `#` comment.
pub(super) fn without_comment(text: &str) -> &str {
    match text.split_once(['#', '＃']) {
        Some((before, after)) if !SPREADSHEET_ERRORS.iter().any(|e| after.starts_with(e)) => before,
        _ => text,
    }
}

/// Whether a row has only empty cells and a comment. A 0x1A may end a file from DOS.
pub(super) fn is_blank(text: &str) -> bool {
    let is_filler = |c: char| c.is_whitespace() || is_invisible(c) || ",;\"|，；\x1a".contains(c);
    let rest = text.trim_start_matches(is_filler);
    rest.is_empty() || rest.starts_with(['#', '＃']) && without_comment(rest).is_empty()
}

/// Whether a row of a table is blank, a comment, or Markdown's code fence or rule.
pub(super) fn is_filler(text: &str, is_under_header: bool) -> bool {
    // `#` may head the column of row numbers, and start each of them.
    let is_numbering = |c: char| ",;\t".contains(c) || is_under_header && c.is_ascii_digit();
    let is_numbered = text.strip_prefix('#').is_some_and(|rest| rest.starts_with(is_numbering));
    text.starts_with("```")
        || text.chars().all(|c| "|-:+= ".contains(c))
        || is_blank(text) && !is_numbered
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Empty, or a reply such as `idk` or `impossible`, which any question might get.
    Blank,
    /// Three cards or more, perhaps within a question.
    Hand,
    /// Arithmetic, whether or not it is well formed.
    Working,
    Words,
    /// A number, a score, a date or a time.
    Figure,
}

impl Kind {
    pub fn of(cell: &str) -> Self {
        match () {
            () if is_working(cell) && !(cell.contains(' ') && holds_hand(cell)) => Self::Working,
            () if holds_hand(cell) => Self::Hand,
            () if is_no_answer(cell) || calls_impossible(cell) => Self::Blank,
            () if is_among(&bare_name(cell), "anonymous 匿名") => Self::Blank,
            () if cell.contains(char::is_alphabetic) => Self::Words,
            () => Self::Figure,
        }
    }
}

/// Whether a cell has a sign between two numbers, and is not a sentence, a date or a score.
fn is_working(cell: &str) -> bool {
    let numbers = numbers_in(cell).collect_vec();
    // A colon is left out, since `9:14` is a time.
    let cell = cell.replace([':', '：'], "~");
    let text = plain_word(&cell);
    let is_score = numbers.len() <= 2 && text.contains(" / ") || text.starts_with("--");
    if numbers.len() < 2 || is_score || numbers.iter().any(|year| (1900..2100).contains(year)) {
        return false;
    }
    let has_words = text.contains(|c: char| c.is_alphabetic() && !"ajqkx".contains(c));
    // `2-3 minutes` has too few numbers to be working with words in it.
    (numbers.len() > 2 || !has_words) && has_arithmetic(&cell)
}

/// Whether a cell is empty, gives up, or is what a form writes for a question that was not answered.
/// 问卷星 writes -2 or -3 in its numeric export.
pub(crate) fn is_no_answer(cell: &str) -> bool {
    const SIGNS: &str = "- -- -2 -3 ? n/a";
    const WORDS: &str = "null nan blank empty skipped noanswer noanswerprovided noresponse \
                         notanswered unanswered 空 空白 跳过 未答 未作答 未回答 未填 未填写 \
                         idk dunno idontknow dontknow igiveup toohard pass skip 不会 不会做 不知道";
    let signs = plain_word(cell).replace(' ', "");
    signs.is_empty()
        || is_among(signs.trim_matches(['(', ')']), SIGNS)
        || is_among(&bare_name(cell), WORDS)
}

/// Whether an answer says that the hand has no solution.
pub(crate) fn calls_impossible(cell: &str) -> bool {
    const PHRASES: &str = "none impossible notpossible nosolution nosolutions unsolvable \
                           noway cantbedone cannotbedone cantbemade 没有答案 无法算出 \
                           无解 無解 没有解 不可能 算不出 算不出来 算不了 做不出 做不出来 不能算出";
    const OPENINGS: &str = " its itis it thisis thereis theres 此题 这题 这道题 本题";
    let word = bare_name(cell);
    let word =
        word.trim_end_matches(|c: char| c.is_ascii_digit() || c == '点').trim_end_matches("tomake");
    let word = word.trim_start_matches("ithink").trim_start_matches("我觉得");
    let mut rests = OPENINGS.split(' ').filter_map(|opening| word.strip_prefix(opening));
    rests.any(|rest| is_among(rest, PHRASES))
}
