//! The training examples that self-play produces for the learner.

use crate::games::cards::rules::Card;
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
    /// Positions, each with the chance of a win that the network should learn for it. The first is
    /// where the plan ended, and the others are on the way there.
    pub chances: Vec<(Position, f32)>,
    /// The position where an alternative plan ended, and how much lower its chance of a win was. If
    /// both plans deal, or both turn up a card, they were compared on the same revealed cards.
    pub rival: Option<(Position, f32)>,
    pub weight: f32,
}
