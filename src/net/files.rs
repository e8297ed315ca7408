//! The files of the page that phones load, embedded at build time.

pub(super) const HTML: &str = "text/html; charset=utf-8";
const CSS: &str = "text/css; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";

macro_rules! embedded {
    ($($name:literal),* $(,)?) => {
        [$(($name, include_str!(concat!("../../assets/room/", $name)))),*]
    };
}

const FILES: &[(&str, &str)] = &embedded![
    "board.js",
    "cards.css",
    "cards.js",
    "clock.js",
    "dom.js",
    "door.js",
    "example.js",
    "hand.js",
    "host.js",
    "outbox.js",
    "play.js",
    "room.css",
    "room.js",
    "start.js",
    "storage.js",
];

/// The content type and the text of a script or a style sheet.
pub(super) fn named(name: &str) -> Option<(&'static str, &'static str)> {
    let (_, text) = FILES.iter().find(|(known, _)| *known == name)?;
    Some((if name.ends_with(".css") { CSS } else { SCRIPT }, text))
}

/// Its links are relative to `folder`, so that they work under a proxy's path.
pub(super) fn index(folder: &str) -> String {
    include_str!("../../assets/room/index.html").replace("{folder}", folder)
}

/// A page with a box to type the code again. Nobody's language is known yet, so it has both.
pub(super) fn no_room(english: &str, chinese: &str) -> String {
    include_str!("../../assets/room/no-room.html")
        .replace("{english}", english)
        .replace("{chinese}", chinese)
}
