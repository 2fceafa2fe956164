//! The moves by which the screen changes a puzzle (`Move`), and their results (`Happened`).

use crate::art::photo::Photo;
use crate::games::puzzle::rules::{Group, Order, Piece, Puzzle, Spot};
use crate::geometry::{Rect, TablePoint, TableRect};
use crate::scene::Millis;

/// A change to the puzzle. In the drop moves, `busy` lists the groups that other pointers are
/// holding, which must be left alone.
pub enum Move {
    ScatterJigsaw {
        view: TableRect,
        /// The part of `view` that the floating reference picture hides, in fractions of the view's
        /// width and height.
        covered: Rect,
    },
    ScatterTiles {
        area: TableRect,
        panel: TableRect,
    },
    /// Spreads tiles over `area`, avoiding the `obstacles`: the framed board and the control panel.
    SpreadTiles {
        area: TableRect,
        obstacles: [TableRect; 2],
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
        /// Strict play: the groups snap to their neighbours but not to the empty board.
        is_strict: bool,
        busy: Vec<Group>,
    },
    PutInTray {
        groups: Vec<(Group, Spot)>,
        tray: u8,
    },
    TurnInTray {
        group: Group,
        quarters: u8,
    },
    /// Swaps identical-looking tiles, so that a tile lying in its lookalike's place counts as
    /// placed.
    SwapLookalikes,
    Hint,
    /// Places the piece that an earlier hint has highlighted.
    HintFor(Piece),
    /// Places the next few groups of a Solve. The whole Solve is a single undo step.
    Solve {
        groups: usize,
        is_first: bool,
    },
    Undo,
    Redo,
    EdgesOnly(bool),
    Sort(Sorting, SortTarget),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sorting {
    Tidy,
    Colours,
    Shapes,
}

/// Which pieces a sort applies to.
pub enum SortTarget {
    /// Every loose piece. None is laid on the part of the table that is `covered`.
    AllLoose {
        covered: TableRect,
    },
    /// These groups, which are laid out on the table around this point.
    Some(Vec<Group>, TablePoint),
    Tray(u8),
}

/// What a move did, which decides the animations, sounds and notices that follow.
#[derive(Default)]
pub struct Happened {
    /// The pieces that the move put in their places.
    pub landed: Vec<Piece>,
    pub has_joined: bool,
    pub has_finished: bool,
    /// The move completed the jigsaw's border.
    pub has_closed_frame: bool,
    /// The pieces that "edges only" had hidden are back.
    pub has_ended_edges_only: bool,
    /// An inner piece came out of a tray, which turned "edges only" off.
    pub has_taken_out_inner_piece: bool,
    /// The move used the last loose piece on the table.
    pub has_run_out: bool,
    /// Pairs of identical-looking tiles that were swapped. The swaps must not be animated.
    pub swaps: Vec<[Piece; 2]>,
    /// The part of the table over which a jigsaw was scattered.
    pub scattered_over: Option<TableRect>,
}

impl Move {
    /// Drops a piece, with its group, exactly in its place.
    pub fn home(piece: Piece, puzzle: &Puzzle) -> Move {
        let (group, spot, busy) = (puzzle.arrangement().group_of(piece), Spot::default(), vec![]);
        if puzzle.is_jigsaw() {
            Move::DropGroups { groups: vec![(group, spot)], tolerance: 0, is_strict: false, busy }
        } else {
            Move::DropTile { tile: piece, spot, is_on_board: true, busy }
        }
    }

    /// Whether pieces placed by this move count as progress to announce. Those placed by Undo do
    /// not.
    pub fn goes_forward(&self) -> bool {
        use Move::*;
        matches!(
            self,
            DropTile { .. }
                | DropGroups { .. }
                | SwapLookalikes
                | Hint
                | HintFor(_)
                | Solve { .. }
                | Redo
        )
    }

    /// Applies the move. `played` is the play time so far. The result holds only what cannot be
    /// worked out from the puzzle afterwards, and `Session::apply` fills in the rest.
    pub fn make(&self, puzzle: &mut Puzzle, photo: &Photo, played: Millis) -> Happened {
        let mut happened = Happened::default();
        match *self {
            Move::ScatterJigsaw { view, covered } => {
                happened.scattered_over = Some(puzzle.scatter_jigsaw_around(view, covered, played))
            }
            Move::ScatterTiles { area, panel } => puzzle.scatter_tiles(area, panel, played),
            Move::SpreadTiles { area, obstacles } => puzzle.spread_tiles(area, obstacles),
            Move::DropTile { tile, spot, is_on_board, ref busy } => {
                puzzle.drop_tile(tile, spot, is_on_board);
                happened.swaps = swap_lookalikes(puzzle, photo, busy);
            }
            Move::DropGroups { ref groups, tolerance, is_strict: true, ref busy } => {
                puzzle.drop_strictly(groups, tolerance, busy)
            }
            Move::DropGroups { ref groups, tolerance, is_strict: false, ref busy } => {
                puzzle.drop_groups(groups, tolerance, busy)
            }
            Move::PutInTray { ref groups, tray } => puzzle.put_in_tray(groups, tray),
            Move::TurnInTray { group, quarters } => puzzle.turn_in_tray(group, quarters),
            Move::SwapLookalikes => happened.swaps = swap_lookalikes(puzzle, photo, &[]),
            Move::Hint => puzzle.place_next(1),
            Move::HintFor(piece) => return Move::home(piece, puzzle).make(puzzle, photo, played),
            Move::Solve { groups, is_first } => {
                puzzle.solve(groups);
                if !is_first {
                    puzzle.merge_last_steps();
                }
            }
            Move::Undo => puzzle.undo(),
            Move::Redo => puzzle.redo(),
            Move::EdgesOnly(wanted) => puzzle.show_edges_only(wanted),
            Move::Sort(sorting, ref sorted) => {
                let colours;
                let order = match sorting {
                    Sorting::Tidy => Order::AsTheyLie,
                    Sorting::Shapes => Order::Shape,
                    Sorting::Colours => {
                        colours = photo.cell_colours(puzzle.cut());
                        Order::Colour(&colours)
                    }
                };
                match sorted {
                    SortTarget::AllLoose { covered } => puzzle.tidy_clear_of(*covered, order),
                    SortTarget::Some(groups, centre) => {
                        puzzle.lay_out_around(groups, *centre, order)
                    }
                    SortTarget::Tray(tray) => puzzle.sort_tray(*tray, order),
                }
            }
        }
        // A piece that the player has just put on the table must not vanish.
        if self.laid_on_table().into_iter().any(|group| puzzle.is_hidden(group)) {
            puzzle.show_edges_only(false);
            happened.has_taken_out_inner_piece = true;
        }
        happened
    }

    /// The groups that the player picked out and lays on the table with this move.
    fn laid_on_table(&self) -> Vec<Group> {
        match self {
            Move::DropGroups { groups, .. } => groups.iter().map(|&(group, _)| group).collect(),
            Move::Sort(_, SortTarget::Some(groups, _)) => groups.clone(),
            _ => Vec::new(),
        }
    }
}

fn swap_lookalikes(puzzle: &mut Puzzle, photo: &Photo, busy: &[Group]) -> Vec<[Piece; 2]> {
    let grid = puzzle.recipe().grid;
    puzzle.swap_lookalikes(|a, b| {
        !busy.contains(&a) && !busy.contains(&b) && photo.cells_look_alike(grid, a, b)
    })
}
