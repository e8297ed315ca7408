//! The usual names of columns, in English and Chinese.

use crate::parser::plain_word;
use crate::tables::cells::{bare_name, is_among};
use crate::tables::grid::GridRow;

/// What a heading says that its column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Role {
    Hand,
    /// One card, with its place in the hand. 0 if the heading gives none.
    Card(u8),
    Target,
    HouseRules,
    Answer,
    /// The answer, unless another column is.
    Solution,
    Name,
    FirstName,
    LastName,
    /// A heading that mentions a name, such as `Type your name here`.
    AsksName,
    Email,
    PupilNumber,
    /// The identity of a saved player, which only a room's results have.
    Player,
    Class,
    Year,
    /// A number that may be the row's or the pupil's.
    Id,
    RowNumber,
    /// When a form was sent.
    Timestamp,
    /// A number that is no card, such as a score.
    Figure,
    /// Never read.
    Remark,
    Unnamed,
    Unknown,
}

/// In lower case, with no spaces or punctuation.
const NAMES: [(Role, &str); 18] = [
    (
        Role::Hand,
        "hand hands cards nums numbers digits puzzle puzzles problem problems question questions \
         题目 题 试题 问题 手牌 牌面 牌组 扑克牌 数字 四个数 四张牌 題目",
    ),
    (Role::Card(0), "card 牌 数"),
    (Role::Target, "target goal make targetnumber 目标 目标数 目标值 目標"),
    (Role::HouseRules, "houserules 自定规则"),
    (
        Role::Answer,
        "answer answers response expression working youranswer pupilanswer pupilsanswer \
         studentanswer studentsanswer 答案 算式 作答 回答 解答 学生答案 你的答案",
    ),
    (Role::Solution, "solution solutions equation 解法"),
    (
        Role::Name,
        "name names pupil pupils student students player child learner fullname pupilname \
         studentname lastnamefirstname surnameforename 姓名 名字 学生 学生姓名 玩家 學生 學生姓名",
    ),
    (
        Role::FirstName,
        "firstname firstnames forename forenames givenname givennames vorname prénom nombre 名",
    ),
    (
        Role::LastName,
        "last lastname lastinitial surname familyname nachname nom apellido apellidos 姓 姓氏",
    ),
    (Role::Email, "email emailaddress username 邮箱 电子邮件 电子邮件地址 电子邮箱 用户名"),
    (
        Role::PupilNumber,
        "studentid pupilid studentnumber pupilnumber studentno idnumber rollno rollnumber \
         registernumber admissionno admissionnumber upn sisid sisuserid userid 学籍号 学号 座号 考号 學號",
    ),
    (Role::Class, "class classname section form homeroom period tutorgroup 班级 班 班級"),
    (Role::Year, "year yeargroup gradelevel 年级"),
    (Role::Id, "id no nr num number 编号"),
    (
        Role::RowNumber,
        "# n index idx row line item rank questionno questionnumber 题号 序号 題號 序號",
    ),
    (
        Role::Timestamp,
        "timestamp starttime completiontime submitted 时间戳记 提交时间 提交答卷时间",
    ),
    (
        Role::Figure,
        "score points mark marks total totalscore seconds level difficulty week age \
         得分 分数 总分 难度 用时",
    ),
    (
        Role::Remark,
        "date time day note notes comment comments feedback state status teacher topic gender sex \
         verdict message key answerkey rightanswer correctanswer modelanswer \
         时间 日期 性别 备注 状态 来源 来源详情 来自ip 所用时间 参考答案 正确答案 标准答案",
    ),
];

