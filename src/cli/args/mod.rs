//! The commands and their flags. Their help is in `text::usage`, in both languages.
//!
//! A value parser refuses with a [`Problem`], so that the limit is named in the player's language.

mod columns;
mod deal;
mod game;
mod house;
mod room;

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::parser::ValueSource;
use clap::{ArgAction, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum, ValueHint};
use encoding_rs::Encoding;
use jiff::civil::Date;

pub(super) use self::deal::{DealFlags, GivenHands};
pub(super) use self::game::Play;
pub(super) use self::house::HouseFlags;
pub(super) use self::room::{Host, Join, ip_address};
use crate::course::Lesson;
use crate::language::Lang;
use crate::order::Ordered;
use crate::parser::card_count;
use crate::parser::plain_word;
use crate::problem::{Clash, Problem};
use crate::tables::Decoding;

#[derive(Debug, Parser)]
#[command(name = "make24", version, disable_help_flag = true, disable_version_flag = true)]
#[command(disable_help_subcommand = true)]
pub(super) struct Args {
    #[command(subcommand)]
    pub command: Option<CliCommand>,
    #[arg(skip)]
    pub command_name: Option<String>,
    // Added by `with_game_flags`, and only if the line may be the game's.
    #[arg(skip)]
    pub play: Play,
    #[arg(long, global = true, display_order = 100)]
    pub lang: Option<Lang>,
    #[arg(long, global = true, display_order = 100)]
    pub ascii: bool,
    // An ordinary flag, so that the help is written once `--lang` is known.
    #[arg(short, long, global = true, overrides_with = "help", display_order = 101)]
    pub help: bool,
    #[arg(short = 'V', long, action = ArgAction::Version, display_order = 102)]
    version: (),
}

// Only the command that was named has its flags built, which keeps the start quick.
#[derive(Debug, Subcommand)]
#[command(defer = true)]
pub(super) enum CliCommand {
    Host(Host),
    Join(Join),
    Solve(Solve),
    Check(Check),
    Mark(MarkArgs),
    Stats(StatsArgs),
    Worksheet(Worksheet),
    Completions { shell: Option<clap_complete::Shell> },
    Man,
}

#[derive(Debug, clap::Args)]
pub(super) struct Solve {
    #[arg(value_name = "CARD", allow_negative_numbers = true)]
    pub cards: Vec<String>,
    #[arg(long)]
    pub every_form: bool,
    #[arg(long, conflicts_with = "json")]
    pub brief: bool,
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub input: InputArgs,
    #[command(flatten)]
    pub house: HouseFlags,
}

#[derive(Debug, clap::Args)]
pub(super) struct Check {
    #[arg(long, value_name = "CARDS", allow_hyphen_values = true)]
    pub hand: Option<String>,
    #[arg(allow_hyphen_values = true)]
    pub answer: Option<String>,
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub input: InputArgs,
    #[command(flatten)]
    pub house: HouseFlags,
}

#[derive(Debug, clap::Args)]
pub(super) struct MarkArgs {
    #[arg(value_name = "FILE", value_hint = ValueHint::AnyPath)]
    pub files: Vec<PathBuf>,
    #[arg(long, value_name = "NAME")]
    pub group: Option<String>,
    #[arg(long, conflicts_with_all = ["csv", "output"])]
    pub json: bool,
    #[arg(long)]
    pub csv: bool,
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub columns: columns::ColumnFlags,
    #[command(flatten)]
    pub input: InputArgs,
    #[command(flatten)]
    pub house: HouseFlags,
}

#[derive(Debug, Default, clap::Args)]
pub(super) struct InputArgs {
    #[arg(long, value_name = "NAME", value_parser = encoding)]
    pub encoding: Option<&'static Encoding>,
    #[arg(long, value_name = "NAME")]
    pub tab: Option<String>,
}

impl InputArgs {
    pub fn decoding(&self, lang: Lang) -> Decoding<'_> {
        Decoding { encoding: self.encoding, tab: self.tab.as_deref(), lang }
    }
}

#[derive(Debug, clap::Args)]
pub(super) struct StatsArgs {
    #[arg(long, value_name = "NAME")]
    pub profile: Option<String>,
    #[arg(long, conflicts_with = "profile")]
    pub all: bool,
    #[arg(long, value_name = "NAME", conflicts_with_all = ["profile", "all"])]
    pub group: Option<String>,
    #[arg(long, value_name = "DATE", value_parser = date, conflicts_with = "json")]
    pub day: Option<Date>,
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub output: Option<PathBuf>,
    #[arg(long, conflicts_with = "csv")]
    pub json: bool,
    #[arg(long)]
    pub csv: bool,
}

