//! Every message of a room. A guest posts a [`Request`] as JSON to the room's address, and is
//! always answered with its whole [`SeatView`]. `docs/room-protocol.md` has examples.
//!
//! Released guests depend on all of this. Add fields with defaults, and never change one.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::cards::{Card, Hand, HouseRules, Puzzle, Target, Terms};
use crate::coach::Judged;
use crate::expr::Expr;
use crate::parser;

pub(crate) const VERSION: u32 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Request {
    pub v: u32,
    /// From [`Ticket`]. Without it, the guest is at the door.
    pub token: Option<String>,
    /// From [`Ticket`]. A request with a token but no tab takes the seat over from any other tab.
    pub tab: Option<u32>,
    /// A language tag such as `zh-CN`. The host remembers it for the seat.
    pub lang: Option<String>,
    #[serde(flatten)]
    pub ask: Ask,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "ask", rename_all = "lowercase")]
pub(crate) enum Ask {
    Look,
    Join {
        name: String,
        /// A random word. A join that is sent again with the same one gets the same seat.
        nonce: Option<String>,
    },
    /// A long poll: the answer is held until the view's stamp is no longer this one.
    Wait {
        stamp: u32,
    },
    Move {
        #[serde(default)]
        hand: u32,
        /// Higher than that of any earlier move of the seat.
        number: u32,
        #[serde(flatten)]
        play: GuestMove,
    },
    Leave,
    /// Gives the seat up at any time, and goes back to the door.
    #[serde(rename = "not_me")]
    NotMe,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "move", rename_all = "lowercase")]
