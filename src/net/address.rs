//! Where a room listens, and the address that guests are given.

use std::fmt;
use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};

use socket2::{Domain, Socket, Type};

use crate::names::narrow;

const USUAL_PORT: u16 = 2424;
/// Connections that may wait to be accepted. A browser opens six, and a class arrives at once.
const BACKLOG: i32 = 1024;
const CODE_LENGTH: usize = 5;
/// No vowels, so that a code spells no word, and nothing that looks like another character.
const CODE_LETTERS: &[u8] = b"BCDFGHJKMNPQRSTVWXZ23456789";

#[derive(Clone, Debug)]
pub(crate) struct Listen {
    pub ip: IpAddr,
    /// `None` is [`USUAL_PORT`], or any free port if that is busy.
    pub port: Option<u16>,
    /// What guests see in place of `http://HOST:PORT`, behind a proxy or a tunnel.
    pub url: Option<String>,
}

/// Reachable from this computer only. The program passes in the network that it wants.
impl Default for Listen {
    fn default() -> Self {
        Self { ip: Ipv4Addr::LOCALHOST.into(), port: Some(0), url: None }
    }
}

impl fmt::Display for Listen {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        SocketAddr::new(self.ip, self.port.unwrap_or(USUAL_PORT)).fmt(f)
    }
}

impl Listen {
    pub(super) fn bind(&self) -> io::Result<TcpListener> {
        match self.bind_to(self.port.unwrap_or(USUAL_PORT)) {
            // Windows refuses a port that it has reserved with PermissionDenied.
            Err(error)
                if self.port.is_none()
                    && matches!(
                        error.kind(),
                        ErrorKind::AddrInUse | ErrorKind::PermissionDenied
                    ) =>
            {
                self.bind_to(0)
            }
            result => result,
        }
    }

    fn bind_to(&self, port: u16) -> io::Result<TcpListener> {
        let address = SocketAddr::new(self.ip, port);
        let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
        // Guests are given IPv4 addresses, which `::` takes by default everywhere but on Windows.
        if self.ip.is_ipv6() {
            socket.set_only_v6(false)?;
        }
        // A restarted host gets its port back at once. On Windows it does anyway, and this option
        // would let two rooms share a port.
        socket.set_reuse_address(cfg!(unix))?;
        socket.bind(&address.into())?;
        socket.listen(BACKLOG)?;
        Ok(socket.into())
    }

    /// Whether guests are given this computer's own addresses, whichever those are at the time.
    pub(super) fn is_on_every_network(&self) -> bool {
        self.url.is_none() && self.ip.is_unspecified()
    }

    pub(super) fn address(&self, at: SocketAddr, code: &str) -> Address {
        match &self.url {
            Some(url) => Address(format!("{}/{code}", url.trim_end_matches('/'))),
            None => Address(format!("http://{at}/{code}")),
        }
    }
}

pub(crate) fn new_code() -> String {
    (0..CODE_LENGTH)
        .map(|_| char::from(CODE_LETTERS[rand::random_range(..CODE_LETTERS.len())]))
        .collect()
}

/// Turns what a Chinese keyboard types into the ASCII that was meant.
fn in_ascii(text: &str) -> String {
    let plain = |c: char| match c {
        '。' => '.',
        '、' => '/',
        _ => narrow(c),
    };
    text.chars().map(plain).collect()
}

/// `http://HOST:PORT/CODE`
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Address(String);

impl Address {
    /// Reads an address as typed on any keyboard, with or without `http://`.
    pub fn parse(text: &str) -> Option<Self> {
        let text = in_ascii(text.trim());
        let (scheme, rest) = text.split_once("://").unwrap_or(("http", &text));
        let (base, code) = rest.trim_end_matches('/').rsplit_once('/')?;
        let is_code = code.len() == CODE_LENGTH && code.chars().all(|c| c.is_ascii_alphanumeric());
        let is_host = base.contains(['.', ':']) && base.chars().all(|c| c.is_ascii_graphic());
        (is_code && is_host)
            .then(|| Self(format!("{}://{base}/{}", scheme.to_lowercase(), code.to_uppercase())))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// As short as a browser will take it.
    pub fn to_type(&self) -> &str {
        self.0.trim_start_matches("http://")
    }

    pub fn is_this_computer_only(&self) -> bool {
        ["127.", "[::1]"].iter().any(|host| self.to_type().starts_with(host))
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_read_as_people_type_it() {
        for text in [
            "127.0.0.1:2424/bx3kq",
            " HTTP://127.0.0.1:2424/BX3KQ/ ",
            "127。0。0。1：2424、ｂｘ３ｋｑ",
        ] {
            assert_eq!(
                Address::parse(text).unwrap().as_str(),
                "http://127.0.0.1:2424/BX3KQ",
                "{text}"
            );
        }
        assert_eq!(
            ["127.0.0.1:2424", "BX3KQ", "12/34567", "a b.c/BX3KQ"].map(Address::parse),
            [None, None, None, None]
        );
    }
}
