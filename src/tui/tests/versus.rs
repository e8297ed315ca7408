//! Whole matches and challenges, with an injected clock.

use super::*;
use crate::game::{Entrant, HeatPhase, Lineup, Scoring, Who};
use crate::opponents::Strength;

pub(super) fn player(name: &str) -> Who {
    Who::Player(name.to_owned())
}

pub(super) fn seats(first_to: usize, seats: &[Who]) -> Setup {
    let entrants = seats.iter().cloned().map(Entrant::from).collect();
    Setup {
        lineup: Lineup { entrants, scoring: Scoring::FirstTo { points: first_to, penalty: true } },
        ..dealt(Mode::Versus)
    }
}

/// Mia claims with Tab or the backquote, and Dad with the down arrow.
pub(super) fn mia_and_dad(first_to: usize) -> Setup {
    Setup {
        given: vec![Puzzle::of(&[1, 2, 3, 4]); 9],
        ..seats(first_to, &[player("Mia"), player("Dad")])
    }
}

impl Player {
    pub(super) fn phase(&self) -> HeatPhase {
        self.race().heat().unwrap().phase
    }

    pub(super) fn scores(&self) -> Vec<isize> {
        let race = self.race();
        race.seats().map(|seat| race.score(seat)).collect()
    }

    pub(super) fn solve_heat(&mut self) -> &mut Self {
        let right = self.race().heat().unwrap().deal.solutions[0].to_string();
        self.answer(&right)
    }

    pub(super) fn next_heat(&mut self) -> &mut Self {
        self.wait(1).enter().wait(3)
    }

    fn stats_of(&self, name: &str) -> crate::progress::Stats {
        let mut profile =
            Profile::open(self.home.path().to_owned(), ProfileName::new(name).unwrap());
        profile.catch_up();
        crate::progress::Stats::of(profile.history(), self.now.timestamp, self.now.today)
    }
}

#[test]
fn a_match_runs_from_the_countdown_to_a_rematch_and_each_profile_keeps_its_part() {
    let mut game = Player::new(mia_and_dad(2));
    game.types("`").sees_no("♠").wait(3).sees("Claim only when").types("12");
    assert_eq!(game.phase(), HeatPhase::Open);
    game.wait(4).types("`").sees("Mia, begin at once").answer("1*2*3").sees("Still to use: 4");
    game.answer("*4").sees("A point to Mia").next_heat();
    game.press(KeyCode::Down).answer("1+2+3+4").sees("Dad made 10, not 24").press(KeyCode::Down);
    assert_eq!((game.phase(), game.scores()), (HeatPhase::Open, vec![1, -1]));
    game.click("[Tab]")
        .sees_no("1+2+3+4")
        .click_step(0, '×', 1)
        .click_step(1, '×', 2)
        .click_step(2, '×', 3);
    game.wait(1)
        .click("finish ▸")
        .sees("Mia wins the match!")
        .sees("Mia 2 · Dad −1")
        .sees("Mia 1:0 Dad");

    let mia = game.stats_of("Mia");
    let dad = game.stats_of("Dad");
    assert_eq!(
        [mia.total.solved, mia.total.hands, dad.total.solved, dad.total.hands],
        [2, 2, 0, 1]
    );
    assert_eq!((mia.rated_hands, mia.matches[0].won, dad.matches[0].lost), (0, 1, 1));
    assert_eq!(dad.matches[0].opponent, player("Mia"));
    assert_eq!(game.enter().sees("wins").wait(1).enter().sees("hand 1").scores(), [0, 0]);
}

#[test]
fn a_rival_s_late_or_hammered_key_never_reaches_the_claimer_s_box() {
    let four = ["A", "B", "C", "D"].map(player);
    let mut game = Player::new(Setup { given: vec![Puzzle::of(&[1, 2, 3, 4])], ..seats(1, &four) });
    game.wait(3).types("·· ‘'").press(KeyCode::Down).types("1*2 ·’*3｀*").press(KeyCode::Tab);
    game.send(Event::Paste("````''''".to_owned()));
    assert!(matches!(game.sees("1*2*3*").phase(), HeatPhase::Claimed { seat: 0, .. }));
    assert_eq!(game.answer("4").types("   ").enter().scores(), [1, 0, 0, 0]);
    game.sees("A point to A");
}

