//! Times the moves when the game plays itself.

use crate::games::cards::rules::Move;
use crate::games::screen::DOUBLE_CLICK;
use crate::scene::Millis;

#[derive(Clone, Copy, Debug)]
pub struct Autoplay {
    purpose: Purpose,
    started: Millis,
    due: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    /// Demonstrates a win that the solver has found.
    ShowMe,
    /// Plays out a game in which no card is hidden any more. The win still counts as the player's.
    Finish,
    /// Plays the remaining moves of a hint.
    Plan,
}

impl Autoplay {
    pub fn new(purpose: Purpose, now: Millis) -> Autoplay {
        Autoplay { purpose, started: now, due: now }
    }

    pub fn purpose(self) -> Purpose {
        self.purpose
    }

    /// A finish is not stopped by the second half of the double click that started it.
    pub fn can_be_stopped(self, now: Millis) -> bool {
        self.purpose != Purpose::Finish || now >= self.started + DOUBLE_CLICK / 2
    }

    /// When to make the next move.
    pub fn due(self) -> Millis {
        self.due
    }

    /// Schedules the next move, given that `step` has just been played.
    pub fn after(self, step: Move, now: Millis) -> Autoplay {
        let pause = match (self.purpose, step) {
            (Purpose::Finish, _) => 130,
            (_, Move::Deal) => 900,
            (_, Move::Shift { .. }) => 420,
        };
        Autoplay { due: now + pause, ..self }
    }
}
