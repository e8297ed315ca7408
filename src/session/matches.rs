//! A match at one keyboard, and the saving of each seat's hands to its profile.

use std::time::Instant;

use itertools::Itertools;

use super::{Activity, HandPhase, HandView, Playable, Session, TimeLeft};
use crate::clock::{Now, Stopwatch};
use crate::game::{
    Entrant, Filter, Heat, HeatPhase, House, Lineup, Mode, Move, NothingToDeal, Race, Reply,
    Scoring, Setup, Who,
};
use crate::opponents::Strength;
use crate::progress::{ChosenKeys, Notice, Profile, ProfileName, Record};

#[derive(Debug)]
pub(crate) struct Match {
    pub race: Race,
    setup: Setup,
    /// It runs only while the cards are in view.
    stopwatch: Stopwatch,
    /// By seat. Guests and computers have none.
    profiles: Vec<Option<Profile>>,
}

impl Match {
    /// `first_person` is the seat whose history the `even` computer follows.
    pub(super) fn open(setup: Setup, first_person: usize, session: &Session) -> Self {
        let open = |entrant: &Entrant| {
            let Who::Player(name) = &entrant.who else { return None };
            let own = Some(session.profile.name().clone()).filter(|own| own.as_str() == name);
            let mut profile = session.profile.sibling(own.or(ProfileName::new(name).ok())?);
            profile.catch_up();
            Some(profile)
        };
        let profiles = setup.lineup.entrants.iter().map(open).collect_vec();
        let earlier =
            profiles[first_person].iter().flat_map(|first| first.history().latest_hands());
        let stopwatch = Stopwatch::start(session.now());
        let race = Race::new(&setup, &earlier.cloned().collect_vec(), stopwatch.elapsed);
        Self { race, setup, stopwatch, profiles }
    }

    /// `in_view_since` is when the cards became visible, if they are.
    pub fn tick(&mut self, in_view_since: Option<Instant>, session: &Session) {
        self.stopwatch.advance(session.now(), in_view_since);
        let elapsed = self.stopwatch.elapsed;
        self.change(session.now(), |race| race.tick(elapsed));
    }

    /// Gives `seat` the right to answer, if it may claim the hand now.
    pub fn claim(&mut self, seat: usize, session: &Session) {
        self.change(session.now(), |race| race.play(seat, &Move::Claim));
    }

    /// Deals the next hand, or ends the match if it has no more.
    pub fn next_hand(&mut self) {
        self.race.next_hand(self.stopwatch.elapsed);
    }

    pub(super) fn deal_by(&mut self, setup: Setup) {
        if setup.deals_unlike(&self.setup) {
            self.race.deal_by(&setup);
        }
        self.setup = setup;
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn house(&self) -> House {
        self.setup.house_of(self.race.heat().map(|heat| &heat.deal))
    }

    /// How many matches `seat`'s profile has won and lost against `other`, including this one.
    pub fn record_between(&self, seat: usize, other: usize) -> Option<[u32; 2]> {
        let opponent = &self.race.lineup().entrants[other].who;
        self.profiles[seat].as_ref()?.history().matches().get(opponent).copied()
    }

    /// Applies `change` to the race. If that ends a hand, saves it for each seat with a profile.
    fn change<T>(&mut self, now: Now, change: impl FnOnce(&mut Race) -> T) -> T {
        let Self { race, setup, profiles, .. } = self;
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
                ..Record::new(played, setup.mode, now.timestamp, now.today)
            });
        }
        result
    }

    /// New notices from the seats' profiles, each with the name of its seat.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        let named = |profile: &mut Profile| {
            let name = profile.name().clone();
            let notices = profile.take_unseen_notices().into_iter();
            notices.map(move |notice| Notice::OfSeat(name.clone(), Box::new(notice)))
        };
        self.profiles.iter_mut().flatten().flat_map(named).collect()
    }
}

