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
    fn line(&self, command: &Command, is_short: bool) -> Line<'static> {
        let caption = match is_short {
            true => command.caption.replace("Ctrl+", "^").replace("Backspace", "Bksp"),
            false => command.caption.to_owned(),
        };
        let label =
            Span::styled(format!(" {}", self.lang.label(command.label)), self.theme.quiet());
        Line::from(vec![Span::styled(caption, self.theme.strong()), label])
    }

    fn width(&self, is_short: bool, gap: u16) -> u16 {
        let widths =
            self.commands.iter().map(|command| cells(self.line(command, is_short).width()) + gap);
        widths.sum::<u16>().saturating_sub(gap)
    }

    /// Removes commands of `rank`, last first, until the bar fits `room`.
    fn thin_out(&mut self, rank: Rank, is_short: bool, room: u16) {
        while self.width(is_short, GAP) > room
            && let Some(place) = self.commands.iter().rposition(|command| command.rank == rank)
        {
            self.commands.remove(place);
        }
    }
}

impl StatefulWidget for KeyBar {
    type State = Buttons;

    fn render(mut self, mut area: Rect, buf: &mut Buffer, buttons: &mut Buttons) {
        self.commands.retain(|command| command.rank != Rank::Unlisted);
        self.thin_out(Rank::IfRoom, false, area.width);
        let is_short = self.width(false, GAP) > area.width;
        self.thin_out(Rank::Usual, is_short, area.width);
        let gap = (1..=GAP + 1).rfind(|&gap| self.width(is_short, gap) <= area.width).unwrap_or(1);
        for command in &self.commands {
            let line = self.line(command, is_short);
            let place = Rect { width: cells(line.width()).min(area.width), ..area };
            line.render(place, buf);
            let arrow = Rect { width: place.width.min(1), ..place };
            command.click_back().into_iter().for_each(|action| buttons.add(arrow, action));
            command.click().into_iter().for_each(|action| buttons.add(place, action));
            area.x += place.width + gap;
            area.width = area.width.saturating_sub(place.width + gap);
        }
    }
}
