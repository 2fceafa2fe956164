//! `parlour check`: whether a config file is right, and which pictures will play.

use std::path::{Path, PathBuf};

use super::output::{self, Ending};
use super::settings::warn_of_unknown_language;
use crate::picture::{self, Detail, Patience, PictureError, Source, printable};
use crate::store::Settings;

pub fn check(config: Option<&Path>, mut paths: Vec<PathBuf>) -> Ending {
    let named = paths.clone();
    if let Some(file) = config {
        let settings = Settings::default().overlaid(file)?;
        warn_of_unknown_language(&settings);
        paths.splice(..0, settings.folders);
    }
    let mut found = picture::find(&paths);
    // The photos that staff add are kept elsewhere, so a kiosk's folder may well be empty.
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
        // Read for its warning, if it is garbled.
        source.caption();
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
