//! Saves a finished puzzle as an image file, with the seams between the pieces drawn on it.

use std::error::Error;
use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;

use super::decode::detail;
use super::news::PuzzleNews;
use crate::games::puzzle::art::cut_lines::with_seams;
use crate::games::puzzle::rules::Puzzle;
use crate::library::{Library, own_pictures};
use crate::picture::{FINISHED_FOLDER, Patience, Picture};
use crate::protocol::{Answer, Job, Queue};
use crate::store::Origin;

const QUALITY: u8 = 92;
/// The most characters in a file name's stem. With a number and an extension added, the name stays
/// within a file system's 255 bytes.
const MOST_LETTERS: usize = 60;

/// Saves a finished puzzle in the player's Pictures folder.
#[derive(Debug, PartialEq)]
pub struct Export {
    pub origin: Origin,
    pub puzzle: Puzzle,
    /// The name of the picture's file, from which the new file's name is made.
    pub name: String,
}

impl Job for Export {
    fn queue(&self) -> Queue {
        Queue::Exports
    }

    fn run(self: Box<Self>, library: &Library, _: &dyn Fn() -> bool) -> Option<Box<dyn Answer>> {
        Some(Box::new(PuzzleNews::Exported(export(library, &self))))
    }
}

/// Saves a finished puzzle as a picture. The error is a short description of the cause.
fn export(library: &Library, job: &Export) -> Result<PathBuf, String> {
    let picture = detail(library, &job.origin, &Patience::FULL).map_err(|it| it.to_string())?;
    let folder = folder().ok_or("there is no home folder")?;
    save(&picture, &job.puzzle, &job.name, &folder).map_err(|it| it.to_string())
}

fn folder() -> Option<PathBuf> {
    Some(own_pictures()?.join(FINISHED_FOLDER))
}

/// Saves the puzzle in `folder` and returns the file's path. The file is a JPEG, or a PNG if the
/// pieces do not fill the whole rectangle. Its name is numbered so that no file is overwritten.
fn save(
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
    use crate::games::puzzle::rules::{Grid, Part, Recipe, Style};
    use crate::geometry::xy;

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
