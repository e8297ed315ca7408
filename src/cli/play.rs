//! `make24` with no command: sets a game up from the flags, and gives it a face.

use std::io::{self, IsTerminal};

use super::args::{Play, clash, word};
use super::console::Console;
use super::{Status, locale, plain};
use crate::clock::Now;
use crate::game::{Mode, NothingToDeal, Setup};
use crate::language::Lang;
use crate::session::Session;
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
    console.note_notices(session.profile.finish());
    console.lines(session.lang.summary(&session.closing_report()))?;
    if let Some(result) = session.daily_result() {
        console.lines(session.lang.share(&result))?;
    }
    Ok(Status::Yes)
}

fn setup(args: &Play, console: &mut Console) -> Result<Setup, Problem> {
    let mode = args.mode.unwrap_or_default();
    refuse_clashes(args, mode)?;
    let terms = args.house.terms();
    let filter = args.deal.filter(terms)?;
    let given = args.given.read(terms, args.impossible, console)?;
    let (seed, count) = (args.deal.seed(), args.deal.count);
    Ok(Setup {
        mode,
        filter,
        given,
        seed,
        is_seed_given: args.deal.seed.is_some(),
        count,
        impossible: args.impossible,
    })
}

fn refuse_clashes(args: &Play, mode: Mode) -> Result<(), Problem> {
    const GIVEN: &[&str] = &["--hand", "--hands"];
    const DEALT: &[&str] = &["--level", "--technique", "--seed", "--count", "--cards"];
    let among = |flags: &[&'static str]| args.first_given(flags);
    let (barred, why) = match mode {
        Mode::Daily => {
            (among(&[GIVEN, DEALT, &["--target", "--impossible"]].concat()), Clash::DailyIsFixed)
        }
        _ if args.impossible && !mode.rules().may_be_impossible => {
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
