//! The set-up screen of a match: its scoring, house rules and level, and who plays with which key.

use std::time::Duration;

use clap::ValueEnum;
use crossterm::event::KeyCode;
use itertools::{Itertools, chain};
use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};
use tui_input::Input;

use super::claim_keys::{self, ClaimKeys};
use super::house_rules::{HouseRulesForm, SharedHouse};
use crate::coach::Level;
use crate::game::{Filter, Lineup, Mode, POINTS_TO_WIN, SEATS, Scoring, Who};
use crate::language::Lang;
use crate::opponents::Strength;
use crate::progress::{ChosenKeys, MAX_NAME_LENGTH, ProfileName};
use crate::session::{Activity, Session};
use crate::text::Label;
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::form::{Field, Form};
use crate::tui::grouped_rows::GroupedRows;
use crate::tui::line_edit::edit_line;
use crate::tui::page::Page;
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::selection::{next_of, next_or_off};
use crate::tui::view::{View, cells};

const HEAD_STARTS: [u64; 8] = [0, 3, 5, 10, 15, 20, 30, 60];
const ANSWER_TIMES: [u64; 5] = [12, 20, 32, 40, 60];
/// The height of the seats' panel with four people. The page always has this much room, so that no
/// row moves from under the mouse when seats are added.
const TALLEST_PANEL: u16 = 19;

pub(super) struct SeatsForm {
    lineup: Lineup,
    keys: ChosenKeys,
    /// `None` if the hands were given with `--hand`, so that there is nothing to deal. Its house
    /// rules are replaced by `house`.
    filter: Option<Filter>,
    house: SharedHouse,
    /// Everyone who can take a seat.
    candidates: Vec<Who>,
    form: Form,
    /// What has been typed on the selected seat.
    name: Input,
    /// Why the key that was just pressed cannot be the selected seat's.
    bad_key: Option<Label>,
}

impl SeatsForm {
    pub fn new(activity: &Activity, session: &Session) -> Self {
        let (lineup, filter) = activity.proposed_match(session);
        let players =
            session.profile.all_names().into_iter().map(|name| Who::Player(name.to_string()));
        let computers = Strength::value_variants().iter().copied().map(Who::Computer);
        Self {
            lineup,
            keys: activity.proposed_keys(session),
            filter,
            house: SharedHouse::new(filter.unwrap_or_default().house.into()),
            candidates: chain!(players, [Who::Guest], computers).collect(),
            form: Form::default(),
            name: Input::default(),
            bad_key: None,
        }
    }

    fn fields(&self, lang: Lang) -> Vec<Field<Self>> {
        let seats = Field::of(lang, Label::Seats, Label::AboutSeats)
            .value(self.lineup.entrants.len())
            .sets(|this: &mut Self, by| {
                let entrants = &mut this.lineup.entrants;
                entrants
                    .resize(next_of(&SEATS.collect_vec(), entrants.len(), by), Who::Guest.into());
            });
        let of_seats =
            (0..self.lineup.entrants.len()).flat_map(|seat| self.seat_fields(seat, lang));
        chain!(self.match_fields(lang), [seats], of_seats)
            .map(|field| field.or_start(Self::start))
            .collect()
    }

