//! The cards of one hand, and which animation they are in: the deal, a merge or a playout.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::answering::Answering;
use super::playout::{Occasion, Playout};
use super::scene::{CardScene, DEAL, SLIDE, dealing, resting, sliding};
use crate::cards::{Puzzle, Suit};
use crate::expr::Expr;
use crate::game::Piles;
use crate::progress::Entry;
use crate::tui::motion::{FRAME, Moment};
use crate::tui::view::View;
use crate::tui::widgets::{Face, Finale, Look, Sparks, Spread, Sprite};

pub(in crate::tui) struct Cards {
    puzzle: Puzzle,
    faces: Vec<Face>,
    /// When the deal animation ends and the cards can be read.
    face_up: Instant,
    /// When the player last merged two piles.
    merged: Option<Instant>,
    playout: Option<Playout>,
}

/// What stands beside the result once an answer has been played out.
pub(in crate::tui) enum Beside {
    Nothing,
    /// The hand and its steps on the left, and these lines on the right.
    StepsAnd(Vec<Line<'static>>),
}

impl Beside {
    pub const STEPS: Self = Self::StepsAnd(Vec::new());
}

impl Cards {
    pub fn deal(puzzle: &Puzzle, moment: Moment) -> Self {
        let face_up = if moment.has_motion { moment.now + DEAL } else { moment.now };
        let faces = Face::all_of(puzzle);
        let puzzle = puzzle.clone();
        Self { puzzle, faces, face_up, merged: None, playout: None }
    }

    /// Cards that play out `answer` at once, with no deal animation.
    pub fn showing(puzzle: &Puzzle, answer: &Expr, moment: Moment) -> Self {
        let mut cards = Self::deal(puzzle, moment);
        cards.play_out(answer, None, Occasion::Shown, moment);
        cards
    }

    /// Replaces the suits, which are otherwise derived from the hand alone.
    pub fn set_suits(&mut self, suits: Vec<Option<Suit>>) {
        for (face, new) in self.faces.iter_mut().zip(suits) {
            if let Face::Dealt { suit, .. } = face {
                *suit = new;
            }
        }
    }

    pub fn face_up_since(&self) -> Instant {
        self.face_up
    }

    /// Cuts every animation short, so that the player can use the cards now.
    pub fn hurry(&mut self, moment: Moment) {
        self.face_up = self.face_up.min(moment.now);
        self.merged = None;
        self.playout = None;
    }

    pub(super) fn slide(&mut self, moment: Moment) {
        self.merged = Some(moment.now);
    }

    pub fn play_out(
        &mut self,
        answer: &Expr,
        piles: Option<&Piles>,
        occasion: Occasion,
        moment: Moment,
    ) {
        self.hurry(moment);
        self.playout = Some(Playout::new(&self.puzzle, answer, piles, occasion, moment.now));
    }

    /// The time to the next frame, while anything moves.
    pub fn until_change(&self, moment: Moment) -> Option<Duration> {
        let is_moving = moment.now < self.face_up
            || self.merged.is_some_and(|start| moment.since(start) < SLIDE)
            || self.playout.as_ref().is_some_and(|playout| !playout.is_over(moment));
        is_moving.then_some(FRAME)
    }

    pub fn draw(
        &self,
        answering: Option<&Answering>,
        beside: Beside,
        moment: Moment,
        view: &mut View,
        area: Rect,
    ) {
        let CardScene { sprites, steps, burst } = self.scene(answering, moment);
        let theme = view.theme;
        if let Some(flown) = burst {
            view.render(Sparks { flown, theme }, area);
        }
        if let (Some(steps), Beside::StepsAnd(facts)) = (steps, beside) {
            view.render(Finale { hand: &self.faces, steps, facts, theme }, area);
        }
        view.render_clickable(Spread { sprites: &sprites, places: self.faces.len(), theme }, area);
    }

    /// Draws the countdown: the backs of the cards, with `count` on a card in front of them.
    pub fn draw_face_down(&self, count: u64, view: &mut View, area: Rect) {
        let places = self.faces.len();
        let theme = view.theme;
        let mut sprites = Sprite::row(vec![Face::Back; places]);
        let number = Sprite::new(Face::Number(count.to_string()), (places - 1) as f32 / 2.0);
        sprites.push(Sprite { look: Look::Prize, ..number });
        view.render_clickable(Spread { sprites: &sprites, places, theme }, area);
    }

    fn scene(&self, answering: Option<&Answering>, moment: Moment) -> CardScene<'_> {
        let stays =
            |playout: &&Playout| playout.occasion != Occasion::Found || !playout.is_over(moment);
        if let Some(playout) = self.playout.as_ref().filter(stays) {
            return playout.scene(&self.faces, moment);
        }
        CardScene::of(match answering {
            _ if moment.now < self.face_up => {
                dealing(&self.faces, DEAL.saturating_sub(self.face_up - moment.now))
            }
            None => Sprite::row(self.faces.clone()),
            Some(answering) if answering.hides_values && answering.entry == Entry::Steps => {
                self.by_steps(answering, moment).into_iter().map(without_value).collect()
            }
            Some(answering) if answering.entry == Entry::Steps || answering.continues_begun => {
                self.by_steps(answering, moment)
            }
            Some(answering) => self.dimmed(&answering.used),
        })
    }

    /// Dims the cards that the typed text uses, unless it uses them all.
    fn dimmed(&self, used: &[bool]) -> Vec<Sprite> {
        let mut sprites = Sprite::row(self.faces.clone());
        for (place, sprite) in sprites.iter_mut().enumerate() {
            sprite.picks = Some(place);
            if used[place] && used.contains(&false) {
                sprite.look = Look::Used;
            }
        }
        sprites
    }

    fn by_steps(&self, Answering { piles, cursor, .. }: &Answering, moment: Moment) -> Vec<Sprite> {
        let slid = self.merged.map(|start| moment.since(start)).filter(|&time| time < SLIDE);
        if let Some((merge, time)) = piles.merges().last().zip(slid) {
            return sliding(&self.faces, merge, time);
        }
        let mut sprites = resting(&self.faces, piles.places());
        for sprite in &mut sprites {
            sprite.has_cursor = sprite.picks == *cursor;
            if piles.only().is_some() {
                // One pile is left and the hand is still open, so it missed the target.
                sprite.look = Look::Used;
            } else if sprite.picks == piles.picked() {
                sprite.look = Look::Picked;
                sprite.sign = piles.sign();
            }
        }
        sprites
    }
}

fn without_value(sprite: Sprite) -> Sprite {
    match &sprite.face {
        Face::Made(sum) => Sprite { face: Face::Sum(sum.to_string()), ..sprite },
        _ => sprite,
    }
}
