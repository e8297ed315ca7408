//! One hand of a lesson or a test: the cards, the target, the signs, one instruction and the stars.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{LessonIntro, LessonPicture};
use crate::course::{Exercise, Unit};
use crate::game::{Reply, Study};
use crate::language::Lang;
use crate::progress::Entry;
use crate::session::{Alone, Draft, HandPhase, HandView, Session};
use crate::text::{Label, Message, Tone};
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::motion::Moment;
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::screens::menu::Menu;
use crate::tui::table::{ClosedEntry, Remark, Table};
use crate::tui::view::View;

pub(in crate::tui::screens) struct LessonHandScreen {
    table: Table,
}

fn exercise(alone: &Alone) -> Option<&Exercise> {
    alone.game.round()?.deal.exercise.as_ref()
}

impl LessonHandScreen {
    pub fn new(hand: &HandView, session: &Session) -> Self {
        Self { table: Table::deal(hand, session) }
    }

    fn answer(&mut self, action: &Action, alone: &mut Alone, session: &mut Session) {
        let has_moved = self.table.update(action, alone, session);
        session.profile.remember(|settings| settings.entry = self.table.answering.chosen);
        // A child starts afresh after a miss, unless brackets are all that the answer lacks.
        if has_moved
            && let Some(Remark::Reply(Reply::Miss { judged, .. })) = &self.table.remark
            && judged.other_brackets.is_none()
        {
            self.table.clear_answer();
        }
    }

    fn message(&self, alone: &Alone, lang: Lang) -> Message {
        let table = &self.table;
        let piles = &table.answering.piles;
        let is_by_steps = table.answering.entry == Entry::Steps && !table.answering.is_as_given();
        match (&table.remark, alone.game.study()) {
            // A first hand that the lesson began for the player earns no star,
            // so after it, explain how stars are earned.
            (Some(Remark::Reply(Reply::Right(..))), Some(study))
                if table.begun.is_some() && table.serial == 0 =>
            {
                Tone::Good.says(lang.now_for_stars(study.unit))
            }
            (Some(Remark::Reply(Reply::Skipped)) | None, _) => match &table.hint {
                Some(hint) => Tone::Hint.says(lang.hint(&table.puzzle, hint)),
                None if is_by_steps && piles.picked().is_some() => {
                    let next = piles.sign().map_or(Label::PickSign, |_| Label::PickSecondCard);
                    Tone::Quiet.says(lang.label(next))
                }
                None => {
                    let instruction = exercise(alone).map(|hand| lang.lesson_instruction(hand));
                    Tone::Quiet.says(instruction.unwrap_or_default())
                }
            },
            (Some(Remark::Reply(reply)), _) => lang.lesson_reply(&table.puzzle, reply),
            (Some(Remark::Caution(_)), _) => table.message(lang),
        }
    }

    /// What stands in the answer box once the hand is over.
    fn closed_entry(&self, alone: &Alone) -> Option<ClosedEntry> {
        let table = &self.table;
        let shown = alone.game.round().and_then(|round| round.deal.model_solution());
        let answer = table.finds.last().or(shown.map(|solution| &solution.expr));
        let answer = answer.filter(|_| table.state.phase.is_over())?;
        let tone = if table.state.phase == HandPhase::Won { Tone::Good } else { Tone::Hint };
        let answer = tone.says(format!("{answer} = {}", table.puzzle.terms.target));
        Some(ClosedEntry { answer, next: Label::next_or_finish(alone.game.has_more()) })
    }
}

impl Screen<Alone> for LessonHandScreen {
    fn heading(&self, alone: &Alone, session: &Session) -> Heading {
        Heading::of_game(alone, session)
    }

    fn commands(&self, alone: &Alone, _: &Session) -> Vec<Command> {
        use command::{ENTER, ENTRY, ESCAPE, FOLLOW_TIP, HELP, HINT, PLAY_OUT, QUIT, REVEAL, SKIP};
        let mut commands = if self.table.state.phase.is_over() {
            vec![
                ENTER.saying(Label::next_or_finish(alone.game.has_more())),
                PLAY_OUT.unlisted(),
                SKIP.unlisted(),
            ]
        } else {
            let help = [HINT.essential(), SKIP.essential(), REVEAL.unlisted(), ENTRY.unlisted()];
            self.table.answer_commands().into_iter().chain(help).collect()
        };
        commands.extend([FOLLOW_TIP, QUIT.unlisted(), HELP.unlisted(), ESCAPE]);
        commands
    }

    fn update(&mut self, action: &Action, alone: &mut Alone, session: &mut Session) -> Transition {
        let serial = self.table.serial;
        match action {
            Action::Back if self.table.answering.is_as_given() => {
                return Transition::open(Menu::new(Draft::Blank));
            }
            Action::Back => return Transition::open(Menu::new(Draft::Begun)),
            Action::FollowTip if let Some(lesson) = alone.easier_lesson() => {
                return Transition::start(alone.setup().for_unit(Unit::Lesson(lesson)));
            }
            _ if action.is_for_the_app() => return Transition::Pass,
            Action::Confirm | Action::Skip if self.table.state.phase.is_over() => {
                alone.next_hand(session);
            }
            _ => self.answer(action, alone, session),
        }
        let is_new_hand = alone.game.round().is_some_and(|round| round.serial != serial);
        match alone.lesson_to_show_again().filter(|_| is_new_hand) {
            Some(lesson) => Transition::open(LessonIntro::again(lesson, Moment::of(session))),
            None => Transition::Stay,
        }
    }

    fn follow(&mut self, alone: &Alone, session: &Session) {
        self.table.follow(alone, session);
        self.table.follow_entry_setting(session);
    }

    fn shows_cards_since(&self) -> Option<Instant> {
        Some(self.table.cards.face_up_since())
    }

    fn until_change(&self, _: &Alone, session: &Session) -> Option<Duration> {
        self.table.cards.until_change(Moment::of(session))
    }

    fn draw(&mut self, alone: &Alone, session: &Session, view: &mut View, area: Rect) {
        let picture = LessonPicture {
            table: &self.table,
            stars: alone.game.study().map_or(0, Study::stars),
            message: self.message(alone, view.lang),
            closed: self.closed_entry(alone),
        };
        let spare_row = picture.draw(Moment::of(session), view, area);
        if let Some((lesson, row)) = alone.easier_lesson().zip(spare_row) {
            let offer = view.lang.go_back_to(lesson, command::FOLLOW_TIP.caption);
            view.render(Line::from(Span::styled(offer, view.theme.accent())).centered(), row);
            view.buttons.add(row, Action::FollowTip);
        }
    }
}
