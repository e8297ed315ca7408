//! Reads a puzzle and its house rules from text, for the flags and for the cells of a table.

use crate::cards::{Faces, HouseRules, Op, Puzzle, Signs, Target, Terms};
use crate::parser::{HandError, plain_word, read_hand_under, sign_for, whole_number};
use crate::tables::TableFault;

pub(crate) fn read_puzzle(terms: Terms, cards: &str) -> Result<Puzzle, HandError> {
    Ok(terms.puzzle(read_hand_under(cards, terms.rules)?))
}

pub(in crate::tables) fn read_target(text: &str) -> Result<Target, TableFault> {
    let target = whole_number(text).and_then(|number| Target::try_from(number).ok());
    target.ok_or_else(|| TableFault::NotATarget(text.to_owned()))
}

/// Reads a cell such as `signs=+- whole faces=10`, which `worksheet -o sheet.csv` writes.
pub(in crate::tables) fn read_house_rules(
    cell: &str,
    base: HouseRules,
) -> Result<HouseRules, TableFault> {
    let with = |rules: HouseRules, word: &str| match word.split_once('=') {
        Some(("signs", text)) => Some(HouseRules { signs: read_signs(text)?, ..rules }),
        Some(("faces", text)) => Some(HouseRules { faces: read_faces(text)?, ..rules }),
        None if word == "whole" => Some(HouseRules { whole: true, ..rules }),
        _ => None,
    };
    cell.split_whitespace().try_fold(base, |rules, word| {
        with(rules, word).ok_or_else(|| TableFault::NotHouseRules(word.to_owned()))
    })
}

pub(crate) fn read_faces(text: &str) -> Option<Faces> {
    match plain_word(text).parse() {
        Ok(10_u8) => Some(Faces::Ten),
        Ok(1) => Some(Faces::One),
        _ => None,
    }
}

/// Reads `+-x`, `+, -`, `加减乘除` or `乘以 除以`.
pub(crate) fn read_signs(text: &str) -> Option<Signs> {
    // The second characters of 加上, 减去, 减掉 and 乘以 add nothing.
    let is_filler = |c: char| c.is_whitespace() || ",;上去掉以".contains(c);
    let text = plain_word(text).replace(is_filler, "");
    // 、 is the slash key of some keyboards, but between each sign and the next it is a comma.
    let is_list = text.split('、').all(|part| part.chars().count() == 1);
    let keys = text.chars().filter(|&c| !(is_list && c == '、'));
    let sign = |key| if key == '除' { Some(Op::Div) } else { sign_for(key) };
    keys.map(sign).collect::<Option<Vec<_>>>().and_then(Signs::of)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn signs_may_be_spelt_as_in_an_answer() {
        let ascii = |text| read_signs(text).map(String::from);
        for text in ["+-x", "×－＋", "+, -, *", "加上减去乘以", "加、减、乘", "+——X"]
        {
            assert_eq!(ascii(text).as_deref(), Some("+-*"), "{text}");
        }
        for text in ["+-*/", "加减乘除", "+-*、", "+−×÷", "+-x:"] {
            assert_eq!(ascii(text).as_deref(), Some("+-*/"), "{text}");
        }
        assert_eq!(["", "+^", "plus"].map(ascii), [None, None, None]);
    }
}
