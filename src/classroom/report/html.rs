//! The report as HTML to print: one page for the class, or one for each pupil.
//! The style is in `assets/report.css`.

use itertools::Itertools;
use maud::{Markup, html};

use super::shared_hands::SharedHands;
use super::{GroupReport, PupilReport, pupil_page};
use crate::classroom::html::{document, sentence};
use crate::course::Lesson;
use crate::progress::{HandResult, Mastery};
use crate::text::{Wording, clip, hand_and_target, mastery_mark, result_mark};

const STYLE: &str = include_str!("../../../assets/report.css");
/// A grid with more hands than this does not fit across the page, and is left out.
const MOST_HANDS: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ReportPages {
    Class,
    /// A page for each pupil who has played.
    Pupils,
    ClassAndPupils,
}

impl GroupReport {
    pub fn html(&self, pages: ReportPages, wording: Wording) -> String {
        let body = html! {
            @if pages != ReportPages::Pupils { (self.class_page(wording)) }
            @if pages != ReportPages::Class {
                @for pupil in self.pupils.iter().filter(|pupil| !pupil.days.is_empty()) {
                    (pupil_page::page(&self.group, pupil, wording))
                }
            }
        };
        document(wording.lang, &wording.lang.report_title(&self.group), STYLE, body)
    }

    fn class_page(&self, wording: Wording) -> Markup {
        let lang = wording.lang;
        let words = lang.report_words();
        let size = match self.pupils.len() {
            ..=32 => "roomy",
            33..=44 => "tight",
            _ => "tightest",
        };
        let absent = self.absent().map(|pupil| &pupil.short_name).join(words.between_names);
        let has_grid = self.shared.as_ref().is_none_or(|it| it.puzzles.len() <= MOST_HANDS);
        html! {
            section.class.(size) {
                header {
                    h1 { (clip(&lang.report_title(&self.group), 60)) }
                    p { (self.dates(lang)) br; (self.attendance(lang)) }
                }
                table.findings {
                    @for (index, group) in self.next.iter().enumerate() {
                        tr {
                            th { @if index == 0 { (words.next_time) } }
                            td.subject { (lang.numbered_lesson(group.lesson)) }
                            td { (group.names(lang)) }
                        }
                    }
                    @for (index, hand) in self.shared.iter().flat_map(|it| &it.hardest).enumerate() {
                        @let solution = hand.solution.iter().join("");
                        tr {
                            th { @if index == 0 { (words.hardest) } }
                            td.subject { (sentence(wording, &hand_and_target(&hand.puzzle))) }
                            td {
                                span { (lang.unaided_of(hand.unaided, hand.of)) }
                                (sentence(wording, &solution))
                            }
                        }
                    }
                    @if !absent.is_empty() {
                        tr { th { (self.absent_heading(lang)) } td colspan="2" { (absent) } }
                    }
                }
                (self.pupil_table(has_grid, wording))
                footer {
                    @for text in self.legend_sentences(wording, has_grid) { p { (text) } }
                    @if self.shared.is_none() && self.has_lessons() {
                        p {
                            @for &lesson in Lesson::ALL {
                                span { b { (lesson.number()) } " " (lang.lesson_title(lesson)) } " "
                            }
                        }
                    }
                }
            }
        }
    }

    fn pupil_table(&self, has_grid: bool, wording: Wording) -> Markup {
        let lang = wording.lang;
        let words = lang.report_words();
        html! {
            table.pupils {
                thead {
                    tr {
                        td {}
                        @if has_grid { (self.grid_headings(wording)) }
                        @if self.has_lessons() { th.figure { (words.lesson) } }
                        @if self.counts_days() { th.figure { (words.days) } }
                        th.figure { (words.unaided) }
                        td {}
                    }
                }
                @for (row, pupil) in self.pupils.iter().enumerate() {
                    tr class=[(!self.has_played(pupil)).then_some("absent")] {
                        th { (name_in_table(pupil)) }
                        @if has_grid { (self.grid_cells(row, wording)) }
                        @if self.has_lessons() { td.figure { (lesson_cell(pupil, wording)) } }
                        @if self.counts_days() { td.figure { (pupil.days_cell()) } }
                        td.figure { (self.unaided_cell(pupil, lang)) }
                        td.habit { (pupil.habits().iter().map(|&it| lang.habit(it)).join("; ")) }
                    }
                }
            }
        }
    }

    fn grid_headings(&self, wording: Wording) -> Markup {
        html! {
            @if let Some(SharedHands { puzzles, .. }) = &self.shared {
                @for puzzle in puzzles {
                    th.mark {
                        @for card in wording.spell(&hand_and_target(puzzle)).split(' ') { div { (card) } }
                    }
                }
            } @else if self.has_lessons() {
                @for lesson in Lesson::ALL { th.mark { (lesson.number()) } }
            }
        }
    }

    fn grid_cells(&self, row: usize, wording: Wording) -> Markup {
        let cell = |mark: char, is_shaded: bool| {
            html! { td.mark.shaded[is_shaded] { (wording.spell(&mark.to_string())) } }
        };
        html! {
            @if let Some(shared) = &self.shared {
                @for &result in &shared.results[row] {
                    (cell(result.map_or(' ', result_mark), result > Some(HandResult::Unaided)))
                }
            } @else if self.has_lessons() {
                @for mastery in self.pupils[row].place.mastery {
                    (cell(mastery_mark(mastery, wording.ascii), mastery == Mastery::Working))
                }
            }
        }
    }
}

/// A name that would take a second line gives way to the short one, so that the class fits a page.
fn name_in_table(pupil: &PupilReport) -> &str {
    if clip(&pupil.name, 28) == pupil.name { &pupil.name } else { &pupil.short_name }
}

/// A space as wide as a digit keeps the arrows of `3 →  5` and `9 → 11` one above the other.
fn lesson_cell(pupil: &PupilReport, wording: Wording) -> String {
    wording.spell(&pupil.lesson_cell()).replace("  ", " \u{2007}")
}
