//! One hand on the table: its cards, the answer being entered, and afterwards its solutions.
//!
//! A game, a match, a guest's seat and My cards each have a [`Table`]. It follows their
//! [`HandView`], and sends the player's moves to them as a [`Playable`].

mod answering;
mod cards;
mod draw;
mod keyed;
mod layout;
mod playout;
mod scene;
mod solutions;

use tui_input::InputRequest;

use self::answering::AnswerChange;
pub(super) use self::answering::Answering;
pub(super) use self::cards::{Beside, Cards};
pub(super) use self::draw::{Captions, ClosedEntry, draw_closed_entry};
pub(super) use self::layout::TableLayout;
pub(super) use self::playout::Occasion;
pub(super) use self::solutions::SolutionList;
use super::action::Action;
use super::command::{self, Command};
use super::motion::Moment;
use super::scroll::Scroll;
use crate::cards::Puzzle;
use crate::coach::Hint;
use crate::expr::Expr;
use crate::game::{Move, Reply};
use crate::language::Lang;
use crate::parser::Span;
use crate::progress::Entry;
use crate::session::{Aid, HandPhase, HandState, HandView, Playable, Session};
use crate::text::{Caution, Label, Message, Tone};

/// What the line under the box says. It is kept as data, so that switching language rewords it.
pub(super) enum Remark {
    Reply(Reply),
    Caution(Caution),
}

pub(super) struct Table {
    // From the last `HandView` that was followed.
    pub serial: usize,
    pub puzzle: Puzzle,
    pub state: HandState,
    pub begun: Option<Expr>,
    pub hint: Option<Hint>,
    pub finds: Vec<Expr>,

    pub cards: Cards,
    pub answering: Answering,
    pub remark: Option<Remark>,
    /// `Some` once the hand is over.
    pub solutions: Option<SolutionList>,
    /// The scroll position of whatever the screen shows in the pane while the hand is open.
    pub scroll: Scroll,
}

impl Table {
    pub fn deal(hand: &HandView, session: &Session) -> Self {
        let moment = Moment::of(session);
        let mut cards = Cards::deal(hand.puzzle, moment);
        cards.set_suits(hand.suits.clone().unwrap_or_default());
        if hand.state.phase.is_face_down() {
            cards.hurry(moment);
        }
        let mut table = Self {
            serial: hand.serial,
            puzzle: hand.puzzle.clone(),
            state: hand.state,
            begun: hand.begun.cloned(),
            hint: hand.hint.cloned(),
            finds: hand.finds.to_vec(),
            cards,
            answering: Answering::new(hand.puzzle, session.profile.settings().entry),
            remark: None,
            solutions: None,
            scroll: Scroll::default(),
        };
        table.clear_answer();
        table
    }

    /// Catches up with the hand: deals a new one, plays out a new find, or opens the solutions.
    pub fn follow(&mut self, dealer: &dyn Playable, session: &Session) {
        let Some(hand) = dealer.hand() else { return };
        let phase = hand.state.phase;
        if hand.serial != self.serial || phase.is_face_down() != self.state.phase.is_face_down() {
            *self = Self::deal(&hand, session);
        }
        let moment = Moment::of(session);
        let new_find = hand.finds.last().filter(|_| hand.finds.len() > self.finds.len());
        match phase {
            HandPhase::Won | HandPhase::Lost if self.solutions.is_none() => {
                self.close(&hand, new_find, moment);
            }
            HandPhase::Answering if let Some(find) = new_find => self.show_find(find, moment),
            // Clear a failed answer, so that the next to claim the hand cannot build on it.
            HandPhase::Watching if self.state.phase == HandPhase::Answering => {
                self.answering = Answering::new(&self.puzzle, session.profile.settings().entry);
                self.remark = None;
            }
            _ => {}
        }
        self.state = hand.state;
        self.answering.hides_values = hand.state.hides_values;
        self.hint = hand.hint.cloned();
        self.finds = hand.finds.to_vec();
    }

