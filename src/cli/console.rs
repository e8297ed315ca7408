//! Standard output and standard error, in the player's language and character set.

use std::borrow::Cow;
use std::io::{self, BufWriter, Stdout, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use super::locale;
use crate::language::Lang;
use crate::parser::is_invisible;
use crate::progress::Notice;
use crate::tables::Notes;
use crate::text::Wording;

pub(super) struct Console {
    pub lang: Lang,
    pub ascii: bool,
    out: BufWriter<Stdout>,
}

impl Console {
    pub fn new(lang: Option<Lang>, ascii: bool) -> Self {
        Self {
            lang: lang.unwrap_or_else(locale::language),
            ascii: ascii || locale::wants_ascii(),
            out: BufWriter::with_capacity(16 * 1024, io::stdout()),
        }
    }

    pub fn wording(&self) -> Wording {
        Wording { lang: self.lang, ascii: self.ascii }
    }

    pub fn spell<'a>(&self, text: &'a str) -> Cow<'a, str> {
        self.wording().spell(text)
    }

    pub fn line(&mut self, text: &str) -> io::Result<()> {
        self.out.write_all(self.spell(text.trim_end_matches(' ')).as_bytes())?;
        self.out.write_all(b"\n")
    }

    pub fn lines(&mut self, lines: impl IntoIterator<Item = impl AsRef<str>>) -> io::Result<()> {
        lines.into_iter().try_for_each(|line| self.line(line.as_ref()))
    }

    pub fn json(&mut self, value: &impl Serialize) -> io::Result<()> {
        write_json(value, &mut self.out)
    }

    /// For output whose symbols `--ascii` must not replace, such as a user's own text.
    pub fn raw(&mut self) -> &mut impl Write {
        &mut self.out
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    /// Writes to standard error. Standard output is flushed first, to keep the two in order.
    pub fn note(&mut self, text: &str) {
        let _ = self.flush();
        let _ = writeln!(io::stderr(), "{}", self.spell(text));
    }

    /// Says what was assumed in reading a table, and empties `notes`.
    pub fn note_reading(&mut self, notes: &mut Notes) {
        for (line, note) in notes.list.drain(..) {
            self.note(&self.lang.remark(&self.lang.table_note(line, &note)));
        }
    }

    pub fn note_notices(&mut self, notices: Vec<Notice>) {
        for notice in notices {
            self.note(&self.lang.notice(&notice));
        }
    }
}

/// One line of JSON.
pub(super) fn write_json(value: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
    value.serialize(&mut Serializer::with_formatter(&mut *out, SafeForTerminals))?;
    out.write_all(b"\n")
}

/// Also escapes what JSON allows but a terminal would obey, such as U+009B and U+202E.
struct SafeForTerminals;

impl Formatter for SafeForTerminals {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if text.bytes().all(|byte| byte < 0x7f) {
            return out.write_all(text.as_bytes());
        }
        text.chars().try_for_each(|c| {
            if c.is_control() || is_invisible(c) || matches!(c, '\u{2028}' | '\u{2029}') {
                c.encode_utf16(&mut [0; 2]).iter().try_for_each(|unit| write!(out, "\\u{unit:04x}"))
            } else {
                write!(out, "{c}")
            }
        })
    }
}
