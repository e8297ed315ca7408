//! Every command, declared once. A screen lists those that work on it, and that list drives both
//! its keys and its key bar. The help lists those of the activity.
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

/// How readily the key bar leaves a command out.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rank {
    /// Always shown, because a mouse user has no other way to reach it.
    Essential,
    Usual,
    IfRoom,
    Unlisted,
}

impl Key {
    pub fn typed(c: char) -> Self {
        Self::Is(KeyCode::Char(c))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Command {
    pub caption: &'static str,
    pub label: Label,
    pub rank: Rank,
    keys: &'static [(Key, Action)],
}

impl Command {
    pub fn action_for(&self, key: Key) -> Option<Action> {
        self.keys.iter().find(|(bound, _)| *bound == key).map(|(_, action)| action.clone())
    }

    /// The action for a click on it in the key bar. Quit is not clickable, because the bar can
    /// change in the middle of a double click.
    pub fn click(&self) -> Option<Action> {
        self.keys.first().map(|(_, action)| action.clone()).filter(|action| *action != Action::Quit)
    }

    /// The action for a click on the `←` of `←→`, or the `↑` of `↑↓`.
    pub fn click_back(&self) -> Option<Action> {
        self.keys
            .get(1)
            .filter(|_| self.caption.starts_with(['←', '↑']))
            .map(|(_, action)| action.clone())
    }

    pub const fn saying(self, label: Label) -> Self {
        Self { label, ..self }
    }

    pub const fn essential(self) -> Self {
        Self { rank: Rank::Essential, ..self }
    }

    pub const fn if_room(self) -> Self {
        Self { rank: Rank::IfRoom, ..self }
    }

    pub const fn unlisted(self) -> Self {
        Self { rank: Rank::Unlisted, ..self }
    }
}

macro_rules! commands {
    ($($name:ident $caption:literal $label:ident $rank:ident [$($key:expr => $action:expr),+];)+) => {
        $(pub(super) const $name: Command = {
            #[allow(unused_imports, reason = "each command uses a few of them")]
            use {Key::*, KeyCode::*};
            let keys = &[$(($key, $action)),+];
            Command { caption: $caption, label: Label::$label, rank: Rank::$rank, keys }
        };)+

    };
}

commands! {
    ENTER "Enter" Submit Usual [Is(Enter) => Action::Confirm, Ctrl('j') => Action::Confirm];
    SKIP "Tab" Skip Usual [Is(Tab) => Action::Skip];
    REVEAL "Ctrl+R" Reveal Usual [Ctrl('r') => Action::Reveal];
    HINT "Ctrl+T" Hint Usual [Ctrl('t') => Action::Hint];
    NO_SOLUTION "Ctrl+N" NoSolution Usual [Ctrl('n') => Action::NoSolution];
    ENTRY "Ctrl+S" StepsOrTyping Usual [Ctrl('s') => Action::SwitchEntry, Is(F(2)) => Action::SwitchEntry];
    SIDEWAYS "←→" Move Usual [Is(Right) => Action::Right(1), Is(Left) => Action::Right(-1)];
    PICK "Space" Pick Usual [Is(Char(' ')) => Action::Pick];
    UNDO "Backspace" Undo Usual [Is(Backspace) => Action::Undo, Ctrl('h') => Action::Undo, Is(Delete) => Action::Undo];
    PLAY_OUT "Space" PlayOut Usual [Is(Char(' ')) => Action::PlayOut(None)];
    PLAY_OUT_IN_A_MATCH "Ctrl+P" PlayOut IfRoom [Ctrl('p') => Action::PlayOut(None)];
    FORMS "Ctrl+O" Forms Usual [Ctrl('o') => Action::SwitchForms];
    SCROLL "↑↓" Scroll Usual [Is(Down) => Action::Down(1), Is(Up) => Action::Down(-1)];
    PAGE "PgDn" Page Usual [Is(PageDown) => Action::Page(1), Is(PageUp) => Action::Page(-1)];
    SHARE "S" Share Unlisted [Is(Char('s')) => Action::Share, Ctrl('s') => Action::Share];
    RETRY "R" Retry Unlisted [Is(Char('r')) => Action::Retry, Ctrl('r') => Action::Retry];
    FOLLOW_TIP "Ctrl+G" FollowTip Unlisted [Ctrl('g') => Action::FollowTip];
    PAUSE "Ctrl+P" Pause Usual [Ctrl('p') => Action::Pause];
    PLAYERS "Ctrl+O" PlayersKey Usual [Ctrl('o') => Action::Players];
    INVITE "Ctrl+N" QrCode Unlisted [Ctrl('n') => Action::Invite];
    LET_IN "Ctrl+G" LetInKey Unlisted [Ctrl('g') => Action::LetIn];
    PRINT "P" PrintKey Essential [Is(Char('p')) => Action::Print, Ctrl('s') => Action::Print];
    PRINT_PUPILS "E" EachPupilKey Essential [Is(Char('e')) => Action::PrintPupils];
    PRINT_SHEETS "S" SheetsFile Essential [Is(Char('s')) => Action::PrintSheets];
    LANGUAGE "Ctrl+L" OtherLanguage Usual [Ctrl('l') => Action::SwitchLanguage];
    HELP "?" Help Usual [Is(F(1)) => Action::Help, Is(Char('?')) => Action::Help];
    ESCAPE "Esc" Menu Essential [Is(Esc) => Action::Back];
    SUSPEND "Ctrl+Z" Suspend IfRoom [Ctrl('z') => Action::Suspend];
    QUIT "Ctrl+C" Quit IfRoom [Ctrl('c') => Action::Quit];
}

pub(super) const BACK: Command = ESCAPE.saying(Label::Back);

/// These work on every screen, whether or not it lists them.
pub(super) const EVERYWHERE: [Command; 7] = [QUIT, SUSPEND, HELP, ESCAPE, LANGUAGE, PAGE, LET_IN];

/// The keys of a list that has settings in it.
pub(super) fn for_settings(enter: Command) -> Vec<Command> {
    vec![enter, SCROLL.saying(Label::Move), SIDEWAYS.saying(Label::Change), BACK]
}
