//! The end of a game: how it went, and each hand with its solutions.

use std::time::{Duration, Instant};

use itertools::Itertools;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Paragraph;

use super::menu::Menu;
use crate::coach::Judged;
use crate::game::Played;
use crate::session::Session;
use crate::session::{Draft, Sequel};
use crate::solver::solve;
use crate::text::{Label, pad};
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::screen::{Screen, Transition};
use crate::tui::scroll::Scroll;
use crate::tui::view::{View, cells, top_around, wrap};
use crate::tui::widgets::{Solutions, hand_row};

/// An Enter meant for the last hand of a timed game must not start the next game.
const DEAF_AFTER_TIME_UP: Duration = Duration::from_secs(1);

pub(super) struct Summary {
    opened: Instant,
    selected: usize,
    /// Those of the selected hand.
    solutions: Solutions,
}

impl Summary {
    pub fn new(session: &Session) -> Self {
        let solutions = session.game().played().first().map(solutions_of).unwrap_or_default();
        Self { opened: session.now().instant, selected: 0, solutions }
    }

    fn select(&mut self, place: usize, session: &Session) {
        if let Some(played) = session.game().played().get(place) {
            let shows_forms = self.solutions.shows_forms();
            (self.selected, self.solutions) = (place, solutions_of(played));
            if shows_forms {
                self.solutions.update(&Action::SwitchForms);
            }
        }
    }
}

fn solutions_of(played: &Played) -> Solutions {
    let judged = played.answer.as_ref().map(|text| Judged::new(&played.puzzle, text));
    let answer = judged.and_then(|judged| judged.right().cloned());
    let answers = played.finds.as_ref().map_or(answer.as_slice(), |finds| &finds.answers);
    Solutions::new(&played.puzzle, &solve(&played.puzzle), answers)
}

impl Screen for Summary {
    fn commands(&self, session: &Session) -> Vec<Command> {
        use command::{ENTER, ESCAPE, FORMS, PAGE, QUIT, SCROLL};
        let enter = if session.sequel() == Sequel::Quit { Label::Quit } else { Label::PlayAgain };
        let mut commands = vec![ENTER.saying(enter)];
        if !session.game().played().is_empty() {
            commands.extend([SCROLL.saying(Label::Hands), PAGE.saying(Label::Scroll), FORMS]);
        }
        [commands, vec![QUIT, ESCAPE]].concat()
    }

    fn update(&mut self, action: &Action, session: &mut Session) -> Transition {
        let is_deaf = session.game().cut_off().is_some()
            && session.now().instant < self.opened + DEAF_AFTER_TIME_UP;
        match (action, session.sequel()) {
            (Action::Confirm, _) if is_deaf => {}
            (Action::Confirm, Sequel::Quit) => return Transition::Quit,
            (Action::Confirm, Sequel::Play(mode)) => {
                let technique = session.game().setup().dealt().technique;
                return Transition::ToGame.unless_refused(session.switch_mode(mode, technique));
            }
            (Action::Back, _) => return Transition::open(Menu::new(Draft::Blank)),
            (&Action::Down(rows), _) => {
                self.select(self.selected.saturating_add_signed(rows), session)
            }
            (&Action::Choose(place), _) => self.select(place, session),
            _ if self.solutions.update(action) => {}
            _ => return Transition::Pass,
        }
        Transition::Stay
    }

    fn draw(&mut self, session: &Session, view: &mut View, area: Rect) {
        draw(self, session, view, area);
    }
}

fn draw(summary: &mut Summary, session: &Session, view: &mut View, area: Rect) {
    let area = area.centered_horizontally(Max(124));
    let is_roomy = area.height >= 16;
    let report = report(session, view, area.width - if is_roomy { 4 } else { 0 }, is_roomy);
    let report_rows = cells(report.len()) + if is_roomy { 2 } else { 0 };
    let [top, rest] = area.layout(&Layout::vertical([Max(report_rows), Fill(1)]));
    if is_roomy {
        view.render(Paragraph::new(report).block(view.panel(view.lang.label(Label::Summary))), top);
    } else {
        view.render(Text::from(report), top);
    }

    let hands = session.game().played();
    if hands.is_empty() {
        return;
    }
    let [list, pane] = match (area.width, is_roomy) {
        (76.., _) => rest.layout(&Layout::horizontal([
            Length(if area.width >= 110 { 48 } else { 30 }),
            Fill(1),
        ])),
        (_, true) => {
            rest.layout(&Layout::vertical([Length(cells(hands.len()).min(4) + 2), Fill(1)]))
        }
        (_, false) => rest.layout(&Layout::vertical([Length(1), Fill(1)])),
    };
    draw_hands(hands, summary.selected, view, list);
    summary.solutions.draw(view, pane);
}

fn report(session: &Session, view: &View, width: u16, is_roomy: bool) -> Vec<Line<'static>> {
    let (lang, theme) = (view.lang, view.theme);
    let lines = |text: &str, style| {
        wrap(text, width).into_iter().map(move |line| Line::styled(line, style))
    };
    let summary = lang.summary(&session.report());
    let mut report = summary.iter().flat_map(|text| lines(text, theme.strong())).collect_vec();
    if let Some(result) = session.daily_result().filter(|_| session.daily_in_play().is_some()) {
        if is_roomy {
            report.extend(lines(lang.label(Label::Share), theme.quiet()));
        } else {
            report.clear();
        }
        report.extend(lang.share(&result).iter().flat_map(|text| lines(text, Style::new())));
    }
    report
}

fn draw_hands(hands: &[Played], selected: usize, view: &mut View, area: Rect) {
    let theme = view.theme;
    let row = |(place, played): (usize, &Played)| {
        let mut line = hand_row(played, theme);
        // A narrow list has room for a count of finds, but not for an answer.
        if area.width < 40 && played.finds.is_none() {
            line.spans.pop();
        }
        line.spans.insert(0, Span::raw(if place == selected { "▸ " } else { "  " }));
        if place == selected {
            Line::styled(pad(&line.to_string(), area.width.into()), theme.selected())
        } else {
            line
        }
    };
    let lines = hands.iter().enumerate().map(row).collect();
    let block = if area.height >= 3 {
        view.panel(view.lang.label(Label::SoFar))
    } else {
        Default::default()
    };
    for (place, row) in
        view.scrolled(block, lines, (&mut Scroll::default(), top_around(selected, area)), area)
    {
        view.button(row, Action::Choose(place));
    }
}
