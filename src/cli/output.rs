//! The file that `-o` names.

use std::fs;
use std::path::Path;

use super::console::Console;
use crate::text::Problem;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Format {
    Text,
    Csv,
    Html,
}

impl Format {
    pub fn named_by(path: &Path) -> Option<Self> {
        match extension(path).as_str() {
            "txt" => Some(Self::Text),
            "csv" => Some(Self::Csv),
            "html" | "htm" => Some(Self::Html),
            _ => None,
        }
    }
}

/// In lower case. Empty if there is none.
pub(super) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub(super) fn is_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

pub(super) fn write(path: &Path, document: &[u8], console: &mut Console) -> Result<(), Problem> {
    fs::write(path, document)
        .map_err(|error| Problem::InFile(path.into(), Box::new(error.into())))?;
    console.note(&console.lang.wrote(path));
    Ok(())
}
