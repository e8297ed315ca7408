//! A guest's side of a room, for `make24 join`. One thread polls, and another sends moves in order.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use ureq::Agent;

use super::messages::{Ask, Request, SeatPage, SeatView, VERSION};
use super::{Address, Bell};

const TIME_FOR_AN_ANSWER: Duration = Duration::from_secs(5);
/// Longer than the host holds a poll.
const TIME_FOR_A_POLL: Duration = Duration::from_secs(25);
const BETWEEN_TRIES: Duration = Duration::from_millis(250);
/// The host limits the wrong codes that it is sent.
const BETWEEN_WRONG_CODES: Duration = Duration::from_secs(2);
/// How long to keep trying after the host has stopped answering. Time asleep does not count.
const PATIENCE: Duration = Duration::from_secs(120);
const USER_AGENT: &str = concat!("make24/", env!("CARGO_PKG_VERSION"));
const MAX_VIEW_BYTES: u64 = 256 * 1024;

#[derive(Debug)]
pub(crate) enum JoinError {
    NotAnAddress,
    /// It begins with `https://`, and the program has no TLS.
    NeedsABrowser,
    WrongCode,
    NotARoom,
    Unreachable(String),
    /// The host's reason is in the page.
    Refused(Box<SeatPage>),
}

#[derive(Debug)]
pub(crate) enum News {
    View(Box<SeatView>),
    /// A request failed, and is being tried again.
    CutOff,
    Closed,
    /// The host has not answered for [`PATIENCE`].
    Lost,
}

#[derive(Debug)]
pub(crate) struct Client {
    line: Line,
    bell: Bell,
    outbox: Sender<Request>,
    pub news: Receiver<News>,
}

/// What every request of one seat needs.
#[derive(Clone, Debug)]
struct Line {
    agent: Agent,
    address: Address,
    token: Option<String>,
    tab: Option<u32>,
}

impl Client {
    /// Waits for the host's answer, which is the first of the news.
    pub fn join(address: &Address, name: &str, lang: &str, bell: &Bell) -> Result<Self, JoinError> {
        if !address.as_str().starts_with("http://") {
            return Err(JoinError::NeedsABrowser);
        }
        // A room is on the local network, which a proxy from the environment could not reach.
        let agent = Agent::config_builder()
            .user_agent(USER_AGENT)
            .proxy(None)
            .max_redirects(0)
            .build()
            .into();
        let mut line = Line { agent, address: address.clone(), token: None, tab: None };
        let join = line.request(Ask::Join { name: name.to_owned(), nonce: None }, Some(lang));
        let view = line.post(&join, TIME_FOR_AN_ANSWER).map_err(|error| match error {
            ureq::Error::StatusCode(404 | 410) => JoinError::WrongCode,
            ureq::Error::StatusCode(429) => JoinError::Unreachable(error.to_string()),
            ureq::Error::StatusCode(_) | ureq::Error::Other(_) => JoinError::NotARoom,
            ureq::Error::Io(error) => JoinError::Unreachable(error.kind().to_string()),
            error => JoinError::Unreachable(error.to_string()),
        })?;
        let Some(ticket) = view.seat.clone() else {
            return Err(JoinError::Refused(Box::new(view.page)));
        };
        line.token = Some(ticket.token);
        line.tab = Some(ticket.tab);

        let (report, news) = mpsc::channel();
        let (outbox, requests) = mpsc::channel();
        let mut stamp = Some(view.stamp);
        let is_lasting = view.page.is_lasting;
        _ = report.send(News::View(Box::new(view)));
        let mut poller = Courier { line: line.clone(), report, bell: bell.clone(), is_lasting };
        let mut sender = poller.clone();
        thread::spawn(move || {
            while let Some(seen) = stamp {
                let poll = poller.line.request(Ask::Wait { stamp: seen }, None);
                stamp = poller.deliver(&poll);
            }
        });
        thread::spawn(move || requests.iter().all(|request| sender.deliver(&request).is_some()));
        Ok(Self { line, bell: bell.clone(), outbox, news })
    }

    /// A new client for the same address.
    pub fn join_again(&self, name: &str, lang: &str) -> Result<Self, JoinError> {
        Self::join(&self.line.address, name, lang, &self.bell)
    }

