//! Turns the solver's steps into moves on the real table.

use super::state::{Source, Step, id};
use crate::games::cards::rules::{Move, Pile, Position, Prefer, Suit, WASTE, is_column};
use crate::games::patience::rules::table::{Table, foundation_of};

/// The moves that carry out `steps`, with the draws and the moves between twins that they imply.
pub fn moves(start: &Table, steps: &[Step]) -> Vec<Move> {
    let mut line = Line { table: start.clone(), moves: Vec::new() };
    for &step in steps {
        if let Source::Talon { draws, .. } = step.source {
            (0..draws).for_each(|_| line.play(Move::Deal));
        }
        let (from, mut cards) = line.find(step);
        if step.goes_up && cards > 1 {
            line.shift(from, cards - 1, false);
            cards = 1;
        }
        line.shift(from, cards, step.goes_up);
    }
    line.moves
}

struct Line {
    table: Table,
    moves: Vec<Move>,
}

impl Line {
    fn play(&mut self, step: Move) {
        self.table.play(step, false).expect("the solver's steps follow the rules");
        self.moves.push(step);
    }

    /// The pile that holds the step's card, and how many cards there are from it to the end.
    fn find(&self, step: Step) -> (Pile, usize) {
        let others = Suit::ALL.map(foundation_of).into_iter().chain([WASTE]);
        let mut piles = (0..self.table.columns.len()).chain(others);
        let found = piles.find_map(|pile| {
            let mut heads = (1..).map_while(|cards| self.table.lift(pile, cards).ok());
            Some((pile, 1 + heads.position(|card| id(card) == step.card)?))
        });
        found.expect("the solver moves only cards that can be picked up")
    }

    fn shift(&mut self, from: Pile, cards: usize, goes_up: bool) {
        let targets = self.table.targets(from, cards, Prefer::Leftmost).unwrap_or_default();
        let to = targets.into_iter().find(|&to| is_column(to) != goes_up);
        self.play(Move::Shift { from, to: to.expect("the solver has seen a place"), cards });
    }
}
