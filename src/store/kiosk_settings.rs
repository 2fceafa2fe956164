//! Lays a kiosk's settings files over each other, and keeps the one that its staff change.
//!
//! A kiosk has to start whatever is wrong with these files, and no mistake may open its lock or
//! show visitors a folder that was not meant for them.

use std::fs;
use std::path::{Path, PathBuf};

use super::disk;
use super::last_good_config::{LastGoodConfig, Layer};
use super::problem::{Reporter, StoreProblem};
use super::settings::Settings;
use super::settings_file::SettingsFile;
use super::settings_parser::{NEWER, SettingsError};

#[derive(Default)]
pub struct KioskReading {
    pub settings: Settings,
    /// The first mistake of each file that has any, with the config file's first.
    pub mistakes: Vec<SettingsError>,
    /// A mistake may be hiding a staff code.
    pub may_hide_code: bool,
}

pub struct KioskSettingsFiles {
    owners: PathBuf,
    staff: SettingsFile,
    copies: LastGoodConfig,
    reporter: Reporter,
}

impl KioskSettingsFiles {
    pub fn new(config: &Path, data: &Path, reporter: Reporter) -> KioskSettingsFiles {
        KioskSettingsFiles {
            owners: SettingsFile::new(config, reporter.clone()).path().to_owned(),
            staff: SettingsFile::of_staff(config, reporter.clone()),
            copies: LastGoodConfig::new(data, reporter.clone()),
            reporter,
        }
    }

    pub fn read(&mut self, config: Option<&Path>, keeps_copies: bool) -> KioskReading {
        let mut reading = KioskReading::default();
        let overlay = |reading: &KioskReading, file: &Path| {
            self.copies.overlay(&reading.settings, file, keeps_copies)
        };
        if self.owners.exists() {
            let mut layer = overlay(&reading, &self.owners);
            // Without a `[kiosk]` table, its folders are those that the owner plays with in private.
            if !layer.document.contains_key("kiosk") {
                layer.settings.folders.clear();
            }
            reading.add(layer);
        }
        if let Some(file) = config {
            // A config file that names no folder may have lost that line by mistake.
            reading.settings.folders.clear();
            let layer = overlay(&reading, file);
            reading.add(layer);
            reading.mistakes.sort_by_key(|mistake| mistake.file != file);
        }
        if self.staff.path().exists() {
            let mut layer = overlay(&reading, self.staff.path());
            // Version 1 of the staff's settings does not say why they shifted the clock.
            let kiosk = &mut layer.settings.kiosk;
            if kiosk.clock_shift != reading.settings.kiosk.clock_shift {
                kiosk.clock_shift_lasts.get_or_insert(false);
            }
            reading.add(layer);
        } else if reading.settings.kiosk.exit_code.is_none() {
            // Deleting the file gives up the staff's other settings, but it does not open the lock.
            reading.settings.kiosk.exit_code = self.copies.last_code(self.staff.path());
            if let Some(code) = reading.settings.kiosk.exit_code.clone().filter(|_| keeps_copies) {
                self.set_code(code);
            }
        }
        reading
    }

    /// Staff's change. It reaches the disk at the next `write`.
    pub fn change(&mut self, before: Settings, after: Settings) {
        if !self.staff.has_waiting() {
            self.mend_staff_file();
        }
        self.staff.report_afresh();
        self.staff.change(before, after);
    }

    /// Returns whether the code is safely on disk.
    pub fn set_code(&mut self, code: String) -> bool {
        self.change(Settings::default(), with_code(Some(code)));
        self.write();
        !self.staff.has_waiting()
    }

    pub fn write(&mut self) {
        if self.staff.has_waiting() {
            self.staff.write();
            // Reading the file brings its copy up to date.
            self.copies.overlay(&Settings::default(), self.staff.path(), true);
        }
    }

    /// Staff have no way to repair their file, and could save nothing while it stayed damaged. So
    /// it is put aside, and the settings that have been standing in for it take its place.
    fn mend_staff_file(&mut self) {
        let file = self.staff.path().to_owned();
        let Layer { settings, document, mistake, .. } =
            self.copies.overlay(&Settings::default(), &file, false);
        if !file.is_file() || mistake.is_none_or(|mistake| mistake.cause == NEWER) {
            return;
        }
        let mended = disk::lock(file.parent().unwrap_or(&file)).and_then(|_lock| {
            let aside = file.with_extension("toml.damaged");
            fs::copy(&file, &aside).map_err(|error| StoreProblem::writing(&aside, &error))?;
            disk::replace(&file, document.to_string().as_bytes())
        });
        self.reporter.or_report(mended);
        self.staff.change(Settings::default(), with_code(settings.kiosk.exit_code));
    }
}

impl KioskReading {
    fn add(&mut self, layer: Layer) {
        self.settings = layer.settings;
        self.mistakes.extend(layer.mistake);
        self.may_hide_code |= layer.may_hide_code;
    }
}

fn with_code(code: Option<String>) -> Settings {
    let mut settings = Settings::default();
    settings.kiosk.exit_code = code;
    settings
}
