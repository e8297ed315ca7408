//! Fits the model to people's times, by gradient descent.

use itertools::{Itertools, izip};

use super::Model;
use super::features::{self, Features};
use crate::cards::Puzzle;

const FOLDS: usize = 10;
const ROUNDS: i32 = 2000;
/// Errors in log time count as squared below this and as absolute above, so outliers weigh less.
const HUBER_THRESHOLD: f64 = 0.1;
const RIDGE: f64 = 0.1;
/// Gives quick hands more weight: their times are close together, so a small error changes their
/// rank.
const QUICK_HAND_BIAS: f64 = 0.7;

/// A hand, and people's mean time to solve it.
pub(crate) struct Sample {
    routes: Vec<Features>,
    seconds: f64,
}

impl Sample {
    /// `None` if the hand has no route or the time is not a positive number.
    pub fn new(puzzle: &Puzzle, seconds: f64) -> Option<Self> {
        let routes = features::of_each_route(puzzle);
        (!routes.is_empty() && seconds.is_normal() && seconds > 0.0)
            .then_some(Self { routes, seconds })
    }
}

/// The weights fitted to all samples, as they are kept in `assets/`.
pub(crate) fn weights_json(samples: &[Sample]) -> serde_json::Result<String> {
    let mut model = fit(&samples.iter().collect_vec());
    for weight in model.weights() {
        *weight = (*weight * 1e4).round() / 1e4;
    }
    serde_json::to_string_pretty(&model)
}

/// Spearman's correlation, with each hand estimated by a model that was fitted without it.
pub(crate) fn cross_validate(samples: &[Sample]) -> f64 {
    let without = |fold| {
        let kept = samples.iter().enumerate().filter(|(place, _)| place % FOLDS != fold);
        fit(&kept.map(|(_, sample)| sample).collect_vec())
    };
    let models = (0..FOLDS).map(without).collect_vec();
    let estimates = samples.iter().zip(models.iter().cycle()).map(|(s, m)| m.seconds(&s.routes));
    spearman(&estimates.collect_vec(), &samples.iter().map(|s| s.seconds).collect_vec())
}

impl Model {
    fn flat(floor_seconds: f64, slope: f64) -> Self {
        Self { floor_seconds, slope, costs: Features::default() }
    }

    fn weights(&mut self) -> impl Iterator<Item = &mut f64> {
        [&mut self.floor_seconds, &mut self.slope].into_iter().chain(self.costs.values_mut())
    }

    /// The gradient of the loss with respect to each weight.
    fn gradient(&self, samples: &[&Sample]) -> Self {
        let costs = self.costs.map(|_, cost| 2.0 * RIDGE * cost);
        let mut gradient = Self { costs, ..Self::flat(0.0, 0.0) };
        for sample in samples {
            let saliences = sample.routes.iter().map(|route| self.salience(route)).collect_vec();
            let salience: f64 = saliences.iter().sum();
            let thinking = salience.powf(-self.slope);
            let seconds = self.floor_seconds + thinking;
            let error = (seconds / sample.seconds).ln();
            let importance = (sample.seconds / 7.5).powf(-QUICK_HAND_BIAS);
            let per_second = importance * error / error.hypot(HUBER_THRESHOLD) / seconds;
            gradient.floor_seconds += per_second;
            gradient.slope -= per_second * thinking * salience.ln();
            for (route, own) in sample.routes.iter().zip(saliences) {
                let per_cost = per_second * thinking * self.slope * own / salience;
                for (total, amount) in gradient.costs.values_mut().zip(route.values()) {
                    *total += per_cost * amount;
                }
            }
        }
        gradient
    }
}

/// The Adam optimiser, with a learning rate that decays linearly to 0.
fn fit(samples: &[&Sample]) -> Model {
    let mut model = Model::flat(4.0, 0.6);
    let mut moments = vec![(0.0, 0.0); model.weights().count()];
    for round in 1..=ROUNDS {
        let step = 0.05 * f64::from(ROUNDS - round) / f64::from(ROUNDS);
        let mut gradient = model.gradient(samples);
        for (weight, slope, (mean, square)) in
            izip!(model.weights(), gradient.weights(), &mut moments)
        {
            *mean = 0.9 * *mean + 0.1 * *slope;
            *square = 0.99 * *square + 0.01 * slope.powi(2);
            *weight -= step * *mean / (f64::sqrt(*square) + 1e-9);
        }
        model.floor_seconds = model.floor_seconds.max(0.0);
    }
    model
}

fn spearman(one: &[f64], other: &[f64]) -> f64 {
    // Each value becomes (how many are below it) − (how many are above it). That is its rank,
    // centred and doubled, and ties get the same one.
    let ranks = |values: &[f64]| {
        let rank = |value: &f64| values.iter().map(|v| f64::from(value.total_cmp(v) as i8)).sum();
        values.iter().map(rank).collect::<Vec<f64>>()
    };
    let one = ranks(one);
    let other = ranks(other);
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(x, y)| x * y).sum::<f64>();
    dot(&one, &other) / (dot(&one, &one) * dot(&other, &other)).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::{HouseRules, every_hand};
    use crate::coach::Difficulty;

    #[test]
    fn spearman_goes_by_rank_and_shares_ties() {
        assert_eq!(spearman(&[1.0, 2.0, 3.0], &[5.0, 50.0, 5000.0]), 1.0);
        let with_tie = spearman(&[1.0, 2.0, 2.0, 3.0], &[1.0, 3.0, 2.0, 4.0]);
        assert!((with_tie - 0.9_f64.sqrt()).abs() < 1e-12);
    }

    #[test]
    fn a_fit_recovers_times_that_it_has_not_seen() {
        let sample = |hand| {
            let puzzle = Puzzle::standard(hand);
            Sample::new(&puzzle, Difficulty::of(&puzzle)?.seconds)
        };
        let samples =
            every_hand(4, HouseRules::STANDARD).step_by(9).filter_map(sample).collect_vec();
        let (seen, unseen): (Vec<_>, Vec<_>) = samples.iter().tuples::<(_, _)>().unzip();
        let model = fit(&seen);
        let (estimates, times): (Vec<_>, Vec<_>) =
            unseen.iter().map(|s| (model.seconds(&s.routes), s.seconds)).unzip();
        assert!(spearman(&estimates, &times) > 0.9);
    }
}
