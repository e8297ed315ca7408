//! Writes a sheet or a report to a file that the user named, without destroying anything.
//!
//! A CSV file has no place for a checksum, and a corrected answer in it looks like any other. So
//! the fingerprint of each document is kept in the data folder, and one rule serves every format.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use crate::problem::Problem;

/// The file in the data folder that has a line for each document that was written.
const FINGERPRINTS: &str = "written.txt";

/// Replaces only a file that is empty, or that is byte for byte a document written earlier. `home`
/// is the data folder. Without one, no earlier document is recognised.
pub(crate) fn write_document(
    path: &Path,
    document: &[u8],
    home: Option<&Path>,
) -> Result<(), Problem> {
    let list = home.map(|home| home.join(FINGERPRINTS));
    let earlier = list.as_ref().and_then(|list| fs::read_to_string(list).ok()).unwrap_or_default();
    let fingerprint = fingerprint(document);
    let known: Vec<&str> = earlier.lines().chain([fingerprint.as_str()]).collect();
    replace(path, document, &known).map_err(|problem| problem.in_file(path))?;
    if let Some(list) = list.filter(|_| !earlier.lines().any(|line| line == fingerprint)) {
        // If this fails, the worst result is that the document is not replaced next time.
        let _ = remember(&list, &fingerprint);
    }
    Ok(())
}

fn replace(path: &Path, document: &[u8], known: &[&str]) -> Result<(), Problem> {
    // A device or a pipe, such as /dev/stdout, holds nothing to lose.
    let length = fs::metadata(path).ok().filter(|it| it.is_file()).map_or(0, |it| it.len());
    if length > 0 {
        // The length is compared first, so that a large file of someone else's is never read.
        let has_known_length = known.iter().any(|line| line.starts_with(&format!("{length} ")));
        if !has_known_length || !known.contains(&fingerprint(&fs::read(path)?).as_str()) {
            return Err(Problem::WouldReplace);
        }
    }
    Ok(fs::write(path, document)?)
}

fn fingerprint(document: &[u8]) -> String {
    format!("{} {:08x}", document.len(), crc32fast::hash(document))
}

fn remember(list: &Path, fingerprint: &str) -> std::io::Result<()> {
    list.parent().map(fs::create_dir_all).transpose()?;
    let mut file = File::options().append(true).create(true).open(list)?;
    file.write_all(format!("{fingerprint}\n").as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_document_is_replaced_until_one_byte_of_it_changes() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("marks.csv");
        let write = |text: &str| write_document(&path, text.as_bytes(), Some(folder.path()));
        fs::write(&path, "").unwrap();
        write("Ava,0").unwrap();
        write("Ben,0").unwrap();
        for edited in ["Ben,1", "Ben,0\n", "Ben"] {
            fs::write(&path, edited).unwrap();
            assert!(write("Cy,0").is_err(), "{edited}");
            assert_eq!(fs::read_to_string(&path).unwrap(), edited);
        }
    }

    #[test]
    fn with_no_data_folder_only_the_same_document_is_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("sheet.html");
        let written = ["a", "a", "b"].map(|text| write_document(&path, text.as_bytes(), None));
        assert_eq!(written.map(|result| result.is_ok()), [true, true, false]);
    }
}
