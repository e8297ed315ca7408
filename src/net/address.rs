//! Where a room listens, and the address that guests are given.

use std::fmt;
use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};

use itertools::Itertools;

const USUAL_PORT: u16 = 2424;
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
        match TcpListener::bind((self.ip, self.port.unwrap_or(USUAL_PORT))) {
            // Windows refuses a port that it has reserved with PermissionDenied.
            Err(error)
                if self.port.is_none()
                    && matches!(
                        error.kind(),
                        ErrorKind::AddrInUse | ErrorKind::PermissionDenied
                    ) =>
            {
                TcpListener::bind((self.ip, 0))
            }
            result => result,
        }
    }

    /// Each address that may reach the room, the likeliest first. There is at least one.
    pub(super) fn addresses(&self, port: u16, code: &str) -> Vec<Address> {
        let address = |base: &str| Address(format!("{}/{code}", base.trim_end_matches('/')));
        let at = |ip: IpAddr| address(&format!("http://{}", SocketAddr::new(ip, port)));
        match &self.url {
            Some(url) => vec![address(url)],
            None if !self.ip.is_unspecified() => vec![at(self.ip)],
            None => {
                let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
                let up = interfaces.iter().filter(|interface| interface.is_oper_up() || cfg!(unix));
                ranked(up.map(|interface| (interface.name.as_str(), interface.ip())))
                    .into_iter()
                    .map(at)
                    .collect()
            }
        }
    }
}

/// The IPv4 addresses of named interfaces, in the order that a phone is likely to reach them. This
/// goes by names and ranges alone, and sends no packet.
fn ranked<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Vec<IpAddr> {
    const VIRTUAL: [&str; 17] = [
        "docker",
        "br-",
        "veth",
        "virbr",
        "vmnet",
        "vmware",
        "vbox",
        "virtual",
        "wsl",
        "tun",
        "tap",
        "wg",
        "tailscale",
        "zt",
        "zerotier",
        "vpn",
        "bridge",
    ];
    let rank = |name: &str, ip: Ipv4Addr| {
        let is_virtual = VIRTUAL.iter().any(|part| name.to_lowercase().contains(part));
        let range = match ip.octets() {
            // VirtualBox's own network, which Windows names like any other.
            [192, 168, 56, _] => 3,
            [192, 168, ..] => 0,
            [10, ..] => 1,
            _ if ip.is_private() => 2,
            _ => 4,
        };
        (ip.is_link_local(), is_virtual, range)
    };
    let usable = interfaces.filter_map(|(name, ip)| match ip {
        IpAddr::V4(v4) if !v4.is_loopback() => Some((rank(name, v4), ip)),
        _ => None,
    });
    usable.sorted().map(|(_, ip)| ip).chain([Ipv4Addr::LOCALHOST.into()]).collect()
}

pub(super) fn new_code() -> String {
    (0..CODE_LENGTH)
        .map(|_| char::from(CODE_LETTERS[rand::random_range(..CODE_LETTERS.len())]))
        .collect()
}

/// `http://HOST:PORT/CODE`
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Address(String);

impl Address {
    /// Reads an address as typed on any keyboard, with or without `http://`.
    pub fn parse(text: &str) -> Option<Self> {
        let plain = |c: char| match c {
            '。' => '.',
            '、' => '/',
            // The full-width forms of ASCII.
            '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(c) - 0xfee0) as u8),
            _ => c,
        };
        let text: String = text.trim().chars().map(plain).collect();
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
    fn the_home_network_ranks_above_vpns_and_containers() {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("vEthernet (WSL)", "192.168.80.1"),
            ("utun3", "10.8.0.2"),
            ("Ethernet 2", "169.254.3.4"),
            ("en0", "fe80::1"),
            ("Wi-Fi", "10.0.0.7"),
        ];
        let order = ranked(interfaces.into_iter().map(|(name, ip)| (name, ip.parse().unwrap())));
        assert_eq!(
            order.iter().join(" "),
            "10.0.0.7 192.168.80.1 10.8.0.2 172.17.0.1 169.254.3.4 127.0.0.1"
        );
    }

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
