//! Answers standard input line by line, for `solve` and `check`.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use unicode_width::UnicodeWidthStr;

use super::Status;
use super::console::{Console, to_ascii};
use super::input::{Row, Rows};
use crate::text::{Label, Problem};

/// Results wait this long at most for company, and a run shows progress once it lasts this long.
const PATIENCE: Duration = Duration::from_millis(100);

/// Calls `answer` for each row that is not blank. A bad row gets an error, and the rest go on.
pub(super) fn run(
    console: &mut Console,
    prompt: Label,
    json: bool,
    mut answer: impl FnMut(&Row, &mut Console) -> Result<Status, Problem>,
) -> Result<Status, Problem> {
    if io::stdin().is_terminal() {
        console.note(console.lang.label(prompt));
    }
    let mut rows = Rows::new(io::stdin())?;
    let (mut worst, mut done) = (Status::Yes, 0);
    let (mut flushed, mut progress) = (Instant::now(), Progress::default());
    while let Some(row) = rows.next_row()? {
        if !row.is_blank() {
            let status =
                answer(&row, console).or_else(|problem| report(problem, &row, json, console))?;
            (worst, done) = (worst.max(status), done + 1);
        }
        let is_slow = flushed.elapsed() > PATIENCE;
        if is_slow || !rows.has_row_ready() {
            console.flush()?;
        }
        if is_slow {
            progress.show(done, console);
            flushed = Instant::now();
        }
    }
    Ok(worst)
}

fn report(
    problem: Problem,
    row: &Row,
    json: bool,
    console: &mut Console,
) -> Result<Status, Problem> {
    match problem {
        Problem::Io(_) => return Err(problem),
        _ if json => {
            let error = to_ascii(&console.lang.problem(&problem));
            console.json(&serde_json::json!({ "error": error, "line": row.line }))?;
        }
        _ => console.line(&console.lang.error(&Problem::OnLine(row.line, problem.into())))?,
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
