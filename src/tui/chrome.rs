//! The frame around every screen: the header, the banner and the key bar.

use itertools::Itertools;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span, Text};

use super::action::Action;
use super::screen::Screen;
use super::view::{View, cells, wrap};
use super::widgets::{KeyBar, message_lines};
use crate::game::NothingToDeal;
use crate::progress::{Notice, ProfileName};
use crate::session::Session;
use crate::text::{Label, Tone, ascii_for, minutes};

/// What the player must be told, whichever screen is on top.
#[derive(Default)]
pub(super) struct Banner {
    pub notices: Vec<Notice>,
    pub refusal: Option<NothingToDeal>,
}

impl Banner {
    /// A notice outlasts typing, so that it is not gone before it is read.
    pub fn dismiss_by(&mut self, action: &Action) {
        self.refusal = None;
        if matches!(action, Action::Confirm | Action::Skip | Action::Back) {
            self.notices.clear();
        }
    }
}

pub(super) fn fits(window: Size) -> bool {
    window.width >= SMALLEST.0 && window.height >= SMALLEST.1
}

const SMALLEST: (u16, u16) = (40, 12);
/// A larger window gets margins.
const LARGEST: (u16, u16) = (164, 42);

pub(super) fn draw(screen: &mut dyn Screen, session: &Session, banner: &Banner, view: &mut View) {
    let window = view.frame.area();
    if !fits(window.as_size()) {
        let lines = wrap(&view.lang.needs_room(SMALLEST.0, SMALLEST.1), window.width);
        let middle = window.centered_vertically(Constraint::Length(cells(lines.len())));
        view.render(Text::from_iter(lines).centered(), middle);
    } else {
        let margin = if window.width > 44 { 2 } else { 0 };
        let width = (window.width - margin).min(LARGEST.0);
        draw_framed(
            screen,
            session,
            banner,
            view,
            window.centered(Constraint::Length(width), Constraint::Max(LARGEST.1)),
        );
    }
    if view.theme.ascii {
        for cell in &mut view.frame.buffer_mut().content {
            if let Some(plain) = cell.symbol().chars().next().and_then(ascii_for) {
                cell.set_char(plain);
            }
        }
    }
}

fn draw_framed(
    screen: &mut dyn Screen,
    session: &Session,
    banner: &Banner,
    view: &mut View,
    area: Rect,
) {
    let inset = Margin::new(u16::from(area.width > 44), 0);
    let keys = KeyBar::new(view, screen.commands(session), area.inner(inset).width);
    let notices = banner.notices.iter().map(|notice| Tone::Caution.says(view.lang.notice(notice)));
    let messages =
        notices.chain(banner.refusal.as_ref().map(|_| view.lang.caution(Label::NothingToDeal)));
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
    header(screen, session, view, header_area);
    view.render(Text::from(banner), banner_area);
    screen.draw(session, view, body);
    keys.draw(view, key_area.inner(inset));
}

/// The name, the mode and the player on the left, as far as the hand and the clock leave room.
fn header(screen: &dyn Screen, session: &Session, view: &mut View, area: Rect) {
    let (lang, theme) = (view.lang, view.theme);
    let mut right = Line::default();
    if let (Some(_), Some(round)) = (screen.shows_cards_since(), session.game().round()) {
        right.push_span(lang.hand_facts(session.game(), round).join(" · "));
        right.extend(session.timer().into_iter().flat_map(|time| {
            [" · ".into(), Span::styled(minutes(time.reading()), theme.strong())]
        }));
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
