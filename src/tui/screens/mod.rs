//! The screens, and the frame around them: header, notices and key bar.

mod help;
mod menu;
mod play;
mod players;
mod stats;
mod summary;

use itertools::Itertools;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span, Text};

pub(super) use self::menu::Menu;
pub(super) use self::players::Players;
use super::app::{App, Screen};
use super::keymap;
use super::view::{Drawn, View, cells, wrap};
use super::widgets::{KeyBar, message_lines};
use crate::progress::ProfileName;
use crate::text::{Label, Tone, ascii_for, minutes};

const SMALLEST: (u16, u16) = (40, 12);
/// A larger window gets margins.
const LARGEST: (u16, u16) = (164, 42);

pub(super) fn draw(app: &App, frame: &mut Frame) -> Drawn {
    let window = frame.area();
    let mut view =
        View { frame, theme: app.theme, lang: app.session.lang, drawn: Drawn::default() };
    if window.width < SMALLEST.0 || window.height < SMALLEST.1 {
        let lines = wrap(&view.lang.needs_room(SMALLEST.0, SMALLEST.1), window.width);
        let middle = window.centered_vertically(Constraint::Length(cells(lines.len())));
        view.render(Text::from_iter(lines).centered(), middle);
        view.drawn.lacks_room = true;
    } else {
        let margin = if window.width > 44 { 2 } else { 0 };
        let width = (window.width - margin).min(LARGEST.0);
        draw_framed(
            app,
            &mut view,
            window.centered(Constraint::Length(width), Constraint::Max(LARGEST.1)),
        );
    }
    if app.theme.ascii {
        for cell in &mut view.frame.buffer_mut().content {
            if let Some(plain) = cell.symbol().chars().next().and_then(ascii_for) {
                cell.set_char(plain);
            }
        }
    }
    view.drawn
}

fn draw_framed(app: &App, view: &mut View, area: Rect) {
    let inset = Margin::new(u16::from(area.width > 44), 0);
    let keys = KeyBar::new(view, keymap::listed(app), area.inner(inset).width);
    let notices = app.notices.iter().map(|notice| Tone::Caution.says(view.lang.notice(notice)));
    let messages = notices.chain(app.refusal.map(|label| view.lang.caution(label)));
    let banner =
        messages.flat_map(|message| message_lines(&message, area.width, view.theme)).collect_vec();
    let banner_rows = cells(banner.len()).min(area.height / 5);
    let heights = [
        Constraint::Length(1),
        Constraint::Length(banner_rows),
        Constraint::Fill(1),
        Constraint::Length(keys.height()),
    ];
    let [header_area, banner_area, body, key_area] = area.layout(&Layout::vertical(heights));
    header(app, view, header_area);
    view.render(Text::from(banner), banner_area);
    match app.screen() {
        Screen::Table => play::draw(app, view, body, area.height),
        Screen::Summary => summary::draw(app, view, body),
        Screen::Menu(menu) => menu.draw(app, view, body),
        Screen::Players(players) => players.draw(app, view, body),
        Screen::Help => help::draw(app, view, body),
        Screen::Stats(figures) => stats::draw(figures, app.scroll, view, body),
    }
    keys.draw(view, key_area.inner(inset));
}

/// The name, the mode and the player on the left, as far as the hand and the clock leave room.
fn header(app: &App, view: &mut View, area: Rect) {
    let (lang, theme, session) = (view.lang, view.theme, &app.session);
    let mut right = Line::default();
    if let (Screen::Table, Some(round)) = (app.screen(), session.game().round()) {
        right.push_span(lang.hand_facts(session.game(), round).join(" · "));
        right.extend(
            app.clock()
                .into_iter()
                .flat_map(|time| [" · ".into(), Span::styled(minutes(time), theme.strong())]),
        );
    }
    let name = session.profile.name();
    let mut left = vec![
        Span::styled(format!(" {} ", lang.label(Label::AppName)), theme.selected()),
        Span::styled(format!(" {}", lang.mode(session.mode())), theme.strong()),
    ];
    left.extend(
        session
            .game()
            .setup()
            .filter
            .technique
            .map(|focus| format!(" · {}", lang.technique(focus)).into()),
    );
    left.extend((*name != ProfileName::default()).then(|| format!(" · {name}").into()));
    let room = usize::from(area.width).saturating_sub(right.width() + 1);
    while left.iter().map(Span::width).sum::<usize>() > room {
        // The mode is the last to go.
        left.remove(if left.len() > 2 { left.len() - 1 } else { 0 });
    }
    view.render(Line::from(left), area);
    view.render(right.right_aligned(), area);
}
