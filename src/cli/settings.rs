//! Lays the settings over each other: the user's, a config file's, the staff's and the flags.

use std::error::Error;

use super::arguments::{AidFlags, WindowFlags};
use crate::screens::has_language;
use crate::store::{Settings, Store};

/// A kiosk that `is_unattended` goes on in spite of a mistake in a file, which is then returned too.
pub fn gather(
    store: &Store,
    window: &WindowFlags,
    is_unattended: bool,
) -> Result<(Settings, Option<String>), Box<dyn Error>> {
    let (settings, mistake) = match window.config.clone() {
        Some(file) if is_unattended => store.settings_despite_mistakes(file),
        Some(file) => (store.settings().overlaid(&file)?, None),
        None => (store.settings(), None),
    };
    let (settings, staffs_mistake) =
        if window.kiosk { store.with_staff_settings(settings) } else { (settings, None) };
    let mistake = mistake.or(staffs_mistake).map(|mistake| mistake.to_string());
    if let Some(mistake) = &mistake {
        log::warn!("{mistake}; until that is put right, the last good settings are used");
    }
    warn_of_unknown_language(&settings);
    Ok((with_aids(settings, window.aids), mistake))
}

fn with_aids(mut settings: Settings, flags: AidFlags) -> Settings {
    settings.gentle |= flags.gentle;
    settings.aids.speak |= flags.speak;
    settings.aids.scan = flags.scan.unwrap_or(settings.aids.scan);
    settings.aids.two_switches &= flags.scan.is_none_or(|time| time == 0);
    settings.aids.dwell = flags.dwell.unwrap_or(settings.aids.dwell);
    settings
}

pub fn warn_of_unknown_language(settings: &Settings) {
    if let Some(language) = settings.language.as_ref().filter(|language| !has_language(language)) {
        log::warn!(
            "`language` is {language:?}, so English is used; the choices are en, de, fr and es"
        );
    }
}
