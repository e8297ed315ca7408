//! The menu, and the three lists that are one step into it. It hides the cards.

use clap::ValueEnum;
use itertools::chain;
use ratatui::layout::Rect;
use ratatui::widgets::{Block, Padding};

use super::course_map::CourseMap;
use super::desk::Desk;
use super::house_rules::HouseRulesForm;
use super::my_cards::MyCards;
use super::players::Players;
use super::prompt::Prompt;
use super::seats::SeatsForm;
use super::stats::Statistics;
use crate::cards::{Card, Suit};
use crate::coach::Level;
use crate::game::room::Plan;
use crate::game::{Minutes, Mode};
use crate::progress::{Entry, ThemeName};
use crate::session::{Activity, Draft, Session};
use crate::text::Label;
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::form::{Field, Form, SimpleForm};
use crate::tui::page::Page;
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::selection::{next_of, next_or_off};
use crate::tui::view::{View, cells};
use crate::tui::widgets::{Face, Look, Sprite};

/// The rows of the longest list. All lists are laid out for this many, so the cards stay put.
const ROWS: u16 = 10;

type Item = Field<Menu>;

#[derive(Clone, Copy, PartialEq)]
enum List {
    Main,
    Play,
    Friends,
    Settings,
}

impl List {
    fn title(self) -> Label {
        match self {
            Self::Main => Label::MenuTitle,
            Self::Play => Label::PlayHeading,
            Self::Friends => Label::Friends,
            Self::Settings => Label::Settings,
        }
    }
}

pub(super) struct Menu {
    list: List,
    form: Form,
    draft: Draft,
}

impl Menu {
    pub fn new(draft: Draft) -> Self {
        Self { list: List::Main, form: Form::default(), draft }
    }

    fn fields(&self, activity: &Activity, session: &Session) -> Vec<Field<Self>> {
        match self.list {
            List::Main => main_fields(activity, session),
            List::Play => play_fields(activity, session),
            List::Friends => friends_fields(activity, session),
            List::Settings => settings_fields(session),
        }
    }
}

fn main_fields(activity: &Activity, session: &Session) -> Vec<Item> {
    let lang = session.lang;
    let list = |list: List, about| {
        Item::of(lang, list.title(), about)
            .on_enter(move |menu, _, _| Transition::open(Menu { list, ..Menu::new(menu.draft) }))
    };
    let mut fields = vec![
        list(List::Play, Label::AboutPlay).value(lang.mode_state(
            Mode::Train,
            activity.setup(),
            session,
        )),
        mode_field(Mode::Daily, activity, session),
        mode_field(Mode::Learn, activity, session).opens(|_, session| CourseMap::new(session)),
        Item::of(lang, Label::MyCards, Label::AboutMyCards)
            .opens(|activity, session| MyCards::new("", activity.setup().filter.house, session)),
        list(List::Friends, Label::AboutFriends),
        Item::of(lang, Label::Desk, Label::AboutDesk)
            .opens(|_, session| Desk::new(session).screen()),
        Item::of(lang, Label::Progress, Label::AboutProgress)
            .value(lang.progress_state(session))
            .opens(|_, session| Statistics::new(session.stats())),
        list(List::Settings, Label::AboutSettings),
    ];
    let score = match activity {
        Activity::Alone(alone) if alone.game.played().is_empty() => None,
        Activity::Alone(alone) => Some(lang.tally(alone.game.score())),
        _ => Some(String::new()),
    };
    if let Some(score) = score.filter(|_| activity.is_under_way()) {
        fields.push(Item::of(lang, Label::FinishGame, Label::AboutFinish).value(score).on_enter(
            |_, activity, session| {
                activity.end_game(session);
                Transition::ToGame
            },
        ));
    }
    fields.push(Item::new(lang.label(Label::QuitGame)).on_enter(|_, _, _| Transition::Quit));
    fields
}

fn mode_field(mode: Mode, activity: &Activity, session: &Session) -> Item {
    let lang = session.lang;
    Item::new(lang.mode(mode))
        .value(lang.mode_state(mode, activity.setup(), session))
        .about(lang.about_mode(mode, activity.setup()))
        .on_enter(move |_, activity, session| match activity.is_playing(mode) {
            true => Transition::ToGame,
            false => Transition::ToGame.unless_refused(activity.leave_for(mode, session)),
        })
}

fn play_fields(activity: &Activity, session: &Session) -> Vec<Item> {
    let lang = session.lang;
    let setup = activity.setup();
    let house = setup.filter.house;
    let elsewhere = [Mode::Daily, Mode::Learn, Mode::Versus];
    let modes = Mode::value_variants().iter().filter(|mode| !elsewhere.contains(mode));
    let about_level = if house.has_levels() { Label::AboutLevel } else { Label::NoLevels };
    let choices = [
        Item::of(lang, Label::SprintLength, Label::AboutSprintLength)
            .value(lang.sprint_length(setup.sprint_length))
            .on_turn(|menu, activity, session, by| {
                let length = next_of(Minutes::value_variants(), activity.setup().sprint_length, by);
                activity.set_sprint_length(length, menu.draft, session)
            }),
        Item::of(lang, Label::LevelSetting, about_level)
            .value(lang.level_or_any(setup.filter.level))
            .on_turn(|menu, activity, session, by| {
                let level = next_or_off(Level::value_variants(), activity.setup().filter.level, by);
                activity.set_level(level, menu.draft, session)
            }),
        Item::of(lang, Label::ImpossibleSetting, Label::AboutImpossible)
            .value(lang.on_or_off(setup.impossible))
            .on_turn(|menu, activity, session, _| {
                activity.set_impossible(!activity.setup().impossible, menu.draft, session)
            }),
        Item::new(lang.label(Label::Target)).value(house.terms.target).opens(
            |activity, session| HouseRulesForm::new(activity.setup()).at_target(session.lang),
        ),
        Item::of(lang, Label::HouseRules, Label::AboutHouseRules)
            .value(lang.preset(house.terms.preset()))
            .opens(|activity, _| HouseRulesForm::new(activity.setup())),
    ];
    chain!(modes.map(|&mode| mode_field(mode, activity, session)), choices).collect()
}

