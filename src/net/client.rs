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
/// How long to keep trying after the host has stopped answering.
const PATIENCE: Duration = Duration::from_secs(120);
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
        let agent = Agent::config_builder().proxy(None).max_redirects(0).build().into();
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
        _ = report.send(News::View(Box::new(view)));
        let poller = (line.clone(), report.clone(), bell.clone());
        let sender = (line.clone(), report, bell.clone());
        thread::spawn(move || {
            let (line, report, bell) = poller;
            while let Some(seen) = stamp {
                stamp =
                    line.deliver(&line.request(Ask::Wait { stamp: seen }, None), &report, &bell);
            }
        });
        thread::spawn(move || {
            let (line, report, bell) = sender;
            requests.iter().all(|request| line.deliver(&request, &report, &bell).is_some())
        });
        Ok(Self { line, outbox, news })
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

    /// Posts until the host answers, and reports each try. Returns the new view's stamp, or `None`
    /// when there is no reason to go on.
    fn deliver(&self, request: &Request, report: &Sender<News>, bell: &Bell) -> Option<u32> {
        let time =
            if let Ask::Wait { .. } = request.ask { TIME_FOR_A_POLL } else { TIME_FOR_AN_ANSWER };
        let tell = |news| report.send(news).ok().inspect(|()| bell.ring());
        let began = Instant::now();
        let mut failures = 0;
        // After a failure, ask for the view as it is, so as to learn at once that the host is back.
        let look = self.request(Ask::Look, None);
        loop {
            let is_poll_again = failures > 0 && time == TIME_FOR_A_POLL;
            match if is_poll_again {
                self.post(&look, TIME_FOR_AN_ANSWER)
            } else {
                self.post(request, time)
            } {
                Ok(view) => {
                    let stamp = view.seat.as_ref().map(|_| view.stamp);
                    return tell(News::View(Box::new(view))).and(stamp);
                }
                Err(ureq::Error::StatusCode(404 | 410)) => return tell(News::Closed).and(None),
                Err(_) if began.elapsed() > PATIENCE => return tell(News::Lost).and(None),
                Err(ureq::Error::StatusCode(429)) => {}
                // One failure is usual: the host closes a connection that has been idle.
                Err(_) if failures == 0 => failures += 1,
                Err(_) => tell(News::CutOff)?,
            }
            thread::sleep(BETWEEN_TRIES);
        }
    }
}
