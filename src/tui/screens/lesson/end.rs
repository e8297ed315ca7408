//! The end of a lesson or a test: its stars, how it went, and where to go next.

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::{Span, Text};

use crate::game::Study;
use crate::session::{Alone, Draft, Session};
use crate::text::wrap;
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::screens::menu::Menu;
use crate::tui::view::{View, cells};
use crate::tui::widgets::{Button, Stars};

pub(in crate::tui::screens) struct LessonEnd;

impl Screen<Alone> for LessonEnd {
    fn heading(&self, alone: &Alone, session: &Session) -> Heading {
        Heading::of_game(alone, session)
    }

    fn commands(&self, alone: &Alone, _: &Session) -> Vec<Command> {
        vec![command::ENTER.saying(alone.sequel().label()), command::QUIT, command::ESCAPE]
    }

    fn update(&mut self, action: &Action, alone: &mut Alone, _: &mut Session) -> Transition {
        match action {
            Action::Confirm => alone.setup_of_sequel().map_or(Transition::Quit, Transition::start),
            Action::Back => Transition::open(Menu::new(Draft::Blank)),
            _ => Transition::Pass,
        }
    }

    fn draw(&mut self, alone: &Alone, _: &Session, view: &mut View, area: Rect) {
        let lang = view.lang;
        let theme = view.theme;
        let study = alone.game.study();
        let result = study.map(|study| lang.study_result(study)).unwrap_or_default();
        let lines = wrap(&result, area.width);
        let (star_rows, button_rows) = if area.height >= 16 { (Stars::LARGE, 3) } else { (1, 1) };
        let rows = [star_rows, cells(lines.len()), button_rows].map(Length);
        let rows = Layout::vertical(rows).spacing(1 + area.height / 20).flex(Flex::Center);
        let [stars, text, button] = area.layout(&rows);
        view.render(Stars { won: study.map_or(0, Study::stars), theme }, stars);
        let lines = lines.into_iter().map(|line| Span::styled(line, theme.accent().bold()));
        view.render(Text::from_iter(lines).centered(), text);
        view.render_centred_buttons(vec![Button::onward(&lang.sequel(alone.sequel()))], button);
    }
}
