//! Opens a Wi-Fi network of the machine's own, for as long as the game stays connected.

use std::fs::{self, File};

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::tools::{Fallible, send};
use super::wifi::{add_unsaved, bring_up, delete, nmcli, wifi_card};
use crate::machine::messages::{HOTSPOT_ADDRESS, Hotspot, Reply};

const UUID: &str = "5d0c7b0e-8f4a-4c61-9d35-70a1104e5b07";

pub fn keep_open(hotspot: &Hotspot) -> Fallible<()> {
    // The helper of the last hotspot may still be closing it.
    let turn = File::create("/run/parlour-hotspot.lock")?;
    turn.lock()?;
    // One is left behind only if its helper was killed.
    let _ = delete(UUID);
    let card = wifi_card()?.ok_or("there is no Wi-Fi card")?;
    nmcli(&["radio", "wifi", "on"])?;
    #[rustfmt::skip]
    let settings = [
        "ifname", &card, "mode", "ap", "wifi.band", "bg",
        // WPA2 with AES, which every phone has. A Pi's card cannot protect management frames as an access point.
        "wifi-sec.key-mgmt", "wpa-psk", "wifi-sec.proto", "rsn", "wifi-sec.pairwise", "ccmp",
        "wifi-sec.group", "ccmp", "wifi-sec.pmf", "disable",
        "ipv4.method", "shared", "ipv4.addresses", &format!("{HOTSPOT_ADDRESS}/24"), "ipv6.method", "disabled",
        // NetworkManager would let the phones through to the wired network.
        "ipv4.routing-rules", &format!("priority 5 from 0.0.0.0/0 iif {card} type prohibit"),
    ];
    add_unsaved(UUID, &hotspot.name, Some(&hotspot.password), &settings)?;
    let outcome = bring_up(UUID).map(|()| {
        send(Reply::HotspotOpen);
        watch_for_phones(&card);
    });
    // NetworkManager then goes back to the network that it had left.
    delete(UUID).and(outcome)
}

/// Reports each phone that joins, until the game hangs up.
fn watch_for_phones(card: &str) {
    let (game, second) = (std::io::stdin(), Timespec { tv_sec: 1, tv_nsec: 0 });
    let mut phones = 0;
    while poll(&mut [PollFd::new(&game, PollFlags::IN)], Some(&second)) == Ok(0) {
        // A phone looks up a name as soon as it has an address, which puts it in the ARP table.
        let table = fs::read_to_string("/proc/net/arp").unwrap_or_default();
        let is_phone = |line: &&str| line.contains(" 0x2 ") && line.ends_with(&format!(" {card}"));
        let count = table.lines().filter(is_phone).count();
        if count > std::mem::replace(&mut phones, count) {
            send(Reply::PhoneJoined);
        }
    }
}
