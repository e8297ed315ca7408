//! Decides which pupil each row belongs to.
//!
//! Each row gets a [`Signature`] as it is read. Signatures are grouped into pupils only after a
//! whole file, since a later row may show that there are two pupils of one name.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::Marked;
use crate::cards::Puzzle;
use crate::classroom::read::{Column, Notes, Who};
use crate::language::Lang;
use crate::parser::plain_word;
use crate::text::Note;

/// A signature is compared with this many namesakes at most, which keeps marking linear.
const NAMESAKES_COMPARED: usize = 50;

/// An email, a number, a class or a year.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Detail {
    column: Column,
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

#[derive(Default)]
pub(super) struct Roll {
    signatures: Vec<Signature>,
    /// The first signature of each pupil.
    pupils: Vec<usize>,
    /// The signatures with each name, by its [`key`].
    namesakes: HashMap<String, Vec<usize>>,
    /// The signature of each name's [`key`] and details.
    found: HashMap<(String, Vec<Detail>), usize>,
    /// The first signature with each [`outline`].
    outlines: HashMap<String, usize>,
    /// The signatures that a note has called ambiguous.
    ambiguous: HashSet<usize>,
    /// The signature of the last row. This and the fields below are reset for each file.
    above: Option<usize>,
    answered: HashSet<(usize, Puzzle)>,
    notes: Notes,
}

impl Roll {
    /// In a class list, every row is another pupil. Each comes with its line.
    pub fn of_list(list: impl Iterator<Item = (usize, Who)>) -> Self {
        let mut roll = Self::default();
        roll.pupils = list.map(|(line, who)| roll.add(&who, line)).collect();
        roll
    }

    /// `question` is the row's first hand.
    pub fn signature_of(&mut self, who: &Who, line: usize, question: &Puzzle) -> usize {
        if who.name.contains("??") || who.name.contains('\u{fffd}') || who.name == "?" {
            self.notes.add_once(line, Note::LostName(who.name.clone()));
        }
        // Many names turn into the same `??`, so that tells no more than an empty name.
        let is_named = !who.name.chars().all(|c| "? \u{fffd}".contains(c));
        let has_code =
            who.details.iter().any(|(column, _)| !matches!(column, Column::Class | Column::Year));
        let signature = match self.signature_above(who, question).filter(|_| !is_named) {
            Some(above) if who.name != self.signatures[above].name => {
                self.notes.add_once(line, Note::NameFromAbove);
                above
            }
            Some(above) => above,
            None if is_named || has_code => self.find(who, line),
            None => self.add(who, line),
        };
        if !who.is_whole_form {
            self.answered.insert((signature, question.clone()));
        }
        *self.above.insert(signature)
    }

    /// A name is often written once, above all of a pupil's rows. A hand that this pupil has
    /// answered already must be someone else's.
    fn signature_above(&self, who: &Who, question: &Puzzle) -> Option<usize> {
        self.above.filter(|&at| {
            let above = &self.signatures[at];
            let is_new_hand = !self.answered.contains(&(at, question.clone()));
            let may_be_same = (who.name.is_empty() || who.name == above.name)
                && agree(&above.details, &details(who));
            if who.is_sole_pupil {
                above.name.is_empty() && may_be_same
            } else {
                !who.is_whole_form && is_new_hand && may_be_same
            }
        })
    }

    fn find(&mut self, who: &Who, line: usize) -> usize {
        let name = key(&who.name);
        let identity = (name.clone(), details(who).into_iter().map(|(it, _)| it).collect());
        if let Some(&signature) = self.found.get(&identity) {
            return signature;
        }
        let signature = self.add(who, line);
        let alike = *self.outlines.entry(outline(&who.name)).or_insert(signature);
        let alike = &self.signatures[alike].name;
        if key(alike) != name && !self.namesakes.contains_key(&name) {
            self.notes.add(line, Note::NamesAlike(alike.clone(), who.name.clone()));
        }
        self.namesakes.entry(name).or_default().push(signature);
        *self.found.entry(identity).or_insert(signature)
    }

    fn add(&mut self, who: &Who, line: usize) -> usize {
        self.signatures.push(Signature { name: who.name.clone(), details: details(who), line });
        self.signatures.len() - 1
    }

