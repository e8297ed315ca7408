//! The report as lines of a given width, for the screen and for `stats --group`.

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::{GroupReport, PupilReport};
use crate::course::Lesson;
use crate::order::Ordered;
use crate::progress::{HandResult, Mastery};
use crate::text::{Wording, clip, hand_and_target, mastery_mark, pad, result_mark, wrap};

/// Names are cut to this width, or to as little as `NARROWEST_NAME` to make room for the grid.
const WIDEST_NAME: usize = 28;
const NARROWEST_NAME: usize = 12;

/// What a piece of text is. The screen gives each a style, and a file ignores them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    Plain,
    Heading,
    Quiet,
    Good,
    Caution,
}

pub(crate) type InkedLine = Vec<(Ink, String)>;

/// A column of the table: its heading, and then a cell for each pupil.
struct Column {
    cells: Vec<(Ink, String)>,
    /// The spaces before it.
    gap: usize,
}

impl Column {
    fn new(heading: &str, gap: usize, cells: impl Iterator<Item = (Ink, String)>) -> Self {
        Self { cells: [(Ink::Quiet, heading.to_owned())].into_iter().chain(cells).collect(), gap }
    }

    fn width(&self) -> usize {
        self.gap + self.cells.iter().map(|(_, text)| text.width()).max().unwrap_or(0)
    }

    /// Aligned to the right.
    fn cell(&self, row: usize) -> (Ink, String) {
        let (ink, text) = &self.cells[row];
        (*ink, " ".repeat(self.width() - text.width()) + text)
    }
}

impl GroupReport {
    /// The whole report, as plain text.
    pub fn text(&self, wording: Wording, width: u16) -> String {
        let lang = wording.lang;
        let title = [self.group.clone(), self.dates(lang), self.attendance(lang)];
        let title = title.iter().filter(|part| !part.is_empty()).join(&wording.spell(" · "));
        let joined = |line: InkedLine| line.iter().map(|(_, text)| text).join("");
        let lines = self.lines(wording, width).into_iter().map(joined);
        let lines = [title, String::new()].into_iter().chain(lines);
        lines.map(|line| line.trim_end().to_owned() + "\n").collect()
    }

    /// All of the report under its title, in one column.
    pub fn lines(&self, wording: Wording, width: u16) -> Vec<InkedLine> {
        if self.days.is_empty() {
            return self.findings(wording, width);
        }
        let legend = self.legend(wording, width, width);
        spaced([self.findings(wording, width), self.table(wording, width), legend])
    }

    /// What a teacher acts on: the next lesson's groups, habits, absences and the hardest hands.
    pub fn findings(&self, wording: Wording, width: u16) -> Vec<InkedLine> {
        let lang = wording.lang;
        let words = lang.report_words();
        let paragraph = |ink, text: &str| paragraph(ink, text, width);
        let mut sections: Vec<Vec<InkedLine>> = Vec::new();
        if self.days.is_empty() {
            sections.push(paragraph(Ink::Plain, words.nobody_has_played));
        }
        if self.has_next_groups() {
            let groups = self.next.iter().flat_map(|group| {
                let lesson = paragraph(Ink::Good, &lang.numbered_lesson(group.lesson));
                [lesson, paragraph(Ink::Plain, &group.names(lang))].concat()
            });
            sections.push([paragraph(Ink::Heading, words.next_time), groups.collect()].concat());
        }
        let habits = self.pupils.iter().flat_map(|pupil| {
            pupil.habits().into_iter().map(|habit| (habit, pupil.short_name.as_str()))
        });
        let habits = habits.into_group_map().into_iter().ordered().flat_map(|(habit, names)| {
            let heading = paragraph(Ink::Caution, &format!("! {}", lang.habit(habit)));
            [heading, paragraph(Ink::Plain, &names.join(words.between_names))].concat()
        });
        sections.push(habits.collect());
        let absent = self.absent().map(|pupil| &pupil.short_name).join(words.between_names);
        if !absent.is_empty() {
            let heading = paragraph(Ink::Heading, &self.absent_heading(lang));
            sections.push([heading, paragraph(Ink::Plain, &absent)].concat());
        }
        if let Some(shared) = self.shared.as_ref().filter(|shared| !shared.hardest.is_empty()) {
            let hands = shared.hardest.iter().flat_map(|hand| {
                let cards = format!("{}. {}", hand.number, hand_and_target(&hand.puzzle));
                let score = lang.unaided_of(hand.unaided, hand.of);
                let solution = hand.solution.as_ref().map(ToString::to_string).unwrap_or_default();
                let about = wording.spell(&format!("{cards}   {score}")).into_owned();
                [paragraph(Ink::Plain, &about), paragraph(Ink::Quiet, &wording.spell(&solution))]
                    .concat()
            });
            sections.push([paragraph(Ink::Heading, words.hardest), hands.collect()].concat());
        }
        spaced(sections)
    }

