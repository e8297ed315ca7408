//! What was assumed in reading a list or a table.

use itertools::Itertools;

use super::problems::short;
use crate::language::Lang;
use crate::tables::{ColumnName, TableNote, column_letters};

impl Lang {
    pub(super) fn quoted_list(self, texts: &[String]) -> String {
        texts.iter().map(|text| self.quoted(text)).join(self.pick(", ", ""))
    }

    pub(super) fn answers_with_no_hand(self, heading: &ColumnName) -> String {
        let column = self.column(heading);
        let letters = column_letters(heading.place);
        say!(
            self,
            "Column {column} looks like answers, but is not marked, as no hand goes with it. Put its cards in its heading. (On the command line: --answer-column \"{letters}=3 3 8 8\".)",
            "{column} 这一列像是答案，但找不到对应的题目，没有批改。请把牌写进列名。（命令行可用 --answer-column \"{letters}=3 3 8 8\"。）"
        )
    }

    pub(crate) fn remark(self, text: &str) -> String {
        say!(self, "note: {text}", "提示：{text}")
    }

    pub(crate) fn table_note(self, line: usize, note: &TableNote) -> String {
        match note {
            TableNote::Title(text) => {
                let text = short(text);
                say!(
                    self,
                    "skipped line {line} as a title: \"{text}\"",
                    "第 {line} 行当作标题，已跳过：“{text}”"
                )
            }
            TableNote::RowNumbers => say!(
                self,
                "from line {line}, a number before the hand is taken as a row number, not a card.",
                "从第 {line} 行起，牌前面的数当作题号，不算牌。"
            ),
            TableNote::OnlyTheHand(hand) => say!(
                self,
                "on line {line}, only {hand} is read, and likewise on later lines. To give a target, add a header such as Hand,Target.",
                "第 {line} 行只读取了 {hand}，后面各行同理。如需指定目标数，请加上“题目,目标”这样的表头。"
            ),
            TableNote::CountsUp => say!(
                self,
                "the first numbers of the rows count up, and were taken as cards. If they are row numbers, write 1) 3 3 8 8, or add a header such as No,A,B,C,D.",
                "各行的第一个数依次递增，已当作牌。如果是题号，请写成 1) 3 3 8 8，或加上“题号,A,B,C,D”这样的表头。"
            ),
            TableNote::IgnoredColumns(headings) => {
                let headings = self.quoted_list(headings);
                say!(self, "these columns are not read: {headings}", "这些列没有读取：{headings}")
            }
            TableNote::Sheet { name, others } if others.is_empty() => {
                let name = self.quoted(name);
                say!(self, "read the sheet {name}.", "已读取工作表{name}。")
            }
            TableNote::Sheet { name, others } => {
                let name = self.quoted(name);
                let others = self.quoted_list(others);
                say!(
                    self,
                    "read the sheet {name}, and not {others}. For another, move it to the front. (On the command line: --tab NAME.)",
                    "已读取工作表{name}，没有读{others}。要读别的工作表，请把它移到最前面。（命令行可用 --tab 名称。）"
                )
            }
            TableNote::GuessedEncoding(name) => say!(
                self,
                "the text was taken to be {name}; if it is not, save it as .xlsx. (On the command line: --encoding, such as utf-8, gbk or windows-1252.)",
                "文本是按 {name} 读的；如果不对，请另存为 .xlsx。（命令行可用 --encoding，如 utf-8、gbk 或 windows-1252。）"
            ),
            TableNote::BareTarget => say!(
                self,
                "an answer that is only the target, as on line {line}, gets no mark. A spreadsheet's CSV keeps no more of an answer that starts with = or -, so mark the .xlsx if there is one.",
                "只写了目标数的答案（如第 {line} 行）不得分。以 = 或 - 开头的算式存成 CSV 后也只剩结果，如有 .xlsx，请批改 .xlsx。"
            ),
            TableNote::NotAPupil(text) => {
                let text = self.quoted(text);
                say!(
                    self,
                    "skipped line {line} as not a pupil: {text}",
                    "第 {line} 行不是学生，已跳过：{text}"
                )
            }
            TableNote::FilePassedOver => {
                say!(
                    self,
                    "passed over, as it has no pupil's answers to mark.",
                    "没有需要批改的学生答案，已跳过。"
                )
            }
            TableNote::Read(reading) => self.columns_read(line, reading),
            TableNote::AnswersLeftOut(column) => self.answers_with_no_hand(column),
            TableNote::MarkedAfresh => say!(
                self,
                "every answer is marked afresh, but a score that you changed is kept.",
                "所有答案都会重新批改，但改过的 score 会保留。"
            ),
            TableNote::LostName(name) => {
                let name = self.quoted(name);
                say!(
                    self,
                    "the name {name} on line {line} lost its letters when the file was saved. Save it again from the original, as CSV UTF-8 or .xlsx.",
                    "第 {line} 行的姓名{name}在保存文件时丢了字。请从原表重新另存为 CSV UTF-8 或 .xlsx。"
                )
            }
            TableNote::WhichNamesake(name) => {
                let name = self.quoted(name);
                say!(
                    self,
                    "several pupils are called {name}. Answers that could be from any of them are listed apart.",
                    "有几名学生都叫{name}，分不清是哪一位的答案已单独列出。"
                )
            }
            TableNote::NoTarget(target) => say!(
                self,
                "an empty target, as on line {line}, is taken to be {target}.",
                "目标数为空的行（如第 {line} 行）按 {target} 算。"
            ),
            TableNote::NameFromAbove => say!(
                self,
                "a row with no name, as on line {line}, counts for the pupil above it.",
                "没写姓名的行（如第 {line} 行）算作上一行的学生。"
            ),
            TableNote::Totals => say!(
                self,
                "skipped line {line} as a row of totals.",
                "第 {line} 行当作合计行，已跳过。"
            ),
            TableNote::EmptyCell(hand) => say!(
                self,
                "line {line} has an empty cell, and is read as {hand}. Is a card missing?",
                "第 {line} 行有空的单元格，已读作 {hand}。是不是漏了一张牌？"
            ),
            TableNote::AnsweredTwice(name) => {
                let name = short(name);
                say!(
                    self,
                    "on line {line}, \"{name}\" answers a hand for the second time. Both answers count. If they are two pupils, make their names differ. (On the command line: --id-column.)",
                    "第 {line} 行，“{name}”重复回答了同一道题，两次都计入成绩。如果是两名学生，请把名字改得不一样。（命令行可用 --id-column。）"
                )
            }
        }
    }
}
