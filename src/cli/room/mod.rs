//! `make24 host` and `make24 join`.

mod guest;
mod host;
mod order;

use std::time::Duration;

use super::args::{Host, Join, clash};
use super::console::Console;
use super::given::Unsolvable;
use super::{Status, locale};
use crate::classroom::{Notes, class_list};
use crate::clock::Now;
use crate::game::room::{Plan, SeatName, ceiling_under};
use crate::game::{Mode, Setup};
use crate::language::Lang;
use crate::net::{Address, JoinError, Listen};
use crate::progress::ProfileName;
use crate::session::{Activity, Hosting, Link, Session};
use crate::text::{Clash, Problem, RoomProblem};
use crate::tui;

pub(super) fn host(
    args: &Host,
    lang: Option<Lang>,
    console: &mut Console,
) -> Result<Status, Problem> {
    let terms = args.house.terms();
    if args.own_pace {
        refuse_hands_for_own_pace(args)?;
        ceiling_under(terms.rules).ok_or(RoomProblem::NoLessonFits)?;
    }
    let setup = Setup {
        mode: Mode::Versus,
        filter: args.deal.filter(terms)?,
        given: args.given.read(terms, Unsolvable::Refuse, console)?,
        seed: args.deal.seed(),
        is_seed_given: args.deal.seed.is_some(),
        ..Setup::default()
    };
    let count = args.deal.count.or(Some(setup.given.len()).filter(|&hands| hands > 0));
    let mut session = open_session(lang, console)?;
    setup.check().map_err(Problem::Undealable)?;
    let decoding = args.given.input.decoding();
    let mut notes = Notes::default();
    let names =
        args.names.as_ref().map(|path| class_list(path, decoding, session.lang, &mut notes));
    console.note_reading(&mut notes);
    let names = names.transpose()?;
    let own_name =
        args.name.as_deref().map(SeatName::new).transpose().map_err(RoomProblem::Name)?;
    let ip = args.listen.map_or_else(|| locale::listen().map(|usual| usual.ip), Ok)?;
    session.listen = Listen { ip, port: args.port.map(|port| port as u16), url: args.url.clone() };
    let limit =
        |seconds| Some(Duration::from_secs(seconds as u64)).filter(|limit| !limit.is_zero());
    let time_limit = args.seconds.map_or(Plan::default().time_limit, limit);
    let plan = Plan { own_pace: args.own_pace, is_class: args.class, time_limit, count };
    let mut hosting =
        Hosting::open(setup, plan, args.results.clone(), &session).map_err(RoomProblem::Host)?;
    if let Some(names) = names {
        hosting
            .use_class_list(&names, session.now())
            .map_err(|error| RoomProblem::List(error, names.len()))?;
    }
    if let Some(name) = own_name {
        hosting.take_seat(&name, session.now()).map_err(RoomProblem::NoSeat)?;
    }
    let is_plain = args.plain || !locale::has_screen();
    if is_plain {
        host::run(&mut hosting, &mut session, console)?;
    }
    let mut activity = Activity::Hosting(Box::new(hosting));
    if !is_plain {
        (activity, session) = tui::run(activity, session, !locale::wants_ascii(), None)?;
    }
    close(&mut activity, &mut session, console)?;
    Ok(Status::Yes)
}

/// Own pace deals from the course, so nothing may say which hands to deal.
fn refuse_hands_for_own_pace(Host { deal, given, house, .. }: &Host) -> Result<(), Problem> {
    let flags = [
        ("--level", deal.level.is_some()),
        ("--technique", deal.technique.is_some()),
        ("--cards", deal.cards.is_some()),
        ("--target", house.terms().target != crate::cards::Target::STANDARD),
        ("--hand", !given.hand.is_empty()),
        ("--hands", given.hands.is_some()),
        ("--sheet", given.sheet.is_some()),
    ];
    let flag = flags.into_iter().find(|&(_, is_given)| is_given);
    flag.map_or(Ok(()), |(flag, _)| Err(clash(flag, "--own-pace", Clash::OwnPaceDeals)))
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
        // Until the guest has a name, Classic lies under the prompt for it.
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
    // As in the game, the profile remembers the flag. It is how the screen learns of it.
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
        hosting.close(session.now());
        // Wait out any delay after a guest's move, so that all see the standings.
        std::thread::sleep(Duration::from_millis(60));
        session.tick(Now::read());
        hosting.tick(session.now());
        hosting.serve(session.now(), Lang::room_page);
    }
    console.follow(session);
    console.note_notices(activity.take_notices(session));
    console.note_notices(session.profile.finish());
    if let Activity::Hosting(hosting) = activity
        && let Some(results) = hosting.results()
    {
        console.lines(session.lang.standings(hosting.room()))?;
        console.note(&session.lang.results_are_in(results));
    }
    Ok(())
}