    fn close(&mut self, hand: &HandView, last_find: Option<&Expr>, moment: Moment) {
        if let Some(find) = last_find {
            self.play_out(find, Occasion::Won, moment);
        } else if let Some(answer) = hand.to_show {
            self.play_out(answer, Occasion::Shown, moment);
        }
        let mut solutions = SolutionList::new(hand.puzzle, hand.solutions, hand.finds);
        // The steps of a win are drawn beside the cards.
        solutions.set_on_cards(hand.finds.last());
        self.solutions = Some(solutions);
    }

    /// Plays out a right answer that leaves the hand open, and makes room for the next.
    fn show_find(&mut self, find: &Expr, moment: Moment) {
        self.play_out(find, Occasion::Found, moment);
        self.clear_answer();
    }

    fn play_out(&mut self, answer: &Expr, occasion: Occasion, moment: Moment) {
        let piles = (self.answering.entry == Entry::Steps).then_some(&self.answering.piles);
        self.cards.play_out(answer, piles, occasion, moment);
    }

    pub fn clear_answer(&mut self) {
        self.answering = Answering::new(&self.puzzle, self.answering.chosen);
        self.answering.submits_last_merge = self.state.submits_last_merge;
        self.answering.hides_values = self.state.hides_values;
        if let Some(begun) = &self.begun {
            self.answering.begin_with(begun);
        }
    }

    /// Switches between typing and steps if the menu has changed that setting.
    pub fn follow_entry_setting(&mut self, session: &Session) {
        let entry = session.profile.settings().entry;
        if self.answering.chosen != entry {
            self.answering.switch_to(entry);
        }
    }

    /// Applies an action to the answer or, once the hand is over, to its solutions. Returns whether
    /// that made a move.
    pub fn update(
        &mut self,
        action: &Action,
        dealer: &mut dyn Playable,
        session: &mut Session,
    ) -> bool {
        let moment = Moment::of(session);
        if self.solutions.is_some() {
            self.browse(action, moment);
            return false;
        }
        let Some(made) = self.move_for(action, moment) else { return false };
        self.remark = None;
        let reply = dealer.play(&made, session);
        self.follow(dealer, session);
        // The verdict on a failed claim would show the others how to mend the answer.
        if let Some(reply) = reply.filter(|_| self.state.phase != HandPhase::Watching) {
            self.hear(reply, moment);
        }
        true
    }

    /// Applies an action to the answer, and returns the move that it completes.
    fn move_for(&mut self, action: &Action, moment: Moment) -> Option<Move> {
        self.cards.hurry(moment);
        match action {
            Action::Skip => return Some(Move::Skip),
            Action::Reveal => return Some(Move::Reveal),
            Action::NoSolution => return Some(Move::NoSolution),
            _ => {}
        }
        let merges = self.answering.piles.merges().len();
        let change = self.answering.update(action);
        if self.answering.piles.merges().len() > merges {
            self.cards.slide(moment);
        }
        match change {
            AnswerChange::None => {}
            AnswerChange::Changed => drop(self.remark.take_if(|remark| !remark.outlasts_editing())),
            AnswerChange::Move(made) => return Some(made),
            AnswerChange::Caution(caution) => self.remark = Some(Remark::Caution(caution)),
        }
        None
    }

    /// Shows `reply`, plays out any answer that it names, and scrolls the box to any fault.
    fn hear(&mut self, reply: Reply, moment: Moment) {
        /// Text up to this long fits the box in any window, so it never needs scrolling.
        const NARROWEST_BOX: usize = 24;
        match &reply {
            Reply::AnotherWay(answer) => self.show_find(answer, moment),
            Reply::Hint(Hint::Answer(answer)) | Reply::Impossible { nearest: Some(answer) } => {
                self.play_out(answer, Occasion::Shown, moment);
            }
            Reply::LessonsWay(way) => {
                self.play_out(way, Occasion::Shown, moment);
                if let Some(solutions) = &mut self.solutions {
                    solutions.select(way);
                }
            }
            _ => {}
        }
        self.remark = Some(Remark::Reply(reply));
        if let Some(spot) = self.spot()
            && self.answering.input.visual_cursor() > NARROWEST_BOX
        {
            self.answering.input.handle(InputRequest::SetCursor(spot.end));
        }
    }

