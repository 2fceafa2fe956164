//! Where a click sends a run.

use std::cmp::Reverse;

use super::table::{COLUMNS, Move, Refusal, Table};

/// Which of several columns of one kind comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prefer {
    Leftmost,
    /// In the same suit, the longest run. In another, the shortest, which loses least by being
    /// covered, and then the column with the most face-down cards, which is least worth digging in.
    Best,
}

impl Table {
    /// Every column that takes the last `cards` cards of `from`, best first and never none:
    /// the same suit, then any suit, then empty columns.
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
