//! The seats' results: the scores that they add up to, and moving them to another seat.

use std::cmp::Ordering;
use std::ops::Range;
use std::time::Duration;

use itertools::Itertools;

use super::{Pitch, Presence, Room, Seat};
use crate::game::{Played, SavedPitch};
use crate::order::{OrderBy, Ordered};

/// Identifies one seat's result for one hand. Later results have higher ids.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ResultId(u32);

/// One seat's part in one hand, to be saved.
#[derive(Debug)]
pub(crate) struct Finished {
    pub id: ResultId,
    pub seat: usize,
    pub played: Played,
}

/// What a seat keeps of a result, so that its score and level can be worked out again.
#[derive(Debug)]
pub(super) struct SeatResult {
    id: ResultId,
    /// The [`Turn::hand`](super::Turn::hand).
    hand: u32,
    /// [`Seat::sittings`] when it was played, which tells one device's hands from another's.
    sitting: u32,
    is_solved: bool,
    points: u32,
    /// `None` unless the seat's pitch chose the hand.
    paced: Option<PacedHand>,
}

#[derive(Clone, Copy, Debug)]
struct PacedHand {
    /// The number of its lesson.
    lesson: usize,
    is_clean_solve: bool,
    pitch_after: Pitch,
    /// It was dealt at the level of someone other than its present owner.
    is_given: bool,
}

impl PacedHand {
    /// The owner's pitch after this hand. A hand that was dealt for someone else leaves `pitch` as
    /// it is if it was harder and failed, or easier and solved, as neither says anything new.
    fn pitch_for_owner(self, pitch: Pitch) -> Pitch {
        let says_nothing = match self.lesson.cmp(&pitch.lesson().number()) {
            Ordering::Greater => !self.is_clean_solve,
            Ordering::Less => self.is_clean_solve && self.pitch_after.lesson() <= pitch.lesson(),
            Ordering::Equal => false,
        };
        if self.is_given && says_nothing { pitch } else { self.pitch_after }
    }
}

impl SeatResult {
    fn mark_as_given(&mut self) {
        if let Some(paced) = &mut self.paced {
            paced.is_given = true;
        }
    }
}

impl Seat {
    /// How many hands it has finished since the room opened.
    pub fn hand_count(&self) -> usize {
        self.results.len()
    }

    /// Its finished hands in order, split wherever the seat changed devices.
    pub fn hands_by_device(&self) -> Vec<Range<usize>> {
        let mut start = 0;
        let runs = self.results.chunk_by(|one, next| one.sitting == next.sitting);
        let range = |run: &[SeatResult]| {
            start += run.len();
            start - run.len()..start
        };
        runs.map(range).collect()
    }

    pub fn result_ids(&self) -> Vec<ResultId> {
        self.results.iter().map(|result| result.id).collect()
    }

    /// For each hand that was dealt at someone else's pitch, this seat's pitch to save with it.
    pub fn pitches_of_given_hands(&self) -> impl Iterator<Item = (ResultId, SavedPitch)> {
        self.results.iter().filter_map(|result| {
            let paced = result.paced.filter(|paced| paced.is_given)?;
            Some((result.id, self.pitch.saved_after(paced.lesson)))
        })
    }

    /// For a seat that changes owner: starts from the new owner's `pitch`, and replays the seat's
    /// results on top of it.
    pub fn start_at(&mut self, pitch: Pitch) {
        self.first_pitch = pitch;
        self.results.iter_mut().for_each(SeatResult::mark_as_given);
        self.follow_results();
    }

    fn follow_results(&mut self) {
        let ceiling = self.pitch.ceiling;
        let hands = self.results.iter().filter_map(|result| result.paced);
        self.pitch = hands.fold(self.first_pitch, |pitch, hand| hand.pitch_for_owner(pitch));
        self.pitch.ceiling = ceiling;
    }
}

impl Room {
    /// Counts and queues the result of a seat's turn, if it has one.
    pub(super) fn take_result(&mut self, number: usize) {
        let Some(mut played) = self.turn_mut(number).and_then(|turn| turn.played()) else { return };
        self.judge_result(number, &mut played);
        self.last_result.0 += 1;
        let id = self.last_result;
        // A shared hand scores when it ends, as its bonuses depend on the other seats.
        let scores_now = !self.plan.mode.shares_hands();
        let Some(seat) = self.seat_mut(number) else { return };
        let Some(turn) = &mut seat.turn else { return };
        turn.result = Some(id);
        if played.is_solved() {
            seat.stuck_for = Duration::ZERO;
        }
        played.add_to(&mut seat.course);
        seat.results.push(SeatResult {
            id,
            hand: turn.hand,
            sitting: seat.sittings,
            is_solved: played.is_solved(),
            points: u32::from(scores_now && played.is_solved()),
            paced: played.pitch.map(|pitch| PacedHand {
                lesson: pitch.lesson,
                is_clean_solve: played.is_clean_solve(),
                pitch_after: seat.pitch,
                is_given: false,
            }),
        });
        self.finished.push(Finished { id, seat: number, played });
        self.recount();
    }

