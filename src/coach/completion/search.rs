//! The search for completions, which works backwards from the target.
//!
//! For each [`Cut`] and each value of its smaller side, the other side must make one exact value.
//! To make 24 from `8÷` and an unused 3 3 8, those three must make 1/3. Expressions are built only
//! for the branches that succeed.

use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::start::{Cut, Start, Stretch};
use crate::cards::Puzzle;
use crate::coach::shape::is_same_step;
use crate::expr::{BRACKET_EFFORT, Chain, Expr, Op, Step, Value};

/// A stretch of up to this many numbers has few enough values to list them all.
const MOST_NUMBERS_LISTED: usize = 3;

// Penalties that are added to a completion's effort.
const UNGUIDED_STEP_EFFORT: u16 = 10;
const MINUS_EFFORT: u16 = 20;
const MISSING_BRACKET_EFFORT: u16 = 30;

/// What a completion may do besides adding brackets.
#[derive(Clone, Copy, Default)]
pub(in crate::coach) struct SearchScope {
    /// The typed text may be one step of a step-by-step answer, so it need not be the leftmost
    /// part.
    pub as_working: bool,
    /// It may negate a number that has not been typed yet.
    pub adds_minus: bool,
}

#[derive(Clone)]
pub(in crate::coach) struct Completion {
    pub expr: Expr,
    pub effort: u16,
    /// The largest subexpressions that the player has already typed or merged.
    pub made: Vec<Expr>,
    /// It needs a bracket to be opened inside what is typed.
    pub lacks_bracket: bool,
    /// It is one number or has its own brackets, so it can stand beside any sign.
    is_enclosed: bool,
}

pub(in crate::coach) struct Completer<'a> {
    start: &'a Start,
    puzzle: &'a Puzzle,
    scope: SearchScope,
    /// The steps of the answer that earlier hints led to. They cost no effort, so that completions
    /// which use them are preferred.
    guide: Vec<&'a Step>,
    cuts: FxHashMap<Stretch, Rc<[Cut]>>,
    values: FxHashMap<Stretch, Rc<[Value]>>,
    ways: FxHashMap<(Stretch, Value), Rc<[Completion]>>,
}

impl<'a> Completer<'a> {
    /// For each solution, it prefers the form that shares most steps with `guide`.
    pub fn new(
        start: &'a Start,
        puzzle: &'a Puzzle,
        scope: SearchScope,
        guide: Option<&'a Expr>,
    ) -> Self {
        let guide = guide.map(Expr::steps).unwrap_or_default();
        Self {
            start,
            puzzle,
            scope,
            guide,
            cuts: FxHashMap::default(),
            values: FxHashMap::default(),
            ways: FxHashMap::default(),
        }
    }

    /// The solutions that begin with `start`. Each appears at least in its easiest form.
    pub fn completions(mut self, target: Value) -> Vec<Completion> {
        self.ways(self.start.whole(), target).to_vec()
    }

    /// Whether one of [`Start::complete_runs`] breaks the rules however it is bracketed.
    pub fn has_impossible_run(mut self) -> bool {
        self.start.complete_runs().any(|run| self.values(run).is_empty())
    }

    fn cuts(&mut self, stretch: Stretch) -> Rc<[Cut]> {
        let cuts = || self.start.cuts(stretch, self.scope).into();
        Rc::clone(self.cuts.entry(stretch).or_insert_with(cuts))
    }

    fn allows(&self, op: Op, result: Value) -> bool {
        self.puzzle.breach(op, result).is_none()
    }

    /// Every value of a stretch, in rising order.
    fn values(&mut self, stretch: Stretch) -> Rc<[Value]> {
        if let Some(known) = self.values.get(&stretch) {
            return Rc::clone(known);
        }
        let mut values = Vec::new();
        for cut in self.cuts(stretch).iter() {
            let (op, results) = match *cut {
                Cut::Number(ref number) => (None, vec![number.value()]),
                Cut::Bracketed(inner) => (None, self.values(inner).to_vec()),
                Cut::NegatedNumber(ref number) => (Some(Op::Sub), vec![number.value().negated()]),
                Cut::Negated(inner) => {
                    (Some(Op::Sub), self.values(inner).iter().map(|v| v.negated()).collect())
                }
                Cut::Join(left, op, right) => {
                    let lefts = self.values(left);
                    let rights = self.values(right);
                    let pairs = lefts.iter().cartesian_product(rights.iter());
                    (Some(op), pairs.filter_map(|(left, &right)| left.apply(op, right)).collect())
                }
            };
            values.extend(results.into_iter().filter(|&v| op.is_none_or(|op| self.allows(op, v))));
        }
        values.sort_unstable();
        values.dedup();
        Rc::clone(self.values.entry(stretch).or_insert(values.into()))
    }

    /// For each core, the easiest way for a stretch to make a value.
    fn ways(&mut self, stretch: Stretch, value: Value) -> Rc<[Completion]> {
        if let Some(known) = self.ways.get(&(stretch, value)) {
            return Rc::clone(known);
        }
        let mut ways = Vec::new();
        for cut in self.cuts(stretch).iter() {
            ways.extend(self.ways_by(cut, value));
        }
        if stretch.is_all_typed() {
            ways.iter_mut().for_each(|way| way.made = vec![way.expr.clone()]);
        }
        ways.sort_by_key(|way| way.effort);
        let easiest = ways.into_iter().unique_by(|way| (way.expr.core(), way.is_enclosed));
        Rc::clone(self.ways.entry((stretch, value)).or_insert(easiest.collect()))
    }

