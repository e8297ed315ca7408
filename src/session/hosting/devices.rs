//! The guests' devices: which has which seat, whether it is connected, and taking its calls.

use std::time::{Duration, Instant};

use itertools::Itertools;

use super::Hosting;
use super::views::{DoorNotice, PageRequest, Poll, Viewer};
use crate::cards::Op;
use crate::clock::Now;
use crate::coach::Position;
use crate::game::Move;
use crate::game::room::{NoSeat, Onward, Phase, Presence, Room};
use crate::language::Lang;
use crate::net::Call;
use crate::net::messages::{Ask, GuestMove, Request, VERSION};

/// A device with no poll open is away after this long, which is time enough for a reload.
const AWAY_AFTER: Duration = Duration::from_secs(5);
/// A device whose poll is ended early has this long to call again. A page sends its join again
/// after two seconds, so this is shorter.
const TIME_TO_SHOW_LIFE: Duration = Duration::from_millis(1500);
/// A shorter nonce could be guessed, and would give the seat away.
const SHORTEST_NONCE: usize = 16;
/// A page that waits for the host repeats its join. After this long without one, it has gone.
const REPEATED_KNOCK_LASTS: Duration = Duration::from_secs(6);
/// A join with no nonce, as from a terminal, is sent once.
const SINGLE_KNOCK_LASTS: Duration = Duration::from_secs(120);

#[derive(Debug)]
pub(super) struct Device {
    pub token: String,
    nonce: Option<String>,
    /// The newest tab. Requests from older ones are refused.
    pub tab: u32,
    pub lang: Lang,
    /// When it is away, unless it calls first. `None` once it has said that it is leaving.
    away_at: Option<Instant>,
    /// It keeps a poll open, so it would call again at once if that were answered.
    has_polled: bool,
    pub poll: Option<Poll>,
    /// The stamp of its view, and the room's `revision` when that stamp was computed.
    pub known: Option<(u32, u64)>,
    /// It has been sent a page since the room closed.
    pub has_last_page: bool,
}

impl Device {
    fn new(nonce: Option<String>, now: Instant) -> Self {
        Self {
            token: format!("{:032x}", rand::random::<u128>()),
            nonce,
            tab: 1,
            lang: Lang::En,
            away_at: Some(now + AWAY_AFTER),
            has_polled: false,
            poll: None,
            known: None,
            has_last_page: false,
        }
    }

    /// Whether `call` came from this device. A join always counts: it has no token yet, and is
    /// answered before its seat can pass to another device.
    pub fn is_author_of(&self, call: &Call) -> bool {
        matches!(call.request.ask, Ask::Join { .. })
            || call.request.token.as_ref() == Some(&self.token)
    }

    /// Whether `request` has this device's token, or repeats the join that seated it.
    fn has_sent(&self, request: &Request) -> bool {
        request.token.as_ref() == Some(&self.token)
            || self.nonce.as_deref().is_some_and(|nonce| nonce_of(request) == Some(nonce))
    }
}

fn nonce_of(request: &Request) -> Option<&str> {
    let Ask::Join { nonce, .. } = &request.ask else { return None };
    nonce.as_deref().filter(|nonce| (SHORTEST_NONCE..100).contains(&nonce.len()))
}

/// A join under the name of a seat that seems to be in use. It waits to learn whether it is.
#[derive(Debug)]
pub(super) struct HeldJoin {
    call: Call,
    seat: usize,
    /// When the seat's device is away, unless it calls first.
    pub until: Instant,
}

/// A request for a seat that only the host can give.
#[derive(Debug)]
pub(super) struct Knock {
    nonce: Option<String>,
    heard: Instant,
}

impl Hosting {
    /// Applies a guest's request to the room and queues its answer, unless it is a join that must
    /// wait.
    pub(super) fn take_call(&mut self, call: Call, now: Now) {
        match self.test_device_named_in(&call.request, now) {
            Some((seat, until)) => self.held_joins.push(HeldJoin { call, seat, until }),
            None => self.apply_call(call, now),
        }
    }

    /// A phone that dies leaves its poll open, so it seems connected, and its owner would be seated
    /// as a namesake. So a newcomer's join under its name ends that poll: a live device calls again
    /// at once. Returns the seat, and the moment by which it must have.
    fn test_device_named_in(&mut self, request: &Request, now: Now) -> Option<(usize, Instant)> {
        let Ask::Join { name, .. } = &request.ask else { return None };
        if self.devices.values().any(|device| device.has_sent(request)) {
            return None;
        }
        let (seat, _) = self.room.seat_named(name)?;
        let device = self.devices.get_mut(&seat).filter(|device| device.has_polled)?;
        let until = device.away_at?.min(now.instant + TIME_TO_SHOW_LIFE);
        device.away_at = Some(until);
        if let Some(poll) = device.poll.take() {
            self.answers.push_back(PageRequest::new(poll.call, Viewer::Seat(seat), device.lang));
        }
        Some((seat, until))
    }