    /// The headings, and then a line for each pupil. The grid is left out if it does not fit.
    pub fn table(&self, wording: Wording, width: u16) -> Vec<InkedLine> {
        let mut columns = self.figures(wording);
        if self.grid_fits(wording, width) {
            columns.splice(0..0, self.grid(wording));
        }
        let room = usize::from(width).saturating_sub(columns.iter().map(Column::width).sum());
        let longest = self.pupils.iter().map(|pupil| pupil.name.width()).max().unwrap_or(0);
        let name_width = longest.min(WIDEST_NAME).min(room);
        let names = self.pupils.iter().map(|pupil| {
            let ink = if self.has_played(pupil) { Ink::Plain } else { Ink::Quiet };
            // The short name tells pupils apart, which the start of a full name may not.
            let name =
                if pupil.name.width() > name_width { &pupil.short_name } else { &pupil.name };
            (ink, clip(name, name_width))
        });
        let line = |(row, (ink, name)): (usize, (Ink, String))| {
            let cells = columns.iter().map(|column| column.cell(row));
            [(ink, pad(&name, name_width))].into_iter().chain(cells).collect()
        };
        [(Ink::Quiet, String::new())].into_iter().chain(names).enumerate().map(line).collect()
    }

    /// Explains a [`Self::table`] that was laid out for `table_width`.
    pub fn legend(&self, wording: Wording, table_width: u16, width: u16) -> Vec<InkedLine> {
        let sentences = self.legend_sentences(wording, self.grid_fits(wording, table_width));
        let text =
            sentences.iter().fold(String::new(), |text, more| wording.lang.join(&text, more));
        paragraph(Ink::Quiet, &text, width)
    }

    pub(super) fn legend_sentences(&self, wording: Wording, has_grid: bool) -> Vec<String> {
        let lang = wording.lang;
        let words = lang.report_words();
        let has_moved = self.pupils.iter().any(|pupil| pupil.starting_point().is_some());
        let sentences = [
            (has_grid && self.shared.is_some()).then(|| lang.results_legend()),
            (has_grid && self.shared.is_none() && self.has_lessons())
                .then(|| lang.mastery_legend(wording.ascii)),
            Some(words.about_unaided.to_owned()),
            has_moved.then(|| words.about_movement.to_owned()),
        ];
        sentences.iter().flatten().map(|sentence| wording.spell(sentence).into_owned()).collect()
    }

    fn grid_fits(&self, wording: Wording, width: u16) -> bool {
        let columns = self.grid(wording).into_iter().chain(self.figures(wording));
        NARROWEST_NAME + columns.map(|column| column.width()).sum::<usize>() <= width.into()
    }

    /// A column for each hand if all had the same hands, and otherwise for each lesson.
    fn grid(&self, wording: Wording) -> Vec<Column> {
        let column = |index: usize, cells: Vec<(Ink, char)>| {
            let spelt = |(ink, mark): (Ink, char)| (ink, wording.spell(&mark.to_string()).into());
            let gap = if index == 0 { 2 } else { 1 };
            Column::new(&(index + 1).to_string(), gap, cells.into_iter().map(spelt))
        };
        if let Some(shared) = &self.shared {
            let cell = |result: Option<HandResult>| match result {
                None => (Ink::Plain, ' '),
                Some(result @ HandResult::Unaided) => (Ink::Good, result_mark(result)),
                Some(result) => (Ink::Caution, result_mark(result)),
            };
            let cells = |index: usize| shared.results.iter().map(|row| cell(row[index])).collect();
            return (0..shared.puzzles.len()).map(|index| column(index, cells(index))).collect();
        }
        let cell = |mastery: Mastery| {
            let ink = match mastery {
                Mastery::Secure => Ink::Good,
                Mastery::Working => Ink::Caution,
                Mastery::NotReached | Mastery::TooFewHands => Ink::Quiet,
            };
            (ink, mastery_mark(mastery, wording.ascii))
        };
        let cells = |at: usize| self.pupils.iter().map(|it| cell(it.place.mastery[at])).collect();
        let lessons = if self.has_lessons() { Lesson::ALL.len() } else { 0 };
        (0..lessons).map(|index| column(index, cells(index))).collect()
    }

    fn figures(&self, wording: Wording) -> Vec<Column> {
        let lang = wording.lang;
        let words = lang.report_words();
        let column = |heading, cell: &dyn Fn(&PupilReport) -> String| {
            let cells = self.pupils.iter().map(|pupil| {
                let ink = if self.has_played(pupil) { Ink::Plain } else { Ink::Quiet };
                (ink, wording.spell(&cell(pupil)).into_owned())
            });
            Column::new(heading, 2, cells)
        };
        let warnings = self.pupils.iter().map(|pupil| {
            (Ink::Caution, if pupil.habits().is_empty() { "" } else { "!" }.to_owned())
        });
        let columns = [
            self.has_lessons().then(|| column(words.lesson, &PupilReport::lesson_cell)),
            self.counts_days().then(|| column(words.days, &PupilReport::days_cell)),
            Some(column(words.unaided, &|pupil| self.unaided_cell(pupil, lang))),
            Some(Column::new("", 1, warnings)),
        ];
        columns.into_iter().flatten().collect()
    }
}

fn paragraph(ink: Ink, text: &str, width: u16) -> Vec<InkedLine> {
    wrap(text, width).into_iter().map(|line| vec![(ink, line)]).collect()
}

/// The sections that are not empty, with a blank line between them.
fn spaced(sections: impl IntoIterator<Item = Vec<InkedLine>>) -> Vec<InkedLine> {
    let sections = sections.into_iter().filter(|section| !section.is_empty());
    Itertools::intersperse(sections, vec![Vec::new()]).flatten().collect()
}
