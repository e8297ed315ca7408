//! The usual names of columns, in English and Chinese.

use crate::parser::plain_word;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Column {
    Hand,
    /// One card, with its place in the hand. 0 if the heading gives none.
    Card(u8),
    Target,
    HouseRules,
    Answer,
    /// The answer, unless another column is.
    Solution,
    Pupil,
    /// A heading that speaks of a name, such as `What is your name?`.
    LikelyPupil,
    /// It tells pupils apart where nothing names them.
    PupilCode,
    RowNumber,
    /// A number that is no card, such as a score.
    Figure,
    /// Known, and of no use here.
    Remark,
    Unnamed,
    Unknown,
}

/// In lower case, with no spaces or punctuation.
const NAMES: [(Column, &str); 11] = [
    (
        Column::Hand,
        "hand hands cards nums numbers digits puzzle puzzles problem problems question questions \
         题目 题 试题 问题 手牌 牌面 牌组 扑克牌 数字 四个数 四张牌 題目",
    ),
    (Column::Card(0), "card 牌 数"),
    (Column::Target, "target goal make targetnumber 目标 目标数 目标值 目標"),
    (Column::HouseRules, "houserules 自定规则"),
    (
        Column::Answer,
        "answer answers response expression working youranswer pupilanswer pupilsanswer \
         studentanswer studentsanswer 答案 算式 作答 回答 解答 学生答案 你的答案",
    ),
    (Column::Solution, "solution solutions equation 解法"),
    (
        Column::Pupil,
        "name pupil student player child learner fullname yourname pupilname studentname \
         firstname lastname surname 姓名 名字 学生 学生姓名 玩家 學生",
    ),
    (Column::PupilCode, "email emailaddress username studentid pupilid 学号 座号 邮箱"),
    (
        Column::RowNumber,
        "# no nr n num number id index idx row line item rank questionno questionnumber \
         题号 序号 编号 題號 序號",
    ),
    (
        Column::Figure,
        "score points mark marks total totalscore seconds level difficulty week year age \
         得分 分数 总分 难度 用时 年级",
    ),
    (
        Column::Remark,
        "timestamp date time starttime completiontime class note notes comment comments \
         时间 时间戳记 提交时间 提交答卷时间 日期 班级 备注",
    ),
];

impl Column {
    /// `Hand (4 cards)` goes by what stands before the bracket.
    pub fn named(heading: &str) -> Self {
        let heading = plain_word(heading);
        let whole = bare_name(&heading);
        let start = bare_name(heading.split('(').next().unwrap_or_default());
        match exactly(&whole).or_else(|| exactly(&start)) {
            Some(column) => column,
            None if heading.is_empty() => Self::Unnamed,
            // A data frame's index, after it has been saved twice.
            None if whole == "unnamed0" => Self::RowNumber,
            None if speaks_of_name(&heading) => Self::LikelyPupil,
            None => Self::Unknown,
        }
    }
}

/// Whether a row that starts with this cell sums up those above it.
pub(super) fn heads_totals(cell: &str) -> bool {
    const WORDS: [&str; 8] =
        ["total", "totals", "grandtotal", "average", "合计", "总计", "平均", "平均分"];
    cell.starts_with(char::is_alphabetic) && WORDS.contains(&bare_name(&plain_word(cell)).as_str())
}

fn bare_name(heading: &str) -> String {
    heading.chars().filter(|&c| c.is_alphanumeric() || c == '#').collect()
}

fn exactly(name: &str) -> Option<Column> {
    let listed = NAMES.iter().find(|(_, names)| names.split(' ').any(|known| known == name));
    listed.map(|&(column, _)| column).or_else(|| card_place(name).map(Column::Card))
}

fn speaks_of_name(heading: &str) -> bool {
    heading.split(|c: char| !c.is_ascii_alphabetic()).any(|word| word == "name")
        || ["姓名", "名字"].iter().any(|word| heading.contains(word))
}

/// `card2`, `n2`, `b`, `second`, `2ndcard`, `牌2` and `第二张牌` are all 2.
fn card_place(name: &str) -> Option<u8> {
    const PLACES: [&str; 7] = [
        "1 一 a first 1st",
        "2 二 b second 2nd",
        "3 三 c third 3rd",
        "4 四 d fourth 4th",
        "5 五 e fifth 5th",
        "6 六 f sixth 6th",
        "7 七 g seventh 7th",
    ];
    const BEFORE: [&str; 11] =
        ["", "card", "number", "num", "n", "c", "x", "牌", "数字", "数", "第"];
    const AFTER: [&str; 7] = ["", "card", "number", "张牌", "张", "个数", "个"];
    let starts = BEFORE.iter().filter_map(|before| name.strip_prefix(before));
    let mut cores = starts.flat_map(|rest| AFTER.iter().filter_map(|end| rest.strip_suffix(end)));
    cores.find_map(|core| {
        // A bare number is a card, not a heading; and `nb` or `cd` is just a word.
        let is_digit = core.starts_with(|c: char| c.is_ascii_digit()) && core.len() == 1;
        let is_mistaken = if is_digit { core == name } else { core.len() == 1 && name.len() == 2 };
        let place = (1..).zip(PLACES).find(|(_, words)| words.split(' ').any(|word| word == core));
        place.filter(|_| !is_mistaken).map(|(place, _)| place)
    })
}
