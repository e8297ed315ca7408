//! ASCII fallbacks for symbols, and helpers that sanitise, pad and truncate text for a terminal.

use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

use crate::game::{Outcome, Played};
use crate::parser::{Span, is_invisible};

/// The ASCII replacement for a symbol or a border character. `None` for anything else.
pub(crate) fn ascii_for(symbol: char) -> Option<char> {
    Some(match symbol {
        '−' | '─' | '━' | '▁' | '▂' => '-',
        '═' => '=',
        '║' | '■' => '#',
        '╌' => '.',
        '╎' => ':',
        '×' => '*',
        '÷' => '/',
        '│' | '┃' | '·' => '|',
        '✓' | '\u{2500}'..='\u{257f}' => '+',
        '✗' => 'x',
        '☆' => '.',
        '“' | '”' => '"',
        '→' | '▸' | '›' => '>',
        '←' | '‹' => '<',
        '↑' | '▲' => '^',
        '↓' => 'v',
        '░' | '…' | '□' => '.',
        '▃' | '▄' | '▅' => '=',
        '\u{2580}'..='\u{259f}' => '#',
        '•' | '★' | '♦' | '●' | '♥' => '*',
        '○' | '♡' => 'o',
        '\u{fffd}' => '?',
        _ => return None,
    })
}

/// Removes or replaces control and invisible characters, so that a user's text is safe to print.
pub(crate) fn printable(text: &str) -> String {
    let shown = |c: char| match c {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        _ if c.is_control() => '\u{fffd}',
        _ => c,
    };
    text.chars().filter(|&c| !is_invisible(c)).map(shown).collect()
}

/// Pads `text` with spaces to `width` columns.
pub(crate) fn pad(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// Truncates `text` to `width` columns, ending it with `…` if anything was cut.
pub(crate) fn clip(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let (kept, _) = text.unicode_truncate(width.saturating_sub(1));
    format!("{kept}…")
}

/// Two lines: the text around `span`, and carets that underline `span`.
pub(crate) fn pointer(text: &str, span: &Span) -> [String; 2] {
    const CONTEXT: usize = 30;
    let part =
        |from: usize, to: usize| printable(&text.chars().take(to).skip(from).collect::<String>());
    let from = span.start.saturating_sub(CONTEXT);
    let end = span.end.min(span.start + CONTEXT);
    let before = format!("{}{}", if from > 0 { "…" } else { "" }, part(from, span.start));
    let spot = part(span.start, end);
    let after = part(end, end + CONTEXT);
    let more = if text.chars().nth(end + CONTEXT).is_some() { "…" } else { "" };
    let carets = pad("", before.width()) + &"^".repeat(spot.width().max(1));
    [format!("{before}{spot}{after}{more}"), carets]
}

/// The symbol for a hand's outcome.
pub(crate) fn mark(played: &Played) -> char {
    match played.outcome {
        _ if played.is_hinted_solve() => '?',
        Outcome::Solved => '✓',
        Outcome::Wrong => '✗',
        Outcome::Skipped | Outcome::Revealed | Outcome::Unclaimed | Outcome::Unfinished => '−',
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn carets_go_by_display_width() {
        assert_eq!(pointer("（２＋\u{200b}６）？", &(6..7)), ["（２＋６）？", "          ^^"]);
    }

    #[test]
    fn a_long_text_is_shown_around_the_spot() {
        let [shown, carets] = pointer(&format!("{0}!{0}", "1".repeat(400)), &(400..401));
        assert_eq!(shown, format!("…{0}!{0}…", "1".repeat(30)));
        assert_eq!(carets.len(), 32);
    }

    #[test]
    fn a_clip_keeps_whole_characters() {
        for (text, width, clipped) in [
            ("Mia", 3, "Mia"),
            ("Miao", 3, "Mi…"),
            ("王小明", 4, "王…"),
            ("a👨‍👩‍👧bc", 4, "a👨‍👩‍👧…"),
            // A flag is two code points, and the first alone would fit.
            ("a🇨🇳bc", 3, "a…"),
        ] {
            assert_eq!(clip(text, width), clipped);
        }
    }

    #[test]
    fn escapes_never_reach_the_terminal() {
        assert_eq!(printable("a\x1b[2J\u{9b}\u{202e}b"), "a\u{fffd}[2J\u{fffd}b");
    }
}
