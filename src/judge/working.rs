//! Evaluates an answer step by step, once for each way in which it can be read.

use std::cmp::Reverse;

use itertools::Itertools;

use super::pool::{Matching, Pool};
use super::{Answer, CardError, MinusSlip, Misstated, RuleError, Verdict, WorkingError};
use crate::cards::{Card, Puzzle};
use crate::expr::{Expr, Step, Value};
use crate::order::OrderBy;
use crate::parser::{
    Clause, ClauseReading, Fault, Numeral, Piece, Reading, Span, Stated, SyntaxError, TextState,
    WrittenStep, ZeroDivisor,
};

/// The most readings kept at once, to bound the work for any text. The least likely are dropped.
pub(super) const MAX_READINGS: usize = 64;

/// After this many clauses and numbers, only the likeliest reading is kept. No right answer has
/// more: seven cards take six steps, and `1/2+1/3=5/6` has three clauses and six numbers.
const MAX_LENGTH_WITH_MANY_READINGS: usize = 6 * (3 + 6);

/// One reading of an answer, after the clauses evaluated so far.
#[derive(Clone, Default)]
pub(super) struct Working {
    pub pool: Pool,
    /// The result of each finished step, or `None` if it has no value.
    made: Vec<Option<Expr>>,
    /// The last step evaluated. It may be open, that is, still being typed.
    pub latest: Option<LatestStep>,
    unreadable: Option<SyntaxError>,
    missing: Option<(Numeral, WorkingError)>,
    minus_slip: Option<MinusSlip>,
    zero_divisor: Option<Span>,
    pub broken_rule: Option<RuleError>,
    false_results: Vec<Misstated>,
    /// A false result that a later step used as an operand.
    relied_on_false_result: Option<Misstated>,
    /// Where in the text this reading has a reason to be doubted: a false result, a step that only
    /// repeats a number, a missing number or a misused minus. The likeliest reading is one with no
    /// doubt, or else the one whose first doubt comes latest.
    doubts_at: Vec<Reverse<usize>>,
    pub chose_between_equals: bool,
}

#[derive(Clone)]
pub(super) struct LatestStep {
    pub span: Span,
    pub is_open: bool,
    pub reading: Reading,
    pub operands: Vec<Expr>,
    pub value: Option<Value>,
    pub pool_before: Pool,
}

impl Working {
    /// The likeliest reading, and the others.
    pub fn readings(puzzle: &Puzzle, text: &str, state: TextState) -> (Self, Vec<Self>) {
        let start = Self { pool: Pool::new(puzzle.cards()), ..Self::default() };
        let cuts = match Clause::cut(text, puzzle, state) {
            Ok(cuts) => cuts,
            Err(error) => return (Self { unreadable: Some(error), ..start }, Vec::new()),
        };
        let follow = |clauses: &Vec<Clause>| start.clone().follow(clauses, puzzle);
        let mut readings: Vec<Self> = cuts.iter().flat_map(follow).collect();
        readings.order_by(|reading| {
            let is_unfinished = state == TextState::Finished && !reading.has_used_every_card();
            (reading.unreadable.is_some(), reading.doubts_at.clone(), is_unfinished)
        });
        let mut readings = readings.into_iter();
        (readings.next().unwrap_or(start), readings.collect())
    }

    fn follow(self, clauses: &[Clause], puzzle: &Puzzle) -> Vec<Self> {
        let mut readings = vec![self];
        let mut length = 0;
        for (at, clause) in clauses.iter().enumerate() {
            // If the first step used every card, the `=6×4=24` after it takes no more numbers.
            if at == 1 && clause.follows_equals && readings.iter().all(Self::has_used_every_card) {
                readings.iter_mut().for_each(|reading| reading.check_simplifying(&clauses[1..]));
                break;
            }
            length += 1 + clause.steps().map(|step| step.numerals().count()).max().unwrap_or(0);
            if length > MAX_LENGTH_WITH_MANY_READINGS {
                readings.truncate(1);
            }
            let pairs = readings.iter().cartesian_product(&clause.readings);
            readings =
                pairs.flat_map(|(before, next)| before.after(clause, next, puzzle)).collect();
            readings.order_by(|reading| (reading.missing.is_some(), reading.doubts_at.clone()));
            readings.truncate(MAX_READINGS);
        }
        readings
    }

