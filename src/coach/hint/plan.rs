//! Chooses the answer that the hints lead to.

use std::ptr;

use itertools::Itertools;

use super::position::{broken_rule, dead_end};
use super::{Hint, Need, Position};
use crate::cards::{HouseRules, Puzzle, Signs};
use crate::coach::completion::{Completer, Completion, SearchScope, Start};
use crate::coach::shape::{Operand, is_same_step};
use crate::coach::{Judged, Method, Technique, deciding_step};
use crate::expr::{Chain, Expr, Op, Value};
use crate::order::Ordered;
use crate::solver::Solution;

const AS_IT_BEGINS: SearchScope = SearchScope { as_working: false, adds_minus: false };
const AS_WORKING: SearchScope = SearchScope { as_working: true, adds_minus: false };
const WITH_MINUS: SearchScope = SearchScope { as_working: false, adds_minus: true };
const AS_WORKING_WITH_MINUS: SearchScope = SearchScope { as_working: true, adds_minus: true };

/// A right answer that the player can still reach.
pub(in crate::coach) struct HintPlan {
    pub answer: Expr,
    /// The parts of `answer` that the player has made. Their steps are the same allocations as its
    /// steps, so they can be compared by address.
    pub(super) made: Vec<Expr>,
    pub(super) need: Option<Need>,
    pub(super) signs: Signs,
}

impl HintPlan {
    /// Prefers `earlier`, the answer that previous hints led to. If no wanted solution can be
    /// reached, the error is the hint that says why.
    pub fn new(
        puzzle: &Puzzle,
        wanted: &[&Solution],
        position: &Position,
        earlier: Option<&Expr>,
    ) -> Result<Self, Hint> {
        let starts = position.starts(puzzle)?;
        let signs = puzzle.terms.rules.signs;
        let earlier_core = earlier.map(Expr::core);
        let place_of = |answer: &Expr| {
            let core = answer.core();
            wanted.iter().position(|solution| solution.core == core)
        };
        if finished_answer(puzzle, position).as_ref().and_then(place_of).is_some() {
            return Err(Hint::Finished);
        }
        if let Some(remark) = broken_rule(&starts[0], puzzle)
            && starts.iter().all(|start| broken_rule(start, puzzle).is_some())
        {
            return Err(remark);
        }
        let listed = wanted.iter().min_by_key(|solution| Some(solution.core) != earlier_core);
        let listed = listed.map(|solution| as_explained(&solution.expr, &puzzle.terms.rules));
        if let Some(answer) = listed.clone().filter(|_| is_untouched(&starts[0])) {
            return Ok(Self { answer, made: Vec::new(), need: None, signs });
        }
        let guide = earlier.or(listed.as_ref());
        let mut is_live = false;
        let rounds = searches(position, &starts[0]);
        // The later rounds add a minus that turns a number round, which a negative card forbids.
        let rounds = if puzzle.hand.has_negative_card() { &rounds[..1] } else { rounds };
        for scopes in rounds {
            let mut plans = Vec::new();
            for (order, &scope) in scopes.iter().enumerate() {
                for start in &starts {
                    let completer = Completer::new(start, puzzle, scope, guide);
                    for way in completer.completions(Value::target(puzzle.terms.target)) {
                        is_live = true;
                        let differs_from_earlier = Some(way.expr.core()) != earlier_core;
                        let rank = place_of(&way.expr)
                            .map(|at| (differs_from_earlier, order, at, way.effort));
                        plans.extend(rank.map(|rank| (rank, Self::of(way, start, scope, signs))));
                    }
                }
            }
            if let Some((_, plan)) = plans.into_iter().min_by_key(|&(rank, _)| rank) {
                return Ok(plan);
            }
        }
        Err(if is_live { Hint::NothingNew } else { dead_end(&starts[0], puzzle) })
    }

    fn of(way: Completion, start: &Start, scope: SearchScope, signs: Signs) -> Self {
        let need = if scope.adds_minus {
            Some(Need::Minus)
        } else if start.spare.is_empty() && start.operands.len() > 1 {
            Some(Need::OnlyBrackets)
        } else if scope.as_working && !has_finished_step(start) {
            Some(Need::Working)
        } else {
            way.lacks_bracket.then_some(Need::Bracket)
        };
        // The missing bracket will regroup the typed steps, so only their operands count as made.
        let piles = || [&start.operands[..], &start.spare].concat();
        Self {
            made: if way.lacks_bracket { piles() } else { way.made },
            answer: way.expr,
            need,
            signs,
        }
    }

