//! The menu, and the three lists that are one step into it. It hides the cards.

use clap::ValueEnum;
use ratatui::layout::Rect;
use ratatui::widgets::{Block, Padding};

use super::course_map::CourseMap;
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
use crate::text::{Label, RoomProblem};
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::page::Page;
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::selection::{Picked, Selection, next_of, next_or_off};
use crate::tui::theme::Theme;
use crate::tui::view::{View, cells};
use crate::tui::widgets::{Face, Look, Row, Sprite};

/// The rows of the longest list. All lists are laid out for this many, so the cards stay put.
const ROWS: u16 = 10;

#[derive(Clone, Copy, PartialEq)]
enum List {
    Main,
    Play,
    Friends,
    Settings,
}

#[derive(Clone, Copy, PartialEq)]
enum Item {
    List(List),
    Mode(Mode),
    Setting(Setting),
    MyCards,
    Challenge,
    Host,
    Join,
    Target,
    HouseRules,
    Players,
    Progress,
    Finish,
    Quit,
}

#[derive(Clone, Copy, PartialEq)]
enum Setting {
    SprintLength,
    Level,
    Impossible,
    Entry,
    Theme,
    Motion,
    Symbols,
    Language,
}

impl List {
    fn items(self, activity: &Activity) -> Vec<Item> {
        use Setting::*;
        match self {
            Self::Main => {
                let has_hands = match activity {
                    Activity::Alone(alone) => !alone.game.played().is_empty(),
                    _ => true,
                };
                let finish = (has_hands && activity.is_under_way()).then_some(Item::Finish);
                let places = [
                    Item::List(Self::Play),
                    Item::Mode(Mode::Daily),
                    Item::Mode(Mode::Climb),
                    Item::Mode(Mode::Learn),
                    Item::MyCards,
                    Item::List(Self::Friends),
                    Item::Progress,
                    Item::List(Self::Settings),
                ];
                places.into_iter().chain(finish).chain([Item::Quit]).collect()
            }
            Self::Play => {
                let elsewhere = [Mode::Daily, Mode::Climb, Mode::Learn, Mode::Versus];
                let modes = Mode::value_variants().iter().filter(|mode| !elsewhere.contains(mode));
                let choices = [SprintLength, Level, Impossible].map(Item::Setting);
                let rules = [Item::Target, Item::HouseRules];
                modes.copied().map(Item::Mode).chain(choices).chain(rules).collect()
            }
            Self::Friends => {
                vec![Item::Host, Item::Join, Item::Mode(Mode::Versus), Item::Challenge]
            }
            Self::Settings => {
                let settings = [Language, Theme, Entry, Motion, Symbols].map(Item::Setting);
                [Item::Players].into_iter().chain(settings).collect()
            }
        }
    }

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
    selection: Selection,
    draft: Draft,
}

impl Menu {
    pub fn new(draft: Draft) -> Self {
        Self { list: List::Main, selection: Selection::default(), draft }
    }

    fn open(&self, item: Item, activity: &mut Activity, session: &mut Session) -> Transition {
        match item {
            Item::List(list) => Transition::open(Self { list, ..Self::new(self.draft) }),
            Item::Mode(Mode::Learn) => Transition::open(CourseMap::new(session)),
            Item::Mode(Mode::Versus) => Transition::open(SeatsForm::new(activity, session)),
            Item::Mode(mode) if activity.is_playing(mode) => Transition::ToGame,
            Item::Mode(mode) => {
                Transition::ToGame.unless_refused(activity.leave_for(mode, session))
            }
            Item::Setting(_) => Transition::Stay,
            Item::MyCards => {
                Transition::open(MyCards::new("", activity.setup().filter.house, session))
            }
            Item::Host => match activity.host(Plan::default(), None, session) {
                Ok(()) => Transition::ToGame,
                Err(error) => Transition::Refuse(RoomProblem::Host(error).into()),
            },
            Item::Join => Transition::open(Prompt::address()),
            Item::Challenge => Transition::open(Prompt::challenge()),
            Item::Target => {
                Transition::open(HouseRulesForm::of(activity.setup().filter.house).at_target())
            }
            Item::HouseRules => Transition::open(HouseRulesForm::of(activity.setup().filter.house)),
            Item::Players => Transition::open(Players::of(&session.profile)),
            Item::Progress => Transition::open(Statistics::new(session.stats())),
            Item::Finish => {
                activity.end_game(session);
                Transition::ToGame
            }
            Item::Quit => Transition::Quit,
        }
    }

