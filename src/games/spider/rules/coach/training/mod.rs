//! Makes the coach's weights and the deals' grades, for `scripts/train-coach` and
//! `scripts/grade-deals`. Not part of the stable interface.

mod grading;
mod learner;
mod lesson;
mod rounds;
mod self_play;
mod weights;

pub use grading::grades;
pub use rounds::Course;
use rounds::{ROUND, Training};

const GAMES_IN_A_REPORT: u32 = 10_000;

/// Trains on `games` games and returns the contents of the weights file. At intervals, `report` is
/// called for each suit count with the games played so far, the suit count, and the estimated
/// chance of a win in recent games.
pub fn train(course: Course, games: u32, mut report: impl FnMut(u32, u8, f32)) -> Vec<u8> {
    let (mut training, mut results) = (Training::start(course, games), Vec::new());
    for played in (ROUND..=games).step_by(ROUND as usize) {
        results.extend(training.play_round());
        if played % GAMES_IN_A_REPORT == 0 {
            results.sort_by_key(|&(suits, _)| suits.index());
            for alike in results.chunk_by(|a, b| a.0 == b.0) {
                let total: f32 = alike.iter().map(|(_, chance)| chance).sum();
                report(played, alike[0].0 as u8, total / alike.len() as f32);
            }
            results.clear();
        }
    }
    training.weights()
}
