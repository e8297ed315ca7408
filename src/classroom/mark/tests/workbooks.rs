//! What is read from an `.xlsx` workbook, and which workbooks are refused.

use super::{ANA, read_with};
use crate::tables::test_workbook::{row, sheet, workbook, zip_of};

#[test]
fn a_workbook_is_read_by_sheet_with_its_own_row_numbers() {
    let header = row(2, &["Name", "Hand", "Target", "Answer"]);
    let monday = [
        row(3, &["Li, \"Al\"", "1,2,3,4", "24", "1+2=3\n3+3=6\n6*4"]),
        row(4, &["Ana Oak", "3 3 8 8", "=D3", "=8/(3-8/3)"]),
        row(900, &["Cy", "3388"]),
    ];
    let tuesday = header.clone() + &row(3, &["Di", "4 6", "24", "4*6"]);
    let book = workbook(&[("Empty", ""), ("Mon", &(header + &monday.concat())), ("Tue", &tuesday)]);
    let (answers, notes) = read_with("", &book);
    let expected = format!("Li, \"Al\": 1 2 3 4 = 1+2=3\n3+3=6\n6*4\n{ANA}\nline 900: ");
    assert!(answers.starts_with(&expected), "{answers}");
    assert!(
        notes.contains("sheet \"Mon\", and not \"Empty\", \"Tue\"") && notes.contains("B \"Name\"")
    );
    assert_eq!(read_with("--tab tue", &book).0, "Di: 4 6 = 4*6");
    assert!(read_with("--tab Wed", &book).0.contains("no sheet \"Wed\""));
}

#[test]
fn a_damaged_or_oversized_workbook_is_refused() {
    let book = workbook(&[("Mon", &row(1, &["Name", "3 8 1"]))]);
    for damaged in
        [&book[..book.len() / 2], &[&book[..60], b"!", &book[61..]].concat(), b"\xd0\xcf\x11\xe0"]
    {
        assert!(read_with("", damaged).0.contains("damaged"));
    }
    // The central directory gives a part's unpacked size 24 bytes after its signature.
    let size = book.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap() + 24;
    let huge = [&book[..size], &40_000_000_u32.to_le_bytes(), &book[size + 4..]].concat();
    assert!(read_with("", huge).0.contains("32 MB"));
}

#[test]
fn the_sheet_that_is_marked_is_the_first_with_pupils_answers() {
    let sheets = [
        ("Cover", sheet("Maths, week 3\nName|Ms Li", &[])),
        ("Pivot", sheet("Name|3 3 8 8|1 5 5 5\nAna Oak|1|0", &[])),
        ("Key", sheet("Hand|Answer\n4 6|4*6", &[])),
        ("Blank", sheet("Name|Hand|Answer\n|4 6", &[])),
        ("Mon", sheet("Name|Hand|Answer\nAna Oak|3 3 8 8|8/(3-8/3)", &[])),
    ];
    let sheets = sheets.each_ref().map(|(name, xml)| (*name, xml.as_str()));
    assert_eq!(read_with("", workbook(&sheets)).0, ANA);
    assert_eq!(read_with("", workbook(&sheets[..4])).0, "(no name): 4 6 = 4*6");
}

#[test]
fn a_merged_cell_fills_its_range() {
    for (lines, merged) in [
        ("Hand|Name|Answer\n4 6 1|Ava|4*6\n|Bo|4*6", &["B2:B3"][..]),
        ("Name|Hand|Answer\nAva|4 6 1|4*6\nBo", &["C2:C3", "D2:D3"]),
        ("Name|Hand||Answer\nAva|4 6 1||4*6\nTable 2\nBo|4 6 1||4*6", &["C1:D1", "C2:D2", "B3:E3"]),
        (
            "Name|Homework\n|4 6 1|Note\nAva|4*6|Good\n||Neat\nBo|4*6",
            &["B1:B2", "C1:D1", "B3:B4", "C3:C4"],
        ),
    ] {
        let read = read_with("", workbook(&[("Mon", &sheet(lines, merged))])).0;
        assert_eq!(read, "Ava: 4 6 1 = 4*6\nBo: 4 6 1 = 4*6", "{lines}");
    }
}

#[test]
fn far_cells_and_a_huge_merge_add_only_themselves() {
    let far = |line| format!(r#"<c r="XFD{line}" t="inlineStr"><is><t>x</t></is></c></row>"#);
    let answer = |line| row(line, &["Ava", "4 6", "4*6"]).replace("</row>", &far(line));
    let rows =
        row(1, &["Name", "Hand", "Answer", "Note"]) + &(2..1000).map(answer).collect::<String>();
    let xml = rows + r#"<mergeCells><mergeCell ref="E1:XFC1048576"/></mergeCells>"#;
    let (answers, notes) = read_with("", workbook(&[("Mon", &xml)]));
    assert_eq!(answers.lines().count(), 998);
    assert!(notes.contains("Left out: E \"Note\", XFD."), "{notes}");
}

#[test]
fn a_zip_of_one_file_is_that_file() {
    let table = "Name,3 3 8 8\nAna Oak,8/(3-8/3)";
    let book = workbook(&[("Mon", &sheet(&table.replace(',', "|"), &[]))]);
    assert_eq!(read_with("", zip_of([("a.csv", table), ("__MACOSX/._a.csv", "\0")])).0, ANA);
    assert_eq!(read_with("", zip_of([("a.xlsx", book)])).0, ANA);
    assert!(read_with("", zip_of([("a.csv", table), ("b.csv", table)])).0.contains("Unzip it"));
}
