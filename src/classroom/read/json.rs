//! JSON Lines: an object on each line, whose keys are named as columns are.

use itertools::Itertools;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::headings::Column;
use super::terms::{read_puzzle, read_target};
use super::{Entry, Source, cells};
use crate::cards::{HouseRules, Puzzle, Terms};
use crate::parser::card_count;
use crate::text::{Problem, TableFault};

type Object = Map<String, Value>;

/// `{3, 3, 8, 8}` is a hand in braces.
pub(super) fn is_object(text: &str) -> bool {
    cells::trim(text).starts_with('{') && cells::without_comment(text).contains(':')
}

/// Whether a first line opens an array of hands, or an object that is spread over lines.
pub(super) fn starts_document(text: &str) -> bool {
    let text = cells::trim(text);
    let Some(rest) = text.strip_prefix('[').map(str::trim_start) else { return text == "{" };
    rest.is_empty() || rest.starts_with('{') || rest.starts_with('[') && rest.contains("],")
}

/// The entry, and the pupil's name, which is empty if there is none.
pub(super) fn read(
    source: Source,
    text: &str,
    terms: Terms,
    needs_answer: bool,
) -> (Entry, String) {
    let object: Object = match serde_json::from_str(cells::trim(text)) {
        Ok(object) => object,
        Err(error) => {
            let fault = TableFault::BadJson { column: error.column() };
            return (source.entry(Err(fault.into()), ""), String::new());
        }
    };
    let answer = field(&object, "answer", Column::Answer);
    let puzzle = match answer {
        None if needs_answer => Err(TableFault::NoJsonKey("answer").into()),
        _ => puzzle(&object, terms),
    };
    let source = Source { id: object.get("id").cloned().map(Box::new), ..source };
    let entry = Entry { puzzle, answer: answer.map(as_text).unwrap_or_default(), source };
    (entry, field(&object, "name", Column::Name).map(as_text).unwrap_or_default())
}

fn puzzle(object: &Object, terms: Terms) -> Result<Puzzle, Problem> {
    let target = match field(object, "target", Column::Target) {
        None | Some(Value::Null) => terms.target,
        Some(target) => read_target(&as_text(target))?,
    };
    let rules = match object.get("rules").filter(|rules| rules.is_object()) {
        Some(rules) => HouseRules::deserialize(rules).or(Err(TableFault::BadJsonRules))?,
        None => terms.rules,
    };
    let cards = match field(object, "cards", Column::Hand).ok_or(TableFault::NoJsonKey("cards"))? {
        Value::Array(cards) => {
            let cards = cards.iter().map(as_text).collect_vec();
            if let Some(place) =
                cards.iter().position(|card| card.is_empty() || card_count(card) > 1)
            {
                return Err(TableFault::NotOneCard { place: place + 1 }.into());
            }
            cards.join(" ")
        }
        cards => as_text(cards),
    };
    read_puzzle(Terms { target, rules }, &cards)
}

/// The value under the usual key, or else under another name for that column.
fn field<'a>(object: &'a Object, key: &str, column: Column) -> Option<&'a Value> {
    let other = || object.iter().find(|(key, _)| Column::named(key) == column);
    object.get(key).or_else(|| other().map(|(_, value)| value))
}

fn as_text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Null => String::new(),
        other => other.to_string(),
    }
}
