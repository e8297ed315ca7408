//! The keys that apply now, in one line. Each can be clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::language::Lang;
use crate::tui::command::{Command, Rank};
use crate::tui::theme::Theme;
use crate::tui::view::{Buttons, cells};

const GAP: u16 = 2;

pub(in crate::tui) struct KeyBar {
    pub commands: Vec<Command>,
    pub lang: Lang,
    pub theme: Theme,
}

impl KeyBar {
    /// One line for each command. `is_short` abbreviates the names of the keys.
    fn lines(&self, is_short: bool) -> Vec<Line<'static>> {
        let line = |command: &Command| {
            let caption = match is_short {
                true => command.caption.replace("Ctrl+", "^").replace("Backspace", "Bksp"),
                false => command.caption.to_owned(),
            };
            let label = format!(" {}", self.lang.label(command.label));
            Span::styled(caption, self.theme.strong()) + Span::styled(label, self.theme.quiet())
        };
        self.commands.iter().map(line).collect()
    }

    /// Removes commands of `rank`, last first, until the bar fits `room`.
    fn thin_out(&mut self, rank: Rank, is_short: bool, room: u16) {
        while width(&self.lines(is_short), GAP) > room
            && let Some(place) = self.commands.iter().rposition(|command| command.rank == rank)
        {
            self.commands.remove(place);
        }
    }
}

fn width(lines: &[Line], gap: u16) -> u16 {
    lines.iter().map(|line| cells(line.width()) + gap).sum::<u16>().saturating_sub(gap)
}

impl StatefulWidget for KeyBar {
    type State = Buttons;

    fn render(mut self, mut area: Rect, buf: &mut Buffer, buttons: &mut Buttons) {
        self.commands.retain(|command| command.rank != Rank::Unlisted);
        self.thin_out(Rank::IfRoom, false, area.width);
        let is_short = width(&self.lines(false), GAP) > area.width;
        self.thin_out(Rank::Usual, is_short, area.width);
        let mut lines = self.lines(is_short);
        // If even the essential commands overflow, the last, which is Esc, goes without its label.
        if width(&lines, 1) > area.width
            && let Some(last) = lines.last_mut()
        {
            last.spans.pop();
        }
        let gap = (1..=GAP + 1).rfind(|&gap| width(&lines, gap) <= area.width).unwrap_or(1);

        for (command, line) in self.commands.iter().zip(lines) {
            let place = Rect { width: cells(line.width()).min(area.width), ..area };
            line.render(place, buf);
            let arrow = Rect { width: place.width.min(1), ..place };
            if let Some(action) = command.click_back() {
                buttons.add(arrow, action);
            }
            if let Some(action) = command.click() {
                buttons.add(place, action);
            }
            area.x += place.width + gap;
            area.width = area.width.saturating_sub(place.width + gap);
        }
    }
}
