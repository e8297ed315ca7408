//! Holds the code to what `docs/architecture.md` says of it. Each rule is run on the crate, and then
//! on code that breaks it.

mod source;

use std::collections::BTreeMap;

use self::source::Source;

/// The last module of the engine.
const END_OF_ENGINE: &str = "game";

/// The modules that `src/lib.rs` declares, in its order.
fn modules() -> Vec<&'static str> {
    let declared = |line: &'static str| line.strip_prefix("mod ")?.strip_suffix(';');
    include_str!("../../../src/lib.rs").lines().filter_map(declared).collect()
}

/// `None` for the crate's root, a binary, and the entry points of the benchmarks.
fn place_of(source: &Source) -> Option<usize> {
    let top = source.module_path().into_iter().next()?;
    modules().iter().position(|module| *module == top)
}

/// What `source` names under the root that is neither its own module nor one above it. That takes
/// in the root's own exports, as `crate::run` is `cli::run`.
fn uses_from_below(source: &Source) -> Vec<&str> {
    let Some(place) = place_of(source) else { return Vec::new() };
    let allowed = &modules()[..=place];
    source.names_under_root().into_iter().filter(|name| !allowed.contains(name)).collect()
}

fn knows_the_app(source: &Source) -> bool {
    let may_know = ["tui/mod.rs", "tui/app.rs", "tui/run.rs"].map(std::path::Path::new);
    place_of(source).is_some()
        && !may_know.contains(&source.path.as_path())
        && source.mentions("App")
}

/// What ties a file of the engine to a terminal, a key, a socket, a clock or a file.
fn ties_to_the_outside(source: &Source) -> Vec<&'static str> {
    let end_of_engine = modules().iter().position(|module| *module == END_OF_ENGINE);
    if place_of(source).is_none() || place_of(source) > end_of_engine {
        return Vec::new();
    }
    let from_std = ["fs", "io", "net", "env", "process"];
    let by_name =
        ["ratatui", "crossterm", "tui_input", "tokio", "Instant", "SystemTime", "println"];
    let from_std = from_std.into_iter().filter(|module| source.uses_std(module));
    from_std.chain(by_name.into_iter().filter(|name| source.mentions(name))).collect()
}

/// Each name that two shared types have, with their files.
fn names_used_twice(sources: &[Source]) -> BTreeMap<&str, Vec<String>> {
    let mut files = BTreeMap::<&str, Vec<String>>::new();
    for source in sources {
        for name in source.shared_types() {
            files.entry(name).or_default().push(source.path.display().to_string());
        }
    }
    files.retain(|_, files| files.len() > 1);
    files
}

#[test]
fn the_table_of_modules_is_in_the_order_of_the_crate_s_root() {
    let page = include_str!("../../../docs/architecture.md");
    let rows = page.lines().skip_while(|line| !line.starts_with("| Module |")).skip(2);
    let first_cells = rows.map_while(|row| row.split('|').nth(1));
    let listed: Vec<&str> =
        first_cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect();
    assert_eq!(listed, modules());
    assert!(listed.contains(&END_OF_ENGINE));
}

#[test]
fn each_module_uses_only_those_above_it() {
    for source in Source::all() {
        assert_eq!(uses_from_below(&source), [""; 0], "{}", source.path.display());
    }
}

#[test]
fn a_use_of_a_lower_module_is_caught_however_it_is_written() {
    for (path, code, name) in [
        ("game/solo.rs", "use crate::tui;", "tui"),
        ("game/solo.rs", "use crate::tui as face;", "tui"),
        ("game/solo.rs", "fn f(_: crate::tui::App) {}", "tui"),
        ("game/solo.rs", "use crate::{cards::{Hand, Card}, text::Label};", "text"),
        ("game/solo.rs", "use super::super::session::Session;", "session"),
        ("game/mod.rs", "use super::{cards, net};", "net"),
        ("clock.rs", "use super::net;", "net"),
        ("game/solo.rs", "use crate::*;", "*"),
        ("game/solo.rs", "fn f() { crate::run(); }", "run"),
        ("game/solo.rs", "#[cfg(test)] mod tests {} use crate::cli;", "cli"),
    ] {
        assert_eq!(uses_from_below(&Source::new(path, code)), [name], "{code}");
    }
}

#[test]
fn comments_strings_tests_and_higher_modules_are_let_through() {
    let code = r#"
        // Unlike crate::tui::App.
        use crate::{cards::Hand, game::Deal};
        use super::Rules;
        pub(crate) const NAME: &str = "crate::tui";
        #[cfg(test)]
        mod tests { use crate::text::Label; }
    "#;
    assert_eq!(uses_from_below(&Source::new("game/solo.rs", code)), [""; 0]);
}

#[test]
fn only_the_event_loop_knows_the_app() {
    for source in Source::all() {
        assert!(!knows_the_app(&source), "{}", source.path.display());
    }
    for code in
        ["use crate::tui::App;", "use super::super::app::App;", "fn f(_: &crate::tui::App) {}"]
    {
        assert!(knows_the_app(&Source::new("tui/screens/menu.rs", code)), "{code}");
    }
}

#[test]
fn the_engine_knows_no_terminal_socket_clock_or_file() {
    for source in Source::all() {
        assert_eq!(ties_to_the_outside(&source), [""; 0], "{}", source.path.display());
    }
    let code = "use std::{fmt, fs::File}; use std::time::Instant; use crossterm::event::KeyCode;";
    assert_eq!(
        ties_to_the_outside(&Source::new("game/solo.rs", code)),
        ["fs", "crossterm", "Instant"]
    );
}

#[test]
fn no_two_shared_types_have_one_name() {
    assert_eq!(names_used_twice(&Source::all()), BTreeMap::new());
    let sources = [
        Source::new("a.rs", "pub(crate) struct Page; struct Row;"),
        Source::new("b.rs", "pub(in crate::tui) enum Page {} pub struct Row;"),
    ];
    assert_eq!(Vec::from_iter(names_used_twice(&sources).into_keys()), ["Page"]);
}
