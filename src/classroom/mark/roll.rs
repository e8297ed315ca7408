//! Decides which pupil each row belongs to.
//!
//! Each row gets a [`Signature`] as it is read. Signatures are grouped into pupils only after a
//! whole file, since a later row may show that there are two pupils of one name.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::Marked;
use crate::cards::Puzzle;
use crate::language::Lang;
use crate::names::name_key;
use crate::order::Ordered;
use crate::tables::{Notes, Role, RowOwner, TableNote};

/// A signature is compared with this many namesakes at most, which keeps marking linear.
const NAMESAKES_COMPARED: usize = 50;

/// An email, a number, a class or a year.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Detail {
    role: Role,
    /// The same for `3B` and `3 b`, and for `007` and the `7` that a spreadsheet makes of it.
    key: String,
}

/// How a row identifies its pupil: a name, and any email, number, class or year beside it.
struct Signature {
    /// As it was first written. It may be empty.
    name: String,
    /// Each with its text as it was first written.
    details: Vec<(Detail, String)>,
    /// Where it first appears.
    line: usize,
}

/// What the files say of who a pupil is.
pub(super) struct Identity<'a> {
    pub name: &'a str,
    /// The id of the saved player whose hands in a room these are.
    pub player: Option<&'a str>,
}

#[derive(Default)]
pub(super) struct Roll {
    signatures: Vec<Signature>,
    /// For each signature, the first one of the same pupil.
    firsts: Vec<usize>,
    /// The first signature of each pupil who has a marked answer.
    pupils: Vec<usize>,
    /// The signatures with each name, by its [`name_key`].
    namesakes: HashMap<String, Vec<usize>>,
    /// The signature of each name's [`name_key`] and details.
    found: HashMap<(String, Vec<Detail>), usize>,
    /// The signature of each saved player, whose name may change.
    players: HashMap<String, usize>,
    /// The signatures of the rows that could not be marked.
    unmarked: HashSet<usize>,
    /// The signatures that a note has called ambiguous.
    ambiguous: HashSet<usize>,
    /// The signature of the last row. This and the fields below are reset for each file.
    above: Option<usize>,
    answered: HashSet<(usize, Puzzle)>,
    /// The signature that each corrected hand now has, by its id.
    corrections: HashMap<String, usize>,
    notes: Notes,
}

impl Roll {
    /// `question` is the row's first hand, if that could be read.
    pub fn signature_of(&mut self, who: &RowOwner, line: usize, question: Option<Puzzle>) -> usize {
        if who.name.contains("??") || who.name.contains('\u{fffd}') || who.name == "?" {
            self.notes.add_once(line, TableNote::LostName(who.name.clone()));
        }
        // Many names turn into the same `??`, so that tells no more than an empty name.
        let is_named = !who.name.chars().all(|c| "? \u{fffd}".contains(c));
        let has_code =
            who.details.iter().any(|(role, _)| !matches!(role, Role::Class | Role::Year));
        let above = if is_named {
            self.same_as_above(who)
        } else {
            self.signature_above(who, question.as_ref())
        };
        let signature = match above {
            Some(above) if who.name != self.signatures[above].name => {
                self.notes.add_once(line, TableNote::NameFromAbove);
                above
            }
            Some(above) => above,
            None if is_named || has_code => self.find(who, line),
            None => self.add(who, line),
        };
        if question.is_none() {
            self.unmarked.insert(signature);
        }
        if let Some(question) = question.filter(|_| !who.is_whole_form) {
            self.answered.insert((signature, question));
        }
        *self.above.insert(signature)
    }

    /// Most rows repeat the name above them, which then need not be looked up.
    fn same_as_above(&self, who: &RowOwner) -> Option<usize> {
        self.above.filter(|&at| {
            let above = &self.signatures[at];
            above.name == who.name && above.details.is_empty() && who.details.is_empty()
        })
    }

