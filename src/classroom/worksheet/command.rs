//! The command at the foot of a sheet, which must mean the same in bash, PowerShell and cmd.

use clap::ValueEnum;
use itertools::Itertools;

use super::question::typed_hand;
use super::{HandsFile, SheetCode, SheetHands, SheetOrder, fits_foot};
use crate::cards::{HouseRules, Puzzle, Target, Terms};
use crate::classroom::spreadsheet::typed_signs;
use crate::game::Filter;
use crate::parser::is_invisible;

/// A command of this many bytes fits in the 8,191 characters that cmd takes.
const LONGEST: usize = 6000;

/// The command that plays sheet number `sheet`: the first way to name its hands that fits the foot,
/// or else the first that works at all.
pub(super) fn to_play(order: &SheetOrder, sheet: usize, puzzles: &[Puzzle]) -> Option<String> {
    let is_only_sheet = order.sheets == 1;
    let ways = match &order.hands {
        SheetHands::Lesson(lesson) => return Some(format!("make24 --lesson {}", lesson.number())),
        SheetHands::Dealt(filter) => {
            let code = SheetCode {
                seed: order.seed.clone(),
                count: puzzles.len(),
                sheet,
                sheets: order.sheets,
                cards: filter.house.cards,
                technique: filter.technique,
                level: filter.level,
            };
            let by_seed = by_seed(&code, filter).filter(|_| is_only_sheet);
            vec![by_seed, by_code(&code, filter.house.terms), by_hands(puzzles)]
        }
        SheetHands::Coded(code, terms) => {
            vec![by_code(code, *terms).filter(|_| is_only_sheet), by_hands(puzzles)]
        }
        SheetHands::Listed(_, file) => {
            vec![by_hands(puzzles), file.as_ref().filter(|_| is_only_sheet).and_then(by_file)]
        }
    };
    ways.into_iter().flatten().find_or_first(|command| fits_foot(command))
}

/// `None` for a sheet with a level, which the command would tell the pupil.
fn by_seed(code: &SheetCode, filter: &Filter) -> Option<String> {
    let seed = quoted(&code.seed).filter(|_| filter.level.is_none())?;
    let flags = [
        Some(format!("--seed {seed} --count {}", code.count)),
        code.technique.map(|technique| format!("--technique {}", word(technique))),
        (code.cards != 4).then(|| format!("--cards {}", code.cards)),
    ];
    Some(command(flags.into_iter().flatten(), filter.house.terms))
}

fn by_code(code: &SheetCode, terms: Terms) -> Option<String> {
    Some(command([format!("--sheet {}", quoted(&code.to_string())?)], terms))
}

fn by_hands(puzzles: &[Puzzle]) -> Option<String> {
    let terms = puzzles.iter().map(|puzzle| puzzle.terms).all_equal_value().ok()?;
    let flags = puzzles.iter().map(|puzzle| format!("--hand \"{}\"", typed_hand(&puzzle.hand)));
    Some(command(flags, terms)).filter(|command| command.len() <= LONGEST)
}

fn by_file(file: &HandsFile) -> Option<String> {
    let encoding = file.encoding.map(|name| format!("--encoding {name}"));
    let flags = [format!("--hands {}", quoted(&file.name)?)].into_iter().chain(encoding);
    Some(command(flags, file.terms))
}

fn command(hands: impl IntoIterator<Item = String>, terms: Terms) -> String {
    ["make24".to_owned()].into_iter().chain(hands).chain(house_flags(terms)).join(" ")
}

fn house_flags(terms: Terms) -> Vec<String> {
    let Terms { rules, target } = terms;
    let usual = HouseRules::STANDARD;
    if let Some(preset) = terms.preset().filter(|_| rules != usual) {
        return vec![format!("--rules {}", word(preset))];
    }
    let flags = [
        (target != Target::STANDARD).then(|| format!("--target {target}")),
        (rules.deck != usual.deck).then(|| format!("--deck {}", rules.deck)),
        rules.faces.shared_value().map(|value| format!("--faces {value}")),
        (rules.signs != usual.signs).then(|| format!("--signs={}", typed_signs(rules))),
        rules.whole.then(|| "--whole".to_owned()),
        rules.red_negative.then(|| "--red-negative".to_owned()),
    ];
    flags.into_iter().flatten().collect()
}

/// The word that picks a choice in a flag.
fn word(choice: impl ValueEnum) -> String {
    choice.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

/// A word as all three shells read it. They agree on letters and digits in any script, on `-`, `_`
/// and `.` after the first, and on double quotes around spaces. Anything else is `None`, as are
/// leading, trailing or double spaces, which cannot be seen on paper.
fn quoted(text: &str) -> Option<String> {
    let is_letter = |c: char| c.is_alphanumeric() && !is_invisible(c);
    let is_safe = text.starts_with(is_letter)
        && text.split(' ').all(|word| !word.is_empty())
        && text.chars().all(|c| is_letter(c) || "-_. ".contains(c));
    is_safe.then(|| if text.contains(' ') { format!("\"{text}\"") } else { text.to_owned() })
}
