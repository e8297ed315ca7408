//! What a teacher needs: marking, a group's report and worksheets. Nothing here prints.

#[cfg(feature = "internals")]
mod fuzz;
mod html;
mod mark;
mod output;
mod report;
pub(crate) mod spreadsheet;
mod worksheet;

#[cfg(feature = "internals")]
pub use fuzz::fuzz_hands;
pub(crate) use mark::{Class, Mark, MarkOptions, Marked, Unmarked, UnmatchedName};
pub(crate) use output::write_document;
pub(crate) use report::{GroupReport, Ink, InkedLine, Markbook, Period, PupilDay, ReportPages};
pub(crate) use worksheet::{HandsFile, SheetCode, SheetHands, SheetOrder, new_seed};

use crate::cards::Puzzle;
use crate::expr::Expr;
use crate::solver::solve;

/// More corrections than this on a slip or a pupil's page would swamp a child.
const MOST_CORRECTIONS: usize = 3;

fn simplest(puzzle: &Puzzle) -> Option<Expr> {
    solve(puzzle).into_iter().next().map(|solution| solution.expr)
}
