//! Looks back over a game for the places where the coach would have done better.

use super::advice::Coach;
use super::plan::Plan;
use super::sight::Sight;
use crate::spider::Game;

const MOST_REMARKS: usize = 3;
/// Only so many get the coach's full thought, so that the review comes soon.
const MOST_SUSPECTS: usize = 8;
/// A smaller gain in the chance of a win could be the luck of the coach's trials.
const WORTH_SAYING: f32 = 0.015;

#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    /// How many moves stood when the player and the coach parted.
    pub moves: usize,
    pub plan: Plan,
}

impl Coach {
    /// The costliest of the player's ways to a new card, in the order of play. Each is judged by
    /// what could be seen at the time.
    pub fn review(&mut self, game: &Game, should_stop: &dyn Fn() -> bool) -> Vec<Remark> {
        let (mut table, mut start, mut suspects) = (game.start().clone(), 0, Vec::new());
        while start < game.moves().len() && !should_stop() {
            let (sight, rest) = (Sight::of(&table), &game.moves()[start..]);
            let played = &rest[..table.play_until_news(rest)];
            if table.unseen() < sight.unseen().len() {
                suspects.push((self.suspicion(&sight, played), start, sight, played));
            }
            start += played.len();
        }
        suspects.sort_by(|a, b| b.0.total_cmp(&a.0));
        suspects.truncate(MOST_SUSPECTS);

        let mut remarks = Vec::new();
        for (_, start, sight, played) in suspects.into_iter().take_while(|_| !should_stop()) {
            if let Some((plan, gain)) = self.compare(&sight, played)
                && gain > WORTH_SAYING
            {
                let shared =
                    plan.iter().zip(played).take_while(|(own, theirs)| own == theirs).count();
                remarks
                    .push((gain, Remark { moves: start + shared, plan: plan[shared..].to_vec() }));
            }
        }
        remarks.sort_by(|a, b| b.0.total_cmp(&a.0));
        remarks.truncate(MOST_REMARKS);
        remarks.sort_by_key(|(_, remark)| remark.moves);
        remarks.into_iter().map(|(_, remark)| remark).collect()
    }
}
