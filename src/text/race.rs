//! The text shown in a match.

use std::time::Duration;

use itertools::Itertools;

use super::{Message, Tone, minutes, printable};
use crate::game::{Heat, Lapse, Lineup, LineupFault, Mode, Phase, Played, Race, SEATS, Who};
use crate::language::Lang;
use crate::opponents::Strength;
use crate::progress::ProfileName;
use crate::session::Session;

/// Formats a score, with U+2212 as its minus sign.
pub(crate) fn points(score: isize) -> String {
    score.to_string().replace('-', "−")
}

/// Adds a space after a name that ends in ASCII, to separate it from the Chinese that follows.
fn before_chinese(name: &str) -> String {
    let gap = if name.ends_with(|c: char| c.is_ascii()) { " " } else { "" };
    format!("{name}{gap}")
}

impl Lang {
    pub(crate) fn strength(self, strength: Strength) -> &'static str {
        match strength {
            Strength::Beginner => self.pick("beginner", "新手"),
            Strength::Casual => self.pick("casual", "普通"),
            Strength::Skilled => self.pick("skilled", "熟练"),
            Strength::Expert => self.pick("expert", "高手"),
            Strength::Even => self.pick("even", "同级"),
        }
    }

    pub(crate) fn who(self, who: &Who) -> String {
        match who {
            Who::Player(name) => {
                ProfileName::new(name).map_or_else(|_| printable(name), |name| self.player(&name))
            }
            Who::Guest => say!(self, "Guest", "客人"),
            Who::Computer(strength) => {
                let strength = self.strength(*strength);
                say!(self, "CPU {strength}", "{strength}电脑")
            }
        }
    }

    /// The name of the player in `seat`, with a number added if another seat has the same name.
    pub(crate) fn seat(self, lineup: &Lineup, seat: usize) -> String {
        let who = &lineup.entrants[seat].who;
        let is_shared = lineup.entrants.iter().filter(|entrant| entrant.who == *who).count() > 1;
        if is_shared { format!("{} {}", self.who(who), seat + 1) } else { self.who(who) }
    }

    pub(crate) fn seat_number(self, seat: usize) -> String {
        let number = seat + 1;
        say!(self, "Seat {number}", "{number} 号位")
    }

    pub(crate) fn first_to(self, points: usize) -> String {
        say!(self, "first to {points}", "先得 {points} 分")
    }

    pub(crate) fn whole_seconds(self, time: Duration) -> String {
        let seconds = time.as_secs();
        say!(self, "{seconds} s", "{seconds} 秒")
    }

    pub(crate) fn held_back(self, wait: Duration) -> String {
        let seconds = wait.as_secs();
        say!(self, "wait {seconds}", "等 {seconds} 秒")
    }

    /// The name of a claim key. In ASCII mode `↓` is spelt out, as its fallback `v` would look like
    /// a letter key.
    pub(crate) fn claim_key(self, caption: &str, ascii: bool) -> String {
        let key = match caption {
            "Space" => self.pick(caption, "空格"),
            "↓" if ascii => self.pick("Down", "下键"),
            _ => caption,
        };
        format!("[{key}]")
    }

    /// Tips for the first hand of a match, as (tag, text) pairs.
    pub(crate) fn match_notes(self, lineup: &Lineup) -> Vec<(String, String)> {
        let claim = (
            say!(self, "Claim", "抢答"),
            say!(self, "Press your key, and answer at once.", "按自己的键，然后马上作答。"),
        );
        let score = (
            say!(self, "Score", "计分"),
            say!(self, "Right is +1, and wrong is −1.", "答对加一分，答错扣一分。"),
        );
        lineup.needs_claims().then_some(claim).into_iter().chain([score]).collect()
    }

    /// The help's section on matches: a heading and its paragraphs.
    pub(crate) fn match_rules(self) -> (&'static str, Vec<String>) {
        let paragraphs = vec![
            say!(
                self,
                "When you see the answer, press the key on your plate or click the plate. Begin at once, and finish before your clock runs out.",
                "想出答案就按自己名牌上的键，或点名牌抢答。抢到后马上作答，在时间用完前答完。"
            ),
            say!(
                self,
                "Right wins a point. Wrong or late loses one, and the others may claim the hand. There are no hints.",
                "答对得一分。答错或超时扣一分，其他人可以接着抢答。对战没有提示。"
            ),
            say!(
                self,
                "Against only computers there is no need to claim.",
                "只和电脑比赛时不用抢答。"
            ),
        ];
        (self.mode(Mode::Versus), paragraphs)
    }

    /// Explains how to claim and answer in the plain game.
    pub(crate) fn race_words(self) -> String {
        say!(
            self,
            "The first right answer wins a point, and a wrong one loses a point. Type an answer, or: skip, lang, quit.",
            "先答对的得一分，答错扣一分。请输入算式，或：跳过、语言、退出。"
        )
    }

    pub(crate) fn lineup_fault(self, fault: &LineupFault) -> String {
        let (fewest, most) = SEATS.into_inner();
        match fault {
            LineupFault::SeatCount => say!(
                self,
                "A match has {fewest} to {most} seats.",
                "对战须有 {fewest} 到 {most} 个座位。"
            ),
            LineupFault::NoPerson => {
                say!(self, "A match needs a person in it.", "对战至少要有一个人参加。")
            }
            LineupFault::SeatedTwice(name) => {
                say!(self, "\"{name}\" can have only one seat.", "“{name}”只能坐一个座位。")
            }
        }
    }

    /// The status line for the current hand, or `None` if there is nothing to report.
    pub(crate) fn heat(self, heat: &Heat, lineup: &Lineup) -> Option<Message> {
        let lapse = heat
            .lapse
            .as_ref()
            .map(|(seat, lapse)| self.lapse(&self.seat(lineup, *seat), lapse, heat));
        let (tone, said) = match heat.phase {
            Phase::Countdown { .. } if lineup.needs_claims() => (
                Tone::Quiet,
                say!(
                    self,
                    "Ready! When you see it, press your key or click your plate.",
                    "准备！想出来就按自己的键，或点自己的名牌抢答。"
                ),
            ),
            Phase::Countdown { .. } => (
                Tone::Quiet,
                say!(self, "Ready! The first right answer wins.", "准备！谁先答对谁得分。"),
            ),
            Phase::Open if !lineup.needs_claims() => return None,
            Phase::Open if lapse.is_some() => {
                (Tone::Bad, say!(self, "The others may claim.", "其他人可以抢答。"))
            }
            Phase::Open => (
                Tone::Quiet,
                say!(
                    self,
                    "Claim only when you have it: wrong or late costs a point.",
                    "想好了再抢答：答错或超时要扣一分。"
                ),
            ),
            Phase::Claimed { seat, has_begun: false, .. } => {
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
            Phase::Claimed { .. } => return None,
            Phase::Over { winner: Some(seat) } => {
                let (name, is_person) =
                    (self.seat(lineup, seat), lineup.entrants[seat].who.is_person());
                let method = heat.attempts[seat]
                    .finds()
                    .last()
                    .filter(|_| is_person)
                    .map(|answer| self.method(answer))
                    .unwrap_or_default();
                let subject = before_chinese(&name);
                let point = say!(self, "A point to {name}.", "{subject}得一分。");
                (
                    if is_person { Tone::Good } else { Tone::Caution },
                    if lapse.is_some() { point } else { self.join(&point, &method) },
                )
            }
            Phase::Over { winner: None } => (
                Tone::Caution,
                say!(self, "Nobody got it, so it is set aside.", "没有人答对，这题不计分。"),
            ),
        };
        Some(tone.says(self.join(&lapse.unwrap_or_default(), &said)))
    }

    fn lapse(self, name: &str, lapse: &Lapse, heat: &Heat) -> String {
        let subject = before_chinese(name);
        // Give only the value: the full verdict could show the other players how to fix the answer.
        let value = match lapse {
            Lapse::Late => {
                return say!(self, "{name} was too slow: −1.", "{subject}超时，扣一分。");
            }
            Lapse::Wrong(reply) => {
                reply.faulted().and_then(|judged| judged.expr()).map(|expr| expr.value().typeset())
            }
        };
        let target = heat.deal.puzzle.terms.target;
        match value {
            Some(value) => say!(
                self,
                "{name} made {value}, not {target}: −1.",
                "{subject}算成了 {value}，不是 {target}，扣一分。"
            ),
            None => say!(self, "{name} divided by 0: −1.", "{subject}用 0 作了除数，扣一分。"),
        }
    }

    pub(crate) fn scores(self, race: &Race) -> String {
        race.seats()
            .map(|seat| format!("{} {}", self.seat(race.lineup(), seat), points(race.score(seat))))
            .join(" · ")
    }

    /// Who won a hand and how quickly, for a list of past hands.
    pub(crate) fn heat_in_brief(self, hand: &[Played], lineup: &Lineup) -> String {
        let won = |(seat, played): (usize, &Played)| {
            format!("{} {}", minutes(played.time), self.seat(lineup, seat))
        };
        hand.iter()
            .find_position(|played| played.is_solved())
            .map_or_else(|| say!(self, "nobody", "无人答对"), won)
    }

    /// The result, the scores, and the winner's record against each of the others.
    pub(crate) fn match_summary(self, race: &Race, session: &Session) -> Vec<String> {
        let name = |seat| self.seat(race.lineup(), seat);
        let headline = match race.winner().map(name) {
            Some(name) => {
                let subject = before_chinese(&name);
                say!(self, "{name} wins the match!", "{subject}获胜！")
            }
            None if race.has_more() => say!(self, "The match was not finished.", "比赛没有打完。"),
            None => say!(self, "The match is drawn.", "打成平局。"),
        };
        let record = |(seat, other)| {
            let [won, lost] = session
                .record_between(seat, other)
                .or(session.record_between(other, seat).map(|[won, lost]| [lost, won]))?;
            Some(format!("{} {won}:{lost} {}", name(seat), name(other)))
        };
        let pairs = race
            .winner()
            .into_iter()
            .cartesian_product(race.seats())
            .filter(|(seat, other)| seat != other);
        let records = pairs.filter_map(record).join(self.pick(", ", "，"));
        let records = (!records.is_empty())
            .then(|| say!(self, "All matches: {records}.", "历史战绩：{records}。"));
        [headline, self.scores(race)].into_iter().chain(records).collect()
    }
}
