use ratatui::style::Color;

use super::*;

/// The relative luminance of WCAG 2, for xterm's colour cube and its greys.
fn luminance(paint: Paint) -> f64 {
    let Paint::Colour(Color::Indexed(index @ 16..)) = paint else { panic!("{paint:?} may vary") };
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let rgb = match index {
        232.. => [8 + 10 * (index - 232); 3],
        _ => [(index - 16) / 36, (index - 16) / 6 % 6, (index - 16) % 6].map(level),
    };
    let [red, green, blue] = rgb.map(|part| match f64::from(part) / 255.0 {
        part @ ..=0.04045 => part / 12.92,
        part => ((part + 0.055) / 1.055).powf(2.4),
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

pub(in crate::tui) fn contrast(one: Paint, other: Paint) -> f64 {
    let one = luminance(one) + 0.05;
    let other = luminance(other) + 0.05;
    one.max(other) / one.min(other)
}

#[test]
fn all_text_in_the_fixed_palettes_has_a_contrast_of_4_5_to_1() {
    assert!(
        (contrast(Paint::Colour(Color::Indexed(16)), Palette::named(ThemeName::Felt).text) - 21.0)
            .abs()
            < 1e-9
    );
    for name in [ThemeName::Felt, ThemeName::Dark, ThemeName::Light, ThemeName::Contrast] {
        let p = Palette::named(name);
        let inks = [p.text, p.quiet, p.accent, p.good, p.bad, p.caution];
        let text = inks.into_iter().flat_map(|ink| [(ink, p.table), (ink, p.surface)]);
        let stocks = [p.card, p.used, p.picked, p.prize, p.back];
        let cards = stocks.into_iter().flat_map(|s| [(s.black, s.paper), (s.red, s.paper)]);
        for (ink, paper) in text.chain(cards) {
            assert!(contrast(ink, paper) >= 4.5, "{name:?}: {ink:?} on {paper:?}");
        }
    }
}
