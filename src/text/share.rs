//! A game's result and its challenge code: to copy, and to print on exit.

use std::time::Duration;

use super::{mark, marks, minutes};
use crate::game::{Played, Score, daily_number};
use crate::language::Lang;
use crate::opponents::Challenge;
use crate::session::{Alone, DailyResult, Session};

/// A solved hand's row of the daily's grid fills one square for each of these times that it has
/// reached.
const SQUARE_SECONDS: [u64; 5] = [0, 10, 20, 40, 80];

impl Lang {
    /// What to send to a friend. It names no card and no solution, so it spoils nothing.
    pub(crate) fn share(self, alone: &Alone, session: &Session) -> Vec<String> {
        let mut lines = match alone.daily_result(session) {
            Some(result) => self.daily_grid(&result),
            None => {
                let mut title = vec![format!("make24 {}", self.mode(alone.setup().mode))];
                title.extend(alone.game.rules().time_limit().map(minutes));
                title.extend(
                    alone
                        .game
                        .rules()
                        .is_a_climb()
                        .then(|| self.height(alone.game.score().clean())),
                );
                title.extend(self.game_details(alone));
                vec![title.join(" · "), self.score(alone.game.score())]
            }
        };
        if let Some(challenge) = alone.challenge() {
            let hands = self.hands_of(&challenge, alone);
            lines.extend([
                say!(self, "Beat me on {hands}:", "用{hands}来挑战我："),
                challenge_command(&challenge),
            ]);
        }
        lines
    }

    /// Two lines: an explanation, then the command alone, so that it is easy to copy.
    fn invitation(self, challenge: &Challenge, alone: &Alone) -> [String; 2] {
        let hands = self.hands_of(challenge, alone);
        let words = say!(
            self,
            "To challenge a friend on {hands}, send:",
            "想用{hands}挑战朋友，就把下面这行发给对方："
        );
        [words, challenge_command(challenge)]
    }

    /// If the code holds only part of the game, this gives the score of that part.
    fn hands_of(self, challenge: &Challenge, alone: &Alone) -> String {
        let played = alone.game.played();
        let count = challenge.hands().len();
        let solved = played.iter().rev().take(count).filter(|played| played.is_solved()).count();
        match count < played.len() {
            true => say!(
                self,
                "the last {count} hands ({solved}/{count})",
                "最后 {count} 题（{solved}/{count}）"
            ),
            false => say!(self, "these hands", "这些题"),
        }
    }

    /// All that is printed when the player quits a game.
    pub(crate) fn parting_words(self, alone: &Alone, session: &Session) -> Vec<String> {
        let invitation = alone.challenge().map(|challenge| self.invitation(&challenge, alone));
        let mut lines: Vec<String> = invitation.into_iter().flatten().collect();
        match alone.daily_result(session) {
            Some(result) => {
                lines.push(self.next_daily(&result));
                lines.extend(self.daily_grid(&result));
            }
            None => lines.extend(self.summary(alone, session)),
        }
        lines
    }

    pub(crate) fn daily_summary(self, result: &DailyResult) -> Vec<String> {
        vec![self.daily_total(result), self.next_daily(result)]
    }

    pub(super) fn numbered(self, daily: u32) -> String {
        say!(self, "#{daily}", "第 {daily} 期")
    }

    fn daily_grid(self, result: &DailyResult) -> Vec<String> {
        let row = |played: &Played| {
            if !played.is_solved() {
                return format!("{} {}", mark(played), "─".repeat(SQUARE_SECONDS.len()));
            }
            let square =
                |seconds| if played.time >= Duration::from_secs(seconds) { '■' } else { '□' };
            format!(
                "{} {} {}",
                mark(played),
                String::from_iter(SQUARE_SECONDS.map(square)),
                self.time_taken(played.time)
            )
        };
        let date = result.date;
        let name = say!(self, "make24 daily {date}", "算24点 每日挑战 {date}");
        let title = match daily_number(date) {
            Some(number) => format!("{name} · {}", self.numbered(number)),
            None => name,
        };
        [title]
            .into_iter()
            .chain(result.hands.iter().map(row))
            .chain([self.daily_total(result)])
            .collect()
    }

    fn daily_total(self, DailyResult { hands, streak, .. }: &DailyResult) -> String {
        let Score { solved, hands: count, .. } = hands.iter().collect();
        let marks = marks(hands, 0);
        let time = minutes(hands.iter().map(|played| played.time).sum());
        say!(
            self,
            "{marks}  {solved}/{count} in {time}, day streak {streak}",
            "{marks}  {solved}/{count}，用时 {time}，连续 {streak} 天"
        )
    }

    fn next_daily(self, result: &DailyResult) -> String {
        let Some(wait) = result.until_next.map(|wait| wait.as_secs().div_ceil(60)) else {
            return say!(self, "A new daily is out already.", "新一天的题已经出了。");
        };
        let hours = wait / 60;
        let minutes = wait % 60;
        say!(
            self,
            "The next five come in {hours} h {minutes} min.",
            "{hours} 小时 {minutes} 分钟后出新题。"
        )
    }
}

pub(crate) fn challenge_command(challenge: &Challenge) -> String {
    format!("make24 --challenge {}", challenge.code())
}
