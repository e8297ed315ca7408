//! A QR code, black on white with its margin, whatever the theme.

use qrcode::{EcLevel, QrCode};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Color;
use ratatui::widgets::Widget;

use super::paint::{cell_at, halves};
use crate::tui::theme::Paint;
use crate::tui::view::cells;

/// The white border that a scanner needs, in modules.
const MARGIN: usize = 4;
/// From the 256-colour cube, as a terminal's own black and white may be any colours.
const BLACK: Paint = Paint::Colour(Color::Indexed(16));
const WHITE: Paint = Paint::Colour(Color::Indexed(231));

pub(in crate::tui) struct Qr(QrCode);

impl Qr {
    /// `None` if the text is too long for any code.
    pub fn new(text: &str) -> Option<Self> {
        QrCode::with_error_correction_level(text, EcLevel::L).ok().map(Self)
    }

    fn modules(&self) -> usize {
        self.0.width() + 2 * MARGIN
    }

    /// The largest size that fits in `room`. A module is a whole number of columns wide and as many
    /// half rows tall. Only the smallest size uses half blocks, since some fonts leave gaps round
    /// them that spoil a larger code, and ASCII has none.
    pub fn size_in(&self, room: Size, ascii: bool) -> Option<Size> {
        let size = |scale: usize| {
            Size::new(cells(scale * self.modules()), cells((scale * self.modules()).div_ceil(2)))
        };
        let scales = [4, 2, 1].into_iter().filter(|&scale| !ascii || scale > 1);
        scales.map(size).find(|size| size.width <= room.width && size.height <= room.height)
    }
}

impl Widget for &Qr {
    /// `area` is of a size from [`Qr::size_in`].
    fn render(self, area: Rect, buf: &mut Buffer) {
        let scale = (usize::from(area.width) / self.modules()).max(1);
        let module = |at: u16| {
            (usize::from(at) / scale).checked_sub(MARGIN).filter(|&at| at < self.0.width())
        };
        let paint = |x, y| match module(x).zip(module(y)) {
            Some(at) if self.0[at] == qrcode::Color::Dark => BLACK,
            _ => WHITE,
        };
        for at in area.positions() {
            let x = at.x - area.x;
            let y = 2 * (at.y - area.y);
            halves(cell_at(at.x, at.y), paint(x, y), paint(x, y + 1), buf);
        }
    }
}
