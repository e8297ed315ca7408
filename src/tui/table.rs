//! The answer in the making, by typing or by steps, and what actions do to it.

use tui_input::{Input, InputRequest};
use unicode_width::UnicodeWidthStr;

use super::action::Action;
use super::app::App;
use super::widgets::Forms;
use crate::coach::Position;
use crate::expr::Value;
use crate::game::{Game, Merge, Mode, Move, Outcome, Piles, Reply};
use crate::parser::{MAX_LENGTH, Span};
use crate::progress::Entry;
use crate::text::{Label, printable};

/// Text wider than this may not all be in view.
const NARROWEST_BOX: usize = 30;

/// What the line under the box says. It is worded when drawn, so it follows the language.
pub(super) enum Remark {
    Reply(Reply),
    Caution(Label),
    TooLong,
}

#[derive(Default)]
pub(super) struct Table {
    pub input: Input,
    pub piles: Piles,
    /// The card that the arrow keys are on, once they have been used.
    pub cursor: Option<usize>,
    pub remark: Option<Remark>,
}

impl Table {
    pub fn for_game(game: &Game) -> Self {
        let piles = game.round().map(|round| Piles::new(&round.puzzle.hand));
        Self { piles: piles.unwrap_or_default(), ..Self::default() }
    }

    pub fn is_worked_on(&self) -> bool {
        !self.input.value().is_empty() || self.piles.largest_merged().is_some()
    }

    /// The spot to mark in the box, for as long as the text is the one that was judged.
    pub fn spot(&self) -> Option<Span> {
        match &self.remark {
            Some(Remark::Reply(Reply::Slip(judged) | Reply::Miss(judged)))
                if judged.text == self.input.value() =>
            {
                judged.span()
            }
            _ => None,
        }
    }

    fn edit(&mut self, action: Action) {
        let changed = edit_line(&mut self.input, action, MAX_LENGTH);
        // A hint or a miss is still worth reading while the next try is typed.
        let is_worth_keeping = matches!(
            self.remark,
            Some(Remark::Reply(Reply::Hint(_) | Reply::Miss(_) | Reply::Right(_) | Reply::Found))
        );
        match changed {
            Err(TooLong) => self.remark = Some(Remark::TooLong),
            Ok(true) if !is_worth_keeping => self.remark = None,
            Ok(_) => {}
        }
    }

    fn move_cursor(&mut self, by: isize, places: usize) {
        let step = |place: usize| (place + places).wrapping_add_signed(by) % places;
        let start = self.cursor.or(self.piles.picked()).map_or(0, step);
        let mut round_the_table =
            std::iter::successors(Some(start), |&place| Some(step(place))).take(places);
        self.cursor = round_the_table.find(|&place| self.piles.at(place).is_some());
    }
}

pub(super) struct TooLong;

/// Returns whether the text changed. What would pass `limit` is refused whole.
pub(super) fn edit_line(input: &mut Input, action: Action, limit: usize) -> Result<bool, TooLong> {
    let requests: Vec<InputRequest> = match action {
        Action::Paste(text) => {
            printable(text.trim()).chars().take(limit + 1).map(InputRequest::InsertChar).collect()
        }
        Action::Edit(InputRequest::InsertChar(c)) => {
            printable(&c.to_string()).chars().map(InputRequest::InsertChar).collect()
        }
        Action::Edit(request) => vec![request],
        _ => Vec::new(),
    };
    let mut edited = input.clone();
    for request in requests {
        edited.handle(request);
    }
    if edited.value().chars().count() > limit {
        return Err(TooLong);
    }
    let has_changed = edited.value() != input.value();
    *input = edited;
    Ok(has_changed)
}

