//! A guest's lesson between its hands: an idea, an example or a result, and the buttons that go on.

use std::time::Duration;

use itertools::Itertools;
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;

use super::centred;
use crate::game::room::Onward;
use crate::net::messages::{Scene, SeatPage};
use crate::session::Visit;
use crate::text::{Label, printable, wrap};
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::motion::Moment;
use crate::tui::page::Page;
use crate::tui::table::{Beside, Cards};
use crate::tui::view::{View, cells};
use crate::tui::widgets::{Button, Face, Look, Sprite};

#[derive(Default)]
pub(super) struct GuestLesson {
    /// The cards of the example on show, and the answer that they play out.
    example: Option<(String, Cards)>,
}

fn key_for(onward: Onward) -> Action {
    match onward {
        Onward::Next => Action::Confirm,
        Onward::Back => Action::Skip,
    }
}

/// The large card of a page that has no hand.
pub(super) fn board_card(page: &SeatPage) -> Sprite {
    let Scene::Board { figure, is_prize, .. } = &page.scene else {
        return Sprite::new(Face::Back, 0.0);
    };
    if figure.is_empty() {
        return Sprite::new(Face::Back, 0.0);
    }
    let face = Face::Number(printable(figure).chars().take(8).collect());
    Sprite { look: if *is_prize { Look::Prize } else { Look::Plain }, ..Sprite::new(face, 0.0) }
}

impl GuestLesson {
    pub fn is_shown(visit: &Visit) -> bool {
        !visit.onward_moves().is_empty()
    }

    pub fn commands(visit: &Visit) -> Vec<Command> {
        let command = |(onward, _)| match onward {
            Onward::Next => command::ENTER.saying(Label::GoOn).essential(),
            Onward::Back => command::SKIP.saying(Label::Back).essential(),
        };
        visit.onward_moves().into_iter().map(command).collect()
    }

    pub fn update(action: &Action, visit: &mut Visit) {
        for onward in [Onward::Next, Onward::Back] {
            if *action == key_for(onward) {
                visit.go_on(onward);
            }
        }
    }

    pub fn follow(&mut self, page: &SeatPage, moment: Moment) {
        let Scene::Example(example) = &page.scene else { return self.example = None };
        if self.example.as_ref().is_none_or(|(answer, _)| *answer != example.answer) {
            let cards = example.read().map(|(puzzle, way)| Cards::showing(&puzzle, &way, moment));
            self.example = cards.map(|cards| (example.answer.clone(), cards));
        }
    }

    pub fn until_change(&self, moment: Moment) -> Option<Duration> {
        self.example.as_ref()?.1.until_change(moment)
    }

    pub fn draw(&self, visit: &Visit, moment: Moment, view: &mut View, area: Rect) {
        let page = &visit.view.page;
        let text = match (view.lang.link(visit.link), &page.scene) {
            (Some(trouble), _) => trouble.to_owned(),
            (None, Scene::Example(_)) if self.example.is_some() => printable(&page.message),
            (None, Scene::Board { rows, .. }) => {
                let steps = rows.iter().map(|row| printable(&row.text)).join(", ");
                view.lang.join(&page.said().text, &steps)
            }
            (None, _) => page.said().text,
        };
        let width = area.width.min(72);
        let is_roomy = area.height >= 18;
        let button_rows = if is_roomy { 3 } else { 1 };
        let text_rows = cells(wrap(&text, width).len()) + u16::from(is_roomy);
        let layout = Page::of_cards(area, text_rows, button_rows);
        match &self.example {
            Some((_, cards)) => cards.draw(None, Beside::STEPS, moment, view, layout.picture),
            None => layout.draw_picture(vec![board_card(page)], view),
        }
        centred(&text, view.theme.strong(), view, layout.body.centered_horizontally(Length(width)));

        let buttons = visit.onward_moves().into_iter().map(|(onward, action)| Button {
            is_lit: onward == Onward::Next,
            ..Button::new(printable(&action.label), key_for(onward))
        });
        view.render_centred_buttons(buttons.collect(), layout.caption);
    }
}
