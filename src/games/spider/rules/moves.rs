//! Every move that the rules allow, for the searches to try.

use super::table::{COLUMNS, Move, Table};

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

    /// The position after a move that is known to be legal.
    pub(super) fn after(&self, step: Move) -> Table {
        let mut next = self.clone();
        next.replay(step);
        next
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

    /// Makes a move that is known to be legal.
    pub fn replay(&mut self, step: Move) {
        let played = self.play(step, true);
        debug_assert_eq!(played, Ok(()));
    }
}
