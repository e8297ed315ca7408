//! Asks for one line of text: a challenge code, a room's address, a name or a file.

use ratatui::layout::Rect;
use tui_input::Input;

use crate::classroom::class_list;
use crate::game::room::{Plan, SeatName};
use crate::net::{Address, JoinError};
use crate::opponents::Challenge;
use crate::progress::ProfileName;
use crate::session::Session;
use crate::text::{Label, Problem, RoomProblem};
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::line_edit::edit_line;
use crate::tui::page::Page;
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::view::View;
use crate::tui::widgets::AnswerBox;

/// Long enough for a pasted chat message that contains the longest challenge code.
const LONGEST_TEXT: usize = 2000;

pub(in crate::tui) enum Question {
    Challenge,
    Address,
    /// The name to join this address with.
    GuestName(String),
    HostName,
    Rename(usize),
    ClassList,
}

pub(in crate::tui) struct Prompt {
    question: Question,
    input: Input,
    problem: Option<Problem>,
}

impl Prompt {
    pub fn new(question: Question, session: &Session) -> Self {
        let own_name = Some(session.profile.name()).filter(|&name| *name != ProfileName::default());
        let text = match question {
            Question::GuestName(_) | Question::HostName => own_name.map(ToString::to_string),
            Question::Rename(seat) => {
                session.room().and_then(|room| Some(room.seat(seat)?.name.to_string()))
            }
            Question::Challenge | Question::Address | Question::ClassList => None,
        };
        Self { question, input: Input::new(text.unwrap_or_default()), problem: None }
    }

    /// A filled-in prompt, if text pasted during play is a challenge code or its command, even a
    /// damaged one.
    pub fn for_pasted_code(paste: &Action, session: &mut Session) -> Option<Self> {
        let Action::Paste(text) = paste else { return None };
        (text.contains("--challenge") || Challenge::from_code(text).is_ok()).then(|| {
            let mut prompt = Self::new(Question::Challenge, session);
            prompt.update(paste, session);
            prompt
        })
    }

    fn submit(&self, session: &mut Session) -> Result<Transition, Problem> {
        let text = self.input.value();
        let name = || SeatName::new(text).map_err(RoomProblem::Name);
        match &self.question {
            Question::Challenge => {
                let challenge = Challenge::from_code(text).map_err(Problem::Code)?;
                return Ok(Transition::ToGame.unless_refused(session.accept(&challenge)));
            }
            Question::Address => {
                Address::parse(text).ok_or(RoomProblem::Join(JoinError::NotAnAddress))?;
                return Ok(Transition::open(Self::new(Question::GuestName(text.into()), session)));
            }
            Question::GuestName(address) => {
                session.join(address, text).map_err(RoomProblem::Join)?;
                return Ok(Transition::ToGame);
            }
            Question::HostName => session.take_seat(&name()?).map_err(RoomProblem::NoSeat)?,
            &Question::Rename(seat) => {
                let name = name()?;
                session.in_room(|room| room.rename(seat, &name));
            }
            Question::ClassList => {
                // A file that is dragged onto a terminal arrives as its path in quotes.
                let path = text.trim().trim_matches(['"', '\'']).as_ref();
                let (decoding, mut notes) = Default::default();
                let names = class_list(path, decoding, session.lang, &mut notes)?;
                session
                    .use_class_list(&names)
                    .map_err(|error| RoomProblem::List(error, names.len()))?;
                session.in_room(|room| room.set_plan(Plan { is_class: true, ..room.plan() }));
            }
        }
        Ok(Transition::Close)
    }

    /// The title, the word in the box, and the line under it.
    fn labels(&self) -> [Label; 3] {
        match self.question {
            Question::Challenge => [Label::Challenge, Label::Code, Label::PasteACode],
            Question::Address => [Label::JoinRoom, Label::AddressBox, Label::TypeTheAddress],
            Question::GuestName(_) => [Label::JoinRoom, Label::NameBox, Label::YourName],
            Question::HostName => [Label::PlayToo, Label::NameBox, Label::YourName],
            Question::Rename(_) => [Label::Rename, Label::NameBox, Label::AboutRename],
            Question::ClassList => [Label::ClassList, Label::FileBox, Label::AboutClassList],
        }
    }
}

impl Screen for Prompt {
    fn heading(&self, session: &Session) -> Heading {
        Heading::new(session, self.labels()[0])
    }

    fn commands(&self, _: &Session) -> Vec<Command> {
        let starts = matches!(self.question, Question::Challenge);
        let enter = command::ENTER.saying(if starts { Label::StartNow } else { Label::Choose });
        vec![enter.essential(), command::BACK]
    }

    fn update(&mut self, action: &Action, session: &mut Session) -> Transition {
        match action {
            Action::Edit(_) | Action::Paste(_) => {
                self.problem = edit_line(&mut self.input, action, LONGEST_TEXT)
                    .err()
                    .map(|_| Problem::LineTooLong);
            }
            Action::Confirm => match self.submit(session) {
                Ok(transition) => return transition,
                Err(problem) => self.problem = Some(problem),
            },
            _ => return Transition::Pass,
        }
        Transition::Stay
    }

    fn draw(&mut self, _: &Session, view: &mut View, area: Rect) {
        let lang = view.lang;
        let page = Page::new(area, 76, 3, 4);
        let [_, word, about] = self.labels();
        let text_box = AnswerBox::new(lang.label(word).to_owned(), &self.input, view.theme);
        view.render_focused(text_box, page.body);
        page.draw_backs(view);
        let error = self.problem.as_ref().map(|problem| lang.problem(problem));
        page.draw_error_or_caption(error, lang.label(about), view);
    }
}
