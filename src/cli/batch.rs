//! Runs a command on each entry of its input, as the lines arrive.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::Status;
use super::console::Console;
use crate::cards::Puzzle;
use crate::classroom::{Entry, Reader, Source};
use crate::text::{Label, Problem, to_ascii};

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
    reader: &mut Reader,
    console: &mut Console,
    mut take: impl FnMut(Entry, &mut Console) -> Result<Status, Problem>,
) -> Result<Status, Problem> {
    let (mut worst, mut done) = (Status::Yes, 0);
    let (mut flushed, mut progress) = (Instant::now(), Progress::default());
    while reader.read_line()? {
        for (line, note) in reader.found.notes.drain(..) {
            console.note(&console.lang.table_note(line, &note));
        }
        for entry in reader.found.entries.drain(..) {
            (worst, done) = (worst.max(take(entry, console)?), done + 1);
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
    Ok(worst)
}

/// Where a command reports a bad row.
#[derive(Clone, Copy)]
pub(super) enum Errors {
    AsJson,
    AmongResults,
    /// On standard error, since they would spoil a report or a CSV file.
    Aside,
}

impl Errors {
    pub fn among_results(json: bool) -> Self {
        if json { Self::AsJson } else { Self::AmongResults }
    }
}

/// Calls `answer` for each hand. A bad row gets an error, and the rest go on.
pub(super) fn answer_each(
    reader: &mut Reader,
    errors: Errors,
    console: &mut Console,
    mut answer: impl FnMut(Puzzle, &Source, &mut Console) -> Result<Status, Problem>,
) -> Result<Status, Problem> {
    each_entry(reader, console, |Entry { puzzle, source }, console| {
        let result = puzzle.and_then(|puzzle| answer(puzzle, &source, console));
        result.or_else(|problem| report(problem, &source, errors, console))
    })
}

#[derive(Serialize)]
struct ErrorJson<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a serde_json::Value>,
    error: String,
    line: usize,
}

fn report(
    problem: Problem,
    source: &Source,
    errors: Errors,
    console: &mut Console,
) -> Result<Status, Problem> {
    if let Problem::Io(_) = problem {
        return Err(problem);
    }
    let lang = console.lang;
    match errors {
        Errors::AsJson => {
            let problem = problem.in_guessed_encoding(source.doubtful_encoding);
            let error = to_ascii(&lang.problem(&problem));
            console.json(&ErrorJson { id: source.id.as_ref(), error, line: source.line })?;
        }
        Errors::AmongResults => console.line(&lang.error(&source.locate(problem)))?,
        Errors::Aside => console.note(&lang.error(&source.locate(problem))),
    }
    Ok(Status::BadInput)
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
