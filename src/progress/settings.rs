//! The choices that a profile remembers.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::record::VERSION;
use crate::coach::Level;
use crate::language::Lang;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Entry {
    #[default]
    Typing,
    Steps,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// `None` follows the locale.
    pub lang: Option<Lang>,
    pub level: Option<Level>,
    pub entry: Entry,
    pub(super) damaged_lines_told: usize,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    settings: T,
}

fn read<T: for<'a> Deserialize<'a>>(path: &Path) -> Option<Versioned<T>> {
    serde_json::from_str(fs::read_to_string(path).ok()?.trim_start_matches('\u{feff}')).ok()
}

impl Settings {
    /// A file that cannot be read gives the defaults.
    pub(super) fn load(path: &Path) -> Self {
        read(path).map(|file| file.settings).unwrap_or_default()
    }

    /// Replaces the file in one step. A newer release's file is left as it is.
    pub(super) fn save(self, path: &Path) -> io::Result<()> {
        if read::<()>(path).is_some_and(|file| file.version > VERSION) {
            return Ok(());
        }
        let folder = path.parent().unwrap_or(path);
        fs::create_dir_all(folder)?;
        let mut draft = tempfile::NamedTempFile::new_in(folder)?;
        writeln!(
            draft,
            "{}",
            serde_json::to_string(&Versioned { version: VERSION, settings: self })?
        )?;
        draft.as_file().sync_data()?;
        draft.persist(path)?;
        Ok(())
    }
}
