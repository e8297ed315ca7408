//! The end of a game: a podium, or a cheer for the class, and a rematch.

use std::time::{Duration, Instant};

use itertools::Itertools;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Margin, Rect, Size};

use super::report::open_report;
use super::{
    HOST_KEYS, above_address, centred, class_card, class_goal, heading, host_action, name_tag,
};
use crate::game::room::Room;
use crate::session::{Hosting, Session};
use crate::text::Label;
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::motion::{FRAME, LATE_ENTER, Moment, eased};
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::view::View;
use crate::tui::widgets::{
    Figure, Finisher, Lane, Lanes, Look, NameTag, NameWall, Podium, Sparks, Sprite,
};

const BURST: Duration = Duration::from_millis(900);
const BURSTS: u32 = 3;
/// A smaller area lists the standings instead.
const SMALLEST_PODIUM: Size = Size::new(60, 14);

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
            Action::Reveal => open_report(hosting),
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
        let has_room = rest.width >= SMALLEST_PODIUM.width && rest.height >= SMALLEST_PODIUM.height;
        match room.plan().is_class {
            true => draw_cheer(room, view, rest),
            false if has_room && room.has_winner() => draw_podium(room, view, rest),
            false => draw_standings(room, view, rest),
        }
    }
}

/// What the class did together, with no names and no ranks.
fn draw_cheer(room: &Room, view: &mut View, area: Rect) {
    let palette = view.theme.palette;
    let space = Size::new(area.width, area.height / 3);
    let cheer = Figure::words(view.lang.label(Label::WellDone), space, view.theme.ascii);
    let cheer = cheer.filter(|_| room.class_solves() > 0);
    let cheer_rows = cheer.as_ref().map_or(0, |cheer| cheer.size().height);
    let [top, rest] = area.layout(&Layout::vertical([Length(cheer_rows), Fill(1)]));
    if let Some(cheer) = cheer {
        cheer.print(palette.accent, palette.table, top, view.frame.buffer_mut());
    }
    let look = if room.has_winner() { Look::Prize } else { Look::Plain };
    class_goal(room, Sprite { look, ..class_card(room, view) }, view, rest);
}

fn draw_podium(room: &Room, view: &mut View, area: Rect) {
    let standings = room.standings().into_iter().map(|(rank, number, seat)| Finisher {
        tag: name_tag(number, seat, view),
        rank,
        score: format!("{} {}", view.lang.label(Label::Score), seat.score),
    });
    let finishers = standings.collect_vec();
    let with_rank = |finisher: &Finisher| {
        let Finisher { tag, rank, score } = finisher;
        NameTag { name: format!("{rank}. {} · {score}", tag.name), ..tag.clone() }
    };
    let others = finishers.iter().skip(3).map(with_rank).collect_vec();
    let other_rows = if others.is_empty() { 0 } else { (area.height / 8).clamp(1, 3) };
    let rows = Layout::vertical([Fill(1), Length(other_rows)]).spacing(other_rows.min(1));
    let [podium, rest] = area.layout(&rows);
    view.render(Podium(&finishers), podium);
    view.render(&NameWall(others), rest);
}

fn draw_standings(room: &Room, view: &mut View, area: Rect) {
    let standings = room.standings();
    let best = standings.first().map_or(0, |(_, _, seat)| seat.score);
    let lanes = standings.into_iter().map(|(rank, number, seat)| {
        let tag = name_tag(number, seat, view);
        Lane {
            tag: Some(NameTag { name: format!("{rank}. {}", tag.name), ..tag }),
            share: seat.score as f32 / best.max(1) as f32,
            figure: seat.score,
            note: String::new(),
        }
    });
    let lanes = Lanes { lanes: lanes.collect(), is_race: false, theme: view.theme };
    view.render(lanes, area.centered_horizontally(Max(150)));
}
