//! What every version of a code has round its payload, so that any release can tell a cut or
//! mistyped code from a newer one.
//!
//! ```text
//! version (1)  payload length (2)  payload  checksum (3)
//! ```

use super::CodeError;
use super::digits::BASE;
use crate::parser::plain_word;

/// Crockford's base 32, which leaves out the letters that pass for digits.
const ALPHABET: &[u8; BASE] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// Each is written as its digit. The next will be `C`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Version {
    A = 10,
    /// Adds negative cards, and decks above 13.
    B = 11,
}

impl Version {
    fn written_as(digit: usize) -> Option<Self> {
        [Self::A, Self::B].into_iter().find(|&version| version as usize == digit)
    }
}

pub(super) struct Payload {
    pub version: Version,
    pub digits: Vec<usize>,
}

const CHECKSUM_LENGTH: usize = 3;

/// The largest prime with three digits in base 32. Changing one digit, or two neighbours, never
/// changes the number by a multiple of it, so every mistyped character and every swapped pair is
/// caught.
const CHECKSUM_PRIME: usize = 32_749;

pub(super) fn seal(version: usize, payload: &[usize]) -> String {
    let header = [version, payload.len() / BASE % BASE, payload.len() % BASE];
    let digits = [&header, payload, &checksum(version, payload)].concat();
    digits.into_iter().map(|digit| char::from(ALPHABET[digit])).collect()
}

fn checksum(version: usize, payload: &[usize]) -> [usize; CHECKSUM_LENGTH] {
    let digits = payload.iter().chain(&[0; CHECKSUM_LENGTH]);
    let sum = digits.fold(version, |sum, digit| (sum * BASE + digit) % CHECKSUM_PRIME);
    [sum / BASE / BASE, sum / BASE % BASE, sum % BASE]
}

/// A code is never longer, as its length field has two digits.
const LONGEST_CODE: usize = 3 + BASE * BASE + CHECKSUM_LENGTH;

/// The payload of the code in `text`, which may be a whole message. A code after `--challenge`
/// comes first. Otherwise the checksum tells where the code starts.
pub(super) fn open(text: &str) -> Result<Payload, CodeError> {
    let text = plain_word(text);
    let symbols = |text: &str| text.chars().filter(|c| c.is_alphanumeric()).collect::<Vec<_>>();
    // A line break may fall inside the flag.
    let after_flag = text.replace(' ', "").split_once("-challenge").map(|(_, code)| symbols(code));
    // If no part of the text has a right checksum, the error is about the part that most looks like
    // a code.
    let likeliest = after_flag.unwrap_or_else(|| symbols(from_likely_start(&text)));
    open_at_start(&likeliest).or_else(|error| {
        let all = symbols(&text);
        let mut starts = (0..all.len())
            .filter(|&start| digit(all[start]).and_then(Version::written_as).is_some());
        starts.find_map(|start| open_at_start(&all[start..]).ok()).ok_or(error)
    })
}

/// `text` from its first word that begins as a code does, with a letter and a digit, or all of it.
fn from_likely_start(text: &str) -> &str {
    let padded = [b" ", text.as_bytes()].concat();
    let start = padded.array_windows().position(|[before, version, length]| {
        !before.is_ascii_alphanumeric() && version.is_ascii_alphabetic() && length.is_ascii_digit()
    });
    &text[start.unwrap_or(0)..]
}

/// The payload of the code that `symbols` begin with. What follows a whole code is ignored.
fn open_at_start(symbols: &[char]) -> Result<Payload, CodeError> {
    let symbols = &symbols[..symbols.len().min(LONGEST_CODE)];
    let digits: Vec<usize> = symbols.iter().map_while(|&symbol| digit(symbol)).collect();
    let (version, length, rest) = match digits[..] {
        [version, high, low, ref rest @ ..] => (version, high * BASE + low, rest),
        _ if symbols.is_empty() => return Err(CodeError::Empty),
        [first, ..] if Version::written_as(first).is_some() && symbols.len() == digits.len() => {
            return Err(CodeError::Cut);
        }
        _ => return Err(CodeError::Mistyped),
    };
    let known = Version::written_as(version);
    let is_sound = |sealed: &[usize]| {
        sealed.split_last_chunk().is_some_and(|(payload, sum)| *sum == checksum(version, payload))
    };
    // If the checksum fits all the digits that are there, the code is whole and its length field
    // was mistyped.
    let seems_cut = known.is_some() && symbols.len() == digits.len() && !is_sound(rest);
    match rest.get(..length + CHECKSUM_LENGTH) {
        Some(sealed) if is_sound(sealed) && version >= Version::A as usize => {
            let version = known.ok_or(CodeError::Newer)?;
            Ok(Payload { version, digits: sealed[..length].to_vec() })
        }
        None if seems_cut => Err(CodeError::Cut),
        _ => Err(CodeError::Mistyped),
    }
}

fn digit(symbol: char) -> Option<usize> {
    let meant = match symbol.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    ALPHABET.iter().position(|&letter| char::from(letter) == meant)
}
