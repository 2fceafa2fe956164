//! Spider's statistics, and their file.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::disk::{self, MOST_TEXT_BYTES, StoreResult};
use super::problem::Reporter;
use crate::spider::Suits;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub played: u32,
    pub won: u32,
    /// Wins by "Show me", which count towards nothing else.
    pub shown: u32,
    pub streak: u32,
    pub best_streak: u32,
    pub best_score: Option<i64>,
    /// Milliseconds.
    pub best_time: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Started,
    Abandoned,
    Won { score: i64, time: u64 },
    Shown,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statistics {
    one_suit: Tally,
    two_suits: Tally,
    four_suits: Tally,
}

impl Statistics {
    pub fn of(&self, suits: Suits) -> Tally {
        *self.to_owned().tally(suits)
    }

    pub fn record(&mut self, suits: Suits, event: Event) {
        let tally = self.tally(suits);
        match event {
            Event::Started => tally.played = tally.played.saturating_add(1),
            Event::Abandoned => tally.streak = 0,
            Event::Shown => (tally.shown, tally.streak) = (tally.shown.saturating_add(1), 0),
            Event::Won { score, time } => {
                tally.won = tally.won.saturating_add(1);
                tally.streak = tally.streak.saturating_add(1);
                tally.best_streak = tally.best_streak.max(tally.streak);
                tally.best_score = tally.best_score.max(Some(score));
                tally.best_time = Some(tally.best_time.unwrap_or(time).min(time));
            }
        }
    }

    fn tally(&mut self, suits: Suits) -> &mut Tally {
        match suits {
            Suits::One => &mut self.one_suit,
            Suits::Two => &mut self.two_suits,
            Suits::Four => &mut self.four_suits,
        }
    }
}

/// Events wait here rather than totals, so that they add to what another copy has written.
pub struct StatisticsFile {
    folder: PathBuf,
    reporter: Reporter,
    pub waiting: Vec<(Suits, Event)>,
}

impl StatisticsFile {
    pub fn new(data: &Path, reporter: Reporter) -> StatisticsFile {
        StatisticsFile { folder: data.to_owned(), reporter, waiting: Vec::new() }
    }

    pub fn read(&self) -> Statistics {
        self.with_waiting(self.reporter.or_report(self.on_disk()).unwrap_or_default())
    }

    pub fn write(&mut self) {
        let write = || {
            let _lock = disk::lock(&self.folder)?;
            let mut json = serde_json::json!(self.with_waiting(self.on_disk()?));
            json["version"] = 1.into();
            disk::replace(&self.path(), format!("{json:#}\n").as_bytes())
        };
        if !self.waiting.is_empty() && self.reporter.or_report(write()).is_some() {
            self.waiting.clear();
        }
    }

    fn path(&self) -> PathBuf {
        self.folder.join("statistics.json")
    }

    fn on_disk(&self) -> StoreResult<Statistics> {
        let path = self.path();
        let Some(bytes) = disk::read(&path, MOST_TEXT_BYTES)? else {
            return Ok(Statistics::default());
        };
        disk::parse_json(&bytes).map_err(|cause| cause.at(&path))
    }

    fn with_waiting(&self, mut statistics: Statistics) -> Statistics {
        self.waiting.iter().for_each(|&(suits, event)| statistics.record(suits, event));
        statistics
    }
}
