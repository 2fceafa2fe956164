//! Where a click sends a run.

use super::table::{COLUMNS, Move, Refusal, Table};

impl Table {
    /// Every column that takes the last `cards` cards of `from`, best first and never none:
    /// the same suit, then any suit, then empty columns, each from the left.
    pub fn targets(&self, from: usize, cards: usize) -> Result<Vec<usize>, Refusal> {
        let head = self.lift(from, cards)?;
        let legal = |&to: &usize| self.check(Move::Shift { from, to, cards }, false).is_ok();
        let mut targets: Vec<usize> = (0..COLUMNS).filter(legal).collect();
        targets.sort_by_key(|&to| match self.columns()[to].last() {
            Some(under) if under.suit == head.suit => 0,
            Some(_) => 1,
            None => 2,
        });
        if targets.is_empty() {
            return Err(Refusal::DoesNotFit(head));
        }
        Ok(targets)
    }
}
