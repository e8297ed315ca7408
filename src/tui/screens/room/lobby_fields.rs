//! The host's choices in the lobby.

use std::time::Duration;

use clap::ValueEnum;

use super::group_chooser::GroupChooser;
use super::lobby::Lobby;
use crate::coach::Level;
use crate::game::room::{Counted, Plan, RoomMode};
use crate::progress::Group;
use crate::session::{Hosting, Session};
use crate::text::Label;
use crate::tui::form::{Field, SimpleForm};
use crate::tui::screen::Transition;
use crate::tui::screens::house_rules::HouseRulesForm;
use crate::tui::screens::prompt::Prompt;
use crate::tui::selection::{next_among, next_of, next_or_off};

const COUNTS: [usize; 8] = [3, 5, 10, 15, 20, 30, 50, 100];
/// The choices for a class's goal, in solves. 0 stands for ten solves for each pupil.
const GOALS: [usize; 7] = [0, 25, 50, 100, 200, 300, 500];
const SECONDS: [u64; 8] = [0, 20, 30, 45, 60, 90, 120, 180];

type LobbyField = Field<Lobby, Hosting>;

/// The lobby's fields, without the settings that have no effect on this kind of game.
pub(super) fn lobby_fields(hosting: &Hosting, session: &Session) -> Vec<LobbyField> {
    let lang = session.lang;
    let plan = hosting.room().plan();
    let filter = hosting.setup().filter;
    let is_dealt = hosting.setup().given.is_empty();
    let is_game = plan.mode.is_a_game();
    let (count_name, count) = lang.count_setting(plan);
    let field = |label| LobbyField::new(lang.label(label));
    let fields = [
        field(Label::StartRoom).into(),
        field(Label::GroupSetting)
            .value(format!("{} ▸", hosting.group().map_or(lang.label(Label::NoGroup), Group::name)))
            .opens(|_, session| GroupChooser::new(session).screen())
            .into(),
        of_plan(lang.label(Label::PlayHeading), lang.way_to_play(plan.mode), |plan, by| {
            plan.mode = next_of(RoomMode::ALL, plan.mode, by);
            plan.count = None;
        })
        .when(is_dealt),
        of_plan(lang.label(Label::ClassSetting), lang.on_or_off(plan.is_class), |plan, _| {
            plan.is_class ^= true;
            plan.count = plan.count.filter(|_| plan.mode.shares_hands());
        })
        .into(),
        field(Label::HouseRules)
            .value(lang.preset(filter.house.terms.preset()))
            .opens(|hosting, _| HouseRulesForm::new(hosting.setup()))
            .when(is_dealt && is_game),
        field(Label::LevelSetting)
            .value(lang.level_or_any(filter.level))
            .on_turn(move |_, hosting, session, by| {
                hosting.set_level(next_or_off(Level::value_variants(), filter.level, by), session)
            })
            .when(is_dealt && plan.mode.shares_hands() && hosting.house().has_levels()),
        of_plan(count_name, count, turn_count).when(is_dealt && is_game),
        of_plan(lang.label(Label::ClockSetting), lang.clock_setting(plan), |plan, by| {
            let limit = next_among(&SECONDS, plan.time_limit.unwrap_or_default().as_secs(), by);
            plan.time_limit = (limit > 0).then(|| Duration::from_secs(limit));
        })
        .when(is_game),
        field(Label::PlayToo)
            .value(lang.on_or_off(hosting.own_seat().is_some()))
            .on_turn(|_, hosting, session, _| toggle_own_seat(hosting, session))
            .on_enter(|_, hosting, session| toggle_own_seat(hosting, session))
            .when(is_game),
    ];
    let start = |_: &mut Lobby, hosting: &mut Hosting, session: &mut Session| {
        hosting.start(session.now()).into()
    };
    fields.into_iter().flatten().map(|field: LobbyField| field.or_start(start)).collect()
}

/// What the host should know before starting: that rules are set aside, or what a class list held.
pub(super) fn lobby_remark(hosting: &Hosting, session: &Session) -> Option<String> {
    session.lang.set_aside(&hosting.set_aside()).or_else(|| hosting.list_report.clone())
}

/// A setting that `turn` changes in the room's plan.
fn of_plan(label: &str, value: impl ToString, turn: fn(&mut Plan, isize)) -> LobbyField {
    LobbyField::new(label).value(value).on_turn(move |_, hosting, session, by| {
        let mut plan = hosting.room().plan();
        turn(&mut plan, by);
        hosting.change(session.now(), |room| room.set_plan(plan));
    })
}

fn turn_count(plan: &mut Plan, by: isize) {
    plan.count = match plan.counted() == Counted::ClassSolves {
        true => Some(next_among(&GOALS, plan.count.unwrap_or(0), by)).filter(|&goal| goal > 0),
        false => Some(next_among(&COUNTS, plan.count.unwrap_or(Plan::USUAL_COUNT), by)),
    };
}

fn toggle_own_seat(hosting: &mut Hosting, session: &Session) -> Transition {
    match hosting.own_seat() {
        Some(seat) => {
            hosting.remove(seat, session.now());
            Transition::Stay
        }
        None => Transition::open(Prompt::host_name(session)),
    }
}
