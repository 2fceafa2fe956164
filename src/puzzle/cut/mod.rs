//! A picture's pieces: how many there are, their shapes, and which join which.

mod classic;
mod pattern;

use std::hash::{Hash, Hasher};
use std::ops::Range;

use super::grid::{Grid, Piece};
use crate::geometry::{TablePoint, TableRect, xy};
use classic::Classic;
pub use pattern::OVERHANG;
use pattern::{FinePoint, Pattern, STEPS, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Style {
    Jigsaw,
    Tiles,
}

/// All that decides the shapes.
#[derive(Debug, PartialEq, Eq, Hash)]
struct Identity {
    grid: Grid,
    style: Style,
    seed: u64,
    cell: TablePoint,
}

#[derive(Debug)]
pub struct Cut {
    identity: Identity,
    pattern: Box<dyn Pattern>,
    board: TableRect,
    shapes: Vec<Shape>,
    /// Every piece's neighbours in turn, and where in that list each piece's start.
    neighbours: Vec<Piece>,
    neighbour_starts: Vec<usize>,
}

impl Cut {
    pub fn new(grid: Grid, style: Style, seed: u64, picture: [u32; 2]) -> Cut {
        let pattern: Box<dyn Pattern> = match style {
            Style::Jigsaw => Box::new(Classic::new(grid, true, seed, picture)),
            Style::Tiles => Box::new(Classic::new(grid, false, seed, picture)),
        };
        let identity = Identity { grid, style, seed, cell: pattern.cell() };
        let (shapes, mut neighbours, mut neighbour_starts) =
            (pattern.shapes(), Vec::new(), vec![0]);
        for piece in 0..shapes.len() {
            pattern.add_neighbours(piece, &mut neighbours);
            neighbour_starts.push(neighbours.len());
        }
        Cut { identity, board: pattern.board(), pattern, shapes, neighbours, neighbour_starts }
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

    /// The size of the largest cell.
    pub fn cell(&self) -> TablePoint {
        self.identity.cell
    }

    /// The piece's place on the board, without tabs.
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

    /// Which of a texture's four channels holds the piece's outline.
    pub fn channel(&self, piece: Piece) -> u8 {
        self.shapes[piece].channel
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
