//! Makes the coach's weights and the deals' grades, for `scripts/train-coach` and
//! `scripts/grade-deals`. Not part of the stable interface.

mod grading;
mod learner;
mod lesson;
mod rounds;
mod self_play;
mod weights;

use crate::spider::Suits;
pub use grading::grades;
use rounds::{ROUND, Training};

const GAMES_IN_A_REPORT: u32 = 10_000;

/// The weights after so many games. `report` is told the recent chance of a win with one, two and
/// four suits.
pub fn train(games: u32, mut report: impl FnMut(u32, [f32; 3])) -> Vec<u8> {
    let (mut training, mut results) = (Training::start(games), Vec::new());
    for played in (ROUND..=games).step_by(ROUND as usize) {
        results.extend(training.play_round());
        if played % GAMES_IN_A_REPORT == 0 {
            let share = |suits: Suits| {
                let own = || results.iter().filter(|&&(other, _)| other == suits);
                own().map(|(_, chance)| chance).sum::<f32>() / own().count() as f32
            };
            report(played, Suits::ALL.map(share));
            results.clear();
        }
    }
    training.weights()
}
