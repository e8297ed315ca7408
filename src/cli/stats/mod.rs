//! `make24 stats`

mod all;
mod csv;
mod group;
mod text;

use super::console::Console;
use super::{Status, args, locale};
use crate::clock::Now;
use crate::language::Lang;
use crate::problem::Problem;
use crate::progress::{Profile, ProfileName, Stats};

pub(super) fn run(
    args: &args::StatsArgs,
    lang: Option<Lang>,
    console: &mut Console,
) -> Result<Status, Problem> {
    let mut profile = locale::open_profile(args.profile.as_deref())?;
    console.lang = lang.or(profile.settings().lang).unwrap_or(console.lang);
    if !profile.exists() && *profile.name() != ProfileName::default() {
        console.note(&console.lang.problem(&Problem::NoSuchProfile(profile.name().clone())));
    }
    let needs_group = args.day.map(|_| "--day").or(args.output.as_ref().map(|_| "-o"));
    if let Some(name) = &args.group {
        group::run(args, &profile.groups().named(name)?, console)?;
    } else if let Some(flag) = needs_group {
        return Err(Problem::Needs(flag, "--group"));
    } else if args.all {
        all::run(args, &profile, console)?;
    } else if args.csv {
        csv::write(&mut profile, console.raw())?;
    } else if args.json {
        console.json(&current_stats(&mut profile))?;
    } else {
        text::write(&current_stats(&mut profile), console)?;
    }
    console.note_notices(profile.take_all_notices());
    Ok(Status::Yes)
}

fn current_stats(profile: &mut Profile) -> Stats {
    profile.catch_up();
    let Now { timestamp, today, .. } = Now::read();
    Stats::of(profile.history(), timestamp, today)
}
