//! The guests' devices: which has which seat, whether it is connected, and answering its calls.

use std::hash::BuildHasher;
use std::time::{Duration, Instant};

use itertools::Itertools;
use rustc_hash::FxBuildHasher;

use super::Hosting;
use crate::cards::Op;
use crate::clock::Now;
use crate::coach::Position;
use crate::game::Move;
use crate::game::room::{BadName, NoSeat, Phase, Presence, Room, SeatName};
use crate::language::Lang;
use crate::net::Call;
use crate::net::messages::{Ask, GuestMove, Request, SeatPage, SeatView, Ticket, VERSION};

/// A poll is answered after this long even if nothing changed, before any proxy gives up on it.
const LONGEST_POLL: Duration = Duration::from_secs(15);
/// A device with no poll open is away after this long, which is time enough for a reload.
const AWAY_AFTER: Duration = Duration::from_secs(5);
/// After a guest changes the room, the others are told this much later. When all answer at once,
/// the verdicts then go out first, and each guest gets one new view and not one for every answer.
const REFRESH_DELAY: Duration = Duration::from_millis(50);
const PRESENCE_CHECK: Duration = Duration::from_secs(1);
/// A shorter nonce could be guessed, and would give the seat away.
const SHORTEST_NONCE: usize = 16;

#[derive(Debug)]
pub(super) struct Device {
    token: String,
    nonce: Option<String>,
    /// The newest tab. Requests from older ones are refused.
    tab: u32,
    lang: Lang,
    /// When it last had a request open. `None` once it has said that it is leaving.
    heard: Option<Instant>,
    poll: Option<Poll>,
    /// The stamp of its view, and the revision of the room that this was worked out for.
    known: Option<(u32, u64)>,
}

#[derive(Debug)]
struct Poll {
    call: Call,
    stamp: u32,
    until: Instant,
}

/// Whom a page is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Viewer {
    Seat(usize),
    Door(Option<Turned>),
    /// A tab whose seat a newer tab has taken.
    OldTab,
}

/// Why a guest was turned away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turned {
    Name(BadName),
    NoSeat(NoSeat),
    /// Their token is no seat's any more.
    SeatIsGone,
    NewerVersion,
}

/// Words a page. It is passed in because `text` depends on this module.
type Wording = fn(Lang, &Room, Viewer) -> SeatPage;

impl Hosting {
    /// Answers the guests who have called, and those who are waiting for a change that has come.
    pub fn serve(&mut self, now: Now, wording: Wording) {
        for call in self.server.calls.try_iter().collect_vec() {
            if !matches!(call.request.ask, Ask::Wait { .. } | Ask::Look) {
                self.next_refresh.get_or_insert(now.instant + REFRESH_DELAY);
            }
            self.take_call(call, now, wording);
        }
        self.check_presence(now);
        if self.next_refresh.is_none_or(|due| due <= now.instant) {
            self.next_refresh = None;
            self.refresh(now.instant, wording);
        }
    }

    fn take_call(&mut self, call: Call, now: Now, wording: Wording) {
        let viewer = self.identify(&call.request, now);
        let Viewer::Seat(seat) = viewer else { return self.answer(call, viewer, wording) };
        let Some(device) = self.devices.get_mut(&seat) else { return };
        device.heard = Some(now.instant);
        if let Some(tag) = &call.request.lang {
            device.lang = Lang::from_tag(tag);
            device.known = None;
        }
        match &call.request.ask {
            &Ask::Wait { stamp } => {
                let earlier =
                    device.poll.replace(Poll { call, stamp, until: now.instant + LONGEST_POLL });
                return earlier
                    .into_iter()
                    .for_each(|poll| self.answer(poll.call, viewer, wording));
            }
            Ask::Move { hand, number, play } => {
                self.change(now, |room| room.receive(seat, *hand, *number, &move_of(play)));
            }
            Ask::Leave if self.room.phase() != Phase::Lobby => device.heard = None,
            Ask::Leave if self.room.refusal() == Some(NoSeat::NotListed) => self.free(seat, now),
            Ask::Leave => self.remove(seat, now),
            Ask::Look | Ask::Join { .. } => {}
        }
        self.answer(call, viewer, wording);
    }

