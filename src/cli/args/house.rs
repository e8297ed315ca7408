//! The flags for the target and the house rules, which the game and its commands share.

use super::number;
use crate::cards::{Faces, HouseRules, Preset, Ranks, Signs, Target, Terms};
use crate::parser::plain_word;
use crate::problem::Problem;
use crate::tables::{read_faces, read_signs};

// The display order keeps these together in the help, after a command's own flags.
#[derive(Debug, Default, clap::Args)]
pub(in crate::cli) struct HouseFlags {
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = target)]
    #[arg(display_order = 50)]
    pub target: Option<Target>,
    #[arg(long, value_name = "NAME", display_order = 51)]
    rules: Option<Preset>,
    #[arg(long, value_name = "LOW-HIGH", value_parser = deck, display_order = 52)]
    deck: Option<Ranks>,
    #[arg(long, value_name = "10|1", value_parser = faces, display_order = 53)]
    faces: Option<Faces>,
    #[arg(long, allow_hyphen_values = true, value_parser = signs, display_order = 54)]
    signs: Option<Signs>,
    #[arg(long, display_order = 55)]
    whole: bool,
    #[arg(long, display_order = 56)]
    red_negative: bool,
}

impl HouseFlags {
    pub fn terms(&self) -> Terms {
        self.over(Terms::STANDARD)
    }

    /// Changes only what a flag names. A preset names everything, and the other flags change it.
    pub fn over(&self, base: Terms) -> Terms {
        let Terms { rules, target } = self.rules.map_or(base, Preset::terms);
        let rules = HouseRules {
            deck: self.deck.unwrap_or(rules.deck),
            faces: self.faces.unwrap_or(rules.faces),
            signs: self.signs.unwrap_or(rules.signs),
            whole: self.whole || rules.whole,
            red_negative: self.red_negative || rules.red_negative,
        };
        Terms { rules, target: self.target.unwrap_or(target) }
    }

    /// The first house-rule flag that was given. `--target` is not one.
    pub fn first_given(&self) -> Option<&'static str> {
        let flags = [
            ("--rules", self.rules.is_some()),
            ("--deck", self.deck.is_some()),
            ("--faces", self.faces.is_some()),
            ("--signs", self.signs.is_some()),
            ("--whole", self.whole),
            ("--red-negative", self.red_negative),
        ];
        flags.into_iter().find_map(|(flag, is_given)| is_given.then_some(flag))
    }
}

fn target(text: &str) -> Result<Target, Problem> {
    Ok(Target::try_from(number(text).unwrap_or(0_u32))?)
}

fn deck(text: &str) -> Result<Ranks, Problem> {
    let text = plain_word(text);
    let ranks = |(low, high)| Ranks::new(number(low)?, number(high)?);
    text.split_once(['-', '~']).and_then(ranks).ok_or(Problem::NotADeck)
}

fn faces(text: &str) -> Result<Faces, Problem> {
    read_faces(text).ok_or(Problem::NotFaces)
}

fn signs(text: &str) -> Result<Signs, Problem> {
    read_signs(text).ok_or(Problem::NotSigns)
}

#[cfg(test)]
mod tests {
    use clap::FromArgMatches;

    use super::*;
    use crate::cli::args::Args;

    fn flags(line: &str) -> HouseFlags {
        let words = ["make24"].into_iter().chain(line.split_whitespace());
        HouseFlags::from_arg_matches(&Args::with_game_flags().get_matches_from(words)).unwrap()
    }

    #[test]
    fn flags_change_only_what_they_name_and_a_preset_names_everything() {
        let base = flags("--rules junior --faces 1 --target 12").terms();
        assert_eq!(flags("").over(base), base);
        assert_eq!(
            flags("--deck 0-5").over(base),
            flags("--deck 0-5 --signs +- --whole --faces 1 --target 12").terms()
        );
        assert_eq!(flags("--rules make-10").over(base), flags("--deck 0-9 --target 10").terms());
        assert_eq!(flags("--target 9").first_given(), None);
        assert_eq!(flags("--whole").first_given(), Some("--whole"));
    }
}
