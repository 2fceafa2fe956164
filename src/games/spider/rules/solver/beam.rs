//! A beam search for a win. A failed search does not prove that the game is lost.
//!
//! The search has one *stage* before each stock row is dealt, and a last stage with no stock.
//! Within a stage it advances one move at a time, and the positions kept after each move form a
//! *layer*.

use rustc_hash::FxHashMap;

use super::foresight::{Foresight, Row};
use super::layout::{Layout, Shift};
use super::piles::Piles;
use super::sieve::Sieve;
use super::trail::{LinkId, START, Step, Trail};
use super::weights::Weights;
use crate::games::cards::rules::bits::mix;
use crate::games::cards::rules::{Move, StopCheck, Stopped};
use crate::games::spider::rules::table::Table;

/// A stage (the search between two stock deals) ends when this many moves in a row fail to improve
/// its best cost. The last stage, with no stock left, uses `LAST_PATIENCE`.
const PATIENCE: usize = 10;
const LAST_PATIENCE: usize = 30;
/// `MOST_LAYERS` and `MOST_POSITIONS` limit the number of positions searched between two stock
/// deals, and so the memory used.
const MOST_LAYERS: usize = 200;
const MOST_POSITIONS: usize = 400_000;
/// The beam may hold at most its width divided by this many positions with the same column depths
/// (the same "shape"), so that a full beam stays varied. See `Sieve::admits`.
const SHAPES: usize = 100;
/// How many candidate positions for the next deal are kept, as a multiple of the beam's width. Many
/// are needed because `Sieve` rejects most of them as too alike.
const DEAL_POOL: usize = 8;
/// The cost added for each move, which favours the shorter of two ways to the next deal.
const MOVE_COST: i32 = 5;

/// The parameters of one run of the beam search.
#[derive(Clone, Copy)]
pub struct Attempt {
    pub width: usize,
    pub seed: u64,
    /// Whether to try the moves that seldom help as well. See `Layout::shifts`.
    pub thorough: bool,
    pub foresight: Option<Foresight>,
    /// If true, the attempt explores more widely: it uses cost weights far from the tuned ones, and
    /// keeps only one position with each pattern of column depths after each move.
    pub is_wild: bool,
}

impl Attempt {
    fn weights(self, has_stock: bool) -> Weights {
        let weights = Weights::new(has_stock, self.seed);
        if self.is_wild { weights.wild(self.seed) } else { weights }
    }
}

pub enum AttemptResult {
    Won(Vec<Move>),
    Missed,
    /// No win was found, and there were never enough positions to fill the beam.
    NeverFilled,
}

#[derive(Clone, Copy)]
struct Node {
    layout: Layout,
    moves: u16,
    link: LinkId,
}

/// A candidate with its sort key. `rank` is the cost followed by random bits, and the lowest is
/// tried first.
#[derive(Clone, Copy)]
struct Ranked<T> {
    rank: u32,
    item: T,
}

impl<T> Ranked<T> {
    const NOISE_BITS: u32 = 12;

    /// Breaks ties pseudo-randomly by `salt`. Otherwise the leftmost columns would always be
    /// favoured.
    fn new(cost: i32, salt: u64, item: T) -> Self {
        let noise = mix(salt) as u32 >> (32 - Self::NOISE_BITS);
        Ranked { rank: ((cost + (1 << 19)) as u32) << Self::NOISE_BITS | noise, item }
    }
}

pub struct Beam<'a> {
    table: &'a Table,
    relaxed: bool,
    attempt: Attempt,
    piles: Piles,
    sieve: Sieve,
    trail: Trail,
    layer: Vec<Node>,
    /// The candidate moves from the positions in `layer`, each with its position's index in
    /// `layer`.
    shifts: Vec<Ranked<(u32, Shift)>>,
    /// The best positions found so far in which to deal the next row, with their empty columns
    /// already filled if the rules require it.
    deals: Vec<Ranked<Node>>,
    /// A new candidate for `deals` must have a rank below this.
    deal_bar: u32,
    was_full: bool,
}

