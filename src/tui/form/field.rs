//! One row of a form: a label, a value, a line about it, and what it does.

use crate::game::NothingToDeal;
use crate::language::Lang;
use crate::problem::Problem;
use crate::session::{Activity, Session};
use crate::text::Label;
use crate::tui::action::Action;
use crate::tui::activity_kind::ActivityKind;
use crate::tui::screen::{Screen, Transition};
use crate::tui::selection::Picked;
use crate::tui::widgets::Row;

/// The work that an action causes, as a closure to run on the screen `S` and its activity `A`.
pub(in crate::tui) type Effect<S, A> = Box<dyn FnOnce(&mut S, &mut A, &mut Session) -> Transition>;

/// An [`Effect`] that still needs an argument.
type Handler<S, A, T> = Box<dyn FnOnce(&mut S, &mut A, &mut Session, T) -> Transition>;

/// A row of the form on the screen `S`, whose activity is `A`.
pub(in crate::tui) struct Field<S, A = Activity> {
    pub(super) label: String,
    /// A setting's value, or a note beside any other field.
    value: String,
    value_in_ascii: Option<String>,
    pub(super) about: String,
    /// What the key bar says that Enter does.
    pub(super) enter: Label,
    on_enter: Option<Effect<S, A>>,
    on_turn: Option<Handler<S, A, isize>>,
    on_input: Option<Handler<S, A, Action>>,
}

impl<S: 'static, A: 'static> Field<S, A> {
    /// A field that does nothing yet.
    pub fn new(label: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            value: String::new(),
            value_in_ascii: None,
            about: String::new(),
            enter: Label::Choose,
            on_enter: None,
            on_turn: None,
            on_input: None,
        }
    }

    /// A field with a fixed label, and a fixed line about it.
    pub fn of(lang: Lang, label: Label, about: Label) -> Self {
        Self::new(lang.label(label)).about(lang.label(about))
    }

    pub fn value(self, value: impl ToString) -> Self {
        Self { value: value.to_string(), ..self }
    }

    /// The value to show instead when only ASCII is drawn.
    pub fn value_in_ascii(self, value: impl ToString) -> Self {
        Self { value_in_ascii: Some(value.to_string()), ..self }
    }

    /// The line under the form while this field is selected.
    pub fn about(self, about: impl Into<String>) -> Self {
        Self { about: about.into(), ..self }
    }

    /// What Enter does, and a click too unless this is a setting.
    pub fn on_enter<T: Into<Transition>>(
        self,
        enter: impl FnOnce(&mut S, &mut A, &mut Session) -> T + 'static,
    ) -> Self {
        let enter: Effect<S, A> =
            Box::new(|screen, activity, session| enter(screen, activity, session).into());
        Self { on_enter: Some(enter), ..self }
    }

    /// Enter or a click opens another screen.
    pub fn opens<B: ActivityKind, T: Screen<B> + 'static>(
        self,
        open: impl FnOnce(&mut A, &mut Session) -> T + 'static,
    ) -> Self {
        self.on_enter(|_, activity, session| Transition::open(open(activity, session)))
    }

    /// Makes Enter call `start`, unless this field already has an Enter handler.
    pub fn or_start(self, start: fn(&mut S, &mut A, &mut Session) -> Transition) -> Self {
        match self.on_enter {
            Some(_) => self,
            None => Self { enter: Label::StartNow, ..self.on_enter(start) },
        }
    }

    /// Makes this a setting. `turn` is given 1 for the next value and −1 for the previous one, by
    /// ←→ or a click. Enter turns it too, unless that has another job.
    pub fn on_turn<T: Into<Transition>>(
        self,
        turn: impl FnOnce(&mut S, &mut A, &mut Session, isize) -> T + 'static,
    ) -> Self {
        let turn: Handler<S, A, isize> =
            Box::new(|screen, activity, session, by| turn(screen, activity, session, by).into());
        Self { on_turn: Some(turn), ..self }
    }

    /// [`Self::on_turn`] for a setting that lives in the screen itself.
    pub fn sets(self, turn: impl FnOnce(&mut S, isize) + 'static) -> Self {
        self.on_turn(|screen, _, _, by| turn(screen, by))
    }

    /// What typing, pasting or offering a key does while this field is selected.
    pub fn on_input(self, input: impl FnOnce(&mut S, &Session, Action) + 'static) -> Self {
        let input: Handler<S, A, Action> = Box::new(|screen, _, session, action| {
            input(screen, session, action);
            Transition::Stay
        });
        Self { on_input: Some(input), ..self }
    }

    /// The field if it `applies`, for a list that leaves out those that do not.
    pub fn when(self, applies: bool) -> Option<Self> {
        applies.then_some(self)
    }

    pub(super) fn is_setting(&self) -> bool {
        self.on_turn.is_some()
    }

    pub(super) fn picked(self, picked: Picked) -> Option<Effect<S, A>> {
        if picked == Picked::Entered && self.on_enter.is_some() {
            return self.on_enter;
        }
        match self.on_turn {
            Some(turn) => Some(with_argument(turn, picked.by())),
            None => self.on_enter.filter(|_| !matches!(picked, Picked::Turned(_))),
        }
    }

    pub(super) fn given(self, input: Action) -> Option<Effect<S, A>> {
        Some(with_argument(self.on_input?, input))
    }

    pub(super) fn row(&self, index: usize, ascii: bool) -> Row {
        let value = self.value_in_ascii.as_ref().filter(|_| ascii).unwrap_or(&self.value);
        let row = Row::new(index, &self.label);
        if self.is_setting() { row.set_to(value) } else { row.noting(value) }
    }
}

fn with_argument<S: 'static, A: 'static, T: 'static>(
    handler: Handler<S, A, T>,
    argument: T,
) -> Effect<S, A> {
    Box::new(|screen, activity, session| handler(screen, activity, session, argument))
}

// A field's closure may return any of these in place of a transition.

impl From<()> for Transition {
    fn from((): ()) -> Self {
        Self::Stay
    }
}

impl From<Result<(), NothingToDeal>> for Transition {
    fn from(change: Result<(), NothingToDeal>) -> Self {
        Self::Stay.unless_refused(change)
    }
}

impl From<Result<Self, Problem>> for Transition {
    fn from(result: Result<Self, Problem>) -> Self {
        result.unwrap_or_else(Self::Refuse)
    }
}
