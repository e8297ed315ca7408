//! The set-up screen of a match: its scoring, house rules and level, and who plays with which key.

use std::ops::ControlFlow;
use std::time::Duration;

use clap::ValueEnum;
use crossterm::event::KeyCode;
use itertools::{Itertools, chain};
use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};
use tui_input::Input;

use super::claim_keys::{self, ClaimKeys};
use super::house_rules::HouseRulesForm;
use crate::coach::Level;
use crate::game::{Entrant, Filter, Lineup, Mode, POINTS_TO_WIN, SEATS, Scoring, Who};
use crate::language::Lang;
use crate::opponents::Strength;
use crate::progress::{MAX_NAME_LENGTH, ProfileName};
use crate::session::{Activity, Session};
use crate::text::Label;
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::groups::Groups;
use crate::tui::line_edit::edit_line;
use crate::tui::page::Page;
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::selection::{Picked, Selection, next_of, next_or_off};
use crate::tui::view::{View, cells};
use crate::tui::widgets::Row;

const HEAD_STARTS: [u64; 8] = [0, 3, 5, 10, 15, 20, 30, 60];
const ANSWER_TIMES: [u64; 5] = [12, 20, 32, 40, 60];
/// The height of the seats' panel with four people. The page always has this much room, so that no
/// row moves from under the mouse when seats are added.
const TALLEST_PANEL: u16 = 19;

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Start,
    Scoring,
    Points(usize),
    Penalty(bool),
    House,
    Level,
    Seats,
    Who(usize),
    Key(usize),
    HeadStart(usize),
    AnswerTime(usize),
}

pub(super) struct SeatsForm {
    lineup: Lineup,
    /// `None` if the hands were given with `--hand`, so that there is nothing to deal.
    filter: Option<Filter>,
    /// Everyone who can take a seat.
    candidates: Vec<Who>,
    selection: Selection,
    /// What has been typed on the selected seat.
    name: Input,
    /// Why the key that was just pressed cannot be the selected seat's.
    bad_key: Option<Label>,
    /// The house rules form, while it is open over this one.
    rules: Option<HouseRulesForm>,
}

impl SeatsForm {
    pub fn new(activity: &Activity, session: &Session) -> Self {
        let (lineup, filter) = activity.proposed_match(session);
        let players =
            session.profile.family().into_iter().map(|name| Who::Player(name.to_string()));
        let computers = Strength::value_variants().iter().copied().map(Who::Computer);
        Self {
            lineup,
            filter,
            candidates: chain!(players, [Who::Guest], computers).collect(),
            selection: Selection::default(),
            name: Input::default(),
            bad_key: None,
            rules: None,
        }
    }

    /// The fields of the match, and those of the seats. Any that would have no effect are left out.
    fn groups(&self) -> [Vec<Field>; 2] {
        let points = match self.lineup.scoring {
            Scoring::FirstTo { points, penalty } => {
                vec![Field::Points(points), Field::Penalty(penalty)]
            }
            Scoring::Pack => Vec::new(),
        };
        let [scoring, house] =
            [Field::Scoring, Field::House].map(|field| self.filter.map(|_| field));
        let level = self.filter.filter(|filter| filter.house.has_levels()).map(|_| Field::Level);
        let of_seat = |(seat, entrant): (usize, &Entrant)| {
            let all = [
                Field::Who(seat),
                Field::HeadStart(seat),
                Field::AnswerTime(seat),
                Field::Key(seat),
            ];
            let claims = self.lineup.needs_claims() && entrant.who.is_person();
            all.into_iter().take(if claims { 4 } else { 2 })
        };
        let seats = self.lineup.entrants.iter().enumerate().flat_map(of_seat);
        [
            chain!([Field::Start], scoring, points, house, level).collect(),
            chain!([Field::Seats], seats).collect(),
        ]
    }

    fn selected(&self) -> Field {
        self.groups().concat()[self.selection.index]
    }

