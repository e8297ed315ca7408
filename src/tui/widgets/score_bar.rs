//! The live score and accuracy.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::session::Session;
use crate::text::{Label, Tone, percent};
use crate::tui::theme::Theme;

const NARROWEST_METER: usize = 10;
const WIDEST_METER: usize = 30;

/// A bar filled to `percent` of `width`.
pub(crate) fn meter(percent: u32, width: usize, style: Style, theme: Theme) -> [Span<'static>; 2] {
    let filled = ((percent as usize * width + 50) / 100).min(width);
    let (full, empty) = if theme.ascii { ("#", ".") } else { ("━", "─") };
    [
        Span::styled(full.repeat(filled), style),
        Span::styled(empty.repeat(width - filled), theme.faint()),
    ]
}

pub(crate) fn score_bar(session: &Session, width: u16, theme: Theme) -> Line<'static> {
    let (lang, score) = (session.lang, session.game().score());
    let figure = |label, value: String| {
        vec![
            Span::styled(format!("{} ", lang.label(label)), theme.quiet()),
            Span::styled(value, theme.strong()),
        ]
    };
    let room =
        |spans: &[Span]| usize::from(width).saturating_sub(spans.iter().map(Span::width).sum());

    let mut before = figure(Label::Score, lang.tally(score));
    let mut after = vec![Span::styled(format!(" {}", percent(score.accuracy())), theme.strong())];
    let named = Span::styled(format!("   {} ", lang.label(Label::Accuracy)), theme.quiet());
    let has_room = room(&before) >= named.width() + NARROWEST_METER + " 100%".len();
    before.push(if has_room { named } else { Span::raw(" ") });

    let change = session.rating_change().map(|change| format!(" ({change:+})")).unwrap_or_default();
    let rating = session.history().rating().filter(|_| session.game().rules().previews_value);
    let of_mode = rating
        .map(|rating| figure(Label::Rating, format!("{rating}{change}")))
        .or(session.sprint_to_beat().map(|best| figure(Label::Best, best.to_string())));
    for extra in of_mode.into_iter().chain([figure(Label::Streak, score.streak.to_string())]) {
        let longer = [after.clone(), vec![Span::raw("   ")], extra].concat();
        if room(&[&before[..], &longer].concat()) >= NARROWEST_METER {
            after = longer;
        }
    }
    let width = room(&[&before[..], &after].concat()).min(WIDEST_METER);
    let meter = meter(score.accuracy().unwrap_or(0), width, theme.tone(Tone::Good), theme);
    Line::from([&before[..], &meter, &after].concat())
}
