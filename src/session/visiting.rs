//! Playing in someone else's room. The host holds all the state; this keeps its latest view.

use std::time::{Duration, Instant};

use itertools::Itertools;

use super::{Aid, HandView, Playable, Session, TimeLeft};
use crate::cards::Puzzle;
use crate::coach::{Judged, Position};
use crate::expr::Expr;
use crate::game::room::Onward;
use crate::game::{Move, Reply, Setup, Timer};
use crate::language::Lang;
use crate::net::messages::{Ask, GuestMove, PageAction, Scene, SeatCards, SeatView};
use crate::net::{Address, Client, JoinError, News};
use crate::parser::MAX_LENGTH;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Link {
    Up,
    CutOff,
    /// The host closed the room.
    Closed,
    /// The host stopped answering, and the client has given up.
    Lost,
    /// The host removed the seat, or gave it to someone else. The view says so.
    Unseated,
}

#[derive(Debug)]
pub(crate) struct Visit {
    pub view: SeatView,
    pub link: Link,
    client: Client,
    /// The player's own choices, for when they leave.
    setup: Setup,
    /// The language that the host was last asked for.
    lang: Lang,
    /// When the view arrived, which its clock counts from.
    received: Instant,
    moves_sent: u32,
    /// The time of the last [`Self::hear`].
    now: Instant,
    /// The hand in `view`, parsed.
    dealt: Option<ParsedHand>,
}