    fn change(
        &self,
        setting: Setting,
        by: isize,
        activity: &mut Activity,
        session: &mut Session,
    ) -> Transition {
        let setup = activity.setup();
        let old = session.profile.settings();
        let draft = self.draft;
        let mut changed = Ok(());
        match setting {
            Setting::SprintLength => {
                let length = next_of(Minutes::value_variants(), setup.sprint_length, by);
                changed = activity.set_sprint_length(length, draft, session);
            }
            Setting::Level => {
                let level = next_or_off(Level::value_variants(), setup.filter.level, by);
                changed = activity.set_level(level, draft, session);
            }
            Setting::Impossible => {
                changed = activity.set_impossible(!setup.impossible, draft, session)
            }
            Setting::Entry => session.profile.remember(|new| new.entry = old.entry.other()),
            Setting::Theme => {
                let theme = next_of(ThemeName::value_variants(), session.theme(), by);
                session.profile.remember(|new| new.theme = Some(theme));
            }
            Setting::Motion => session.profile.remember(|new| new.no_motion = !old.no_motion),
            Setting::Symbols => session.profile.remember(|new| new.ascii = !old.ascii),
            Setting::Language => session.switch_language(),
        }
        Transition::Stay.unless_refused(changed)
    }
}

impl Screen for Menu {
    fn heading(&self, activity: &Activity, session: &Session) -> Heading {
        let is_paused = (activity.setup().rules().time_limit().is_some()
            || matches!(activity, Activity::Match(_)))
            && activity.is_under_way();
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
        let items = self.list.items(activity);
        match (self.selection.update(action, items.len()), items[self.selection.index]) {
            (Some(picked), Item::Setting(setting)) => {
                self.change(setting, picked.by(), activity, session)
            }
            (None | Some(Picked::Turned(_)), _) => Transition::Pass,
            (Some(_), item) => self.open(item, activity, session),
        }
    }

