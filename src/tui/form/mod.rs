//! A form: a list of fields to move through, change and choose.
//!
//! A screen lists its [`Field`]s afresh from its state whenever they are needed, and keeps a
//! [`Form`], which remembers the selected one. So a new setting is one more field in that list.

mod double_click;
mod field;
mod simple;

use ratatui::layout::Rect;
use ratatui::widgets::Block;

pub(super) use self::double_click::DoubleClick;
use self::field::Effect;
pub(super) use self::field::Field;
pub(super) use self::simple::SimpleForm;
use super::action::Action;
use super::command::{self, Command};
use super::screen::Transition;
use super::selection::Selection;
use super::view::View;
use super::widgets::{Choices, Row};
use crate::language::Lang;
use crate::text::Label;

/// Which field is selected. Fields may come and go by themselves, as when a guest ends a hand, so
/// the selection and a click follow a field's label and not its place.
#[derive(Debug, Default)]
pub(super) struct Form {
    /// The labels of the fields when `index` was last set.
    labels: Vec<String>,
    index: usize,
    /// The labels of the last frame, which a click refers to.
    shown: Vec<String>,
    /// The first row in view.
    pub offset: usize,
}

impl Form {
    /// Selects the first field with this label, if there is one.
    pub fn select<S, A>(&mut self, label: &str, fields: &[Field<S, A>]) {
        if let Some(index) = fields.iter().position(|field| field.label == label) {
            self.labels = labels_of(fields);
            self.index = index;
        }
    }

    /// The place of the selected field, which is the first if the one that was selected has gone.
    pub fn index_in<S, A>(&self, fields: &[Field<S, A>]) -> usize {
        find_again(&self.labels, self.index, fields).unwrap_or(0)
    }

    /// Whether the selected field has this label, in either language.
    pub fn is_on(&self, label: Label) -> bool {
        let names = [Lang::En, Lang::Zh].map(|lang| lang.label(label));
        self.labels.get(self.index).is_some_and(|selected| names.contains(&selected.as_str()))
    }

    pub fn about<'a, S, A>(&self, fields: &'a [Field<S, A>]) -> &'a str {
        fields.get(self.index_in(fields)).map_or("", |field| &field.about)
    }

    /// Enter, with the word for what it does on the selected field.
    pub fn enter<S, A>(&self, fields: &[Field<S, A>]) -> Command {
        let selected = fields.get(self.index_in(fields));
        command::ENTER.saying(selected.map_or(Label::Choose, |field| field.enter))
    }

    /// Moves the selection, and returns what else `action` does, for the screen to apply to itself.
    pub fn update<S: 'static, A: 'static>(
        &mut self,
        action: &Action,
        fields: Vec<Field<S, A>>,
    ) -> Effect<S, A> {
        self.effect_of(action, fields).unwrap_or_else(|| Box::new(|_, _, _| Transition::Pass))
    }

    fn effect_of<S: 'static, A: 'static>(
        &mut self,
        action: &Action,
        fields: Vec<Field<S, A>>,
    ) -> Option<Effect<S, A>> {
        let place_now = |clicked| find_again(&self.shown, clicked, &fields);
        let action = match *action {
            Action::Choose(clicked) => Action::Choose(place_now(clicked)?),
            Action::ChooseBackward(clicked) => Action::ChooseBackward(place_now(clicked)?),
            _ => action.clone(),
        };
        let mut selection = Selection::at(self.index_in(&fields));
        let picked = selection.update(&action, fields.len());
        self.labels = labels_of(&fields);
        self.index = selection.index;
        let field = fields.into_iter().nth(self.index)?;
        match action {
            Action::Edit(_) | Action::Paste(_) | Action::SetClaimKey(_) => field.given(action),
            _ => field.picked(picked?),
        }
    }

    /// The rows to draw. Clicks are read against these from now on.
    pub fn rows<S: 'static, A: 'static>(
        &mut self,
        fields: &[Field<S, A>],
        view: &View,
    ) -> Vec<Row> {
        self.shown = labels_of(fields);
        fields.iter().enumerate().map(|(index, field)| field.row(index, view.theme.ascii)).collect()
    }

    pub fn draw<S: 'static, A: 'static>(
        &mut self,
        fields: &[Field<S, A>],
        block: Block,
        view: &mut View,
        area: Rect,
    ) {
        let rows = self.rows(fields, view);
        let selected = self.index_in(fields);
        let choices =
            Choices { block, rows, selected, offset: &mut self.offset, theme: view.theme };
        view.render_clickable(choices, area);
    }
}

fn labels_of<S, A>(fields: &[Field<S, A>]) -> Vec<String> {
    fields.iter().map(|field| field.label.clone()).collect()
}

/// Where the field that was at `index` of `labels` is among `fields`. A label that is gone from a
/// list of the same length was only reworded, as by a change of language.
fn find_again<S, A>(labels: &[String], index: usize, fields: &[Field<S, A>]) -> Option<usize> {
    let label = labels.get(index)?;
    let places = (0..fields.len()).filter(|&place| fields[place].label == *label);
    let nearest = places.min_by_key(|place| place.abs_diff(index));
    nearest.or((labels.len() == fields.len()).then_some(index))
}
