//! My cards: the player enters a hand, then tries it, takes hints or sees every solution.
//!
//! It lies over the game and changes nothing in the session, so nothing is scored or saved. A
//! teacher puts a hand on the big screen of a room with it too.

use std::time::Duration;

use itertools::Itertools;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Rect, Size};
use tui_input::{Input, InputRequest};

use crate::cards::{Card, HouseRules, Op, Puzzle, Suit, rank_letter};
use crate::game::{House, OwnHand, OwnHandError, Reply};
use crate::parser::{card_count, read_hand_under, spaced_out};
use crate::session::{Activity, HandView, Hosting, Session};
use crate::text::{Label, Tone};
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::line_edit::edit_line;
use crate::tui::motion::Moment;
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::table::{Captions, ClosedEntry, Remark, Table, TableLayout};
use crate::tui::view::{View, cells};
use crate::tui::widgets::{AnswerBox, Button, Face, Look, PlayingCard, Sprite};

const LONGEST_TEXT: usize = 60;
const KING: Card = 13;

pub(super) struct MyCards {
    house: House,
    /// The player's house rules, which hold unless a hand brings its own.
    usual_house: House,
    /// A teacher has put it on the big screen of a room.
    is_for_class: bool,
    input: Input,
    error: Option<OwnHandError>,
    /// `None` while the cards are being entered.
    dealt: Option<(OwnHand, Table)>,
}

impl MyCards {
    /// Starts on the cards in `text`, if it has any.
    pub fn new(text: &str, house: House, session: &Session) -> Self {
        let mut screen = Self {
            house,
            usual_house: house,
            is_for_class: false,
            input: text.into(),
            error: None,
            dealt: None,
        };
        if !text.is_empty() {
            screen.deal(session);
        }
        screen
    }

    /// Starts on `puzzle`, if there is one. It pauses the room, so that the class looks up.
    pub fn for_class(puzzle: Option<Puzzle>, hosting: &mut Hosting, session: &Session) -> Self {
        hosting.change(session.now(), |room| room.set_paused(true));
        let mut screen =
            Self { is_for_class: true, ..Self::new("", hosting.setup().filter.house, session) };
        if let Some(puzzle) = puzzle {
            screen.house = House::of(&puzzle);
            screen.input = puzzle.hand.to_string().into();
            screen.deal(session);
        }
        screen
    }

    /// Starts over, on the cards in `text` if it has any.
    fn restart(&mut self, text: &str, session: &Session) {
        *self =
            Self { is_for_class: self.is_for_class, ..Self::new(text, self.usual_house, session) };
    }

    fn deal(&mut self, session: &Session) {
        match OwnHand::read(self.input.value(), self.house) {
            Ok(hand) => {
                let mut table = Table::deal(&HandView::of_own(&hand), session);
                // The player has just entered these cards, so they need no dealing.
                table.cards.hurry(Moment::of(session));
                self.house.terms = hand.deal.puzzle.terms;
                self.dealt = Some((hand, table));
            }
            Err(error) => self.error = Some(error),
        }
    }

    fn enter_cards(&mut self, action: &Action, session: &mut Session) {
        let text = self.input.value().trim();
        self.error = None;
        match *action {
            Action::Confirm | Action::Reveal | Action::Hint => self.deal(session),
            Action::Choose(rank) if text.len() < LONGEST_TEXT => {
                self.input = format!("{text} {}", rank_name(rank as Card)).trim().into();
            }
            Action::Sign(Op::Sub) if !text.is_empty() => {
                self.input = with_last_negated(text).into()
            }
            Action::Undo => self.input = text.rsplit_once(' ').map_or("", |parts| parts.0).into(),
            _ => {
                let edited = edit_line(&mut self.input, action, LONGEST_TEXT);
                self.error = edited.err().map(|_| OwnHandError::TooManyCards);
            }
        }
        if self.dealt.is_some() && *action != Action::Confirm {
            self.play(action, session);
        }
    }

