//! The keys that apply now. Each can be clicked.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::tui::command::Command;
use crate::tui::view::{View, cells};

const MOST_ROWS: usize = 2;
/// Quit, help and the menu end each list.
const ALWAYS_THERE: usize = 3;
const GAP: u16 = 2;

pub(crate) struct KeyBar {
    rows: Vec<Vec<(Command, Line<'static>)>>,
}

impl KeyBar {
    /// Shortens the captions, and then leaves commands out, until they fit.
    pub fn new(view: &View, mut commands: Vec<Command>, width: u16) -> Self {
        commands.retain(|command| command.is_listed);
        let mut bar = Self::laid_out(view, &commands, width, false);
        while bar.rows.len() > MOST_ROWS {
            bar = Self::laid_out(view, &commands, width, true);
            commands.remove(commands.len().saturating_sub(ALWAYS_THERE));
        }
        bar
    }

    fn laid_out(view: &View, commands: &[Command], width: u16, is_short: bool) -> Self {
        let mut rows: Vec<Vec<_>> = Vec::new();
        let mut room = 0;
        for &command in commands {
            let short = command.caption.replace("Ctrl+", "^").replace("Backspace", "Bksp");
            let caption = if is_short { short } else { command.caption.to_owned() };
            let label = format!(" {}", view.lang.label(command.label));
            let line = Line::from(vec![
                Span::styled(caption, view.theme.strong()),
                Span::styled(label, view.theme.quiet()),
            ]);
            let needed = cells(line.width());
            match rows.last_mut().filter(|_| needed <= room) {
                Some(row) => row.push((command, line)),
                None => {
                    rows.push(vec![(command, line)]);
                    room = width;
                }
            }
            room = room.saturating_sub(needed + GAP);
        }
        // A second row starts at the keys that always apply, rather than holding a stray one or two.
        if let [first, second] = &mut rows[..] {
            let strays = ALWAYS_THERE.saturating_sub(second.len());
            second.splice(..0, first.drain(first.len().saturating_sub(strays).max(1)..));
        }
        Self { rows }
    }

    pub fn height(&self) -> u16 {
        cells(self.rows.len())
    }

    pub fn draw(self, view: &mut View, area: Rect) {
        for (row, mut place) in self.rows.into_iter().zip(area.rows()) {
            for (command, line) in row {
                place.width = cells(line.width());
                view.render(line, place);
                command.click().into_iter().for_each(|action| view.button(place, action));
                place.x += place.width + GAP;
            }
        }
    }
}
