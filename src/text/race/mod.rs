//! The text shown in a match.

mod heat;

use std::time::Duration;

use itertools::Itertools;

pub(crate) use self::heat::Nudge;
use super::{Label, pad, printable};
use crate::game::{Lineup, LineupFault, Mode, Played, Race, SEATS, Scoring, Who};
use crate::language::Lang;
use crate::opponents::Strength;
use crate::progress::ProfileName;
use crate::session::Match;

/// Formats a score, with U+2212 as its minus sign.
pub(crate) fn points(score: isize) -> String {
    score.to_string().replace('-', "−")
}

/// Adds a space after a name that ends in ASCII, to separate it from the Chinese that follows.
fn before_chinese(name: &str) -> String {
    let gap = if name.ends_with(|c: char| c.is_ascii()) { " " } else { "" };
    format!("{name}{gap}")
}

/// Whether this is the profile that was never given a name, which is spoken to as "You".
fn is_you(who: &Who) -> bool {
    matches!(who, Who::Player(name) if name == ProfileName::default().as_str())
}

/// The English words that agree with the player in `seat`.
fn agreeing(lineup: &Lineup, seat: usize, [other, you]: [&'static str; 2]) -> &'static str {
    if is_you(&lineup.entrants[seat].who) { you } else { other }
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

    pub(crate) fn about_strength(self, strength: Strength) -> &'static str {
        match strength {
            Strength::Beginner => self.pick(
                "A slow computer that misses many hands. A child can beat it.",
                "算得慢，很多题算不出，小朋友也能赢它。",
            ),
            Strength::Casual => self.pick(
                "A computer like an ordinary adult: about a minute for an easy hand.",
                "像普通的大人，简单的题大约要一分钟。",
            ),
            Strength::Skilled => self.pick(
                "A computer like a regular player: about 20 seconds for an easy hand.",
                "像经常玩的人，简单的题大约要 20 秒。",
            ),
            Strength::Expert => self.pick(
                "A very quick computer: about 6 seconds for an easy hand.",
                "算得非常快，简单的题大约只要 6 秒。",
            ),
            Strength::Even => self.pick(
                "A computer that keeps to your own pace, so that you win about half.",
                "跟着你的速度走，输赢大约各占一半。",
            ),
        }
    }

    pub(crate) fn who(self, who: &Who) -> String {
        match who {
            Who::Player(_) if is_you(who) => say!(self, "You", "你"),
            Who::Player(name) => printable(name),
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

    /// What a seat's key does, for the help.
    pub(crate) fn claims_for(self, lineup: &Lineup, seat: usize) -> String {
        let name = self.seat(lineup, seat);
        say!(self, "claim: {name}", "抢答：{name}")
    }

    pub(crate) fn seat_number(self, seat: usize) -> String {
        let number = seat + 1;
        say!(self, "Seat {number}", "{number} 号位")
    }

    pub(crate) fn scoring(self, scoring: Scoring) -> String {
        match scoring {
            Scoring::FirstTo { points, .. } => say!(self, "first to {points}", "先得 {points} 分"),
            Scoring::Pack => self.label(Label::OnePack).to_owned(),
        }
    }

    pub(crate) fn scoring_rule(self, scoring: Scoring) -> String {
        match scoring {
            Scoring::FirstTo { penalty: true, .. } => {
                say!(self, "Right is +1, and wrong is −1.", "答对加一分，答错扣一分。")
            }
            Scoring::FirstTo { .. } => {
                say!(self, "Right is +1. Wrong costs only that hand.", "答对加一分，答错不扣分。")
            }
            Scoring::Pack => say!(
                self,
                "Win a hand and take its cards. The larger pile wins.",
                "谁答对谁收走这手牌，最后牌多的获胜。"
            ),
        }
    }

    /// The number of the hand. A pack is played to its end, so there it also says of how many.
    pub(crate) fn hand_of_match(self, race: &Race) -> String {
        let length = race.length().filter(|_| race.lineup().scoring == Scoring::Pack);
        self.hand_number(race.hand_number(), length)
    }

    pub(crate) fn whole_seconds(self, time: Duration) -> String {
        let seconds = time.as_secs();
        say!(self, "{seconds} s", "{seconds} 秒")
    }

    pub(crate) fn held_back(self, wait: Duration) -> String {
        let seconds = wait.as_secs();
        say!(self, "wait {seconds}", "等 {seconds} 秒")
    }

    /// The caption of the claim key called `name`. In ASCII mode the arrows are spelt out, as their
    /// fallbacks `^` and `v` would look like other keys.
    pub(crate) fn claim_key(self, name: Option<&str>, ascii: bool) -> String {
        let Some(name) = name else { return String::new() };
        let key = match (name, ascii) {
            ("Space", _) => self.pick(name, "空格"),
            ("Up", true) => self.pick(name, "上键"),
            ("Down", true) => self.pick(name, "下键"),
            ("Up", _) => "↑",
            ("Down", _) => "↓",
            ("Page Up", _) => "PgUp",
            ("Page Down", _) => "PgDn",
            _ => name,
        };
        format!("[{}]", printable(key))
    }

    /// Tips for the first hand of a match, as (tag, text) pairs.
    pub(crate) fn match_notes(self, lineup: &Lineup) -> Vec<(String, String)> {
        let claim = (
            say!(self, "Claim", "抢答"),
            say!(self, "Press your key, and answer at once.", "按自己的键，然后马上作答。"),
        );
        let score = (say!(self, "Score", "计分"), self.scoring_rule(lineup.scoring));
        lineup.needs_claims().then_some(claim).into_iter().chain([score]).collect()
    }

    /// The help's section on matches: a heading and its paragraphs.
    pub(crate) fn match_rules(self, scoring: Scoring) -> (&'static str, Vec<String>) {
        let paragraphs = vec![
            say!(
                self,
                "When you see the answer, press the key on your plate or click the plate. Begin at once, and finish before your clock runs out.",
                "想出答案就按自己名牌上的键，或点名牌抢答。抢到后马上作答，在时间用完前答完。"
            ),
            self.join(
                &self.scoring_rule(scoring),
                self.pick("After a wrong or late answer, the others may claim the hand. There are no hints.",
                "答错或超时后，其他人可以接着抢答。对战没有提示。"),
            ),
            say!(
                self,
                "Against only computers there is no need to claim.",
                "只和电脑比赛时不用抢答。"
            ),
        ];
        (self.mode(Mode::Versus), paragraphs)
    }

    /// Explains the scoring, and how to answer, in the plain game.
    pub(crate) fn race_words(self, scoring: Scoring) -> String {
        let words = self.pick(
            "Type an answer before the computer does, or: skip, lang, quit.",
            "请抢在电脑前面输入算式，或：跳过、语言、退出。",
        );
        self.join(&self.scoring_rule(scoring), words)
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

    pub(crate) fn scores(self, race: &Race) -> String {
        let score =
            |seat| format!("{} {}", self.seat(race.lineup(), seat), points(race.score(seat)));
        let scores = race.seats().map(score).join(" · ");
        match race.lineup().scoring {
            Scoring::Pack => say!(self, "Cards: {scores}", "牌数：{scores}"),
            Scoring::FirstTo { .. } => scores,
        }
    }

    /// Who won a hand and how quickly, for a list of past hands.
    pub(crate) fn heat_in_brief(self, hand: &[Played], lineup: &Lineup) -> String {
        let won = |(seat, played): (usize, &Played)| {
            pad(&self.time_taken(played.time), 7) + &self.seat(lineup, seat)
        };
        hand.iter()
            .find_position(|played| played.is_solved())
            .map_or_else(|| say!(self, "nobody", "无人答对"), won)
    }

    /// The result, the scores, and the winner's record against each of the others.
    pub(crate) fn match_summary(self, seated: &Match) -> Vec<String> {
        let race = &seated.race;
        let name = |seat| self.seat(race.lineup(), seat);
        let headline = match race.winner() {
            Some(seat) => {
                let name = name(seat);
                let wins = agreeing(race.lineup(), seat, ["wins", "win"]);
                let subject = before_chinese(&name);
                say!(self, "{name} {wins} the match!", "{subject}获胜！")
            }
            None if race.has_more() => say!(self, "The match was not finished.", "比赛没有打完。"),
            None => say!(self, "The match is drawn.", "打成平局。"),
        };
        let record = |(seat, other)| {
            let [won, lost] = seated
                .record_between(seat, other)
                .or(seated.record_between(other, seat).map(|[won, lost]| [lost, won]))?;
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