    /// The settings of the whole match, without those that would have no effect.
    fn match_fields(&self, lang: Lang) -> Vec<Field<Self>> {
        let scoring = self.lineup.scoring;
        let is_pack = scoring == Scoring::Pack;
        let of_scoring =
            |label| Field::<Self>::new(lang.label(label)).about(lang.scoring_rule(scoring));
        let mut fields = vec![of_scoring(Label::StartMatch)];
        if self.filter.is_some() {
            let other = if is_pack { Scoring::default() } else { Scoring::Pack };
            fields.push(
                of_scoring(Label::PlayFor)
                    .value(lang.label(if is_pack { Label::OnePack } else { Label::Points }))
                    .sets(move |this, _| this.lineup.scoring = other),
            );
        }
        if let Scoring::FirstTo { points, penalty } = scoring {
            fields.extend([
                of_scoring(Label::FirstTo).value(points).sets(move |this, by| {
                    let points = next_of(&POINTS_TO_WIN.collect_vec(), points, by);
                    this.lineup.scoring = Scoring::FirstTo { points, penalty };
                }),
                of_scoring(Label::Penalty).value(lang.on_or_off(penalty)).sets(move |this, _| {
                    this.lineup.scoring = Scoring::FirstTo { points, penalty: !penalty };
                }),
            ]);
        }
        let Some(filter) = self.filter else { return fields };
        fields.push(HouseRulesForm::field(&self.house, lang));
        if self.house.get().has_levels() {
            let about = if is_pack { Label::AboutLevelOfPack } else { Label::AboutLevelOfMatch };
            fields.push(
                Field::of(lang, Label::LevelSetting, about)
                    .value(lang.level_or_any(filter.level))
                    .sets(move |this: &mut Self, by| {
                        let level = next_or_off(Level::value_variants(), filter.level, by);
                        this.filter = Some(Filter { level, ..filter });
                    }),
            );
        }
        fields
    }

    fn seat_fields(&self, seat: usize, lang: Lang) -> Vec<Field<Self>> {
        let entrant = &self.lineup.entrants[seat];
        let about = match entrant.who {
            Who::Computer(strength) => lang.about_strength(strength),
            _ => lang.label(Label::AboutSeats),
        };
        let mut fields = vec![
            Field::<Self>::new(lang.seat_number(seat))
                .value(lang.who(&entrant.who))
                .about(about)
                .sets(move |this, by| this.turn_who(seat, by))
                .on_input(move |this, session, action| this.type_name(seat, &action, session)),
            Field::<Self>::of(lang, Label::HeadStart, Label::AboutHeadStart)
                .value(lang.whole_seconds(entrant.head_start))
                .sets(move |this, by| {
                    turn_time(&HEAD_STARTS, &mut this.lineup.entrants[seat].head_start, by);
                }),
        ];
        if self.lineup.needs_claims() && entrant.who.is_person() {
            let keys = ClaimKeys::of(&self.lineup, &self.keys);
            fields.extend([
                Field::<Self>::of(lang, Label::AnswerTime, Label::AboutHeadStart)
                    .value(lang.whole_seconds(entrant.answer_time))
                    .sets(move |this, by| {
                        turn_time(&ANSWER_TIMES, &mut this.lineup.entrants[seat].answer_time, by);
                    }),
                Field::<Self>::of(lang, Label::ClaimKey, Label::AboutClaimKey)
                    .value(lang.claim_key(keys.key_of(seat), false))
                    .value_in_ascii(lang.claim_key(keys.key_of(seat), true))
                    .sets(move |this, by| this.turn_key(seat, by))
                    .on_input(move |this, _, action| {
                        if let Action::SetClaimKey(key) = action {
                            this.set_key(seat, key);
                        }
                    }),
            ]);
        }
        fields
    }

    /// A player who has another seat is passed over.
    fn turn_who(&mut self, seat: usize, by: isize) {
        let entrants = &mut self.lineup.entrants;
        let is_free = |who: &&Who| {
            let is_seated = entrants.iter().any(|entrant| entrant.who == **who);
            !(is_seated && matches!(who, Who::Player(_))) || entrants[seat].who == **who
        };
        let free = self.candidates.iter().filter(is_free).cloned().collect_vec();
        entrants[seat].who = next_of(&free, entrants[seat].who.clone(), by);
    }

    /// Edits the typed name and, if it is valid, gives the seat to that player. A new name becomes
    /// a profile when the match starts.
    fn type_name(&mut self, seat: usize, action: &Action, session: &Session) {
        _ = edit_line(&mut self.name, action, MAX_NAME_LENGTH);
        if let Ok(name) = ProfileName::new(self.name.value()) {
            let name = session.profile.known_as(&name).unwrap_or(name);
            self.lineup.entrants[seat].who = Who::Player(name.to_string());
        }
    }

