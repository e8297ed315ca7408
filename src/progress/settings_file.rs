//! Reads and writes `settings.json`.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::record::VERSION;
use super::settings::Settings;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    settings: T,
}

fn read<T: for<'a> Deserialize<'a>>(path: &Path) -> Option<Versioned<T>> {
    serde_json::from_str(fs::read_to_string(path).ok()?.trim_start_matches('\u{feff}')).ok()
}

/// A file that cannot be read gives the defaults.
pub(super) fn load(path: &Path) -> Settings {
    read(path).map(|file| file.settings).unwrap_or_default()
}

/// Replaces the file in one step. A newer release's file is left as it is.
pub(super) fn save(settings: &Settings, path: &Path) -> io::Result<()> {
    if read::<()>(path).is_some_and(|file| file.version > VERSION) {
        return Ok(());
    }
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    writeln!(draft, "{}", serde_json::to_string(&Versioned { version: VERSION, settings })?)?;
    draft.as_file().sync_data()?;
    draft.persist(path)?;
    Ok(())
}
