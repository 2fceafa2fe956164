//! When and for how long one person has played. It is recorded only if staff turn that on.

use serde::{Deserialize, Serialize};

use super::formats::{from_json, json_version};
use super::game_files::{AllGameFiles, Change};
use super::journal::{Journal, Ledger};
use super::problem::Cause;

const MOST_VISITS: usize = 2000;

/// This is also part of version 1 of the file, so it must never change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LoggedVisit {
    /// A random number. A visit is recorded again as it goes on, and each record replaces the last.
    pub id: u32,
    /// The local date and time, as in `2027-05-17 14:05`.
    pub began: String,
    pub seconds: u64,
}

impl LoggedVisit {
    /// The length of the visit in minutes, rounded up.
    pub fn minutes(&self) -> u64 {
        self.seconds.div_ceil(60)
    }
}

/// Newest first.
#[derive(Default)]
pub struct Visits(pub Vec<LoggedVisit>);

#[derive(Serialize, Deserialize)]
struct FileV1 {
    version: u32,
    visits: Vec<LoggedVisit>,
}

impl Change for LoggedVisit {
    fn queue(self: Box<Self>, files: &mut AllGameFiles) {
        files.get::<Journal<Visits>>().record(*self);
    }
}

impl Ledger for Visits {
    type Event = LoggedVisit;

    const FILE: &str = "visits.json";

    fn add(&mut self, visit: &LoggedVisit) {
        self.0.retain(|other| (other.id, &other.began) != (visit.id, &visit.began));
        self.0.insert(0, visit.clone());
        self.0.truncate(MOST_VISITS);
    }

    fn encode(&self) -> String {
        format!("{}\n", serde_json::json!(FileV1 { version: 1, visits: self.0.clone() }))
    }

    fn decode(bytes: &[u8]) -> Result<Visits, Cause> {
        match json_version(bytes)? {
            ..=1 => Ok(Visits(from_json::<FileV1>(bytes)?.visits)),
            _ => Err(Cause::Newer),
        }
    }
}
