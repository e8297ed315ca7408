//! The lobby: the QR code and the address, the names as they arrive, and the host's choices.

use std::time::{Duration, Instant};

use clap::ValueEnum;
use itertools::Itertools;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Flex, Layout, Rect, Size};

use super::{HOST_KEYS, centred, heading, host_action};
use crate::coach::Level;
use crate::game::room::{Plan, Presence, Room};
use crate::session::{Hosting, Session};
use crate::text::Label;
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::page::sheet;
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::screens::house_rules::HouseRulesForm;
use crate::tui::screens::prompt::Prompt;
use crate::tui::selection::{Picked, Selection, next_among, next_or_off};
use crate::tui::view::{View, cells};
use crate::tui::widgets::{Badges, Look, Qr, Row};

const COUNTS: [usize; 8] = [3, 5, 10, 15, 20, 30, 50, 100];
/// 0 is ten for each pupil.
const GOALS: [usize; 7] = [0, 25, 50, 100, 200, 300, 500];
const SECONDS: [u64; 8] = [0, 20, 30, 45, 60, 90, 120, 180];
/// With no guest after this long, the lobby says what to try.
const TIME_TO_JOIN: Duration = Duration::from_secs(25);
const NARROWEST_LIST: u16 = 38;
/// The list of settings stays this narrow even when the names below it spread wider.
const WIDEST_LIST: u16 = 66;

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Start,
    OwnPace,
    Class,
    ClassList,
    HouseRules,
    Level,
    Count,
    Clock,
    PlayToo,
}

pub(super) struct Lobby {
    selection: Selection,
    opened: Instant,
    /// The code, and the address that it was made from.
    qr: Option<(String, Qr)>,
}

/// The fields that have a say in this kind of game.
fn fields(hosting: &Hosting) -> Vec<Field> {
    use Field::*;
    let plan = hosting.room().plan();
    let is_dealt = hosting.setup().given.is_empty();
    let applies = |field: &Field| match field {
        OwnPace | HouseRules | Count => is_dealt,
        Level => is_dealt && !plan.own_pace && hosting.house().has_levels(),
        ClassList => plan.is_class,
        Start | Class | Clock | PlayToo => true,
    };
    [Start, OwnPace, Class, ClassList, HouseRules, Level, Count, Clock, PlayToo]
        .into_iter()
        .filter(applies)
        .collect()
}

impl Lobby {
    pub fn new(session: &Session) -> Self {
        Self { selection: Selection::default(), opened: session.now().instant, qr: None }
    }

    fn pick(
        field: Field,
        picked: Picked,
        hosting: &mut Hosting,
        session: &mut Session,
    ) -> Transition {
        let mut plan = hosting.room().plan();
        let by = picked.by();
        let own_seat = hosting.own_seat();
        match (field, picked) {
            (Field::PlayToo, _) if let Some(seat) = own_seat => hosting.remove(seat, session.now()),
            (Field::PlayToo, _) => {
                return Transition::open(Prompt::host_name(session));
            }
            (Field::Start | Field::HouseRules | Field::ClassList, Picked::Turned(_)) => {}
            (Field::HouseRules, _) => {
                return Transition::open(HouseRulesForm::of(hosting.setup().filter.house));
            }
            (Field::ClassList, _) if hosting.room().has_list() => {
                hosting.change(session.now(), Room::drop_list)
            }
            (Field::ClassList, _) => {
                return Transition::open(Prompt::class_list());
            }
            (Field::Start, _) | (_, Picked::Entered) => {
                return Transition::Stay.unless_refused(hosting.start(session.now()));
            }
            (Field::Level, _) => {
                let level = next_or_off(Level::value_variants(), hosting.setup().filter.level, by);
                return Transition::Stay.unless_refused(hosting.set_level(level, session));
            }
            (Field::OwnPace, _) => plan = Plan { own_pace: !plan.own_pace, count: None, ..plan },
            (Field::Class, _) => {
                plan = Plan {
                    is_class: !plan.is_class,
                    count: plan.count.filter(|_| !plan.own_pace),
                    ..plan
                }
            }
            (Field::Count, _) if plan.own_pace && plan.is_class => {
                let goal = next_among(&GOALS, plan.count.unwrap_or(0), by);
                plan.count = (goal > 0).then_some(goal);
            }
            (Field::Count, _) => {
                plan.count = Some(next_among(&COUNTS, plan.count.unwrap_or(Plan::USUAL_COUNT), by))
            }
            (Field::Clock, _) => {
                let limit = next_among(&SECONDS, plan.time_limit.unwrap_or_default().as_secs(), by);
                plan.time_limit = (limit > 0).then(|| Duration::from_secs(limit));
            }
        }
        hosting.change(session.now(), |room| room.set_plan(plan));
        Transition::Stay
    }

