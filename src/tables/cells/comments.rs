//! Comments, and the other lines that hold nothing to read.

use crate::parser::is_invisible;

/// A cell such as `#REF!` is a broken card, and must not pass for a comment.
const SPREADSHEET_ERRORS: [&str; 8] =
    ["DIV/0!", "N/A", "NAME?", "NULL!", "NUM!", "REF!", "VALUE!", "ERROR!"];

/// The text before its `#` comment.
pub(in crate::tables) fn without_comment(text: &str) -> &str {
    match text.split_once(['#', '＃']) {
        Some((before, after)) if !SPREADSHEET_ERRORS.iter().any(|e| after.starts_with(e)) => before,
        _ => text,
    }
}

/// Whether a row has only empty cells and a comment. A 0x1A may end a file from DOS.
pub(in crate::tables) fn is_blank(text: &str) -> bool {
    let is_filler = |c: char| c.is_whitespace() || is_invisible(c) || ",;\"|，；\x1a".contains(c);
    let rest = text.trim_start_matches(is_filler);
    rest.is_empty() || rest.starts_with(['#', '＃']) && without_comment(rest).is_empty()
}

/// Whether a row of a table is blank, a comment, or Markdown's code fence or rule.
pub(in crate::tables) fn is_filler(text: &str, is_under_header: bool) -> bool {
    // `#` may head the column of row numbers, and start each of them.
    let is_numbering = |c: char| ",;\t".contains(c) || is_under_header && c.is_ascii_digit();
    let is_numbered = text.strip_prefix('#').is_some_and(|rest| rest.starts_with(is_numbering));
    text.starts_with("```")
        || text.chars().all(|c| "|-:+= ".contains(c))
        || is_blank(text) && !is_numbered
}
