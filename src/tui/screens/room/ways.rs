//! After a hand: each way is played out on the cards with who found it, and then the scores move.

use std::time::{Duration, Instant};

use itertools::Itertools;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::{
    HOST_KEYS, above_address, class_lane, heading, host_action, name_tag, put_leaders_first,
};
use crate::cards::Puzzle;
use crate::game::room::{Room, Seat, Turn, Way};
use crate::session::{Hosting, Session};
use crate::text::{Label, Tone, clip, pad};
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::motion::{FRAME, LATE_ENTER, Moment, eased};
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::scroll::Scroll;
use crate::tui::table::{Beside, Cards};
use crate::tui::view::{View, cells};
use crate::tui::widgets::{Figure, Lane, Lanes, NameTag, NameWall, Pane, first_place, panel};

/// How long each way stays on the cards before the next is played out.
const TURN: Duration = Duration::from_millis(6500);
/// The scores move once the first way has been played out.
const BEFORE_SCORES: Duration = Duration::from_millis(4200);
const SCORES_MOVE: Duration = Duration::from_millis(900);
/// From this many rows, the way that is being played out is also written large.
const TALL: u16 = 30;
const NARROWEST_FOR_LANES: u16 = 60;

pub(super) struct WaysScreen {
    puzzle: Puzzle,
    ways: Vec<Way>,
    selected: usize,
    cards: Cards,
    opened: Instant,
    /// When to move on to the next way. `None` at the last, or once the host has chosen one.
    next_at: Option<Instant>,
    scroll: Scroll,
}

impl WaysScreen {
    pub fn new(puzzle: &Puzzle, room: &Room, session: &Session) -> Self {
        let puzzle = puzzle.clone();
        let moment = Moment::of(session);
        let cards = Cards::deal(&puzzle, moment);
        let mut screen = Self {
            puzzle,
            ways: room.ways(),
            selected: 0,
            cards,
            opened: moment.now,
            next_at: None,
            scroll: Scroll::default(),
        };
        screen.show(0, moment, moment.has_motion);
        screen
    }

    fn show(&mut self, place: usize, moment: Moment, goes_on: bool) {
        let Some(way) = self.ways.get(place) else { return };
        self.selected = place;
        self.cards = Cards::showing(&self.puzzle, &way.answer, moment);
        self.next_at = (goes_on && place + 1 < self.ways.len()).then(|| moment.now + TURN);
        self.scroll.follow_focus();
    }

    fn draw_list(&mut self, room: &Room, view: &mut View, area: Rect) {
        let lang = view.lang;
        let theme = view.theme;
        let block = panel(&lang.ways_title(&self.ways), area, theme);
        let inner = block.inner(area);
        let width =
            self.ways.iter().map(|way| way.answer.to_string().width()).max().unwrap_or(0) + 2;
        let line = |(place, way): (usize, &Way)| {
            let (pointer, style) = if place == self.selected {
                ("▸ ", theme.accent().bold())
            } else {
                ("  ", theme.strong())
            };
            let room_left = usize::from(inner.width).saturating_sub(width + 2);
            let finders = (1..=4).rev().map(|most| lang.finders(room, &way.finders, None, most));
            let finders =
                finders.find_or_last(|names| names.width() <= room_left).unwrap_or_default();
            Line::from(vec![
                Span::styled(pointer.to_owned() + &pad(&way.answer.to_string(), width), style),
                Span::styled(
                    clip(&finders, room_left),
                    theme.tone(if way.finders.is_empty() { Tone::Quiet } else { Tone::Good }),
                ),
            ])
        };
        let lines = self.ways.iter().enumerate().map(line).collect();
        let focus = self.selected..self.selected + 1;
        view.render_with(Pane { block, lines, focus, theme }, area, &mut self.scroll);
        for (place, row) in self.scroll.in_view().zip(inner.rows()) {
            view.buttons.add(row, Action::Choose(place));
        }
    }

    fn draw_scores(&self, room: &Room, moment: Moment, view: &mut View, area: Rect) {
        let theme = view.theme;
        if room.plan().is_class {
            return view.render(class_lane(room, view), area);
        }
        let moved = eased(moment.since(self.opened).saturating_sub(BEFORE_SCORES), SCORES_MOVE);
        let highest = room.players().map(|(_, seat)| seat.score).max().unwrap_or(0).max(1) as f32;
        let lane = |(number, seat): (usize, &Seat)| {
            let gain = seat.turn.as_ref().map_or(0, Turn::points);
            let score = seat.score as f32 - gain as f32 * (1.0 - moved);
            let note = if gain > 0 && moved > 0.0 { format!("+{gain}") } else { "  ".to_owned() };
            Lane {
                tag: Some(name_tag(number, seat, view)),
                share: score / highest,
                figure: score.round() as u32,
                note,
            }
        };
        let mut lanes = room.players().map(lane).collect_vec();
        put_leaders_first(&mut lanes);
        if area.height > 1 {
            return view.render(Lanes { lanes, is_race: false, theme }, area);
        }
        let with_score = |lane: Lane| {
            let tag = lane.tag?;
            Some(NameTag { name: format!("{} {}", clip(&tag.name, 8), lane.figure), ..tag })
        };
        view.render(&NameWall(lanes.into_iter().filter_map(with_score).collect()), area);
    }
}

