//! The answer that the player is entering, either by typing or by merging cards step by step.

use itertools::Itertools;
use tui_input::{Input, InputRequest};

use super::keyed::{self, Keyed};
use crate::cards::Puzzle;
use crate::coach::{Judged, Position};
use crate::expr::{Expr, Op, Value};
use crate::game::{BadMerge, Move, Piles, continuing_begun};
use crate::judge::so_far;
use crate::parser::{MAX_LENGTH, plain_word};
use crate::progress::Entry;
use crate::text::{Caution, printable};
use crate::tui::action::Action;
use crate::tui::line_edit::{TooLong, edit_line};
use crate::tui::selection::turn;

pub(in crate::tui) struct Answering {
    puzzle: Puzzle,
    pub entry: Entry,
    /// The entry that the player asked for. A click or a paste changes `entry` for one hand only.
    pub chosen: Entry,
    pub input: Input,
    /// For each card, whether the typed text uses it.
    pub used: Vec<bool>,
    /// The value of the typed text so far.
    pub value: Option<Value>,
    pub piles: Piles,
    /// The last merge is submitted even if it misses the target, so signs cannot be tried for free.
    pub submits_last_merge: bool,
    /// A merged pile shows its sum, and not what that comes to.
    pub hides_values: bool,
    /// The card that the arrow keys are on, once they have been used.
    pub cursor: Option<usize>,
    /// In entry by steps, typed keys that could still mean more than one card, as `1` may be `12`.
    keys: String,
    /// Every key typed in steps since the last click, as it would read in the box.
    spelt: String,
    /// The first card or step, if a lesson took it. It cannot be undone.
    begun: Option<Expr>,
    /// Whether the typed text goes on from `begun`, so that the cards show it.
    pub continues_begun: bool,
}

/// What an action did to the answer.
pub(super) enum AnswerChange {
    None,
    Changed,
    Move(Move),
    Caution(Caution),
}

impl Answering {
    pub fn new(puzzle: &Puzzle, entry: Entry) -> Self {
        Self {
            puzzle: puzzle.clone(),
            entry,
            chosen: entry,
            input: Input::default(),
            used: vec![false; puzzle.cards().len()],
            value: None,
            piles: Piles::new(puzzle),
            submits_last_merge: false,
            cursor: None,
            keys: String::new(),
            spelt: String::new(),
            begun: None,
            continues_begun: false,
            hides_values: false,
        }
    }

    /// Takes the first card or step on the cards. Nothing is typed for the player.
    pub fn begin_with(&mut self, begun: &Expr) {
        self.piles = Piles::after(&self.puzzle, begun);
        self.begun = Some(begun.clone());
        self.reread();
    }

    fn has_own_merge(&self) -> bool {
        self.piles.merges().len() > self.begun.as_ref().map_or(0, |begun| begun.steps().len())
    }

    /// Whether the player has added nothing to what [`Self::begin_with`] gave, if anything.
    pub fn is_as_given(&self) -> bool {
        let has_step = self.has_own_merge() || self.piles.sign().is_some();
        self.input.value().is_empty()
            && !has_step
            && self.piles.picked_pile() == self.begun.as_ref()
    }

    pub fn is_begun(&self) -> bool {
        !self.input.value().trim().is_empty() || self.piles.picked().is_some()
    }

    /// Switching to typing copies the largest merged pile into an empty box. Switching to steps
    /// keeps the text for later, as it cannot be turned into merges.
    pub fn switch_to(&mut self, entry: Entry) {
        self.entry = entry;
        self.chosen = entry;
        if entry == Entry::Typing && self.input.value().is_empty() && self.has_own_merge() {
            let merged = self.piles.all().into_iter().filter(|pile| pile.card_count() > 1);
            let bracketed = |pile: Expr| match pile.needs_brackets_before(Op::Mul) {
                true => format!("({pile})"),
                false => pile.to_string(),
            };
            self.input =
                merged.max_by_key(Expr::card_count).map(bracketed).unwrap_or_default().into();
            self.reread();
        }
    }

    /// The finished steps as text, followed by the unfinished one: `3×8 = 24,  1+`.
    pub fn working(&self) -> String {
        let done = self
            .piles
            .merges()
            .iter()
            .filter_map(|merge| Some(merge.made.steps().last()?.to_string()));
        let is_new = |pile: &&Expr| self.piles.sign().is_some() || pile.card_count() == 1;
        let first = self.piles.picked_pile().filter(is_new).map(|pile| pile.value().typeset());
        let sign = self.piles.sign().map(|op| op.typeset().to_string());
        let in_hand = first.into_iter().chain(sign).chain([self.keys.clone()]).join("");
        done.chain(Some(in_hand).filter(|text| !text.is_empty())).join(",  ")
    }

