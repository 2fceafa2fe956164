//! `parlour check`: whether a config file is right, and which pictures will play.

use std::path::{Path, PathBuf};

use super::settings::warn_of_unknown_language;
use crate::games::setting_keys;
use crate::output::{self, CommandResult};
use crate::parcel::{Parcel, has_parcel_name};
use crate::picture::{
    self, Detail, Openable, Patience, Picture, PictureError, Purpose, Source, printable,
};
use crate::settings::Settings;

pub fn check(config: Option<&Path>, mut paths: Vec<PathBuf>) -> CommandResult {
    let named = paths.clone();
    if let Some(file) = config {
        let settings = Settings::default().overlaid(file, setting_keys())?;
        warn_of_unknown_language(&settings);
        paths.splice(..0, settings.folders);
    }
    let parcels =
        Vec::from_iter(paths.extract_if(.., |path| has_parcel_name(path) && !path.is_dir()));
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
        // Called only for the warning that it logs if the caption is garbled.
        let _ = source.label();
        all_play &= report(decoded, &source.path())?;
    }
    for file in parcels {
        all_play &= check_parcel(&file)?;
    }
    for (path, error) in found.problems {
        output::line(&format!("error\t{error}\t{}", printable(path)))?;
    }
    Ok(all_play)
}

fn check_parcel(file: &Path) -> CommandResult {
    let parcel = match Parcel::open(file) {
        Ok(parcel) => parcel,
        Err(error) => {
            return output::line(&format!("error\t{error}\t{}", printable(file))).map(|()| false);
        }
    };
    let mut all_play = true;
    for name in parcel.pictures() {
        let load = |it: Openable| {
            picture::load(&Source::File(it.path.clone()), Detail::Trial, &Patience::FULL)
        };
        all_play &= report(parcel.openable(name).and_then(load), &printable(file.join(name)))?;
    }
    Ok(all_play)
}

/// Prints a picture's line, and returns whether it plays.
fn report(decoded: Result<Picture, PictureError>, path: &str) -> CommandResult {
    output::line(&match &decoded {
        Ok(Picture { original: [width, height], .. }) => format!("ok\t{width}x{height}\t{path}"),
        Err(error) => format!("error\t{error}\t{path}"),
    })?;
    Ok(decoded.is_ok())
}
