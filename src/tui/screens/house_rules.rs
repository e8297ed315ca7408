//! The screen that sets the house rules, and says how many hands they leave.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use clap::ValueEnum;
use itertools::{Itertools, chain};
use ratatui::layout::Rect;
use ratatui::widgets::{Block, Padding};
use tui_input::InputRequest;

use crate::cards::{Faces, Op, Preset, Ranks, Signs, Target, Terms};
use crate::game::{Census, GAME_CARDS, House, Setup};
use crate::language::Lang;
use crate::parser::plain_word;
use crate::session::{Activity, Session};
use crate::text::Label;
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::form::{Field, Form};
use crate::tui::page::Page;
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::selection::{next_among, next_of};
use crate::tui::view::{View, cells};
use crate::tui::widgets::{Face, Sprite};

/// The arrow keys cycle through these targets. Any other can be typed.
const USUAL_TARGETS: [u32; 12] = [10, 12, 15, 18, 20, 21, 24, 30, 36, 48, 60, 100];

/// House rules that belong to another screen, which has this one opened over it to change them.
pub(super) type SharedHouse = Rc<Cell<House>>;

pub(super) struct HouseRulesForm {
    house: House,
    /// Where the rules go when they are accepted. With `None`, the session plays by them.
    shared: Option<SharedHouse>,
    census: Census,
    form: Form,
    /// The digits typed so far for the target. Any other key clears them.
    typed: String,
}

impl HouseRulesForm {
    pub fn new(setup: &Setup) -> Self {
        Self::of(setup.filter.house)
    }

    /// The field of another form that shows `house`, and opens this screen to change it.
    pub fn field<S: 'static>(house: &SharedHouse, lang: Lang) -> Field<S> {
        let standard = || lang.preset(house.get().terms.preset()).to_owned();
        let name = lang.house_name(house.get()).unwrap_or_else(standard);
        let house = Rc::clone(house);
        Field::of(lang, Label::HouseRules, Label::AboutHouseRules)
            .value(format!("{name} ▸"))
            .opens(move |_, _| Self { shared: Some(Rc::clone(&house)), ..Self::of(house.get()) })
    }

    fn of(house: House) -> Self {
        let mut census = Census::begin(house);
        census.advance();
        Self { house, shared: None, census, form: Form::default(), typed: String::new() }
    }

    pub fn at_target(mut self, lang: Lang) -> Self {
        self.select_target(lang);
        self
    }

    fn fields(&self, lang: Lang) -> Vec<Field<Self>> {
        let Terms { rules, target } = self.house.terms;
        let [low, high] = rules.deck.into();
        let faces = rules.faces.shared_value().map_or("11 12 13".to_owned(), |one| one.to_string());
        let deck = [
            rule(lang.label(Label::Preset), lang.preset(self.house.terms.preset()), |house, by| {
                let presets = Preset::value_variants().iter().copied().map(Some).collect_vec();
                *house = next_of(&presets, house.terms.preset(), by)?.into();
                Some(())
            }),
            rule(lang.label(Label::LowestCard), low, move |house, by| {
                let low = next_of(&Vec::from_iter(0..=high), low, by);
                house.terms.rules.deck = Ranks::new(low, high)?;
                Some(())
            }),
            rule(lang.label(Label::HighestCard), high, move |house, by| {
                let allowed = (low..).take_while(|&high| Ranks::new(low, high).is_some());
                let high = next_of(&allowed.collect_vec(), high, by);
                house.terms.rules.deck = Ranks::new(low, high)?;
                Some(())
            }),
            rule(lang.label(Label::FacesCount), faces, move |house, by| {
                let all = [Faces::Ranked, Faces::Ten, Faces::One];
                house.terms.rules.faces = next_of(&all, rules.faces, by);
                Some(())
            }),
            rule(lang.label(Label::RedNegative), lang.on_or_off(rules.red_negative), |house, _| {
                house.terms.rules.red_negative ^= true;
                Some(())
            }),
        ];
        let signs = Op::ALL.map(|sign| {
            let label = format!("{} {}", sign.typeset(), lang.sign(sign));
            rule(label, lang.on_or_off(rules.signs.allows(sign)), move |house, _| {
                let toggled =
                    Op::ALL.into_iter().filter(|&op| rules.signs.allows(op) != (op == sign));
                house.terms.rules.signs = Signs::of(toggled)?;
                Some(())
            })
        });
        let rest = [
            rule(lang.label(Label::WholeSteps), lang.on_or_off(rules.whole), |house, _| {
                house.terms.rules.whole ^= true;
                Some(())
            }),
            rule(lang.label(Label::CardsInHand), self.house.cards, |house, by| {
                house.cards = next_of(&GAME_CARDS.collect_vec(), house.cards, by);
                Some(())
            }),
            rule(lang.label(Label::TargetSetting), target, move |house, by| {
                let next = next_among(&USUAL_TARGETS, target.get().into(), by);
                house.terms.target = next.try_into().ok()?;
                Some(())
            }),
            Field::new(lang.label(Label::PlayByThese)),
        ];
        chain!(deck, signs, rest).map(|field| field.on_enter(Self::accept)).collect()
    }

    fn accept(&mut self, activity: &mut Activity, session: &mut Session) -> Transition {
        match &self.shared {
            Some(shared) => {
                shared.set(self.house);
                Transition::Close
            }
            None => Transition::ToGame.unless_refused(activity.set_house(self.house, session)),
        }
    }

    fn select_target(&mut self, lang: Lang) {
        self.form.select(lang.label(Label::TargetSetting), &self.fields(lang));
    }

    fn set(&mut self, house: House) {
        if house != self.house {
            self.house = house;
            self.census = Census::begin(house);
            self.census.advance();
        }
    }

    /// Appends a digit to the target, or starts a new number if the result would be out of range.
    fn type_target(&mut self, digit: &str) {
        let parse = |text: &str| Target::try_from(text.parse::<u32>().ok()?).ok();
        self.typed += digit;
        if parse(&self.typed).is_none() {
            self.typed = digit.to_owned();
        }
        if let Some(target) = parse(&self.typed) {
            self.set(House { terms: Terms { target, ..self.house.terms }, ..self.house });
        }
    }
}

