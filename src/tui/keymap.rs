//! Turns an event into an action.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};
use tui_input::InputRequest;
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
            bound
                .or_else(|| to_input_request(event).or_else(|| typed_char(event)).map(Action::Edit))
        }
    }
}

/// Folds case and full-width forms. AltGr arrives as Ctrl+Alt, and types its character.
fn key_of(event: KeyEvent) -> Option<Key> {
    let KeyCode::Char(c) = event.code else { return Some(Key::Is(event.code)) };
    let plain = if c.is_whitespace() { ' ' } else { plain_word(&c.to_string()).chars().next()? };
    let is_ctrl = event.modifiers.contains(KeyModifiers::CONTROL)
        && !event.modifiers.contains(KeyModifiers::ALT);
    Some(if is_ctrl { Key::Ctrl(plain) } else { Key::Is(KeyCode::Char(plain)) })
}

/// tui-input knows AltGr, but not AltGr with Shift.
fn typed_char(event: &Event) -> Option<InputRequest> {
    let key = event.as_key_press_event()?;
    let is_altgr = key.modifiers.contains(KeyModifiers::CONTROL | KeyModifiers::ALT);
    key.code.as_char().filter(|_| is_altgr).map(InputRequest::InsertChar)
}
