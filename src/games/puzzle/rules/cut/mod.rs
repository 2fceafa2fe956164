//! A picture's pieces: how many there are, their shapes, and which join which.

mod classic;
mod kind;
mod lattice;
mod mosaic;
mod pattern;
mod tab;

use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::Range;

use rustc_hash::FxBuildHasher;

use super::grid::{Grid, MOST_PIECES, Piece};
use crate::geometry::{TablePoint, TableRect, polygon_holds};
use classic::Classic;
pub use kind::{CutKind, Style};
use lattice::Lattice;
use mosaic::Mosaic;
pub use pattern::OVERHANG;
use pattern::{FinePoint, Pattern, STEPS, Shape};

/// The inputs that determine the pieces' shapes. Cuts are compared and hashed by these alone.
#[derive(Debug, PartialEq, Eq, Hash)]
struct Identity {
    grid: Grid,
    style: Style,
    kind: CutKind,
    seed: u64,
    cell: TablePoint,
    /// A hash of the outline that the puzzle is cut along, or `None` for a rectangular puzzle.
    outline: Option<u64>,
    exact: Option<usize>,
}

#[derive(Debug)]
pub struct Cut {
    identity: Identity,
    pattern: Box<dyn Pattern>,
    board: TableRect,
    shapes: Vec<Shape>,
    largest: TablePoint,
    /// All the pieces' neighbour lists, concatenated. `neighbour_starts` says where each begins.
    neighbours: Vec<Piece>,
    neighbour_starts: Vec<usize>,
}

impl Cut {
    /// Cuts the whole rectangular picture. The classic cut has one piece for each cell of `grid`,
    /// and the other cuts have about that many.
    pub fn new(grid: Grid, style: Style, kind: CutKind, seed: u64, picture: [u32; 2]) -> Cut {
        let (lattice, kind) = (Lattice::new(grid, picture), kind.in_style(style));
        let pattern: Box<dyn Pattern> = match kind {
            CutKind::Classic => Box::new(Classic::new(lattice, style == Style::Jigsaw, seed)),
            _ => Box::new(Mosaic::filling(kind, lattice, seed)),
        };
        let identity =
            Identity { grid, style, kind, seed, cell: lattice.cell, outline: None, exact: None };
        Cut::of(identity, pattern, lattice)
    }

    /// Cuts the whole picture into `count` pieces of an [irregular](CutKind::is_irregular) kind.
    /// `grid` must have about that many cells.
    pub fn exactly(count: usize, grid: Grid, kind: CutKind, seed: u64, picture: [u32; 2]) -> Cut {
        let (lattice, style, exact) = (Lattice::new(grid, picture), Style::Jigsaw, Some(count));
        let identity =
            Identity { grid, style, kind, seed, cell: lattice.cell, outline: None, exact };
        Cut::of(identity, Box::new(Mosaic::exactly(count, kind, lattice, seed)), lattice)
    }

    /// Cuts a jigsaw of about `count` pieces inside the outline of a `Part`. Returns `None` if the
    /// shape is too thin to cut.
    pub fn along(
        outline: &[TablePoint],
        count: usize,
        kind: CutKind,
        seed: u64,
        picture: [u32; 2],
    ) -> Option<Cut> {
        let cells = count as f64 / Mosaic::share_inside(outline);
        // In a thin shape many cells merge into each piece, so retry with finer grids until there
        // are enough pieces.
        [1.0, 2.0, 4.0, 16.0].into_iter().find_map(|finer| {
            let cells = (cells * finer) as usize;
            let lattice = Lattice::new(Grid::about(cells, picture), picture);
            let pattern = Box::new(Mosaic::inside(outline, kind, lattice, seed)?);
            let (Lattice { grid, cell }, outline) =
                (lattice, Some(FxBuildHasher.hash_one(outline)));
            let cut = Cut::of(
                Identity { grid, style: Style::Jigsaw, kind, seed, cell, outline, exact: None },
                pattern,
                lattice,
            );
            let least = if cells < MOST_PIECES { (count * 2 / 3).max(2) } else { 2 };
            (least..=MOST_PIECES).contains(&cut.count()).then_some(cut)
        })
    }

