//! What every summary shows: a result, the hands that were played, and the solutions of one.

use std::time::{Duration, Instant};

use itertools::Itertools;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::{Line, Text};

use super::replay::Replay;
use crate::cards::Puzzle;
use crate::coach::Judged;
use crate::expr::Expr;
use crate::game::Played;
use crate::session::Session;
use crate::solver::solve;
use crate::text::{Label, clip, pad, wrap};
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::motion::Moment;
use crate::tui::screen::Transition;
use crate::tui::scroll::Scroll;
use crate::tui::selection::turn;
use crate::tui::table::SolutionList;
use crate::tui::view::{View, cells};
use crate::tui::widgets::{Button, ButtonRow, Face, Look, Pane, PlayingCard, panel};

/// After a game against the clock, Enter is ignored for this long: it was meant for the last hand.
const ENTER_IS_STALE_FOR: Duration = Duration::from_secs(1);

/// The pointer before a row, and the panel's border and padding on both sides.
const ROW_MARGINS: u16 = 6;

/// What a summary says.
pub(super) struct Outline {
    /// The number on the large card.
    pub figure: String,
    pub is_prize: bool,
    /// The first is the headline.
    pub lines: Vec<String>,
    pub buttons: Vec<Button>,
    /// Once the result has been shared: a line that says so, and the command that plays its hands.
    pub notice: Option<&'static str>,
    pub command: Option<String>,
    /// Widens the list to fit its rows, for rows that end in a result. A row that ends in an answer
    /// may be cut, as the solutions beside it repeat that answer.
    pub keeps_rows_whole: bool,
    /// One for each hand.
    pub rows: Vec<Line<'static>>,
}

pub(super) struct LookBack {
    opened: Instant,
    /// Each puzzle, with the right answers that were given to it.
    hands: Vec<(Puzzle, Vec<Expr>)>,
    selected: usize,
    solutions: Option<SolutionList>,
    hands_scroll: Scroll,
    /// Whether the last move was among the hands, and not their solutions. The cursor goes there.
    is_on_hands: bool,
}

impl LookBack {
    pub fn new(hands: Vec<(Puzzle, Vec<Expr>)>, session: &Session) -> Self {
        let mut look_back = Self {
            opened: session.now().instant,
            hands,
            selected: 0,
            solutions: None,
            hands_scroll: Scroll::default(),
            is_on_hands: true,
        };
        look_back.select(0);
        look_back
    }

    pub fn has_just_opened(&self, session: &Session) -> bool {
        session.now().instant < self.opened + ENTER_IS_STALE_FOR
    }

    fn select(&mut self, place: usize) {
        let Some((puzzle, answers)) = self.hands.get(place) else { return };
        let mut solutions = SolutionList::new(puzzle, &solve(puzzle), answers);
        if self.solutions.as_ref().is_some_and(SolutionList::shows_forms) {
            solutions.update(&Action::SwitchForms);
        }
        self.selected = place;
        self.solutions = Some(solutions);
    }

    pub fn commands(&self) -> Vec<Command> {
        let Some([play_out, forms]) = self.solutions.as_ref().map(SolutionList::commands) else {
            return Vec::new();
        };
        let hands = command::SCROLL.saying(Label::Hands).essential();
        vec![hands, command::SIDEWAYS.saying(Label::Solutions).if_room(), play_out, forms]
    }

    pub fn update(&mut self, action: &Action, session: &Session) -> Transition {
        self.is_on_hands = !matches!(action, Action::Right(_) | Action::PlayOut(Some(_)));
        match (action, &mut self.solutions) {
            (&Action::Down(by), Some(_)) => self.select(turn(self.selected, by, self.hands.len())),
            (&Action::Choose(place), _) => self.select(place),
            (_, Some(solutions)) => {
                solutions.update(action);
                let chosen = solutions.selected().filter(|_| matches!(action, Action::PlayOut(_)));
                let replay = |answer| {
                    Transition::open(Replay::new(solutions.puzzle(), answer, Moment::of(session)))
                };
                return chosen.map_or(Transition::Pass, replay);
            }
            (_, None) => return Transition::Pass,
        }
        Transition::Stay
    }

