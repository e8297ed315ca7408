//! Runs a command on each entry of its input, as the lines arrive.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::Status;
use super::console::Console;
use crate::cards::Puzzle;
use crate::problem::Problem;
use crate::tables::{ListReader, PlaceInFile, TableEntry};
use crate::text::{Label, to_ascii};

/// Buffered results are flushed, and the progress count is redrawn, this often.
const FLUSH_INTERVAL: Duration = Duration::from_millis(100);

/// Standard input. If that is a terminal, `prompt` first says what to type.
pub(super) fn stdin(prompt: &str, console: &mut Console) -> io::Stdin {
    if io::stdin().is_terminal() {
        console.note(prompt);
    }
    io::stdin()
}

/// Calls `take` for each entry, good or bad, and returns the worst of its results.
pub(super) fn each_entry(
    reader: &mut ListReader,
    console: &mut Console,
    mut take: impl FnMut(TableEntry, &mut Console) -> Result<Status, Problem>,
) -> Result<Status, Problem> {
    let mut worst = Status::Yes;
    let mut done = 0;
    let mut flushed = Instant::now();
    let mut progress = Progress::default();
    loop {
        let has_more = reader.read_line();
        console.note_reading(&mut reader.notes);
        if !has_more? {
            return Ok(worst);
        } else if let Some(entry) = reader.entry.take() {
            worst = worst.max(take(entry, console)?);
            done += 1;
        }
        let is_slow = flushed.elapsed() > FLUSH_INTERVAL;
        if is_slow || !reader.has_line_ready() {
            console.flush()?;
        }
        if is_slow {
            progress.show(done, console);
            flushed = Instant::now();
        }
    }
}

/// Calls `answer` for each hand and its answer. A bad row gets an error among the results, and the
/// rest go on.
pub(super) fn answer_each(
    mut reader: ListReader,
    is_json: bool,
    console: &mut Console,
    mut answer: impl FnMut(Puzzle, &str, &PlaceInFile, &mut Console) -> Result<Status, Problem>,
) -> Result<Status, Problem> {
    each_entry(&mut reader, console, |entry, console| {
        let result = match entry.puzzle {
            Ok(puzzle) => answer(puzzle, &entry.answer, &entry.origin, console),
            Err(fault) => Err(fault.into()),
        };
        let problem = match result {
            Ok(_) | Err(Problem::Io(_)) => return result,
            Err(problem) => problem,
        };
        let lang = console.lang;
        if is_json {
            console.json(&ErrorJson::new(&lang.problem(&problem), &entry.origin))?;
        } else {
            console.line(&lang.error(&problem.on_line(entry.origin.line)))?;
        }
        Ok(Status::BadInput)
    })
}

#[derive(Serialize)]
pub(super) struct ErrorJson<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<&'a serde_json::Value>,
    pub error: String,
    pub line: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
}

impl<'a> ErrorJson<'a> {
    pub fn new(message: &str, origin: &'a PlaceInFile) -> Self {
        let error = to_ascii(message);
        Self { id: origin.id.as_deref(), error, line: origin.line, file: None }
    }
}

/// A count of entries on standard error. It is redrawn in place, and erased when dropped.
#[derive(Default)]
struct Progress {
    width: usize,
}

impl Progress {
    fn show(&mut self, done: usize, console: &Console) {
        // Results that are printed to the terminal show the progress already.
        if io::stderr().is_terminal() && !io::stdout().is_terminal() && !io::stdin().is_terminal() {
            let line = format!("{done} {}", console.lang.label(Label::Working));
            self.width = line.width();
            let _ = write!(io::stderr(), "{line}\r");
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.width > 0 {
            let _ = write!(io::stderr(), "{}\r", " ".repeat(self.width));
        }
    }
}
