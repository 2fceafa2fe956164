//! Works out why a plan is good, in terms that a player can check on the table.
//!
//! Everything here is computed from a blinded position, so no reason can depend on a hidden card.
//! A coach chooses its plans in its own way. These are true facts about a plan, and not the
//! coach's train of thought.

mod alternative;
mod course;
mod moral;
mod reason;

use super::board::Board;
use super::moves::Move;
use super::position::Position;
pub use alternative::{Alternative, Drawback};
use course::Course;
pub use course::Shift;
pub use moral::{Moral, morals};
pub use reason::{Aim, Reason};

/// What there is to say about the first move of a plan.
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    /// What the move itself achieves. There are at most two.
    pub reasons: Vec<Reason>,
    /// What the whole plan is for, if it has more moves than this.
    pub aim: Option<Aim>,
    pub alternative: Option<Alternative>,
}

/// `plan` must be legal in `table`. `shown` is the table as the player sees it, which may offer
/// fewer moves than the rules do.
pub fn explain<T: Position>(table: &T, shown: &Board, plan: &[Move]) -> Explanation {
    let course = Course::of(table, plan);
    Explanation {
        reasons: reason::reasons(&course),
        aim: reason::aim(&course),
        alternative: alternative::obvious(&course, &shown.shifts),
    }
}