    /// A name is often written once, above all of a pupil's rows. A hand that this pupil has
    /// answered already must be someone else's.
    fn signature_above(&self, who: &RowOwner, question: Option<&Puzzle>) -> Option<usize> {
        self.above.filter(|&at| {
            let above = &self.signatures[at];
            let is_new_hand = question.is_none_or(|it| !self.answered.contains(&(at, it.clone())));
            let may_be_same = (who.name.is_empty() || who.name == above.name)
                && agree(&above.details, &details(who));
            if who.is_sole_pupil {
                above.name.is_empty() && may_be_same
            } else {
                !who.is_whole_form && is_new_hand && may_be_same
            }
        })
    }

    /// Gives the hands with these ids to `who`, once the file ends.
    pub fn correct(&mut self, hands: Vec<String>, who: &RowOwner, line: usize) {
        let signature = self.find(who, line);
        self.corrections.extend(hands.into_iter().map(|id| (id, signature)));
    }

    fn find(&mut self, who: &RowOwner, line: usize) -> usize {
        let Some((_, player)) = who.details.iter().find(|(role, _)| *role == Role::Player) else {
            return self.find_by_name(who, line);
        };
        let Some(&signature) = self.players.get(player) else {
            let signature = self.find_by_name(who, line);
            self.players.insert(player.clone(), signature);
            return signature;
        };
        if self.signatures[signature].name != who.name {
            let old = std::mem::replace(&mut self.signatures[signature].name, who.name.clone());
            self.namesakes.entry(name_key(&old)).or_default().retain(|&it| it != signature);
            let namesakes = self.namesakes.entry(name_key(&who.name)).or_default();
            namesakes.insert(namesakes.partition_point(|&it| it < signature), signature);
        }
        signature
    }

    fn find_by_name(&mut self, who: &RowOwner, line: usize) -> usize {
        let name = name_key(&who.name);
        let identity = (name.clone(), details(who).into_iter().map(|(it, _)| it).collect());
        if let Some(&signature) = self.found.get(&identity) {
            return signature;
        }
        let signature = self.add(who, line);
        self.namesakes.entry(name).or_default().push(signature);
        *self.found.entry(identity).or_insert(signature)
    }

    fn add(&mut self, who: &RowOwner, line: usize) -> usize {
        self.signatures.push(Signature { name: who.name.clone(), details: details(who), line });
        self.signatures.len() - 1
    }

    /// Sets the pupil of each answer, of this file and the earlier ones. Returns the notes on this
    /// file.
    pub fn end_file(&mut self, marked: &mut [Marked], file: usize) -> Vec<(usize, TableNote)> {
        self.above = None;
        self.answered = HashSet::new();
        let corrections = std::mem::take(&mut self.corrections);
        for answer in marked.iter_mut() {
            let id = answer.origin.id.as_ref().and_then(|id| id.as_str());
            answer.signature =
                id.and_then(|id| corrections.get(id).copied()).unwrap_or(answer.signature);
        }
        self.firsts = self.first_of_each_pupil();
        self.pupils =
            marked.iter().map(|it| self.firsts[it.signature]).unique().ordered().collect();
        let mut answered = HashSet::new();
        let mut answered_twice = HashSet::new();
        for answer in marked {
            let first = self.firsts[answer.signature];
            answer.pupil = self.pupil_of(answer.signature);
            let name = &self.signatures[first].name;
            // A room deals a hand again, to the same pupil too.
            if answer.file == file
                && answer.in_room.is_none()
                && !name.is_empty()
                && !answered.insert((first, answer.mark.question()))
                && answered_twice.insert(first)
            {
                self.notes.add(answer.origin.line, TableNote::AnsweredTwice(name.clone()));
            }
        }
        std::mem::take(&mut self.notes).list
    }

