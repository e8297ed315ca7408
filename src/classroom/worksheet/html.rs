//! Worksheets as one HTML file that needs nothing else. Its style is in `assets/worksheet.css`.

use itertools::Itertools;
use maud::{Markup, PreEscaped, html};
use unicode_width::UnicodeWidthStr;

use super::pages::{SheetPage, needs_blank_page, pages};
use super::question::{Question, printed_hand};
use super::{Booklet, Sheet};
use crate::cards::Hand;
use crate::classroom::html::{self, sentence, signs};
use crate::expr::Expr;

const STYLE: &str = include_str!("../../../assets/worksheet.css");
/// A key with a solution of more characters than this has no room for a column of steps.
const WIDEST_BESIDE_STEPS: usize = 17;
const FRACTION_MARK: PreEscaped<&str> = PreEscaped("<sup>&dagger;</sup>");

/// The pupils' pages of all the booklets, and then all their keys.
pub(in crate::classroom) fn document(booklets: &[Booklet]) -> String {
    let Some(first) = booklets.first() else { return String::new() };
    let page_count = booklets.iter().map(|booklet| pages(booklet).len()).sum();
    let body = html! {
        @for booklet in booklets {
            @for one in pages(booklet) { (page(booklet, &one)) }
        }
        @if needs_blank_page(first, page_count) {
            section.back { (first.words.blank_page) }
        }
        @for booklet in booklets.iter().filter(|booklet| booklet.has_key) {
            @for sheet in &booklet.sheets { (key(booklet, sheet)) }
        }
    };
    html::document(first.wording.lang, &first.title, STYLE, body)
}

fn header(booklet: &Booklet, beside: &str) -> Markup {
    let length = match booklet.title.width() {
        ..=44 => None,
        45..=150 => Some("long"),
        _ => Some("very-long"),
    };
    html! {
        header class=[length] {
            h1 { (booklet.title) }
            span { (beside) }
        }
    }
}

fn page(booklet: &Booklet, page: &SheetPage) -> Markup {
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
    html! {
        section.page.(size) {
            (header(booklet, &page.sheet.label))
            p.fields {
                @for name in booklet.words.fields { span { (name) u {} } }
            }
            p.task { (signs(booklet.wording, &booklet.task)) }
            @if let Some(idea) = booklet.idea { p.idea { (signs(booklet.wording, idea)) } }
            @if let Some(question) = &booklet.example { (example(booklet, question)) }
            ol {
                @for (number, Question { puzzle, .. }) in (page.first..).zip(page.questions) {
                    li {
                        p { i { (number) } (cards(booklet, &puzzle.hand)) }
                        @for _ in 0..lines { hr; }
                        p.blank { u {} "= " (puzzle.terms.target) }
                    }
                }
            }
            (footer(booklet, page.command))
        }
    }
}

fn footer(booklet: &Booklet, command: Option<&str>) -> Markup {
    html! {
        @if let Some(command) = command {
            footer { (booklet.words.play) " " code { (command) } }
        }
    }
}

fn cards(booklet: &Booklet, hand: &Hand) -> Markup {
    html! {
        span.cards {
            @for card in printed_hand(hand, booklet.wording).split(' ') {
                b class=[(card.width() > 2).then_some("crowded")] { (card) }
            }
        }
    }
}

fn example(booklet: &Booklet, Question { puzzle, answer, steps, .. }: &Question) -> Markup {
    html! {
        p.example {
            i { (booklet.words.example) }
            (cards(booklet, &puzzle.hand))
            span { (working(booklet, steps)) }
            strong { (signs(booklet.wording, &answer.to_string())) " = " (puzzle.terms.target) }
        }
    }
}

fn key(booklet: &Booklet, sheet: &Sheet) -> Markup {
    let words = &booklet.words;
    let is_long = |one: &Question| one.answer.to_string().width() > WIDEST_BESIDE_STEPS;
    html! {
        section.key {
            (header(booklet, format!("{} {}", sheet.label, words.key).trim_start()))
            @if let Some(note) = &booklet.note_in_key { p.legend { (note) } }
            @if sheet.questions.iter().any(Question::any_needs_fraction) {
                p.legend { (FRACTION_MARK) " " (words.fraction_legend) }
            }
            table class=[sheet.questions.iter().any(is_long).then_some("stacked")] {
                @for (number, question) in (1..).zip(&sheet.questions) {
                    (key_row(booklet, number, question))
                }
            }
            (footer(booklet, sheet.command_in_key()))
        }
    }
}

fn key_row(booklet: &Booklet, number: usize, question: &Question) -> Markup {
    html! {
        tr {
            td { (number) }
            td { (printed_hand(&question.puzzle.hand, booklet.wording)) }
            th { (solution(booklet, &question.answer)) }
            td {
                (working(booklet, &question.steps))
                @if !question.others.is_empty() {
                    small {
                        (booklet.words.also)
                        @for other in &question.others { " " (solution(booklet, other)) }
                        @if let Some(more) = &question.more { " " (more) }
                    }
                }
            }
            td { (booklet.spell(&question.about)) }
        }
    }
}

fn solution(booklet: &Booklet, expr: &Expr) -> Markup {
    html! {
        span {
            (signs(booklet.wording, &expr.to_string()))
            @if expr.needs_fraction() { (FRACTION_MARK) }
        }
    }
}

/// Steps such as `8÷3 = 8/3`, with each fraction set over its bar.
fn working(booklet: &Booklet, steps: &str) -> Markup {
    let runs = steps.chars().chunk_by(|c| c.is_ascii_digit() || *c == '/');
    let pieces = runs.into_iter().map(|(_, chars)| chars.collect::<String>());
    html! {
        @for piece in pieces {
            @if let Some((over, under)) = piece.split_once('/') {
                span.fraction { span { (over) } span { (under) } }
            } @else {
                (sentence(booklet.wording, &piece))
            }
        }
    }
}
