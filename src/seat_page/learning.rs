//! The pages of Learn: a lesson's idea, its example, its hands and its result.

use super::table::piles_of;
use super::{Reader, face_down};
use crate::course::{Demo, STARS_TO_PASS, Unit};
use crate::expr::Expr;
use crate::game::room::{Feedback, LearnStep, Learner, Onward, Phase, Turn};
use crate::game::{Piles, Reply};
use crate::net::messages::{ExampleFrame, PageAction, Scene, SeatPage, StandingRow, WorkedExample};
use crate::text::{Label, Message, SeatPhrase, Tone, stars};

pub(super) fn star_count(won: usize) -> Option<[usize; 2]> {
    Some([won, STARS_TO_PASS])
}

impl SeatPage {
    /// For a guest in a terminal.
    pub(crate) fn stars_in_a_row(&self) -> Option<String> {
        self.stars.map(|[won, _]| stars(won))
    }
}

fn board(figure: impl ToString, is_prize: bool) -> Scene {
    Scene::Board { figure: figure.to_string(), is_prize, rows: Vec::new() }
}

impl Reader<'_> {
    pub(super) fn learners_page(self, learner: &Learner, mut page: SeatPage) -> SeatPage {
        let lang = self.lang;
        let study = &learner.study;
        if self.room.phase() == Phase::Over {
            let passed = self.seat.course.passed_count();
            return SeatPage { scene: board(passed, passed > 0), ..page }
                .saying(Tone::Quiet.says(lang.lessons_passed(passed)));
        }
        page.place = lang.unit(study.unit);
        page.stars = star_count(study.stars());
        if self.room.is_paused() {
            return SeatPage {
                scene: face_down(),
                status: self.phrase(SeatPhrase::LookUp),
                ..page
            }
            .saying(Tone::Quiet.says(lang.label(Label::Paused)));
        }
        page.actions = self.onward_actions(learner);
        match (learner.step, &self.seat.turn) {
            (LearnStep::Hand, Some(turn)) if turn.is_open() => SeatPage {
                title: lang.make(turn.deal.puzzle.terms.target),
                scene: Scene::Play(self.cards(turn)),
                actions: Vec::new(),
                ..page
            }
            .saying(self.instruction(turn)),
            (LearnStep::Hand, Some(turn)) => self.hand_result(turn, page),
            (LearnStep::Example(demo), _) => self.example(demo, "", page),
            (LearnStep::ExampleAgain(demo), _) => self.example(demo, lang.example_again(), page),
            (LearnStep::Result, _) => {
                let is_passed = study.is_passed();
                let tone = if is_passed { Tone::Good } else { Tone::Quiet };
                let detail = lang.lessons_passed(self.seat.course.passed_count());
                SeatPage {
                    scene: board(if is_passed { "★" } else { "☆" }, is_passed),
                    detail,
                    ..page
                }
                .saying(tone.says(lang.study_result(study)))
            }
            (LearnStep::Idea | LearnStep::Hand, _) => {
                let scene = match study.unit {
                    Unit::Lesson(lesson) => board(lesson.number(), false),
                    Unit::Test(_) => board("?", false),
                };
                let title = std::mem::take(&mut page.place);
                SeatPage { scene, detail: lang.how_to_pass(study.unit), ..page }
                    .saying(Tone::Quiet.says(lang.unit_begins(&title)))
            }
        }
    }

    fn onward_actions(self, learner: &Learner) -> Vec<PageAction> {
        let action = |onward: Onward, label| PageAction {
            label,
            name: onward.name().to_owned(),
            hand: learner.serial,
        };
        let next = action(Onward::Next, self.lang.onward_label(learner).to_owned());
        let offer = self.room.lesson_on_offer(self.seat);
        let back = offer.map(|lesson| action(Onward::Back, self.lang.back_to_lesson(lesson)));
        [next].into_iter().chain(back).collect()
    }

    /// One thing to do. The house rules are left out, as the signs on the table show them.
    fn instruction(self, turn: &Turn) -> Message {
        if turn.feedback.is_some() || turn.standing_hint().is_some() {
            return self.feedback(turn);
        }
        Tone::Quiet.says(match turn.deal.exercise.as_ref().filter(|_| turn.is_as_dealt()) {
            Some(exercise) => self.lang.lesson_instruction(exercise),
            None => self.phrase(SeatPhrase::HowToMerge),
        })
    }

    /// A hand that was not solved by the lesson's method shows that method, step by step.
    fn hand_result(self, turn: &Turn, page: SeatPage) -> SeatPage {
        let lang = self.lang;
        let puzzle = &turn.deal.puzzle;
        let (message, way) = match (&turn.feedback, turn.finds().first()) {
            (Some(Feedback::Reply(reply @ Reply::LessonsWay(way))), _) => {
                (lang.reply(puzzle, reply), Some(way))
            }
            (_, Some(find)) => (lang.right(find), None),
            _ => (Tone::Quiet.says(self.phrase(SeatPhrase::HowItGoes)), turn.missed_answer()),
        };
        let row = |text| StandingRow { text, note: String::new(), is_mine: false };
        let steps = way.into_iter().flat_map(Expr::steps);
        let rows = steps.map(|step| row(step.to_string())).collect();
        let figure = puzzle.terms.target.to_string();
        let scene = Scene::Board { figure, is_prize: turn.is_solved(), rows };
        let detail = turn.played().map(|played| lang.star_news(&played).to_owned());
        SeatPage { scene, detail: detail.unwrap_or_default(), ..page }.saying(message)
    }

    /// A guest that cannot draw the frames has the whole example in `message` and `detail`.
    fn example(self, demo: Demo, lead_in: &str, page: SeatPage) -> SeatPage {
        let lang = self.lang;
        let (puzzle, answer) = demo.example();
        let idea = lang.join(lead_in, lang.demo_on_a_device(demo));
        let worked = Piles::after(&puzzle, &answer);
        let tables = worked.merges().iter().map(|merge| &merge.before[..]).chain([worked.places()]);
        let steps =
            worked.merges().iter().filter_map(|merge| Some(merge.made.steps().pop()?.to_string()));
        let texts = [idea.clone()].into_iter().chain(steps);
        let frame = |(places, text)| ExampleFrame { piles: piles_of(&puzzle, places, false), text };
        let example = WorkedExample {
            cards: puzzle.cards().to_vec(),
            target: puzzle.terms.target,
            answer: answer.to_string(),
            frames: tables.zip(texts).map(frame).collect(),
        };
        let detail = lang.worked_example(&puzzle, &answer);
        SeatPage { scene: Scene::Example(example), detail, ..page }.saying(Tone::Quiet.says(idea))
    }
}
