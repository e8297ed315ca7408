//! Refits the difficulty model to a file of people's times.

use std::error::Error;
use std::path::Path;

use serde::Deserialize;

use crate::cards::Puzzle;
use crate::coach::difficulty::fit::{self, Sample};
use crate::parser::read_hand;

const FEWEST_HANDS: usize = 100;

#[derive(Deserialize)]
struct Row {
    hand: String,
    mean_seconds: f64,
}

/// Writes the fitted weights, and returns the number of hands and the cross-validated Spearman
/// correlation.
pub fn refit(times: &Path, weights: &Path) -> Result<(usize, f64), Box<dyn Error>> {
    let mut samples = Vec::new();
    for row in csv::ReaderBuilder::new().trim(csv::Trim::All).from_path(times)?.deserialize() {
        let Row { hand, mean_seconds } = row?;
        let puzzle = read_hand(&hand).ok().map(Puzzle::standard);
        let sample = puzzle.and_then(|puzzle| Sample::new(&puzzle, mean_seconds));
        samples.push(
            sample.ok_or(format!("{hand:?} needs four cards that make 24, and a time above 0"))?,
        );
    }
    if samples.len() < FEWEST_HANDS {
        return Err(format!("{} hands are too few; it takes {FEWEST_HANDS}", samples.len()).into());
    }
    std::fs::write(weights, fit::weights_json(&samples)? + "\n")?;
    Ok((samples.len(), fit::cross_validate(&samples)))
}
