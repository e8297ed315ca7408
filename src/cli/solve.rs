//! `make24 solve`

use std::io::{self, Write};

use serde::Serialize;

use super::Status;
use super::args::Solve;
use super::batch;
use super::console::Console;
use super::given::typed_puzzle;
use crate::cards::{Card, Puzzle, Target};
use crate::coach::{Difficulty, Technique};
use crate::expr::{Expr, Notation};
use crate::problem::Problem;
use crate::solver::{MAX_CARDS_FOR_FORMS, Solution, Solver, forms_by_solution};
use crate::tables::{ListKind, ListReader};
use crate::text::{Label, columns};

#[derive(Serialize)]
struct Json<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a serde_json::Value>,
    cards: &'a [Card],
    target: Target,
    solutions: Vec<String>,
    difficulty: Option<Difficulty>,
    techniques: Vec<Technique>,
    #[serde(skip_serializing_if = "Option::is_none")]
    forms: Option<Vec<Vec<String>>>,
}

pub(super) fn run(args: &Solve, console: &mut Console) -> Result<Status, Problem> {
    let terms = args.house.terms();
    let mut solver = Solver::default();
    if !args.cards.is_empty() {
        let puzzle = typed_puzzle(terms, &args.cards.join(" "))?;
        return answer(args, puzzle, None, &mut solver, console);
    }
    let input = batch::stdin(console.lang.label(Label::TypeHands), console);
    let reader =
        ListReader::open(input, args.input.decoding(console.lang), terms, ListKind::Hands)?;
    batch::answer_each(reader, args.json, console, |puzzle, _, origin, console| {
        answer(args, puzzle, origin.id.as_deref(), &mut solver, console)
    })
}

fn answer(
    args: &Solve,
    puzzle: Puzzle,
    id: Option<&serde_json::Value>,
    solver: &mut Solver,
    console: &mut Console,
) -> Result<Status, Problem> {
    if args.every_form && puzzle.cards().len() > MAX_CARDS_FOR_FORMS {
        return Err(Problem::TooManyCardsForForms);
    }
    let solutions = solver.solve(&puzzle);
    let target = puzzle.terms.target;
    let forms = if args.every_form { forms_by_solution(&puzzle, &solutions) } else { Vec::new() };
    if args.json {
        let texts = |forms: &Vec<Expr>| forms.iter().map(Expr::to_ascii).collect();
        console.json(&Json {
            id,
            cards: puzzle.cards(),
            target,
            solutions: solutions.iter().map(Solution::to_string).collect(),
            difficulty: Difficulty::of(&puzzle),
            techniques: solutions.iter().map(|solution| Technique::of(&solution.expr)).collect(),
            forms: args.every_form.then(|| forms.iter().map(texts).collect()),
        })?;
    } else if args.brief {
        brief(&puzzle, &solutions, &forms, console)?;
    } else {
        let lang = console.lang;
        let mut about = vec![lang.solution_count(solutions.len())];
        about.extend(Difficulty::of(&puzzle).map(|difficulty| lang.difficulty(difficulty)));
        let hand = puzzle.hand.typeset();
        console.line(&format!("{hand} → {target}{}{}", lang.colon(), about.join(" · ")))?;
        worked(&solutions, &forms, console)?;
    }
    Ok(if solutions.is_empty() { Status::No } else { Status::Yes })
}

fn brief(
    puzzle: &Puzzle,
    solutions: &[Solution],
    forms: &[Vec<Expr>],
    console: &mut Console,
) -> io::Result<()> {
    let notation = if console.ascii { Notation::Ascii } else { Notation::Typeset };
    let mut line = String::with_capacity(64);
    for &card in puzzle.cards() {
        Expr::Card(card).write(&mut line, notation);
        line.push(' ');
    }
    line.pop();
    line.push('\n');
    console.raw().write_all(line.as_bytes())?;
    let mut write = |indent, expr: &Expr| {
        line.clear();
        line.push_str(indent);
        expr.write(&mut line, notation);
        line.push('\n');
        console.raw().write_all(line.as_bytes())
    };
    for (place, solution) in solutions.iter().enumerate() {
        write("  ", &solution.expr)?;
        forms.get(place).into_iter().flatten().try_for_each(|form| write("    ", form))?;
    }
    if solutions.is_empty() {
        console.line(&format!("  {}", console.lang.label(Label::HasNoSolution)))?;
    }
    Ok(())
}

/// Each solution with its steps and technique, and under it any forms.
pub(super) fn worked(
    solutions: &[Solution],
    forms: &[Vec<Expr>],
    console: &mut Console,
) -> io::Result<()> {
    let lang = console.lang;
    // The leading spaces indent the row, and widen the gaps that `columns` leaves from two to three.
    let row = |Solution { expr, .. }: &Solution| {
        let technique = lang.technique(Technique::of(expr));
        [format!("  {expr}"), format!(" {}", lang.steps(expr)), format!(" {technique}")]
    };
    let lines = columns(&Vec::from_iter(solutions.iter().map(row)), 0..0);
    for (place, line) in lines.iter().enumerate() {
        console.line(line)?;
        for form in forms.get(place).into_iter().flatten() {
            console.line(&format!("      {form}"))?;
        }
    }
    Ok(())
}