    /// The picked pile as it would be written, and the sign after it: `7+5−`.
    pub fn sum_so_far(&self) -> String {
        let pile = self.piles.picked_pile().map(|pile| match self.piles.sign() {
            Some(op) if pile.needs_brackets_before(op) => format!("({pile}){}", op.typeset()),
            Some(op) => format!("{pile}{}", op.typeset()),
            None => pile.to_string(),
        });
        pile.unwrap_or_default() + &self.keys
    }

    pub(super) fn update(&mut self, action: &Action) -> AnswerChange {
        match (action, self.entry) {
            (Action::SwitchEntry, entry) => {
                self.switch_to(entry.other());
                AnswerChange::Changed
            }
            (_, Entry::Typing) => self.update_typing(action),
            (_, Entry::Steps) => {
                self.spell(action);
                let change = self.update_steps(action);
                self.back_to_typing(action, &change).unwrap_or(change)
            }
        }
    }

    /// What the player has typed, in either entry.
    pub fn typed(&self) -> &str {
        if self.entry == Entry::Typing { self.input.value() } else { &self.spelt }
    }

    fn spell(&mut self, action: &Action) {
        match *action {
            Action::Edit(InputRequest::InsertChar(key)) if self.spelt.len() < MAX_LENGTH => {
                self.spelt += &printable(&key.to_string());
            }
            Action::Pick if self.cursor.is_none() && self.spelt.len() < MAX_LENGTH => {
                self.spelt.push(' ');
            }
            Action::Undo => drop(self.spelt.pop()),
            Action::Choose(_) | Action::Sign(_) | Action::Right(_) => self.spelt.clear(),
            _ => {}
        }
    }

    /// Leaves steps if the player is really typing. Steps merge from left to right, so they would
    /// turn the right answer `1+3+2*10` into the wrong `(1+3+2)×10`.
    fn back_to_typing(&mut self, action: &Action, change: &AnswerChange) -> Option<AnswerChange> {
        let is_key = matches!(action, Action::Edit(_) | Action::Undo);
        if !is_key || self.entry == Entry::Typing || matches!(change, AnswerChange::Move(_)) {
            return None;
        }
        if Judged::in_game(&self.puzzle, &self.spelt).right().is_some() {
            self.input = std::mem::take(&mut self.spelt).into();
            self.piles = Piles::new(&self.puzzle);
            self.keys.clear();
        } else if *action == Action::Undo && self.is_back_at_the_start() {
            self.spelt.clear();
            if self.chosen == Entry::Steps {
                return None;
            }
        } else {
            return None;
        }
        self.entry = Entry::Typing;
        self.reread();
        Some(AnswerChange::Changed)
    }

    fn is_back_at_the_start(&self) -> bool {
        self.piles.picked().is_none() && self.piles.merges().is_empty() && self.keys.is_empty()
    }

    fn reread(&mut self) {
        let read = so_far(&self.puzzle, self.input.value());
        // After `8` or `3×8 = 24,` the text already shows the value, so do not repeat it.
        let is_news = !read.step.numbers.is_empty() && self.input.value().parse::<u32>().is_err();
        self.value = read.value.filter(|_| is_news);
        self.used = read.used;
        let continues = |begun| continuing_begun(&self.puzzle, begun, self.input.value()).is_some();
        self.continues_begun = self.begun.as_ref().is_some_and(continues) && !self.has_own_merge();
    }

    fn update_typing(&mut self, action: &Action) -> AnswerChange {
        let change = match (action, Move::from_text(self.input.value())) {
            (Action::Hint, _) => {
                AnswerChange::Move(Move::Hint(Position::Typed(self.input.to_string())))
            }
            // Clicking a card or a sign before anything is typed switches to entry by steps.
            (Action::Choose(_) | Action::Sign(_), None) => {
                self.entry = Entry::Steps;
                self.step(action)
            }
            (Action::Sign(op), _) => self.update_typing(&Action::Paste(op.typeset().to_string())),
            (Action::Choose(_), _) => AnswerChange::Caution(Caution::ClickWhileTyping),
            (Action::Confirm, Some(answer @ Move::Answer(_))) => AnswerChange::Move(answer),
            (Action::Confirm, Some(word)) => {
                self.input.reset();
                AnswerChange::Move(word)
            }
            _ => match edit_line(&mut self.input, action, MAX_LENGTH) {
                Ok(true) => AnswerChange::Changed,
                Ok(false) => AnswerChange::None,
                Err(TooLong) => AnswerChange::Caution(Caution::TooLong),
            },
        };
        self.reread();
        change
    }

