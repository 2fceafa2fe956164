//! A game in progress: its moves, undo and redo, and what a click does.

use std::sync::Arc;

use super::deal::Deal;
use super::one_click::Prefer;
use super::table::{Move, Refusal, Table};

/// A position is kept after every so many moves, and the others are found by playing on from it.
const STRIDE: usize = 256;
/// Two days of a move a second. Past it, the game starts from where it stood halfway.
pub const MOST_MOVES: usize = 782 * STRIDE;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    deal: Option<Deal>,
    table: Box<Table>,
    /// The start, then the position after each stride of moves, undone ones included.
    checkpoints: Vec<Arc<Table>>,
    moves: Vec<Move>,
    /// How many of `moves` stand; the rest can be redone.
    played: usize,
    /// The last move was a click, so another on the same run walks it on.
    pub(super) walking: bool,
    /// The stock deals even while a column is empty.
    pub relaxed: bool,
}

impl Game {
    pub fn deal(deal: Deal) -> Game {
        Game::from_position(deal.table(), Some(deal))
    }

    pub fn from_position(start: Table, deal: Option<Deal>) -> Game {
        Game {
            deal,
            checkpoints: vec![Arc::new(start.clone())],
            table: Box::new(start),
            moves: Vec::new(),
            played: 0,
            walking: false,
            relaxed: false,
        }
    }

    pub fn name(&self) -> Option<Deal> {
        self.deal
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn start(&self) -> &Table {
        &self.checkpoints[0]
    }

    /// The position after this many moves, which may include undone ones.
    pub fn position(&self, moves: usize) -> Table {
        let mut table = Table::clone(&self.checkpoints[moves / STRIDE]);
        self.moves[moves / STRIDE * STRIDE..moves].iter().for_each(|&step| table.replay(step));
        table
    }

    /// The position after `moves` moves and every one since, ending with the present one.
    pub fn positions_from(&self, moves: usize) -> impl Iterator<Item = Table> {
        let mut steps = self.moves()[moves..].iter();
        std::iter::successors(Some(self.position(moves)), move |table| {
            Some(table.after(*steps.next()?))
        })
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves[..self.played]
    }

    /// The moves that stand, then those that can be redone.
    pub(super) fn all_moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn score(&self) -> i64 {
        500 - self.played as i64 + 100 * self.table().removed().len() as i64
    }

    pub fn play(&mut self, step: Move) -> Result<(), Refusal> {
        self.table.play(step, self.relaxed)?;
        self.moves.truncate(self.played);
        self.checkpoints.truncate(self.played / STRIDE + 1);
        if self.played == MOST_MOVES {
            self.moves.drain(..MOST_MOVES / 2);
            self.checkpoints.drain(..MOST_MOVES / 2 / STRIDE);
        }
        self.moves.push(step);
        self.played = self.moves.len();
        if self.played.is_multiple_of(STRIDE) {
            self.checkpoints.push(Arc::new(Table::clone(&self.table)));
        }
        self.walking = false;
        Ok(())
    }

    /// Plays a click on the card at `index` of a column.
    pub fn click(&mut self, from: usize, index: usize, prefer: Prefer) -> Result<(), Refusal> {
        let column = self.table().columns().get(from).ok_or(Refusal::NoSuchColumn)?;
        let cards = column.cards.len().saturating_sub(index);
        let step = match self.next_stop_of_walk(from, cards, prefer) {
            Some(step) => {
                self.undo();
                step
            }
            None => Move::Shift { from, to: self.table().targets(from, cards, prefer)?[0], cards },
        };
        self.play(step)?;
        self.walking = true;
        Ok(())
    }

    /// The move that replaces the last one, if these are the cards just clicked and they had
    /// another column to go to.
    fn next_stop_of_walk(&self, column: usize, count: usize, prefer: Prefer) -> Option<Move> {
        let &Move::Shift { from, to, cards } = self.moves().last()? else {
            return None;
        };
        let before = self.position(self.played - 1);
        let still_there = before.removed() == self.table().removed();
        if !(self.walking && still_there && (to, cards) == (column, count)) {
            return None;
        }
        let targets = before.targets(from, cards, prefer).ok()?;
        let here = targets.iter().position(|&target| target == to)?;
        let next = targets[(here + 1) % targets.len()];
        (next != to).then_some(Move::Shift { from, to: next, cards })
    }

    pub fn can_undo(&self) -> bool {
        self.played > 0
    }

    pub fn can_redo(&self) -> bool {
        self.played < self.moves.len()
    }

    pub fn moves_to_redo(&self) -> usize {
        self.moves.len() - self.played
    }

    pub fn undo(&mut self) {
        self.go_to(self.played.saturating_sub(1));
    }

    pub fn redo(&mut self) {
        self.go_to(self.played + 1);
    }

    /// Undoes or redoes until `played` moves stand.
    pub fn go_to(&mut self, played: usize) {
        self.played = played.min(self.moves.len());
        *self.table = self.position(self.played);
        self.walking = false;
    }
}
