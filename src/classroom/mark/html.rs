//! The marks as a page to print: the teacher's summary, and then a slip to cut out for each pupil.
//! Its style is in `assets/marks.css`.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::Range;

use itertools::Itertools;
use maud::{Markup, html};

use super::grid::ScoreGrid;
use super::summary::{MarkScore, MarkSummary, Pupil};
use super::{Class, Mark, Marked};
use crate::cards::Puzzle;
use crate::classroom::html::{document, sentence};
use crate::classroom::{MOST_CORRECTIONS, simplest};
use crate::expr::Expr;
use crate::order::Ordered;
use crate::text::{Label, Wording, clip, hand_and_target};

const STYLE: &str = include_str!("../../../assets/marks.css");
/// The columns of the grid that fit across a page.
const HANDS_IN_BAND: usize = 20;
/// How many more of the missed hands a slip lists, to be tried again.
const RETRIES_ON_SLIP: usize = 12;

impl Class {
    pub fn html(&self, wording: Wording) -> String {
        let lang = wording.lang;
        let words = lang.marks();
        let mut page = Page { wording, solutions: HashMap::new() };
        let summary = MarkSummary::new(self, lang);
        let body = html! {
            header {
                h1 { (words.title) }
                (summary.headline(lang))
            }
            @if !self.unmarked.is_empty() { p { b { (lang.remark(words.incomplete)) } } }
            @for sentence in self.about_group(lang) { p { (sentence) } }
            @for grid in &summary.grids { (page.grid(grid, &summary.pupils)) }
            (section(words.mistakes, "", page.mistakes(&summary)))
            (section(words.lessons, words.about_lessons, page.lessons(&summary, self.hides_commands)))
            (section(words.hardest, "", page.hardest(&summary)))
            div.slips {
                @for pupil in &summary.pupils { (page.slip(pupil)) }
            }
        };
        document(lang, words.title, STYLE, body)
    }
}

/// Nothing, if there are no rows.
fn section(heading: &str, about: &str, rows: Markup) -> Markup {
    html! {
        @if !rows.0.is_empty() {
            h2 { (heading) }
            p.about { (about) }
            table.groups { (rows) }
        }
    }
}

struct Page {
    wording: Wording,
    /// Many pupils miss the same hand, which is then solved once.
    solutions: HashMap<Puzzle, Option<Expr>>,
}

impl Page {
    fn sentence(&self, text: &str) -> Markup {
        sentence(self.wording, text)
    }

    fn solution(&mut self, puzzle: &Puzzle) -> Option<String> {
        let solution = self.solutions.entry(puzzle.clone()).or_insert_with_key(simplest);
        solution.as_ref().map(Expr::to_string)
    }

    fn mistakes(&self, summary: &MarkSummary) -> Markup {
        let lang = self.wording.lang;
        html! {
            @for (mistake, pupils) in summary.by_mistake() {
                tr {
                    th { (lang.mistake(mistake)) }
                    td { @for (name, count) in pupils { span { (lang.name_and_times(name, count)) } " " } }
                }
            }
        }
    }

    fn lessons(&self, summary: &MarkSummary, hides_commands: bool) -> Markup {
        let lang = self.wording.lang;
        html! {
            @for (lesson, pupils) in summary.by_lesson() {
                tr {
                    th {
                        (lang.numbered_lesson(lesson))
                        @if !hides_commands { code { (lang.lesson_sheet_command(lesson)) } }
                    }
                    td { @for (name, score) in pupils { span { (name) " " (score) } " " } }
                }
            }
        }
    }

    fn hardest(&mut self, summary: &MarkSummary) -> Markup {
        let none = self.wording.lang.label(Label::HasNoSolution);
        html! {
            @for (puzzle, score) in &summary.hardest {
                @let solution = self.solution(puzzle);
                tr {
                    th { (self.sentence(&hand_and_target(puzzle))) }
                    td {
                        span { (score) }
                        span { (score.percent()) }
                        span { (self.sentence(solution.as_deref().unwrap_or(none))) }
                    }
                }
            }
        }
    }

    fn grid(&self, grid: &ScoreGrid, pupils: &[Pupil]) -> Markup {
        let lang = self.wording.lang;
        let count = grid.width();
        html! {
            @if grid.day.is_some() { h2 { (lang.scores_on(grid.day)) } }
            @for first in (0..count).step_by(HANDS_IN_BAND) {
                (self.band(grid, pupils, first..count.min(first + HANDS_IN_BAND)))
            }
            p.about { (self.sentence(&lang.grid_legend(grid.hands.is_empty(), grid.day.is_some()))) }
        }
    }

