//! What the solutions pane holds while a hand is open: hints, finds, and the hands so far.

use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::game::{Game, Round};
use crate::session::Session;
use crate::text::{Label, Tone};
use crate::tui::action::Action;
use crate::tui::command::LEARN;
use crate::tui::hand_row::hand_rows;
use crate::tui::scroll::Scroll;
use crate::tui::tagged::tagged;
use crate::tui::view::View;
use crate::tui::widgets::{Pane, panel};

pub(super) fn draw(
    (game, round): (&Game, &Round),
    session: &Session,
    scroll: &mut Scroll,
    view: &mut View,
    area: Rect,
) {
    let (lang, theme) = (view.lang, view.theme);
    let title = match game.rules().finds_all() {
        true => lang.found_count(round),
        false => lang.label(Label::SolutionsToCome).to_owned(),
    };
    let block = panel(&title, area, theme);
    let inner = block.inner(area);

    let hints = (1..).zip(round.attempt.hints_given());
    let hints = hints
        .map(|(number, hint)| (lang.hint_number(number), lang.hint(&round.deal.puzzle, hint)))
        .collect_vec();
    let mut lines = tagged(&hints, inner.width, theme, Tone::Hint);
    let earlier = &hints[..hints.len().saturating_sub(1)];
    let focus = tagged(earlier, inner.width, theme, Tone::Hint).len()..lines.len();
    lines.extend(round.attempt.finds().iter().rev().map(|find| {
        let mark = Span::styled(format!("{} ", Tone::Good.symbol()), theme.tone(Tone::Good));
        Line::from(vec![mark, Span::styled(find.to_string(), theme.strong())])
    }));
    let (notes, pointer) = notes(session, lines.is_empty() && game.played().is_empty(), inner);
    let first_note = lines.len();
    lines.extend(tagged(&notes, inner.width, theme, Tone::Quiet));
    let pointer_row = pointer
        .map(|place| first_note + tagged(&notes[..place], inner.width, theme, Tone::Quiet).len());
    lines.extend(hand_rows(game, view).into_iter().rev());
    view.render_with(Pane { block, lines, focus, theme }, area, scroll);
    if let Some((_, row)) =
        scroll.in_view().zip(inner.rows()).find(|&(line, _)| Some(line) == pointer_row)
    {
        view.buttons.add(row, Action::Learn);
    }
}

/// A lesson's idea, or else any pointer to the course, among tips while the pane has nothing else.
/// Also returns which of them is the pointer.
fn notes(session: &Session, is_bare: bool, inner: Rect) -> (Vec<(String, String)>, Option<usize>) {
    let lang = session.lang;
    if let Some(study) = session.study() {
        return (lang.study_notes(study.unit), None);
    }
    let mut notes = if is_bare { lang.tips(session.rules()) } else { Vec::new() };
    let place = notes.len().min(1);
    let pointer = session.pointer().map(|pointer| lang.pointer_to_course(pointer, LEARN.caption));
    let pointer = pointer.map(|pointer| notes.insert(place, pointer)).map(|()| place);
    notes.truncate(usize::from(inner.height / 2 + 1));
    let pointer = pointer.filter(|&place| place < notes.len());
    (notes, pointer)
}