impl<'a> Beam<'a> {
    pub fn new(table: &'a Table, relaxed: bool, attempt: Attempt) -> Self {
        let has_stock = !table.stock().is_empty();
        // Allocate everything now, because a reallocation during the search would delay a request
        // to stop.
        let room = Self::most_positions(attempt) + attempt.width;
        let mut piles = Piles::new(attempt.weights(has_stock), room * 2);
        let layout = Layout::of(table, &mut piles);
        let quota = if attempt.is_wild { 1 } else { (attempt.width / SHAPES).max(1) };
        let mut sieve = Sieve::new(room, quota, attempt.foresight.is_some());
        sieve.start_stage(has_stock);
        sieve.admits(&layout, &piles);
        Beam {
            table,
            relaxed,
            attempt,
            piles,
            sieve,
            trail: Trail::new(room * 3),
            layer: vec![Node { layout, moves: 0, link: START }],
            shifts: Vec::new(),
            deals: Vec::with_capacity(attempt.width * DEAL_POOL * 3 / 2 + 1),
            deal_bar: u32::MAX,
            was_full: false,
        }
    }

    fn most_positions(attempt: Attempt) -> usize {
        (attempt.width * MOST_LAYERS).min(MOST_POSITIONS)
    }

    pub fn search(mut self, stop_check: &mut StopCheck) -> Result<AttemptResult, Stopped> {
        let (weights, stock) = (self.piles.weights, self.table.stock());
        for (dealt, row) in (1..).zip(stock) {
            self.stage(Some(row), stop_check)?;
            self.deal(row, dealt < stock.len(), stop_check)?;
        }
        Ok(match self.stage(None, stop_check)? {
            Some(link) => {
                AttemptResult::Won(self.trail.line(link, self.table, self.relaxed, weights))
            }
            None if self.was_full => AttemptResult::Missed,
            None => AttemptResult::NeverFilled,
        })
    }

    /// Searches the moves before the next stock deal, until the cost stops improving. `row` is the
    /// next row to be dealt, or `None` if the stock is empty. If a won position is reached, returns
    /// its id in `trail`.
    fn stage(
        &mut self,
        row: Option<&Row>,
        stop_check: &mut StopCheck,
    ) -> Result<Option<LinkId>, Stopped> {
        let patience = if row.is_some() { PATIENCE } else { LAST_PATIENCE };
        let (mut best, mut stale) = (i32::MAX, 0);
        while !self.layer.is_empty()
            && stale <= patience
            && self.sieve.admitted() < Self::most_positions(self.attempt)
        {
            stale += 1;
            self.shifts.clear();
            for index in 0..self.layer.len() {
                stop_check.spend(1)?;
                let node = self.layer[index];
                match row {
                    Some(row) => self.propose_deal(node, row),
                    None if node.layout.is_clear() => return Ok(Some(node.link)),
                    None => {}
                }
                let outlook = row.zip(self.attempt.foresight);
                let (layout, piles) = (&node.layout, &self.piles);
                let cost = layout.cost(piles)
                    - outlook.map_or(0, |(row, foresight)| {
                        layout.landing_bonus(piles, row, foresight)
                            + layout.mobility_bonus(piles, row, foresight)
                    });
                if cost < best {
                    (best, stale) = (cost, 0);
                }
                self.propose_shifts(index, cost + MOVE_COST * i32::from(node.moves), outlook);
            }
            self.advance(stop_check)?;
        }
        Ok(None)
    }

    fn propose_shifts(&mut self, index: usize, cost: i32, outlook: Option<(&Row, Foresight)>) {
        let node = &self.layer[index];
        let mut salt = self.attempt.seed ^ u64::from(node.link) << 16;
        let mut propose = |shift, change: i32| {
            salt += 1;
            self.shifts.push(Ranked::new(cost + change, salt, (index as u32, shift)));
        };
        let (layout, piles, thorough) = (&node.layout, &self.piles, self.attempt.thorough);
        // Test `outlook` outside the loop over shifts, which is the solver's hottest loop.
        let Some((row, foresight)) = outlook else {
            return layout.shifts(piles, thorough, propose);
        };
        layout.shifts(piles, thorough, |shift, change| {
            propose(shift, change - layout.landing_gain(piles, row, foresight, shift))
        });
    }

