//! Lines of text from a file or a pipe, in any encoding.

use std::io::{self, Read};

use encoding_rs::Encoding;

use super::Lines;
use super::decode::Decoded;
use crate::language::Lang;

#[derive(Clone)]
pub(crate) struct TextLine {
    /// From 1.
    pub number: usize,
    pub text: String,
    /// The line was too long, and this is only its start.
    pub is_cut: bool,
}

pub(crate) struct TextLines(Lines<Decoded>);

impl TextLines {
    /// Blocks until the first bytes arrive. With no encoding, it is guessed with the help of `lang`.
    pub fn new(
        source: impl Read + 'static,
        encoding: Option<&'static Encoding>,
        lang: Lang,
    ) -> io::Result<Self> {
        Ok(Self(Lines::new(Decoded::new(Box::new(source), encoding, lang)?)))
    }

    /// `None` if the encoding was named or had a byte-order mark, or the text is ASCII so far.
    pub fn guessed_encoding(&self) -> Option<&'static Encoding> {
        self.0.source().guess()
    }

    /// Whether a whole line is buffered, so that reading it will not block.
    pub fn has_line_ready(&self) -> bool {
        self.0.has_line_ready()
    }

    pub fn next_line(&mut self) -> io::Result<Option<TextLine>> {
        Ok(self.0.next_line()?.map(|line| TextLine {
            number: line.number,
            text: String::from_utf8_lossy(line.bytes).into_owned(),
            is_cut: line.is_cut,
        }))
    }
}
