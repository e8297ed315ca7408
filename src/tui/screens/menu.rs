//! The menu: modes, settings, and the way to the other screens. It hides the cards.

use clap::ValueEnum;
use itertools::Itertools;
use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};

use super::challenge::ChallengeForm;
use super::course_map::CourseMap;
use super::help::Help;
use super::house_rules::HouseRulesForm;
use super::players::Players;
use super::seats::SeatsForm;
use super::stats::Statistics;
use crate::cards::{Card, Suit};
use crate::coach::Level;
use crate::game::{Mode, Setup};
use crate::progress::{Entry, ThemeName};
use crate::session::{Draft, Session};
use crate::text::Label;
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::groups::Groups;
use crate::tui::page::Page;
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::selection::{Picked, Selection, next_of};
use crate::tui::theme::Theme;
use crate::tui::view::{View, cells};
use crate::tui::widgets::{Face, Look, Row, Sprite};

/// A narrower window gets one list in place of a column for each group.
const NARROWEST_FOR_COLUMNS: u16 = 74;

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Resume,
    Mode(Mode),
    Setting(Setting),
    Challenge,
    HouseRules,
    Players,
    Stats,
    Help,
    Finish,
    Quit,
}

#[derive(Clone, Copy, PartialEq)]
enum Setting {
    Level,
    Impossible,
    Entry,
    Theme,
    Motion,
    Symbols,
    Language,
}

/// Each item, with the heading that it comes under.
fn items() -> Vec<(Label, Item)> {
    use Setting::*;
    let modes = Mode::value_variants().iter().copied().map(Item::Mode);
    let settings = [Level, Impossible, Entry, Theme, Motion, Symbols, Language].map(Item::Setting);
    let others = [Item::Stats, Item::Help, Item::Finish, Item::Quit];
    let play = [Item::Resume]
        .into_iter()
        .chain(modes)
        .chain([Item::Challenge])
        .map(|item| (Label::PlayHeading, item));
    let settings = [Item::Players, Item::HouseRules]
        .into_iter()
        .chain(settings)
        .map(|item| (Label::Settings, item));
    play.chain(settings).chain(others.map(|item| (Label::More, item))).collect()
}

pub(super) struct Menu {
    selection: Selection,
    draft: Draft,
}

impl Menu {
    pub fn new(draft: Draft) -> Self {
        Self { selection: Selection::default(), draft }
    }

