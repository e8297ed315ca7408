//! The end of a game: the standings, or how the class did, and a rematch.

use std::time::{Duration, Instant};

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Margin, Rect};

use super::report::Report;
use super::{HOST_KEYS, above_address, centred, class_card, class_goal, heading, host_action};
use crate::game::room::Room;
use crate::session::{Hosting, Session};
use crate::text::Label;
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::motion::{FRAME, LATE_ENTER, Moment, eased};
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::view::View;
use crate::tui::widgets::{Face, Lane, Lanes, Look, Sparks, Spread, Sprite};

const BURST: Duration = Duration::from_millis(900);
const BURSTS: u32 = 3;

pub(super) struct Ending {
    opened: Instant,
}

impl Ending {
    pub fn new(session: &Session) -> Self {
        Self { opened: session.now().instant }
    }

    /// How far the sparks have flown, while there are any.
    fn burst(&self, room: &Room, moment: Moment) -> Option<f32> {
        let time = Some(moment.since(self.opened))
            .filter(|&time| time < BURST * BURSTS && room.has_winner())?;
        Some(eased(Duration::from_millis((time.as_millis() % BURST.as_millis()) as u64), BURST))
    }
}

impl Screen<Hosting> for Ending {
    fn heading(&self, hosting: &Hosting, session: &Session) -> Heading {
        heading(hosting, session).under(session.lang.label(Label::Summary))
    }

    fn commands(&self, hosting: &Hosting, _: &Session) -> Vec<Command> {
        let is_class = hosting.room().plan().is_class;
        let report = command::REVEAL.saying(Label::ReportKey);
        let report = if is_class { report.essential() } else { report.if_room() };
        [command::ENTER.saying(Label::Rematch).essential(), report]
            .into_iter()
            .chain(HOST_KEYS)
            .collect()
    }

    fn update(
        &mut self,
        action: &Action,
        hosting: &mut Hosting,
        session: &mut Session,
    ) -> Transition {
        match action {
            Action::Confirm if session.now().instant < self.opened + LATE_ENTER => Transition::Stay,
            Action::Confirm => Transition::Stay.unless_refused(hosting.start(session.now())),
            Action::Reveal => Transition::open(Report::new(hosting)),
            _ => host_action(action),
        }
    }

    fn until_change(&self, hosting: &Hosting, session: &Session) -> Option<Duration> {
        self.burst(hosting.room(), Moment::of(session)).map(|_| FRAME)
    }

    fn draw(&mut self, hosting: &Hosting, session: &Session, view: &mut View, area: Rect) {
        let room = hosting.room();
        let theme = view.theme;
        let area = above_address(hosting, view, area);
        if let Some(flown) = self.burst(room, Moment::of(session)) {
            view.render(Sparks { flown, theme }, area);
        }
        let area = area.inner(Margin::new(area.width / 30, u16::from(area.height > 12)));
        let [headline, rest] = area.layout(&Layout::vertical([Length(2), Fill(1)]));
        centred(&view.lang.room_result(room), theme.accent().bold(), view, headline);
        let look = if room.has_winner() { Look::Prize } else { Look::Plain };
        if room.plan().is_class {
            return class_goal(room, Sprite { look, ..class_card(room, view) }, view, rest);
        }
        let standings = room.standings();
        let best = standings.first().map_or(0, |(_, _, seat)| seat.score);
        let has_room = rest.height >= 14 && usize::from(rest.height / 2) >= standings.len();
        let card_rows = if has_room { rest.height * 2 / 5 } else { 0 };
        let [card, lanes] = rest
            .layout(&Layout::vertical([Length(card_rows), Fill(1)]).spacing(u16::from(has_room)));
        let sprites = [Sprite { look, ..Sprite::new(Face::Number(best.to_string()), 0.0) }];
        view.render_clickable(Spread { sprites: &sprites, places: 1, theme }, card);
        let rows = standings.into_iter().map(|(rank, _, seat)| Lane {
            name: format!("{rank}. {}", seat.name),
            share: seat.score as f32 / best.max(1) as f32,
            figure: seat.score,
            note: String::new(),
        });
        view.render(Lanes { lanes: rows.collect(), theme }, lanes.centered_horizontally(Max(150)));
    }
}
