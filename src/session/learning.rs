//! The way into the course: offering a lesson, and helping with one.

use itertools::Itertools;

use super::{Alone, Session};
use crate::course::{Lesson, Unit};
use crate::order::Ordered;

/// How many of a new profile's hands are easy ones with small cards.
pub(super) const FIRST_HANDS: u32 = 5;
const MISSES_BEFORE_OFFER: usize = 3;

/// A suggestion to try the course, or a certain lesson of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pointer {
    ForNewcomer,
    AfterMisses(Lesson),
}

impl Alone {
    /// The lesson whose example to show again, since the learner is stuck and the hand in play has
    /// been begun for them.
    pub fn lesson_to_show_again(&self) -> Option<Lesson> {
        let round = self.game.round().filter(|round| round.serial > 0)?;
        round.deal.begun().and(round.deal.exercise.as_ref()).map(|exercise| exercise.lesson)
    }

    /// The lesson before, for a learner who is stuck in this one.
    pub fn easier_lesson(&self) -> Option<Lesson> {
        self.game.study().filter(|study| !study.is_test())?.lesson_to_go_back_to()
    }

    pub fn pointer(&self, session: &Session) -> Option<Pointer> {
        let setup = &self.setup;
        let is_new = setup.eases_in
            && !setup.names_its_hands()
            && session.history().score().hands < FIRST_HANDS
            // A long history is not read until after the first frame.
            && session.profile.has_short_history();
        let newcomer = (is_new && self.game.rules().is_rated).then_some(Pointer::ForNewcomer);
        self.offer.or(self.easier_lesson()).map(Pointer::AfterMisses).or(newcomer)
    }

    /// After several misses in a row, offers the lesson that teaches most of those hands. There is
    /// at most one offer in a run of the program, and no lesson is ever offered twice.
    pub(super) fn consider_offer(&mut self, session: &mut Session) {
        let profile = &mut session.profile;
        let latest = self.game.played().iter().rev().take(MISSES_BEFORE_OFFER);
        let missed =
            latest.filter(|played| !played.is_solved()).filter_map(|played| played.technique);
        let lessons = missed.map(Lesson::for_technique).collect_vec();
        let is_due = lessons.len() == MISSES_BEFORE_OFFER
            && self.game.rules().is_rated
            && !session.has_offered_lesson;
        let bit = |lesson: Lesson| 1 << lesson.number();
        let is_new = |lesson: &Lesson| {
            profile.settings().lessons_offered & bit(*lesson) == 0
                && !profile.history().course().is_passed(Unit::Lesson(*lesson))
        };
        let by_count = lessons.into_iter().filter(is_new).ordered().dedup_with_count();
        // `min_by_key` keeps the first of equal counts, which is the earliest lesson.
        self.offer = by_count
            .min_by_key(|&(count, _)| std::cmp::Reverse(count))
            .map(|(_, lesson)| lesson)
            .filter(|_| is_due);
        if let Some(lesson) = self.offer {
            session.has_offered_lesson = true;
            profile.remember(|settings| settings.lessons_offered |= bit(lesson));
        }
    }
}
