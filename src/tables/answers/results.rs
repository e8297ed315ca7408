//! What a line of a room's results adds to a hand and its answer.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::Serialize;
use serde_json::Value;

use super::{AnswerRow, RowOwner};
use crate::cards::Terms;
use crate::lines::TextLine;
use crate::tables::{Role, json};

/// How a hand went in a room. These are fields of `mark --json`.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct RoomHand {
    pub day: Date,
    pub hints: u16,
    /// The wrong answers that were given, whether or not a right one followed.
    pub misses: u16,
}

/// Says that some earlier hands are this row's pupil's, whatever name they were under.
pub(crate) struct Correction {
    pub line: usize,
    /// Their ids.
    pub hands: Vec<String>,
}

/// A JSON line as a row. It has no entry if it is a correction, or a hand that the game ended.
pub(super) fn read(line: &TextLine, terms: Terms) -> AnswerRow {
    let object = match json::parse(&line.text) {
        Ok(object) => object,
        Err(fault) => return AnswerRow::refused(RowOwner::default(), line.number, fault),
    };
    let name = json::name(&object);
    let in_room = room_hand(&object);
    let player =
        object.get("player").and_then(Value::as_str).filter(|_| object.contains_key("version"));
    let owner = RowOwner {
        is_sole_pupil: name.is_empty(),
        is_whole_form: in_room.is_some(),
        name,
        details: Vec::from_iter(player.map(|id| (Role::Player, id.to_owned()))),
    };
    let mut row = AnswerRow { in_room, ..AnswerRow::new(owner, Vec::new()) };
    if let Some(hands) = json::corrected_hands(&object) {
        let hands = hands.iter().filter_map(Value::as_str).map(str::to_owned).collect();
        row.correction = Some(Correction { line: line.number, hands });
    } else if object.get("outcome").is_none_or(|outcome| outcome != "unfinished") {
        row.entries.push(json::entry(line.number, &object, terms, true));
    }
    row
}

fn room_hand(object: &json::Object) -> Option<RoomHand> {
    let text = |key| object.get(key)?.as_str();
    let count = |key| u16::try_from(object.get(key)?.as_u64()?).ok();
    let day = match text("day") {
        Some(day) => day.parse().ok()?,
        // Version 1 of the results has no day, so derive it from the timestamp.
        None => TimeZone::system().to_datetime(text("at")?.parse::<Timestamp>().ok()?).date(),
    };
    Some(RoomHand { day, hints: count("hints")?, misses: count("misses")? })
}
