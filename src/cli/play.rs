//! `make24` with no command: sets a game up from the flags, and gives it a face.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::Path;

use super::args::{Play, clash, word};
use super::console::Console;
use super::input::{Rows, Titles};
use super::{Status, locale, plain};
use crate::cards::{Hand, Puzzle, Target};
use crate::clock::Now;
use crate::game::{GAME_CARDS, Mode, NothingToDeal, Setup};
use crate::language::Lang;
use crate::parser::read_hand;
use crate::session::Session;
use crate::solver::solve;
use crate::text::{Clash, Problem};
use crate::tui;

pub(super) fn run(
    args: &Play,
    lang: Option<Lang>,
    console: &mut Console,
) -> Result<Status, Problem> {
    let profile = locale::open_profile(args.profile.as_deref())?;
    console.lang = lang.or(profile.settings().lang).unwrap_or(console.lang);
    let mut setup = setup(args, console)?;
    // A seed names a set of hands, which must not depend on who plays it.
    let chosen_level = args.deal.level.filter(|_| args.deal.seed.is_none());
    if args.deal.seed.is_none() && args.deal.level.is_none() && args.deal.technique.is_none() {
        setup.filter.level = profile.settings().level;
    }
    let mut session = Session::start(setup, profile, console.lang, Now::read())
        .map_err(|NothingToDeal| Problem::NothingToDeal)?;
    session.profile.remember(|settings| {
        settings.lang = lang.or(settings.lang);
        settings.level = chosen_level.map_or(settings.level, |choice| choice.0);
    });

    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    if args.plain || is_dumb || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        plain::run(&mut session, console)?;
    } else {
        session = tui::run(session, console.ascii)?;
        console.lang = session.lang;
    }
    console.note_notices(session.profile.take_unseen_notices());
    console.lines(session.lang.summary(&session, session.total()))?;
    if let Some(result) = session.daily_result() {
        console.lines(session.lang.share(&result))?;
    }
    Ok(Status::Yes)
}

fn setup(args: &Play, console: &mut Console) -> Result<Setup, Problem> {
    let mode = args.mode.unwrap_or_default();
    refuse_clashes(args, mode)?;
    let filter = args.deal.filter()?;
    let playable = |hand| playable(hand, filter.target, args.impossible);
    let mut given =
        args.hand.iter().map(|text| playable(read_hand(text)?)).collect::<Result<Vec<_>, _>>()?;
    if let Some(path) = &args.hands {
        let in_file = |problem: Problem| Problem::InFile(path.clone(), problem.into());
        given.extend(read_hands(path, playable, console).map_err(in_file)?);
    }
    let (seed, count) = (args.deal.seed(), args.deal.count()?);
    Ok(Setup { mode, filter, given, seed, count, impossible: args.impossible })
}

fn refuse_clashes(args: &Play, mode: Mode) -> Result<(), Problem> {
    const GIVEN: &[&str] = &["--hand", "--hands"];
    const DEALT: &[&str] = &["--level", "--technique", "--seed", "--count", "--cards"];
    let among = |flags: &[&str]| args.flags().find(|flag| flags.contains(flag));
    if let (Some(given), Some(dealt)) = (among(GIVEN), among(DEALT)) {
        return Err(clash(given, dealt, Clash::HandsAreGiven));
    }
    let (barred, why) = match mode {
        Mode::Daily => {
            (among(&[GIVEN, DEALT, &["--target", "--impossible"]].concat()), Clash::DailyIsFixed)
        }
        _ if args.impossible && !mode.allows_impossible() => {
            (Some("--impossible"), Clash::NeedsSolutions)
        }
        Mode::Train if among(GIVEN).is_none() => {
            (among(&["--level", "--cards", "--target"]), Clash::TrainPicks)
        }
        Mode::Sprint => (among(GIVEN).or(among(&["--count"])), Clash::SprintIsTimed),
        Mode::Classic | Mode::Train | Mode::FindAll => return Ok(()),
    };
    barred.map_or(Ok(()), |flag| Err(clash(flag, &format!("--mode {}", word(mode)), why)))
}

fn playable(hand: Hand, target: Target, may_be_impossible: bool) -> Result<Hand, Problem> {
    if !GAME_CARDS.contains(&hand.cards().len()) {
        return Err(Problem::NotPlayable(hand));
    }
    let puzzle = Puzzle { target, ..Puzzle::standard(hand) };
    if may_be_impossible || !solve(&puzzle).is_empty() {
        Ok(puzzle.hand)
    } else {
        Err(Problem::Impossible(puzzle))
    }
}

fn read_hands(
    path: &Path,
    playable: impl Fn(Hand) -> Result<Hand, Problem>,
    console: &mut Console,
) -> Result<Vec<Hand>, Problem> {
    let mut rows = Rows::new(File::open(path)?)?;
    let (mut titles, mut hands) = (Titles::default(), Vec::new());
    while let Some(row) = rows.next_row()? {
        if !row.is_blank() && !titles.skips(&row, console) {
            let on_line = |problem: Problem| Problem::OnLine(row.line, problem.into());
            hands.push(row.hand().and_then(&playable).map_err(on_line)?);
        }
    }
    if hands.is_empty() { Err(Problem::NoHands) } else { Ok(hands) }
}
