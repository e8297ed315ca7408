//! `make24 mark`

use std::fs::File;
use std::io::{self, Write};

use serde::Serialize;

use super::Status;
use super::args::Mark;
use super::batch::{self, Errors};
use super::check::VerdictJson;
use super::console::Console;
use crate::cards::{Card, Target};
use crate::classroom::{Class, Marked, Reader, Wanted};
use crate::language::Lang;
use crate::text::Problem;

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
        return mark(args, Reader::open(input, encoding, terms, Wanted::Class)?, console);
    };
    let open = || Reader::open(File::open(path)?, encoding, terms, Wanted::Class);
    open().and_then(|reader| mark(args, reader, console)).map_err(|problem| match problem {
        // A closed pipe is no fault of the file.
        Problem::Io(ref error) if error.kind() == io::ErrorKind::BrokenPipe => problem,
        _ => Problem::InFile(path.clone(), problem.into()),
    })
}

fn mark(args: &Mark, mut reader: Reader, console: &mut Console) -> Result<Status, Problem> {
    let (lang, mut class) = (console.lang, Class::default());
    let errors = if args.json { Errors::AsJson } else { Errors::Aside };
    let status = batch::answer_each(&mut reader, errors, console, |puzzle, source, console| {
        if let Some(note) = class.mark(puzzle, source.clone()) {
            console.note(&lang.table_note(source.line, &note));
        }
        if let Some(marked) = class.marked.last().filter(|_| args.json) {
            console.json(&json(marked, class.name(marked), lang))?;
        }
        Ok(Status::Yes)
    })?;
    if args.csv {
        class.write_csv(lang, console.raw())?;
    } else if !args.json {
        let page = class.report(console.wording());
        console.raw().write_all(page.as_bytes())?;
    }
    // A wrongly guessed encoding garbles names without any error, so the guess is always told.
    if let Some(name) = reader.guessed_legacy_encoding() {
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
