//! Errors and notes about an input list or table: why it cannot be read, and what was assumed.

use itertools::Itertools;

use super::problems::short;
use crate::cards::{Hand, PuzzleError, Target};
use crate::language::Lang;

#[derive(Debug)]
pub(crate) enum TableFault {
    Workbook,
    JsonDocument,
    BadJson { column: usize },
    NoJsonKey(&'static str),
    NoHeader,
    NoRows,
    NoHandColumn,
    HeaderIsForMark,
    TwinColumns(String, String),
    UnclearQuestion(String),
    UnclosedQuote { last_line: usize },
    TooManyCells { cells: usize, columns: usize },
    EmptyHand,
    TwoHands,
    NotOneCard { place: usize },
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
    ColumnsAssumed,
    NoPupilColumn,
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
            TableFault::Workbook => say!(
                self,
                "This is a workbook or another packed file, not text. In the spreadsheet, choose Save As and CSV UTF-8.",
                "这是工作簿或其他压缩文件，不是文本。请在表格软件里“另存为” CSV UTF-8。"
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
            TableFault::TwinColumns(one, other) => {
                let (one, other) = (short(one), short(other));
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
                    "The heading \"{heading}\" does not tell its cards from its other numbers. Write it like Make 24: 3 3 8 8.",
                    "列名“{heading}”里分不清哪些数是牌。请写成“算24：3 3 8 8”的样子。"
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
                let (text, limit) = (short(text), self.limit(PuzzleError::TargetOutOfRange));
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

    pub(crate) fn remark(self, text: &str) -> String {
        say!(self, "note: {text}", "提示：{text}")
    }

    pub(crate) fn table_note(self, line: usize, note: &Note) -> String {
        self.remark(&match note {
            Note::Title(text) => {
                let text = short(text);
                say!(self, "skipped line {line} as a title: \"{text}\"", "第 {line} 行当作标题，已跳过：“{text}”")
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
                let quoted = |heading: &String| {
                    let heading = short(heading);
                    say!(self, "\"{heading}\"", "“{heading}”")
                };
                let headings = headings.iter().map(quoted).join(self.pick(", ", ""));
                say!(self, "these columns are not read: {headings}", "这些列没有读取：{headings}")
            }
            Note::ColumnsAssumed => say!(
                self,
                "there is no header above line {line}, so the name is taken from before the hand, and the answer from after it.",
                "第 {line} 行之前没有表头，已把牌前面的内容当作姓名，后面的当作答案。"
            ),
            Note::NoPupilColumn => say!(
                self,
                "no column is headed Name, so all answers count as one pupil's.",
                "没有“姓名”列，所有答案都算作同一个人的。"
            ),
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
            Note::Totals => say!(self, "skipped line {line} as a row of totals.", "第 {line} 行当作合计行，已跳过。"),
            Note::EmptyCell(hand) => say!(
                self,
                "line {line} has an empty cell, and is read as {hand}. Is a card missing?",
                "第 {line} 行有空的单元格，已读作 {hand}。是不是漏了一张牌？"
            ),
            Note::NamesAlike(one, other) => {
                let (one, other) = (short(one), short(other));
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
                    "on line {line}, \"{name}\" answers a hand for the second time. Both answers count.",
                    "第 {line} 行，“{name}”重复回答了同一道题，两次都计入成绩。"
                )
            }
        })
    }
}
