//! One table of commands drives the keys, the key bar and the help.
//!
//! No command takes a key that the line editor owns, or a letter that an answer may need.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};
use tui_input::InputRequest;
use tui_input::backend::crossterm::to_input_request;

use super::action::Action;
use super::app::{App, Screen};
use crate::game::Mode;
use crate::parser::{plain_word, sign_for};
use crate::progress::Entry;
use crate::text::Label;

#[derive(Clone, Copy, PartialEq)]
enum Key {
    Is(KeyCode),
    Ctrl(char),
}

#[derive(Clone, Copy)]
pub(super) struct Command {
    pub caption: &'static str,
    pub label: Label,
    keys: &'static [(Key, Action)],
}

impl Command {
    /// What a click on it does. Never a quit: the bar can shift between the halves of a double click.
    pub fn action(&self) -> Option<Action> {
        self.keys.first().map(|(_, action)| action.clone()).filter(|action| *action != Action::Quit)
    }

    const fn saying(self, label: Label) -> Self {
        Self { label, ..self }
    }
}

macro_rules! commands {
    ($($name:ident $caption:literal $label:ident [$($key:expr => $action:expr),+];)+) => {$(
        const $name: Command = {
            #[allow(unused_imports, reason = "each command uses a few of them")]
            use {Key::*, KeyCode::*};
            Command { caption: $caption, label: Label::$label, keys: &[$(($key, $action)),+] }
        };
    )+};
}

commands! {
    ENTER "Enter" Submit [Is(Enter) => Action::Confirm, Ctrl('j') => Action::Confirm];
    SKIP "Tab" Skip [Is(Tab) => Action::Skip];
    REVEAL "Ctrl+R" Reveal [Ctrl('r') => Action::Reveal];
    HINT "Ctrl+T" Hint [Ctrl('t') => Action::Hint];
    NO_SOLUTION "Ctrl+N" NoSolution [Ctrl('n') => Action::NoSolution];
    ENTRY "Ctrl+S" Steps [Ctrl('s') => Action::SwitchEntry, Is(F(2)) => Action::SwitchEntry];
    FORMS "Ctrl+O" Forms [Ctrl('o') => Action::SwitchForms];
    UNDO "Backspace" Undo [Is(Backspace) => Action::Undo, Ctrl('h') => Action::Undo, Is(Delete) => Action::Undo];
    PICK "Space" Pick [Is(Char(' ')) => Action::Confirm];
    SIDEWAYS "←→" Move [Is(Right) => Action::Right(1), Is(Left) => Action::Right(-1)];
    SCROLL "↑↓" Scroll [Is(Down) => Action::Scroll(1), Is(Up) => Action::Scroll(-1)];
    ROWS "↑↓" Move [Is(Down) => Action::Down(1), Is(Up) => Action::Down(-1)];
    PAGE "PgDn" Page [Is(PageDown) => Action::Page(1), Is(PageUp) => Action::Page(-1)];
    TRAIN "T" TrainWeakest [Is(Char('t')) => Action::TrainWeakest, Ctrl('t') => Action::TrainWeakest];
    LANGUAGE "Ctrl+L" OtherLanguage [Ctrl('l') => Action::SwitchLanguage];
    HELP "?" Help [Is(F(1)) => Action::Help, Is(Char('?')) => Action::Help];
    ESCAPE "Esc" Back [Is(Esc) => Action::Back];
    SUSPEND "Ctrl+Z" Suspend [Ctrl('z') => Action::Suspend];
    QUIT "Ctrl+C" Quit [Ctrl('c') => Action::Quit];
}

/// These work wherever they have a meaning, whether or not the key bar lists them.
const UNLISTED: [Command; 9] = [QUIT, SUSPEND, HELP, ESCAPE, LANGUAGE, PAGE, SCROLL, HINT, SKIP];

/// For the help.
pub(super) const ALL: [Command; 15] = [
    ENTER,
    SKIP,
    REVEAL,
    HINT,
    NO_SOLUTION,
    ENTRY,
    UNDO,
    FORMS,
    SCROLL,
    PAGE,
    LANGUAGE,
    HELP,
    ESCAPE.saying(Label::Menu),
    SUSPEND,
    QUIT,
];

