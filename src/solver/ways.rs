//! The expressions that the search has found, stored so that they share their parts.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::Solution;
use super::nesting::{self, Nesting, Piece, Pieces};
use super::parts::Part;
use super::tidy::{Operands, tidy};
use crate::cards::{Card, HouseRules};
use crate::expr::{BRACKET_EFFORT, Chain, Core, Expr, Member, Members, Op, Value};

/// One way to make a value from a part of the hand.
#[derive(Clone, Copy, Debug)]
struct Way {
    core: Core,
    effort: u16,
    value: Value,
    shape: Shape,
    /// Whether the chain can be written by the rules as it stands. If not, a longer one may be.
    keeps_rules: bool,
    /// A product that can be written as its own negative. Only set where the rules need that.
    can_turn: bool,
    /// Of the ways with one core, only the simplest is worth using as a member.
    is_simplest: bool,
}

#[derive(Clone, Copy, Debug)]
enum Shape {
    Card(Card),
    Step { left: u32, op: Op, right: u32, head: Part },
}

impl Way {
    fn chain(&self) -> Option<Chain> {
        match self.shape {
            Shape::Card(_) => None,
            Shape::Step { op, .. } => Some(op.chain()),
        }
    }

    fn can_be_member_of(&self, chain: Chain) -> bool {
        self.is_simplest && self.chain() != Some(chain)
    }

    /// A chain is built from its largest member down, so that each comes up in one order only.
    fn can_follow(&self, join: &Join) -> bool {
        match self.shape {
            // a÷(b÷c) comes up as a×(c÷b) too.
            Shape::Step { op: Op::Div, .. } if join.op == Op::Div && !join.swapped => false,
            Shape::Step { op, head, .. } if op.chain() == join.op.chain() => join.head <= head,
            _ => self.is_simplest,
        }
    }
}

/// All the ways that one part makes one value.
#[derive(Clone, Copy, Debug)]
pub(super) struct Found {
    start: u32,
    end: u32,
}

impl Found {
    pub const NONE: Self = Self { start: 0, end: 0 };

    pub fn card(place: usize) -> Self {
        Self { start: place as u32, end: place as u32 + 1 }
    }

    pub fn is_empty(self) -> bool {
        self.start == self.end
    }

    fn ids(self) -> Range<u32> {
        self.start..self.end
    }
}

/// Any of `heads`, joined to any of `rests`, makes the wanted value.
pub(super) struct Join {
    pub head: Part,
    pub heads: Found,
    pub op: Op,
    /// The rest comes before the sign.
    pub swapped: bool,
    pub rests: Found,
}

#[derive(Default)]
pub(super) struct Ways {
    rules: HouseRules,
    all: Vec<Way>,
    /// For each core among the ways being added, where the simplest is.
    simplest: FxHashMap<(Option<Chain>, bool, Core), usize>,
}

impl Ways {
    /// The cards come first, each at its place in the hand.
    pub fn start(&mut self, cards: &[Card], rules: HouseRules) {
        self.rules = rules;
        self.all.clear();
        self.all.extend(cards.iter().map(|&card| Way {
            core: Core::card(card),
            effort: 0,
            value: Value::card(card),
            shape: Shape::Card(card),
            keeps_rules: true,
            can_turn: false,
            is_simplest: true,
        }));
    }

    /// Keeps every way, as any may grow into a longer chain.
    pub fn add_joined(&mut self, joins: &[Join], value: Value) -> Found {
        if joins.is_empty() {
            return Found::NONE;
        }
        let start = self.all.len();
        self.each_joined(joins, value, |ways, way| ways.all.push(way));
        match &mut self.all[start..] {
            [] => {}
            [only] => only.is_simplest = only.keeps_rules,
            ways => {
                for (place, way) in ways.iter().enumerate().filter(|(_, way)| way.keeps_rules) {
                    let best =
                        self.simplest.entry((way.chain(), way.can_turn, way.core)).or_insert(place);
                    if way.effort < ways[*best].effort {
                        *best = place;
                    }
                }
                self.simplest.drain().for_each(|(_, place)| ways[place].is_simplest = true);
            }
        }
        Found { start: start as u32, end: self.all.len() as u32 }
    }

