//! `make24 check`

use std::io::{self, Write};

use serde::Serialize;

use super::Status;
use super::args::Check;
use super::batch::{self, Errors};
use super::console::Console;
use crate::cards::Puzzle;
use crate::classroom::{Reader, Source, Wanted, message, read_puzzle};
use crate::coach::Judged;
use crate::expr::Expr;
use crate::language::Lang;
use crate::solver::{Solution, solve};
use crate::text::{Label, Problem, Tone, pointer, to_ascii};

/// The fields that `check` and `mark` share.
#[derive(Serialize)]
pub(super) struct VerdictJson<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<&'a serde_json::Value>,
    pub verdict: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<String>,
    pub message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
}

pub(super) fn run(args: &Check, console: &mut Console) -> Result<Status, Problem> {
    let terms = args.house.terms();
    match (&args.hand, &args.answer) {
        (Some(hand), Some(text)) => {
            report(&read_puzzle(terms, hand)?, text, None, args.json, console)
        }
        (Some(_), None) => Err(Problem::Needs("--hand", "ANSWER")),
        (None, Some(_)) => Err(Problem::Needs("ANSWER", "--hand")),
        (None, None) => {
            let input = batch::stdin(console.lang.label(Label::TypeAnswers), console);
            let mut reader = Reader::open(input, args.input.encoding, terms, Wanted::AnswerLines)?;
            let errors = Errors::among_results(args.json);
            batch::answer_each(&mut reader, errors, console, |puzzle, source, console| {
                report(&puzzle, &source.answer, Some(source), args.json, console)
            })
        }
    }
}

fn report(
    puzzle: &Puzzle,
    text: &str,
    source: Option<&Source>,
    json: bool,
    console: &mut Console,
) -> Result<Status, Problem> {
    let (judged, lang) = (Judged::new(puzzle, text), console.lang);
    let tone = match judged.right() {
        Some(_) => Tone::Good,
        None if judged.is_slip() => Tone::Caution,
        None => Tone::Bad,
    };
    if json {
        console.json(&VerdictJson::new(puzzle, &judged, source, lang))?;
    } else {
        let mut message = message(puzzle, &judged, source, lang);
        if let Some(solution) = listed_solution(puzzle, &judged) {
            message = lang.join(&message, &lang.same_as(&solution.expr));
        }
        console.line(&format!("{} {message}", tone.symbol()))?;
        point_at_spot(&judged, console)?;
    }
    Ok(if tone == Tone::Good { Status::Yes } else { Status::No })
}

impl<'a> VerdictJson<'a> {
    pub fn new(puzzle: &Puzzle, judged: &Judged, source: Option<&'a Source>, lang: Lang) -> Self {
        Self {
            id: source.and_then(|source| source.id.as_ref()),
            verdict: judged.verdict_name(),
            value: judged.expr().map(|expr| expr.value().to_string()),
            solution: listed_solution(puzzle, judged).map(|solution| solution.to_string()),
            message: to_ascii(&message(puzzle, judged, source, lang)),
            line: source.map(|source| source.line),
        }
    }
}

/// The entry in `solve`'s list that a right answer is a form of.
fn listed_solution(puzzle: &Puzzle, judged: &Judged) -> Option<Solution> {
    let core = judged.right().map(Expr::core)?;
    solve(puzzle).into_iter().find(|solution| solution.core == core)
}

/// Shows the answer just as it was typed, with carets under its fault.
pub(super) fn point_at_spot(judged: &Judged, console: &mut Console) -> io::Result<()> {
    let mut lines = judged.span().map(|span| pointer(&judged.text, &span)).into_iter().flatten();
    lines.try_for_each(|line| writeln!(console.raw(), "    {}", line.trim_end()))
}
