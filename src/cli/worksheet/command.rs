//! The command at the foot of a sheet, which must mean the same in bash, PowerShell and cmd.

use itertools::Itertools;

use crate::cards::{HouseRules, Puzzle, Target, Terms};
use crate::classroom::{SheetCode, fits_foot, typed_hand, typed_signs};
use crate::cli::args::{Worksheet, word};
use crate::parser::is_invisible;

/// A command of this many bytes fits in the 8,191 characters that cmd takes.
const LONGEST: usize = 6000;

/// Dealt hands are named by their seed, or by a sheet code where a seed alone would not do. Given
/// hands are listed, or named by their file if the list is long. `None` if nothing works.
pub(super) fn to_play(
    args: &Worksheet,
    seed: &str,
    sheet: usize,
    puzzles: &[Puzzle],
) -> Option<String> {
    if let Some(lesson) = args.lesson {
        return Some(format!("make24 --lesson {}", lesson.number()));
    }
    let Terms { target, rules } = puzzles.first()?.terms;
    let is_dealt =
        args.given.hand.is_empty() && args.given.hands.is_none() && args.given.sheet.is_none();
    let count = puzzles.len();
    let cards = puzzles[0].cards().len();
    let sheets = args.sheets;
    let level = args.deal.level.and_then(|any| any.0);
    let technique = args.deal.technique;
    let by_seed = || {
        let seed = quoted(seed).filter(|_| is_dealt && sheets == 1 && level.is_none())?;
        let flags = [
            Some(format!("--seed {seed} --count {count}")),
            technique.map(|technique| format!("--technique {}", word(technique))),
            (cards != 4).then(|| format!("--cards {cards}")),
        ];
        Some(command(flags.into_iter().flatten(), rules, target))
    };
    let by_code = || {
        let dealt =
            SheetCode { seed: seed.to_owned(), count, sheet, sheets, cards, technique, level };
        let code =
            is_dealt.then_some(dealt).or(args.given.sheet.clone().filter(|_| sheets == 1))?;
        Some(command(
            [format!("--sheet {}", quoted(&code.to_string())?)].into_iter(),
            rules,
            target,
        ))
    };
    let by_hands = || {
        let flags = puzzles.iter().map(|puzzle| format!("--hand \"{}\"", typed_hand(&puzzle.hand)));
        let has_one_target = puzzles.iter().all(|puzzle| puzzle.terms.target == target);
        Some(command(flags, rules, target)).filter(|text| has_one_target && text.len() <= LONGEST)
    };
    let by_file = || {
        let is_whole_file =
            sheets == 1 && args.given.hand.is_empty() && args.given.input.tab.is_none();
        let name = args.given.hands.as_ref().filter(|_| is_whole_file)?.file_name()?.to_str()?;
        let encoding =
            args.given.input.encoding.map(|named| format!("--encoding {}", named.name()));
        let flags = [format!("--hands {}", quoted(name)?)].into_iter().chain(encoding);
        let terms = args.house.terms();
        Some(command(flags, terms.rules, terms.target))
    };
    let commands = [by_seed(), by_code(), by_hands(), by_file()].into_iter().flatten();
    commands.find_or_first(|command| fits_foot(command))
}

fn command(hands: impl Iterator<Item = String>, rules: HouseRules, target: Target) -> String {
    ["make24".to_owned()].into_iter().chain(hands).chain(house_flags(rules, target)).join(" ")
}

fn house_flags(rules: HouseRules, target: Target) -> Vec<String> {
    let usual = HouseRules::STANDARD;
    if let Some(preset) = (Terms { rules, target }).preset().filter(|_| rules != usual) {
        return vec![format!("--rules {}", word(preset))];
    }
    let flags = [
        (target != Target::STANDARD).then(|| format!("--target {target}")),
        (rules.deck != usual.deck).then(|| format!("--deck {}", rules.deck)),
        rules.faces.shared_value().map(|value| format!("--faces {value}")),
        (rules.signs != usual.signs).then(|| format!("--signs={}", typed_signs(rules))),
        rules.whole.then(|| "--whole".to_owned()),
    ];
    flags.into_iter().flatten().collect()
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
