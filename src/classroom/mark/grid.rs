//! The grids of a report: pupils by hands, with a grid for each day of a room's results.

use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;
use jiff::civil::Date;

use super::Marked;
use super::summary::MarkScore;
use crate::cards::Puzzle;

pub(super) struct ScoreGrid<'a> {
    /// `None` for answers that are not from a room.
    pub day: Option<Date>,
    /// The hand of each column. Empty if the pupils had different hands, and each row is then just
    /// that pupil's answers in order.
    pub hands: Vec<&'a Puzzle>,
    pub rows: Vec<ScoreRow<'a>>,
}

pub(super) struct ScoreRow<'a> {
    pub pupil: usize,
    pub score: MarkScore,
    /// It may be shorter than the other rows.
    pub cells: Vec<Option<&'a Marked>>,
}

impl<'a> ScoreGrid<'a> {
    pub fn for_each_day(marked: &'a [Marked]) -> Vec<Self> {
        let mut days = BTreeMap::<_, Vec<_>>::new();
        for answer in marked {
            days.entry(answer.in_room.map(|hand| hand.day)).or_default().push(answer);
        }
        days.into_iter().map(|(day, answers)| Self::new(day, &answers)).collect()
    }

    fn new(day: Option<Date>, answers: &[&'a Marked]) -> Self {
        let (hands, columns) = shared_columns(answers);
        let mut rows = BTreeMap::<_, Vec<_>>::new();
        for (index, &answer) in answers.iter().enumerate() {
            let cells = rows.entry(answer.pupil).or_default();
            let column = columns.get(index).copied().unwrap_or(cells.len());
            cells.resize(cells.len().max(column + 1), None);
            cells[column] = Some(answer);
        }
        let row = |(pupil, cells): (usize, Vec<Option<&'a Marked>>)| ScoreRow {
            pupil,
            score: MarkScore::of(cells.iter().copied().flatten()),
            cells,
        };
        Self { day, hands, rows: rows.into_iter().map(row).collect() }
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
    }
}

/// The hand of each column, and the column of each answer. A pupil's second answer to a hand gets
/// a second column. Both are empty if such a grid would be under a third full.
fn shared_columns<'a>(answers: &[&'a Marked]) -> (Vec<&'a Puzzle>, Vec<usize>) {
    let mut hands = Vec::new();
    let mut columns_of_hand = HashMap::<_, Vec<_>>::new();
    let mut times = HashMap::new();
    let mut columns = Vec::new();
    for Marked { pupil, mark, .. } in answers {
        let of_hand = columns_of_hand.entry(mark.question()).or_default();
        let time = times.entry((*pupil, *of_hand.first().unwrap_or(&hands.len()))).or_insert(0);
        if *time == of_hand.len() {
            of_hand.push(hands.len());
            hands.push(&mark.puzzle);
        }
        columns.push(of_hand[*time]);
        *time += 1;
    }
    let pupils = answers.iter().map(|answer| answer.pupil).unique().count();
    if 3 * columns.len() > pupils * hands.len() { (hands, columns) } else { Default::default() }
}
