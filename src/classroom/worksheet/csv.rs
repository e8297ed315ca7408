//! A worksheet as a table to fill in, which `mark` takes back.

use std::io;

use itertools::Itertools;

use super::Booklet;
use super::question::typed_hand;
use crate::cards::{HouseRules, Signs};
use crate::classroom::spreadsheet::{self, Spreadsheet};

pub(super) fn document(booklet: &Booklet) -> io::Result<Vec<u8>> {
    let first = booklet.sheets.iter().flat_map(|sheet| &sheet.questions).next();
    let rules = first.map(|question| rules_cell(question.puzzle.terms.rules)).unwrap_or_default();
    // The sheet's number and the house rules are left out for one sheet and standard rules.
    let is_shown = [true, booklet.sheets.len() > 1, true, true, true, true, !rules.is_empty()];
    let shown = |cells: [&str; 7]| {
        let cells = cells.into_iter().zip(is_shown).filter(|&(_, is_shown)| is_shown);
        cells.map(|(cell, _)| cell.to_owned()).collect_vec()
    };
    let mut bytes = Vec::new();
    let mut table = Spreadsheet::new(&mut bytes, &shown(booklet.words.table_columns))?;
    for (sheet_number, sheet) in (1..).zip(&booklet.sheets) {
        for (number, question) in (1..).zip(&sheet.questions) {
            let hand = &question.puzzle.hand;
            let target = question.puzzle.terms.target.get();
            let could_be_date = hand.cards().len() < 4;
            let hand =
                if could_be_date { spreadsheet::cards(typed_hand(hand)) } else { typed_hand(hand) };
            let [sheet, number, target] =
                [sheet_number, number, u32::from(target)].map(|n| n.to_string());
            table.row(&shown(["", &sheet, &number, &hand, &target, "", &rules]))?;
        }
    }
    table.finish()?;
    Ok(bytes)
}

/// The rules by which an answer is judged, as `read_house_rules` reads them.
fn rules_cell(rules: HouseRules) -> String {
    let words = [
        (rules.signs != Signs::ALL).then(|| format!("signs={}", typed_signs(rules))),
        rules.whole.then(|| "whole".to_owned()),
        rules.faces.shared_value().map(|value| format!("faces={value}")),
    ];
    words.into_iter().flatten().join(" ")
}

/// As `--signs` takes them. Times is `x`, since bash would match `*` against the names of files.
pub(crate) fn typed_signs(rules: HouseRules) -> String {
    String::from(rules.signs).replace('*', "x")
}
