//! What the player asks for, whether by key, click or paste.

use tui_input::InputRequest;

use crate::expr::Op;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Action {
    // Anywhere.
    Quit,
    Suspend,
    Help,
    Back,
    SwitchLanguage,
    // Each screen gives these its own meaning.
    Confirm,
    /// Down by so many rows, or up.
    Down(isize),
    Right(isize),
    Wheel(isize),
    Page(isize),
    Choose(usize),
    /// A click on the left arrow of a setting.
    ChooseBackward(usize),
    Edit(InputRequest),
    Paste(String),
    // At the table.
    Skip,
    Reveal,
    Hint,
    NoSolution,
    SwitchEntry,
    SwitchForms,
    Sign(Op),
    Undo,
    // In the statistics.
    TrainWeakest,
}
