//! Which names are read from a class list.

use itertools::Itertools;

use super::*;
use crate::tables::test_workbook::{sheet, workbook};

/// The names with `|` between them, or the error.
fn names(file: impl AsRef<[u8]>) -> String {
    match ClassList::read(Cursor::new(file.as_ref().to_vec()), Decoding::guessing(Lang::En)) {
        Ok(list) => list.names().join("|"),
        Err(fault) => Lang::En.table_fault(&fault),
    }
}

#[track_caller]
fn reads(lists: &[&str], expected: &str) {
    let wrong = lists.iter().map(|list| (list, names(list))).filter(|(_, read)| read != expected);
    assert_eq!(wrong.collect_vec(), []);
}

#[test]
fn a_list_is_a_name_on_each_line_or_a_column_of_names() {
    let lists = [
        "\u{feff}Ana Oak\r\n\r\n 王芳 \r\n",
        "1. Ana Oak\n2) 王芳",
        "1 Ana Oak\n02王芳",
        "- Ana Oak\n• 王　芳",
        "1,Ana,Oak,a@example.org\n2,王芳,,",
        "Class 3B\nName\nAna Oak\n王芳",
        "Mrs Li's class\nYear 4\nAna Oak\n王芳\nTotal: 2\nPage 1",
        "三（2）班\nAna Oak\n王芳 女\n共2人\n班主任：李老师",
        "Oak Hill Primary\nSpring 2026\nAna Oak\n王芳\n\nMrs Li",
        "Name,Age\nAna Oak,8\n王芳,8\nNumber on roll,2\nFemale,2",
        "Nachname;Vorname\nOak;Ana\n王;芳",
        "Name,Email,Class\nAna Oak,,4B\n王芳,w@x,4B",
        "Ana Oak\tF\t4B\n王芳\tF\t4B",
        "Ana Oak <a@example.org>; 王芳 <w@example.org>",
        "学号;First name;Last name\n1;Ana;Oak\n2;王芳;\n3;;\nTotal;2;",
        "Parent name,Pupil's name\nJo Oak,Ana Oak\n王大,王芳",
        "Name,Surname\nAna Oak,Oak\n芳,王",
        "Last,First,Middle name\nOak,Ana,Jo\n王,芳,",
        "Legal Surname,Legal Forename,Class name\nOak,Ana,4B\n王,芳,4B",
        "Nome,Email\nAna Oak,a@example.org\n王芳,w@example.org",
        "Name,Hand,Answer\nAna Oak,4 6,4*6\nAna Oak,3 8,\n王芳,4 6,",
    ];
    reads(&lists, "Ana Oak|王芳");
    reads(
        &[
            "Oak, Ana\nCy Dunn",
            "Name (last, first)\nOak, Ana\nCy Dunn",
            "Student\n\"Oak, Ana\"\nCy Dunn",
        ],
        "Oak, Ana|Cy Dunn",
    );
    reads(&["Student 1\nStudent 2", "No,Name\n1,Student 1\n2,Student 2"], "Student 1|Student 2");
    reads(
        &["Max\nMark Page\nAlex Roll\nBo Elm (absent)\nMay Day\nTran The Anh\n班固\n山田 太郎"],
        "Max|Mark Page|Alex Roll|Bo Elm (absent)|May Day|Tran The Anh|班固|山田 太郎",
    );
}

#[test]
fn a_row_that_is_no_pupil_is_skipped_and_told() {
    let gradebook = "Student,ID,Section,Quiz\n,,,Muted\nMögliche Punkte,,,10\nAna Oak,11,7A,9\n\
                     Bo List,12,7A,8\n\"Student, Test\",13,7A,\nCy Dunn,,,\nClass average,,,8.5";
    let lists = [
        gradebook,
        "Last Name,First Name,Email,Quiz\nOut of,,,10\nOak,Ana,a@x,9\nList,Bo,b@x,\nDunn,Cy,,",
        "Name,Email,Role\nMs Li,l@x,Teacher\nAna Oak,a@x,Student\nBo List,b@x,Student\nCy Dunn,c@x,",
        "No,Name\n,Girls\n1,Ana Oak\n,Boys\n2,Bo List\n3,Cy Dunn\nTeacher:,Ms Li:\n,3 pupils",
        "Name,Email,Section\nAna Oak,a@x,1\nBo List,b@x,1\nAna Oak,a@x,2\nCy Dunn,c@x,2",
    ];
    reads(&lists, "Ana Oak|Bo List|Cy Dunn");
    let said = Lang::En.class_list_read(&ClassList::from_typed(gradebook, Lang::En).unwrap());
    let expected = "Read 3 names from the pasted text, column A \"Student\". \
                    Not pupils: \"Mögliche Punkte\", \"Student, Test\", line 8.";
    assert_eq!(said, expected);
}

