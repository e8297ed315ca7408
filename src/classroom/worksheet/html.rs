//! A worksheet as one HTML file that needs nothing else. Its style is in `assets/worksheet.css`.

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::pages::{SheetPage, needs_blank_page, pages};
use super::question::{Question, typed_hand};
use super::{Booklet, Sheet};
use crate::cards::Hand;
use crate::classroom::html::{self, escape};
use crate::expr::Expr;

const STYLE: &str = include_str!("../../../assets/worksheet.css");
const FRACTION_MARK: &str = "<sup>&dagger;</sup>";

pub(super) fn document(booklet: &Booklet) -> String {
    let words = &booklet.words;
    let pages = pages(booklet);
    let mut sections = pages.iter().map(|one| page(booklet, one)).collect_vec();
    if needs_blank_page(booklet, &pages) {
        sections.push(format!("<section class=\"back\">{}</section>", words.blank_page));
    }
    sections
        .extend(booklet.sheets.iter().filter(|_| booklet.has_key).map(|sheet| key(booklet, sheet)));
    html::document(booklet.wording.lang, &booklet.title, STYLE, &sections.join("\n"))
}

fn header(booklet: &Booklet, beside: &str) -> String {
    let class = match booklet.title.width() {
        ..=44 => "",
        45..=150 => " class=\"long\"",
        _ => " class=\"very-long\"",
    };
    format!("<header{class}><h1>{}</h1><span>{beside}</span></header>", escape(&booklet.title))
}

fn page(booklet: &Booklet, page: &SheetPage) -> String {
    // The fewer the hands, the larger the type, and the more lines for working.
    let (size, lines) = match page.questions.len() {
        0..=2 => ("largest", 6),
        3 => ("largest", 3),
        4 => ("largest", 2),
        5..=6 => ("large", 3),
        7..=8 => ("large", 2),
        9..=12 => ("medium", 1),
        13..=14 => ("medium", 0),
        _ => ("small", 0),
    };
    let mut parts = vec![header(booklet, &page.sheet.label)];
    let fields = booklet.words.fields.map(|name| format!("<span>{name}<u></u></span>"));
    let questions = (page.first..).zip(page.questions).map(|(n, one)| question(n, one, lines));
    parts.push(format!("<p class=\"fields\">{}</p>", fields.concat()));
    parts.push(format!("<p class=\"task\">{}</p>", signs(booklet, &booklet.task)));
    parts
        .extend(booklet.idea.map(|idea| format!("<p class=\"idea\">{}</p>", signs(booklet, idea))));
    parts.extend(booklet.example.as_ref().map(|one| example(booklet, one)));
    parts.push(format!("<ol>\n{}\n</ol>", questions.format("\n")));
    parts.extend(page.command.map(|command| footer(booklet, command)));
    format!("<section class=\"page {size}\">\n{}\n</section>", parts.join("\n"))
}

fn footer(booklet: &Booklet, command: &str) -> String {
    format!("<footer>{} <code>{}</code></footer>", booklet.words.play, escape(command))
}

fn cards(hand: &Hand) -> String {
    let cards = typed_hand(hand).split(' ').map(|card| format!("<b>{card}</b>")).join("");
    format!("<span class=\"cards\">{cards}</span>")
}

fn example(booklet: &Booklet, Question { puzzle, answer, steps, .. }: &Question) -> String {
    let label = booklet.words.example;
    let cards = cards(&puzzle.hand);
    let target = puzzle.terms.target;
    let steps = working(booklet, steps);
    let answer = signs(booklet, &answer.to_string());
    format!(
        "<p class=\"example\"><i>{label}</i>{cards}<span>{steps}</span><strong>{answer} = {target}</strong></p>"
    )
}

fn question(number: usize, Question { puzzle, .. }: &Question, lines: usize) -> String {
    let cards = cards(&puzzle.hand);
    let lines = "<hr>".repeat(lines);
    let target = puzzle.terms.target;
    format!("<li><p><i>{number}</i>{cards}</p>{lines}<p class=\"blank\"><u></u>= {target}</p></li>")
}

fn key(booklet: &Booklet, sheet: &Sheet) -> String {
    let words = &booklet.words;
    let header = header(booklet, format!("{} {}", sheet.label, words.key).trim_start());
    let rows =
        (1..).zip(&sheet.questions).map(|(number, one)| key_row(booklet, number, one)).join("\n");
    let has_fraction = sheet.questions.iter().any(Question::any_needs_fraction);
    let legend = has_fraction
        .then(|| format!("<p class=\"legend\">{FRACTION_MARK} {}</p>", words.fraction_legend));
    format!(
        "<section class=\"key\">\n{header}{}\n<table>\n{rows}\n</table>\n{}</section>",
        legend.unwrap_or_default(),
        sheet.command_in_key().map(|command| footer(booklet, command)).unwrap_or_default()
    )
}

fn key_row(booklet: &Booklet, number: usize, question: &Question) -> String {
    let solution = |expr: &Expr| {
        let mark = if expr.needs_fraction() { FRACTION_MARK } else { "" };
        format!("<span>{}{mark}</span>", signs(booklet, &expr.to_string()))
    };
    let others = match question.others.iter().map(solution).chain(question.more.clone()).join(" ") {
        none if none.is_empty() => none,
        others => format!("<small>{} {others}</small>", booklet.words.also),
    };
    let hand = typed_hand(&question.puzzle.hand);
    let answer = solution(&question.answer);
    let steps = working(booklet, &question.steps);
    let about = booklet.spell(&question.about);
    format!(
        "<tr><td>{number}</td><td>{hand}</td><th>{answer}</th><td>{steps}{others}</td><td>{about}</td></tr>"
    )
}

/// In small print ÷ looks like +, so it is set larger.
fn signs(booklet: &Booklet, text: &str) -> String {
    booklet.spell(text).replace('÷', "<em>÷</em>")
}

/// Steps such as `8÷3 = 8/3`, with each fraction set over its bar.
fn working(booklet: &Booklet, steps: &str) -> String {
    let is_in_number = |c: &char| c.is_ascii_digit() || *c == '/';
    let piece = |(_, chars)| {
        let piece: String = Iterator::collect(chars);
        match piece.split_once('/') {
            Some((over, under)) => {
                format!("<span class=\"fraction\"><span>{over}</span><span>{under}</span></span>")
            }
            None => signs(booklet, &piece),
        }
    };
    steps.chars().chunk_by(is_in_number).into_iter().map(piece).collect()
}