    /// The simplest way for each core, simplest first.
    pub fn solutions(&mut self, joins: &[Join], target: Value) -> Vec<Solution> {
        let start = self.all.len();
        self.each_joined(joins, target, |ways, way| {
            if !way.keeps_rules {
                return;
            }
            let best = *ways.simplest.entry((None, false, way.core)).or_insert(ways.all.len());
            match ways.all.get_mut(best) {
                Some(best) if best.effort <= way.effort => {}
                Some(best) => *best = way,
                None => ways.all.push(way),
            }
        });
        self.simplest.clear();
        self.all[start..].sort_unstable_by_key(|way| (way.effort, way.core));
        let solution = |way: &Way| Some(Solution { expr: self.expr(way)?, core: way.core });
        let mut solutions = Vec::with_capacity(self.all.len() - start);
        solutions.extend(self.all[start..].iter().filter_map(solution));
        solutions
    }

    fn get(&self, id: u32) -> &Way {
        &self.all[id as usize]
    }

    fn each_joined(&mut self, joins: &[Join], value: Value, mut take: impl FnMut(&mut Self, Way)) {
        for join in joins {
            let chain = join.op.chain();
            for head in join.heads.ids() {
                if !self.get(head).can_be_member_of(chain) {
                    continue;
                }
                for rest in join.rests.ids() {
                    if self.get(rest).can_follow(join) {
                        let (left, right) = if join.swapped { (rest, head) } else { (head, rest) };
                        let way = self.close(
                            chain,
                            Shape::Step { left, op: join.op, right, head: join.head },
                            value,
                        );
                        take(self, way);
                    }
                }
            }
        }
    }

    /// Takes the chain as whole, which settles its core and its effort.
    fn close(&self, chain: Chain, shape: Shape, value: Value) -> Way {
        let mut members = Members::new();
        let mut effort = 0;
        self.each_member(chain, shape, false, &mut |way, inverse| {
            // Brackets round an idle part cost nothing: people see 2×12×(6−5) at once.
            let is_bracketed = way.chain() == Some(Chain::Sum) && way.value != chain.idle();
            effort += way.effort + chain.op(inverse).effort(way.value);
            effort += if is_bracketed { BRACKET_EFFORT } else { 0 };
            members.push(Member { core: way.core, value: way.value, inverse });
        });
        // The first member has no sign before it.
        effort -= chain.op(false).effort(Value::ONE);
        let core = Core::of_chain(chain, value, &members);
        let keeps_rules = !self.rules.whole || value.is_whole();
        let mut way =
            Way { core, effort, value, shape, keeps_rules, can_turn: false, is_simplest: false };
        if chain == Chain::Product
            && nesting::is_needed(Chain::Sum, &self.rules)
            && !self.rules.whole
        {
            self.each_member(chain, shape, false, &mut |factor, _| {
                way.can_turn |= factor.chain().is_some()
            });
        }
        if keeps_rules && nesting::is_needed(chain, &self.rules) {
            match self.nesting(chain, &way) {
                Some(nesting) => way.effort += nesting.effort,
                None => way.keeps_rules = false,
            }
        }
        way
    }

    fn nesting(&self, chain: Chain, way: &Way) -> Option<Nesting> {
        let mut pieces = Pieces::new();
        self.each_member(chain, way.shape, false, &mut |member, inverse| {
            pieces.push(Piece { value: member.value, inverse, can_turn: member.can_turn });
        });
        Nesting::find(chain, way.value, pieces, self.rules.whole)
    }

    fn each_member(
        &self,
        chain: Chain,
        of: Shape,
        inverse: bool,
        take: &mut impl FnMut(&Way, bool),
    ) {
        let Shape::Step { left, op, right, .. } = of else { return };
        for (id, inverse) in [(left, inverse), (right, inverse != op.is_inverse())] {
            match self.get(id) {
                way if way.chain() == Some(chain) => {
                    self.each_member(chain, way.shape, inverse, take)
                }
                way => take(way, inverse),
            }
        }
    }

    fn expr(&self, way: &Way) -> Option<Expr> {
        let chain = match way.shape {
            Shape::Card(card) => return Some(Expr::Card(card)),
            Shape::Step { op, .. } => op.chain(),
        };
        let mut operands = Operands::new();
        self.each_member(chain, way.shape, false, &mut |member, inverse| {
            operands.extend(self.expr(member).map(|expr| (expr, inverse)));
        });
        if nesting::is_needed(chain, &self.rules) {
            self.nesting(chain, way)?.write(chain, operands)
        } else {
            tidy(chain, &mut operands)
        }
    }
}
