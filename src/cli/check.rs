//! `make24 check`

use itertools::Itertools;
use serde::Serialize;

use super::args::{Check, Terms};
use super::console::{Console, to_ascii};
use super::input::Row;
use super::{Status, batch};
use crate::cards::{Puzzle, PuzzleError};
use crate::coach::Judged;
use crate::expr::Expr;
use crate::parser::{HandError, read_hand};
use crate::solver::solve;
use crate::text::{Label, Problem, Tone, pointer};

#[derive(Serialize)]
struct Json {
    verdict: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<String>,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
}

pub(super) fn run(args: &Check, console: &mut Console) -> Result<Status, Problem> {
    let terms = args.house.terms();
    match (&args.hand, &args.answer) {
        (Some(hand), Some(text)) => {
            report(&terms.read_puzzle(hand)?, text, None, args.json, console)
        }
        (Some(_), None) => Err(Problem::Needs("--hand", "ANSWER")),
        (None, Some(_)) => Err(Problem::Needs("ANSWER", "--hand")),
        (None, None) => batch::run(console, Label::TypeAnswers, args.json, |row, console| {
            let (puzzle, text) = split(row, terms)?;
            report(&puzzle, text, Some(row.line), args.json, console)
        }),
    }
}

/// The hand is the first cell, or else a run of cells with a card in each. The answer is the next
/// cell that holds anything; any after it are remarks.
pub(crate) fn split(row: &Row, terms: Terms) -> Result<(Puzzle, &str), Problem> {
    let text = if row.is_cut { &row.text } else { row.content() }.trim_start();
    if !text.contains('\t') {
        return Err(if row.is_cut { Problem::LineTooLong } else { Problem::NoTab });
    }
    let cells = text.split('\t').map(str::trim).collect_vec();
    let is_one_card =
        |cell: &&&str| read_hand(cell) == Err(HandError::Limit(PuzzleError::CardCount(1)));
    // The last cell is the answer, even if it is a bare 24.
    let spread = cells[..cells.len() - 1].iter().take_while(is_one_card).count();
    let (hand, rest) = cells.split_at(spread.max(1));
    let (hand, answer) = (
        terms.read_puzzle(&hand.join(" ")),
        rest.iter().find(|cell| !cell.is_empty()).unwrap_or(&""),
    );
    // What is left of a cut line must stay too long to be judged.
    let answer = if row.is_cut { &row.text } else { *answer };
    Ok((hand?, answer.strip_prefix('"').and_then(|text| text.strip_suffix('"')).unwrap_or(answer)))
}

fn report(
    puzzle: &Puzzle,
    text: &str,
    line: Option<usize>,
    json: bool,
    console: &mut Console,
) -> Result<Status, Problem> {
    let judged = Judged::new(puzzle, text);
    let verdict = judged.verdict_name();
    let tone = match judged.right() {
        Some(_) => Tone::Good,
        None if judged.is_slip() => Tone::Caution,
        None => Tone::Bad,
    };
    let solution = judged
        .right()
        .map(Expr::core)
        .and_then(|core| solve(puzzle).into_iter().find(|solution| solution.core == core));
    let lang = console.lang;
    let mut message = lang.verdict(puzzle, &judged);
    if json {
        let value = judged.expr().map(|expr| expr.value().to_string());
        let solution = solution.map(|solution| solution.to_string());
        console.json(&Json { verdict, value, solution, message: to_ascii(&message), line })?;
    } else {
        if let Some(solution) = solution {
            message = lang.join(&message, &lang.same_as(&solution.expr));
        }
        console.line(&format!("{} {message}", tone.symbol()))?;
        point_at_spot(&judged, console)?;
    }
    Ok(if tone == Tone::Good { Status::Yes } else { Status::No })
}

pub(super) fn point_at_spot(judged: &Judged, console: &mut Console) -> std::io::Result<()> {
    let lines = judged.span().map(|span| pointer(&judged.text, &span));
    console.lines(lines.into_iter().flatten().map(|line| format!("    {line}")))
}
