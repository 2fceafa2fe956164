//! Everything that the store's thread looks after. What fails to be written stays in memory,
//! where readers still find it, and is tried again with the next change.

use std::path::Path;

use super::problem::Reporter;
use super::puzzles::Puzzles;
use super::settings_file::SettingsFile;
use super::spider_games::SpiderGames;
use super::statistics::StatisticsFile;

pub struct Keeper {
    pub puzzles: Puzzles,
    pub spider_games: SpiderGames,
    pub statistics: StatisticsFile,
    pub settings: SettingsFile,
}

impl Keeper {
    pub fn new(config: &Path, data: &Path, reporter: &Reporter) -> Keeper {
        Keeper {
            puzzles: Puzzles::new(data, reporter.clone()),
            spider_games: SpiderGames::new(data, reporter.clone()),
            statistics: StatisticsFile::new(data, reporter.clone()),
            settings: SettingsFile::new(config, reporter.clone()),
        }
    }

    pub fn write(&mut self) {
        self.puzzles.write();
        self.spider_games.write();
        self.statistics.write();
        self.settings.write();
    }

    pub fn finish(&mut self) {
        self.write();
        self.puzzles.pictures.finish();
    }
}
