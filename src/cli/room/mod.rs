//! `make24 host` and `make24 join`.

mod events;
mod guest;
mod host;
mod obey;
mod opening;
mod order;
mod stop;

use self::stop::Stops;
use super::args::{Host, Join};
use super::console::Console;
use super::{Status, locale};
use crate::clock::Now;
use crate::game::Setup;
use crate::game::room::Phase;
use crate::language::Lang;
use crate::net::{Address, JoinError};
use crate::problem::Problem;
use crate::progress::ProfileName;
use crate::session::{Activity, Link, RoomProblem, Session};
use crate::{seat_page, tui};

pub(super) fn host(
    args: &Host,
    lang: Option<Lang>,
    console: &mut Console,
) -> Result<Status, Problem> {
    let mut session = open_session(lang, console)?;
    let mut hosting = Box::new(opening::open(args, &mut session, console)?);
    if args.plain || !locale::has_screen() {
        let stops = Stops::watch(&session.bell)?;
        let ran = host::run(&mut hosting, &stops, &mut session, console);
        close(&mut Activity::Hosting(hosting), &mut session, console)?;
        console.flush()?;
        stops.finish()?;
        ran?;
    } else {
        let activity = Activity::Hosting(hosting);
        let (mut activity, mut session) =
            tui::run(activity, session, !locale::wants_ascii(), None)?;
        close(&mut activity, &mut session, console)?;
    }
    Ok(Status::Yes)
}

pub(super) fn join(
    args: &Join,
    lang: Option<Lang>,
    console: &mut Console,
) -> Result<Status, Problem> {
    let address = args.address.as_deref().ok_or(Problem::Needs("join", "ADDRESS"))?;
    Address::parse(address).ok_or(RoomProblem::Join(JoinError::NotAnAddress))?;
    let mut session = open_session(lang, console)?;
    let mut activity;
    if args.plain || !locale::has_screen() {
        let visit = guest::run(address, args.name.as_deref(), &mut session, console)?;
        activity = Activity::Visiting(Box::new(visit));
    } else {
        // The prompt for the guest's name needs an activity beneath it, so open a Classic game.
        activity = Activity::open(Setup::default(), &mut session).map_err(Problem::Undealable)?;
        if let Some(name) = &args.name {
            activity.join(address, name, &mut session).map_err(RoomProblem::Join)?;
        }
        let to_join = args.name.is_none().then_some(address);
        (activity, session) = tui::run(activity, session, !locale::wants_ascii(), to_join)?;
    }
    close(&mut activity, &mut session, console)?;
    match activity {
        Activity::Visiting(visit) if matches!(visit.link, Link::Lost | Link::Unseated) => {
            Err(RoomProblem::Ended(visit.link).into())
        }
        _ => Ok(Status::Yes),
    }
}

fn open_session(lang: Option<Lang>, console: &mut Console) -> Result<Session, Problem> {
    let profile = locale::open_profile(Some(ProfileName::default().as_str()))?;
    console.lang = lang.or(profile.settings().lang).unwrap_or(console.lang);
    let mut session = Session::new(profile, console.lang, Now::read());
    // The screen reads `ascii` from the profile, so save the flag there, as the game does.
    session.profile.remember(|settings| settings.ascii |= console.ascii && !locale::wants_ascii());
    Ok(session)
}

/// Ends any game in a hosted room, and prints its standings and where its results are.
pub(super) fn close(
    activity: &mut Activity,
    session: &mut Session,
    console: &mut Console,
) -> Result<(), Problem> {
    if let Activity::Hosting(hosting) = activity {
        session.tick(Now::read());
        hosting.tick(session.now());
        hosting.close(session.now());
        seat_page::serve(hosting);
    }
    console.follow(session);
    console.note_notices(activity.take_notices(session));
    console.note_notices(session.profile.finish());
    if let Activity::Hosting(hosting) = activity {
        if hosting.room().phase() == Phase::Over {
            console.lines(session.lang.standings(hosting.room()))?;
        }
        if let Some(results) = hosting.results() {
            console.note(&session.lang.results_are_in(results));
        }
    }
    Ok(())
}
