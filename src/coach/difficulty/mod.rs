//! How long people take over a hand. `docs/difficulty.md` gives the method and the figures.
//!
//! Each route to 24 has a cost, from its features. Many cheap routes make a hand quick.

mod features;
#[cfg(feature = "internals")]
pub(crate) mod fit;
mod routes;

use std::sync::LazyLock;

use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};

use self::features::{Feature, Features};
use crate::cards::Puzzle;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Enum,
    Serialize,
    Deserialize,
    clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Difficulty {
    /// A practised player's mean time, rounded to hundredths so that every platform agrees.
    pub seconds: f64,
    pub level: Level,
}

impl Difficulty {
    /// `None` unless the puzzle can be solved and [`Puzzle::has_level`]. The `whole` and `deck`
    /// rules do not change an estimate, so a hand has the same level under any of them.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        if puzzle.terms.rules.whole && !routes::has_whole_route(puzzle) {
            return None;
        }
        let seconds = (unrounded_seconds(puzzle)? * 100.0).round() / 100.0;
        let level = match seconds {
            ..6.5 => Level::Easy,
            ..9.0 => Level::Medium,
            ..16.0 => Level::Hard,
            _ => Level::Expert,
        };
        Some(Self { seconds, level })
    }

    /// The hand's rating as an opponent, on the scale of the player's own.
    pub fn strength(self) -> u16 {
        (1200.0 + 400.0 * (self.seconds / 5.0).ln()).round() as u16
    }
}

fn unrounded_seconds(puzzle: &Puzzle) -> Option<f64> {
    static MODEL: LazyLock<Option<Model>> = LazyLock::new(|| {
        serde_json::from_str(include_str!("../../../assets/difficulty.json")).ok()
    });
    let routes = features::of_each_route(puzzle);
    Some(MODEL.as_ref().filter(|_| !routes.is_empty())?.seconds(&routes))
}

/// seconds = floor + (Σ e^−cost)^−slope, summed over the routes.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Model {
    floor_seconds: f64,
    slope: f64,
    costs: EnumMap<Feature, f64>,
}

impl Model {
    /// The route's e^−cost, which models how readily a person thinks of it.
    fn salience(&self, route: &Features) -> f64 {
        let cost: f64 = route.values().zip(self.costs.values()).map(|(x, cost)| x * cost).sum();
        (-cost).exp()
    }

    fn seconds(&self, routes: &[Features]) -> f64 {
        let salience: f64 = routes.iter().map(|route| self.salience(route)).sum();
        self.floor_seconds + salience.powf(-self.slope)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::{HouseRules, Preset, every_hand};
    use crate::solver::solve;

    #[test]
    fn every_solvable_hand_has_a_level_that_no_rounding_error_could_change() {
        let mut hands = EnumMap::<Level, u32>::default();
        for hand in every_hand(4, HouseRules::STANDARD) {
            let puzzle = Puzzle::standard(hand);
            let solutions = solve(&puzzle);
            let difficulty = Difficulty::of(&puzzle);
            assert_eq!(difficulty.is_some(), !solutions.is_empty(), "{puzzle:?}");
            let Some(Difficulty { level, .. }) = difficulty else { continue };
            hands[level] += 1;
            assert!(level >= Level::Hard || !solutions[0].expr.needs_fraction(), "{puzzle:?}");
            let hundredths = unrounded_seconds(&puzzle).unwrap() * 100.0;
            assert!((hundredths.fract() - 0.5).abs() > 1e-7, "{puzzle:?}");
        }
        assert_eq!(hands.into_array(), [304, 529, 367, 162]);
    }

    #[test]
    fn house_rules_keep_a_hand_s_estimate_unless_they_bar_a_sign_or_every_solution() {
        for hand in every_hand(4, Preset::School.rules()) {
            let standard = Puzzle::standard(hand);
            let [school, junior] = [Preset::School, Preset::Junior]
                .map(|preset| standard.clone().under(preset.rules()));
            let expected = Difficulty::of(&standard).filter(|_| !solve(&school).is_empty());
            assert_eq!((Difficulty::of(&school), Difficulty::of(&junior)), (expected, None));
        }
    }

    #[test]
    fn only_the_usual_game_has_an_estimate() {
        assert_eq!(Difficulty::of(&Puzzle::of(&[3, 3, 8, 8])).unwrap().level, Level::Expert);
        assert_eq!(Difficulty::of(&Puzzle::of(&[1, 1, 4, 6])).unwrap().level, Level::Easy);
        assert_eq!(Difficulty::of(&Puzzle::of(&[1, 4, 6])), None);
        assert_eq!(Difficulty::of(&Puzzle::of(&[1, 1, 1, 24])), None);
        assert_eq!(Difficulty::of(&Puzzle::new(&[1, 1, 6, 6], 36).unwrap()), None);
    }
}
