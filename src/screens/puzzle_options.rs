//! What the command line says of a puzzle, and which saved one to carry on with.

use crate::puzzle::{Grid, Style};
use crate::store::{PuzzleSummary, SaveId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Resume {
    No,
    This(SaveId),
    /// The picture's latest unfinished puzzle that fits.
    Fitting(PuzzleOptions),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PuzzleOptions {
    pub style: Option<Style>,
    pub count: Option<PieceCount>,
    pub seed: Option<u64>,
    pub broken: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PieceCount {
    About(usize),
    Exactly(Grid),
}

impl PieceCount {
    pub fn grid(self, picture: [u32; 2]) -> Grid {
        match self {
            PieceCount::About(pieces) => Grid::about(pieces, picture),
            PieceCount::Exactly(grid) => grid,
        }
    }
}

impl PuzzleOptions {
    pub fn fits(self, saved: &PuzzleSummary) -> bool {
        let recipe = saved.recipe;
        self.style.is_none_or(|style| style == recipe.style)
            && self.seed.is_none_or(|seed| seed == recipe.seed)
            && self.count.is_none_or(|count| count.grid(saved.picture_size) == recipe.grid)
    }
}
