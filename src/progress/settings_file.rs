//! Reads and writes a profile's small files: `settings.json` and `match.json`.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::record::{json_line, version_of};
use super::{Notice, disk};

/// Hundreds of times the size of any file that the game writes.
pub(crate) const MAX_SETTINGS_BYTES: usize = 64 * 1024;

#[derive(Serialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    settings: T,
}

/// A file that is missing or empty gives the defaults. So does one that is newer than `version` and
/// cannot be understood, as it needs no mending.
pub(super) fn load<T: DeserializeOwned + Default>(path: &Path, version: u64) -> Result<T, Notice> {
    let json = read(path).map_err(|error| Notice::SettingsNotRead(path.to_owned(), error))?;
    match serde_json::from_slice(&json) {
        Ok(settings) => Ok(settings),
        Err(_) if json.trim_ascii().is_empty() || is_newer(&json, version) => Ok(T::default()),
        Err(_) => Err(Notice::SettingsNotRead(path.to_owned(), ErrorKind::InvalidData.into())),
    }
}

/// Applies `change` to a fresh read of the file, and replaces the file atomically. One that cannot
/// be read, or is from a newer release, is left alone.
pub(super) fn change<T: Serialize + DeserializeOwned + Default>(
    path: &Path,
    version: u64,
    change: impl FnOnce(&mut T),
) -> Result<(), Notice> {
    let mut settings = load(path, version)?;
    if read(path).is_ok_and(|json| is_newer(&json, version)) {
        return Ok(());
    }
    change(&mut settings);
    disk::replace(path, &json_line(&Versioned { version, settings }))
        .map_err(|error| Notice::NotSaving(path.to_owned(), error))
}

fn is_newer(json: &[u8], version: u64) -> bool {
    version_of(json) > Some(version)
}

/// Empty if there is no such file.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let one_too_many = MAX_SETTINGS_BYTES as u64 + 1;
    match File::open(path).and_then(|file| file.take(one_too_many).read_to_end(&mut bytes)) {
        Err(error) if !disk::is_missing(&error) => Err(error),
        Ok(length) if length > MAX_SETTINGS_BYTES => Err(ErrorKind::FileTooLarge.into()),
        _ => Ok(disk::without_byte_order_mark(&bytes).to_vec()),
    }
}
