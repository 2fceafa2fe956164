//! The record of a puzzle that the player has finished. It outlasts the puzzle's save.

use super::ids::SaveId;
use crate::picture::Source;

#[derive(Clone, Debug, PartialEq)]
pub struct Finished {
    pub id: SaveId,
    /// The play time at its Break, which tells one game with a save from the next.
    pub started: u64,
    pub picture: Source,
    pub pieces: usize,
    pub is_jigsaw: bool,
    /// Those that put a piece in.
    pub hints: usize,
    /// Milliseconds of play.
    pub time: u64,
    /// Milliseconds since 1970.
    pub date: u64,
}
