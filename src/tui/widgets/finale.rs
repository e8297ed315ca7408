//! What surrounds the result of an answer: the hand and its steps, the praise, and sparks.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::card::{Face, Look, PlayingCard};
use super::paint::{cell_at, fill_with};
use super::spread::first_place;
use crate::text::Tone;
use crate::tui::theme::Theme;
use crate::tui::view::cells;

const SPARKS: u16 = 36;

pub(in crate::tui) struct Finale<'a> {
    pub hand: &'a [Face],
    pub steps: &'a [String],
    pub facts: Vec<Line<'static>>,

    pub theme: Theme,
}

impl Widget for Finale<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let card = first_place(area, self.hand.len()).0.width;
        let columns = [Constraint::Fill(1), Constraint::Length(card), Constraint::Fill(1)];
        let gap = (area.width / 16).max(2) - u16::from(area.width < 48);
        let [left, _, right] = area.layout(&Layout::horizontal(columns).spacing(gap));

        self.hand_and_steps(left, buf);
        column(self.facts, right, buf);
    }
}

impl Finale<'_> {
    fn hand_and_steps(&self, area: Rect, buf: &mut Buffer) {
        let count = cells(self.hand.len());
        let steps = cells(self.steps.len());
        let gap = if area.height >= 14 { 2 } else { 1 };
        let widest = ((area.width + gap) / count).saturating_sub(gap);
        let (width, height) = match (widest, area.height.saturating_sub(steps + 1)) {
            (15.., 18..) => (15, 9),
            (11.., 12..) => (11, 7),
            (9.., 8..) => (9, 5),
            (5.., 3..) => (widest.min(6), 3),
            _ => (widest.min(4), 1),
        };
        let row = count * (width + gap) - gap;
        let area = Rect { x: area.right().saturating_sub(row).max(area.x), width: row, ..area };
        let spacing = if area.height > height + 2 * steps + 1 { 2 } else { 1 };
        let below = u16::from(area.height > height + steps) + u16::from(height >= 7);
        let block = area.centered_vertically(Constraint::Length(
            height + below + steps.saturating_sub(1) * spacing + 1,
        ));
        for (place, face) in (0..).zip(self.hand) {
            let card = Rect { x: block.x + place * (width + gap), width, height, ..block };
            PlayingCard { face, look: Look::Plain, theme: self.theme }.render(card, buf);
        }
        // If there are too few rows for all the steps, keep the last ones.
        let rows = block.rows().skip((height + below).into()).step_by(spacing.into()).collect_vec();
        for (step, row) in self.steps.iter().rev().zip(rows.into_iter().rev()) {
            Line::from(Span::styled(step.as_str(), self.theme.strong()))
                .centered()
                .render(row, buf);
        }
    }
}

pub(in crate::tui) struct Sparks {
    /// From 0 to 1.
    pub flown: f32,
    pub theme: Theme,
}

impl Widget for Sparks {
    /// Each spark has its own angle and speed, and sinks a little as it goes.
    fn render(self, area: Rect, buf: &mut Buffer) {
        const GOLDEN_ANGLE: f32 = 2.4;
        let flown = self.flown;
        let half_width = f32::from(area.width) / 2.0;
        let half_height = f32::from(area.height) / 2.0;
        for spark in 0..SPARKS {
            let (sine, cosine) = (f32::from(spark) * GOLDEN_ANGLE).sin_cos();
            let reach = 0.2 + flown * (0.4 + 0.1 * f32::from(spark % 5));
            let x = f32::from(area.x) + half_width * (1.0 + reach * cosine);
            let y =
                f32::from(area.y) + half_height * (1.0 + 1.2 * reach * sine + 0.3 * flown * flown);
            let symbol = if flown > 0.9 { '.' } else { ['*', '♦', '+'][usize::from(spark % 3)] };
            let tone = [Tone::Hint, Tone::Good, Tone::Hint, Tone::Bad][usize::from(spark % 4)];
            let cell = cell_at(x as u16, y as u16).intersection(area);
            fill_with(symbol, cell, self.theme.tone(tone), buf);
        }
    }
}

/// Draws `lines` centred vertically, double-spaced if there is room.
fn column(mut lines: Vec<Line>, area: Rect, buf: &mut Buffer) {
    // Drop whole spans from a line that is too wide, rather than cut one in half.
    for line in &mut lines {
        while line.width() > area.width.into() && line.spans.pop().is_some() {}
    }
    lines.retain(|line| !line.spans.is_empty());
    let text: Text = match usize::from(area.height) >= 2 * lines.len() {
        true => Itertools::intersperse(lines.into_iter(), Line::default()).collect(),
        false => lines.into(),
    };
    let middle = area.centered_vertically(Constraint::Length(cells(text.height())));
    text.render(middle, buf);
}
