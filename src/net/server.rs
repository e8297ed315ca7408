//! The host's HTTP listener, on one thread of its own.
//!
//! It serves the page, and hands each request that is within the limits to the room's thread as a
//! [`Call`]. So a slow or hostile guest costs that thread nothing.

use std::cell::RefCell;
use std::convert::Infallible;
use std::io;
use std::net::IpAddr;
use std::rc::Rc;
use std::sync::mpsc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use http_body_util::{BodyExt, Full, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::{self, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::TcpListener;
use tokio::sync::oneshot;
use tokio::task::{LocalSet, spawn_local};
use tokio::time::{sleep, timeout};

use super::address::new_code;
use super::limits::Limits;
use super::messages::{Request, SeatView};
use super::{Address, Bell, Listen};

const MAX_BODY_BYTES: usize = 8 * 1024;
const MAX_HEAD_BYTES: usize = 16 * 1024;
/// For the head of a request to arrive, and again for its body.
const TIME_TO_SEND: Duration = Duration::from_secs(10);
/// A closed room answers 410 for this long, so that a guest between two polls hears of it too.
const LAST_WORDS: Duration = Duration::from_millis(300);

const PAGE: &str = include_str!("../../assets/room/index.html");
const STYLE: &str = include_str!("../../assets/room/room.css");
const SCRIPT: &str = include_str!("../../assets/room/room.js");
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; \
    img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

type Response = hyper::Response<Full<Bytes>>;

/// A guest's request, waiting for its answer. Dropping it tells the guest that the room has closed.
#[derive(Debug)]
pub(crate) struct Call {
    pub request: Request,
    answer: oneshot::Sender<(Option<usize>, SeatView)>,
}

impl Call {
    pub fn answer(self, seat: Option<usize>, view: SeatView) {
        _ = self.answer.send((seat, view));
    }

    /// Whether the guest has closed the connection.
    pub fn is_abandoned(&self) -> bool {
        self.answer.is_closed()
    }
}

#[derive(Debug)]
pub(crate) struct Server {
    /// The likeliest first. There is at least one.
    pub addresses: Vec<Address>,
    pub calls: mpsc::Receiver<Call>,
    /// Declared after `calls`, so that the waiting calls are dropped before the thread stops.
    _thread: Thread,
}

/// Stops the listener's thread when it is dropped.
#[derive(Debug)]
struct Thread(Option<(oneshot::Sender<()>, JoinHandle<()>)>);

impl Drop for Thread {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.0.take() {
            drop(stop);
            _ = thread.join();
        }
    }
}

impl Server {
    pub fn open(listen: &Listen, bell: Bell) -> io::Result<Self> {
        let listener = listen.bind()?;
        let code = new_code();
        listener.set_nonblocking(true)?;
        let addresses = listen.addresses(listener.local_addr()?.port(), &code);
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let listener = {
            let _in_runtime = runtime.enter();
            TcpListener::from_std(listener)?
        };
        let (sender, calls) = mpsc::channel();
        let (stop, stopped) = oneshot::channel();
        let thread = thread::Builder::new().spawn(move || {
            let site = Site { code, calls: sender, bell, limits: RefCell::default() };
            LocalSet::new().block_on(&runtime, async {
                spawn_local(Rc::new(site).accept(listener));
                _ = stopped.await;
                sleep(LAST_WORDS).await;
            });
        })?;
        Ok(Self { addresses, calls, _thread: Thread(Some((stop, thread))) })
    }
}

struct Site {
    code: String,
    calls: mpsc::Sender<Call>,
    bell: Bell,
    limits: RefCell<Limits>,
}

impl Site {
    async fn accept(self: Rc<Self>, listener: TcpListener) {
        for id in 0.. {
            let Ok((stream, peer)) = listener.accept().await else {
                // The usual cause is that the process has too many open files.
                self.limits.borrow_mut().close_oldest(None);
                sleep(Duration::from_millis(1)).await;
                continue;
            };
            _ = stream.set_nodelay(true);
            let site = Rc::clone(&self);
            let task = spawn_local(async move {
                let respond = |request| async {
                    Ok::<_, Infallible>(
                        site.route(request, peer.ip(), id).await.unwrap_or_else(refusal),
                    )
                };
                let mut http = http1::Builder::new();
                http.timer(TokioTimer::new())
                    .header_read_timeout(TIME_TO_SEND)
                    .max_buf_size(MAX_HEAD_BYTES);
                _ = http.serve_connection(TokioIo::new(stream), service_fn(respond)).await;
            });
            self.limits.borrow_mut().add_connection(None, (id, task.abort_handle()));
        }
    }

    async fn route(
        &self,
        request: hyper::Request<Incoming>,
        peer: IpAddr,
        id: u64,
    ) -> Result<Response, StatusCode> {
        let path = request.uri().path().trim_start_matches('/');
        let (code, file) =
            path.split_once('/').map_or((path, None), |(code, file)| (code, Some(file)));
        let is_locked_out = !self.limits.borrow_mut().may_guess(peer);
        if !code.eq_ignore_ascii_case(&self.code) {
            self.limits.borrow_mut().count_wrong_code(peer);
            return Err(if is_locked_out {
                StatusCode::TOO_MANY_REQUESTS
            } else {
                StatusCode::NOT_FOUND
            });
        }
        let result = match (request.method(), file) {
            (&Method::POST, None | Some("")) => self.post(request.into_body(), peer, id).await,
            _ if !self.limits.borrow_mut().admits_stranger(peer) => {
                Err(StatusCode::TOO_MANY_REQUESTS)
            }
            (&Method::GET | &Method::HEAD, file) => self.get(file),
            _ => Err(StatusCode::METHOD_NOT_ALLOWED),
        };
        // Any other refusal would tell an address that is guessing that this code was right.
        result.map_err(|status| {
            if is_locked_out && status != StatusCode::GONE {
                StatusCode::TOO_MANY_REQUESTS
            } else {
                status
            }
        })
    }

    fn get(&self, file: Option<&str>) -> Result<Response, StatusCode> {
        // Links are relative, so that they work under a proxy's path.
        let page =
            |folder: &str| content("text/html; charset=utf-8", PAGE.replace("{folder}", folder));
        Ok(match file {
            None => page(&self.code),
            Some("") => page("."),
            Some("room.css") => content("text/css; charset=utf-8", STYLE),
            Some("room.js") => content("text/javascript; charset=utf-8", SCRIPT),
            Some(_) => return Err(StatusCode::NOT_FOUND),
        })
    }

    async fn post(&self, body: Incoming, peer: IpAddr, id: u64) -> Result<Response, StatusCode> {
        if body.size_hint().lower() > MAX_BODY_BYTES as u64 {
            return Err(StatusCode::PAYLOAD_TOO_LARGE);
        }
        let body = timeout(TIME_TO_SEND, Limited::new(body, MAX_BODY_BYTES).collect()).await;
        let body =
            body.or(Err(StatusCode::REQUEST_TIMEOUT))?.or(Err(StatusCode::PAYLOAD_TOO_LARGE))?;
        let request: Request =
            serde_json::from_slice(&body.to_bytes()).or(Err(StatusCode::BAD_REQUEST))?;
        if !self.limits.borrow_mut().admits(&request, peer, id) {
            return Err(StatusCode::TOO_MANY_REQUESTS);
        }
        let (answer, answered) = oneshot::channel();
        _ = self.calls.send(Call { request, answer });
        self.bell.ring();
        let (seat, view) = answered.await.or(Err(StatusCode::GONE))?;
        if let Some((seat, ticket)) = seat.zip(view.seat.as_ref()) {
            self.limits.borrow_mut().learn_token(seat, &ticket.token);
        }
        Ok(content(
            "application/json",
            serde_json::to_vec(&view).or(Err(StatusCode::INTERNAL_SERVER_ERROR))?,
        ))
    }
}

fn content(kind: &'static str, body: impl Into<Bytes>) -> Response {
    let mut response = Response::new(Full::new(body.into()));
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    response
        .headers_mut()
        .extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

/// It also closes the connection, so that the rest of a refused body is never read.
fn refusal(status: StatusCode) -> Response {
    // A person sees this one after mistyping the address, before their language is known.
    let text = match status {
        StatusCode::NOT_FOUND => {
            "No room has this code. Check the address on the big screen.\n没有这个房间，请核对大屏幕上的地址。"
        }
        _ => status.canonical_reason().unwrap_or_default(),
    };
    let mut response = content("text/plain; charset=utf-8", text);
    *response.status_mut() = status;
    response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
    response
}