/// The keyboard answers for whoever has claimed the hand.
impl Playable for Match {
    fn hand(&self) -> Option<HandView<'_>> {
        let heat = self.race.heat()?;
        let entrants = &self.race.lineup().entrants;
        let mut view = HandView::open(self.race.hand_number(), &heat.deal.puzzle);
        view.suits = self.race.suits();
        view.solutions = &heat.deal.solutions;
        view.state.previews_value = self.setup.rules().previews_value;
        match heat.phase {
            HeatPhase::Countdown { .. } => view.state.phase = HandPhase::FaceDown(heat.timer()),
            HeatPhase::Open if heat.answerer().is_none() => view.state.phase = HandPhase::Watching,
            HeatPhase::Open => {}
            HeatPhase::Claimed { seat, .. } => {
                view.state.time =
                    TimeLeft::of(Some(heat.timer()), Some(entrants[seat].answer_time));
            }
            HeatPhase::Over { winner: Some(seat) } if entrants[seat].who.is_person() => {
                view.state.phase = HandPhase::Won;
                view.finds = heat.attempts[seat].finds();
            }
            HeatPhase::Over { .. } => {
                view.state.phase = HandPhase::Lost;
                view.to_show = heat.answer_to_show();
            }
        }
        Some(view)
    }

    fn play(&mut self, action: &Move, session: &mut Session) -> Option<Reply> {
        let seat = self.race.heat().and_then(Heat::answerer).unwrap_or(0);
        self.change(session.now(), |race| race.play(seat, action))
    }
}

impl Activity {
    /// What the set-up screen starts from: this run's last match, or else the profile's. The filter
    /// is `None` if the hands were given.
    pub fn proposed_match(&self, session: &Session) -> (Lineup, Option<Filter>) {
        let Setup { mut lineup, filter, given, .. } = self.setup_of_match();
        if lineup.entrants.is_empty() {
            let newcomers =
                [Who::Player(session.profile.name().to_string()), Who::Computer(Strength::Even)];
            let last = session.profile.last_match();
            let last =
                last.unwrap_or(Lineup { entrants: newcomers.map(Entrant::from).into(), ..lineup });
            // With `--mode versus`, the command line has already settled the scoring.
            let is_settled = matches!(self, Self::ChoosingSeats(_));
            let scoring = if is_settled { lineup.scoring } else { last.scoring };
            lineup = Lineup { scoring, ..last };
        }
        if !given.is_empty() && lineup.scoring == Scoring::Pack {
            lineup.scoring = Scoring::default();
        }
        (lineup, given.is_empty().then_some(filter))
    }

    /// The claim keys that go with [`Self::proposed_match`].
    pub fn proposed_keys(&self, session: &Session) -> ChosenKeys {
        match self.setup().lineup.entrants.is_empty() {
            true => session.profile.last_claim_keys(),
            false => session.claim_keys.clone(),
        }
    }

    /// Starts the match that was chosen on the set-up screen, and remembers it. `lineup` must pass
    /// [`Lineup::check`].
    pub fn start_match(
        &mut self,
        lineup: Lineup,
        filter: Option<Filter>,
        session: &mut Session,
    ) -> Result<(), NothingToDeal> {
        let setup = self.setup_of_match();
        let before = setup.filter;
        let filter = filter.unwrap_or(before);
        self.start(Setup { lineup, filter, ..setup }, session)?;
        session.profile.remember_match(&self.setup().lineup, &session.claim_keys);
        if filter != before {
            session.profile.remember(|settings| {
                settings.house = filter.house;
                settings.level = filter.level;
            });
        }
        Ok(())
    }

    pub(super) fn setup_of_match(&self) -> Setup {
        match self {
            // Keep the seed or the hands that came with `--mode versus`.
            Self::ChoosingSeats(setup) => Setup::clone(setup),
            _ => self.setup().for_mode(Mode::Versus),
        }
    }
}