fn friends_fields(activity: &Activity, session: &Session) -> Vec<Item> {
    let lang = session.lang;
    vec![
        Item::of(lang, Label::HostRoom, Label::AboutHostRoom).on_enter(|_, activity, session| {
            match activity.host(Plan::default(), session) {
                Ok(()) => Transition::ToGame,
                Err(error) => Transition::Refuse(error.into()),
            }
        }),
        Item::of(lang, Label::JoinRoom, Label::AboutJoinRoom).opens(|_, _| Prompt::address()),
        Item::new(lang.label(Label::MatchHere))
            .about(lang.about_mode(Mode::Versus, activity.setup()))
            .opens(|activity, session| SeatsForm::new(activity, session)),
        Item::of(lang, Label::ChallengeCode, Label::AboutChallenge)
            .opens(|_, _| Prompt::challenge()),
    ]
}

fn settings_fields(session: &Session) -> Vec<Item> {
    let lang = session.lang;
    let old = session.profile.settings();
    let entry = if old.entry == Entry::Steps { Label::Steps } else { Label::Typing };
    vec![
        Item::of(lang, Label::Profile, Label::AboutPlayers)
            .value(lang.player(session.profile.name()))
            .opens(|_, session| Players::of(&session.profile)),
        Item::new(lang.label(Label::LanguageSetting))
            .value(lang.label(Label::ThisLanguage))
            .on_turn(|_, _, session, _| session.switch_language()),
        Item::of(lang, Label::ThemeSetting, Label::AboutTheme)
            .value(lang.theme(session.theme()))
            .on_turn(|_, _, session, by| {
                let theme = next_of(ThemeName::value_variants(), session.theme(), by);
                session.profile.remember(|new| new.theme = Some(theme));
            }),
        Item::of(lang, Label::EntrySetting, Label::AboutEntry).value(lang.label(entry)).on_turn(
            move |_, _, session, _| session.profile.remember(|new| new.entry = old.entry.other()),
        ),
        Item::new(lang.label(Label::MotionSetting)).value(lang.on_or_off(!old.no_motion)).on_turn(
            move |_, _, session, _| session.profile.remember(|new| new.no_motion = !old.no_motion),
        ),
        Item::of(lang, Label::AsciiSetting, Label::AboutSymbols)
            .value(lang.on_or_off(false))
            .value_in_ascii(lang.on_or_off(true))
            .on_turn(move |_, _, session, _| {
                session.profile.remember(|new| new.ascii = !old.ascii)
            }),
    ]
}

impl Screen for Menu {
    fn heading(&self, activity: &Activity, session: &Session) -> Heading {
        let is_timed = activity.setup().rules().time_limit().is_some()
            || matches!(activity, Activity::Match(_));
        let is_paused = is_timed && activity.is_under_way();
        Heading::new(session, if is_paused { Label::Paused } else { self.list.title() })
    }

    fn commands(&self, _: &Activity, _: &Session) -> Vec<Command> {
        use command::{BACK, ENTER, HELP, SCROLL, SIDEWAYS};
        let has_settings = matches!(self.list, List::Play | List::Settings);
        let other = if has_settings { SIDEWAYS.saying(Label::Change) } else { HELP.essential() };
        vec![ENTER.saying(Label::Choose), SCROLL.saying(Label::Move), other, BACK]
    }

    fn update(
        &mut self,
        action: &Action,
        activity: &mut Activity,
        session: &mut Session,
    ) -> Transition {
        self.form.update(action, self.fields(activity, session))(self, activity, session)
    }

    fn draw(&mut self, activity: &Activity, session: &Session, view: &mut View, area: Rect) {
        let fields = self.fields(activity, session);
        let page = Page::new(area, 48, ROWS + 2, 1);
        let full_height = cells(fields.len()) + 2;
        let list = Rect { height: page.body.height.min(full_height), ..page.body };
        // A short window has no rows to spare for a margin.
        let margin = u16::from(list.height == full_height);
        let block = Block::new().style(view.theme.surface()).padding(Padding::uniform(margin));
        self.form.draw(&fields, block, view, list);
        page.draw_picture(preview(), view);
        let page = Page { caption: Rect { y: list.bottom(), ..page.caption }, ..page };
        page.draw_caption(self.form.about(&fields), view);
    }
}

/// One card of each kind, so that a change of theme shows at once.
fn preview() -> Vec<Sprite> {
    let dealt = |rank: Card, suit| Face::Dealt { value: rank, rank, suit: Some(suit) };
    let faces =
        [Face::Back, dealt(3, Suit::Spades), dealt(8, Suit::Hearts), Face::Number("24".to_owned())];
    let mut sprites = Sprite::row(faces);
    sprites[3].look = Look::Prize;
    sprites
}
