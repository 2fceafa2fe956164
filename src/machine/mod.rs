//! Changes to the machine that need root: its clock, its Wi-Fi, updates and erasure.
//!
//! The game stays unprivileged. For each [`Request`] it connects to a socket, and systemd starts
//! this program again as root to answer it. Each side sends lines of JSON.

mod client;
mod helper;
mod messages;
mod release;

pub use client::{Connection, ask, has_helper, may_open_hotspot};
pub use helper::serve;
pub use messages::{
    HOTSPOT_ADDRESS, Hotspot, JoinOutcome, Network, Networks, Password, Reply, Request, Security,
    StartNews, Update, Zone,
};
pub use release::Release;
