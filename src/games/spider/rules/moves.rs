//! Every move that the rules allow, for the searches to try.

use super::table::{COLUMNS, Table};
use crate::games::cards::rules::{Move, Position};

impl Table {
    pub(super) fn legal_moves(&self, relaxed: bool) -> Vec<Move> {
        let mut moves = Vec::new();
        for (from, source) in self.columns().iter().enumerate() {
            for (cards, head) in (1..=source.run_length()).zip(source.cards.iter().rev()) {
                let takes =
                    |&to: &usize| self.columns()[to].last().is_none_or(|under| head.fits_on(under));
                moves.extend((0..COLUMNS).filter(takes).map(|to| Move::Shift { from, to, cards }));
            }
        }
        moves.extend(self.check(Move::Deal, relaxed).is_ok().then_some(Move::Deal));
        moves
    }

    /// Plays `moves`, which must be legal, and stops after the first that reveals a card. Returns
    /// the number of moves played.
    pub(super) fn play_until_new_card(&mut self, moves: &[Move]) -> usize {
        let unseen = self.unseen();
        let reveals_card = |&step: &Move| {
            self.replay(step);
            self.unseen() < unseen
        };
        moves.iter().position(reveals_card).map_or(moves.len(), |index| index + 1)
    }
}
