//! A game in progress: its moves, undo and redo, and what a click does.

use std::sync::Arc;

use super::deal::Deal;
use super::moves::{Move, Pile, Prefer};
use super::position::Position;

/// The number of moves between checkpoints. Other positions are rebuilt by replaying moves from the
/// previous checkpoint.
pub const STRIDE: usize = 256;

/// When the history holds `Position::MOST_MOVES`, its older half is dropped and the halfway position
/// becomes the game's start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game<T: Position> {
    deal: Option<Deal<T::Variant>>,
    table: Box<T>,
    /// The starting position, then the position after every `STRIDE` moves, including undone moves.
    checkpoints: Vec<Arc<T>>,
    moves: Vec<Move>,
    /// How many of `moves` are in effect. The rest have been undone and can be redone.
    played: usize,
    /// True if the last move was made by a click. Clicking the same cards again replaces that
    /// move with one to their next possible pile.
    pub walking: bool,
    /// Whether the game's relaxed rule is in force. Spider's allows a deal while a column is empty.
    pub relaxed: bool,
}

impl<T: Position> Game<T> {
    pub fn deal(deal: Deal<T::Variant>) -> Self {
        Game::from_position(T::dealt(deal), Some(deal))
    }

    pub fn from_position(start: T, deal: Option<Deal<T::Variant>>) -> Self {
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
    pub fn name(&self) -> Option<Deal<T::Variant>> {
        self.deal
    }

    pub fn table(&self) -> &T {
        &self.table
    }

    pub fn start(&self) -> &T {
        &self.checkpoints[0]
    }

    /// The position after this many moves, which may include undone ones.
    pub fn position(&self, moves: usize) -> T {
        let mut table = T::clone(&self.checkpoints[moves / STRIDE]);
        self.moves[moves / STRIDE * STRIDE..moves].iter().for_each(|&step| table.replay(step));
        table
    }

    /// The position after `moves` moves and every one since, ending with the present one.
    pub fn positions_from(&self, moves: usize) -> impl Iterator<Item = T> {
        let mut steps = self.moves()[moves..].iter();
        std::iter::successors(Some(self.position(moves)), move |table| {
            Some(table.after(*steps.next()?))
        })
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves[..self.played]
    }

    /// The moves in effect, followed by the undone moves that can be redone.
    pub fn all_moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn score(&self) -> i64 {
        self.table.score(self.played)
    }

    pub fn play(&mut self, step: Move) -> Result<(), T::Refusal> {
        self.table.play(step, self.relaxed)?;
        self.moves.truncate(self.played);
        self.checkpoints.truncate(self.played / STRIDE + 1);
        if self.played == T::MOST_MOVES {
            self.moves.drain(..T::MOST_MOVES / 2);
            self.checkpoints.drain(..T::MOST_MOVES / 2 / STRIDE);
        }
        self.moves.push(step);
        self.played = self.moves.len();
        if self.played.is_multiple_of(STRIDE) {
            self.checkpoints.push(Arc::new(T::clone(&self.table)));
        }
        self.walking = false;
        Ok(())
    }

    /// Plays a click on the card at `index` of a pile.
    pub fn click(&mut self, from: Pile, index: usize, prefer: Prefer) -> Result<(), T::Refusal> {
        let cards = self.table.height(from).saturating_sub(index);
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
    /// them to their next possible pile instead. Returns `None` for any other click, or if the
    /// cards had only one pile to go to.
    fn move_for_repeated_click(&self, pile: Pile, count: usize, prefer: Prefer) -> Option<Move> {
        let &Move::Shift { from, to, cards } = self.moves().last()? else {
            return None;
        };
        let before = self.position(self.played - 1);
        let still_there = before.height(to) + cards == self.table.height(to);
        if !(self.walking && still_there && (to, cards) == (pile, count)) {
            return None;
        }
        let targets = before.targets(from, cards, prefer).ok()?;
        let here = targets.iter().position(|&target| target == to)?;
        let next = targets[(here + 1) % targets.len()];
        (next != to).then_some(Move::Shift { from, to: next, cards })
    }

    /// Rebuilds a saved game. `moves` includes those that were undone, and `played` says how many
    /// are in effect. Returns `None` if a move is against the rules.
    pub fn with_history(mut self, moves: &[Move], played: usize) -> Option<Self> {
        if played > moves.len() || moves.len() > T::MOST_MOVES {
            return None;
        }
        // The relaxed rule may have been in force for some of the moves.
        self.relaxed = true;
        moves.iter().try_for_each(|&step| self.play(step)).ok()?;
        self.go_to(played);
        Some(Game { relaxed: false, ..self })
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
