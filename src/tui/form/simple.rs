//! A screen that is a form and nothing else.

use itertools::Itertools;
use ratatui::layout::Constraint::Max;
use ratatui::layout::Rect;
use ratatui::widgets::Borders;

use super::{Field, Form};
use crate::session::{Activity, Session};
use crate::text::{Label, clip, wrap};
use crate::tui::action::Action;
use crate::tui::activity_kind::ActivityKind;
use crate::tui::command::{self, Command};
use crate::tui::page::{Page, sheet};
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::view::{View, cells};

const WIDTH: u16 = 56;

/// The state of a screen that only has to list its fields. [`FormScreen`] does the rest.
pub(in crate::tui) trait SimpleForm<A: ActivityKind = Activity>:
    Sized + 'static
{
    /// Whether cards are drawn above the form, where there is room.
    const HAS_PICTURE: bool = true;

    fn heading(&self, activity: &A, session: &Session) -> Heading;

    /// The title on the form's border.
    fn title(&self, activity: &A, session: &Session) -> String;

    fn fields(&self, activity: &A, session: &Session) -> Vec<Field<Self, A>>;

    /// Sees each action before the form does, for example to take a paste whichever field is
    /// selected. Returning `Pass` leaves the action to the form.
    fn intercept(
        &mut self,
        _action: &Action,
        _activity: &mut A,
        _session: &mut Session,
    ) -> Transition {
        Transition::Pass
    }

    /// See [`Screen::follow`].
    fn follow(&mut self, _activity: &A, _session: &Session) {}

    fn screen(self) -> FormScreen<Self> {
        FormScreen { state: self, form: Form::default(), most_rows: 0 }
    }

    fn open(self) -> Transition {
        Transition::open(self.screen())
    }
}

pub(in crate::tui) struct FormScreen<S> {
    state: S,
    form: Form,
    /// The page is laid out for this many rows, so that none moves from under
    /// the mouse when other rows disappear.
    most_rows: u16,
}

impl<A: ActivityKind, S: SimpleForm<A>> Screen<A> for FormScreen<S> {
    fn heading(&self, activity: &A, session: &Session) -> Heading {
        self.state.heading(activity, session)
    }

    fn commands(&self, activity: &A, session: &Session) -> Vec<Command> {
        let fields = self.state.fields(activity, session);
        let enter = self.form.enter(&fields);
        match fields.iter().any(Field::is_setting) {
            true => command::for_settings(enter),
            false => vec![enter, command::SCROLL.saying(Label::Move), command::BACK],
        }
    }

    fn update(&mut self, action: &Action, activity: &mut A, session: &mut Session) -> Transition {
        match self.state.intercept(action, activity, session) {
            Transition::Pass => {
                let effect = self.form.update(action, self.state.fields(activity, session));
                effect(&mut self.state, activity, session)
            }
            transition => transition,
        }
    }

    fn follow(&mut self, activity: &A, session: &Session) {
        self.state.follow(activity, session);
    }

    fn draw(&mut self, activity: &A, session: &Session, view: &mut View, area: Rect) {
        let fields = self.state.fields(activity, session);
        // The longest line about a field sets the layout, so that no row moves with the selection.
        let abouts = fields.iter().map(|field| &field.about).dedup();
        let longest = abouts.map(|about| wrap(about, area.width.min(WIDTH)).len()).max();
        let caption_rows = cells(longest.unwrap_or(0)).min(area.height / 2).max(2);
        self.most_rows = self.most_rows.max(cells(fields.len() + 2));
        let most_rows = if S::HAS_PICTURE { area.height } else { self.most_rows + caption_rows };
        let page = Page::new(
            area.centered_vertically(Max(most_rows)),
            WIDTH,
            self.most_rows,
            caption_rows,
        );
        let block = sheet(&clip(&self.state.title(activity, session), 32), page.body, view);
        self.form.draw(&fields, block.borders(Borders::ALL), view, page.body);
        page.draw_backs(view);
        page.draw_caption(self.form.about(&fields), view);
    }
}
