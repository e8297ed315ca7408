//! The words on a worksheet.

use std::path::Path;

use super::printable;
use crate::cards::Target;
use crate::language::Lang;

pub(crate) struct SheetWords {
    /// For the page's `lang` attribute.
    pub tag: &'static str,
    pub title: String,
    pub task: String,
    pub name: &'static str,
    pub date: &'static str,
    pub key: &'static str,
    pub also: &'static str,
    pub play: &'static str,
}

impl Lang {
    pub(crate) fn sheet(self, target: Target) -> SheetWords {
        SheetWords {
            tag: self.pick("en", "zh-Hans"),
            title: say!(self, "Make {target}", "算{target}点练习"),
            task: say!(
                self,
                "Make {target} from each hand. Use every number exactly once, with + − × ÷ and brackets.",
                "用 + − × ÷ 和括号把每组数算成 {target}，每个数必须用且只用一次。"
            ),
            name: self.pick("Name", "姓名"),
            date: self.pick("Date", "日期"),
            key: self.pick("Answer key", "参考答案"),
            also: self.pick("Also:", "其他解法："),
            play: self.pick("To play the same hands:", "在游戏里玩同一套题："),
        }
    }

    pub(crate) fn and_more(self, count: usize) -> String {
        say!(self, "and {count} more", "另有 {count} 种")
    }

    pub(crate) fn wrote(self, path: &Path) -> String {
        let path = printable(&path.to_string_lossy());
        say!(self, "Wrote {path}", "已写入 {path}")
    }
}