    fn after(&self, clause: &Clause, read: &ClauseReading, puzzle: &Puzzle) -> Vec<Self> {
        let mut next = self.clone();
        next.unreadable = next.unreadable.or_else(|| clause.error.clone());
        if let Some(stated) = &read.stated {
            next.note_result(stated);
        }
        // Once a number is missing the answer is wrong anyway, so one matching is enough.
        let ways = if next.missing.is_some() { 1 } else { MAX_READINGS };
        let Some(step) = &read.step else { return vec![next] };
        let continues_after_equals = clause.follows_equals && read.stated.is_none();
        let take = |matching| {
            let mut taken = next.clone().take_step(step, matching, continues_after_equals, puzzle);
            if let Some(stated) = &clause.result_first
                && !step.is_open
            {
                taken.note_result(stated);
            }
            taken
        };
        Matching::every_way(&self.pool, step).into_iter().take(ways).map(take).collect()
    }

    /// Notes the first false result in `=6×4=24`, after a step that used every card.
    fn check_simplifying(&mut self, clauses: &[Clause]) {
        let Some(value) = self.latest.as_ref().and_then(|latest| latest.value) else { return };
        for clause in clauses.iter().take_while(|clause| clause.follows_equals) {
            let result = |read: &ClauseReading| {
                read.stated.clone().or_else(|| read.step.as_ref()?.as_result())
            };
            let results: Vec<Stated> = clause.readings.iter().filter_map(result).collect();
            let carries_on = |step: &WrittenStep| {
                step.numerals().next().is_some_and(|first| first.iter().any(|it| it.value == value))
            };
            if let Some(stated) = results.last()
                && results.iter().all(|result| result.value != value)
            {
                // After a step worth 22, `=22+2` carries on from that result, and is not false.
                if !clause.steps().any(carries_on) {
                    self.note_result(stated);
                }
                return;
            }
            // In `=24 1+2` a new step has begun, so later results are not the first step's.
            if clause.readings.iter().any(|read| read.stated.is_some() && read.step.is_some()) {
                return;
            }
        }
    }

    /// The first false result. An untrue `=24` on the last step is left out: the verdict covers it.
    pub fn false_result(&self, target: Value) -> Option<&Misstated> {
        let last_step = &self.latest.as_ref()?.span;
        let claims_target = |it: &&Misstated| it.said == target && it.step == *last_step;
        self.false_results.iter().find(|result| !claims_target(result))
    }

    fn note_result(&mut self, stated: &Stated) {
        if let Some(misstated) = self.misstated(stated.value, Some(stated.span.clone())) {
            self.false_results.push(misstated);
            self.doubts_at.push(Reverse(stated.span.start));
        }
    }

    /// Describes the latest step as misstated, unless its value is `said`.
    fn misstated(&self, said: Value, stated: Option<Span>) -> Option<Misstated> {
        let latest = self.latest.as_ref()?;
        let value = latest.value.filter(|&value| value != said)?;
        Some(Misstated { step: latest.span.clone(), value, said, stated })
    }

