//! The files that a teacher means by a path.

use std::io;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use percent_encoding::percent_decode_str;

/// `.xls` and `.ods` cannot be read, and are listed so that their pupils are not missed in silence.
const TABLE_ENDINGS: [&str; 8] = ["csv", "tsv", "xlsx", "zip", "jsonl", "xls", "ods", "numbers"];

/// The paths that were typed, or that a terminal typed for the files dropped on it: in quotes,
/// with a backslash before each space and bracket, or as `file://` addresses.
pub(crate) fn typed_paths(text: &str) -> Vec<PathBuf> {
    // PowerShell puts `& ` before a dropped file.
    let text = text.trim().trim_start_matches("& ");
    let as_typed = path_named(text);
    // On Windows a backslash escapes nothing.
    let words =
        shlex::split(&if cfg!(windows) { text.replace('\\', "/") } else { text.to_owned() });
    let paths = words.unwrap_or_default().iter().map(|word| path_named(word)).collect_vec();
    let is_dropped = paths.len() == 1 || paths.first().is_some_and(|first| first.exists());
    if is_dropped && !as_typed.exists() { paths } else { vec![as_typed] }
}

fn path_named(word: &str) -> PathBuf {
    if let Some(address) = word.strip_prefix("file://") {
        let path = percent_decode_str(address.trim_start_matches("localhost")).decode_utf8_lossy();
        return if cfg!(windows) { path.trim_start_matches('/') } else { &path }.into();
    }
    match word.strip_prefix("~/").zip(std::env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None => word.into(),
    }
}

/// The tables in a folder and in the folders directly within it, which is how a school's site
/// downloads what each pupil handed in. They are in the order of their names.
pub(crate) fn tables_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut tables = Vec::new();
    for path in visible_entries(folder)? {
        let paths = if path.is_dir() { visible_entries(&path)? } else { vec![path] };
        tables.extend(paths.into_iter().filter(|path| is_table(path)));
    }
    Ok(tables)
}

fn visible_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths: Vec<_> = folder.read_dir()?.map_ok(|entry| entry.path()).try_collect()?;
    // Excel keeps `~$NAME.xlsx` beside a workbook that is open.
    let is_hidden = |name: &str| name.starts_with(['.', '~']) || name == "__MACOSX";
    paths.retain(|path| !is_hidden(&path.file_name().unwrap_or_default().to_string_lossy()));
    paths.sort();
    Ok(paths)
}

fn is_table(path: &Path) -> bool {
    let ending = extension(path);
    let is_unpacked_too = ending == "zip" && path.with_extension("").exists();
    path.is_file() && TABLE_ENDINGS.contains(&ending.as_str()) && !is_unpacked_too
}

/// In lower case. Empty if there is none.
pub(crate) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
