//! Decides which pupil each row belongs to.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use crate::cards::Puzzle;
use crate::classroom::read::{Column, Notes, Who};
use crate::language::Lang;
use crate::parser::plain_word;
use crate::text::Note;

/// A row is compared with this many namesakes at most, which keeps marking linear.
const NAMESAKES_COMPARED: usize = 50;

/// An email, a number, a class or a year.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Detail {
    column: Column,
    /// The same for `3B` and `3 b`, and for `007` and the `7` that a spreadsheet makes of it.
    key: String,
}

struct Pupil {
    /// As it was first written. It may be empty.
    name: String,
    /// Each with its text as it was first written.
    details: Vec<(Detail, String)>,
    /// Where the pupil first appears.
    line: usize,
}

#[derive(Default)]
pub(super) struct Roll {
    pupils: Vec<Pupil>,
    /// The pupils with each name, by its [`key`].
    namesakes: HashMap<String, Vec<usize>>,
    /// The pupil that a name and its details led to before.
    found: HashMap<(String, Vec<Detail>), usize>,
    /// The first pupil with each [`outline`].
    outlines: HashMap<String, usize>,
    /// The pupil of the last row. This and the fields below are reset for each file.
    above: Option<usize>,
    answered: HashSet<(usize, Puzzle)>,
    answered_twice: HashSet<usize>,
    notes: Notes,
}

impl Roll {
    /// In a class list, every row is another pupil.
    pub fn of_list(list: impl Iterator<Item = Who>) -> Self {
        let pupil =
            |(line, who): (usize, Who)| Pupil { details: details(&who), name: who.name, line };
        Self { pupils: (1..).zip(list).map(pupil).collect(), ..Self::default() }
    }

    /// `question` is the row's first hand.
    pub fn pupil_of(&mut self, who: &Who, line: usize, question: &Puzzle) -> usize {
        if who.name.contains("??") || who.name.contains('\u{fffd}') || who.name == "?" {
            self.notes.add_once(line, Note::LostName(who.name.clone()));
        }
        // Many names turn into the same `??`, so that tells no more than an empty name.
        let is_named = !who.name.chars().all(|c| "? \u{fffd}".contains(c));
        let has_code =
            who.details.iter().any(|(column, _)| !matches!(column, Column::Class | Column::Year));
        let pupil = match self.pupil_above(who, question).filter(|_| !is_named) {
            Some(above) if who.name != self.pupils[above].name => {
                self.notes.add_once(line, Note::NameFromAbove);
                above
            }
            Some(above) => above,
            None if is_named || has_code => self.find(who, line),
            None => self.add(who, line),
        };
        *self.above.insert(pupil)
    }

    /// A name is often written once, above all of a pupil's rows. A hand that this pupil has
    /// answered already must be someone else's.
    fn pupil_above(&self, who: &Who, question: &Puzzle) -> Option<usize> {
        self.above.filter(|&above| {
            let pupil = &self.pupils[above];
            let is_new_hand = !self.answered.contains(&(above, question.clone()));
            let may_be_same = (who.name.is_empty() || who.name == pupil.name)
                && agree(&pupil.details, &details(who));
            if who.is_sole_pupil {
                pupil.name.is_empty() && may_be_same
            } else {
                !who.is_whole_form && is_new_hand && may_be_same
            }
        })
    }

    /// The one pupil of this name whose details do not differ from the row's, or else a new one.
    fn find(&mut self, who: &Who, line: usize) -> usize {
        let (name, details) = (key(&who.name), details(who));
        let identity = (name.clone(), details.iter().map(|(detail, _)| detail.clone()).collect());
        if let Some(&pupil) = self.found.get(&identity) {
            return pupil;
        }
        let namesakes = self.namesakes.get(&name).into_iter().flatten().take(NAMESAKES_COMPARED);
        let fitting = namesakes
            .copied()
            .filter(|&at| agree(&self.pupils[at].details, &details))
            .collect_vec();
        let pupil = if let [pupil] = fitting[..] {
            let known = &mut self.pupils[pupil].details;
            *known = known.iter().chain(&details).unique_by(|(it, _)| it.column).cloned().collect();
            pupil
        } else {
            let pupil = self.add(who, line);
            self.namesakes.entry(name.clone()).or_default().push(pupil);
            let alike =
                &self.pupils[*self.outlines.entry(outline(&who.name)).or_insert(pupil)].name;
            if !fitting.is_empty() {
                self.notes.add(line, Note::WhichNamesake(who.name.clone()));
            } else if key(alike) != name {
                self.notes.add(line, Note::NamesAlike(alike.clone(), who.name.clone()));
            }
            pupil
        };
        *self.found.entry(identity).or_insert(pupil)
    }

    fn add(&mut self, who: &Who, line: usize) -> usize {
        self.pupils.push(Pupil { name: who.name.clone(), details: details(who), line });
        self.pupils.len() - 1
    }

    pub fn record_answer(&mut self, pupil: usize, line: usize, question: Puzzle) {
        let is_repeat = !self.answered.insert((pupil, question));
        if is_repeat && self.is_named(pupil) && self.answered_twice.insert(pupil) {
            self.notes.add(line, Note::AnsweredTwice(self.pupils[pupil].name.clone()));
        }
    }

    /// Returns the notes on the file.
    pub fn end_file(&mut self) -> Vec<(usize, Note)> {
        (self.above, self.answered, self.answered_twice) = Default::default();
        std::mem::take(&mut self.notes).list
    }

    pub fn is_named(&self, pupil: usize) -> bool {
        !self.pupils[pupil].name.is_empty()
    }

    /// Each pupil's name. A namesake's is followed by the details that differ, as in `Ana (3B)`, or
    /// by the pupil's first line if those do not tell.
    pub fn labels(&self, lang: Lang) -> Vec<String> {
        let mut labels = vec![String::new(); self.pupils.len()];
        let groups =
            self.pupils.iter().enumerate().into_group_map_by(|(_, pupil)| key(&pupil.name));
        for group in groups.values() {
            let values = group.iter().flat_map(|(_, pupil)| &pupil.details).counts_by(|(it, _)| it);
            let mut taken = HashSet::new();
            for &(place, Pupil { name, details, line }) in group {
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
