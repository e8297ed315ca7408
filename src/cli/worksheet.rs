//! `make24 worksheet`

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use super::Status;
use super::args::{Worksheet, clash};
use super::console::Console;
use super::given::Unsolvable;
use super::output::{self, Format};
use crate::classroom::{HandsFile, SheetHands, SheetOrder};
use crate::problem::{Clash, Problem};
use crate::tables::extension;

pub(super) fn run(args: &Worksheet, console: &mut Console) -> Result<Status, Problem> {
    let order = SheetOrder {
        hands: hands(args, console)?,
        seed: args.deal.seed(),
        count: args.deal.count,
        sheets: args.sheets,
        title: args.title.clone(),
        has_key: !args.no_key,
    };
    let booklet = order.booklet(console.wording())?;
    let named = args.output.as_deref().and_then(Format::named_by);
    let format = if args.text { Format::Text } else { named.unwrap_or(Format::Html) };
    let document = match format {
        Format::Html => booklet.html().into_bytes(),
        Format::Text => booklet.text().into_bytes(),
        Format::Csv => booklet.csv()?,
        Format::Workbook => booklet.workbook()?,
    };
    let Some(path) = path(args) else {
        console.raw().write_all(&document)?;
        return Ok(Status::Yes);
    };
    output::refuse_input(&path, &args.given.hands)?;
    output::write(&path, &document, console)?;
    let lang = console.lang;
    let words = lang.sheet_words();
    let remark = match (format, extension(&path).as_str()) {
        (Format::Csv, _) => words.how_to_mark_csv.to_owned(),
        (Format::Workbook, _) => words.how_to_mark_workbook.to_owned(),
        (_, "pdf" | "doc" | "docx" | "odt" | "xls" | "xlsx" | "ods" | "png" | "jpg") => {
            lang.not_as_named(if format == Format::Html { "HTML" } else { words.plain_text })
        }
        _ => return Ok(Status::Yes),
    };
    console.note(&lang.remark(&remark));
    Ok(Status::Yes)
}

fn hands(args: &Worksheet, console: &mut Console) -> Result<SheetHands, Problem> {
    let terms = args.house.terms();
    if let Some(lesson) = args.lesson {
        return match args.house.first_given().or(args.house.target.map(|_| "--target")) {
            Some(flag) => Err(clash(flag, "--lesson", Clash::LessonsDeal)),
            None => Ok(SheetHands::Lesson(lesson)),
        };
    } else if let Some(code) = &args.given.sheet {
        return Ok(SheetHands::Coded(code.clone(), terms));
    }
    let puzzles = args.given.read(terms, Unsolvable::Refuse, console)?;
    if puzzles.is_empty() {
        return Ok(SheetHands::Dealt(args.deal.filter(terms)?));
    }
    let is_whole_file = args.given.hand.is_empty() && args.given.input.tab.is_none();
    let path = args.given.hands.as_ref().filter(|_| is_whole_file);
    let file = path.and_then(|path| path.file_name()?.to_str()).map(|name| HandsFile {
        name: name.to_owned(),
        encoding: args.given.input.encoding.map(|encoding| encoding.name()),
        terms,
    });
    Ok(SheetHands::Listed(puzzles, file))
}

/// `None` for standard output. HTML is of no use on a terminal, so there it goes to a new file.
fn path(args: &Worksheet) -> Option<PathBuf> {
    if args.output.is_some() || args.text || !io::stdout().is_terminal() {
        return args.output.clone();
    }
    let mut names = (1..).map(|number| PathBuf::from(format!("worksheet-{number}.html")));
    names.find(|path| !path.exists())
}