    pub fn draw(&mut self, outline: Outline, view: &mut View, area: Rect) {
        let area = area.centered_horizontally(Max(140));
        let card_rows =
            if area.height >= 18 && area.width >= 66 { (area.height * 2 / 5).min(20) } else { 0 };
        let card_width = (card_rows * 5 / 3) | 1;
        let width = if card_rows > 0 { area.width - card_width - 4 } else { area.width };
        let text = result_lines(&outline.lines, width, view);
        let air = u16::from(card_rows > 0);
        let code = code_lines(outline.command.filter(|_| air > 0), outline.notice, area.width);
        let top_rows = card_rows.max((cells(text.len()) + 1 + 2 * air).min(area.height - 3));
        let list_rows =
            if self.hands.is_empty() { 0 } else { cells(self.hands.len()).clamp(10, 20) + 1 };
        let rows = [
            Length(top_rows),
            Length(air),
            Length(cells(code.len())),
            Length(air.min(cells(code.len()))),
            Max(list_rows),
        ];
        let area = Rect { y: area.y + air, height: area.height - air, ..area };
        let [top, _, code_area, _, rest] = area.layout(&Layout::vertical(rows).flex(Flex::Center));
        view.render(Text::from_iter(code).style(view.theme.quiet()), code_area);
        let [card, beside] = top.layout(&Layout::horizontal([Fill(1), Length(width)]));
        if card_rows > 0 {
            let look = if outline.is_prize { Look::Prize } else { Look::Plain };
            let face = Face::Count(outline.figure, view.lang.label(Label::Score));
            view.render(
                PlayingCard { face: &face, look, theme: view.theme },
                Rect { width: card_width, height: card_rows, ..card },
            );
        }
        draw_result(text, outline.buttons, view, beside);
        let widest_row =
            outline.rows.iter().map(Line::width).max().filter(|_| outline.keeps_rows_whole);
        let whole_rows = (cells(widest_row.unwrap_or(0)) + ROW_MARGINS).min(rest.width * 2 / 3);
        let list_width = (rest.width * 8 / 15).min(56).max(whole_rows);
        let [list, pane] = match (rest.width, rest.height) {
            (70.., 6..) => {
                rest.layout(&Layout::horizontal([Length(list_width), Fill(1)]).spacing(1))
            }
            (_, rows @ 6..) => {
                let list_rows = (rows / 2).min(cells(self.hands.len()) + 1).min(6);
                rest.layout(&Layout::vertical([Length(list_rows), Fill(1)]))
            }
            _ => rest.layout(&Layout::vertical([Length(1), Fill(1)])),
        };
        if let Some(solutions) = &mut self.solutions {
            solutions.draw(view, pane);
            self.draw_hands(outline.rows, view, list);
        }
    }

    fn draw_hands(&mut self, rows: Vec<Line<'static>>, view: &mut View, area: Rect) {
        let theme = view.theme;
        let block = panel(view.lang.label(Label::SoFar), area, view.theme);
        let inner = block.inner(area);
        let line = |(place, mut row): (usize, Line<'static>)| {
            let excess = (row.width() + 2).saturating_sub(inner.width.into());
            if let Some(last) = row.spans.last_mut() {
                last.content = clip(&last.content, last.width().saturating_sub(excess)).into();
            }
            if place == self.selected {
                return Line::styled(
                    pad(&format!("▸ {row}"), inner.width.into()),
                    theme.selected().bold(),
                );
            }
            row.spans.insert(0, "  ".into());
            row
        };
        let lines = rows.into_iter().enumerate().map(line).collect();
        // Keep the rows on either side in view, so that clicks alone can reach the whole list.
        let reach = usize::from(inner.height >= 3);
        let focus = self.selected.saturating_sub(reach)..self.selected + 1 + reach;
        view.render_with(Pane { block, lines, focus, theme }, area, &mut self.hands_scroll);
        for (place, row) in self.hands_scroll.in_view().zip(inner.rows()) {
            view.buttons.add(row, Action::Choose(place));
            if place == self.selected && self.is_on_hands {
                view.frame.set_cursor_position(row.as_position());
            }
        }
    }
}

pub(super) fn right_answers(played: &Played) -> Vec<Expr> {
    let right = |text: &String| Judged::new(&played.puzzle, text).right().cloned();
    match &played.finds {
        Some(finds) => finds.answers.clone(),
        None => played.answer.iter().filter_map(right).collect(),
    }
}

/// A code is shown only whole and on one line: with its command if that fits, or else alone.
fn code_lines(command: Option<String>, notice: Option<&str>, width: u16) -> Vec<String> {
    let code = command.and_then(|command| {
        let forms = [Some(command.as_str()), command.rsplit(' ').next()];
        forms.into_iter().flatten().find(|form| form.len() <= width.into()).map(str::to_owned)
    });
    notice.iter().flat_map(|notice| wrap(notice, width)).chain(code).collect()
}

fn result_lines(lines: &[String], width: u16, view: &View) -> Vec<Line<'static>> {
    let styles = [view.theme.accent().bold()]
        .into_iter()
        .chain(std::iter::repeat(view.theme.strong().not_bold()));
    let wrapped = |(text, style): (&String, _)| {
        wrap(text, width).into_iter().map(move |line| Line::styled(line, style))
    };
    lines.iter().zip(styles).flat_map(wrapped).collect_vec()
}

fn draw_result(text: Vec<Line>, buttons: Vec<Button>, view: &mut View, area: Rect) {
    let button_rows = if area.height >= cells(text.len()) + 3 { 3 } else { 1 };
    let rows = Layout::vertical([Max(cells(text.len())), Length(button_rows)]).flex(Flex::Center);
    let [text_area, button_area] = area.layout(&rows);
    view.render(Text::from(text), text_area);
    view.render_clickable(ButtonRow::new(buttons, button_area, view.theme), button_area);
}
