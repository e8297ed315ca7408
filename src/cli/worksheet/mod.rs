//! `make24 worksheet`

mod html;
mod text;

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use itertools::Itertools;

use super::Status;
use super::args::{Worksheet, word};
use super::console::{Console, to_ascii};
use crate::cards::{Puzzle, Target};
use crate::coach::{Difficulty, Technique};
use crate::game::{Deck, Filter};
use crate::language::Lang;
use crate::solver::solve;
use crate::text::{Problem, printable};

const USUAL_COUNT: usize = 20;
/// Enough for marking, and few enough to keep the key short.
const OTHER_SOLUTIONS_SHOWN: usize = 5;

struct Sheet {
    ascii: bool,
    lang: Lang,
    target: Target,
    title: String,
    /// Deals the same hands in the game.
    command: String,
    questions: Vec<Question>,
}

impl Sheet {
    /// For the sheet's own words only. A title or a seed stays just as it was given.
    fn spell(&self, text: String) -> String {
        if self.ascii { to_ascii(&text) } else { text }
    }
}

struct Question {
    puzzle: Puzzle,
    answer: String,
    steps: String,
    /// The technique and the level.
    about: String,
    others: Vec<String>,
}

pub(super) fn run(args: &Worksheet, console: &mut Console) -> Result<Status, Problem> {
    let (filter, seed) = (args.deal.filter(args.house.terms())?, args.deal.seed());
    let asked = args.deal.count;
    let hands = Deck::different_hands(&seed, filter, asked.unwrap_or(USUAL_COUNT));
    if hands.is_empty() {
        return Err(Problem::NothingToDeal);
    } else if asked.is_some_and(|count| hands.len() < count) {
        return Err(Problem::OnlySoManyHands(hands.len()));
    }
    let (lang, target) = (console.lang, filter.target);
    let sheet = Sheet {
        ascii: console.ascii,
        lang,
        target,
        title: args.title.as_deref().map_or_else(|| lang.sheet(target).title, printable),
        command: command(&seed, filter, hands.len()),
        questions: hands
            .into_iter()
            .filter_map(|hand| question(Puzzle { target, ..Puzzle::standard(hand) }, lang))
            .collect(),
    };
    let is_named_text = args
        .output
        .as_ref()
        .and_then(|path| path.extension())
        .is_some_and(|end| end.eq_ignore_ascii_case("txt"));
    let page = if args.text || is_named_text { text::page(&sheet) } else { html::page(&sheet) };
    write(args, page.as_bytes(), console)?;
    Ok(Status::Yes)
}

fn write(args: &Worksheet, page: &[u8], console: &mut Console) -> Result<(), Problem> {
    let (path, result) = match &args.output {
        Some(path) => (path.clone(), fs::write(path, page)),
        None if args.text || !io::stdout().is_terminal() => {
            return Ok(console.raw().write_all(page)?);
        }
        // A screenful of HTML helps nobody, and a file that was not named is never overwritten.
        None => {
            let mut names = (1..).map(|number| PathBuf::from(format!("worksheet-{number}.html")));
            let path = names.find(|path| !path.exists()).unwrap_or_default();
            (path.clone(), File::create_new(path).and_then(|mut file| file.write_all(page)))
        }
    };
    result.map_err(|error| Problem::InFile(path.clone(), Box::new(error.into())))?;
    console.note(&console.lang.wrote(&path));
    Ok(())
}

fn question(puzzle: Puzzle, lang: Lang) -> Option<Question> {
    let solutions = solve(&puzzle);
    let (simplest, rest) = solutions.split_first()?;
    let level = Difficulty::of(&puzzle).map(|difficulty| lang.level(difficulty.level));
    let mut others =
        rest.iter().take(OTHER_SOLUTIONS_SHOWN).map(|s| s.expr.to_string()).collect_vec();
    others.extend((rest.len() > others.len()).then(|| lang.and_more(rest.len() - others.len())));
    Some(Question {
        answer: simplest.expr.to_string(),
        steps: lang.steps(&simplest.expr),
        about: [lang.technique(Technique::of(&simplest.expr))].into_iter().chain(level).join(" · "),
        others,
        puzzle,
    })
}

fn command(seed: &str, filter: Filter, count: usize) -> String {
    let usual = Filter::default();
    // After a space, a seed that starts with a dash would be taken for a flag.
    let gap = if seed.starts_with('-') { '=' } else { ' ' };
    let seed = printable(&shlex::try_quote(seed).unwrap_or_default());
    let flags = [
        Some(format!("make24 --seed{gap}{seed} --count {count}")),
        filter.level.map(|level| format!("--level {}", word(level))),
        filter.technique.map(|technique| format!("--technique {}", word(technique))),
        (filter.cards != usual.cards).then(|| format!("--cards {}", filter.cards)),
        (filter.target != usual.target).then(|| format!("--target {}", filter.target)),
    ];
    flags.into_iter().flatten().join(" ")
}
