//! What the host's screen and the plain host say.

use std::cmp::Reverse;
use std::path::Path;
use std::time::Duration;

use itertools::Itertools;

use crate::course::{Lesson, Unit};
use crate::game::Reply;
use crate::game::room::{Feedback, Phase, Plan, Presence, Room, Seat, Turn, Way};
use crate::language::Lang;
use crate::net::Address;
use crate::text::{Label, Message, Tone, minutes, printable};

/// A pupil who has gone this long without a solve is marked as stuck.
const STUCK: Duration = Duration::from_secs(60);

impl Lang {
    pub(crate) fn way_to_play(self, own_pace: bool) -> &'static str {
        if own_pace {
            self.pick("Own pace", "各自闯关")
        } else {
            self.pick("Together", "同题竞赛")
        }
    }

    /// The name and the value of [`Plan::count`].
    pub(crate) fn count_setting(self, plan: Plan) -> (&'static str, String) {
        let count = plan.count.unwrap_or(Plan::USUAL_COUNT);
        match (plan.own_pace, plan.is_class) {
            (false, _) => (self.pick("Hands", "题数"), count.to_string()),
            (true, false) => (self.pick("First to", "先算出几题"), count.to_string()),
            (true, true) if plan.count.is_none() => {
                (self.pick("Goal", "全班目标"), say!(self, "{count} each", "每人 {count} 题"))
            }
            (true, true) => (self.pick("Goal", "全班目标"), count.to_string()),
        }
    }

    pub(crate) fn clock_setting(self, plan: Plan) -> String {
        plan.time_limit
            .map_or_else(|| self.on_or_off(false).to_owned(), |limit| self.whole_seconds(limit))
    }

    pub(crate) fn plan_in_brief(self, plan: Plan) -> String {
        let (name, count) = self.count_setting(plan);
        let clock = self.clock_setting(plan);
        let class = plan.is_class.then(|| self.label(Label::ClassSetting).to_owned());
        let settings =
            [format!("{name} {count}"), format!("{} {clock}", self.label(Label::ClockSetting))];
        [self.way_to_play(plan.own_pace).to_owned()]
            .into_iter()
            .chain(class)
            .chain(settings)
            .join(" · ")
    }

    /// What to try when nobody has joined.
    pub(crate) fn nobody_joins(self, address: &Address) -> &'static str {
        match address.is_this_computer_only() {
            true => self.pick("Only this computer can reach that address. Is it on a network?", "只有这台电脑能访问这个地址。它连上网络了吗？"),
            false => self.pick(
                "Nobody yet? Use the same Wi-Fi, allow make24 in the firewall, try another address, or use a phone's hotspot.",
                "连不上？请用同一个 Wi-Fi，在防火墙里放行 make24，换一个地址，或改用手机热点。",
            ),
        }
    }

    pub(crate) fn lesson_choice(self, lesson: Option<Lesson>) -> String {
        lesson.map_or_else(
            || self.label(Label::AnyLevel).to_owned(),
            |lesson| self.unit(Unit::Lesson(lesson)),
        )
    }

    /// What the big screen may say of the host's own hand. It gives no number of a shared hand away.
    pub(crate) fn hidden_feedback(self, turn: &Turn) -> Message {
        match &turn.feedback {
            Some(Feedback::Reply(Reply::Repeat(..))) => Tone::Caution
                .says(self.pick("You have that way already.", "这种解法你已经找到了。")),
            Some(Feedback::Reply(Reply::Miss { .. })) => {
                Tone::Bad.says(self.pick("Not yet. Try again.", "不对，再试试。"))
            }
            Some(Feedback::Reply(Reply::Slip(_))) => Tone::Caution.says(self.pick(
                "A slip: check the cards, the brackets and the rules.",
                "写得有误：请检查牌、括号和规则。",
            )),
            Some(Feedback::Reply(Reply::Found { .. })) => {
                Tone::Good.says(self.pick("Another way!", "又一种解法！"))
            }
            _ if turn.is_solved() => Tone::Good.says(self.pick("Right!", "答对了！")),
            _ if let Some(answer) = turn.missed_answer() => {
                Tone::Quiet.says(say!(self, "It was {answer}.", "答案是 {answer}。"))
            }
            _ if !turn.is_open() => Tone::Quiet.says(self.pick("You passed.", "已跳过。")),
            _ => Tone::Quiet.says(self.pick(
                "Type your answer. The room sees only dots.",
                "输入你的算式，别人只能看到圆点。",
            )),
        }
    }

    /// Beside a way on the big screen: who found it, and whether that earned a point.
    pub(crate) fn credit(self, room: &Room, way: &Way) -> Vec<String> {
        let is_bonus = way.finders.len() == 1 && room.solvers().count() >= 2;
        match way.finders.len() {
            0 => vec![say!(self, "Nobody saw this", "没人想到这种")],
            _ if is_bonus => vec![
                self.finders(room, &way.finders, None, 1),
                say!(self, "Nobody else! +1", "独家解法 +1"),
            ],
            1..=3 if !room.plan().is_class => {
                way.finders.iter().map(|&seat| self.finders(room, &[seat], None, 1)).collect()
            }
            _ => vec![self.finders(room, &way.finders, None, 1)],
        }
    }

    pub(crate) fn scores_in_brief(self, room: &Room) -> String {
        match room.plan().is_class {
            true => self.class_progress(room),
            false => room
                .standings()
                .into_iter()
                .map(|(_, _, seat)| format!("{} {}", seat.name, seat.score))
                .join(" · "),
        }
    }

    pub(crate) fn other_addresses(self, others: &[Address]) -> String {
        let others = others.iter().join("  ");
        say!(self, "If that address does not work, try: {others}", "如果连不上，可以试试：{others}")
    }

    pub(crate) fn after_the_game(self) -> String {
        say!(
            self,
            "Type start for another game, or next to close the room.",
            "输入“开始”再来一局，或输入“下一题”关闭房间。"
        )
    }

    pub(crate) fn ways_title(self, ways: &[Way]) -> String {
        let all = ways.len();
        let found = ways.iter().filter(|way| !way.finders.is_empty()).count();
        let ways = Self::plural(all, "way", "ways");
        say!(self, "{found} of {all} {ways} found", "找到 {found}/{all} 种解法")
    }

    /// The teacher's view: a row for each seat. Those who need help come first, the longest stuck
    /// at the top, then those who are cut off or missing.
    pub(crate) fn roster(self, room: &Room) -> Vec<(usize, [String; 5])> {
        let is_stuck = |seat: &Seat| {
            room.phase() == Phase::Playing
                && seat.presence == Presence::Here
                && seat.stuck_for >= STUCK
        };
        let urgency = |seat: &Seat| {
            Reverse((is_stuck(seat).then_some(seat.stuck_for), seat.presence != Presence::Here))
        };
        let row = |(number, seat): (usize, &Seat)| {
            let puzzle = seat
                .turn
                .as_ref()
                .filter(|_| room.phase() == Phase::Playing)
                .map(|turn| &turn.deal.puzzle);
            let hand = puzzle.map(|puzzle| format!("{} → {}", puzzle.hand, puzzle.terms.target));
            let stuck =
                puzzle.map(|_| minutes(seat.stuck_for) + if is_stuck(seat) { " !" } else { "" });
            let presence = match seat.presence {
                Presence::Here => "✓",
                Presence::Away => self.pick("cut off", "掉线"),
                Presence::Vacant => self.pick("missing", "未到"),
            };
            (
                number,
                [
                    seat.name.to_string(),
                    hand.unwrap_or_default(),
                    seat.solves.to_string(),
                    stuck.unwrap_or_default(),
                    presence.to_owned(),
                ],
            )
        };
        room.seats().sorted_by_key(|(_, seat)| urgency(seat)).map(row).collect()
    }

    pub(crate) fn roster_headings(self) -> [&'static str; 5] {
        self.pick(
            ["Name", "Hand", "✓", "Stuck", "Online"],
            ["名字", "手上的牌", "✓", "卡住", "在线"],
        )
    }

    /// The result, and a line for each player unless it is a class.
    pub(crate) fn standings(self, room: &Room) -> Vec<String> {
        let ranked = if room.plan().is_class { Vec::new() } else { room.standings() };
        let rows = ranked
            .into_iter()
            .map(|(rank, _, seat)| format!("  {rank}. {} {}", seat.name, seat.score));
        [self.room_result(room)].into_iter().chain(rows).collect()
    }

    pub(crate) fn results_are_in(self, path: &Path) -> String {
        let path = printable(&path.display().to_string());
        say!(self, "The results are in {path}", "成绩已保存到 {path}")
    }

    pub(crate) fn report_is_in(self, path: &Path) -> String {
        let path = printable(&path.display().to_string());
        say!(self, "Saved as {path}", "已保存为 {path}")
    }

    /// For the plain host: how a seat's presence changed. `None` is no seat.
    pub(crate) fn seat_event(
        self,
        name: &str,
        before: Option<Presence>,
        after: Option<Presence>,
    ) -> Option<String> {
        Some(match (before, after) {
            _ if before == after => return None,
            (Some(Presence::Away), Some(Presence::Here)) => {
                say!(self, "{name} is back.", "{name} 回来了。")
            }
            (_, Some(Presence::Here)) => say!(self, "{name} joined.", "{name} 加入了。"),
            (_, Some(Presence::Away)) => say!(self, "{name} is away.", "{name} 掉线了。"),
            (None, _) => return None,
            (Some(_), _) => say!(self, "{name} left.", "{name} 离开了。"),
        })
    }

    /// For the plain host. Of a class it tells only the solves.
    pub(crate) fn turn_event(self, room: &Room, name: &str, turn: &Turn) -> Option<String> {
        match (turn.is_solved(), room.plan()) {
            (true, Plan { is_class: true, .. }) => {
                Some(self.class_progress(room) + self.pick(".", "。"))
            }
            (true, _) => Some(say!(self, "{name} has it.", "{name} 算出来了。")),
            (false, Plan { is_class: false, own_pace: false, .. }) if turn.has_passed() => {
                Some(say!(self, "{name} passed.", "{name} 跳过了。"))
            }
            (false, _) => None,
        }
    }

    pub(crate) fn host_words(self) -> String {
        say!(
            self,
            "Type start, next or quit; help lists the rest.",
            "请输入：开始、下一题、退出；输入“帮助”查看更多。"
        )
    }

    pub(crate) fn host_help(self) -> &'static str {
        self.pick(
            "start, next, quit      begin; end the hand or deal the next; close the room
pause, resume          freeze every device, and go on
lock, unlock           keep new guests out, or let them in
seats                  list the seats by number, with hands and who is stuck
rename 2 Ann, remove 2 change or remove seat 2
free 2                 let someone who lost seat 2 take it again
link 2 PROFILE         save seat 2's hands to a profile
from 2 4, upto 2 9     start seat 2 at lesson 4; keep it to lesson 9 or below
lesson 4, lesson off   hold every device to one lesson
show 8 2 = 6           print every way for a hand
report, save           print the marks so far; save them as a page
With --name, any other line is your answer; so are hint and skip.",
            "开始、下一题、退出     开局；结束本题或发下一题；关闭房间
暂停、继续             冻结所有设备，或恢复
锁定、解锁             不让新玩家加入，或恢复
座位                   列出座位号、手上的牌和卡住的人
改名 2 小安、移除 2    修改或移除 2 号座位
让座 2                 让丢了 2 号座位的人重新入座
关联 2 玩家名          把 2 号座位做的题存入某位玩家
起点 2 4、上限 2 9     2 号座位从第 4 课开始；最多到第 9 课
课程 4、课程 关        让所有设备只做一课
讲解 8 2 = 6           列出一手牌的所有解法
报告、保存             显示目前的批改报告；保存为网页
用了 --name 时，其他输入都算你的作答，也可输入“提示”“跳过”。",
        )
    }

    pub(crate) fn guest_words(self) -> String {
        say!(
            self,
            "Type an answer, or: hint, skip, lang, quit.",
            "请输入算式，或：提示、跳过、语言、退出。"
        )
    }

    /// A heading and its paragraphs, for the help.
    pub(crate) fn room_rules(self) -> (&'static str, Vec<String>) {
        let paragraphs = [
            self.pick(
                "Together: everyone has the same hand. A solve is 2 points, or 1 after a hint. The first solve with no hint gets 1 more, and so does a way that nobody else found. A wrong answer costs nothing.",
                "同题竞赛：大家做同一题。算出得 2 分，用了提示得 1 分。不用提示最先算出的加 1 分，想出独家解法的也加 1 分。答错不扣分。",
            ),
            self.pick(
                "Own pace: each player gets hands that suit them, and the first to the goal wins. A pass shows the answer.",
                "各自闯关：每人做适合自己的题，先达到目标的获胜。跳过会显示答案。",
            ),
            self.pick("A class has no points for speed and no ranks, and one goal for all.", "班级模式不比快慢、不排名，全班一起完成一个目标。"),
        ];
        (self.label(Label::Room), paragraphs.map(str::to_owned).into())
    }
}
