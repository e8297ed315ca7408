//! Where a worksheet goes, and in what form.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use crate::classroom::Class;
use crate::cli::args::Worksheet;
use crate::cli::console::Console;
use crate::cli::output::{self, Format, extension};
use crate::text::Problem;

pub(super) fn format(args: &Worksheet) -> Format {
    let named = args.output.as_deref().and_then(Format::named_by);
    if args.text { Format::Text } else { named.unwrap_or(Format::Html) }
}

pub(super) fn write(
    args: &Worksheet,
    document: &[u8],
    console: &mut Console,
) -> Result<(), Problem> {
    let path = match &args.output {
        Some(path) => path.clone(),
        None if args.text || !io::stdout().is_terminal() => {
            return Ok(console.raw().write_all(document)?);
        }
        // HTML is of no use on a terminal, so it goes to a new file, never over an existing one.
        None => {
            let mut names = (1..).map(|number| PathBuf::from(format!("worksheet-{number}.html")));
            names.find(|path| !path.exists()).unwrap_or_default()
        }
    };
    if args.given.hands.as_ref().is_some_and(|list| output::is_same_file(list, &path)) {
        return Err(Problem::InFile(path, Problem::WouldOverwriteHands.into()));
    } else if Class::is_filled_in(&path) {
        return Err(Problem::InFile(path, Problem::WouldOverwriteAnswers.into()));
    }
    output::write(&path, document, console)?;
    let lang = console.lang;
    match (format(args), extension(&path).as_str()) {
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
