//! How each screen looks, and that each can be drawn at any size, in any theme.

use clap::ValueEnum;
use ratatui::style::Modifier;

use super::*;
use crate::progress::ThemeName;
use crate::text::Label;
use crate::tui::theme::Paint;
use crate::tui::theme::tests::contrast;

const TEN_WAYS: &[i32] = &[2, 3, 6, 12];

/// Without colour, and with reverse video written out, so that the cards show in a text file.
fn picture(player: &mut Player) -> String {
    player.read(|cell| match (cell.symbol(), cell.modifier.contains(Modifier::REVERSED)) {
        (" ", true) => "█",
        ("▀", true) => "▄",
        (symbol, _) => symbol,
    })
}

fn colourless(setup: Setup) -> Player {
    Player::new(setup).on(Colours::None, true)
}

#[test]
fn the_table() {
    let mut player = colourless(given(TEN_WAYS));
    assert_snapshot!("typing", picture(player.types("12+3*")));
    assert_snapshot!("right", picture(player.wait(14).answer("(6-2)")));
    assert_snapshot!("right_large", picture(player.resize(140, 40)));
    assert_snapshot!("right_smallest", picture(player.resize(40, 12)));
    assert_snapshot!("every_form", picture(player.resize(80, 24).ctrl('o')));
    assert_snapshot!("ascii", picture(&mut Player::new(given(TEN_WAYS)).on(Colours::None, false)));
}

#[test]
fn misses_slips_and_steps() {
    assert_snapshot!("wrong", picture(colourless(given(&[1, 2, 3, 4])).answer("1+2+3*4")));
    assert_snapshot!(
        "slip_chinese",
        picture(colourless(given(TEN_WAYS)).ctrl('l').answer("（２＋３）×７"))
    );
    assert_snapshot!(
        "steps",
        picture(colourless(given(&[3, 3, 8, 8])).ctrl('s').types("8/3 3-").ctrl('t'))
    );
}

#[test]
fn the_other_screens() {
    let mut player = colourless(dealt(Mode::Classic));
    player.types("?").sees("Keys");
    // Without Ctrl+Z the help is shorter, which moves its scroll bar.
    if crate::tui::events::CAN_SUSPEND {
        assert_snapshot!("help", picture(&mut player));
    }
    assert_snapshot!("menu", picture(player.press(KeyCode::Esc).press(KeyCode::Esc)));
    assert_snapshot!("stats_empty", picture(player.click("Progress")));
    player.press(KeyCode::Esc).press(KeyCode::Esc);
    for hand in 0..12 {
        player.wait(5 + hand);
        if hand % 4 == 3 { player.ctrl('r') } else { player.solve() }.enter();
    }
    assert_snapshot!("summary", picture(player.menu("Finish")));
    assert_snapshot!("stats", picture(player.menu("Progress")));
}

type Way = fn(&mut Player) -> &mut Player;

impl Player {
    fn open(&mut self, item: Label) -> &mut Self {
        let item = self.app.session.lang.label(item);
        self.choose(item)
    }

    fn open_mode(&mut self, mode: Mode) -> &mut Self {
        let mode = self.app.session.lang.mode(mode);
        self.menu(mode)
    }
}

