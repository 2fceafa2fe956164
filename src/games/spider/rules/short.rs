//! The short game: three runs of spades in six columns, with no stock. Runs cannot be split, and no
//! order of moves can lose.
//!
//! Each king starts in a column of its own, and the other cards lie in three piles. The cards are
//! put in a sequence in which each comes after a card that it fits on, and are dealt so that the
//! earliest are on top. The earliest card that has not yet joined a run is therefore always
//! uncovered. The card that it fits on is also still free: all three cards of a rank lie in one
//! pile, so no later card of that rank can have got there first.

use super::position::Game;
use super::table::{COLUMNS, RUNS, Table};
use crate::games::cards::rules::{Board, Card, Column, Move, Position, Prefer, Shuffler, Suit};

const SHORT_COLUMNS: usize = 6;
const SHORT_RUNS: usize = 3;
const PILES: usize = SHORT_COLUMNS - SHORT_RUNS;
const QUEEN: u8 = Card::KING - 1;
const KING: Card = Card { suit: Suit::Spades, rank: Card::KING };

impl Game {
    /// Deals a short game. The same number always gives the same game.
    pub fn short(number: u32) -> Game {
        let mut shuffler = Shuffler::new(number);
        let mut pile_of_rank: Vec<usize> = (0..PILES).cycle().take(QUEEN.into()).collect();
        shuffler.shuffle(&mut pile_of_rank);
        let mut columns: [Column; COLUMNS] = Default::default();
        columns[..SHORT_RUNS].iter_mut().for_each(|column| column.cards.push(KING));
        // The next rank of each unfinished run. Earlier runs are picked more often, so that the
        // runs finish at different times.
        let mut next = vec![QUEEN; SHORT_RUNS];
        while !next.is_empty() {
            let run = shuffler.below(next.len()).min(shuffler.below(next.len()));
            let pile = &mut columns[SHORT_RUNS + pile_of_rank[usize::from(next[run]) - 1]];
            pile.face_down = pile.cards.len();
            pile.cards.insert(0, Card { rank: next[run], ..KING });
            next[run] -= 1;
            next.retain(|&rank| rank > 0);
        }
        let gone = vec![Suit::Spades; RUNS - SHORT_RUNS];
        Game::from_position(Table::new(columns, Vec::new()).with_earlier_runs(gone), None)
    }

    /// Whether this game was laid out as a short game, has used only moves that a short game
    /// allows, and is not stuck.
    pub fn is_short(&self) -> bool {
        let (start, table) = (self.start(), self.table());
        let lengths = start.columns().each_ref().map(|column| column.cards.len());
        let mut played = self.positions_from(0).zip(self.moves());
        lengths == [1, 1, 1, 12, 12, 12, 0, 0, 0, 0]
            && start.stock().is_empty()
            && played.all(|(before, step)| before.short_moves().contains(step))
            && (table.is_won() || !table.short_moves().is_empty())
    }
}

impl Table {
    /// The board of a short game: its six columns and three runs, and only the moves that it allows.
    pub fn short_board(&self) -> Board {
        let mut board = self.board().with_first_columns(SHORT_COLUMNS);
        board.foundations.drain(..RUNS - SHORT_RUNS);
        let moves_from = |from: usize| {
            let cards = self.columns()[from].run_length();
            self.short_targets(from).into_iter().map(move |to| Move::Shift { from, to, cards })
        };
        Board {
            dealt_at_once: 0,
            shifts: (0..SHORT_COLUMNS).flat_map(moves_from).collect(),
            ..board
        }
    }

    /// The columns of a short game that accept the last run of `from`, in the order that a tap
    /// tries them.
    pub fn short_targets(&self, from: usize) -> Vec<usize> {
        let source = &self.columns()[from];
        let mut targets =
            self.targets(from, source.run_length(), Prefer::Leftmost).unwrap_or_default();
        let uncovers = source.run_length() < source.cards.len();
        targets
            .retain(|&to| to < SHORT_COLUMNS && (uncovers || !self.columns()[to].cards.is_empty()));
        targets
    }

    /// Every move that a short game allows. Moves onto a card come before moves into a gap, and
    /// within each group the leftmost target comes first, because the kings are on the left.
    pub fn short_moves(&self) -> Vec<Move> {
        let mut ways: Vec<(usize, usize)> = (0..SHORT_COLUMNS)
            .flat_map(|from| self.short_targets(from).into_iter().map(move |to| (from, to)))
            .collect();
        ways.sort_by_key(|&(_, to)| (self.columns()[to].cards.is_empty(), to));
        let cards = |from: usize| self.columns()[from].run_length();
        ways.into_iter().map(|(from, to)| Move::Shift { from, to, cards: cards(from) }).collect()
    }
}

#[cfg(test)]
mod tests {
    use rustc_hash::FxHashSet;

    use super::*;
    use crate::games::spider::rules::{Deal, Record, Suits};

    #[test]
    fn every_order_of_moves_wins() {
        for number in 1..=12 {
            let (mut seen, mut wins) = (FxHashSet::default(), 0);
            let mut waiting = vec![Game::short(number).table().clone()];
            while let Some(table) = waiting.pop() {
                let moves = table.short_moves();
                assert!(table.is_won() || !moves.is_empty(), "game {number} is stuck at {table:?}");
                wins += usize::from(table.is_won());
                for next in moves.into_iter().map(|step| table.after(step)) {
                    // Positions that differ only in the order of their columns are equivalent.
                    let mut piles = next.columns().clone().map(|it| (it.face_down, it.cards));
                    piles.sort();
                    if seen.insert(piles) {
                        waiting.push(next);
                    }
                }
            }
            assert_eq!(wins, 1);
        }
    }

    #[test]
    fn following_the_first_move_wins_in_36_and_the_games_differ() {
        let mut starts = FxHashSet::default();
        for number in 1..=500 {
            let mut game = Game::short(number);
            starts.insert(game.table().clone());
            while let Some(&step) = game.table().short_moves().first() {
                game.play(step).unwrap();
            }
            assert!(game.table().is_won() && game.moves().len() == 36, "{number}");
        }
        assert_eq!(starts.len(), 500);
    }

    #[test]
    fn it_is_still_short_after_a_save_and_not_after_a_move_to_a_seventh_column() {
        let mut game = Game::short(7);
        game.play(game.table().short_moves()[0]).unwrap();
        assert!(Game::restore(game.snapshot()).unwrap().is_short());
        assert!(Record::of(game.start(), None).game().unwrap().is_short());
        game.play(Move::Shift { from: 3, to: 6, cards: 1 }).unwrap();
        assert!(
            !game.is_short() && !Game::deal(Deal { variant: Suits::One, number: 7 }).is_short()
        );
    }
}
