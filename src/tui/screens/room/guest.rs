//! A seat in someone else's room: the usual table, drawn from the view that the host sends.

use std::time::Duration;

use itertools::Itertools;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::centred;
use super::guest_lesson::{GuestLesson, board_card};
use crate::game::{Mode, Move, Timer};
use crate::net::messages::{Scene, SeatPage, StandingRow};
use crate::session::{Playable, Session, Visit};
use crate::text::{Label, Message, Tone, pad, printable};
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::form::{Field, SimpleForm};
use crate::tui::motion::Moment;
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::screens::lesson::LessonPicture;
use crate::tui::scroll::Scroll;
use crate::tui::table::{Captions, Table, TableLayout};
use crate::tui::view::View;
use crate::tui::widgets::panel;

#[derive(Default)]
pub(super) struct Guest {
    /// `None` until the first hand.
    table: Option<Table>,
    /// The player has edited since the last move, so the host's verdict is out of date.
    has_edited: bool,
    scroll: Scroll,
    lesson: GuestLesson,
}

/// The stars that are won, if the room is taking the course. Only Learn has stars and no score.
fn stars_in_learn(visit: &Visit) -> Option<usize> {
    let page = &visit.view.page;
    page.stars.filter(|_| page.score.is_empty()).map(|[won, _]| won)
}

impl Guest {
    fn message(&self, visit: &Visit, view: &View) -> Message {
        let said = visit.view.page.said();
        if let Some(trouble) = view.lang.link(visit.link) {
            return Tone::Caution.says(trouble);
        }
        let Some(table) = self.table.as_ref().filter(|_| visit.cards().is_some()) else {
            return said;
        };
        let is_stale = self.has_edited && said.tone != Tone::Hint;
        // In Learn even a quiet message is the lesson's instruction.
        let is_needless = (said.tone == Tone::Quiet || is_stale) && stars_in_learn(visit).is_none();
        if table.remark.is_some() || is_needless { table.message(view.lang) } else { said }
    }

    /// The pane has the seat's own finds during a hand, and the host's list after it.
    fn draw_pane(&mut self, page: &SeatPage, view: &mut View, area: Rect) {
        let find = |text: &String| StandingRow {
            text: format!("✓ {text}"),
            note: String::new(),
            is_mine: true,
        };
        let rows = match &page.scene {
            Scene::Play(cards) => cards.finds.iter().map(find).collect(),
            Scene::Board { rows, .. } => rows.clone(),
            _ => Vec::new(),
        };
        let theme = view.theme;
        let width = rows.iter().map(|row| row.text.width()).max().unwrap_or(0).min(40) + 3;
        let line = |row: &StandingRow| {
            let style = if row.is_mine { theme.accent().bold() } else { theme.strong() };
            Line::from(vec![
                Span::styled(pad(&printable(&row.text), width), style),
                Span::styled(printable(&row.note), theme.quiet()),
            ])
        };
        if !rows.is_empty() {
            let block = panel(view.lang.label(Label::Room), area, theme);
            let lines = rows.iter().map(line).collect_vec();
            view.render_pane(block, lines, area, &mut self.scroll);
        }
    }
}

impl Screen<Visit> for Guest {
    fn heading(&self, visit: &Visit, session: &Session) -> Heading {
        let page = &visit.view.page;
        let has_large_stars = visit.cards().is_some() && stars_in_learn(visit).is_some();
        Heading {
            title: session.lang.label(Label::Room).to_owned(),
            details: vec![printable(&page.name)],
            facts: Some(printable(&page.place))
                .into_iter()
                .filter(|place| !place.is_empty())
                .chain(page.stars_in_a_row().filter(|_| !has_large_stars))
                .collect(),
            timer: visit.clock(session.now().instant).map(|(timer, _)| timer),
        }
    }

    fn commands(&self, visit: &Visit, _: &Session) -> Vec<Command> {
        use command::{ENTER, ESCAPE, HELP, HINT, QUIT, SCROLL, SKIP};
        let own = match (visit.cards(), &self.table) {
            (Some(_), Some(table)) => {
                let help = if table.state.aid.is_some() {
                    vec![SKIP.essential(), HINT.essential()]
                } else {
                    Vec::new()
                };
                [table.answer_commands(), help, vec![table.entry_command()]].concat()
            }
            _ if visit.is_over() => {
                vec![ENTER.saying(Label::PlayClassic).essential()]
            }
            _ if visit.passed_hand().is_some() => vec![command::UNDO.essential()],
            _ => GuestLesson::commands(visit),
        };
        [own, vec![SCROLL.unlisted(), QUIT, HELP, ESCAPE]].concat()
    }