impl App {
    pub(super) fn update_table(&mut self, action: Action) {
        let Some(round) = self.session.game().round() else { return };
        match (action, round.outcome()) {
            (Action::Confirm | Action::Skip, Some(_)) => self.next_hand(),
            (Action::SwitchForms, Some(_)) => {
                self.forms =
                    self.forms.is_none().then(|| Forms::of(&round.puzzle, &round.solutions));
                self.scroll = None;
            }
            (_, Some(_)) => {}
            (Action::Skip, None) => self.play(Move::Skip),
            (Action::Reveal, None) => self.play(Move::Reveal),
            (Action::NoSolution, None) => self.play(Move::NoSolution),
            (Action::SwitchEntry, None) => self.switch_entry(),
            (action, None) => match self.entry() {
                Entry::Typing => self.update_typing(action),
                Entry::Steps => self.update_steps(action, round.puzzle.cards().len()),
            },
        }
    }

    fn update_typing(&mut self, action: Action) {
        let text = self.table.input.value().to_owned();
        match (action, Move::from_text(&text)) {
            (Action::Hint, _) => self.play(Move::Hint(Position::Typed(&text))),
            // A click on a card is how a child with a mouse begins.
            (Action::Choose(place), None) => {
                self.set_entry(Entry::Steps);
                self.pick(place);
            }
            (Action::Choose(_), Some(_)) => {
                self.table.remark = Some(Remark::Caution(Label::ClickWhileTyping));
            }
            (Action::Confirm, Some(answer @ Move::Answer(_))) => self.play(answer),
            (Action::Confirm, Some(word)) => {
                self.table.input.reset();
                self.play(word);
            }
            (action, _) => return self.table.edit(action),
        }
        if let Some(spot) = self.table.spot().filter(|_| text.width() > NARROWEST_BOX) {
            self.table.input.handle(InputRequest::SetCursor(spot.end));
        }
    }

    fn update_steps(&mut self, action: Action, places: usize) {
        let table = &mut self.table;
        match (action, table.piles.only(), table.cursor) {
            (Action::Hint, ..) => self.play(Move::Hint(Position::Piles(&self.table.piles.all()))),
            (Action::Confirm, Some(_), _) => self.submit_steps(),
            (Action::Confirm, None, Some(place)) => self.pick(place),
            (Action::Confirm, None, None) => table.move_cursor(1, places),
            (Action::Right(by), ..) => table.move_cursor(by, places),
            (Action::Choose(place), ..) if place < places => {
                table.cursor = None;
                self.pick(place);
            }
            (Action::Choose(_), ..) => table.remark = Some(Remark::Caution(Label::PickByPlace)),
            (Action::Sign(op), ..) => {
                table.piles.choose(op);
                table.remark.take_if(|remark| matches!(remark, Remark::Caution(_)));
            }
            (Action::Undo, ..) => {
                table.piles.undo();
                table.remark = None;
            }
            (paste @ Action::Paste(_), ..) => {
                self.set_entry(Entry::Typing);
                self.table.edit(paste);
            }
            _ => {}
        }
    }

    fn pick(&mut self, place: usize) {
        let table = &mut self.table;
        match table.piles.pick(place) {
            Merge::NotYet => drop(
                table.remark.take_if(|remark| !matches!(remark, Remark::Reply(Reply::Hint(_)))),
            ),
            Merge::DividesByZero => table.remark = Some(Remark::Caution(Label::MergeDividesByZero)),
            Merge::Done => {
                table.remark = None;
                let target = Value::target(self.session.game().setup().target());
                if table.piles.only().is_some_and(|answer| answer.value() == target) {
                    self.submit_steps();
                }
            }
        }
    }

    fn submit_steps(&mut self) {
        if let Some(answer) = self.table.piles.only().map(ToString::to_string) {
            self.play(Move::Answer(&answer));
        }
    }

    fn play(&mut self, action: Move) {
        let Some(reply) = self.session.play(action) else { return };
        let outcome = self.session.game().round().and_then(|round| round.outcome());
        let is_sprint = self.session.mode() == Mode::Sprint;
        if outcome == Some(Outcome::Skipped) || (is_sprint && outcome == Some(Outcome::Solved)) {
            self.next_hand();
        } else if reply == Reply::Found {
            self.clear_table();
        } else if outcome.is_some() {
            self.scroll = None;
        }
        self.table.remark = Some(Remark::Reply(reply));
    }

    fn next_hand(&mut self) {
        self.session.next_hand();
        self.clear_table();
    }
}