    fn turn_key(&mut self, seat: usize, by: isize) {
        let keys = ClaimKeys::of(&self.lineup, &self.keys);
        let is_free = |key: &&str| keys.owner_of(key).is_none_or(|owner| owner == seat);
        let free = claim_keys::OFFERED.into_iter().filter(is_free).collect_vec();
        if let Some(key) = keys.key_of(seat) {
            self.keys.insert(seat, next_of(&free, key, by).to_owned());
        }
    }

    fn set_key(&mut self, seat: usize, key: KeyCode) {
        let keys = ClaimKeys::of(&self.lineup, &self.keys);
        match claim_keys::name_of(key) {
            None => self.bad_key = Some(Label::KeyIsNeeded),
            Some(name) if keys.owner_of(&name).is_some_and(|owner| owner != seat) => {
                self.bad_key = Some(Label::KeyIsTaken);
            }
            Some(name) => drop(self.keys.insert(seat, name)),
        }
    }

    fn start(&mut self, activity: &mut Activity, session: &mut Session) -> Transition {
        if self.fault(session.lang).is_some() {
            return Transition::Stay;
        }
        let filter = self.filter.map(|filter| Filter { house: self.house.get(), ..filter });
        session.claim_keys = self.keys.clone();
        Transition::ToGame.unless_refused(activity.start_match(
            self.lineup.clone(),
            filter,
            session,
        ))
    }

    /// Why the match cannot start, if it cannot.
    fn fault(&self, lang: Lang) -> Option<String> {
        let typed = Some(self.name.value()).filter(|typed| !typed.is_empty());
        let bad_name = typed.and_then(|typed| ProfileName::new(typed).err());
        let bad_lineup = self.lineup.check().err().map(|fault| lang.lineup_fault(&fault));
        bad_name.map(|error| lang.bad_name(error)).or(bad_lineup)
    }
}

fn turn_time(seconds: &[u64], time: &mut Duration, by: isize) {
    *time = Duration::from_secs(next_of(seconds, time.as_secs(), by));
}

impl Screen for SeatsForm {
    fn heading(&self, _: &Activity, session: &Session) -> Heading {
        Heading::titled(session.lang.mode(Mode::Versus))
    }

    fn commands(&self, _: &Activity, session: &Session) -> Vec<Command> {
        command::for_settings(self.form.enter(&self.fields(session.lang)).essential())
    }

    fn action_for_key(&self, key: KeyCode) -> Option<Action> {
        let is_offered = matches!(key, KeyCode::Char(_)) || claim_keys::name_of(key).is_some();
        let moves = matches!(key, KeyCode::Up | KeyCode::Down);
        (self.form.is_on(Label::ClaimKey) && is_offered && !moves)
            .then_some(Action::SetClaimKey(key))
    }

    fn update(
        &mut self,
        action: &Action,
        activity: &mut Activity,
        session: &mut Session,
    ) -> Transition {
        self.bad_key = None;
        if !matches!(action, Action::Edit(_) | Action::Paste(_) | Action::Confirm) {
            self.name.reset();
        }
        self.form.update(action, self.fields(session.lang))(self, activity, session)
    }

    fn draw(&mut self, _: &Activity, _: &Session, view: &mut View, area: Rect) {
        let lang = view.lang;
        let fields = self.fields(lang);
        let mut match_rows = self.form.rows(&fields, view);
        let seat_rows = match_rows.split_off(self.match_fields(lang).len());
        let heights = [&match_rows, &seat_rows].map(|rows| (cells(rows.len()) + 2).max(6));
        let groups = GroupedRows {
            groups: vec![
                (lang.label(Label::TheMatch), match_rows),
                (lang.label(Label::WhoPlays), seat_rows),
            ],
            selected: self.form.index_in(&fields),
            offset: &mut self.form.offset,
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
        let bad_key = self.bad_key.map(|label| lang.label(label).to_owned());
        page.draw_error_or_caption(bad_key.or(self.fault(lang)), self.form.about(&fields), view);
    }
}
