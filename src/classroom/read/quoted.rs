//! Rows that run over several lines, as a quoted cell may.

use super::{Entry, Reader, Wanted, cells, json};
use crate::lines::{MAX_LINE_BYTES, Row};
use crate::parser::looks_like_cards;
use crate::text::TableFault;

impl Reader {
    /// `None` while a quoted cell is still open.
    pub(super) fn join_quoted_lines(&mut self, next: Row) -> Option<Row> {
        let has_quote = next.text.contains('"');
        let Some(mut row) = self.unfinished.take() else {
            if has_quote && !next.is_cut && self.ends_within_quotes(&next.text) {
                self.unfinished = Some(next);
                return None;
            }
            return Some(next);
        };
        row.text.extend(["\n", &next.text]);
        let is_open = !has_quote || self.ends_within_quotes(&row.text);
        let is_too_long = row.text.len() > MAX_LINE_BYTES;
        if is_open && !is_too_long {
            self.unfinished = Some(row);
        } else if is_too_long || row.text.matches('"').count() % 2 == 1 {
            // An odd count means that the quote which closed the cell was opening another.
            self.report_unclosed_quote(&row);
        } else {
            return Some(row);
        }
        None
    }

    fn ends_within_quotes(&mut self, text: &str) -> bool {
        if self.wanted == Wanted::AnswerLines || json::is_object(text) || cells::is_comment(text) {
            return false;
        }
        match &mut self.header {
            Some(header) => header.splitter.ends_within_quotes(text),
            // It may be the header, with a line break in a heading.
            None => {
                let is_open = |mut splitter: cells::Splitter| splitter.ends_within_quotes(text);
                !self.any_entry && !looks_like_cards(text) && cells::splitters(text).any(is_open)
            }
        }
    }

    pub(super) fn report_unclosed_quote(&mut self, row: &Row) {
        let last_line = row.line + row.text.matches('\n').count();
        self.found.entries.push(Entry::failed(row.line, TableFault::UnclosedQuote { last_line }));
        self.any_entry = true;
    }
}
