//! Typing and pasting into a line of limited length.

use tui_input::{Input, InputRequest};

use super::action::Action;
use crate::text::printable;

pub(super) struct TooLong;

/// Returns whether the text changed. What would pass `limit` is refused whole.
pub(super) fn edit_line(input: &mut Input, action: &Action, limit: usize) -> Result<bool, TooLong> {
    let insert = |text: &str| {
        printable(text).chars().take(limit + 1).map(InputRequest::InsertChar).collect()
    };
    let requests: Vec<InputRequest> = match action {
        Action::Paste(text) => insert(text.trim()),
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
