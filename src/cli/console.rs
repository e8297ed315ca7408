//! Standard output and standard error, in the player's language and character set.

use std::borrow::Cow;
use std::io::{self, BufWriter, Stdout, Write};
use std::ops::Range;

use itertools::Itertools;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::locale;
use crate::language::Lang;
use crate::progress::Notice;
use crate::text::ascii_for;

pub(super) struct Console {
    pub lang: Lang,
    pub ascii: bool,
    out: BufWriter<Stdout>,
}

/// Respells our symbols. What stands in quotation marks is a user's text, and stays as it is.
pub(super) fn to_ascii(text: &str) -> String {
    let mut is_quoted = false;
    let spell = |(at, c): (usize, char)| {
        match c {
            // In `"""`, the middle one is the text that is quoted.
            '"' if text[..at].ends_with('"') && text[at + 1..].starts_with('"') => {}
            '"' => is_quoted = !is_quoted,
            '“' => is_quoted = true,
            '”' | '\n' => is_quoted = false,
            _ => {}
        }
        ascii_for(c).filter(|_| !is_quoted || c == '“').unwrap_or(c)
    };
    text.char_indices().map(spell).collect()
}

/// Lays rows out in columns. Those of `figures` are set to the right.
pub(super) fn columns<const N: usize>(rows: &[[String; N]], figures: Range<usize>) -> Vec<String> {
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    let cell = |(column, text): (usize, &String)| {
        let space = " ".repeat(widths[column] - text.width());
        if figures.contains(&column) { space + text } else { format!("{text}{space}") }
    };
    rows.iter()
        .map(|row| row.iter().enumerate().map(cell).join("  ").trim_end().to_owned())
        .collect()
}

impl Console {
    pub fn new(lang: Option<Lang>, ascii: bool) -> Self {
        Self {
            lang: lang.unwrap_or_else(locale::language),
            ascii: ascii || locale::wants_ascii(),
            out: BufWriter::with_capacity(16 * 1024, io::stdout()),
        }
    }

    pub fn spell<'a>(&self, text: &'a str) -> Cow<'a, str> {
        if self.ascii { to_ascii(text).into() } else { text.into() }
    }

    pub fn line(&mut self, text: &str) -> io::Result<()> {
        self.out.write_all(self.spell(text.trim_end_matches(' ')).as_bytes())?;
        self.out.write_all(b"\n")
    }

    pub fn lines(&mut self, lines: impl IntoIterator<Item = impl AsRef<str>>) -> io::Result<()> {
        lines.into_iter().try_for_each(|line| self.line(line.as_ref()))
    }

    pub fn json(&mut self, value: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.out, value)?;
        self.out.write_all(b"\n")
    }

    /// For output that must not be respelt.
    pub fn raw(&mut self) -> &mut impl Write {
        &mut self.out
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    /// Writes to standard error, after all that came before. If that fails, nobody can be told.
    pub fn note(&mut self, text: &str) {
        let _ = self.flush();
        let _ = writeln!(io::stderr(), "{}", self.spell(text));
    }

    pub fn note_notices(&mut self, notices: Vec<Notice>) {
        for notice in notices {
            self.note(&self.lang.notice(&notice));
        }
    }
}
