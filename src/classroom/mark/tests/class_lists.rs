//! Which names are read from a class list.

use super::workbooks::{row, workbook};
use super::*;

#[test]
fn a_class_list_is_a_name_on_each_line_or_a_column_of_names() {
    let folder = tempfile::tempdir().unwrap();
    let list = |bytes: &[u8]| {
        std::fs::write(folder.path().join("list"), bytes).unwrap();
        class_list(
            &folder.path().join("list"),
            Decoding::default(),
            Lang::En,
            &mut Notes::default(),
        )
        .map_or_else(|problem| problem.to_string(), |names| names.join("|"))
    };
    for text in [
        "\u{feff}Ana Oak\r\n\r\n 王芳 \r\n",
        "1. Ana Oak\n2) 王芳",
        "1,Ana,Oak,a@example.org\n2,王芳,,",
        "Class 3B\nName\nAna Oak\n王芳",
        "学号;First name;Last name\n1;Ana;Oak\n2;王芳;\n3;;\nTotal;2;",
    ] {
        assert_eq!(list(text.as_bytes()), "Ana Oak|王芳", "{text}");
    }
    assert_eq!(
        list(&workbook(&[("3B", &(row(1, &["No", "姓名"]) + &row(2, &["1", "王芳"])))])),
        "王芳"
    );
    assert_eq!(list(b"Name\nAna\n\nAna"), "Ana (line 2)|Ana (line 4)");
    assert_eq!(list(b"Name,Class\nAna,3A\nAna,3B"), "Ana (3A)|Ana (3B)");
    assert!(
        list(b"Name\n").contains("no name")
            && list(b"Ana, Bo, Cy").contains("line 1: This is not one name")
    );
}
