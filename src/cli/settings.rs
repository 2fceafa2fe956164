//! Merges the sources of settings. Each overrides those before it: the user's file, a config file,
//! the staff's file and the flags.

use std::error::Error;
use std::path::PathBuf;

use super::arguments::{AidFlags, WindowFlags};
use crate::games::setting_keys;
use crate::kiosk::KioskSetup;
use crate::machine::{self, Release};
use crate::settings::Settings;
use crate::store::{CodeFile, FirstStart, KioskReading, Store};
use crate::words::{LANGUAGES, Words, has_language};

/// The environment variable in which the packaged kiosk service names its data folder.
const SERVICE_FOLDER: &str = "PARLOUR_SERVICE_FOLDER";
/// The environment variable that names the folder to search for a `parlour-code` file, which sets a
/// new staff code. The default is the home folder.
const CODE_FOLDER: &str = "PARLOUR_CODE_FOLDER";

/// Reads and merges the settings in files. Call this before anything is written to the store, because a
/// first start is recognised by its empty folder. With `is_unattended`, mistakes in the files are
/// not fatal.
pub fn gather(
    store: &Store,
    window: &WindowFlags,
    is_unattended: bool,
) -> Result<(Settings, KioskSetup), Box<dyn Error>> {
    let (settings, setup) = match &window.config {
        _ if is_unattended => for_unattended_kiosk(store, window),
        config if window.kiosk => {
            config.iter().try_for_each(|file| {
                Settings::default().overlaid(file, setting_keys()).map(drop)
            })?;
            (store.kiosk_settings(config.clone(), false).settings, KioskSetup::default())
        }
        Some(file) => (store.settings().overlaid(file, setting_keys())?, KioskSetup::default()),
        None => (store.settings(), KioskSetup::default()),
    };
    warn_of_unknown_language(&settings);
    let (has_fixed_turns, has_fixed_idle) = (window.rotate.is_some(), window.idle.is_some());
    Ok((settings, KioskSetup { has_fixed_turns, has_fixed_idle, ..setup }))
}

fn for_unattended_kiosk(store: &Store, window: &WindowFlags) -> (Settings, KioskSetup) {
    let first_start = std::env::var_os(SERVICE_FOLDER).and_then(|it| FirstStart::find(it.as_ref()));
    let mut reading = store.kiosk_settings(window.config.clone(), true);
    for mistake in &reading.mistakes {
        log::warn!("{mistake}; until that is put right, the last good settings are used");
    }
    let has_code_from_file = take_code_from_file(store, &mut reading);
    let KioskReading { settings, mistakes, may_hide_code } = reading;
    let has_code = settings.kiosk.exit_code.is_some();
    let setup = KioskSetup {
        is_first_start: first_start.is_some() && !has_code && !may_hide_code,
        mistake: mistakes.into_iter().next(),
        is_sealed: may_hide_code && !has_code,
        has_code_from_file,
        has_helper: machine::has_helper(),
        image: machine::has_helper().then(Release::installed).flatten(),
        ..KioskSetup::default()
    };
    first_start.filter(|_| has_code).into_iter().for_each(FirstStart::spend);
    (settings, setup)
}

/// Sets the staff code from a `parlour-code` file, if the owner has left one. Returns true if a
/// valid code was found.
fn take_code_from_file(store: &Store, reading: &mut KioskReading) -> bool {
    let folder = std::env::var_os(CODE_FOLDER).map(PathBuf::from).or_else(dirs::home_dir);
    let Some(file) = folder.and_then(|folder| CodeFile::find(&folder)) else { return false };
    match file.code() {
        Ok(code) => {
            reading.settings.kiosk.exit_code = Some(code.clone());
            if store.set_staff_code(code) {
                file.remove();
            }
            true
        }
        Err(mistake) => {
            log::warn!("{mistake}; the staff code stays as it was");
            reading.mistakes.insert(0, mistake);
            false
        }
    }
}

pub fn with_aids(mut settings: Settings, flags: AidFlags) -> Settings {
    settings.gentle |= flags.gentle;
    settings.aids.speak |= flags.speak;
    settings.aids.scan = flags.scan.unwrap_or(settings.aids.scan);
    settings.aids.two_switches &= flags.scan.is_none_or(|time| time == 0);
    settings.aids.dwell = flags.dwell.unwrap_or(settings.aids.dwell);
    settings
}

pub fn warn_of_unknown_language(settings: &Settings) {
    if let Some(language) = settings.language.as_ref().filter(|language| !has_language(language)) {
        let choices =
            Words::new("en").list(LANGUAGES.iter().map(|language| language.code.to_owned()));
        log::warn!("`language` is {language:?}, so English is used; the choices are {choices}");
    }
}
