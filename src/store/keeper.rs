//! Everything that the store's thread looks after. What fails to be written stays in memory,
//! where readers still find it, and is tried again with the next change.

use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};

use super::problem::{Cause, Reporter};
use super::puzzles::Puzzles;
use super::settings_file::SettingsFile;
use super::spider_games::SpiderGames;
use super::statistics::StatisticsFile;
use super::window::WindowFile;

pub struct Keeper {
    pub puzzles: Puzzles,
    pub spider_games: SpiderGames,
    pub statistics: StatisticsFile,
    pub settings: SettingsFile,
    pub window: WindowFile,
    folder: PathBuf,
    reporter: Reporter,
}

impl Keeper {
    pub fn new(config: &Path, data: &Path, reporter: &Reporter) -> Keeper {
        Keeper {
            puzzles: Puzzles::new(data, reporter.clone()),
            spider_games: SpiderGames::new(data, reporter.clone()),
            statistics: StatisticsFile::new(data, reporter.clone()),
            settings: SettingsFile::new(config, reporter.clone()),
            window: WindowFile::new(data),
            folder: data.to_owned(),
            reporter: reporter.clone(),
        }
    }

    pub fn write(&mut self) {
        self.run(|keeper| keeper.puzzles.write());
        self.run(|keeper| keeper.spider_games.write());
        self.run(|keeper| keeper.statistics.write());
        self.run(|keeper| keeper.settings.write());
        self.run(|keeper| keeper.window.write());
    }

    /// A panic is reported, and ends only this piece of work, not all saving.
    pub fn run(&mut self, work: impl FnOnce(&mut Keeper)) {
        if panic::catch_unwind(AssertUnwindSafe(|| work(self))).is_err() {
            self.reporter.report(Cause::Fault.at(&self.folder));
        }
    }

    pub fn finish(&mut self) {
        self.write();
        self.puzzles.pictures.finish();
    }
}
