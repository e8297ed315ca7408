//! Large numbers, from the art in `assets/digits`.

use itertools::Itertools;

/// The order of the glyphs in each file. A dot ends each glyph.
const GLYPHS: &str = "0123456789−/";

pub(super) const LARGE: &str = include_str!("../../../assets/digits/large.txt");
pub(super) const MEDIUM: &str = include_str!("../../../assets/digits/medium.txt");
pub(super) const ASCII: &str = include_str!("../../../assets/digits/ascii.txt");

pub(super) fn spell(number: &str, font: &str) -> Vec<String> {
    let row = |art: &str| {
        let glyph = |c| art.split('.').nth(GLYPHS.chars().position(|glyph| glyph == c)?);
        number.chars().filter_map(glyph).join(" ")
    };
    font.lines().map(row).collect()
}
