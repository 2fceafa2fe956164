//! The timetable of the celebration that ends a puzzle. The picture grows to fill the window while
//! its seams melt, stays there with its title, and then settles into its frame. The more pieces the
//! puzzle had, the longer and grander this is.

use crate::games::puzzle::rules::Puzzle;
use crate::geometry::Rect;
use crate::scene::Millis;
use crate::ui::Context;
use crate::ui::widgets::{GRAND, MOVING};

/// The piece counts that get the plainest celebration and the grandest.
const PLAINEST: f32 = 24.0;
const GRANDEST: f32 = 1000.0;
/// How long the picture fills the window after its seams have melted, in those two cases.
const SHORTEST_STAY: Millis = 1300;
const LONGEST_STAY: Millis = 4000;

/// When and where the puzzle was finished.
#[derive(Clone, Copy)]
pub struct Finish {
    /// The board's rectangle in the window when the last piece was placed.
    pub board: Rect,
    pub time: Millis,
    /// `None` if Solve has helped, or if the player wants less motion.
    pub celebration: Option<Celebration>,
}

#[derive(Clone, Copy)]
pub struct Celebration {
    /// From 0 for a small puzzle to 1 for a very large one.
    pub grandeur: f32,
    pub starts: Millis,
    pub melts: Millis,
    pub has_melted: Millis,
    pub settles: Millis,
    pub ends: Millis,
}

impl Finish {
    pub fn new(board: Rect, puzzle: &Puzzle, context: &Context) -> Finish {
        let is_celebrated = !puzzle.was_solved() && !context.settings().reduced_motion;
        let celebration =
            is_celebrated.then(|| Celebration::new(puzzle.cut().count(), context.now));
        Finish { board, time: context.now, celebration }
    }
}

impl Celebration {
    fn new(pieces: usize, starts: Millis) -> Celebration {
        let grandeur = (pieces as f32 / PLAINEST).log(GRANDEST / PLAINEST).clamp(0.0, 1.0);
        let between =
            |least: Millis, most: Millis| least + ((most - least) as f32 * grandeur) as u64;
        let melts = starts + MOVING;
        let has_melted = melts + between(GRAND, 2 * GRAND);
        let settles = has_melted + between(SHORTEST_STAY, LONGEST_STAY);
        Celebration { grandeur, starts, melts, has_melted, settles, ends: settles + MOVING }
    }
}
