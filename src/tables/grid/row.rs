//! A row of typed cells. Only filled cells are kept, so cost does not follow a sheet's width.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::html;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tables) enum CellType {
    /// Text, a number or a formula.
    Text,
    /// A date or a time. A spreadsheet makes one of `7-3`, `8/2` and `8:2`.
    Date,
    /// A spreadsheet's error, such as `#NAME?`.
    Error,
    /// HTML with a picture, an equation or other content that plain text cannot keep.
    RichText,
}

#[derive(Clone, Debug)]
pub(in crate::tables) struct GridCell {
    /// Trimmed, and never empty.
    pub text: Box<str>,
    pub kind: CellType,
    /// A merged cell that starts in a row above.
    pub is_from_above: bool,
    place: u16,
    /// More than `place` for a cell that is merged across columns.
    last_place: u16,
}

impl GridCell {
    /// `None` for an empty cell. HTML, in which a quiz saves an essay, becomes its text.
    pub fn new(place: u16, text: &str, kind: CellType) -> Option<Self> {
        let unwrapped = html::to_text(trim(text));
        let (text, kind) = unwrapped.as_ref().map_or((text, kind), |(text, kind)| (text, *kind));
        let text = trim(text);
        let cell = Self { text: text.into(), kind, is_from_above: false, place, last_place: place };
        (!text.is_empty()).then_some(cell)
    }

    pub fn place(&self) -> usize {
        self.place.into()
    }

    /// The columns that it covers.
    pub fn places(&self) -> RangeInclusive<usize> {
        self.place.into()..=self.last_place.into()
    }

    pub(super) fn merge_up_to(&mut self, last_place: u16) {
        self.last_place = last_place.max(self.place);
    }
}

#[derive(Clone, Debug)]
pub(in crate::tables) struct GridRow {
    /// The line on which it starts, from 1.
    pub line: usize,
    /// How many cells it has, counting empty ones.
    pub width: usize,
    /// From left to right.
    pub cells: Vec<GridCell>,
}

impl GridRow {
    /// The cell that covers a column.
    pub fn cell(&self, place: usize) -> Option<&GridCell> {
        let after = self.cells.partition_point(|cell| cell.place() <= place);
        self.cells[..after].last().filter(|cell| cell.places().contains(&place))
    }

    /// Empty if the cell is.
    pub fn text(&self, place: usize) -> &str {
        self.cell(place).map_or("", |cell| &cell.text)
    }

    /// Without the apostrophe that keeps a spreadsheet from taking text for a formula or a date.
    pub fn unescaped(&self, place: usize) -> &str {
        let text = self.text(place);
        text.strip_prefix('\'').unwrap_or(text)
    }

    /// The text of each filled cell.
    pub fn texts(&self) -> impl DoubleEndedIterator<Item = &str> + Clone {
        self.cells.iter().map(|cell| &*cell.text)
    }

    /// The row as a note quotes it.
    pub fn quoted(&self) -> String {
        self.texts().join(", ")
    }
}

pub(in crate::tables) fn trim(text: &str) -> &str {
    // Other invisible characters are kept, since an emoji in a name may end with one. 0x1A may
    // end a file from DOS.
    let is_padding = |c: char| matches!(c, '\0' | '\x1a' | '\u{feff}' | '\u{200b}');
    text.trim_matches(|c: char| c.is_whitespace() || is_padding(c))
}
