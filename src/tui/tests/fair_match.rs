//! One pack, the set-up screen, claim keys, and what keeps a match at one keyboard fair.

use super::versus::{mia_and_dad, player, seats};
use super::*;
use crate::game::{HeatPhase, Scoring, Who};
use crate::opponents::Strength;

impl Player {
    fn claimer(&self) -> Option<usize> {
        self.race().heat().unwrap().answerer()
    }

    /// Holds a key as X11 does: a press, a pause, and then `repeats` more, 40 ms apart.
    fn holds(&mut self, key: KeyCode, repeats: usize) -> &mut Self {
        self.press(key).wait_millis(620);
        (0..repeats).fold(self, |game, _| game.wait_millis(40).press(key))
    }
}

fn with_head_starts(seconds: &[u64]) -> Player {
    let people = ["Mia", "Dad", "Mum"].map(player);
    let mut setup = Setup { given: mia_and_dad(5).given, ..seats(5, &people[..seconds.len()]) };
    for (entrant, &seconds) in setup.lineup.entrants.iter_mut().zip(seconds) {
        entrant.head_start = Duration::from_secs(seconds);
    }
    let mut game = Player::new(setup);
    game.wait(3);
    game
}

#[test]
fn one_pack_is_played_to_its_end_and_the_larger_pile_wins() {
    let mut setup = seats(1, &[player("Mia"), player("Dad")]);
    setup.lineup.scoring = Scoring::Pack;
    let mut game = Player::new(setup);
    let mut cards = Vec::new();
    game.wait(3).sees("one pack · hand 1 of 13").sees("The larger pile wins");
    for hand in 0..13 {
        let race = game.race();
        let heat = race.heat().unwrap();
        let ranks = heat.deal.puzzle.hand.ranks().to_vec();
        cards.extend(
            ranks
                .into_iter()
                .zip(race.suits().unwrap().into_iter().map(|suit| suit.unwrap() as u8)),
        );
        if hand == 0 {
            game.press(KeyCode::Down).wait(5).sees("Dad was too slow. The others");
        }
        game.press(if hand < 7 { KeyCode::Tab } else { KeyCode::Down })
            .solve_heat()
            .sees("takes the cards");
        let pile_row = game.screen().lines().nth(20).unwrap().to_owned();
        assert_eq!(pile_row.matches('│').count(), hand + 1, "{pile_row}");
        game.next_heat();
    }
    assert_eq!(cards.iter().unique().count(), 52);
    game.sees("Mia wins the match!").sees("Cards: Mia 28 · Dad 24");
}

#[test]
fn with_no_penalty_a_wrong_answer_costs_only_the_hand() {
    let mut setup = mia_and_dad(5);
    setup.lineup.scoring = Scoring::FirstTo { points: 5, penalty: false };
    let mut game = Player::new(setup);
    game.wait(3).press(KeyCode::Tab).answer("1+2+3+4").sees("Mia made 10, not 24.").sees_no("−1");
    assert_eq!(game.wait(1).press(KeyCode::Tab).claimer(), None);
    assert_eq!(game.press(KeyCode::Down).solve_heat().scores(), [0, 1]);
}

#[test]
fn all_that_is_set_up_is_played_and_remembered() {
    let mut game = Player::new(dealt(Mode::Versus));
    game.click("Play for").sees("one pack").sees_no("first to").click("Level").sees("easy");
    game.click("House rules").click("Preset").press(KeyCode::Esc).sees("standard ▸");
    game.enter().click("Preset").enter().sees("school ▸");
    game.click("Seat 2").types("Leo").press(KeyCode::Down).press(KeyCode::Right);
    game.press(KeyCode::Down).press(KeyCode::Down).types("ö").sees("[ö]").enter();
    game.sees("Versus · school").sees("hand 1 of 10").wait(3).types("Ö");
    assert_eq!(game.claimer(), Some(1));

    let chosen = game.app.activity.setup().lineup.clone();
    let mut later = game.returns(dealt(Mode::Classic), 60);
    let settings = later.app.session.profile.settings();
    assert_eq!(
        (settings.house, settings.level),
        (crate::cards::Preset::School.into(), Some(crate::coach::Level::Easy))
    );
    later.menu("A match").sees("one pack").sees("Leo").sees("3 s").sees("[ö]").enter();
    assert_eq!(later.app.activity.setup().lineup, chosen);
}

#[test]
fn a_match_file_that_cannot_be_played_is_ignored() {
    let guest = r#"{"who":"guest","head_start":0,"answer_time":20}"#;
    let no_points = format!(
        r#"{{"version":3,"seats":[{guest},{guest}],"scoring":{{"first_to":{{"points":0,"penalty":true}}}}}}"#
    );
    for json in ["{", r#"{"version":3,"seats":[],"scoring":"pack"}"#, &no_points] {
        let mut game = Player::new(dealt(Mode::Classic));
        std::fs::write(game.home.path().join("profiles/default/match.json"), json).unwrap();
        game.menu("A match").sees("CPU even").enter().sees("first to 5");
    }
}

#[test]
fn the_set_up_screen_describes_each_computer() {
    let mut game = Player::new(dealt(Mode::Versus));
    game.click("Seat 2").press(KeyCode::Left).sees("your own pace");
    game.press(KeyCode::Left).sees("CPU expert").sees("very quick");
}

