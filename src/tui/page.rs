//! The layout that the screens of lists and text share.

use ratatui::layout::Constraint::{Length, Max};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::Text;
use ratatui::widgets::{Block, Borders};

use super::view::{View, cells};
use super::widgets::{Face, Sprite, note, panel};
use crate::text::{Tone, wrap};

const SHORTEST_PICTURE: u16 = 5;
const TALLEST_PICTURE: u16 = 24;

/// From top to bottom: a picture made of cards if there is room, a body, and a caption.
pub(super) struct Page {
    pub picture: Rect,
    pub body: Rect,
    pub caption: Rect,
}

impl Page {
    /// The body gets the width and the rows that it asks for before the picture gets any.
    pub fn new(area: Rect, width: u16, rows: u16, caption_rows: u16) -> Self {
        let spare = area.height.saturating_sub(rows + caption_rows);
        let air = 1 + spare / 14;
        let picture = spare.saturating_sub(3 * air - 1).min(TALLEST_PICTURE).min(area.width / 6);
        let (picture, air) = if picture >= SHORTEST_PICTURE { (picture, air) } else { (0, 0) };
        let heights = [Length(picture), Length(air), Max(rows), Length(caption_rows)];
        let [picture, _, body, caption] =
            area.layout(&Layout::vertical(heights).flex(Flex::Center));
        let [body, caption] = [body, caption].map(|part| part.centered_horizontally(Max(width)));
        Self { picture, body, caption }
    }

    /// Like `new`, but the picture is always shown, however small the window.
    pub fn of_cards(area: Rect, rows: u16, caption_rows: u16) -> Self {
        let roomy = Self::new(area, area.width.min(96), rows, caption_rows);
        if !roomy.picture.is_empty() {
            return roomy;
        }
        let heights = [Max(SHORTEST_PICTURE), Length(rows), Length(caption_rows)];
        let [picture, body, caption] = area.layout(&Layout::vertical(heights).flex(Flex::Center));
        Self { picture, body, caption }
    }

    pub fn draw_picture(&self, sprites: Vec<Sprite>, view: &mut View) {
        if !self.picture.is_empty() {
            view.render_cards(&sprites, self.picture);
        }
    }

    /// The picture of a screen that has no hand to show.
    pub fn draw_backs(&self, view: &mut View) {
        self.draw_picture(Sprite::row(vec![Face::Back; 4]), view);
    }

    pub fn draw_error_or_caption(&self, error: Option<String>, caption: &str, view: &mut View) {
        let Some(error) = error else { return self.draw_caption(caption, view) };
        view.render(note(&Tone::Caution.says(error), self.caption.width, view.theme), self.caption);
    }

    pub fn draw_caption(&self, text: &str, view: &mut View) {
        let lines = wrap(text, self.caption.width);
        let middle = self.caption.centered_vertically(Length(cells(lines.len())));
        view.render(Text::from_iter(lines).centered().style(view.theme.quiet()), middle);
    }
}

/// A `panel` with a solid background, for long text.
pub(super) fn sheet(title: &str, area: Rect, view: &View) -> Block<'static> {
    let block = panel(title, area, view.theme).style(view.theme.surface());
    if area.height >= 6 { block.borders(Borders::ALL) } else { block }
}
