//! The teacher's desk and the host's forms: the sentences that have a name, a number or a path in
//! them.

use std::ops::Range;
use std::path::Path;

use jiff::civil::Date;

use crate::language::Lang;
use crate::progress::ListChanges;
use crate::text::printable;

impl Lang {
    /// A message about a table may end in a bracket that names a flag, which a screen has no use
    /// for. This is `message` without such brackets.
    pub(crate) fn without_flags(self, message: &str) -> String {
        let [open, mark, close] =
            self.pick([" (", "On the command line", ".)"], ["（", "命令行", "。）"]);
        let around = message.split_once(mark).and_then(|(before, after)| {
            Some((before.rsplit_once(open)?.0, after.split_once(close)?.1))
        });
        match around {
            Some((before, after)) => before.to_owned() + &self.without_flags(after),
            None => message.to_owned(),
        }
    }

    pub(crate) fn head_count(self, count: usize) -> String {
        let names = Self::plural(count, "name", "names");
        say!(self, "{count} {names}", "{count} 人")
    }

    pub(crate) fn last_played(self, day: Option<Date>) -> String {
        match day.map(|day| self.weekday_and_date(day)) {
            Some(day) => say!(self, "Last played on {day}.", "上次上课是 {day}。"),
            None => say!(self, "It has not played yet.", "还没有上过课。"),
        }
    }

    pub(crate) fn saved_at(self, path: &Path, has_opened: bool) -> String {
        let path = printable(&path.display().to_string());
        match has_opened {
            true => say!(
                self,
                "It has opened in another window. It is saved as\n{path}",
                "已在另一个窗口中打开，文件保存在\n{path}"
            ),
            false => say!(
                self,
                "Nothing here could open it. It is saved as\n{path}",
                "没有能打开它的程序，文件保存在\n{path}"
            ),
        }
    }

    pub(crate) fn tell_apart(self, name: &str) -> String {
        say!(self, "Tell namesakes apart: {name}", "区分同名的人：{name}")
    }

    pub(crate) fn use_names(self, count: usize) -> String {
        let names = self.head_count(count);
        say!(self, "Use this list of {names} ▸", "使用这份名单（{names}）▸")
    }

    pub(crate) fn add_names(self, count: usize) -> String {
        let names = Self::plural(count, "name", "names");
        say!(self, "Only add the {count} new {names} ▸", "只添加 {count} 个新名字 ▸")
    }

    /// Empty if nobody would be.
    pub(crate) fn would_strike_out(self, changes: &ListChanges) -> String {
        let names = self.some_names(&changes.left);
        match (changes.left.len(), changes.added.len()) {
            (0, _) => String::new(),
            (_, 0) => {
                say!(self, "This strikes out {names}.", "这会划掉：{names}。")
            }
            _ => say!(
                self,
                "This strikes out {names}. If a name is only respelt, rename the pupil first.",
                "这会划掉：{names}。如果只是改了写法，请先给这名学生改名。"
            ),
        }
    }

    pub(crate) fn list_is_of(self, group: &str) -> String {
        say!(
            self,
            "Most of them are in {group} already. Here they would start again.",
            "其中多数人已在 {group} 里，在这里会从头开始。"
        )
    }

    pub(crate) fn hand_count(self, count: usize) -> String {
        let hands = Self::plural(count, "hand", "hands");
        say!(self, "{count} {hands}", "{count} 题")
    }

    /// Some of a seat's hands, counted from 0, out of `all`.
    pub(crate) fn hands_of_seat(self, hands: &Range<usize>, all: usize) -> String {
        let first = hands.start + 1;
        let last = hands.end;
        match hands.len() == all {
            true => say!(self, "all {all}", "全部 {all} 题"),
            false => say!(self, "{first} to {last} of {all}", "第 {first} 到 {last} 题"),
        }
    }
}
