//! `make24 mark`

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use itertools::{Either, Itertools};
use serde::Serialize;

use super::args::MarkArgs;
use super::batch::{self, ErrorJson};
use super::check::VerdictJson;
use super::console::Console;
use super::output::{self, Format};
use super::{Status, locale};
use crate::cards::{Card, Target};
use crate::classroom::{Class, MarkOptions, Marked, Unmarked, UnmatchedName};
use crate::parser::plain_word;
use crate::problem::Problem;
use crate::progress::{Group, Groups, Member};
use crate::tables::RoomHand;

#[derive(Serialize)]
struct Json<'a> {
    name: &'a str,
    cards: &'a [Card],
    target: Target,
    answer: &'a str,
    #[serde(flatten)]
    verdict: VerdictJson<'a>,
    /// Only where the teacher has overruled the verdict.
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    #[serde(flatten)]
    in_room: Option<RoomHand>,
}

pub(super) fn run(args: &MarkArgs, console: &mut Console) -> Result<Status, Problem> {
    let path = args.output.as_deref();
    if let Some(path) = path {
        output::refuse_input(path, &args.files)?;
    }
    let format = Format::of_report(args.csv, path)?;
    let lang = console.lang;
    let group = match &args.group {
        Some(name) => Some(Groups::at(locale::home()?).named(name)?),
        None => None,
    };
    let mut class = read(args, console)?;
    if let Some(group) = &group {
        match_to_group(&mut class, group, !args.files.is_empty(), console)?;
    }
    if args.json || format == Format::Csv {
        for sentence in class.about_group(lang) {
            console.note(&lang.remark(&sentence));
        }
    }
    if args.json {
        write_json(&class, console)?;
    } else {
        write_report(&class, format, path, console)?;
    }
    if class.unmarked.is_empty() {
        return Ok(Status::Yes);
    } else if !args.json {
        for error in class.errors(lang) {
            console.note(&lang.as_error(&error));
        }
        console.note(&lang.remark(lang.marks().incomplete));
    }
    Ok(Status::BadInput)
}

fn write_report(
    class: &Class,
    format: Format,
    path: Option<&Path>,
    console: &mut Console,
) -> Result<(), Problem> {
    let wording = console.wording();
    let write = |out: &mut dyn Write| match format {
        Format::Csv => class.write_csv(wording.lang, out),
        Format::Html => out.write_all(class.html(wording).as_bytes()),
        Format::Text | Format::Workbook => {
            let lines = class.report(wording, output::text_width(path));
            lines.iter().try_for_each(|line| writeln!(out, "{line}"))
        }
    };
    let Some(path) = path else { return Ok(write(console.raw())?) };
    let mut document = Vec::new();
    write(&mut document)?;
    output::write(path, &document, console)
}

/// Marks every file, and says on standard error what was read in each.
fn read(args: &MarkArgs, console: &mut Console) -> Result<Class, Problem> {
    let lang = console.lang;
    let stdin = Path::new("-");
    let options = MarkOptions {
        decoding: args.input.decoding(lang),
        terms: args.house.terms(),
        picks: &args.columns.picks(),
    };
    let mut class = Class::default();
    let paths = args.files.iter().map(AsRef::as_ref).chain(args.files.is_empty().then_some(stdin));
    let result = paths.unique().try_for_each(|path| {
        if path == stdin {
            Ok(class.add(batch::stdin(lang.type_table(), console), path, options)?)
        } else {
            class.add_path(path, options)
        }
    });
    for remark in class.remarks(lang) {
        console.note(&lang.remark(&remark));
    }
    result.map(|()| class)
}

/// At a terminal, asks whose each unmatched name is. Elsewhere, the report has the question.
fn match_to_group(
    class: &mut Class,
    group: &Group,
    is_stdin_free: bool,
    console: &mut Console,
) -> io::Result<()> {
    class.order_by(group);
    if is_stdin_free && io::stdin().is_terminal() && io::stderr().is_terminal() {
        let mut left_apart = 0;
        while let Some(name) = class.unmatched_names(console.lang).get(left_apart) {
            match ask(name, console)? {
                Some(member) => class.assign(name, member),
                None => left_apart += 1,
            }
        }
    }
    Ok(())
}

fn ask<'a>(name: &'a UnmatchedName, console: &mut Console) -> io::Result<Option<&'a Member>> {
    if name.choices.is_empty() {
        return Ok(None);
    }
    console.note(&name.question);
    for (number, member) in (1..).zip(&name.choices) {
        console.note(&format!("{number:4}  {}", member.name));
    }
    loop {
        console.note(console.lang.pick_a_pupil());
        let mut line = String::new();
        io::stdin().read_line(&mut line)?;
        let typed = plain_word(&line);
        let index = typed.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let member = index.and_then(|index| name.choices.get(index));
        if member.is_some() || typed.is_empty() {
            return Ok(member);
        }
    }
}

/// The results and the bad rows, in the order of their lines unless a group gives the order.
fn write_json(class: &Class, console: &mut Console) -> io::Result<()> {
    let lang = console.lang;
    let names = class.names(console.lang);
    let file_name = |file: usize| {
        (class.files.len() > 1).then(|| class.files[file].to_string_lossy().into_owned())
    };
    let is_before = |marked: &&Marked, unmarked: &&Unmarked| {
        (marked.file, marked.origin.line) <= (unmarked.file, unmarked.origin.line)
    };
    class.marked.iter().merge_join_by(&class.unmarked, is_before).try_for_each(|row| match row {
        Either::Right(Unmarked { file, origin, fault }) => console.json(&ErrorJson {
            file: file_name(*file),
            ..ErrorJson::new(&lang.table_fault(fault), origin)
        }),
        Either::Left(Marked { pupil, file, origin, mark, in_room, .. }) => {
            let mut verdict = VerdictJson::new(mark, Some(origin), lang);
            if mark.is_blank() {
                verdict.verdict = mark.verdict_in_marks();
                verdict.message = mark.message_in_marks(lang);
            }
            console.json(&Json {
                name: if class.is_named(*pupil) { &names[*pupil] } else { "" },
                cards: mark.puzzle.cards(),
                target: mark.puzzle.terms.target,
                answer: &mark.judged.text,
                verdict,
                score: mark.is_overruled.then(|| mark.is_right().into()),
                file: file_name(*file),
                in_room: *in_room,
            })
        }
    })
}
