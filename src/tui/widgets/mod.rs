//! The widgets. Each draws what it is given, and knows nothing of the session or the screens.
//! Clickable ones are `StatefulWidget`s, whose state is the `Buttons` that they add their areas to.

mod answer_box;
mod button;
mod card;
mod choices;
mod figure;
mod finale;
mod key_bar;
mod ladder;
mod lanes;
mod message;
mod name_tag;
mod paint;
mod pane;
mod pile;
mod plate;
mod podium;
mod qr;
mod score_bar;
mod slab;
mod spread;
mod stars;

pub(super) use answer_box::AnswerBox;
pub(super) use button::{Button, ButtonRow};
pub(super) use card::{Face, Look, PlayingCard, ROOMY_CARD};
pub(super) use choices::{Choices, Row};
pub(super) use figure::Figure;
pub(super) use finale::{Finale, Sparks};
pub(super) use key_bar::KeyBar;
pub(super) use ladder::ClimbLadder;
pub(super) use lanes::{Lane, Lanes};
pub(super) use message::note;
pub(super) use name_tag::{NameTag, NameWall};
pub(super) use paint::fill;
pub(super) use pane::{Pane, panel, scrollbar};
pub(super) use pile::WonPile;
pub(super) use plate::Plate;
pub(super) use podium::{Finisher, Podium};
pub(super) use qr::Qr;
pub(super) use score_bar::{ScoreBar, gauge, time_bar};
pub(super) use spread::{Spread, Sprite, first_place};
pub(super) use stars::Stars;
