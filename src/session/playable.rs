//! The one way in for a move, and the one way to see the hand that it is made on.

use super::{HandView, Session};
use crate::game::{Move, OwnHand, Reply};

/// Whatever takes moves from this keyboard: a game, a match, a seat in a room, or My cards.
pub(crate) trait Playable {
    /// `None` while there is no hand to lay on the table. A host has none, as the whole room can
    /// see their screen.
    fn hand(&self) -> Option<HandView<'_>> {
        None
    }

    /// A hand that the move finishes is saved before this returns.
    ///
    /// `None` if the move has no reply, or may not be made now. In a room the reply comes with the
    /// seat's next view instead.
    fn play(&mut self, action: &Move, session: &mut Session) -> Option<Reply>;
}

impl Playable for OwnHand {
    fn hand(&self) -> Option<HandView<'_>> {
        Some(HandView::of_own(self))
    }

    fn play(&mut self, action: &Move, _: &mut Session) -> Option<Reply> {
        self.reply_to(action)
    }
}
