//! Which devices are owed a view, and sending it. `seat_page` builds the page in between.

use std::hash::BuildHasher;
use std::time::{Duration, Instant};

use rustc_hash::FxBuildHasher;

use super::Hosting;
use super::devices::Device;
use crate::game::room::{NoSeat, Presence};
use crate::language::Lang;
use crate::net::Call;
use crate::net::messages::{SeatPage, SeatView, Ticket, VERSION};

/// A poll is answered after this long even if nothing changed, before any proxy gives up on it.
const LONGEST_POLL: Duration = Duration::from_secs(15);
const TIME_FOR_LAST_CALLS: Duration = Duration::from_millis(500);
const PRESENCE_CHECK: Duration = Duration::from_secs(1);

/// A call that is held until its seat's page no longer has `stamp`.
#[derive(Debug)]
pub(super) struct Poll {
    pub call: Call,
    stamp: u32,
    until: Instant,
}

impl Poll {
    pub fn new(call: Call, stamp: u32, now: Instant) -> Self {
        Self { call, stamp, until: now + LONGEST_POLL }
    }
}

/// Whom a page is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Viewer {
    Seat(usize),
    Door(Option<DoorNotice>),
    /// A tab whose seat a newer tab has taken.
    OldTab,
    /// A `join` that sat down before the host chose a deck which it cannot read.
    OlderJoin(usize),
}

/// Why a caller is at the door and not in a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DoorNotice {
    NoSeat(NoSeat),
    /// Their token is no seat's any more.
    SeatIsGone,
    NewerVersion,
    /// The caller is a `join` that cannot read the cards of this room's deck.
    OlderJoin,
}

/// A device that needs a page.
#[derive(Debug)]
pub(crate) struct PageRequest {
    pub viewer: Viewer,
    pub lang: Lang,
    caller: Caller,
}

#[derive(Debug)]
enum Caller {
    /// Unlike a poll, it is answered even if the page has not changed.
    Call(Call),
    Poll(Poll),
}

impl PageRequest {
    pub(super) fn new(call: Call, viewer: Viewer, lang: Lang) -> Self {
        Self { viewer, lang, caller: Caller::Call(call) }
    }
}

impl Hosting {
    /// The calls that were just taken come first, and then the polls whose page may have changed.
    pub fn next_page_request(&mut self) -> Option<PageRequest> {
        let mut request = loop {
            match self.answers.pop_front().or_else(|| self.take_due_poll()) {
                Some(request) => break request,
                None => self.wait_for_last_call()?,
            }
        };
        // The seat may have been removed, or taken over by a newer tab, since the call came.
        if let Viewer::Seat(seat) = request.viewer {
            let (Caller::Call(call) | Caller::Poll(Poll { call, .. })) = &request.caller;
            request.viewer = match self.devices.get(&seat) {
                Some(device) if !device.is_author_of(call) => Viewer::Door(None),
                Some(device) if call.request.tab.is_some_and(|tab| tab != device.tab) => {
                    Viewer::OldTab
                }
                Some(_) if self.must_update(call) => Viewer::OlderJoin(seat),
                Some(_) => Viewer::Seat(seat),
                None => Viewer::Door(None),
            };
        }
        Some(request)
    }

    /// A guest may be between two polls when the room closes, and would miss the standings. This
    /// waits a moment for such a guest to call, and is `None` when there is none to wait for.
    fn wait_for_last_call(&mut self) -> Option<()> {
        let now = self.closed_at?;
        let is_here =
            |seat| self.room.seat(seat).is_some_and(|seat| seat.presence == Presence::Here);
        self.devices.iter().find(|&(&seat, device)| is_here(seat) && !device.has_last_page)?;
        let wait = (now.instant + TIME_FOR_LAST_CALLS).checked_duration_since(Instant::now())?;
        let call = self.server.calls.recv_timeout(wait.min(TIME_FOR_LAST_CALLS)).ok()?;
        self.take_call(call, now);
        Some(())
    }

    fn take_due_poll(&mut self) -> Option<PageRequest> {
        if self.next_refresh.is_some() {
            return None;
        }
        let seat = self.seat_with_due_poll()?;
        let device = self.devices.get_mut(&seat)?;
        let caller = Caller::Poll(device.poll.take()?);
        Some(PageRequest { viewer: Viewer::Seat(seat), lang: device.lang, caller })
    }

    fn seat_with_due_poll(&self) -> Option<usize> {
        let is_due = |device: &Device| {
            device.poll.as_ref().is_some_and(|poll| {
                device.known != Some((poll.stamp, self.revision))
                    || poll.call.request.tab.is_some_and(|tab| tab != device.tab)
                    || self.last_tick >= poll.until
            })
        };
        self.devices.iter().find(|(_, device)| is_due(device)).map(|(&seat, _)| seat)
    }

    /// A poll whose page has not changed goes on waiting.
    pub fn send_page(&mut self, request: PageRequest, page: SeatPage) {
        let stamp = FxBuildHasher.hash_one(&page) as u32;
        let seat = match request.viewer {
            Viewer::Seat(seat) | Viewer::OlderJoin(seat) => Some(seat),
            Viewer::Door(_) | Viewer::OldTab => None,
        };
        let mut device = seat.and_then(|seat| self.devices.get_mut(&seat));
        if let Some(device) = &mut device {
            device.known = Some((stamp, self.revision));
            device.has_last_page = self.closed_at.is_some();
        }
        let call = match (request.caller, device) {
            (Caller::Poll(poll), Some(device))
                if poll.stamp == stamp && self.last_tick < poll.until =>
            {
                device.poll = Some(poll);
                return;
            }
            (Caller::Poll(Poll { call, .. }) | Caller::Call(call), _) => call,
        };
        self.views_sent += 1;
        let view = SeatView {
            v: VERSION,
            run: self.run,
            serial: self.views_sent,
            stamp,
            seat: seat.and_then(|seat| self.ticket(seat)),
            clock: seat.and_then(|seat| self.clock_of(seat)),
            page,
        };
        call.answer(seat, view);
    }

    fn ticket(&self, seat: usize) -> Option<Ticket> {
        let device = self.devices.get(&seat)?;
        let moves = self.room.seat(seat)?.last_move;
        Some(Ticket { token: device.token.clone(), tab: device.tab, moves })
    }

    fn clock_of(&self, seat: usize) -> Option<[u64; 2]> {
        let left = self.room.time_left(self.room.seat(seat)?.turn.as_ref()?)?;
        let limit = self.room.plan().time_limit?;
        Some([left, limit].map(|time| time.as_millis() as u64))
    }

    /// How long until there is work that no guest's call will announce.
    pub fn until_due(&self, now: Instant) -> Duration {
        let is_behind = !self.answers.is_empty() || self.seat_with_due_poll().is_some();
        let due = self.next_refresh.or(is_behind.then_some(now));
        let due = self.held_joins.iter().map(|held| held.until).chain(due).min();
        let waits = [due.map(|due| due.saturating_duration_since(now)), self.room.until_deadline()];
        waits.into_iter().flatten().fold(PRESENCE_CHECK, Duration::min)
    }
}
