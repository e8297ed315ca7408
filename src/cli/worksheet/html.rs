//! A worksheet as one HTML file that needs nothing else.

use itertools::Itertools;

use super::{Question, Sheet};

const TEMPLATE: &str = include_str!("../../../assets/worksheet.html");

pub(super) fn page(sheet: &Sheet) -> String {
    let words = sheet.lang.sheet(sheet.target);
    let slot = |name: &str| match name {
        "lang" => words.tag.to_owned(),
        "title" => escape(&sheet.title),
        "command" => escape(&sheet.command),
        "task" => sheet.spell(words.task.clone()),
        "name" => words.name.to_owned(),
        "date" => words.date.to_owned(),
        "key" => words.key.to_owned(),
        "play" => words.play.to_owned(),
        "questions" => (1..).zip(&sheet.questions).map(question).join("\n"),
        "answers" => {
            sheet.spell((1..).zip(&sheet.questions).map(|row| answer(row, words.also)).join("\n"))
        }
        _ => String::new(),
    };
    // One pass over the template, so that a title that looks like a slot stays a title.
    let fill = |part: &str| {
        part.split_once("}}").map_or(part.to_owned(), |(name, rest)| slot(name) + rest)
    };
    TEMPLATE.split("{{").map(fill).collect()
}

/// For text between tags. No user's text goes into an attribute.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn question((number, question): (usize, &Question)) -> String {
    let cards = question.puzzle.cards().iter().map(|card| format!("<b>{card}</b>")).join("");
    let target = question.puzzle.target;
    format!(
        "<li><i>{number}</i><p class=\"cards\">{cards}</p><p class=\"blank\"><u></u>= {target}</p></li>"
    )
}

fn answer((number, question): (usize, &Question), also: &str) -> String {
    let Question { puzzle, answer, steps, about, others } = question;
    let others = match others.iter().map(|other| format!("<span>{other}</span>")).join(" ") {
        none if none.is_empty() => none,
        others => format!("<small>{also} {others}</small>"),
    };
    let hand = &puzzle.hand;
    format!(
        "<tr><td>{number}</td><td>{hand}</td><th>{answer}</th><td>{steps}{others}</td><td>{about}</td></tr>"
    )
}
