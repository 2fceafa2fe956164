//! A picture's pieces: how many there are, their shapes, and which join which.

mod classic;
mod lattice;
mod mosaic;
mod pattern;
mod tab;

use std::hash::{Hash, Hasher};
use std::ops::Range;

use super::grid::{Grid, Piece};
use crate::geometry::{TablePoint, TableRect, xy};
use classic::Classic;
use lattice::Lattice;
use mosaic::Mosaic;
pub use pattern::OVERHANG;
use pattern::{FinePoint, Pattern, STEPS, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Style {
    Jigsaw,
    Tiles,
}

/// How a jigsaw is cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CutKind {
    Classic,
    Hexagon,
    Cairo,
    Wild,
    Figures,
}

impl CutKind {
    /// As flags and settings spell them.
    pub const NAMES: [(&str, CutKind); 5] = [
        ("classic", CutKind::Classic),
        ("hexagon", CutKind::Hexagon),
        ("cairo", CutKind::Cairo),
        ("wild", CutKind::Wild),
        ("figures", CutKind::Figures),
    ];

    /// Tiles are always in rows and columns.
    pub fn in_style(self, style: Style) -> CutKind {
        if style == Style::Tiles { CutKind::Classic } else { self }
    }

    pub fn name(self) -> &'static str {
        CutKind::NAMES[self as usize].0
    }
}

/// All that decides the shapes.
#[derive(Debug, PartialEq, Eq, Hash)]
struct Identity {
    grid: Grid,
    style: Style,
    kind: CutKind,
    seed: u64,
    cell: TablePoint,
}

#[derive(Debug)]
pub struct Cut {
    identity: Identity,
    pattern: Box<dyn Pattern>,
    board: TableRect,
    shapes: Vec<Shape>,
    largest: TablePoint,
    /// Every piece's neighbours in turn, and where in that list each piece's start.
    neighbours: Vec<Piece>,
    neighbour_starts: Vec<usize>,
}

impl Cut {
    /// A cut other than the classic one has about as many pieces as the grid has cells.
    pub fn new(grid: Grid, style: Style, kind: CutKind, seed: u64, picture: [u32; 2]) -> Cut {
        let lattice = Lattice::new(grid, picture);
        let kind = kind.in_style(style);
        let pattern: Box<dyn Pattern> = match kind {
            CutKind::Classic => Box::new(Classic::new(lattice, style == Style::Jigsaw, seed)),
            CutKind::Hexagon => Box::new(Mosaic::hexagon(lattice, seed)),
            CutKind::Cairo => Box::new(Mosaic::cairo(lattice, seed)),
            CutKind::Wild => Box::new(Mosaic::wild(lattice, seed)),
            CutKind::Figures => Box::new(Mosaic::figures(lattice, seed)),
        };
        let identity = Identity { grid, style, kind, seed, cell: lattice.cell };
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

    /// Its rows and columns, if it has any.
    pub fn grid(&self) -> Option<Grid> {
        (self.identity.kind == CutKind::Classic).then_some(self.identity.grid)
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

    pub fn neighbours(&self, piece: Piece) -> impl Iterator<Item = Piece> {
        self.neighbours[self.neighbour_starts[piece]..self.neighbour_starts[piece + 1]]
            .iter()
            .copied()
    }

    /// Clockwise, and measured from the top left of the piece's cell. Each curve becomes `steps`
    /// straight lines.
    pub fn outline(&self, piece: Piece, steps: usize) -> Vec<FinePoint> {
        self.pattern.outline(piece, steps)
    }

    /// A part of the board that a group covers completely. It may be empty.
    pub fn solid_part(&self, is_member: impl Fn(Piece) -> bool) -> TableRect {
        self.pattern.solid_part(&is_member)
    }

    /// Whether a point of the board is strictly inside the piece.
    pub fn holds(&self, piece: Piece, point: TablePoint) -> bool {
        if !self.bounds_of(piece).grown(-1).contains(point) {
            return false;
        }
        let offset = point - self.cell_of(piece).min;
        let point = xy(offset.x as f32, offset.y as f32);
        let outline = self.outline(piece, STEPS);
        let sides = outline.iter().zip(outline.iter().cycle().skip(1));
        let crossed = sides.filter(|(a, b)| {
            (a.y > point.y) != (b.y > point.y)
                && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)
        });
        crossed.count() % 2 == 1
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
