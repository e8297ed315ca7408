//! The course on the screen.

use super::*;
use crate::course::{Lesson, Unit};
use crate::game::Piles;

impl Player {
    /// Makes the lesson's own answer by clicks, from wherever it is begun.
    fn solve_by_mouse(&mut self) -> &mut Self {
        let deal = &self.alone().game.round().unwrap().deal;
        let given = deal.begun().map_or(0, |begun| begun.card_count() - 1);
        let merges =
            Piles::after(&deal.puzzle, &deal.model_solution().unwrap().expr).merges().to_vec();
        for merge in &merges[given..] {
            self.click_step(merge.from, merge.made.steps().last().unwrap().op.ascii(), merge.to);
        }
        self.sees("Right!").click_on(&Action::Confirm)
    }
}

#[test]
fn the_first_stage_is_played_with_the_mouse_alone_in_the_smallest_window() {
    let mut child = Player::new(dealt(Mode::Classic));
    child.resize(40, 12).click("Esc menu").click("Learn").sees("0 of 13").click("Two cards");
    for next in ["2. Three cards", "3. Four cards", "Test: Adding"] {
        while child.sees("Example").screen().contains("next ▸") {
            child.click("next ▸");
        }
        child.click("your turn ▸").sees("For practice");
        (0..7).fold(&mut child, |child, _| child.solve_by_mouse()).sees("You passed").click(next);
    }
    (0..6).fold(&mut child, |child, _| child.sees_no("Idea").solve_by_mouse()).sees("Mastered!");
    child
        .resize(80, 24)
        .menu("Learn")
        .sees("3 of 13")
        .sees("✓ mastered")
        .sees("▸  4 See 8, think 3");
}

fn in_unit(unit: Unit) -> Player {
    Player::new(Setup { unit: Some(unit), ..dealt(Mode::Learn) })
}

#[test]
fn another_method_is_praised_and_the_lesson_asks_for_its_own() {
    let lesson = Lesson::OverFraction;
    let mut player = in_unit(Unit::Lesson(lesson));
    let (other, way) = loop {
        // Enter closes the example, and does nothing on an empty box.
        let deal = &player.enter().press(KeyCode::Tab).alone().game.round().unwrap().deal;
        let other = deal.solutions.iter().find(|solution| !lesson.fits(&solution.expr));
        if let Some(other) = other.filter(|_| deal.begun().is_none()) {
            break (other.to_string(), deal.model_solution().unwrap().expr.to_string());
        } else if deal.begun().is_some() {
            player.enter().ctrl('u');
        }
    };
    player.answer(&other).sees("works! Now find this lesson's way too").ctrl('r');
    player.sees(&format!("This lesson's way is {way}")).sees(&format!("▸ {way}"));
}

#[test]
fn a_stuck_child_sees_the_example_again_and_is_then_offered_the_lesson_before() {
    let mut child = in_unit(Unit::Lesson(Lesson::FindPartner));
    child
        .resize(40, 12)
        .sees("press * or x")
        .click("next ▸")
        .sees("Brackets")
        .enter()
        .sees("partner");
    child.enter().press(KeyCode::Tab).sees_no("Example").press(KeyCode::Tab);
    child.sees("example again").sees("(1+2)×8").enter().sees("first step");
    child.press(KeyCode::Tab).press(KeyCode::Tab).click("Try lesson 3").sees("Add all four");
}

#[test]
fn where_signs_could_be_guessed_the_value_is_hidden_and_a_wrong_last_merge_costs_a_try() {
    let mut child = in_unit(Unit::Lesson(Lesson::TwoCards));
    child.enter().solve_by_mouse();
    let puzzle = child.alone().game.round().unwrap().deal.puzzle.clone();
    let a = puzzle.cards()[0];
    let b = puzzle.cards()[1];
    child.types(&format!("{a}+{b}")).sees_no(&format!("= {}", a + b)).ctrl('u');
    let wrong = if (a + b) as u16 == puzzle.terms.target.get() { '-' } else { '+' };
    let (from, to) = if a > b { (0, 1) } else { (1, 0) };
    child.click_step(from, wrong, to).sees("2 tries left");
}

#[test]
fn a_newcomer_is_pointed_to_the_course_and_misses_bring_an_offer_of_a_lesson() {
    let mut player = Player::new(Setup { eases_in: true, ..dealt(Mode::Classic) });
    player.sees("hand 1 · easy").click("Learn from two cards").sees("0 of 13").press(KeyCode::Esc);
    player
        .press(KeyCode::Tab)
        .press(KeyCode::Tab)
        .sees_no("Try lesson")
        .press(KeyCode::Tab)
        .sees("Try lesson");
    player.ctrl('g').sees("Example");
}

#[test]
fn a_first_click_keeps_what_the_lesson_began_with() {
    let unit = Some(Unit::Lesson(Lesson::ThreeCards));
    let mut child = Player::new(Setup { unit, ..dealt(Mode::Learn) });
    let deal = &child.enter().sees_no(",   =").alone().game.round().unwrap().deal;
    let begun = deal.begun().unwrap();
    let piles = Piles::after(&deal.puzzle, begun);
    let begun = begun.steps()[0].to_string();
    let spare = (0..3).find(|&place| piles.at(place).is_some_and(|pile| pile.card_count() == 1));
    child
        .click_card(spare.unwrap())
        .sees("Pick a sign next")
        .sees(&begun)
        .sees_no(&format!("{begun},"));
}
