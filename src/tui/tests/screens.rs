//! How each screen looks, and that each can be drawn at any size.

use super::*;

const TEN_WAYS: &[u32] = &[2, 3, 6, 12];

#[test]
fn the_table() {
    let mut player = Player::new(given(TEN_WAYS));
    assert_snapshot!("typing", player.types("12+3*").screen());
    assert_snapshot!("right", player.wait(14).answer("(6-2)").screen());
    assert_snapshot!("right_large", player.resize(140, 40).screen());
    assert_snapshot!("right_smallest", player.resize(40, 12).screen());
    assert_snapshot!("every_form", player.resize(80, 24).ctrl('o').screen());
    player.app.theme = Theme::new(true, true);
    assert_snapshot!("ascii", player.ctrl('o').screen());
}

#[test]
fn misses_slips_and_steps() {
    assert_snapshot!("wrong", Player::new(given(&[1, 2, 3, 4])).answer("1+2+3*4").screen());
    assert_snapshot!(
        "slip_chinese",
        Player::new(given(TEN_WAYS)).ctrl('l').answer("（２＋３）×７").screen()
    );
    assert_snapshot!(
        "steps",
        Player::new(given(&[3, 3, 8, 8])).ctrl('s').types("3/12-").ctrl('t').screen()
    );
}

#[test]
fn the_other_screens() {
    let mut player = Player::new(dealt(Mode::Classic));
    assert_snapshot!("help", player.types("?").screen());
    assert_snapshot!("menu", player.press(KeyCode::Esc).press(KeyCode::Esc).screen());
    assert_snapshot!("stats_empty", player.click("Statistics").screen());
    player.press(KeyCode::Esc).press(KeyCode::Esc);
    for hand in 0..12 {
        player.wait(5 + hand);
        if hand % 4 == 3 { player.ctrl('r') } else { player.solve() }.enter();
    }
    assert_snapshot!("summary", player.menu("Finish").screen());
    assert_snapshot!("stats", player.menu("Statistics").screen());
}

/// Visits each screen, with as much on it as it can have.
fn tour(player: &mut Player, visit: fn(&mut Player)) {
    let stops: [fn(&mut Player) -> &mut Player; 10] = [
        |p| p.answer("（１＋２＋３＋４＋５＋６＋７＋８＋９＋10＋11＋12＋13"),
        |p| p.ctrl('s').types("1/2*").ctrl('t'),
        |p| p.ctrl('s').ctrl('r').ctrl('o'),
        |p| p.press(KeyCode::F(1)),
        |p| p.press(KeyCode::Esc).press(KeyCode::Esc),
        |p| p.click("default").answer("a/b"),
        |p| p.press(KeyCode::Esc).press(KeyCode::Down).enter(),
        |p| p.press(KeyCode::Esc).press(KeyCode::Down).press(KeyCode::Down).enter(),
        |p| p.press(KeyCode::Esc).press(KeyCode::Down).press(KeyCode::Down).enter().solve(),
        |p| {
            p.press(KeyCode::Esc)
                .press(KeyCode::Up)
                .press(KeyCode::Up)
                .press(KeyCode::Up)
                .press(KeyCode::Up)
                .enter()
        },
    ];
    for stop in stops {
        visit(stop(player.resize(80, 24)));
    }
}

#[test]
fn no_size_panics_on_any_screen() {
    let every_size = |player: &mut Player| {
        let widths = [0, 1, 2, 39, 40, 41, 45, 59, 77, 78, 80, 100, 130, 151, 300];
        for (width, height) in
            widths.into_iter().cartesian_product([0, 1, 11, 12, 13, 15, 18, 22, 28, 34, 90])
        {
            let asks_for_room = player.resize(width, height).screen().contains("40x12");
            if width >= 39 && height > 0 {
                assert_eq!(asks_for_room, width < 40 || height < 12);
            }
        }
    };
    tour(&mut Player::new(dealt(Mode::Sprint)), every_size);
    let five_cards =
        Setup { filter: Filter { cards: 5, ..Filter::default() }, ..dealt(Mode::FindAll) };
    tour(Player::new(five_cards).ctrl('l'), every_size);
}

#[test]
fn ascii_is_all_ascii_and_no_color_sets_no_colour() {
    let mut player = Player::new(dealt(Mode::Sprint));
    player.app.theme = Theme::new(false, true);
    tour(&mut player, |player| {
        for (width, height) in [(40, 12), (80, 24), (140, 40)] {
            let is_typed = |c| ('！'..='～').contains(&c);
            let screen = player.resize(width, height).screen();
            assert!(screen.chars().all(|c| c.is_ascii() || is_typed(c)), "{screen}");
            let cells = &player.terminal.backend().buffer().content;
            assert!(cells.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)));
        }
    });
}