    fn row(index: usize, field: Field, hosting: &Hosting, session: &Session) -> Row {
        let lang = session.lang;
        let plan = hosting.room().plan();
        let setup = hosting.setup();
        let row = |label| Row::new(index, lang.label(label));
        let (count_name, count) = lang.count_setting(plan);
        match field {
            Field::Start => row(Label::StartRoom),
            Field::OwnPace => row(Label::PlayHeading).set_to(lang.way_to_play(plan.own_pace)),
            Field::Class => row(Label::ClassSetting).set_to(lang.on_or_off(plan.is_class)),
            Field::ClassList => {
                row(Label::ClassList).noting(lang.on_or_off(hosting.room().has_list()))
            }
            Field::HouseRules => {
                row(Label::HouseRules).noting(lang.preset(setup.filter.house.terms.preset()))
            }
            Field::Level => row(Label::LevelSetting).set_to(lang.level_or_any(setup.filter.level)),
            Field::Count => Row::new(index, count_name).set_to(count),
            Field::Clock => row(Label::ClockSetting).set_to(lang.clock_setting(plan)),
            Field::PlayToo => {
                row(Label::PlayToo).set_to(lang.on_or_off(hosting.own_seat().is_some()))
            }
        }
    }

    /// Draws the code with the address under it, or only the address if the code does not fit.
    /// Returns the rest of `area`, and the line that says how to join.
    fn invite(&self, hosting: &Hosting, view: &mut View, area: Rect) -> (Rect, Label) {
        let address = hosting.addresses()[0].as_str();
        let qr = self.qr.as_ref().map(|(_, qr)| qr);
        let ascii = view.theme.ascii;
        let fit = |width: u16, height: u16| {
            qr?.size_in(
                Size::new(area.width.saturating_sub(width), area.height.saturating_sub(height)),
                ascii,
            )
        };
        let address_rows = |width: u16| cells(address.len()).div_ceil(width.max(1));
        let (code, own, rest) = match (fit(NARROWEST_LIST + 2, 3), fit(0, 9)) {
            (Some(code), _) => {
                // A whole class's names need more room than a family's.
                let is_crowded = hosting.room().seats().count() > 12;
                let (width, height) = if is_crowded { (90, 32) } else { (NARROWEST_LIST, 20) };
                let widths = Layout::horizontal([Length(code.width), Max(width.max(code.width))]);
                let height = (code.height + 1 + address_rows(code.width)).max(height);
                let both = area.centered_vertically(Max(height));
                let [own, rest] =
                    both.layout(&widths.spacing(2 + area.width / 60).flex(Flex::Center));
                (code, own, rest)
            }
            (None, code) => {
                let code = code.unwrap_or_default();
                let [own, rest] = area.layout(&Layout::vertical([
                    Length(code.height + address_rows(area.width)),
                    Fill(1),
                ]));
                (code, own, rest.centered_horizontally(Max(56)))
            }
        };
        let [code_area, text] = own.layout(
            &Layout::vertical([Length(code.height), Length(address_rows(own.width))])
                .flex(Flex::SpaceAround),
        );
        qr.into_iter()
            .for_each(|qr| view.render(qr, code_area.centered_horizontally(Length(code.width))));
        centred(address, view.theme.accent().bold(), view, text);
        (rest, if code.width > 0 { Label::ScanToJoin } else { Label::OpenToJoin })
    }

