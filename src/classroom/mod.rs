//! What a teacher needs: reading lists and tables, marking a class, and laying out worksheets.
//! Nothing here prints.

#[cfg(feature = "internals")]
mod fuzz;
mod html;
mod mark;
mod output;
mod read;
pub(crate) mod spreadsheet;
mod worksheet;

#[cfg(feature = "internals")]
pub use fuzz::fuzz_hands;
pub(crate) use mark::{Class, Mark, MarkOptions, Marked, class_list};
pub(crate) use output::write_document;
pub(crate) use read::{
    Decoding, Entry, Notes, Picks, Reader, Source, Wanted, read_faces, read_puzzle, read_signs,
};
pub(crate) use worksheet::{HandsFile, SheetCode, SheetHands, SheetOrder, new_seed};
