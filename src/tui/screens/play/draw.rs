//! Drawing the table.

use itertools::Itertools;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::Paragraph;

use super::layout::{Needs, TableLayout};
use super::{Play, Remark, cards, entry};
use crate::game::{Round, Timer};
use crate::progress::Entry;
use crate::session::Session;
use crate::text::{Label, Message, Tone};
use crate::tui::view::{View, cells, wrap};
use crate::tui::widgets::{SolutionList, hand_row, message_lines, meter, score_bar};

/// Sizes go by the window's height, so that a notice or a longer key bar does not change them.
pub(super) fn draw(play: &mut Play, session: &Session, view: &mut View, area: Rect) {
    let window_height = view.frame.area().height;
    let Some(round) = session.game().round() else { return };
    let (theme, message) = (view.theme, message(play, session, round));
    let is_open = round.attempt.outcome().is_none();
    let needs = Needs {
        window_height,
        cards: cells(round.deal.puzzle.cards().len()),
        timer: session.game().rules().time_limit().is_some(),
        signs: is_open && play.answering.entry == Entry::Steps,
        pane: !is_open || !round.attempt.finds().is_empty(),
    };
    let layout =
        TableLayout::new(area, &needs, |width| cells(message_lines(&message, width, theme).len()));

    if let (Some(Timer::Down(left)), Some(limit)) =
        (session.timer(), session.game().rules().time_limit())
    {
        let percent = (100 * left.as_secs() / limit.as_secs()) as u32;
        let style = theme.tone(if percent < 10 { Tone::Bad } else { Tone::Hint });
        view.render(
            Line::from_iter(meter(percent, layout.timer.width.into(), style, theme)),
            layout.timer,
        );
    }
    cards::draw(&play.answering, round, view, layout.cards, layout.card_size);
    cards::draw_signs(&play.answering.piles, view, layout.signs);
    entry::draw(play, session, round, message.tone, view, layout.entry);
    view.render(Text::from(message_lines(&message, layout.message.width, theme)), layout.message);
    view.render(score_bar(session, layout.score.width, theme), layout.score);
    draw_pane(play, session, round, view, layout.pane);
}

fn message(play: &Play, session: &Session, round: &Round) -> Message {
    let (lang, piles) = (session.lang, &play.answering.piles);
    let prompt = match (&play.remark, play.answering.entry, piles.only()) {
        (Some(Remark::Reply(reply)), ..) => return lang.reply(&round.deal.puzzle, reply),
        (Some(Remark::Caution(label)), ..) => return lang.caution(*label),
        (Some(Remark::TooLong), ..) => return lang.too_long(),
        _ if round.attempt.outcome().is_some() => return Tone::Quiet.says(""),
        (None, Entry::Typing, _) => Label::HowToType,
        (None, Entry::Steps, Some(answer)) => {
            return lang.last_merge_missed(&round.deal.puzzle, answer.value());
        }
        _ if piles.sign().is_some() => Label::PickSecondCard,
        _ if piles.picked().is_some() => Label::PickSign,
        _ => Label::HowToStep,
    };
    Tone::Quiet.says(lang.label(prompt))
}

/// The solutions once the hand is over. Until then, what has been found or played so far.
fn draw_pane(play: &mut Play, session: &Session, round: &Round, view: &mut View, area: Rect) {
    let (lang, played) = (view.lang, session.game().played());
    if let Some(solutions) = &mut play.solutions {
        solutions.draw(view, area);
    } else if !round.attempt.finds().is_empty() {
        SolutionList::of_finds(lang.found_count(round), round.attempt.finds()).draw(
            view,
            &mut play.scroll,
            area,
        );
    } else if area.height < 3 {
        // No room to say that there is nothing yet.
    } else if session.game().rules().finds_all() {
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
