//! The frame around every screen: the header, the banner and the key bar.

use itertools::Itertools;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span, Text};

use super::action::Action;
use super::screen::{Heading, Screen};
use super::view::{View, cells};
use super::widgets::{Figure, KeyBar, fill, note};
use crate::game::Timer;
use crate::language::Lang;
use crate::problem::Problem;
use crate::progress::Notice;
use crate::session::{Activity, Session};
use crate::text::{Label, Tone, ascii_for, minutes, wrap};

const SMALLEST: Size = Size::new(40, 12);
/// From this many rows, the clock moves out of the header and is drawn large.
const TALL: u16 = 48;
/// Like `TALL`, for a hosted room, whose screen is read from a distance.
const TALL_FOR_A_ROOM: u16 = 32;

/// Warnings that are shown under the header, whichever screen is on top.
#[derive(Default)]
pub(super) struct Banner {
    pub notices: Vec<Notice>,
    pub refusal: Option<Problem>,
}

impl Banner {
    /// Any action clears a refusal. Notices stay while the player types, so that they get read.
    pub fn dismiss_by(&mut self, action: &Action) {
        self.refusal = None;
        if matches!(action, Action::Confirm | Action::Skip | Action::Back) {
            self.notices.clear();
        }
    }

    fn note(&self, asking: Option<String>, view: &View, width: u16) -> Text<'static> {
        let notices = self.notices.iter().map(|notice| view.lang.notice(notice));
        let texts = asking
            .into_iter()
            .chain(notices)
            .chain(self.refusal.iter().map(|why| view.lang.without_flags(&view.lang.problem(why))));
        texts.flat_map(|text| note(&Tone::Caution.says(text), width, view.theme)).collect()
    }
}

pub(super) fn fits(window: Size) -> bool {
    window.width >= SMALLEST.width && window.height >= SMALLEST.height
}

pub(super) fn draw(
    screen: &mut dyn Screen,
    activity: &Activity,
    session: &Session,
    banner: &Banner,
    view: &mut View,
) {
    let window = view.frame.area();
    fill(window, view.theme.table(), view.frame.buffer_mut());
    if fits(window.as_size()) {
        draw_framed(screen, activity, session, banner, view);
    } else {
        let lines = wrap(&view.lang.needs_room(SMALLEST.width, SMALLEST.height), window.width);
        let middle = window.centered_vertically(Length(cells(lines.len())));
        view.render(Text::from_iter(lines).centered(), middle);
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
    activity: &Activity,
    session: &Session,
    banner: &Banner,
    view: &mut View,
) {
    let window = view.frame.area();
    let lang = view.lang;
    let theme = view.theme;
    let margin = Margin::new(if window.width < 46 { 0 } else { (window.width / 24 - 1).max(1) }, 0);
    let asking = who_is_asking(activity, lang);
    let can_let_in = asking.is_some();
    let note = banner.note(asking, view, window.inner(margin).width);
    let rows = [Length(1), Length(cells(note.height()).min(window.height / 5)), Fill(1), Length(1)];
    let [top, note_area, body, foot] = window.layout(&Layout::vertical(rows));
    for bar in [top, note_area, foot] {
        fill(bar, theme.surface(), view.frame.buffer_mut());
    }
    let mut heading = screen.heading(activity, session);
    let clock_rows = match activity {
        Activity::Hosting(_) if window.height >= TALL_FOR_A_ROOM => 5,
        _ if window.height >= TALL && !theme.ascii => 3,
        _ => 0,
    };
    let body = match heading.timer.take_if(|_| clock_rows > 0) {
        Some(timer) => large_clock(timer, clock_rows, view, body),
        None => body,
    };
    header(heading, view, top.inner(margin));
    view.render(note, note_area.inner(margin));
    if can_let_in {
        view.buttons.add(note_area, Action::LetIn);
    }
    screen.draw(activity, session, view, body.inner(margin));
    let keys = KeyBar { commands: screen.commands(activity, session), lang, theme };
    view.render_clickable(keys, foot.inner(margin));
}

/// The banner that tells the host that a new device is waiting for a seat, if one is.
fn who_is_asking(activity: &Activity, lang: Lang) -> Option<String> {
    let Activity::Hosting(hosting) = activity else { return None };
    let (number, seat) = hosting.room().asked_for()?;
    Some(
        lang.join(
            &lang.is_asking(&lang.public_name(number, seat)),
            lang.label(Label::PressToLetIn),
        ),
    )
}

/// Draws the clock at the top of `body`, and returns the rest.
fn large_clock(timer: Timer, rows: u16, view: &mut View, body: Rect) -> Rect {
    let [_, clock, rest] = body.layout(&Layout::vertical([Length(1), Length(rows), Fill(1)]));
    if let Some(figure) =
        Figure::words(&minutes(timer.reading()), clock.as_size(), view.theme.ascii)
    {
        figure.print(
            view.theme.palette.text,
            view.theme.palette.table,
            clock,
            view.frame.buffer_mut(),
        );
    }
    rest
}

fn header(Heading { title, mut details, mut facts, timer }: Heading, view: &mut View, area: Rect) {
    let theme = view.theme;
    let mut name = Some(format!("{}  ", view.lang.label(Label::AppName)));
    loop {
        let left = Line::from(vec![
            Span::styled(name.clone().unwrap_or_default(), theme.accent().bold()),
            Span::styled(title.clone(), theme.strong()),
            Span::styled(details.iter().map(|text| format!(" · {text}")).join(""), theme.quiet()),
        ]);
        let mut right = Line::from(Span::styled(facts.join(" · "), theme.quiet()));
        if let Some(timer) = timer {
            right.push_span(Span::styled(if facts.is_empty() { "" } else { " · " }, theme.quiet()));
            right.push_span(Span::styled(minutes(timer.reading()), theme.strong()));
        }
        // Until it fits, drop the program's name, then facts and details. The title and clock stay.
        let is_crowded = left.width() + 1 + right.width() > area.width.into();
        let fuller = if facts.len() > 1 || details.is_empty() { &mut facts } else { &mut details };
        if !is_crowded || name.take().or_else(|| fuller.pop()).is_none() {
            view.render(left, area);
            return view.render(right.right_aligned(), area);
        }
    }
}
