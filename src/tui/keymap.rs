//! Turns an event into an action.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};
use tui_input::backend::crossterm::to_input_request;

use super::action::Action;
use super::command::{Command, EVERYWHERE, Key};
use super::screen::Screen;
use super::view::Buttons;
use crate::parser::plain_word;
use crate::session::{Activity, Session};

/// A key that no command takes goes to the line editor.
pub(super) fn action_for(
    event: &Event,
    screen: &dyn Screen,
    activity: &Activity,
    session: &Session,
    buttons: &Buttons,
) -> Option<Action> {
    match event {
        Event::Paste(text) => Some(Action::Paste(text.clone())),
        Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::ScrollDown => Some(Action::Wheel(1)),
            MouseEventKind::ScrollUp => Some(Action::Wheel(-1)),
            MouseEventKind::Down(MouseButton::Left) => buttons.at((mouse.column, mouse.row).into()),
            _ => None,
        },
        _ => {
            let press = event.as_key_press_event()?;
            if press.modifiers.is_empty()
                && let Some(action) = screen.action_for_key(press.code)
            {
                return Some(action);
            }
            let keys = keys_of(press);
            let action_of =
                |command: &Command| keys.into_iter().find_map(|key| command.action_for(key));
            let bound =
                screen.commands(activity, session).iter().chain(&EVERYWHERE).find_map(action_of);
            bound.or_else(|| to_input_request(event).map(Action::Edit))
        }
    }
}

/// The key as it was typed, and the same key in lower case and half width.
fn keys_of(event: KeyEvent) -> [Key; 2] {
    let KeyCode::Char(c) = event.code else { return [Key::Is(event.code); 2] };
    let plain = if c.is_whitespace() {
        ' '
    } else {
        plain_word(&c.to_string()).chars().next().unwrap_or(c)
    };
    [c, plain].map(if event.modifiers.contains(KeyModifiers::CONTROL) {
        Key::Ctrl
    } else {
        Key::typed
    })
}
