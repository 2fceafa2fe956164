//! A beam search, one stock row at a time. It finds wins, and proves nothing when it fails.

use rustc_hash::{FxHashMap, FxHashSet};

use super::pile::{EMPTY, Pile, PileId, Piles, Run, mix};
use super::weights::Weights;
use crate::spider::{COLUMNS, Card, Move, Table};

const POLL_EVERY: usize = 512;
const MOST_NODES: usize = 400_000;

type Columns = [PileId; COLUMNS];
type Row = [Card; COLUMNS];

pub enum Outcome {
    Won(Vec<Move>),
    /// Every position that these moves reach was seen, so a wider beam is no use.
    RanDry,
    Missed,
    Stopped,
}

/// The cards of `from` from rank `high` down go to `to`.
#[derive(Clone, Copy)]
struct Shift {
    from: u8,
    to: u8,
    high: u8,
}

#[derive(Clone, Copy)]
enum Step {
    Shift(Shift),
    /// Fill any gaps, then deal.
    Deal,
}

#[derive(Clone, Copy)]
struct Node {
    columns: Columns,
    parent: u32,
    step: Step,
}

#[derive(Clone, Copy)]
struct Candidate {
    rank: u32,
    parent: u32,
    step: Step,
}

pub struct Beam<'a> {
    stock: &'a [Row],
    relaxed: bool,
    width: usize,
    salt: u64,
    weights: &'a Weights,
    piles: Piles<'a>,
    nodes: Vec<Node>,
    seen: FxHashSet<u64>,
    shapes: FxHashMap<u64, usize>,
    pruned: bool,
}

impl<'a> Beam<'a> {
    pub fn new(
        table: &'a Table,
        relaxed: bool,
        width: usize,
        salt: u64,
        weights: &'a Weights,
    ) -> Self {
        let mut piles = Piles::new(weights);
        let columns = table.columns().each_ref().map(|column| piles.column(column));
        let nodes = vec![Node { columns, parent: 0, step: Step::Deal }];
        Beam {
            stock: table.stock(),
            relaxed,
            width,
            salt,
            weights,
            piles,
            nodes,
            seen: Default::default(),
            shapes: Default::default(),
            pruned: false,
        }
    }

    pub fn search(mut self, should_stop: &mut dyn FnMut() -> bool) -> Outcome {
        let mut layer = 0..1;
        let (mut shifts, mut deals) = (Vec::new(), Vec::new());
        for dealt in 0..=self.stock.len() {
            let row = self.stock.get(dealt);
            let (mut best, mut stale) = (u32::MAX, 0);
            let patience = if row.is_some() { self.weights.x[1] } else { self.weights.x[1] * 3 };
            while !layer.is_empty() {
                if stale > patience || self.nodes.len() > MOST_NODES {
                    self.pruned = true;
                    break;
                }
                shifts.clear();
                for index in layer {
                    if index % POLL_EVERY == 0 && should_stop() {
                        return Outcome::Stopped;
                    }
                    let columns = self.nodes[index].columns;
                    if row.is_none() && columns == [EMPTY; COLUMNS] {
                        return Outcome::Won(self.line_to(index));
                    }
                    let piles = columns.map(|id| self.piles[id]);
                    self.propose_shifts(index, &piles, &mut shifts);
                    if let Some(row) = row {
                        let cost = self.cost_after_deal(columns, row);
                        deals.push(self.candidate(cost, index, Step::Deal));
                    }
                }
                let start = self.nodes.len();
                let first = self.select(&mut shifts, self.width, dealt) >> 12;
                layer = start..self.nodes.len();
                if first < best { (best, stale) = (first, 0) } else { stale += 1 }
            }
            let start = self.nodes.len();
            self.seen.clear();
            self.select(&mut deals, self.width * self.weights.x[2] as usize, dealt + 1);
            layer = start..self.nodes.len();
            deals.clear();
        }
        if self.pruned { Outcome::Missed } else { Outcome::RanDry }
    }

    fn candidate(&self, cost: i32, parent: usize, step: Step) -> Candidate {
        let noise = mix(self.salt ^ (parent as u64) << 20 ^ cost as u64) as u32 & 0xfff;
        Candidate { rank: ((cost + 10000) as u32) << 12 | noise, parent: parent as u32, step }
    }

    fn propose_shifts(&self, parent: usize, piles: &[Pile; COLUMNS], out: &mut Vec<Candidate>) {
        let cost: i32 = piles.iter().map(|pile| pile.cost).sum();
        let mut ending_in = [0u16; 16];
        for (index, pile) in piles.iter().enumerate() {
            ending_in[usize::from(pile.run.low & 15)] |= 1 << index;
        }
        let first_gap = ending_in[0] & ending_in[0].wrapping_neg();
        for (from, source) in piles.iter().enumerate().filter(|(_, pile)| !pile.is_empty()) {
            let run = source.run;
            let mut offer = |to: usize, high: u8| {
                let left = self.piles.after_take(source, high).cost;
                let made = self.piles.cost_after_put(&piles[to], Run { high, ..run });
                let cost = cost - source.cost - piles[to].cost + left + made;
                out.push(self.candidate(
                    cost,
                    parent,
                    Step::Shift(Shift { from: from as u8, to: to as u8, high }),
                ));
            };
            let gap = if source.is_alone() { 0 } else { first_gap };
            for to in bits(ending_in[usize::from(run.high + 1)] | gap) {
                offer(to, run.high);
            }
            for high in run.low..run.high {
                for to in bits(ending_in[usize::from(high + 1)]) {
                    if piles[to].run.suit == run.suit && piles[to].run.high > run.high {
                        offer(to, high);
                    }
                }
            }
        }
    }

