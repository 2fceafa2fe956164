//! A Spider player that sees only what a person would. `docs/solver.md` explains how it works.
//!
//! Terms used in this module, besides those of `spider`:
//!
//! A *chain* is a sequence of face-up cards that descend by one in any suits, so it is made of one
//! or more runs. A *joint* is a point where a chain changes suit. The *head* of a run or chain is
//! its highest card, and the *tail* is its lowest. A *place* for some cards is a card one rank
//! above their head, onto which they could move.
//!
//! A *plan* is the moves up to the next new card, and an *ending* is the position where a plan
//! stops. A *fact* is one binary input feature of the neural network. *Odds* always means the log
//! odds of a win, and a *chance* is a probability. *Work* is time, counted in positions evaluated.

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
pub use sight::Sight;
