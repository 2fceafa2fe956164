//! Everything that the store's thread looks after. What fails to be written stays in memory,
//! where readers still find it, and is tried again with the next change.

use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};

use super::kiosk_settings::KioskSettingsFiles;
use super::logbook_file::LogbookFile;
use super::problem::{Cause, Reporter};
use super::puzzles::Puzzles;
use super::settings_file::SettingsFile;
use super::shelf_file::ShelfFile;
use super::spider_games::SpiderGames;
use super::statistics_file::StatisticsFile;
use super::window_file::WindowFile;
use super::write::Write;

pub struct Files {
    pub puzzles: Puzzles,
    pub shelf: ShelfFile,
    pub spider_games: SpiderGames,
    pub statistics: StatisticsFile,
    pub settings: SettingsFile,
    pub kiosk_settings: KioskSettingsFiles,
    pub logbook: LogbookFile,
    pub window: WindowFile,
    folder: PathBuf,
    reporter: Reporter,
}

impl Files {
    pub fn new(config: &Path, data: &Path, puzzles: Puzzles, reporter: &Reporter) -> Files {
        Files {
            spider_games: SpiderGames::new(data, puzzles.is_kiosks(), reporter.clone()),
            puzzles,
            shelf: ShelfFile::new(data, reporter.clone()),
            statistics: StatisticsFile::new(data, reporter.clone()),
            settings: SettingsFile::new(config, reporter.clone()),
            kiosk_settings: KioskSettingsFiles::new(config, data, reporter.clone()),
            logbook: LogbookFile::new(data, reporter.clone()),
            window: WindowFile::new(data),
            folder: data.to_owned(),
            reporter: reporter.clone(),
        }
    }

    /// It reaches the disk at the next `write`.
    pub fn queue(&mut self, change: Write) {
        match change {
            Write::Puzzle(save) => self.puzzles.queue(save.id, Some(*save)),
            Write::Photo { id, origin, pixels } => self.puzzles.offer_photo(id, origin, pixels),
            Write::DeletePuzzle(id) => self.puzzles.queue(id, None),
            Write::Shelve(finished) => self.shelf.record(finished),
            Write::DeleteGames => {
                self.puzzles.delete_all();
                self.spider_games.delete_all();
            }
            Write::Spider(save) => self.spider_games.queue(save.id, Some(save)),
            Write::Settings(change) => self.settings.change(change.before, change.after),
            Write::StaffSettings(change) => self.kiosk_settings.change(change.before, change.after),
            Write::Log(entry) => self.logbook.record(entry),
            Write::Statistics(event) => self.statistics.record(event),
            Write::Window(size) => self.window.set(size),
        }
    }

    pub fn write(&mut self) {
        self.run(|files| files.puzzles.write());
        self.run(|files| files.shelf.write());
        self.run(|files| files.spider_games.write());
        self.run(|files| files.statistics.write());
        self.run(|files| files.settings.write());
        self.run(|files| files.kiosk_settings.write());
        self.run(|files| files.logbook.write());
        self.run(|files| files.window.write());
    }

    /// A panic is reported, and ends only this piece of work, not all saving.
    pub fn run(&mut self, work: impl FnOnce(&mut Files)) {
        if panic::catch_unwind(AssertUnwindSafe(|| work(self))).is_err() {
            self.reporter.report(Cause::Fault.at(&self.folder));
        }
    }

    pub fn finish(&mut self) {
        self.write();
        self.puzzles.finish_copies();
    }
}
