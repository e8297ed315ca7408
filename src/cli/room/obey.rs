//! Carries out the plain host's orders.

use std::io::{self, Write};
use std::ops::Range;

use itertools::Itertools;

use super::order::{Order, SeatOrder};
use crate::classroom::{GroupReport, Markbook, ReportPages, write_document};
use crate::cli::console::Console;
use crate::cli::output::text_width;
use crate::cli::solve::worked;
use crate::game::room::{Phase, Room, Seat, SeatName};
use crate::game::{Deal, OwnHand};
use crate::problem::Problem;
use crate::progress::{Group, GroupError, PlayerId, ProfileName};
use crate::session::{Hosting, RoomProblem, Session};
use crate::text::{Label, columns};

/// What the host has been asked to confirm. Any other line than `yes` drops it.
pub(super) enum Unconfirmed {
    DeletePlayer(PlayerId),
    DeleteGroup,
    /// If the player leaves meanwhile, the seat's number may be a newcomer's, so it has their name.
    Remove(usize, SeatName),
    Close,
}

pub(super) struct PlainHost<'a> {
    pub hosting: &'a mut Hosting,
    pub session: &'a mut Session,
    pub console: &'a mut Console,
    pub to_confirm: Option<Unconfirmed>,
    /// A person is typing the orders. A script's `remove` and `quit` are obeyed with no question.
    pub is_at_terminal: bool,
}

