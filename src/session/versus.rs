//! Matches, with a profile for each seat that has one, and challenges.

use itertools::Itertools;

use super::Session;
use crate::game::{Hands, Heat, Lineup, Mode, NothingToDeal, Played, Race, Setup, Who};
use crate::opponents::{Challenge, GhostHand};
use crate::progress::{Notice, Profile, ProfileName, Record};

#[derive(Debug)]
pub(super) struct Match {
    pub race: Race,
    /// By seat.
    profiles: Vec<Option<Profile>>,
}

impl Session {
    /// `lineup` must pass its check.
    pub fn start_match(&mut self, lineup: Lineup) -> Result<(), NothingToDeal> {
        let setup = self.game.setup();
        // Seats that are chosen for a seed or a list get the hands that it names.
        let is_first = self.mode() == Mode::Versus && self.versus.is_none();
        let setup = if is_first { setup.clone() } else { setup.for_mode(Mode::Versus) };
        self.replace_game(Setup { lineup, ..setup })
    }

    /// Hands the table to a match, if the game that has just been opened is one.
    pub(super) fn seat_players(&mut self) {
        self.versus = None;
        if !self.game.rules().is_a_race {
            return;
        }
        self.game.end();
        let setup = self.game.setup().clone();
        let open = |who: &Who| {
            let Who::Player(name) = who else { return None };
            let mut profile = self.profile.sibling(ProfileName::new(name).ok()?);
            profile.catch_up();
            Some(profile)
        };
        let profiles = setup.lineup.entrants.iter().map(|entrant| open(&entrant.who)).collect_vec();
        if let Some(first) =
            setup.lineup.entrants.iter().position(|entrant| entrant.who.is_person())
        {
            let earlier = profiles[first]
                .iter()
                .flat_map(|profile| profile.history().latest_hands())
                .cloned();
            let race = Race::new(setup, &earlier.collect_vec(), self.stopwatch.elapsed);
            self.versus = Some(Match { race, profiles });
        }
    }

    pub fn race(&self) -> Option<&Race> {
        self.versus.as_ref().map(|versus| &versus.race)
    }

    /// The match and its hand, until the match is over.
    pub fn heat(&self) -> Option<(&Race, &Heat)> {
        self.race().and_then(|race| Some((race, race.heat()?)))
    }

    /// A hand that the change ends is saved for each seat before this returns.
    pub fn in_race<T>(&mut self, change: impl FnOnce(&mut Race) -> T) -> Option<T> {
        let (now, mode) = (self.now(), self.mode());
        let Match { race, profiles } = self.versus.as_mut()?;
        let finished_before = race.hands().len();
        let result = change(race);
        let hand = race.hands().get(finished_before).map_or(&[][..], Vec::as_slice);
        for (seat, (profile, played)) in profiles.iter_mut().zip(hand).enumerate() {
            let who = |seat: usize| race.lineup().entrants[seat].who.clone();
            let (won, others) =
                (race.winner() == Some(seat), race.seats().filter(|&other| other != seat));
            let record = Record {
                beat: others.filter(|_| won).map(who).collect(),
                lost_to: race.winner().filter(|_| !won).map(who),
                ..Record::new(played, mode, now.timestamp, now.today)
            };
            profile.iter_mut().for_each(|profile| profile.save(record.clone()));
        }
        Some(result)
    }

    pub fn next_heat(&mut self) {
        let now = self.stopwatch.elapsed;
        self.in_race(|race| race.next_hand(now));
    }

    /// The matches that a seat's profile has won and lost against another seat, this one too.
    pub fn record_between(&self, seat: usize, other: usize) -> Option<[u32; 2]> {
        let Match { race, profiles } = self.versus.as_ref()?;
        let opponent = &race.lineup().entrants[other].who;
        profiles[seat].as_ref()?.history().matches().get(opponent).copied()
    }

    /// Of the player's profile, and of every seat's.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        let seated = self.versus.iter_mut().flat_map(|versus| versus.profiles.iter_mut().flatten());
        let profiles = [&mut self.profile].into_iter().chain(seated);
        profiles.flat_map(Profile::take_unseen_notices).collect()
    }

    pub fn accept(&mut self, challenge: &Challenge) -> Result<(), NothingToDeal> {
        self.replace_game(self.game.setup().for_mode(Mode::Classic).against(challenge))
    }

    /// To print on leaving, as a small window has no room for it on the summary.
    pub fn latest_challenge(&self) -> Option<Challenge> {
        self.challenge().or_else(|| self.earlier_challenge.clone())
    }

    /// The finished hands as a challenge, if they can be one. A daily's cards stay a secret.
    pub fn challenge(&self) -> Option<Challenge> {
        let (rules, played) = (self.game.rules(), self.game.played());
        let is_fair = !rules.finds_all() && matches!(rules.hands, Hands::Dealt | Hands::Trained);
        let terms = played.iter().map(|played| played.puzzle.terms).dedup();
        let terms = terms.exactly_one().ok().filter(|_| is_fair)?;
        let ghost = |played: &Played| GhostHand {
            hand: played.puzzle.hand.clone(),
            solved: played.is_clean_solve(),
            time: played.time,
        };
        Challenge::new(terms, rules.may_be_impossible, played.iter().map(ghost).collect())
    }
}
