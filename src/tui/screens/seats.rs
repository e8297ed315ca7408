//! Sets a match up: who sits where, head starts and clocks, and the score to reach.

use std::time::Duration;

use clap::ValueEnum;
use itertools::Itertools;
use ratatui::layout::Rect;
use tui_input::Input;

use crate::game::{Entrant, Lineup, POINTS_TO_WIN, SEATS, Who};
use crate::language::Lang;
use crate::opponents::Strength;
use crate::progress::{MAX_NAME_LENGTH, ProfileName};
use crate::session::Session;
use crate::text::Label;
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::line_edit::edit_line;
use crate::tui::page::{Page, sheet};
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::selection::{Picked, Selection, next_of};
use crate::tui::view::{View, cells};
use crate::tui::widgets::{Choices, Face, Row, Sprite};

const HEAD_STARTS: [u64; 8] = [0, 3, 5, 10, 15, 20, 30, 60];
const ANSWER_TIMES: [u64; 5] = [12, 20, 32, 40, 60];

#[derive(Clone, Copy)]
enum Field {
    Start,
    FirstTo,
    Seats,
    Who(usize),
    HeadStart(usize),
    AnswerTime(usize),
}

pub(super) struct SeatsForm {
    lineup: Lineup,
    /// Everyone who can take a seat.
    candidates: Vec<Who>,
    selection: Selection,
    /// What has been typed on the selected seat.
    name: Input,
}

impl SeatsForm {
    pub fn new(session: &Session) -> Self {
        let mut lineup = session.setup().lineup.clone();
        if lineup.entrants.is_empty() {
            lineup.entrants =
                [Who::Player(session.profile.name().to_string()), Who::Computer(Strength::Even)]
                    .map(Entrant::from)
                    .into();
        }
        let players =
            session.profile.family().into_iter().map(|name| Who::Player(name.to_string()));
        let computers = Strength::value_variants().iter().copied().map(Who::Computer);
        Self {
            lineup,
            candidates: players.chain([Who::Guest]).chain(computers).collect(),
            selection: Selection::default(),
            name: Input::default(),
        }
    }

    /// A seat's clock shows only where there are claims to answer.
    fn fields(&self) -> Vec<Field> {
        let of_seat = |(seat, entrant): (usize, &Entrant)| {
            let clock = (self.lineup.needs_claims() && entrant.who.is_person())
                .then_some(Field::AnswerTime(seat));
            [Field::Who(seat), Field::HeadStart(seat)].into_iter().chain(clock)
        };
        let seats = self.lineup.entrants.iter().enumerate().flat_map(of_seat);
        [Field::Start, Field::FirstTo, Field::Seats].into_iter().chain(seats).collect()
    }

    fn change(&mut self, field: Field, by: isize) {
        let Lineup { entrants, first_to } = &mut self.lineup;
        let next_time = |choices: &[u64], time: Duration| {
            Duration::from_secs(next_of(choices, time.as_secs(), by))
        };
        match field {
            Field::Start => {}
            Field::FirstTo => *first_to = next_of(&POINTS_TO_WIN.collect_vec(), *first_to, by),
            Field::Seats => entrants
                .resize(next_of(&SEATS.collect_vec(), entrants.len(), by), Who::Guest.into()),
            Field::Who(seat) => {
                entrants[seat].who = next_of(&self.candidates, entrants[seat].who.clone(), by)
            }
            Field::HeadStart(seat) => {
                entrants[seat].head_start = next_time(&HEAD_STARTS, entrants[seat].head_start)
            }
            Field::AnswerTime(seat) => {
                entrants[seat].answer_time = next_time(&ANSWER_TIMES, entrants[seat].answer_time)
            }
        }
        if let Field::Who(seat) = field {
            self.select_seat(seat);
        }
    }

    /// Seats whoever is named so far. A name that is new becomes a profile with its first hand.
    fn type_name(&mut self, seat: usize, action: &Action, session: &Session) {
        _ = edit_line(&mut self.name, action, MAX_NAME_LENGTH);
        if let Ok(name) = ProfileName::new(self.name.value()) {
            let known = session.profile.known_as(&name);
            self.lineup.entrants[seat].who = Who::Player(known.unwrap_or(name).to_string());
            self.select_seat(seat);
        }
    }

