//! Shares the hands out over printed pages. The pages are counted here, since a browser cannot be
//! told to start the answer key on a new sheet of paper when it prints on both sides.

use super::hands::evenly;
use super::question::Question;
use super::{Booklet, Sheet};

const MOST_HANDS: usize = 20;

pub(super) struct SheetPage<'a> {
    pub sheet: &'a Sheet,
    /// The number of its first question.
    pub first: usize,
    pub questions: &'a [Question],
    /// On a sheet's last page.
    pub command: Option<&'a str>,
}

pub(super) fn pages(booklet: &Booklet) -> Vec<SheetPage<'_>> {
    booklet.sheets.iter().flat_map(pages_of).collect()
}

/// Whether, printed on both sides, the key would start on the back of the last page.
pub(super) fn needs_blank_page(booklet: &Booklet, page_count: usize) -> bool {
    booklet.has_key && page_count % 2 == 1
}

fn pages_of(sheet: &Sheet) -> Vec<SheetPage<'_>> {
    let mut pages = Vec::new();
    let mut first = 1;
    for questions in evenly(&sheet.questions, sheet.questions.len().div_ceil(MOST_HANDS).max(1)) {
        pages.push(SheetPage { sheet, first, questions, command: None });
        first += questions.len();
    }
    if let Some(last) = pages.last_mut() {
        last.command = sheet.command_at_foot();
    }
    pages
}
