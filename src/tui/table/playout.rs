//! The animation of an answer: the cards merge, step by step, until one card shows the target.

use std::time::{Duration, Instant};

use super::scene::{CardScene, SLIDE, resting, sliding};
use crate::cards::Puzzle;
use crate::expr::Expr;
use crate::game::{Merge, Piles};
use crate::tui::motion::{Moment, between, eased};
use crate::tui::widgets::{Face, Look, Sprite};

const BURST: Duration = Duration::from_millis(700);

/// Why an answer is played out, which sets its pace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Occasion {
    /// The player has just won the hand, and knows the steps already.
    Won,
    /// One of several solutions to find, so the dealt cards reappear afterwards.
    Found,
    /// The steps are new to the player.
    Shown,
}

pub(super) struct Playout {
    merges: Vec<Merge>,
    /// How many of the merges the player has already watched.
    seen: usize,
    steps: Vec<String>,
    total: String,
    began: Instant,
    pub occasion: Occasion,
}

impl Playout {
    /// If the player built `answer` on `piles`, only its last merge is animated.
    pub fn new(
        puzzle: &Puzzle,
        answer: &Expr,
        piles: Option<&Piles>,
        occasion: Occasion,
        began: Instant,
    ) -> Self {
        let made = piles.filter(|piles| piles.only() == Some(answer));
        let merges =
            made.cloned().unwrap_or_else(|| Piles::after(puzzle, answer)).merges().to_vec();
        let step = |merge: &Merge| merge.made.steps().last().map(ToString::to_string);
        Self {
            seen: made.map_or(0, |_| merges.len().saturating_sub(1)),
            steps: merges.iter().filter_map(step).collect(),
            total: answer.value().typeset(),
            merges,
            began,
            occasion,
        }
    }

    /// Each step is a pause, with its two cards highlighted, and then a slide.
    fn step_time(&self) -> Duration {
        SLIDE
            + Duration::from_millis(match self.occasion {
                _ if self.seen > 0 => 0,
                Occasion::Won | Occasion::Found => 220,
                Occasion::Shown => 1100,
            })
    }

    fn steps_time(&self) -> Duration {
        self.step_time() * (self.merges.len() - self.seen) as u32
    }

    pub fn is_over(&self, moment: Moment) -> bool {
        moment.since(self.began) >= self.steps_time() + SLIDE + BURST
    }

    pub fn scene(&self, faces: &[Face], moment: Moment) -> CardScene<'_> {
        let time = moment.since(self.began);
        let step_time = self.step_time();
        if time < self.steps_time() {
            let done = (time.as_millis() / step_time.as_millis()) as u32;
            let slid = (time - step_time * done).saturating_sub(step_time - SLIDE);
            return CardScene::of(sliding(faces, &self.merges[self.seen + done as usize], slid));
        }
        let Some(last) = self.merges.last() else { return CardScene::of(resting(faces, &[])) };
        let time = time - self.steps_time();
        let middle = (faces.len() - 1) as f32 / 2.0;
        let look = if self.occasion == Occasion::Shown { Look::Plain } else { Look::Prize };
        let place = between(last.to as f32, middle, eased(time, SLIDE));
        let burst = time.checked_sub(SLIDE).filter(|&time| time < BURST && look == Look::Prize);
        CardScene {
            sprites: vec![Sprite { look, ..Sprite::new(Face::Number(self.total.clone()), place) }],
            steps: (time >= SLIDE).then_some(&self.steps),
            burst: burst.map(|time| eased(time, BURST)),
        }
    }
}
