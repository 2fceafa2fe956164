//! `parlour check`: which pictures will play.

use std::path::PathBuf;

use super::output::{self, Ending};
use crate::picture::{self, Detail, Patience, Source, printable};

pub fn check(paths: &[PathBuf]) -> Ending {
    let found = picture::find(paths);
    let (total, mut all_play) = (found.files.len(), found.problems.is_empty());
    for (number, file) in (1..).zip(found.files) {
        let source = Source::File(file);
        let decoded = output::with_progress(&format!("checking {number} of {total}"), || {
            picture::load(&source, Detail::Thumbnail, &Patience::FULL)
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