    fn ways_by(&mut self, cut: &Cut, value: Value) -> Vec<Completion> {
        match *cut {
            Cut::Number(ref number) if number.value() == value => vec![Completion::of(number)],
            Cut::Bracketed(inner) => {
                let enclosed = |way: &Completion| Completion { is_enclosed: true, ..way.clone() };
                self.ways(inner, value).iter().map(enclosed).collect()
            }
            Cut::NegatedNumber(ref number)
                if number.value() == value.negated() && self.allows(Op::Sub, value) =>
            {
                vec![Completion::of(number).negated(false)]
            }
            Cut::Negated(inner) if self.allows(Op::Sub, value) => {
                let is_typed = self.start.typed_numbers(inner) > 0;
                let negated = |way: &Completion| way.negated(is_typed && !way.is_enclosed);
                self.ways(inner, value.negated()).iter().map(negated).collect()
            }
            Cut::Join(left, op, right) if self.allows(op, value) => {
                let mut ways = Vec::new();
                for (a, b) in self.operand_values(left, op, right, value) {
                    let lefts = self.ways(left, a);
                    let rights = self.ways(right, b);
                    let pairs = lefts.iter().cartesian_product(rights.iter());
                    ways.extend(pairs.filter_map(|(a, b)| self.join((left, a), op, (right, b))));
                }
                ways
            }
            _ => Vec::new(),
        }
    }

    /// The pairs of values by which `left op right` might come to `result`.
    fn operand_values(
        &mut self,
        left: Stretch,
        op: Op,
        right: Stretch,
        result: Value,
    ) -> Vec<(Value, Value)> {
        let knows_left = self.start.numbers(left) <= self.start.numbers(right);
        let (smaller, larger) = if knows_left { (left, right) } else { (right, left) };
        let listed =
            (self.start.numbers(larger) <= MOST_NUMBERS_LISTED).then(|| self.values(larger));
        let mut pairs = Vec::new();
        for &known in self.values(smaller).iter() {
            let pair = |other| if knows_left { (known, other) } else { (other, known) };
            let needed = match op.is_inverse() && knows_left {
                true => known.apply(op, result),
                false => result.apply(op.chain().op(!op.is_inverse()), known),
            };
            match needed {
                Some(needed)
                    if listed.as_ref().is_none_or(|l| l.binary_search(&needed).is_ok()) =>
                {
                    pairs.push(pair(needed));
                }
                // 0×b and 0÷b are 0 whatever b is.
                None if known.is_zero() && result.is_zero() => {
                    pairs.extend(self.values(larger).iter().copied().map(pair));
                }
                _ => {}
            }
        }
        pairs
    }

    fn join(
        &self,
        left: (Stretch, &Completion),
        op: Op,
        right: (Stretch, &Completion),
    ) -> Option<Completion> {
        let lacks_bracket = self.lacks_bracket(left, |inner| inner < op.chain())
            || self.lacks_bracket(right, |inner| inner <= op.chain());
        let left = left.1;
        let right = right.1;
        let expr = Expr::step(left.expr.clone(), op, right.expr.clone())?;
        let brackets = u16::from(left.expr.needs_brackets_before(op))
            + u16::from(right.expr.needs_brackets_after(op));
        let is_guided = |step: &Step| self.guide.iter().any(|guide| is_same_step(guide, step));
        let step_effort = match &expr {
            Expr::Step(step) if is_guided(step) => 0,
            _ => UNGUIDED_STEP_EFFORT + op.effort(expr.value()) + brackets * BRACKET_EFFORT,
        };
        let bracket_effort = u16::from(lacks_bracket) * MISSING_BRACKET_EFFORT;
        Some(Completion {
            expr,
            effort: left.effort + right.effort + step_effort + bracket_effort,
            made: [&left.made[..], &right.made].concat(),
            lacks_bracket: lacks_bracket || left.lacks_bracket || right.lacks_bracket,
            is_enclosed: false,
        })
    }

    /// Whether an operand needs an opening bracket at a place that has been typed without one.
    fn lacks_bracket(
        &self,
        operand: (Stretch, &Completion),
        needs_bracket: impl Fn(Chain) -> bool,
    ) -> bool {
        let (stretch, way) = operand;
        let is_own_step = self.scope.as_working && self.start.could_be_a_step(stretch);
        matches!(&way.expr, Expr::Step(step) if needs_bracket(step.op.chain()))
            && !way.is_enclosed
            && !is_own_step
            && self.start.typed_numbers(stretch) > 0
    }
}

impl Completion {
    fn of(number: &Expr) -> Self {
        let expr = number.clone();
        let made = vec![number.clone()];
        Self { expr, effort: 0, made, lacks_bracket: false, is_enclosed: true }
    }

    fn negated(&self, lacks_bracket: bool) -> Self {
        Self {
            expr: self.expr.clone().minus(),
            effort: self.effort + MINUS_EFFORT + u16::from(lacks_bracket) * MISSING_BRACKET_EFFORT,
            made: self.made.clone(),
            lacks_bracket: self.lacks_bracket || lacks_bracket,
            is_enclosed: false,
        }
    }
}
