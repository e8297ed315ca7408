//! JSON Lines: an object on each line, whose keys are named as columns are.

use itertools::Itertools;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::grid::trim;
use super::hands::{read_puzzle, read_target};
use super::{PlaceInFile, Role, TableEntry, TableFault, cells};
use crate::cards::{HouseRules, Puzzle, Terms};
use crate::lines::TextLine;
use crate::parser::card_count;

pub(super) type Object = Map<String, Value>;

/// `{3, 3, 8, 8}` is a hand in braces.
pub(super) fn is_object(text: &str) -> bool {
    trim(text).starts_with('{') && cells::without_comment(text).contains(':')
}

/// Whether a first line opens an array of hands, or an object that is spread over lines.
pub(super) fn starts_document(text: &str) -> bool {
    let text = trim(text);
    let Some(rest) = text.strip_prefix('[').map(str::trim_start) else { return text == "{" };
    rest.is_empty() || rest.starts_with('{') || rest.starts_with('[') && rest.contains("],")
}

pub(super) fn parse(text: &str) -> Result<Object, TableFault> {
    serde_json::from_str(trim(text)).map_err(|error| TableFault::BadJson { column: error.column() })
}

/// The entry of a line. `None` for a correction in a room's results, which has no hand.
pub(super) fn read(line: &TextLine, terms: Terms, needs_answer: bool) -> Option<TableEntry> {
    match parse(&line.text) {
        Ok(object) if corrected_hands(&object).is_some() => None,
        Ok(object) => Some(entry(line.number, &object, terms, needs_answer)),
        Err(fault) => Some(TableEntry::refused(line.number, fault)),
    }
}

pub(super) fn entry(line: usize, object: &Object, terms: Terms, needs_answer: bool) -> TableEntry {
    let answer = field(object, "answer", Role::Answer);
    let puzzle = match answer {
        None if needs_answer => Err(TableFault::NoJsonKey("answer")),
        _ => puzzle(object, terms),
    };
    let origin = PlaceInFile { line, id: object.get("id").cloned().map(Box::new) };
    TableEntry { puzzle, answer: answer.map(as_text).unwrap_or_default(), origin }
}

/// Empty if there is none.
pub(super) fn name(object: &Object) -> String {
    field(object, "name", Role::Name).map(as_text).unwrap_or_default()
}

/// The ids of the earlier hands that a line of a room's results gives to another pupil.
pub(super) fn corrected_hands(object: &Object) -> Option<&Vec<Value>> {
    let is_correction = object.contains_key("version") && !object.contains_key("cards");
    object.get("hands")?.as_array().filter(|_| is_correction)
}

fn puzzle(object: &Object, terms: Terms) -> Result<Puzzle, TableFault> {
    let target = match field(object, "target", Role::Target) {
        None | Some(Value::Null) => terms.target,
        Some(target) => read_target(&as_text(target))?,
    };
    let rules = match object.get("rules").filter(|rules| rules.is_object()) {
        Some(rules) => HouseRules::deserialize(rules).or(Err(TableFault::BadJsonRules))?,
        None => terms.rules,
    };
    let cards = match field(object, "cards", Role::Hand).ok_or(TableFault::NoJsonKey("cards"))? {
        Value::Array(cards) => {
            let cards = cards.iter().map(as_text).collect_vec();
            if let Some(place) =
                cards.iter().position(|card| card.is_empty() || card_count(card) > 1)
            {
                return Err(TableFault::NotOneCard { place: place + 1 });
            }
            cards.join(" ")
        }
        cards => as_text(cards),
    };
    Ok(read_puzzle(Terms { target, rules }, &cards)?)
}

/// The value under the usual key, or else under another name for that column.
fn field<'a>(object: &'a Object, key: &str, role: Role) -> Option<&'a Value> {
    let other = || object.iter().find(|(key, _)| Role::named(key) == role);
    object.get(key).or_else(|| other().map(|(_, value)| value))
}

fn as_text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Null => String::new(),
        other => other.to_string(),
    }
}
