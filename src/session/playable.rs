//! The one way in for a move.

use super::Session;
use crate::game::{Move, OwnHand, Reply};

/// Whatever takes moves from this keyboard: a game, a match, a seat in a room, or My cards.
pub(crate) trait Playable {
    /// A hand that the move finishes is saved before this returns.
    ///
    /// `None` if the move has no reply, or may not be made now. In a room the reply comes with the
    /// seat's next view instead.
    fn play(&mut self, action: &Move, session: &mut Session) -> Option<Reply>;
}

impl Playable for OwnHand {
    fn play(&mut self, action: &Move, _: &mut Session) -> Option<Reply> {
        self.reply_to(action)
    }
}
