//! What a search can say of a position.

use super::moves::Move;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These moves win, and never repeat a position.
    Won(Vec<Move>),
    /// No win exists: every reachable position was searched.
    Lost,
    /// The search was stopped or gave up.
    Unknown,
}