    fn is_worried(&self, hosting: &Hosting, session: &Session) -> bool {
        !hosting.has_guests() && session.now().instant >= self.opened + TIME_TO_JOIN
    }
}

impl Screen<Hosting> for Lobby {
    fn heading(&self, hosting: &Hosting, session: &Session) -> Heading {
        let facts = vec![session.lang.at_the_table(hosting.room())];
        Heading {
            facts,
            title: session.lang.label(Label::Room).to_owned(),
            ..heading(hosting, session)
        }
    }

    fn commands(&self, hosting: &Hosting, _: &Session) -> Vec<Command> {
        use command::{ENTER, SCROLL, SIDEWAYS, SKIP};
        let selected = fields(hosting).get(self.selection.index).copied();
        let opens = matches!(selected, Some(Field::HouseRules | Field::ClassList | Field::PlayToo));
        let has_others = hosting.addresses().len() > 1;
        let enter = ENTER.saying(if opens { Label::Choose } else { Label::StartNow });
        let other = has_others.then_some(SKIP.saying(Label::OtherAddress).essential());
        let arrows =
            [SCROLL.saying(Label::Move).if_room(), SIDEWAYS.saying(Label::Change).if_room()];
        [enter].into_iter().chain(arrows).chain(other).chain(HOST_KEYS).collect()
    }

    fn update(
        &mut self,
        action: &Action,
        hosting: &mut Hosting,
        session: &mut Session,
    ) -> Transition {
        let fields = fields(hosting);
        if *action == Action::Skip {
            hosting.show_next_address();
        }
        match self.selection.update(action, fields.len()) {
            Some(picked) => Self::pick(fields[self.selection.index], picked, hosting, session),
            None => host_action(action),
        }
    }

    fn until_change(&self, _: &Hosting, session: &Session) -> Option<Duration> {
        (self.opened + TIME_TO_JOIN).checked_duration_since(session.now().instant)
    }

    fn draw(&mut self, hosting: &Hosting, session: &Session, view: &mut View, area: Rect) {
        let room = hosting.room();
        let lang = view.lang;
        let theme = view.theme;
        let address = &hosting.addresses()[0];
        if self.qr.as_ref().is_none_or(|(made_from, _)| made_from != address.as_str()) {
            self.qr = Qr::new(address.as_str()).map(|qr| (address.to_string(), qr));
        }
        let (rest, how_to_join) = self.invite(hosting, view, area);
        let fields = fields(hosting);
        let is_worried = self.is_worried(hosting, session);
        let name_rows = if is_worried { 4 } else { 2 };
        let list_rows = (cells(fields.len()) + 2).min(rest.height.saturating_sub(name_rows));
        let gap = u16::from(rest.height > list_rows + name_rows);
        let [list, names] =
            rest.layout(&Layout::vertical([Length(list_rows), Fill(1)]).spacing(gap));

        let rows = fields
            .iter()
            .enumerate()
            .map(|(index, &field)| Self::row(index, field, hosting, session))
            .collect();
        let list = list.centered_horizontally(Max(WIDEST_LIST));
        let block = sheet(lang.label(Label::Room), list, view);
        view.render_choices(block, rows, &mut self.selection, list);

        // With a class list, those who are still missing come first, so that none is cut off.
        let seats = room.seats().sorted_by_key(|(_, seat)| seat.presence != Presence::Vacant);
        let badges = seats.map(|(number, seat)| match seat.presence {
            Presence::Here => (lang.public_name(number, seat), Look::Plain),
            Presence::Away | Presence::Vacant => {
                (format!("○ {}", lang.public_name(number, seat)), Look::Used)
            }
        });
        match badges.collect_vec() {
            _ if is_worried => centred(lang.nobody_joins(address), theme.accent(), view, names),
            badges if badges.is_empty() => {
                centred(lang.label(how_to_join), theme.quiet(), view, names)
            }
            badges => view.render(Badges { names: badges, theme }, names),
        }
    }
}
