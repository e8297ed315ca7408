//! Decides what each column of a class's table holds, from its heading and its cells together.
//!
//! ```text
//! ID, Name, What is your name?, Which year? (3, 4, 5), Make 24: 2 5 8 9
//! 1,      , Ana,                4,                     2+5+8+9
//! ```
//!
//! Two headings mention a name, and only the second has any. Two headings have cards, and only the
//! second has arithmetic under it.

use itertools::Itertools;

use super::chooser::{Asked, Chooser};
use super::{AnswerRow, EarlierMark, Picks, RowOwner};
use crate::cards::{Puzzle, Terms};
use crate::parser::{plain_word, whole_number};
use crate::tables::cells::{bare_name, is_among, is_no_answer, written_answer};
use crate::tables::grid::{GridRow, Separator};
use crate::tables::hands::holds_hand;
use crate::tables::header::Header;
use crate::tables::table::{EVERY_COLUMN, FilledTable, NameColumns, is_nameless};
use crate::tables::{ColumnsRead, Loss, Notes, Role, TableEntry, TableFault, TableNote};

pub(super) struct AnswerLayout {
    names: NameColumns,
    details: Vec<(Role, usize)>,
    questions: Vec<Question>,
    /// Each row is all that one pupil sent.
    is_form: bool,
    /// See [`RowOwner::is_sole_pupil`].
    is_sole_pupil: bool,
    mark_columns: Option<MarkColumns>,
}

/// The columns that `mark --csv` adds to each answer.
struct MarkColumns {
    verdict: usize,
    score: usize,
    message: Option<usize>,
}

struct Question {
    asked: Asked,
    answers: usize,
    /// The column in which Canvas gives the points for each answer.
    points: Option<usize>,
    /// An earlier column has the same hand, so this one only asks for another way.
    is_extra: bool,
}

impl AnswerLayout {
    /// `None` if the table has no hands and no answers, and so is only some titles.
    pub fn choose(
        table: &mut FilledTable,
        terms: Terms,
        picks: &Picks,
        notes: &mut Notes,
    ) -> Result<Option<Self>, TableFault> {
        let picked = picks.apply(&mut table.header, terms)?;
        table.recognise_emails();
        let header = &table.header;
        header.refuse_two_targets()?;

        let tallies = header.columns.iter().map(|it| (it.place, table.tally(it.place))).collect();
        let chooser = Chooser { table, tallies, picked_answers: picked.answers };
        let asked = chooser.questions(terms, picks.cards)?;
        let stray = chooser.stray_answers(&asked);
        let Some((first_asked, first_answers)) = asked.first() else {
            return refuse_unpaired(table, &stray).map(|()| None);
        };
        let is_in_heading = matches!(first_asked, Asked::Heading(_));
        let is_form = asked.len() > 1 || is_in_heading || header.has(Role::Timestamp);
        let names = if picked.names.is_empty() {
            let headed = table.headed_names(&EVERY_COLUMN).or_else(|| table.codes(&EVERY_COLUMN));
            headed.unwrap_or_else(|| {
                NameColumns::InOrder(Vec::from_iter(chooser.unheaded_names(*first_answers)))
            })
        } else {
            NameColumns::InOrder(picked.names)
        };
        let mut details = table.details(&EVERY_COLUMN, &names, is_form);
        details.extend(picked.ids.into_iter().map(|place| (Role::Unknown, place)));

        let is_sole_pupil = names.places().is_empty() && !is_form && !header.has(Role::Name);
        let mark_columns = MarkColumns::find(header);
        let questions = questions(asked, table);
        let layout = Self { names, details, questions, is_form, is_sole_pupil, mark_columns };
        notes.add(header.line, TableNote::Read(layout.columns_read(table).into()));
        for place in stray {
            notes.add(header.line, TableNote::AnswersLeftOut(header.name(place)));
        }
        if layout.mark_columns.is_some() {
            notes.add(header.line, TableNote::MarkedAfresh);
        }
        Ok(Some(layout))
    }

