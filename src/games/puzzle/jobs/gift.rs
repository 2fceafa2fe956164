//! Makes a gift of the puzzle that is on screen, in the player's Pictures folder.

use std::fs;
use std::path::PathBuf;

use super::decode::detail;
use super::news::PuzzleNews;
use crate::games::puzzle::rules::{CutKind, Puzzle, Style};
use crate::library::{Library, own_pictures};
use crate::parcel::{self, Drive, Kind, ParcelError, Recipe, gift};
use crate::picture::{Patience, PhotoLabel};
use crate::protocol::{Answer, Job, Queue};
use crate::store::Origin;

#[derive(Debug)]
pub struct MakeGift {
    pub origin: Origin,
    pub puzzle: Puzzle,
    pub label: PhotoLabel,
    /// The words for the file's name.
    pub name: String,
}

impl Job for MakeGift {
    fn queue(&self) -> Queue {
        Queue::Exports
    }

    fn run(self: Box<Self>, library: &Library, _: &dyn Fn() -> bool) -> Option<Box<dyn Answer>> {
        let folder = own_pictures().ok_or(ParcelError::Missing);
        let made = folder.and_then(|folder| self.write(library, folder));
        Some(Box::new(PuzzleNews::Exported(made.map_err(|error| error.to_string()))))
    }
}

impl MakeGift {
    /// Only the part of the picture that is cut goes in the gift.
    pub fn write(self, library: &Library, folder: PathBuf) -> Result<PathBuf, ParcelError> {
        let pixels =
            detail(library, &self.origin, &Patience::FULL)?.cropped(self.puzzle.part().shares());
        let own = self.puzzle.recipe();
        let (is_tiles, has_grid) =
            (own.style == Style::Tiles, own.cut.in_style(own.style) == CutKind::Classic);
        let recipe = Recipe {
            pieces: (!has_grid).then(|| own.exact.unwrap_or(own.grid.count())),
            grid: has_grid.then_some([own.grid.across, own.grid.down]),
            cut: (!has_grid).then(|| own.cut.name().to_owned()),
            style: Some(if is_tiles { "tiles" } else { "jigsaw" }.to_owned()),
            seed: Some(own.seed),
        };
        let mut plan = gift::plan(Kind::Gift, "", Some(recipe));
        gift::add_picture(&mut plan, &pixels, self.label)?;
        fs::create_dir_all(&folder)?;
        let drive = Drive { folder, is_stick: false };
        let file = drive.folder.join(drive.free_name(&self.name, "parlour"));
        parcel::write_plan(&file, &plan).map(|()| file)
    }
}
