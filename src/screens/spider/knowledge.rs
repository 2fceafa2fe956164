//! What the solver has found out about a game's positions, and which one it is searching.

use std::hash::{BuildHasher, RandomState};

use rustc_hash::FxHashMap;

use crate::scene::Millis;
use crate::screens::context::Context;
use crate::screens::effect::{Effect, Search};
use crate::spider::{Game, Move, Table, Verdict};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Known {
    /// This move starts a win.
    Won(Move),
    Lost,
    Unsure,
}

/// How far the search for a game's last winnable position has come.
pub enum LastWinnable {
    /// It depends on this position, which is not known yet.
    Needs(Box<Table>),
    After {
        moves: usize,
    },
    Never,
}

#[derive(Debug, Default)]
pub struct Knowledge {
    /// By each position's hash: a long game's lines hold too many to keep whole.
    known: FxHashMap<u64, Known>,
    hasher: RandomState,
    searching: Option<Searching>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Searching {
    position: u64,
    patience: Millis,
}

impl Knowledge {
    pub fn about(&self, table: &Table) -> Option<Known> {
        self.known.get(&self.hasher.hash_one(table)).copied()
    }

    pub fn winning_move(&self, table: &Table) -> Option<Move> {
        if let Some(Known::Won(step)) = self.about(table) { Some(step) } else { None }
    }

    /// A new line overwrites every position on it, so following moves never leads round in a loop.
    pub fn learn(&mut self, mut table: Table, relaxed: bool, verdict: Verdict) {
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

    /// So that those positions are tried again.
    pub fn forget_doubts(&mut self) {
        self.known.retain(|_, known| *known != Known::Unsure);
    }

    /// Searches this position and no other.
    pub fn search(
        &mut self,
        table: &Table,
        relaxed: bool,
        patience: Millis,
        context: &mut Context,
    ) {
        let wanted = Searching { position: self.hasher.hash_one(table), patience };
        if self.searching.replace(wanted) != Some(wanted) {
            context.request(Effect::Solve(Some(Search {
                table: Box::new(table.clone()),
                relaxed,
                patience,
            })));
        }
    }

    pub fn stop_search(&mut self, context: &mut Context) {
        if self.searching.take().is_some() {
            context.request(Effect::Solve(None));
        }
    }

    /// For a search whose answer will never come.
    pub fn forget_search(&mut self) {
        self.searching = None;
    }

    /// Every position before a winnable one is winnable too, so the last can be found by halving.
    pub fn last_winnable(&self, game: &Game) -> LastWinnable {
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