    /// The results since this was last called.
    pub fn take_finished(&mut self) -> Vec<Finished> {
        std::mem::take(&mut self.finished)
    }

    /// The result may be on another seat than its turn, if the host has moved it.
    pub(super) fn set_points(&mut self, id: ResultId, points: u32) {
        let mut results = self.seats.iter_mut().flatten().flat_map(|seat| &mut seat.results);
        if let Some(result) = results.find(|result| result.id == id) {
            result.points = points;
        }
    }

    /// A seat that was given a second result for one shared hand scores the better of the two.
    pub(super) fn recount(&mut self) {
        for seat in self.seats.iter_mut().flatten() {
            seat.score = 0;
            seat.solves = 0;
            for tries in seat.results.chunk_by(|one, next| one.hand == next.hand) {
                if tries[0].hand > self.hands_before_game {
                    seat.score += tries.iter().map(|result| result.points).max().unwrap_or(0);
                    seat.solves += u32::from(tries.iter().any(|result| result.is_solved));
                }
            }
        }
    }

    /// Whether the device that has seat `from` played the last of `hands`, and could move to `to`.
    pub fn device_follows_hands(&self, from: usize, to: usize, hands: &Range<usize>) -> bool {
        let Some((giver, taker)) = self.seat(from).zip(self.seat(to)) else { return false };
        let is_latest = hands.end >= giver.results.len()
            && giver.results.last().is_none_or(|last| last.sitting == giver.sittings);
        is_latest && giver.presence != Presence::Vacant && taker.presence != Presence::Here
    }

    /// Moves some of a seat's results to another seat. `hands` counts from its first. Both scores
    /// and both levels follow, and so does the player if [`Self::device_follows_hands`].
    pub fn give_hands(&mut self, from: usize, to: usize, hands: Range<usize>) {
        let player_moves = self.device_follows_hands(from, to, &hands);
        let Ok([Some(giver), Some(taker)]) = self.seats.get_disjoint_mut([from, to]) else {
            return;
        };
        let end = hands.end.min(giver.results.len());
        let mut given = giver.results.drain(hands.start.min(end)..end).collect_vec();
        if player_moves {
            std::mem::swap(&mut giver.turn, &mut taker.turn);
            // A learner was at the wrong player's lesson, and goes on from their own.
            if giver.learner.take().is_some() {
                giver.turn = None;
                taker.turn = None;
                taker.learner = None;
            }
            taker.presence = std::mem::replace(&mut giver.presence, Presence::Vacant);
            taker.stuck_for = std::mem::take(&mut giver.stuck_for);
            taker.rest = giver.rest;
            taker.last_move = giver.last_move;
            taker.sittings += 1;
        }
        for result in &mut given {
            result.mark_as_given();
            result.sitting = if player_moves { taker.sittings } else { 0 };
        }
        taker.results.append(&mut given);
        taker.results.order_by(|result| (result.hand, result.id));
        giver.follow_results();
        taker.follow_results();
        self.recount();
        self.move_on_if_done();
    }

    /// The players by falling score, each after its rank. Equal scores share a rank.
    pub fn standings(&self) -> Vec<(usize, usize, &Seat)> {
        let by_score = self.players().ordered_by(|(_, seat)| std::cmp::Reverse(seat.score));
        let by_score = by_score.collect_vec();
        let rank =
            |seat: &Seat| 1 + by_score.partition_point(|(_, other)| other.score > seat.score);
        by_score.iter().map(|&(number, seat)| (rank(seat), number, seat)).collect()
    }

    /// The seats in first place, once anyone has scored.
    pub fn leaders(&self) -> Vec<usize> {
        let standings = self.standings().into_iter();
        let first = standings.filter(|&(rank, _, seat)| rank == 1 && seat.score > 0);
        first.map(|(_, number, _)| number).collect()
    }

    /// Whether anyone has scored or, in a class, whether the goal is reached.
    pub fn has_winner(&self) -> bool {
        if self.plan.is_class {
            self.class_solves() >= self.goal
        } else {
            !self.leaders().is_empty()
        }
    }

    pub fn class_solves(&self) -> u32 {
        self.seats().map(|(_, seat)| seat.solves).sum()
    }
}
