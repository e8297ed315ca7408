//! The host's screen in play: the cards and who has it, or in Own pace the race track. It never
//! shows an answer, and the host's own typing shows only as dots.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Flex, Layout, Margin, Rect};
use tui_input::Input;

use super::{
    HOST_KEYS, above_address, centred, class_card, class_goal, class_lane, faded_tag, heading,
    host_action, name_tag, put_leaders_first,
};
use crate::game::room::{Counted, Presence, Room, Seat, Turn};
use crate::game::{Move, Timer};
use crate::parser::MAX_LENGTH;
use crate::session::{Hosting, Playable, Session};
use crate::text::Label;
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::line_edit::edit_line;
use crate::tui::motion::{FRAME, Moment, eased};
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::table::{Beside, Cards};
use crate::tui::view::View;
use crate::tui::widgets::{
    AnswerBox, Face, Lane, Lanes, Look, NameTag, NameWall, Sprite, first_place, note, time_bar,
};

/// How long a runner takes to move on by one solve.
const STRIDE: Duration = Duration::from_millis(500);

pub(super) struct Playing {
    /// `None` in Own pace.
    cards: Option<Cards>,
    /// The host's answer. `typed_for` is the hand and the number of finds when it was started.
    input: Input,
    typed_for: (u32, usize),
    /// By seat: its solves, and when they last went up.
    strides: HashMap<usize, (u32, Option<Instant>)>,
}

fn own_turn(hosting: &Hosting) -> Option<&Turn> {
    hosting.room().seat(hosting.own_seat()?)?.turn.as_ref()
}

impl Playing {
    pub fn new(room: &Room, session: &Session) -> Self {
        let cards = room.shared_deal().map(|deal| Cards::deal(&deal.puzzle, Moment::of(session)));
        Self { cards, input: Input::default(), typed_for: (0, 0), strides: HashMap::new() }
    }

    fn draw_together(
        &self,
        cards: &Cards,
        room: &Room,
        session: &Session,
        view: &mut View,
        area: Rect,
    ) {
        let lang = view.lang;
        let theme = view.theme;
        let air = u16::from(area.height >= 14);
        let below =
            if area.height >= 24 { (area.height / 4).min(9) } else { (area.height / 4).min(3) };
        let tallest = first_place(Rect { height: area.width, ..area }, 4).0.width * 3 / 4;
        let rows = [
            Length(air),
            Length(air),
            Max(tallest),
            Length(air),
            Length(1),
            Length(air),
            Length(below),
        ];
        let [bar, _, table, _, status, _, names] =
            area.layout(&Layout::vertical(rows).flex(Flex::Center));
        if let (Some(Timer::Down(left)), Some(limit)) = (room.timer(), room.plan().time_limit) {
            view.render(time_bar(left, limit, theme), bar);
        }
        let Some(puzzle) = room.shared_deal().map(|deal| &deal.puzzle) else { return };
        let said = if room.is_paused() {
            let backs = Sprite::row(vec![Face::Back; puzzle.cards().len()]);
            view.render_cards(&backs, table);
            lang.label(Label::Paused).to_owned()
        } else {
            cards.draw(None, Beside::STEPS, Moment::of(session), view, table);
            lang.who_has_it(room)
        };
        centred(
            &format!("{} · {said}", lang.make(puzzle.terms.target)),
            theme.strong(),
            view,
            status,
        );
        if room.plan().is_class {
            return view.render(class_lane(room, view), names);
        }
        let tag = |(number, seat): (usize, &Seat)| match &seat.turn {
            Some(turn) if turn.is_solved() => {
                NameTag { mark: Some('✓'), ..name_tag(number, seat, view) }
            }
            Some(turn) if turn.has_passed() => faded_tag(number, seat, '−', view),
            _ if seat.presence == Presence::Away => faded_tag(number, seat, '○', view),
            // A name lights up in its colour when its player has the answer.
            _ => NameTag { look: Look::Used, ..name_tag(number, seat, view) },
        };
        view.render(&NameWall(room.players().map(tag).collect()), names);
    }

    fn draw_track(&self, room: &Room, moment: Moment, view: &mut View, area: Rect) {
        let lane = |(number, seat): (usize, &Seat)| {
            let since = self.strides.get(&number).and_then(|&(_, since)| since);
            let behind = since.map_or(0.0, |since| 1.0 - eased(moment.since(since), STRIDE));
            let share = (seat.solves as f32 - behind) / room.goal().max(1) as f32;
            let away = if seat.presence == Presence::Away { "○" } else { " " }.to_owned();
            Lane { tag: Some(name_tag(number, seat, view)), share, figure: seat.solves, note: away }
        };
        let mut lanes: Vec<Lane> = room.players().map(lane).collect();
        // Lanes keep their places, unless there are so many that some may be left out.
        if lanes.len() > area.height.into() {
            put_leaders_first(&mut lanes);
        }
        view.render(Lanes { lanes, is_race: true, theme: view.theme }, area);
    }

