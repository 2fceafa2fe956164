//! The rules of Spider. Nothing here knows of pixels, clocks or files.

mod bits;
mod card;
pub mod coach;
mod deal;
mod game;
mod grade;
mod moves;
mod one_click;
mod record;
mod run;
mod short;
mod solver;
mod table;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod winnable;

pub use card::{Card, CardBack, Suit, Suits};
pub use deal::{Deal, LAST_DEAL};
pub use game::Game;
pub use grade::Grade;
pub use one_click::Prefer;
pub use record::{Record, Snapshot};
pub use short::{SHORT_COLUMNS, SHORT_RUNS};
pub use solver::{Verdict, solve};
pub use table::{COLUMNS, Column, Move, RUNS, Refusal, Table};
pub use winnable::DAYS_TO_CATCH_UP;
