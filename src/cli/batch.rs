//! Takes a command through its input, entry by entry, as the lines arrive.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::Status;
use super::console::{Console, to_ascii};
use super::table::{Entry, Source, Table};
use crate::cards::Puzzle;
use crate::text::{Label, Problem};

/// Results wait this long at most for company, and a run shows progress once it lasts this long.
const PATIENCE: Duration = Duration::from_millis(100);

/// Tells a person at the terminal what to type, before the wait for input starts.
pub(super) fn stdin(prompt: &str, console: &mut Console) -> io::Stdin {
    if io::stdin().is_terminal() {
        console.note(prompt);
    }
    io::stdin()
}

/// Calls `take` for each entry, good or bad, and returns the worst of its results.
pub(super) fn each_entry(
    table: &mut Table,
    console: &mut Console,
    mut take: impl FnMut(Entry, &mut Console) -> Result<Status, Problem>,
) -> Result<Status, Problem> {
    let (mut worst, mut done) = (Status::Yes, 0);
    let (mut flushed, mut progress) = (Instant::now(), Progress::default());
    while table.read_line()? {
        for (line, note) in table.found.notes.drain(..) {
            console.note(&console.lang.table_note(line, &note));
        }
        for entry in table.found.entries.drain(..) {
            (worst, done) = (worst.max(take(entry, console)?), done + 1);
        }
        let is_slow = flushed.elapsed() > PATIENCE;
        if is_slow || !table.has_line_ready() {
            console.flush()?;
        }
        if is_slow {
            progress.show(done, console);
            flushed = Instant::now();
        }
    }
    Ok(worst)
}

/// Where a command tells of a row that it could not answer.
#[derive(Clone, Copy)]
pub(super) enum Errors {
    AsJson,
    AmongResults,
    /// On standard error, where they would spoil the results.
    Aside,
}

impl Errors {
    pub fn among_results(json: bool) -> Self {
        if json { Self::AsJson } else { Self::AmongResults }
    }
}

/// Calls `answer` for each hand. A bad row gets an error, and the rest go on.
pub(super) fn answer_each(
    table: &mut Table,
    errors: Errors,
    console: &mut Console,
    mut answer: impl FnMut(Puzzle, &Source, &mut Console) -> Result<Status, Problem>,
) -> Result<Status, Problem> {
    each_entry(table, console, |Entry { puzzle, source }, console| {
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

/// A count on standard error, written over itself, and rubbed out when dropped.
#[derive(Default)]
struct Progress {
    width: usize,
}

impl Progress {
    fn show(&mut self, done: usize, console: &Console) {
        // Results that go to the terminal are their own progress.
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
