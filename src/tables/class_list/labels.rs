//! Tells a pupil's name from the other words of a class list.

use itertools::Itertools;

use crate::parser::plain_word;
use crate::tables::Role;
use crate::tables::cells::{bare_name, is_among, is_east_asian};
use crate::tables::hands::is_row_number;

/// A phrase that contains one of these words is a label, and never a person's name.
const LABELS: &str = "class classes roster pupils students children boys girls names total totals \
                      average avg median possible points scores maximum minimum highest lowest \
                      weighting category printed exported updated generated teacher teachers \
                      school primary elementary academy subject term semester signature notes \
                      attendance gradebook number please from for of this is not and";
/// The same, for the words that head a column of names in other languages.
const FOREIGN_LABELS: &str = "nombre nombres apellido apellidos alumno alumnos alumna alumnas \
                              estudiante estudiantes nom noms prénom prénoms prenom élève élèves \
                              nome nomes cognome aluno alunos alunno alunni namen vorname nachname \
                              schüler schülerin naam leerling leerlingen namn navn elev elever imię \
                              nazwisko uczeń jméno příjmení nume név soyad soyadı öğrenci tên \
                              имя фамилия фио ученик όνομα الاسم 氏名 名前 이름 성명";
/// Some people are called by one of these, so it is a label only with no other word beside it.
const LONE_LABELS: &str = "list register roll mean score weight date due note count present absent \
                           tutor male female marks no the out on nama";
/// These make a label when a number or a letter follows, as in `Year 4` and `Group B`.
const NUMBERED: &str = "year grade group page period room form table week set section team row";
const SEASONS: &str = "spring summer autumn fall winter january february march april may june july \
                       august september october november december";
const TITLES_OF_ADULTS: &str = "mr mrs ms miss mx dr";
const CHINESE: &str = "名单 名册 年级 班级 学校 小学 中学 学期 学年 合计 总计 平均 满分 总分 人数 \
                       备注 说明 班主任 老师 教师 制表 打印 日期 签名 男生 女生 小组 接龙 请假 转学 \
                       最高分 最低分 及格";

/// Whether a text is a title, a heading, a total or a remark, and not a name.
pub(super) fn is_label(text: &str) -> bool {
    // `Ben Cole (absent)` is a pupil.
    let start =
        text.split(['(', '（']).next().filter(|start| start.chars().count() > 1).unwrap_or(text);
    let has_letters = start.contains(char::is_alphabetic) || start.contains("??");
    let is_heading = Role::named(text).is_name() && !text.contains(char::is_numeric);
    let is_class = text.trim_end_matches([')', '）']).ends_with(['班', '组']);
    let is_count = start.contains(char::is_numeric) && start.contains(['人', '页']);
    !has_letters
        || start.contains([':', '：', '='])
        || is_test_pupil(text)
        || is_heading
        || is_class
        || is_count
        || CHINESE.split(' ').any(|word| start.contains(word))
        || has_words_of_a_label(start)
}

fn has_words_of_a_label(text: &str) -> bool {
    let plain = plain_word(text).to_lowercase();
    let words =
        plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect_vec();
    let has_digit = |word: &str| word.contains(char::is_numeric);
    let is_numbered = |(word, next): (&&str, &&str)| {
        is_among(word, NUMBERED) && (next.len() == 1 || has_digit(next))
            || is_among(word, SEASONS) && is_year(next)
    };
    // `4B`
    let is_code = |word: &str| word.starts_with(char::is_numeric) && word.len() <= 4;
    words.iter().any(|word| is_among(word, LABELS) || is_among(word, FOREIGN_LABELS))
        || words.iter().all(|word| is_among(word, LONE_LABELS) || is_code(word))
        || words.iter().tuple_windows().any(is_numbered)
        || words.len() > 1 && is_among(words[0], TITLES_OF_ADULTS)
}

fn is_year(word: &str) -> bool {
    word.parse().is_ok_and(|year| (2020..2100).contains(&year))
}

/// Whether this is the dummy "Test Student" that Canvas adds to a gradebook.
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
                || is_number(word) && (at == 0 || word.len() > 2 && !is_year(word))
                || matches!(word, "男" | "女")
        };
        let kept = words.iter().enumerate().filter(|&(at, word)| !is_extra(at, word));
        words = kept.map(|(_, &word)| word).collect();
    }
    // A name of two characters is often padded to the width of three.
    let is_padded = words.iter().all(|word| is_east_asian(word) && word.chars().count() == 1);
    words.join(if is_padded { "" } else { " " })
}
