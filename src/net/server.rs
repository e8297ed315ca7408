//! The host's end of the network: the listener's thread, its addresses, and the calls that it
//! passes on.

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::rc::Rc;
use std::sync::mpsc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use tokio::net::TcpListener;
use tokio::sync::oneshot;
use tokio::task::{LocalSet, spawn_local};
use tokio::time::sleep;

use super::address::new_code;
use super::interfaces::{self, Watcher};
use super::messages::{Request, SeatView};
use super::site::{SharedCode, Site};
use super::{Address, Bell, Listen};

/// A closed room answers 410 for this long, so that a guest between two polls hears of it too.
const LAST_WORDS: Duration = Duration::from_millis(300);

/// A guest's request, waiting for its answer. Dropping it tells the guest that the room has closed.
#[derive(Debug)]
pub(crate) struct Call {
    pub request: Request,
    pub arrived: Instant,
    /// It comes from the `join` of 0.3.0, which reads no negative card and no deck above the king.
    pub is_from_old_join: bool,
    pub(super) answer: oneshot::Sender<(Option<usize>, SeatView)>,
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
    /// The one to show comes first. There is at least one.
    pub addresses: Vec<Address>,
    listen: Listen,
    port: u16,
    /// In the order of `addresses`.
    ips: Vec<IpAddr>,
    /// The address that the host chose to show, over the likeliest.
    chosen: Option<IpAddr>,
    watcher: Option<Watcher>,
    code: SharedCode,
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
        #[cfg(unix)]
        super::limits::raise_open_file_limit();
        let listener = listen.bind()?;
        listener.set_nonblocking(true)?;
        let port = listener.local_addr()?.port();
        let code = SharedCode::default();
        code.set(&new_code());
        let mut ips = vec![listen.ip];
        let mut watcher = None;
        if listen.is_on_every_network() {
            ips = interfaces::current();
            watcher = Some(Watcher::start(ips.clone(), bell.clone())?);
        }
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let listener = {
            let _in_runtime = runtime.enter();
            TcpListener::from_std(listener)?
        };
        let (sender, calls) = mpsc::channel();
        let (stop, stopped) = oneshot::channel();
        let shared_code = code.clone();
        let thread = thread::Builder::new().spawn(move || {
            let site = Site::new(shared_code, sender, bell);
            LocalSet::new().block_on(&runtime, async {
                spawn_local(Rc::new(site).accept(listener));
                _ = stopped.await;
                sleep(LAST_WORDS).await;
            });
        })?;
        let mut server = Self {
            addresses: Vec::new(),
            listen: listen.clone(),
            port,
            ips,
            chosen: None,
            watcher,
            code,
            calls,
            _thread: Thread(Some((stop, thread))),
        };
        server.list_addresses();
        Ok(server)
    }

    pub fn code(&self) -> String {
        self.code.get()
    }

    /// From now on the old code is as wrong as any other.
    pub fn set_code(&mut self, code: &str) {
        self.code.set(code);
        self.list_addresses();
    }

    pub fn show_next_address(&mut self) {
        self.ips.rotate_left(1);
        self.chosen = self.ips.first().copied();
        self.list_addresses();
    }

    /// Takes in a change of this computer's networks, and returns whether there was one.
    pub fn follow_networks(&mut self) -> bool {
        let Some(ips) = self.watcher.as_ref().and_then(Watcher::take_change) else { return false };
        self.ips = ips;
        let chosen = self.ips.iter().position(|&ip| Some(ip) == self.chosen && !ip.is_loopback());
        self.ips.rotate_left(chosen.unwrap_or(0));
        self.list_addresses();
        true
    }

    fn list_addresses(&mut self) {
        let code = self.code.get();
        let address = |&ip| self.listen.address(SocketAddr::new(ip, self.port), &code);
        self.addresses = self.ips.iter().map(address).collect();
    }
}