    fn propose_deal(&mut self, mut node: Node, row: &Row) {
        let mark = self.piles.count();
        if !self.relaxed {
            node.layout.fill_gaps(&mut self.piles, row, |_| node.moves += 1);
        }
        let mobility_bonus = |foresight| node.layout.mobility_bonus(&self.piles, row, foresight);
        let cost = node.layout.cost_after_deal(&self.piles, row)
            + MOVE_COST * i32::from(node.moves)
            - self.attempt.foresight.map_or(0, mobility_bonus);
        let deal = Ranked::new(cost, self.attempt.seed ^ u64::from(node.link) << 16, node);
        if deal.rank >= self.deal_bar {
            return self.piles.truncate(mark);
        }
        self.deals.push(deal);
        let pool = self.attempt.width * DEAL_POOL;
        if self.deals.len() > pool + pool / 2 {
            self.deal_bar = self.deals.select_nth_unstable_by_key(pool, |deal| deal.rank).1.rank;
            self.deals.truncate(pool);
        }
    }

    /// Replaces `layer` with the best of the positions that are one move further on.
    fn advance(&mut self, stop_check: &mut StopCheck) -> Result<(), Stopped> {
        let width = self.attempt.width;
        let mut next = Vec::with_capacity(width);
        self.sieve.start_layer();
        for &Ranked { item: (index, shift), .. } in best_first(&mut self.shifts, width * 2) {
            stop_check.spend(1)?;
            let mark = self.piles.count();
            let Node { mut layout, moves, link } = self.layer[index as usize];
            layout.shift(&mut self.piles, shift);
            if !self.sieve.admits(&layout, &self.piles) {
                self.piles.truncate(mark);
                continue;
            }
            let link = self.trail.extend(link, Step::Shift(shift));
            next.push(Node { layout, moves: moves + 1, link });
            if next.len() == width {
                self.was_full = true;
                break;
            }
        }
        self.layer = next;
        Ok(())
    }

    /// Deals `row` in the best candidate positions to start the next stage, and frees every pile
    /// that those positions do not use.
    fn deal(
        &mut self,
        row: &Row,
        has_stock: bool,
        stop_check: &mut StopCheck,
    ) -> Result<(), Stopped> {
        let width = self.attempt.width;
        let mut piles = Piles::new(self.attempt.weights(has_stock), width * 8);
        let mut copies = FxHashMap::with_capacity_and_hasher(width * 8, Default::default());
        self.layer.clear();
        self.sieve.start_stage(has_stock);
        for &Ranked { item: mut node, .. } in best_first(&mut self.deals, width * 2) {
            stop_check.spend(2)?;
            let mark = self.piles.count();
            node.layout.deal(&mut self.piles, row);
            if self.sieve.admits(&node.layout, &self.piles) {
                let columns = &mut node.layout.columns;
                *columns = columns.map(|id| piles.copy(&self.piles, id, &mut copies));
                self.layer.push(Node { link: self.trail.extend(node.link, Step::Deal), ..node });
            }
            self.piles.truncate(mark);
            if self.layer.len() == width * 2 {
                break;
            }
        }
        self.piles.replace_with(&piles);
        self.deals.clear();
        self.deal_bar = u32::MAX;
        Ok(())
    }
}

/// Yields the entries in order of rank. It sorts one batch at a time, because the beam is usually
/// full long before the entries run out.
fn best_first<T>(mut rest: &mut [Ranked<T>], batch: usize) -> impl Iterator<Item = &Ranked<T>> {
    let batches = std::iter::from_fn(move || {
        if batch < rest.len() {
            rest.select_nth_unstable_by_key(batch, |entry| entry.rank);
        }
        let best = rest.split_off_mut(..batch.min(rest.len()))?;
        best.sort_unstable_by_key(|entry| entry.rank);
        (!best.is_empty()).then_some(&*best)
    });
    batches.flatten()
}
