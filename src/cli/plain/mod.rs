//! The same game, line by line, for screen readers and pipes.

mod course;
mod input;
mod my_cards;
mod race;
mod request;
mod show;

use std::io::{self, IsTerminal, Write};

use itertools::Itertools;

pub(super) use self::input::{Input, Typed};
pub(super) use self::request::PlainRequest;
use super::check::point_at_spot;
use super::console::Console;
use super::solve::worked;
use crate::clock::Now;
use crate::coach::Judged;
use crate::game::{Deal, House, Mode, Move, NothingToDeal, Played, Reply};
use crate::session::{Activity, Alone, Playable, Pointer, Praise, Sequel, Session};
use crate::text::Label;

/// The line-by-line front end of a game for one player.
struct Plain<'a> {
    alone: &'a mut Alone,
    session: &'a mut Session,
    console: &'a mut Console,
}

pub(super) fn run(
    activity: &mut Activity,
    session: &mut Session,
    console: &mut Console,
) -> io::Result<()> {
    match activity {
        Activity::Alone(alone) => Plain { alone, session, console }.run(),
        Activity::Match(seated) => race::run(seated, session, console),
        // The flags fill a plain match's lineup, and a room has its own commands.
        Activity::ChoosingSeats(_) | Activity::Hosting(_) | Activity::Visiting(_) => Ok(()),
    }
}

/// The first line of a game or a match.
fn title(mode: Mode, details: Vec<String>, about: &str, session: &Session) -> String {
    let names = [session.lang.label(Label::AppName), session.lang.mode(mode)];
    names.into_iter().chain(details.iter().map(String::as_str)).chain([about]).join(" · ")
}

fn task(house: House, session: &Session) -> String {
    let lang = session.lang;
    lang.join(&lang.task(house), &lang.face_rule(house.terms.rules))
}

fn prompt(session: &mut Session, console: &mut Console) -> io::Result<()> {
    console.note_notices(session.profile.take_unseen_notices());
    if io::stdin().is_terminal() {
        console.raw().write_all(b"> ")?;
    }
    console.flush()
}

fn point_at_fault(reply: &Reply, console: &mut Console) -> io::Result<()> {
    reply.faulted().map_or(Ok(()), |judged| point_at_spot(judged, console))
}