/// Visits each screen, with much on it, and checks by a word of its own that it got there.
fn tour(player: &mut Player, visit: impl Fn(&mut Player)) {
    let stops: &[(Label, Way)] = &[
        (Label::Submit, |p| p.answer("（１＋２＋３＋４＋５＋６＋７＋８＋９＋10＋11＋12＋13")),
        (Label::Undo, |p| p.ctrl('s').click_step(0, '÷', 1).types("*").ctrl('t')),
        (Label::Distinct, |p| p.ctrl('s').ctrl('r').ctrl('o')),
        (Label::Yours, |p| p.enter().solve()),
        (Label::HelpTitle, |p| p.press(KeyCode::F(1))),
        (Label::Friends, |p| p.press(KeyCode::Esc).press(KeyCode::Esc)),
        (Label::WhoPlays, |p| p.open(Label::Profile).answer("a/b")),
        (Label::ThemeSetting, |p| p.press(KeyCode::Esc)),
        (Label::WholeSteps, |p| p.press(KeyCode::Esc).open(Label::HouseRules)),
        (Label::SprintLength, |p| p.press(KeyCode::Esc)),
        (Label::TryThem, |p| p.press(KeyCode::Esc).open(Label::MyCards).types("100 k 3 4 5 6 7")),
        (Label::Hint, |p| p.ctrl('u').answer("100 k 3 4 5").ctrl('t')),
        (Label::NextCards, |p| p.press(KeyCode::Tab).types("1 1").ctrl('r')),
        (Label::ByTechnique, |p| p.press(KeyCode::Esc).open(Label::Progress)),
        (Label::SoFar, |p| p.press(KeyCode::Esc).open(Label::FinishGame)),
        (Label::Again, |p| p.types(" ")),
        (Label::StartNow, |p| p.press(KeyCode::Esc).open_mode(Mode::Sprint)),
        (Label::Code, |p| p.press(KeyCode::Esc).open(Label::ChallengeCode).answer("A")),
        (Label::Learn, |p| p.press(KeyCode::Esc).press(KeyCode::Esc).open(Label::Learn)),
        (Label::Example, |p| p.enter()),
        (Label::Hint, |p| p.enter()),
        (Label::FirstTo, |p| {
            // A third seat is a second person, so the match is played with claim keys.
            p.press(KeyCode::Esc).open(Label::MatchHere);
            (0..5).fold(p, |p, _| p.press(KeyCode::Up)).press(KeyCode::Right)
        }),
        (Label::Pause, |p| p.press(KeyCode::PageUp).enter()),
        (Label::GiveUp, |p| p.wait(3)),
        (Label::Undo, |p| p.types("`").click_card(0)),
        (Label::Next, |p| p.wait(20).wait(10).ctrl('r')),
        (Label::Rematch, |p| p.press(KeyCode::Esc).open(Label::FinishGame)),
    ];
    for (word, way) in stops {
        let word = player.app.session.lang.label(*word);
        visit(way(player.resize(80, 24)).sees(word));
    }
}

fn five_cards() -> Setup {
    Setup { filter: Filter::any(House { cards: 5, ..House::default() }), ..dealt(Mode::Classic) }
}

#[test]
fn no_size_panics_on_any_screen() {
    let every_size = |player: &mut Player| {
        let widths = [0, 1, 39, 40, 41, 46, 59, 72, 78, 100, 151, 300];
        for (width, height) in
            widths.into_iter().cartesian_product([0, 1, 11, 12, 13, 16, 19, 22, 28, 34, 90])
        {
            let asks_for_room = player.resize(width, height).screen().contains("40x12");
            if width >= 39 && height > 0 {
                assert_eq!(asks_for_room, width < 40 || height < 12);
            }
        }
    };
    tour(&mut Player::new(dealt(Mode::Classic)), every_size);
    tour(Player::new(five_cards()).ctrl('l'), every_size);
}

#[test]
fn ascii_draws_nothing_of_ambiguous_width_and_no_color_sets_no_colour() {
    for is_chinese in [false, true] {
        let mut player = Player::new(dealt(Mode::Classic)).on(Colours::None, false);
        if is_chinese {
            player.ctrl('l');
        }
        tour(&mut player, |player| {
            for (width, height) in [(40, 12), (80, 24), (200, 55)] {
                let screen = player.resize(width, height).screen();
                let is_wide = |c: char| c.to_string().width() == 2;
                assert!(screen.chars().all(|c| c.is_ascii() || is_wide(c)), "{screen}");
                let cells = &player.terminal.backend().buffer().content;
                assert!(
                    cells.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
                );
            }
        });
    }
}

#[test]
fn every_letter_on_every_screen_has_a_contrast_of_4_5_to_1_in_the_fixed_themes() {
    for &theme in ThemeName::value_variants().iter().filter(|&&theme| theme != ThemeName::Terminal)
    {
        let mut player = Player::new(dealt(Mode::Classic));
        player.app.session.profile.remember(|settings| settings.theme = Some(theme));
        tour(&mut player, |player| {
            let cells = &player.terminal.backend().buffer().content;
            for cell in cells.iter().filter(|cell| cell.symbol().contains(char::is_alphanumeric)) {
                let ratio = contrast(Paint::Colour(cell.fg), Paint::Colour(cell.bg));
                assert!(ratio >= 4.5, "{theme:?} {cell:?}\n{}", player.screen());
            }
        });
    }
}

#[test]
fn the_cards_fill_any_window_with_even_margins() {
    for (width, height) in
        [(40, 12), (60, 18), (80, 24), (100, 30), (120, 35), (160, 45), (200, 55)]
    {
        let mut player = Player::new(given(TEN_WAYS));
        let buffer = player.resize(width, height).terminal.backend().buffer();
        let white = buffer.area.positions().filter(|&at| buffer[at].bg == Color::Indexed(231));
        let (left, right) = white.map(|at| at.x).minmax().into_option().unwrap();
        assert!(
            left.abs_diff(width - 1 - right) <= 1 && left <= width / 8,
            "{width}x{height}: {left} to {right}"
        );
    }
}
