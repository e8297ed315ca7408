//! Lists every route to 24. A route is a sequence of three steps, in an order that a person might
//! take.

use arrayvec::ArrayVec;

use crate::cards::Puzzle;
use crate::expr::{Op, Value};

/// A number on the table, and whether a step made it.
type Number = (Value, bool);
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
        let table = puzzle.cards().iter().map(|&card| (Value::card(card), false)).collect();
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
        let upside_down = (large.0 != small.0).then_some((small.0, Op::Div, large.0));
        for (left, op, right) in
            Op::ALL.map(|op| (large.0, op, small.0)).into_iter().chain(upside_down)
        {
            let Some(result) = left.apply(op, right) else { continue };
            if rest.is_empty() && result != target {
                continue;
            }
            let finds_twin = rest.iter().any(|number| number.0 == result);
            let joins_two_results = large.1 && small.1;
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
                let table = rest.iter().copied().chain([(result, true)]).collect();
                explore(table, target, route, take);
            }
            route.pop();
        }
    }
}