/// A setting that `turn` changes. It returns `None` to refuse a change that leaves no card or sign.
fn rule(
    label: impl Into<String>,
    value: impl ToString,
    turn: impl FnOnce(&mut House, isize) -> Option<()> + 'static,
) -> Field<HouseRulesForm> {
    Field::new(label).value(value).sets(|screen: &mut HouseRulesForm, by| {
        let mut house = screen.house;
        if turn(&mut house, by).is_some() {
            screen.set(house);
        }
    })
}

impl Screen for HouseRulesForm {
    fn heading(&self, _: &Activity, session: &Session) -> Heading {
        Heading::new(session, Label::HouseRules)
    }

    fn commands(&self, _: &Activity, _: &Session) -> Vec<Command> {
        let enter = if self.shared.is_some() { Label::Choose } else { Label::Play };
        command::for_settings(command::ENTER.saying(enter).essential())
    }

    fn update(
        &mut self,
        action: &Action,
        activity: &mut Activity,
        session: &mut Session,
    ) -> Transition {
        if let Action::Edit(InputRequest::InsertChar(key)) = action
            && key.is_numeric()
        {
            self.select_target(session.lang);
            self.type_target(&plain_word(&key.to_string()));
            return Transition::Stay;
        }
        self.typed.clear();
        self.form.update(action, self.fields(session.lang))(self, activity, session)
    }

    fn follow(&mut self, _: &Activity, _: &Session) {
        self.census.advance();
    }

    fn until_change(&self, _: &Activity, _: &Session) -> Option<Duration> {
        (!self.census.is_done()).then_some(Duration::ZERO)
    }

    fn draw(&mut self, _: &Activity, _: &Session, view: &mut View, area: Rect) {
        let lang = view.lang;
        let fields = self.fields(lang);
        let page = Page::new(area, 52, cells(fields.len()), 1);
        // With a border, 80x24 would have no room for the example.
        let block = Block::new().style(view.theme.surface()).padding(Padding::horizontal(1));
        self.form.draw(&fields, block, view, page.body);
        let example = self.census.example.clone().map(|hand| self.house.terms.puzzle(hand));
        page.draw_picture(Sprite::row(example.iter().flat_map(Face::all_of)), view);
        page.draw_caption(&lang.census(&self.census), view);
    }
}
