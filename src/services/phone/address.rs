//! Chooses the address at which a phone in the same room could reach this machine.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use crate::machine::HOTSPOT_ADDRESS;

/// Name prefixes of network interfaces that a nearby phone cannot reach: container and virtual
/// machine bridges, tunnels and mobile modems.
const UNREACHABLE_PREFIXES: [&str; 12] = [
    "docker",
    "br-",
    "virbr",
    "veth",
    "vbox",
    "vmnet",
    "lxc",
    "lxd",
    "tun",
    "wg",
    "tailscale",
    "ww",
];

/// This machine's address on the local network, with port 0, which stands for any port.
pub fn on_local_network() -> Option<SocketAddr> {
    let cards = if_addrs::get_if_addrs().ok()?.into_iter().filter(|card| card.is_oper_up());
    let cards = cards.filter_map(|card| {
        if let IpAddr::V4(address) = card.ip() { Some((card.name, address)) } else { None }
    });
    best(cards).map(|address| (address, 0).into())
}

/// Picks an address, given each interface's name and address. Private addresses come first, and
/// then Wi-Fi, where a phone is most likely to be.
fn best(cards: impl Iterator<Item = (String, Ipv4Addr)>) -> Option<Ipv4Addr> {
    let usable = cards.filter(|(name, address)| {
        !address.is_loopback()
            && !address.is_link_local()
            // A hotspot that is closing still has its address for a moment.
            && *address != HOTSPOT_ADDRESS
            && !UNREACHABLE_PREFIXES.iter().any(|start| name.starts_with(start))
    });
    usable
        .min_by_key(|(name, address)| (!address.is_private(), !name.starts_with("wl")))
        .map(|(_, address)| address)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_wifi_comes_first_and_what_no_phone_could_reach_is_no_network() {
        let all = [
            ("lo", [127, 0, 0, 1]),
            ("docker0", [172, 17, 0, 1]),
            ("eth2", [169, 254, 3, 4]),
            ("eth1", [198, 51, 100, 7]),
            ("eth0", [10, 0, 0, 2]),
            ("wlan0", [192, 168, 1, 9]),
        ];
        let best = |count: usize| {
            super::best(
                all[..count].iter().map(|&(name, address)| (name.to_owned(), address.into())),
            )
            .map(|it| it.octets())
        };
        assert_eq!([3, 4, 5, 6].map(best), [None, Some(all[3].1), Some(all[4].1), Some(all[5].1)]);
    }
}
