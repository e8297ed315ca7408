//! Lists every route to 24. A route is a sequence of three steps, in an order that a person might
//! take.

use arrayvec::ArrayVec;

use crate::cards::Puzzle;
use crate::expr::{Op, Value};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Number {
    value: Value,
    /// A step made it, so it is not a card.
    is_result: bool,
}

type Numbers = ArrayVec<Number, 4>;

#[derive(Clone, Debug)]
pub(super) struct RouteStep {
    pub op: Op,
    pub left: Value,
    pub right: Value,
    pub result: Value,
    pub joins_two_results: bool,
    /// How many pairs of the remaining numbers allow this same move.
    pub chances: usize,
    /// Whether the result equals a number still on the table.
    pub finds_twin: bool,
}

pub(super) type Route = ArrayVec<RouteStep, 3>;

pub(super) fn each_route(puzzle: &Puzzle, take: &mut impl FnMut(&Route)) {
    if puzzle.has_level() {
        let number = |&card| Number { value: Value::card(card), is_result: false };
        let table = puzzle.cards().iter().map(number).collect();
        explore(table, Value::target(puzzle.terms.target), &mut Route::new(), take);
    }
}

pub(super) fn has_whole_route(puzzle: &Puzzle) -> bool {
    let mut found = false;
    each_route(puzzle, &mut |route| found |= route.iter().all(|step| step.result.is_whole()));
    found
}

fn explore(mut table: Numbers, target: Value, route: &mut Route, take: &mut impl FnMut(&Route)) {
    table.sort_unstable();
    let places = (0..table.len()).flat_map(|high| (0..high).map(move |low| (high, low)));
    let pair = |(high, low): (usize, usize)| (table[high], table[low]);
    for (high, low) in places.clone() {
        let (large, small) = pair((high, low));
        let mut alike = places.clone().filter(|&other| pair(other) == (large, small));
        if alike.next() != Some((high, low)) {
            continue;
        }
        let chances = 1 + alike.count();
        let mut rest = table.clone();
        rest.remove(high);
        rest.remove(low);
        let small_over_large =
            (large.value != small.value).then_some((small.value, Op::Div, large.value));
        for (left, op, right) in
            Op::ALL.map(|op| (large.value, op, small.value)).into_iter().chain(small_over_large)
        {
            let Some(result) = left.apply(op, right) else { continue };
            if rest.is_empty() && result != target {
                continue;
            }
            let finds_twin = rest.iter().any(|number| number.value == result);
            let joins_two_results = large.is_result && small.is_result;
            route.push(RouteStep {
                op,
                left,
                right,
                result,
                joins_two_results,
                chances,
                finds_twin,
            });
            if rest.is_empty() {
                take(route);
            } else {
                let mut table = rest.clone();
                table.push(Number { value: result, is_result: true });
                explore(table, target, route, take);
            }
            route.pop();
        }
    }
}