    /// Whether the hints that were given for `earlier` are also true of this plan's answer.
    pub(super) fn agrees_with(&self, earlier: &Expr) -> bool {
        let last_steps = deciding_step(&self.answer).zip(deciding_step(earlier));
        self.answer.core() == earlier.core()
            && Technique::of(&self.answer) == Technique::of(earlier)
            && last_steps.is_none_or(|(now, then)| is_same_step(now, then))
    }
}

/// Regroups a sum as its product or quotient and one correction, as a teacher would explain it.
///
/// `4×8−3−5` ends on 29−5, which says nothing of going past 24. `4×8−(3+5)` ends on 32−8.
pub(in crate::coach) fn as_explained(answer: &Expr, rules: &HouseRules) -> Expr {
    let Method::Adjust { step, term } = Method::of(answer) else { return answer.clone() };
    let mut others = Operand::all(Chain::Sum, answer);
    let is_term = |member: &Operand| deciding_step(member.expr).is_some_and(|s| ptr::eq(s, step));
    let Some(place) = others.iter().position(is_term).filter(|_| others.len() > 2) else {
        return answer.clone();
    };
    let main = others.remove(place).expr;
    let goes_down = term > answer.value();
    let corrected = |is_subtracted| {
        Expr::step(main.clone(), Chain::Sum.op(is_subtracted), sum_of(&others, is_subtracted)?)
    };
    let mut regrouped = vec![corrected(goes_down)];
    if answer.has_negative_card() {
        // As in `4×8+[(−3)+(−5)]` and `(10−4)−3×(−6)`.
        regrouped.push(corrected(!goes_down));
        let rest = sum_of(&others, false);
        regrouped.push(rest.and_then(|rest| Expr::step(rest, Op::Sub, main.clone())));
    }
    // `Operand::all` drops a card that changes nothing, and the correction may need a barred sign.
    let is_equal = |new: &Expr| {
        new.value() == answer.value()
            && new.card_count() == answer.card_count()
            && new.core() == answer.core()
            && new.keeps(rules)
    };
    regrouped.into_iter().flatten().find(is_equal).unwrap_or_else(|| answer.clone())
}

/// The sum of `members`, or with `is_negated` its negative. Those that are then added come first.
fn sum_of(members: &[Operand], is_negated: bool) -> Option<Expr> {
    let is_subtracted = |member: &Operand| member.inverse != is_negated;
    let mut members = members.iter().ordered_by(|member| is_subtracted(member));
    let first = members.next()?.expr.clone();
    members.try_fold(first, |sum, member| {
        Expr::step(sum, Chain::Sum.op(is_subtracted(member)), member.expr.clone())
    })
}

/// The searches to try, in rounds. A round is tried only if those before it find nothing.
fn searches(position: &Position, start: &Start) -> &'static [&'static [SearchScope]] {
    match position {
        Position::Piles(_) => &[&[AS_IT_BEGINS]],
        Position::Typed(_) if has_finished_step(start) => {
            &[&[AS_WORKING], &[AS_WORKING_WITH_MINUS]]
        }
        Position::Typed(_) if start.operands.is_empty() => &[&[AS_IT_BEGINS], &[WITH_MINUS]],
        Position::Typed(_) => {
            &[&[AS_IT_BEGINS, AS_WORKING], &[WITH_MINUS], &[AS_WORKING_WITH_MINUS]]
        }
    }
}

fn finished_answer(puzzle: &Puzzle, position: &Position) -> Option<Expr> {
    match position {
        Position::Typed(text) => Judged::in_game(puzzle, text).right().cloned(),
        Position::Piles(piles) => piles.iter().exactly_one().ok().cloned().filter(|pile| {
            pile.value() == Value::target(puzzle.terms.target) && pile.keeps(&puzzle.terms.rules)
        }),
    }
}

fn has_finished_step(start: &Start) -> bool {
    start.operands.iter().chain(&start.spare).any(|number| !matches!(number, Expr::Card(_)))
}

fn is_untouched(start: &Start) -> bool {
    start.pieces.is_empty() && !has_finished_step(start)
}
