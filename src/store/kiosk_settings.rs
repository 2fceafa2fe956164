//! Merges a kiosk's settings files, and saves the file that its staff change.
//!
//! A kiosk has to start whatever is wrong with these files. No mistake in them may unlock the
//! kiosk, or show visitors a folder that was not meant for them.

use std::fs;
use std::path::{Path, PathBuf};

use super::disk;
use super::last_good_config::{LastGoodConfig, Layer};
use super::problem::{Reporter, StoreProblem};
use super::settings_file::SettingsFile;
use crate::settings::{NEWER, SettingKeys, Settings, SettingsError};

/// The result of reading all of a kiosk's settings files.
#[derive(Default)]
pub struct KioskReading {
    pub settings: Settings,
    /// The first mistake in each faulty file. If the config file has a mistake, it is listed first.
    pub mistakes: Vec<SettingsError>,
    /// True if a line or file that could not be read may have been meant to set a staff code.
    pub may_hide_code: bool,
}

pub struct KioskSettingsFiles {
    /// The path of the owner's own `settings.toml`.
    owners: PathBuf,
    staff: SettingsFile,
    copies: LastGoodConfig,
    reporter: Reporter,
}

impl KioskSettingsFiles {
    pub fn new(
        config: &Path,
        data: &Path,
        keys: SettingKeys,
        reporter: Reporter,
    ) -> KioskSettingsFiles {
        KioskSettingsFiles {
            owners: SettingsFile::new(config, keys, reporter.clone()).path().to_owned(),
            staff: SettingsFile::of_staff(config, keys, reporter.clone()),
            copies: LastGoodConfig::new(data, keys, reporter.clone()),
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
            // If the owner's file has no `[kiosk]` table, its folders are for private play and must
            // not be shown to visitors.
            if !layer.document.contains_key("kiosk") {
                layer.settings.folders.clear();
            }
            reading.add(layer);
        }
        if let Some(file) = config {
            // A config file never inherits the picture folders in the owner's settings. It may have
            // lost its `folders` line by mistake, and visitors must not then see the owner's
            // photos.
            reading.settings.folders.clear();
            let layer = overlay(&reading, file);
            reading.add(layer);
            reading.mistakes.sort_by_key(|mistake| mistake.file != file);
        }
        if self.staff.path().exists() {
            let mut layer = overlay(&reading, self.staff.path());
            // A staff file from version 1 may have `clock_shift` without `clock_shift_lasts`. Such
            // a shift is treated as temporary, ending once the system clock is set.
            let kiosk = &mut layer.settings.kiosk;
            if kiosk.clock_shift != reading.settings.kiosk.clock_shift {
                kiosk.clock_shift_lasts.get_or_insert(false);
            }
            reading.add(layer);
        } else if reading.settings.kiosk.exit_code.is_none() {
            // Deleting the staff's file resets their other settings, but must not unlock the kiosk,
            // so the code is restored from the backup.
            reading.settings.kiosk.exit_code = self.copies.last_code(self.staff.path());
            if let Some(code) = reading.settings.kiosk.exit_code.clone().filter(|_| keeps_copies) {
                self.set_code(code);
            }
        }
        reading
    }

    /// Queues a change that staff have made. It reaches the disk at the next `write`.
    pub fn change(&mut self, before: Settings, after: Settings) {
        if !self.staff.has_waiting() {
            self.mend_staff_file();
        }
        self.staff.report_afresh();
        self.staff.change(before, after);
    }

    /// Saves a new staff code at once, and returns whether it is safely on disk.
    pub fn set_code(&mut self, code: String) -> bool {
        self.change(Settings::default(), with_code(Some(code)));
        self.write();
        !self.staff.has_waiting()
    }

    pub fn write(&mut self) {
        if self.staff.has_waiting() {
            self.staff.write();
            // This is called only for its side effect, which is to update the file's backup.
            self.copies.overlay(&Settings::default(), self.staff.path(), true);
        }
    }

    /// Repairs a damaged staff file. Staff cannot edit the file, and could save nothing while it
    /// stayed damaged. It is copied to `staff.toml.damaged`, then replaced by the fallback settings
    /// that are already in use.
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
