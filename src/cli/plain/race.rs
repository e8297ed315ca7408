//! A match against the computer, line by line.

use std::io;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::Plain;
use super::request::Request;
use crate::cli::check::point_at_spot;
use crate::clock::Now;
use crate::game::{Heat, Move, Phase, Race, Reply};
use crate::lines::Rows;
use crate::text::Label;

/// A `skip` that was meant for the hand just lost must not give the next one away.
const DEAF_AFTER_LOSS: Duration = Duration::from_millis(1500);

impl Plain<'_> {
    pub(super) fn race(&mut self) -> io::Result<()> {
        // The computer must be able to answer while the player is still typing.
        let (sender, rows) = mpsc::sync_channel(0);
        thread::spawn(move || -> io::Result<()> {
            let mut lines = Rows::new(io::stdin())?;
            while lines.next_row()?.is_some_and(|row| sender.send(row).is_ok()) {}
            Ok(())
        });
        self.greet_racers()?;
        let mut deaf_until = self.session.now().instant;
        while let Some(wait) = self.session.heat().and_then(|(_, heat)| heat.until_deadline()) {
            self.prompt()?;
            let row = rows.recv_timeout(wait);
            self.session.tick(Now::read(), Some(self.session.now().instant));
            let now = self.session.now().instant;
            match row.as_ref().map(Request::from_row) {
                Err(RecvTimeoutError::Timeout) => deaf_until = now + DEAF_AFTER_LOSS,
                Err(RecvTimeoutError::Disconnected) | Ok(Some(Request::Quit)) => break,
                Ok(Some(Request::Play(Move::Skip | Move::Reveal))) if now < deaf_until => {}
                Ok(Some(Request::Play(action))) => self.play_in_race(&action)?,
                Ok(Some(request)) => {
                    self.switch(&request);
                    self.greet_racers()?;
                }
                Ok(None) => {}
            }
            self.close_heat()?;
        }
        self.look_back_at_race()
    }

    fn greet_racers(&mut self) -> io::Result<()> {
        let (lang, house) = (self.session.lang, self.session.house());
        let first_to = lang.first_to(self.session.game().setup().lineup.first_to);
        let task = lang.join(&lang.task(house), &lang.face_rule(house.terms.rules));
        self.console.lines([format!("{} · {first_to}", self.title()), task, lang.race_words()])?;
        self.show_heat()
    }

    fn show_heat(&mut self) -> io::Result<()> {
        self.session.in_race(Race::skip_countdown);
        let (lang, Some((race, heat))) = (self.session.lang, self.session.heat()) else {
            return Ok(());
        };
        self.console.lines([
            "",
            &lang.hand_number(race.hand_number(), None),
            &lang.hand_to_make(&heat.deal.puzzle),
        ])
    }

    /// A right or a wrong answer is told with the end of the hand.
    fn play_in_race(&mut self, action: &Move) -> io::Result<()> {
        let reply = self.session.in_race(|race| race.play(action)).flatten();
        let reply = reply.filter(|reply| !matches!(reply, Reply::Right(_) | Reply::Miss { .. }));
        let Some((reply, (_, heat))) = reply.zip(self.session.heat()) else {
            return Ok(());
        };
        self.console.line(&self.session.lang.reply(&heat.deal.puzzle, &reply).text)?;
        reply.faulted().map_or(Ok(()), |judged| point_at_spot(judged, self.console))
    }

    fn close_heat(&mut self) -> io::Result<()> {
        let (lang, Some(race)) = (self.session.lang, self.session.race()) else { return Ok(()) };
        let Some(heat @ Heat { phase: Phase::Over { .. }, .. }) = race.heat() else {
            return Ok(());
        };
        let answer = heat.answer_to_show();
        self.console.lines(lang.heat(heat, race.lineup()).map(|message| message.text))?;
        self.console.lines(answer.map(|answer| format!("  {answer}   {}", lang.steps(answer))))?;
        self.console.line(&lang.scores(race))?;
        self.session.next_heat();
        self.show_heat()
    }

    fn look_back_at_race(&mut self) -> io::Result<()> {
        let (lang, Some(race)) = (self.session.lang, self.session.race()) else { return Ok(()) };
        self.console.lines(["", lang.label(Label::Summary)])?;
        self.console.lines(race.hands().iter().map(|hand| {
            format!(
                "  {:12} {}",
                hand[0].puzzle.hand.to_string(),
                lang.heat_in_brief(hand, race.lineup())
            )
        }))
    }
}
