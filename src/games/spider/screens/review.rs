//! The review of a game that was given up. It steps through the positions where the coach would
//! have played differently, and the one where the last chance of winning was lost.

use super::action::SpiderAction;
use super::hint::{Hint, HintSource};
use crate::games::spider::rules::coach::Remark;
use crate::games::spider::rules::{Game, Move};
use crate::ui::Context;

#[derive(Debug)]
pub struct Review {
    /// The game's moves, as they stood when it was given up.
    played: Vec<Move>,
    moments: Vec<Moment>,
    /// The index of the moment that is on screen.
    shown: usize,
}

/// A position at which the review stops.
#[derive(Debug)]
struct Moment {
    /// How many moves had been played.
    moves: usize,
    /// What the player should have played. `None` if no win was found from any position of the
    /// game.
    better: Option<Hint>,
}

impl Review {
    /// `last_chance` holds the number of moves played at the last winnable position, and a move
    /// that wins from there. It is `None` if no winnable position was found.
    pub fn new(game: &Game, remarks: &[Remark], last_chance: Option<(usize, Move)>) -> Review {
        let remark = |Remark { moves, plan }: &Remark| Moment {
            moves: *moves,
            better: Some(Hint::new(plan.clone(), HintSource::Coach { rank: 0 })),
        };
        let mut moments: Vec<Moment> = remarks.iter().map(remark).collect();
        moments.push(Moment {
            moves: last_chance.map_or(0, |(moves, _)| moves),
            better: last_chance.map(|(_, step)| Hint::new(vec![step], HintSource::Solver)),
        });
        moments.sort_by_key(|moment| moment.moves);
        Review { played: game.moves().to_vec(), moments, shown: 0 }
    }

    /// The position to show, as a number of moves played. Once the review is over, this is the
    /// position at which the game was given up.
    pub fn moves(&self) -> usize {
        self.moments.get(self.shown).map_or(self.played.len(), |moment| moment.moves)
    }

    pub fn is_over(&self) -> bool {
        self.shown == self.moments.len()
    }

    pub fn go_on(&mut self) {
        self.shown += 1;
    }

    pub fn better(&self) -> Option<&Hint> {
        self.moments.get(self.shown)?.better.as_ref()
    }

    /// The move that the player made here instead of the `better` one.
    pub fn mistake(&self) -> Option<Move> {
        self.better().and(self.played.get(self.moves()).copied())
    }

    /// Shows the notice that explains the current moment. `game` must already be at that position.
    pub fn announce(&self, game: &Game, context: &mut Context) {
        let (words, number) = (&context.words, ("number", (self.moves() + 1).into()));
        let text = match self.better().map(|hint| (hint, hint.source())) {
            None => words.say("never-winnable"),
            Some((_, HintSource::Solver)) if self.mistake().is_none() => words.say("review-open"),
            Some((_, HintSource::Solver)) => words.fill("review-lost", [number]),
            Some((hint, HintSource::Coach { .. })) => words
                .fill("review-coach", [number, ("plan", hint.purpose(game.table(), words).into())]),
        };
        let count = [("number", (self.shown + 1).into()), ("count", self.moments.len().into())];
        let mut text = format!("{} {text}", words.fill("review-count", count));
        if self.mistake() == Some(Move::Deal) {
            text = format!("{text} {}", words.say("review-dealt"));
        }
        let mut next = context.button("review-next", "onward", SpiderAction::ReviewNext);
        if self.shown + 1 == self.moments.len() {
            next.label = words.say("review-done");
        }
        context.notices.offer(text, next);
    }
}
