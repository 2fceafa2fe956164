//! The rules of Spider, with its solver and coach. Nothing here draws, reads a clock or uses files.
//!
//! Terms used throughout: a *run* is a sequence of cards of one suit that descend by one, and a
//! *whole run* goes from king to ace and leaves the table. A *gap* is an empty column. A *row* is
//! the ten cards dealt from the stock at once. A column's *last* card is the one that nothing
//! covers. A *shift* moves cards between columns, and a *line* is a sequence of moves. The strict
//! dealing rule forbids a deal while there is a gap, and the *relaxed* rule allows it.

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