    fn change(&mut self, field: Field, by: isize) {
        let keys = ClaimKeys::of(&self.lineup);
        let Lineup { entrants, scoring } = &mut self.lineup;
        let next_time = |choices: &[u64], time: &mut Duration| {
            *time = Duration::from_secs(next_of(choices, time.as_secs(), by));
        };
        match (field, scoring, &mut self.filter) {
            (Field::Scoring, scoring @ Scoring::Pack, _) => *scoring = Scoring::default(),
            (Field::Scoring, scoring, _) => *scoring = Scoring::Pack,
            (Field::Points(_), Scoring::FirstTo { points, .. }, _) => {
                *points = next_of(&POINTS_TO_WIN.collect_vec(), *points, by);
            }
            (Field::Penalty(_), Scoring::FirstTo { penalty, .. }, _) => *penalty ^= true,
            (Field::House, _, Some(filter)) => self.rules = Some(HouseRulesForm::of(filter.house)),
            (Field::Level, _, Some(filter)) => {
                filter.level = next_or_off(Level::value_variants(), filter.level, by);
            }
            (Field::Seats, ..) => {
                entrants
                    .resize(next_of(&SEATS.collect_vec(), entrants.len(), by), Who::Guest.into());
            }
            (Field::Who(seat), ..) => {
                let is_free = |who: &&Who| {
                    let is_seated = entrants.iter().any(|entrant| entrant.who == **who);
                    !(is_seated && matches!(who, Who::Player(_))) || entrants[seat].who == **who
                };
                let free = self.candidates.iter().filter(is_free).cloned().collect_vec();
                let who = next_of(&free, entrants[seat].who.clone(), by);
                self.seat(seat, who);
            }
            (Field::Key(seat), ..) => {
                let is_free = |key: &&str| keys.owner_of(key).is_none_or(|owner| owner == seat);
                let free = claim_keys::OFFERED.into_iter().filter(is_free).collect_vec();
                entrants[seat].key =
                    keys.key_of(seat).map(|key| next_of(&free, key, by).to_owned());
            }
            (Field::HeadStart(seat), ..) => next_time(&HEAD_STARTS, &mut entrants[seat].head_start),
            (Field::AnswerTime(seat), ..) => {
                next_time(&ANSWER_TIMES, &mut entrants[seat].answer_time)
            }
            _ => {}
        }
    }

    /// Seats whoever is named so far. A new name becomes a profile when the match starts.
    fn type_name(&mut self, seat: usize, action: &Action, session: &Session) {
        _ = edit_line(&mut self.name, action, MAX_NAME_LENGTH);
        if let Ok(name) = ProfileName::new(self.name.value()) {
            self.seat(
                seat,
                Who::Player(session.profile.known_as(&name).unwrap_or(name).to_string()),
            );
        }
    }

    /// Also selects the seat again, as its row moves when earlier seats gain or lose fields.
    fn seat(&mut self, seat: usize, who: Who) {
        self.lineup.entrants[seat].who = who;
        let place = self.groups().concat().iter().position(|&field| field == Field::Who(seat));
        self.selection.index = place.unwrap_or(0);
    }

    fn set_key(&mut self, seat: usize, key: KeyCode) {
        let keys = ClaimKeys::of(&self.lineup);
        match claim_keys::name_of(key) {
            None => self.bad_key = Some(Label::KeyIsNeeded),
            Some(name) if keys.owner_of(&name).is_some_and(|owner| owner != seat) => {
                self.bad_key = Some(Label::KeyIsTaken);
            }
            name => self.lineup.entrants[seat].key = name,
        }
    }

    /// Why the match cannot start, if it cannot.
    fn fault(&self, lang: Lang) -> Option<String> {
        let typed = Some(self.name.value()).filter(|typed| !typed.is_empty());
        let bad_name = typed.and_then(|typed| ProfileName::new(typed).err());
        let bad_lineup = self.lineup.check().err().map(|fault| lang.lineup_fault(&fault));
        bad_name.map(|error| lang.bad_name(error)).or(bad_lineup)
    }

    fn row(&self, index: usize, field: Field, view: &View) -> Row {
        let lang = view.lang;
        let entrants = &self.lineup.entrants;
        let filter = self.filter.unwrap_or_default();
        let row = |label| Row::new(index, lang.label(label));
        match field {
            Field::Start => row(Label::StartMatch),
            Field::Scoring => row(Label::PlayFor).set_to(lang.label(match self.lineup.scoring {
                Scoring::FirstTo { .. } => Label::Points,
                Scoring::Pack => Label::OnePack,
            })),
            Field::Points(points) => row(Label::FirstTo).set_to(points.to_string()),
            Field::Penalty(is_on) => row(Label::Penalty).set_to(lang.on_or_off(is_on)),
            Field::House => {
                let standard = || lang.preset(filter.house.terms.preset()).to_owned();
                let name = lang.house_name(filter.house).unwrap_or_else(standard);
                row(Label::HouseRules).noting(format!("{name} ▸"))
            }
            Field::Level => row(Label::LevelSetting).set_to(lang.level_or_any(filter.level)),
            Field::Seats => row(Label::Seats).set_to(entrants.len().to_string()),
            Field::Who(seat) => {
                Row::new(index, lang.seat_number(seat)).set_to(lang.who(&entrants[seat].who))
            }
            Field::Key(seat) => {
                let keys = ClaimKeys::of(&self.lineup);
                row(Label::ClaimKey).set_to(lang.claim_key(keys.key_of(seat), view.theme.ascii))
            }
            Field::HeadStart(seat) => {
                row(Label::HeadStart).set_to(lang.whole_seconds(entrants[seat].head_start))
            }
            Field::AnswerTime(seat) => {
                row(Label::AnswerTime).set_to(lang.whole_seconds(entrants[seat].answer_time))
            }
        }
    }

