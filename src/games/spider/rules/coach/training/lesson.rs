//! The training examples that self-play produces for the learner.

use crate::games::spider::rules::card::Card;
use crate::games::spider::rules::coach::network::Next;
use crate::games::spider::rules::coach::sight::Sight;

pub struct Position {
    pub sight: Sight,
    pub next: Next,
}

impl Position {
    pub fn revealed(&self, order: &[Card]) -> Sight {
        self.sight.revealed(self.next == Next::Deal, order)
    }
}

/// The training examples from one plan.
pub struct Lesson {
    /// The position where the plan ended, followed by others on the way to it. Each has its target
    /// chance of a win.
    pub chances: Vec<(Position, f32)>,
    /// The position where an alternative plan ended, and how much lower its chance of a win was.
    /// The two plans meet the same cards if both deal or both turn a card.
    pub rival: Option<(Position, f32)>,
    pub weight: f32,
}