    /// Finds the caller's seat by its token, or seats a caller who asks to join.
    fn identify(&mut self, request: &Request, now: Now) -> Viewer {
        let nonce = if let Ask::Join { nonce, .. } = &request.ask { nonce.clone() } else { None };
        let nonce = nonce.filter(|nonce| (SHORTEST_NONCE..100).contains(&nonce.len()));
        let is_callers = |device: &Device| {
            request.token.as_ref() == Some(&device.token)
                || (nonce.is_some() && nonce == device.nonce)
        };
        match (self.devices.iter_mut().find(|(_, device)| is_callers(device)), &request.ask) {
            _ if request.v > VERSION => Viewer::Door(Some(Turned::NewerVersion)),
            (Some((_, device)), _) if request.tab.is_some_and(|tab| tab != device.tab) => {
                Viewer::OldTab
            }
            (Some((&seat, device)), _) => {
                device.tab = device.tab.wrapping_add(request.tab.is_none().into());
                Viewer::Seat(seat)
            }
            (None, Ask::Join { name, .. }) => self
                .seat(name, nonce, now)
                .map_or_else(|turned| Viewer::Door(Some(turned)), Viewer::Seat),
            (None, _) => Viewer::Door(request.token.as_ref().map(|_| Turned::SeatIsGone)),
        }
    }

    fn seat(&mut self, name: &str, nonce: Option<String>, now: Now) -> Result<usize, Turned> {
        let name = SeatName::new(name).map_err(Turned::Name)?;
        let seat = self.change(now, |room| room.join(&name)).map_err(Turned::NoSeat)?;
        let token = format!("{:032x}", rand::random::<u128>());
        self.devices.insert(
            seat,
            Device { token, nonce, tab: 1, lang: Lang::En, heard: None, poll: None, known: None },
        );
        Ok(seat)
    }

    pub fn remove(&mut self, seat: usize, now: Now) {
        self.free(seat, now);
        self.links.remove(&seat);
        self.change(now, |room| room.remove(seat));
    }

    /// Takes a seat from its device, with its score, so that someone who lost it can join as it.
    /// The device's open poll is kept until the next refresh, which tells it that the seat is gone.
    pub fn free(&mut self, seat: usize, now: Now) {
        self.own_seat = self.own_seat.filter(|&own| own != seat);
        let poll =
            self.devices.remove(&seat).and_then(|device| Some((device.poll?.call, device.lang)));
        self.unseated.extend(poll);
        self.change(now, |room| room.set_presence(seat, Presence::Vacant));
    }

    fn check_presence(&mut self, now: Now) {
        let mut changes = Vec::new();
        for (&seat, device) in &mut self.devices {
            device.poll.take_if(|poll| poll.call.is_abandoned());
            if let Some((heard, _)) = device.heard.as_mut().zip(device.poll.as_ref()) {
                *heard = now.instant;
            }
            let is_here = device.heard.is_some_and(|heard| now.instant < heard + AWAY_AFTER);
            let presence = if is_here { Presence::Here } else { Presence::Away };
            changes.extend(
                self.room
                    .seat(seat)
                    .filter(|seat| seat.presence != presence)
                    .map(|_| (seat, presence)),
            );
        }
        for (seat, presence) in changes {
            self.change(now, |room| room.set_presence(seat, presence));
        }
    }