    fn play(&mut self, action: &Action, session: &mut Session) {
        let Some((hand, table)) = &mut self.dealt else { return };
        let typed = table.answering.typed().to_owned();
        match (action, table.state.phase.is_over()) {
            (Action::Skip, _) | (Action::Confirm, true) => self.restart("", session),
            (Action::Edit(InputRequest::InsertChar(_)) | Action::Paste(_), true) => {
                self.restart("", session);
                self.enter_cards(action, session);
            }
            (Action::Confirm, false) if OwnHand::is_spelt_by(&typed, &hand.deal.puzzle) => {
                self.restart(&typed, session)
            }
            _ => drop(table.update(action, hand, session)),
        }
    }

    /// The cards entered so far, and a card's back for each that a full hand still needs.
    fn faces_so_far(&self) -> Vec<Face> {
        let text = &spaced_out(OwnHand::split(self.input.value()).0, self.house.cards);
        let terms = self.house.terms;
        let count = card_count(text);
        // A hand has at least two cards, so a single card is read twice.
        let hand =
            read_hand_under(&format!("{text} ").repeat(1 + usize::from(count == 1)), terms.rules);
        let mut shown = hand.map(|hand| Face::all_of(&terms.puzzle(hand))).unwrap_or_default();
        shown.truncate(count);
        shown.resize(shown.len().max(self.house.cards), Face::Back);
        shown
    }

    fn draw_entering(&self, view: &mut View, mut layout: TableLayout) {
        let lang = view.lang;
        let theme = view.theme;
        view.render_cards(&Sprite::row(self.faces_so_far()), layout.cards);

        let mut buttons = vec![
            Button::new(lang.label(Label::Undo), Action::Undo),
            Button::onward(lang.label(Label::TryThem)),
        ];
        if self.house.terms.rules.red_negative {
            buttons.insert(0, Button::new("+/−", Action::Sign(Op::Sub)));
        }
        let box_area = view.render_buttons(buttons, layout.entry);
        let cards_box = AnswerBox::new(lang.label(Label::Cards).to_owned(), &self.input, theme);
        view.render_focused(cards_box, box_area);

        let message = match &self.error {
            Some(error) => Tone::Caution.says(lang.own_hand_error(error)),
            None => Tone::Quiet.says(lang.label(Label::EnterCards)),
        };
        layout.draw_message(&message, view);

        draw_deck(self.house.terms.rules, view, layout.pane);
    }
}

/// `cards` with the sign of the last one changed.
fn with_last_negated(cards: &str) -> String {
    let (before, last) = cards.split_at(cards.rfind(' ').map_or(0, |space| space + 1));
    match last.strip_prefix(['-', '−']) {
        Some(size) => format!("{before}{size}"),
        None => format!("{before}-{last}"),
    }
}

/// One small card to click for each rank of the deck, at the largest size at which all of them fit.
fn draw_deck(rules: HouseRules, view: &mut View, area: Rect) {
    let ranks = rules.deck.range().collect_vec();
    let across = |size: Size| usize::from((area.width + 1) / (size.width + 1)).max(1);
    let rows_at = |size: Size| ranks.len().div_ceil(across(size));
    // Each row of cards but the last needs a blank row under it.
    let fits = |size: &Size| cells(rows_at(*size)) * (size.height + 1) <= area.height + 1;
    let large = (area.width >= 140).then_some(Size::new(9, 5));
    let size = large.into_iter().chain([Size::new(4, 3)]).find(fits).unwrap_or(Size::new(2, 1));
    let row_count = rows_at(size);
    let gap = u16::from(fits(&size));
    let rows =
        Layout::vertical(vec![Length(size.height); row_count]).spacing(gap).flex(Flex::Center);
    for (ranks, row) in ranks.chunks(ranks.len().div_ceil(row_count)).zip(area.layout_vec(&rows)) {
        let places = Layout::horizontal(vec![Length(size.width); ranks.len()]).spacing(1);
        for (&rank, place) in ranks.iter().zip(row.layout_vec(&places.flex(Flex::Center))) {
            let suit = (rank <= KING).then_some(Suit::Spades);
            let face = match size.height {
                1 => Face::Number(rank_name(rank)),
                _ => Face::Dealt { value: rules.faces.value_of(rank), rank, suit },
            };
            view.render(PlayingCard { face: &face, look: Look::Plain, theme: view.theme }, place);
            view.buttons.add(place, Action::Choose(rank as usize));
        }
    }
}

