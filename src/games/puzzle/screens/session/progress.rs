//! Statistics computed once after each move, so that no frame has to look at every piece.

use super::trays::MOST_TRAYS;
use crate::games::puzzle::rules::{Group, Piece, Puzzle};
use crate::geometry::TableRect;

#[derive(Clone, Debug)]
pub struct Progress {
    is_broken: bool,
    is_placed: Vec<bool>,
    placed: usize,
    joins: usize,
    share_done: f64,
    left: usize,
    fitted: usize,
    loose: usize,
    hidden: usize,
    is_frame_done: bool,
    extent: TableRect,
    trays: Vec<Vec<Group>>,
}

impl Progress {
    pub fn of(puzzle: &Puzzle) -> Progress {
        let pieces = puzzle.cut().pieces();
        let on_table = pieces.clone().filter(|&piece| puzzle.is_on_table(piece));
        let last_tray =
            pieces.clone().filter_map(|piece| puzzle.arrangement().spot(piece).tray).max();
        let trays = last_tray.map_or(0, |last| last.min(MOST_TRAYS - 1) + 1);
        Progress {
            is_broken: puzzle.is_broken(),
            is_placed: pieces.clone().map(|piece| puzzle.is_placed(piece)).collect(),
            placed: puzzle.placed_count(),
            joins: puzzle.arrangement().joins().len(),
            share_done: puzzle.share_done(),
            left: puzzle.groups_left(),
            fitted: pieces.clone().filter(|&piece| !puzzle.is_loose(piece)).count(),
            hidden: pieces.clone().filter(|&piece| puzzle.is_hidden(piece)).count(),
            is_frame_done: puzzle.frame_is_done(),
            extent: on_table
                .map(|piece| puzzle.bounds(piece))
                .fold(puzzle.cut().board(), TableRect::union),
            loose: pieces
                .filter(|&piece| puzzle.is_loose(piece) && puzzle.is_on_table(piece))
                .count(),
            trays: (0..trays).map(|tray| puzzle.tray(tray)).collect(),
        }
    }

    pub fn is_broken(&self) -> bool {
        self.is_broken
    }

    pub fn is_placed(&self, piece: Piece) -> bool {
        self.is_placed[piece]
    }

    pub fn placed(&self) -> usize {
        self.placed
    }

    pub fn joins(&self) -> usize {
        self.joins
    }

    pub fn share_done(&self) -> f64 {
        self.share_done
    }

    /// How many groups are out of place.
    pub fn left(&self) -> usize {
        self.left
    }

    /// How many pieces are placed, or joined to another.
    pub fn fitted(&self) -> usize {
        self.fitted
    }

    /// The bounding box of the board and every piece on the table.
    pub fn extent(&self) -> TableRect {
        self.extent
    }

    /// How many single pieces lie on the table, out of place.
    pub fn loose(&self) -> usize {
        self.loose
    }

    /// How many pieces "edges only" hides.
    pub fn hidden(&self) -> usize {
        self.hidden
    }

    pub fn is_frame_done(&self) -> bool {
        self.is_frame_done
    }

    pub fn tray(&self, tray: u8) -> &[Group] {
        self.trays.get(usize::from(tray)).map_or(&[], Vec::as_slice)
    }

    /// The number of trays up to and including the last one that holds anything.
    pub fn trays_used(&self) -> usize {
        self.trays.len()
    }

    pub fn groups_in_trays(&self) -> usize {
        self.trays.iter().map(Vec::len).sum()
    }
}
