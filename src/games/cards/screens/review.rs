//! The review of a game that was given up. It steps through the positions where the coach would
//! have played differently, and the one where the last chance of winning was lost.

use super::wording::moral_id;
use crate::games::cards::rules::explain::morals;
use crate::games::cards::rules::{Game, Move, Position, Remark, Turning};

/// The conclusion of a review of a game that can still be won.
pub const STILL_OPEN: &str = "review-open";

#[derive(Debug)]
pub struct Review {
    pub moments: Vec<Moment>,
    /// The index of the moment that is on screen.
    pub shown: usize,
    /// The message id of what is said when the review is over.
    pub conclusion: &'static str,
}

/// A position at which the review stops.
#[derive(Debug)]
pub struct Moment {
    pub turning: Turning,
    /// The coach's chances of a win after the player's moves and after the better ones. `None` if
    /// the moment is the solver's, which knows that the better move wins.
    pub chances: Option<[f32; 2]>,
    /// The message id of the lesson, which no other moment has.
    pub lesson: &'static str,
}

impl Review {
    /// `last_chance` holds the number of moves played at the last winnable position, and a move
    /// that wins from there. It is `None` if no winnable position was found.
    pub fn new<T: Position>(
        game: &Game<T>,
        remarks: &[Remark],
        last_chance: Option<(usize, Move)>,
    ) -> Review {
        // The moment that lost most has the first choice of lesson. One with nothing new to teach
        // is left out.
        let loss = |remark: &Remark| remark.chances[1] - remark.chances[0];
        let mut remarks = remarks.to_vec();
        remarks.sort_by(|a, b| loss(b).total_cmp(&loss(a)));
        let mut moments: Vec<Moment> = Vec::new();
        for Remark { turning, chances } in remarks {
            let mut lessons =
                morals(&game.position(turning.moves), &turning).into_iter().map(moral_id);
            let lesson = lessons.find(|&lesson| moments.iter().all(|other| other.lesson != lesson));
            moments.extend(lesson.map(|lesson| Moment { turning, chances: Some(chances), lesson }));
        }
        let fatal = last_chance.and_then(|(moves, better)| {
            Some(Turning { moves, played: vec![*game.moves().get(moves)?], better: vec![better] })
        });
        let conclusion = match (&fatal, last_chance) {
            (Some(_), _) => "review-over",
            (None, Some(_)) => STILL_OPEN,
            (None, None) => "never-winnable",
        };
        moments.extend(fatal.map(|turning| Moment {
            turning,
            chances: None,
            lesson: "moral-last-chance",
        }));
        moments.sort_by_key(|moment| moment.turning.moves);
        Review { moments, shown: 0, conclusion }
    }

    /// `None` once the review is over.
    pub fn moment(&self) -> Option<&Moment> {
        self.moments.get(self.shown)
    }
}
