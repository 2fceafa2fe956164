//! Each test picture has four quarters of flat colour, so that one check covers both colour and
//! orientation.

mod captions;
mod exports;
mod folders;
mod formats;
mod heif;
mod labels;
mod mac_library;
mod refusals;
mod samples;
mod zips;

use std::fs;

use super::{Detail, Picture, PictureError, Source, load_here};

/// The colours of the four quarters, in reading order.
const QUARTERS: [[u8; 3]; 4] = [[200, 60, 60], [60, 200, 60], [60, 60, 200], [220, 220, 60]];
const SIZE: [u32; 2] = [64, 32];

/// Loads the bytes from a file whose name is wrong for every format, and looks like an option.
fn load_as(file: &[u8], detail: Detail) -> Result<Picture, PictureError> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("--help.txt");
    fs::write(&path, file).unwrap();
    load_here(&Source::File(path), detail)
}

fn thumbnail(file: &[u8]) -> Result<Picture, PictureError> {
    load_as(file, Detail::Thumbnail)
}

fn quarters(picture: &Picture) -> [[u8; 3]; 4] {
    let image = &picture.levels[0];
    [[1, 1], [3, 1], [1, 3], [3, 3]].map(|[x, y]| {
        let [r, g, b, _] = image.get_pixel(image.width() * x / 4, image.height() * y / 4).0;
        [r, g, b]
    })
}

#[track_caller]
fn assert_shows(name: &str, file: &[u8], size: [u32; 2], colours: [[u8; 3]; 4]) {
    let picture = thumbnail(file).unwrap_or_else(|error| panic!("{name}: {error}"));
    assert_eq!(picture.original, size, "{name}");
    assert!(picture.levels.iter().flat_map(|level| level.pixels()).all(|p| p[3] == 255), "{name}");
    let found = quarters(&picture);
    let mut pairs = found.as_flattened().iter().zip(colours.as_flattened());
    assert!(pairs.all(|(a, b)| a.abs_diff(*b) <= 6), "{name}: {found:?} is not {colours:?}");
}

impl Source {
    /// The title in the photo's own label.
    pub fn caption(&self) -> Option<String> {
        self.label().ok().map(|label| label.title).filter(|title| !title.is_empty())
    }
}
