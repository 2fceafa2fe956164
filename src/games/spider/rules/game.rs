//! A game in progress: its moves, undo and redo, and what a click does.

use std::sync::Arc;

use super::deal::Deal;
use super::one_click::Prefer;
use super::table::{Move, Refusal, Table};

/// The number of moves between checkpoints. Other positions are rebuilt by replaying moves from the
/// previous checkpoint.
const STRIDE: usize = 256;
/// The longest history kept: over two days at one move a second. When the history is full, its
/// older half is dropped and the halfway position becomes the game's start.
pub const MOST_MOVES: usize = 782 * STRIDE;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    deal: Option<Deal>,
    table: Box<Table>,
    /// The starting position, then the position after every `STRIDE` moves, including undone moves.
    checkpoints: Vec<Arc<Table>>,
    moves: Vec<Move>,
    /// How many of `moves` are in effect. The rest have been undone and can be redone.
    played: usize,
    /// True if the last move was made by a click. Clicking the same run again then replaces that
    /// move with one to the run's next possible column.
    pub(super) walking: bool,
    /// Whether a row may be dealt from the stock while a column is empty.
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

    /// The numbered deal that this game came from, if known.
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

    /// The moves in effect, followed by the undone moves that can be redone.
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
        let step = match self.move_for_repeated_click(from, cards, prefer) {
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

    /// For a repeated click on the cards that the last click moved, returns the move that takes
    /// them to their next possible column instead. Returns `None` for any other click, or if the
    /// cards had only one column to go to.
    fn move_for_repeated_click(&self, column: usize, count: usize, prefer: Prefer) -> Option<Move> {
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

    /// Undoes or redoes until exactly `played` moves are in effect.
    pub fn go_to(&mut self, played: usize) {
        self.played = played.min(self.moves.len());
        *self.table = self.position(self.played);
        self.walking = false;
    }
}
