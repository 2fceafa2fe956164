//! Every way in which the screen can change a puzzle, and what comes of it.

use crate::art::photo::Photo;
use crate::geometry::TableRect;
use crate::puzzle::{Group, Piece, Puzzle, Spot};
use crate::scene::Millis;

/// The groups that are `busy` are in other hands, and so are left alone.
pub enum Move {
    ScatterJigsaw {
        view: TableRect,
    },
    ScatterTiles {
        area: TableRect,
        panel: TableRect,
    },
    DropTile {
        tile: Piece,
        spot: Spot,
        is_on_board: bool,
        busy: Vec<Group>,
    },
    DropGroups {
        groups: Vec<(Group, Spot)>,
        tolerance: i32,
        busy: Vec<Group>,
    },
    PutInTray {
        groups: Vec<(Group, Spot)>,
        tray: u8,
    },
    /// Lets tiles that look alike count in each other's places.
    SwapLookalikes,
    Hint,
    /// Part of a Solve, all of which is one step of undo.
    Solve {
        groups: usize,
        is_first: bool,
    },
    Undo,
    Redo,
    EdgesOnly(bool),
    Tidy,
    TidyByColour,
}

#[derive(Default)]
pub struct Happened {
    /// The pieces that the move put in their places.
    pub landed: Vec<Piece>,
    pub has_joined: bool,
    pub has_finished: bool,
    /// Tiles that have changed names without being seen to move.
    pub swaps: Vec<[Piece; 2]>,
    /// The part of the table over which a jigsaw was scattered.
    pub scattered_over: Option<TableRect>,
}

impl Move {
    /// Drops a piece, with its group, exactly in its place.
    pub fn home(piece: Piece, puzzle: &Puzzle) -> Move {
        let (group, spot, busy) = (puzzle.arrangement().group_of(piece), Spot::default(), vec![]);
        if puzzle.is_jigsaw() {
            Move::DropGroups { groups: vec![(group, spot)], tolerance: 0, busy }
        } else {
            Move::DropTile { tile: piece, spot, is_on_board: true, busy }
        }
    }

    /// Whether pieces that it puts in place are to the player's credit, as an Undo's are not.
    pub fn goes_forward(&self) -> bool {
        use Move::*;
        matches!(
            self,
            DropTile { .. } | DropGroups { .. } | SwapLookalikes | Hint | Solve { .. } | Redo
        )
    }

    /// Reports only what cannot be seen from the puzzle afterwards. `played` is the play time.
    pub fn make(&self, puzzle: &mut Puzzle, photo: &Photo, played: Millis) -> Happened {
        let mut happened = Happened::default();
        match *self {
            Move::ScatterJigsaw { view } => {
                happened.scattered_over = Some(puzzle.scatter_jigsaw(view, played))
            }
            Move::ScatterTiles { area, panel } => puzzle.scatter_tiles(area, panel, played),
            Move::DropTile { tile, spot, is_on_board, ref busy } => {
                puzzle.drop_tile(tile, spot, is_on_board);
                happened.swaps = swap_lookalikes(puzzle, photo, busy);
            }
            Move::DropGroups { ref groups, tolerance, ref busy } => {
                puzzle.drop_groups(groups, tolerance, busy)
            }
            Move::PutInTray { ref groups, tray } => puzzle.put_in_tray(groups, tray),
            Move::SwapLookalikes => happened.swaps = swap_lookalikes(puzzle, photo, &[]),
            Move::Hint => puzzle.place_next(1),
            Move::Solve { groups, is_first } => {
                puzzle.place_next(groups);
                if !is_first {
                    puzzle.merge_last_steps();
                }
            }
            Move::Undo => puzzle.undo(),
            Move::Redo => puzzle.redo(),
            Move::EdgesOnly(wanted) => puzzle.show_edges_only(wanted),
            Move::Tidy => puzzle.tidy(),
            Move::TidyByColour => puzzle.tidy_by_colour(&photo.cell_colours(puzzle.cut())),
        }
        happened
    }
}

fn swap_lookalikes(puzzle: &mut Puzzle, photo: &Photo, busy: &[Group]) -> Vec<[Piece; 2]> {
    let grid = puzzle.recipe().grid;
    puzzle.swap_lookalikes(|a, b| {
        !busy.contains(&a) && !busy.contains(&b) && photo.cells_look_alike(grid, a, b)
    })
}