#[test]
fn a_heading_in_another_language_is_no_pupil() {
    let lists = [
        "Nombre\nAna Oak\nBo List",
        "Nom\nAna Oak\nBo List",
        "Nome completo\nAna Oak\nBo List",
        "Nom et prénom de l'élève\nAna Oak\nBo List",
        "ФИО\nAna Oak\nBo List",
        "Oppilas;Luokka\nAna Oak;4B\nBo List;4A",
        "Syksy\nNro,Oppilas\n1,Ana Oak\n2,Bo List",
    ];
    reads(&lists, "Ana Oak|Bo List");
    reads(
        &["Ana Oak\nPupil 2\nPupil 3", "Ana Oak,\nPupil 2,4B\nPupil 3,4B"],
        "Ana Oak|Pupil 2|Pupil 3",
    );
}

#[test]
fn blocks_side_by_side_and_names_in_a_row_are_all_read() {
    let chinese = [
        "序号,姓名,性别,序号,姓名,性别\n1,王一,男,3,张三,女\n2,李二,女,,,",
        "姓,名,,姓,名\n王,一,,张,三\n李,二",
        "姓名1,姓名2\n王一,张三\n李二,",
        "序号 姓名 性别\n1 王一 男\n2 李二 女\n3 张三 女",
        "1\t王一\t3\t张三\n2\t李二",
        "王一\t张三\n李二",
        "王一、李二、张三",
        "王一，李二\n张三",
        "王一 李二 张三",
    ];
    reads(&chinese, "王一|李二|张三");
    let english = [
        "Ana, Bo, Cy",
        "Ana, Bo and Cy",
        "Ana\tBo\tCy",
        "Girls,Boys\nAna,Cy\nBo,",
        "No,Girls,No,Boys\n1,Ana,1,Cy\n2,Bo,,",
        "1,Ana,3,Cy\n2,Bo,,",
    ];
    reads(&english, "Ana|Bo|Cy");
}

#[test]
fn namesakes_are_all_kept_with_what_tells_them_apart() {
    let list = ClassList::from_typed("Name,Class\nAna,3A\nAna,3B\nAna,", Lang::En).unwrap();
    assert_eq!(list.pupils.iter().map(|pupil| &pupil.detail).collect_vec(), ["3A", "3B", ""]);
    assert_eq!(names("Ana\n\nAna"), "Ana|Ana");
}

#[test]
fn a_workbook_gives_the_sheet_with_the_list_and_each_merged_name_once() {
    let cover = sheet("Oak Hill\nName|Ms Li\nTerm|Spring", &[]);
    for list in [
        sheet("4B\nName|Parent\nAna Oak|Jo\n|Al\nBo Elm|Ed\nKeep this safe", &["B3:B4", "B6:C6"]),
        sheet("Name||Age\nAna|Oak|8\nBo|Elm|9", &["B1:C1"]),
        sheet("No|Pupil||Marks\n|Surname|Forename\n1|Oak|Ana|3\n2|Elm|Bo", &["B1:B2", "C1:D1"]),
    ] {
        assert_eq!(
            names(workbook(&[("Cover", &cover), ("4B", &list)])),
            "Ana Oak|Bo Elm",
            "{list}"
        );
    }
    let cover = sheet("Exported from the office\nDo not edit", &[]);
    assert_eq!(names(workbook(&[("Cover", &cover), ("4B", &sheet("Ana\nBo", &[]))])), "Ana|Bo");
}

#[test]
fn what_is_no_list_is_refused() {
    for (text, cause) in [
        ("Name\n", "no name"),
        ("<table><tr><td>王一</td></tr></table>", "web page"),
        ("Ana\n<td>Bo</td>", "line 2: This is not one name"),
        ("Ana,Jo,Oak\nBo,Al,Elm", "line 1: This is not one name"),
        ("Ana Oak,Jo Oak,01632960001\nBo Elm,Al Elm,01632960002", "not one name"),
    ] {
        assert!(names(text).contains(cause), "{text}: {}", names(text));
    }
}

#[test]
fn a_dropped_file_is_read_and_a_missing_one_is_no_pupil() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("Class 4B (new).csv");
    std::fs::write(&path, "Ana\nBo").unwrap();
    let path = path.to_str().unwrap();
    let mut ways = vec![path.to_owned(), format!("\"{path}\" "), format!("& '{path}'")];
    if cfg!(unix) {
        ways.push(path.replace(' ', "\\ ").replace('(', "\\(").replace(')', "\\)"));
        ways.push(format!("file://{}", path.replace(' ', "%20")));
    }
    for typed in ways {
        let said = Lang::En.class_list_read(&ClassList::from_typed(&typed, Lang::En).unwrap());
        assert_eq!(said, "Read 2 names from Class 4B (new).csv.");
    }
    assert!(matches!(ClassList::from_typed("my 4B.xlsx", Lang::En), Err(TableFault::Io(_))));
    assert_eq!(ClassList::from_typed("Ana O'Neil", Lang::En).unwrap().names(), ["Ana O'Neil"]);
}
