//! Saves a finished puzzle as a picture, seams and all.

use std::error::Error;
use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;

use super::picture_folders::own_pictures;
use crate::art::cut_lines::with_seams;
use crate::picture::{FINISHED_FOLDER, Picture};
use crate::puzzle::Puzzle;

const QUALITY: u8 = 92;
/// With a number and an extension, a name stays within a file system's 255 bytes.
const MOST_LETTERS: usize = 60;

pub fn folder() -> Option<PathBuf> {
    Some(own_pictures()?.join(FINISHED_FOLDER))
}

/// A JPEG, or a PNG if the puzzle follows an outline. It never replaces a file.
pub fn save(
    picture: &Picture,
    puzzle: &Puzzle,
    name: &str,
    folder: &Path,
) -> Result<PathBuf, Box<dyn Error>> {
    let cropped = picture.cropped(puzzle.part().shares());
    let image = with_seams(&cropped.levels[0], puzzle.cut(), puzzle.part());
    let mut bytes = Vec::new();
    let extension = if puzzle.cut().fills_board() {
        JpegEncoder::new_with_quality(&mut bytes, QUALITY).encode_image(&image)?;
        "jpg"
    } else {
        image.write_with_encoder(PngEncoder::new(&mut bytes))?;
        "png"
    };
    fs::create_dir_all(folder)?;
    let stem = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
    let (stem, mut number) = (stem.chars().take(MOST_LETTERS).collect::<String>(), 0);
    loop {
        number += 1;
        let path = folder.join(format!("{stem} {number}.{extension}"));
        let mut file = match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
            created => created?,
        };
        let written = file.write_all(&bytes).and_then(|()| file.sync_all());
        written.inspect_err(|_| drop(fs::remove_file(&path)))?;
        return Ok(path);
    }
}

#[cfg(test)]
mod tests {
    use image::{Rgba, RgbaImage};

    use super::*;
    use crate::geometry::xy;
    use crate::puzzle::{Grid, Part, Recipe, Style};

    #[test]
    fn each_saved_picture_has_its_own_file_its_seams_and_its_outline() {
        let folder = tempfile::tempdir().unwrap();
        let grey = RgbaImage::from_pixel(600, 400, Rgba([200, 200, 200, 255]));
        let picture = Picture::new([600, 400], grey).unwrap();
        let saved = |style, part| {
            let recipe = Recipe::plain(Grid { across: 3, down: 2 }, style, 1);
            let puzzle = Puzzle::of_part(recipe, [600, 400], part);
            let path = save(&picture, &puzzle, "Süd.heic", folder.path()).unwrap();
            (path.file_name().unwrap().to_owned(), image::open(path).unwrap().into_rgba8())
        };
        let (name, tiles) = saved(Style::Tiles, Part::default());
        assert_eq!((name, tiles.dimensions()), ("Süd 1.jpg".into(), (600, 400)));
        assert!(tiles[(199, 100)][0] < 130 && tiles[(100, 100)][0].abs_diff(200) < 3);
        assert_eq!(saved(Style::Tiles, Part::default()).0, "Süd 2.jpg");

        let diamond = [xy(0.5, 0.25), xy(0.75, 0.5), xy(0.5, 0.75), xy(0.25, 0.5)];
        let (name, shaped) = saved(Style::Jigsaw, Part::outlined(&diamond));
        assert_eq!((name, shaped.dimensions()), ("Süd 1.png".into(), (318, 212)));
        assert_eq!([shaped[(20, 20)][3], shaped[(159, 106)][3]], [0, 255]);
    }
}
