//! The commands and their flags. Their help is in `text`, in both languages.
//!
//! Numbers arrive as text, so that a refusal can name the limit in the player's language.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgAction, Parser, Subcommand, ValueHint};
use enum_map::{Enum, EnumMap};
use serde::Serialize;

use crate::cards::Target;
use crate::coach::{Level, Technique};
use crate::game::{Filter, GAME_CARDS, Mode};
use crate::language::Lang;
use crate::parser::plain_word;
use crate::text::{Clash, Problem};

#[derive(Debug, Parser)]
#[command(name = "make24", version, disable_help_flag = true, disable_version_flag = true)]
#[command(disable_help_subcommand = true)]
pub(super) struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: Play,
    #[arg(long, global = true, value_parser = choice::<Lang>(), display_order = 100)]
    pub lang: Option<Lang>,
    #[arg(long, global = true, display_order = 100)]
    pub ascii: bool,
    #[arg(short, long, global = true, action = ArgAction::Help, display_order = 101)]
    help: (),
    #[arg(short = 'V', long, action = ArgAction::Version, display_order = 102)]
    version: (),
}

#[derive(Debug, Subcommand)]
pub(super) enum Command {
    Solve(Solve),
    Check(Check),
    Stats(Stats),
    Worksheet(Worksheet),
    Completions { shell: clap_complete::Shell },
    Man,
}

#[derive(Debug, clap::Args)]
pub(super) struct Play {
    #[arg(long, value_parser = choice::<Mode>())]
    pub mode: Option<Mode>,
    #[command(flatten)]
    pub deal: Deal,
    #[arg(long, value_name = "CARDS", allow_hyphen_values = true)]
    pub hand: Vec<String>,
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub hands: Option<PathBuf>,
    #[arg(long)]
    pub impossible: bool,
    #[arg(long, value_name = "NAME")]
    pub profile: Option<String>,
    #[arg(long)]
    pub plain: bool,
}

// The game and the worksheet share these, so that the same flags give the same hands.
#[derive(Debug, clap::Args)]
pub(super) struct Deal {
    #[arg(long, value_parser = level_or_any())]
    pub level: Option<LevelChoice>,
    #[arg(long, value_parser = choice::<Technique>())]
    pub technique: Option<Technique>,
    #[arg(long, value_name = "WORD")]
    pub seed: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    count: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    cards: Option<String>,
    #[command(flatten)]
    goal: Goal,
}

// `None` is any level.
#[derive(Clone, Copy, Debug)]
pub(super) struct LevelChoice(pub Option<Level>);

#[derive(Debug, clap::Args)]
pub(super) struct Goal {
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    target: Option<String>,
}

#[derive(Debug, clap::Args)]
pub(super) struct Solve {
    #[arg(value_name = "CARD", allow_negative_numbers = true)]
    pub cards: Vec<String>,
    #[command(flatten)]
    pub goal: Goal,
    #[arg(long)]
    pub every_form: bool,
    #[arg(long)]
    pub brief: bool,
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, clap::Args)]
pub(super) struct Check {
    #[arg(long, value_name = "CARDS", allow_hyphen_values = true)]
    pub hand: Option<String>,
    #[arg(allow_hyphen_values = true)]
    pub answer: Option<String>,
    #[command(flatten)]
    pub goal: Goal,
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, clap::Args)]
pub(super) struct Stats {
    #[arg(long, value_name = "NAME")]
    pub profile: Option<String>,
    #[arg(long)]
    pub json: bool,
    #[arg(long)]
    pub csv: bool,
}

#[derive(Debug, clap::Args)]
pub(super) struct Worksheet {
    #[command(flatten)]
    pub deal: Deal,
    #[arg(long)]
    pub title: Option<String>,
    #[arg(long)]
    pub text: bool,
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub output: Option<PathBuf>,
}

