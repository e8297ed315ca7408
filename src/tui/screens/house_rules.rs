//! The screen that sets the house rules, and says how many hands they leave.

use std::ops::ControlFlow;

use clap::ValueEnum;
use itertools::Itertools;
use ratatui::layout::Rect;
use tui_input::InputRequest;

use crate::cards::{Faces, Op, Preset, Ranks, Signs, Target, Terms};
use crate::game::{Census, GAME_CARDS, House};
use crate::language::Lang;
use crate::parser::plain_word;
use crate::session::{Activity, Session};
use crate::text::Label;
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::page::{Page, sheet};
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::selection::{Picked, Selection, next_among, next_of};
use crate::tui::view::{View, cells};
use crate::tui::widgets::{Face, Row, Sprite};

/// The arrow keys cycle through these targets. Any other can be typed.
const USUAL_TARGETS: [u32; 12] = [10, 12, 15, 18, 20, 21, 24, 30, 36, 48, 60, 100];

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Preset,
    Lowest,
    Highest,
    Faces,
    Sign(Op),
    Whole,
    Cards,
    Target,
    Play,
}

const FIELDS: [Field; 12] = [
    Field::Preset,
    Field::Lowest,
    Field::Highest,
    Field::Faces,
    Field::Sign(Op::Add),
    Field::Sign(Op::Sub),
    Field::Sign(Op::Mul),
    Field::Sign(Op::Div),
    Field::Whole,
    Field::Cards,
    Field::Target,
    Field::Play,
];

pub(super) struct HouseRulesForm {
    house: House,
    census: Census,
    selection: Selection,
    /// The digits typed so far for the target. Any other key clears them.
    typed: String,
}

impl HouseRulesForm {
    pub fn of(house: House) -> Self {
        Self {
            house,
            census: house.census(),
            selection: Selection::default(),
            typed: String::new(),
        }
    }

    pub fn at_target(mut self) -> Self {
        self.select_target();
        self
    }

    /// Applies `action` to the form. Breaks with the house rules once the player accepts them.
    pub fn edit(&mut self, action: &Action) -> ControlFlow<House, Transition> {
        if let Action::Edit(InputRequest::InsertChar(key)) = action
            && key.is_numeric()
        {
            self.type_target(&plain_word(&key.to_string()));
            return ControlFlow::Continue(Transition::Stay);
        }
        self.typed.clear();
        match (self.selection.update(action, FIELDS.len()), FIELDS[self.selection.index]) {
            (None, _) => ControlFlow::Continue(Transition::Pass),
            (Some(Picked::Entered), _) | (Some(Picked::Clicked(_)), Field::Play) => {
                ControlFlow::Break(self.house)
            }
            (Some(picked), field) => {
                self.set(field.changed(self.house, picked.by()));
                ControlFlow::Continue(Transition::Stay)
            }
        }
    }

    fn select_target(&mut self) {
        self.selection.index = FIELDS.iter().position(|&field| field == Field::Target).unwrap_or(0);
    }

    fn set(&mut self, house: Option<House>) {
        if let Some(house) = house.filter(|&house| house != self.house) {
            self.house = house;
            self.census = house.census();
        }
    }

    /// Appends a digit to the target, or starts a new number if the result would be out of range.
    fn type_target(&mut self, digit: &str) {
        let target = |text: &str| Target::try_from(text.parse::<u32>().ok()?).ok();
        self.typed += digit;
        if target(&self.typed).is_none() {
            self.typed = digit.to_owned();
        }
        self.select_target();
        self.set(
            target(&self.typed)
                .map(|target| House { terms: Terms { target, ..self.house.terms }, ..self.house }),
        );
    }
}

impl Screen for HouseRulesForm {
    fn heading(&self, _: &Activity, session: &Session) -> Heading {
        Heading::new(session, Label::HouseRules)
    }

    fn commands(&self, _: &Activity, _: &Session) -> Vec<Command> {
        command::for_settings(command::ENTER.saying(Label::Play).essential())
    }

    fn update(
        &mut self,
        action: &Action,
        activity: &mut Activity,
        session: &mut Session,
    ) -> Transition {
        match self.edit(action) {
            ControlFlow::Break(house) => {
                Transition::ToGame.unless_refused(activity.set_house(house, session))
            }
            ControlFlow::Continue(transition) => transition,
        }
    }

    fn draw(&mut self, _: &Activity, _: &Session, view: &mut View, area: Rect) {
        let lang = view.lang;
        let page = Page::new(area, 52, cells(FIELDS.len()) + 2, 1);
        let rows = (0..).zip(FIELDS).map(|(at, field)| field.row(at, self.house, lang)).collect();
        let block = sheet(lang.label(Label::HouseRules), page.body, view);
        view.render_choices(block, rows, &mut self.selection, page.body);
        page.draw_picture(Sprite::row(self.census.example.iter().flat_map(Face::all_of)), view);
        page.draw_caption(&lang.census(&self.census), view);
    }
}

impl Field {
    /// `house` with this field moved `by` steps. `None` if that would leave no card or no sign.
    fn changed(self, mut house: House, by: isize) -> Option<House> {
        let Terms { rules, target } = &mut house.terms;
        let [low, high] = rules.deck.into();
        let signs = rules.signs;
        match self {
            Self::Preset => {
                let presets = Preset::value_variants().iter().copied().map(Some).collect_vec();
                house = next_of(&presets, house.terms.preset(), by)?.into();
            }
            Self::Lowest => {
                rules.deck = Ranks::new(next_of(&Vec::from_iter(0..=high), low, by), high)?
            }
            Self::Highest => {
                rules.deck = Ranks::new(low, next_of(&Vec::from_iter(low..=13), high, by))?
            }
            Self::Faces => {
                rules.faces = next_of(&[Faces::Ranked, Faces::Ten, Faces::One], rules.faces, by)
            }
            Self::Sign(sign) => {
                rules.signs =
                    Signs::of(Op::ALL.into_iter().filter(|&op| signs.allows(op) != (op == sign)))?;
            }
            Self::Whole => rules.whole ^= true,
            Self::Cards => house.cards = next_of(&GAME_CARDS.collect_vec(), house.cards, by),
            Self::Target => {
                *target = next_among(&USUAL_TARGETS, target.get().into(), by).try_into().ok()?
            }
            Self::Play => {}
        }
        Some(house)
    }

    fn row(self, index: usize, house: House, lang: Lang) -> Row {
        let row = |label| Row::new(index, lang.label(label));
        let rules = house.terms.rules;
        match self {
            Self::Preset => row(Label::Preset).set_to(lang.preset(house.terms.preset())),
            Self::Lowest => row(Label::LowestCard).set_to(rules.deck.range().start().to_string()),
            Self::Highest => row(Label::HighestCard).set_to(rules.deck.range().end().to_string()),
            Self::Faces => row(Label::FacesCount).set_to(
                rules.faces.shared_value().map_or("11 12 13".to_owned(), |value| value.to_string()),
            ),
            Self::Sign(op) => Row::new(index, format!("{} {}", op.typeset(), lang.sign(op)))
                .set_to(lang.on_or_off(rules.signs.allows(op))),
            Self::Whole => row(Label::WholeSteps).set_to(lang.on_or_off(rules.whole)),
            Self::Cards => row(Label::CardsInHand).set_to(house.cards.to_string()),
            Self::Target => row(Label::TargetSetting).set_to(house.terms.target.to_string()),
            Self::Play => row(Label::PlayByThese),
        }
    }
}
