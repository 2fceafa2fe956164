//! The rules of Spider. Nothing here knows of pixels, clocks or files.

mod card;
mod deal;
mod game;
mod hint;
mod moves;
mod one_click;
mod record;
mod short;
mod solver;
mod table;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod winnable;

pub use card::{Card, Suit, Suits};
pub use deal::{Deal, LAST_DEAL};
pub use game::Game;
pub use record::{Record, Snapshot};
pub use short::{SHORT_COLUMNS, SHORT_RUNS};
pub use solver::{Verdict, solve};
pub use table::{COLUMNS, Column, Move, RUNS, Refusal, Table};
