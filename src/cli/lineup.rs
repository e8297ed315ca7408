//! The seats that `--player` and `--rival` ask for.

use std::time::Duration;

use super::args::Play;
use crate::game::{Entrant, Lineup, Who};
use crate::opponents::Strength;
use crate::progress::{Profile, ProfileName};
use crate::text::Problem;

/// With no `--player` the profile takes the first seat, and a player alone gets the `even`
/// computer. With neither flag the lineup is left empty for the set-up screen, if there is one.
pub(super) fn from_flags(
    args: &Play,
    profile: &Profile,
    is_plain: bool,
) -> Result<Lineup, Problem> {
    let first_to = args.first_to.unwrap_or(Lineup::default().first_to);
    if !is_plain && args.first_given(&["--player", "--rival", "--head-start"]).is_none() {
        return Ok(Lineup { entrants: Vec::new(), first_to });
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
    let mut lineup = Lineup { entrants: seats.into_iter().map(Entrant::from).collect(), first_to };
    lineup.entrants[0].head_start = Duration::from_secs(args.head_start.unwrap_or(0) as u64);
    lineup.check().map_err(Problem::Lineup)?;
    if is_plain && lineup.needs_claims() { Err(Problem::ClaimsNeedAScreen) } else { Ok(lineup) }
}