/// The word for a choice: the same in flags, in JSON and in saved data.
pub(super) fn word(choice: impl Serialize) -> String {
    serde_json::to_value(choice)
        .ok()
        .and_then(|json| Some(json.as_str()?.to_owned()))
        .unwrap_or_default()
}

fn words<T: Enum + Serialize>() -> impl Iterator<Item = String> {
    EnumMap::<T, _>::from_fn(word).into_values()
}

fn choice<T>() -> impl TypedValueParser<Value = T>
where
    T: Enum + Serialize + serde::de::DeserializeOwned + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(words::<T>()).try_map(|word| serde_json::from_value(word.into()))
}

fn level_or_any() -> impl TypedValueParser<Value = LevelChoice> {
    PossibleValuesParser::new(words::<Level>().chain(["any".to_owned()]))
        .map(|word| LevelChoice(serde_json::from_value(word.into()).ok()))
}

fn number<T: std::str::FromStr>(text: &str) -> Option<T> {
    plain_word(text).parse().ok()
}

pub(super) fn clash(one: &str, other: &str, why: Clash) -> Problem {
    Problem::Clash(one.to_owned(), other.to_owned(), why)
}

impl Goal {
    pub fn target(&self) -> Result<Target, Problem> {
        let Some(text) = &self.target else { return Ok(Target::STANDARD) };
        Ok(Target::try_from(number(text).unwrap_or(0_u32))?)
    }
}

impl Deal {
    pub fn filter(&self) -> Result<Filter, Problem> {
        let cards = match &self.cards {
            Some(text) => {
                number(text).filter(|n| GAME_CARDS.contains(n)).ok_or(Problem::CardsOutOfRange)?
            }
            None => Filter::default().cards,
        };
        let level = self.level.and_then(|choice| choice.0);
        let filter =
            Filter { cards, target: self.goal.target()?, level, technique: self.technique };
        if level.is_some() && !filter.has_levels() {
            let other = if filter.target == Target::STANDARD { "--cards" } else { "--target" };
            return Err(clash("--level", other, Clash::LevelsAreStandard));
        }
        Ok(filter)
    }

    pub fn count(&self) -> Result<Option<usize>, Problem> {
        let count = |text: &String| number(text).filter(|&n| n > 0).ok_or(Problem::CountOutOfRange);
        self.count.as_ref().map(count).transpose()
    }

    /// The given seed, or a new one that is easy to copy from paper.
    pub fn seed(&self) -> String {
        const LETTERS: &[u8] = b"abcdefghjkmnpqrstuvwxyz23456789";
        let letter = |_| char::from(LETTERS[rand::random_range(..LETTERS.len())]);
        self.seed.clone().unwrap_or_else(|| (0..6).map(letter).collect())
    }
}

impl Play {
    /// The flags that were given.
    pub fn flags(&self) -> impl Iterator<Item = &'static str> {
        let deal = &self.deal;
        let all = [
            ("--mode", self.mode.is_some()),
            ("--hand", !self.hand.is_empty()),
            ("--hands", self.hands.is_some()),
            ("--level", deal.level.is_some()),
            ("--technique", deal.technique.is_some()),
            ("--seed", deal.seed.is_some()),
            ("--count", deal.count.is_some()),
            ("--cards", deal.cards.is_some()),
            ("--target", deal.goal.target.is_some()),
            ("--impossible", self.impossible),
            ("--profile", self.profile.is_some()),
            ("--plain", self.plain),
        ];
        all.into_iter().filter_map(|(flag, is_given)| is_given.then_some(flag))
    }

    pub fn refuse_before_command(&self, command: &Command) -> Result<(), Problem> {
        let name = match command {
            Command::Solve(_) => "solve",
            Command::Check(_) => "check",
            Command::Stats(_) => "stats",
            Command::Worksheet(_) => "worksheet",
            Command::Completions { .. } => "completions",
            Command::Man => "man",
        };
        self.flags().next().map_or(Ok(()), |flag| Err(clash(flag, name, Clash::BelongsToGame)))
    }
}
