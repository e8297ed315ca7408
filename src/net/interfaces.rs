//! This computer's IP addresses, kept up to date. The likeliest for a phone to reach comes first.

use std::io;
use std::net::{IpAddr, Ipv4Addr};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use if_addrs::Interface;
use itertools::Itertools;

use super::Bell;
use crate::order::Ordered;

const BETWEEN_READINGS: Duration = Duration::from_secs(2);

/// Parts of the names of interfaces that lead to a container, a virtual machine or a VPN.
const VIRTUAL: &str = "docker br- veth virbr vmnet vmware vbox virtual wsl tun tap wg tailscale zt \
    zerotier vpn bridge";

/// Reads the addresses again and again on a thread of its own, as one reading can be slow. The
/// thread ends after this is dropped.
#[derive(Debug)]
pub(super) struct Watcher {
    change: Arc<Mutex<Option<Vec<IpAddr>>>>,
}

impl Watcher {
    pub fn start(known: Vec<IpAddr>, bell: Bell) -> io::Result<Self> {
        Self::reading(known, bell, BETWEEN_READINGS, current)
    }

    fn reading(
        mut known: Vec<IpAddr>,
        bell: Bell,
        period: Duration,
        mut read: impl FnMut() -> Vec<IpAddr> + Send + 'static,
    ) -> io::Result<Self> {
        let watcher = Self { change: Arc::default() };
        let change = Arc::downgrade(&watcher.change);
        thread::Builder::new().spawn(move || {
            loop {
                thread::sleep(period);
                let Some(change) = change.upgrade() else { return };
                let latest = read();
                if latest != known
                    && let Ok(mut change) = change.lock()
                {
                    known.clone_from(&latest);
                    *change = Some(latest);
                    bell.ring();
                }
            }
        })?;
        Ok(watcher)
    }

    /// The whole list, if it has changed since this was last called.
    pub fn take_change(&self) -> Option<Vec<IpAddr>> {
        self.change.lock().ok()?.take()
    }
}

/// The likeliest first. The last is always the loopback address. No packet is sent.
pub(super) fn current() -> Vec<IpAddr> {
    ranked(&if_addrs::get_if_addrs().unwrap_or_default())
}

fn ranked(interfaces: &[Interface]) -> Vec<IpAddr> {
    let usable = interfaces.iter().filter_map(|interface| match interface.ip() {
        IpAddr::V4(ip) if !ip.is_loopback() => Some((Doubts::about(interface, ip), ip)),
        _ => None,
    });
    let ips = usable.ordered().map(|(_, ip)| ip).unique();
    ips.chain([Ipv4Addr::LOCALHOST]).map(IpAddr::V4).collect()
}

/// The reasons that a phone may not reach an address, the weightiest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Doubts {
    /// An unplugged cable or a Wi-Fi that was left can keep its address.
    is_down: bool,
    is_link_local: bool,
    is_virtual: bool,
    /// 0 for the range that home routers use, and more for less likely ones.
    range: u8,
}

impl Doubts {
    fn about(interface: &Interface, ip: Ipv4Addr) -> Self {
        let name = interface.name.to_lowercase();
        let range = match ip.octets() {
            // VirtualBox's own network, which Windows names like any other.
            [192, 168, 56, _] => 3,
            [192, 168, ..] => 0,
            [10, ..] => 1,
            _ if ip.is_private() => 2,
            _ => 4,
        };
        Self {
            is_down: !interface.is_oper_up(),
            is_link_local: ip.is_link_local(),
            is_virtual: interface.is_p2p() || VIRTUAL.split(' ').any(|part| name.contains(part)),
            range,
        }
    }
}

#[cfg(test)]
mod tests {
    use if_addrs::{IfAddr, IfOperStatus, Ifv4Addr};

    use super::*;

    fn interface(name: &str, ip: &str) -> Interface {
        let ip = ip.parse().unwrap();
        let addr = Ifv4Addr { ip, netmask: Ipv4Addr::BROADCAST, prefixlen: 32, broadcast: None };
        Interface {
            name: name.to_owned(),
            addr: IfAddr::V4(addr),
            index: None,
            oper_status: IfOperStatus::Up,
            is_p2p: false,
            mac_addr: None,
            #[cfg(windows)]
            adapter_name: String::new(),
        }
    }

    #[test]
    fn a_live_network_ranks_above_vpns_containers_and_dead_links() {
        let interfaces = [
            interface("lo", "127.0.0.1"),
            Interface { oper_status: IfOperStatus::Down, ..interface("eth0", "192.168.1.5") },
            interface("docker0", "172.17.0.1"),
            interface("vEthernet (WSL)", "192.168.80.1"),
            Interface { is_p2p: true, ..interface("Work", "10.8.0.2") },
            interface("Ethernet 2", "169.254.3.4"),
            interface("Wi-Fi", "172.20.10.2"),
        ];
        assert_eq!(
            ranked(&interfaces).iter().join(" "),
            "172.20.10.2 192.168.80.1 10.8.0.2 172.17.0.1 169.254.3.4 192.168.1.5 127.0.0.1"
        );
    }

    #[test]
    fn a_change_of_network_is_reported_once() {
        let school = ranked(&[interface("Wi-Fi", "10.0.0.7")]);
        let hotspot = ranked(&[interface("Wi-Fi", "172.20.10.2")]);
        let mut readings = [school.clone()].into_iter().chain(std::iter::repeat(hotspot.clone()));
        let read = move || readings.next().unwrap();
        let (ring, rings) = std::sync::mpsc::channel();
        let bell = Bell::default();
        bell.connect(move || _ = ring.send(()));
        let watcher = Watcher::reading(school, bell, Duration::from_millis(1), read).unwrap();
        rings.recv().unwrap();
        assert_eq!(watcher.take_change(), Some(hotspot));
        assert!(rings.recv_timeout(Duration::from_millis(20)).is_err());
        assert_eq!(watcher.take_change(), None);
    }
}