    /// Queues a request, which is sent again until it arrives.
    pub fn send(&self, ask: Ask, lang: Option<&str>) {
        _ = self.outbox.send(self.line.request(ask, lang));
    }

    /// Says goodbye, so that the room does not wait for this seat. It is tried only once.
    pub fn leave(&self) {
        _ = self.line.post(&self.line.request(Ask::Leave, None), Duration::from_millis(500));
    }
}

impl Line {
    fn request(&self, ask: Ask, lang: Option<&str>) -> Request {
        Request {
            v: VERSION,
            token: self.token.clone(),
            tab: self.tab,
            lang: lang.map(str::to_owned),
            ask,
        }
    }

    fn post(&self, request: &Request, time: Duration) -> Result<SeatView, ureq::Error> {
        let not_json = |error: serde_json::Error| ureq::Error::Other(error.into());
        let post =
            self.agent.post(self.address.as_str()).config().timeout_global(Some(time)).build();
        let mut response = post
            .content_type("application/json")
            .send(serde_json::to_vec(request).map_err(not_json)?)?;
        let body = response.body_mut().with_config().limit(MAX_VIEW_BYTES).read_to_vec()?;
        serde_json::from_slice(&body).map_err(not_json)
    }
}

/// What one of the client's threads needs to post requests and pass on the news.
#[derive(Clone)]
struct Courier {
    line: Line,
    report: Sender<News>,
    bell: Bell,
    /// The room is a group's, so a restarted host will take its code again.
    is_lasting: bool,
}

impl Courier {
    /// Posts until the host answers, and reports each try. Returns the new view's stamp, or `None`
    /// when there is no reason to go on.
    fn deliver(&mut self, request: &Request) -> Option<u32> {
        let tell = |news| self.report.send(news).ok().inspect(|()| self.bell.ring());
        let mut patience = Patience(PATIENCE);
        let mut has_failed = false;
        // After a failed poll, ask for the view as it is, to learn at once that the host is back.
        let look = self.line.request(Ask::Look, None);
        loop {
            let (request, timeout) = match request.ask {
                Ask::Wait { .. } if has_failed => (&look, TIME_FOR_AN_ANSWER),
                Ask::Wait { .. } => (request, TIME_FOR_A_POLL),
                _ => (request, TIME_FOR_AN_ANSWER),
            };
            let began = Instant::now();
            let answer = self.line.post(request, timeout);
            patience.spend(began.elapsed(), timeout);
            match answer {
                Ok(view) => {
                    self.is_lasting = view.page.is_lasting;
                    let stamp = view.seat.as_ref().map(|_| view.stamp);
                    return tell(News::View(Box::new(view))).and(stamp);
                }
                // A lobby that is opened from the menu has another code until its group is chosen.
                Err(ureq::Error::StatusCode(404)) if self.is_lasting && !patience.is_spent() => {
                    tell(News::CutOff)?;
                    thread::sleep(BETWEEN_WRONG_CODES);
                    patience.spend(BETWEEN_WRONG_CODES, timeout);
                }
                Err(ureq::Error::StatusCode(404 | 410)) => return tell(News::Closed).and(None),
                Err(_) if patience.is_spent() => return tell(News::Lost).and(None),
                Err(ureq::Error::StatusCode(429)) => {}
                // One failure is usual: the host closes a connection that has been idle.
                Err(_) if !has_failed => has_failed = true,
                Err(_) => tell(News::CutOff)?,
            }
            thread::sleep(BETWEEN_TRIES);
        }
    }
}

/// The time that is left for trying to reach the host.
struct Patience(Duration);

impl Patience {
    /// Counts one try and the pause after it. A try outlasts its timeout only if this computer
    /// slept through it, which says nothing about the host.
    fn spend(&mut self, taken: Duration, timeout: Duration) {
        self.0 = self.0.saturating_sub(taken.min(timeout) + BETWEEN_TRIES);
    }

    fn is_spent(&self) -> bool {
        self.0.is_zero()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sleep_leaves_patience_for_more_tries() {
        let mut patience = Patience(PATIENCE);
        patience.spend(Duration::from_secs(8 * 3600), TIME_FOR_A_POLL);
        let mut tries = 0;
        while !patience.is_spent() {
            patience.spend(TIME_FOR_AN_ANSWER, TIME_FOR_AN_ANSWER);
            tries += 1;
        }
        assert_eq!(tries, 19);
    }
}
