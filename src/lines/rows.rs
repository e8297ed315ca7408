//! Lines of text from a file or a pipe, in any encoding.

use std::io::{self, Read};

use encoding_rs::Encoding;

use super::Lines;
use super::decode::Decoded;

pub(crate) struct Row {
    pub line: usize,
    pub text: String,
    /// The line was too long, and this is only its start.
    pub is_cut: bool,
}

pub(crate) struct Rows(Lines<Decoded>);

impl Rows {
    /// Blocks until the first bytes arrive. With no encoding, it is guessed.
    pub fn new(
        source: impl Read + 'static,
        encoding: Option<&'static Encoding>,
    ) -> io::Result<Self> {
        Ok(Self(Lines::new(Decoded::new(Box::new(source), encoding)?)))
    }

    /// `None` if the encoding was named or had a byte-order mark, or the text is ASCII so far.
    pub fn guessed_encoding(&self) -> Option<&'static Encoding> {
        self.0.source().guess()
    }

    /// Whether a whole row is buffered, so that reading it will not block.
    pub fn has_row_ready(&self) -> bool {
        self.0.has_line_ready()
    }

    pub fn next_row(&mut self) -> io::Result<Option<Row>> {
        Ok(self.0.next_line()?.map(|line| Row {
            line: line.number,
            text: String::from_utf8_lossy(line.bytes).into_owned(),
            is_cut: line.is_cut,
        }))
    }
}
