//! Splits a class into the few groups that one teacher can teach at once, and makes their sheets.

use itertools::Itertools;

use super::{GroupReport, PupilReport};
use crate::classroom::worksheet::{self, SheetHands, SheetOrder};
use crate::course::Lesson;
use crate::language::Lang;
use crate::order::Ordered;
use crate::problem::Problem;
use crate::text::Wording;

const MOST_GROUPS: usize = 3;
/// A pupil who is this many lessons ahead of their group needs other work, and is pointed out.
const FAR_AHEAD: usize = 4;

#[derive(Debug)]
pub(super) struct NextGroup {
    pub lesson: Lesson,
    /// Each one's short name and own lesson, in the group's order.
    pub pupils: Vec<(String, Lesson)>,
}

/// Nobody is put in a group above their own lesson. Within that, the groups' lessons are those that
/// least hold anyone back, by the sum of the squares of the lessons lost.
pub(super) fn groups(pupils: &[PupilReport]) -> Vec<NextGroup> {
    let placed = pupils.iter().filter_map(|pupil| Some((pupil.place.lesson?, pupil))).collect_vec();
    let lessons = placed.iter().map(|&(lesson, _)| lesson).ordered().dedup().collect_vec();
    let group_of = |chosen: &[Lesson], own| chosen.iter().copied().rfind(|&it| it <= own);
    let loss = |chosen: &Vec<Lesson>| {
        let lost = |own: Lesson| Some((own.number() - group_of(chosen, own)?.number()).pow(2));
        placed.iter().map(|&(own, _)| lost(own)).sum::<Option<usize>>().unwrap_or(usize::MAX)
    };
    let choices = lessons.iter().copied().combinations(MOST_GROUPS.min(lessons.len()));
    let chosen = choices.min_by_key(loss).unwrap_or_default();
    let group = |&lesson: &Lesson| {
        let members = placed.iter().filter(|&&(own, _)| group_of(&chosen, own) == Some(lesson));
        NextGroup {
            lesson,
            pupils: members.map(|&(own, pupil)| (pupil.short_name.clone(), own)).collect(),
        }
    };
    chosen.iter().map(group).collect()
}

impl NextGroup {
    pub fn names(&self, lang: Lang) -> String {
        let name = |(name, own): &(String, Lesson)| {
            let is_far_ahead = own.number() >= self.lesson.number() + FAR_AHEAD;
            if is_far_ahead { lang.name_at_lesson(name, *own) } else { name.clone() }
        };
        self.pupils.iter().map(name).join(lang.report_words().between_names)
    }
}

impl GroupReport {
    pub fn has_next_groups(&self) -> bool {
        !self.next.is_empty()
    }

    /// One HTML file with a sheet for each of the next lesson's groups. Only the keys, which the
    /// teacher keeps, say who gets which.
    pub fn next_sheets(&self, seed: &str, wording: Wording) -> Result<String, Problem> {
        let booklet = |group: &NextGroup| {
            let order = SheetOrder {
                hands: SheetHands::Lesson(group.lesson),
                seed: seed.to_owned(),
                count: None,
                sheets: 1,
                title: None,
                has_key: true,
            };
            let mut booklet = order.booklet(wording)?;
            let names = group.names(wording.lang);
            booklet.note_in_key = Some(wording.lang.copies_for(group.pupils.len(), &names));
            Ok(booklet)
        };
        let booklets = self.next.iter().map(booklet).collect::<Result<Vec<_>, Problem>>()?;
        Ok(worksheet::html_of_all(&booklets))
    }
}
