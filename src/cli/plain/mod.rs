//! The same game, line by line, for screen readers and pipes.

mod course;
mod race;
mod request;
mod show;

use std::io::{self, IsTerminal, Write};

use itertools::Itertools;

use self::request::Request;
use super::check::point_at_spot;
use super::console::Console;
use super::solve::worked;
use crate::clock::Now;
use crate::coach::Judged;
use crate::game::{Move, Outcome, Reply};
use crate::lines::Rows;
use crate::session::{Pointer, Praise, Sequel, Session};
use crate::text::Label;

struct Plain<'a> {
    session: &'a mut Session,
    console: &'a mut Console,
}

pub(super) fn run(session: &mut Session, console: &mut Console) -> io::Result<()> {
    // The first hand is printed at once, and cannot be kept face down.
    session.skip_countdown();
    console.follow(session);
    let mut plain = Plain { session, console };
    if plain.session.race().is_some() {
        return plain.race();
    }
    plain.greet()?;
    if !plain.session.game().is_over() {
        plain.converse()?;
    }
    plain.look_back()
}

impl Plain<'_> {
    fn title(&self) -> String {
        let (lang, mode) = (self.session.lang, self.session.mode());
        let names = [lang.label(Label::AppName), lang.mode(mode)].map(str::to_owned);
        names.into_iter().chain(lang.game_details(self.session)).join(" · ")
    }

    /// Changes the language or the symbols, if that is what was asked.
    fn switch(&mut self, request: &Request) {
        match request {
            Request::Language => self.session.switch_language(),
            Request::Ascii => self.session.profile.remember(|settings| settings.ascii ^= true),
            _ => {}
        }
        self.console.follow(self.session);
    }

    fn greet(&mut self) -> io::Result<()> {
        let (lang, title) = (self.session.lang, self.title());
        let (rules, house) = (self.session.game().rules(), self.session.house());
        let task = lang.join(&lang.task(house), &lang.face_rule(house.terms.rules));
        self.console.line(&format!("{title} · {}", lang.about_mode(self.session.mode())))?;
        // Each lesson has a task of its own.
        self.console.lines(Some(task).filter(|_| self.session.game().study().is_none()))?;
        self.console.line(&lang.plain_words(rules))?;
        if rules.time_limit().is_some() {
            self.console.line(&lang.before_sprint(self.session.sprint_to_beat()))?;
        }
        if self.session.game().study().is_some() && self.session.game().setup().unit.is_none() {
            self.show_map()?;
        }
        self.introduce_unit()?;
        self.point_to_course(self.session.pointer())?;
        self.show_hand()?;
        self.console.flush()?;
        self.session.profile.catch_up();
        Ok(())
    }

    fn converse(&mut self) -> io::Result<()> {
        self.prompt()?;
        let mut rows = Rows::new(io::stdin())?;
        while let Some(row) = rows.next_row()? {
            self.session.tick(Now::read(), Some(self.session.now().instant));
            match Request::from_row(&row) {
                // Time ran out while the line was being typed.
                _ if self.session.game().is_over() => break,
                Some(Request::Quit) => break,
                Some(Request::Play(action)) => self.play(&action)?,
                Some(Request::Study(unit)) => self.go_to(unit)?,
                Some(Request::Forms) => self.show_forms()?,
                Some(Request::Help) => self.show_help()?,
                Some(request @ (Request::Language | Request::Ascii)) => {
                    self.switch(&request);
                    self.greet()?;
                }
                None => {}
            }
            if self.session.game().is_over() {
                return self.offer_last_forms(&mut rows);
            }
            self.prompt()?;
        }
        Ok(())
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
        let (lang, finished) = (self.session.lang, self.session.game().played().len());
        let puzzle = self.session.game().round().map(|round| round.deal.puzzle.clone());
        let Some((puzzle, reply)) = puzzle.zip(self.session.play(action)) else { return Ok(()) };
        let played = self.session.game().played().get(finished).cloned();
        let answer = played
            .as_ref()
            .and_then(|played| played.answer.as_ref())
            .filter(|_| matches!(reply, Reply::Right(_)));
        let method = answer.and_then(|text| Some(lang.method(Judged::new(&puzzle, text).right()?)));
        self.console
            .line(&lang.join(&lang.reply(&puzzle, &reply).text, &method.unwrap_or_default()))?;
        if let Some(judged) = reply.faulted() {
            point_at_spot(judged, self.console)?;
        }
        let Some(played) = played else { return Ok(()) };
        self.console.lines(
            played.other_way.map(|way| lang.join(&lang.lessons_way(&way), &lang.steps(&way))),
        )?;
        self.close_hand(played.outcome)
    }

    /// The lines stay in view, so there is no need to wait before the next hand.
    fn close_hand(&mut self, outcome: Outcome) -> io::Result<()> {
        let (lang, game) = (self.session.lang, self.session.game());
        let praise = self
            .session
            .praise()
            .filter(Praise::is_news)
            .into_iter()
            .flat_map(|praise| lang.praise(praise));
        let facts =
            lang.facts(praise.chain(self.session.rating().map(|rating| lang.rating_fact(rating))));
        self.console.line(&lang.join(&lang.score(game.score()), &facts))?;
        let duel = game.duel().and_then(|duel| duel.hands.last().copied());
        self.console.lines(duel.map(|(_, ghost, result)| {
            lang.duel_word(result).to_owned() + &lang.beside_duel_word(ghost)
        }))?;
        if let Some(round) = game.round().filter(|round| !round.attempt.is_open()) {
            if outcome != Outcome::Solved {
                self.console.line(&lang.solution_count(round.deal.solutions.len()))?;
                worked(&round.deal.solutions, &[], self.console)?;
            }
            self.session.next_hand();
        }
        self.point_to_course(
            self.session.pointer().filter(|&pointer| pointer != Pointer::ForNewcomer),
        )?;
        // The course goes on from one lesson to the next.
        match (self.session.game().study(), self.session.sequel()) {
            (Some(study), Sequel::Study(next)) if self.session.game().is_over() => {
                self.console.line(&lang.study_result(study))?;
                self.go_to(Some(next))
            }
            _ => self.show_hand(),
        }
    }

    /// A person is asked, but a script is never waited for.
    fn offer_last_forms(&mut self, rows: &mut Rows) -> io::Result<()> {
        let missed = self.session.game().played().last().is_some_and(|played| !played.is_solved());
        if missed && io::stdin().is_terminal() {
            self.console.line(self.session.lang.label(Label::FormsOrFinish))?;
            self.prompt()?;
        } else if !rows.has_row_ready() {
            return Ok(());
        }
        match rows.next_row()?.as_ref().and_then(Request::from_row) {
            Some(Request::Forms) => self.show_forms(),
            _ => Ok(()),
        }
    }
}
