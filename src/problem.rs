//! Why a command or a screen could not do what was asked. `text` words each of these.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::{fmt, io};

use crate::cards::{Hand, Puzzle, PuzzleError};
use crate::game::{LineupFault, NothingToDeal};
use crate::opponents::CodeError;
use crate::parser::HandError;
use crate::progress::{GroupError, NameError, ProfileName};
use crate::session::RoomProblem;
use crate::tables::TableFault;

#[derive(Debug)]
pub(crate) enum Problem {
    Hand(HandError),
    Table(TableFault),
    NotAnEncoding(String),
    LooseCards,
    HandsAreForTheGame,
    /// `NoSolution`, with the advice to add `--impossible`, which only the game accepts.
    Impossible(Puzzle),
    NoSolution(Puzzle),
    MixedRules,
    WouldOverwriteHands,
    WouldReplace,
    NotAReportFormat,
    /// The day that was asked for, and the last on which anyone did play.
    NobodyPlayedOn(jiff::civil::Date, Option<jiff::civil::Date>),
    NotADate,
    NotASheetCode,
    NotPositive(&'static str),
    NotPlayable(Hand),

    NotADeck,
    NotFaces,
    NotSigns,
    TooManyCardsForForms,
    Lineup(LineupFault),
    ClaimsNeedAScreen,
    Code(CodeError),
    Room(RoomProblem),
    Group(GroupError),
    OutOfRange(&'static str, RangeInclusive<usize>),
    Undealable(NothingToDeal),
    OnlySoManyHands(usize),
    Name(NameError),
    NoSuchProfile(ProfileName),
    NoHome,
    Clash(String, String, Clash),
    /// The first flag was given without the second, which it requires.
    Needs(&'static str, &'static str),
    Io(io::Error),
    InFile(PathBuf, Box<Problem>),
    OnLine(usize, Box<Problem>),
}

/// Why two flags cannot be used together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clash {
    HandsAreGiven,
    DailyIsFixed,
    ClimbIsFixed,
    TrainPicks,
    LessonsDeal,
    MatchHasAScore,
    PackIsPlayedOut,
    CodeHasItsHands,
    OtherMode,
    OwnPaceDeals,
    SprintIsTimed,
    NeedsSolutions,
    LevelsAreStandard,
    OneOrAllProfiles,
    OneFormat,
    JsonHasEveryDay,
    BelongsToGame,
}

impl Problem {
    pub fn in_file(self, path: &Path) -> Self {
        Self::InFile(path.to_owned(), Box::new(self))
    }

    pub fn on_line(self, line: usize) -> Self {
        Self::OnLine(line, Box::new(self))
    }
}

/// Clap takes only an `Error` from a value parser. It hands the problem back, to be worded in the
/// player's language, so this form is never shown.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl std::error::Error for Problem {}

impl From<RoomProblem> for Problem {
    fn from(problem: RoomProblem) -> Self {
        Self::Room(problem)
    }
}

impl From<TableFault> for Problem {
    fn from(fault: TableFault) -> Self {
        Self::Table(fault)
    }
}

impl From<GroupError> for Problem {
    fn from(error: GroupError) -> Self {
        Self::Group(error)
    }
}

impl From<HandError> for Problem {
    fn from(error: HandError) -> Self {
        Self::Hand(error)
    }
}

impl From<PuzzleError> for Problem {
    fn from(error: PuzzleError) -> Self {
        Self::Hand(HandError::Limit(error))
    }
}

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