    pub fn read(
        &self,
        header: &Header,
        row: &GridRow,
        terms: Terms,
        notes: &mut Notes,
    ) -> AnswerRow {
        let owner = self.owner(row);
        if self.is_form
            && let Err(fault) = header.refuse_overflow(row)
        {
            return AnswerRow::refused(owner, row.line, fault);
        }
        let earlier_mark = match self.mark_columns.as_ref().map_or(Ok(None), |it| it.read(row)) {
            Ok(mark) => mark,
            Err(fault) => return AnswerRow::refused(owner, row.line, fault),
        };
        let entry = |question: &Question| {
            let hand = match &question.asked {
                Asked::Heading(puzzle) => {
                    return answered(row, question.answers, puzzle.clone(), header, notes);
                }
                Asked::Column(place) => header.hand_from(*place, row),
                Asked::Row => header.hand(row),
            };
            match hand.and_then(|hand| header.puzzle(&hand, row, terms, notes)) {
                Ok(puzzle) => answered(row, question.answers, puzzle, header, notes),
                Err(fault) => TableEntry::refused(row.line, fault),
            }
        };
        let set = self.questions.iter().filter(|question| self.was_set(question, row));
        AnswerRow { earlier_mark, ..AnswerRow::new(owner, set.map(entry).collect()) }
    }

    /// Whether a row's pupil had a question to answer. A quiz may deal each pupil different ones.
    fn was_set(&self, question: &Question, row: &GridRow) -> bool {
        let is_from_above = |place| row.cell(place).is_some_and(|cell| cell.is_from_above);
        let answer = row.unescaped(question.answers);
        if is_from_above(question.answers) && self.names.places().into_iter().all(is_from_above) {
            return false;
        } else if !self.is_form || !is_no_answer(answer) {
            return true;
        }
        let has_no_points =
            answer.is_empty() && question.points.is_some_and(|place| row.cell(place).is_none());
        // Moodle writes `-` for the question too, and 问卷星 has a word for one that it left out.
        let has_no_hand =
            matches!(question.asked, Asked::Column(at) if is_no_answer(row.unescaped(at)));
        let was_left_out = plain_word(answer) == "(跳过)";
        !(question.is_extra || has_no_points || has_no_hand || was_left_out)
    }

    fn owner(&self, row: &GridRow) -> RowOwner {
        let details = self.details.iter().map(|&(role, place)| (role, row.text(place).to_owned()));
        RowOwner {
            name: self.names.name(row),
            details: details.filter(|(_, text)| !is_nameless(text)).collect(),
            is_whole_form: self.is_form,
            is_sole_pupil: self.is_sole_pupil,
        }
    }

    fn columns_read(&self, table: &FilledTable) -> ColumnsRead {
        let header = &table.header;
        let mut hands = Vec::new();
        let mut answers = Vec::new();
        let mut asked = Vec::new();
        for question in &self.questions {
            match &question.asked {
                Asked::Heading(puzzle) => asked.push((question.answers, puzzle.clone())),
                Asked::Column(place) => hands.push(*place),
                Asked::Row => hands.extend(header.places(Role::Hand).chain(header.cards())),
            }
            if !matches!(question.asked, Asked::Heading(_)) {
                answers.push(question.answers);
            }
        }
        if !hands.is_empty() {
            hands.extend(header.places(Role::Target).chain(header.places(Role::HouseRules)));
        }
        let names = self.names.places();
        let details = self.details.iter().map(|&(_, place)| place).collect_vec();
        let is_read = |at: &usize| {
            [&names, &details, &hands].iter().any(|read| read.contains(at))
                || self.questions.iter().any(|question| question.answers == *at)
        };
        let score = self.mark_columns.as_ref().map(|columns| columns.score);
        let is_left_out = |at: &usize| !is_read(at) && Some(*at) != score;
        let left_out = header.places_where(|_| true).filter(is_left_out).collect_vec();
        let named = |places: &[usize]| places.iter().map(|&place| header.name(place)).collect();
        ColumnsRead {
            names: named(&names),
            details: named(&details),
            asked,
            hands: named(&hands),
            answers: named(&answers),
            left_out: named(&left_out),
        }
    }
}