#[test]
fn claiming_first_and_thinking_later_does_not_pay() {
    let mut game = Player::new(mia_and_dad(5));
    game.wait(3).types("`").wait(4).sees("1 s").wait(1).sees("Mia was too slow");
    game.press(KeyCode::Down).types("1").wait(19).sees("Dad · 1 s").wait(1).sees("Nobody got it");
    assert_eq!(game.sees("2×3×4×1").scores(), [-1, -1]);
    assert_eq!(game.next_heat().wait(180).sees("Nobody got it").scores(), [-1, -1]);
}

#[test]
fn a_head_start_and_a_longer_clock_favour_one_seat() {
    let mut setup = mia_and_dad(5);
    let head_start = Duration::from_secs(10);
    let answer_time = Duration::from_secs(60);
    setup.lineup.entrants[0] = Entrant { head_start, answer_time, ..player("Mia").into() };
    let mut game = Player::new(setup);
    assert_eq!(game.wait(3).wait(9).sees("wait 1").press(KeyCode::Down).phase(), HeatPhase::Open);
    game.types("`")
        .wait(14)
        .types("1*2*")
        .wait(45)
        .answer("3*4")
        .sees("A point to Mia")
        .next_heat();
    assert!(matches!(
        game.wait(10).press(KeyCode::Down).phase(),
        HeatPhase::Claimed { seat: 1, .. }
    ));
}

#[test]
fn a_pause_hides_the_cards_and_stops_every_clock() {
    let mut game = Player::new(mia_and_dad(5));
    game.wait(3).sees("4♥").press(KeyCode::Esc).sees("Paused").sees_no("4♥").wait(500);
    game.press(KeyCode::Esc).types("`").answer("1*2*3*4").sees("A point to Mia");
}

#[test]
fn a_claimer_cannot_pause_to_think() {
    let mut game = Player::new(mia_and_dad(5));
    game.wait(3).types("`").press(KeyCode::Esc).press(KeyCode::F(1)).sees("4♥").wait(6);
    assert_eq!(game.scores(), [-1, 0]);
}

#[test]
fn whoever_is_shut_out_cannot_spoil_the_hand_for_the_others() {
    let mut game = Player::new(mia_and_dad(5));
    game.wait(3).types("`").answer("1+2+3+4").ctrl('r').wait(9).ctrl('r');
    assert_eq!(game.phase(), HeatPhase::Open);
    assert_eq!(game.wait(1).ctrl('r').phase(), HeatPhase::Over { winner: None });
}

#[test]
fn four_people_can_divide_with_the_slash_of_a_chinese_keyboard() {
    let four = seats(5, &[Who::Guest, Who::Guest, Who::Guest, Who::Guest]);
    let mut game = Player::new(Setup { given: vec![Puzzle::of(&[3, 3, 8, 8])], ..four });
    game.wait(3).types("‘").answer("8、（3-8、3）");
    assert_eq!(game.scores(), [0, 0, 1, 0]);
}

#[test]
fn a_computer_with_a_head_start_holds_a_lone_player_back() {
    let mut setup = seats(5, &[player("Mia"), Who::Computer(Strength::Beginner)]);
    setup.lineup.entrants[1].head_start = Duration::from_secs(2);
    let mut game = Player::new(setup);
    assert_eq!(game.enter().solve_heat().scores(), [0, 0]);
    assert_eq!(game.wait(2).solve_heat().scores(), [1, 0]);
}