    /// Some columns of the grid. Each hand's cards stand one above another at the head of its
    /// column.
    fn band(&self, grid: &ScoreGrid, pupils: &[Pupil], columns: Range<usize>) -> Markup {
        let rows = grid.rows.iter().filter(|row| row.cells.len() > columns.start);
        html! {
            table.grid {
                thead {
                    tr {
                        td colspan="3" {}
                        @for column in columns.clone() {
                            @let hand = grid.hands.get(column).map(|hand| hand_and_target(hand));
                            th {
                                i { (column + 1) }
                                @for card in hand.iter().flat_map(|hand| hand.split(' ')) {
                                    div { (self.sentence(card)) }
                                }
                            }
                        }
                    }
                }
                @for row in rows {
                    tr {
                        th { (clip(&pupils[row.pupil].name, 40)) }
                        td.score { (row.score) }
                        td.score { (row.score.percent()) }
                        @for column in columns.clone() {
                            (self.cell(row.cells.get(column).copied().flatten()))
                        }
                    }
                }
            }
        }
    }

    fn cell(&self, answer: Option<&Marked>) -> Markup {
        let class = answer.filter(|it| !it.is_unaided()).map(|_| "miss");
        let symbol = answer.map(|it| it.symbol().to_string()).unwrap_or_default();
        html! { td class=[class] { (self.sentence(&symbol)) } }
    }

    /// It names no other pupil, and gives no rank.
    fn slip(&mut self, pupil: &Pupil) -> Markup {
        let lang = self.wording.lang;
        let missed = pupil.answers.iter().filter(|one| one.mark.mistake().is_some());
        // Impossible hands come first, so that none is left under "Try these again". Blanks come
        // last, since a child learns more from an attempt.
        let mut order = |mark: &Mark| (self.solution(&mark.puzzle).is_some(), mark.is_blank());
        let missed = missed.ordered_by(|one| order(&one.mark)).collect_vec();
        let (corrected, to_retry) = missed.split_at(missed.len().min(MOST_CORRECTIONS));
        let with_help =
            pupil.answers.iter().filter(|it| it.mark.is_right() && !it.is_unaided()).count();
        let most_missed = |&(_, score): &(_, &MarkScore)| Reverse(score.of - score.right);
        html! {
            article {
                h3 { span { (clip(&pupil.name, 60)) } span { (pupil.score) } }
                @for one in corrected { (self.correction(one)) }
                @if !to_retry.is_empty() {
                    p {
                        (lang.marks().try_again)
                        @for one in to_retry.iter().take(RETRIES_ON_SLIP) {
                            " " b { (self.sentence(&hand_and_target(&one.mark.puzzle))) }
                        }
                        @if to_retry.len() > RETRIES_ON_SLIP {
                            " " (lang.more_hands(to_retry.len() - RETRIES_ON_SLIP))
                        }
                    }
                }
                @if with_help > 0 { p { (lang.right_with_help(with_help)) } }
                @if let Some((&lesson, _)) = pupil.lessons.iter().min_by_key(most_missed) {
                    p.next {
                        strong { (lang.numbered_lesson(lesson)) }
                        br;
                        (self.sentence(lang.lesson_idea(lesson)))
                    }
                } @else if missed.is_empty() && with_help == 0 {
                    p { (lang.marks().all_right) }
                }
            }
        }
    }

    fn correction(&mut self, Marked { mark, .. }: &Marked) -> Markup {
        let lang = self.wording.lang;
        // In these cases the verdict's own message already shows a right answer.
        let is_mended = mark.is_right()
            || mark.judged.other_brackets.is_some()
            || mark.judged.other_form.is_some();
        html! {
            p {
                b { (self.sentence(&hand_and_target(&mark.puzzle))) } " "
                @if !mark.is_blank() {
                    q { (clip(&mark.as_typed(), 120)) }
                    br;
                    (self.sentence(&mark.message(lang)))
                    @if !is_mended { br; }
                }
                @if !is_mended {
                    @match self.solution(&mark.puzzle) {
                        Some(way) => (self.sentence(&lang.one_way(&way))),
                        None => (lang.marks().cannot_be_done),
                    }
                }
            }
        }
    }
}