impl MarkColumns {
    fn find(header: &Header) -> Option<Self> {
        let headed = |heading: &str| {
            let column = header.columns.iter().find(|it| it.heading.eq_ignore_ascii_case(heading));
            column.map(|column| column.place)
        };
        // `--skip-column` takes the role away.
        let score = headed("score").filter(|&place| header.role(place) == Role::Figure)?;
        Some(Self { verdict: headed("verdict")?, score, message: headed("message") })
    }

    /// `None` if the score is empty.
    fn read(&self, row: &GridRow) -> Result<Option<EarlierMark>, TableFault> {
        let score = row.unescaped(self.score);
        let scores = match whole_number(score) {
            _ if score.is_empty() => return Ok(None),
            Some(0) => false,
            Some(1) => true,
            _ => return Err(TableFault::NotAScore(score.to_owned())),
        };
        Ok(Some(EarlierMark {
            is_called_correct: row.text(self.verdict).eq_ignore_ascii_case("correct"),
            scores,
            message: self.message.map_or("", |place| row.unescaped(place)).to_owned(),
        }))
    }
}

/// A table with no question may still have answers that lack a hand, or a hand that lacks answers.
fn refuse_unpaired(table: &FilledTable, stray: &[usize]) -> Result<(), TableFault> {
    let header = &table.header;
    // A lone title such as `Class 3B,2/3/26` can pass for a row with an answer.
    let is_table = header.headings().next().is_some() || table.rows.len() > 1;
    if let Some(&place) = stray.first().filter(|_| is_table) {
        return Err(TableFault::AnswersWithNoHand(header.name(place)));
    }
    match header.columns.iter().find(|column| holds_hand(&column.heading)) {
        Some(column) if !table.rows.is_empty() => {
            Err(TableFault::NoAnswers(header.name(column.place)))
        }
        _ => Ok(()),
    }
}

fn questions(asked: Vec<(Asked, usize)>, table: &FilledTable) -> Vec<Question> {
    let is_canvas = table
        .header
        .headings()
        .any(|it| is_among(&bare_name(it), "sisid sectionid ncorrect attempt"));
    let mut questions = Vec::<Question>::new();
    for (asked, answers) in asked {
        let is_extra = matches!(asked, Asked::Heading(_))
            && questions.iter().any(|earlier| earlier.asked == asked);
        // Canvas heads the column with the points that are possible. A teacher's own column of
        // marks may be headed `1` too, and is empty where the answer is.
        let heading = table.header.heading(answers + 1);
        let is_number = heading.parse::<f32>().is_ok();
        let is_points = is_number && (is_canvas || heading.contains('.'))
            || bare_name(heading) == "earnedpoints";
        let points = is_points.then_some(answers + 1);
        questions.push(Question { asked, answers, points, is_extra });
    }
    questions
}

fn answered(
    row: &GridRow,
    column: usize,
    puzzle: Puzzle,
    header: &Header,
    notes: &mut Notes,
) -> TableEntry {
    let Some(cell) = row.cell(column) else { return TableEntry::new(row.line, Ok(puzzle), "") };
    // A workbook keeps a formula, and an apostrophe keeps a cell from being one.
    let may_be_result = header.separator != Separator::Columns
        && cell.text.parse() == Ok(puzzle.terms.target.get());
    let written = if may_be_result && is_sheet_to_fill_in(header) {
        Err(Loss::WorkedOut)
    } else {
        written_answer(cell, &puzzle)
    };
    match written {
        Ok(answer) => {
            if may_be_result {
                notes.add_once(row.line, TableNote::BareTarget);
            }
            TableEntry::new(row.line, Ok(puzzle), &answer)
        }
        Err(loss) => {
            let text = cell.text.to_string();
            TableEntry::refused(row.line, TableFault::AnswerLost { loss, column, text })
        }
    }
}

/// Whether a table numbers its questions and gives their targets, as the one that `worksheet`
/// writes does. Its answers were typed into a spreadsheet, whereas a form keeps them as text.
fn is_sheet_to_fill_in(header: &Header) -> bool {
    header.has(Role::Target) && (header.has(Role::Id) || header.has(Role::RowNumber))
}
