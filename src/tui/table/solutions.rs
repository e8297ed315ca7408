//! The solutions of a finished hand: each with its steps, or every form of each.

use itertools::{Itertools, chain};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::cards::Puzzle;
use crate::coach::Technique;
use crate::expr::Expr;
use crate::solver::{Solution, forms_by_solution};
use crate::text::{Label, Tone, pad};
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::scroll::Scroll;
use crate::tui::view::View;
use crate::tui::widgets::{Pane, panel};
use crate::tui::wrap::hanging;

const INDENT: usize = 4;
const GAP: usize = 2;

/// The text is computed once, in `new`, so that drawing only lays it out.
pub(in crate::tui) struct SolutionList {
    puzzle: Puzzle,
    solutions: Vec<Solution>,
    items: Vec<Item>,
    /// For each solution, the text of its forms, while the player has them switched on.
    forms: Option<Vec<Vec<String>>>,
    selected: usize,
    /// The solution whose steps are drawn beside the cards, and so are left out of the list.
    on_cards: Option<usize>,
    scroll: Scroll,
}

struct Item {
    text: String,
    steps: Vec<String>,
    technique: Technique,
    is_mine: bool,
}

impl SolutionList {
    /// Marks the solutions that match one of the player's `answers`, and selects the first of them.
    pub fn new(puzzle: &Puzzle, solutions: &[Solution], answers: &[Expr]) -> Self {
        let mine = answers.iter().map(Expr::core).collect_vec();
        let item = |Solution { expr, core }: &Solution| Item {
            text: expr.to_string(),
            steps: expr.steps().iter().map(ToString::to_string).collect(),
            technique: Technique::of(expr),
            is_mine: mine.contains(core),
        };
        let items = solutions.iter().map(item).collect_vec();
        Self {
            puzzle: puzzle.clone(),
            solutions: solutions.to_vec(),
            selected: items.iter().position(|item| item.is_mine).unwrap_or(0),
            items,
            forms: None,
            on_cards: None,
            scroll: Scroll::default(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn selected(&self) -> Option<&Expr> {
        self.solutions.get(self.selected).map(|solution| &solution.expr)
    }

    pub fn select(&mut self, answer: &Expr) {
        self.selected = self.place_of(answer).unwrap_or(self.selected);
    }

    pub(super) fn set_on_cards(&mut self, answer: Option<&Expr>) {
        self.on_cards = answer.and_then(|answer| self.place_of(answer));
    }

    fn place_of(&self, answer: &Expr) -> Option<usize> {
        self.solutions.iter().position(|solution| solution.core == answer.core())
    }

    pub fn shows_forms(&self) -> bool {
        self.forms.is_some()
    }

    pub fn commands(&self) -> [Command; 2] {
        // The help names the key for forms. The key bar only shows the way back.
        let forms = match self.shows_forms() {
            true => command::FORMS.saying(Label::Distinct).essential(),
            false => command::FORMS.unlisted(),
        };
        [command::PLAY_OUT, forms]
    }

    /// For [`Action::PlayOut`] this only moves the selection. The caller starts the animation.
    pub fn update(&mut self, action: &Action) {
        match *action {
            Action::SwitchForms => {
                let texts = |forms: Vec<Expr>| forms.iter().map(Expr::to_string).collect();
                let forms =
                    || forms_by_solution(&self.puzzle, &self.solutions).into_iter().map(texts);
                self.forms = self.forms.is_none().then(|| forms().collect());
                self.scroll.follow_focus();
            }
            Action::Down(by) | Action::Right(by) if !self.shows_forms() => {
                self.selected =
                    self.selected.saturating_add_signed(by).min(self.items.len().saturating_sub(1));
                self.scroll.follow_focus();
            }
            Action::PlayOut(Some(clicked)) => self.selected = clicked,
            _ => {
                self.scroll.update(action);
            }
        }
    }

    pub fn draw(&mut self, view: &mut View, area: Rect) {
        let form_count =
            self.forms.iter().map(|forms| view.lang.form_count(forms.iter().map(Vec::len).sum()));
        let title =
            [view.lang.solution_count(self.items.len())].into_iter().chain(form_count).join(" · ");
        let block = panel(&title, area, view.theme);
        let inner = block.inner(area);
        view.buttons.add(Rect { height: inner.y - area.y, ..area }, Action::SwitchForms);
        let entries = self.entries(view, inner);
        let owners = entries
            .iter()
            .enumerate()
            .flat_map(|(place, lines)| vec![place; lines.len()])
            .collect_vec();
        let focus = owners.partition_point(|&place| place < self.selected)
            ..owners.partition_point(|&place| place <= self.selected);
        let pane = Pane { block, lines: entries.concat(), focus, theme: view.theme };
        view.render_with(pane, area, &mut self.scroll);
        // In reverse, so that the cursor ends on the first row of the selected solution.
        let rows = owners[self.scroll.in_view()].iter().zip(inner.rows()).collect_vec();
        for (&place, row) in rows.into_iter().rev() {
            if place == self.selected {
                view.frame.set_cursor_position(row.as_position());
            }
            view.buttons.add(row, Action::PlayOut(Some(place)));
        }
    }

    /// The lines of each solution. Its steps and technique go on the same line if they fit.
    /// Otherwise the steps wrap underneath, provided that the pane has at least four rows.
    fn entries(&self, view: &View, inner: Rect) -> Vec<Vec<Line<'static>>> {
        let lang = view.lang;
        let theme = view.theme;
        let width = usize::from(inner.width);
        let yours =
            if self.items.iter().any(|item| item.is_mine) { lang.label(Label::Yours) } else { "" };
        let text_width = widest(self.items.iter().map(|item| &item.text)) + 1;
        let room = width.saturating_sub(2 + text_width + yours.width() + GAP);
        let name_width = widest(self.items.iter().map(|item| lang.technique(item.technique)));
        let with_name = room.checked_sub(name_width).and_then(|room| self.steps_within(room));
        let steps =
            with_name.or_else(|| self.steps_within(room + GAP)).filter(|_| !self.shows_forms());

        let entry = |(place, item): (usize, &Item)| {
            let (pointer, style) = match place == self.selected {
                true => ("▸ ", theme.accent().bold()),
                false => ("  ", theme.strong()),
            };
            let has_steps = self.on_cards != Some(place);
            let below = (has_steps && steps.is_none() && !self.shows_forms() && inner.height >= 4)
                .then(|| {
                    hanging(pad("", INDENT), &item.steps.join(", "), theme.quiet(), inner.width)
                });
            let steps = steps.as_ref().map_or("", |steps| &steps[place]).to_owned();
            let steps = if has_steps { steps } else { pad("", steps.width()) };
            let has_room = steps.width() + name_width <= room;
            let head = Line::from(vec![
                Span::styled(pointer.to_owned() + &pad(&item.text, text_width), style),
                Span::styled(
                    pad(if item.is_mine { yours } else { "" }, yours.width() + GAP),
                    theme.tone(Tone::Good),
                ),
                Span::raw(steps),
                Span::styled(
                    if has_room { lang.technique(item.technique) } else { "" },
                    theme.quiet(),
                ),
            ]);
            let forms = self.forms.iter().flat_map(|forms| in_columns(&forms[place], width));
            let forms = forms.map(|row| Line::styled(row, theme.quiet()));
            chain!([head], forms, below.into_iter().flatten()).collect()
        };
        self.items.iter().enumerate().map(entry).collect()
    }

    /// The steps of each solution, aligned in columns with the widest spacing that fits `room`.
    fn steps_within(&self, room: usize) -> Option<Vec<String>> {
        [(" = ", 2 * GAP), (" = ", GAP), ("=", GAP)].into_iter().find_map(|(equals, gap)| {
            let spell = |item: &Item| {
                item.steps.iter().map(|step| step.replace(" = ", equals)).collect_vec()
            };
            let rows = self.items.iter().map(spell).collect_vec();
            let column = |at| widest(rows.iter().filter_map(|row| row.get(at))) + gap;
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
    let row =
        |forms: &[String]| pad("", INDENT) + &forms.iter().map(|form| pad(form, column)).join("");
    forms.chunks(across).map(row).collect()
}
