//! Marks files and folders, and says what happened in each.

use std::fs::File;
use std::path::Path;

use super::{Class, FileNote, MarkOptions, Unmarked};
use crate::language::Lang;
use crate::problem::Problem;
use crate::tables::{PlaceInFile, TableFault, TableNote, tables_in};
use crate::text::printable;

impl Class {
    /// Marks a file, or the tables in a folder. A file that was marked already is left alone.
    pub fn add_path(&mut self, path: &Path, options: MarkOptions) -> Result<(), Problem> {
        let result = if path.is_dir() {
            self.add_folder(path, options)
        } else {
            self.add_file(path, options)
        };
        result.map_err(|fault| Problem::from(fault).in_file(path))
    }

    fn add_file(&mut self, path: &Path, options: MarkOptions) -> Result<(), TableFault> {
        let file = File::open(path)?;
        let is_new =
            self.full_paths.insert(path.canonicalize().unwrap_or_else(|_| path.to_owned()));
        if is_new { self.add(file, path, options) } else { Ok(()) }
    }

    /// A folder may also hold a class list, the blank sheet and earlier marks. One file that cannot
    /// be read does not keep the others from being marked.
    fn add_folder(&mut self, folder: &Path, options: MarkOptions) -> Result<(), TableFault> {
        for path in tables_in(folder)? {
            let file = self.files.len();
            let result = self.add_file(&path, options);
            if result.is_err() && self.files.len() == file {
                self.files.push(path);
            }
            match result {
                Err(fault) if !fault.is_lack_of_answers() => {
                    self.unmarked.push(Unmarked { file, origin: PlaceInFile::default(), fault });
                }
                Ok(()) if self.files.len() == file || self.was_handed_in(file) => {}
                _ => self.pass_over(file),
            }
        }
        let has_nothing = self.marked.is_empty() && self.unmarked.is_empty();
        if has_nothing { Err(TableFault::NoTablesInFolder) } else { Ok(()) }
    }

    /// Whether the last file is pupils' work, and not a blank sheet or the marks of other files.
    fn was_handed_in(&self, file: usize) -> bool {
        let mut notes = self.notes.iter().rev().take_while(|it| it.file == file);
        let mut answers = self.marked.iter().rev().take_while(|it| it.file == file);
        let has_fault = self.unmarked.last().is_some_and(|it| it.file == file);
        !notes.any(|it| it.note == TableNote::MarkedAfresh)
            && (has_fault || answers.any(|it| !it.mark.is_blank() || self.is_named(it.pupil)))
    }

    fn pass_over(&mut self, file: usize) {
        self.marked.retain(|it| it.file != file);
        self.unmarked.retain(|it| it.file != file);
        self.notes.retain(|it| it.file != file);
        self.notes.push(FileNote { file, line: 0, note: TableNote::FilePassedOver });
        self.roll.end_file(&mut self.marked, file);
    }

    /// What was read and assumed in each file.
    pub fn remarks(&self, lang: Lang) -> Vec<String> {
        let remark =
            |it: &FileNote| self.in_file(it.file, lang.table_note(it.line, &it.note), lang);
        self.notes.iter().map(remark).collect()
    }

    /// A message for each row that could not be marked, saying why.
    pub fn errors(&self, lang: Lang) -> Vec<String> {
        let error = |Unmarked { file, origin, fault }: &Unmarked| {
            let why = lang.table_fault(fault);
            let why = if origin.line == 0 { why } else { lang.on_line(origin.line, &why) };
            self.in_file(*file, why, lang)
        };
        self.unmarked.iter().map(error).collect()
    }

    fn in_file(&self, file: usize, message: String, lang: Lang) -> String {
        if self.files.len() == 1 {
            return message;
        }
        printable(&self.files[file].to_string_lossy()) + lang.colon() + &message
    }
}
