//! The screens. Each is a file, and a line in the menu or in [`for_game`].

mod claim_keys;
mod confirm;
mod course_map;
mod desk;
mod help;
mod house_rules;
mod lesson;
mod look_back;
mod match_summary;
mod menu;
mod my_cards;
mod play;
mod players;
mod prompt;
mod race;
mod replay;
mod room;
mod saved;
mod seats;
mod stats;
mod summary;

use self::course_map::CourseMap;
pub(super) use self::help::Help;
use self::lesson::{LessonEnd, LessonHandScreen, LessonIntro};
use self::match_summary::MatchSummary;
use self::menu::Menu;
use self::play::PlayScreen;
pub(super) use self::prompt::Prompt;
use self::race::Racing;
pub(super) use self::room::quit_question;
use self::seats::SeatsForm;
use self::summary::Summary;
use super::activity_kind::boxed;
use super::motion::Moment;
use super::screen::Screen;
use crate::course::Unit;
use crate::game::room::Phase;
use crate::session::{Activity, Draft, Playable, Session};

/// Which game is on, and whether it is over. When this changes, so does the game's screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct GameState {
    game: usize,
    is_over: bool,
    /// In a hosted room, its phase and the number of its hand.
    room: Option<(Phase, usize)>,
}

impl GameState {
    pub fn of(activity: &Activity, session: &Session) -> Self {
        let room = match activity {
            Activity::Hosting(hosting) => {
                Some((hosting.room().phase(), hosting.room().progress().0))
            }
            _ => None,
        };
        Self { game: session.activities_ended(), is_over: !activity.is_under_way(), room }
    }
}

pub(super) fn for_game(activity: &Activity, session: &Session) -> Box<dyn Screen> {
    match activity {
        Activity::Alone(alone) if alone.game.study().is_some() => match alone.hand() {
            Some(hand) => boxed(LessonHandScreen::new(&hand, session)),
            None => boxed(LessonEnd),
        },
        Activity::Alone(alone) => match alone.hand() {
            Some(hand) => boxed(PlayScreen::new(&hand, alone, session)),
            None => boxed(Summary::new(alone, session)),
        },
        Activity::ChoosingSeats(_) => boxed(Menu::new(Draft::Blank)),
        Activity::Match(seated) => match Racing::new(seated, session) {
            Some(racing) => boxed(racing),
            None => boxed(MatchSummary::new(seated, session)),
        },
        Activity::Hosting(hosting) => room::for_host(hosting, session),
        Activity::Visiting(_) => room::for_guest(),
    }
}

/// The screens that are open over a game when it begins, topmost last.
pub(super) fn openers(activity: &Activity, session: &Session) -> Vec<Box<dyn Screen>> {
    let mut screens = Vec::new();
    match activity {
        Activity::Alone(alone)
            if let Some(study) = alone.game.study()
                && !alone.game.is_over() =>
        {
            if let Unit::Lesson(lesson) = study.unit {
                screens.push(boxed(LessonIntro::new(lesson, Moment::of(session))));
            }
            if alone.setup().unit.is_none() {
                screens.push(boxed(CourseMap::new(session)));
            }
        }
        Activity::ChoosingSeats(_) => screens.push(boxed(SeatsForm::new(activity, session))),
        _ => {}
    }
    screens
}
