//! Looks back over a game for the places where the coach would have done better.

use super::advice::Coach;
use super::sight::Sight;
use crate::games::cards::rules::{Remark, Turning};
use crate::games::spider::rules::position::Game;

const MOST_REMARKS: usize = 3;
/// The review splits the player's moves into sequences that each reveal a card. Only this many, the
/// worst by a quick estimate, get a full analysis, which keeps the review quick.
const MOST_SUSPECTS: usize = 8;
/// The least gain in the chance of a win that earns a remark. A smaller gain could be sampling
/// noise.
const WORTH_SAYING: f32 = 0.015;

impl Coach {
    /// Splits the player's moves at each newly revealed card, and returns remarks on the sequences
    /// that lost the most chance of a win, in the order of play. Each sequence is judged only by
    /// what could be seen at the time.
    pub fn review(&mut self, game: &Game, should_stop: &dyn Fn() -> bool) -> Vec<Remark> {
        let (mut table, mut start, mut suspects) = (game.start().clone(), 0, Vec::new());
        while start < game.moves().len() && !should_stop() {
            let (sight, rest) = (Sight::of(&table), &game.moves()[start..]);
            let played = &rest[..table.play_until_new_card(rest)];
            if table.unseen() < sight.unseen().len() {
                suspects.push((self.estimate_loss(&sight, played), start, sight, played));
            }
            start += played.len();
        }
        suspects.sort_by(|a, b| b.0.total_cmp(&a.0));
        suspects.truncate(MOST_SUSPECTS);

        let mut remarks = Vec::new();
        for (_, start, sight, played) in suspects.into_iter().take_while(|_| !should_stop()) {
            if let Some((better, chances)) = self.compare(&sight, played)
                && chances[1] - chances[0] > WORTH_SAYING
                && let turning = (Turning { moves: start, played: played.to_vec(), better })
                && let Some(turning) = turning.at_difference(&game.position(start), game.relaxed)
            {
                remarks.push((chances[1] - chances[0], Remark { turning, chances }));
            }
        }
        remarks.sort_by(|a, b| b.0.total_cmp(&a.0));
        remarks.truncate(MOST_REMARKS);
        remarks.sort_by_key(|(_, remark)| remark.turning.moves);
        remarks.into_iter().map(|(_, remark)| remark).collect()
    }
}
