//! The pace at which the game plays itself, along a win or a hint's plan.

use crate::scene::Millis;
use crate::spider::Move;

#[derive(Clone, Copy, Debug)]
pub struct Autoplay {
    purpose: Purpose,
    due: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    ShowMe,
    /// Nothing is hidden any more, so the win is the player's own.
    Finish,
    Plan,
}

impl Autoplay {
    pub fn new(purpose: Purpose, now: Millis) -> Autoplay {
        Autoplay { purpose, due: now }
    }

    pub fn purpose(self) -> Purpose {
        self.purpose
    }

    /// When to make the next move.
    pub fn due(self) -> Millis {
        self.due
    }

    pub fn after(self, step: Move, now: Millis) -> Autoplay {
        let pause = match (self.purpose, step) {
            (Purpose::Finish, _) => 170,
            (_, Move::Deal) => 900,
            (_, Move::Shift { .. }) => 420,
        };
        Autoplay { due: now + pause, ..self }
    }
}