/// The commands for the key bar. Those just before the last two are the first to go for room.
pub(super) fn listed(app: &App) -> Vec<Command> {
    let session = &app.session;
    match app.screen() {
        Screen::Table => at_table(app),
        Screen::Summary => {
            let enter = if session.game().setup().given.is_empty() {
                Label::PlayAgain
            } else {
                Label::Quit
            };
            let mut commands = vec![ENTER.saying(enter)];
            if !session.game().played().is_empty() {
                commands.extend([ROWS.saying(Label::Hands), PAGE.saying(Label::Scroll), FORMS]);
            }
            [commands, vec![QUIT, ESCAPE.saying(Label::Menu)]].concat()
        }
        Screen::Menu(_) => {
            vec![ENTER.saying(Label::Choose), ROWS, SIDEWAYS.saying(Label::Change), QUIT, ESCAPE]
        }
        Screen::Players(players) if players.is_naming() => {
            vec![ENTER.saying(Label::Create), ROWS, ESCAPE]
        }
        Screen::Players(_) => vec![ENTER.saying(Label::Choose), ROWS, ESCAPE],
        Screen::Help => vec![SCROLL, LANGUAGE, QUIT, ESCAPE],
        Screen::Stats(stats) if stats.weakest_technique.is_some() => {
            vec![TRAIN, SCROLL, QUIT, ESCAPE]
        }
        Screen::Stats(_) => vec![SCROLL, QUIT, ESCAPE],
    }
}

fn at_table(app: &App) -> Vec<Command> {
    let game = app.session.game();
    let mut commands = match game.round().filter(|round| round.outcome().is_none()) {
        Some(round) => {
            let ask = match (round.rules.may_be_impossible, round.answer_is_next_hint()) {
                (true, _) => NO_SOLUTION,
                (false, true) => HINT.saying(Label::HintAnswer),
                (false, false) => HINT,
            };
            let to_typing = ENTRY.saying(Label::Typing);
            match (app.entry(), app.table.piles.only()) {
                (Entry::Typing, _) => vec![ENTER, SKIP, REVEAL, ask, ENTRY],
                (Entry::Steps, Some(_)) => {
                    vec![UNDO, ENTER.saying(Label::SubmitAnyway), SKIP, REVEAL, ask, to_typing]
                }
                (Entry::Steps, None) => vec![UNDO, SKIP, REVEAL, ask, to_typing, SIDEWAYS, PICK],
            }
        }
        None => {
            let enter = ENTER.saying(if game.has_more() { Label::Next } else { Label::Finish });
            vec![
                enter,
                SCROLL,
                FORMS.saying(if app.forms.is_some() { Label::Distinct } else { Label::Forms }),
            ]
        }
    };
    let escape = if app.session.mode() == Mode::Sprint { Label::Pause } else { Label::Menu };
    commands.extend([QUIT, HELP, ESCAPE.saying(escape)]);
    commands
}

pub(super) fn action_for(app: &App, event: &Event) -> Option<Action> {
    match event {
        Event::Paste(text) => Some(Action::Paste(text.clone())),
        Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::ScrollDown => Some(Action::Scroll(1)),
            MouseEventKind::ScrollUp => Some(Action::Scroll(-1)),
            MouseEventKind::Down(MouseButton::Left) => {
                app.drawn.button_at((mouse.column, mouse.row).into())
            }
            _ => None,
        },
        _ => {
            let key = key_of(event.as_key_press_event()?)?;
            let commands = listed(app).into_iter().chain(UNLISTED).chain([ENTER]);
            let bound = commands.flat_map(|command| command.keys).find(|binding| binding.0 == key);
            match (bound, key) {
                (Some((_, action)), _) => Some(action.clone()),
                (None, Key::Is(KeyCode::Char(c))) if app.takes_steps() => step_for(c),
                (None, _) => {
                    to_input_request(event).or_else(|| typed_char(event)).map(Action::Edit)
                }
            }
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
    let c = key
        .code
        .as_char()
        .filter(|_| key.modifiers.contains(KeyModifiers::CONTROL | KeyModifiers::ALT))?;
    Some(InputRequest::InsertChar(c))
}

fn step_for(c: char) -> Option<Action> {
    // Place 0 wraps round to one that no card has.
    let place = c.to_digit(10).map(|digit| (digit as usize).wrapping_sub(1));
    place.map(Action::Choose).or(sign_for(c).map(Action::Sign))
}
