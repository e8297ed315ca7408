//! The 24 game: an exact judge, and a solver that lists every distinct solution.
//!
//! A [`Puzzle`] is 2 to 7 cards from −100 to 100, any target up to 9,999, and any house rules.
//! [`solve`] lists its solutions, and [`judge()`] gives the [`Verdict`] on an answer as a person
//! typed it.
//!
//! ```
//! use make24::{Puzzle, Verdict, judge, solve};
//!
//! let puzzle = Puzzle::new(&[1, 2, 3, 4], 24)?;
//! let solutions = solve(&puzzle);
//! assert_eq!(solutions.len(), 3);
//!
//! let Verdict::Correct(answer) = judge(&puzzle, "4(3+2+1)") else { unreachable!() };
//! let same = solutions.iter().find(|solution| answer.is_same_as(solution));
//! assert_eq!(same.map(ToString::to_string).as_deref(), Some("(1+2+3)*4"));
//! # Ok::<(), make24::PuzzleError>(())
//! ```

// Each module uses only those above it. The engine knows no terminal, clock, file or language.
mod order;

mod cards;

mod expr;

mod parser;

mod names;

mod solver;

mod judge;

mod coach;

mod course;

mod opponents;

// The game, and what is kept of it.
mod game;

mod clock;
mod language;
mod lines;

mod tables;

mod progress;

mod net;

mod session;

mod problem;

// Its faces.
mod text;

mod seat_page;

mod classroom;

mod tui;

mod cli;

#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;

pub use cards::{Puzzle, PuzzleError};
pub use cli::run;
pub use expr::Value;
pub use judge::{Answer, CardError, RuleError, Verdict, judge};
pub use parser::SyntaxError;
pub use solver::{Solution, solve};

/// A property test gets the same cases on every run, and writes no file.
#[cfg(test)]
fn seeded_cases(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(24), failure_persistence: None, ..Config::default() }
}
