//! The help: the rules, the keys and the techniques.

use clap::ValueEnum;
use itertools::chain;
use ratatui::layout::Constraint::{Fill, Max};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::claim_keys::ClaimKeys;
use crate::cards::Target;
use crate::coach::Technique;
use crate::game::Rules;
use crate::session::{Activity, Session};
use crate::text::{Label, clip, pad};
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::events::CAN_SUSPEND;
use crate::tui::page::sheet;
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::scroll::Scroll;
use crate::tui::view::{View, cells};

use crate::tui::wrap::hanging;

const CAPTION_WIDTH: usize = 10;
const KEY_WIDTH: usize = 30;
const WIDEST_COLUMN: u16 = 96;

pub(in crate::tui) struct Help {
    /// The techniques that the house rules allow, each with its example if that is allowed too.
    techniques: Vec<(Technique, &'static str)>,
    scroll: Scroll,
}

impl Screen for Help {
    fn heading(&self, _: &Activity, session: &Session) -> Heading {
        Heading::new(session, Label::HelpTitle)
    }

    fn commands(&self, _: &Activity, _: &Session) -> Vec<Command> {
        vec![command::SCROLL, command::PAGE, command::LANGUAGE, command::QUIT, command::BACK]
    }

    fn update(&mut self, action: &Action, _: &mut Activity, _: &mut Session) -> Transition {
        match action {
            Action::Help => Transition::Close,
            _ if self.scroll.update(action) => Transition::Stay,
            _ => Transition::Pass,
        }
    }

    /// In two columns if all of it then shows at once, and otherwise in one that scrolls.
    fn draw(&mut self, activity: &Activity, session: &Session, view: &mut View, area: Rect) {
        let halves: [Rect; 2] = area.layout(&Layout::horizontal([Fill(1); 2]).spacing(2));
        let columns = self.halves(activity, session, view, halves[0].width.saturating_sub(4));
        let rows = cells(columns.iter().map(Vec::len).max().unwrap_or(0)) + 2;
        let parts = if rows <= area.height {
            let places = halves.map(|half| half.centered_vertically(Max(rows)));
            columns.into_iter().zip(places).collect()
        } else {
            let area = area.centered_horizontally(Max(WIDEST_COLUMN));
            let lines = self.halves(activity, session, view, area.width - 4).join(&Line::default());
            vec![(lines, area)]
        };
        for (mut lines, area) in parts {
            let block = sheet(&lines.remove(0).to_string(), area, view);
            view.render_pane(block, lines, area, &mut self.scroll);
        }
    }
}

impl Help {
    pub fn new(activity: &Activity) -> Self {
        let rules = activity.house().terms.rules;
        let possible = Technique::value_variants().iter().filter(|one| one.can_occur(&rules));
        let techniques = possible.map(|&one| (one, one.example_under(rules).unwrap_or_default()));
        Self { techniques: techniques.collect(), scroll: Scroll::default() }
    }