    /// Sets the pupil of each answer, of this file and the earlier ones. Returns the notes on this file.
    pub fn end_file(&mut self, marked: &mut [Marked], file: usize) -> Vec<(usize, Note)> {
        (self.above, self.answered) = Default::default();
        let firsts = self.first_of_each_pupil();
        self.pupils = firsts.iter().copied().unique().collect();
        let mut answered = HashSet::new();
        let mut answered_twice = HashSet::new();
        for answer in marked {
            let first = firsts[answer.signature];
            answer.pupil = self.pupils.partition_point(|&earlier| earlier < first);
            let name = &self.signatures[first].name;
            if answer.file == file
                && !name.is_empty()
                && !answered.insert((first, answer.mark.question()))
                && answered_twice.insert(first)
            {
                self.notes.add(answer.source.line, Note::AnsweredTwice(name.clone()));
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
        for namesakes in self.namesakes.values().filter(|group| group.len() > 1).sorted() {
            for &at in namesakes {
                let compared = namesakes.iter().copied().take(NAMESAKES_COMPARED);
                let fitting = compared.filter(|&other| agree(at, other)).collect_vec();
                if fitting.iter().tuple_combinations().all(|(&one, &other)| agree(one, other)) {
                    let first = fitting.into_iter().find(|other| !self.ambiguous.contains(other));
                    firsts[at] = first.map_or(at, |first| firsts[first]);
                } else if self.ambiguous.insert(at) {
                    let Signature { name, line, .. } = &self.signatures[at];
                    self.notes.add(*line, Note::WhichNamesake(name.clone()));
                }
            }
        }
        firsts
    }

    pub fn is_named(&self, pupil: usize) -> bool {
        !self.signatures[self.pupils[pupil]].name.is_empty()
    }

    /// Each pupil's name. A namesake's is followed by the details that differ, as in `Ana (3B)`, or
    /// by the pupil's first line if those do not tell.
    pub fn labels(&self, lang: Lang) -> Vec<String> {
        let mut labels = vec![String::new(); self.pupils.len()];
        let pupils = self.pupils.iter().map(|&first| &self.signatures[first]);
        let groups = pupils.enumerate().into_group_map_by(|(_, pupil)| key(&pupil.name));
        for group in groups.values() {
            let values = group.iter().flat_map(|(_, pupil)| &pupil.details).counts_by(|(it, _)| it);
            let mut taken = HashSet::new();
            for &(place, Signature { name, details, line }) in group {
                let differing = details
                    .iter()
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

fn details(who: &Who) -> Vec<(Detail, String)> {
    let detail = |(column, text): &(Column, String)| {
        let key = key(text).replace([' ', '(', ')'], "").trim_start_matches('0').to_owned();
        (Detail { column: *column, key }, text.clone())
    };
    who.details.iter().map(detail).collect()
}

/// Whether no detail that both have is different.
fn agree(ours: &[(Detail, String)], theirs: &[(Detail, String)]) -> bool {
    let has = |wanted: &Detail| theirs.iter().any(|(it, _)| it == wanted);
    ours.iter().all(|(it, _)| has(it) || theirs.iter().all(|(other, _)| other.column != it.column))
}

/// The same for `Ava` and `AVA.`, and for `王芳` and `王 芳`.
fn key(name: &str) -> String {
    let plain = plain_word(name).to_lowercase().replace(['.', ','], " ");
    let is_chinese = plain.chars().all(|c| c == ' ' || ('\u{3400}'..='\u{9fff}').contains(&c));
    plain.split_whitespace().join(if is_chinese { "" } else { " " })
}

/// A name with `?` for each accented Latin letter, which may be one character or, as macOS may
/// save it, a letter and its accent.
fn outline(name: &str) -> String {
    let mut letters = Vec::new();
    for c in name.to_lowercase().chars() {
        match (c, letters.last_mut()) {
            ('\u{300}'..='\u{36f}', Some(letter)) => *letter = '?',
            ('\u{c0}'..='\u{24f}' | '\u{1e00}'..='\u{1eff}', _) => letters.push('?'),
            _ => letters.push(c),
        }
    }
    String::from_iter(letters)
}