    fn browse(&mut self, action: &Action, moment: Moment) {
        let Some(solutions) = &mut self.solutions else { return };
        solutions.update(action);
        if let (Action::PlayOut(_), Some(answer)) = (action, solutions.selected()) {
            self.cards.play_out(answer, None, Occasion::Shown, moment);
            solutions.set_on_cards(None);
        }
    }

    /// The keys that work on the answer.
    pub fn answer_commands(&self) -> Vec<Command> {
        use command::{ENTER, PICK, SIDEWAYS, UNDO};
        match (self.answering.entry, self.answering.piles.only()) {
            (Entry::Typing, _) => vec![ENTER],
            (Entry::Steps, Some(_)) => vec![UNDO, ENTER.saying(Label::SubmitAnyway).if_room()],
            (Entry::Steps, None) => {
                vec![UNDO, SIDEWAYS.unlisted(), PICK.unlisted(), ENTER.unlisted()]
            }
        }
    }

    /// The keys that work while a hand is open and may be given up or hinted at.
    pub fn open_commands(&self, skip: Label) -> Vec<Command> {
        use command::{HINT, NO_SOLUTION, REVEAL, SKIP};
        let aid = self.state.aid.map(|aid| match aid {
            Aid::Hint => HINT,
            Aid::LastHint => HINT.saying(Label::HintAnswer),
            Aid::NoSolution => NO_SOLUTION,
        });
        let ways_out = [SKIP.saying(skip), REVEAL].into_iter().chain(aid).map(Command::essential);
        let others = [self.entry_command(), HINT.unlisted()];
        self.answer_commands().into_iter().chain(ways_out).chain(others).collect()
    }

    pub fn entry_command(&self) -> Command {
        let other = if self.answering.entry == Entry::Steps { Label::Typing } else { Label::Steps };
        command::ENTRY.saying(other).if_room()
    }

    /// The faulty part of the answer, to highlight. `None` once the text has been edited.
    fn spot(&self) -> Option<Span> {
        let Some(Remark::Reply(reply)) = &self.remark else { return None };
        reply.faulted().filter(|judged| judged.text == self.answering.input.value())?.span()
    }

    /// The line under the box: the remark, or else the latest hint, or else what to do next.
    pub fn message(&self, lang: Lang) -> Message {
        let message = match &self.remark {
            Some(Remark::Reply(reply)) => lang.reply(&self.puzzle, reply),
            Some(Remark::Caution(caution)) => lang.caution(caution, self.puzzle.terms.rules),
            None => self.prompt(lang),
        };
        match &self.hint {
            Some(hint) if message.tone == Tone::Quiet && !self.state.phase.is_over() => {
                Tone::Hint.says(lang.hint(&self.puzzle, hint))
            }
            _ => message,
        }
    }

    fn prompt(&self, lang: Lang) -> Message {
        let piles = &self.answering.piles;
        let prompt = match (self.answering.entry, piles.only()) {
            _ if self.solutions.is_some() => return Tone::Quiet.says(""),
            (Entry::Typing, _) => Label::HowToAnswer,
            (Entry::Steps, Some(all)) => return lang.last_merge_missed(&self.puzzle, all.value()),
            _ if piles.sign().is_some() => Label::PickSecondCard,
            _ if piles.picked().is_some() => Label::PickSign,
            _ => Label::PickFirstCard,
        };
        let rules = lang.rules_in_brief(self.puzzle.terms.rules);
        Tone::Quiet.says(lang.join(lang.label(prompt), &rules))
    }
}

impl Remark {
    /// Whether it stays on the screen while the player types the next answer.
    fn outlasts_editing(&self) -> bool {
        use Reply::{AnotherWay, Found, Miss, Right};
        matches!(self, Self::Reply(Miss { .. } | Right(..) | Found { .. } | AnotherWay(_)))
    }
}
