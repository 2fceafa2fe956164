//! The interface that each way of cutting a puzzle implements.

use std::fmt::Debug;

use crate::games::puzzle::rules::grid::Piece;
use crate::geometry::{TableRect, Vector};

/// No classic tab reaches further from its cell than this fraction of the cell's shorter side.
pub const OVERHANG: f32 = 0.28;
/// How many straight lines approximate each curve when measuring and hit-testing.
pub const STEPS: usize = 8;

/// A point in table units, in floating point.
pub type FinePoint = Vector<f32>;

/// A piece's extent when it lies in its correct place on the board.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    /// A classic piece without its tabs. In other cuts, a rectangle of at most that size whose
    /// centre is well inside the piece.
    pub cell: TableRect,
    /// The bounding box, tabs included.
    pub bounds: TableRect,
    /// Whether the piece is on the puzzle's outer edge.
    pub is_edge: bool,
}

/// A way of cutting a puzzle. Saves hold only the `Recipe`, not the shapes, so a pattern must give
/// the same pieces for the same recipe in every release.
pub trait Pattern: Debug + Send + Sync {
    /// The shape of each piece, in reading order.
    fn shapes(&self) -> Vec<Shape>;

    /// Adds the pieces that this one joins to `list`.
    fn add_neighbours(&self, piece: Piece, list: &mut Vec<Piece>);

    /// The piece's outline, clockwise, relative to the top left of its cell. Each curve is
    /// approximated by `steps` straight lines.
    fn outline(&self, piece: Piece, steps: usize) -> Vec<FinePoint>;

    /// A rectangle of the board that the pieces chosen by `is_member` cover completely. It is used
    /// only to speed up drawing, and may be empty.
    fn solid_part(&self, is_member: &dyn Fn(Piece) -> bool) -> TableRect;
}
