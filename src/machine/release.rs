//! Names one build of Parlour's disk image.

use serde::{Deserialize, Serialize};

/// RAUC describes an update with the same fields.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Release {
    /// When it was built, in UTC, such as `20270517140500`. It comes first, so releases sort by it.
    pub build: String,
    pub version: String,
    /// `parlour-pc` or `parlour-pi`.
    pub compatible: String,
}

impl Release {
    /// The running system's release, or `None` if that is not Parlour's image.
    pub fn installed() -> Option<Release> {
        serde_json::from_slice(&std::fs::read("/usr/lib/parlour-image/release.json").ok()?).ok()
    }

    /// Such as `0.2.0 (2027-05-17 14:05)`.
    pub fn label(&self) -> String {
        match jiff::civil::DateTime::strptime("%Y%m%d%H%M%S", &self.build) {
            Ok(time) => format!("{} ({})", self.version, time.strftime("%Y-%m-%d %H:%M")),
            Err(_) => self.version.clone(),
        }
    }
}