impl Role {
    pub fn named(heading: &str) -> Self {
        let plain = plain_word(heading);
        let whole = bare_name(heading);
        // A quiz puts columns such as `Name [Score]` and `Points - Name` beside each question.
        let is_beside = |word: &str| {
            plain.ends_with(&format!(" ({word})")) || plain.starts_with(&format!("{word} - "))
        };
        if plain.contains(' ') && "score feedback points 得分 分数 反馈".split(' ').any(is_beside)
        {
            return Self::Remark;
        }
        // `Hand (4 cards)` is known by what stands before the bracket.
        let start = bare_name(plain.split('(').next().unwrap_or_default());
        let numbered = || {
            let column = exactly(whole.strip_suffix(trailing_number(heading)?)?);
            column.filter(|it| matches!(it, Self::Hand | Self::Answer | Self::Name | Self::Remark))
        };
        match exactly(&whole).or_else(|| exactly(&start)).or_else(numbered) {
            Some(column) => column,
            None if plain.is_empty() => Self::Unnamed,
            // A data frame's index, after it has been saved twice.
            None if whole == "unnamed0" => Self::RowNumber,
            None => asked_of_pupil(&plain).unwrap_or(Self::Unknown),
        }
    }

    pub fn is_name(self) -> bool {
        matches!(self, Self::Name | Self::FirstName | Self::LastName | Self::AsksName)
    }

    /// Whether it tells pupils of the same name apart.
    pub fn is_detail(self) -> bool {
        matches!(self, Self::Email | Self::PupilNumber | Self::Class | Self::Year)
    }

    pub fn is_known(self) -> bool {
        !matches!(self, Self::Unknown | Self::Unnamed)
    }
}

/// What a form's question asks for, as in `2. Which class are you in?` or `1、您的姓名`.
fn asked_of_pupil(heading: &str) -> Option<Role> {
    const FILLERS: &str =
        "what s which is are you your in please enter type the legal student pupil child";
    const CHINESE_FILLERS: [&str; 7] = ["请输入", "请填写", "请选择", "你的", "您的", "所在", "是"];
    const OTHER_NAMES: &str = "teacher tutor parent guardian mother father contact partner friend \
                               pet middle school class course subject group team quiz file list \
                               老师 教师 班主任 家长 监护 父 母 联系人 学校";
    let spaced =
        CHINESE_FILLERS.iter().fold(heading.to_owned(), |text, word| text.replace(word, " "));
    let from_first_word = spaced.trim_start_matches(|c: char| !c.is_alphabetic());
    let words = || from_first_word.split(|c: char| !c.is_alphanumeric());
    let core: String = words().filter(|word| !is_among(word, FILLERS)).collect();
    let asks_name =
        words().any(|word| word == "name" || word.contains("姓名") || word.contains("名字"));
    match exactly(&core) {
        Some(Role::Name) | None if asks_name => {
            // `Name and class` asks for the pupil's name, and `Class name` does not.
            let also_asks_more =
                [" and ", "&", "/", "和", "及"].iter().any(|it| heading.contains(it));
            let is_of_other = |other: &str| {
                heading.contains(other)
                    && !(also_asks_more && is_among(other, "class group school 学校"))
            };
            let is_of_other = OTHER_NAMES.split(' ').any(is_of_other);
            Some(if is_of_other { Role::Remark } else { Role::AsksName })
        }
        column => column.filter(|column| column.is_name() || column.is_detail()),
    }
}

/// The `2` of `Response 2`.
pub(in crate::tables) fn trailing_number(heading: &str) -> Option<&str> {
    let start = heading.trim_end_matches(|c: char| c.is_ascii_digit());
    Some(&heading[start.len()..]).filter(|digits| !digits.is_empty() && start.len() < 16)
}

/// Whether a row sums up those above it.
pub(super) fn heads_totals(row: &GridRow) -> bool {
    const WORDS: &str = "total totals grandtotal average classaverage overallaverage pointspossible \
                         合计 总计 平均 平均分 总平均";
    row.texts().next().is_some_and(|first| is_among(&bare_name(first), WORDS))
}

fn exactly(name: &str) -> Option<Role> {
    let listed = NAMES.iter().find(|(_, names)| is_among(name, names));
    listed.map(|&(column, _)| column).or_else(|| card_place(name).map(Role::Card))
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
        let place = (1..).zip(PLACES).find(|(_, words)| is_among(core, words));
        place.filter(|_| !is_mistaken).map(|(place, _)| place)
    })
}
