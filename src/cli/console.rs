//! Standard output and standard error, in the player's language and character set.

use std::borrow::Cow;
use std::io::{self, BufWriter, Stdout, Write};

use serde::Serialize;

use super::locale;
use crate::language::Lang;
use crate::progress::Notice;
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
        serde_json::to_writer(&mut self.out, value)?;
        self.out.write_all(b"\n")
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

    pub fn note_notices(&mut self, notices: Vec<Notice>) {
        for notice in notices {
            self.note(&self.lang.notice(&notice));
        }
    }
}
