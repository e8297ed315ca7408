//! Why a file, a table or a row cannot be read.

use std::io;

use super::{ColumnName, Loss};
use crate::parser::HandError;

#[derive(Debug)]
pub(crate) enum TableFault {
    // The file.
    Io(io::Error),
    BadWorkbook,
    WorkbookTooLarge {
        megabytes: u64,
    },
    NoSuchSheet {
        wanted: String,
        sheets: Vec<String>,
    },
    ZipOfSeveral,
    NoTablesInFolder,
    WebPage,
    NotText,
    JsonDocument,

    // The table.
    NoHands,
    NoHeader,
    NoRows,
    NoNames,
    ListTooLong {
        rows: usize,
    },
    NoHandColumn,
    HeaderIsForMark,
    TwoTargets(String, String),
    NoSuchColumn(String),
    WhichHands(Vec<ColumnName>),
    WhichAnswers(Vec<ColumnName>),
    AnswersWithNoHand(ColumnName),
    NoAnswers(ColumnName),
    UnclearQuestion(String),
    UnclearDash(String),

    // A row.
    OnLine(usize, Box<TableFault>),
    LineTooLong,
    UnclosedQuote {
        last_line: usize,
    },
    TooManyCells {
        cells: usize,
        columns: usize,
    },
    NoTab,
    BadJson {
        column: usize,
    },
    BadJsonRules,
    NoJsonKey(&'static str),
    NotOneName,
    Hand(HandError),
    EmptyHand,
    TwoHands,
    HandIsDate(String),
    NotOneCard {
        place: usize,
    },
    CardInBrackets(String),
    NotATarget(String),
    NotHouseRules(String),
    NotAScore(String),
    /// The cell no longer holds what the pupil wrote. `text` is what it holds instead.
    AnswerLost {
        loss: Loss,
        column: usize,
        text: String,
    },
}

impl TableFault {
    pub fn on_line(self, line: usize) -> Self {
        Self::OnLine(line, Box::new(self))
    }

    /// Whether the file is readable and just has no table of answers, as a class list has none.
    pub fn is_lack_of_answers(&self) -> bool {
        match self {
            Self::OnLine(_, fault) => fault.is_lack_of_answers(),
            fault => matches!(fault, Self::NoHeader | Self::NoRows | Self::NoAnswers(_)),
        }
    }
}

impl From<HandError> for TableFault {
    fn from(error: HandError) -> Self {
        Self::Hand(error)
    }
}

impl From<io::Error> for TableFault {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
