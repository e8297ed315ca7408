//! Typing and pasting into a line of limited length.

use tui_input::{Input, InputRequest};

use super::action::Action;
use crate::text::printable;

pub(super) struct TooLong;

/// Joins pasted lines: with ", " between complete steps, and with a space next to a sign.
fn one_line(text: &str) -> String {
    let ends_value = |c: char| c.is_alphanumeric() || matches!(c, ')' | '）');
    let starts_value = |c: char| c.is_alphanumeric() || matches!(c, '(' | '（');
    let lines = text.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty());
    lines.fold(String::new(), |mut joined, line| {
        match (joined.ends_with(ends_value), line.starts_with(starts_value)) {
            _ if joined.is_empty() => {}
            (true, true) => joined += ", ",
            _ => joined += " ",
        }
        joined + line
    })
}

/// Returns whether the text changed. An edit that would exceed `limit` characters changes nothing.
pub(super) fn edit_line(input: &mut Input, action: &Action, limit: usize) -> Result<bool, TooLong> {
    let insert = |text: &str| {
        printable(text).chars().take(limit + 1).map(InputRequest::InsertChar).collect()
    };
    let requests: Vec<InputRequest> = match action {
        Action::Paste(text) => insert(&one_line(text.trim())),
        Action::Edit(InputRequest::InsertChar(c)) => insert(&c.to_string()),
        Action::Edit(request) => vec![*request],
        _ => Vec::new(),
    };
    let mut edited = input.clone();
    for request in requests {
        edited.handle(request);
    }
    if edited.value().chars().count() > limit {
        return Err(TooLong);
    }
    let has_changed = edited.value() != input.value();
    *input = edited;
    Ok(has_changed)
}
