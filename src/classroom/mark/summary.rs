//! What a report says of a class, whether it is then written as text or as a page.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;

use super::grid::ScoreGrid;
use super::{Class, Marked};
use crate::cards::{Puzzle, Target};
use crate::coach::Technique;
use crate::course::Lesson;
use crate::game::GAME_CARDS;
use crate::language::Lang;
use crate::order::{OrderBy, Ordered};
use crate::solver::Solver;
use crate::text::{Mistake, printable};

const HARDEST_SHOWN: usize = 5;

/// How many of some answers were right. In a room, only those with no hint and no miss count.
#[derive(Clone, Copy, Default)]
pub(super) struct MarkScore {
    pub right: usize,
    pub of: usize,
}

impl MarkScore {
    pub fn of<'a>(answers: impl IntoIterator<Item = &'a Marked>) -> Self {
        let count = |Self { right, of }, one: &Marked| Self {
            right: right + usize::from(one.is_unaided()),
            of: of + 1,
        };
        answers.into_iter().fold(Self::default(), count)
    }

    /// To the nearest whole number, except that only a full score is 100% and only none is 0%.
    pub fn percent(self) -> String {
        let nearest = (200 * self.right + self.of) / (2 * self.of).max(1);
        let least = usize::from(self.right > 0);
        let most = 100 - usize::from(self.right < self.of);
        format!("{}%", nearest.clamp(least, most))
    }
}

impl std::fmt::Display for MarkScore {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}/{}", self.right, self.of)
    }
}

pub(super) struct Pupil<'a> {
    /// Safe to print.
    pub name: String,
    pub score: MarkScore,
    pub answers: Vec<&'a Marked>,
    /// The pupil's score on the hands of each lesson, where it is not full.
    pub lessons: BTreeMap<Lesson, MarkScore>,
}

pub(super) struct MarkSummary<'a> {
    pub total: MarkScore,
    pub pupils: Vec<Pupil<'a>>,
    pub grids: Vec<ScoreGrid<'a>>,
    /// Whether any hand was played in a room, and so has its hints and misses.
    pub is_from_room: bool,
    /// The hands with the smallest share of right answers.
    pub hardest: Vec<(&'a Puzzle, MarkScore)>,
}

impl<'a> MarkSummary<'a> {
    pub fn new(class: &'a Class, lang: Lang) -> Self {
        let names = class.names(lang);
        let mut by_pupil = vec![Vec::new(); names.len()];
        class.marked.iter().for_each(|marked| by_pupil[marked.pupil].push(marked));
        let grids = ScoreGrid::for_each_day(&class.marked);
        let has_shared_hands = grids.iter().all(|grid| !grid.hands.is_empty());
        let mut solver = Solver::default();
        let mut lessons = HashMap::new();
        let mut lesson_of = |marked: &&Marked| {
            *lessons
                .entry(marked.mark.question())
                .or_insert_with_key(|puzzle| lesson_for(puzzle, &mut solver))
        };
        let pupil = |(name, answers): (String, Vec<&'a Marked>)| {
            let by_lesson = answers.iter().copied().into_group_map_by(&mut lesson_of).into_iter();
            let scores = by_lesson.filter_map(|(lesson, all)| Some((lesson?, MarkScore::of(all))));
            let lessons = scores.filter(|(_, score)| score.right < score.of).collect();
            Pupil {
                name: printable(&name),
                score: MarkScore::of(answers.iter().copied()),
                answers,
                lessons,
            }
        };
        Self {
            total: MarkScore::of(&class.marked),
            pupils: names.into_iter().zip(by_pupil).map(pupil).collect(),
            hardest: hardest(class, if has_shared_hands { 1 } else { 2 }),
            is_from_room: grids.iter().any(|grid| grid.day.is_some()),
            grids,
        }
    }

    /// How many pupils and answers there were, and how many of those were right.
    pub fn headline(&self, lang: Lang) -> String {
        let answers = || self.pupils.iter().flat_map(|pupil| &pupil.answers);
        let count = |mistake| answers().filter(|one| one.mistake() == Some(mistake)).count();
        if self.is_from_room {
            let right = [self.total.right, count(Mistake::Hinted), count(Mistake::MissedFirst)];
            lang.room_total(self.pupils.len(), self.total.of, right)
        } else {
            lang.class_total(self.pupils.len(), self.total.of, self.total.right)
        }
    }

    /// Each kind of mistake, with who made it and how often, the most often first.
    pub fn by_mistake(&self) -> BTreeMap<Mistake, Vec<(&str, usize)>> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for pupil in &self.pupils {
            for (mistake, count) in pupil.answers.iter().filter_map(|one| one.mistake()).counts() {
                groups.entry(mistake).or_default().push((pupil.name.as_str(), count));
            }
        }
        for group in groups.values_mut() {
            group.order_by(|&(_, count)| Reverse(count));
        }
        groups
    }

    /// Each lesson, with those who missed any of its hands, the most misses first.
    pub fn by_lesson(&self) -> BTreeMap<Lesson, Vec<(&str, MarkScore)>> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for pupil in &self.pupils {
            for (&lesson, &score) in &pupil.lessons {
                groups.entry(lesson).or_default().push((pupil.name.as_str(), score));
            }
        }
        let misses = |(_, score): &(&str, MarkScore)| Reverse(score.of - score.right);
        groups.values_mut().for_each(|group| group.order_by(misses));
        groups
    }
}

/// The hands with the smallest share of right answers, among those with at least `fewest` answers.
/// Equally hard ones keep the order of the table.
fn hardest(class: &Class, fewest: usize) -> Vec<(&Puzzle, MarkScore)> {
    let by_hand = class.marked.iter().enumerate().into_group_map_by(|(_, one)| one.mark.question());
    let in_order = by_hand.into_values().ordered_by(|all| all[0].0);
    let scored =
        in_order.map(|all| (&all[0].1.mark.puzzle, MarkScore::of(all.iter().map(|&(_, one)| one))));
    let missed = scored.filter(|(_, score)| score.right < score.of && score.of >= fewest);
    missed
        .sorted_by(|(_, a), (_, b)| (a.right * b.of).cmp(&(b.right * a.of)))
        .take(HARDEST_SHOWN)
        .collect()
}

/// The lesson that teaches the method of a hand's simplest solution. Past the first two, the
/// lessons are about 24, so a hand with another target may have none.
fn lesson_for(puzzle: &Puzzle, solver: &mut Solver) -> Option<Lesson> {
    let cards = puzzle.cards().len();
    if cards > *GAME_CARDS.end() || !puzzle.hand.is_from_deck() {
        return None;
    }
    let simplest = solver.solve(puzzle).into_iter().next()?.expr;
    let has_as_many = |lesson: &Lesson| lesson.example().0.cards().len() == cards.min(4);
    let lesson =
        Lesson::ALL.iter().copied().filter(|lesson| lesson.fits(&simplest)).find(has_as_many);
    let lesson = lesson.unwrap_or_else(|| Lesson::for_technique(Technique::of(&simplest)));
    Some(lesson).filter(|lesson| lesson.number() <= 2 || puzzle.terms.target == Target::STANDARD)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_is_rounded_but_never_to_all_or_none() {
        let shares = [(2, 3), (1, 8), (299, 300), (1, 300), (0, 3), (3, 3)];
        let shown = shares.map(|(right, of)| MarkScore { right, of }.percent());
        assert_eq!(shown, ["67%", "13%", "99%", "1%", "0%", "100%"]);
    }
}