    /// Explains the selected field.
    fn caption(&self, lang: Lang) -> String {
        let label = match self.selected() {
            Field::Start | Field::Scoring | Field::Points(_) | Field::Penalty(_) => {
                return lang.scoring_rule(self.lineup.scoring);
            }
            Field::Who(seat) if let Who::Computer(strength) = self.lineup.entrants[seat].who => {
                return lang.about_strength(strength).to_owned();
            }
            Field::House => Label::AboutHouseRules,
            Field::Level if self.lineup.scoring == Scoring::Pack => Label::AboutLevelOfPack,
            Field::Level => Label::AboutLevelOfMatch,
            Field::Seats | Field::Who(_) => Label::AboutSeats,
            Field::Key(_) => Label::AboutClaimKey,
            Field::HeadStart(_) | Field::AnswerTime(_) => Label::AboutHeadStart,
        };
        lang.label(label).to_owned()
    }

    fn update_rules(&mut self, mut rules: HouseRulesForm, action: &Action) -> Transition {
        match rules.edit(action) {
            ControlFlow::Break(house) => {
                self.filter = self.filter.map(|old| Filter { house, ..old })
            }
            ControlFlow::Continue(_) if *action == Action::Back => {}
            ControlFlow::Continue(transition) => {
                self.rules = Some(rules);
                return transition;
            }
        }
        Transition::Stay
    }
}

impl Screen for SeatsForm {
    fn heading(&self, _: &Activity, session: &Session) -> Heading {
        Heading { title: session.lang.mode(Mode::Versus).to_owned(), ..Heading::default() }
    }

    fn commands(&self, _: &Activity, _: &Session) -> Vec<Command> {
        let enter = if self.selected() == Field::House { Label::Choose } else { Label::StartNow };
        command::for_settings(command::ENTER.saying(enter).essential())
    }

    fn action_for_key(&self, key: KeyCode) -> Option<Action> {
        let is_offered = matches!(key, KeyCode::Char(_)) || claim_keys::name_of(key).is_some();
        let moves = matches!(key, KeyCode::Up | KeyCode::Down);
        (matches!(self.selected(), Field::Key(_)) && is_offered && !moves)
            .then_some(Action::SetClaimKey(key))
    }

    fn update(
        &mut self,
        action: &Action,
        activity: &mut Activity,
        session: &mut Session,
    ) -> Transition {
        if let Some(rules) = self.rules.take() {
            return self.update_rules(rules, action);
        }
        self.bad_key = None;
        match (action, self.selected()) {
            (Action::Edit(_) | Action::Paste(_), Field::Who(seat)) => {
                self.type_name(seat, action, session);
                return Transition::Stay;
            }
            (&Action::SetClaimKey(key), Field::Key(seat)) => self.set_key(seat, key),
            (Action::Confirm, _) => {}
            _ => self.name.reset(),
        }
        match (self.selection.update(action, self.groups().concat().len()), self.selected()) {
            (None, _) => return Transition::Pass,
            (Some(picked), Field::House) => self.change(Field::House, picked.by()),
            (Some(Picked::Entered), _) | (Some(Picked::Clicked(_)), Field::Start) => {
                if self.fault(session.lang).is_none() {
                    let started = activity.start_match(self.lineup.clone(), self.filter, session);
                    return Transition::ToGame.unless_refused(started);
                }
            }
            (Some(picked), field) => self.change(field, picked.by()),
        }
        Transition::Stay
    }

    fn draw(&mut self, activity: &Activity, session: &Session, view: &mut View, area: Rect) {
        if let Some(rules) = &mut self.rules {
            return rules.draw(activity, session, view, area);
        }
        let lang = view.lang;
        let mut indices = 0..;
        let rows = self.groups().map(|fields| {
            fields
                .into_iter()
                .zip(&mut indices)
                .map(|(field, at)| self.row(at, field, view))
                .collect_vec()
        });
        let heights = rows.each_ref().map(|rows| (cells(rows.len()) + 2).max(6));
        let bad_key = self.bad_key.map(|label| lang.label(label).to_owned());
        let fault = bad_key.or(self.fault(lang));
        let caption = self.caption(lang);
        let titles = [Label::TheMatch, Label::WhoPlays].map(|title| lang.label(title));
        let groups = Groups {
            groups: titles.into_iter().zip(rows).collect(),
            selection: &mut self.selection,
        };
        let page = if area.width >= 76 && area.height >= TALLEST_PANEL + 2 {
            let mut page = Page::new(area, 88, TALLEST_PANEL, 2);
            let [left, right] =
                page.body.layout(&Layout::horizontal([Fill(7), Fill(8)]).spacing(1));
            let panels =
                [Rect { height: heights[0], ..left }, Rect { height: heights[1], ..right }];
            page.caption.y = panels[0].union(panels[1]).bottom();
            groups.draw_in_panels(panels, view);
            page
        } else {
            groups.draw_as_list(2, view, area)
        };
        page.draw_backs(view);
        page.draw_error_or_caption(fault, &caption, view);
    }
}
