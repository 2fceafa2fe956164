//! All the files that the store's thread owns. A change that cannot be written stays in memory,
//! where reads still see it, and is retried along with the next change.

use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};

use super::game_files::{AllGameFiles, DataFolder, Schema};
use super::journal::Journal;
use super::kiosk_settings::KioskSettingsFiles;
use super::logbook_file::LogbookFile;
use super::problem::{Cause, Reporter};
use super::settings_file::SettingsFile;
use super::visits::Visits;
use super::window_file::WindowFile;
use super::write::Write;

pub struct Files {
    pub games: AllGameFiles,
    pub settings: SettingsFile,
    pub kiosk_settings: KioskSettingsFiles,
    pub logbook: LogbookFile,
    pub window: WindowFile,
    folder: PathBuf,
    reporter: Reporter,
}

impl Files {
    pub fn new(config: &Path, folder: &DataFolder, Schema { keys, files }: Schema) -> Files {
        let (data, reporter) = (&folder.path, &folder.reporter);
        let mut games = files(folder);
        games.push(Box::new(Journal::<Visits>::new(folder)));
        Files {
            games: AllGameFiles(games),
            settings: SettingsFile::new(config, keys, reporter.clone()),
            kiosk_settings: KioskSettingsFiles::new(config, data, keys, reporter.clone()),
            logbook: LogbookFile::new(data, reporter.clone()),
            window: WindowFile::new(data),
            folder: data.clone(),
            reporter: reporter.clone(),
        }
    }

    /// Applies a change in memory. The change reaches the disk at the next `write`.
    pub fn queue(&mut self, change: Write) {
        match change {
            Write::Game(change) => change.queue(&mut self.games),
            Write::DeleteGames => self.games.0.iter_mut().for_each(|game| game.delete_games()),
            Write::Settings(change) => self.settings.change(change.before, change.after),
            Write::StaffSettings(change) => self.kiosk_settings.change(change.before, change.after),
            Write::Log(entry) => self.logbook.record(entry),
            Write::Window(size) => self.window.set(size),
        }
    }

    pub fn write(&mut self) {
        for index in 0..self.games.0.len() {
            self.run(|files| files.games.0[index].write());
        }
        self.run(|files| files.settings.write());
        self.run(|files| files.kiosk_settings.write());
        self.run(|files| files.logbook.write());
        self.run(|files| files.window.write());
    }

    /// Runs `work` and reports any panic in it, so that one bug does not stop all saving.
    pub fn run(&mut self, work: impl FnOnce(&mut Files)) {
        if panic::catch_unwind(AssertUnwindSafe(|| work(self))).is_err() {
            self.reporter.report(Cause::Fault.at(&self.folder));
        }
    }

    /// Writes all pending changes, and waits for the photos that are being copied.
    pub fn finish(&mut self) {
        self.write();
        self.games.0.iter_mut().for_each(|game| game.finish());
    }
}