impl Visit {
    /// Waits a few seconds at most for the host's answer.
    pub fn join(
        address: &str,
        name: &str,
        setup: Setup,
        session: &Session,
    ) -> Result<Self, JoinError> {
        let address = Address::parse(address).ok_or(JoinError::NotAnAddress)?;
        let mut visit = Self {
            view: SeatView::default(),
            link: Link::Up,
            client: Client::join(&address, name, session.lang.tag(), &session.bell)?,
            setup,
            lang: session.lang,
            received: session.now().instant,
            moves_sent: 0,
            now: session.now().instant,
            dealt: None,
        };
        visit.hear(session.now().instant);
        Ok(visit)
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Takes the next of the host's news, and returns whether there was any.
    pub fn hear(&mut self, now: Instant) -> bool {
        self.now = now;
        let Ok(news) = self.client.news.try_recv() else { return false };
        self.link = match news {
            _ if self.is_over() => self.link,
            News::View(view) if view.run != self.view.run && self.view.seat.is_some() => {
                self.rejoin(now)
            }
            News::View(view) => {
                // The answer to a move and that to a poll can overtake each other.
                if view.serial > self.view.serial {
                    self.view = *view;
                    self.received = now;
                    self.dealt = self.cards().and_then(read_hand);
                }
                if self.view.seat.is_some() { Link::Up } else { Link::Unseated }
            }
            News::CutOff => Link::CutOff,
            News::Closed => Link::Closed,
            News::Lost => Link::Lost,
        };
        true
    }

    /// Takes the seat of the same name at a host that has been restarted.
    fn rejoin(&mut self, now: Instant) -> Link {
        let Ok(client) = self.client.join_again(&self.view.page.name, self.lang.tag()) else {
            return Link::Unseated;
        };
        self.client = client;
        self.view = SeatView::default();
        self.moves_sent = 0;
        self.hear(now);
        Link::Up
    }

    /// The hand that the seat has passed, while it can take that back with [`Move::Undo`].
    pub fn passed_hand(&self) -> Option<u32> {
        let take_back = self.view.page.actions.iter().find(|action| action.name == "undo");
        take_back.filter(|_| !self.is_over()).map(|action| action.hand)
    }

    fn send(&mut self, action: &Move) {
        let hand = match action {
            Move::Undo => self.passed_hand(),
            _ => self.cards().map(|cards| cards.hand),
        };
        let Some(hand) = hand else { return };
        // One character too many is enough for the host to say that the text is too long.
        let capped = |text: &str| text.chars().take(MAX_LENGTH + 1).collect();
        let play = match action {
            Move::Answer(text) => GuestMove::Answer { text: capped(text) },
            Move::Hint(Position::Typed(text)) => GuestMove::Hint { text: capped(text) },
            Move::Hint(Position::Piles(piles)) => {
                let steps = piles.iter().flat_map(Expr::steps);
                GuestMove::Hint { text: steps.map(|step| format!("{step}, ")).join("") }
            }
            Move::Skip | Move::Reveal => GuestMove::Pass,
            Move::Undo => GuestMove::Undo,
            _ => return,
        };
        self.send_move(hand, play);
    }

    /// The moves that a learner has between hands, each with the label of its button.
    pub fn onward_moves(&self) -> Vec<(Onward, &PageAction)> {
        let offered = |onward: Onward| {
            let action =
                self.view.page.actions.iter().find(|action| action.name == onward.name())?;
            (!self.is_over()).then_some((onward, action))
        };
        [Onward::Next, Onward::Back].into_iter().filter_map(offered).collect()
    }

    /// Returns whether the move was on offer.
    pub fn go_on(&mut self, onward: Onward) -> bool {
        let offer = self.onward_moves().into_iter().find(|&(offered, _)| offered == onward);
        let Some(hand) = offer.map(|(_, action)| action.hand) else { return false };
        let play = match onward {
            Onward::Next => GuestMove::Next,
            Onward::Back => GuestMove::Back,
        };
        self.send_move(hand, play);
        true
    }

    fn send_move(&mut self, hand: u32, play: GuestMove) {
        self.moves_sent = self.moves_sent.max(self.moves_answered()).saturating_add(1);
        self.client.send(Ask::Move { hand, number: self.moves_sent, play }, None);
    }

    /// The host words the view, so it must be told when the language changes.
    pub fn ask_for_language(&mut self, lang: Lang) {
        if lang != self.lang {
            self.lang = lang;
            self.client.send(Ask::Look, Some(lang.tag()));
        }
    }

    /// The hand that can be played now.
    pub fn cards(&self) -> Option<&SeatCards> {
        if let (Scene::Play(cards), false) = (&self.view.page.scene, self.is_over()) {
            Some(cards)
        } else {
            None
        }
    }

    pub fn moves_answered(&self) -> u32 {
        self.view.seat.as_ref().map_or(0, |ticket| ticket.moves)
    }

    pub fn awaits_verdict(&self) -> bool {
        self.moves_answered() < self.moves_sent && !self.is_over()
    }

    pub fn is_over(&self) -> bool {
        !matches!(self.link, Link::Up | Link::CutOff)
    }

    /// The hand's clock, and the time that it began with.
    pub fn clock(&self, now: Instant) -> Option<(Timer, Duration)> {
        let millis = self.cards().and(self.view.clock)?;
        let [left, limit] = millis.map(|millis| Duration::from_millis(millis.min(u32::MAX.into())));
        let passed = now.saturating_duration_since(self.received);
        Some((Timer::Down(left.saturating_sub(passed)), limit))
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        if self.link == Link::Up {
            self.client.leave();
        }
    }
}

/// What the host sends as text, in the engine's types.
#[derive(Debug)]
struct ParsedHand {
    puzzle: Puzzle,
    begun: Option<Expr>,
    finds: Vec<Expr>,
}

/// `None` if the host's cards are no hand. A find that is not right is left out.
fn read_hand(cards: &SeatCards) -> Option<ParsedHand> {
    let puzzle = cards.puzzle()?;
    let right = |text: &String| Judged::new(&puzzle, text).right().cloned();
    let finds = cards.finds.iter().filter_map(right).collect();
    Some(ParsedHand { puzzle, begun: cards.begun_step(), finds })
}

impl Playable for Visit {
    fn hand(&self) -> Option<HandView<'_>> {
        let cards = self.cards()?;
        let ParsedHand { puzzle, begun, finds } = self.dealt.as_ref()?;
        let (timer, limit) = self.clock(self.now).unzip();
        let mut view = HandView::open(cards.hand as usize, puzzle);
        view.finds = finds;
        view.begun = begun.as_ref();
        view.state.submits_last_merge = self.view.page.stars.is_some();
        view.state.hides_values = cards.hides_values;
        view.state.aid = cards.is_open.then_some(Aid::Hint);
        view.state.time = TimeLeft::of(timer, limit);
        Some(view)
    }

    fn play(&mut self, action: &Move, _: &mut Session) -> Option<Reply> {
        self.send(action);
        None
    }
}