/// A face card goes by its letter, since only then do the house rules for J, Q and K apply to it.
fn rank_name(rank: Card) -> String {
    rank_letter(rank).filter(|_| rank > 10).map_or(rank.to_string(), str::to_owned)
}

impl Screen for MyCards {
    fn heading(&self, _: &Activity, session: &Session) -> Heading {
        let title = if self.is_for_class { Label::Example } else { Label::MyCards };
        let mut house = self.house;
        house.terms = OwnHand::terms_of(self.input.value(), house.terms).unwrap_or(house.terms);
        let details = session.lang.house_name(house).into_iter().collect();
        let facts = self.dealt.is_none().then(|| session.lang.make(house.terms.target));
        Heading { details, facts: facts.into_iter().collect(), ..Heading::new(session, title) }
    }

    fn commands(&self, _: &Activity, _: &Session) -> Vec<Command> {
        use command::{BACK, ENTER, HINT, REVEAL, SCROLL, SKIP};
        let mut commands = match &self.dealt {
            None => {
                let solutions = REVEAL.saying(Label::Solutions).essential();
                vec![ENTER.saying(Label::TryThem), solutions, HINT.if_room()]
            }
            Some((_, Table { solutions: Some(solutions), .. })) => {
                let browse = [SCROLL.essential()].into_iter().chain(solutions.commands());
                let browse = browse.filter(|_| !solutions.is_empty());
                let next = [ENTER.saying(Label::NextCards), SKIP.unlisted()];
                next.into_iter().chain(browse).collect()
            }
            Some((_, table)) => table.open_commands(Label::NextCards),
        };
        commands.push(BACK);
        commands
    }

    fn update(&mut self, action: &Action, _: &mut Activity, session: &mut Session) -> Transition {
        match self.dealt {
            // The screens that led here name pupils, and the class is watching.
            _ if *action == Action::Back && self.is_for_class => return Transition::ToGame,
            _ if action.is_for_the_app() => return Transition::Pass,
            None => self.enter_cards(action, session),
            Some(_) => self.play(action, session),
        }
        Transition::Stay
    }

    fn until_change(&self, _: &Activity, session: &Session) -> Option<Duration> {
        self.dealt.as_ref()?.1.cards.until_change(Moment::of(session))
    }

    fn draw(&mut self, _: &Activity, session: &Session, view: &mut View, area: Rect) {
        let lang = view.lang;
        let mut layout = TableLayout::new(area, 0);
        let Some((hand, table)) = &mut self.dealt else { return self.draw_entering(view, layout) };
        let message = match &table.remark {
            Some(Remark::Reply(reply)) => lang.own_reply(hand, reply),
            _ => table.message(lang),
        };
        if matches!(table.remark, Some(Remark::Reply(Reply::Revealed))) {
            // The list is what was asked for, so it gets the message's rows too.
            layout.pane = layout.pane.union(layout.message);
        } else {
            layout.draw_message(&message, view);
        }
        if hand.deal.solutions.is_empty() {
            // Hide the pane: the message already says that there are no solutions.
            layout.pane = Rect::ZERO;
        }
        let answer =
            Tone::Hint.says(table.finds.last().map(ToString::to_string).unwrap_or_default());
        let closed = Some(ClosedEntry { answer, next: Label::NextCards });
        table.draw(Captions { closed, ..Captions::default() }, Moment::of(session), &layout, view);
    }
}
