//! Caches the solver's verdicts on a game's positions, and tracks which position it is searching.

use std::hash::{BuildHasher, RandomState};

use rustc_hash::FxHashMap;

use crate::games::cards::jobs::{Advised, Search};
use crate::games::cards::rules::{Game, Move, Position, Verdict};
use crate::protocol::Queue;
use crate::scene::Millis;
use crate::ui::Context;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Known {
    /// The position can be won, starting with this move.
    Won(Move),
    Lost,
    /// The solver gave up without finding a win or proving that there is none.
    Unsure,
}

/// How far the search for a game's last winnable position has come.
pub enum LastWinnable<T> {
    /// The solver must search this position before the answer can be known.
    Needs(Box<T>),
    /// The last winnable position is the one after this many moves.
    After {
        moves: usize,
    },
    Never,
}

#[derive(Debug, Default)]
pub struct Knowledge {
    /// Keyed by the hash of the position, because the winning lines of a long game pass through too
    /// many positions to store in full.
    known: FxHashMap<u64, Known>,
    hasher: RandomState,
    searching: Option<Searching>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Searching {
    position: u64,
    time_limit: Millis,
}

impl Knowledge {
    pub fn about(&self, table: &impl Position) -> Option<Known> {
        self.known.get(&self.hasher.hash_one(table)).copied()
    }

    pub fn winning_move(&self, table: &impl Position) -> Option<Move> {
        if let Some(Known::Won(step)) = self.about(table) { Some(step) } else { None }
    }

    /// Records the solver's verdict on `table`. A winning line replaces the stored move of every
    /// position along it, so that following the stored moves can never go round in a loop.
    pub fn learn(&mut self, mut table: impl Position, relaxed: bool, verdict: Verdict) {
        let position = self.hasher.hash_one(&table);
        self.searching.take_if(|searching| searching.position == position);
        let Verdict::Won(line) = verdict else {
            self.known.entry(position).or_insert(if verdict == Verdict::Lost {
                Known::Lost
            } else {
                Known::Unsure
            });
            return;
        };
        for step in line {
            self.known.insert(self.hasher.hash_one(&table), Known::Won(step));
            if table.play(step, relaxed).is_err() {
                break;
            }
        }
    }

    /// Forgets the `Unsure` verdicts, so that those positions are searched again.
    pub fn forget_unsure(&mut self) {
        self.known.retain(|_, known| *known != Known::Unsure);
    }

    /// Asks the solver to search `table` in place of any other position. Does nothing if the same
    /// search is already running.
    pub fn search(
        &mut self,
        table: &impl Advised,
        relaxed: bool,
        time_limit: Millis,
        context: &mut Context,
    ) {
        let wanted = Searching { position: self.hasher.hash_one(table), time_limit };
        if self.searching.replace(wanted) != Some(wanted) {
            context.start_job(Search { table: Box::new(table.clone()), relaxed, time_limit });
        }
    }

    pub fn stop_search(&mut self, context: &mut Context) {
        if self.searching.take().is_some() {
            context.stop_jobs(Queue::Searches);
        }
    }

    /// Forgets the running search without telling the solver. Used when its answer will never come.
    pub fn forget_search(&mut self) {
        self.searching = None;
    }

    /// Finds the last winnable position in the game's history, or names the next position to
    /// search. Every position before a winnable one is winnable too, so this is a binary search.
    pub fn last_winnable<T: Position>(&self, game: &Game<T>) -> LastWinnable<T> {
        let (count, from) =
            (game.moves().len() + 1, |first: usize| (first..).zip(game.positions_from(first)));
        let good = from(0)
            .filter(|(_, table)| self.winning_move(table).is_some())
            .last()
            .map(|(moves, _)| moves);
        let first = good.map_or(0, |good| good + 1);
        let first_settled =
            || from(first).find(|(_, table)| self.about(table).is_some()).map(|(moves, _)| moves);
        let bad = if first < count { first_settled() } else { None };
        if first < bad.unwrap_or(count) {
            return LastWinnable::Needs(Box::new(
                game.position(bad.map_or(count - 1, |bad| (first + bad) / 2)),
            ));
        }
        good.map_or(LastWinnable::Never, |moves| LastWinnable::After { moves })
    }
}
