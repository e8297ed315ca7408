//! What is read from an `.xlsx` workbook, and which workbooks are refused.

use std::io::{Cursor, Write};

use itertools::Itertools;

use super::{ANA, read_with};

/// A workbook of named sheets, each given as the XML of its rows.
pub(super) fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    const SCHEMA: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |id, kind, to: &str| {
        format!(r#"<Relationship Id="r{id}" Type="{SCHEMA}/{kind}" Target="{to}"/>"#)
    };
    let links =
        (0..sheets.len()).map(|id| link(id, "worksheet", &format!("worksheets/{id}.xml"))).join("");
    let names = sheets
        .iter()
        .enumerate()
        .map(|(id, (name, _))| format!(r#"<sheet name="{name}" r:id="r{id}"/>"#));
    let parts = [
        (
            "_rels/.rels",
            format!(
                "<Relationships>{}</Relationships>",
                link(0, "officeDocument", "xl/workbook.xml")
            ),
        ),
        ("xl/_rels/workbook.xml.rels", format!("<Relationships>{links}</Relationships>")),
        (
            "xl/workbook.xml",
            format!(
                r#"<workbook xmlns:r="{SCHEMA}"><sheets>{}</sheets></workbook>"#,
                names.format("")
            ),
        ),
    ];
    let sheets = sheets.iter().enumerate().map(|(id, (_, rows))| {
        (
            format!("xl/worksheets/{id}.xml"),
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        )
    });
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in parts.into_iter().map(|(name, xml)| (name.to_owned(), xml)).chain(sheets) {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(xml.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A cell that starts with `=` is a formula whose value is 24.
pub(super) fn row(number: usize, cells: &[&str]) -> String {
    let cell = |(column, text): (char, &&str)| match text.strip_prefix('=') {
        Some(formula) => format!(r#"<c r="{column}{number}"><f>{formula}</f><v>24</v></c>"#),
        None => format!(r#"<c r="{column}{number}" t="inlineStr"><is><t>{text}</t></is></c>"#),
    };
    format!(r#"<row r="{number}">{}</row>"#, ('B'..).zip(cells).map(cell).format(""))
}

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
