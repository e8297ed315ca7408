//! Turns an event into an action.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};
use tui_input::backend::crossterm::to_input_request;

use super::action::Action;
use super::command::{Command, EVERYWHERE, Key};
use super::view::Buttons;
use crate::parser::plain_word;

/// A key that no command takes goes to the line editor.
pub(super) fn action_for(event: &Event, commands: &[Command], buttons: &Buttons) -> Option<Action> {
    match event {
        Event::Paste(text) => Some(Action::Paste(text.clone())),
        Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::ScrollDown => Some(Action::Wheel(1)),
            MouseEventKind::ScrollUp => Some(Action::Wheel(-1)),
            MouseEventKind::Down(MouseButton::Left) => buttons.at((mouse.column, mouse.row).into()),
            _ => None,
        },
        _ => {
            let key = key_of(event.as_key_press_event()?)?;
            let bound = commands.iter().chain(&EVERYWHERE).find_map(|c| c.action_for(key));
            bound.or_else(|| to_input_request(event).map(Action::Edit))
        }
    }
}

/// Folds case and full-width forms.
fn key_of(event: KeyEvent) -> Option<Key> {
    let KeyCode::Char(c) = event.code else { return Some(Key::Is(event.code)) };
    let plain = if c.is_whitespace() { ' ' } else { plain_word(&c.to_string()).chars().next()? };
    let is_ctrl = event.modifiers.contains(KeyModifiers::CONTROL);
    Some(if is_ctrl { Key::Ctrl(plain) } else { Key::Is(KeyCode::Char(plain)) })
}
