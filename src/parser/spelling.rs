//! The many ways to type each symbol.
//!
//! They are mapped one by one, since Unicode's own folding would turn `2²` into `22`.

use crate::cards::Card;

/// Zero-width and formatting characters, which pasted text often has.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{20e3}'
        | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{fff9}'..='\u{fffb}'
        | '\u{e0000}'..='\u{e01ef}')
}

/// The plain ASCII spelling of a character, where it has one.
#[inline]
pub(super) fn plain(c: char) -> char {
    if c.is_ascii_digit() || c == ' ' { c } else { respelt(c) }
}

fn respelt(c: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let narrow = match c {
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET).unwrap_or(c),
        _ => c,
    };
    match narrow {
        '[' | '{' | '【' | '〔' | '〖' | '〘' | '〚' | '「' | '『' | '｢' | '｟' | '﹙' | '﹛'
        | '﹝' => '(',
        ']' | '}' | '】' | '〕' | '〗' | '〙' | '〛' | '」' | '』' | '｣' | '｠' | '﹚' | '﹜'
        | '﹞' => ')',
        '﹢' | '➕' | '加' => '+',
        '\u{2010}'..='\u{2015}'
        | '−'
        | '﹣'
        | '﹘'
        | '⁃'
        | '˗'
        | '➖'
        | '─'
        | '⸺'
        | '⸻'
        | 'ー'
        | 'ｰ'
        | '减'
        | '減' => '-',
        '×' | '·' | '⋅' | '∙' | '•' | '・' | '･' | '‧' | '∗' | '﹡' | '✕' | '✖' | '✗' | '╳'
        | '⨯' | '⨉' | '✱' | '乘' => '*',
        '÷' | ':' | '∶' | '﹕' | '∕' | '⁄' | '➗' => '/',
        '､' | '﹑' => '、',
        '﹦' | '═' | '≈' | '≒' => '=',
        '。' | '｡' | '﹒' => '.',
        '﹐' => ',',
        '﹔' => ';',
        '“' | '”' | '‘' | '’' | '\'' => '"',
        other if other.is_whitespace() => ' ',
        other => other.to_ascii_lowercase(),
    }
}

/// A word as typed on any keyboard, ready to compare with `q` or `skip`.
pub(crate) fn plain_word(text: &str) -> String {
    let word: String = text.chars().filter(|&c| !is_invisible(c)).map(plain).collect();
    word.trim().to_owned()
}

/// The card that a plain letter stands for.
pub(super) fn rank(letter: char) -> Option<Card> {
    match letter {
        'a' => Some(1),
        'j' => Some(11),
        'q' => Some(12),
        'k' => Some(13),
        _ => None,
    }
}
