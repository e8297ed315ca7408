//! The lines under the answer box: a reply, a hint or a prompt, and then any tip.

use ratatui::layout::Rect;
use ratatui::text::Text;

use super::PlayScreen;
use crate::game::Reply;
use crate::session::{Alone, Pointer, Session};
use crate::text::{Label, Message, Tone};
use crate::tui::action::Action;
use crate::tui::command::FOLLOW_TIP;
use crate::tui::table::{Remark, TableLayout};
use crate::tui::view::{View, cells};
use crate::tui::widgets::note;

/// Takes from the pane in `layout` whatever rows the lines need.
pub(super) fn draw(
    play: &PlayScreen,

    alone: &Alone,
    session: &Session,
    view: &mut View,
    layout: &mut TableLayout,
) {
    let game = &alone.game;
    let lang = view.lang;
    let theme = view.theme;
    let width = layout.message.width;
    let note = |message: Message| note(&message, width, theme);
    let message = message(play, alone, session);
    let is_prompt = message.tone == Tone::Quiet
        && play.table.remark.is_none()
        && !play.table.state.phase.is_face_down();
    let message = note(message);
    let tip = tip(play, alone, session).map(|tip| note(Tone::Quiet.says(tip))).unwrap_or_default();
    let level = game.new_level().map(|level| Tone::Good.says(lang.new_level(level)));
    let news = level.or(lang.about_choices(alone, session).map(|text| Tone::Quiet.says(text)));
    let news = news.map(note).unwrap_or_default();

    // In a small window the prompt gives way to the other lines.
    let room = layout.message.height + layout.pane.height;
    let is_crowded = is_prompt && message.height() + tip.height() + news.height() > room.into();
    let message = if is_crowded { Text::default() } else { message };
    let above = cells(message.height());
    let tip_rows = cells(tip.height());
    let all = message + tip + news;
    layout.fit_message(&all);
    view.render(all, layout.message);

    let clickable = match play.points_to_my_cards() {
        true => Rect { height: above, ..layout.message },
        false => Rect { y: layout.message.y + above, height: tip_rows, ..layout.message },
    };
    view.buttons.add(clickable.intersection(layout.message), Action::FollowTip);
}

fn message(play: &PlayScreen, alone: &Alone, session: &Session) -> Message {
    let game = &alone.game;
    let lang = session.lang;
    let last = game.played().last();
    let reply = match &play.table.remark {
        _ if play.table.state.phase.is_face_down() => {
            return Tone::Quiet.says(lang.before_sprint(alone, session));
        }
        Some(Remark::Reply(reply)) => reply,
        _ => return play.table.message(lang),
    };
    match (reply, play.table.finds.last(), alone.praise()) {
        (Reply::Right(_, None), Some(answer), _) => lang.right(answer),
        // The next hand has been dealt already, so there is no winning card to draw praise beside.
        (Reply::Right(_, None), None, Some(praise)) => lang.right_in_passing(praise),
        _ => {
            let Message { tone, text } = play.table.message(lang);
            let has_ended = play.table.state.phase.is_over() || *reply == Reply::Skipped;
            let is_loss = has_ended && last.is_some_and(|played| !played.is_solved());
            tone.says(if is_loss { lang.join(&text, &lang.cost_of_loss(game)) } else { text })
        }
    }
}

/// Somewhere else to go, with the key that leads there.
fn tip(play: &PlayScreen, alone: &Alone, session: &Session) -> Option<String> {
    let lang = session.lang;
    let key = FOLLOW_TIP.caption;
    if play.points_to_my_cards() || play.table.state.phase.is_over() {
        return None;
    } else if let Some(waiting) = alone.waiting(session) {
        return Some(lang.waiting(waiting, alone.setup(), session, key));
    }
    let pointer = alone.pointer(session)?;
    let (tag, text) = lang.pointer_to_course(pointer, key);
    let rule = if pointer == Pointer::ForNewcomer { lang.label(Label::TheRule) } else { "" };
    let is_one_try_news =
        alone.game.rules().tries == Some(1) && session.history().score().hands == 0;
    let tries = if is_one_try_news { lang.label(Label::OneTry) } else { "" };
    Some(lang.join(&lang.join(rule, tries), &format!("{tag} {text}")))
}
