//! Says which columns of a table of answers or of a class list were read, and as what.

use itertools::Itertools;

use super::hand_and_target;
use super::printable;
use super::problems::short;
use crate::cards::Puzzle;
use crate::language::Lang;
use crate::tables::{ClassList, ColumnName, ColumnsRead, TableNote, column_letters};

/// Past this many, a list of columns gives only their letters.
const HEADINGS_SHOWN: usize = 6;

impl Lang {
    pub(super) fn quoted(self, text: &str) -> String {
        let text = short(text);
        say!(self, "\"{text}\"", "“{text}”")
    }

    pub(super) fn column(self, ColumnName { place, heading: text }: &ColumnName) -> String {
        let letters = column_letters(*place);
        if text.is_empty() { letters } else { format!("{letters} {}", self.quoted(text)) }
    }

    pub(super) fn column_list(self, columns: &[ColumnName]) -> String {
        let (first, rest) = columns.split_at(columns.len().min(HEADINGS_SHOWN));
        let first = first.iter().map(|column| self.column(column));
        first
            .chain(rest.iter().map(|column| column_letters(column.place)))
            .join(self.pick(", ", "、"))
    }

    pub(super) fn columns_read(self, line: usize, reading: &ColumnsRead) -> String {
        let asked = |(place, puzzle): &(usize, Puzzle)| {
            format!("{} [{}]", column_letters(*place), hand_and_target(puzzle))
        };
        let asked = reading.asked.iter().map(asked).join(self.pick(", ", "、"));
        let names = match &reading.names[..] {
            [] => self.pick("none", "无").to_owned(),
            names => self.column_list(names),
        };
        let parts = [
            (self.pick("Names", "姓名"), names),
            (self.pick("Namesakes told apart by", "区分同名"), self.column_list(&reading.details)),
            (self.pick("Hands", "题目"), self.column_list(&reading.hands) + &asked),
            (self.pick("Answers", "答案"), self.column_list(&reading.answers)),
            (self.pick("Left out", "未读取"), self.column_list(&reading.left_out)),
        ];
        let parts = parts.iter().filter(|(_, list)| !list.is_empty());
        let parts = parts
            .map(|(what, list)| format!("{what}{}{list}", self.colon()))
            .join(self.pick(". ", "；"));
        say!(
            self,
            "read the table at line {line}. {parts}.",
            "已读取第 {line} 行起的表格。{parts}。"
        )
    }

    /// How many names were read, and from where. It names the first few rows that were skipped.
    pub(crate) fn class_list_read(self, list: &ClassList) -> String {
        let count = list.pupils.len();
        let names = Self::plural(count, "name", "names");
        let file = list.file.as_ref().and_then(|path| path.file_name());
        let mut places = vec![match file {
            Some(file) => printable(&file.to_string_lossy()),
            None => self.pick("the pasted text", "粘贴的文字").to_owned(),
        }];
        let mut skipped = Vec::new();
        let mut warnings = Vec::new();
        for (line, note) in &list.notes.list {
            match note {
                TableNote::Sheet { name, .. } => {
                    let name = self.quoted(name);
                    places.push(say!(self, "sheet {name}", "工作表{name}"));
                }
                TableNote::Title(text) | TableNote::NotAPupil(text) => {
                    skipped.push(self.quoted(text))
                }
                TableNote::Totals => skipped.push(self.line_number(*line)),
                TableNote::LostName(_) | TableNote::GuessedEncoding(_) => {
                    warnings.push(self.remark(&self.table_note(*line, note)))
                }
                _ => {}
            }
        }
        if !list.columns.is_empty() {
            let columns = self.column_list(&list.columns);
            let word = Self::plural(list.columns.len(), "column", "columns");
            places.push(say!(self, "{word} {columns}", "{columns} 列"));
        }
        let places = places.join(self.pick(", ", "，"));
        let mut said = say!(
            self,
            "Read {count} {names} from {places}.",
            "读到 {count} 个姓名，来自：{places}。"
        );
        if !skipped.is_empty() {
            let more = if skipped.len() > HEADINGS_SHOWN { " …" } else { "" };
            let rows = skipped.iter().take(HEADINGS_SHOWN).join(self.pick(", ", "、"));
            said = self
                .join(&said, &say!(self, "Not pupils: {rows}{more}.", "已跳过：{rows}{more}。"));
        }
        warnings.iter().fold(said, |said, warning| self.join(&said, warning))
    }
}
