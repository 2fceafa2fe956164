//! A position as ten piles, and the moves that the beam search tries in it.

use super::foresight::{Foresight, Row};
use super::pile::{EMPTY, Pile, PileId};
use super::piles::Piles;
use crate::games::cards::rules::Move;
use crate::games::cards::rules::bits::bits;
use crate::games::spider::rules::run::Run;
use crate::games::spider::rules::table::{COLUMNS, Table};

/// Moves the end of the last run of column `from`, from rank `high` down, to column `to`.
#[derive(Clone, Copy)]
pub struct Shift {
    from: u8,
    to: u8,
    high: u8,
}

#[derive(Clone, Copy)]
pub struct Layout {
    pub columns: [PileId; COLUMNS],
    runs_gone: u8,
}

impl Layout {
    pub fn of(table: &Table, piles: &mut Piles) -> Layout {
        let columns = table.columns().each_ref().map(|column| piles.column(column));
        Layout { columns, runs_gone: 0 }
    }

    pub fn is_clear(&self) -> bool {
        self.columns == [EMPTY; COLUMNS]
    }

    pub fn cost(&self, piles: &Piles) -> i32 {
        self.columns.iter().map(|&id| piles[id].cost).sum::<i32>() - self.credit(piles)
    }

    pub fn cost_after_deal(&self, piles: &Piles, row: &Row) -> i32 {
        let covered = |(&id, &card)| piles.cost_after_put(&piles[id], Run::of(card));
        self.columns.iter().zip(row).map(covered).sum::<i32>() - self.credit(piles)
    }

    /// The amount taken off the cost for the cards of `row` that will continue the runs they land
    /// on.
    pub fn landing_bonus(&self, piles: &Piles, row: &Row, foresight: Foresight) -> i32 {
        self.columns
            .iter()
            .zip(row)
            .map(|(&id, &card)| foresight.landing_bonus(card, piles[id].run))
            .sum()
    }

    /// The change in `landing_bonus` that `shift` would cause.
    pub fn landing_gain(
        &self,
        piles: &Piles,
        row: &Row,
        foresight: Foresight,
        shift: Shift,
    ) -> i32 {
        let [from, to] = [shift.from, shift.to].map(usize::from);
        let (source, target) = (&piles[self.columns[from]], &piles[self.columns[to]]);
        let change = |column: usize, old: Run, new: Run| {
            foresight.landing_bonus(row[column], new) - foresight.landing_bonus(row[column], old)
        };
        change(from, source.run, piles.after_take(source, shift.high).run)
            + change(to, target.run, source.run)
    }

    pub fn mobility_bonus(&self, piles: &Piles, row: &Row, foresight: Foresight) -> i32 {
        foresight.mobility_bonus(self.columns.map(|id| &piles[id]), piles, row)
    }

    /// The amount taken off the cost for the whole runs removed so far.
    fn credit(&self, piles: &Piles) -> i32 {
        i32::from(self.runs_gone) * piles.weights.whole_run
    }

    /// Calls `offer` with each shift worth trying and the change in cost that it causes. Unless
    /// `thorough` is set, a run is split only to make a longer run, and only the first gap is
    /// tried.
    #[inline]
    pub fn shifts(&self, piles: &Piles, thorough: bool, mut offer: impl FnMut(Shift, i32)) {
        let columns: [&Pile; COLUMNS] = std::array::from_fn(|index| &piles[self.columns[index]]);
        let (mut ending_in, mut ends) = ([0u16; 16], 0u16);
        for (index, pile) in columns.iter().enumerate() {
            ending_in[usize::from(pile.run.low & 15)] |= 1 << index;
            ends |= 1 << pile.run.low;
        }
        let first_gap = ending_in[0] & ending_in[0].wrapping_neg();
        let gaps = if thorough { ending_in[0] } else { first_gap };
        for (from, source) in columns.iter().enumerate().filter(|(_, pile)| !pile.is_empty()) {
            let run = source.run;
            let mut offer = |to: usize, high: u8| {
                let left = piles.after_take(source, high).cost;
                let made = piles.cost_after_put(columns[to], Run { high, ..run });
                let shift = Shift { from: from as u8, to: to as u8, high };
                offer(shift, left + made - source.cost - columns[to].cost);
            };
            let gaps = if source.is_single_run() { 0 } else { gaps };
            for to in bits(ending_in[usize::from(run.high + 1) & 15] | gaps) {
                offer(to, run.high);
            }
            for end in bits(ends & ((2 << run.high) - (2 << run.low))) {
                for to in bits(ending_in[end]) {
                    let target = columns[to].run;
                    if thorough || (target.suit == run.suit && target.high > run.high) {
                        offer(to, end as u8 - 1);
                    }
                }
            }
            if thorough && first_gap != 0 {
                (run.low..run.high).for_each(|high| offer(first_gap.ilog2() as usize, high));
            }
        }
    }

    pub fn shift(&mut self, piles: &mut Piles, Shift { from, to, high }: Shift) {
        let source = &mut self.columns[usize::from(from)];
        let run = Run { high, ..piles[*source].run };
        *source = piles.take(*source, high);
        self.put(piles, to.into(), run);
    }

    pub fn deal(&mut self, piles: &mut Piles, row: &Row) {
        for (to, &card) in row.iter().enumerate() {
            self.put(piles, to, Run::of(card));
        }
    }

    fn put(&mut self, piles: &mut Piles, to: usize, run: Run) {
        self.runs_gone += u8::from(piles[self.columns[to]].is_completed_by(run));
        self.columns[to] = piles.put(self.columns[to], run);
    }

    pub fn as_move(&self, piles: &Piles, Shift { from, to, high }: Shift) -> Move {
        let run = Run { high, ..piles[self.columns[usize::from(from)]].run };
        Move::Shift { from: from.into(), to: to.into(), cards: run.len().into() }
    }

    /// Fills every gap as cheaply as possible, as the strict rule requires before `row` is dealt.
    /// Calls `played` with each move.
    pub fn fill_gaps(&mut self, piles: &mut Piles, row: &Row, mut played: impl FnMut(Move)) {
        while let Some(shift) = self.cheapest_filling(piles, row) {
            played(self.as_move(piles, shift));
            self.shift(piles, shift);
        }
    }

    fn cheapest_filling(&self, piles: &Piles, row: &Row) -> Option<Shift> {
        let to = self.columns.iter().position(|&id| id == EMPTY)?;
        if self.columns.iter().map(|&id| usize::from(piles[id].cards)).sum::<usize>() < COLUMNS {
            return None;
        }
        let covered = |pile: &Pile, column: usize| piles.cost_after_put(pile, Run::of(row[column]));
        let (mut least, mut best) = (i32::MAX, None);
        for (from, &id) in self.columns.iter().enumerate() {
            let source = &piles[id];
            let before = covered(source, from);
            for high in source.run.low..source.run.high + u8::from(!source.is_single_run()) {
                let left = covered(&piles.after_take(source, high), from);
                let made = covered(&piles.alone(Run { high, ..source.run }), to);
                if left + made - before < least {
                    least = left + made - before;
                    best = Some(Shift { from: from as u8, to: to as u8, high });
                }
            }
        }
        best
    }
}
