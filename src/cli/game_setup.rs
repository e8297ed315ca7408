//! The game that the flags ask for, laid over what the profile remembers.

use super::args::{Play, clash, word};
use super::console::Console;
use super::given::Unsolvable;
use crate::cards::{Signs, Terms};
use crate::coach::Level;
use crate::course::Unit;
use crate::game::{Deck, Filter, Hands, House, Mode, Setup};
use crate::opponents::Challenge;
use crate::problem::{Clash, Problem};
use crate::progress::Settings;

const GIVEN: &[&str] = &["--hand", "--hands", "--sheet"];
const DEALT: &[&str] = &["--level", "--technique", "--seed", "--count", "--cards"];
const HOUSE: &[&str] =
    &["--target", "--rules", "--deck", "--faces", "--signs", "--whole", "--red-negative"];

pub(super) fn from_flags(
    args: &Play,
    remembered: Settings,
    console: &mut Console,
) -> Result<Setup, Problem> {
    let mode = mode(args)?;
    refuse_clashes(args, mode)?;
    // A seed must deal the same to everyone. Given hands take their rules from the flags alone.
    let is_seed_given = args.deal.seed.is_some();
    let Settings { house, level, minutes, .. } =
        if is_seed_given { Settings::default() } else { remembered };
    let unsolvable = if args.impossible { Unsolvable::Allow } else { Unsolvable::SuggestFlag };
    let mut setup = Setup {
        mode,
        filter: filter(args, house, level)?,
        given: args.given.read(args.house.terms(), unsolvable, console)?,
        seed: args.deal.seed(),
        is_seed_given,
        count: args.deal.count,
        sprint_length: args.minutes.unwrap_or(minutes),
        impossible: args.impossible,
        given_may_be_impossible: args.impossible,
        eases_in: !is_seed_given && args.deal.level.is_none(),
        unit: args.lesson.map(Unit::Lesson),
        ..Setup::default()
    };
    let is_all_remembered = house != House::default() && args.house.first_given().is_none();
    if is_all_remembered && !setup.has_a_hand_to_deal() {
        setup.filter = filter(args, House::default(), level)?;
    }
    match &args.challenge {
        Some(code) => Ok(setup.against(&Challenge::from_code(code).map_err(Problem::Code)?)),
        None => Ok(setup),
    }
}

/// Some flags imply a mode, as `--lesson` does Learn.
fn mode(args: &Play) -> Result<Mode, Problem> {
    let mut named = args.mode.map(|mode| (format!("--mode {}", word(mode)), mode));
    let of_a_match =
        ["--player", "--rival", "--first-to", "--no-penalty", "--pack", "--head-start"]
            .map(|flag| (flag, Mode::Versus));
    for (flag, mode) in
        [("--lesson", Mode::Learn), ("--challenge", Mode::Classic), ("--minutes", Mode::Sprint)]
            .into_iter()
            .chain(of_a_match)
    {
        match (&named, args.first_given(&[flag])) {
            (Some((by, other)), Some(_)) if *other != mode => {
                return Err(clash(flag, by, Clash::OtherMode));
            }
            (None, Some(_)) => named = Some((flag.to_owned(), mode)),
            _ => {}
        }
    }
    Ok(named.map(|(_, mode)| mode).unwrap_or_default())
}

/// The flags, applied over the remembered `house` and `level`. Either of those is ignored if it
/// would leave no hand of the level or technique that is asked for.
fn filter(args: &Play, house: House, level: Option<Level>) -> Result<Filter, Problem> {
    let names_kind =
        args.deal.level.is_some_and(|level| level.0.is_some()) || args.deal.technique.is_some();
    let gives_way = args.first_given(&["--rules"]).is_some() || (names_kind && !house.has_levels());
    let house = if gives_way { House::default() } else { house };
    let mut asked = args.deal.filter(args.house.over(house.terms))?;
    asked.house.cards = args.deal.cards.unwrap_or(house.cards);
    let at_level = Filter { level, ..asked };
    let keeps_level = level.is_some()
        && args.first_given(&["--level", "--technique"]).is_none()
        && !Deck::different_hands("", at_level, 1).is_empty();
    Ok(if keeps_level { at_level } else { asked })
}

fn refuse_clashes(args: &Play, mode: Mode) -> Result<(), Problem> {
    let rules = mode.rules();
    let among = |flags: &[&'static str]| args.first_given(flags);
    let terms = args.house.terms();
    let is_untrainable = terms.rules.signs != Signs::ALL || terms.target != Terms::STANDARD.target;
    let about_hands = among(&[GIVEN, DEALT, HOUSE, &["--impossible"]].concat());
    if let Some(flag) = about_hands.filter(|_| args.challenge.is_some()) {
        return Err(clash(flag, "--challenge", Clash::CodeHasItsHands));
    }
    let kinds = ["--level", "--technique", "--count", "--cards", "--impossible"];
    let all_but_the_seed = among(&[GIVEN, HOUSE, &kinds].concat());
    let (barred, why) = match rules.hands {
        Hands::OfTheDay => (about_hands, Clash::DailyIsFixed),
        Hands::OfTheCourse => (all_but_the_seed, Clash::LessonsDeal),
        Hands::Rising => (all_but_the_seed, Clash::ClimbIsFixed),
        _ if args.impossible && !rules.may_be_impossible => {
            (Some("--impossible"), Clash::NeedsSolutions)
        }
        Hands::Trained if among(GIVEN).is_none() => {
            let unusual = among(&["--signs", "--rules"]).filter(|_| is_untrainable);
            let wider_deck = among(&["--red-negative", "--deck"])
                .filter(|_| !terms.rules.is_within_standard_deck());
            (
                among(&["--level", "--cards", "--target"]).or(unusual).or(wider_deck),
                Clash::TrainPicks,
            )
        }
        _ if rules.time_limit().is_some() => {
            (among(GIVEN).or(among(&["--count"])), Clash::SprintIsTimed)
        }
        _ if rules.is_a_race() => (among(&["--count"]), Clash::MatchHasAScore),
        Hands::Dealt | Hands::Trained => return Ok(()),
    };
    barred.map_or(Ok(()), |flag| Err(clash(flag, &format!("--mode {}", word(mode)), why)))
}