#[test]
fn a_claim_key_is_neither_a_key_of_answers_nor_someone_else_s() {
    let mut game = Player::new(Setup { given: mia_and_dad(5).given, ..dealt(Mode::Versus) });
    game.sees_no("House rules").click("Seat 2").types("Leo").click("claim key").sees("[Space]");
    for key in "7*(kx、＋,".chars() {
        game.press(KeyCode::Char(key)).sees("needed for answers").sees("[Space]");
    }
    game.types("z").sees("[Z]");
    (0..4).fold(&mut game, |game, _| game.press(KeyCode::Down)).types("Z").sees("Another player");
    game.types("`").enter().wait(3).press(KeyCode::Tab).press(KeyCode::Down);
    assert_eq!(game.claimer(), None);
    assert_eq!(game.types("·").claimer(), Some(1));
}

#[test]
fn a_default_key_gives_way_to_a_chosen_one() {
    let mut game = Player::new(mia_and_dad(5));
    game.app.session.claim_keys.insert(1, "Tab".to_owned());
    let mut game = game.on(Colours::Many, true);
    assert_eq!(game.wait(3).sees("[Tab]").sees("[Space]").types(" ").claimer(), Some(0));
}

#[test]
fn a_key_that_is_held_does_not_claim_until_it_has_been_let_go() {
    let mut from_countdown = Player::new(mia_and_dad(5));
    from_countdown.wait_millis(2900).holds(KeyCode::Down, 20);
    let mut from_head_start = with_head_starts(&[3, 0]);
    from_head_start.wait(2).holds(KeyCode::Down, 20);
    let mut from_a_rival_s_claim = Player::new(mia_and_dad(5));
    from_a_rival_s_claim.wait(3).press(KeyCode::Tab).wait(4).holds(KeyCode::Down, 20);
    for mut game in [from_countdown, from_head_start, from_a_rival_s_claim] {
        assert_eq!(game.sees("Dad pressed too soon").claimer(), None);
        assert_eq!(game.wait(1).press(KeyCode::Down).claimer(), Some(1));
    }
}

#[test]
fn a_head_start_ends_with_its_seat_s_miss_and_the_next_one_begins() {
    let mut game = with_head_starts(&[30, 10, 0]);
    game.wait(1).press(KeyCode::Tab).answer("1+2+3+4").sees("The others may claim").sees("wait 10");
    assert_eq!(game.press(KeyCode::Down).claimer(), None);
    assert_eq!(game.wait(1).types(" ").claimer(), Some(1));
    assert_eq!(game.wait(5).press(KeyCode::Down).claimer(), Some(2));
}

#[test]
fn a_hand_cannot_be_given_up_while_someone_is_held_back() {
    let mut game = with_head_starts(&[30, 0]);
    assert_eq!(game.wait(29).sees_no("give up").ctrl('r').phase(), HeatPhase::Open);
    assert_eq!(game.wait(1).ctrl('r').phase(), HeatPhase::Over { winner: None });
}

#[test]
fn typing_without_a_claim_says_what_to_do() {
    let mut game = Player::new(mia_and_dad(5));
    game.wait(3).types("1*").sees("Press your key first").press(KeyCode::Tab).sees_no("key first");
    game.answer("1+2+3+4").types("2").sees("Mia made 10").sees("Press your key first");
}

#[test]
fn a_quick_win_is_listed_in_tenths_and_a_small_window_shows_no_scrap_of_a_tip() {
    let mut game = Player::new(mia_and_dad(5));
    game.resize(40, 12).sees_no("answer at").resize(80, 24).sees("answer at once");
    game.wait(3).press(KeyCode::Tab).solve_heat().wait(1).enter().sees(".0 s  Mia");
}

#[test]
fn a_warning_about_a_seat_s_files_names_the_seat() {
    let mut game = Player::new(mia_and_dad(5));
    std::fs::create_dir(game.home.path().join("profiles/Dad/history.jsonl")).unwrap();
    game.wait(3)
        .press(KeyCode::Down)
        .solve_heat()
        .sees("Dad: Progress is not being saved")
        .sees_no("Mia: ");
}

#[test]
fn the_summary_has_room_for_the_whole_name_of_a_computer() {
    let skilled = [player("Mia"), Who::Computer(Strength::Skilled)];
    let mut game =
        Player::new(Setup { given: vec![Puzzle::of(&[11, 12, 13, 12])], ..seats(1, &skilled) });
    game.wait(3).ctrl('r').wait(1).enter();
    for (width, height) in [(40, 12), (74, 24), (80, 24), (200, 55)] {
        let screen = game.resize(width, height).screen();
        assert!(
            screen.lines().any(|line| line.contains("▸ 11 12") && line.contains("CPU skilled")),
            "{screen}"
        );
    }
}

#[test]
fn a_hand_that_cannot_be_given_up_yet_says_when_it_can() {
    let mut game = with_head_starts(&[10, 0]);
    game.wait(2).ctrl('r').sees("can be given up in 8 s").wait(3).sees("in 5 s");
    game.wait(5)
        .sees_no("can be given up")
        .press(KeyCode::Tab)
        .ctrl('r')
        .sees("cannot be given up");
}

#[test]
fn the_help_of_a_match_lists_that_match_s_keys() {
    let mut game = with_head_starts(&[0, 0]);
    game.resize(160, 45).types("?").sees("[Tab]     claim: Mia").sees("Ctrl+R    give up");
    game.sees_no("Tab       skip").sees_no("Ctrl+T");
}

#[test]
fn the_profile_with_no_name_is_you() {
    let mut game = Player::new(seats(1, &[player("default"), Who::Computer(Strength::Beginner)]));
    game.wait(3).sees("You").solve_heat().sees("A point to you.");
    game.wait(1).enter().sees("You win the match!").sees_no("default");
}
