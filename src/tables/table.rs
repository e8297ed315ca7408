//! A header with all its rows, and what the cells of each column are like.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use itertools::Itertools;

use super::Role;
use super::cells::{Content, is_east_asian, is_spoilt};
use super::grid::{GridCell, GridRow, Separator};
use super::header::Header;
use crate::order::Ordered;
use crate::parser::plain_word;

/// A column is judged by this many of its cells, not counting empty ones.
const SAMPLE: usize = 200;
pub(super) const EVERY_COLUMN: Range<usize> = 0..usize::MAX;

pub(super) struct FilledTable {
    pub header: Header,
    pub rows: Vec<GridRow>,
    /// For each column, the first rows that have a cell in it.
    samples: BTreeMap<usize, Vec<usize>>,
}

/// How many cells of each kind a column's sample has.
#[derive(Clone, Copy, Default)]
pub(super) struct CellCounts {
    pub hands: usize,
    pub workings: usize,
    pub words: usize,
    /// Dates, errors and the like, which may once have been answers.
    pub spoilt: usize,
    /// Those that are not [`Content::Blank`].
    pub filled: usize,
}

impl CellCounts {
    /// Many pupils may write just `24`, so a fifth is enough. An empty column may hold answers too.
    pub fn may_be_answers(self) -> bool {
        5 * (self.workings + self.spoilt) >= self.filled
    }

    pub fn mostly(self, count: usize) -> bool {
        2 * count > self.filled
    }
}

/// The columns that make up a pupil's name.
#[derive(Clone)]
pub(super) enum NameColumns {
    /// Read from left to right. There may be none.
    InOrder(Vec<usize>),
    Parts {
        given: usize,
        family: usize,
    },
}

impl NameColumns {
    pub fn places(&self) -> Vec<usize> {
        match self {
            Self::InOrder(places) => places.clone(),
            &Self::Parts { given, family } => vec![given, family],
        }
    }

    /// The name as it is said: `Ava Reed`, and `王一`.
    pub fn name(&self, row: &GridRow) -> String {
        let mut parts = self.places().into_iter().map(|place| name_part(row, place)).collect_vec();
        if let (Self::Parts { .. }, &[given, family]) = (self, &parts[..]) {
            // A column headed `Name` beside `Surname` may hold the whole name.
            let has_family_name = given.contains(' ')
                && given.to_lowercase().ends_with(&format!(" {}", family.to_lowercase()));
            if is_east_asian(given) && is_east_asian(family) {
                return format!("{family}{given}");
            } else if has_family_name {
                parts.pop();
            }
        }
        parts.into_iter().flat_map(str::split_whitespace).join(" ")
    }
}

fn name_part(row: &GridRow, place: usize) -> &str {
    let text = row.unescaped(place);
    // `'Ofa` keeps its apostrophe, while those of `'=A1` and `'May 5` were added for a spreadsheet.
    let is_escaped =
        !text.starts_with(char::is_alphabetic) || text.contains(|c: char| c.is_ascii_digit());
    let text = if is_escaped { text } else { row.text(place) };
    if is_nameless(text) { "" } else { text }
}

/// Whether a cell is what a form writes when it has no name or email.
pub(super) fn is_nameless(cell: &str) -> bool {
    ["", "-", "(空)", "(跳过)", "anonymous", "匿名"].contains(&plain_word(cell).as_str())
}

impl FilledTable {
    pub fn new(mut header: Header, rows: Vec<GridRow>) -> Self {
        // Nobody types a tab within a cell, so a cell beyond the last heading is another column.
        if header.separator == Separator::Character('\t') {
            header.width = rows.iter().map(|row| row.width).fold(header.width, usize::max);
        }
        let mut samples = BTreeMap::<_, Vec<_>>::new();
        for (index, row) in rows.iter().enumerate() {
            for cell in &row.cells {
                let sample = samples.entry(cell.place()).or_default();
                if sample.len() < SAMPLE {
                    sample.push(index);
                }
            }
        }
        let width = if header.separator == Separator::Columns { usize::MAX } else { header.width };
        for (&place, _) in samples.range(..width) {
            header.include(place);
        }
        Self { header, rows, samples }
    }

    /// The first rows that have a cell in a column.
    fn sampled_rows(&self, place: usize) -> impl Iterator<Item = &GridRow> + Clone {
        self.samples.get(&place).into_iter().flatten().map(|&index| &self.rows[index])
    }

    pub fn sampled_cells(&self, place: usize) -> impl Iterator<Item = &GridCell> + Clone {
        self.sampled_rows(place).filter_map(move |row| row.cell(place))
    }

    /// The texts of a column's first filled cells.
    pub fn sample(&self, place: usize) -> impl Iterator<Item = &str> + Clone {
        self.sampled_cells(place).map(|cell| &*cell.text)
    }

    pub fn is_empty(&self, place: usize) -> bool {
        !self.samples.contains_key(&place)
    }

