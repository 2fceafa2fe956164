//! What a search can say of a position.

use crate::spider::Move;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These moves win, and meet no position twice.
    Won(Vec<Move>),
    /// Every legal move was tried.
    Lost,
    Unknown,
}
