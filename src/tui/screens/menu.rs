//! The menu: modes, settings, and the way to the other screens. It hides the cards.

use enum_map::Enum;
use itertools::Itertools;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span};

use super::help::Help;
use super::players::Players;
use super::stats::Statistics;
use crate::coach::Level;
use crate::game::{Mode, Setup};
use crate::progress::Entry;
use crate::session::Draft;
use crate::session::Session;
use crate::text::{Label, pad};
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::screen::{Screen, Transition};
use crate::tui::scroll::Scroll;
use crate::tui::view::{View, cells, top_around};

const NAME_WIDTH: usize = 18;

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Resume,
    Mode(Mode),
    Level,
    Impossible,
    Entry,
    Language,
    Players,
    Stats,
    Help,
    Finish,
    Quit,
}

const ITEMS: [Item; 15] = [
    Item::Resume,
    Item::Mode(Mode::Classic),
    Item::Mode(Mode::Train),
    Item::Mode(Mode::Sprint),
    Item::Mode(Mode::Daily),
    Item::Mode(Mode::FindAll),
    Item::Level,
    Item::Impossible,
    Item::Entry,
    Item::Language,
    Item::Players,
    Item::Stats,
    Item::Help,
    Item::Finish,
    Item::Quit,
];

pub(super) struct Menu {
    selected: usize,
    draft: Draft,
}

impl Screen for Menu {
    fn commands(&self, _: &Session) -> Vec<Command> {
        use command::{BACK, ENTER, QUIT, SCROLL, SIDEWAYS};
        let rows = SCROLL.saying(Label::Move);
        vec![ENTER.saying(Label::Choose), rows, SIDEWAYS.saying(Label::Change), QUIT, BACK]
    }

    fn update(&mut self, action: &Action, session: &mut Session) -> Transition {
        let by = match *action {
            Action::Down(rows) | Action::Wheel(rows) => {
                self.selected =
                    (self.selected + ITEMS.len()).wrapping_add_signed(rows) % ITEMS.len();
                return Transition::Stay;
            }
            Action::Choose(place) | Action::ChooseBackward(place) => {
                self.selected = place;
                if *action == Action::Choose(place) { 1 } else { -1 }
            }
            Action::Right(by) if ITEMS[self.selected].is_setting() => by,
            Action::Confirm => 1,
            _ => return Transition::Pass,
        };
        let Setup { filter, impossible, .. } = *session.game().setup();
        let is_under_way = !session.game().is_over() && filter.technique.is_none();
        match ITEMS[self.selected] {
            Item::Resume => Transition::Close,
            Item::Mode(mode) if mode == session.mode() && is_under_way => Transition::Close,
            Item::Mode(mode) => Transition::ToGame.unless_refused(session.switch_mode(mode, None)),
            Item::Level => Transition::Stay
                .unless_refused(session.set_level(next_level(filter.level, by), self.draft)),
            Item::Impossible => {
                Transition::Stay.unless_refused(session.set_impossible(!impossible, self.draft))
            }
            Item::Entry => {
                let other = session.profile.settings().entry.other();
                session.profile.remember(|settings| settings.entry = other);
                Transition::Stay
            }
            Item::Language => {
                session.switch_language();
                Transition::Stay
            }
            Item::Players => Transition::open(Players::of(&session.profile)),
            Item::Stats => Transition::open(Statistics::new(session.stats())),
            Item::Help => Transition::open(Help::default()),
            Item::Finish => {
                session.end_game();
                Transition::ToGame
            }
            Item::Quit => Transition::Quit,
        }
    }

    fn draw(&mut self, session: &Session, view: &mut View, area: Rect) {
        self.render(session, view, area);
    }
}

fn next_level(level: Option<Level>, by: isize) -> Option<Level> {
    let choices = 1 + enum_map::enum_len::<Level>();
    let place = level.map_or(0, |level| 1 + level.into_usize());
    ((place + choices).wrapping_add_signed(by) % choices).checked_sub(1).map(Level::from_usize)
}

impl Item {
    fn is_setting(self) -> bool {
        matches!(self, Self::Level | Self::Impossible | Self::Entry | Self::Language)
    }

