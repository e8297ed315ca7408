//! Checks that modules depend on each other only as `docs/architecture.md` says.

use std::fs;
use std::path::{Path, PathBuf};

/// The path and code of each source file under `path`, without its tests.
fn sources(path: &Path) -> Vec<(PathBuf, String)> {
    if path.file_stem().is_some_and(|name| name == "tests") {
        Vec::new()
    } else if path.is_dir() {
        path.read_dir().unwrap().flat_map(|entry| sources(&entry.unwrap().path())).collect()
    } else {
        let text = fs::read_to_string(path).unwrap();
        vec![(path.to_owned(), text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned())]
    }
}

fn src() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

#[test]
fn each_module_uses_only_those_above_it() {
    let root = fs::read_to_string(src().join("lib.rs")).unwrap();
    let modules: Vec<&str> =
        root.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')).collect();
    assert!(modules.len() > 10);
    for (place, module) in modules.iter().enumerate() {
        let folder = src().join(module);
        for (path, code) in
            sources(&if folder.is_dir() { folder } else { folder.with_extension("rs") })
        {
            let below = modules[place + 1..]
                .iter()
                .find(|other| code.contains(&format!("crate::{other}::")));
            assert_eq!(below, None, "{}", path.display());
        }
    }
}

#[test]
fn only_the_event_loop_knows_the_app() {
    let importers =
        sources(&src().join("tui")).into_iter().filter(|(_, code)| code.contains("app::"));
    let mut names: Vec<PathBuf> = importers.map(|(path, _)| path).collect();
    names.sort();
    assert_eq!(names, ["tui/mod.rs", "tui/run.rs"].map(|name| src().join(name)));
}
