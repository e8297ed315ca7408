mod ladder;
mod negative_cards;
mod starts;
mod techniques;

use itertools::Itertools;

use super::*;
use crate::cards::{Preset, Puzzle};
use crate::expr::Expr;
use crate::judge::judge;
use crate::parser::numbers_in;

fn puzzle_for(answer: &str) -> Puzzle {
    Puzzle::of(&numbers_in(answer).collect_vec())
}

pub(crate) fn expr(answer: &str) -> Expr {
    judge(&puzzle_for(answer), answer).expr().unwrap().clone()
}

#[test]
fn other_brackets_are_found_only_where_they_help() {
    let other =
        |text| Judged::new(&puzzle_for(text), text).other_brackets.map(|expr| expr.to_ascii());
    assert_eq!(other("1+2+3*4").unwrap(), "(1+2+3)*4");
    assert_eq!(other("8/(3-8)/3").unwrap(), "8/(3-8/3)");
    assert_eq!(other("1+2+3+4"), None);
}

#[test]
fn a_repeat_is_explained() {
    let why = |one, other| Likeness::between(&expr(one), &expr(other));
    assert_eq!(why("(1+2+3)*4", "((1+2)+3)x4"), Likeness::Identical);
    assert_eq!(why("(1+2+3)*4", "4*(3+(2+1))"), Likeness::Rearranged);
    assert_eq!(why("(6-3)*(10-2)", "(3-6)*(2-10)"), Likeness::Signs);
    assert_eq!(why("3*8+9-9", "8*3*9/9"), Likeness::IdleParts(expr("3*8")));
}

#[test]
fn other_brackets_keep_the_house_rules() {
    let other = |text, preset: Preset| {
        let puzzle = puzzle_for(text).under(preset.rules());
        completion::with_other_brackets(&puzzle, crate::parser::parse(text).unwrap().pieces)
            .map(|expr| expr.to_ascii())
    };
    assert_eq!(other("8/3-8/3", Preset::School), None);
    assert_eq!(other("1+2+3*4", Preset::Junior), None);
    assert_eq!(other("26-5-3", Preset::Junior).unwrap(), "26-(5-3)");
    assert_eq!(other("22-3-5", Preset::Standard).unwrap(), "22-(3-5)");
    assert_eq!(other("22-3-5", Preset::Junior), None);
}

#[test]
fn other_brackets_are_found_among_hundreds_of_minus_signs() {
    let buried = |card| format!("{}{card}{}", "-(".repeat(44), ")".repeat(44));
    let text = [13, 11, 7, 5, 3, 2, 1].map(buried).join("+");
    let other = Judged::new(&puzzle_for(&text), &text).other_brackets.unwrap();
    assert_eq!(other.value().to_whole(), Some(24));
}
