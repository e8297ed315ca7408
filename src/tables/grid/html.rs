//! The text of a cell that holds HTML, as Canvas saves an essay: `<p>8 &divide; 2</p>`.

use quick_xml::Reader;
use quick_xml::events::{BytesRef, Event};

use super::CellType;

const STARTS_LINE: [&str; 14] =
    ["p", "br", "div", "li", "ul", "ol", "tr", "pre", "blockquote", "hr", "h1", "h2", "h3", "h4"];
/// Tags that change only the look, and the style sheets and empty scripts that Canvas adds.
const CHANGES_NOTHING: [&str; 13] = [
    "span", "strong", "b", "em", "i", "u", "font", "code", "mark", "small", "big", "link", "script",
];
const ENTITIES: [(&str, char); 17] = [
    ("nbsp", ' '),
    ("ensp", ' '),
    ("emsp", ' '),
    ("thinsp", ' '),
    ("times", '×'),
    ("divide", '÷'),
    ("minus", '−'),
    ("ndash", '–'),
    ("mdash", '—'),
    ("middot", '·'),
    ("sdot", '⋅'),
    ("frasl", '/'),
    ("amp", '&'),
    ("lt", '<'),
    ("gt", '>'),
    ("quot", '"'),
    ("rsquo", '’'),
];

/// `None` unless the cell is HTML. It is kept whole, as [`CellType::RichText`], if its text alone
/// could mean something else, as that of `2<sup>3</sup>` or of a struck-out step would.
pub(super) fn to_text(cell: &str) -> Option<(String, CellType)> {
    if !cell.contains(['<', '&']) {
        return None;
    }
    let has_tags = ["</", "<p>", "<br", "<img "].iter().any(|tag| cell.contains(tag));
    let starts_entity = |rest: &str| {
        let name = rest.split_once(';').map_or("", |(name, _)| name);
        character(&BytesRef::new(name)).is_some()
    };
    if !has_tags && !cell.split('&').skip(1).any(starts_entity) {
        return None;
    }
    Some(match plain_text(cell) {
        Some(text) => (text, CellType::Text),
        None => (cell.to_owned(), CellType::RichText),
    })
}

fn plain_text(html: &str) -> Option<String> {
    let mut reader = Reader::from_str(html);
    reader.config_mut().check_end_names = false;
    reader.config_mut().allow_unmatched_ends = true;
    reader.config_mut().allow_dangling_amp = true;
    let mut text = String::new();
    loop {
        match reader.read_event().ok()? {
            Event::Eof => break,
            Event::Text(words) => text.push_str(&words),
            Event::GeneralRef(entity) => text.push(character(&entity)?),
            Event::Start(tag) | Event::Empty(tag) if tag.contains("line-through") => return None,
            Event::Start(tag) | Event::Empty(tag) => text.push_str(stands_for(&tag)?),
            Event::End(tag) => text.push_str(stands_for(&tag)?),
            _ => {}
        }
    }
    let lines: Vec<_> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    Some(lines.join("\n"))
}

/// What a tag, given with its attributes, is in plain text.
fn stands_for(tag: &str) -> Option<&'static str> {
    let name = tag.split_whitespace().next()?.to_ascii_lowercase();
    if STARTS_LINE.contains(&name.as_str()) {
        Some("\n")
    } else {
        CHANGES_NOTHING.contains(&name.as_str()).then_some("")
    }
}

fn character(entity: &BytesRef) -> Option<char> {
    let named = || ENTITIES.iter().find(|(name, _)| *name == &**entity).map(|&(_, c)| c);
    entity.resolve_char_ref().ok()?.or_else(named)
}
