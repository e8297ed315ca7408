//! The text of a challenge, in which the player races a friend's recorded times (the ghost).

use std::cmp::Ordering;
use std::time::Duration;

use super::Tone;
use crate::game::Duel;
use crate::language::Lang;
use crate::opponents::GhostHand;

impl Lang {
    pub(super) fn tenths(self, time: Duration) -> String {
        let whole = time.as_secs();
        let tenths = time.subsec_millis() / 100;
        say!(self, "{whole}.{tenths} s", "{whole}.{tenths} 秒")
    }

    /// The friend's result on a hand. `None` means that their recorded time has not passed yet.
    pub(crate) fn ghost(self, ghost: Option<&GhostHand>) -> String {
        match ghost {
            Some(ghost) if ghost.solved => {
                format!("{} {}", Tone::Good.symbol(), self.tenths(ghost.time))
            }
            Some(_) => Tone::Bad.symbol().into(),
            None => say!(self, "thinking", "思考中"),
        }
    }

    /// Whether the player won, lost or drew one hand.
    pub(crate) fn duel_word(self, result: Ordering) -> &'static str {
        match result {
            Ordering::Greater => self.pick("won", "赢"),
            Ordering::Less => self.pick("lost", "输"),
            Ordering::Equal => self.pick("level", "平"),
        }
    }

    pub(crate) fn beside_duel_word(self, ghost: &GhostHand) -> String {
        let ghost = self.ghost(Some(ghost));
        say!(self, ", friend {ghost}", "，朋友 {ghost}")
    }

    pub(crate) fn duel_result(self, duel: &Duel) -> String {
        let [won, lost] = duel.score();
        let [mine, theirs] = duel.times().map(|time| self.tenths(time));
        match duel.result() {
            Ordering::Equal => say!(
                self,
                "A draw with your friend, {won}:{lost}.",
                "和朋友打成平手，{won}:{lost}。"
            ),
            Ordering::Greater if won == lost => say!(
                self,
                "{won}:{lost}, and you win on time: {mine} to {theirs}.",
                "{won}:{lost}，你用时更少，赢了：{mine} 比 {theirs}。"
            ),
            Ordering::Less if won == lost => say!(
                self,
                "{won}:{lost}, and your friend wins on time: {theirs} to {mine}.",
                "{won}:{lost}，朋友用时更少，赢了：{theirs} 比 {mine}。"
            ),
            Ordering::Greater => {
                say!(self, "You beat your friend, {won}:{lost}!", "你赢了朋友，{won}:{lost}！")
            }
            Ordering::Less => {
                say!(self, "Your friend wins, {lost}:{won}.", "朋友赢了，{lost}:{won}。")
            }
        }
    }
}
