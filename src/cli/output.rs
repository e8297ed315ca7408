//! The file that `-o` names.

use std::path::{Path, PathBuf};

use super::console::Console;
use super::locale;
use crate::classroom::write_document;
use crate::text::Problem;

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
}

/// In lower case. Empty if there is none.
pub(super) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Refuses to write over a file that the command reads, even if this program wrote it.
pub(super) fn refuse_input<'a>(
    path: &Path,
    inputs: impl IntoIterator<Item = &'a PathBuf>,
) -> Result<(), Problem> {
    let Ok(output) = path.canonicalize() else { return Ok(()) };
    if inputs.into_iter().any(|input| input.canonicalize().is_ok_and(|input| input == output)) {
        return Err(Problem::InFile(path.into(), Problem::WouldOverwriteHands.into()));
    }
    Ok(())
}

pub(super) fn write(path: &Path, document: &[u8], console: &mut Console) -> Result<(), Problem> {
    write_document(path, document, locale::home().ok().as_deref())?;
    console.note(&console.lang.wrote(path));
    Ok(())
}
