//! Marks a class's answers, and reports on them.

mod answer;
mod csv;
mod files;
mod grid;
mod html;
mod register;
mod roll;
mod summary;
mod text;

use std::collections::HashSet;
use std::io::Read;
use std::path::{Path, PathBuf};

pub(crate) use self::answer::Mark;
use self::register::Register;
pub(crate) use self::register::UnmatchedName;
use self::roll::Roll;
use crate::cards::Terms;
use crate::language::Lang;
use crate::order::OrderBy;
use crate::tables::{
    AnswerRow, Correction, Decoding, Notes, Picks, PlaceInFile, RoomHand, TableEntry, TableFault,
    TableNote, read_answers,
};

/// How the files are read, and under which rules they are marked.
#[derive(Clone, Copy)]
pub(crate) struct MarkOptions<'a> {
    pub decoding: Decoding<'a>,
    pub terms: Terms,
    pub picks: &'a Picks,
}

impl MarkOptions<'_> {
    /// With no flag given but the rules.
    pub fn usual(terms: Terms, lang: Lang) -> Self {
        static NO_PICKS: Picks = Picks::NONE;
        Self { decoding: Decoding::guessing(lang), terms, picks: &NO_PICKS }
    }
}

pub(crate) struct Marked {
    /// An index into [`Class::names`].
    pub pupil: usize,
    /// The index of the row's name and details in the [`Roll`], which sets `pupil` from it.
    signature: usize,
    /// An index into [`Class::files`].
    pub file: usize,
    pub origin: PlaceInFile,
    pub mark: Mark,
    pub in_room: Option<RoomHand>,
}

/// An answer or a row that could not be marked. A whole file of a folder has line 0.
pub(crate) struct Unmarked {
    pub file: usize,
    pub origin: PlaceInFile,
    pub fault: TableFault,
}

struct FileNote {
    file: usize,
    line: usize,
    note: TableNote,
}

/// The marked answers of one file or several.
#[derive(Default)]
pub(crate) struct Class {
    pub files: Vec<PathBuf>,
    /// The same files, by the names that the system knows them by.
    full_paths: HashSet<PathBuf>,
    /// In the order of the files, or of the group if there is one.
    pub marked: Vec<Marked>,
    pub unmarked: Vec<Unmarked>,
    /// Leaves out of the reports the command that prints each lesson's sheet.
    pub hides_commands: bool,
    /// What was read and assumed.
    notes: Vec<FileNote>,
    roll: Roll,
    register: Option<Register>,
}

impl Class {
    /// Marks one input. After an error, the notes still say what had been read, such as which
    /// sheet.
    pub fn add(
        &mut self,
        input: impl Read + 'static,
        path: &Path,
        options: MarkOptions,
    ) -> Result<(), TableFault> {
        let MarkOptions { decoding, terms, picks } = options;
        let file = self.files.len();
        let mut notes = Notes::default();
        self.files.push(path.to_owned());
        let result = read_answers(input, decoding, terms, picks, &mut notes, &mut |row| {
            self.add_row(file, row)
        });
        self.unmarked.order_by(|it| (it.file, it.origin.line));
        notes.list.extend(self.roll.end_file(&mut self.marked, file));
        notes.list.order_by(|&(line, _)| line);
        self.notes.extend(notes.list.into_iter().map(|(line, note)| FileNote { file, line, note }));
        result
    }

    fn add_row(&mut self, file: usize, row: AnswerRow) {
        let AnswerRow { owner, entries, in_room, correction, earlier_mark } = row;
        if let Some(Correction { line, hands }) = correction {
            self.roll.correct(hands, &owner, line);
        }
        let mut signed = None;
        for TableEntry { puzzle, answer, origin } in entries {
            match puzzle {
                Ok(puzzle) => {
                    let mut mark = Mark::new(puzzle, &answer);
                    mark.is_overruled =
                        earlier_mark.as_ref().is_some_and(|it| mark.is_overruled_by(it));
                    let sign =
                        || self.roll.signature_of(&owner, origin.line, Some(mark.question()));
                    let signature = *signed.get_or_insert_with(sign);
                    self.marked.push(Marked { pupil: 0, signature, file, origin, mark, in_room });
                }
                Err(fault) => {
                    // The rows below may count on this one for their name.
                    if !owner.name.is_empty() {
                        signed.get_or_insert_with(|| {
                            self.roll.signature_of(&owner, origin.line, None)
                        });
                    }
                    self.unmarked.push(Unmarked { file, origin, fault });
                }
            }
        }
    }

    /// The pupils in the order of the group, or in which they first appear. Namesakes have what
    /// tells them apart.
    pub fn names(&self, lang: Lang) -> Vec<String> {
        let labels = self.roll.labels(lang);
        match &self.register {
            Some(register) => register.names(&labels),
            None => labels,
        }
    }

    pub fn is_named(&self, pupil: usize) -> bool {
        let in_roll = self.register.as_ref().map_or(Some(pupil), |it| it.stranger_at(pupil));
        in_roll.is_none_or(|pupil| self.roll.is_named(pupil))
    }
}

#[cfg(test)]
mod tests;
