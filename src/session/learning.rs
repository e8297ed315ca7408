//! The way into the course: starting a lesson, and offering one.

use itertools::Itertools;

use super::Session;
use crate::course::{Lesson, Unit};
use crate::game::{Mode, NothingToDeal, Setup};

/// How many of a new profile's hands are easy ones with small cards.
pub(super) const FIRST_HANDS: u32 = 5;
const MISSES_BEFORE_OFFER: usize = 3;

/// A quiet word about the course, at a table that is not the course's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pointer {
    ForNewcomer,
    AfterMisses(Lesson),
}

impl Session {
    pub fn start_unit(&mut self, unit: Unit) -> Result<(), NothingToDeal> {
        self.replace_game(Setup { unit: Some(unit), ..self.game.setup().for_mode(Mode::Learn) })
    }

    pub fn pointer(&self) -> Option<Pointer> {
        let setup = self.game.setup();
        let is_new = setup.eases_in
            && !setup.names_its_hands()
            && self.history().score().hands < FIRST_HANDS;
        let newcomer = (is_new && self.game.rules().is_rated).then_some(Pointer::ForNewcomer);
        self.offer.map(Pointer::AfterMisses).or(newcomer)
    }

    /// After several misses running, offers the lesson for most of them. A sitting has one offer at
    /// most, and no lesson is offered twice.
    pub(super) fn consider_offer(&mut self) {
        let latest = self.game.played().iter().rev().take(MISSES_BEFORE_OFFER);
        let missed =
            latest.filter(|played| !played.is_solved()).filter_map(|played| played.technique);
        let lessons = missed.map(Lesson::for_technique).collect_vec();
        let is_due =
            lessons.len() == MISSES_BEFORE_OFFER && self.game.rules().is_rated && !self.has_offered;
        let bit = |lesson: Lesson| 1 << lesson.number();
        let is_new = |lesson: &Lesson| {
            self.profile.settings().lessons_offered & bit(*lesson) == 0
                && !self.history().course().is_passed(Unit::Lesson(*lesson))
        };
        let by_count = lessons.into_iter().filter(is_new).sorted().dedup_with_count();
        // Of lessons that tie, the earliest.
        self.offer = by_count
            .min_by_key(|&(count, _)| std::cmp::Reverse(count))
            .map(|(_, lesson)| lesson)
            .filter(|_| is_due);
        if let Some(lesson) = self.offer {
            self.has_offered = true;
            self.profile.remember(|settings| settings.lessons_offered |= bit(lesson));
        }
    }
}
