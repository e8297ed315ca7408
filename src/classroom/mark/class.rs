//! A class's answers, judged, and whose each is.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use crate::cards::{Hand, Puzzle, Target};
use crate::classroom::Source;
use crate::coach::Judged;
use crate::parser::plain_word;
use crate::text::Note;

pub(crate) struct Marked {
    /// A place in [`Class::names`].
    pub pupil: usize,
    pub puzzle: Puzzle,
    pub source: Source,
    pub judged: Judged,
}

/// The same for a hand in any order.
pub(super) type Question = (Hand, Target);

impl Marked {
    pub fn is_blank(&self) -> bool {
        plain_word(&self.source.answer).is_empty()
    }

    pub fn is_right(&self) -> bool {
        self.judged.right().is_some()
    }

    pub fn verdict_name(&self) -> &'static str {
        if self.is_blank() { "blank" } else { self.judged.verdict_name() }
    }

    pub(super) fn question(&self) -> Question {
        (self.puzzle.hand.sorted(), self.puzzle.terms.target)
    }
}

#[derive(Default)]
pub(crate) struct Class {
    /// Each as it was first written, in the order of the table. One may be empty.
    pub names: Vec<String>,
    pub marked: Vec<Marked>,
    /// By the name in lower case and plain letters, so that `Ava` and `AVA.` are one pupil.
    places: HashMap<String, usize>,
    /// The first pupil with each [`outline`].
    outlines: HashMap<String, usize>,
    answered: HashSet<(usize, Question)>,
    answered_twice: HashSet<usize>,
    has_lent_name: bool,
}

impl Class {
    pub fn name(&self, marked: &Marked) -> &str {
        &self.names[marked.pupil]
    }

    /// Judges an answer and keeps it. The note tells what was assumed of whose it is.
    pub fn mark(&mut self, puzzle: Puzzle, source: Source) -> Option<Note> {
        let question = (puzzle.hand.sorted(), puzzle.terms.target);
        let above = self.pupil_above(&question).filter(|_| source.pupil.is_empty());
        let pupils_before = self.names.len();
        let pupil = above.unwrap_or_else(|| self.place_of(&source.pupil));
        let judged = Judged::new(&puzzle, &source.answer);
        self.marked.push(Marked { pupil, puzzle, source, judged });

        let (name, is_new) = (&self.names[pupil], self.answered.insert((pupil, question)));
        if above.is_some() && !std::mem::replace(&mut self.has_lent_name, true) {
            Some(Note::NameFromAbove)
        } else if !is_new && !name.is_empty() && self.answered_twice.insert(pupil) {
            Some(Note::AnsweredTwice(name.clone()))
        } else if pupil == pupils_before {
            let alike = *self.outlines.entry(outline(name)).or_insert(pupil);
            (alike != pupil).then(|| Note::NamesAlike(self.names[alike].clone(), name.clone()))
        } else {
            None
        }
    }

    /// A name is often written once, above all of a pupil's rows. A hand that the pupil has
    /// answered already must be someone else's.
    fn pupil_above(&self, question: &Question) -> Option<usize> {
        let pupil = self.marked.last()?.pupil;
        let has_answered = self.answered.contains(&(pupil, question.clone()));
        (!has_answered && !self.names[pupil].is_empty()).then_some(pupil)
    }

    fn place_of(&mut self, name: &str) -> usize {
        let key =
            plain_word(name).to_lowercase().replace(['.', ','], " ").split_whitespace().join(" ");
        *self.places.entry(key).or_insert_with(|| {
            self.names.push(name.to_owned());
            self.names.len() - 1
        })
    }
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
