//! The text printed on a worksheet.

use std::path::Path;

use super::printable;
use super::verdicts::sign_list;
use crate::cards::{HouseRules, Op, Puzzle, Target};
use crate::language::Lang;

pub(crate) struct SheetWords {
    /// For the page's `lang` attribute.
    pub tag: &'static str,
    pub fields: [&'static str; 4],
    pub example: &'static str,
    pub play: &'static str,
    pub play_lesson: &'static str,
    pub blank_page: &'static str,
    pub key: &'static str,
    pub also: &'static str,
    pub fraction_legend: &'static str,
    pub text_fraction_mark: &'static str,
    /// The CSV headings. `make24 mark` must recognise all of them except the sheet number.
    pub table_columns: [&'static str; 7],
    pub how_to_mark_workbook: &'static str,
    pub how_to_mark_csv: &'static str,
    pub plain_text: &'static str,
}

impl Lang {
    pub(crate) fn sheet_words(self) -> SheetWords {
        SheetWords {
            tag: self.pick("en", "zh-Hans"),
            fields: self.pick(["Name", "Class", "Date", "Score"], ["姓名", "班级", "日期", "得分"]),
            example: self.pick("Example", "例"),
            play: self.pick("To play the same hands:", "在游戏里玩同一套题："),
            play_lesson: self.pick("To play this lesson:", "在游戏里学这一课："),
            blank_page: self.pick("Room for rough work", "此页可作草稿"),
            key: self.pick("Answer key", "参考答案"),
            also: self.pick("Also:", "其他解法："),
            fraction_legend: self
                .pick("A step on the way is a fraction.", "计算过程中会出现分数。"),
            text_fraction_mark: self.pick(" [fraction]", "［分数］"),
            table_columns: self.pick(
                ["Name", "Sheet", "No", "Hand", "Target", "Answer", "House rules"],
                ["姓名", "第几份", "题号", "题目", "目标", "答案", "自定规则"],
            ),
            how_to_mark_workbook: self.pick(
                "once Name and Answer are filled in, give it to make24 mark.",
                "填好“姓名”和“答案”后，用 make24 mark 批改。",
            ),
            how_to_mark_csv: self.pick(
                "once Name and Answer are filled in, give it to make24 mark. A spreadsheet turns an answer such as 7-3 into a date; -o sheet.xlsx prevents that.",
                "填好“姓名”和“答案”后，用 make24 mark 批改。表格软件会把 7-3 这样的答案变成日期，改用 -o sheet.xlsx 就不会。",
            ),
            plain_text: self.pick("plain text", "纯文本"),
        }
    }

    /// `target` is `None` when the hands have different targets.
    pub(crate) fn sheet_title(self, target: Option<Target>) -> String {
        match target {
            Some(target) => say!(self, "Make {target}", "算{target}点练习"),
            None => say!(self, "Make the number", "凑数练习"),
        }
    }

    pub(crate) fn sheet_label(self, number: usize, count: usize) -> String {
        say!(self, "Sheet {number} of {count}", "第 {number} 份（共 {count} 份）")
    }

    /// `target` is `None` when `puzzles` have different targets.
    pub(crate) fn sheet_task(
        self,
        target: Option<Target>,
        rules: HouseRules,
        puzzles: &[Puzzle],
    ) -> String {
        let signed = puzzles.iter().filter(|puzzle| puzzle.hand.has_negative_card()).count();
        let signs = sign_list(rules.signs);
        let task = match target {
            Some(target) => say!(
                self,
                "Make {target} from each hand. Use every number exactly once, with {signs} and brackets.",
                "用 {signs} 和括号把每组数算成 {target}，每个数必须用且只用一次。"
            ),
            None => say!(
                self,
                "Make the number after each = from its hand. Use every number exactly once, with {signs} and brackets.",
                "用 {signs} 和括号把每组数算成等号后面的数，每个数必须用且只用一次。"
            ),
        };
        // Mention a restriction only if an allowed sign could break it.
        let [bars_fractions, bars_negatives] =
            [Op::Div, Op::Sub].map(|op| rules.whole && rules.signs.allows(op));
        let steps = match [bars_fractions, bars_negatives && signed == 0] {
            [true, true] => Some(say!(
                self,
                "Every step must give a whole number, 0 or more.",
                "每一步都要得整数，且不能小于 0。"
            )),
            [true, false] => {
                Some(say!(self, "Every step must give a whole number.", "每一步都要得整数。"))
            }
            [false, true] => Some(say!(self, "Never go below 0.", "每一步都要够减。")),
            [false, false] => None,
        };
        let faces = rules.faces.shared_value();
        let faces =
            faces.map(|value| say!(self, "J, Q and K count {value}.", "J、Q、K 都算 {value}。"));
        let minus = (signed > 0).then(|| {
            say!(
                self,
                "A negative card keeps its minus, as in 4−(−6).",
                "负数要连负号一起写，如 4−(−6)。"
            )
        });
        let unsigned = (bars_negatives && (1..puzzles.len()).contains(&signed)).then(|| {
            say!(self, "With no negative card, never go below 0.", "没有负数的题，每一步都要够减。")
        });
        let more = [steps, faces, minus, unsigned].into_iter().flatten();
        more.fold(task, |task, more| self.join(&task, &more))
    }

    pub(crate) fn and_more(self, count: usize) -> String {
        say!(self, "and {count} more", "另有 {count} 种")
    }

    pub(crate) fn wrote(self, path: &Path) -> String {
        let path = printable(&path.to_string_lossy());
        say!(self, "Wrote \"{path}\"", "已写入“{path}”")
    }

    pub(crate) fn not_as_named(self, written: &str) -> String {
        say!(
            self,
            "in spite of its name, the file holds {written}. For a PDF, write -o sheet.html, open that in a browser, and print it with Save as PDF. For a spreadsheet, write -o sheet.xlsx.",
            "这个文件的内容是 {written}，与扩展名不符。要得到 PDF，请用 -o sheet.html，在浏览器里打开后打印，选“另存为 PDF”；要表格请用 -o sheet.xlsx。"
        )
    }
}