    /// Draws the host's own box at the foot of `area`, and returns the rest.
    fn above_own_box(&self, turn: &Turn, room: &Room, view: &mut View, area: Rect) -> Rect {
        let rows = [Fill(1), Length(if area.height >= 18 { 3 } else { 1 }), Length(1)];
        let [rest, entry, message] = area.layout(&Layout::vertical(rows));
        let [entry, message] = [entry, message].map(|part| part.centered_horizontally(Max(96)));
        let lang = view.lang;
        let puzzle = &turn.deal.puzzle;
        let prompt = match !room.plan().mode.shares_hands() && !room.is_paused() {
            true => lang.hand_to_make(puzzle),
            false => lang.make(puzzle.terms.target),
        };
        let dots = Input::new("•".repeat(self.input.value().chars().count()))
            .with_cursor(self.input.cursor());
        let answer_box = AnswerBox::new(prompt, &dots, view.theme);
        view.render_focused(answer_box, entry);
        view.render(note(&lang.hidden_feedback(turn), message.width, view.theme), message);
        rest
    }
}

impl Screen<Hosting> for Playing {
    fn heading(&self, hosting: &Hosting, session: &Session) -> Heading {
        let lang = session.lang;
        let room = hosting.room();
        let (hand, hands) = room.progress();
        let plan = room.plan();
        let fact = match plan.counted() {
            Counted::Hands => lang.hand_number(hand, Some(hands)),
            _ if room.is_paused() => lang.label(Label::Paused).to_owned(),
            Counted::ClassSolves | Counted::Nothing => lang.at_the_table(room),
            Counted::SolvesToWin => lang.race_to(room.goal()),
        };
        Heading { facts: vec![fact], timer: room.timer(), ..heading(hosting, session) }
    }

    fn commands(&self, hosting: &Hosting, _: &Session) -> Vec<Command> {
        use command::{ENTER, PAUSE, REVEAL, SKIP};
        let turn = own_turn(hosting);
        let is_paused = hosting.room().is_paused();
        let keys = [
            turn.filter(|turn| turn.takes_answers()).map(|_| ENTER),
            turn.filter(|turn| turn.is_open()).map(|_| SKIP.essential()),
            Some(if is_paused { PAUSE.saying(Label::GoOn).essential() } else { PAUSE }),
            self.cards.as_ref().map(|_| REVEAL.saying(Label::EndHandKey)),
        ];
        keys.into_iter().flatten().chain(HOST_KEYS).collect()
    }

    fn update(
        &mut self,
        action: &Action,
        hosting: &mut Hosting,
        session: &mut Session,
    ) -> Transition {
        let is_seated = own_turn(hosting).is_some();
        match action {
            Action::Pause => hosting.change(session.now(), Room::toggle_pause),
            Action::Reveal => hosting.change(session.now(), Room::end_hand),
            Action::Skip if is_seated => drop(hosting.play(&Move::Skip, session)),
            Action::Confirm if is_seated && !self.input.value().trim().is_empty() => {
                // Clear the box even after a wrong answer: the text is shown as dots, so the host
                // cannot see it to correct it.
                hosting.play(&Move::Answer(self.input.value_and_reset()), session);
            }
            Action::Edit(_) | Action::Paste(_) if is_seated => {
                drop(edit_line(&mut self.input, action, MAX_LENGTH))
            }
            _ => return host_action(action),
        }
        Transition::Stay
    }

    fn follow(&mut self, hosting: &Hosting, session: &Session) {
        let at = own_turn(hosting).map_or((0, 0), |turn| (turn.hand, turn.finds().len()));
        if std::mem::replace(&mut self.typed_for, at) != at {
            self.input.reset();
        }
        for (number, seat) in hosting.room().players() {
            let stride = self.strides.entry(number).or_insert((seat.solves, None));
            if stride.0 != seat.solves {
                *stride = (seat.solves, Some(session.now().instant));
            }
        }
    }

    fn until_change(&self, hosting: &Hosting, session: &Session) -> Option<Duration> {
        let moment = Moment::of(session);
        let room = hosting.room();
        let mut strides = self.strides.values().filter_map(|stride| stride.1);
        let frame = match &self.cards {
            Some(cards) => cards.until_change(moment),
            None if room.plan().is_class => None,
            None => strides.any(|since| moment.since(since) < STRIDE).then_some(FRAME),
        };
        frame.or(room.timer().filter(|_| !room.is_paused()).and_then(Timer::until_change))
    }

    fn draw(&mut self, hosting: &Hosting, session: &Session, view: &mut View, area: Rect) {
        let room = hosting.room();
        let mut area = above_address(hosting, view, area);
        if let Some(turn) = own_turn(hosting) {
            area = self.above_own_box(turn, room, view, area);
        }
        let inset = area.inner(Margin::new(area.width / 30, u16::from(area.height > 12)));
        match &self.cards {
            Some(cards) => self.draw_together(cards, room, session, view, area),
            None if room.plan().is_class => class_goal(room, class_card(room, view), view, inset),
            None => self.draw_track(room, Moment::of(session), view, inset),
        }
    }
}