    fn of(identity: Identity, pattern: Box<dyn Pattern>, lattice: Lattice) -> Cut {
        let (shapes, mut neighbours, mut neighbour_starts) =
            (pattern.shapes(), Vec::new(), vec![0]);
        for piece in 0..shapes.len() {
            pattern.add_neighbours(piece, &mut neighbours);
            neighbour_starts.push(neighbours.len());
        }
        let sizes = shapes.iter().map(|shape| TableRect::of_size(shape.bounds.size()));
        let largest = sizes.fold(TableRect::default(), TableRect::union).size();
        let board = lattice.board();
        Cut { identity, board, pattern, shapes, largest, neighbours, neighbour_starts }
    }

    pub fn count(&self) -> usize {
        self.shapes.len()
    }

    pub fn pieces(&self) -> Range<Piece> {
        0..self.count()
    }

    pub fn has_tabs(&self) -> bool {
        self.identity.style != Style::Tiles
    }

    #[cfg(test)]
    pub fn seed(&self) -> u64 {
        self.identity.seed
    }

    pub fn board(&self) -> TableRect {
        self.board
    }

    /// The rows and columns of a classic rectangular cut, or `None` for any other cut.
    pub fn grid(&self) -> Option<Grid> {
        (self.identity.kind == CutKind::Classic && self.fills_board()).then_some(self.identity.grid)
    }

    /// Whether the pieces cover the whole board. A cut that follows an outline does not.
    pub fn fills_board(&self) -> bool {
        self.identity.outline.is_none()
    }

    /// The width of the widest piece and the height of the tallest, with tabs.
    pub fn largest(&self) -> TablePoint {
        self.largest
    }

    /// The size of a rectangle with the area of an average piece.
    pub fn cell(&self) -> TablePoint {
        self.identity.cell
    }

    /// The piece's place on the board, without tabs. Its centre is well inside the piece.
    pub fn cell_of(&self, piece: Piece) -> TableRect {
        self.shapes[piece].cell
    }

    /// The piece's place on the board, with tabs.
    pub fn bounds_of(&self, piece: Piece) -> TableRect {
        self.shapes[piece].bounds
    }

    pub fn is_edge(&self, piece: Piece) -> bool {
        self.shapes[piece].is_edge
    }

    /// Whether the piece touches the board's left, top, right and bottom sides.
    pub fn sides(&self, piece: Piece) -> [bool; 4] {
        let (inside, TableRect { min, max }) = (self.board.grown(-1), self.bounds_of(piece));
        [min.x < inside.min.x, min.y < inside.min.y, max.x > inside.max.x, max.y > inside.max.y]
    }

    pub fn neighbours(&self, piece: Piece) -> impl Iterator<Item = Piece> {
        self.neighbours[self.neighbour_starts[piece]..self.neighbour_starts[piece + 1]]
            .iter()
            .copied()
    }

    /// The piece's outline, clockwise, relative to the top left of its cell. Each curve is
    /// approximated by `steps` straight lines.
    pub fn outline(&self, piece: Piece, steps: usize) -> Vec<FinePoint> {
        self.pattern.outline(piece, steps)
    }

    /// A rectangle of the board that the pieces chosen by `is_member` cover fully. It may be empty.
    pub fn solid_part(&self, is_member: impl Fn(Piece) -> bool) -> TableRect {
        self.pattern.solid_part(&is_member)
    }

    /// Whether a point of the board is strictly inside the piece.
    pub fn holds(&self, piece: Piece, point: TablePoint) -> bool {
        if !self.bounds_of(piece).grown(-1).contains(point) {
            return false;
        }
        let offset = point - self.cell_of(piece).min;
        polygon_holds(&self.outline(piece, STEPS), offset.to_f32())
    }
}

impl PartialEq for Cut {
    fn eq(&self, other: &Cut) -> bool {
        self.identity == other.identity
    }
}

impl Eq for Cut {}

impl Hash for Cut {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity.hash(state);
    }
}
