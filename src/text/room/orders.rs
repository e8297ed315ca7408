//! What only the plain host and the plain guest say.

use crate::game::room::{Presence, Room, Seat, Turn};
use crate::language::Lang;
use crate::progress::Group;
use crate::text::{Label, printable};

impl Lang {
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
        let plan = room.plan();
        if turn.is_solved() && plan.is_class {
            Some(self.class_progress(room) + self.pick(".", "。"))
        } else if turn.is_solved() {
            Some(say!(self, "{name} has it.", "{name} 算出来了。"))
        } else if turn.has_passed() && plan.mode.shares_hands() && !plan.is_class {
            Some(say!(self, "{name} passed.", "{name} 跳过了。"))
        } else {
            None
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
let 2                  let someone who lost seat 2 take it again
give 2 5, give 2 5 1-3 give seat 2's hands, or its first three, to seat 5
link 2 PLAYER          give a guest's seat to a saved player
group 4B, add Ann      save those here as a group; add to the group
delete 2, delete group delete a pupil, or the group, with all their data
code                   change the room's code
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
放行 2                 让丢了 2 号座位的人重新入座
转给 2 5、转给 2 5 1-3 把 2 号做的题（或前三题）转给 5 号
关联 2 玩家名          把访客的座位交给已保存的玩家
小组 四2班、添加 小安  把在座的人存为小组；往小组里加人
删除 2、删除 小组      删除一名学生或整个小组及其全部数据
换号                   更换房间号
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

    pub(crate) fn group_in_brief(self, group: &Group) -> String {
        let name = printable(group.name());
        let count = group.members().count();
        let players = Self::plural(count, "player", "players");
        say!(self, "Group {name} · {count} {players}", "小组 {name} · {count} 人")
    }

    pub(crate) fn how_to_let_in(self, seat: usize) -> String {
        let seat = seat + 1;
        say!(self, "Type let {seat} to let them in.", "输入“放行 {seat}”让 TA 进来。")
    }

    pub(crate) fn seat_is_open(self, name: &str) -> String {
        say!(self, "{name} may come in.", "{name} 可以进来了。")
    }

    pub(crate) fn hands_played(self) -> &'static str {
        self.pick("Played", "已做")
    }

    pub(crate) fn confirm_deletion(self, name: &str) -> String {
        say!(
            self,
            "Delete {name}, with all their saved hands and results? Type yes to delete.",
            "要删除 {name} 及其全部记录和成绩吗？输入“是”确认删除。"
        )
    }

    pub(crate) fn confirm_removal(self, seat: &Seat) -> String {
        let name = seat.full_name();
        let loss = if seat.listed_as.is_some() { Label::LossOfDevice } else { Label::LossOfSeat };
        let loss = self.label(loss);
        say!(
            self,
            "Remove {name}? {loss} Type yes to remove.",
            "要移除 {name} 吗？{loss}输入“是”确认移除。"
        )
    }

    pub(crate) fn confirm_quitting(self) -> &'static str {
        self.pick(
            "A game is in play. Type yes to close the room.",
            "游戏还在进行。输入“是”关闭房间。",
        )
    }

    pub(crate) fn deleted(self) -> &'static str {
        self.pick("Deleted.", "已删除。")
    }

    pub(crate) fn confirm_closing(self) -> &'static str {
        self.pick(
            "A game is in play. Press Ctrl+C again to close the room.",
            "游戏还在进行。再按一次 Ctrl+C 关闭房间。",
        )
    }
}
