//! What makes a row a header, for each kind of table.

use itertools::Itertools;

use super::{Header, Role, trailing_number};
use crate::parser::{card_count, looks_like_cards};
use crate::tables::cells::Content;
use crate::tables::grid::{GridCell, GridRow, Separator};
use crate::tables::hands::holds_hand;

/// What a reader wants of a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tables) enum Sought {
    Hands,
    Answers,
    Names,
}

impl Sought {
    /// A quick test that spares most lines of a bare list of hands the search for a header.
    pub(super) fn is_bare_item(self, line: &str) -> bool {
        self == Self::Hands
            && line.starts_with(|c: char| c.is_ascii_digit())
            && !line.contains(char::is_alphabetic)
    }

    /// A stray quote in a bare list must not make a pipe wait for the next line.
    pub(super) fn header_may_span(self, line: &str) -> bool {
        self != Self::Hands || !looks_like_cards(line)
    }

    /// Whether a row has what is sought under `header`, and so cannot be another header.
    pub(super) fn surely_belongs(self, row: &GridRow, header: &Header) -> bool {
        match self {
            Self::Hands => header.hand(row).is_ok_and(|it| card_count(&it) >= 2 || holds_hand(&it)),
            Self::Answers => has_answer(row, header),
            Self::Names => false,
        }
    }

    /// Whether the first row under a header only divides each hand's heading, as `Answer, Mark`
    /// does.
    pub(super) fn is_subheader(self, row: &GridRow, header: &Header) -> bool {
        let is_heading = |cell: &GridCell| cell.is_from_above || Role::named(&cell.text).is_known();
        self == Self::Answers
            && row.texts().any(|text| Role::named(text) == Role::Answer)
            && row.cells.iter().all(is_heading)
            && !row.texts().any(|text| Role::named(text) == Role::Hand)
            && header.headings().any(holds_hand)
    }

    /// `open` is the header of the table that is being read, with how many rows that has so far.
    pub(super) fn is_header(self, row: &Header, open: Option<(&Header, usize)>) -> bool {
        match self {
            Self::Hands => row.width > 1 && heads_hands(row),
            Self::Answers => row.width > 1 && heads_answers(row, open),
            Self::Names => heads_names(row),
        }
    }
}

/// Whether this is the header of a list of hands. It need not name the hand's column: if it names
/// any column of numbers, the rows below cannot be read as bare cards.
fn heads_hands(header: &Header) -> bool {
    let numeric = [Role::RowNumber, Role::Id, Role::Year, Role::Target, Role::Figure];
    // `Target,36`, `7,3 3 8 8,puzzle` and `A,A,K,Q` are not headers.
    let has_hand = header.headings().any(|heading| card_count(heading) >= 3 || holds_hand(heading));
    if has_hand || header.places(Role::Card(1)).count() > 1 {
        return false;
    }
    let has_number =
        header.headings().any(|it| it.contains(char::is_numeric) && card_count(it) > 0);
    if header.names_hand() {
        !has_number || header.known() > 1
    } else {
        !has_number && header.has(Role::Unknown) && numeric.iter().any(|&role| header.has(role))
    }
}

/// A pupil may be called Student, so `Student,3 3 8 8,` belongs under `Name,Hand,Answer`.
fn has_answer(row: &GridRow, header: &Header) -> bool {
    if row.texts().next_back().is_some_and(is_plain_sum) {
        return true;
    }
    // From the right, where the answers are, so that most rows are settled by one cell.
    row.cells.iter().rev().any(|cell| match Content::of(&cell.text) {
        Content::Working => true,
        Content::Hand => {
            let next = cell.place() + 1;
            header.names_hand() && next < row.width && Content::of(row.text(next)) == Content::Blank
        }
        _ => false,
    })
}

/// A quick test for the commonest answer, such as `(8-4)*6`.
fn is_plain_sum(text: &str) -> bool {
    let is_sum = |pair: &[u8]| matches!(pair, [b'0'..=b'9' | b')', b'+' | b'*']);
    text.bytes().all(|byte| byte.is_ascii_digit() || b"+-*/()".contains(&byte))
        && text.as_bytes().windows(2).any(is_sum)
}

fn heads_answers(row: &Header, open: Option<(&Header, usize)>) -> bool {
    let contents = row.headings().map(Content::of).collect_vec();
    let hands = contents.iter().filter(|&&content| content == Content::Hand).count();
    let is_of_pupil = |role: Role| role.is_name() || matches!(role, Role::Email | Role::Timestamp);
    let is_named = row.places_where(is_of_pupil).next().is_some();
    let is_sure = is_named && hands > 0 || row.names_answer() && (is_named || row.names_hand());
    // A header with no rows and no questions, such as `Name,Q1`, gives way to any other.
    let open = open
        .filter(|&(open, rows)| rows > 0 || open.names_answer() || open.headings().any(holds_hand));
    match open.map(|(open, _)| open.heading(0)) {
        _ if contents.windows(2).any(|pair| pair == [Content::Hand, Content::Working]) => false,
        _ if is_sure => true,
        // Within a table, a doubtful header must start as the last one did.
        Some(first) => !first.is_empty() && first == row.heading(0),
        None if row.names_answer() => true,
        None if contents.contains(&Content::Working) => false,
        // `Who,3 3 8 8` is a header, and `Ava,3 3 8 8,` is a row with a blank answer.
        None if hands == 1 => {
            is_named || row.known() > 0 || Content::of(row.heading(row.width - 1)) == Content::Hand
        }
        None => is_named || hands > 1,
    }
}

fn heads_names(header: &Header) -> bool {
    // English has spaces within its headings and its names, so they do not divide columns.
    if header.separator == Separator::Character(' ') && header.headings().any(|it| it.is_ascii()) {
        return false;
    }
    let names_pupils =
        |role: Role| role.is_name() || matches!(role, Role::Email | Role::PupilNumber);
    let (numbered, plain): (Vec<_>, Vec<_>) = header
        .places_where(names_pupils)
        .partition(|&at| trailing_number(header.heading(at)).is_some());
    let is_title = header.columns.len() == 1 && header.has(Role::AsksName);
    // The comma of `Name (last, first)` is no separator.
    let is_cut = |heading: &str| heading.contains('(') && !heading.contains(')');
    let is_no_heading = header.headings().any(|heading| heading.contains('@') || is_cut(heading));
    // `Student 1` is a pupil, unless it stands beside `Student 2`.
    !is_title && !is_no_heading && (!plain.is_empty() || numbered.len() > 1)
}
