//! The table: cards, the expression box, the score and the solutions.

mod cards;
mod entry;
mod layout;

use itertools::Itertools;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::Paragraph;

use self::layout::{Needs, TableLayout};
use crate::game::{Mode, Round, SPRINT_TIME};
use crate::progress::Entry;
use crate::text::{Label, Message, Tone};
use crate::tui::app::App;
use crate::tui::table::Remark;
use crate::tui::view::{View, cells, wrap};
use crate::tui::widgets::{SolutionList, hand_row, message_lines, meter, score_bar};

/// Sizes go by the window's height, so that a notice or a longer key bar does not change them.
pub(super) fn draw(app: &App, view: &mut View, area: Rect, window_height: u16) {
    let Some(round) = app.session.game().round() else { return };
    view.drawn.shows_cards = true;
    let (theme, message) = (view.theme, message(app, round));
    let is_open = round.outcome().is_none();
    let needs = Needs {
        window_height,
        cards: cells(round.puzzle.cards().len()),
        timer: app.session.mode() == Mode::Sprint,
        signs: is_open && app.entry() == Entry::Steps,
        pane: !is_open || !round.finds().is_empty(),
    };
    let layout =
        TableLayout::new(area, &needs, |width| cells(message_lines(&message, width, theme).len()));

    if let Some(left) = app.session.game().time_left(app.session.elapsed()) {
        let percent = (100 * left.as_secs() / SPRINT_TIME.as_secs()) as u32;
        let style = theme.tone(if percent < 10 { Tone::Bad } else { Tone::Hint });
        view.render(
            Line::from_iter(meter(percent, layout.timer.width.into(), style, theme)),
            layout.timer,
        );
    }
    cards::draw(app, round, view, layout.cards, layout.card_size);
    cards::draw_signs(&app.table.piles, view, layout.signs);
    entry::draw(app, round, message.tone, view, layout.entry);
    view.render(Text::from(message_lines(&message, layout.message.width, theme)), layout.message);
    view.render(score_bar(&app.session, layout.score.width, theme), layout.score);
    draw_pane(app, round, view, layout.pane);
}

fn message(app: &App, round: &Round) -> Message {
    let (lang, piles) = (app.session.lang, &app.table.piles);
    let prompt = match (&app.table.remark, app.entry(), piles.only()) {
        (Some(Remark::Reply(reply)), ..) => return lang.reply(round, reply),
        (Some(Remark::Caution(label)), ..) => return lang.caution(*label),
        (Some(Remark::TooLong), ..) => return lang.too_long(),
        _ if round.outcome().is_some() => return Tone::Quiet.says(""),
        (None, Entry::Typing, _) => Label::HowToType,
        (None, Entry::Steps, Some(answer)) => return lang.last_merge_missed(round, answer.value()),
        _ if piles.sign().is_some() => Label::PickSecondCard,
        _ if piles.picked().is_some() => Label::PickSign,
        _ => Label::HowToStep,
    };
    Tone::Quiet.says(lang.label(prompt))
}

/// The solutions once the hand is over. Until then, what has been found or played so far.
fn draw_pane(app: &App, round: &Round, view: &mut View, area: Rect) {
    let (lang, played) = (view.lang, app.session.game().played());
    if round.outcome().is_some() {
        SolutionList::marking(
            view,
            &round.solutions,
            round.finds(),
            app.forms.as_ref(),
            app.scroll,
        )
        .draw(view, area);
    } else if !round.finds().is_empty() {
        let entries = round.finds().iter().map(|find| (find, false)).collect();
        let scroll = app.scroll.or(Some(usize::MAX));
        SolutionList { title: lang.found_count(round), entries, forms: None, scroll }
            .draw(view, area);
    } else if area.height < 3 {
        // No room to say that there is nothing yet.
    } else if round.rules.finds_all {
        draw_empty(view, &lang.found_count(round), Label::NothingFoundYet, area);
    } else if played.is_empty() {
        draw_empty(view, lang.label(Label::Solutions), Label::SolutionsToCome, area);
    } else {
        let rows =
            played.iter().rev().take(area.height.into()).map(|hand| hand_row(hand, view.theme));
        let block = view.panel(lang.label(Label::SoFar));
        view.render(Paragraph::new(rows.collect_vec()).block(block), area);
    }
}

fn draw_empty(view: &mut View, title: &str, note: Label, area: Rect) {
    view.render(view.panel(title), area);
    let inner = area.inner(Margin::new(2, 1));
    let lines = wrap(view.lang.label(note), inner.width);
    let middle = inner.centered_vertically(Constraint::Length(cells(lines.len())));
    view.render(Text::from_iter(lines).centered().style(view.theme.quiet()), middle);
}