    fn select(&mut self, candidates: &mut [Candidate], count: usize, dealt: usize) -> u32 {
        let quota =
            (self.width / self.weights.x[0] as usize).max(self.weights.x[3] as usize).max(1);
        let goal = self.nodes.len() + count;
        let mut first = u32::MAX;
        self.shapes.clear();
        let mut rest = candidates;
        while !rest.is_empty() {
            let size = rest.len().min(count * 2);
            if size < rest.len() {
                rest.select_nth_unstable_by_key(size, |candidate| candidate.rank);
            }
            let batch;
            (batch, rest) = rest.split_at_mut(size);
            batch.sort_unstable_by_key(|candidate| candidate.rank);
            for &mut Candidate { rank, parent, step } in batch {
                if self.nodes.len() == goal {
                    self.pruned = true;
                    return first;
                }
                let mark = self.piles.count();
                let mut columns = self.nodes[parent as usize].columns;
                match step {
                    Step::Shift(shift) => self.shift(&mut columns, shift),
                    Step::Deal => self.deal(&mut columns, &self.stock[dealt - 1], |_| {}),
                }
                let (mut hash, mut shape) = (0u64, 0u64);
                let ordered = dealt < self.stock.len() && self.weights.x[4] & 1 == 0;
                for id in columns {
                    let pile = &self.piles[id];
                    hash =
                        (if ordered { hash.rotate_left(5) } else { hash }).wrapping_add(pile.hash);
                    shape = shape.rotate_left(6)
                        ^ match self.weights.x[4] >> 1 {
                            0 => u64::from(pile.layers + pile.face_down * 9),
                            1 => u64::from(pile.face_down),
                            _ => u64::from(pile.layers.max(1) + pile.face_down * 9),
                        };
                }
                let alike = self.shapes.entry(shape).or_default();
                self.pruned |= *alike >= quota;
                if *alike < quota && self.seen.insert(hash) {
                    *alike += 1;
                    first = first.min(rank);
                    self.nodes.push(Node { columns, parent, step });
                } else {
                    self.piles.truncate(mark);
                }
            }
        }
        first
    }

    fn shift(&mut self, columns: &mut Columns, Shift { from, to, high }: Shift) {
        let (from, to) = (usize::from(from), usize::from(to));
        let run = Run { high, ..self.piles[columns[from]].run };
        columns[from] = self.piles.take(columns[from], high);
        columns[to] = self.piles.put(columns[to], run);
    }

    fn deal(&mut self, columns: &mut Columns, row: &Row, played: impl FnMut(Move)) {
        self.fill_gaps(columns, row, played);
        for (id, &card) in columns.iter_mut().zip(row) {
            *id = self.piles.put(*id, Run::of(card));
        }
    }

    fn cost_after_deal(&mut self, mut columns: Columns, row: &Row) -> i32 {
        let mark = self.piles.count();
        self.fill_gaps(&mut columns, row, |_| {});
        let cost = columns
            .iter()
            .zip(row)
            .map(|(&id, &card)| self.piles.cost_after_put(&self.piles[id], Run::of(card)))
            .sum();
        self.piles.truncate(mark);
        cost
    }

    fn fill_gaps(&mut self, columns: &mut Columns, row: &Row, mut played: impl FnMut(Move)) {
        if self.relaxed
            || !columns.contains(&EMPTY)
            || columns.iter().map(|&id| self.piles.cards(id)).sum::<usize>() < COLUMNS
        {
            return;
        }
        while let Some(to) = columns.iter().position(|&id| id == EMPTY) {
            let mut best = (i32::MAX, Shift { from: 0, to: 0, high: 0 });
            for (from, &id) in columns.iter().enumerate().filter(|&(_, &id)| id != EMPTY) {
                let source = &self.piles[id];
                let covered = |pile: &Pile, column: usize| {
                    self.piles.cost_after_put(pile, Run::of(row[column]))
                };
                let before = covered(source, from);
                for high in source.run.low..=source.run.high - u8::from(source.is_alone()) {
                    let filled = self.piles.alone(Run { high, ..source.run });
                    let cost = covered(&self.piles.after_take(source, high), from)
                        + covered(&filled, to)
                        - before;
                    if cost < best.0 {
                        best = (cost, Shift { from: from as u8, to: to as u8, high });
                    }
                }
            }
            played(self.as_move(columns, best.1));
            self.shift(columns, best.1);
        }
    }

    fn as_move(&self, columns: &Columns, Shift { from, to, high }: Shift) -> Move {
        let run = Run { high, ..self.piles[columns[usize::from(from)]].run };
        Move::Shift { from: from.into(), to: to.into(), cards: run.len().into() }
    }

    fn line_to(&mut self, last: usize) -> Vec<Move> {
        let mut path = Vec::new();
        let mut index = last;
        while index != 0 {
            path.push(self.nodes[index]);
            index = self.nodes[index].parent as usize;
        }
        let mut rows = self.stock;
        let mut line = Vec::new();
        for node in path.iter().rev() {
            let mut columns = self.nodes[node.parent as usize].columns;
            match node.step {
                Step::Shift(shift) => line.push(self.as_move(&columns, shift)),
                Step::Deal => {
                    self.fill_gaps(&mut columns, &rows[0], |step| line.push(step));
                    line.push(Move::Deal);
                    rows = &rows[1..];
                }
            }
        }
        line
    }
}

fn bits(mut mask: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        bit
    })
}
