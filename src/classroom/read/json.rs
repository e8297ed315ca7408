//! JSON Lines: an object on each line, whose keys are named as columns are.

use itertools::Itertools;
use serde_json::{Map, Value};

use super::headings::Column;
use super::row::read_target;
use super::terms::read_puzzle;
use super::{Entry, Source, Wanted, cells};
use crate::cards::{Puzzle, Terms};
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

pub(super) fn read(line: usize, text: &str, terms: Terms, wanted: Wanted) -> Entry {
    let object: Object = match serde_json::from_str(cells::trim(text)) {
        Ok(object) => object,
        Err(error) => return Entry::failed(line, TableFault::BadJson { column: error.column() }),
    };
    let answer = field(&object, "answer", Column::Answer);
    let puzzle = match answer {
        None if wanted != Wanted::Hands => Err(TableFault::NoJsonKey("answer").into()),
        _ => puzzle(&object, terms),
    };
    let source = Source {
        answer: answer.map(as_text).unwrap_or_default(),
        pupil: field(&object, "name", Column::Pupil).map(as_text).unwrap_or_default(),
        id: object.get("id").cloned(),
        ..Source::at(line)
    };
    Entry { puzzle, source }
}

fn puzzle(object: &Object, terms: Terms) -> Result<Puzzle, Problem> {
    let target = match field(object, "target", Column::Target) {
        None | Some(Value::Null) => terms.target,
        Some(target) => read_target(&as_text(target))?,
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
    read_puzzle(Terms { target, ..terms }, &cards)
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
