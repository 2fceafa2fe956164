//! What a way of cutting has to say about its pieces.

use std::fmt::Debug;

use crate::geometry::{TableRect, Vector};
use crate::puzzle::grid::Piece;

/// No classic tab reaches further from its cell than this share of the cell's shorter side.
pub const OVERHANG: f32 = 0.28;
/// Straight lines to a curve when measuring and hit-testing.
pub const STEPS: usize = 8;

/// Table units, with fractions.
pub type FinePoint = Vector<f32>;

/// A piece, as it lies in its place.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    /// A classic piece without its tabs. In other cuts, a rectangle of at most that size whose
    /// centre is well inside the piece.
    pub cell: TableRect,
    /// With tabs.
    pub bounds: TableRect,
    /// It is part of the frame.
    pub is_edge: bool,
}

/// Saves hold only the recipe, so a pattern must give the same pieces for it in every release.
pub trait Pattern: Debug + Send + Sync {
    /// One for each piece, in reading order.
    fn shapes(&self) -> Vec<Shape>;

    /// Adds the pieces that this one joins to `list`.
    fn add_neighbours(&self, piece: Piece, list: &mut Vec<Piece>);

    /// Clockwise, and measured from the top left of the piece's cell. Each curve becomes `steps`
    /// straight lines.
    fn outline(&self, piece: Piece, steps: usize) -> Vec<FinePoint>;

    /// A part of the board that a group covers completely. It only speeds up drawing, and may be empty.
    fn solid_part(&self, is_member: &dyn Fn(Piece) -> bool) -> TableRect;
}
