//! Reads and writes a profile's small files: `settings.json` and `match.json`.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::disk;
use super::record::json_line;

/// Hundreds of times the size of any file that the game writes.
pub(super) const MAX_SETTINGS_BYTES: usize = 64 * 1024;

/// The file is over [`MAX_SETTINGS_BYTES`].
#[derive(Debug)]
pub(super) struct TooLarge;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    settings: T,
}

/// A file that is missing or damaged gives the defaults.
pub(super) fn load<T: DeserializeOwned + Default>(path: &Path) -> Result<T, TooLarge> {
    Ok(read(path)?.map(|file| file.settings).unwrap_or_default())
}

/// Replaces the file atomically. A file that is too large, or from a newer release, is left alone.
pub(super) fn save(settings: &impl Serialize, version: u64, path: &Path) -> io::Result<()> {
    match read::<()>(path) {
        Err(TooLarge) => return Ok(()),
        Ok(Some(file)) if file.version > version => return Ok(()),
        Ok(_) => {}
    }
    disk::replace(path, &json_line(&Versioned { version, settings }))
}

fn read<T: DeserializeOwned>(path: &Path) -> Result<Option<Versioned<T>>, TooLarge> {
    let mut bytes = Vec::new();
    let one_too_many = MAX_SETTINGS_BYTES as u64 + 1;
    match File::open(path).and_then(|file| file.take(one_too_many).read_to_end(&mut bytes)) {
        Err(_) => Ok(None),
        Ok(length) if length > MAX_SETTINGS_BYTES => Err(TooLarge),
        Ok(_) => Ok(serde_json::from_slice(disk::without_byte_order_mark(&bytes)).ok()),
    }
}
