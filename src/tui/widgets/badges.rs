//! Names as small cards, in centred rows.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::card::Look;
use crate::tui::theme::Theme;

/// Room for the count of those that did not fit, such as ` +12`.
const OVERFLOW: usize = 4;

pub(in crate::tui) struct Badges {
    pub names: Vec<(String, Look)>,
    pub theme: Theme,
}

impl Widget for Badges {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let width = usize::from(area.width);
        let height = usize::from(area.height);
        let mut lines = vec![Line::default()];
        for (shown, (name, look)) in self.names.iter().enumerate() {
            let stock = look.stock(self.theme.palette);
            let badge = Span::styled(format!(" {name} "), stock.black.on(stock.paper).bold());
            let is_last_line = lines.len() >= height;
            let kept_free = if is_last_line && shown + 1 < self.names.len() { OVERFLOW } else { 0 };
            match lines.last_mut() {
                Some(line) if line.spans.is_empty() => line.push_span(badge),
                Some(line) if line.width() + 1 + badge.width() + kept_free <= width => {
                    line.extend([" ".into(), badge])
                }
                Some(line) if is_last_line => {
                    line.push_span(Span::styled(
                        format!(" +{}", self.names.len() - shown),
                        self.theme.quiet(),
                    ));
                    break;
                }
                _ => lines.push(badge.into()),
            }
        }
        let is_roomy = 2 * lines.len() - 1 <= height;
        let lines =
            lines.into_iter().flat_map(|line| [Some(line), is_roomy.then(Line::default)]).flatten();
        Text::from_iter(lines).centered().render(area, buf);
    }
}
