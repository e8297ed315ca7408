//! What the host is told, on the screen or in the plain host.

use std::path::Path;

use itertools::Itertools;

use crate::course::{Lesson, Unit};
use crate::game::room::{
    Counted, Feedback, Phase, Plan, Presence, Room, RoomMode, Seat, SetAside, Turn, Way,
};
use crate::game::{Mode, Reply};
use crate::language::Lang;
use crate::net::Address;
use crate::text::{Label, Message, Tone, minutes, printable};

impl Lang {
    pub(crate) fn way_to_play(self, mode: RoomMode) -> &'static str {
        match mode {
            RoomMode::Together => self.pick("Together", "同题竞赛"),
            RoomMode::OwnPace => self.pick("Own pace", "各自闯关"),
            RoomMode::Learn => self.mode(Mode::Learn),
        }
    }

    /// `None` if every house rule is obeyed.
    pub(crate) fn set_aside(self, rules: &[SetAside]) -> Option<String> {
        let name = |rule: &SetAside| match rule {
            SetAside::Target => self.pick("target", "目标数"),
            SetAside::CardCount => self.pick("number of cards", "张数"),
            SetAside::Signs => self.pick("signs", "符号"),
            SetAside::Deck => self.pick("deck", "用牌"),
        };
        let names = rules.iter().map(name).join(self.pick(", ", "、"));
        (!rules.is_empty()).then(|| {
            say!(
                self,
                "The hands come from the lessons, so these house rules are set aside: {names}.",
                "题目来自课程，所以这些规则不起作用：{names}。"
            )
        })
    }

    pub(crate) fn is_asking(self, name: &str) -> String {
        say!(self, "Someone is asking for {name}'s seat.", "有人想回到 {name} 的座位。")
    }

    pub(crate) fn hands_given(self, count: usize, from: &str, to: &str) -> String {
        let hands = Self::plural(count, "hand", "hands");
        say!(
            self,
            "Gave {count} {hands} from {from} to {to}.",
            "已把 {from} 的 {count} 题转给 {to}。"
        )
    }

    /// The name and the value of [`Plan::count`].
    pub(crate) fn count_setting(self, plan: Plan) -> (&'static str, String) {
        let count = plan.count.unwrap_or(Plan::USUAL_COUNT);
        match plan.counted() {
            Counted::Hands | Counted::Nothing => (self.pick("Hands", "题数"), count.to_string()),
            Counted::SolvesToWin => (self.pick("First to", "先算出几题"), count.to_string()),
            Counted::ClassSolves if plan.count.is_none() => {
                (self.pick("Goal", "全班目标"), say!(self, "{count} each", "每人 {count} 题"))
            }
            Counted::ClassSolves => (self.pick("Goal", "全班目标"), count.to_string()),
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
        [self.way_to_play(plan.mode).to_owned()]
            .into_iter()
            .chain(class)
            .chain(settings.into_iter().filter(|_| plan.mode.is_a_game()))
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

    /// What the big screen may say of the host's own hand. It gives no number of a shared hand
    /// away.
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
        match way.finders.len() {
            0 => vec![say!(self, "Nobody saw this", "没人想到这种")],
            _ if way.earns_bonus => vec![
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

    /// A seat's row in the teacher's view, under [`Self::roster_headings`].
    pub(crate) fn roster_row(self, room: &Room, seat: &Seat) -> [String; 5] {
        let is_playing = room.phase() == Phase::Playing && seat.presence != Presence::Vacant;
        let puzzle = seat.turn.as_ref().filter(|_| is_playing).map(|turn| &turn.deal.puzzle);
        let hand =
            puzzle.map(|puzzle| format!("{} → {}", puzzle.hand.typeset(), puzzle.terms.target));
        let warning = if room.is_stuck(seat) { " !" } else { "" };
        let stuck = puzzle.map(|_| minutes(seat.stuck_for) + warning);
        let presence = match seat.presence {
            _ if seat.is_asked_for => self.pick("asking", "等放行"),
            Presence::Here => "✓",
            Presence::Away => self.pick("cut off", "掉线"),
            Presence::Vacant => self.pick("missing", "未到"),
        };
        [
            seat.name.to_string(),
            hand.unwrap_or_default(),
            seat.solves.to_string(),
            stuck.unwrap_or_default(),
            presence.to_owned(),
        ]
    }

    pub(crate) fn roster_headings(self) -> [&'static str; 5] {
        self.pick(
            ["Name", "Hand", "✓", "Stuck", "Online"],
            ["名字", "手上的牌", "✓", "卡住", "在线"],
        )
    }

    /// The result, and a line for each player unless it is a class.
    pub(crate) fn standings(self, room: &Room) -> Vec<String> {
        let ranked = if room.plan().has_ranks() { room.standings() } else { Vec::new() };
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
            self.pick(
                "Learn: each player takes the course on their own device, from their next lesson, with no clock.",
                "学习：每人在自己的设备上接着学下一课，不计时。",
            ),
            self.pick("A class has no points for speed and no ranks, and one goal for all.", "班级模式不比快慢、不排名，全班一起完成一个目标。"),
        ];
        (self.label(Label::Room), paragraphs.map(str::to_owned).into())
    }
}
