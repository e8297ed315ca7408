//! The diaries of a group's pupils, which are read once for the reports of all its days.

use itertools::Itertools;
use jiff::civil::Date;

use super::Period;
use crate::order::Ordered;
use crate::progress::{Diary, Group, Ledger, Member, Notice, Owner};

#[derive(Debug, Default)]
pub(crate) struct Markbook {
    pub(super) group: String,
    pub(super) pupils: Vec<MarkbookPupil>,
    /// What went wrong in reading the histories.
    pub notices: Vec<Notice>,
}

#[derive(Debug)]
pub(super) struct MarkbookPupil {
    pub name: String,
    pub short_name: String,
    pub diary: Diary,
    joined_after: Option<Date>,
}

impl MarkbookPupil {
    /// A pupil who is added during a lesson is in the group that day only by playing.
    pub fn was_in_group(&self, day: Date) -> bool {
        self.joined_after.is_none_or(|last| day > last) || self.diary.days().contains_key(&day)
    }
}

impl Markbook {
    pub fn of_group(group: &Group) -> Self {
        let mut book = Self { group: group.name().to_owned(), ..Self::default() };
        for member in group.members() {
            let mut diary = Diary::default();
            let mut profile = group.profile_of(member);
            profile.each_record(|record| diary.add(record));
            book.notices.extend(profile.take_all_notices());
            book.pupils.push(MarkbookPupil {
                name: distinct_name(member, group),
                short_name: member.shown.to_string(),
                diary,
                joined_after: member.joined_after,
            });
        }
        book
    }

    /// The room's group, if it has one, and then everyone else with their hands in this room.
    pub fn of_room(group: Option<&Group>, ledger: &Ledger) -> Self {
        let mut book = group.map(Self::of_group).unwrap_or_default();
        let is_member = |owner: &Owner| {
            let mut members = group.into_iter().flat_map(Group::members);
            members.any(|member| owner.player.as_ref() == Some(&member.id))
        };
        let mut others: Vec<(&Owner, Diary)> = Vec::new();
        for (_, owner, record) in ledger.hands().filter(|(_, owner, _)| !is_member(owner)) {
            let place = others.iter().position(|(other, _)| *other == owner).unwrap_or_else(|| {
                others.push((owner, Diary::default()));
                others.len() - 1
            });
            others[place].1.add(record.clone());
        }
        book.pupils.extend(others.into_iter().map(|(owner, diary)| MarkbookPupil {
            name: owner.name.to_string(),
            short_name: owner.name.to_string(),
            diary,
            joined_after: None,
        }));
        book
    }

    /// The days on which anyone played, oldest first.
    pub fn days(&self) -> Vec<Date> {
        self.diaries().flat_map(|diary| diary.days().keys().copied()).ordered().dedup().collect()
    }

    /// The last day on which anyone played, or all days if there is none.
    pub fn latest(&self) -> Period {
        self.days().pop().map_or(Period::All, Period::Day)
    }

    /// In the group's order.
    pub fn diaries(&self) -> impl Iterator<Item = &Diary> {
        self.pupils.iter().map(|pupil| &pupil.diary)
    }
}

/// The full name. True namesakes also have the name by which the class tells them apart.
fn distinct_name(member: &Member, group: &Group) -> String {
    let namesakes = group.members().filter(|other| other.name.matches(member.name.as_str()));
    if namesakes.count() > 1 {
        format!("{} ({})", member.name, member.shown)
    } else {
        member.name.to_string()
    }
}
