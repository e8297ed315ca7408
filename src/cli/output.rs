//! The file that `-o` names.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::console::Console;
use super::locale;
use crate::classroom::write_document;
use crate::problem::Problem;
use crate::tables::extension;

/// The width of a report that does not go to a terminal.
const FILE_WIDTH: u16 = 100;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Format {
    Text,
    Csv,
    Html,
    Workbook,
}

impl Format {
    pub fn named_by(path: &Path) -> Option<Self> {
        match extension(path).as_str() {
            "txt" => Some(Self::Text),
            "csv" => Some(Self::Csv),
            "html" | "htm" => Some(Self::Html),
            "xlsx" => Some(Self::Workbook),
            _ => None,
        }
    }

    /// The format of a report that is not JSON, which is never a workbook.
    pub fn of_report(is_csv: bool, path: Option<&Path>) -> Result<Self, Problem> {
        match (path, path.and_then(Self::named_by)) {
            _ if is_csv => Ok(Self::Csv),
            (None, _) => Ok(Self::Text),
            (Some(path), None | Some(Self::Workbook)) => {
                Err(Problem::NotAReportFormat.in_file(path))
            }
            (_, Some(format)) => Ok(format),
        }
    }
}

/// The width for a report in plain text that goes to `path`, or else to standard output.
pub(super) fn text_width(path: Option<&Path>) -> u16 {
    let is_on_screen = path.is_none() && io::stdout().is_terminal();
    let screen = is_on_screen.then(crossterm::terminal::size).and_then(Result::ok);
    screen.map(|(width, _)| width).filter(|&width| width > 0).unwrap_or(FILE_WIDTH)
}

/// Refuses to write over a file that the command reads, even if this program wrote it.
pub(super) fn refuse_input<'a>(
    path: &Path,
    inputs: impl IntoIterator<Item = &'a PathBuf>,
) -> Result<(), Problem> {
    let Ok(output) = path.canonicalize() else { return Ok(()) };
    if inputs.into_iter().any(|input| input.canonicalize().is_ok_and(|input| input == output)) {
        return Err(Problem::WouldOverwriteHands.in_file(path));
    }
    Ok(())
}

pub(super) fn write(path: &Path, document: &[u8], console: &mut Console) -> Result<(), Problem> {
    write_document(path, document, locale::home().ok().as_deref())?;
    console.note(&console.lang.wrote(path));
    Ok(())
}
