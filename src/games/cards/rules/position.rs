//! The trait through which shared code applies a game's rules.

use std::fmt::{Debug, Display};
use std::hash::Hash;

use super::board::Board;
use super::deal::{Deal, Variant};
use super::moves::{Move, Pile, Prefer};

/// Where all the cards of one game lie, with the rules for moving them.
pub trait Position: Clone + Debug + Eq + Hash + Send + Sync + 'static {
    type Variant: Variant;
    /// Why a move cannot be made. It displays in English, for the `replay` command.
    type Refusal: Copy + Debug + Display + PartialEq;

    /// The longest history that a game keeps. It must be an even multiple of `STRIDE`, and small
    /// enough for the saved file to stay within its limit.
    const MOST_MOVES: usize;

    fn dealt(deal: Deal<Self::Variant>) -> Self;

    fn board(&self) -> Board;

    /// Makes a move, with all that it causes. An illegal move changes nothing. `relaxed` turns on
    /// the game's relaxed rule, if it has one.
    fn play(&mut self, step: Move, relaxed: bool) -> Result<(), Self::Refusal>;

    /// Every pile that takes the last `cards` cards of `from`, in the order in which clicks try
    /// them. If there is none, the result is an error.
    fn targets(&self, from: Pile, cards: usize, prefer: Prefer)
    -> Result<Vec<Pile>, Self::Refusal>;

    /// The number of cards in a pile. A game that has no waste answers only for its columns.
    fn height(&self, pile: Pile) -> usize;

    fn is_won(&self) -> bool;

    /// The number of cards that the player has no way to look at yet.
    fn unseen(&self) -> usize;

    /// The score if this position was reached in so many moves.
    fn score(&self, moves: usize) -> i64;

    /// A position that looks the same to the player, but whose face-down cards are sorted. Nothing
    /// that is worked out from it can give a hidden card away.
    fn blinded(&self) -> Self;

    /// Makes a move that is known to be legal.
    fn replay(&mut self, step: Move) {
        let played = self.play(step, true);
        debug_assert_eq!(played, Ok(()));
    }

    /// The position after a move that is known to be legal.
    fn after(&self, step: Move) -> Self {
        let mut next = self.clone();
        next.replay(step);
        next
    }
}