#[derive(Debug, clap::Args)]
pub(super) struct Worksheet {
    #[command(flatten)]
    pub deal: DealFlags,
    #[command(flatten)]
    pub given: GivenHands,
    #[arg(long, value_name = "N", default_value = "1", hide_default_value = true)]
    #[arg(allow_negative_numbers = true, value_parser = positive("--sheets"))]
    pub sheets: usize,
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = game::lesson)]
    #[arg(conflicts_with_all = ["level", "technique", "cards", "hand", "hands", "sheet"])]
    pub lesson: Option<Lesson>,
    #[arg(long)]
    pub no_key: bool,
    #[arg(long)]
    pub title: Option<String>,
    #[arg(long)]
    pub text: bool,
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub house: HouseFlags,
}

/// Respells the minus of `-K` or `-3,4,6,10` as `−`. clap would take them for flags, though it lets a
/// plain negative number through.
fn never_a_flag(word: OsString) -> OsString {
    match word.to_str().filter(|text| text.parse::<f64>().is_err() && card_count(text) > 0) {
        Some(cards) => cards.replace('-', "−").into(),
        None => word,
    }
}

impl Args {
    pub fn with_game_flags() -> clap::Command {
        <Play as clap::Args>::augment_args(Self::command())
    }

    /// Parses the arguments of this process.
    pub fn read() -> Result<Self, clap::Error> {
        // Building the game's flags is slow, and a line that starts with a command has none.
        let first = std::env::args_os().nth(1).unwrap_or_default();
        if CliCommand::has_subcommand(&first.to_string_lossy()) {
            let is_solve = first == "solve";
            let words =
                std::env::args_os().map(|word| if is_solve { never_a_flag(word) } else { word });
            return Ok(Self {
                command_name: first.into_string().ok(),
                ..Self::try_parse_from(words)?
            });
        }
        let mut command = Self::with_game_flags();
        let mut matches = command.try_get_matches_from_mut(std::env::args_os())?;
        let is_given = |arg: &&clap::Arg| {
            !arg.is_global_set()
                && matches.value_source(arg.get_id().as_str()) == Some(ValueSource::CommandLine)
        };
        let given = command.get_arguments().filter(is_given).filter_map(clap::Arg::get_long);
        let flags_given = given.map(|name| format!("--{name}")).collect();
        let command_name = matches.subcommand_name().map(str::to_owned);
        let play = Play { flags_given, ..Play::from_arg_matches_mut(&mut matches)? };
        Ok(Self { command_name, play, ..Self::from_arg_matches_mut(&mut matches)? })
    }

    /// In `make24 --target 36 solve 6 6`, the target would go unused.
    pub fn refuse_game_flags_before_command(&self) -> Result<(), Problem> {
        match (self.play.flags_given.first(), &self.command_name) {
            (Some(flag), Some(command)) => Err(clash(flag, command, Clash::BelongsToGame)),
            _ => Ok(()),
        }
    }
}

/// The word that picks a choice in a flag.
pub(super) fn word(choice: impl ValueEnum) -> String {
    choice.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

pub(super) fn clash(one: &str, other: &str, why: Clash) -> Problem {
    Problem::Clash(one.to_owned(), other.to_owned(), why)
}

/// The reason behind each `conflicts_with`. Clap may name the two flags in either order.
pub(super) fn reason_for_conflict(flags: [&str; 2]) -> Option<Clash> {
    let reason = |flag| match flag {
        "--day" => Some(Clash::JsonHasEveryDay),
        "--json" | "--csv" => Some(Clash::OneFormat),
        "--all" | "--group" => Some(Clash::OneOrAllProfiles),
        "--lesson" => Some(Clash::LessonsDeal),
        "--hand" | "--hands" | "--sheet" => Some(Clash::HandsAreGiven),
        _ => None,
    };
    // `--day` has a reason of its own, which goes before that of `--json`.
    flags.into_iter().ordered_by(|&flag| flag != "--day").find_map(reason)
}

fn positive(flag: &'static str) -> impl Fn(&str) -> Result<usize, Problem> + Clone {
    move |text| number(text).filter(|&number| number > 0).ok_or(Problem::NotPositive(flag))
}

fn within(
    flag: &'static str,
    range: RangeInclusive<usize>,
) -> impl Fn(&str) -> Result<usize, Problem> + Clone {
    move |text| {
        number(text)
            .filter(|number| range.contains(number))
            .ok_or(Problem::OutOfRange(flag, range.clone()))
    }
}

fn encoding(name: &str) -> Result<&'static Encoding, Problem> {
    let encoding = Encoding::for_label_no_replacement(name.as_bytes());
    encoding.ok_or_else(|| Problem::NotAnEncoding(name.to_owned()))
}

fn date(text: &str) -> Result<Date, Problem> {
    Date::strptime("%Y-%m-%d", text.trim()).or(Err(Problem::NotADate))
}

/// A number as typed on any keyboard.
fn number<T: std::str::FromStr>(text: &str) -> Option<T> {
    plain_word(text).parse().ok()
}
