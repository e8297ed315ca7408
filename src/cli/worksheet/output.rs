//! Where a worksheet goes, and in what form.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use crate::cli::args::Worksheet;
use crate::cli::console::Console;
use crate::text::Problem;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Format {
    Html,
    Text,
    Csv,
}

impl Format {
    pub fn of(args: &Worksheet) -> Self {
        match args.output.as_deref().map(extension).as_deref() {
            _ if args.text => Self::Text,
            Some("txt") => Self::Text,
            Some("csv") => Self::Csv,
            _ => Self::Html,
        }
    }
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub(super) fn write(
    args: &Worksheet,
    document: &[u8],
    console: &mut Console,
) -> Result<(), Problem> {
    let (path, result) = match &args.output {
        Some(path) if is_the_list(path, args) => {
            return Err(Problem::InFile(path.clone(), Problem::WouldOverwriteHands.into()));
        }
        Some(path) => (path.clone(), fs::write(path, document)),
        None if args.text || !io::stdout().is_terminal() => {
            return Ok(console.raw().write_all(document)?);
        }
        // HTML is of no use on a terminal, so it goes to a new file, never over an existing one.
        None => {
            let mut names = (1..).map(|number| PathBuf::from(format!("worksheet-{number}.html")));
            let path = names.find(|path| !path.exists()).unwrap_or_default();
            (path.clone(), File::create_new(path).and_then(|mut file| file.write_all(document)))
        }
    };
    result.map_err(|error| Problem::InFile(path.clone(), Box::new(error.into())))?;
    let lang = console.lang;
    console.note(&lang.wrote(&path));
    match (Format::of(args), extension(&path).as_str()) {
        (Format::Csv, _) => console.note(&lang.remark(lang.sheet_words().how_to_mark)),
        (format, "pdf" | "doc" | "docx" | "odt" | "xls" | "xlsx" | "ods" | "png" | "jpg") => {
            let written =
                if format == Format::Html { "HTML" } else { lang.sheet_words().plain_text };
            console.note(&lang.remark(&lang.not_as_named(written)));
        }
        _ => {}
    }
    Ok(())
}

fn is_the_list(path: &Path, args: &Worksheet) -> bool {
    let list = args.given.hands.as_ref().and_then(|list| list.canonicalize().ok());
    list.is_some() && list == path.canonicalize().ok()
}
