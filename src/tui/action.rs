//! What the player asks for, whether by key, click or paste.

use crossterm::event::KeyCode;
use tui_input::InputRequest;

use crate::expr::Op;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Action {
    // These work on every screen.
    Quit,
    Suspend,
    Help,
    Back,
    SwitchLanguage,
    // Each screen gives these its own meaning.
    Confirm,
    /// Down by this many rows; up if negative.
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
    /// Pick the card that the arrow keys are on.
    Pick,
    /// Animate the solution with this index, or the selected one.
    PlayOut(Option<usize>),
    /// Go where the line under the box suggests, or else to the course.
    FollowTip,
    /// Claim the hand for this seat.
    Claim(usize),
    /// On the set-up screen of a match: make this the selected seat's claim key.
    SetClaimKey(KeyCode),
    // For the host of a room.
    Pause,
    Players,
    /// Give a seat to the device that is asking for it.
    LetIn,
    /// Shows a room's QR code.
    Invite,
    // On the report of a group.
    Print,
    PrintPupils,
    PrintSheets,
    // On a summary.
    Share,
    Retry,
}

impl Action {
    /// Whether it means the same on every screen.
    pub fn is_for_the_app(&self) -> bool {
        matches!(self, Self::Help | Self::Back | Self::SwitchLanguage)
    }
}
