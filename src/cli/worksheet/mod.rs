//! `make24 worksheet`

mod command;
mod csv;
mod hands;
mod html;
mod output;
mod pages;
mod question;
mod text;

use itertools::Itertools;

use self::output::Format;
use self::question::Question;
use super::Status;
use super::args::Worksheet;
use super::console::{Console, to_ascii};
use crate::cards::Puzzle;
use crate::language::Lang;
use crate::text::{Problem, SheetWords, printable};

/// All that one run makes: a sheet or several, and their keys.
struct Booklet {
    lang: Lang,
    ascii: bool,
    words: SheetWords,
    title: String,
    /// What to do, and which signs may be used.
    task: String,
    /// A hand that is on no sheet, worked.
    example: Option<Question>,
    sheets: Vec<Sheet>,
    has_key: bool,
}

struct Sheet {
    /// `Sheet 2 of 5`, or nothing if it is the only one.
    label: String,
    /// Deals the same hands in the game.
    command: Option<String>,
    questions: Vec<Question>,
}

impl Booklet {
    /// For the sheet's own words only. A title or a seed stays just as it was given.
    fn spell(&self, text: String) -> String {
        if self.ascii { to_ascii(&text) } else { text }
    }
}

pub(super) fn run(args: &Worksheet, console: &mut Console) -> Result<Status, Problem> {
    let booklet = booklet(args, console)?;
    let document = match Format::of(args) {
        Format::Html => html::document(&booklet).into_bytes(),
        Format::Text => text::document(&booklet).into_bytes(),
        Format::Csv => csv::document(&booklet)?,
    };
    output::write(args, &document, console)?;
    Ok(Status::Yes)
}

fn booklet(args: &Worksheet, console: &mut Console) -> Result<Booklet, Problem> {
    let (lang, seed) = (console.lang, args.deal.seed());
    let sheets = hands::for_sheets(args, &seed, console)?;
    let all = sheets.concat();
    let target = all.iter().map(|puzzle| puzzle.terms.target).all_equal_value().ok();
    let rules = all
        .iter()
        .map(|puzzle| puzzle.terms.rules)
        .all_equal_value()
        .map_err(|_| Problem::MixedRules)?;
    let sheet = |(number, puzzles): (usize, &Vec<Puzzle>)| Sheet {
        label: if sheets.len() > 1 {
            lang.sheet_label(number, sheets.len())
        } else {
            String::new()
        },
        command: command::to_play(args, &seed, puzzles),
        questions: puzzles.iter().filter_map(|puzzle| Question::new(puzzle, lang)).collect(),
    };
    Ok(Booklet {
        lang,
        ascii: console.ascii,
        words: lang.sheet_words(),
        title: args.title.as_deref().map_or_else(|| lang.sheet_title(target), printable),
        task: lang.sheet_task(target, rules),
        example: hands::example(&all, args.deal.technique)
            .and_then(|puzzle| Question::new(&puzzle, lang)),
        sheets: (1..).zip(&sheets).map(sheet).collect(),
        has_key: !args.no_key,
    })
}
