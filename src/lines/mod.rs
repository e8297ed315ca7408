//! Reads lines of any length in bounded memory.

mod decode;
mod text;

use std::io::{self, BufRead, BufReader, ErrorKind, Read};

pub(crate) use text::{TextLine, TextLines};

/// Enough for the longest answer or saved record, even in characters of several bytes.
pub(crate) const MAX_LINE_BYTES: usize = 16 * 1024;

pub(crate) struct Line<'a> {
    /// From 1.
    pub number: usize,
    pub bytes: &'a [u8],
    /// The line ran past [`MAX_LINE_BYTES`], and the rest was thrown away.
    pub is_cut: bool,
}

/// Lines may end in LF, CRLF or CR.
pub(crate) struct Lines<R> {
    reader: BufReader<R>,
    line: Vec<u8>,
    number: usize,
    after_cr: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(reader: R) -> Self {
        Self { reader: BufReader::new(reader), line: Vec::new(), number: 0, after_cr: false }
    }

    pub fn source(&self) -> &R {
        self.reader.get_ref()
    }

    /// Whether a whole line is buffered, so that reading it will not block.
    pub fn has_line_ready(&self) -> bool {
        self.reader.buffer().iter().skip(usize::from(self.after_cr)).any(is_line_end)
    }

    pub fn next_line(&mut self) -> io::Result<Option<Line<'_>>> {
        self.line.clear();
        let mut is_cut = false;
        loop {
            let buffer = match self.reader.fill_buf() {
                Ok([]) if self.line.is_empty() => return Ok(None),
                Ok([]) => break,
                Ok(buffer) => buffer,
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) => return Err(error),
            };
            if std::mem::take(&mut self.after_cr) && buffer[0] == b'\n' {
                self.reader.consume(1);
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            let length = end.unwrap_or(buffer.len());
            let room = MAX_LINE_BYTES - self.line.len();
            self.line.extend_from_slice(&buffer[..length.min(room)]);
            is_cut |= length > room;
            self.after_cr = buffer.get(length) == Some(&b'\r');
            self.reader.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                break;
            }
        }
        self.number += 1;
        Ok(Some(Line { number: self.number, bytes: &self.line, is_cut }))
    }
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lengths(reader: impl Read) -> Vec<(usize, bool)> {
        let mut lines = Lines::new(reader);
        std::iter::from_fn(|| lines.next_line().unwrap().map(|l| (l.bytes.len(), l.is_cut)))
            .collect()
    }

    #[test]
    fn every_line_ending_ends_one_line() {
        let split_within_crlf = b"a\r".chain(&b"\nbb\n\nccc\rdddd"[..]);
        assert_eq!(lengths(split_within_crlf), [1, 2, 0, 3, 4].map(|length| (length, false)));
    }

    #[test]
    fn a_huge_line_is_cut_and_the_next_is_whole() {
        let huge = io::repeat(b'1').take(5_000_000).chain(&b"\nok"[..]);
        assert_eq!(lengths(huge), [(MAX_LINE_BYTES, true), (2, false)]);
    }
}
