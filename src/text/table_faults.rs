//! Why a file, a table or a row cannot be read.

use super::problems::short;
use crate::cards::PuzzleError;
use crate::language::Lang;
use crate::lines::MAX_LINE_BYTES;
use crate::tables::{Loss, TableFault, column_letters};

impl Lang {
    pub(crate) fn table_fault(self, fault: &TableFault) -> String {
        match fault {
            TableFault::Io(error) => self.io_error(error),
            TableFault::Hand(error) => self.bad_hand(error),
            TableFault::OnLine(line, fault) => self.on_line(*line, &self.table_fault(fault)),
            TableFault::ZipOfSeveral => say!(
                self,
                "This zip does not hold just one file. Unzip it, and give the folder or the file.",
                "这个压缩包里不是只有一个文件。请先解压，再给出文件夹或其中的文件。"
            ),
            TableFault::NoTablesInFolder => say!(
                self,
                "No .xlsx, .csv or .jsonl file in this folder has pupils' answers.",
                "这个文件夹里没有含学生答案的 .xlsx、.csv 或 .jsonl 文件。"
            ),
            TableFault::WebPage => say!(
                self,
                "This is a web page, whatever its name says. Open it in a spreadsheet, and choose Save As and .xlsx or CSV UTF-8.",
                "这个文件其实是网页。请用表格软件打开，再“另存为” .xlsx 或 CSV UTF-8。"
            ),
            TableFault::NotText => say!(
                self,
                "This is neither text nor an .xlsx workbook. Save it as .xlsx or CSV UTF-8. (On the command line, --encoding utf-16le or utf-16be reads UTF-16 with no byte-order mark.)",
                "这既不是文本，也不是 .xlsx 工作簿。请另存为 .xlsx 或 CSV UTF-8。（没有字节顺序标记的 UTF-16，命令行可用 --encoding utf-16le 或 utf-16be。）"
            ),
            TableFault::ListTooLong { rows } => {
                say!(self, "A class list can have {rows} rows at most.", "名单最多 {rows} 行。")
            }
            TableFault::LineTooLong => say!(
                self,
                "A line can have {MAX_LINE_BYTES} bytes at most.",
                "一行最多 {MAX_LINE_BYTES} 字节。"
            ),
            TableFault::NoTab => say!(
                self,
                "Put a tab between the hand and the answer. For a whole table, use make24 mark.",
                "请用制表符（Tab）隔开牌和算式。整张表格请用 make24 mark。"
            ),
            TableFault::NoHands => say!(
                self,
                "There is no hand in it. Write one a line, like 3 3 8 8.",
                "没有找到牌。请每行写一手，例如 3 3 8 8。"
            ),
            TableFault::UnclearDash(heading) => {
                let heading = short(heading);
                say!(
                    self,
                    "In \"{heading}\", the dash beside the cards may or may not be a minus. Write it like Make 24: 3 3 8 8, or like Make 24: (-3) 4 6 10.",
                    "“{heading}”里，牌旁边的横线看不出是不是负号。请写成“算24：3 3 8 8”或“算24：(-3) 4 6 10”的样子。"
                )
            }
            TableFault::CardInBrackets(card) => {
                let card = short(card);
                say!(
                    self,
                    "A spreadsheet may show a negative number as {card}. Write the card with its minus, or without brackets.",
                    "表格软件可能把负数显示成 {card}。请写出负号，或去掉括号。"
                )
            }
            TableFault::HandIsDate(text) => {
                let text = short(text);
                say!(
                    self,
                    "The spreadsheet turned this hand into the date {text}. Type it again in brackets, like [3 8 12].",
                    "表格软件把这手牌变成了日期 {text}。请加上方括号重新输入，例如 [3 8 12]。"
                )
            }
            TableFault::AnswerLost { loss, column, text } => {
                let letters = column_letters(*column);
                let text = self.quoted(text);
                let why = self.loss(*loss);
                say!(
                    self,
                    "The answer {text} in column {letters} is not marked. {why}",
                    "{letters} 列的答案{text}没有批改。{why}"
                )
            }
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
            TableFault::NoSuchSheet { wanted: name, sheets: names } => {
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
                    "The hands could be in any of {columns}. Delete the others from a copy of the file. (On the command line: --hand-column.)",
                    "{columns} 都可能是题目，请在副本里删掉多余的列。（命令行可用 --hand-column。）"
                )
            }
            TableFault::WhichAnswers(columns) => {
                let columns = self.column_list(columns);
                say!(
                    self,
                    "The answers could be in any of {columns}. Delete the others from a copy of the file. (On the command line: --answer-column.)",
                    "{columns} 都可能是答案，请在副本里删掉多余的列。（命令行可用 --answer-column。）"
                )
            }
            TableFault::AnswersWithNoHand(column) => self.answers_with_no_hand(column),
            TableFault::NoAnswers(heading) => {
                let column = self.column(heading);
                let letters = column_letters(heading.place);
                say!(
                    self,
                    "No column holds answers. {column} has cards in its heading, but no arithmetic under it. (On the command line, --answer-column {letters} marks it anyway.)",
                    "没有哪一列是答案。{column} 的列名里有牌，但下面没有算式。（命令行加上 --answer-column {letters} 仍可批改。）"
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
                    "The heading \"{heading}\" does not tell its cards from its other numbers. Write it like Make 24: 3 3 8 8. (On the command line: mark --cards 4.)",
                    "列名“{heading}”里分不清哪些数是牌。请写成“算24：3 3 8 8”的样子。（命令行可用 mark --cards 4。）"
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
            TableFault::NotAScore(text) => {
                let text = short(text);
                say!(
                    self,
                    "A score is 1 or 0, not \"{text}\".",
                    "score 须是 1 或 0，不能是“{text}”。"
                )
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

    /// The cause, and the cure.
    fn loss(self, loss: Loss) -> &'static str {
        match loss {
            Loss::Date => self.pick(
                "The spreadsheet turned it into a date or a time, as it does 7-3 and 8/2. Set the column to Text, and type the answer again. An .xlsx worksheet from make24 prevents this.",
                "表格软件把它变成了日期或时间（7-3、8/2 都会这样）。请把这一列设为“文本”，再重新输入。用 make24 生成的 .xlsx 练习表不会有这个问题。",
            ),
            Loss::FormulaError => self.pick(
                "The spreadsheet took it for a formula, and kept only an error. Set the column to Text, and type the answer again.",
                "表格软件把它当成了公式，只留下错误值。请把这一列设为“文本”，再重新输入。",
            ),
            Loss::WorkedOut => self.pick(
                "A spreadsheet's CSV keeps only the result of an answer that starts with = or -. Set the column to Text and type the answer again, or empty the cell if the pupil wrote no more. An .xlsx worksheet from make24 prevents this.",
                "以 = 或 - 开头的算式存成 CSV 后只剩结果。请把这一列设为“文本”，再重新输入；如果学生只写了这个数，请清空这一格。用 make24 生成的 .xlsx 练习表不会有这个问题。",
            ),
            Loss::Characters => self.pick(
                "Its signs were lost when the file was saved. Save it again from the original, as CSV UTF-8 or .xlsx.",
                "保存文件时丢了运算符号。请从原表重新另存为 CSV UTF-8 或 .xlsx。",
            ),
            Loss::NotPlainText => self.pick(
                "It has a picture, an attachment or an equation that is not plain text. Read it where it was handed in, and type it into the cell.",
                "其中有图片、附件或公式，不是纯文本。请到提交处查看，再把算式输入这一格。",
            ),
            Loss::InParts => self.pick(
                "It is in several blanks, which do not make one right answer. Type the whole answer into the cell.",
                "它分在几个空里，连起来不是一个正确的算式。请把完整的算式输入这一格。",
            ),
        }
    }

    pub(crate) fn on_line(self, line: usize, message: &str) -> String {
        say!(self, "line {line}: {message}", "第 {line} 行：{message}")
    }
}
