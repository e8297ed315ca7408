//! Opens a file as a grid, by what its first bytes are and whatever its name is.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::Encoding;
use itertools::Itertools;
use zip::ZipArchive;

use super::text::TextGrid;
use super::{Grid, workbook};
use crate::language::Lang;
use crate::lines::TextLines;
use crate::tables::{Notes, TableFault};

/// The limit on a workbook or another zip, both as a file and unpacked.
const MAX_MEGABYTES: u64 = 32;
pub(super) const MAX_BYTES: u64 = MAX_MEGABYTES << 20;
pub(super) const TOO_LARGE: TableFault = TableFault::WorkbookTooLarge { megabytes: MAX_MEGABYTES };

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
/// An old `.xls`, or a workbook with a password.
const COMPOUND_FILE_SIGNATURE: &[u8] = b"\xd0\xcf\x11\xe0";
/// A school's system may export any of these under the name `.xls`.
const WEB_PAGE_OPENINGS: [&str; 10] = [
    "<html",
    "<!doctype",
    "<?xml",
    "<table",
    "<meta",
    "<head",
    "<body",
    "<style",
    "<div",
    "mime-version:",
];

/// `--encoding`, `--tab`, and the language that helps to guess an encoding.
#[derive(Clone, Copy)]
pub(crate) struct Decoding<'a> {
    pub encoding: Option<&'static Encoding>,
    pub tab: Option<&'a str>,
    pub lang: Lang,
}

impl Decoding<'_> {
    /// With no flag given.
    pub fn guessing(lang: Lang) -> Self {
        Self { encoding: None, tab: None, lang }
    }
}

/// Whether a worksheet holds what a reader wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::tables) enum Fit {
    No,
    /// It will do if no sheet is sure. Of several, the one with the most items is taken.
    Perhaps(usize),
    Yes,
}

/// Blocks until the first bytes arrive. A workbook is read whole, and `fit` picks its sheet.
pub(in crate::tables) fn open(
    source: impl Read + 'static,
    decoding: Decoding,
    fit: &dyn Fn(Grid) -> Fit,
    notes: &mut Notes,
) -> Result<Grid, TableFault> {
    let mut source = BufReader::with_capacity(64 * 1024, Box::new(source) as Box<dyn Read>);
    let start = source.fill_buf()?;
    if start.is_empty() {
        // A terminal reports the end of input only once, so it must not be read again.
        return Ok(Grid::Sheet([].into()));
    } else if !start.starts_with(ZIP_SIGNATURE) {
        return open_text(source, decoding);
    }
    let mut bytes = Vec::new();
    source.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    let mut zip = checked_zip(bytes)?;
    if let Some(file) = only_file(&mut zip)? {
        if !file.starts_with(ZIP_SIGNATURE) {
            return open_text(Cursor::new(file), decoding);
        }
        zip = checked_zip(file)?;
    }
    workbook::open(zip.into_inner().into_inner(), decoding.tab, fit, notes)
}

fn open_text(mut source: impl BufRead + 'static, decoding: Decoding) -> Result<Grid, TableFault> {
    if source.fill_buf()?.starts_with(COMPOUND_FILE_SIGNATURE) {
        return Err(TableFault::BadWorkbook);
    }
    let mut text = TextGrid::new(TextLines::new(source, decoding.encoding, decoding.lang)?);
    text.reach(0)?;
    let first_line = text.waiting.front().map_or("", |line| &line.text);
    if first_line.contains('\0')
        || first_line.starts_with("%PDF")
        || first_line.starts_with("{\\rtf")
    {
        return Err(TableFault::NotText);
    }
    Ok(Grid::Text(text.into()))
}

/// Whether a file whose first filled line is this one is a web page.
pub(in crate::tables) fn starts_web_page(line: &str) -> bool {
    let start = line.trim_start().chars().take(16).collect::<String>().to_ascii_lowercase();
    WEB_PAGE_OPENINGS.iter().any(|opening| start.starts_with(opening))
}

pub(super) fn damaged(_: impl std::error::Error) -> TableFault {
    TableFault::BadWorkbook
}

/// The sizes that a zip declares may be false, so each part is unpacked up to its declared size.
fn checked_zip(bytes: Vec<u8>) -> Result<ZipArchive<Cursor<Vec<u8>>>, TableFault> {
    let within_limit = |size| if size <= MAX_BYTES { Ok(()) } else { Err(TOO_LARGE) };
    within_limit(bytes.len() as u64)?;
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut total = 0_u64;
    for index in 0..zip.len() {
        let part = zip.by_index(index).map_err(damaged)?;
        let declared = part.size();
        total = total.saturating_add(declared);
        within_limit(total)?;
        let unpacked = io::copy(&mut part.take(declared + 1), &mut io::sink()).map_err(damaged)?;
        if unpacked != declared {
            return Err(TableFault::BadWorkbook);
        }
    }
    Ok(zip)
}

/// The one file in a zip, as Google Forms downloads a CSV. `None` if the zip is itself a document.
fn only_file(zip: &mut ZipArchive<Cursor<Vec<u8>>>) -> Result<Option<Vec<u8>>, TableFault> {
    let mut files = Vec::new();
    for index in 0..zip.len() {
        let part = zip.by_index(index).map_err(damaged)?;
        let name = String::from_utf8_lossy(part.name_raw()).to_ascii_lowercase();
        if name.ends_with(".xml") || name.ends_with(".iwa") {
            return Ok(None);
        }
        // A Mac adds hidden files to a zip.
        let is_hidden = name.split('/').any(|step| step.starts_with('.') || step == "__macosx");
        if part.is_file() && !is_hidden {
            files.push(index);
        }
    }
    let index = files.into_iter().exactly_one().map_err(|_| TableFault::ZipOfSeveral)?;
    let mut bytes = Vec::new();
    zip.by_index(index).map_err(damaged)?.read_to_end(&mut bytes).map_err(damaged)?;
    Ok(Some(bytes))
}