    /// For each signature, the first one of the same pupil.
    ///
    /// Namesakes whose details agree are one pupil, as `Ana` and `Ana, 3A` are. If there is also an
    /// `Ana, 3B`, then `Ana` agrees with two who differ. It is ambiguous, and is joined to neither.
    fn first_of_each_pupil(&mut self) -> Vec<usize> {
        let agree = |one: usize, other: usize| {
            agree(&self.signatures[one].details, &self.signatures[other].details)
        };
        let mut firsts = (0..self.signatures.len()).collect_vec();
        for namesakes in self.namesakes.values().filter(|group| group.len() > 1).ordered() {
            for &at in namesakes {
                let compared = namesakes.iter().copied().take(NAMESAKES_COMPARED);
                let fitting = compared.filter(|&other| agree(at, other)).collect_vec();
                if fitting.iter().tuple_combinations().all(|(&one, &other)| agree(one, other)) {
                    let first = fitting.into_iter().find(|other| !self.ambiguous.contains(other));
                    firsts[at] = first.map_or(at, |first| firsts[first]);
                } else if self.ambiguous.insert(at) {
                    let Signature { name, line, .. } = &self.signatures[at];
                    self.notes.add(*line, TableNote::WhichNamesake(name.clone()));
                }
            }
        }
        firsts
    }

    pub fn pupil_of(&self, signature: usize) -> usize {
        self.pupils.partition_point(|&earlier| earlier < self.firsts[signature])
    }

    /// The identity of each pupil.
    pub fn identities(&self) -> Vec<Identity<'_>> {
        let players: HashMap<_, _> =
            self.players.iter().map(|(id, &at)| (self.firsts[at], id.as_str())).collect();
        let identity = |first: &usize| Identity {
            name: &self.signatures[*first].name,
            player: players.get(first).copied(),
        };
        self.pupils.iter().map(identity).collect()
    }

    /// The names on the rows that could not be marked.
    pub fn unmarked_names(&self) -> impl Iterator<Item = &str> {
        self.unmarked.iter().map(|&at| self.signatures[at].name.as_str())
    }

    pub fn is_named(&self, pupil: usize) -> bool {
        !self.signatures[self.pupils[pupil]].name.is_empty()
    }

    /// Each pupil's name. A namesake's is followed by the details that differ, as in `Ana (3B)`, or
    /// by the pupil's first line if those do not tell.
    pub fn labels(&self, lang: Lang) -> Vec<String> {
        let mut labels = vec![String::new(); self.pupils.len()];
        let pupils = self.pupils.iter().map(|&first| &self.signatures[first]);
        let groups = pupils.enumerate().into_group_map_by(|(_, pupil)| name_key(&pupil.name));
        for group in groups.values() {
            let values = group.iter().flat_map(|(_, pupil)| &pupil.details).counts_by(|(it, _)| it);
            let mut taken = HashSet::new();
            for &(place, Signature { name, details, line }) in group {
                let differing = details
                    .iter()
                    .filter(|(detail, _)| detail.role != Role::Player)
                    .filter(|(detail, _)| name.is_empty() || values[detail] < group.len());
                let mut note = differing.map(|(_, text)| text).join(", ");
                if group.len() > 1 && note.is_empty() {
                    note = lang.line_number(*line);
                }
                if !taken.insert(note.clone()) {
                    note = format!("{note}, #{}", place + 1);
                }
                labels[place] = lang.pupil_label(name, &note);
            }
        }
        labels
    }
}

fn details(who: &RowOwner) -> Vec<(Detail, String)> {
    let detail = |(role, text): &(Role, String)| {
        let key = name_key(text).replace(' ', "").trim_start_matches('0').to_owned();
        (Detail { role: *role, key }, text.clone())
    };
    who.details.iter().map(detail).collect()
}

/// Whether no detail that both have is different.
fn agree(ours: &[(Detail, String)], theirs: &[(Detail, String)]) -> bool {
    let has = |wanted: &Detail| theirs.iter().any(|(it, _)| it == wanted);
    ours.iter().all(|(it, _)| has(it) || theirs.iter().all(|(other, _)| other.role != it.role))
}
