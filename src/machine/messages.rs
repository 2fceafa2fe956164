//! What the game can ask of the helper, and what the helper answers.

use std::fmt;
use std::net::Ipv4Addr;

use serde::{Deserialize, Serialize};

use super::release::Release;

/// The machine's own address on its hotspot. It never changes, because a phone's browser keeps its
/// list of photos under the page's address.
pub const HOTSPOT_ADDRESS: Ipv4Addr = Ipv4Addr::new(10, 42, 73, 1);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// The game has reached the screen, so the running system is good.
    Started,
    ListZones,
    SetZone(String),
    /// Sets the clock to this local time, such as `2027-05-17T14:05:00`.
    SetTime(String),
    /// With `scans`, the radio is switched on and looks for them afresh.
    ListNetworks {
        scans: bool,
    },
    /// Joins a Wi-Fi network. It needs no password if it is open, or has been joined before.
    Join {
        name: String,
        password: Option<Password>,
    },
    Forget(String),
    /// Keeps a hotspot open until the game closes the connection.
    OpenHotspot(Hotspot),
    /// Looks for an update on the USB sticks.
    FindUpdate,
    /// Installs that update, if it is still this release, and restarts the machine.
    InstallUpdate(Release),
    /// Stops the game, erases the machine's data and switches it off.
    Erase,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// Answers `Started`, if there is something to tell.
    Start(StartNews),
    /// All the time zones, and the name of the machine's.
    Zones(Vec<Zone>, String),
    Networks(Networks),
    Join(JoinOutcome),
    HotspotOpen,
    PhoneJoined,
    Update(Update),
    /// How much of an update has been installed, in per cent. At 100 its stick can be taken out.
    Progress(u8),
    /// The last reply to a request that has been carried out.
    Done,
    /// The last reply to any other, with the reason in the system's words.
    Failed(String),
}

/// A text that is left out of debugging output.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Password(pub String);

impl fmt::Debug for Password {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("Password")
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hotspot {
    pub name: String,
    pub password: Password,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Zone {
    /// Such as `Europe/Berlin`.
    pub name: String,
    /// In English.
    pub country: String,
    /// How many minutes it is ahead of UTC now.
    pub ahead: i32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Networks {
    pub has_wifi: bool,
    pub is_wired: bool,
    /// Those in range, and those that have been joined before.
    pub wireless: Vec<Network>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Network {
    pub name: String,
    /// From 1 to 100, or 0 if it is out of range.
    pub strength: u8,
    pub security: Security,
    pub is_known: bool,
    pub is_joined: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Security {
    Open,
    /// WPA or WPA2, perhaps beside WPA3.
    Wpa2,
    Wpa3,
    /// It needs a user name, or uses WEP.
    Unsupported,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum JoinOutcome {
    Joined,
    WrongPassword,
    Unreachable,
}

/// What the USB sticks hold. Of several files, the one that is latest in this list counts.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Update {
    None,
    /// It is damaged, or was not signed with the key of whoever made this system.
    Untrusted,
    /// It is for a Pi and this is a PC, or the other way round.
    ForOtherMachine,
    /// An older release might not open what this one has saved.
    NotNewer,
    Ready(Release),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum StartNews {
    Updated,
    /// The new system did not reach the game's screen, so the old one is running again.
    Undone,
    /// The card is too small for a data partition, or that is beyond repair.
    KeepsNothing,
}
