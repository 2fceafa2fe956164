//! Spider's statistics.

use crate::spider::Suits;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub played: u32,
    pub won: u32,
    /// Wins by "Show me", which count towards nothing else.
    pub shown: u32,
    pub streak: u32,
    pub best_streak: u32,
    pub best_score: Option<i64>,
    /// Milliseconds.
    pub best_time: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Started,
    Abandoned,
    Won { score: i64, time: u64 },
    Shown,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    one_suit: Tally,
    two_suits: Tally,
    four_suits: Tally,
}

impl Statistics {
    pub(super) fn new(one_suit: Tally, two_suits: Tally, four_suits: Tally) -> Statistics {
        Statistics { one_suit, two_suits, four_suits }
    }

    pub fn of(&self, suits: Suits) -> Tally {
        *self.to_owned().tally(suits)
    }

    pub fn record(&mut self, suits: Suits, event: Event) {
        let tally = self.tally(suits);
        match event {
            Event::Started => tally.played = tally.played.saturating_add(1),
            Event::Abandoned => tally.streak = 0,
            Event::Shown => (tally.shown, tally.streak) = (tally.shown.saturating_add(1), 0),
            Event::Won { score, time } => {
                tally.won = tally.won.saturating_add(1);
                tally.streak = tally.streak.saturating_add(1);
                tally.best_streak = tally.best_streak.max(tally.streak);
                tally.best_score = tally.best_score.max(Some(score));
                tally.best_time = Some(tally.best_time.unwrap_or(time).min(time));
            }
        }
    }

    fn tally(&mut self, suits: Suits) -> &mut Tally {
        match suits {
            Suits::One => &mut self.one_suit,
            Suits::Two => &mut self.two_suits,
            Suits::Four => &mut self.four_suits,
        }
    }
}
