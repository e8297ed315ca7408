//! Opens the room that the flags of `host` describe.

use std::time::Duration;

use crate::cards::Target;
use crate::cli::args::{Host, clash};
use crate::cli::console::Console;
use crate::cli::given::Unsolvable;
use crate::cli::locale;
use crate::game::room::{Plan, RoomMode, SetAside};
use crate::game::{Mode, Setup};
use crate::net::Listen;
use crate::problem::{Clash, Problem};
use crate::progress::{Group, GroupError};
use crate::session::{Hosting, RoomProblem, Session};
use crate::tables::ClassList;

pub(super) fn open(
    args: &Host,
    session: &mut Session,
    console: &mut Console,
) -> Result<Hosting, Problem> {
    let setup = setup_of(args, console)?;
    let plan = plan_of(args, &setup);
    let ip = args.listen.map_or_else(|| locale::listen().map(|usual| usual.ip), Ok)?;
    session.listen = Listen { ip, port: args.port.map(|port| port as u16), url: args.url.clone() };
    // Read the list before listening, so that the group's code can be set at once. Until then,
    // pages that are still open from its last room would be refused.
    let (group, list_report) = group_of(args, session, console)?;
    let mut hosting = Hosting::open(setup, plan, args.results.clone(), session)?;
    let now = session.now();
    if group.is_some() {
        match hosting.use_group(group, now) {
            // Play on if the group cannot be saved: either `group_of` has already warned of that,
            // or only the room's code is lost.
            Ok(()) | Err(RoomProblem::Group(GroupError::NotSaved(..))) => {}
            Err(problem) => return Err(problem.into()),
        }
    }
    hosting.list_report = list_report;
    if args.group.is_some() && !describes_a_game(args) {
        hosting.use_group_settings(now);
    }
    if let Some(name) = &args.name {
        hosting.take_seat(name, now).map_err(RoomProblem::NoSeat)?;
    }
    Ok(hosting)
}

fn setup_of(args: &Host, console: &mut Console) -> Result<Setup, Problem> {
    let terms = args.house.terms();
    let mode = args.room_mode();
    match mode {
        RoomMode::Together => {}
        RoomMode::OwnPace => refuse_chosen_hands(args)?,
        RoomMode::Learn => refuse_all_but_lessons(args)?,
    }
    let setup = Setup {
        mode: Mode::Versus,
        filter: args.deal.filter(terms)?,
        given: args.given.read(terms, Unsolvable::Refuse, console)?,
        seed: args.deal.seed(),
        is_seed_given: args.deal.seed.is_some(),
        ..Setup::default()
    };
    if mode == RoomMode::OwnPace && mode.sets_aside(setup.filter.house).contains(&SetAside::Signs) {
        return Err(RoomProblem::NoLessonFits.into());
    }
    setup.check().map_err(Problem::Undealable)?;
    Ok(setup)
}

/// Own pace deals from the course, so nothing may say which hands to deal.
fn refuse_chosen_hands(args: &Host) -> Result<(), Problem> {
    match hand_flag(args) {
        Some(flag) => Err(clash(flag, "--own-pace", Clash::OwnPaceDeals)),
        None => Ok(()),
    }
}

fn refuse_all_but_lessons(args: &Host) -> Result<(), Problem> {
    let of_a_game = [
        ("--count", args.deal.count.is_some()),
        ("--seconds", args.seconds.is_some_and(|seconds| seconds > 0)),
        ("--name", args.name.is_some()),
    ];
    if let Some(flag) = hand_flag(args).or(args.house.first_given()) {
        return Err(clash(flag, "--mode learn", Clash::LessonsDeal));
    }
    match of_a_game.into_iter().find(|&(_, is_given)| is_given) {
        Some((flag, _)) => Err(clash(flag, "--mode learn", Clash::OtherMode)),
        None => Ok(()),
    }
}

fn hand_flag(Host { deal, given, house, .. }: &Host) -> Option<&'static str> {
    let flags = [
        ("--level", deal.level.is_some()),
        ("--technique", deal.technique.is_some()),
        ("--cards", deal.cards.is_some()),
        ("--target", house.terms().target != Target::STANDARD),
        ("--hand", !given.hand.is_empty()),
        ("--hands", given.hands.is_some()),
        ("--sheet", given.sheet.is_some()),
    ];
    flags.into_iter().find(|&(_, is_given)| is_given).map(|(flag, _)| flag)
}

/// Whether any flag says what to play. If none does, a group plays as it last did.
fn describes_a_game(args: &Host) -> bool {
    let has_plan = args.mode.is_some() || args.own_pace || args.class || args.seconds.is_some();
    let has_house = args.house.first_given().is_some() || args.house.target.is_some();
    has_plan || has_house || args.deal.count.is_some() || hand_flag(args).is_some()
}

fn plan_of(args: &Host, setup: &Setup) -> Plan {
    let time_limit = match args.seconds {
        None => Plan::default().time_limit,
        Some(0) => None,
        Some(seconds) => Some(Duration::from_secs(seconds as u64)),
    };
    let count = args.deal.count.or(Some(setup.given.len()).filter(|&hands| hands > 0));
    Plan { mode: args.room_mode(), is_class: args.class, time_limit, count }
}

/// The group that `--group` names, or that `--names` makes or brings up to date, and what was
/// read from that list.
fn group_of(
    args: &Host,
    session: &mut Session,
    console: &mut Console,
) -> Result<(Option<Group>, Option<String>), Problem> {
    let groups = session.profile.groups();
    let Some(path) = &args.names else {
        return Ok((args.group.as_deref().map(|name| groups.named(name)).transpose()?, None));
    };
    let list = ClassList::from_file(path, args.given.input.decoding(session.lang));
    let list = list.map_err(|fault| Problem::InFile(path.clone(), Box::new(fault.into())))?;
    let read = session.lang.class_list_read(&list);
    console.note(&read);
    let file_stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let used = groups.use_list(args.group.as_deref(), &file_stem, &list.names())?;
    let changes = session.lang.list_used(&used);
    console.note(&changes);
    Ok((Some(used.group), Some(session.lang.join(&changes, &read))))
}
