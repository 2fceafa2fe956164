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

    /// Makes a move that is known to be legal.
    pub fn replay(&mut self, step: Move) {
        let played = self.play(step, true);
        debug_assert_eq!(played, Ok(()));
    }
}
