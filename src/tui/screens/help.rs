//! The help: the rules, the keys and the techniques.

use enum_map::EnumMap;
use itertools::Itertools;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span};

use crate::cards::Target;
use crate::coach::Technique;
use crate::session::Session;
use crate::text::{Label, pad};
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::screen::{Screen, Transition};
use crate::tui::scroll::Scroll;
use crate::tui::view::{View, wrap};

const CAPTION_WIDTH: usize = 10;
const KEY_WIDTH: usize = 24;

#[derive(Default)]
pub(crate) struct Help {
    scroll: Scroll,
}

impl Screen for Help {
    fn commands(&self, _: &Session) -> Vec<Command> {
        vec![command::SCROLL, command::LANGUAGE, command::QUIT, command::BACK]
    }

    fn update(&mut self, action: &Action, _: &mut Session) -> Transition {
        match action {
            Action::Help => Transition::Close,
            _ if self.scroll.update(action) => Transition::Stay,
            _ => Transition::Pass,
        }
    }

    fn draw(&mut self, session: &Session, view: &mut View, area: Rect) {
        draw(session, &mut self.scroll, view, area);
    }
}

fn draw(session: &Session, scroll: &mut Scroll, view: &mut View, area: Rect) {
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
    let key_rows = command::ALL.chunks((usize::from(width) / KEY_WIDTH).max(1));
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

    let [how_to_play, mut hints, sameness] = lang.rules(session.game().setup().dealt().target);
    hints.1.push(lang.about_steps());
    let sections = [
        prose(how_to_play),
        section(lang.label(Label::Keys), keys),
        prose(hints),
        section(lang.label(Label::Techniques), techniques),
        prose(sameness),
    ];
    let lines = Itertools::intersperse(sections.into_iter(), vec![Line::default()]).concat();
    view.scrolled(block, lines, (scroll, 0), area);
}
