//! A Spider player that sees only what a person would. `docs/solver.md` tells how it works.

mod advice;
mod endgame;
mod features;
mod judge;
mod lookahead;
mod manoeuvre;
mod network;
mod piles;
mod plan;
mod reach;
mod review;
mod search;
mod sight;
#[cfg(test)]
mod tests;
#[cfg(feature = "training")]
pub mod training;

pub use advice::{Coach, Effort};
pub use plan::{Plan, Reason, reasons};
pub use review::Remark;
pub use sight::Sight;
