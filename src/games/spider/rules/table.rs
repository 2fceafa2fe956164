//! A position, and the one place that says which moves are legal in it.

use crate::games::cards::rules::{Card, Column, Move, Suit, shorthand};

pub const COLUMNS: usize = 10;
/// The number of king-to-ace runs in a pack.
pub const RUNS: usize = 8;
const RUN_LENGTH: usize = Card::KING as usize;

/// Why a move cannot be made. The English messages are for the `replay` command; players see a
/// translation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("columns are numbered 0 to 9")]
    NoSuchColumn,
    #[error("it puts cards back on their own column")]
    SameColumn,
    #[error("the column does not hold that number of cards")]
    NoSuchCards,
    #[error("it takes a face-down card")]
    FaceDown,
    #[error("the cards are not one suit descending by one")]
    NotARun,
    #[error("{0} needs a card one rank higher, or an empty column")]
    DoesNotFit(Card),
    #[error("the stock is empty")]
    NoStock,
    #[error("a deal needs a card in every column")]
    EmptyColumn,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    columns: [Column; COLUMNS],
    stock: Vec<[Card; COLUMNS]>,
    removed: Vec<Suit>,
}

impl Table {
    /// Sets up a position, turning up last cards and removing whole runs as play would.
    pub fn new(columns: [Column; COLUMNS], stock: Vec<[Card; COLUMNS]>) -> Table {
        let mut table = Table { columns, stock, removed: Vec::new() };
        table.settle();
        table
    }

    /// Builds a position from its leftmost columns and its stock, in the notation of `shorthand`.
    /// The other columns are empty.
    pub fn written(columns: &[&str], stock: &str) -> Table {
        let column = |index: usize| shorthand::column(columns.get(index).unwrap_or(&""));
        Table::new(std::array::from_fn(column), shorthand::cards(stock).as_chunks().0.to_vec())
    }

    /// Records the suits of the whole runs that were removed before this position was set up.
    pub(super) fn with_earlier_runs(mut self, earlier: Vec<Suit>) -> Table {
        self.removed.splice(0..0, earlier);
        self
    }

    pub fn columns(&self) -> &[Column; COLUMNS] {
        &self.columns
    }

    /// The rows still to be dealt, next first.
    pub fn stock(&self) -> &[[Card; COLUMNS]] {
        &self.stock
    }

    /// The suit of each run that has left the table, oldest first.
    pub fn removed(&self) -> &[Suit] {
        &self.removed
    }

    pub fn is_won(&self) -> bool {
        self.stock.is_empty() && self.cards_in_play() == 0
    }

    pub fn cards_in_play(&self) -> usize {
        self.columns.iter().map(|column| column.cards.len()).sum()
    }

    /// The number of cards that are face down or in the stock.
    pub fn unseen(&self) -> usize {
        self.columns.iter().map(|column| column.face_down).sum::<usize>()
            + self.stock.len() * COLUMNS
    }

    /// Checks that the last `cards` cards of a column can move together, and returns the deepest of
    /// them. The table does not change.
    pub fn lift(&self, from: usize, cards: usize) -> Result<Card, Refusal> {
        let column = self.columns.get(from).ok_or(Refusal::NoSuchColumn)?;
        if cards == 0 || cards > column.cards.len() {
            return Err(Refusal::NoSuchCards);
        }
        let first = column.cards.len() - cards;
        if first < column.face_down {
            Err(Refusal::FaceDown)
        } else if cards > column.run_length() {
            Err(Refusal::NotARun)
        } else {
            Ok(column.cards[first])
        }
    }

    /// Checks that a move is legal. With `relaxed`, the stock deals even while a column is empty.
    pub fn check(&self, step: Move, relaxed: bool) -> Result<(), Refusal> {
        match step {
            Move::Deal if self.stock.is_empty() => Err(Refusal::NoStock),
            Move::Deal => {
                let gap = self.columns.iter().any(|column| column.cards.is_empty());
                // With fewer than ten cards in play the gaps cannot all be filled, so the deal is
                // allowed.
                if gap && !relaxed && self.cards_in_play() >= COLUMNS {
                    return Err(Refusal::EmptyColumn);
                }
                Ok(())
            }
            Move::Shift { from, to, cards } => {
                let target = self.columns.get(to).ok_or(Refusal::NoSuchColumn)?;
                let head = self.lift(from, cards)?;
                match target.last() {
                    _ if from == to => Err(Refusal::SameColumn),
                    Some(under) if !head.fits_on(under) => Err(Refusal::DoesNotFit(head)),
                    _ => Ok(()),
                }
            }
        }
    }

    /// Makes a move, then turns up uncovered cards and removes whole runs. An illegal move changes
    /// nothing.
    pub fn play(&mut self, step: Move, relaxed: bool) -> Result<(), Refusal> {
        self.check(step, relaxed)?;
        match step {
            Move::Deal => {
                let row = self.stock.remove(0);
                for (column, card) in self.columns.iter_mut().zip(row) {
                    column.cards.push(card);
                }
            }
            Move::Shift { from, to, cards } => {
                let source = &mut self.columns[from].cards;
                let run = source.split_off(source.len() - cards);
                self.columns[to].cards.extend(run);
            }
        }
        self.settle();
        Ok(())
    }

    /// Turns up uncovered cards and removes whole runs.
    fn settle(&mut self) {
        for column in &mut self.columns {
            column.turn_up();
            while column.run_length() == RUN_LENGTH {
                let king = column.cards.len() - RUN_LENGTH;
                self.removed.push(column.cards[king].suit);
                column.cards.truncate(king);
                column.turn_up();
            }
        }
    }
}