    /// The lines of the two columns. The first line of each is its heading.
    fn halves(
        &self,
        activity: &Activity,
        session: &Session,
        view: &View,
        width: u16,
    ) -> [Vec<Line<'static>>; 2] {
        let house = activity.house();
        let lang = view.lang;
        let theme = view.theme;
        let section = |title: &'static str, body: Vec<Line<'static>>| {
            [vec![Line::styled(title, theme.accent().bold())], body].concat()
        };
        let prose = |(title, paragraphs): (&'static str, Vec<String>)| {
            let bulleted = |text: &String| {
                hanging(Span::styled("• ", theme.quiet()), text, Style::new(), width)
            };
            section(title, paragraphs.iter().flat_map(bulleted).collect())
        };
        let [mut how_to_play, hints, sameness] = lang.rules(house);
        how_to_play.1.push(lang.about_steps());
        let keys = section(lang.label(Label::Keys), keys(activity, session, view, width));
        let technique = |&(technique, example): &(Technique, &str)| {
            let name = Span::styled(lang.technique(technique), theme.strong());
            let advice =
                hanging("  ", &lang.advice(technique, Target::STANDARD), theme.quiet(), width);
            [vec![name + format!("  {example}").into()], advice].concat()
        };
        let techniques = self.techniques.iter().flat_map(technique).collect();
        let techniques = section(lang.label(Label::Techniques), techniques);
        let first = match activity {
            Activity::Hosting(_) | Activity::Visiting(_) => {
                vec![prose(lang.room_rules()), prose(how_to_play), keys]
            }
            Activity::Match(_) | Activity::ChoosingSeats(_) => vec![
                prose(lang.match_rules(activity.setup().lineup.scoring)),
                prose(how_to_play),
                keys,
            ],
            Activity::Alone(_) => vec![prose(how_to_play), keys, prose(hints)],
        };
        [first, vec![techniques, prose(sameness)]].map(|sections| sections.join(&Line::default()))
    }
}

fn keys(activity: &Activity, session: &Session, view: &View, width: u16) -> Vec<Line<'static>> {
    let lang = view.lang;
    let mut keys = Vec::new();
    if let Activity::Match(seated) = activity {
        let lineup = seated.race.lineup();
        let claim_keys = ClaimKeys::of(lineup, &session.claim_keys);
        for seat in seated.race.seats().filter(|&seat| claim_keys.key_of(seat).is_some()) {
            let caption = lang.claim_key(claim_keys.key_of(seat), view.theme.ascii);
            keys.push((caption, lang.claims_for(lineup, seat)));
        }
    }
    for command in commands_of(activity) {
        keys.push((command.caption.to_owned(), lang.label(command.label).to_owned()));
    }
    let key = |(caption, label): &(String, String)| {
        let room = KEY_WIDTH - CAPTION_WIDTH;
        [
            Span::styled(pad(caption, CAPTION_WIDTH), view.theme.strong()),
            Span::styled(pad(&clip(label, room), room), view.theme.quiet()),
        ]
    };
    let rows = keys.chunks((usize::from(width) / KEY_WIDTH).max(1));
    rows.map(|row| row.iter().flat_map(key).collect()).collect()
}

/// The commands that work at some point of `activity`.
fn commands_of(activity: &Activity) -> Vec<Command> {
    use command::*;
    let steps = [ENTRY, SIDEWAYS, PICK, UNDO];
    let mut commands = match activity {
        Activity::Alone(alone) => {
            let own = [PLAY_OUT, FORMS, SCROLL, PAGE, SHARE, RETRY, FOLLOW_TIP];
            chain!([ENTER, SKIP, REVEAL], aid_under(alone.game.rules()), steps, own).collect()
        }
        Activity::Match(_) | Activity::ChoosingSeats(_) => {
            let give_up = REVEAL.saying(Label::GiveUp);
            chain!([ENTER, give_up], steps, [PLAY_OUT_IN_A_MATCH, FORMS]).collect()
        }
        Activity::Hosting(_) => {
            vec![
                ENTER,
                SKIP,
                REVEAL.saying(Label::EndHandKey),
                PAUSE,
                PLAYERS,
                INVITE,
                LET_IN,
                PLAY_OUT,
                SCROLL,
            ]
        }
        Activity::Visiting(_) => chain!([ENTER, SKIP, HINT], steps, [SCROLL]).collect(),
    };
    // A host cannot suspend, as that would freeze every guest.
    let can_suspend = CAN_SUSPEND && !matches!(activity, Activity::Hosting(_));
    commands.extend(chain!([LANGUAGE, HELP, ESCAPE], can_suspend.then_some(SUSPEND), [QUIT]));
    commands
}

fn aid_under(rules: Rules) -> Option<Command> {
    match rules.may_be_impossible {
        true => Some(command::NO_SOLUTION),
        false => rules.has_hints().then_some(command::HINT),
    }
}
