//! Entry by steps from the keyboard: a typed number or rank picks the card of that value.

use crate::cards::{LETTERS, Op, Puzzle};
use crate::expr::Expr;
use crate::game::Piles;
use crate::parser::sign_for;

/// What the first of the typed keys mean.
#[derive(Debug, PartialEq)]
pub(super) enum Keyed {
    Pick(usize),
    Sign(Op),
    NoSuchCard(String),
    Bracket,
    Nothing,
}

/// Reads one card or sign from the start of `keys`, which `plain_word` has normalised, and returns
/// it with its length in bytes.
///
/// `None` means to wait: with a 1 and a 12 on the table, `1` may be half of `12`.
pub(super) fn read(
    keys: &str,
    is_final: bool,
    piles: &Piles,
    puzzle: &Puzzle,
) -> Option<(Keyed, usize)> {
    let first = keys.chars().next()?;
    let wants_sign = piles.picked().is_some() && piles.sign().is_none();
    if let Some(op) = sign_for(first).filter(|_| wants_sign) {
        return Some((Keyed::Sign(op), first.len_utf8()));
    }
    let names = names(piles, puzzle);
    if !is_final && names.iter().any(|(name, _)| name.len() > keys.len() && name.starts_with(keys))
    {
        return None;
    }
    // `13` is not a 1 and then a 3.
    let is_typed = |name: &str| {
        keys.strip_prefix(name).is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
    };
    let longest =
        names.iter().filter(|(name, _)| is_typed(name)).rev().max_by_key(|(name, _)| name.len());
    let digits = keys.len() - keys.trim_start_matches(|c: char| c.is_ascii_digit()).len();
    Some(match (longest, first) {
        (Some((name, place)), _) => (Keyed::Pick(*place), name.len()),
        (_, '0'..='9') => (Keyed::NoSuchCard(keys[..digits].to_owned()), digits),
        (_, 'a' | 'j' | 'q' | 'k') => (Keyed::NoSuchCard(first.to_ascii_uppercase().into()), 1),
        (_, '(' | ')') => (Keyed::Bracket, 1),
        _ => (sign_for(first).map_or(Keyed::Nothing, Keyed::Sign), first.len_utf8()),
    })
}

/// Every (name, place) for the piles that can be picked. If two share a name, the first wins.
fn names(piles: &Piles, puzzle: &Puzzle) -> Vec<(String, usize)> {
    let others = (0..puzzle.cards().len()).filter(|&place| Some(place) != piles.picked());
    let mut names = Vec::new();
    for place in piles.picked().filter(|_| piles.sign().is_none()).into_iter().chain(others) {
        let Some(pile) = piles.at(place) else { continue };
        names.push((pile.value().to_string(), place));
        for (rank, letter) in LETTERS {
            let value = puzzle.terms.rules.faces.value_of(rank);
            if *pile == Expr::Card(value) {
                names.push((letter.to_lowercase(), place));
            } else if *pile == Expr::Card(-value) {
                names.push((format!("-{}", letter.to_lowercase()), place));
            }
        }
    }
    names
}
