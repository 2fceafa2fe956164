//! The rules of Patience (Klondike), with its solver and coach. Nothing here draws, reads a clock
//! or uses files.

pub mod coach;
mod draw;
mod record;
mod review;
mod solver;
mod table;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

#[cfg(feature = "training")]
pub use coach::grades;
pub use draw::Draw;
pub use record::Record;
pub use review::review;
pub use solver::solve;
pub use table::{Game, Refusal, Table};
