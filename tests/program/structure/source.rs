//! Reads a source file as tokens, so that comments and strings never count, and every way to write
//! a path does.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// One file of the crate, without its tests.
pub struct Source {
    /// From `src`, such as `tui/screens/mod.rs`.
    pub path: PathBuf,
    /// Identifiers and punctuation, with each group's brackets. `::` is one token.
    tokens: Vec<String>,
}

impl Source {
    pub fn new(path: impl Into<PathBuf>, code: &str) -> Self {
        let mut tokens = Vec::new();
        flatten(code.parse().unwrap(), &mut tokens);
        Self { path: path.into(), tokens }
    }

    /// Every file under `src`, but those that hold only tests.
    pub fn all() -> Vec<Self> {
        let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
        let read = |path: PathBuf| {
            Self::new(path.strip_prefix(&src).unwrap(), &fs::read_to_string(&path).unwrap())
        };
        files_under(&src).into_iter().map(read).collect()
    }

    /// Such as `["tui", "screens"]`.
    pub fn module_path(&self) -> Vec<String> {
        let path = self.path.with_extension("");
        let names = path.iter().map(|name| name.to_string_lossy().into_owned());
        names.filter(|name| name != "mod" && name != "lib").collect()
    }

    /// What it names directly under the crate's root, whether by `crate::`, by enough `super::`, or
    /// inside braces after either. A glob is `*`.
    pub fn names_under_root(&self) -> BTreeSet<&str> {
        let depth = self.module_path().len();
        let mut names = BTreeSet::new();
        let mut supers = 0;
        for (place, token) in self.tokens.iter().enumerate() {
            match token.as_str() {
                "super" => supers += 1,
                "::" | "self" => {}
                _ => supers = 0,
            }
            let is_root = token == "crate" || (token == "super" && supers == depth);
            if let [colons, rest @ ..] = &self.tokens[place + 1..]
                && is_root
                && colons == "::"
            {
                names.extend(first_names(rest));
            }
        }
        names
    }

    pub fn mentions(&self, name: &str) -> bool {
        self.tokens.iter().any(|token| token == name)
    }

    /// Whether `std::module` is named, alone or inside braces.
    pub fn uses_std(&self, module: &str) -> bool {
        let after_std = |place: usize| match &self.tokens[place..] {
            [std, colons, rest @ ..] if std == "std" && colons == "::" => first_names(rest),
            _ => Vec::new(),
        };
        (0..self.tokens.len()).flat_map(after_std).any(|name| name == module)
    }

    /// The types and traits that it declares with any kind of `pub`.
    pub fn shared_types(&self) -> Vec<&str> {
        let declared = |place: usize| {
            let mut rest = self.tokens[place..].strip_prefix(&["pub".to_owned()])?;
            if rest.first()? == "(" {
                rest = &rest[rest.iter().position(|token| token == ")")? + 1..];
            }
            let [keyword, name, ..] = rest else { return None };
            ["struct", "enum", "trait", "type"].contains(&keyword.as_str()).then_some(name.as_str())
        };
        // In a macro's definition the name is a `$` variable.
        (0..self.tokens.len()).filter_map(declared).filter(|name| *name != "$").collect()
    }
}

fn files_under(path: &Path) -> Vec<PathBuf> {
    if path.file_stem().is_some_and(|name| name.to_string_lossy().ends_with("tests")) {
        Vec::new()
    } else if path.is_dir() {
        path.read_dir().unwrap().flat_map(|entry| files_under(&entry.unwrap().path())).collect()
    } else {
        Vec::from_iter(path.extension().is_some_and(|end| end == "rs").then(|| path.to_owned()))
    }
}

/// Appends the tokens of `stream`, less its literals and any item that is marked `#[cfg(test)]`.
fn flatten(stream: TokenStream, tokens: &mut Vec<String>) {
    let mut trees = stream.into_iter();
    while let Some(tree) = trees.next() {
        match tree {
            TokenTree::Group(group) if group.to_string().replace(' ', "") == "[cfg(test)]" => {
                trees.find(ends_an_item);
            }
            TokenTree::Group(group) => {
                let [open, close] = match group.delimiter() {
                    Delimiter::Brace => ["{", "}"],
                    _ => ["(", ")"],
                };
                tokens.push(open.to_owned());
                flatten(group.stream(), tokens);
                tokens.push(close.to_owned());
            }
            TokenTree::Punct(mark)
                if mark.as_char() == ':' && tokens.last().is_some_and(|last| last == ":") =>
            {
                tokens.pop();
                tokens.push("::".to_owned());
            }
            TokenTree::Punct(_) | TokenTree::Ident(_) => tokens.push(tree.to_string()),
            TokenTree::Literal(_) => {}
        }
    }
}

fn ends_an_item(tree: &TokenTree) -> bool {
    match tree {
        TokenTree::Group(group) => group.delimiter() == Delimiter::Brace,
        TokenTree::Punct(mark) => mark.as_char() == ';',
        TokenTree::Ident(_) | TokenTree::Literal(_) => false,
    }
}

/// The first name of the path that `tokens` start with, or of each path if they start with braces.
fn first_names(tokens: &[String]) -> Vec<&str> {
    if tokens.first().is_some_and(|first| first != "{") {
        return vec![&tokens[0]];
    }
    let mut names = Vec::new();
    let mut depth = 0;
    for pair in tokens.windows(2) {
        match pair[0].as_str() {
            "{" => depth += 1,
            "}" if depth == 1 => break,
            "}" => depth -= 1,
            _ => {}
        }
        if depth == 1 && ["{", ","].contains(&pair[0].as_str()) && pair[1] != "}" {
            names.push(pair[1].as_str());
        }
    }
    names
}