    fn change(&self, setting: Setting, by: isize, session: &mut Session) -> Transition {
        let (Setup { filter, impossible, .. }, old) =
            (session.setup().clone(), session.profile.settings());
        match setting {
            Setting::Level => {
                let levels =
                    [None].into_iter().chain(Level::value_variants().iter().copied().map(Some));
                let level = next_of(&levels.collect_vec(), filter.level, by);
                return Transition::Stay.unless_refused(session.set_level(level, self.draft));
            }
            Setting::Impossible => {
                return Transition::Stay
                    .unless_refused(session.set_impossible(!impossible, self.draft));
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
        Transition::Stay
    }

    /// Moves to the first item of the next group, or of the last.
    fn jump(&mut self, by: isize) {
        let items = items();
        let groups = items.iter().map(|(group, _)| *group).dedup().collect_vec();
        let group = next_of(&groups, items[self.selection.index].0, by);
        self.selection.index = items.iter().position(|(of, _)| *of == group).unwrap_or(0);
    }
}

impl Screen for Menu {
    fn heading(&self, session: &Session) -> Heading {
        let is_paused = (session.rules().time_limit().is_some() || session.race().is_some())
            && session.is_under_way();
        Heading::new(session, if is_paused { Label::Paused } else { Label::MenuTitle })
    }

    fn commands(&self, _: &Session) -> Vec<Command> {
        use command::{BACK, ENTER, QUIT, SCROLL, SIDEWAYS};
        let rows = SCROLL.saying(Label::Move);
        vec![ENTER.saying(Label::Choose), rows, SIDEWAYS.saying(Label::Change), QUIT, BACK]
    }

    fn update(&mut self, action: &Action, session: &mut Session) -> Transition {
        let items = items();
        let Some(picked) = self.selection.update(action, items.len()) else {
            return Transition::Pass;
        };
        match (items[self.selection.index].1, picked) {
            (Item::Setting(setting), _) => self.change(setting, picked.by(), session),
            (_, Picked::Turned(by)) => {
                self.jump(by);
                Transition::Stay
            }
            (Item::Resume, _) => Transition::Close,
            (Item::Mode(Mode::Learn), _) => Transition::open(CourseMap::new(session)),
            (Item::Mode(Mode::Versus), _) => Transition::open(SeatsForm::new(session)),
            (Item::Challenge, _) => Transition::open(ChallengeForm::default()),
            (Item::Mode(mode), _) if session.is_playing(mode) => Transition::Close,
            (Item::Mode(mode), _) => {
                Transition::ToGame.unless_refused(session.switch_mode(mode, None))
            }
            (Item::HouseRules, _) => Transition::open(HouseRulesForm::new(session)),
            (Item::Players, _) => Transition::open(Players::of(&session.profile)),
            (Item::Stats, _) => Transition::open(Statistics::new(session.stats())),
            (Item::Help, _) => Transition::open(Help::default()),
            (Item::Finish, _) => {
                session.end_game();
                Transition::ToGame
            }
            (Item::Quit, _) => Transition::Quit,
        }
    }

    fn draw(&mut self, session: &Session, view: &mut View, area: Rect) {
        let (items, lang, theme) = (items(), view.lang, view.theme);
        let groups = items.iter().enumerate().chunk_by(|(_, (group, _))| *group);
        let groups = groups.into_iter().map(|(group, items)| {
            (
                lang.label(group),
                items.map(|(index, (_, item))| item.row(index, session, theme)).collect_vec(),
            )
        });
        let groups = groups.collect_vec();
        let selected = self.selection.index;
        let tallest = cells(groups.iter().map(|(_, rows)| rows.len()).max().unwrap_or(0)) + 2;
        let groups = Groups { groups, selection: &mut self.selection };
        let page = if area.width >= NARROWEST_FOR_COLUMNS && area.height > tallest {
            let page = Page::new(area, 96, tallest, 1 + area.height / 28);
            let columns = page
                .body
                .layout_vec(&Layout::horizontal([Fill(20), Fill(36), Fill(20)]).spacing(1));
            groups.draw_in_panels(columns, view);
            page
        } else {
            groups.draw_as_list(1, view, area)
        };
        page.draw_picture(preview(), view);
        page.draw_caption(&items[selected].1.about(session), view);
    }
}

/// One card of each kind, to judge a theme by.
fn preview() -> Vec<Sprite> {
    let dealt = |rank: Card, suit| Face::Dealt { value: rank, rank, suit: Some(suit) };
    let faces =
        [Face::Back, dealt(3, Suit::Spades), dealt(8, Suit::Hearts), Face::Number("24".to_owned())];
    let mut sprites = Sprite::row(faces);
    sprites[3].look = Look::Prize;
    sprites
}

impl Item {
    fn row(self, index: usize, session: &Session, theme: Theme) -> Row {
        let lang = session.lang;
        let row = |label| Row::new(index, lang.label(label));
        match self {
            Self::Resume => row(Label::Resume),
            Self::Mode(mode) => Row::new(index, lang.mode(mode)),
            Self::Setting(setting) => {
                let (label, value) = setting.words(session, theme);
                row(label).set_to(value)
            }
            Self::HouseRules => row(Label::HouseRules)
                .noting(lang.preset(session.setup().filter.house.terms.preset())),
            Self::Players => row(Label::Profile).noting(lang.player(session.profile.name())),
            Self::Challenge => row(Label::Challenge),
            Self::Stats => row(Label::Statistics),
            Self::Help => row(Label::HelpTitle),
            Self::Finish => row(Label::FinishGame),
            Self::Quit => row(Label::QuitGame),
        }
    }

    fn about(self, session: &Session) -> String {
        let (lang, setup) = (session.lang, session.setup());
        let applies = |is_so: bool, label| {
            if is_so && setup.deals_from_deck() { label } else { Label::NotInThisGame }
        };
        lang.label(match self {
            Self::Mode(mode) => return lang.about_mode(mode, setup),
            Self::Setting(Setting::Level) => {
                applies(setup.filter.house.has_levels(), Label::AboutLevel)
            }
            Self::Setting(Setting::Impossible) => {
                applies(setup.mode.rules().may_be_impossible, Label::AboutImpossible)
            }
            Self::Setting(Setting::Entry) => Label::AboutEntry,
            Self::Setting(Setting::Theme) => Label::AboutTheme,
            Self::Setting(Setting::Symbols) => Label::AboutSymbols,
            Self::HouseRules => Label::AboutHouseRules,
            Self::Players => Label::AboutPlayers,
            Self::Challenge => Label::AboutChallenge,
            Self::Finish => Label::AboutFinish,
            _ => return String::new(),
        })
        .to_owned()
    }
}

impl Setting {
    /// Its name and its value.
    fn words(self, session: &Session, theme: Theme) -> (Label, &'static str) {
        let (lang, setup, settings) = (session.lang, session.setup(), session.profile.settings());
        let either = |is_so: bool, yes, no| lang.label(if is_so { yes } else { no });
        match self {
            Self::Level => (
                Label::LevelSetting,
                setup.filter.level.map_or(lang.label(Label::AnyLevel), |level| lang.level(level)),
            ),
            Self::Impossible => (Label::ImpossibleSetting, lang.on_or_off(setup.impossible)),
            Self::Entry => (
                Label::EntrySetting,
                either(settings.entry == Entry::Steps, Label::Steps, Label::Typing),
            ),
            Self::Theme => (Label::ThemeSetting, lang.theme(session.theme())),
            Self::Motion => (Label::MotionSetting, lang.on_or_off(!settings.no_motion)),
            Self::Symbols => (Label::AsciiSetting, lang.on_or_off(theme.ascii)),
            Self::Language => (Label::LanguageSetting, lang.label(Label::ThisLanguage)),
        }
    }
}
