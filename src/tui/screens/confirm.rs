//! Asks before doing something that cannot be undone.

use std::time::{Duration, Instant};

use crate::session::Session;
use crate::text::Label;
use crate::tui::action::Action;
use crate::tui::form::{Field, SimpleForm};
use crate::tui::lent::Lent;
use crate::tui::screen::{Heading, Transition};

const DOUBLE_CLICK: Duration = Duration::from_millis(400);

type Deed<A> = dyn Fn(&mut A, &mut Session) -> Transition;

pub(super) struct Confirm<A> {
    /// Who or what it is about.
    subject: String,
    /// The question, what will be lost, and the answer that goes ahead.
    labels: [Label; 3],
    deed: Box<Deed<A>>,
    opened: Instant,
}

impl<A: Lent> Confirm<A> {
    pub fn new(
        subject: impl ToString,
        labels: [Label; 3],
        session: &Session,
        deed: impl Fn(&mut A, &mut Session) -> Transition + 'static,
    ) -> Self {
        let opened = session.now().instant;
        Self { subject: subject.to_string(), labels, deed: Box::new(deed), opened }
    }
}

impl<A: Lent> SimpleForm<A> for Confirm<A> {
    fn heading(&self, _: &A, session: &Session) -> Heading {
        let [question, ..] = self.labels;
        Heading { title: session.lang.label(question).to_owned(), ..Heading::default() }
    }

    fn title(&self, _: &A, _: &Session) -> String {
        self.subject.clone()
    }

    fn fields(&self, _: &A, session: &Session) -> Vec<Field<Self, A>> {
        let [_, loss, yes] = self.labels;
        vec![
            Field::of(session.lang, Label::GoBack, loss).on_enter(|_, _, _| Transition::Close),
            Field::of(session.lang, yes, loss)
                .on_enter(|this: &mut Self, activity, session| (this.deed)(activity, session)),
        ]
    }

    /// The second half of a double click can land on the answer that goes ahead.
    fn intercept(&mut self, action: &Action, _: &mut A, session: &mut Session) -> Transition {
        let is_early = session.now().instant < self.opened + DOUBLE_CLICK;
        if is_early && matches!(action, Action::Choose(_)) {
            Transition::Stay
        } else {
            Transition::Pass
        }
    }
}
