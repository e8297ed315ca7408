//! Matches the pupils of the files to the members of a group.

use std::collections::HashSet;

use itertools::Itertools;

use super::Class;
use crate::language::Lang;
use crate::names::{is_same_name, name_key};
use crate::order::{OrderBy, Ordered};
use crate::progress::{Group, Member};
use crate::text::printable;

/// Two names this alike, from 0 to 1, may be one name misspelt.
const ALIKE: f64 = 0.7;

pub(super) struct Register {
    group_name: String,
    members: Vec<Member>,
    /// For each pupil of the roll, an index into `members`.
    member_of: Vec<Option<usize>>,
    /// The members of whom a file has a row, even one that could not be marked.
    has_a_row: HashSet<usize>,
    /// Who has each place in the report.
    places: Vec<Place>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    Member(usize),
    /// A pupil of the roll who matches no member.
    Stranger(usize),
}

/// A name in the files that is not surely one member's.
pub(crate) struct UnmatchedName {
    pupil: usize,
    /// In words, with the likely members.
    pub question: String,
    /// The likely members, and then the others who handed in nothing.
    pub choices: Vec<Member>,
}

impl Register {
    fn place_of(&self, pupil: usize) -> Place {
        self.member_of[pupil].map_or(Place::Stranger(pupil), Place::Member)
    }

    /// The name at each place of the report. `labels` comes from `Roll::labels`, and names the
    /// pupils who match no member.
    pub fn names(&self, labels: &[String]) -> Vec<String> {
        let name = |&place: &Place| match place {
            Place::Member(member) => self.members[member].name.to_string(),
            Place::Stranger(pupil) => labels[pupil].clone(),
        };
        self.places.iter().map(name).collect()
    }

    /// The index in the roll of the pupil at `place`. `None` if that place is a group member's.
    pub fn stranger_at(&self, place: usize) -> Option<usize> {
        if let Place::Stranger(pupil) = self.places[place] { Some(pupil) } else { None }
    }

    fn absent(&self) -> impl Iterator<Item = &Member> {
        let is_absent =
            |at: &usize| !self.has_a_row.contains(at) && !self.member_of.contains(&Some(*at));
        (0..self.members.len()).filter(is_absent).map(|at| &self.members[at])
    }
}

impl Class {
    /// Puts the pupils in the group's order and under its names. No file may be added after this.
    pub fn order_by(&mut self, group: &Group) {
        let members = group.members().cloned().collect_vec();
        let pupils = self.roll.identities();
        let namesakes = pupils.iter().counts_by(|pupil| name_key(pupil.name));
        let member_of = pupils.iter().map(|pupil| match pupil.player {
            Some(id) => members.iter().position(|it| String::from(it.id.clone()) == id),
            // If the files tell two pupils of one name apart, at most one of them is this member.
            None if namesakes[&name_key(pupil.name)] > 1 => None,
            None => member_named(pupil.name, group, &members),
        });
        let member_of = member_of.collect();
        let has_a_row = self
            .roll
            .unmarked_names()
            .filter_map(|name| member_named(name, group, &members))
            .collect();
        let group_name = group.name().to_string();
        self.register =
            Some(Register { group_name, members, member_of, has_a_row, places: Vec::new() });
        self.arrange();
    }

    /// Gives the answers under an unmatched name to a member.
    pub fn assign(&mut self, name: &UnmatchedName, member: &Member) {
        if let Some(register) = &mut self.register {
            register.member_of[name.pupil] =
                register.members.iter().position(|it| it.id == member.id);
        }
        self.arrange();
    }

    fn arrange(&mut self) {
        let Some(register) = &mut self.register else { return };
        let places = (0..register.member_of.len()).map(|pupil| register.place_of(pupil));
        register.places = places.ordered().dedup().collect();
        for answer in &mut self.marked {
            let place = register.place_of(self.roll.pupil_of(answer.signature));
            answer.pupil = register.places.partition_point(|&earlier| earlier < place);
        }
        self.marked.order_by(|it| (it.pupil, it.file, it.origin.line));
    }

    /// The sentence that names the members who handed in nothing, if any did.
    fn absentees(&self, lang: Lang) -> Option<String> {
        let register = self.register.as_ref()?;
        let names = register.absent().map(|member| printable(member.name.as_str())).collect_vec();
        (!names.is_empty()).then(|| lang.handed_in_nothing(&names))
    }

    /// They are listed after the group's members until [`Self::assign`] is called.
    pub fn unmatched_names(&self, lang: Lang) -> Vec<UnmatchedName> {
        let Some(register) = &self.register else { return Vec::new() };
        let labels = self.roll.labels(lang);
        let pupils = self.roll.identities();
        let absent = register.absent().collect_vec();
        let ask = |(place, pupil): (usize, usize)| {
            let first_answer = self.marked.partition_point(|it| it.pupil < place);
            let file = self.files[self.marked[first_answer].file].to_string_lossy();
            let is_nameless = pupils[pupil].name.is_empty();
            // A pupil's own file is often named after them.
            let written = name_key(if is_nameless { &file } else { pupils[pupil].name });
            let likely = register
                .members
                .iter()
                .filter(|it| is_alike(&written, &name_key(it.name.as_str())));
            let likely = likely.ordered_by(|member| !absent.contains(member)).take(3).collect_vec();
            let names = likely.iter().map(|member| member.name.to_string()).collect_vec();
            let label =
                if is_nameless && self.files.len() > 1 { &file } else { labels[pupil].as_str() };
            let choices = likely.into_iter().chain(absent.iter().copied()).unique_by(|it| &it.id);
            UnmatchedName {
                pupil,
                question: lang.who_is(label, &register.group_name, &names),
                choices: choices.cloned().collect(),
            }
        };
        let strangers =
            (0..register.places.len()).filter_map(|at| Some((at, register.stranger_at(at)?)));
        strangers.map(ask).collect()
    }

    /// What the reports say of the group, under their first line.
    pub fn about_group(&self, lang: Lang) -> Vec<String> {
        let questions = self.unmatched_names(lang).into_iter().map(|it| it.question);
        self.absentees(lang).into_iter().chain(questions).collect()
    }
}

/// The one member with a name. A form may have the surname first, and the group last.
fn member_named(name: &str, group: &Group, members: &[Member]) -> Option<usize> {
    // A group numbers its namesakes, as `Bo Elm` and `Bo Elm (2)`.
    let has_name = |member: &Member| {
        let unnumbered = member.name.as_str().rsplit_once(" (").map(|(start, _)| start);
        member.name.matches(name) || unnumbered.is_some_and(|it| is_same_name(it, name))
    };
    let same = members.iter().positions(has_name).at_most_one().ok()?;
    let found = || members.iter().position(|it| group.find(name) == Some(it));
    let words = |name: &str| name_key(name).split(' ').ordered().join(" ");
    let reordered =
        || members.iter().positions(|it| words(it.name.as_str()) == words(name)).exactly_one().ok();
    same.or_else(found).or_else(reordered)
}

/// Whether two names may be the same person's. Both must already be [`name_key`]s.
fn is_alike(written: &str, member: &str) -> bool {
    let shares_word =
        written.split(' ').any(|word| word.len() > 1 && member.split(' ').contains(&word));
    let is_one_off = strsim::levenshtein(written, member) <= 1;
    shares_word
        || is_one_off
        || written.contains(member)
        || strsim::normalized_damerau_levenshtein(written, member) >= ALIKE
}
