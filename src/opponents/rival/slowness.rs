//! How a solver's time is spread about a hand's estimate.

use std::time::Duration;

use crate::cards::Random;

/// A rival who has not solved a hand by now is stuck.
pub(super) const PATIENCE: Duration = Duration::from_secs(180);

/// The least time that anyone needs to enter an answer.
const QUICKEST: Duration = Duration::from_secs(2);

/// The shape of the log-logistic distribution. With it, 80% of times are between 0.53 and 1.87
/// times the median.
const SHAPE: f64 = 3.5;

/// Nobody is stuck on a hand whose estimate is this many seconds or fewer.
const OBVIOUS: f64 = 3.5;

/// How many times as long as a practised player someone takes, in the median.
#[derive(Clone, Copy)]
pub(super) struct Slowness(pub f64);

impl Slowness {
    /// The chance of never seeing a solution. Slow solvers miss more, and most on hard hands.
    fn chance_of_never_solving(self, estimate: f64) -> f64 {
        (0.085 * self.0).min(0.9) * (1.0 - OBVIOUS / estimate).max(0.0)
    }

    /// The chance of having no answer after `time`. It is above 0.
    pub fn chance_unsolved(self, estimate: f64, time: Duration) -> f64 {
        let medians = time.min(PATIENCE).as_secs_f64() / (self.0 * estimate);
        let never = self.chance_of_never_solving(estimate);
        never + (1.0 - never) / (1.0 + medians.powf(SHAPE))
    }

    /// A time to a tenth of a second, or `None` for stuck.
    pub fn draw(self, estimate: f64, random: &mut Random) -> Option<Duration> {
        const STEPS: usize = 1 << 20;
        let mut chance = || (random.below(STEPS) as f64 + 0.5) / STEPS as f64;
        let never_solves = chance() < self.chance_of_never_solving(estimate);
        let quantile = chance();
        let seconds = self.0 * estimate * (quantile / (1.0 - quantile)).powf(SHAPE.recip());
        let time = Duration::from_millis((seconds * 10.0).round() as u64 * 100).max(QUICKEST);
        (!never_solves && time <= PATIENCE).then_some(time)
    }
}
