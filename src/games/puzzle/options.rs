//! The options for starting a puzzle, as the command line gives them, and the choice of which saved
//! puzzle to resume.

use super::rules::{CutKind, Grid, Recipe, Style};
use super::saves::PuzzleSummary;
use super::settings::MOST_GENTLE_PIECES;
use crate::settings::Settings;
use crate::store::SaveId;
use crate::ui::Context;

/// The approximate piece counts that gentle play offers.
pub const GENTLE_COUNTS: [usize; 5] = [6, 12, 24, 48, 96];

/// Which saved puzzle, if any, to resume when a picture is opened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Resume {
    No,
    This(SaveId),
    /// The picture's latest unfinished puzzle that matches these options.
    Fitting(PuzzleOptions),
    /// Like `Fitting`, but also loads the earlier matches for the player to choose from.
    EveryFitting(PuzzleOptions),
    /// Starts a new puzzle, and lists the picture's saved puzzles that could be resumed instead.
    Offer,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PuzzleOptions {
    pub style: Option<Style>,
    pub cut: Option<CutKind>,
    pub count: Option<PieceCount>,
    pub seed: Option<u64>,
    /// Whether the puzzle starts already broken into pieces.
    pub broken: bool,
    pub gentle: bool,
    /// Whether the picture is hidden until the puzzle is finished.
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

    /// The number of pieces that was asked for, unless a grid was.
    pub fn asked(self) -> Option<usize> {
        if let PieceCount::About(pieces) = self { Some(pieces) } else { None }
    }

    /// Like `grid`, for gentle play, where a panorama gets longer pieces instead of more pieces.
    pub fn gentle_grid(self, picture: [u32; 2]) -> Grid {
        let (grid, largest) = (self.grid(picture), GENTLE_COUNTS[GENTLE_COUNTS.len() - 1]);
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
    /// Options that match any puzzle playable in the current mode, gentle or ordinary.
    pub fn any(settings: &Settings) -> PuzzleOptions {
        PuzzleOptions {
            gentle: PuzzleOptions::default().gets_calm_screen(settings),
            ..PuzzleOptions::default()
        }
    }

    /// Whether a new puzzle with these options gets gentle play's screen, which playing together uses too.
    pub fn gets_calm_screen(self, settings: &Settings) -> bool {
        settings.gentle || (settings.puzzle().together && self.can_be_gentle() && !self.mystery)
    }

    /// Whether gentle play supports the style, cut and piece count in these options.
    pub fn can_be_gentle(self) -> bool {
        let count = self.count.map_or(0, |count| match count {
            PieceCount::About(pieces) => pieces,
            PieceCount::Exactly(grid) => grid.count(),
        });
        self.style != Some(Style::Tiles)
            && self.cut.is_none_or(|cut| cut == CutKind::Classic)
            && count <= MOST_GENTLE_PIECES
    }

    /// Whether a saved puzzle matches these options. An option that is `None` matches any value.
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

impl Resume {
    /// Decides how a picture's saved puzzles are treated when the player chooses that picture.
    pub fn for_choice(context: &Context) -> Resume {
        if PuzzleOptions::any(context.settings()).gentle {
            Resume::EveryFitting(PuzzleOptions::any(context.settings()))
        } else if context.policy().shares_games() {
            Resume::Offer
        } else {
            // Start a new puzzle, because the home screen already lists every unfinished one.
            Resume::No
        }
    }
}
