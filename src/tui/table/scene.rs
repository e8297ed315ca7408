//! Where the cards are at a moment of the deal or of a merge.

use std::time::Duration;

use crate::expr::Expr;
use crate::game::Merge;
use crate::order::OrderBy;
use crate::tui::motion::{between, eased};
use crate::tui::widgets::{Face, Look, Sprite};

/// The length of the deal animation. The game's clock starts after it.
pub(super) const DEAL: Duration = Duration::from_millis(240);
pub(super) const SLIDE: Duration = Duration::from_millis(180);

pub(super) struct CardScene<'a> {
    pub sprites: Vec<Sprite>,
    /// The steps of the answer, once its playout has finished.
    pub steps: Option<&'a [String]>,
    /// How far the sparks of a win have flown, from 0 to 1.
    pub burst: Option<f32>,
}

impl CardScene<'_> {
    pub fn of(sprites: Vec<Sprite>) -> Self {
        Self { sprites, steps: None, burst: None }
    }
}

/// The deal, `time` after its start: the cards fan out face down, and then flip over.
pub(super) fn dealing(faces: &[Face], time: Duration) -> Vec<Sprite> {
    let middle = (faces.len() - 1) as f32 / 2.0;
    let turned = time.saturating_sub(DEAL / 2).div_duration_f32(DEAL / 2);
    let face = if turned < 0.5 { Face::Back } else { Face::Blank };
    let card = |place: usize| Sprite {
        width: (1.0 - 2.0 * turned).abs().clamp(0.2, 1.0),
        picks: Some(place).filter(|_| turned > 0.0),
        ..Sprite::new(face.clone(), between(middle, place as f32, eased(time, DEAL / 2)))
    };
    (0..faces.len()).map(card).collect()
}

/// The piles in their places.
pub(super) fn resting(faces: &[Face], places: &[Option<Expr>]) -> Vec<Sprite> {
    let sprite = |(place, (dealt, pile)): (usize, (&Face, &Option<Expr>))| {
        let face = match pile.as_ref()? {
            Expr::Card(_) => dealt.clone(),
            made => Face::Made(made.clone()),
        };
        Some(Sprite { picks: Some(place), ..Sprite::new(face, place as f32) })
    };
    faces.iter().zip(places).enumerate().filter_map(sprite).collect()
}

/// A merge, `time` after its start: one pile slides onto the other.
pub(super) fn sliding(faces: &[Face], merge: &Merge, time: Duration) -> Vec<Sprite> {
    let mut sprites = resting(faces, &merge.before);
    sprites.order_by(|sprite| sprite.picks == Some(merge.from));
    for sprite in &mut sprites {
        if sprite.picks == Some(merge.to) {
            sprite.look = Look::Picked;
        } else if sprite.picks == Some(merge.from) {
            sprite.place = between(merge.from as f32, merge.to as f32, eased(time, SLIDE));
            sprite.sign = merge.made.steps().last().map(|step| step.op);
            sprite.look = Look::Picked;
            sprite.picks = None;
        }
    }
    sprites
}
