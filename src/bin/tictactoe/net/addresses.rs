//! The addresses at which a friend might reach this computer.

use std::net::{IpAddr, SocketAddr};
use std::path::Path;

/// The name prefixes of VPN and tunnel interfaces on Linux, macOS and Windows.
const TUNNEL_PREFIXES: [&str; 8] = ["tun", "tap", "utun", "wg", "tailscale", "zt", "ppp", "ipsec"];
/// The name prefixes of the interfaces for containers and virtual machines.
const BRIDGE_PREFIXES: [&str; 11] = [
    "docker",
    "br-",
    "virbr",
    "lxc",
    "lxd",
    "cni",
    "bridge",
    "vmnet",
    "vboxnet",
    "vethernet",
    "vmware",
];

/// The kind of a network interface, ordered from most to least likely to be reachable by a guest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum InterfaceKind {
    Network,
    Tunnel,
    /// A virtual network interface that leads to containers or virtual machines.
    Bridge,
}

struct Interface {
    ip: IpAddr,
    is_up: bool,
    kind: InterfaceKind,
}

/// Returns the addresses at which a guest might reach a listener bound to `bound`, most likely
/// first. The list may be empty.
pub fn of(bound: SocketAddr) -> Vec<SocketAddr> {
    let found = if_addrs::get_if_addrs().unwrap_or_default();
    let interfaces: Vec<_> = found.iter().map(describe).collect();
    choose(bound, &interfaces)
}

fn describe(interface: &if_addrs::Interface) -> Interface {
    // On Linux, sysfs gives the interface's kind regardless of its name.
    let has = |file| Path::new("/sys/class/net").join(&interface.name).join(file).exists();
    let kind = if has("bridge") {
        InterfaceKind::Bridge
    } else if has("tun_flags") || interface.is_p2p() {
        InterfaceKind::Tunnel
    } else {
        kind_by_name(&interface.name)
    };
    Interface { ip: interface.ip(), is_up: interface.is_oper_up(), kind }
}

fn kind_by_name(name: &str) -> InterfaceKind {
    let name = name.to_lowercase();
    if TUNNEL_PREFIXES.iter().any(|start| name.starts_with(start)) {
        InterfaceKind::Tunnel
    } else if BRIDGE_PREFIXES.iter().any(|start| name.starts_with(start)) {
        InterfaceKind::Bridge
    } else {
        InterfaceKind::Network
    }
}

/// Filters and ranks the addresses of `interfaces` for a listener bound to `bound`.
fn choose(bound: SocketAddr, interfaces: &[Interface]) -> Vec<SocketAddr> {
    if !bound.ip().is_unspecified() {
        return vec![bound];
    }
    // On Windows an IPv6 listener does not also accept IPv4 connections.
    let is_heard = |ip: IpAddr| ip.is_ipv6() == bound.is_ipv6() || ip.is_ipv4() && !cfg!(windows);
    let mut usable: Vec<_> = interfaces
        .iter()
        .filter(|interface| {
            interface.is_up && !interface.ip.is_loopback() && is_heard(interface.ip)
        })
        .collect();
    // Link-local IPv6 addresses are a last resort. Every interface has one, but a guest can use it
    // only by adding a zone: the name of one of the guest's own interfaces.
    let needs_zone = |ip: IpAddr| matches!(ip, IpAddr::V6(ip) if ip.is_unicast_link_local());
    if usable.iter().any(|interface| !needs_zone(interface.ip)) {
        usable.retain(|interface| !needs_zone(interface.ip));
    }
    usable.sort_by_key(|&&Interface { ip, kind, .. }| {
        let is_link_local = matches!(ip, IpAddr::V4(ip) if ip.is_link_local());
        (kind, is_link_local, ip.is_ipv6() != bound.is_ipv6())
    });
    usable.iter().map(|interface| SocketAddr::new(interface.ip, bound.port())).collect()
}

#[cfg(test)]
#[cfg(unix)]
mod tests {
    use super::*;

    /// Returns the IP addresses that `choose` picks, separated by spaces. Each of `interfaces` is
    /// `name=address`, prefixed with `!` if it is down.
    fn chosen(bound: &str, interfaces: &str) -> String {
        let read = |text: &str| {
            let (name, ip) = text.trim_start_matches('!').split_once('=').unwrap();
            Interface {
                ip: ip.parse().unwrap(),
                is_up: !text.starts_with('!'),
                kind: kind_by_name(name),
            }
        };
        let interfaces: Vec<_> = interfaces.split(' ').map(read).collect();
        let addresses = choose(bound.parse().unwrap(), &interfaces);
        addresses.iter().map(|address| address.ip().to_string()).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_real_network_comes_first_and_what_is_down_goes() {
        for (bound, interfaces, expected) in [
            ("0.0.0.0:1", "lo=127.0.0.1 !virbr0=192.168.122.1 eth0=10.0.0.5", "10.0.0.5"),
            (
                "0.0.0.0:1",
                "docker0=172.17.0.1 tun0=10.8.0.2 en0=172.20.10.2",
                "172.20.10.2 10.8.0.2 172.17.0.1",
            ),
            ("0.0.0.0:1", "vEthernet=172.25.0.1 Wi-Fi=100.70.1.9", "100.70.1.9 172.25.0.1"),
            ("0.0.0.0:1", "eth0=169.254.3.4 eth0=fe80::1 lo=127.0.0.1", "169.254.3.4"),
            ("0.0.0.0:1", "eth0=169.254.3.4 wlan0=10.0.0.5", "10.0.0.5 169.254.3.4"),
            ("0.0.0.0:1", "lo=127.0.0.1 !eth0=10.0.0.5 wlan0=2001:db8::5", ""),
            ("[::]:1", "eth0=10.0.0.5 eth0=fe80::1 eth0=2001:db8::5", "2001:db8::5 10.0.0.5"),
            ("[::]:1", "lo=::1 eth0=fe80::1", "fe80::1"),
            ("127.0.0.1:1", "eth0=10.0.0.5", "127.0.0.1"),
        ] {
            assert_eq!(chosen(bound, interfaces), expected, "{interfaces}");
        }
    }
}
