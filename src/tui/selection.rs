//! The row that is selected in a list of choices.

use itertools::{Itertools, chain};

use super::action::Action;
use crate::order::Ordered;

#[derive(Debug, Default)]
pub(super) struct Selection {
    pub index: usize,
    /// The first row in view.
    pub offset: usize,
}

/// What was done to the selected row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Picked {
    Entered,
    /// By a click: 1, or −1 on a setting's left arrow.
    Clicked(isize),
    /// By the left or the right arrow key.
    Turned(isize),
}

impl Selection {
    pub fn at(index: usize) -> Self {
        Self { index, offset: 0 }
    }

    /// Moves the selection in a list of `rows`. Arrow keys wrap around, and the wheel does not.
    pub fn update(&mut self, action: &Action, rows: usize) -> Option<Picked> {
        let last = rows.saturating_sub(1);
        let (index, picked) = match *action {
            Action::Down(by) => (turn(self.index, by, rows), None),
            Action::Wheel(by) => (self.index.saturating_add_signed(by), None),
            Action::Page(by) => (if by > 0 { last } else { 0 }, None),
            Action::Choose(index) => (index, Some(Picked::Clicked(1))),
            Action::ChooseBackward(index) => (index, Some(Picked::Clicked(-1))),
            Action::Right(by) => (self.index, Some(Picked::Turned(by))),
            Action::Confirm => (self.index, Some(Picked::Entered)),
            _ => (self.index, None),
        };
        self.index = index.min(last);
        picked
    }
}

impl Picked {
    /// Which way it moves a setting.
    pub fn by(self) -> isize {
        match self {
            Self::Entered => 1,
            Self::Clicked(by) | Self::Turned(by) => by,
        }
    }
}

/// `place + by`, wrapped into `0..count`.
pub(super) fn turn(place: usize, by: isize, count: usize) -> usize {
    (place + count).wrapping_add_signed(by) % count.max(1)
}

/// The choice after or before `current`, or the first if `current` is not among them.
pub(super) fn next_of<T: Clone + PartialEq>(choices: &[T], current: T, by: isize) -> T {
    let place = choices.iter().position(|choice| *choice == current);
    choices.get(place.map_or(0, |place| turn(place, by, choices.len()))).cloned().unwrap_or(current)
}

/// [`next_of`] for a setting that can also be off, which comes first.
pub(super) fn next_or_off<T: Copy + PartialEq>(all: &[T], now: Option<T>, by: isize) -> Option<T> {
    next_of(&chain!([None], all.iter().copied().map(Some)).collect_vec(), now, by)
}

/// [`next_of`] in rising order, where `current` may be an unusual value that was typed.
pub(super) fn next_among<T: Copy + Ord>(usual: &[T], current: T, by: isize) -> T {
    next_of(&usual.iter().copied().chain([current]).ordered().dedup().collect_vec(), current, by)
}
