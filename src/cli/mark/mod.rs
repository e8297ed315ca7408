//! `make24 mark`

mod class;
mod report;

use std::fs::File;
use std::io::{self, Write};

use serde::Serialize;

pub(super) use self::class::{Class, Marked};
pub(super) use self::report::report;
use super::Status;
use super::args::Mark;
use super::batch::{self, Errors};
use super::check::{VerdictJson, message};
use super::console::Console;
use super::spreadsheet::{self, Spreadsheet};
use super::table::{Source, Table, Wanted};
use crate::cards::{Card, Target};
use crate::language::Lang;
use crate::text::Problem;

const CSV_COLUMNS: [&str; 8] =
    ["name", "cards", "target", "answer", "verdict", "score", "message", "line"];

#[derive(Serialize)]
struct Json<'a> {
    name: &'a str,
    cards: &'a [Card],
    target: Target,
    answer: &'a str,
    #[serde(flatten)]
    verdict: VerdictJson<'a>,
}

pub(super) fn run(args: &Mark, console: &mut Console) -> Result<Status, Problem> {
    let (encoding, terms) = (args.input.encoding, args.house.terms());
    let Some(path) = args.file.as_ref().filter(|path| path.as_os_str() != "-") else {
        let input = batch::stdin(console.lang.type_table(), console);
        return mark(args, Table::open(input, encoding, terms, Wanted::Class)?, console);
    };
    let open = || Table::open(File::open(path)?, encoding, terms, Wanted::Class);
    open().and_then(|table| mark(args, table, console)).map_err(|problem| match problem {
        // A closed pipe is no fault of the file.
        Problem::Io(ref error) if error.kind() == io::ErrorKind::BrokenPipe => problem,
        _ => Problem::InFile(path.clone(), problem.into()),
    })
}

fn mark(args: &Mark, mut table: Table, console: &mut Console) -> Result<Status, Problem> {
    let (lang, mut class) = (console.lang, Class::default());
    let errors = if args.json { Errors::AsJson } else { Errors::Aside };
    let status = batch::answer_each(&mut table, errors, console, |puzzle, source, console| {
        if let Some(note) = class.mark(puzzle, source.clone()) {
            console.note(&lang.table_note(source.line, &note));
        }
        if let Some(marked) = class.marked.last().filter(|_| args.json) {
            console.json(&json(marked, class.name(marked), lang))?;
        }
        Ok(Status::Yes)
    })?;
    if args.csv {
        write_csv(&class, lang, console.raw())?;
    } else if !args.json {
        let page = report(&class, console);
        console.raw().write_all(page.as_bytes())?;
    }
    // A wrong guess garbles names, and no row fails for that.
    if let Some(name) = table.guessed_legacy_encoding() {
        console.note(&lang.remark(&lang.guessed_encoding(name)));
    }
    if status == Status::BadInput && !args.json {
        console.note(&lang.remark(lang.marks().incomplete));
    }
    Ok(status)
}

fn json<'a>(marked: &'a Marked, name: &'a str, lang: Lang) -> Json<'a> {
    let Marked { puzzle, source, judged, .. } = marked;
    let mut verdict = VerdictJson::new(puzzle, judged, Some(source), lang);
    if marked.is_blank() {
        (verdict.verdict, verdict.message) = (marked.verdict_name(), marked.reason(lang));
    }
    Json {
        name,
        cards: puzzle.cards(),
        target: puzzle.terms.target,
        answer: &source.answer,
        verdict,
    }
}

fn write_csv(class: &Class, lang: Lang, out: impl Write) -> io::Result<()> {
    let mut sheet = Spreadsheet::new(out, &CSV_COLUMNS)?;
    for marked in &class.marked {
        let Source { answer, line, .. } = &marked.source;
        sheet.row(&[
            spreadsheet::words(class.name(marked)),
            spreadsheet::cards(&marked.puzzle.hand),
            marked.puzzle.terms.target.to_string(),
            spreadsheet::answer(answer),
            marked.verdict_name().to_owned(),
            u8::from(marked.is_right()).to_string(),
            spreadsheet::words(&marked.reason(lang)),
            line.to_string(),
        ])?;
    }
    sheet.finish()
}

impl Marked {
    fn reason(&self, lang: Lang) -> String {
        if self.is_blank() {
            lang.marks().blank.to_owned()
        } else {
            message(&self.puzzle, &self.judged, Some(&self.source), lang)
        }
    }
}