    fn draw(&mut self, activity: &Activity, session: &Session, view: &mut View, area: Rect) {
        let items = self.list.items(activity);
        let theme = view.theme;
        let rows =
            items.iter().enumerate().map(|(index, item)| item.row(index, activity, session, theme));
        let page = Page::new(area, 48, ROWS + 2, 1);
        let list = Rect { height: page.body.height.min(cells(items.len()) + 2), ..page.body };
        // A short window has no rows to spare for a margin.
        let margin = u16::from(list.height == cells(items.len()) + 2);
        let block = Block::new().style(theme.surface()).padding(Padding::uniform(margin));
        view.render_choices(block, rows.collect(), &mut self.selection, list);
        page.draw_picture(preview(), view);
        let about = items.get(self.selection.index).map(|item| item.about(activity, session));
        let page = Page { caption: Rect { y: list.bottom(), ..page.caption }, ..page };
        page.draw_caption(&about.unwrap_or_default(), view);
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

impl Item {
    fn row(self, index: usize, activity: &Activity, session: &Session, theme: Theme) -> Row {
        let lang = session.lang;
        let terms = activity.setup().filter.house.terms;
        let row = |label| Row::new(index, lang.label(label));
        match self {
            Self::List(List::Play) => row(Label::PlayHeading).noting(lang.mode_state(
                Mode::Train,
                activity.setup(),
                session,
            )),
            Self::List(list) => row(list.title()),
            Self::Mode(Mode::Versus) => row(Label::MatchHere),
            Self::Mode(mode) => Row::new(index, lang.mode(mode)).noting(lang.mode_state(
                mode,
                activity.setup(),
                session,
            )),
            Self::Setting(setting) => {
                let (label, value) = setting.name_and_value(activity, session, theme);
                row(label).set_to(value)
            }
            Self::MyCards => row(Label::MyCards),
            Self::Host => row(Label::HostRoom),
            Self::Join => row(Label::JoinRoom),
            Self::Challenge => row(Label::ChallengeCode),
            Self::Target => row(Label::Target).noting(terms.target.to_string()),
            Self::HouseRules => row(Label::HouseRules).noting(lang.preset(terms.preset())),
            Self::Players => row(Label::Profile).noting(lang.player(session.profile.name())),
            Self::Progress => row(Label::Progress).noting(lang.progress_state(session)),
            Self::Finish => row(Label::FinishGame).noting(match activity {
                Activity::Alone(alone) => lang.tally(alone.game.score()),
                _ => String::new(),
            }),
            Self::Quit => row(Label::QuitGame),
        }
    }

    /// The line under the list while this item is selected.
    fn about(self, activity: &Activity, session: &Session) -> String {
        let lang = session.lang;
        let setup = activity.setup();
        let label = match self {
            Self::Mode(mode) => return lang.about_mode(mode, setup),
            Self::List(List::Play) => Label::AboutPlay,
            Self::List(List::Friends) => Label::AboutFriends,
            Self::List(List::Settings) => Label::AboutSettings,
            Self::Setting(Setting::SprintLength) => Label::AboutSprintLength,
            Self::Setting(Setting::Level) if !setup.filter.house.has_levels() => Label::NoLevels,
            Self::Setting(Setting::Level) => Label::AboutLevel,
            Self::Setting(Setting::Impossible) => Label::AboutImpossible,
            Self::Setting(Setting::Entry) => Label::AboutEntry,
            Self::Setting(Setting::Theme) => Label::AboutTheme,
            Self::Setting(Setting::Symbols) => Label::AboutSymbols,
            Self::MyCards => Label::AboutMyCards,
            Self::HouseRules => Label::AboutHouseRules,
            Self::Players => Label::AboutPlayers,
            Self::Progress => Label::AboutProgress,
            Self::Host => Label::AboutHostRoom,
            Self::Join => Label::AboutJoinRoom,
            Self::Challenge => Label::AboutChallenge,
            Self::Finish => Label::AboutFinish,
            _ => return String::new(),
        };
        lang.label(label).to_owned()
    }
}

impl Setting {
    fn name_and_value(
        self,
        activity: &Activity,
        session: &Session,
        theme: Theme,
    ) -> (Label, String) {
        let lang = session.lang;
        let setup = activity.setup();
        let settings = session.profile.settings();
        let (name, value) = match self {
            Self::SprintLength => (Label::SprintLength, &*lang.sprint_length(setup.sprint_length)),
            Self::Level => (Label::LevelSetting, lang.level_or_any(setup.filter.level)),
            Self::Impossible => (Label::ImpossibleSetting, lang.on_or_off(setup.impossible)),
            Self::Entry => {
                let entry =
                    if settings.entry == Entry::Steps { Label::Steps } else { Label::Typing };
                (Label::EntrySetting, lang.label(entry))
            }
            Self::Theme => (Label::ThemeSetting, lang.theme(session.theme())),
            Self::Motion => (Label::MotionSetting, lang.on_or_off(!settings.no_motion)),
            Self::Symbols => (Label::AsciiSetting, lang.on_or_off(theme.ascii)),
            Self::Language => (Label::LanguageSetting, lang.label(Label::ThisLanguage)),
        };
        (name, value.to_owned())
    }
}