    /// Applies the held joins whose seat's device has called again, or has run out of time to.
    pub(super) fn release_joins(&mut self, now: Now) {
        for held in std::mem::take(&mut self.held_joins) {
            let away_at = self.devices.get(&held.seat).and_then(|device| device.away_at);
            if away_at == Some(held.until) && now.instant < held.until {
                self.held_joins.push(held);
            } else {
                self.apply_call(held.call, now);
            }
        }
    }

    fn apply_call(&mut self, call: Call, now: Now) {
        let mut viewer = self.identify(&call, now);
        let mut lang = call.request.lang.as_deref().map(Lang::from_tag);
        if let Some(device) = self.devices.values().find(|device| device.has_sent(&call.request)) {
            lang.get_or_insert(device.lang);
        }
        if let Viewer::Seat(seat) = viewer
            && let Some(device) = self.devices.get_mut(&seat)
        {
            device.away_at = Some(now.instant + AWAY_AFTER);
            let wanted = *lang.get_or_insert(device.lang);
            if wanted != device.lang {
                device.lang = wanted;
                device.known = None;
            }
            match &call.request.ask {
                &Ask::Wait { stamp } => {
                    device.has_polled = true;
                    let earlier = device.poll.replace(Poll::new(call, stamp, now.instant));
                    let answer =
                        earlier.map(|poll| PageRequest::new(poll.call, viewer, device.lang));
                    self.answers.extend(answer);
                    return;
                }
                Ask::Move { hand, number, play } => {
                    self.change(now, |room| take_move(room, seat, *hand, *number, play));
                }
                Ask::Leave if self.room.phase() != Phase::Lobby => device.away_at = None,
                Ask::Leave | Ask::NotMe => {
                    self.give_up_seat(seat, now);
                    viewer = Viewer::Door(None);
                }
                Ask::Look | Ask::Join { .. } => {}
            }
        }
        self.answers.push_back(PageRequest::new(call, viewer, lang.unwrap_or(Lang::En)));
    }

    /// Whether the caller is an old `make24 join`, which cannot read the cards of this room's deck.
    pub(super) fn must_update(&self, call: &Call) -> bool {
        call.is_from_old_join && self.has_unusual_deck()
    }

    /// Finds the caller's seat by its token, or seats a caller who asks to join.
    fn identify(&mut self, call: &Call, now: Now) -> Viewer {
        let request = &call.request;
        if request.v > VERSION {
            return Viewer::Door(Some(DoorNotice::NewerVersion));
        }
        if matches!(request.ask, Ask::Join { .. }) && self.must_update(call) {
            return Viewer::Door(Some(DoorNotice::OlderJoin));
        }
        match (self.devices.iter_mut().find(|(_, device)| device.has_sent(request)), &request.ask) {
            (Some((_, device)), _) if request.tab.is_some_and(|tab| tab != device.tab) => {
                Viewer::OldTab
            }
            (Some((&seat, device)), _) => {
                device.tab = device.tab.wrapping_add(request.tab.is_none().into());
                Viewer::Seat(seat)
            }
            (None, Ask::Join { name, .. }) => {
                match self.seat_device(name, nonce_of(request), now) {
                    Ok(seat) => Viewer::Seat(seat),
                    Err(refusal) => Viewer::Door(Some(DoorNotice::NoSeat(refusal))),
                }
            }
            (None, Ask::NotMe) => Viewer::Door(None),
            (None, _) => Viewer::Door(request.token.as_ref().map(|_| DoorNotice::SeatIsGone)),
        }
    }

    fn seat_device(&mut self, name: &str, nonce: Option<&str>, now: Now) -> Result<usize, NoSeat> {
        let nonce = nonce.map(str::to_owned);
        // Someone who said goodbye was not cut off, so the host need not be asked for their seat.
        if let Some((seat, _)) = self.room.seat_named(name)
            && self.devices.get(&seat).is_some_and(|device| device.away_at.is_none())
            && !self.room.is_locked
        {
            self.unseat(seat, now);
        }
        let joined = self.change(now, |room| room.join(name));
        match joined {
            Ok(seat) => {
                self.devices.insert(seat, Device::new(nonce, now.instant));
                self.follow_course(seat, now);
                // Learn has nothing to wait for, so the first to come opens it.
                if self.room.phase() == Phase::Lobby && !self.room.plan().mode.is_a_game() {
                    _ = self.start(now);
                }
            }
            Err(NoSeat::AskTheHost(seat)) => {
                // Another device's knock does not replace one that is still being repeated.
                let earlier = self.knocks.get(&seat).and_then(|knock| knock.nonce.as_ref());
                if earlier.is_none() || earlier == nonce.as_ref() {
                    self.knocks.insert(seat, Knock { nonce, heard: now.instant });
                }
            }
            Err(_) => {}
        }
        joined
    }

