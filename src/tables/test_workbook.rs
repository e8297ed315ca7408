//! Builds workbooks for tests.

use std::io::{Cursor, Write};

use itertools::Itertools;

/// A workbook of named sheets, each given as the XML of its rows and then of any merged ranges.
pub(crate) fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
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
    let sheets = sheets.iter().enumerate().map(|(id, (_, xml))| {
        let (rows, merges) = xml.split_at(xml.find("<mergeCells").unwrap_or(xml.len()));
        (
            format!("xl/worksheets/{id}.xml"),
            format!("<worksheet><sheetData>{rows}</sheetData>{merges}</worksheet>"),
        )
    });
    zip_of(parts.into_iter().map(|(name, xml)| (name.to_owned(), xml)).chain(sheets))
}

pub(crate) fn zip_of(
    files: impl IntoIterator<Item = (impl ToString, impl AsRef<[u8]>)>,
) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name.to_string(), zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The XML of a sheet that is given as lines with `|` between the cells. It starts in B1.
pub(crate) fn sheet(lines: &str, merged: &[&str]) -> String {
    let rows =
        (1..).zip(lines.lines()).map(|(number, line)| row(number, &line.split('|').collect_vec()));
    let merges = merged.iter().map(|range| format!(r#"<mergeCell ref="{range}"/>"#));
    format!("{}<mergeCells>{}</mergeCells>", rows.format(""), merges.format(""))
}

/// A cell that starts with `=` is a formula whose value is 24.
pub(crate) fn row(number: usize, cells: &[&str]) -> String {
    let cell = |(column, text): (char, &&str)| match text.strip_prefix('=') {
        Some(formula) => format!(r#"<c r="{column}{number}"><f>{formula}</f><v>24</v></c>"#),
        None => format!(r#"<c r="{column}{number}" t="inlineStr"><is><t>{text}</t></is></c>"#),
    };
    format!(r#"<row r="{number}">{}</row>"#, ('B'..).zip(cells).map(cell).format(""))
}
