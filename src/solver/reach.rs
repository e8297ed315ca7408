//! The values that the small parts of a hand can reach, worked out before the search.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::moves::Moves;
use super::parts::{MAX_PARTS, Part, Parts};
use crate::expr::{Chain, Op, Value};

/// Tables are kept for later hands, until they take about a megabyte.
const MOST_MARK_WORDS: usize = 1 << 16;
const MOST_VALUES: usize = 1 << 14;

/// A value of a part, and whether it can be a term of a sum and a factor of a product.
///
/// A sum is never a term, nor a product a factor: it would be part of the chain itself.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reached {
    pub value: Value,
    pub as_term: bool,
    pub as_factor: bool,
}

/// Where one part's values and marks are.
#[derive(Clone, Copy, Debug, Default)]
struct Table {
    values: Run,
    marks: Run,
}

/// A range that is small to keep.
#[derive(Clone, Copy, Debug, Default)]
struct Run(u32, u32);

impl Run {
    fn range(self) -> Range<usize> {
        self.0 as usize..self.1 as usize
    }
}

#[derive(Default)]
pub(super) struct Reach {
    moves: Moves,
    values: Vec<Reached>,
    marks: Vec<u64>,
    /// By the cards, and by whether the values are listed as well as marked.
    by_cards: FxHashMap<(u32, bool), Table>,
    /// For the hand being solved. A large part has an empty table.
    by_part: Vec<Table>,
}

/// A bit for each value that a part reaches. A few values share one, which costs only a vain search.
#[derive(Clone, Copy)]
pub(super) struct Marks<'a>(&'a [u64]);

impl Marks<'_> {
    #[inline]
    pub fn rule_out(self, value: Value) -> bool {
        let (word, bit) = place(value, self.0.len());
        self.0.get(word).is_some_and(|word| word & bit == 0)
    }
}

#[inline]
fn place(value: Value, words: usize) -> (usize, u64) {
    let hash = value.fingerprint().wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((((hash >> 32) * words as u64) >> 32) as usize, 1 << ((hash >> 26) % 64))
}

impl Reach {
    pub fn prepare(&mut self, parts: &Parts, moves: Moves) {
        if moves != self.moves
            || self.marks.len() > MOST_MARK_WORDS
            || self.values.len() > MOST_VALUES
        {
            *self = Self { moves, ..Self::default() };
        }
        let cards = parts.whole().size();
        let largest = (cards - 1).min(if cards < 7 { 3 } else { 4 });
        self.by_part.clear();
        self.by_part.resize(1 << cards, Table::default());
        // A byte for each card, so that a part is known again in another hand.
        let mut cards_of = [0; MAX_PARTS];
        for &part in parts.all().iter().filter(|part| part.size() <= largest) {
            // Heads are gone through value by value, and so are the parts of a larger table.
            let is_listed = part.size() < largest || part.size() <= cards / 2;
            let last = part.index().ilog2() as usize;
            cards_of[part.index()] =
                cards_of[part.index() ^ 1 << last] << 8 | (u32::from(parts.cards()[last]) + 1);
            let key = (cards_of[part.index()], is_listed);
            let table = self.by_cards.get(&key).copied().unwrap_or_else(|| {
                let table = self.work_out(parts, part, is_listed);
                self.by_cards.insert(key, table);
                table
            });
            self.by_part[part.index()] = table;
        }
    }

    fn work_out(&mut self, parts: &Parts, part: Part, is_listed: bool) -> Table {
        // Sized so that only a few bits in a hundred are set.
        let words = [1, 4, 16, 1024][part.size() - 1];
        let (first_value, first_word) = (self.values.len(), self.marks.len());
        self.marks.resize(first_word + words, 0);
        let moves = self.moves;
        let mut add = |values: &mut Vec<Reached>, value: Option<Value>, made_by: Option<Chain>| {
            let Some(value) = value else { return };
            let (word, bit) = place(value, words);
            self.marks[first_word + word] |= bit;
            if is_listed {
                list(values, first_value, value, made_by, moves);
            }
        };
        add(&mut self.values, parts.card(part).map(|(_, card)| Value::card(card)), None);
        for split in parts.splits(part) {
            for head in self.by_part[split.head.index()].values.range() {
                for rest in self.by_part[split.rest.index()].values.range() {
                    let values = &mut self.values;
                    let (a, b) = (values[head].value, values[rest].value);
                    if moves.add && moves.admits(a) && moves.admits(b) {
                        add(values, a.apply(Op::Add, b), Some(Chain::Sum));
                        if moves.subtract {
                            add(values, a.apply(Op::Sub, b).map(Value::abs), Some(Chain::Sum));
                        }
                    }
                    if moves.multiply {
                        add(values, a.apply(Op::Mul, b), Some(Chain::Product));
                    }
                    if moves.divide {
                        add(values, a.apply(Op::Div, b), Some(Chain::Product));
                        add(values, b.apply(Op::Div, a), Some(Chain::Product));
                    }
                }
            }
        }
        let values = Run(first_value as u32, self.values.len() as u32);
        Table { values, marks: Run(first_word as u32, self.marks.len() as u32) }
    }

    pub fn values(&self, head: Part) -> &[Reached] {
        &self.values[self.by_part[head.index()].values.range()]
    }

    pub fn marks(&self, part: Part) -> Marks<'_> {
        Marks(&self.marks[self.by_part[part.index()].marks.range()])
    }
}

fn list(
    values: &mut Vec<Reached>,
    first: usize,
    value: Value,
    made_by: Option<Chain>,
    moves: Moves,
) {
    let as_term = moves.add && moves.admits(value) && made_by != Some(Chain::Sum);
    let as_factor = moves.multiply && moves.admits(value) && made_by != Some(Chain::Product);
    match values[first..].iter_mut().find(|known| known.value == value) {
        Some(known) => {
            known.as_term |= as_term;
            known.as_factor |= as_factor;
        }
        None => values.push(Reached { value, as_term, as_factor }),
    }
}
