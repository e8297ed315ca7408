//! A header row: what each column is called, and so what it holds.

mod finder;
mod recognise;
mod roles;

use std::ops::RangeInclusive;

use itertools::Itertools;

pub(super) use self::finder::{Finder, RowKind};
pub(super) use self::recognise::Sought;
pub(crate) use self::roles::Role;
pub(super) use self::roles::trailing_number;
use super::cells::bare_name;
use super::grid::{GridCell, GridRow, Separator};
use super::{ColumnName, TableFault};
use crate::order::Ordered;

#[derive(Clone)]
pub(super) struct HeadedColumn {
    pub place: usize,
    /// The columns that the heading covers, if it is merged.
    pub places: RangeInclusive<usize>,
    pub heading: String,
    pub role: Role,
}

#[derive(Clone)]
pub(super) struct Header {
    pub line: usize,
    pub separator: Separator,
    /// How many cells it has, counting empty ones.
    pub width: usize,
    /// From left to right. A column with no heading is left out until [`Self::include`] adds it.
    pub columns: Vec<HeadedColumn>,
}

impl Header {
    pub fn new(separator: Separator, row: &GridRow) -> Self {
        let column = |cell: &GridCell| HeadedColumn {
            place: cell.place(),
            places: cell.places(),
            heading: cell.text.to_string(),
            role: Role::named(&cell.text),
        };
        let mut columns = row.cells.iter().map(column).collect_vec();
        let has_last_name = columns.iter().any(|column| column.role == Role::LastName);
        // One card makes no hand: `Card` alone heads the whole hand, and `A` alone is just a
        // letter.
        let cards = columns.iter_mut().filter(|column| matches!(column.role, Role::Card(_)));
        if let Ok(column) = cards.exactly_one() {
            column.role = match column.role {
                Role::Card(0) => Role::Hand,
                _ if has_last_name && bare_name(&column.heading) == "first" => Role::FirstName,
                _ => Role::Unknown,
            };
        }
        Self { line: row.line, separator, width: row.width, columns }
    }

    fn index(&self, place: usize) -> Result<usize, usize> {
        self.columns.binary_search_by_key(&place, |column| column.place)
    }

    pub fn column(&self, place: usize) -> Option<&HeadedColumn> {
        self.index(place).ok().map(|index| &self.columns[index])
    }

    /// The column at `place`, which is added if it has no heading.
    pub fn include(&mut self, place: usize) -> &mut HeadedColumn {
        let index = self.index(place).unwrap_or_else(|index| {
            let column = HeadedColumn {
                place,
                places: place..=place,
                heading: String::new(),
                role: Role::Unnamed,
            };
            self.columns.insert(index, column);
            index
        });
        &mut self.columns[index]
    }

    pub fn role(&self, place: usize) -> Role {
        self.column(place).map_or(Role::Unnamed, |column| column.role)
    }

    /// Empty if the column has none.
    pub fn heading(&self, place: usize) -> &str {
        self.column(place).map_or("", |column| &column.heading)
    }

    pub fn name(&self, place: usize) -> ColumnName {
        ColumnName { place, heading: self.heading(place).to_owned() }
    }

    pub fn headings(&self) -> impl Iterator<Item = &str> {
        self.columns.iter().map(|column| column.heading.as_str()).filter(|text| !text.is_empty())
    }

    pub fn places_where(&self, wanted: impl Fn(Role) -> bool) -> impl Iterator<Item = usize> {
        self.columns.iter().filter(move |column| wanted(column.role)).map(|column| column.place)
    }

    pub fn places(&self, role: Role) -> impl Iterator<Item = usize> {
        self.places_where(move |other| other == role)
    }

    pub fn has(&self, role: Role) -> bool {
        self.places(role).next().is_some()
    }

    /// How many columns have a known role. `AsksName` does not count, since a whole row that was
    /// split wrongly may mention a name.
    pub fn known(&self) -> usize {
        self.places_where(|role| role.is_known() && role != Role::AsksName).count()
    }

    pub fn names_hand(&self) -> bool {
        self.places_where(|role| matches!(role, Role::Hand | Role::Card(_))).next().is_some()
    }

    pub fn names_answer(&self) -> bool {
        self.has(Role::Answer) || self.has(Role::Solution)
    }

    /// The columns with a card in each, in the order that their headings give.
    pub fn cards(&self) -> Vec<usize> {
        let card = |column: &HeadedColumn| match column.role {
            Role::Card(order) => Some((order, column.place)),
            _ => None,
        };
        self.columns.iter().filter_map(card).ordered().map(|(_, place)| place).collect()
    }

    fn is_repeated_by(&self, row: &GridRow) -> bool {
        let headings = self.columns.iter().map(|column| (column.place, column.heading.as_str()));
        headings.eq(row.cells.iter().map(|cell| (cell.place(), &*cell.text)))
    }

    /// Whether a row is one cell that is merged across several of the table's columns.
    fn has_banner(&self, row: &GridRow) -> bool {
        let [cell] = &row.cells[..] else { return false };
        let first = self.columns.partition_point(|column| column.place < cell.place());
        self.columns.get(first + 1).is_some_and(|second| cell.places().contains(&second.place))
    }

    pub fn refuse_two_targets(&self) -> Result<(), TableFault> {
        let two =
            self.places(Role::Target).map(|place| self.heading(place).to_owned()).next_tuple();
        two.map_or(Ok(()), |(one, other)| Err(TableFault::TwoTargets(one, other)))
    }

    /// A comma too many moves every later cell into the wrong column. In a worksheet, a cell
    /// beyond the last heading is just another column, such as a teacher's note.
    pub fn refuse_overflow(&self, row: &GridRow) -> Result<(), TableFault> {
        let is_beyond = row.cells.last().is_some_and(|cell| cell.place() >= self.width);
        if is_beyond && self.separator != Separator::Columns {
            return Err(TableFault::TooManyCells { cells: row.width, columns: self.width });
        }
        Ok(())
    }
}
