//! What is said during one hand of a match.

use super::{agreeing, before_chinese, is_you};
use crate::game::{Heat, HeatPhase, Lineup, Scoring, ShutOut, Timer};
use crate::language::Lang;
use crate::text::{Message, Tone};

/// Why a key that was pressed in a match did nothing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Nudge {
    /// Someone typed without having claimed the hand.
    ClaimFirst,
    /// A lone player typed during a computer's head start.
    Wait,
    /// This seat's key has been down since before it could claim.
    LetGo(usize),
    TooSoonToGiveUp,
}

impl Lang {
    /// The status line for the current hand, or `None` if there is nothing to report.
    pub(crate) fn heat(self, heat: &Heat, lineup: &Lineup) -> Option<Message> {
        let why = self.why_shut_out(heat, lineup);
        let (tone, said) = match heat.phase {
            HeatPhase::Countdown { .. } if lineup.needs_claims() => (
                Tone::Quiet,
                say!(
                    self,
                    "Ready! When you see it, press your key or click your plate.",
                    "准备！想出来就按自己的键，或点自己的名牌抢答。"
                ),
            ),
            HeatPhase::Countdown { .. } => (
                Tone::Quiet,
                say!(self, "Ready! The first right answer wins.", "准备！谁先答对谁得分。"),
            ),
            HeatPhase::Open if !lineup.needs_claims() => return None,
            HeatPhase::Open if why.is_some() => {
                (Tone::Bad, say!(self, "The others may claim.", "其他人可以抢答。"))
            }
            HeatPhase::Open if !lineup.scoring.has_penalty() => (
                Tone::Quiet,
                say!(
                    self,
                    "Claim only when you have it: you get one try.",
                    "想好了再抢答：每人只有一次机会。"
                ),
            ),
            HeatPhase::Open => (
                Tone::Quiet,
                say!(
                    self,
                    "Claim only when you have it: wrong or late costs a point.",
                    "想好了再抢答：答错或超时要扣一分。"
                ),
            ),
            HeatPhase::Claimed { seat, has_begun: false, .. } => {
                let name = self.seat(lineup, seat);
                (
                    Tone::Hint,
                    say!(
                        self,
                        "{name}, begin at once: type, or click a card.",
                        "{name}，请马上作答：输入算式或点牌。"
                    ),
                )
            }
            HeatPhase::Claimed { .. } => return None,
            HeatPhase::Over { winner: Some(seat) } => {
                let name = self.seat(lineup, seat);
                let is_person = lineup.entrants[seat].who.is_person();
                let method = heat.attempts[seat]
                    .finds()
                    .last()
                    .filter(|_| is_person)
                    .map(|answer| self.method(answer))
                    .unwrap_or_default();
                let subject = before_chinese(&name);
                let point = match lineup.scoring {
                    Scoring::Pack => {
                        let takes = agreeing(lineup, seat, ["takes", "take"]);
                        say!(self, "{name} {takes} the cards.", "{subject}收走这手牌。")
                    }
                    Scoring::FirstTo { .. } if is_you(&lineup.entrants[seat].who) => {
                        say!(self, "A point to you.", "你得一分。")
                    }
                    Scoring::FirstTo { .. } => {
                        say!(self, "A point to {name}.", "{subject}得一分。")
                    }
                };
                (
                    if is_person { Tone::Good } else { Tone::Caution },
                    match &heat.attempts[seat].false_step {
                        None if why.is_none() => self.join(&point, &method),
                        false_step => self.but_for(&point, false_step.as_deref()),
                    },
                )
            }
            HeatPhase::Over { winner: None } => (
                Tone::Caution,
                say!(self, "Nobody got it, so it is set aside.", "没有人答对，这题不计分。"),
            ),
        };
        Some(tone.says(self.join(&why.unwrap_or_default(), &said)))
    }

    /// Replaces [`Self::heat`] after a key that did nothing.
    pub(crate) fn nudge(self, nudge: Nudge, heat: &Heat, lineup: &Lineup) -> Message {
        let said = match nudge {
            Nudge::ClaimFirst => {
                say!(self, "Press your key first, then answer.", "先按自己的抢答键，再作答。")
            }
            Nudge::Wait => {
                say!(self, "Wait: the computer has a head start.", "请稍等，电脑可以先想一会儿。")
            }
            Nudge::TooSoonToGiveUp => self.too_soon_to_give_up(heat),
            Nudge::LetGo(seat) => {
                let name = self.seat(lineup, seat);
                say!(
                    self,
                    "{name} pressed too soon. Let go of the key for a second.",
                    "{name}，按早了，请先松开一秒。"
                )
            }
        };
        Tone::Caution.says(self.join(&self.why_shut_out(heat, lineup).unwrap_or_default(), &said))
    }

    pub(crate) fn too_soon_to_give_up(self, heat: &Heat) -> String {
        let Some(wait) = heat.until_may_be_given_up() else {
            return say!(self, "A claimed hand cannot be given up.", "抢答以后不能放弃。");
        };
        let wait = self.whole_seconds(Timer::Down(wait).reading());
        say!(self, "The hand can be given up in {wait}.", "再过 {wait}才能放弃这题。")
    }

    /// Who was last shut out of the hand, and why.
    fn why_shut_out(self, heat: &Heat, lineup: &Lineup) -> Option<String> {
        let (seat, why) = heat.last_shut_out.as_ref()?;
        let name = self.seat(lineup, *seat);
        let target = heat.deal.puzzle.terms.target;
        let subject = before_chinese(&name);
        let fault = match why {
            ShutOut::Late => {
                let was = agreeing(lineup, *seat, ["was", "were"]);
                say!(self, "{name} {was} too slow", "{subject}超时")
            }
            // Give only the value: the full verdict could show the others how to fix the answer.
            ShutOut::Wrong(reply) => match reply.faulted().and_then(|judged| judged.expr()) {
                Some(expr) => {
                    let value = expr.value().typeset();
                    say!(
                        self,
                        "{name} made {value}, not {target}",
                        "{subject}算成了 {value}，不是 {target}"
                    )
                }
                None => say!(self, "{name} divided by 0", "{subject}用 0 作了除数"),
            },
        };
        Some(match lineup.scoring.has_penalty() {
            true => say!(self, "{fault}: −1.", "{fault}，扣一分。"),
            false => say!(self, "{fault}.", "{fault}。"),
        })
    }
}
