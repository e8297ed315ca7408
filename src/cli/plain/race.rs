//! What the plain game prints of a match against the computer.

use std::io;

use super::Plain;
use crate::game::{Heat, HeatPhase};

impl Plain<'_> {
    pub(super) fn show_heat(&mut self) -> io::Result<()> {
        self.session.skip_countdown();
        let (lang, Some((race, heat))) = (self.session.lang, self.session.heat()) else {
            return Ok(());
        };
        self.console.lines(["", &lang.hand_of_match(race), &lang.hand_to_make(&heat.deal.puzzle)])
    }

    /// If the hand of a match has just ended, prints how, and deals the next.
    pub(super) fn close_heat(&mut self) -> io::Result<()> {
        let (lang, Some(race)) = (self.session.lang, self.session.race()) else { return Ok(()) };
        let Some(heat @ Heat { phase: HeatPhase::Over { .. }, .. }) = race.heat() else {
            return Ok(());
        };
        let answer = heat.answer_to_show();
        self.console.lines(lang.heat(heat, race.lineup()).map(|message| message.text))?;
        self.console.lines(answer.map(|answer| format!("  {answer}   {}", lang.steps(answer))))?;
        self.console.line(&lang.scores(race))?;
        self.session.next_hand();
        self.show_heat()
    }

    pub(super) fn look_back_at_race(&mut self) -> io::Result<()> {
        let (lang, Some(race)) = (self.session.lang, self.session.race()) else { return Ok(()) };
        self.console.lines(race.hands().iter().map(|hand| {
            format!(
                "  {:12} {}",
                hand[0].puzzle.hand.to_string(),
                lang.heat_in_brief(hand, race.lineup())
            )
        }))
    }
}
