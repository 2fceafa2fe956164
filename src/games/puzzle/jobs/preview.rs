//! Makes the home screen's picture of the puzzle that the player is in the middle of.

use super::news::PuzzleNews;
use crate::games::puzzle::art::table_picture;
use crate::games::puzzle::saves::PuzzleSave;
use crate::library::Library;
use crate::picture::{Patience, Picture, Source};
use crate::protocol::{Answer, Job, Queue};
use crate::scene::Colour;
use crate::store::SaveId;

#[derive(Debug)]
pub struct Preview {
    pub id: SaveId,
    /// The file to take the puzzle's picture from.
    pub picture: Source,
    pub table: Colour,
}

impl Job for Preview {
    fn queue(&self) -> Queue {
        Queue::Exports
    }

    fn gives_way(&self) -> bool {
        true
    }

    fn run(self: Box<Self>, library: &Library, _: &dyn Fn() -> bool) -> Option<Box<dyn Answer>> {
        let PuzzleSave { puzzle, view, .. } = library.store()?.open_puzzle(self.id)?;
        let thumbnail = library.thumbnail(&self.picture, &Patience::FULL).ok()?;
        let cropped = thumbnail.cropped(puzzle.part().shares());
        let image = table_picture::paint(&puzzle, &cropped.levels[0], self.table, !view.mystery)?;
        let pixels = Picture::new(image.dimensions().into(), image).ok()?;
        Some(Box::new(PuzzleNews::Preview { id: self.id, pixels }))
    }
}
