//! Lends a screen its own kind of activity, so that screens of every kind share one stack.
//!
//! This is the only place that unwraps an [`Activity`] for a screen. `App` closes the screens of an
//! activity when it is replaced, so the `None` cases below are never reached.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::action::Action;
use super::command::Command;
use super::screen::{Heading, Screen, Transition};
use super::view::View;
use crate::session::{Activity, Alone, Hosting, Match, Session, Visit};

/// What a screen works on: one kind of activity, or the whole enum.
pub(super) trait ActivityKind: 'static {
    fn within(activity: &Activity) -> Option<&Self>;
    fn within_mut(activity: &mut Activity) -> Option<&mut Self>;
}

impl ActivityKind for Activity {
    fn within(activity: &Activity) -> Option<&Self> {
        Some(activity)
    }

    fn within_mut(activity: &mut Activity) -> Option<&mut Self> {
        Some(activity)
    }
}

macro_rules! activity_kinds {
    ($($variant:ident($kind:ty)),+) => {
        $(impl ActivityKind for $kind {
            fn within(activity: &Activity) -> Option<&Self> {
                if let Activity::$variant(kind) = activity { Some(kind) } else { None }
            }

            fn within_mut(activity: &mut Activity) -> Option<&mut Self> {
                if let Activity::$variant(kind) = activity { Some(kind) } else { None }
            }
        })+
    };
}

activity_kinds!(Alone(Alone), Match(Match), Hosting(Hosting), Visiting(Visit));

/// `screen`, as one that `App` can stack.
pub(super) fn boxed<A: ActivityKind>(screen: impl Screen<A> + 'static) -> Box<dyn Screen> {
    Box::new(Adapter(Box::new(screen)))
}

/// Makes a screen for one kind of activity into a screen for the whole enum.
struct Adapter<A>(Box<dyn Screen<A>>);

impl<A: ActivityKind> Screen for Adapter<A> {
    fn heading(&self, activity: &Activity, session: &Session) -> Heading {
        A::within(activity).map(|kind| self.0.heading(kind, session)).unwrap_or_default()
    }

    fn commands(&self, activity: &Activity, session: &Session) -> Vec<Command> {
        A::within(activity).map(|kind| self.0.commands(kind, session)).unwrap_or_default()
    }

    fn action_for_key(&self, key: KeyCode) -> Option<Action> {
        self.0.action_for_key(key)
    }

    fn update(
        &mut self,
        action: &Action,
        activity: &mut Activity,
        session: &mut Session,
    ) -> Transition {
        A::within_mut(activity)
            .map_or(Transition::Close, |kind| self.0.update(action, kind, session))
    }

    fn draw(&mut self, activity: &Activity, session: &Session, view: &mut View, area: Rect) {
        if let Some(kind) = A::within(activity) {
            self.0.draw(kind, session, view, area);
        }
    }

    fn follow(&mut self, activity: &Activity, session: &Session) {
        if let Some(kind) = A::within(activity) {
            self.0.follow(kind, session);
        }
    }

    fn shows_cards_since(&self) -> Option<Instant> {
        self.0.shows_cards_since()
    }

    fn until_change(&self, activity: &Activity, session: &Session) -> Option<Duration> {
        self.0.until_change(A::within(activity)?, session)
    }
}
