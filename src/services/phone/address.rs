//! Chooses the address at which a phone in the same room could reach this machine.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

/// How the names of containers' bridges, tunnels and mobile modems start.
const NOT_IN_THE_ROOM: [&str; 12] = [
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

/// On any free port.
pub fn on_local_network() -> Option<SocketAddr> {
    let cards = if_addrs::get_if_addrs().ok()?.into_iter().filter(|card| card.is_oper_up());
    let cards = cards.filter_map(|card| {
        if let IpAddr::V4(address) = card.ip() { Some((card.name, address)) } else { None }
    });
    best(cards).map(|address| (address, 0).into())
}

/// Takes the name and address of each network card. A phone is most likely on the Wi-Fi.
fn best(cards: impl Iterator<Item = (String, Ipv4Addr)>) -> Option<Ipv4Addr> {
    let usable = cards.filter(|(name, address)| {
        !address.is_loopback()
            && !address.is_link_local()
            && !NOT_IN_THE_ROOM.iter().any(|start| name.starts_with(start))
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