    fn update(&mut self, action: &Action, visit: &mut Visit, session: &mut Session) -> Transition {
        match action {
            Action::Confirm if visit.is_over() => {
                return Transition::start(visit.setup().for_mode(Mode::Classic));
            }
            Action::Back => return Leaving.open(),
            Action::Undo if visit.passed_hand().is_some() => drop(visit.play(&Move::Undo, session)),
            _ if action.is_for_the_app() => return Transition::Pass,
            _ if GuestLesson::is_shown(visit) => GuestLesson::update(action, visit),
            _ if self.scroll.update(action) || visit.cards().is_none() => {}
            _ if let Some(table) = &mut self.table => {
                self.has_edited = !table.update(action, visit, session)
            }
            _ => {}
        }
        Transition::Stay
    }

    fn follow(&mut self, visit: &Visit, session: &Session) {
        self.lesson.follow(&visit.view.page, Moment::of(session));
        let Some(hand) = visit.hand() else { return };
        let table = self.table.get_or_insert_with(|| Table::deal(&hand, session));
        if table.serial != hand.serial || table.finds.len() != hand.finds.len() {
            self.has_edited = false;
        }
        table.follow(visit, session);
    }

    fn until_change(&self, visit: &Visit, session: &Session) -> Option<Duration> {
        let moment = Moment::of(session);
        let frame = self.table.as_ref().and_then(|table| table.cards.until_change(moment));
        let frame = frame.or(self.lesson.until_change(moment));
        let timer = visit.clock(session.now().instant).map(|(timer, _)| timer);
        frame.or(timer.filter(|timer| !timer.reading().is_zero()).and_then(Timer::until_change))
    }

    fn draw(&mut self, visit: &Visit, session: &Session, view: &mut View, area: Rect) {
        if GuestLesson::is_shown(visit) {
            return self.lesson.draw(visit, Moment::of(session), view, area);
        }
        let message = self.message(visit, view);
        let table_in_play = self.table.as_ref().filter(|_| visit.cards().is_some());
        if let Some((table, stars)) = table_in_play.zip(stars_in_learn(visit)) {
            let picture = LessonPicture { table, stars, message, closed: None };
            picture.draw(Moment::of(session), view, area);
            return;
        }
        let page = &visit.view.page;
        let theme = view.theme;
        let mut layout = TableLayout::new(area, 1);
        if let Some(table) = self.table.as_mut().filter(|_| visit.cards().is_some()) {
            layout.draw_message(&message, view);
            let captions = Captions { prompt: Some(printable(&page.title)), ..Captions::default() };
            table.draw(captions, Moment::of(session), &layout, view);
        } else {
            let card = board_card(page);
            view.render_cards(&[card], layout.cards);
            let [said, pane] =
                layout.entry.union(layout.pane).layout(&Layout::vertical([Length(3), Fill(1)]));
            centred(
                format!("{} {}", message.tone.symbol(), message.text).trim(),
                theme.strong(),
                view,
                said,
            );
            layout.pane = pane;
        }
        self.draw_pane(page, view, layout.pane);
        draw_foot(visit, view, layout.foot);
    }
}

/// The score, the price of a hint if there is room for it, and how the others are doing.
fn draw_foot(visit: &Visit, view: &mut View, area: Rect) {
    let page = &visit.view.page;
    let theme = view.theme;
    if !page.score.is_empty() {
        let name = Span::styled(format!("{} ", view.lang.label(Label::Score)), theme.quiet());
        let mut line = Line::from(vec![name, Span::styled(printable(&page.score), theme.strong())]);
        let open_hand = visit.cards().filter(|cards| cards.is_open);
        if let Some(cost) = open_hand.map(|cards| &cards.hint_cost).filter(|cost| !cost.is_empty())
        {
            let price = format!(" · {} {}", view.lang.label(Label::Hint), printable(cost));
            if line.width() + price.width() + page.status.width() < area.width.into() {
                line.push_span(Span::styled(price, theme.quiet()));
            }
        }
        view.render(line, area);
    }
    if !visit.is_over() {
        let status = Span::styled(printable(&page.status), theme.quiet());
        view.render(Line::from(status).right_aligned(), area);
    }
}

/// A guest's menu, so that Esc alone never gives a seat up.
struct Leaving;

impl SimpleForm<Visit> for Leaving {
    fn heading(&self, _: &Visit, session: &Session) -> Heading {
        Heading::new(session, Label::MenuTitle)
    }

    fn title(&self, _: &Visit, session: &Session) -> String {
        session.lang.label(Label::Room).to_owned()
    }

    fn fields(&self, _: &Visit, session: &Session) -> Vec<Field<Self, Visit>> {
        let field = |label| Field::<Self, Visit>::new(session.lang.label(label));
        vec![
            field(Label::StayInRoom).on_enter(|_, _, _| Transition::Close),
            field(Label::LanguageSetting).on_enter(|_, _, session| {
                session.switch_language();
                Transition::Close
            }),
            field(Label::LeaveRoom)
                .on_enter(|_, visit, _| Transition::start(visit.setup().for_mode(Mode::Classic))),
        ]
    }
}
