//! `make24 check`

use std::io::{self, Write};

use serde::Serialize;

use super::Status;
use super::args::Check;
use super::batch;
use super::console::Console;
use super::given::typed_puzzle;
use crate::cards::Puzzle;
use crate::classroom::Mark;
use crate::coach::Judged;
use crate::expr::Expr;
use crate::language::Lang;
use crate::problem::Problem;
use crate::solver::{Solution, solve};
use crate::tables::{ListKind, ListReader, PlaceInFile};
use crate::text::{Label, Tone, pointer, to_ascii};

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
    #[serde(skip_serializing_if = "Option::is_none")]
    pub false_step: Option<String>,
    pub message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
}

pub(super) fn run(args: &Check, console: &mut Console) -> Result<Status, Problem> {
    let terms = args.house.terms();
    match (&args.hand, &args.answer) {
        (Some(hand), Some(text)) => {
            report(typed_puzzle(terms, hand)?, text, None, args.json, console)
        }
        (Some(_), None) => Err(Problem::Needs("--hand", "ANSWER")),
        (None, Some(_)) => Err(Problem::Needs("ANSWER", "--hand")),
        (None, None) => {
            let input = batch::stdin(console.lang.label(Label::TypeAnswers), console);
            let decoding = args.input.decoding(console.lang);
            let reader = ListReader::open(input, decoding, terms, ListKind::AnswerLines)?;
            batch::answer_each(reader, args.json, console, |puzzle, answer, origin, console| {
                report(puzzle, answer, Some(origin), args.json, console)
            })
        }
    }
}

fn report(
    puzzle: Puzzle,
    text: &str,
    origin: Option<&PlaceInFile>,
    json: bool,
    console: &mut Console,
) -> Result<Status, Problem> {
    let mark = Mark::new(puzzle, text);
    let lang = console.lang;
    let tone = match mark.is_right() {
        true => Tone::Good,
        false if mark.judged.is_slip() && mark.calls_impossible.is_none() => Tone::Caution,
        false => Tone::Bad,
    };
    if json {
        console.json(&VerdictJson::new(&mark, origin, lang))?;
    } else {
        let mut message = mark.message(lang);
        if let Some(solution) = listed_solution(&mark) {
            message = lang.join(&message, &lang.same_as(&solution.expr));
        }
        console.line(&format!("{} {message}", tone.symbol()))?;
        if mark.calls_impossible.is_none() {
            point_at_spot(&mark.judged, console)?;
        }
    }
    Ok(if tone == Tone::Good { Status::Yes } else { Status::No })
}

impl<'a> VerdictJson<'a> {
    pub fn new(mark: &Mark, origin: Option<&'a PlaceInFile>, lang: Lang) -> Self {
        Self {
            id: origin.and_then(|origin| origin.id.as_deref()),
            verdict: mark.verdict_name(),
            value: mark.judged.expr().map(|expr| expr.value().to_string()),
            solution: listed_solution(mark).map(|solution| solution.to_string()),
            false_step: (mark.judged.false_step.as_ref())
                .map(|it| to_ascii(&format!("{}={}", it.step, it.stated))),
            message: to_ascii(&mark.message(lang)),
            line: origin.map(|origin| origin.line),
        }
    }
}

/// The entry in `solve`'s list that a right answer is a form of.
fn listed_solution(Mark { puzzle, judged, .. }: &Mark) -> Option<Solution> {
    let core = judged.right().map(Expr::core)?;
    solve(puzzle).into_iter().find(|solution| solution.core == core)
}

/// Shows the answer just as it was typed, with carets under its fault.
pub(super) fn point_at_spot(judged: &Judged, console: &mut Console) -> io::Result<()> {
    let mut lines = judged.span().map(|span| pointer(&judged.text, &span)).into_iter().flatten();
    lines.try_for_each(|line| writeln!(console.raw(), "    {}", line.trim_end()))
}
