//! The report as lines of text.

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::grid::{ScoreGrid, ScoreRow};
use super::summary::{MarkSummary, Pupil};
use super::{Class, Marked};
use crate::classroom::simplest;
use crate::text::{Label, Mistake, Wording, clip, columns, hand_and_target, pad, wrap};

impl Class {
    /// The lines fit `width`, unless it is too narrow for a command or for a row of the scores.
    /// Names and answers stand as they were typed, so the result must not be respelt.
    pub fn report(&self, wording: Wording, width: u16) -> Vec<String> {
        let lang = wording.lang;
        let words = wording.lang.marks();
        let report =
            Report { summary: MarkSummary::new(self, lang), wording, width: width.max(24).into() };
        let MarkSummary { pupils, grids, .. } = &report.summary;
        let opening = [report.summary.headline(lang)].into_iter().chain(self.about_group(lang));
        let mut lines = opening.flat_map(|sentence| report.wrapped(0, &sentence)).collect_vec();
        for grid in grids {
            lines.push(String::new());
            lines.extend(report.wrapped(0, &lang.scores_on(grid.day)));
            lines.extend(report.grid(grid));
        }
        for (heading, body) in [
            (words.mistakes, report.mistakes()),
            (words.lessons, report.lessons(self.hides_commands)),
            (words.hardest, report.hardest()),
            (words.wrong, pupils.iter().flat_map(|pupil| report.wrong_answers(pupil)).collect()),
        ] {
            if !body.is_empty() {
                lines.extend([vec![String::new()], report.wrapped(0, heading), body].concat());
            }
        }
        lines
    }
}

struct Report<'a> {
    summary: MarkSummary<'a>,
    wording: Wording,
    width: usize,
}

impl Report<'_> {
    fn spell(&self, text: &str) -> String {
        self.wording.spell(text).into_owned()
    }

    fn wrapped(&self, indent: usize, text: &str) -> Vec<String> {
        let room = self.width - indent;
        let lines =
            if text.width() <= room { vec![text.to_owned()] } else { wrap(text, room as u16) };
        lines.into_iter().map(|line| pad("", indent) + &line).collect()
    }

    /// Sets items side by side, and never breaks one that fits on a line.
    fn listed(&self, indent: usize, items: impl Iterator<Item = String>) -> Vec<String> {
        let room = self.width - indent;
        let lines = items.coalesce(|line, item| {
            if line.width() + 3 + item.width() <= room {
                Ok(line + "   " + &item)
            } else {
                Err((line, item))
            }
        });
        lines.flat_map(|line| self.wrapped(indent, &line)).collect()
    }

    /// A grid that is too wide goes on in further bands below.
    fn grid(&self, grid: &ScoreGrid) -> Vec<String> {
        let ScoreGrid { day, hands, rows } = grid;
        let label = |row: &ScoreRow| {
            let name = clip(&self.summary.pupils[row.pupil].name, self.width * 2 / 5);
            [name, row.score.to_string(), row.score.percent()]
        };
        let labels = columns(&rows.iter().map(label).collect_vec(), 1..3);
        let margin = labels.iter().map(|label| label.width()).max().unwrap_or(0);
        let count = grid.width();
        let cell = count.to_string().len().max(2) + 1;
        let in_band = (self.width.saturating_sub(margin + 2) / cell).max(1);
        let line = |label: &str, cells: String| {
            format!("  {}{cells}", pad(label, margin)).trim_end().to_owned()
        };
        let mut lines = Vec::new();
        let mut in_play = rows.iter().zip(&labels).collect_vec();
        for first in (0..count).step_by(in_band) {
            let numbers = (first + 1..=count).take(in_band);
            lines.push(line("", numbers.map(|number| format!("{number:cell$}")).join("")));
            in_play.retain(|(row, _)| row.cells.len() > first);
            for (row, label) in &in_play {
                let cells = row.cells[first..].iter().take(in_band);
                let symbols = cells.map(|answer| answer.map_or(' ', Marked::symbol));
                let symbols = symbols.map(|symbol| format!("{symbol:>cell$}")).join("");
                lines.push(line(label, self.spell(&symbols)));
            }
            lines.push(String::new());
        }
        let legend = self.wording.lang.grid_legend(hands.is_empty(), day.is_some());
        lines.extend(self.wrapped(2, &self.spell(&legend)));
        let key = (1..)
            .zip(hands)
            .map(|(number, hand)| self.spell(&format!("({number}) {}", hand_and_target(hand))));
        [lines, self.listed(2, key)].concat()
    }

    fn mistakes(&self) -> Vec<String> {
        let group = |(mistake, pupils): (Mistake, Vec<(&str, usize)>)| {
            let names = pupils
                .into_iter()
                .map(|(name, count)| self.wording.lang.name_and_times(name, count));
            [self.wrapped(2, self.wording.lang.mistake(mistake)), self.listed(4, names)].concat()
        };
        self.summary.by_mistake().into_iter().flat_map(group).collect()
    }

    fn lessons(&self, hides_commands: bool) -> Vec<String> {
        let lang = self.wording.lang;
        let groups = self.summary.by_lesson().into_iter().flat_map(|(lesson, pupils)| {
            let command = (!hides_commands).then(|| lang.lesson_sheet_command(lesson));
            let heading = [lang.numbered_lesson(lesson)].into_iter().chain(command);
            let names = pupils.into_iter().map(|(name, score)| format!("{name} {score}"));
            [self.listed(2, heading), self.listed(4, names)].concat()
        });
        let groups = groups.collect_vec();
        if groups.is_empty() {
            groups
        } else {
            [self.wrapped(2, lang.marks().about_lessons), groups].concat()
        }
    }

    fn hardest(&self) -> Vec<String> {
        let rows = self.summary.hardest.iter().map(|(puzzle, score)| {
            let none = || self.wording.lang.label(Label::HasNoSolution).to_owned();
            let solution = simplest(puzzle).map_or_else(none, |expr| expr.to_string());
            [
                self.spell(&hand_and_target(puzzle)),
                score.to_string(),
                score.percent(),
                self.spell(&solution),
            ]
        });
        columns(&rows.collect_vec(), 1..3).iter().flat_map(|row| self.wrapped(2, row)).collect()
    }

    fn wrong_answers(&self, pupil: &Pupil) -> Vec<String> {
        let lang = self.wording.lang;
        let wrong = pupil
            .answers
            .iter()
            .filter(|one| one.mark.mistake().is_some_and(|it| it != Mistake::Blank));
        let lines = wrong.flat_map(|one| {
            let written = self.spell(&hand_and_target(&one.mark.puzzle))
                + lang.colon()
                + &one.mark.as_typed();
            [self.wrapped(4, &written), self.wrapped(6, &self.spell(&one.mark.message(lang)))]
                .concat()
        });
        let lines = lines.collect_vec();
        if lines.is_empty() { lines } else { [self.wrapped(2, &pupil.name), lines].concat() }
    }
}
