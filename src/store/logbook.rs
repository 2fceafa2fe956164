//! A kiosk's daily usage counts and last failure, for the staff screen. It records nothing about
//! individual people.

use std::collections::BTreeMap;

/// How many days of usage counts are kept: enough for a leap year.
const MOST_DAYS: usize = 366;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Logbook {
    /// The games started and finished on each day, keyed by local date in the form `2026-12-31`.
    pub days: BTreeMap<String, Day>,
    /// The latest failure, with the local date and time at which it was noticed.
    pub last_failure: Option<(String, Failure)>,
    /// The kernel's boot id, set when a kiosk starts and cleared when it exits cleanly. If it is
    /// still set at the next start, the same id means a crash and another means a power cut.
    pub running: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Day {
    pub started: u32,
    pub finished: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    /// The program crashed, or froze and was killed.
    Crash,
    PowerCut,
    /// An error, with the text that was logged.
    Error(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    GameStarted,
    GameFinished,
    Opened,
    Closed,
    Failed(String),
}

impl Logbook {
    /// Updates the logbook for one event. `now` is the local date and time, and `boot` is the
    /// kernel's boot id.
    pub(super) fn record(&mut self, entry: Entry, now: jiff::civil::DateTime, boot: &str) {
        let mut fail =
            |failure| self.last_failure = Some((now.strftime("%F %R").to_string(), failure));
        match entry {
            Entry::Opened => match self.running.replace(boot.to_owned()) {
                Some(then) if then == boot => fail(Failure::Crash),
                Some(_) => fail(Failure::PowerCut),
                None => {}
            },
            Entry::Closed => self.running = None,
            Entry::Failed(error) => fail(Failure::Error(error)),
            Entry::GameStarted | Entry::GameFinished => {
                let day = self.days.entry(now.date().to_string()).or_default();
                let count =
                    if entry == Entry::GameStarted { &mut day.started } else { &mut day.finished };
                *count = count.saturating_add(1);
                if self.days.len() > MOST_DAYS {
                    self.days.pop_first();
                }
            }
        }
    }
}
