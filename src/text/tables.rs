//! Errors and notes about an input list or table: why it cannot be read, and what was assumed.

use itertools::Itertools;

use super::problems::short;
use super::{Heading, Reading, column_letters};
use crate::cards::{Hand, PuzzleError, Target};
use crate::language::Lang;

#[derive(Debug)]
pub(crate) enum TableFault {
    BadWorkbook,
    WorkbookTooLarge {
        megabytes: u64,
    },
    /// The name that was asked for, and those that there are.
    NoSuchSheet(String, Vec<String>),
    JsonDocument,
    BadJson {
        column: usize,
    },
    BadJsonRules,
    NoJsonKey(&'static str),
    NoHeader,
    NoRows,
    NoHandColumn,
    HeaderIsForMark,
    TwoTargets(String, String),
    NoSuchColumn(String),
    WhichHands(Vec<Heading>),
    WhichAnswers(Vec<Heading>),
    AnswersWithNoHand(Heading),
    NoAnswers(Heading),
    NoNames,
    NotOneName,
    UnclearQuestion(String),
    UnclosedQuote {
        last_line: usize,
    },
    TooManyCells {
        cells: usize,
        columns: usize,
    },
    EmptyHand,
    TwoHands,
    NotOneCard {
        place: usize,
    },
    NotATarget(String),
    NotHouseRules(String),
}

#[derive(Debug, PartialEq)]
pub(crate) enum Note {
    Title(String),
    RowNumbers,
    OnlyTheHand(Hand),
    CountsUp,
    IgnoredColumns(Vec<String>),
    Sheet { name: String, others: Vec<String> },
    Guessed(&'static str),
    Read(Box<Reading>),
    AnswersLeftOut(Heading),
    MarkedAfresh,
    LostName(String),
    WhichNamesake(String),
    NoTarget(Target),
    NameFromAbove,
    AnsweredTwice(String),
    NamesAlike(String, String),
    Totals,
    EmptyCell(Hand),
}

impl Lang {
    pub(super) fn table_fault(self, fault: &TableFault) -> String {
        match fault {
            TableFault::BadWorkbook => say!(
                self,
                "This is not an .xlsx workbook that can be read: it is damaged, has a password, or is of another kind, such as .xls or .ods. In the spreadsheet, choose Save As and .xlsx or CSV UTF-8.",
                "无法按 .xlsx 工作簿读取：文件已损坏、设有密码，或是 .xls、.ods 等其他格式。请在表格软件里“另存为” .xlsx 或 CSV UTF-8。"
            ),
            TableFault::WorkbookTooLarge { megabytes } => say!(
                self,
                "A workbook can be {megabytes} MB at most, once unpacked. Save the sheet as CSV UTF-8, which has no such limit.",
                "工作簿解压后最多 {megabytes} MB。请把工作表另存为 CSV UTF-8，CSV 没有这个限制。"
            ),
            TableFault::NoSuchSheet(name, names) => {
                let name = self.quoted(name);
                let names = self.quoted_list(names);
                say!(
                    self,
                    "There is no sheet {name}. The workbook has {names}.",
                    "没有工作表{name}，只有{names}。"
                )
            }
            TableFault::BadJsonRules => say!(
                self,
                "\"rules\" must be like {{\"deck\":[1,10],\"faces\":\"ranked\",\"signs\":\"+-\",\"whole\":true}}",
                "\"rules\" 须写成 {{\"deck\":[1,10],\"faces\":\"ranked\",\"signs\":\"+-\",\"whole\":true}} 的样子"
            ),
            TableFault::NoSuchColumn(name) => {
                let name = self.quoted(name);
                say!(
                    self,
                    "The table has no column {name}. Give its whole heading, or its letter, such as C.",
                    "表格里没有{name}这一列。请写完整的列名，或列的字母（如 C）。"
                )
            }
            TableFault::WhichHands(columns) => {
                let columns = self.column_list(columns);
                say!(
                    self,
                    "The hands could be in any of {columns}. Say which with --hand-column.",
                    "{columns} 都可能是题目，请用 --hand-column 指定。"
                )
            }
            TableFault::WhichAnswers(columns) => {
                let columns = self.column_list(columns);
                say!(
                    self,
                    "The answers could be in any of {columns}. Say which with --answer-column.",
                    "{columns} 都可能是答案，请用 --answer-column 指定。"
                )
            }
            TableFault::AnswersWithNoHand(column) => self.answers_with_no_hand(column),
            TableFault::NoAnswers(heading) => {
                let column = self.column(heading);
                let letters = column_letters(heading.place);
                say!(
                    self,
                    "No column holds answers. {column} has cards in its heading, but no arithmetic under it. To mark it anyway, give --answer-column {letters}",
                    "没有哪一列是答案。{column} 的列名里有牌，但下面没有算式。若仍要批改，请加上 --answer-column {letters}"
                )
            }
            TableFault::NoNames => say!(
                self,
                "There is no name in it. Write one on each line, or head their column Name.",
                "没有找到姓名。请每行写一个，或把那一列命名为“姓名”。"
            ),
            TableFault::NotOneName => say!(
                self,
                "This is not one name. Write one on each line, or head their column Name.",
                "这一行不是一个姓名。请每行写一个，或把那一列命名为“姓名”。"
            ),
            TableFault::JsonDocument => say!(
                self,
                "This is one JSON array or document. Put one object on each line, as jq -c \".[]\" does: {{\"cards\":[3,3,8,8]}}",
                "这是一整个 JSON 数组或文档。请每行写一个对象（可用 jq -c \".[]\" 转换）：{{\"cards\":[3,3,8,8]}}"
            ),
            TableFault::BadJson { column } => say!(
                self,
                "This is not JSON at column {column}. Write one object a line, like {{\"cards\":[3,3,8,8]}}",
                "第 {column} 列不是合法的 JSON。请每行写一个对象，例如 {{\"cards\":[3,3,8,8]}}"
            ),
            TableFault::NoJsonKey(key) => {
                say!(self, "The object has no \"{key}\".", "这个对象没有 \"{key}\"。")
            }
            TableFault::NoHeader => say!(
                self,
                "No header names the hands and the answers. Start the table with Name,Hand,Answer or with Name and a column for each hand, headed like 3 3 8 8.",
                "没有找到标明题目和答案的表头。请在第一行写“姓名,题目,答案”；或写“姓名”，再每题一列，列名如 3 3 8 8。"
            ),
            TableFault::NoRows => {
                say!(self, "There is no row under the header.", "表头下面没有内容。")
            }
            TableFault::NoHandColumn => say!(
                self,
                "The header does not say where the cards are. Head their column Hand, or their columns Card 1, Card 2 and so on.",
                "表头没有标明哪一列是牌。请把那一列命名为“题目”，或每张牌一列，命名为“牌1”“牌2”等。"
            ),
            TableFault::HeaderIsForMark => say!(
                self,
                "This is a header, and check reads none. For a whole table, use make24 mark.",
                "这一行是表头，check 不读表头。整张表格请用 make24 mark。"
            ),
            TableFault::TwoTargets(one, other) => {
                let one = short(one);
                let other = short(other);
                say!(
                    self,
                    "The columns \"{one}\" and \"{other}\" mean the same. Rename the one that is not to be read.",
                    "“{one}”和“{other}”两列含义相同，请给不需要读的那一列改名。"
                )
            }
            TableFault::UnclearQuestion(heading) => {
                let heading = short(heading);
                say!(
                    self,
                    "The heading \"{heading}\" does not tell its cards from its other numbers. Say how many cards a hand has, as in mark --cards 4, or write it like Make 24: 3 3 8 8.",
                    "列名“{heading}”里分不清哪些数是牌。请指明每手几张牌（如 mark --cards 4），或写成“算24：3 3 8 8”的样子。"
                )
            }
            TableFault::UnclosedQuote { last_line } => say!(
                self,
                "A quotation mark opens here and is not closed, so nothing was read from here to line {last_line}. Close it or take it out.",
                "这里的引号没有闭合，从这里到第 {last_line} 行都没能读取。请补上或删掉引号。"
            ),
            TableFault::TooManyCells { cells, columns } => say!(
                self,
                "This row has {cells} cells, and the table {columns} columns. Put a cell in double quotes if it holds a comma or another separator.",
                "这一行有 {cells} 格，而表格只有 {columns} 列。含逗号等分隔符的内容请加上双引号。"
            ),
            TableFault::EmptyHand => {
                say!(self, "The cell for the hand is empty.", "这一行的题目是空的。")
            }
            TableFault::TwoHands => say!(
                self,
                "This row has more than one hand. Put each on a line of its own.",
                "这一行不止一手牌，请每行只写一手。"
            ),
            TableFault::NotOneCard { place } => say!(
                self,
                "Card {place} is empty, or is more than one card.",
                "第 {place} 张牌是空的，或不止一张。"
            ),
            TableFault::NotATarget(text) => {
                let text = short(text);
                let limit = self.limit(PuzzleError::TargetOutOfRange);
                say!(self, "\"{text}\" is not a target. {limit}", "“{text}”不能作目标数。{limit}")
            }
            TableFault::NotHouseRules(text) => {
                let text = short(text);
                say!(
                    self,
                    "\"{text}\" is not a house rule. Write them like: signs=+- whole faces=10",
                    "“{text}”不是自定规则。请写成这样：signs=+- whole faces=10"
                )
            }
        }
    }