    fn update_steps(&mut self, action: &Action) -> AnswerChange {
        match (action, self.keys.is_empty()) {
            (&Action::Edit(InputRequest::InsertChar(key)), _) => {
                self.keys += &plain_word(&key.to_string());
                // In a sprint, typing the 3 of `8*3=24` solves the hand and deals the next at once.
                // The `=24` then arrives on the new hand, so it is dropped.
                let ending = format!("={}", self.puzzle.terms.target);
                if self.piles.picked().is_some() || !ending.starts_with(&self.keys) {
                    return self.read_keys(false);
                } else if self.keys == ending {
                    self.keys.clear();
                    self.spelt.clear();
                }
                return AnswerChange::None;
            }
            (Action::Confirm | Action::Pick, false) => return self.read_keys(true),
            (Action::Undo, false) => self.keys.clear(),
            (_, _) => {
                self.keys.clear();
                return self.step(action);
            }
        }
        AnswerChange::Changed
    }

    fn step(&mut self, action: &Action) -> AnswerChange {
        match (action, self.piles.only(), self.cursor) {
            (Action::Hint, ..) => {
                return AnswerChange::Move(Move::Hint(Position::Piles(self.piles.all())));
            }
            (Action::Confirm, Some(all), _) => {
                return AnswerChange::Move(Move::Answer(all.to_string()));
            }
            (Action::Confirm | Action::Pick, None, Some(place)) => return self.pick(place),
            (&Action::Right(by), ..) => self.move_cursor(by),
            (&Action::Choose(place), ..) => {
                self.cursor = None;
                return self.pick(place);
            }
            (&Action::Sign(op), ..) if !self.puzzle.terms.rules.signs.allows(op) => {
                return AnswerChange::Caution(Caution::SignIsBarred(op));
            }
            (Action::Sign(_), ..) if self.piles.picked().is_none() => {
                return AnswerChange::Caution(Caution::CardComesFirst);
            }
            (&Action::Sign(op), ..) => self.piles.choose(op),
            (Action::Undo, ..) => match &self.begun {
                Some(begun) if !self.has_own_merge() => {
                    self.piles = Piles::after(&self.puzzle, begun)
                }
                _ => self.piles.undo(),
            },
            (Action::Paste(_), ..) => {
                self.entry = Entry::Typing;
                return self.update_typing(action);
            }
            _ => return AnswerChange::None,
        }
        AnswerChange::Changed
    }

    /// Applies each card or sign that `keys` spells, and stops at the first move or caution.
    fn read_keys(&mut self, is_final: bool) -> AnswerChange {
        while let Some((keyed, length)) =
            keyed::read(&self.keys, is_final, &self.piles, &self.puzzle)
        {
            self.keys.drain(..length);
            let change = match keyed {
                Keyed::Pick(place) => self.step(&Action::Choose(place)),
                Keyed::Sign(op) => self.step(&Action::Sign(op)),
                Keyed::NoSuchCard(name) => AnswerChange::Caution(Caution::NoSuchCard(name)),
                // An answer that starts with a bracket is being typed, so switch to typing.
                Keyed::Bracket if !self.is_begun() => self.step(&Action::Paste("(".to_owned())),
                Keyed::Bracket => AnswerChange::Caution(Caution::NoBrackets),
                Keyed::Nothing => AnswerChange::None,
            };
            if matches!(change, AnswerChange::Move(_) | AnswerChange::Caution(_)) {
                self.keys.clear();
                return change;
            }
        }
        AnswerChange::Changed
    }

    /// Picks a pile. If that is the last merge and it makes the target, the answer is submitted.
    fn pick(&mut self, place: usize) -> AnswerChange {
        match (self.piles.pick(place), self.piles.only()) {
            (Err(BadMerge::DividesByZero), _) => AnswerChange::Caution(Caution::DividesByZero),
            (Err(BadMerge::Breaks(step, breach)), _) => {
                AnswerChange::Caution(Caution::Breaks(step, breach))
            }
            (Ok(()), Some(all))
                if self.submits_last_merge
                    || all.value() == Value::target(self.puzzle.terms.target) =>
            {
                AnswerChange::Move(Move::Answer(all.to_string()))
            }
            (Ok(()), _) => AnswerChange::Changed,
        }
    }

    fn move_cursor(&mut self, by: isize) {
        let places = self.puzzle.cards().len();
        let step = |place: usize| turn(place, by, places);
        let start = self.cursor.or(self.piles.picked()).map_or(0, step);
        let round_the_table = std::iter::successors(Some(start), |&place| Some(step(place)));
        self.cursor = round_the_table.take(places).find(|&place| self.piles.at(place).is_some());
    }
}
