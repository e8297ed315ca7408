//! Draws a match: the table, with a plate for each seat where the score would be.

use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::Racing;
use crate::game::{Heat, HeatPhase, Outcome, Race, Scoring, Timer};
use crate::session::Session;
use crate::text::{Label, Tone, clip, points};
use crate::tui::action::Action;
use crate::tui::hand_row::heat_row;
use crate::tui::motion::Moment;
use crate::tui::table::{Captions, ClosedEntry, TableLayout};
use crate::tui::view::View;
use crate::tui::widgets::{Look, Plate, WonPile, panel};
use crate::tui::wrap::tagged;

/// A narrower plate shows only the seconds to wait during a head start, and not its key too.
const WIDE_PLATE: u16 = 18;

pub(super) fn table(
    racing: &mut Racing,
    race: &Race,
    heat: &Heat,
    session: &Session,
    view: &mut View,
    area: Rect,
) {
    let lang = view.lang;
    let theme = view.theme;
    let mut layout = TableLayout::new(area, if area.height >= 32 { 4 } else { 2 });
    // The piles take their rows from the pane, so that the cards keep their size.
    let pile_rows = match (race.lineup().scoring, layout.pane.height) {
        (Scoring::Pack, 9..) => 3,
        (Scoring::Pack, 3..) => 1,
        _ => 0,
    };
    layout.pane.height -= pile_rows;
    let is_answering = heat.answerer().is_some();
    let remark = racing.table.remark.as_ref().filter(|_| is_answering);
    let message = match racing.nudge.filter(|_| remark.is_none()) {
        Some(nudge) => Some(lang.nudge(nudge, heat, race.lineup())),
        None => lang.heat(heat, race.lineup()).filter(|_| remark.is_none()),
    };
    layout.draw_message(&message.unwrap_or_else(|| racing.table.message(lang)), view);

    let captions = Captions {
        prompt: claimer_and_clock(race, heat, view).filter(|_| layout.entry.width >= 60),
        facts: facts(race, heat, view),
        closed: closed_entry(race, heat),
    };
    racing.table.draw(captions, Moment::of(session), &layout, view);
    // One row would show only a scrap of a tip.
    if racing.table.solutions.is_none() && layout.pane.height >= 2 {
        let title = if race.hands().is_empty() { Label::TheMatch } else { Label::SoFar };
        let block = panel(lang.label(title), layout.pane, theme);
        let lines = match race.hands() {
            [] => tagged(&lang.match_notes(race.lineup()), block.inner(layout.pane).width, theme),
            hands => hands.iter().rev().map(|hand| heat_row(hand, race, view)).collect(),
        };
        view.render_pane(block, lines, layout.pane, &mut racing.table.scroll);
    }
    let columns =
        Layout::horizontal(race.seats().map(|_| Fill(1))).spacing(1 + layout.foot.width / 70);
    for (seat, column) in layout.foot.layout_vec(&columns).into_iter().enumerate() {
        let above = Rect { y: column.y - pile_rows, height: pile_rows, ..column };
        let hands = race.hands().iter().filter(|hand| hand[seat].is_solved()).count();
        view.render(WonPile { hands, of: race.length().unwrap_or(0), theme }, above);
        plate(seat, racing.keys.key_of(seat), race, heat, view, column);
    }
}

/// The lines beside the result: who won the hand, how quickly, and what it was worth.
fn facts(race: &Race, heat: &Heat, view: &View) -> Vec<Line<'static>> {
    let (HeatPhase::Over { winner: Some(seat) }, Some(hand)) = (heat.phase, race.hands().last())
    else {
        return Vec::new();
    };
    let line = |text| Line::from(Span::styled(text, view.theme.accent().bold()));
    [
        clip(&view.lang.seat(race.lineup(), seat), 24),
        view.lang.time_taken(hand[seat].time),
        format!("{:+}", heat.worth(seat)),
    ]
    .map(line)
    .into()
}

fn claimer_and_clock(race: &Race, heat: &Heat, view: &View) -> Option<String> {
    let HeatPhase::Claimed { seat, .. } = heat.phase else { return None };
    let name = clip(&view.lang.seat(race.lineup(), seat), 12);
    Some(format!("{name} · {}", view.lang.whole_seconds(heat.timer().reading())))
}

fn closed_entry(race: &Race, heat: &Heat) -> Option<ClosedEntry> {
    let HeatPhase::Over { winner } = heat.phase else { return None };
    let answer = winner.and_then(|seat| heat.attempts[seat].finds().last());
    Some(ClosedEntry {
        answer: Tone::Hint.says(answer.map(ToString::to_string).unwrap_or_default()),
        next: Label::next_or_finish(race.has_more()),
    })
}

fn plate(seat: usize, key: Option<&str>, race: &Race, heat: &Heat, view: &mut View, area: Rect) {
    let lang = view.lang;
    let theme = view.theme;
    let caption = lang.claim_key(key, theme.ascii);
    let wait = Timer::Down(heat.wait_left(seat)).reading();
    let good = Tone::Good.symbol();
    let bad = Tone::Bad.symbol();
    let (look, status) = match (heat.attempts[seat].outcome(), heat.phase) {
        (Some(Outcome::Solved), _) => (Look::Prize, format!("{good} +{}", heat.worth(seat))),
        (Some(Outcome::Wrong), _) if heat.worth(seat) == 0 => (Look::Used, bad.to_string()),
        (Some(Outcome::Wrong), _) => (Look::Used, format!("{bad} {}", points(heat.worth(seat)))),
        (_, HeatPhase::Claimed { seat: claimer, .. }) if claimer == seat => {
            (Look::Prize, format!("▸ {}", lang.whole_seconds(heat.timer().reading())))
        }
        (None, HeatPhase::Open) if !wait.is_zero() && area.width < WIDE_PLATE => {
            (Look::Used, lang.held_back(wait))
        }
        (None, HeatPhase::Open) if !wait.is_zero() => {
            (Look::Used, format!("{} {caption}", lang.held_back(wait)))
        }
        _ => (Look::Plain, caption),
    };
    let name = lang.seat(race.lineup(), seat);
    let score = points(race.score(seat));
    view.render(Plate { name, score, status, look, theme }, area);
    if key.is_some() {
        view.buttons.add(area, Action::Claim(seat));
    }
}
