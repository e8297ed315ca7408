//! The report as a page to print: the teacher's summary, and then a slip to cut out for each pupil.
//! Its style is in `assets/marks.css`.

use std::collections::HashMap;

use itertools::Itertools;

use super::summary::{Pupil, Score, Summary, simplest, task};
use super::{Class, Mark, Marked};
use crate::cards::Puzzle;
use crate::classroom::html::{document, escape};
use crate::expr::Expr;
use crate::text::{Label, Wording, clip};

const STYLE: &str = include_str!("../../../assets/marks.css");
/// The columns of the grid that fit across a page.
const HANDS_IN_BAND: usize = 20;
/// More corrections than this would swamp a child.
const CORRECTIONS_ON_SLIP: usize = 3;

impl Class {
    pub fn html(&self, wording: Wording) -> String {
        let lang = wording.lang;
        let words = wording.lang.marks();
        let mut page = Page { wording, solutions: HashMap::new() };
        let summary = Summary::new(self, lang);
        let total = lang.class_total(summary.pupils.len(), summary.total.of, summary.total.right);
        let warning = if self.faults.is_empty() {
            String::new()
        } else {
            format!("<p><b>{}</b></p>", lang.remark(words.incomplete))
        };
        let mistakes = summary.by_mistake().into_iter().map(|(mistake, pupils)| {
            let names = pupils.into_iter().map(|(name, count)| lang.name_and_times(name, count));
            group(lang.mistake(mistake), names)
        });
        let lessons = summary.by_lesson().into_iter().map(|(lesson, pupils)| {
            let heading = format!(
                "{}<code>{}</code>",
                lang.numbered_lesson(lesson),
                lang.lesson_sheet_command(lesson)
            );
            group(&heading, pupils.into_iter().map(|(name, score)| format!("{name} {score}")))
        });
        let hardest = summary.hardest.iter().map(|(puzzle, score)| {
            let hand = page.ours(&task(puzzle));
            let solution = page.solution(puzzle);
            let solution = solution.unwrap_or_else(|| lang.label(Label::HasNoSolution).to_owned());
            format!("<tr><th>{hand}</th><td><span>{score}</span><span>{}</span><span>{solution}</span></td></tr>", score.percent())
        });
        let sections = [
            section(words.mistakes, "", mistakes.collect()),
            section(words.lessons, words.about_lessons, lessons.collect()),
            section(words.hardest, "", hardest.collect()),
        ];
        let slips = summary.pupils.iter().map(|pupil| page.slip(pupil)).join("\n");
        let body = format!(
            "<header><h1>{}</h1>{total}</header>{warning}\n{}\n{}\n<div class=\"slips\">\n{slips}\n</div>",
            words.title,
            page.grid(&summary),
            sections.join("\n")
        );
        document(lang, words.title, STYLE, &body)
    }
}

fn section(heading: &str, about: &str, rows: String) -> String {
    if rows.is_empty() {
        rows
    } else {
        format!(
            "<h2>{heading}</h2><p class=\"about\">{about}</p><table class=\"groups\">\n{rows}</table>"
        )
    }
}

fn group(heading: &str, names: impl Iterator<Item = String>) -> String {
    let names = names.map(|name| format!("<span>{}</span>", escape(&name))).join(" ");
    format!("<tr><th>{heading}</th><td>{names}</td></tr>\n")
}

struct Page {
    wording: Wording,
    /// Many pupils miss the same hand, which is then solved once.
    solutions: HashMap<Puzzle, Option<Expr>>,
}

impl Page {
    /// The program's own words. A step such as `3+3 = 6` is kept on one line.
    fn ours(&self, text: &str) -> String {
        escape(&self.wording.spell(text)).replace(" = ", "&nbsp;=&nbsp;").replace('÷', "<em>÷</em>")
    }

    fn solution(&mut self, puzzle: &Puzzle) -> Option<String> {
        let solution = self.solutions.entry(puzzle.clone()).or_insert_with_key(simplest);
        solution.as_ref().map(Expr::to_string).map(|text| self.ours(&text))
    }

