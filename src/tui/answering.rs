//! An answer in the making, by typing or by steps.

use tui_input::{Input, InputRequest};

use super::action::Action;
use super::line_edit::{TooLong, edit_line};
use crate::cards::Puzzle;
use crate::expr::Value;
use crate::game::{Merge, Move, Piles, Start};
use crate::judge::value_so_far;
use crate::parser::{MAX_LENGTH, plain_word, sign_for};
use crate::progress::Entry;
use crate::text::Label;

pub(super) struct Answering {
    puzzle: Puzzle,
    pub entry: Entry,
    pub input: Input,
    /// What the typed text is worth so far.
    pub value: Option<Value>,
    pub piles: Piles,
    /// The card that the arrow keys are on, once they have been used.
    pub cursor: Option<usize>,
}

/// What an action did to the answer.
pub(super) enum Effect {
    None,
    Changed,
    Move(Move),
    Caution(Label),
    TooLong,
}

impl Answering {
    pub fn new(puzzle: &Puzzle, entry: Entry) -> Self {
        let (piles, puzzle) = (Piles::new(&puzzle.hand), puzzle.clone());
        Self { puzzle, entry, input: Input::default(), value: None, piles, cursor: None }
    }

    pub fn is_begun(&self) -> bool {
        !self.input.value().is_empty() || self.piles.largest_merged().is_some()
    }

    /// Steps can be carried on in type. A half-typed text is no set of steps, and just waits.
    pub fn switch_to(&mut self, entry: Entry) {
        self.entry = entry;
        if let (Entry::Typing, "", Some(pile)) =
            (entry, self.input.value(), self.piles.largest_merged())
        {
            self.input = pile.to_string().into();
        }
    }

    pub fn update(&mut self, action: &Action) -> Effect {
        let effect = match (action, self.entry) {
            (Action::SwitchEntry, entry) => {
                self.switch_to(entry.other());
                Effect::Changed
            }
            (_, Entry::Typing) => self.update_typing(action),
            (_, Entry::Steps) => self.update_steps(action),
        };
        self.value = value_so_far(&self.puzzle, self.input.value());
        effect
    }

    fn update_typing(&mut self, action: &Action) -> Effect {
        match (action, Move::from_text(self.input.value())) {
            (Action::Hint, _) => Effect::Move(Move::Hint(Start::Typed(self.input.to_string()))),
            // A click on a card is how a child with a mouse begins.
            (&Action::Choose(place), None) => {
                self.entry = Entry::Steps;
                self.pick(place)
            }
            (Action::Choose(_), Some(_)) => Effect::Caution(Label::ClickWhileTyping),
            (Action::Confirm, Some(answer @ Move::Answer(_))) => Effect::Move(answer),
            (Action::Confirm, Some(word)) => {
                self.input.reset();
                Effect::Move(word)
            }
            _ => match edit_line(&mut self.input, action, MAX_LENGTH) {
                Ok(true) => Effect::Changed,
                Ok(false) => Effect::None,
                Err(TooLong) => Effect::TooLong,
            },
        }
    }

    fn update_steps(&mut self, action: &Action) -> Effect {
        match (action, self.piles.only(), self.cursor) {
            (Action::Hint, ..) => return Effect::Move(Move::Hint(Start::Piles(self.piles.all()))),
            (Action::Confirm, Some(all), _) => return Effect::Move(Move::Answer(all.to_string())),
            (Action::Confirm, None, Some(place)) => return self.pick(place),
            (Action::Confirm, None, None) => self.move_cursor(1),
            (&Action::Right(by), ..) => self.move_cursor(by),
            (&Action::Choose(place), ..) => {
                self.cursor = None;
                return self.pick(place);
            }
            (&Action::Edit(InputRequest::InsertChar(key)), ..) => return self.press(key),
            (&Action::Sign(op), ..) => self.piles.choose(op),
            (Action::Undo, ..) => self.piles.undo(),
            (Action::Paste(_), ..) => {
                self.entry = Entry::Typing;
                return self.update_typing(action);
            }
            _ => return Effect::None,
        }
        Effect::Changed
    }

    fn press(&mut self, key: char) -> Effect {
        let places = 1..=self.puzzle.cards().len();
        match (plain_word(&key.to_string()).parse(), sign_for(key)) {
            (Ok(place), _) if places.contains(&place) => {
                self.update_steps(&Action::Choose(place - 1))
            }
            (Ok(_), _) => Effect::Caution(Label::PickByPlace),
            (_, Some(op)) => self.update_steps(&Action::Sign(op)),
            _ => Effect::None,
        }
    }

    /// A last merge that makes the target is submitted.
    fn pick(&mut self, place: usize) -> Effect {
        match (self.piles.pick(place), self.piles.only()) {
            (Merge::DividesByZero, _) => Effect::Caution(Label::MergeDividesByZero),
            (Merge::Done, Some(all)) if all.value() == Value::target(self.puzzle.target) => {
                Effect::Move(Move::Answer(all.to_string()))
            }
            _ => Effect::Changed,
        }
    }

    fn move_cursor(&mut self, by: isize) {
        let places = self.puzzle.cards().len();
        let step = |place: usize| (place + places).wrapping_add_signed(by) % places;
        let start = self.cursor.or(self.piles.picked()).map_or(0, step);
        let round_the_table = std::iter::successors(Some(start), |&place| Some(step(place)));
        self.cursor = round_the_table.take(places).find(|&place| self.piles.at(place).is_some());
    }
}
