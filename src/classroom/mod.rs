//! What a teacher needs: marking a class, and laying out worksheets.
//! Nothing here prints.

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
