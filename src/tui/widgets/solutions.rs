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
use crate::tui::action::Action;
use crate::tui::scroll::Scroll;
use crate::tui::view::View;

const INDENT: usize = 4;
const GAP: usize = 2;

/// For each solution, the text of its forms.
struct Forms(Vec<Vec<String>>);

/// The solutions of a finished hand, ready to draw.
#[derive(Default)]
pub(crate) struct Solutions {
    puzzle: Option<Puzzle>,
    solutions: Vec<Solution>,
    answers: Vec<Expr>,
    forms: Option<Forms>,
    scroll: Scroll,
}

impl Solutions {
    pub fn new(puzzle: &Puzzle, solutions: &[Solution], answers: &[Expr]) -> Self {
        let (solutions, answers) = (solutions.to_vec(), answers.to_vec());
        Self { puzzle: Some(puzzle.clone()), solutions, answers, ..Self::default() }
    }

    pub fn shows_forms(&self) -> bool {
        self.forms.is_some()
    }

    pub fn update(&mut self, action: &Action) -> bool {
        if let (Action::SwitchForms, Some(puzzle)) = (action, &self.puzzle) {
            let texts = |forms: Vec<Expr>| forms.iter().map(Expr::to_string).collect();
            let forms = || forms_by_solution(puzzle, &self.solutions).into_iter().map(texts);
            self.forms = self.forms.is_none().then(|| Forms(forms().collect()));
            self.scroll = Scroll::default();
            return true;
        }
        self.scroll.update(action)
    }

    pub fn draw(&mut self, view: &mut View, area: Rect) {
        let mine = self.answers.iter().map(Expr::core).collect_vec();
        let entries = self.solutions.iter().map(|s| (&s.expr, mine.contains(&s.core))).collect();
        let forms = self.forms.as_ref();
        let form_count =
            forms.map(|forms| view.lang.form_count(forms.0.iter().map(Vec::len).sum()));
        let count = view.lang.solution_count(self.solutions.len());
        let title = [count].into_iter().chain(form_count).join(" · ");
        SolutionList { title, entries, forms }.draw(view, &mut self.scroll, area);
    }
}

pub(crate) struct SolutionList<'a> {
    title: String,
    /// Each expression, and whether it is the player's.
    entries: Vec<(&'a Expr, bool)>,
    forms: Option<&'a Forms>,
}

impl<'a> SolutionList<'a> {
    pub fn of_finds(title: String, finds: &'a [Expr]) -> Self {
        Self { title, entries: finds.iter().rev().map(|find| (find, false)).collect(), forms: None }
    }

    pub fn draw(&self, view: &mut View, scroll: &mut Scroll, area: Rect) {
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
        view.scrolled(block, entries.concat(), (scroll, to_show_yours), area);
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