impl PlainHost<'_> {
    /// `asked` is the question that the host was asked just before this order.
    pub fn obey(&mut self, order: Order, asked: Option<Unconfirmed>) -> Result<(), Problem> {
        let lang = self.session.lang;
        let now = self.session.now();
        match order {
            Order::Start if matches!(self.room().phase(), Phase::Playing | Phase::Showing) => {
                self.console.line(&lang.host_words())?;
            }
            Order::Start => self.hosting.start(now).map_err(Problem::Undealable)?,
            Order::Next => self.hosting.change(now, Room::next),
            Order::Pause(is_paused) => self.hosting.change(now, |room| room.set_paused(is_paused)),
            Order::Lock(is_locked) => {
                self.hosting.change(now, |room| room.is_locked = is_locked);
                self.tell_setting(Label::LockRoom, lang.on_or_off(is_locked))?;
            }
            Order::Lesson(lesson) => {
                self.hosting.change(now, |room| room.hold_to(lesson));
                self.tell_setting(Label::HoldLesson, &lang.lesson_choice(lesson))?;
            }
            Order::Seats => self.list_seats()?,
            Order::Seat(seat, order) => self.obey_for_seat(seat, order)?,
            Order::LetIn => {
                let (seat, _) = self.room().asked_for().ok_or(RoomProblem::NobodyIsAsking)?;
                self.obey_for_seat(seat, SeatOrder::LetIn)?;
            }
            Order::AddPlayer(name) => {
                self.hosting.change_group(now, |group| group.add(name))?;
                self.tell_group()?;
            }
            Order::MakeGroup(name) => {
                self.hosting.make_group(name, &self.session.profile.groups(), now)?;
                self.tell_group()?;
            }
            Order::NewCode => self.hosting.change_code(now)?,
            Order::DeleteGroup => {
                let group = self.hosting.group().ok_or(RoomProblem::NoGroup)?;
                self.console.line(&lang.confirm_deletion(group.name()))?;
                self.to_confirm = Some(Unconfirmed::DeleteGroup);
            }
            Order::Yes => match asked {
                Some(Unconfirmed::DeletePlayer(id)) => {
                    self.delete(|mut group| group.delete_member(&id))?
                }
                Some(Unconfirmed::DeleteGroup) => self.delete(Group::delete)?,
                Some(Unconfirmed::Remove(number, name)) => {
                    if self.seat(number)?.name == name {
                        self.hosting.remove(number, now);
                    }
                }
                // The loop has closed the room before it comes to this.
                Some(Unconfirmed::Close) | None => self.console.line(&lang.host_words())?,
            },
            Order::Show(cards) => self.show(cards)?,
            Order::Report => {
                let text = self.report().text(self.console.wording(), text_width(None));
                self.console.raw().write_all(text.as_bytes())?;
            }
            Order::Save => self.save_report()?,
            Order::Malformed => self.console.lines(lang.host_help().lines())?,
        }
        Ok(())
    }

    fn report(&self) -> GroupReport {
        let book = Markbook::of_room(self.hosting.group(), self.hosting.ledger());
        GroupReport::new(&book, book.latest())
    }

    /// Writes the report as a page next to the results, under a name that is not taken.
    fn save_report(&mut self) -> Result<(), Problem> {
        let results = self.hosting.results().ok_or(RoomProblem::NoResults)?;
        let endings = (2..).map(|number| format!("{number}.html"));
        let endings = std::iter::once("html".to_owned()).chain(endings);
        let mut paths = endings.map(|ending| results.with_extension(ending));
        let path = paths.find(|path| !path.exists()).unwrap_or_default();
        let page = self.report().html(ReportPages::ClassAndPupils, self.console.wording());
        write_document(&path, page.as_bytes(), None)?;
        Ok(self.console.line(&self.console.lang.report_is_in(&path))?)
    }

    fn obey_for_seat(&mut self, number: usize, order: SeatOrder) -> Result<(), Problem> {
        let lang = self.session.lang;
        let now = self.session.now();
        let seat = self.seat(number)?;
        match order {
            SeatOrder::Rename(name) => self.hosting.rename(number, name, now)?,
            SeatOrder::Remove if self.is_at_terminal => {
                let question = lang.confirm_removal(seat);
                self.to_confirm = Some(Unconfirmed::Remove(number, seat.name.clone()));
                self.console.line(&question)?;
            }
            SeatOrder::Remove => self.hosting.remove(number, now),
            SeatOrder::LetIn => {
                let said = lang.seat_is_open(seat.name.as_str());
                self.hosting.let_in(number, now);
                self.console.line(&said)?;
            }
            SeatOrder::Delete => {
                let name = seat.listed_as.as_ref().ok_or(RoomProblem::NoGroup)?.to_string();
                self.to_confirm =
                    self.hosting.player_of(number).cloned().map(Unconfirmed::DeletePlayer);
                self.console.line(&lang.confirm_deletion(&name))?;
            }
            SeatOrder::Give { to, hands } => self.give(number, to, hands)?,
            SeatOrder::Link(name) => self.link(number, name)?,
            SeatOrder::From(lesson) => {
                self.hosting.change(now, |room| {
                    room.seat_mut(number).map(|seat| seat.pitch.start_at(lesson))
                });
                self.tell_setting(Label::FromLesson, &lang.lesson_choice(Some(lesson)))?;
            }
            SeatOrder::UpTo(lesson) => {
                self.hosting.change(now, |room| {
                    room.seat_mut(number).map(|seat| seat.pitch.ceiling = lesson)
                });
                self.tell_setting(Label::UpToLesson, &lang.lesson_choice(Some(lesson)))?;
            }
        }
        Ok(())
    }

    fn give(&mut self, from: usize, to: usize, hands: Option<Range<usize>>) -> Result<(), Problem> {
        let count = self.seat(from)?.hand_count();
        let hands = hands.unwrap_or(0..count);
        if hands.end > count {
            return Err(RoomProblem::NoSuchHands(count).into());
        }
        let giver = self.seat(from)?.full_name();
        let taker = self.seat(to)?.full_name();
        let said = self.session.lang.hands_given(hands.len(), giver.as_str(), taker.as_str());
        self.hosting.give_hands(from, to, hands, self.session.now())?;
        Ok(self.console.line(&said)?)
    }

    /// `name` is that of a player of the group, or else of a profile.
    fn link(&mut self, seat: usize, name: &str) -> Result<(), Problem> {
        let (player, shown) = match self.hosting.group().and_then(|group| group.find(name)) {
            Some(member) => (member.id.clone(), member.name.to_string()),
            None => {
                let typed = ProfileName::new(name).map_err(Problem::Name)?;
                let profile = self.session.profile.sibling(typed).name().clone();
                (PlayerId::Profile(profile.clone()), self.session.lang.player(&profile))
            }
        };
        self.hosting.give_seat(seat, Some(player), self.session.now())?;
        Ok(self.tell_setting(Label::GiveSeat, &shown)?)
    }

    fn delete(
        &mut self,
        delete: impl FnOnce(Group) -> Result<(), GroupError>,
    ) -> Result<(), Problem> {
        delete(self.hosting.group().ok_or(RoomProblem::NoGroup)?.clone())?;
        self.hosting.follow_group(self.session.now())?;
        Ok(self.console.line(self.session.lang.deleted())?)
    }

    /// The teacher's roster, with each seat's number, and the numbers of its hands for `give`.
    fn list_seats(&mut self) -> io::Result<()> {
        let lang = self.session.lang;
        let row =
            |number: String, hands: String, [name, hand, solves, stuck, presence]: [String; 5]| {
                [number, name, hand, solves, hands, stuck, presence]
            };
        let headings = lang.roster_headings().map(str::to_owned);
        let mut rows = vec![row(String::new(), lang.hands_played().to_owned(), headings)];
        for (number, seat) in self.room().seats_by_need() {
            let runs = seat.hands_by_device().into_iter();
            let hands = runs.map(|run| format!("{}-{}", run.start + 1, run.end)).join(" ");
            rows.push(row((number + 1).to_string(), hands, lang.roster_row(self.room(), seat)));
        }
        self.console.lines(columns(&rows, 0..1))
    }

    fn show(&mut self, cards: &str) -> Result<(), Problem> {
        let lang = self.session.lang;
        let Deal { puzzle, solutions, .. } = match OwnHand::read(cards, self.hosting.house()) {
            Ok(hand) => hand.deal,
            Err(error) => return Ok(self.console.line(&lang.own_hand_error(&error))?),
        };
        let count = lang.solution_count(solutions.len());
        self.console.line(&format!("{}{}{count}", puzzle.hand.typeset(), lang.colon()))?;
        worked(&solutions, &[], self.console)?;
        Ok(())
    }

    pub fn tell_group(&mut self) -> io::Result<()> {
        let lang = self.session.lang;
        self.console.lines(self.hosting.group().map(|group| lang.group_in_brief(group)))
    }

    fn tell_setting(&mut self, name: Label, value: &str) -> io::Result<()> {
        let lang = self.session.lang;
        self.console.line(&[lang.label(name), lang.colon(), value].concat())
    }

    fn room(&self) -> &Room {
        self.hosting.room()
    }

    fn seat(&self, number: usize) -> Result<&Seat, RoomProblem> {
        self.room().seat(number).ok_or(RoomProblem::NoSuchSeat)
    }
}
