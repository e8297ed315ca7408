//! The solutions pane: each distinct solution with its steps, or every form of each.

use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Borders, Padding};
use unicode_width::UnicodeWidthStr;

use crate::cards::Puzzle;
use crate::coach::Technique;
use crate::expr::Expr;
use crate::solver::{Solution, forms_by_solution};
use crate::text::{Label, Tone, pad};
use crate::tui::view::View;

const INDENT: usize = 4;
const GAP: usize = 2;

/// For each solution, the text of its forms.
pub(crate) struct Forms(Vec<Vec<String>>);

impl Forms {
    pub fn of(puzzle: &Puzzle, solutions: &[Solution]) -> Self {
        let texts = |forms: Vec<Expr>| forms.iter().map(Expr::to_string).collect();
        Self(forms_by_solution(puzzle, solutions).into_iter().map(texts).collect())
    }
}

pub(crate) struct SolutionList<'a> {
    pub title: String,
    /// Each expression, and whether it is the player's.
    pub entries: Vec<(&'a Expr, bool)>,
    pub forms: Option<&'a Forms>,
    /// `None` brings the player's own into view.
    pub scroll: Option<usize>,
}

impl<'a> SolutionList<'a> {
    /// All the solutions, with those marked that the player's answers are the same as.
    pub fn marking(
        view: &View,
        solutions: &'a [Solution],
        answers: &[Expr],
        forms: Option<&'a Forms>,
        scroll: Option<usize>,
    ) -> Self {
        let mine = answers.iter().map(Expr::core).collect_vec();
        let entries = solutions.iter().map(|s| (&s.expr, mine.contains(&s.core))).collect();
        let form_count =
            forms.map(|forms| view.lang.form_count(forms.0.iter().map(Vec::len).sum()));
        let title =
            [view.lang.solution_count(solutions.len())].into_iter().chain(form_count).join(" · ");
        Self { title, entries, forms, scroll }
    }

    pub fn draw(&self, view: &mut View, area: Rect) {
        let mut block = view.panel(&self.title);
        if area.height < 5 {
            block = block.borders(Borders::TOP).padding(Padding::right(1));
        }
        let inner = block.inner(area);
        let entries = self.lines(view, inner);
        let yours = self.entries.iter().position(|entry| entry.1).unwrap_or(0);
        let rows_through = |count: usize| entries.iter().take(count).map(Vec::len).sum::<usize>();
        let to_show_yours =
            rows_through(yours + 1).saturating_sub(inner.height.into()).min(rows_through(yours));
        view.scrolled(block, entries.concat(), self.scroll.unwrap_or(to_show_yours), area);
    }

    /// The lines of each entry. Steps go beside their solution if there is room, and else below.
    fn lines(&self, view: &View, inner: Rect) -> Vec<Vec<Line<'static>>> {
        let width = usize::from(inner.width);
        let heads = self.heads(view);
        let head_width = heads.first().map_or(0, Line::width);
        let name = |(expr, _): &(&Expr, bool)| view.lang.technique(Technique::of(expr));
        let techniques = self.entries.iter().map(name).collect_vec();
        let room = width.checked_sub(head_width + widest(&techniques));
        let beside = room.filter(|_| self.forms.is_none()).and_then(|room| self.steps_within(room));
        let below = match (self.forms, &beside) {
            (None, None) => self.steps_within(width.saturating_sub(INDENT) + GAP),
            _ => None,
        };
        let is_airy = beside.is_none() && inner.height >= 16;

        let entry = |(place, mut head): (usize, Line<'static>)| {
            let technique = Span::styled(techniques[place], view.theme.quiet());
            let details = match (self.forms, &beside, &below) {
                (Some(forms), ..) => {
                    in_columns(forms.0.get(place).map_or(&[], Vec::as_slice), width)
                }
                (None, Some(steps), _) => {
                    head.push_span(steps[place].clone());
                    Vec::new()
                }
                (None, None, Some(steps)) => vec![steps[place].clone()],
                (None, None, None) => {
                    self.entries[place].0.steps().iter().map(ToString::to_string).collect()
                }
            };
            let mut details = details.into_iter().map(Span::raw).collect_vec();
            if room.is_some() {
                head.push_span(technique)
            } else {
                details.insert(0, technique)
            }
            let indented =
                details.into_iter().map(|detail| Line::from(vec![pad("", INDENT).into(), detail]));
            [head].into_iter().chain(indented).chain(is_airy.then(Line::default)).collect()
        };
        heads.into_iter().enumerate().map(entry).collect()
    }

    /// Each solution, marked if it is the player's. All are of one width.
    fn heads(&self, view: &View) -> Vec<Line<'static>> {
        let theme = view.theme;
        let texts = self.entries.iter().map(|(expr, _)| expr.to_string()).collect_vec();
        let yours = if self.entries.iter().any(|entry| entry.1) {
            view.lang.label(Label::Yours)
        } else {
            ""
        };
        let text_width = widest(&texts) + usize::from(!yours.is_empty());
        let head = |(text, &(_, is_yours)): (&String, &(&Expr, bool))| {
            let (pointer, tag) = match is_yours {
                true => ("▸ ", Span::styled(yours, theme.badge(Tone::Good))),
                false => ("  ", Span::raw(pad("", yours.width()))),
            };
            let text = Span::styled(pad(text, text_width), theme.strong());
            Line::from(vec![pointer.into(), text, tag, pad("", GAP).into()])
        };
        texts.iter().zip(&self.entries).map(head).collect()
    }

    /// The steps of each solution in columns, squeezed if need be. `None` if they cannot fit.
    fn steps_within(&self, room: usize) -> Option<Vec<String>> {
        [" = ", "="].into_iter().find_map(|equals| {
            let spell = |expr: &Expr| {
                expr.steps()
                    .iter()
                    .map(|step| step.to_string().replace(" = ", equals))
                    .collect_vec()
            };
            let rows = self.entries.iter().map(|(expr, _)| spell(expr)).collect_vec();
            let column = |at| widest(rows.iter().filter_map(|row| row.get(at))) + GAP;
            let widths = (0..rows.first()?.len()).map(column).collect_vec();
            let line = |row: &Vec<String>| {
                row.iter().zip(&widths).map(|(step, &width)| pad(step, width)).join("")
            };
            (widths.iter().sum::<usize>() <= room).then(|| rows.iter().map(line).collect())
        })
    }
}

fn widest(texts: impl IntoIterator<Item = impl AsRef<str>>) -> usize {
    texts.into_iter().map(|text| text.as_ref().width()).max().unwrap_or(0)
}

fn in_columns(forms: &[String], width: usize) -> Vec<String> {
    let column = widest(forms) + GAP;
    let across = ((width + GAP).saturating_sub(INDENT) / column).max(1);
    forms.chunks(across).map(|row| row.iter().map(|form| pad(form, column)).join("")).collect()
}
