//! The screens. Each is a file, and a line in the menu or in [`for_game`].

mod claim_keys;
mod course_map;
mod help;
mod house_rules;
mod lesson_intro;
mod look_back;
mod menu;
mod my_cards;
mod play;
mod players;
mod prompt;
mod race;
mod replay;
mod room;
mod seats;
mod stats;
mod summary;

use self::course_map::CourseMap;
pub(super) use self::help::Help;
use self::lesson_intro::LessonIntro;
use self::menu::Menu;
use self::play::Play;
pub(super) use self::prompt::{Prompt, Question};
use self::race::Racing;
use self::seats::SeatsForm;
use self::summary::Summary;
use super::motion::Moment;
use super::screen::Screen;
use crate::course::Unit;
use crate::game::room::Phase;
use crate::session::{Activity, Draft, Session};

/// Which game is on, and whether it is over. When this changes, so does the game's screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct GameState {
    game: usize,
    is_over: bool,
    /// In a hosted room, its phase and the number of its hand.
    room: Option<(Phase, usize)>,
}

impl GameState {
    pub fn of(session: &Session) -> Self {
        let room = session.room().map(|room| (room.phase(), room.progress().0));
        Self { game: session.game_serial(), is_over: !session.is_under_way(), room }
    }
}

pub(super) fn for_game(session: &Session) -> Box<dyn Screen> {
    match (session.round(), session.heat()) {
        (Some(round), _) => Box::new(Play::new(round, session)),
        (_, Some((race, heat))) => Box::new(Racing::new(race, heat, session)),
        (None, None) => room::for_room(session).unwrap_or_else(|| Box::new(Summary::new(session))),
    }
}

/// The screens that are open over a game when it begins, topmost last.
pub(super) fn openers(session: &Session) -> Vec<Box<dyn Screen>> {
    let mut screens = Vec::<Box<dyn Screen>>::new();
    if let Some(study) = session.study().filter(|_| session.is_under_way()) {
        if let Unit::Lesson(lesson) = study.unit {
            screens.push(Box::new(LessonIntro::new(lesson, Moment::of(session))));
        }
        if session.setup().unit.is_none() {
            screens.push(Box::new(CourseMap::new(session)));
        }
    }
    if let Activity::ChoosingSeats = session.activity() {
        screens.push(Box::new(Menu::new(Draft::Blank)));
        screens.push(Box::new(SeatsForm::new(session)));
    }
    screens
}
