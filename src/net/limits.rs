//! How much one guest may ask of the host. `docs/room.md` lists these limits.
//!
//! A seated guest is limited by seat, so that nobody else can use up its share. Everyone else is
//! limited by IP address, generously, because a whole class may be behind one.

use std::collections::{HashMap, VecDeque};
use std::net::IpAddr;
use std::time::Instant;

use tokio::task::AbortHandle;

use super::messages::{Ask, GuestMove, Request};

/// The size of a token bucket, and how fast it fills.
#[derive(Clone, Copy)]
struct Rate {
    burst: f64,
    per_second: f64,
}

const FOR_A_SEAT: Rate = Rate { burst: 300.0, per_second: 120.0 };
/// One load of the page is 17 requests.
const AT_THE_DOOR: Rate = Rate { burst: 2000.0, per_second: 100.0 };
const WRONG_CODES: Rate = Rate { burst: 200.0, per_second: 5.0 };

const CONNECTIONS_OF_A_SEAT: usize = 6;
const CONNECTIONS_WITH_NO_SEAT: usize = 512;
const ADDRESSES_REMEMBERED: usize = 4096;

/// Every connection is an open file, and macOS allows a process 256 until it asks for more.
#[cfg(unix)]
pub(super) fn raise_open_file_limit() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    /// Twice the connections that 60 seats and the guests with no seat may have open.
    const WANTED: u64 = 2048;
    let limit = getrlimit(Resource::Nofile);
    let allowed = limit.maximum.unwrap_or(WANTED).min(WANTED);
    if limit.current.is_some_and(|current| current < allowed) {
        // If this is refused, the listener makes room by closing idle connections.
        _ = setrlimit(Resource::Nofile, Rlimit { current: Some(allowed), ..limit });
    }
}

struct Bucket {
    rate: Rate,
    tokens: f64,
    filled: Instant,
}

impl Bucket {
    fn new(rate: Rate) -> Self {
        Self { rate, tokens: rate.burst, filled: Instant::now() }
    }

    fn has(&mut self, cost: f64) -> bool {
        let since = std::mem::replace(&mut self.filled, Instant::now());
        let earned = (self.filled - since).as_secs_f64() * self.rate.per_second;
        self.tokens = (self.tokens + earned).min(self.rate.burst);
        self.tokens >= cost
    }

    fn take(&mut self, cost: f64) -> bool {
        let has = self.has(cost);
        self.tokens -= if has { cost } else { 0.0 };
        has
    }
}

/// The rate limits of one IP address, for its requests that belong to no seat.
struct Stranger {
    requests: Bucket,
    wrong_codes: Bucket,
}

#[derive(Default)]
pub(super) struct Limits {
    /// By seat number: its token, as the host last sent it, and its bucket.
    seats: HashMap<usize, (String, Bucket)>,
    strangers: HashMap<IpAddr, Stranger>,
    /// Open connections, oldest first, by the seat that they last served.
    connections: HashMap<Option<usize>, VecDeque<(u64, AbortHandle)>>,
}

impl Limits {
    fn stranger(&mut self, peer: IpAddr) -> &mut Stranger {
        if self.strangers.len() > ADDRESSES_REMEMBERED {
            self.strangers.clear();
        }
        self.strangers.entry(peer).or_insert_with(|| Stranger {
            requests: Bucket::new(AT_THE_DOOR),
            wrong_codes: Bucket::new(WRONG_CODES),
        })
    }

    pub fn may_guess(&mut self, peer: IpAddr) -> bool {
        self.stranger(peer).wrong_codes.has(1.0)
    }

    pub fn count_wrong_code(&mut self, peer: IpAddr) {
        self.stranger(peer).wrong_codes.take(1.0);
    }

    /// Once an address has guessed too many codes, even the right one is refused. Otherwise the
    /// answer would still tell it which guess was right.
    pub fn admits_stranger(&mut self, peer: IpAddr) -> bool {
        self.may_guess(peer) && self.stranger(peer).requests.take(1.0)
    }

    /// Charges a request to its seat, or to its address if its token is no seat's.
    pub fn admits(
        &mut self,
        Request { token, ask, .. }: &Request,
        peer: IpAddr,
        connection: u64,
    ) -> bool {
        let seat = self.seats.iter_mut().find(|(_, (known, _))| Some(known) == token.as_ref());
        let Some((&seat, (_, bucket))) = seat else { return self.admits_stranger(peer) };
        // A hint is the most work for the host.
        let cost = match ask {
            Ask::Move { play: GuestMove::Hint { .. }, .. } => 40.0,
            Ask::Move { .. } => 4.0,
            _ => 1.0,
        };
        let is_admitted = bucket.take(cost);
        if is_admitted {
            self.assign_connection(connection, seat);
        }
        is_admitted
    }

    pub fn learn_token(&mut self, seat: usize, token: &str) {
        if self.seats.get(&seat).is_none_or(|(known, _)| known != token) {
            self.seats.insert(seat, (token.to_owned(), Bucket::new(FOR_A_SEAT)));
        }
    }

    /// Past the limit the oldest connection is closed, not the new one, so that idle connections
    /// cannot keep anyone out.
    pub fn add_connection(&mut self, seat: Option<usize>, connection: (u64, AbortHandle)) {
        let open = self.connections.entry(seat).or_default();
        open.retain(|(_, task)| !task.is_finished());
        open.push_back(connection);
        let most = if seat.is_some() { CONNECTIONS_OF_A_SEAT } else { CONNECTIONS_WITH_NO_SEAT };
        if open.len() > most {
            self.close_oldest(seat);
        }
    }

    pub fn close_oldest(&mut self, seat: Option<usize>) {
        if let Some((_, task)) = self.connections.entry(seat).or_default().pop_front() {
            task.abort();
        }
    }

    /// Counts a connection as the seat's from now on.
    fn assign_connection(&mut self, id: u64, seat: usize) {
        let strangers = self.connections.entry(None).or_default();
        let place = strangers.iter().position(|connection| connection.0 == id);
        if let Some(connection) = place.and_then(|place| strangers.remove(place)) {
            self.add_connection(Some(seat), connection);
        }
    }
}
