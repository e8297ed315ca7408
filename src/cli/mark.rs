//! `make24 mark`

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use itertools::{Either, Itertools};
use serde::Serialize;

use super::Status;
use super::args::MarkArgs;
use super::batch::{self, ErrorJson};
use super::check::VerdictJson;
use super::console::Console;
use super::output::{self, Format};
use crate::cards::{Card, Target};
use crate::classroom::{Class, MarkOptions, Marked, Source};
use crate::text::{Problem, printable};

/// The width of a report that does not go to a terminal.
const FILE_WIDTH: u16 = 100;

#[derive(Serialize)]
struct Json<'a> {
    name: &'a str,
    cards: &'a [Card],
    target: Target,
    answer: &'a str,
    #[serde(flatten)]
    verdict: VerdictJson<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
}

pub(super) fn run(args: &MarkArgs, console: &mut Console) -> Result<Status, Problem> {
    let format = format(args)?;
    let lang = console.lang;
    let class = read(args, console)?;
    if args.json {
        write_json(&class, console)?;
    } else {
        let mut document = Vec::new();
        let is_on_screen = args.output.is_none() && io::stdout().is_terminal();
        let screen = is_on_screen.then(crossterm::terminal::size).and_then(Result::ok);
        let width = screen.map(|(width, _)| width).filter(|&width| width > 0).unwrap_or(FILE_WIDTH);
        match format {
            Format::Csv => class.write_csv(lang, &mut document)?,
            Format::Html => document = class.html(console.wording()).into_bytes(),
            Format::Text | Format::Workbook => writeln!(
                document,
                "{}",
                class.report(console.wording(), width).iter().format("\n")
            )?,
        }
        match &args.output {
            Some(path) => output::write(path, &document, console)?,
            None => console.raw().write_all(&document)?,
        }
    }
    if class.faults.is_empty() {
        return Ok(Status::Yes);
    } else if !args.json {
        for (file, source, problem) in class.faults {
            let problem = source.locate(problem);
            let path = class.files.get(file).filter(|_| class.files.len() > 1);
            console.note(&lang.error(&match path {
                Some(path) => Problem::InFile(path.clone(), problem.into()),
                None => problem,
            }));
        }
        console.note(&lang.remark(lang.marks().incomplete));
    }
    Ok(Status::BadInput)
}

/// The format of a report that is not JSON.
fn format(args: &MarkArgs) -> Result<Format, Problem> {
    let by_flag = args.csv.then_some(Format::Csv);
    let Some(path) = &args.output else { return Ok(by_flag.unwrap_or(Format::Text)) };
    output::refuse_input(path, &args.files)?;
    let named = Format::named_by(path).filter(|&format| format != Format::Workbook);
    by_flag.or(named).ok_or_else(|| Problem::InFile(path.clone(), Problem::NotAReportFormat.into()))
}

/// Marks every file, and says on standard error what was read in each.
fn read(args: &MarkArgs, console: &mut Console) -> Result<Class, Problem> {
    let lang = console.lang;
    let mut class = Class::default();
    let stdin = Path::new("-");
    let options = MarkOptions {
        decoding: args.input.decoding(),
        terms: args.house.terms(),
        picks: &args.picks,
    };
    // A file that is named twice, as by two patterns of the shell, is marked once.
    let paths = args
        .files
        .iter()
        .map(AsRef::<Path>::as_ref)
        .unique_by(|path| path.canonicalize().unwrap_or(path.into()));
    for path in paths.chain(args.files.is_empty().then_some(stdin)) {
        let result = if path == stdin {
            class.add(batch::stdin(lang.type_table(), console), path, options)
        } else {
            class.add_file(path, options)
        };
        let file = if args.files.len() > 1 {
            printable(&path.to_string_lossy()) + lang.colon()
        } else {
            String::new()
        };
        for (line, note) in class.notes.drain(..) {
            console.note(&lang.remark(&format!("{file}{}", lang.table_note(line, &note))));
        }
        result?;
    }
    Ok(class)
}

/// The results and the bad rows, in the order of their lines.
fn write_json(class: &Class, console: &mut Console) -> io::Result<()> {
    let lang = console.lang;
    let names = class.names(console.lang);
    let file_name = |file: usize| {
        (class.files.len() > 1).then(|| class.files[file].to_string_lossy().into_owned())
    };
    let is_before = |marked: &&Marked, (file, source, _): &&(usize, Source, Problem)| {
        (marked.file, marked.source.line) <= (*file, source.line)
    };
    class.marked.iter().merge_join_by(&class.faults, is_before).try_for_each(|row| match row {
        Either::Right((file, source, problem)) => console
            .json(&ErrorJson { file: file_name(*file), ..ErrorJson::new(problem, source, lang) }),
        Either::Left(marked @ Marked { pupil, file, source, mark, .. }) => {
            let mut verdict = VerdictJson::new(mark, Some(source), lang);
            if mark.is_blank() {
                verdict.verdict = marked.verdict_name();
                verdict.message = marked.message(lang);
            }
            let name = if class.is_named(*pupil) { &names[*pupil] } else { "" };
            let cards = mark.puzzle.cards();
            let target = mark.puzzle.terms.target;
            console.json(&Json {
                name,
                cards,
                target,
                answer: &mark.judged.text,
                verdict,
                file: file_name(*file),
            })
        }
    })
}