pub(crate) enum GuestMove {
    Answer {
        text: String,
    },
    Hint {
        /// What has been typed so far.
        #[serde(default)]
        text: String,
    },
    /// `from` and `to` are places in [`SeatCards::piles`], and `sign` is a [`Sign::key`].
    Merge {
        from: usize,
        sign: char,
        to: usize,
    },
    Undo,
    Pass,
    /// In Learn, goes on from an idea, an example or a result.
    Next,
    /// In Learn, takes the earlier lesson that is on offer.
    Back,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SeatView {
    pub v: u32,
    /// Random for each run of a host. If it changes, the host has restarted and knows no old token.
    pub run: u32,
    /// Rises with every view that the host sends, so one that was overtaken can be dropped.
    pub serial: u64,
    /// A hash of `page`.
    pub stamp: u32,
    pub seat: Option<Ticket>,
    /// The milliseconds left for the hand, and those that it began with.
    pub clock: Option<[u64; 2]>,
    pub page: SeatPage,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Ticket {
    pub token: String,
    pub tab: u32,
    /// The number of the seat's last move.
    pub moves: u32,
}

/// All that a seat's screen shows, already worded in its language.
#[derive(Clone, Debug, Default, Hash, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SeatPage {
    pub lang: String,
    pub title: String,
    /// Such as "hand 3 of 10".
    pub place: String,
    pub name: String,
    pub score: String,
    pub tone: SaidTone,
    pub message: String,
    pub detail: String,
    /// How the rest of the room is doing.
    pub status: String,
    /// The seat's colour, as `#rrggbb`.
    pub colour: String,
    /// One symbol.
    pub emblem: String,
    /// As they would be if the game ended now, for a guest who loses the host. Empty in a class.
    pub standings: Vec<StandingRow>,
    /// In a lesson: the stars that are won, and how many pass it.
    pub stars: Option<[usize; 2]>,
    /// Large buttons under the scene. The first is the main one.
    pub actions: Vec<PageAction>,
    /// The room is a group's, so it will open again at this address.
    pub is_lasting: bool,
    /// The host has closed the room, and this page is its last.
    pub is_closed: bool,
    /// The fixed words of the web page, by name.
    pub words: BTreeMap<String, String>,
    #[serde(flatten)]
    pub scene: Scene,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum SaidTone {
    Good,
    Bad,
    Caution,
    Hint,
    #[default]
    #[serde(other)]
    Quiet,
}

#[derive(Clone, Debug, Default, Hash, Serialize, Deserialize)]
#[serde(tag = "scene", rename_all = "lowercase")]
pub(crate) enum Scene {
    /// The guest has no seat. They can take one of `names`, or else type one if `may_type`.
    Door {
        names: Vec<String>,
        may_type: bool,
        /// Every name on the door, free or taken, in an order that does not change.
        #[serde(default)]
        seats: Vec<DoorSeat>,
        /// The host has been asked to let this guest in. They should send the same join again.
        #[serde(default)]
        is_waiting: bool,
    },
    Play(SeatCards),
    Example(WorkedExample),
    /// Between hands: one large card, and a list.
    Board {
        figure: String,
        is_prize: bool,
        rows: Vec<StandingRow>,
    },
    /// Another tab has taken the seat.
    Replaced,
    /// A scene from a later release, of which a guest shows only the message.
    #[default]
    #[serde(other)]
    Other,
}

#[derive(Clone, Debug, Hash, Serialize, Deserialize)]
pub(crate) struct SeatCards {
    pub hand: u32,
    pub cards: Vec<Card>,
    /// What is in each card's corner: 13 for a king, whatever it counts.
    pub ranks: Vec<Card>,
    pub target: Target,
    pub rules: HouseRules,
    /// For each card's place. A merge leaves one of its two places null.
    pub piles: Vec<Option<Pile>>,
    pub signs: Vec<Sign>,
    /// The seat's own right answers so far.
    pub finds: Vec<String>,
    /// False once the hand is solved, when there are no more hints and no pass.
    pub is_open: bool,
    /// The latest hint that still fits the table, or empty.
    #[serde(default)]
    pub hint: String,
    /// What the next hint costs, in words. Empty if it is free.
    #[serde(default)]
    pub hint_cost: String,
    /// The first step or card, if a lesson has taken it for the player. Otherwise empty.
    #[serde(default)]
    pub begun: String,
    /// The place of that step's card, until the seat makes a merge of its own.
    #[serde(default)]
    pub picked: Option<usize>,
    /// A merged card has the sum to do in place of its value.
    #[serde(default)]
    pub hides_values: bool,
}

/// A lesson's example, to be played out on the cards.
#[derive(Clone, Debug, Hash, Serialize, Deserialize)]
pub(crate) struct WorkedExample {
    pub cards: Vec<Card>,
    pub target: Target,
    pub answer: String,
    /// The cards as dealt, and then after each step.
    pub frames: Vec<ExampleFrame>,
}

#[derive(Clone, Debug, Hash, Serialize, Deserialize)]
pub(crate) struct ExampleFrame {
    pub piles: Vec<Option<Pile>>,
    pub text: String,
}

#[derive(Clone, Debug, Hash, Serialize, Deserialize)]
pub(crate) struct DoorSeat {
    pub name: String,
    pub is_taken: bool,
    pub colour: String,
    pub emblem: String,
}

/// A button that sends a move which needs nothing but its name.
#[derive(Clone, Debug, Hash, Serialize, Deserialize)]
pub(crate) struct PageAction {
    pub label: String,
    #[serde(rename = "move")]
    pub name: String,
    pub hand: u32,
}

#[derive(Clone, Debug, Default, Hash, Serialize, Deserialize)]
pub(crate) struct Pile {
    pub value: String,
    /// A dealt card's rank and suit.
    pub corner: String,
    pub is_red: bool,
    /// The step that made a merged card.
    pub step: String,
}

#[derive(Clone, Debug, Hash, Serialize, Deserialize)]
pub(crate) struct Sign {
    pub key: char,
    pub symbol: char,
    /// For a screen reader.
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub(crate) struct StandingRow {
    pub text: String,
    pub note: String,
    pub is_mine: bool,
}

impl WorkedExample {
    /// `None` if the host sent something that is no hand, or no answer to it.
    pub fn read(&self) -> Option<(Puzzle, Expr)> {
        let cards: Vec<i32> = self.cards.iter().copied().map(i32::from).collect();
        let puzzle =
            Terms { target: self.target, ..Terms::STANDARD }.puzzle(Hand::new(&cards).ok()?);
        let answer = Judged::new(&puzzle, &self.answer).right()?.clone();
        Some((puzzle, answer))
    }
}

impl SeatCards {
    pub fn begun_step(&self) -> Option<Expr> {
        parser::parse(&self.begun).ok()?.evaluate()?.ok()
    }

    /// `None` if the host sent something that is no hand.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let ranks: Vec<i32> = self.ranks.iter().copied().map(i32::from).collect();
        let is_face = |place: usize| self.cards.get(place) != self.ranks.get(place);
        let hand = Hand::new(&ranks).ok()?.counting_faces(self.rules.faces, is_face);
        Some(Terms { rules: self.rules, target: self.target }.puzzle(hand))
    }
}
