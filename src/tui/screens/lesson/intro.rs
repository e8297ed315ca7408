//! The start of a lesson: its idea, and a worked example played out on the cards.

use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Text;

use crate::cards::Puzzle;
use crate::course::{Demo, Lesson};
use crate::expr::Expr;
use crate::session::{Alone, Session};
use crate::text::{Label, Tone, wrap};
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::motion::Moment;
use crate::tui::page::Page;
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::table::{Beside, Cards, Occasion, draw_closed_entry};
use crate::tui::view::{View, cells};

pub(in crate::tui::screens) struct LessonIntro {
    demo: Demo,
    /// The demos that follow, the next one last.
    to_come: Vec<Demo>,
    example: (Puzzle, Expr),
    cards: Cards,
    is_repeat: bool,
}

impl LessonIntro {
    pub fn new(lesson: Lesson, moment: Moment) -> Self {
        let mut to_come = lesson.demos();
        to_come.reverse();
        Self::showing(to_come.pop().unwrap_or(Demo::Idea(lesson)), to_come, moment)
    }

    /// Only the idea and its example, for a learner who is stuck.
    pub fn again(lesson: Lesson, moment: Moment) -> Self {
        Self { is_repeat: true, ..Self::showing(Demo::Idea(lesson), Vec::new(), moment) }
    }

    fn showing(demo: Demo, to_come: Vec<Demo>, moment: Moment) -> Self {
        let example = demo.example();
        let cards = Cards::showing(&example.0, &example.1, moment);
        Self { demo, to_come, example, cards, is_repeat: false }
    }

    fn next_label(&self) -> Label {
        if self.to_come.is_empty() { Label::YourTurn } else { Label::Next }
    }
}

impl Screen<Alone> for LessonIntro {
    fn heading(&self, alone: &Alone, session: &Session) -> Heading {
        Heading::of_game(alone, session)
    }

    fn commands(&self, _: &Alone, _: &Session) -> Vec<Command> {
        use command::{ENTER, ESCAPE, HELP, PLAY_OUT};
        vec![
            ENTER.saying(self.next_label()),
            PLAY_OUT.saying(Label::Again).essential(),
            HELP,
            ESCAPE.saying(Label::Skip),
        ]
    }

    fn update(&mut self, action: &Action, _: &mut Alone, session: &mut Session) -> Transition {
        match action {
            Action::PlayOut(_) => {
                self.cards.play_out(&self.example.1, None, Occasion::Shown, Moment::of(session))
            }
            Action::Confirm => match self.to_come.pop() {
                Some(next) => {
                    *self = Self::showing(next, self.to_come.clone(), Moment::of(session))
                }
                None => return Transition::Close,
            },
            _ => return Transition::Pass,
        }
        Transition::Stay
    }

    fn until_change(&self, _: &Alone, session: &Session) -> Option<Duration> {
        self.cards.until_change(Moment::of(session))
    }

    fn draw(&mut self, _: &Alone, session: &Session, view: &mut View, area: Rect) {
        let lang = view.lang;
        let theme = view.theme;
        let (puzzle, answer) = &self.example;
        let again = if self.is_repeat { lang.example_again() } else { "" };
        let idea = lang.join(again, lang.demo(self.demo));
        let idea = wrap(&idea, area.width.min(72));
        let (air, box_rows) = if area.height >= 18 { (1, 3) } else { (0, 1) };
        let page = Page::of_cards(area, cells(idea.len()) + box_rows + 2 * air, 0);
        self.cards.draw(None, Beside::STEPS, Moment::of(session), view, page.picture);
        let [_, text, _, entry] = page.body.layout(&Layout::vertical([
            Length(air),
            Fill(1),
            Length(air),
            Length(box_rows),
        ]));
        view.render(Text::from_iter(idea).centered().style(theme.strong()), text);
        let example = Tone::Hint.says(format!("{answer} = {}", puzzle.terms.target));
        draw_closed_entry(
            lang.label(Label::Example).into(),
            example,
            self.next_label(),
            view,
            entry,
        );
    }
}