impl Plain<'_> {
    fn run(&mut self) -> io::Result<()> {
        // The first hand is printed at once, and cannot be kept face down.
        self.alone.skip_countdown();
        self.greet()?;
        if !self.alone.game.is_over() {
            self.converse()?;
        }
        self.alone.prepare_to_quit(self.session);
        self.look_back()
    }

    fn greet(&mut self) -> io::Result<()> {
        self.session.profile.catch_up();
        self.console.follow(self.session);
        let lang = self.session.lang;
        let rules = self.alone.game.rules();
        let mode = self.alone.setup().mode;
        let about = lang.about_mode(mode, self.alone.setup());
        self.console.line(&title(mode, lang.game_details(self.alone), &about, self.session))?;
        // Each lesson has a task of its own.
        if self.alone.game.study().is_none() {
            self.console.line(&task(self.alone.house(), self.session))?;
        }
        self.console.line(&lang.plain_words(rules))?;
        if rules.time_limit().is_some() {
            self.console.line(&lang.before_sprint(self.alone, self.session))?;
        }
        if self.alone.game.study().is_some() && self.alone.setup().unit.is_none() {
            self.show_map()?;
        }
        self.introduce_unit()?;
        match self.alone.waiting(self.session) {
            Some(waiting) => self.console.line(&lang.waiting_in_words(
                waiting,
                self.alone.setup(),
                self.session,
            ))?,
            None => self.point_to_course(self.alone.pointer(self.session))?,
        }
        self.console.lines(lang.about_choices(self.alone, self.session))?;
        self.show_hand()
    }

    /// Starts another game by `change`, after the score of this one.
    fn start(
        &mut self,
        change: impl FnOnce(&mut Alone, &mut Session) -> Result<(), NothingToDeal>,
    ) -> io::Result<()> {
        let lang = self.session.lang;
        if !self.alone.game.played().is_empty() {
            self.console.lines(lang.parting_words(self.alone, self.session))?;
        }
        self.console.line("")?;
        match change(self.alone, self.session) {
            Ok(()) => self.alone.skip_countdown(),
            Err(why) => self.console.line(&lang.nothing_to_deal(&why))?,
        }
        self.greet()
    }

    fn retry(&mut self) -> io::Result<()> {
        match self.alone.misses().is_empty() {
            true => self.console.line(self.session.lang.label(Label::NoMisses)),
            false => self.start(Alone::retry_misses),
        }
    }

    /// Moves the clock on. The game's own runs only if the player `was_playing` since the last
    /// tick.
    fn tick(&mut self, was_playing: bool) {
        let since = was_playing.then_some(self.session.now().instant);
        self.session.tick(Now::read());
        self.alone.tick(since, self.session);
    }

    fn converse(&mut self) -> io::Result<()> {
        let input = Input::from_stdin(&self.session.bell);
        loop {
            self.prompt()?;
            let typed = input.next(None)?;
            self.tick(true);
            let Typed::Line { row, has_more } = typed else { return Ok(()) };
            match PlainRequest::from_row(&row) {
                // Time ran out while the line was being typed.
                _ if self.alone.game.is_over() => return Ok(()),
                Some(PlainRequest::Quit) => return Ok(()),
                Some(PlainRequest::Play(Move::Answer(text))) if self.alone.is_only_cards(&text) => {
                    self.console.line(&self.session.lang.those_are_cards_in_words())?;
                }
                Some(PlainRequest::Play(action)) => self.play(&action)?,
                Some(PlainRequest::Language) => {
                    self.session.switch_language();
                    self.greet()?;
                }
                Some(PlainRequest::Ascii) => {
                    self.session.profile.remember(|settings| settings.ascii ^= true);
                    self.greet()?;
                }
                Some(PlainRequest::Study(unit)) => self.go_to(unit)?,
                Some(PlainRequest::Mode(mode)) if self.alone.is_playing(mode) => {
                    self.show_hand()?
                }
                Some(PlainRequest::Mode(mode)) => {
                    self.start(|alone, session| alone.start(alone.setup().for_mode(mode), session))?
                }
                Some(PlainRequest::Retry) => self.retry()?,
                Some(PlainRequest::MyCards(cards)) => {
                    let flow = self.my_cards(&cards, &input)?;
                    if flow.is_break() {
                        return Ok(());
                    }
                }
                Some(PlainRequest::Forms) => self.show_forms()?,
                Some(PlainRequest::Help | PlainRequest::Back) => self.show_help()?,
                None => {}
            }

            if self.alone.game.is_over() {
                self.offer_last_line(&input, has_more)?;
            }
            if self.alone.game.is_over() {
                return Ok(());
            }
        }
    }

    fn prompt(&mut self) -> io::Result<()> {
        prompt(self.session, self.console)
    }

    fn point_to_course(&mut self, pointer: Option<Pointer>) -> io::Result<()> {
        self.console.lines(pointer.map(|pointer| self.session.lang.pointer_in_words(pointer)))
    }

    fn play(&mut self, action: &Move) -> io::Result<()> {
        let lang = self.session.lang;
        let finished = self.alone.game.played().len();
        let puzzle = self.alone.game.round().map(|round| round.deal.puzzle.clone());
        let reply = self.alone.play(action, self.session);
        let Some((puzzle, reply)) = puzzle.zip(reply) else { return Ok(()) };
        let played = self.alone.game.played().get(finished).cloned();
        let answer = played.as_ref().and_then(|played| played.answer.as_ref());
        let answer = answer.filter(|_| matches!(reply, Reply::Right(..)));
        let method = answer.and_then(|text| Some(lang.method(Judged::new(&puzzle, text).right()?)));
        let said = match self.alone.game.study() {
            Some(_) => lang.lesson_reply(&puzzle, &reply),
            None => lang.reply(&puzzle, &reply),
        };
        self.console.line(&lang.join(&said.text, &method.unwrap_or_default()))?;
        point_at_fault(&reply, self.console)?;
        let Some(played) = played else { return Ok(()) };
        self.close_hand(&played)
    }

    /// Prints the score and deals on at once: earlier lines stay in view, so nothing waits for
    /// Enter.
    fn close_hand(&mut self, played: &Played) -> io::Result<()> {
        let lang = self.session.lang;
        let game = &self.alone.game;
        let praise = self.alone.praise().filter(Praise::is_news).map(|praise| lang.praise(praise));
        let rating = self.alone.rating(self.session).map(|rating| lang.rating_fact(rating));
        let facts = lang.facts(praise.into_iter().flatten().chain(rating));
        let news =
            if played.is_solved() { facts } else { lang.join(&lang.cost_of_loss(game), &facts) };
        if game.rules().is_a_climb() {
            // The next hand's heading has the height, which takes the place of the score.
            self.console.lines(Some(news).filter(|news| !news.is_empty()))?;
        } else if game.study().is_none() {
            self.console.line(&lang.join(&lang.score(game.score()), &news))?;
        }
        if let Some((_, ghost, result)) = game.duel().and_then(|mut duel| duel.hands.pop()) {
            let beside = lang.beside_duel_word(ghost);
            self.console.line(&format!("{}{beside}", lang.duel_word(result)))?;
        }
        if let Some(round) = game.round().filter(|round| !round.attempt.is_open()) {
            if !played.is_solved() {
                show_solutions(&round.deal, self.console)?;
            }
            self.alone.next_hand(self.session);
        }
        self.help_if_stuck()?;
        let pointer = self.alone.pointer(self.session);
        self.point_to_course(pointer.filter(|&pointer| pointer != Pointer::ForNewcomer))?;
        // The course goes on from one lesson to the next.
        match (self.alone.game.study(), self.alone.sequel()) {
            (Some(study), Sequel::Study(next)) if self.alone.game.is_over() => {
                self.console.line(&lang.study_result(study))?;
                self.go_to(Some(next))
            }
            _ => self.show_hand(),
        }
    }

    /// Lets `forms` or `retry` follow the last hand. At a terminal it asks; from a pipe it reads
    /// only a line that has already arrived, so a script is never waited for.
    fn offer_last_line(&mut self, input: &Input, has_line_ready: bool) -> io::Result<()> {
        let missed = self.alone.game.played().last().is_some_and(|played| !played.is_solved());
        if missed && io::stdin().is_terminal() {
            self.console.line(self.session.lang.label(Label::FormsOrFinish))?;
            self.prompt()?;
        } else if !has_line_ready {
            return Ok(());
        }
        let Typed::Line { row, .. } = input.next(None)? else { return Ok(()) };
        self.tick(false);
        match PlainRequest::from_row(&row) {
            Some(PlainRequest::Forms) => self.show_forms(),
            Some(PlainRequest::Retry) => self.retry(),
            _ => Ok(()),
        }
    }
}

/// A lesson shows only its own way.
fn show_solutions(deal: &Deal, console: &mut Console) -> io::Result<()> {
    if let Some(way) = deal.exercise.as_ref().and(deal.model_solution()) {
        return worked(std::slice::from_ref(way), &[], console);
    }
    console.line(&console.lang.solution_count(deal.solutions.len()))?;
    worked(&deal.solutions, &[], console)
}
