//! Seeded nonsense of keys, clicks, pastes, resizes and passing time, over every screen.

use std::collections::BTreeSet;

use super::versus::{player, seats};
use super::*;
use crate::cards::Random;
use crate::game::Who;
use crate::opponents::Strength;

const KEYS: [KeyCode; 12] = {
    use KeyCode::*;
    [Enter, Enter, Esc, Tab, Up, Down, Left, Right, Backspace, PageDown, Home, F(1)]
};
const PASTES: [&str; 7] = [
    "1+2=3\r\n3*8",
    "\t\n\x1b[2J",
    "（８÷３）",
    "make24 --challenge A0JGXTC4DZAVZCKDRZ4MN2BK",
    "小明👨‍👩‍👧",
    "q",
    "-(-(-(-(",
];
const SIZES: [(u16, u16); 8] =
    [(40, 12), (41, 15), (57, 19), (80, 24), (80, 24), (75, 30), (130, 14), (39, 20)];

fn act(player: &mut Player, random: &mut Random) {
    let mut any_of = |text: &str| text.chars().nth(random.below(text.chars().count())).unwrap();
    let typed = any_of("0123456789+-*/()= `'k·?t");
    let control = any_of("rtnsolgpuw");
    let window = player.terminal.backend().buffer().area;
    match random.below(24) {
        0..=4 => drop(player.press(*random.pick(&KEYS).unwrap())),
        5..=7 => drop(player.press(KeyCode::Char(typed))),
        8 | 9 => drop(player.ctrl(control)),
        10 => drop(player.send(Event::Paste((*random.pick(&PASTES).unwrap()).to_owned()))),
        11 => {
            let &(width, height) = random.pick(&SIZES).unwrap();
            player.resize(width, height);
        }
        12..=14 => drop(player.wait_millis(*random.pick(&[16, 90, 400, 3000, 70_000]).unwrap())),
        15 => drop(player.mouse(MouseEventKind::ScrollDown, 0, 0)),
        16 => drop(player.mouse(
            MouseEventKind::Down(MouseButton::Left),
            random.below(130) as u16,
            random.below(30) as u16,
        )),
        17 => {
            let right =
                player.deal().and_then(|deal| deal.solutions.first()).map(ToString::to_string);
            if let Activity::Match(seated) = &mut player.app.activity
                && let Some(seat) = seated.race.lineup().first_person()
            {
                seated.race.skip_countdown();
                seated.claim(seat, &player.app.session);
                player.wait_millis(300);
            }
            player.ctrl('u').send(Event::Paste(right.unwrap_or_default()));
            player.enter();
        }
        _ => {
            let buttons =
                window.positions().filter(|&at| player.app.buttons.at(at).is_some()).collect_vec();
            if let Some(at) = random.pick(&buttons) {
                player.mouse(MouseEventKind::Down(MouseButton::Left), at.x, at.y);
            }
        }
    }
}

#[test]
fn no_run_of_events_panics_or_puts_a_control_character_on_any_screen() {
    let family =
        [player(&"名".repeat(40)), Who::Guest, player("Dad"), Who::Computer(Strength::Expert)];
    let modes = [
        Mode::Classic,
        Mode::Learn,
        Mode::Train,
        Mode::Sprint,
        Mode::Daily,
        Mode::Climb,
        Mode::FindAll,
        Mode::Versus,
    ];
    let setups = modes.map(dealt).into_iter().chain([seats(1, &family), seats(1, &family[2..])]);
    let mut titles = BTreeSet::new();
    let mut has_won_a_heat = false;
    for (run, setup) in setups.enumerate() {
        let mut player = Player::with_motion(setup);
        let mut random = Random::from_seed(&format!("monkey {run}"));
        for _ in 0..700 {
            act(&mut player, &mut random);
            let screen = player.screen();
            assert!(!screen.contains(|c: char| c.is_control() && c != '\n'), "{screen:?}");
            has_won_a_heat |= screen.contains("A point to Dad") || screen.contains("A point to 名");
            titles.extend(screen.lines().next().map(str::to_owned));
        }
    }
    assert!(has_won_a_heat);
    let screens = [
        "Classic",
        "Learn",
        "Versus",
        "Summary",
        "Menu",
        "Paused",
        "House rules",
        "Players",
        "Progress",
        "Help",
        "Challenge",
        "Solution",
    ];
    let missed =
        screens.iter().filter(|&screen| !titles.iter().any(|title| title.contains(screen)));
    assert_eq!(missed.collect_vec(), [&""; 0]);
}