    /// Answers each open poll whose view has changed, or whose time is up.
    fn refresh(&mut self, now: Instant, wording: Wording) {
        for (mut call, lang) in std::mem::take(&mut self.unseated) {
            call.request.lang = Some(lang.tag().to_owned());
            self.answer(call, Viewer::Door(Some(Turned::SeatIsGone)), wording);
        }
        for seat in self.seats_to_refresh(now).collect_vec() {
            let Some(poll) = self.devices.get_mut(&seat).and_then(|device| device.poll.take())
            else {
                continue;
            };
            let viewer = self.viewer_of(&poll.call, seat);
            let view = self.view(viewer, self.lang_of(&poll.call), wording);
            match self.devices.get_mut(&seat) {
                Some(device) if view.stamp == poll.stamp && now < poll.until => {
                    device.poll = Some(poll)
                }
                _ => poll.call.answer(Some(seat), view),
            }
        }
    }

    fn seats_to_refresh(&self, now: Instant) -> impl Iterator<Item = usize> {
        let is_due = move |device: &Device| {
            let is_stale = |poll: &Poll| {
                device.known != Some((poll.stamp, self.revision))
                    || poll.call.request.tab != Some(device.tab)
            };
            device.poll.as_ref().is_some_and(|poll| is_stale(poll) || now >= poll.until)
        };
        self.devices.iter().filter(move |(_, device)| is_due(device)).map(|(&seat, _)| seat)
    }

    /// How long until [`Self::serve`] has work that no guest's call will announce.
    pub fn until_due(&self, now: Instant) -> Duration {
        let is_behind = !self.unseated.is_empty() || self.seats_to_refresh(now).next().is_some();
        let due = self.next_refresh.or(is_behind.then_some(now));
        let refresh = due.map(|due| due.saturating_duration_since(now));
        [refresh, self.room.until_deadline()]
            .into_iter()
            .flatten()
            .fold(PRESENCE_CHECK, Duration::min)
    }

    /// A call may have been held while its seat was taken over by a newer tab, or removed.
    fn viewer_of(&self, call: &Call, seat: usize) -> Viewer {
        match self.devices.get(&seat) {
            Some(device) if call.request.tab.is_some_and(|tab| tab != device.tab) => Viewer::OldTab,
            Some(_) => Viewer::Seat(seat),
            None => Viewer::Door(None),
        }
    }

    fn answer(&mut self, call: Call, viewer: Viewer, wording: Wording) {
        let seat = if let Viewer::Seat(seat) = viewer { Some(seat) } else { None };
        let viewer = seat.map_or(viewer, |seat| self.viewer_of(&call, seat));
        let view = self.view(viewer, self.lang_of(&call), wording);
        call.answer(seat, view);
    }

    fn lang_of(&self, Call { request, .. }: &Call) -> Lang {
        let device =
            self.devices.values().find(|device| request.token.as_ref() == Some(&device.token));
        request
            .lang
            .as_deref()
            .map(Lang::from_tag)
            .or(device.map(|device| device.lang))
            .unwrap_or(Lang::En)
    }

    fn view(&mut self, viewer: Viewer, lang: Lang, wording: Wording) -> SeatView {
        self.views_sent += 1;
        let page = wording(lang, &self.room, viewer);
        let stamp = FxBuildHasher.hash_one(&page) as u32;
        let mut view =
            SeatView { v: VERSION, serial: self.views_sent, stamp, seat: None, clock: None, page };
        if let Viewer::Seat(number) = viewer
            && let Some((device, seat)) = self.devices.get_mut(&number).zip(self.room.seat(number))
        {
            device.known = Some((stamp, self.revision));
            view.seat = Some(Ticket {
                token: device.token.clone(),
                tab: device.tab,
                moves: seat.last_move,
            });
            let clock = seat
                .turn
                .as_ref()
                .and_then(|turn| self.room.time_left(turn))
                .zip(self.room.plan().time_limit);
            view.clock =
                clock.map(|(left, limit)| [left, limit].map(|time| time.as_millis() as u64));
        }
        view
    }
}

fn move_of(play: &GuestMove) -> Move {
    match *play {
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
    }
}
