//! What self-play finds out, for the learner to study.

use crate::spider::Card;
use crate::spider::coach::network::Next;
use crate::spider::coach::sight::Sight;

pub struct Position {
    pub sight: Sight,
    pub next: Next,
}

impl Position {
    pub fn revealed(&self, order: &[Card]) -> Sight {
        self.sight.revealed(self.next == Next::Deal, order)
    }
}

/// What came of one plan.
pub struct Lesson {
    /// Where it ended and then others on its way, each with the chance that it turned out to have.
    pub chances: Vec<(Position, f32)>,
    /// Where another plan ended, and how much worse that did when both met the same cards.
    pub rival: Option<(Position, f32)>,
    pub weight: f32,
}
