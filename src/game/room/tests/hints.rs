//! Hints, and the other moves that depend on the cards on the table.

use std::rc::Rc;

use super::*;
use crate::cards::{Op, Puzzle, Target};
use crate::coach::Hint;
use crate::game::{Origin, Reply};

fn playing(cards: &[i32]) -> Room {
    let mut room = room_of(Plan::default(), &["Mia", "Dad"]);
    room.start(&Setup { given: vec![Puzzle::of(cards)], ..Setup::default() }).unwrap();
    room
}

fn merge(room: &mut Room, from: usize, sign: Op, to: usize) {
    room.play(0, &Move::Merge { from, sign, to });
}

fn next_step(room: &Room) -> String {
    match turn(room, 0).standing_hint() {
        Some(Hint::NextStep(step)) => step.question(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_last_hint_stays_and_only_new_hints_have_a_price() {
    let mut room = playing(&[2, 4, 6, 8]);
    assert_eq!(room.hint_price(turn(&room, 0)), HintPrice::OnePoint);
    (0..3).for_each(|_| hint(&mut room, 0));
    let last = turn(&room, 0).standing_hint().unwrap().clone();
    let count = turn(&room, 0).hint_count();
    (0..3).for_each(|_| hint(&mut room, 0));
    assert_eq!(turn(&room, 0).feedback, Some(Feedback::LastHint(last)));
    assert_eq!(turn(&room, 0).hint_count(), count);
    assert_eq!(room.hint_price(turn(&room, 0)), HintPrice::Free);
}

#[test]
fn a_hint_after_a_wrong_total_goes_back_to_cards_that_work_and_is_a_real_one() {
    let mut room = playing(&[3, 3, 8, 8]);
    (0..3).for_each(|place| merge(&mut room, place, Op::Add, place + 1));
    hint(&mut room, 0);
    assert!(matches!(
        turn(&room, 0).feedback,
        Some(Feedback::Hint(Hint::RestMakes { .. }, Some(Retreat::FromMerges)))
    ));
    assert!(turn(&room, 0).piles.merges().is_empty());
}

#[test]
fn a_step_that_is_hinted_uses_the_cards_on_the_table() {
    let mut room = playing(&[3, 3, 8, 8]);
    (0..3).for_each(|_| hint(&mut room, 0));
    assert_eq!(next_step(&room), "8÷3");
    merge(&mut room, 2, Op::Div, 0);
    hint(&mut room, 0);
    assert_eq!(next_step(&room), "3−8/3");
}

#[test]
fn no_hint_is_the_step_that_finishes_the_hand() {
    let mut puzzle = Puzzle::of(&[5, 1]);
    puzzle.terms.target = Target::try_from(4_u32).unwrap();
    let mut turn = Turn::own(1, Rc::new(Deal::new(puzzle, Origin::Fresh)));
    for _ in 0..4 {
        turn.play(&Move::Hint(Position::Typed(String::new())));
        assert!(matches!(turn.standing_hint(), Some(Hint::WhichSign(..) | Hint::StartWith(_))));
    }
    assert_eq!(turn.hint_count(), 2);
}

#[test]
fn an_answer_that_is_copied_from_a_reply_is_hinted() {
    let deal = Rc::new(Deal::new(Puzzle::of(&[10, 8, 2, 10]), Origin::Fresh));
    let mut turn = Turn::own(1, deal);
    turn.play(&Move::Answer("2+10*10-8".to_owned()));
    let Some(Feedback::Reply(Reply::Miss { judged, .. })) = &turn.feedback else { panic!() };
    let advice = judged.other_brackets.as_ref().unwrap().to_string();
    turn.play(&Move::Answer(advice));
    assert!(turn.played().unwrap().is_hinted_solve());
}

#[test]
fn a_typed_answer_may_use_the_merged_cards_or_the_dealt_ones() {
    for text in ["8*(4-1)", "(2+6)*(4-1)"] {
        let mut room = playing(&[2, 6, 4, 1]);
        merge(&mut room, 0, Op::Add, 1);
        answer(&mut room, 0, text);
        assert!(turn(&room, 0).is_solved(), "{text}");
    }
}

#[test]
fn a_pass_can_be_taken_back_while_the_hand_runs() {
    let mut room = playing(&[1, 2, 3, 4]);
    room.play(0, &Move::Skip);
    assert!(turn(&room, 0).has_passed() && room.take_finished().is_empty());
    room.play(0, &Move::Undo);
    solve(&mut room, 0);
    room.play(1, &Move::Skip);
    room.play(1, &Move::Undo);
    assert_eq!(outcomes(&mut room), [(0, Outcome::Solved), (1, Outcome::Skipped)]);
    assert_eq!(room.end_cause(), Some(EndCause::AllDone));
}

#[test]
fn an_answer_with_the_wrong_cards_is_saved_when_the_hand_is_passed() {
    let mut room = playing(&[4, 6, 8, 8]);
    for text in ["4*", "4*6", "pass"] {
        answer(&mut room, 0, text);
    }
    room.play(0, &Move::Skip);
    room.end_hand();
    assert_eq!(room.take_finished()[0].played.answer.as_deref(), Some("4*6"));
    assert_eq!(room.end_cause(), Some(EndCause::Host));
}

#[test]
fn a_shared_hand_is_unfinished_for_a_seat_that_was_cut_off_or_when_the_game_is_ended() {
    let mut room = playing(&[1, 2, 3, 4]);
    room.set_presence(1, Presence::Away);
    room.tick(seconds(500));
    let results = room.take_finished();
    assert_eq!(results[0].played.time, seconds(90));
    let at_time_up = results.iter().map(|hand| hand.played.outcome).collect_vec();
    assert_eq!(at_time_up, [Outcome::Unclaimed, Outcome::Unfinished]);
    assert_eq!(room.end_cause(), Some(EndCause::TimeUp));

    let mut room = playing(&[1, 2, 3, 4]);
    answer(&mut room, 0, "1+2+3+4");
    solve(&mut room, 1);
    room.end_game();
    assert_eq!(outcomes(&mut room), [(1, Outcome::Solved), (0, Outcome::Unfinished)]);
    assert_eq!(scores(&room), [0, 3]);
}
