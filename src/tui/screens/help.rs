//! The help: the rules, the keys and the techniques.

use enum_map::EnumMap;
use itertools::Itertools;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span};

use crate::cards::Target;
use crate::coach::Technique;
use crate::text::{Label, pad};
use crate::tui::app::App;
use crate::tui::keymap::{self, Command};
use crate::tui::view::{View, wrap};

const CAPTION_WIDTH: usize = 10;
const KEY_WIDTH: usize = 24;

pub(super) fn draw(app: &App, view: &mut View, area: Rect) {
    let (lang, theme) = (view.lang, view.theme);
    let area = area.centered_horizontally(Constraint::Max(100));
    let block = view.panel(lang.label(Label::HelpTitle));
    let width = block.inner(area).width;
    let section = |title: &'static str, body: Vec<Line<'static>>| {
        [vec![Line::styled(title, theme.strong().underlined())], body].concat()
    };
    let prose = |(title, paragraphs): (&'static str, Vec<String>)| {
        let bulleted = |text: &String| {
            let margins = std::iter::once("• ").chain(std::iter::repeat("  "));
            margins
                .zip(wrap(text, width - 2))
                .map(|(margin, text)| Line::raw(margin.to_owned() + &text))
        };
        section(title, paragraphs.iter().flat_map(bulleted).collect())
    };

    let key = |command: &Command| {
        let label = pad(lang.label(command.label), KEY_WIDTH - CAPTION_WIDTH);
        [Span::styled(pad(command.caption, CAPTION_WIDTH), theme.strong()), Span::raw(label)]
    };
    let key_rows = keymap::ALL.chunks((usize::from(width) / KEY_WIDTH).max(1));
    let keys = key_rows.map(|row| row.iter().flat_map(key).collect()).collect();

    let technique = |(technique, example): (Technique, &str)| {
        let name = Line::from(vec![
            Span::styled(lang.technique(technique), theme.strong()),
            format!("  {example}").into(),
        ]);
        let advice = wrap(&lang.advice(technique, Target::STANDARD), width.saturating_sub(2));
        [name]
            .into_iter()
            .chain(advice.into_iter().map(|text| Line::styled(format!("  {text}"), theme.quiet())))
    };
    let techniques = EnumMap::from_fn(Technique::example).into_iter().flat_map(technique).collect();

    let [how_to_play, mut hints, sameness] = lang.rules(app.session.game().setup().target());
    hints.1.push(lang.about_steps());
    let sections = [
        prose(how_to_play),
        section(lang.label(Label::Keys), keys),
        prose(hints),
        section(lang.label(Label::Techniques), techniques),
        prose(sameness),
    ];
    let lines = Itertools::intersperse(sections.into_iter(), vec![Line::default()]).concat();
    view.scrolled(block, lines, app.scroll.unwrap_or(0), area);
}
