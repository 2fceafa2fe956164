//! A Spider player that sees only what a person would. `docs/solver.md` tells how it works.

mod advice;
mod draws;
mod endgame;
mod families;
mod judge;
mod lookahead;
mod manoeuvre;
mod network;
mod novelty;
mod piles;
mod plan;
mod reach;
mod relations;
mod review;
mod search;
mod setting;
mod sight;
#[cfg(test)]
mod tests;
#[cfg(feature = "training")]
pub mod training;
mod units;

pub use advice::{Coach, Effort};
pub use plan::{Plan, Reason, reasons};
pub use review::Remark;
pub use sight::Sight;
