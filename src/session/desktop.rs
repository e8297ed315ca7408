//! The user's own folders and programs, as the teacher's screens use them.

use std::env;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use itertools::Itertools;

/// A longer name is cut, so that the file's stays within the 255 bytes that file systems allow.
const LONGEST_NAME: usize = 60;

#[derive(Clone, Debug)]
pub(crate) struct Desktop {
    /// Where pages to print are saved.
    pub pages: PathBuf,
    /// The folders that are offered for choosing a file. The first is shown first.
    pub places: Vec<PathBuf>,
    /// Shows a file or a folder in the program that the system has for it.
    pub open: fn(&Path) -> io::Result<()>,
}

impl Desktop {
    /// Pages go to Documents, unless `MAKE24_HOME` keeps all of the program's files in one place.
    pub fn of_this_user(home: &Path) -> Self {
        let is_portable = env::var_os("MAKE24_HOME").is_some_and(|home| !home.is_empty());
        let documents = dirs::document_dir().or_else(dirs::home_dir).filter(|_| !is_portable);
        let pages = documents.map_or_else(|| home.join("pages"), |folder| folder.join("make24"));
        let places = [
            dirs::download_dir(),
            dirs::desktop_dir(),
            dirs::document_dir(),
            env::current_dir().ok(),
            dirs::home_dir(),
        ];
        let places = places.into_iter().flatten().unique().collect();
        Self { pages, places, open: |path| open::that_detached(path) }
    }

    /// A desktop that uses only the data folder, and opens no other program.
    pub fn in_home(home: &Path) -> Self {
        Self {
            pages: home.join("pages"),
            places: vec![home.to_owned()],
            open: |_| Err(io::ErrorKind::Unsupported.into()),
        }
    }

    /// Saves a new file, and never replaces one: a name that is taken gets a number.
    pub fn save(&self, name: &str, extension: &str, content: &[u8]) -> io::Result<PathBuf> {
        fs::create_dir_all(&self.pages)?;
        let stem = file_stem(name);
        let mut path = self.pages.join(format!("{stem}.{extension}"));
        let mut copies = 1;
        let mut file = loop {
            match File::create_new(&path) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => copies += 1,
                created => break created?,
            }
            path = self.pages.join(format!("{stem} ({copies}).{extension}"));
        };
        // Delete a partly written file, which could be mistaken for a complete one.
        file.write_all(content).inspect_err(|_| _ = fs::remove_file(&path))?;
        Ok(path)
    }
}

/// `name` with only the characters that every system allows in a file's name.
fn file_stem(name: &str) -> String {
    let words = name.split(|c: char| !c.is_alphanumeric() && !"-()".contains(c));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    words.join(" ").chars().take(LONGEST_NAME).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_never_replaces_a_file_or_leaves_the_folder() {
        let home = tempfile::tempdir().unwrap();
        let desktop = Desktop::in_home(home.path());
        let first = desktop.save("../4/B: 三班?", "html", b"one").unwrap();
        let second = desktop.save("../4/B: 三班?", "html", b"two").unwrap();
        assert_eq!(first, desktop.pages.join("4 B 三班.html"));
        assert_eq!(second, desktop.pages.join("4 B 三班 (2).html"));
        assert_eq!(fs::read(first).unwrap(), b"one");
        assert!(desktop.save(&"𠀀".repeat(300), "html", b"").is_ok());
    }
}
