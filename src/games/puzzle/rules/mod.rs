//! The rules of the puzzle, for both jigsaws and tiles. Nothing here knows of pixels, clocks or
//! files.
//!
//! The board is the rectangle where the finished picture belongs, and the table is the larger area
//! that pieces may lie in. All coordinates are in table units, with the board's top left at the
//! origin. A square cell is normally 10,000 units wide.

mod arrangement;
mod cut;
mod game;
mod grid;
mod history;
mod order;
mod part;
mod patch;
mod rng;
mod salvage;
mod scatter;
mod snap;
mod spatial_hash;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod tidy;
mod units;

pub use arrangement::{Change, Group, Round, Spot};
pub use cut::{Cut, CutKind, OVERHANG, Style};
pub use game::{Puzzle, Recipe};
pub use grid::{Grid, MOST_PIECES, Piece};
pub use history::ChangeSet;
pub use order::Order;
pub use part::Part;
pub use patch::Patch;
