//! A pupil's own page, for parents' evening. It names nobody else, and compares with nobody.

use itertools::Itertools;
use maud::{Markup, html};

use super::{PupilDay, PupilReport, dates};
use crate::classroom::html::sentence;
use crate::classroom::mark::Mark;
use crate::course::Lesson;
use crate::progress::{DiaryHand, Effort, Mastery};
use crate::solver::solve;
use crate::text::{Wording, clip, hand_and_target, mastery_mark};

/// The rows of days that fit the page beside the rest.
const LATEST_DAYS: usize = 10;

pub(super) fn page(group: &str, pupil: &PupilReport, wording: Wording) -> Markup {
    let lang = wording.lang;
    let words = lang.report_words();
    let dates = dates(&pupil.days.iter().map(|day| day.date).collect_vec(), lang);
    let total: Effort = pupil.days.iter().map(|day| day.effort).sum();
    html! {
        section.pupil {
            header {
                h1 { (clip(&pupil.name, 80)) }
                p { (clip(group, 40)) br; (dates) }
            }
            p { (lang.pupil_total(pupil.days.len(), total.hands, total.unaided)) }
            @if let Some(lesson) = pupil.place.lesson {
                h2 { (lang.now_at(lesson)) }
                p.idea { (sentence(wording, lang.lesson_idea(lesson))) }
                @if let Some((date, first)) = pupil.starting_point() {
                    p { (lang.was_at(date, first)) }
                }
                (lessons(pupil, wording))
            }
            h2 { (if pupil.days.len() > LATEST_DAYS { words.latest_days } else { words.day_by_day }) }
            (days(&pupil.days[pupil.days.len().saturating_sub(LATEST_DAYS)..], wording))
            @if !pupil.to_correct.is_empty() {
                h2 { (words.to_try_again) }
                @for hand in &pupil.to_correct { (correction(hand, wording)) }
            }
        }
    }
}

fn lessons(pupil: &PupilReport, wording: Wording) -> Markup {
    let lang = wording.lang;
    html! {
        ol.lessons {
            @for (&lesson, mastery) in Lesson::ALL.iter().zip(pupil.place.mastery) {
                li.now[pupil.place.lesson == Some(lesson)].ahead[mastery == Mastery::NotReached] {
                    i { (wording.spell(&mastery_mark(mastery, wording.ascii).to_string())) }
                    (lesson.number()) ". " (lang.lesson_title(lesson))
                }
            }
        }
        p.about { (wording.spell(&lang.mastery_legend(wording.ascii))) }
    }
}

fn days(days: &[PupilDay], wording: Wording) -> Markup {
    let lang = wording.lang;
    let words = lang.report_words();
    let has_lessons = days.iter().any(|day| day.lesson.is_some());
    html! {
        table.days {
            tr {
                td {}
                @if has_lessons { th { (words.lesson) } }
                @for heading in words.day_columns { th.figure { (heading) } }
            }
            @for PupilDay { date, effort, lesson } in days {
                tr {
                    th { (lang.day_and_month(*date)) }
                    @if has_lessons {
                        td.height {
                            @if let Some(number) = lesson.map(Lesson::number) {
                                u style={ "--lesson:" (number) } {} (number)
                            }
                        }
                    }
                    td.figure { (effort.unaided) }
                    td.figure { (effort.solved - effort.unaided) }
                    td.figure { (effort.hands - effort.solved) }
                }
            }
        }
    }
}

fn correction(hand: &DiaryHand, wording: Wording) -> Markup {
    let lang = wording.lang;
    let solutions = solve(&hand.puzzle);
    let way = hand.lesson.and_then(|lesson| lesson.way(&hand.puzzle, &solutions));
    let way = way.or(solutions.first()).map(|way| lang.one_way(&way.expr.to_string()));
    html! {
        div.correction {
            b { (sentence(wording, &hand_and_target(&hand.puzzle))) }
            p {
                @if let Some(answer) = &hand.wrong_answer {
                    @let mark = Mark::new(hand.puzzle.clone(), answer);
                    q { (clip(&mark.as_typed(), 60)) } " "
                    (sentence(wording, &mark.message(lang)))
                    br;
                }
                (sentence(wording, way.as_deref().unwrap_or(lang.marks().cannot_be_done)))
            }
        }
    }
}
