//! What the command line says of a puzzle, and which saved one to carry on with.

use crate::puzzle::{CutKind, Grid, Recipe, Style};
use crate::store::{MOST_GENTLE_PIECES, PuzzleSummary, SaveId, Settings};

/// Gentle play offers about this many pieces.
pub const GENTLE_COUNTS: [usize; 3] = [6, 12, 24];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Resume {
    No,
    This(SaveId),
    /// The picture's latest unfinished puzzle that fits.
    Fitting(PuzzleOptions),
    /// The same, and the earlier ones too, for the player to choose from.
    EveryFitting(PuzzleOptions),
    /// A new puzzle, and a list of those that could be carried on instead.
    Offer,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PuzzleOptions {
    pub style: Option<Style>,
    pub cut: Option<CutKind>,
    pub count: Option<PieceCount>,
    pub seed: Option<u64>,
    pub broken: bool,
    pub gentle: bool,
    pub mystery: bool,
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

    /// The same for gentle play, where a panorama gets long pieces and not more of them.
    pub fn gentle_grid(self, picture: [u32; 2]) -> Grid {
        let (grid, largest) = (self.grid(picture), GENTLE_COUNTS[2]);
        match self {
            PieceCount::Exactly(_) if grid.count() <= MOST_GENTLE_PIECES => grid,
            PieceCount::About(wanted) if wanted <= MOST_GENTLE_PIECES => match grid {
                _ if grid.count() <= (wanted * 3 / 2).min(MOST_GENTLE_PIECES) => grid,
                Grid { across, down } if across > down => Grid { across: wanted / down, down },
                Grid { across, .. } => Grid { across, down: wanted / across },
            },
            _ => PieceCount::About(largest).gentle_grid(picture),
        }
    }
}

impl PuzzleOptions {
    /// Whatever suits the way of playing that is on.
    pub fn any(settings: &Settings) -> PuzzleOptions {
        PuzzleOptions { gentle: settings.gentle, ..PuzzleOptions::default() }
    }

    /// Whether gentle play has the style, cut and count that these name.
    pub fn can_be_gentle(self) -> bool {
        let count = self.count.map_or(0, |count| match count {
            PieceCount::About(pieces) => pieces,
            PieceCount::Exactly(grid) => grid.count(),
        });
        self.style != Some(Style::Tiles)
            && self.cut.is_none_or(|cut| cut == CutKind::Classic)
            && count <= MOST_GENTLE_PIECES
    }

    pub fn fits(self, saved: &PuzzleSummary) -> bool {
        let (recipe, size) = (saved.recipe, saved.picture_size);
        let is_cut_so = if self.gentle {
            recipe == Recipe::plain(recipe.grid, Style::Jigsaw, recipe.seed)
                && !(saved.is_part || saved.is_mystery)
                && recipe.grid.count() <= MOST_GENTLE_PIECES
                && self.count.is_none_or(|count| count.gentle_grid(size) == recipe.grid)
        } else {
            self.style.is_none_or(|style| style == recipe.style)
                && self.cut.is_none_or(|cut| cut == recipe.cut.in_style(recipe.style))
                && self.count.is_none_or(|count| count.grid(size) == recipe.grid)
        };
        is_cut_so && self.seed.is_none_or(|seed| seed == recipe.seed)
    }
}
