//! The flags of the game, which is `make24` with no command.

use super::within;
use super::{DealFlags, GivenHands, HouseFlags, number};
use crate::course::Lesson;
use crate::game::{HEAD_START_SECONDS, Minutes, Mode, POINTS_TO_WIN};
use crate::opponents::Strength;
use crate::problem::Problem;
use crate::progress::ThemeName;

#[derive(Debug, Default, clap::Args)]
pub(in crate::cli) struct Play {
    #[arg(long)]
    pub mode: Option<Mode>,
    #[arg(long, value_name = "N")]
    pub minutes: Option<Minutes>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = lesson)]
    pub lesson: Option<Lesson>,
    #[arg(long, value_name = "NAME")]
    pub player: Vec<String>,
    #[arg(long, value_name = "STRENGTH")]
    pub rival: Vec<Strength>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = within("--first-to", POINTS_TO_WIN))]
    pub first_to: Option<usize>,
    #[arg(long)]
    pub no_penalty: bool,
    #[arg(long)]
    pub pack: bool,
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, value_parser = within("--head-start", HEAD_START_SECONDS))]
    pub head_start: Option<usize>,
    #[arg(long, value_name = "CODE")]
    pub challenge: Option<String>,
    #[command(flatten)]
    pub deal: DealFlags,
    #[command(flatten)]
    pub given: GivenHands,
    #[arg(long)]
    pub impossible: bool,
    #[arg(long, value_name = "NAME")]
    pub profile: Option<String>,
    #[arg(long)]
    pub plain: bool,
    #[arg(long, value_name = "NAME")]
    pub theme: Option<ThemeName>,
    #[arg(long)]
    pub no_motion: bool,
    #[command(flatten)]
    pub house: HouseFlags,
    // Each of the flags above that is on the command line, such as `--mode`.
    #[arg(skip)]
    pub flags_given: Vec<String>,
}

impl Play {
    /// The first of these flags that is on the command line.
    pub fn first_given<'a>(&self, flags: &[&'a str]) -> Option<&'a str> {
        flags.iter().copied().find(|flag| self.flags_given.iter().any(|given| given == flag))
    }
}

pub(super) fn lesson(text: &str) -> Result<Lesson, Problem> {
    number(text)
        .and_then(Lesson::from_number)
        .ok_or(Problem::OutOfRange("--lesson", 1..=Lesson::ALL.len()))
}
