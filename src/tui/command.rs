//! Every command, declared once. A screen lists those that work on it, and that list drives both
//! its keys and its key bar. The help shows them all.
//!
//! No command takes a key that the line editor owns, or a letter that an answer may need.

use crossterm::event::KeyCode;

use super::action::Action;
use crate::text::Label;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Key {
    Is(KeyCode),
    Ctrl(char),
}

#[derive(Clone, Copy)]
pub(super) struct Command {
    pub caption: &'static str,
    pub label: Label,
    /// Whether the key bar shows it.
    pub is_listed: bool,
    keys: &'static [(Key, Action)],
}

impl Command {
    pub fn action_for(&self, key: Key) -> Option<Action> {
        self.keys.iter().find(|(bound, _)| *bound == key).map(|(_, action)| action.clone())
    }

    /// What a click on it does. Never a quit: the bar can shift between the halves of a double click.
    pub fn click(&self) -> Option<Action> {
        self.keys.first().map(|(_, action)| action.clone()).filter(|action| *action != Action::Quit)
    }

    pub const fn saying(self, label: Label) -> Self {
        Self { label, ..self }
    }

    pub const fn unlisted(self) -> Self {
        Self { is_listed: false, ..self }
    }
}

macro_rules! commands {
    ($($name:ident $caption:literal $label:ident [$($key:expr => $action:expr),+];)+) => {
        $(pub(super) const $name: Command = {
            #[allow(unused_imports, reason = "each command uses a few of them")]
            use {Key::*, KeyCode::*};
            let keys = &[$(($key, $action)),+];
            Command { caption: $caption, label: Label::$label, is_listed: true, keys }
        };)+
        pub(super) const ALL: &[Command] = &[$($name),+];
    };
}

commands! {
    ENTER "Enter" Submit [Is(Enter) => Action::Confirm, Ctrl('j') => Action::Confirm];
    SKIP "Tab" Skip [Is(Tab) => Action::Skip];
    REVEAL "Ctrl+R" Reveal [Ctrl('r') => Action::Reveal];
    HINT "Ctrl+T" Hint [Ctrl('t') => Action::Hint];
    NO_SOLUTION "Ctrl+N" NoSolution [Ctrl('n') => Action::NoSolution];
    ENTRY "Ctrl+S" Steps [Ctrl('s') => Action::SwitchEntry, Is(F(2)) => Action::SwitchEntry];
    UNDO "Backspace" Undo [Is(Backspace) => Action::Undo, Ctrl('h') => Action::Undo, Is(Delete) => Action::Undo];
    FORMS "Ctrl+O" Forms [Ctrl('o') => Action::SwitchForms];
    SCROLL "↑↓" Scroll [Is(Down) => Action::Down(1), Is(Up) => Action::Down(-1)];
    PAGE "PgDn" Page [Is(PageDown) => Action::Page(1), Is(PageUp) => Action::Page(-1)];
    LANGUAGE "Ctrl+L" OtherLanguage [Ctrl('l') => Action::SwitchLanguage];
    HELP "?" Help [Is(F(1)) => Action::Help, Is(Char('?')) => Action::Help];
    ESCAPE "Esc" Menu [Is(Esc) => Action::Back];
    SUSPEND "Ctrl+Z" Suspend [Ctrl('z') => Action::Suspend];
    QUIT "Ctrl+C" Quit [Ctrl('c') => Action::Quit];
    SIDEWAYS "←→" Move [Is(Right) => Action::Right(1), Is(Left) => Action::Right(-1)];
    PICK "Space" Pick [Is(Char(' ')) => Action::Confirm];
    TRAIN "T" TrainWeakest [Is(Char('t')) => Action::TrainWeakest, Ctrl('t') => Action::TrainWeakest];
}

pub(super) const BACK: Command = ESCAPE.saying(Label::Back);

/// These work on every screen, whether or not it lists them.
pub(super) const EVERYWHERE: [Command; 6] = [QUIT, SUSPEND, HELP, ESCAPE, LANGUAGE, PAGE];
