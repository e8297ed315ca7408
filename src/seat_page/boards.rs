//! The pages after a hand or a game: one large card, and a list.

use itertools::Itertools;

use super::Reader;
use crate::expr::Expr;
use crate::game::room::{Counted, Phase, Seat, Turn};
use crate::net::messages::{Scene, SeatPage, StandingRow};
use crate::order::OrderBy;
use crate::text::{SeatPhrase, Tone};

/// A phone has room for this many rows without scrolling.
const MOST_ROWS: usize = 5;

fn plain_row(text: String) -> StandingRow {
    StandingRow { text, note: String::new(), is_mine: false }
}

impl Reader<'_> {
    pub(super) fn result_board(
        self,
        turn: &Turn,
        rows: Vec<StandingRow>,
        page: SeatPage,
    ) -> SeatPage {
        let points = [
            (turn.solve_points() == 2, SeatPhrase::PointsForSolve),
            (turn.solve_points() == 1, SeatPhrase::PointForHintedSolve),
            (turn.is_first, SeatPhrase::PointForFirst),
            (turn.has_own_way, SeatPhrase::PointForOwnWay),
        ];
        let earned = points.into_iter().filter(|&(is_earned, _)| is_earned);
        let detail = earned.map(|(_, phrase)| self.phrase(phrase)).join(" · ");
        let message = match turn.finds().first() {
            Some(find) => self.lang.right(find),
            None => Tone::Quiet.says(self.phrase(SeatPhrase::HowItGoes)),
        };
        let figure = turn.deal.puzzle.terms.target.to_string();
        let scene = Scene::Board { figure, is_prize: turn.is_solved(), rows };
        SeatPage { scene, detail, ..page }.saying(message)
    }

    /// A hand of Own pace has no points. One that was not solved shows its answer, step by step.
    pub(super) fn own_result_board(self, turn: &Turn, mut page: SeatPage) -> SeatPage {
        let answer = turn.missed_answer();
        let steps = answer.into_iter().flat_map(Expr::steps);
        let rows = steps.map(|step| plain_row(step.to_string())).collect();
        let is_race = self.room.plan().counted() == Counted::SolvesToWin;
        let detail = match answer {
            Some(answer) => answer.to_string(),
            None if is_race && turn.hint_count() > 0 => self.phrase(SeatPhrase::HintDelays),
            None => String::new(),
        };
        if let Some(cause) = turn.end_cause {
            page.status = self.lang.end_cause(cause).to_owned();
        }
        SeatPage { detail, ..self.result_board(turn, rows, page) }
    }

    /// The reader's own ways come first. Those that do not fit are counted in the last row.
    pub(super) fn ways_board(self, turn: &Turn, page: SeatPage) -> SeatPage {
        let Self { room, number, lang, .. } = self;
        let mut ways = room.ways();
        ways.order_by(|way| !way.finders.contains(&number));
        let shown = if ways.len() > MOST_ROWS { MOST_ROWS - 1 } else { ways.len() };
        let mut rows = Vec::new();
        for way in &ways[..shown] {
            let own = turn.finds().iter().find(|find| find.core() == way.answer.core());
            rows.push(StandingRow {
                text: own.unwrap_or(&way.answer).to_string(),
                note: lang.finders(room, &way.finders, Some(number), 2),
                is_mine: own.is_some(),
            });
        }
        if shown < ways.len() {
            rows.push(plain_row(lang.more_ways(ways.len() - shown)));
        }
        let status = room.end_cause().map_or("", |cause| lang.end_cause(cause)).to_owned();
        SeatPage { status, ..self.result_board(turn, rows, page) }
    }

    /// The top of the standings, and the reader's own row. Empty for a class, which is not ranked.
    pub(super) fn standing_rows(self) -> Vec<StandingRow> {
        if !self.room.plan().has_ranks() || self.room.phase() == Phase::Lobby {
            return Vec::new();
        }
        let row = |(rank, number, seat): (usize, usize, &Seat)| StandingRow {
            text: format!("{rank}. {}", seat.name),
            note: seat.score.to_string(),
            is_mine: number == self.number,
        };
        let mut standings = self.room.standings();
        let own_place = standings.iter().position(|&(_, number, _)| number == self.number);
        if let Some(place) = own_place.filter(|&place| place >= MOST_ROWS) {
            standings.swap(MOST_ROWS - 1, place);
        }
        standings.into_iter().take(MOST_ROWS).map(row).collect()
    }

    /// A pupil sees only their own score.
    pub(super) fn final_board(self, page: SeatPage) -> SeatPage {
        let Self { room, number, seat, lang } = self;
        let rows = page.standings.clone();
        let scene = if room.plan().is_class {
            let figure = room.class_solves().to_string();
            Scene::Board { figure, is_prize: room.has_winner(), rows }
        } else {
            let is_prize = room.leaders().contains(&number);
            Scene::Board { figure: seat.score.to_string(), is_prize, rows }
        };
        let status =
            if page.is_closed { String::new() } else { self.phrase(SeatPhrase::StayForMore) };
        SeatPage { scene, detail: lang.you_solved(seat.solves), status, ..page }
            .saying(Tone::Quiet.says(lang.room_result(room)))
    }
}
