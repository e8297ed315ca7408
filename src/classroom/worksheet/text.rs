//! A worksheet as plain text.

use itertools::Itertools;

use super::pages::{SheetPage, needs_blank_page, pages};
use super::question::{Question, printed_hand};
use super::{Booklet, Sheet};
use crate::expr::Expr;
use crate::text::pad;

/// Starts a new page on a printer.
const FORM_FEED: &str = "\x0c\n";

pub(super) fn document(booklet: &Booklet) -> String {
    let pages = pages(booklet);
    let mut texts = pages.iter().map(|one| page(booklet, one)).collect_vec();
    texts.extend(needs_blank_page(booklet, pages.len()).then(String::new));
    if booklet.has_key {
        texts.extend(booklet.sheets.iter().map(|sheet| key(booklet, sheet)));
    }
    texts.join(FORM_FEED)
}

fn title(booklet: &Booklet, sheet: &Sheet) -> String {
    format!("{}  {}", booklet.title, sheet.label).trim_end().to_owned()
}

fn page(booklet: &Booklet, page: &SheetPage) -> String {
    let words = &booklet.words;
    let colon = booklet.wording.lang.colon();
    let mut lines = vec![title(booklet, page.sheet)];
    let fields = words.fields.iter().zip([18, 8, 12, 8]);
    let mut fields = fields.map(|(name, width)| format!("{name} {}", "_".repeat(width)));
    lines.push(format!("\n{}\n", fields.join("  ")));
    lines.push(booklet.spell(&booklet.task));
    lines.extend(booklet.idea.map(|idea| booklet.spell(idea)));
    lines.extend(booklet.example.as_ref().map(|Question { puzzle, answer, steps, .. }| {
        let example = words.example;
        let hand = printed_hand(&puzzle.hand, booklet.wording);
        let target = puzzle.terms.target;
        booklet.spell(&format!("{example}{colon}{hand}   {steps}   {answer} = {target}"))
    }));
    // A page of few hands has room for working under each.
    let gap = "\n".repeat((44 / page.questions.len().max(1)).clamp(2, 6) - 1);
    for (number, Question { puzzle, .. }) in (page.first..).zip(page.questions) {
        let hand = printed_hand(&puzzle.hand, booklet.wording);
        let cards = hand.split(' ').map(|card| format!("{card:>3}")).join(" ");
        let blank = "_".repeat(36);
        lines.push(format!("{gap}{number:3}. {cards}    {blank} = {}", puzzle.terms.target));
    }
    lines.extend(page.command.map(|command| format!("\n{} {command}", words.play)));
    lines.join("\n") + "\n"
}

fn key(booklet: &Booklet, sheet: &Sheet) -> String {
    let words = &booklet.words;
    let marked = |expr: &Expr| {
        format!("{expr}{}", if expr.needs_fraction() { words.text_fraction_mark } else { "" })
    };
    let mut lines = Vec::new();
    for (number, question) in (1..).zip(&sheet.questions) {
        let hand = pad(&printed_hand(&question.puzzle.hand, booklet.wording), 14);
        let answer = marked(&question.answer);
        lines.push(format!("\n{number:3}. {hand} {answer}   ({})", question.about));
        lines.push(format!("{:20}{}", "", question.steps));
        if !question.others.is_empty() {
            let others = question.others.iter().map(marked).chain(question.more.clone()).join("  ");
            lines.push(format!("{:20}{} {others}", "", words.also));
        }
    }
    let heading = format!("{}{}{}", title(booklet, sheet), booklet.wording.lang.colon(), words.key);
    let command = sheet.command_in_key().map(|command| format!("\n{} {command}\n", words.play));
    format!("{heading}\n{}\n{}", booklet.spell(&lines.join("\n")), command.unwrap_or_default())
}
