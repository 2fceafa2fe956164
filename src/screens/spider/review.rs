//! A walk through a lost game: where the coach would have played otherwise, and where the last
//! chance of a win went.

use super::action::SpiderAction;
use super::hint::{Hint, HintSource};
use crate::screens::context::Context;
use crate::spider::coach::Remark;
use crate::spider::{Game, Move};

#[derive(Debug)]
pub struct Review {
    /// The game's moves, as they stood when it was given up.
    played: Vec<Move>,
    moments: Vec<Moment>,
    shown: usize,
}

#[derive(Debug)]
struct Moment {
    moves: usize,
    /// `None` for a deal in which no win was found at all.
    better: Option<Hint>,
}

impl Review {
    /// `last_chance` is the last position that could be won, and a move that wins from it.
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

    /// How many moves stand in the position to show. After the last moment, all of them do.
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

    /// What the player did instead.
    pub fn mistake(&self) -> Option<Move> {
        self.better().and(self.played.get(self.moves()).copied())
    }

    /// The game must be at the position to show.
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
