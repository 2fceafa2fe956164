//! Presents Spider's rules to the code that the card games share.

use super::deal::Deal;
use super::suits::Suits;
use super::table::{COLUMNS, RUNS, Refusal, Table};
use crate::games::cards::rules::{
    self, Board, Card, Move, Pile, Position, Prefer, STRIDE, Sequence,
};

pub type Game = rules::Game<Table>;

impl Position for Table {
    type Variant = Suits;
    type Refusal = Refusal;

    /// That is over two days at one move a second.
    const MOST_MOVES: usize = 782 * STRIDE;

    fn dealt(deal: Deal) -> Table {
        deal.table()
    }

    fn board(&self) -> Board {
        let runs = self.removed().iter().map(|suit| suit.up_to(Card::KING).collect());
        let mut foundations: Vec<Vec<Card>> = runs.collect();
        foundations.resize(RUNS.max(foundations.len()), Vec::new());
        let mut shifts = Vec::new();
        for (from, column) in self.columns().iter().enumerate() {
            for cards in 1..=column.run_length() {
                let targets = self.targets(from, cards, Prefer::Leftmost).unwrap_or_default();
                shifts.extend(targets.into_iter().map(|to| Move::Shift { from, to, cards }));
            }
        }
        Board {
            columns: self.columns().to_vec(),
            stock: self.stock().iter().flatten().rev().copied().collect(),
            dealt_at_once: COLUMNS,
            waste: None,
            foundations,
            sequence: Sequence::OneSuit,
            shifts,
        }
    }

    fn play(&mut self, step: Move, relaxed: bool) -> Result<(), Refusal> {
        Table::play(self, step, relaxed)
    }

    fn targets(&self, from: Pile, cards: usize, prefer: Prefer) -> Result<Vec<Pile>, Refusal> {
        Table::targets(self, from, cards, prefer)
    }

    fn height(&self, pile: Pile) -> usize {
        self.columns().get(pile).map_or(0, |column| column.cards.len())
    }

    fn is_won(&self) -> bool {
        Table::is_won(self)
    }

    fn unseen(&self) -> usize {
        Table::unseen(self)
    }

    fn score(&self, moves: usize) -> i64 {
        500 - moves as i64 + 100 * self.removed().len() as i64
    }

    fn blinded(&self) -> Table {
        let (mut columns, mut stock) = (self.columns().clone(), self.stock().to_vec());
        let hidden = columns.iter_mut().flat_map(|column| &mut column.cards[..column.face_down]);
        let places: Vec<&mut Card> = hidden.chain(stock.iter_mut().flatten()).collect();
        let mut cards: Vec<Card> = places.iter().map(|card| **card).collect();
        cards.sort_unstable();
        places.into_iter().zip(cards).for_each(|(place, card)| *place = card);
        Table::new(columns, stock).with_earlier_runs(self.removed().to_vec())
    }
}
