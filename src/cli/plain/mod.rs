//! The same game, line by line, for screen readers and pipes.

mod course;
mod input;
mod my_cards;
mod race;
mod request;
mod show;

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use itertools::Itertools;

pub(super) use self::input::{Input, Typed};
pub(super) use self::request::Request;
use super::check::point_at_spot;
use super::console::Console;
use super::solve::worked;
use crate::clock::Now;
use crate::coach::Judged;
use crate::game::{Move, NothingToDeal, Played, Reply};
use crate::session::{Pointer, Praise, Sequel, Session};
use crate::text::Label;

/// After the computer wins a hand, `skip` is ignored for this long: it was meant for that hand.
const DEAF_AFTER_LOSS: Duration = Duration::from_millis(1500);

struct Plain<'a> {
    session: &'a mut Session,
    console: &'a mut Console,
}

pub(super) fn run(session: &mut Session, console: &mut Console) -> io::Result<()> {
    // The first hand is printed at once, and cannot be kept face down.
    session.skip_countdown();
    let mut plain = Plain { session, console };
    plain.greet()?;
    if plain.session.is_under_way() {
        plain.converse()?;
    }
    plain.session.wind_up();
    plain.look_back()
}

impl Plain<'_> {
    fn greet(&mut self) -> io::Result<()> {
        self.session.profile.catch_up();
        self.console.follow(self.session);
        let lang = self.session.lang;
        let rules = self.session.rules();
        let house = self.session.house();
        let names = [lang.label(Label::AppName), lang.mode(self.session.mode())].map(str::to_owned);
        let title = names.into_iter().chain(lang.game_details(self.session)).join(" · ");
        let task = lang.join(&lang.task(house), &lang.face_rule(house.terms.rules));
        let (about, words) = match self.session.race() {
            Some(race) => {
                (lang.scoring(race.lineup().scoring), lang.race_words(race.lineup().scoring))
            }
            None => (
                lang.about_mode(self.session.mode(), self.session.setup()),
                lang.plain_words(rules),
            ),
        };
        self.console.line(&format!("{title} · {about}"))?;
        // Each lesson has a task of its own.
        self.console.lines(Some(task).filter(|_| self.session.study().is_none()))?;
        self.console.line(&words)?;
        if rules.time_limit().is_some() {
            self.console.line(&lang.before_sprint(self.session))?;
        }
        if self.session.study().is_some() && self.session.setup().unit.is_none() {
            self.show_map()?;
        }
        self.introduce_unit()?;
        match self.session.waiting() {
            Some(waiting) => self.console.line(&lang.waiting_in_words(waiting, self.session))?,
            None => self.point_to_course(self.session.pointer())?,
        }
        self.console.lines(lang.about_choices(self.session))?;
        self.show_hand()
    }

    /// Starts another game by `change`, after the score of this one.
    fn start(
        &mut self,
        change: impl FnOnce(&mut Session) -> Result<(), NothingToDeal>,
    ) -> io::Result<()> {
        let lang = self.session.lang;
        if !self.session.played().is_empty() {
            self.console.lines(lang.parting_words(self.session))?;
        }
        self.console.line("")?;
        match change(self.session) {
            Ok(()) => self.session.skip_countdown(),
            Err(why) => self.console.line(&lang.nothing_to_deal(&why))?,
        }
        self.greet()
    }

    fn retry(&mut self) -> io::Result<()> {
        match self.session.misses().is_empty() {
            true => self.console.line(self.session.lang.label(Label::NoMisses)),
            false => self.start(Session::retry_misses),
        }
    }

    fn converse(&mut self) -> io::Result<()> {
        let input = Input::from_stdin(&self.session.bell);
        let mut deaf_until = self.session.now().instant;
        loop {
            self.prompt()?;
            let typed = input.next(self.session.until_deadline())?;
            self.session.tick(Now::read(), Some(self.session.now().instant));
            let now = self.session.now().instant;
            let in_match = self.session.race().is_some();
            let (request, has_more) = match typed {
                Typed::Line { row, has_more } => (Request::from_row(&row), has_more),
                Typed::Nothing => {
                    deaf_until = now + DEAF_AFTER_LOSS;
                    (None, false)
                }
                Typed::End => return Ok(()),
            };
            match request {
                // Time ran out while the line was being typed.
                _ if !self.session.is_under_way() => return Ok(()),
                Some(Request::Quit) => return Ok(()),
                Some(Request::Play(Move::Skip | Move::Reveal)) if now < deaf_until => {}
                Some(Request::Play(Move::Answer(text))) if self.session.is_only_cards(&text) => {
                    self.console.line(&self.session.lang.those_are_cards_in_words())?;
                }
                Some(Request::Play(action)) => self.play(&action)?,
                Some(Request::Language) => {
                    self.session.switch_language();
                    self.greet()?;
                }
                Some(Request::Ascii) => {
                    self.session.profile.remember(|settings| settings.ascii ^= true);
                    self.greet()?;
                }
                Some(_) if in_match => self.greet()?,
                Some(Request::Study(unit)) => self.go_to(unit)?,
                Some(Request::Mode(mode)) if self.session.is_playing(mode) => self.show_hand()?,
                Some(Request::Mode(mode)) => self.start(|session| session.switch_mode(mode))?,
                Some(Request::Retry) => self.retry()?,
                Some(Request::MyCards(cards)) => {
                    let has_quit = !self.my_cards(&cards, &input)?;
                    if has_quit {
                        return Ok(());
                    }
                }
                Some(Request::Forms) => self.show_forms()?,
                Some(Request::Help | Request::Back) => self.show_help()?,
                None => {}
            }
            self.close_heat()?;
            if !self.session.is_under_way() {
                self.offer_last_line(&input, has_more)?;
            }
            if !self.session.is_under_way() {
                return Ok(());
            }
        }
    }

    fn prompt(&mut self) -> io::Result<()> {
        self.console.note_notices(self.session.take_notices());
        if io::stdin().is_terminal() {
            self.console.raw().write_all(b"> ")?;
        }
        self.console.flush()
    }

    fn point_to_course(&mut self, pointer: Option<Pointer>) -> io::Result<()> {
        self.console.lines(pointer.map(|pointer| self.session.lang.pointer_in_words(pointer)))
    }

    fn play(&mut self, action: &Move) -> io::Result<()> {
        let lang = self.session.lang;
        let finished = self.session.played().len();
        let puzzle = self.session.deal().map(|deal| deal.puzzle.clone());
        let reply = self.session.play(self.session.keyboard_seat(), action);
        // In a match, `close_heat` reports a right or a wrong answer.
        let in_match = self.session.race().is_some();
        let reply = reply
            .filter(|reply| !(in_match && matches!(reply, Reply::Right(..) | Reply::Miss { .. })));
        let Some((puzzle, reply)) = puzzle.zip(reply) else { return Ok(()) };
        let played = self.session.played().get(finished).cloned();
        let answer = played
            .as_ref()
            .and_then(|played| played.answer.as_ref())
            .filter(|_| matches!(reply, Reply::Right(..)));
        let method = answer.and_then(|text| Some(lang.method(Judged::new(&puzzle, text).right()?)));
        self.console
            .line(&lang.join(&lang.reply(&puzzle, &reply).text, &method.unwrap_or_default()))?;
        if let Some(judged) = reply.faulted() {
            point_at_spot(judged, self.console)?;
        }
        let Some(played) = played else { return Ok(()) };
        self.close_hand(&played)
    }

    /// Prints the score and deals on at once: earlier lines stay in view, so nothing waits for Enter.
    fn close_hand(&mut self, played: &Played) -> io::Result<()> {
        let (lang, Some(game)) = (self.session.lang, self.session.game()) else { return Ok(()) };
        let praise = self
            .session
            .praise()
            .filter(Praise::is_news)
            .into_iter()
            .flat_map(|praise| lang.praise(praise));
        let facts =
            lang.facts(praise.chain(self.session.rating().map(|rating| lang.rating_fact(rating))));
        let news =
            if played.is_solved() { facts } else { lang.join(&lang.cost_of_loss(game), &facts) };
        if !played.is_practice() {
            self.console.line(&lang.join(&lang.score(game.score()), &news))?;
        }
        let duel = game.duel().and_then(|duel| duel.hands.last().copied());
        self.console.lines(duel.map(|(_, ghost, result)| {
            lang.duel_word(result).to_owned() + &lang.beside_duel_word(ghost)
        }))?;
        if let Some(round) = game.round().filter(|round| !round.attempt.is_open()) {
            if !played.is_solved() {
                self.console.line(&lang.solution_count(round.deal.solutions.len()))?;
                worked(&round.deal.solutions, &[], self.console)?;
            }
            self.session.next_hand();
        }
        self.help_if_stuck()?;
        self.point_to_course(
            self.session.pointer().filter(|&pointer| pointer != Pointer::ForNewcomer),
        )?;
        // The course goes on from one lesson to the next.
        match (self.session.study(), self.session.sequel()) {
            (Some(study), Sequel::Study(next)) if !self.session.is_under_way() => {
                self.console.line(&lang.study_result(study))?;
                self.go_to(Some(next))
            }
            _ => self.show_hand(),
        }
    }

    /// Lets `forms` or `retry` follow the last hand. At a terminal it asks; from a pipe it reads only a line
    /// that has already arrived, so a script is never waited for.
    fn offer_last_line(&mut self, input: &Input, has_line_ready: bool) -> io::Result<()> {
        let missed = self.session.played().last().is_some_and(|played| !played.is_solved());
        if missed && io::stdin().is_terminal() {
            self.console.line(self.session.lang.label(Label::FormsOrFinish))?;
            self.prompt()?;
        } else if !has_line_ready || self.session.race().is_some() {
            return Ok(());
        }
        let Typed::Line { row, .. } = input.next(None)? else { return Ok(()) };
        self.session.tick(Now::read(), None);
        match Request::from_row(&row) {
            Some(Request::Forms) => self.show_forms(),
            Some(Request::Retry) => self.retry(),
            _ => Ok(()),
        }
    }
}