    fn take_step(
        mut self,
        step: &WrittenStep,
        matching: Matching,
        continues_after_equals: bool,
        puzzle: &Puzzle,
    ) -> Self {
        let reading = step.read(&matching.numerals).unwrap_or_default();
        if puzzle.hand.has_negative_card() && self.missing.is_none() {
            self.note_minus_slip(step, &reading, &matching, puzzle);
        }
        self.note_numbers(step, &matching, continues_after_equals);
        let mut broken_rule = None;
        let outcome = reading.evaluate_with(&matching.operands, &mut |expr, span| {
            if broken_rule.is_none()
                && let Some((step, breach)) = expr.first_breach(puzzle)
            {
                broken_rule = Some(RuleError {
                    breach,
                    step: step.clone(),
                    span: span.clone(),
                    answer: None,
                });
            }
        });
        let (result, zero_divisor) = match outcome {
            Some(Err(ZeroDivisor(span))) => (None, Some(span)),
            outcome => (outcome.and_then(Result::ok), None),
        };
        self.chose_between_equals |= matching.chose_between_equals;
        self.latest = Some(LatestStep {
            span: step.span(),
            is_open: step.is_open,
            reading,
            operands: matching.operands,
            value: result.as_ref().map(Expr::value),
            pool_before: std::mem::replace(&mut self.pool, matching.pool),
        });
        // An open step's errors are not recorded, since more typing may fix them.
        if !step.is_open {
            self.zero_divisor = self.zero_divisor.or(zero_divisor);
            self.broken_rule = self.broken_rule.or(broken_rule);
            self.made.push(result.clone());
            self.pool.results.push(result);
        }
        self
    }

    fn note_minus_slip(
        &mut self,
        step: &WrittenStep,
        reading: &Reading,
        matching: &Matching,
        puzzle: &Puzzle,
    ) {
        if let Some(missing) = &matching.missing {
            let is_meant = |&card: &Card| {
                card < 0 && Value::card(-card) == missing.value && !puzzle.cards().contains(&-card)
            };
            let card = matching.pool.unused_cards().find(is_meant);
            self.minus_slip =
                card.map(|card| minus_left_off(card, reading.pieces_before(&missing.span)));
        } else if let Some((at, span)) = reading.turning_minus()
            && !step.is_open
            && self.minus_slip.is_none()
        {
            let is_operand = |&card: &Card| {
                card > 0 && reading.pieces.get(at + 1) == Some(&Piece::Number(card.into()))
            };
            let card = self.pool.unused_cards().find(is_operand);
            self.doubts_at.push(Reverse(span.start));
            self.minus_slip = Some(MinusSlip::TurnsRound { span, card });
        }
    }

    /// Updates `doubts_at`, `relied_on_false_result` and `missing` from the numbers that a step
    /// takes.
    fn note_numbers(
        &mut self,
        step: &WrittenStep,
        matching: &Matching,
        continues_after_equals: bool,
    ) {
        let first = matching.numerals.first();
        let unequal_after_equals = first.and_then(|first| self.misstated(first.value, None));
        let only_repeats = matches!(&matching.numerals[..], [only] if only.is_compound());
        let carried = self.latest.as_ref().and_then(|latest| latest.value);
        let ignores_last_result =
            continues_after_equals && first.is_none_or(|first| Some(first.value) != carried);
        if ignores_last_result || (only_repeats && !step.is_open) {
            self.doubts_at.push(Reverse(step.span().start));
        }
        if self.missing.is_some() {
            return;
        }
        let missing_at = matching.missing.as_ref().map_or(usize::MAX, |numeral| numeral.span.start);
        for numeral in step.numerals().flatten().filter(|numeral| numeral.span.start <= missing_at)
        {
            if let Some(misstated) = self.false_results.iter().rfind(|it| it.said == numeral.value)
            {
                self.relied_on_false_result = Some(misstated.clone());
            }
        }
        let Some(missing) = &matching.missing else { return };
        let is_first_after_equals =
            continues_after_equals && first.is_some_and(|first| first.span == missing.span);
        let error = WorkingError {
            table: self.pool.values().collect(),
            is_used_up: self.ever_held(missing.value),
            misstated: unequal_after_equals
                .filter(|_| is_first_after_equals)
                .or_else(|| self.relied_on_false_result.clone()),
        };
        self.doubts_at.push(Reverse(missing.span.start));
        self.missing = Some((missing.clone(), error));
    }