    /// Each hand's cards stand one above another at the head of its column.
    fn grid(&self, summary: &Summary) -> String {
        let count = summary.grid_width();
        let cell = |mark: Option<&Mark>| match mark {
            None => "<td></td>".to_owned(),
            Some(mark) if mark.is_right() => format!("<td>{}</td>", self.ours("✓")),
            Some(mark) => {
                format!("<td class=\"miss\">{}</td>", self.ours(&mark.symbol().to_string()))
            }
        };
        let band = |first: usize| {
            let columns = first..count.min(first + HANDS_IN_BAND);
            let heads = columns.clone().map(|column| {
                let hand = summary
                    .hands
                    .get(column)
                    .map(|hand| self.ours(&task(hand)))
                    .unwrap_or_default();
                format!("<th><i>{}</i>{}</th>", column + 1, hand.replace(' ', "<br>"))
            });
            let rows = summary.pupils.iter().filter(|pupil| pupil.row.len() > first).map(|pupil| {
                let cells = columns.clone().map(|column| cell(pupil.row.get(column).copied().flatten()));
                let name = escape(&clip(&pupil.name, 40));
                let score = pupil.score;
                format!("<tr><th>{name}</th><td class=\"score\">{score}</td><td class=\"score\">{}</td>{}</tr>", score.percent(), cells.format(""))
            });
            format!(
                "<table class=\"grid\"><thead><tr><td colspan=\"3\"></td>{}</tr></thead>\n{}</table>",
                heads.format(""),
                rows.format("\n")
            )
        };
        let legend = self.ours(&self.wording.lang.grid_legend(summary.hands.is_empty()));
        format!(
            "{}<p class=\"about\">{legend}</p>",
            (0..count).step_by(HANDS_IN_BAND).map(band).format("\n")
        )
    }

    /// It names no other pupil, and gives no rank.
    fn slip(&mut self, pupil: &Pupil) -> String {
        let lang = self.wording.lang;
        let words = self.wording.lang.marks();
        let missed = pupil.answers.iter().filter(|one| one.mark.mistake().is_some());
        // Impossible hands come first, so that none is left under "Try these again". Blanks come
        // last, since a child learns more from an attempt.
        let mut order = |mark: &Mark| (self.solution(&mark.puzzle).is_some(), mark.is_blank());
        let missed = missed.sorted_by_cached_key(|one| order(&one.mark)).collect_vec();
        let (shown, rest) = missed.split_at(missed.len().min(CORRECTIONS_ON_SLIP));
        let mut parts = shown.iter().map(|one| self.correction(one)).collect_vec();
        if !rest.is_empty() {
            let hands = rest
                .iter()
                .take(12)
                .map(|one| format!("<b>{}</b>", self.ours(&task(&one.mark.puzzle))))
                .join(" ");
            let more =
                if rest.len() > 12 { lang.more_hands(rest.len() - 12) } else { String::new() };
            parts.push(format!("<p>{} {hands} {more}</p>", words.try_again));
        }
        let most_missed = |&(_, score): &(_, &Score)| std::cmp::Reverse(score.of - score.right);
        if let Some((&lesson, _)) = pupil.lessons.iter().min_by_key(most_missed) {
            let title = lang.numbered_lesson(lesson);
            let idea = self.ours(lang.lesson_idea(lesson));
            parts.push(format!("<p class=\"next\"><strong>{title}</strong><br>{idea}</p>"));
        } else if missed.is_empty() {
            parts.push(format!("<p>{}</p>", words.all_right));
        }
        let name = escape(&clip(&pupil.name, 60));
        format!(
            "<article><h3><span>{name}</span><span>{}</span></h3>{}</article>",
            pupil.score,
            parts.concat()
        )
    }

    fn correction(&mut self, marked: &Marked) -> String {
        let lang = self.wording.lang;
        let mark = &marked.mark;
        let is_mended = mark.is_right()
            || mark.judged.other_brackets.is_some()
            || mark.judged.other_form.is_some();
        let way = (!is_mended).then(|| self.solution(&mark.puzzle));
        let way = way.map(|way| {
            way.map_or(lang.marks().cannot_be_done.to_owned(), |way| lang.one_way(&way))
        });
        let written = (!mark.is_blank()).then(|| {
            let message = self.ours(&mark.message(None, lang));
            format!("<q>{}</q><br>{message}", escape(&clip(&mark.as_typed(), 120)))
        });
        let hand = self.ours(&task(&mark.puzzle));
        let lines = written.into_iter().chain(way);
        format!("<p><b>{hand}</b> {}</p>", lines.format("<br>"))
    }
}
