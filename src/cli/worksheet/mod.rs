//! `make24 worksheet`

mod command;
mod output;

use super::Status;
use super::args::{Worksheet, clash};
use super::console::Console;
use super::given::Unsolvable;
use super::output::Format;
use crate::classroom::{Booklet, Design, deal_hands, lesson_hands, share_out};
use crate::text::{Clash, Problem};

pub(super) fn run(args: &Worksheet, console: &mut Console) -> Result<Status, Problem> {
    let terms = args.house.terms();
    let seed = args.deal.seed();
    let mut puzzles = args.given.read(terms, Unsolvable::Refuse, console)?;
    if let Some(lesson) = args.lesson {
        if let Some(flag) = args.house.first_given().or(args.house.target.map(|_| "--target")) {
            return Err(clash(flag, "--lesson", Clash::LessonsDeal));
        }
        puzzles = lesson_hands(&seed, lesson, args.deal.count, args.sheets)?;
    } else if puzzles.is_empty() {
        puzzles = deal_hands(&seed, args.deal.filter(terms)?, args.deal.count, args.sheets)?;
    }
    let design = Design {
        wording: console.wording(),
        title: args.title.as_deref(),
        technique: args.deal.technique,
        lesson: args.lesson,
        has_key: !args.no_key,
    };
    let sheets = share_out(&puzzles, args.sheets)?;
    let booklet = Booklet::new(&sheets, design, |number, puzzles| {
        command::to_play(args, &seed, number, puzzles)
    })?;
    let document = match output::format(args) {
        Format::Html => booklet.html().into_bytes(),
        Format::Text => booklet.text().into_bytes(),
        Format::Csv => booklet.csv()?,
    };
    output::write(args, &document, console)?;
    Ok(Status::Yes)
}
