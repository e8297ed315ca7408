//! The seats that `--player` and `--rival` ask for, and what they play for.

use std::time::Duration;

use super::args::{Play, clash};
use crate::game::{Entrant, Lineup, Scoring, Who};
use crate::opponents::Strength;
use crate::problem::{Clash, Problem};
use crate::progress::{Profile, ProfileName};

/// With no `--player` the profile takes the first seat, and a player alone gets the `even`
/// computer. With neither flag the lineup is left empty for the set-up screen, if there is one.
pub(super) fn from_flags(
    args: &Play,
    profile: &Profile,
    is_plain: bool,
) -> Result<Lineup, Problem> {
    let scoring = scoring(args)?;
    if !is_plain && args.first_given(&["--player", "--rival", "--head-start"]).is_none() {
        let scoring = scoring.or_else(|| Some(profile.last_match()?.scoring));
        return Ok(Lineup { entrants: Vec::new(), scoring: scoring.unwrap_or_default() });
    }
    let person = |text: &String| {
        let name = ProfileName::new(text).map_err(Problem::Name)?;
        Ok(match profile.known_as(&name) {
            Some(known) => Who::Player(known.to_string()),
            None if ["guest", "客人"].contains(&name.as_str().to_lowercase().as_str()) => {
                Who::Guest
            }
            None => Who::Player(name.to_string()),
        })
    };
    let mut seats = args.player.iter().map(person).collect::<Result<Vec<_>, Problem>>()?;
    if seats.is_empty() {
        seats.push(Who::Player(profile.name().to_string()));
    }
    seats.extend(args.rival.iter().copied().map(Who::Computer));
    if seats.len() == 1 {
        seats.push(Who::Computer(Strength::Even));
    }
    let mut lineup = Lineup {
        entrants: seats.into_iter().map(Entrant::from).collect(),
        scoring: scoring.unwrap_or_default(),
    };
    lineup.entrants[0].head_start = Duration::from_secs(args.head_start.unwrap_or(0) as u64);
    lineup.check().map_err(Problem::Lineup)?;
    if is_plain && lineup.needs_claims() { Err(Problem::ClaimsNeedAScreen) } else { Ok(lineup) }
}

/// `None` if no flag sets it.
fn scoring(args: &Play) -> Result<Option<Scoring>, Problem> {
    match (args.pack, args.first_given(&["--first-to", "--hand", "--hands"])) {
        (true, Some(flag)) => Err(clash(flag, "--pack", Clash::PackIsPlayedOut)),
        (true, None) => Ok(Some(Scoring::Pack)),
        (false, _) => Ok((args.first_to.is_some() || args.no_penalty).then(|| Scoring::FirstTo {
            points: args.first_to.unwrap_or(Scoring::USUAL_POINTS),
            penalty: !args.no_penalty,
        })),
    }
}
