//! The rules of Spider, with its solver and coach. Nothing here draws, reads a clock or uses files.
//!
//! Terms, besides those of `cards::rules`: a *run* is a sequence of cards of one suit that descend by one, and a
//! *whole run* goes from king to ace and leaves the table. A *row* is the ten cards dealt from the
//! stock at once. The strict dealing rule forbids a deal while there is a gap, and the *relaxed*
//! rule allows it.

pub mod coach;
mod deal;
mod moves;
mod one_click;
mod position;
mod record;
mod run;
mod short;
mod solver;
mod suits;
mod table;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

#[cfg(any(test, feature = "bench"))]
pub use deal::Deal;
pub use position::Game;
pub use record::{Record, Snapshot};
pub use solver::solve;
pub use suits::Suits;
pub use table::{Refusal, Table};
