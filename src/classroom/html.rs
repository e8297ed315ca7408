//! What the printed pages share. They are built with maud, which escapes all text by itself.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::language::Lang;
use crate::text::Wording;

/// One HTML file that needs nothing else.
pub(super) fn document(lang: Lang, title: &str, style: &'static str, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(lang.sheet_words().tag) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(style)) }
            }
            body { (body) }
        }
    };
    page.into_string() + "\n"
}

/// The program's own words. In small print ÷ looks like +, so it goes in an `em` that is set
/// larger.
pub(super) fn signs(wording: Wording, text: &str) -> Markup {
    html! {
        @for (index, piece) in wording.spell(text).split('÷').enumerate() {
            @if index > 0 { em { "÷" } }
            (piece)
        }
    }
}

/// As [`signs`], for a sentence in which a step such as `3+3 = 6` must stay on one line.
pub(super) fn sentence(wording: Wording, text: &str) -> Markup {
    signs(wording, &text.replace(" = ", "\u{a0}=\u{a0}"))
}
