//! Asks before doing something that cannot be undone.

use crate::session::Session;
use crate::text::Label;
use crate::tui::action::Action;
use crate::tui::activity_kind::ActivityKind;
use crate::tui::form::{DoubleClick, Field, SimpleForm};
use crate::tui::screen::{Heading, Transition};

type Deed<A> = dyn Fn(&mut A, &mut Session) -> Transition;

pub(super) struct Confirm<A> {
    /// Who or what it is about, shown beside the answer that goes ahead.
    subject: String,
    /// The question, what will be lost, and the answer that goes ahead.
    labels: [Label; 3],
    deed: Box<Deed<A>>,
    double_click: DoubleClick,
}

impl<A: ActivityKind> Confirm<A> {
    pub fn new(
        subject: impl ToString,
        labels: [Label; 3],
        session: &Session,
        deed: impl Fn(&mut A, &mut Session) -> Transition + 'static,
    ) -> Self {
        let double_click = DoubleClick::from_now(session);
        Self { subject: subject.to_string(), labels, deed: Box::new(deed), double_click }
    }
}

impl<A: ActivityKind> SimpleForm<A> for Confirm<A> {
    const HAS_PICTURE: bool = false;

    fn heading(&self, _: &A, _: &Session) -> Heading {
        Heading::default()
    }

    fn title(&self, _: &A, session: &Session) -> String {
        let [question, ..] = self.labels;
        session.lang.label(question).to_owned()
    }

    fn fields(&self, _: &A, session: &Session) -> Vec<Field<Self, A>> {
        let [_, loss, yes] = self.labels;
        vec![
            Field::of(session.lang, Label::GoBack, loss).on_enter(|_, _, _| Transition::Close),
            Field::of(session.lang, yes, loss)
                .value(&self.subject)
                .on_enter(|this: &mut Self, activity, session| (this.deed)(activity, session)),
        ]
    }

    fn intercept(&mut self, action: &Action, _: &mut A, session: &mut Session) -> Transition {
        self.double_click.swallow(action, session)
    }
}
