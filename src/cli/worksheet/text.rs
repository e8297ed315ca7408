//! A worksheet as plain text.

use itertools::Itertools;

use super::Sheet;
use crate::text::pad;

/// Starts a new page on a printer.
const FORM_FEED: char = '\x0c';

pub(super) fn page(sheet: &Sheet) -> String {
    let words = sheet.lang.sheet(sheet.target);
    let blank = "_".repeat(28);
    let mut lines = vec![
        sheet.title.clone(),
        format!("\n{} {blank}  {} {blank}\n", words.name, words.date),
        sheet.spell(words.task),
    ];
    for (number, question) in (1..).zip(&sheet.questions) {
        let cards = question.puzzle.cards().iter().map(|card| format!("{card:3}")).join(" ");
        lines.push(format!("\n{number:3}. {cards}    {blank} = {}", sheet.target));
    }
    lines.push(format!("\n{} {}", words.play, sheet.command));
    lines.push(format!("{FORM_FEED}\n{}{}{}", sheet.title, sheet.lang.colon(), words.key));
    let key_starts = lines.len();
    for (number, question) in (1..).zip(&sheet.questions) {
        let hand = pad(&question.puzzle.hand.to_string(), 15);
        lines.push(format!("\n{number:3}. {hand}{}   ({})", question.answer, question.about));
        lines.push(format!("{:20}{}", "", question.steps));
        if !question.others.is_empty() {
            lines.push(format!("{:20}{} {}", "", words.also, question.others.join("  ")));
        }
    }
    let (questions, key) = lines.split_at(key_starts);
    format!("{}\n{}\n", questions.join("\n"), sheet.spell(key.join("\n")))
}
