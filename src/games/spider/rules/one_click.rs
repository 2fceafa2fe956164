//! Where a click sends a run.

use std::cmp::Reverse;

use super::table::{COLUMNS, Refusal, Table};
use crate::games::cards::rules::{Move, Prefer};

impl Table {
    /// Returns every column that accepts the last `cards` cards of `from`, best first: the same
    /// suit, then other suits, then empty columns. If there is none, the result is an error.
    ///
    /// Among targets of the moving cards' suit, `Prefer::Best` prefers the one that ends in the
    /// longest run. Among targets of another suit it prefers the shortest run, where covering it
    /// costs least. Ties go to the column with the most face-down cards, which the player is least
    /// likely to clear.
    pub fn targets(
        &self,
        from: usize,
        cards: usize,
        prefer: Prefer,
    ) -> Result<Vec<usize>, Refusal> {
        let head = self.lift(from, cards)?;
        let legal = |&to: &usize| self.check(Move::Shift { from, to, cards }, false).is_ok();
        let mut targets: Vec<usize> = (0..COLUMNS).filter(legal).collect();
        targets.sort_by_key(|&to| {
            let column = &self.columns()[to];
            let run = column.run_length() as isize;
            let (kind, length) = match column.last() {
                Some(under) if under.suit == head.suit => (0, -run),
                Some(_) => (1, run),
                None => (2, 0),
            };
            (kind, (prefer == Prefer::Best).then_some((length, Reverse(column.face_down))))
        });
        if targets.is_empty() {
            return Err(Refusal::DoesNotFit(head));
        }
        Ok(targets)
    }
}
