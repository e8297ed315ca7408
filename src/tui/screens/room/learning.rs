//! The big screen of Learn: who is here, and what the group has passed. Nobody's own hand shows.

use itertools::Itertools;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span, Text};

use super::report::open_report;
use super::{HOST_KEYS, above_address, centred, faded_tag, heading, host_action, name_tag};
use crate::course::{Lesson, Unit};
use crate::game::room::{Phase, Presence, Room};
use crate::session::{Hosting, Session};
use crate::text::{Label, pad};
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::view::{View, cells};
use crate::tui::widgets::NameWall;

const TITLE_WIDTH: usize = 29;

pub(super) struct Learning;

impl Screen<Hosting> for Learning {
    fn heading(&self, hosting: &Hosting, session: &Session) -> Heading {
        let facts = vec![session.lang.at_the_table(hosting.room())];
        Heading { facts, ..heading(hosting, session) }
    }

    fn commands(&self, hosting: &Hosting, _: &Session) -> Vec<Command> {
        let is_over = hosting.room().phase() == Phase::Over;
        let go_on = is_over.then_some(command::ENTER.saying(Label::GoOn).essential());
        let report = command::REVEAL.saying(Label::ReportKey).if_room();
        go_on.into_iter().chain([report]).chain(HOST_KEYS).collect()
    }

    fn update(
        &mut self,
        action: &Action,
        hosting: &mut Hosting,
        session: &mut Session,
    ) -> Transition {
        match action {
            Action::Confirm if hosting.room().phase() == Phase::Over => {
                Transition::Stay.unless_refused(hosting.start(session.now()))
            }
            Action::Reveal => open_report(hosting),
            _ => host_action(action),
        }
    }

    fn draw(&mut self, hosting: &Hosting, _: &Session, view: &mut View, area: Rect) {
        let room = hosting.room();
        let area = above_address(hosting, view, area);
        let air = u16::from(area.height >= 16);
        let area = area.inner(Margin::new(area.width / 30, air));
        let mut passes = pass_lines(room, view, area.width);
        // If the lines do not all fit, drop those of the earliest lessons.
        let most = usize::from(area.height.saturating_sub(3) / 2);
        passes.drain(..passes.len().saturating_sub(most));
        let rows = [Fill(1), Length(1), Length(cells(passes.len()))];
        let [names, headline, list] = area.layout(&Layout::vertical(rows).spacing(air));

        let seated = room.seats().filter(|(_, seat)| seat.presence != Presence::Vacant);
        let tags = seated.map(|(number, seat)| match seat.presence {
            Presence::Here => name_tag(number, seat, view),
            _ => faded_tag(number, seat, '○', view),
        });
        match tags.collect_vec() {
            tags if tags.is_empty() => {
                let middle = names.centered_vertically(Length(2));
                centred(view.lang.label(Label::NobodyYet), view.theme.quiet(), view, middle);
            }
            tags => view.render(&NameWall(tags), names),
        }
        centred(&view.lang.group_has_passed(room), view.theme.accent().bold(), view, headline);
        let text = Text::from(passes);
        let width = cells(text.width());
        view.render(text, list.centered_horizontally(Length(width)));
    }
}

/// A line for each lesson that anyone has passed, with a star for each who has, or their number.
fn pass_lines(room: &Room, view: &View, width: u16) -> Vec<Line<'static>> {
    let has_room_for_stars = TITLE_WIDTH + 2 * room.seats().count() <= usize::from(width);
    let line = |&lesson: &Lesson| {
        let unit = Unit::Lesson(lesson);
        let passers = room.seats().filter(|(_, seat)| seat.course.is_passed(unit)).count();
        let stars =
            if has_room_for_stars { " ★".repeat(passers) } else { format!(" ★ {passers}") };
        let title = pad(&view.lang.unit_on_map(unit), TITLE_WIDTH);
        let spans =
            [Span::styled(title, view.theme.strong()), Span::styled(stars, view.theme.accent())];
        (passers > 0).then(|| Line::from_iter(spans))
    };
    Lesson::ALL.iter().filter_map(line).collect()
}