    fn ever_held(&self, value: Value) -> bool {
        let steps = self.made.iter().flatten().flat_map(Expr::steps);
        let taken = steps.flat_map(|step| [step.left.value(), step.right.value()]);
        taken.chain(self.pool.values()).any(|held| held == value)
    }

    /// The first number that was not in the pool.
    pub fn missing(&self) -> Option<&Numeral> {
        self.missing.as_ref().map(|(numeral, _)| numeral)
    }

    /// Whether every step is readable and true, and takes numbers that are there.
    pub fn reads_cleanly(&self) -> bool {
        self.unreadable.is_none() && self.doubts_at.is_empty()
    }

    pub fn is_as_likely_as(&self, other: &Self) -> bool {
        self.unreadable.is_none() && self.doubts_at == other.doubts_at
    }

    fn has_used_every_card(&self) -> bool {
        let is_one_number =
            self.pool.results.len() == 1 && self.pool.unused_cards().next().is_none();
        is_one_number && self.missing.is_none()
    }

    fn step_count(&self) -> usize {
        self.made.len() + usize::from(self.latest.as_ref().is_some_and(|latest| latest.is_open))
    }

    /// The pieces of an answer that has just one step.
    pub fn only_expression(&self) -> Option<Vec<Piece>> {
        let latest = self.latest.as_ref().filter(|_| self.step_count() == 1)?;
        Some(latest.reading.pieces.clone())
    }

    /// Whether the written steps equal those of `expr`, in the same order.
    pub fn has_steps_of(&self, expr: &Expr) -> bool {
        let numbers = |step: &Step| Some((step.left.value(), step.op, step.right.value()));
        let written = self.made.iter().map(|made| match made {
            Some(Expr::Step(step)) => numbers(step),
            _ => None,
        });
        written.eq(expr.steps().into_iter().map(numbers))
    }

    /// An error that typing more cannot fix. House rules are not checked.
    pub fn fault(&self) -> Option<Verdict> {
        if let Some(error) = &self.unreadable {
            return Some(Verdict::Unreadable(error.clone()));
        }
        if self.missing.is_some() || self.minus_slip.is_some() {
            return Some(Verdict::WrongCards(self.card_error()));
        }
        self.zero_divisor.clone().map(Verdict::DivisionByZero)
    }

    /// The verdict on a finished text. House rules are not checked.
    pub fn verdict(&self, target: Value) -> Verdict {
        match (self.fault(), &self.pool.results[..]) {
            (Some(fault @ Verdict::Unreadable(_)), _) => fault,
            (_, []) => Verdict::Unreadable(Fault::Empty.at(0..0)),
            (Some(fault), _) if self.has_used_every_card() => fault,
            (None, [Some(expr)]) if self.has_used_every_card() => match expr.value() == target {
                true => Verdict::Correct(Answer(expr.clone())),
                false => Verdict::WrongValue(Answer(expr.clone())),
            },
            _ => Verdict::WrongCards(self.card_error()),
        }
    }

    fn card_error(&self) -> CardError {
        let extra = self.missing().map(|numeral| {
            let number = numeral.value.to_whole().and_then(|whole| i32::try_from(whole).ok());
            (number.unwrap_or(i32::MAX), numeral.span.clone())
        });
        let working = (self.step_count() > 1).then(|| match &self.missing {
            Some((_, error)) => error.clone(),
            None => WorkingError {
                table: self.pool.values().collect(),
                is_used_up: false,
                misstated: self.relied_on_false_result.clone(),
            },
        });
        CardError {
            extra,
            unused: self.pool.unused_cards().collect(),
            working: working.map(Box::new),
            minus: self.minus_slip.clone().map(Box::new),
        }
    }
}

fn minus_left_off(card: Card, before: &[Piece]) -> MinusSlip {
    let number_before = match *before {
        [.., Piece::Number(number), Piece::Sign(_)] => Some(number),
        _ => None,
    };
    let sign_before = match *before {
        [.., Piece::Sign(op)] => Some(op),
        _ => None,
    };
    MinusSlip::LeftOff { card, number_before, sign_before }
}