    /// A seat that gains or loses a clock moves the rows of the others.
    fn select_seat(&mut self, seat: usize) {
        let is_seat = |field: &Field| matches!(field, Field::Who(of) if *of == seat);
        self.selection.index = self.fields().iter().position(is_seat).unwrap_or(0);
    }

    /// Why the match cannot start, if it cannot.
    fn fault(&self, lang: Lang) -> Option<String> {
        let typed = Some(self.name.value()).filter(|typed| !typed.is_empty());
        let bad_name = typed.and_then(|typed| ProfileName::new(typed).err());
        let bad_lineup = self.lineup.check().err().map(|fault| lang.lineup_fault(&fault));
        bad_name.map(|error| lang.bad_name(error)).or(bad_lineup)
    }

    fn row(&self, index: usize, field: Field, lang: Lang) -> Row {
        let (entrants, row) = (&self.lineup.entrants, |label| Row::new(index, lang.label(label)));
        match field {
            Field::Start => row(Label::StartMatch),
            Field::FirstTo => row(Label::FirstTo).set_to(self.lineup.first_to.to_string()),
            Field::Seats => row(Label::Seats).set_to(entrants.len().to_string()),
            Field::Who(seat) => {
                Row::new(index, lang.seat_number(seat)).set_to(lang.who(&entrants[seat].who))
            }
            Field::HeadStart(seat) => {
                row(Label::HeadStart).set_to(lang.whole_seconds(entrants[seat].head_start))
            }
            Field::AnswerTime(seat) => {
                row(Label::AnswerTime).set_to(lang.whole_seconds(entrants[seat].answer_time))
            }
        }
    }
}

impl Screen for SeatsForm {
    fn heading(&self, session: &Session) -> Heading {
        Heading::of_match(session)
    }

    fn commands(&self, _: &Session) -> Vec<Command> {
        use command::{BACK, ENTER, SCROLL, SIDEWAYS};
        vec![
            ENTER.saying(Label::StartNow).essential(),
            SCROLL.saying(Label::Move),
            SIDEWAYS.saying(Label::Change),
            BACK,
        ]
    }

    fn update(&mut self, action: &Action, session: &mut Session) -> Transition {
        let fields = self.fields();
        match (action, fields[self.selection.index]) {
            (Action::Edit(_) | Action::Paste(_), Field::Who(seat)) => {
                self.type_name(seat, action, session);
                return Transition::Stay;
            }
            (Action::Confirm, _) => {}
            _ => self.name.reset(),
        }
        match (self.selection.update(action, fields.len()), fields[self.selection.index]) {
            (None, _) => return Transition::Pass,
            (Some(Picked::Entered), _) | (Some(Picked::Clicked(_)), Field::Start)
                if self.fault(session.lang).is_none() =>
            {
                return Transition::ToGame.unless_refused(session.start_match(self.lineup.clone()));
            }
            (Some(Picked::Entered), _) => {}
            (Some(picked), field) => self.change(field, picked.by()),
        }
        Transition::Stay
    }

    fn draw(&mut self, _: &Session, view: &mut View, area: Rect) {
        /// With four people. The panel grows downward, so that no row moves from under a mouse.
        const MOST_ROWS: usize = 15;
        let (lang, theme) = (view.lang, view.theme);
        let mut page = Page::new(area, 56, cells(MOST_ROWS) + 2, 1);
        page.body.height = page.body.height.min(cells(self.fields().len()) + 2);
        page.caption.y = page.body.bottom();
        let rows = self
            .fields()
            .into_iter()
            .enumerate()
            .map(|(index, field)| self.row(index, field, lang))
            .collect();
        let block = sheet(lang.label(Label::WhoPlays), page.body, view);
        let Selection { index: selected, ref mut offset } = self.selection;
        view.render_clickable(Choices { block, rows, selected, offset, theme }, page.body);
        page.draw_picture(Sprite::row(vec![Face::Back; 4]), view);
        let about = match self.fields()[selected] {
            Field::HeadStart(_) | Field::AnswerTime(_) => Label::AboutHeadStart,
            _ => Label::AboutSeats,
        };
        page.draw_caption(self.fault(lang).as_deref().unwrap_or(lang.label(about)), view);
    }
}
