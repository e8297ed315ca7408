//! Marks a class's answers, and reports on them.

mod answer;
mod csv;
mod html;
mod roll;
mod summary;
mod text;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

pub(crate) use self::answer::Mark;
use self::roll::Roll;
use super::read::{Decoding, Entry, Notes, Picks, Records, Source, Who, read_class, read_names};
use crate::cards::Terms;
use crate::language::Lang;
use crate::text::{Note, Problem, TableFault, Wording};

/// The flags of `mark` that say how a file is read.
#[derive(Clone, Copy)]
pub(crate) struct MarkOptions<'a> {
    pub decoding: Decoding<'a>,
    pub terms: Terms,
    pub picks: &'a Picks,
}

pub(crate) struct Marked {
    /// An index into [`Class::names`].
    pub pupil: usize,
    /// The index of the row's name and details in the [`Roll`], which sets `pupil` from it after
    /// each file.
    signature: usize,
    /// An index into [`Class::files`].
    pub file: usize,
    pub source: Source,
    pub mark: Mark,
}

/// The marked answers of one file or several.
#[derive(Default)]
pub(crate) struct Class {
    pub files: Vec<PathBuf>,
    /// In the order of the files.
    pub marked: Vec<Marked>,
    /// The rows that could not be marked, each with its file.
    pub faults: Vec<(usize, Source, Problem)>,
    /// What was read and assumed in the last file, each note with its line.
    pub notes: Vec<(usize, Note)>,
    roll: Roll,
}

impl Class {
    /// Marks a file with no flags given.
    pub fn of_file(path: &Path) -> Result<Self, Problem> {
        let mut class = Self::default();
        let decoding = Decoding::default();
        let picks = &Picks::default();
        class.add_file(path, MarkOptions { decoding, terms: Terms::STANDARD, picks })?;
        Ok(class)
    }

    pub fn add_file(&mut self, path: &Path, options: MarkOptions) -> Result<(), Problem> {
        let mut add = || self.add(File::open(path)?, path, options);
        add().map_err(|problem| Problem::InFile(path.to_owned(), problem.into()))
    }

    /// After an error, [`Self::notes`] still says what had been read, such as which sheet.
    pub fn add(
        &mut self,
        input: impl Read + 'static,
        path: &Path,
        options: MarkOptions,
    ) -> Result<(), Problem> {
        let file = self.files.len();
        let mut notes = Notes::default();
        self.files.push(path.to_owned());
        let result = Records::open(input, options.decoding, &mut notes).and_then(|mut records| {
            let take = |who, entries| self.add_row(file, &who, entries);
            read_class(&mut records, (options.terms, options.picks), &mut notes, take)?;
            records.note_guess(&mut notes);
            Ok(())
        });
        self.faults.sort_by_key(|(file, source, _)| (*file, source.line));
        self.notes = notes.list;
        self.notes.extend(self.roll.end_file(&mut self.marked, file));
        self.notes.sort_by_key(|&(line, _)| line);
        result
    }

    fn add_row(&mut self, file: usize, who: &Who, entries: Vec<Entry>) {
        let mut signed = None;
        for Entry { puzzle, answer, source } in entries {
            match puzzle.map(|puzzle| Mark::new(puzzle, &answer)) {
                Err(problem) => self.faults.push((file, source, problem)),
                Ok(mark) => {
                    let sign = || self.roll.signature_of(who, source.line, &mark.question());
                    let signature = *signed.get_or_insert_with(sign);
                    self.marked.push(Marked { pupil: 0, signature, file, source, mark });
                }
            }
        }
    }

    /// The pupils in the order in which they first appear. Namesakes have what tells them apart.
    pub fn names(&self, lang: Lang) -> Vec<String> {
        self.roll.labels(lang)
    }

    /// Writes the report as a page next to `results`, under a name that is not taken.
    pub fn save_page_beside(&self, results: &Path, wording: Wording) -> Result<PathBuf, Problem> {
        let named = |number| {
            results.with_extension(if number == 1 {
                "html".to_owned()
            } else {
                format!("{number}.html")
            })
        };
        let path = (1..1000).map(named).find(|path| !path.exists()).unwrap_or_else(|| named(1000));
        match std::fs::write(&path, self.html(wording)) {
            Ok(()) => Ok(path),
            Err(error) => Err(Problem::InFile(path, Box::new(error.into()))),
        }
    }

    pub fn is_named(&self, pupil: usize) -> bool {
        self.roll.is_named(pupil)
    }
}

/// The names in a class list, in its order. Namesakes have what tells them apart, if anything does.
pub(crate) fn class_list(
    path: &Path,
    decoding: Decoding,
    lang: Lang,
    notes: &mut Notes,
) -> Result<Vec<String>, Problem> {
    let mut read = || {
        let mut records = Records::open(File::open(path)?, decoding, notes)?;
        let pupils = read_names(&mut records)?.into_iter().filter(|(_, who)| !who.name.is_empty());
        let names = Roll::of_list(pupils).labels(lang);
        records.note_guess(notes);
        if names.is_empty() { Err(Problem::from(TableFault::NoNames)) } else { Ok(names) }
    };
    read().map_err(|problem| Problem::InFile(path.to_owned(), problem.into()))
}

#[cfg(test)]
mod tests;
