//! A match at one keyboard, and the saving of each seat's hands to its profile.

use std::time::Duration;

use itertools::Itertools;

use super::{Activity, Session};
use crate::clock::Now;
use crate::game::{Entrant, Filter, Heat, Lineup, Mode, NothingToDeal, Race, Scoring, Setup, Who};
use crate::opponents::Strength;
use crate::progress::{Notice, Profile, ProfileName, Record};

#[derive(Debug)]
pub(crate) struct Match {
    pub race: Race,
    mode: Mode,
    /// By seat. Guests and computers have none.
    profiles: Vec<Option<Profile>>,
}

impl Match {
    /// `None` if no person is seated. The seats' profiles are in the same folder as `own`.
    pub(super) fn open(setup: &Setup, own: &Profile, now: Duration) -> Option<Self> {
        let first_person = setup.lineup.first_person()?;
        let open = |entrant: &Entrant| {
            let Who::Player(name) = &entrant.who else { return None };
            let mut profile = own.sibling(ProfileName::new(name).ok()?);
            profile.catch_up();
            Some(profile)
        };
        let profiles = setup.lineup.entrants.iter().map(open).collect_vec();
        let earlier =
            profiles[first_person].iter().flat_map(|first| first.history().latest_hands());
        let race = Race::new(setup, &earlier.cloned().collect_vec(), now);
        Some(Self { race, mode: setup.mode, profiles })
    }

    /// Applies `change` to the race. If that ends a hand, saves it for each seat with a profile.
    pub(super) fn change<T>(&mut self, now: Now, change: impl FnOnce(&mut Race) -> T) -> T {
        let Self { race, mode, profiles } = self;
        let finished_before = race.hands().len();
        let result = change(race);
        let hand = race.hands().get(finished_before).map_or(&[][..], Vec::as_slice);
        for (seat, (profile, played)) in profiles.iter_mut().zip(hand).enumerate() {
            let Some(profile) = profile else { continue };
            let who = |seat: usize| race.lineup().entrants[seat].who.clone();
            let won = race.winner() == Some(seat);
            profile.save(Record {
                beat: race.seats().filter(|&other| won && other != seat).map(who).collect(),
                lost_to: race.winner().filter(|_| !won).map(who),
                ..Record::new(played, *mode, now.timestamp, now.today)
            });
        }
        result
    }

    /// New notices from the seats' profiles, each with the name of its seat.
    pub(super) fn take_notices(&mut self) -> Vec<Notice> {
        let named = |profile: &mut Profile| {
            let name = profile.name().clone();
            let notices = profile.take_unseen_notices().into_iter();
            notices.map(move |notice| Notice::OfSeat(name.clone(), Box::new(notice)))
        };
        self.profiles.iter_mut().flatten().flat_map(named).collect()
    }
}

impl Session {
    /// What the set-up screen starts from: this run's last match, or else the profile's. The filter
    /// is `None` if the hands were given.
    pub fn proposed_match(&self) -> (Lineup, Option<Filter>) {
        let Setup { mut lineup, filter, given, .. } = self.setup_of_match();
        if lineup.entrants.is_empty() {
            let newcomers =
                [Who::Player(self.profile.name().to_string()), Who::Computer(Strength::Even)];
            let last = self.profile.last_match();
            let last =
                last.unwrap_or(Lineup { entrants: newcomers.map(Entrant::from).into(), ..lineup });
            // With `--mode versus`, the command line has already settled the scoring.
            let is_settled = matches!(self.activity, Activity::ChoosingSeats);
            lineup =
                Lineup { scoring: if is_settled { lineup.scoring } else { last.scoring }, ..last };
        }
        if !given.is_empty() && lineup.scoring == Scoring::Pack {
            lineup.scoring = Scoring::default();
        }
        (lineup, given.is_empty().then_some(filter))
    }

    /// Starts the match that was chosen on the set-up screen, and remembers it. `lineup` must pass
    /// [`Lineup::check`].
    pub fn start_chosen_match(
        &mut self,
        lineup: Lineup,
        filter: Option<Filter>,
    ) -> Result<(), NothingToDeal> {
        let setup = self.setup_of_match();
        let before = setup.filter;
        let filter = filter.unwrap_or(setup.filter);
        self.replace_game(Setup { lineup, filter, ..setup })?;
        self.profile.remember_match(&self.setup.lineup);
        if filter != before {
            self.profile.remember(|settings| {
                settings.house = filter.house;
                settings.level = filter.level;
            });
        }
        Ok(())
    }

    fn setup_of_match(&self) -> Setup {
        match self.activity {
            // Keep the seed or the hands that came with `--mode versus`.
            Activity::ChoosingSeats => self.setup.clone(),
            _ => self.setup.for_mode(Mode::Versus),
        }
    }

    pub fn race(&self) -> Option<&Race> {
        if let Activity::Match(seated) = &self.activity { Some(&seated.race) } else { None }
    }

    /// The match and its hand, until the match is over.
    pub fn heat(&self) -> Option<(&Race, &Heat)> {
        self.race().and_then(|race| Some((race, race.heat()?)))
    }

    /// How many matches `seat`'s profile has won and lost against `other`, including this one.
    pub fn record_between(&self, seat: usize, other: usize) -> Option<[u32; 2]> {
        let Activity::Match(seated) = &self.activity else { return None };
        let opponent = &seated.race.lineup().entrants[other].who;
        seated.profiles[seat].as_ref()?.history().matches().get(opponent).copied()
    }
}
