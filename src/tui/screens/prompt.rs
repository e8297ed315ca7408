//! Asks for one line of text: a challenge code, a room's address, a name or a file.

use ratatui::layout::Rect;
use tui_input::Input;

use crate::game::Mode;
use crate::net::{Address, JoinError};
use crate::opponents::Challenge;
use crate::problem::Problem;
use crate::progress::ProfileName;
use crate::session::{Activity, RoomProblem, Session};
use crate::tables::TableFault;
use crate::text::Label;
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::line_edit::edit_line;
use crate::tui::page::Page;
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::view::View;
use crate::tui::widgets::AnswerBox;

/// Long enough for a pasted chat message that contains the longest challenge code.
const LONGEST_TEXT: usize = 2000;

/// Acts on the text. An error is shown under the box, which keeps the text.
type Submit<A> = dyn Fn(&str, &mut A, &mut Session) -> Result<Transition, Problem>;

pub(in crate::tui) struct Prompt<A = Activity> {
    /// The title, the word in the box, and the line under it.
    labels: [Label; 3],
    /// What the key bar says of Enter.
    enter: Label,
    submit: Box<Submit<A>>,
    input: Input,
    problem: Option<Problem>,
}

impl<A> Prompt<A> {
    /// `labels` are the title, the word in the box, and the line under it.
    pub fn new(
        labels: [Label; 3],
        text: &str,
        submit: impl Fn(&str, &mut A, &mut Session) -> Result<Transition, Problem> + 'static,
    ) -> Self {
        let submit = Box::new(submit);
        Self { labels, enter: Label::Choose, submit, input: text.into(), problem: None }
    }

    fn edit(&mut self, action: &Action) {
        let edited = edit_line(&mut self.input, action, LONGEST_TEXT);
        self.problem = edited.err().map(|_| TableFault::LineTooLong.into());
    }
}

impl Prompt {
    pub fn challenge() -> Self {
        let labels = [Label::Challenge, Label::Code, Label::PasteACode];
        let prompt = Self::new(labels, "", |text, activity, _| {
            let challenge = Challenge::from_code(text).map_err(Problem::Code)?;
            Ok(Transition::start(activity.setup().for_mode(Mode::Classic).against(&challenge)))
        });
        Self { enter: Label::StartNow, ..prompt }
    }

    /// A filled-in prompt, if text pasted during play is a challenge code or its command, even a
    /// damaged one.
    pub fn for_pasted_code(paste: &Action) -> Option<Self> {
        let Action::Paste(text) = paste else { return None };
        (text.contains("--challenge") || Challenge::from_code(text).is_ok()).then(|| {
            let mut prompt = Self::challenge();
            prompt.edit(paste);
            prompt
        })
    }

    pub fn address() -> Self {
        let labels = [Label::JoinRoom, Label::AddressBox, Label::TypeTheAddress];
        Self::new(labels, "", |address, _, session| {
            Address::parse(address).ok_or(RoomProblem::Join(JoinError::NotAnAddress))?;
            Ok(Transition::open(Self::guest_name(address, session)))
        })
    }

    pub fn guest_name(address: &str, session: &Session) -> Self {
        let address = address.to_owned();
        let labels = [Label::JoinRoom, Label::NameBox, Label::YourName];
        Self::new(labels, own_name(session), move |name, activity, session| {
            activity.join(&address, name, session).map_err(RoomProblem::Join)?;
            Ok(Transition::ToGame)
        })
    }
}

/// The profile's name, or nothing if it has not been given one.
pub(super) fn own_name(session: &Session) -> &str {
    let name = session.profile.name();
    if *name == ProfileName::default() { "" } else { name.as_str() }
}

impl<A> Screen<A> for Prompt<A> {
    fn heading(&self, _: &A, session: &Session) -> Heading {
        Heading::new(session, self.labels[0])
    }

    fn commands(&self, _: &A, _: &Session) -> Vec<Command> {
        vec![command::ENTER.saying(self.enter).essential(), command::BACK]
    }

    fn update(&mut self, action: &Action, activity: &mut A, session: &mut Session) -> Transition {
        match action {
            Action::Edit(_) | Action::Paste(_) => self.edit(action),
            Action::Confirm => match (self.submit)(self.input.value(), activity, session) {
                Ok(transition) => return transition,
                Err(problem) => self.problem = Some(problem),
            },
            _ => return Transition::Pass,
        }
        Transition::Stay
    }

    fn draw(&mut self, _: &A, _: &Session, view: &mut View, area: Rect) {
        let lang = view.lang;
        let page = Page::new(area, 76, 3, 4);
        let [_, word, about] = self.labels;
        let text_box = AnswerBox::new(lang.label(word).to_owned(), &self.input, view.theme);
        view.render_focused(text_box, page.body);
        page.draw_backs(view);
        let error = self.problem.as_ref().map(|problem| lang.problem(problem));
        page.draw_error_or_caption(error, lang.label(about), view);
    }
}
