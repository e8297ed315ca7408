//! Tells a pupil's name from the other words of a class list.

use itertools::Itertools;

use crate::parser::plain_word;
use crate::tables::Role;
use crate::tables::cells::{bare_name, is_among, is_east_asian};
use crate::tables::hands::is_row_number;

/// Nobody is called by a phrase with one of these.
const WORDS: &str = "class classes list register roster roll pupils students children boys girls \
                     names total totals average mean median possible points score scores maximum \
                     minimum highest lowest weight weighting category date printed exported \
                     updated generated teacher teachers tutor school subject term semester \
                     signature note notes attendance absent present gradebook count please the \
                     from for of this is not and";
/// With a number or a letter after it, as in `Year 4`, `Group B` and `Page 1`.
const NUMBERED: &str = "year grade group page period room form table week set section team row";
const CHINESE: &str = "名单 名册 年级 班级 学校 小学 中学 学期 学年 合计 总计 平均 满分 总分 人数 \
                       备注 说明 班主任 老师 教师 制表 打印 日期 签名 男生 女生 小组 接龙 请假 转学 \
                       最高分 最低分 及格";

/// Whether a text is a title, a heading, a total or a remark, and not a name.
pub(super) fn is_label(text: &str) -> bool {
    let has_digit = text.contains(char::is_numeric);
    if !text.contains(char::is_alphabetic) && !text.contains("??")
        || text.contains([':', '：', '='])
        || is_test_pupil(text)
    {
        return true;
    }
    let plain = plain_word(text);
    let words =
        plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect_vec();
    let is_number = |word: &str| word.len() == 1 || word.contains(char::is_numeric);
    let is_numbered = words
        .iter()
        .tuple_windows()
        .any(|(word, next)| is_among(word, NUMBERED) && is_number(next));
    // `4B`, and `Name` or `No Name`.
    let is_code = words.len() == 1 && plain.starts_with(char::is_numeric) && plain.len() <= 4;
    let is_heading = Role::named(text).is_name() && !has_digit;
    // `The` is also a Vietnamese name, and is never the first word of one.
    let is_listed = |(at, word): (usize, &&str)| {
        is_among(word, WORDS) && !(at > 0 && *word == "the" && text.contains("The"))
    };
    let is_chinese_label = CHINESE.split(' ').any(|word| text.contains(word))
        || text.trim_end_matches([')', '）']).ends_with(['班', '组'])
        || has_digit && text.contains(['人', '页']);
    words.iter().enumerate().any(is_listed)
        || is_numbered
        || is_code
        || is_heading
        || is_chinese_label
}

/// Canvas adds one to a gradebook.
pub(super) fn is_test_pupil(name: &str) -> bool {
    is_among(&bare_name(name), "teststudent studenttest 测试学生 学生测试")
}

pub(super) fn is_sex(text: &str) -> bool {
    is_among(&bare_name(text), "m f male female boy girl 男 女")
}

/// A name without the bullet, the number or the email that is typed beside it.
pub(super) fn cleaned(text: &str) -> String {
    let text = text.trim_start_matches(['-', '*', '•', '·', '–', '—', '●', '○', '□', '☐', ' ']);
    let marker = text
        .split_once(['.', '．', ')', '）', '、', ':', '：'])
        .filter(|(number, _)| is_row_number(number));
    let mut text = marker.map_or(text, |(_, rest)| rest).trim();
    // `01王一`
    let after_number = text.trim_start_matches(|c: char| c.is_ascii_digit());
    if is_east_asian(after_number) && !after_number.ends_with(['人', '班', '组', '级']) {
        text = after_number;
    }
    let mut words = text.split_whitespace().collect_vec();
    let is_number = |word: &str| word.chars().all(char::is_numeric);
    if words.iter().any(|word| !word.contains('@') && !is_number(word)) {
        // A short number after a name tells namesakes apart, as in `Ava 2`.
        let is_extra = |at: usize, word: &str| {
            word.contains('@')
                || is_number(word) && (at == 0 || word.len() > 2)
                || matches!(word, "男" | "女")
        };
        words = words
            .into_iter()
            .enumerate()
            .filter(|&(at, word)| !is_extra(at, word))
            .map(|(_, word)| word)
            .collect();
    }
    // A name of two characters is often padded to the width of three.
    let is_padded = words.iter().all(|word| is_east_asian(word) && word.chars().count() == 1);
    words.join(if is_padded { "" } else { " " })
}
