//! An entry on the shelf, which is the list of puzzles that the player has finished. The entry
//! remains after the puzzle's save is deleted.

use crate::picture::Source;
use crate::store::SaveId;

#[derive(Clone, Debug, PartialEq)]
pub struct Finished {
    pub id: SaveId,
    /// The play clock's reading when the picture was broken into pieces. One save can be played
    /// through several times, and this tells those games apart.
    pub started: u64,
    pub picture: Source,
    pub pieces: usize,
    pub is_jigsaw: bool,
    /// The number of hints that placed a piece.
    pub hints: usize,
    /// Milliseconds of play.
    pub time: u64,
    /// Milliseconds since 1970.
    pub date: u64,
}

/// The whole shelf, newest first.
#[derive(Default)]
pub struct ShelfRecords(pub Vec<Finished>);

impl ShelfRecords {
    const MOST_RECORDS: usize = 2000;

    /// Adds a record at the front, unless that game already has one. A game can finish twice if its
    /// last move is undone and made again.
    pub fn put_first(&mut self, new: &Finished) {
        if self.0.iter().all(|old| (old.id, old.started) != (new.id, new.started)) {
            self.0.insert(0, new.clone());
            self.0.truncate(ShelfRecords::MOST_RECORDS);
        }
    }
}