    pub fn tally(&self, place: usize) -> CellCounts {
        let mut tally = CellCounts::default();
        for cell in self.sampled_cells(place) {
            let content = Content::of(&cell.text);
            tally.filled += usize::from(content != Content::Blank);
            match content {
                _ if is_spoilt(cell) => tally.spoilt += 1,
                Content::Hand => tally.hands += 1,
                Content::Working => tally.workings += 1,
                Content::Words => tally.words += 1,
                Content::Blank | Content::Figure => {}
            }
        }
        tally
    }

    /// Emails are known by their cells, under a heading in any language.
    pub fn recognise_emails(&mut self) {
        for place in self.header.places(Role::Unknown).collect_vec() {
            if !self.is_empty(place) && self.sample(place).all(|cell| cell.contains('@')) {
                self.header.include(place).role = Role::Email;
            }
        }
    }

    fn places_in(&self, block: &Range<usize>, role: Role) -> impl Iterator<Item = usize> {
        let columns = &self.header.columns;
        let start = columns.partition_point(|column| column.place < block.start);
        let end = columns.partition_point(|column| column.place < block.end);
        columns[start..end].iter().filter(move |it| it.role == role).map(|column| column.place)
    }

    /// The columns of a block that are headed as names. Of several, the one with the most
    /// different values wins, since a class may share one account.
    pub fn headed_names(&self, block: &Range<usize>) -> Option<NameColumns> {
        let first = |role| self.places_in(block, role).next();
        let given = first(Role::FirstName).or(first(Role::Name));
        let parts = given
            .zip(first(Role::LastName))
            .map(|(given, family)| NameColumns::Parts { given, family });
        let roles = [Role::Name, Role::AsksName, Role::FirstName, Role::LastName];
        let whole = roles.into_iter().flat_map(|role| self.places_in(block, role));
        self.most_varied(parts.into_iter().chain(whole.map(|place| self.under_heading(place))))
    }

    /// An email or a pupil's number, which stands for the name where there is none.
    pub fn codes(&self, block: &Range<usize>) -> Option<NameColumns> {
        let places = [Role::Email, Role::PupilNumber]
            .into_iter()
            .flat_map(|role| self.places_in(block, role));
        self.most_varied(places.map(|place| NameColumns::InOrder(vec![place])))
    }

    /// A heading may be merged over a column for each part of the name.
    fn under_heading(&self, place: usize) -> NameColumns {
        let places = self.header.column(place).map_or(place..=place, |it| it.places.clone());
        let filled = self.samples.range(places).map(|(&place, _)| place);
        NameColumns::InOrder(filled.collect())
    }

    fn most_varied(&self, choices: impl Iterator<Item = NameColumns>) -> Option<NameColumns> {
        let rank = |names: &NameColumns| {
            let tallies = names.places().into_iter().map(|place| (place, self.tally(place)));
            let (fullest, tally) = tallies.max_by_key(|(_, it)| (it.words > 0, it.filled))?;
            let all = self.sampled_rows(fullest).map(|row| names.name(row).to_lowercase());
            let different = all.filter(|name| Content::of(name) != Content::Blank).unique().count();
            (tally.filled > 0).then_some((tally.words > 0, different, tally.filled))
        };
        let ranked = choices.filter_map(|names| Some((rank(&names)?, names)));
        // Of equals, `min_by_key` takes the first, whose heading is the surest.
        ranked.min_by_key(|&(rank, _)| Reverse(rank)).map(|(_, names)| names)
    }

    /// The columns of a block that tell namesakes apart. In a form, each row is another pupil.
    pub fn details(
        &self,
        block: &Range<usize>,
        names: &NameColumns,
        is_form: bool,
    ) -> Vec<(Role, usize)> {
        let names = names.places();
        let first_useful = |role| {
            let is_useful = |&place: &usize| {
                let numbers_pupils = |&name| self.numbers_pupils(place, name, is_form);
                !names.contains(&place)
                    && self.tally(place).filled > 0
                    && (role != Role::Id || names.iter().min().is_some_and(numbers_pupils))
            };
            Some((role, self.places_in(block, role).find(is_useful)?))
        };
        let roles = [Role::Email, Role::PupilNumber, Role::Class, Role::Year, Role::Id];
        roles.into_iter().filter_map(first_useful).ordered_by(|&(_, place)| place).collect()
    }

    /// Whether a column such as `ID` numbers the pupils, and not the rows or the questions.
    fn numbers_pupils(&self, place: usize, name: usize, is_form: bool) -> bool {
        if is_form {
            // A form's own `ID` comes first, and is small. Typed row numbers count 1, 2, 3.
            let counts_rows =
                (1_usize..).zip(self.sample(place)).all(|(row, id)| id.parse() == Ok(row));
            let is_id = self.header.heading(place).eq_ignore_ascii_case("id");
            return place > name
                || self.sample(place).all(|id| id.len() > 3)
                || !is_id && !counts_rows;
        }
        let mut names = HashMap::new();
        let mut pairs = self.sampled_rows(place).map(|row| (row.text(place), row.text(name)));
        let has_one_name_each = pairs.all(|(id, name)| *names.entry(id).or_insert(name) == name);
        has_one_name_each && self.sample(place).tuple_windows().any(|(id, next)| id == next)
    }
}
