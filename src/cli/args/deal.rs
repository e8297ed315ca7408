//! Where hands come from. The game and the worksheet share these flags, so that the same flags
//! give the same hands.

use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{ValueEnum, ValueHint};

use super::{InputArgs, clash};
use super::{positive, within};
use crate::cards::{Signs, Target, Terms};
use crate::classroom::{SheetCode, new_seed};
use crate::coach::{Level, Technique};
use crate::game::{Filter, GAME_CARDS, House};
use crate::problem::{Clash, Problem};

#[derive(Debug, Default, clap::Args)]
pub(in crate::cli) struct DealFlags {
    #[arg(long, value_parser = level_or_any())]
    pub level: Option<LevelChoice>,
    #[arg(long)]
    pub technique: Option<Technique>,
    #[arg(long, value_name = "WORD")]
    pub seed: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = positive("--count"))]
    pub count: Option<usize>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = within("--cards", GAME_CARDS))]
    pub cards: Option<usize>,
}

/// `None` is any level.
#[derive(Clone, Copy, Debug)]
pub(in crate::cli) struct LevelChoice(pub Option<Level>);

const DEALING: [&str; 5] = ["level", "technique", "seed", "count", "cards"];

// Must be flattened into the same command as `DealFlags`, since it names those flags as conflicts.
#[derive(Debug, Default, clap::Args)]
pub(in crate::cli) struct GivenHands {
    #[arg(long, value_name = "CARDS", allow_hyphen_values = true, conflicts_with_all = DEALING)]
    pub hand: Vec<String>,
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with_all = DEALING)]
    pub hands: Option<PathBuf>,
    #[arg(long, value_name = "CODE", value_parser = SheetCode::read)]
    #[arg(conflicts_with_all = DEALING, conflicts_with_all = ["hand", "hands"])]
    pub sheet: Option<SheetCode>,
    #[command(flatten)]
    pub input: InputArgs,
}

impl DealFlags {
    /// The kind of hand that these flags ask for.
    pub fn filter(&self, terms: Terms) -> Result<Filter, Problem> {
        let usual = House::default();
        let cards = self.cards.unwrap_or(usual.cards);
        let level = self.level.and_then(|any| any.0);
        let unusual = [
            ("--target", terms.target != Target::STANDARD),
            ("--cards", cards != usual.cards),
            ("--signs", terms.rules.signs != Signs::ALL),
            ("--red-negative", terms.rules.red_negative),
            ("--deck", !terms.rules.is_within_standard_deck()),
        ];
        if let (Some(_), Some((flag, _))) = (level, unusual.iter().find(|(_, is_so)| *is_so)) {
            return Err(clash("--level", flag, Clash::LevelsAreStandard));
        }
        Ok(Filter { house: House { terms, cards }, level, technique: self.technique })
    }

    pub fn seed(&self) -> String {
        self.seed.clone().unwrap_or_else(new_seed)
    }
}

fn level_or_any() -> impl TypedValueParser<Value = LevelChoice> {
    let levels = Level::value_variants().iter().filter_map(Level::to_possible_value);
    PossibleValuesParser::new(levels.chain([PossibleValue::new("any")]))
        .map(|word| LevelChoice(Level::from_str(&word, false).ok()))
}
