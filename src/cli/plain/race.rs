//! A match against the computer, line by line.

use std::io;
use std::time::Duration;

use super::input::{Input, Typed};
use super::request::PlainRequest;
use super::{point_at_fault, prompt, task, title};
use crate::cli::console::Console;
use crate::clock::Now;
use crate::game::{Heat, HeatPhase, Mode, Move, Reply};
use crate::session::{Match, Playable, Session};
use crate::text::Label;

/// After the computer wins a hand, `skip` is ignored for this long: it was meant for that hand.
const SKIP_IS_STALE_FOR: Duration = Duration::from_millis(1500);

struct PlainMatch<'a> {
    seated: &'a mut Match,
    session: &'a mut Session,
    console: &'a mut Console,
}

pub(super) fn run(
    seated: &mut Match,
    session: &mut Session,
    console: &mut Console,
) -> io::Result<()> {
    let mut plain = PlainMatch { seated, session, console };
    plain.greet()?;
    plain.converse()?;
    plain.look_back()
}

impl PlainMatch<'_> {
    fn greet(&mut self) -> io::Result<()> {
        self.session.profile.catch_up();
        self.console.follow(self.session);
        let lang = self.session.lang;
        let house = self.seated.house();
        let scoring = self.seated.race.lineup().scoring;
        let technique = self.seated.setup().dealt().technique;
        let technique = technique.map(|technique| lang.technique(technique).to_owned());
        let details = lang.house_name(house).into_iter().chain(technique).collect();
        self.console.line(&title(Mode::Versus, details, &lang.scoring(scoring), self.session))?;
        self.console.line(&task(house, self.session))?;
        self.console.line(&lang.race_words(scoring))?;
        self.show_heat()
    }

    fn converse(&mut self) -> io::Result<()> {
        let input = Input::from_stdin(&self.session.bell);
        let mut takes_skip_from = self.session.now().instant;
        while let Some(heat) = self.seated.race.heat() {
            let wait = heat.until_deadline();
            self.console.note_notices(self.seated.take_notices());
            prompt(self.session, self.console)?;
            let typed = input.next(wait)?;
            let since = self.session.now().instant;
            self.session.tick(Now::read());
            self.seated.tick(Some(since), self.session);
            let now = self.session.now().instant;
            match typed {
                Typed::Line { row, .. } => match PlainRequest::from_row(&row) {
                    Some(PlainRequest::Quit) => return Ok(()),
                    Some(PlainRequest::Play(Move::Skip | Move::Reveal))
                        if now < takes_skip_from => {}
                    Some(request) => self.obey(request)?,
                    None => {}
                },
                Typed::Nothing => takes_skip_from = now + SKIP_IS_STALE_FOR,
                Typed::End => return Ok(()),
            }
            self.close_heat()?;
        }
        Ok(())
    }

    fn obey(&mut self, request: PlainRequest) -> io::Result<()> {
        match request {
            PlainRequest::Play(action) => return self.play(&action),
            PlainRequest::Language => self.session.switch_language(),
            PlainRequest::Ascii => self.session.profile.remember(|settings| settings.ascii ^= true),
            _ => {}
        }
        self.greet()
    }

    fn play(&mut self, action: &Move) -> io::Result<()> {
        if let Some(heat) = self.seated.race.heat()
            && matches!(action, Move::Skip | Move::Reveal)
            && !heat.may_be_given_up()
        {
            return self.console.line(&self.session.lang.too_soon_to_give_up(heat));
        }
        let reply = self.seated.play(action, self.session);
        // `close_heat` reports a right or a wrong answer.
        let reply = reply.filter(|reply| !matches!(reply, Reply::Right(..) | Reply::Miss { .. }));
        let Some((heat, reply)) = self.seated.race.heat().zip(reply) else { return Ok(()) };
        self.console.line(&self.session.lang.reply(&heat.deal.puzzle, &reply).text)?;
        point_at_fault(&reply, self.console)
    }

    /// The hand is printed at once, and cannot be kept face down.
    fn show_heat(&mut self) -> io::Result<()> {
        self.seated.race.skip_countdown();
        let lang = self.session.lang;
        let race = &self.seated.race;
        let Some(heat) = race.heat() else { return Ok(()) };
        self.console.lines(["", &lang.hand_of_match(race), &lang.hand_to_make(&heat.deal.puzzle)])
    }

    /// If the hand has just ended, prints how, and deals the next.
    fn close_heat(&mut self) -> io::Result<()> {
        let lang = self.session.lang;
        let race = &self.seated.race;
        let Some(heat @ Heat { phase: HeatPhase::Over { .. }, .. }) = race.heat() else {
            return Ok(());
        };
        let answer = heat.answer_to_show();
        self.console.lines(lang.heat(heat, race.lineup()).map(|message| message.text))?;
        self.console.lines(answer.map(|answer| format!("  {answer}   {}", lang.steps(answer))))?;
        self.console.line(&lang.scores(race))?;
        self.seated.next_hand();
        self.show_heat()
    }

    fn look_back(&mut self) -> io::Result<()> {
        let lang = self.session.lang;
        let race = &self.seated.race;
        self.console.lines(["", lang.label(Label::Summary)])?;
        for hand in race.hands() {
            let cards = hand[0].puzzle.hand.typeset();
            let result = lang.heat_in_brief(hand, race.lineup());
            self.console.line(&format!("  {cards:12} {result}"))?;
        }
        Ok(())
    }
}