/// The way in large figures, beside those who found it.
fn draw_large_way(way: &Way, finders: Vec<NameTag>, view: &mut View, area: Rect) {
    let theme = view.theme;
    let text = way.answer.to_string();
    let room = Size::new(if finders.is_empty() { area.width } else { area.width * 3 / 5 }, 5);
    let figure = Figure::words(&text, room, theme.ascii);
    let width = figure.as_ref().map_or(cells(text.width()), |figure| figure.size().width);
    let tags = finders.iter().map(|tag| tag.width_at(area.height) + 2).sum();
    let columns = Layout::horizontal([Max(tags), Length(width)]).spacing(2).flex(Flex::Center);
    let [names, answer] = area.layout(&columns);
    view.render(&NameWall(finders), names);
    match figure {
        Some(figure) => {
            figure.print(theme.palette.text, theme.palette.table, answer, view.frame.buffer_mut());
        }
        None => {
            view.render(Span::styled(text, theme.strong()), answer.centered_vertically(Length(1)))
        }
    }
}

impl Screen<Hosting> for WaysScreen {
    fn heading(&self, hosting: &Hosting, session: &Session) -> Heading {
        let (hand, hands) = hosting.room().progress();
        Heading {
            facts: vec![session.lang.hand_number(hand, Some(hands))],
            ..heading(hosting, session)
        }
    }

    fn commands(&self, hosting: &Hosting, _: &Session) -> Vec<Command> {
        use command::{ENTER, PLAY_OUT, SCROLL};
        let next = Label::next_or_finish(hosting.room().has_more());
        let keys = [
            ENTER.saying(next).essential(),
            SCROLL.saying(Label::Select),
            PLAY_OUT.saying(Label::Again).if_room(),
        ];
        keys.into_iter().chain(HOST_KEYS).collect()
    }

    fn update(
        &mut self,
        action: &Action,
        hosting: &mut Hosting,
        session: &mut Session,
    ) -> Transition {
        let moment = Moment::of(session);
        match *action {
            Action::Confirm if moment.now < self.opened + LATE_ENTER => {}
            Action::Confirm => hosting.change(session.now(), Room::next),
            Action::Down(by) => self.show(self.selected.saturating_add_signed(by), moment, false),
            Action::Choose(place) => self.show(place, moment, false),
            Action::PlayOut(_) => self.show(self.selected, moment, false),
            _ if self.scroll.update(action) => {}
            _ => return host_action(action),
        }
        Transition::Stay
    }

    fn follow(&mut self, _: &Hosting, session: &Session) {
        if self.next_at.is_some_and(|at| at <= session.now().instant) {
            self.show(self.selected + 1, Moment::of(session), true);
        }
    }

    fn until_change(&self, _: &Hosting, session: &Session) -> Option<Duration> {
        let moment = Moment::of(session);
        let scores = (moment.since(self.opened) < BEFORE_SCORES + SCORES_MOVE).then_some(FRAME);
        let next = self.next_at.map(|at| at.saturating_duration_since(moment.now));
        self.cards.until_change(moment).or(scores).or(next)
    }

    fn draw(&mut self, hosting: &Hosting, session: &Session, view: &mut View, area: Rect) {
        let room = hosting.room();
        let moment = Moment::of(session);
        let air = u16::from(area.height >= 16);
        let area = if area.height >= 16 { above_address(hosting, view, area) } else { area };
        let tallest = first_place(Rect { height: area.width, ..area }, 4).0.width * 3 / 4;
        let way_rows = if area.height >= TALL { 7 } else { 0 };
        let card_rows = ((area.height - way_rows) / 2).min(tallest);
        let rows = [
            Length(air),
            Length(card_rows),
            Length(air + way_rows / 7),
            Length(way_rows),
            Length(way_rows / 7),
            Max(cells(self.ways.len().max(room.players().count())).max(8) * 2),
        ];
        let [_, table, _, large_way, _, below] =
            area.layout(&Layout::vertical(rows).flex(Flex::Center));
        let below = below.centered_horizontally(Max(150));
        let [list, scores] = match below.width >= NARROWEST_FOR_LANES {
            true => below.layout(&Layout::horizontal([Fill(5), Fill(4)]).spacing(2)),
            false => below.layout(&Layout::vertical([Fill(1), Length(1)])),
        };
        let way = self.ways.get(self.selected);
        let mut facts = way.map(|way| view.lang.credit(room, way)).unwrap_or_default();
        if let Some(way) = way.filter(|_| way_rows > 0) {
            // A class's projector names nobody.
            let named = way.finders.iter().filter(|_| !room.plan().is_class);
            let tag = |&number: &usize| Some(name_tag(number, room.seat(number)?, view));
            let finders = named.filter_map(tag).collect_vec();
            facts.retain(|fact| finders.iter().all(|finder| finder.name != *fact));
            draw_large_way(way, finders, view, large_way);
        }
        let facts = facts
            .into_iter()
            .map(|fact| Line::from(Span::styled(fact, view.theme.accent().bold())))
            .collect();
        self.cards.draw(None, Beside::StepsAnd(facts), moment, view, table);
        self.draw_list(room, view, list);
        self.draw_scores(room, moment, view, scores);
    }
}