    /// Added to an error that may have been caused by a wrong guess at the file's encoding.
    pub(crate) fn guessed_encoding(self, name: &str) -> String {
        say!(
            self,
            "The text was taken to be {name}; if it is not, give --encoding, such as utf-8, gbk or windows-1252.",
            "文本是按 {name} 读的；如果不对，请用 --encoding 指定，如 utf-8、gbk 或 windows-1252。"
        )
    }

    fn quoted_list(self, texts: &[String]) -> String {
        texts.iter().map(|text| self.quoted(text)).join(self.pick(", ", ""))
    }

    fn answers_with_no_hand(self, heading: &Heading) -> String {
        let column = self.column(heading);
        let letters = column_letters(heading.place);
        say!(
            self,
            "Column {column} looks like answers, but is not marked, as no hand goes with it. Give the hand like this: --answer-column \"{letters}=3 3 8 8\"",
            "{column} 这一列像是答案，但找不到对应的题目，没有批改。请这样指定题目：--answer-column \"{letters}=3 3 8 8\""
        )
    }

    pub(crate) fn remark(self, text: &str) -> String {
        say!(self, "note: {text}", "提示：{text}")
    }

    pub(crate) fn table_note(self, line: usize, note: &Note) -> String {
        match note {
            Note::Title(text) => {
                let text = short(text);
                say!(
                    self,
                    "skipped line {line} as a title: \"{text}\"",
                    "第 {line} 行当作标题，已跳过：“{text}”"
                )
            }
            Note::RowNumbers => say!(
                self,
                "from line {line}, a number before the hand is taken as a row number, not a card.",
                "从第 {line} 行起，牌前面的数当作题号，不算牌。"
            ),
            Note::OnlyTheHand(hand) => say!(
                self,
                "on line {line}, only {hand} is read, and likewise on later lines. To give a target, add a header such as Hand,Target.",
                "第 {line} 行只读取了 {hand}，后面各行同理。如需指定目标数，请加上“题目,目标”这样的表头。"
            ),
            Note::CountsUp => say!(
                self,
                "the first numbers of the rows count up, and were taken as cards. If they are row numbers, write 1) 3 3 8 8, or add a header such as No,A,B,C,D.",
                "各行的第一个数依次递增，已当作牌。如果是题号，请写成 1) 3 3 8 8，或加上“题号,A,B,C,D”这样的表头。"
            ),
            Note::IgnoredColumns(headings) => {
                let headings = self.quoted_list(headings);
                say!(self, "these columns are not read: {headings}", "这些列没有读取：{headings}")
            }
            Note::Sheet { name, others } if others.is_empty() => {
                let name = self.quoted(name);
                say!(self, "read the sheet {name}.", "已读取工作表{name}。")
            }
            Note::Sheet { name, others } => {
                let name = self.quoted(name);
                let others = self.quoted_list(others);
                say!(
                    self,
                    "read the sheet {name}, and not {others}. For another, give --tab NAME.",
                    "已读取工作表{name}，没有读{others}。要读别的工作表，请用 --tab 名称。"
                )
            }
            Note::Guessed(name) => self.guessed_encoding(name),
            Note::Read(reading) => self.reading(line, reading),
            Note::AnswersLeftOut(column) => self.answers_with_no_hand(column),
            Note::MarkedAfresh => say!(
                self,
                "every answer is marked afresh, so a changed score or verdict is not kept. To change a mark, correct the answer.",
                "所有答案都会重新批改，改过的 score 和 verdict 不会保留。要改成绩，请改答案。"
            ),
            Note::LostName(name) => {
                let name = self.quoted(name);
                say!(
                    self,
                    "the name {name} on line {line} lost its letters when the file was saved. Save it again from the original, as CSV UTF-8 or .xlsx.",
                    "第 {line} 行的姓名{name}在保存文件时丢了字。请从原表重新另存为 CSV UTF-8 或 .xlsx。"
                )
            }
            Note::WhichNamesake(name) => {
                let name = self.quoted(name);
                say!(
                    self,
                    "several pupils are called {name}. Answers that could be from any of them are listed apart.",
                    "有几名学生都叫{name}，分不清是哪一位的答案已单独列出。"
                )
            }
            Note::NoTarget(target) => say!(
                self,
                "an empty target, as on line {line}, is taken to be {target}.",
                "目标数为空的行（如第 {line} 行）按 {target} 算。"
            ),
            Note::NameFromAbove => say!(
                self,
                "a row with no name, as on line {line}, counts for the pupil above it.",
                "没写姓名的行（如第 {line} 行）算作上一行的学生。"
            ),
            Note::Totals => say!(
                self,
                "skipped line {line} as a row of totals.",
                "第 {line} 行当作合计行，已跳过。"
            ),
            Note::EmptyCell(hand) => say!(
                self,
                "line {line} has an empty cell, and is read as {hand}. Is a card missing?",
                "第 {line} 行有空的单元格，已读作 {hand}。是不是漏了一张牌？"
            ),
            Note::NamesAlike(one, other) => {
                let one = short(one);
                let other = short(other);
                say!(
                    self,
                    "\"{one}\" and, on line {line}, \"{other}\" are spelt with different accents, and count as two pupils.",
                    "“{one}”和第 {line} 行的“{other}”重音符号写法不同，算作两名学生。"
                )
            }
            Note::AnsweredTwice(name) => {
                let name = short(name);
                say!(
                    self,
                    "on line {line}, \"{name}\" answers a hand for the second time. Both answers count. If they are two pupils, name a column that differs with --id-column.",
                    "第 {line} 行，“{name}”重复回答了同一道题，两次都计入成绩。如果是两名学生，请用 --id-column 指定能区分他们的列。"
                )
            }
        }
    }
}
