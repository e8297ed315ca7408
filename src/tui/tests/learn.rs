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
        child.click("your turn ▸").sees("☆ ☆ ☆ ☆ ☆ ☆");
        (0..7).fold(&mut child, |child, _| child.solve_by_mouse()).sees("You passed").click(next);
    }
    (0..6)
        .fold(&mut child, |child, _| child.sees("Use every card").solve_by_mouse())
        .sees("Mastered!");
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
            player.enter();
        }
    };
    player.answer(&other).sees("works! Now find this lesson's way too").ctrl('r');
    player.sees(&format!("This lesson's way is {way}"));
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
    child.sees("example again").sees("(1+2)×8").enter().sees("done for you");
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
    child.click_step(from, wrong, to).sees("Try again").sees_no("tries");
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
fn nothing_is_typed_for_the_child_who_may_give_the_whole_answer_or_the_rest() {
    for skipped_characters in [0, 1] {
        let mut child = in_unit(Unit::Lesson(Lesson::TwoCards));
        let way = child.enter().deal().unwrap().model_solution().unwrap().expr.to_ascii();
        child.sees("Start with the").answer(&way[skipped_characters..]).sees("Right!");
        child.sees_no("Score").sees_no("%").sees_no("solution");
    }
    in_unit(Unit::Lesson(Lesson::TwoCards)).enter().answer("88-6").sees("There is no 88 card");
}

#[test]
fn a_begun_step_is_on_the_cards_and_cannot_be_undone() {
    let mut child = in_unit(Unit::Lesson(Lesson::ThreeCards));
    let begun = child.enter().deal().unwrap().begun().unwrap().to_string();
    let at_first = child.screen();
    assert_eq!(at_first.matches(&begun).count(), 2, "on a card and in the instruction: {at_first}");
    child.click_sign('+').press(KeyCode::Backspace).press(KeyCode::Backspace);
    assert!(child.screen().matches(&begun).count() >= 2);
}

#[test]
fn a_merge_shows_its_sum_and_not_its_value_while_a_star_can_be_won() {
    let mut child = in_unit(Unit::Lesson(Lesson::ThreeCards));
    child.resize(40, 12).enter().solve_by_mouse();
    let cards = child.deal().unwrap().puzzle.cards().to_vec();
    let sum = format!("{}+{}", cards[0], cards[1]);
    let hidden = child.click_step(0, '+', 1).screen();
    assert_eq!(hidden.matches(&sum).count(), 2, "on a card and in the box: {hidden}");
    let card_rows = |screen: &str| screen.lines().take(6).collect::<String>();
    assert_ne!(card_rows(&child.ctrl('t').screen()), card_rows(&hidden), "{hidden}");
}

#[test]
fn a_sum_that_has_no_brackets_is_told_to_add_some() {
    let mut player = Player::new(given(&[10, 4, 4]));
    player.ctrl('l').answer("10-4*4").sees("加个括号就对了");
}
