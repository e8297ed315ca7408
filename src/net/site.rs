//! HTTP, on the listener's own thread.
//!
//! It serves the page, and hands each request that is within the limits to the room's thread as a
//! [`Call`]. So a slow or hostile guest costs that thread nothing.

use std::cell::RefCell;
use std::convert::Infallible;
use std::net::IpAddr;
use std::rc::Rc;
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::{Duration, Instant};

use http_body_util::{BodyExt, Full, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::{self, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, StatusCode, Uri};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::TcpListener;
use tokio::sync::oneshot;
use tokio::task::spawn_local;
use tokio::time::{sleep, timeout};

use super::limits::Limits;
use super::messages::Request;
use super::{Bell, Call, files};

const MAX_BODY_BYTES: usize = 8 * 1024;
const MAX_HEAD_BYTES: usize = 16 * 1024;
/// For the head of a request to arrive, and again for its body.
const TIME_TO_SEND: Duration = Duration::from_secs(10);

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; \
    img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
/// The page for a wrong code has no script, its own styles, and a form.
const NO_ROOM_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; \
    base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

type Response = hyper::Response<Full<Bytes>>;

/// The room's code, which the host can change while the listener's thread reads it.
#[derive(Clone, Debug, Default)]
pub(super) struct SharedCode(Arc<Mutex<String>>);

impl SharedCode {
    pub fn get(&self) -> String {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn set(&self, code: &str) {
        code.clone_into(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner));
    }
}

pub(super) struct Site {
    code: SharedCode,
    calls: mpsc::Sender<Call>,
    bell: Bell,
    limits: RefCell<Limits>,
}

impl Site {
    pub fn new(code: SharedCode, calls: mpsc::Sender<Call>, bell: Bell) -> Self {
        Self { code, calls, bell, limits: RefCell::default() }
    }

    pub async fn accept(self: Rc<Self>, listener: TcpListener) {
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
                    Ok::<_, Infallible>(site.respond(request, peer.ip(), id).await)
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

    async fn respond(&self, request: hyper::Request<Incoming>, peer: IpAddr, id: u64) -> Response {
        if request.method() != Method::GET {
            return self.route(request, peer, id).await.unwrap_or_else(refusal);
        }
        if let Some(onward) = to_retyped_code(request.uri()) {
            return onward;
        }
        self.route(request, peer, id).await.unwrap_or_else(refusal_for_a_person)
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
        if !code.eq_ignore_ascii_case(&self.code.get()) {
            self.limits.borrow_mut().count_wrong_code(peer);
            return Err(if is_locked_out {
                StatusCode::TOO_MANY_REQUESTS
            } else {
                StatusCode::NOT_FOUND
            });
        }
        let result = match (request.method(), file) {
            (&Method::POST, None | Some("")) => self.post(request, peer, id).await,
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
        Ok(match file {
            None => content(files::HTML, files::index(&self.code.get())),
            Some("") => content(files::HTML, files::index(".")),
            Some(name) => {
                let (kind, text) = files::named(name).ok_or(StatusCode::NOT_FOUND)?;
                content(kind, text)
            }
        })
    }

    async fn post(
        &self,
        posted: hyper::Request<Incoming>,
        peer: IpAddr,
        id: u64,
    ) -> Result<Response, StatusCode> {
        // The `join` of 0.3.0 sends the name of its HTTP library, and later ones send their own.
        let agent = posted.headers().get(header::USER_AGENT);
        let is_from_old_join = agent.is_some_and(|agent| agent.as_bytes().starts_with(b"ureq/"));
        let body = posted.into_body();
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
        _ = self.calls.send(Call { request, arrived: Instant::now(), is_from_old_join, answer });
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
    let text = status.canonical_reason().unwrap_or_default();
    let mut response = content("text/plain; charset=utf-8", text);
    *response.status_mut() = status;
    response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
    response
}

/// A browser shows the answer to a GET, so its refusal is a page from which to try again.
fn refusal_for_a_person(status: StatusCode) -> Response {
    let page = match status {
        StatusCode::NOT_FOUND => files::no_room(
            "No room has this code. Type the five letters and digits that end the address on the \
             big screen.",
            "没有这个房间。请输入大屏幕上地址末尾的五个字母或数字。",
        ),
        _ => files::no_room(
            "Too many tries. Wait a moment, and then type the room's code.",
            "试的次数太多了。请稍等一下，再输入房间码。",
        ),
    };
    let mut response = refusal(status);
    *response.body_mut() = Full::new(page.into());
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_TYPE, HeaderValue::from_static(files::HTML));
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(NO_ROOM_POLICY));
    response
}

/// Redirects the form of the page for a wrong code. The answer is the same whether or not the new
/// code is right, and it is relative, so that it works under a proxy's path.
fn to_retyped_code(uri: &Uri) -> Option<Response> {
    let typed = uri.query()?.strip_prefix("code=")?.replace('+', "");
    if !typed.chars().all(|c| c.is_ascii_alphanumeric()) {
        return None;
    }
    let up = "../".repeat(uri.path().matches('/').count().saturating_sub(1));
    let location = HeaderValue::from_str(&format!("./{up}{typed}")).ok()?;
    let mut response = refusal(StatusCode::SEE_OTHER);
    response.headers_mut().insert(header::LOCATION, location);
    Some(response)
}
