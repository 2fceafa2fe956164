//! `parlour check`: whether a config file is right, and which pictures will play.

use std::path::{Path, PathBuf};

use super::settings::warn_of_unknown_language;
use crate::games::setting_keys;
use crate::output::{self, CommandResult};
use crate::picture::{self, Detail, Patience, PictureError, Purpose, Source, printable};
use crate::settings::Settings;

pub fn check(config: Option<&Path>, mut paths: Vec<PathBuf>) -> CommandResult {
    let named = paths.clone();
    if let Some(file) = config {
        let settings = Settings::default().overlaid(file, setting_keys())?;
        warn_of_unknown_language(&settings);
        paths.splice(..0, settings.folders);
    }
    let mut found = picture::search(&paths, Purpose::Check);
    // An empty folder is an error only if it was named on the command line. A kiosk's configured
    // folder may well be empty, because the photos that staff add are kept elsewhere.
    found
        .problems
        .retain(|(path, error)| *error != PictureError::NoPictures || named.contains(path));
    let (total, mut all_play) = (found.files.len(), found.problems.is_empty());
    for (number, file) in (1..).zip(found.files) {
        let source = Source::File(file);
        let decoded = output::with_progress(&format!("checking {number} of {total}"), || {
            picture::load(&source, Detail::Trial, &Patience::FULL)
        });
        all_play &= decoded.is_ok();
        // Called only for the warning that it logs if the caption is garbled.
        let _ = source.label();
        output::line(&match decoded.map(|picture| picture.original) {
            Ok([width, height]) => format!("ok\t{width}x{height}\t{}", source.path()),
            Err(error) => format!("error\t{error}\t{}", source.path()),
        })?;
    }
    for (path, error) in found.problems {
        output::line(&format!("error\t{error}\t{}", printable(path)))?;
    }
    Ok(all_play)
}