#[test]
fn against_the_computer_the_first_right_answer_wins_with_no_claim() {
    let mut game = Player::new(seats(2, &[player("Mia"), Who::Computer(Strength::Expert)]));
    game.enter().solve_heat().sees("A point to Mia").next_heat();
    while game.race().heat().is_some() {
        let wait = game.app.until_next_change().unwrap();
        game.wait_millis(wait.as_millis() as u64 + 1);
        if let HeatPhase::Over { winner } = game.phase() {
            assert!(winner.is_none() || game.screen().contains("A point to CPU expert"));
            game.sees("= 24").wait(1).enter();
        }
    }
    assert_eq!(game.sees("CPU expert wins the match").scores(), [1, 2]);
    assert_eq!(game.stats_of("Mia").matches[0].opponent, Who::Computer(Strength::Expert));
}

#[test]
fn a_match_is_set_up_with_the_mouse_and_keeps_the_house_rules() {
    let junior = Filter::any(crate::cards::Preset::Junior.into());
    let mut game = Player::new(Setup { filter: junior, ..dealt(Mode::Classic) });
    // The one profile has a seat already, so it is passed over.
    game.menu("A match").click("CPU even").sees("Guest").sees("time to answer");
    game.click("Start the match");
    game.sees("Versus · junior").wait(3).click("Guest").click_card(0).sees("Guest · ").sees_no("×");
}

#[test]
fn a_friend_races_the_ghost_of_a_run_from_its_code() {
    let mut sender = Player::new(Setup { count: Some(3), ..dealt(Mode::Classic) });
    sender.wait(10).solve().enter().wait(20).solve().enter().press(KeyCode::Tab);
    sender.share();
    let screen = sender.screen();
    let command = &screen[screen.find("make24 --challenge").unwrap()..].lines().next().unwrap();

    let mut friend = Player::new(Setup { seed: "other".to_owned(), ..dealt(Mode::Classic) });
    friend.send(Event::Paste(command[..command.len() - 4].to_owned()));
    friend.enter().sees("missing").ctrl('u').send(Event::Paste((*command).to_owned()));
    friend.enter().sees("Challenge").sees("Friend thinking").wait(11).sees("Friend ✓ 10.0 s");
    friend.solve().sees("Won 0:1").enter().wait(5).solve().enter().press(KeyCode::Tab);
    friend
        .sees("1:1, and you win on time: 16.0 s to 30.0 s")
        .sees("lost")
        .sees("won")
        .sees("level");
    let hands = |player: &Player| {
        player.alone().game.played().iter().map(|played| played.puzzle.clone()).collect_vec()
    };
    assert_eq!(hands(&friend), hands(&sender));
    assert_eq!(friend.app.session.stats().rated_hands, 0);
}

#[test]
fn a_name_typed_on_a_seat_becomes_a_player() {
    let mut game = Player::new(dealt(Mode::Versus));
    game.click("Seat 2").types("L/").sees("cannot have '/'").enter().sees("Who");
    game.ctrl('u').types("default").enter().sees("can have only one seat").ctrl('u');
    game.types("Leo").enter().wait(3).press(KeyCode::Down).solve_heat();
    assert_eq!(game.stats_of("Leo").total.hands, 1);
}

#[test]
fn a_new_player_takes_the_seat_of_the_one_who_left() {
    let mut game = Player::new(seats(5, &[player("default"), Who::Computer(Strength::Beginner)]));
    game.menu("Player").answer("Mia").enter().solve_heat().sees("A point to Mia");
    assert_eq!(["Mia", "default"].map(|name| game.stats_of(name).total.hands), [1, 0]);
}

#[test]
fn the_header_names_the_rules_of_given_hands_and_not_those_remembered() {
    let filter = Filter::any(crate::cards::Preset::Junior.into());
    Player::new(Setup { filter, ..mia_and_dad(5) }).sees("Versus").sees_no("junior");
    Player::new(Setup { filter, given: Vec::new(), ..mia_and_dad(5) }).sees("junior");
}

#[test]
fn the_scrollbar_of_a_one_row_pane_hides_no_digit() {
    let setup = seats(1, &[player("Mia"), player("Dad")]);
    let mut game = Player::new(Setup { given: vec![Puzzle::of(&[12, 1, 5, 3])], ..setup });
    game.resize(40, 12).wait(3).ctrl('r').sees("▸ (5−1)×3+12").sees_no("12+12=2┃");
}
