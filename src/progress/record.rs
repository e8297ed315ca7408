//! One finished hand, as it is saved. Every later release must read this.

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{HandId, disk};
use crate::cards::{Hand, HouseRules, Puzzle, Target, Terms};
use crate::coach::{Level, Technique};
use crate::course::Slot;
use crate::game::{Mode, Origin, Outcome, Played, SavedPitch, Setup, Who};

/// The format that is written. Each version only adds fields, so one reader handles them all.
pub(super) const VERSION: u64 = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub version: u64,
    pub at: Timestamp,
    /// The player's calendar date at the time.
    pub day: Date,
    pub mode: Mode,
    pub origin: Origin,
    pub cards: Hand,
    pub target: Target,
    #[serde(default, skip_serializing_if = "HouseRules::is_standard")]
    pub rules: HouseRules,
    pub outcome: Outcome,
    pub answer: Option<String>,
    pub millis: u32,
    pub misses: u16,
    pub hints: u16,
    pub level: Option<Level>,
    pub technique: Option<Technique>,
    pub strength: Option<u16>,
    pub rated: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sprint: Option<SprintRun>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<DailySlot>,
    /// When the climb began, which identifies it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub climb: Option<Timestamp>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lesson: Option<Slot>,
    #[serde(rename = "rung", skip_serializing_if = "Option::is_none")]
    pub pitch: Option<SavedPitch>,
    /// On the last hand of a match that this player won: everyone else in it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub beat: Vec<Who>,
    /// On the last hand of a match that someone else won.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lost_to: Option<Who>,
    /// Only a hand that was played in a room has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<HandId>,
}

/// Says that some earlier hands of a history were someone else's, and no longer count.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Withdrawal {
    version: u64,
    at: Timestamp,
    pub withdrawn: Vec<HandId>,
}

impl Withdrawal {
    /// This many ids keep a line well within the longest that is read.
    pub const MOST_HANDS: usize = 200;

    pub fn new(hands: &[HandId], at: Timestamp) -> Self {
        Self { version: VERSION, at, withdrawn: hands.to_vec() }
    }
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
#[expect(clippy::large_enum_variant, reason = "nearly every line is a hand, and none is stored")]
pub(super) enum HistoryLine {
    Hand(Record),
    Withdrawal(Withdrawal),
}

impl HistoryLine {
    pub fn read(line: &[u8]) -> Result<Self, Unread> {
        let json = disk::without_byte_order_mark(line);
        // Checking the whole line once is quicker than having each of its strings checked.
        let text = str::from_utf8(json).or(Err(Unread::Damaged))?;
        if let Ok(record) = serde_json::from_str::<Record>(text)
            && (1..=VERSION).contains(&record.version)
        {
            return Ok(Self::Hand(record));
        }
        if version_of(json) > Some(VERSION) {
            return Err(Unread::Newer);
        }
        serde_json::from_str(text).map(Self::Withdrawal).or(Err(Unread::Damaged))
    }
}

/// The `version` of a JSON object whose other fields may be unknown.
pub(super) fn version_of(json: &[u8]) -> Option<u64> {
    #[derive(Deserialize)]
    struct AnyVersion {
        version: u64,
    }
    serde_json::from_slice(json).ok().map(|AnyVersion { version }| version)
}

/// Ends in a line break. No saved type has a map with keys that JSON would refuse.
pub(super) fn json_line(value: &impl Serialize) -> Vec<u8> {
    let mut line = serde_json::to_vec(value).unwrap_or_default();
    line.push(b'\n');
    line
}

/// Identifies the sprint that a hand belongs to, with the options that it was played with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct SprintRun {
    pub began: Timestamp,
    /// The time limit. Formats 1 and 2 had only one, and did not save it.
    #[serde(default = "usual_sprint", skip_serializing_if = "is_usual_sprint")]
    pub seconds: u64,
    pub level: Option<Level>,
    pub technique: Option<Technique>,
    pub impossible: bool,
}

impl SprintRun {
    /// `None` if the game has no time limit.
    pub fn of(setup: &Setup, began: Timestamp) -> Option<Self> {
        Some(Self {
            began,
            seconds: setup.rules().time_limit()?.as_secs(),
            level: setup.filter.level_dealt(),
            technique: setup.filter.technique,
            impossible: setup.impossible,
        })
    }

    pub fn has_choices_of(self, other: Self) -> bool {
        Self { began: other.began, ..self } == other
    }
}

fn usual_sprint() -> u64 {
    120
}

fn is_usual_sprint(seconds: &u64) -> bool {
    *seconds == usual_sprint()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DailySlot {
    /// The daily's date. It differs from `Record::day` if play went on past midnight.
    pub date: Date,
    /// The hand's number in the daily, from 1.
    pub hand: usize,
}

/// Why a line could not be read as a record.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Unread {
    Damaged,
    Newer,
}

impl Record {
    pub fn new(played: &Played, mode: Mode, at: Timestamp, day: Date) -> Self {
        Self {
            version: VERSION,
            at,
            day,
            mode,
            origin: played.origin,
            cards: played.puzzle.hand.clone(),
            target: played.puzzle.terms.target,
            rules: played.puzzle.terms.rules,
            outcome: played.outcome,
            answer: played.answer.clone(),
            millis: played.time.as_millis().try_into().unwrap_or(u32::MAX),
            misses: played.misses,
            hints: played.hints,
            level: played.level,
            technique: played.technique,
            strength: played.strength,
            rated: mode.rules().is_rated
                && played.origin == Origin::Fresh
                && played.strength.is_some(),
            sprint: None,
            daily: None,
            climb: None,
            lesson: played.lesson,
            pitch: played.pitch,
            beat: Vec::new(),
            lost_to: None,
            id: None,
        }
    }

    /// The number of the lesson that the hand came from.
    pub fn lesson_number(&self) -> Option<usize> {
        self.lesson.map(|slot| slot.lesson).or(self.pitch.map(|pitch| pitch.lesson))
    }

    pub fn puzzle(&self) -> Puzzle {
        Terms { rules: self.rules, target: self.target }.puzzle(self.cards.clone())
    }

    pub fn into_played(self) -> Played {
        Played {
            puzzle: self.puzzle(),
            origin: self.origin,
            outcome: self.outcome,
            answer: self.answer,
            time: Duration::from_millis(self.millis.into()),
            misses: self.misses,
            hints: self.hints,
            level: self.level,
            strength: self.strength,
            technique: self.technique,
            finds: None,
            lesson: self.lesson,
            pitch: self.pitch,
        }
    }
}

/// The hands among some lines of a history.
#[cfg(test)]
pub(super) fn records_in(lines: &str) -> Vec<Record> {
    let hand = |line: &str| match HistoryLine::read(line.as_bytes()) {
        Ok(HistoryLine::Hand(record)) => Some(record),
        _ => None,
    };
    lines.lines().filter_map(hand).collect()
}