    /// Gives a seat, with its score, to the device that is asking for it, or else to the next that
    /// does.
    pub fn let_in(&mut self, seat: usize, now: Now) {
        self.unseat(seat, now);
        self.change(now, |room| room.open_seat(seat));
        if let Some(Knock { nonce: nonce @ Some(_), .. }) = self.knocks.remove(&seat) {
            self.devices.insert(seat, Device::new(nonce, now.instant));
            self.change(now, |room| room.set_presence(seat, Presence::Here));
        }
        self.check_knocks(now);
    }

    /// A guest who has played nothing leaves no seat behind.
    fn give_up_seat(&mut self, seat: usize, now: Now) {
        if self.room.seat(seat).is_some_and(|seat| seat.hand_count() == 0) {
            self.remove(seat, now);
        } else {
            self.unseat(seat, now);
        }
    }

    /// Takes a seat from its device, which is told so, or from this computer's keyboard.
    pub(super) fn unseat(&mut self, seat: usize, now: Now) {
        self.dismiss_device(seat);
        self.change(now, |room| room.set_presence(seat, Presence::Vacant));
    }

    pub(super) fn dismiss_device(&mut self, seat: usize) {
        self.own_seat = self.own_seat.filter(|&own| own != seat);
        if let Some(Device { poll: Some(poll), lang, .. }) = self.devices.remove(&seat) {
            let door = Viewer::Door(Some(DoorNotice::SeatIsGone));
            self.answers.push_back(PageRequest::new(poll.call, door, lang));
        }
    }

    pub(super) fn move_device(&mut self, from: usize, to: usize) {
        self.dismiss_device(to);
        if self.own_seat == Some(from) {
            self.own_seat = Some(to);
        }
        if let Some(device) = self.devices.remove(&from) {
            self.devices.insert(to, device);
        }
    }

    pub(super) fn check_presence(&mut self, now: Now) {
        let mut changes = Vec::new();
        for (&seat, device) in &mut self.devices {
            device.poll.take_if(|poll| poll.call.is_abandoned());
            if device.poll.is_some() && device.away_at.is_some() {
                device.away_at = Some(now.instant + AWAY_AFTER);
            }
            let is_here = device.away_at.is_some_and(|away_at| now.instant < away_at);
            let presence = if is_here { Presence::Here } else { Presence::Away };
            if self.room.seat(seat).is_some_and(|seat| seat.presence != presence) {
                changes.push((seat, presence));
            }
        }
        for (seat, presence) in changes {
            self.change(now, |room| room.set_presence(seat, presence));
        }
    }

    /// Drops the knocks that have expired or whose seat is in use again, and updates each
    /// seat's `is_asked_for` to match.
    pub(super) fn check_knocks(&mut self, now: Now) {
        self.knocks.retain(|&seat, knock| {
            let is_in_use = self.room.seat(seat).is_none_or(|seat| seat.presence == Presence::Here);
            let lasts =
                if knock.nonce.is_some() { REPEATED_KNOCK_LASTS } else { SINGLE_KNOCK_LASTS };
            !is_in_use && now.instant < knock.heard + lasts
        });
        let seats = self.room.seats();
        let changed =
            seats.filter(|(number, seat)| seat.is_asked_for != self.knocks.contains_key(number));
        for number in changed.map(|(number, _)| number).collect_vec() {
            self.change(now, |room| room.seat_mut(number).map(|seat| seat.is_asked_for ^= true));
        }
    }
}

fn take_move(room: &mut Room, seat: usize, hand: u32, number: u32, sent: &GuestMove) {
    let action = match *sent {
        GuestMove::Answer { ref text } if Move::from_text(text) == Some(Move::NoSolution) => {
            Move::NoSolution
        }
        GuestMove::Answer { ref text } => Move::Answer(text.clone()),
        GuestMove::Hint { ref text } => Move::Hint(Position::Typed(text.trim_start().to_owned())),
        GuestMove::Merge { from, sign, to } => {
            match Op::ALL.into_iter().find(|op| op.ascii() == sign) {
                Some(sign) => Move::Merge { from, sign, to },
                None => Move::Answer(sign.to_string()),
            }
        }
        GuestMove::Undo => Move::Undo,
        GuestMove::Pass => Move::Skip,
        GuestMove::Next => return room.go_on(seat, hand, number, Onward::Next),
        GuestMove::Back => return room.go_on(seat, hand, number, Onward::Back),
    };
    room.receive(seat, hand, number, &action);
}