    fn starts_group(self) -> bool {
        matches!(self, Self::Mode(Mode::Classic) | Self::Level | Self::Stats)
    }

    /// Its name, and what stands beside it.
    fn words(self, session: &Session) -> (&'static str, String) {
        let (lang, setup) = (session.lang, session.game().setup());
        let value = |text: &str, applies: bool| match applies {
            true => format!("‹ {text} ›"),
            false => format!("‹ {text} ›  {}", lang.label(Label::NotInThisGame)),
        };
        let is_dealt = setup.deals_from_deck();
        let (label, detail) = match self {
            Self::Mode(mode) => return (lang.mode(mode), lang.about_mode(mode).to_owned()),
            Self::Level => {
                let level = setup
                    .filter
                    .level
                    .map_or(lang.label(Label::AnyLevel), |level| lang.level(level));
                (Label::LevelSetting, value(level, is_dealt && setup.filter.has_levels()))
            }
            Self::Impossible => {
                let state = lang.label(if setup.impossible { Label::On } else { Label::Off });
                (
                    Label::ImpossibleSetting,
                    value(state, is_dealt && setup.mode.rules().may_be_impossible),
                )
            }
            Self::Entry => {
                let entry = if session.profile.settings().entry == Entry::Steps {
                    Label::Steps
                } else {
                    Label::Typing
                };
                (Label::EntrySetting, value(lang.label(entry), true))
            }
            Self::Language => {
                (Label::LanguageSetting, value(lang.label(Label::ThisLanguage), true))
            }
            Self::Players => (Label::Profile, session.profile.name().to_string()),
            Self::Resume => (Label::Resume, String::new()),
            Self::Stats => (Label::Statistics, String::new()),
            Self::Help => (Label::HelpTitle, String::new()),
            Self::Finish => (Label::FinishGame, String::new()),
            Self::Quit => (Label::QuitGame, String::new()),
        };
        (lang.label(label), detail)
    }
}

impl Menu {
    pub fn new(draft: Draft) -> Self {
        Self { selected: 0, draft }
    }

    fn render(&self, session: &Session, view: &mut View, area: Rect) {
        let theme = view.theme;
        let area = area.centered_horizontally(Constraint::Max(62));
        let width = usize::from(area.width).saturating_sub(4);
        let gap = |item: &Item| item.starts_group().then_some(None);
        let rows = ITEMS
            .iter()
            .enumerate()
            .flat_map(|(place, item)| gap(item).into_iter().chain([Some(place)]))
            .collect_vec();
        let line = |row: &Option<usize>| {
            let Some(place) = *row else { return Line::default() };
            let (item, is_selected) = (ITEMS[place], place == self.selected);
            let (name, mut detail) = item.words(session);
            // In a narrow window, half a description is worse than none.
            if 2 + NAME_WIDTH + Span::raw(&detail).width() > width && matches!(item, Item::Mode(_))
            {
                detail.clear();
            }
            let name = format!("{} {}", if is_selected { '▸' } else { ' ' }, pad(name, NAME_WIDTH));
            match (is_selected, item) {
                (true, _) => Line::styled(pad(&(name + &detail), width), theme.selected()),
                (false, Item::Mode(_)) => Line::from(vec![
                    Span::styled(name, theme.strong()),
                    Span::styled(detail, theme.quiet()),
                ]),
                (false, _) => Line::raw(name + &detail),
            }
        };
        let is_paused = session.game().rules().time_limit().is_some() && !session.game().is_over();
        let block =
            view.panel(view.lang.label(if is_paused { Label::Paused } else { Label::MenuTitle }));
        let area = area.centered_vertically(Constraint::Max(cells(rows.len()) + 2));
        let top =
            top_around(rows.iter().position(|&row| row == Some(self.selected)).unwrap_or(0), area);
        for (row, area) in view.scrolled(
            block,
            rows.iter().map(line).collect(),
            (&mut Scroll::default(), top),
            area,
        ) {
            let Some(place) = rows[row] else { continue };
            let left_arrow = Rect { x: area.x + cells(NAME_WIDTH) + 1, width: 3, ..area };
            view.button(left_arrow, Action::ChooseBackward(place));
            view.button(area, Action::Choose(place));
        }
    }
}
