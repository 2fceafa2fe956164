//! Moves, and the numbers by which they name piles.

/// A pile's number. Columns are numbered from 0, and the other piles have the numbers below.
pub type Pile = usize;

pub const STOCK: Pile = 16;
pub const WASTE: Pile = 17;
/// The number of the first foundation. The others follow it.
pub const FOUNDATIONS: Pile = 18;

pub fn is_column(pile: Pile) -> bool {
    pile < STOCK
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Takes cards from the stock: a row in Spider, and a draw in Patience.
    Deal,
    /// Moves the last `cards` cards of a pile.
    Shift { from: Pile, to: Pile, cards: usize },
}

/// How a click chooses between columns that the rules rank alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prefer {
    Leftmost,
    Best,
}
