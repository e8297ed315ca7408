//! Climb and Sprint: the modes with a best to beat.

use super::*;

fn climbs(player: &mut Player, hands: usize) -> &mut Player {
    (0..hands).fold(player, |player, _| player.solve().enter())
}

#[test]
fn a_climb_has_three_lives_no_hints_and_a_best() {
    let mut player = Player::new(dealt(Mode::Climb));
    player.sees("Height 0").sees("♥♥♥").sees_no("hint").sees_no("0:00");
    climbs(player.ctrl('t').sees("no hints"), 2).press(KeyCode::Tab).sees("2 lives left");
    player.sees("Height 2").sees("♥♥♡").ctrl('r').sees("1 life left").enter();
    let sum = player.deal().unwrap().puzzle.cards().iter().join("-");
    player.answer(&sum).sees("the last").enter().sees("You climbed to 2");

    let mut player = player.returns(dealt(Mode::Classic), 60);
    player.press(KeyCode::Esc).enter().sees("best 2").choose("Climb").resize(40, 12);
    climbs(player.sees("Best 2").sees("♥♥♥").sees("Height 0"), 1).resize(80, 24);
    player.solve().sees_no("new best").enter().solve().sees("height 3 a new best!").enter();
    climbs(&mut player, 5).sees("Up a level: medium").solve().enter().sees_no("Up a level");
    (0..3).fold(&mut player, |player, _| player.press(KeyCode::Tab)).sees("A new personal best");
    assert!(player.share().starts_with("make24 Climb · height 9\n"));
    assert_eq!(player.app.session.stats().bests.climb, Some(9));
}

#[test]
fn each_length_of_sprint_has_its_own_best() {
    let mut player = Player::new(dealt(Mode::Sprint));
    player.enter().solve().solve().wait(1).menu("Sprint length").resume();
    player.sees("5:00").sees_no("best to beat").enter().solve().wait(300).sees("Sprint: 1 solved");
    player.menu("Sprint length").sees("1 min").sees_no("best 1").click("1 min").sees("best 2");
    assert_eq!(player.app.session.stats().bests.sprints.into_array(), [None, Some(2), Some(1)]);
}

#[test]
fn skipping_to_easy_hands_does_not_pay_in_a_sprint() {
    let mut player = Player::new(dealt(Mode::Sprint));
    player
        .enter()
        .sees("hand 1 · 2:00")
        .press(KeyCode::Tab)
        .sees("costs 5 s")
        .sees("hand 2 · 1:55");
    player.ctrl('r').sees("1:50").sees_no("hand 2 · 1:50").enter();
    (0..22).fold(&mut player, |player, _| player.press(KeyCode::Tab)).wait(0).sees("Summary");
    let stats = player.app.session.stats();
    assert_eq!(stats.techniques.values().map(|figures| figures.hands).sum::<u32>(), 1);
    assert_eq!((stats.total.hands, stats.weakest_technique), (24, None));
}

#[test]
fn the_end_of_an_answer_in_steps_does_not_spill_into_the_next_hand() {
    let hands = vec![Puzzle::of(&[3, 8]), Puzzle::of(&[2, 12]), Puzzle::of(&[4, 6])];
    let mut player = Player::new(Setup { given: hands, ..dealt(Mode::Sprint) });
    player.enter().ctrl('s').types("3*8=24").sees("hand 2").sees_no("no 24").sees_no("=24");
    player.types("2*12").sees("hand 3");
}

#[test]
fn a_climb_shows_a_ladder_with_the_height_and_the_best_in_place_of_the_score() {
    let column_of = |player: &Player, symbol| {
        let screen = player.screen();
        let ladder = screen.lines().find(|line| line.contains("Height")).unwrap();
        ladder.chars().position(|c| c == symbol)
    };
    let mut player = Player::new(dealt(Mode::Climb));
    player.sees("Height 0").sees("easy").sees("expert").sees_no("Score").sees_no("Accuracy");
    let foot = column_of(&player, '▲');
    player.solve().enter().solve().enter().solve().sees("Height 3");
    let reached = column_of(&player, '▲');
    assert!(reached > foot);

    let mut player = player.returns(dealt(Mode::Climb), 60);
    player.sees("Best 3");
    assert_eq!(column_of(&player, '♦'), reached);
    player.resize(40, 12).sees("Height 0").sees("Best 3").sees("♥♥♥").sees("medium").sees("expert");
}

#[test]
fn the_best_of_a_game_with_lives_belongs_to_its_mode() {
    let mut player = Player::new(dealt(Mode::Climb));
    climbs(&mut player, 2);
    let history = player.app.session.history();
    assert_eq!(history.best_run(Mode::Climb, None), Some(2));
    assert_eq!(history.best_run(Mode::Classic, None), None);
}
