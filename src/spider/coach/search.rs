//! Searches the moves that need no new card, best first, for the best ways to see one.

use std::collections::BinaryHeap;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::features::Setting;
use super::judge::{Judge, Odds};
use super::manoeuvre::{Kind, Manoeuvre};
use super::network::{Network, Next, Sum};
use super::piles::{EMPTY, Layout, PileId, Piles};
use super::sight::Sight;
use crate::spider::bits::mix;
use crate::spider::{COLUMNS, Move};

pub type NodeId = u32;
pub const ROOT: NodeId = 0;

// All in the logarithm of the odds.
const MOVE_COST: f32 = 0.002;
/// A deal must look this much better than a card turned, as turning one does not rule it out.
const RELUCTANCE: f32 = 0.15;
/// Positions this much worse than the best ending are not followed.
const HOPELESS: f32 = 0.8;
// These only set the order in which positions are followed.
const RUN_COST: f32 = 0.03;
const LIKENESS_COST: f32 = 0.03;
const ROUNDABOUT_COST: f32 = 0.6;
const DESPERATE_COST: f32 = 3.0;

/// With no stock and no way found to turn a card, a search may grow this many times.
const LAST_HOPE: usize = 10;
/// That many take about a sixth of a second.
pub const MOST_POSITIONS: usize = 100_000;

/// The cards of one pile from rank `high` down go to another. It names piles and not columns, as
/// positions that differ only in the order of their columns count as one.
#[derive(Clone, Copy)]
struct Shift {
    from: PileId,
    to: PileId,
    high: u8,
}

struct Node {
    layout: Layout,
    parent: NodeId,
    shift: Shift,
    moves: u16,
    is_turning: bool,
    odds: Odds,
}

/// A way to see a new card: the position in which one turns up, or a row is dealt.
#[derive(Clone, Copy)]
pub struct Ending {
    pub node: NodeId,
    pub next: Next,
    pub odds: f32,
    /// The odds, less a little for each move.
    pub score: f32,
    /// The position before gaps were filled for the deal.
    #[cfg_attr(not(feature = "training"), expect(dead_code))]
    pub unfilled: NodeId,
}

pub struct Search<'a> {
    judge: Judge<'a>,
    piles: Piles,
    nodes: Vec<Node>,
    seen: FxHashMap<u64, NodeId>,
    shapes: FxHashMap<u64, u32>,
    queue: BinaryHeap<(i32, NodeId, Kind)>,
    endings: Vec<Ending>,
    rows: usize,
    relaxed: bool,
    /// Taken off the score of a deal.
    reluctance: f32,
    /// The positions judged so far, in all searches.
    work: usize,
}

impl<'a> Search<'a> {
    pub fn new(network: &'a Network, relaxed: bool) -> Self {
        Search {
            judge: Judge::new(network),
            piles: Piles::default(),
            nodes: Vec::new(),
            seen: FxHashMap::default(),
            shapes: FxHashMap::default(),
            queue: BinaryHeap::new(),
            endings: Vec::new(),
            rows: 0,
            relaxed,
            reluctance: RELUCTANCE,
            work: 0,
        }
    }

    /// An untrained network would deal too soon, and never learn better.
    #[cfg(feature = "training")]
    pub fn more_reluctant(self, by: f32) -> Self {
        Search { reluctance: RELUCTANCE + by, ..self }
    }

    pub fn work(&self) -> usize {
        self.work
    }

    /// Counts what was done elsewhere for the same plan.
    pub fn add_work(&mut self, work: usize) {
        self.work += work;
    }

    /// The endings found among about `budget` positions, in no order. With none, the game is lost
    /// as far as the search can tell.
    pub fn run(&mut self, sight: &Sight, budget: usize) -> &[Ending] {
        self.start(sight);
        let (mut best, mut compared) = (f32::MIN, 0);
        while let Some((promise, id, kind)) = self.queue.pop() {
            best = self.endings[compared..].iter().fold(best, |best, ending| best.max(ending.odds));
            compared = self.endings.len();
            let is_stuck = self.rows == 0 && self.endings.is_empty();
            if self.nodes.len()
                >= if is_stuck { MOST_POSITIONS.min(budget * LAST_HOPE) } else { budget }
            {
                break;
            }
            if self.nodes[id as usize].odds.playing < best - HOPELESS {
                continue;
            }
            match kind {
                Kind::Plain => {
                    self.queue.push((promise - rank(ROUNDABOUT_COST), id, Kind::Roundabout))
                }
                Kind::Roundabout if is_stuck => {
                    self.queue.push((promise - rank(DESPERATE_COST), id, Kind::Desperate))
                }
                Kind::Desperate if !is_stuck => continue,
                Kind::Roundabout | Kind::Desperate => {}
            }
            self.expand(id, kind);
        }
        if self.rows > 0 {
            self.add_deals();
        }
        self.work += self.nodes.len();
        &self.endings
    }

    #[cfg(feature = "training")]
    pub fn endings(&self) -> &[Ending] {
        &self.endings
    }

    pub fn best(&mut self, sight: &Sight, budget: usize) -> Option<Ending> {
        self.run(sight, budget).iter().copied().max_by(|a, b| a.score.total_cmp(&b.score))
    }

    /// The odds as the network sees them with no search. The last search is forgotten.
    #[cfg(feature = "training")]
    pub fn glance(&mut self, sight: &Sight) -> f32 {
        self.start(sight);
        self.nodes[ROOT as usize].odds.playing
    }

    fn start(&mut self, sight: &Sight) {
        self.rows = sight.rows();
        self.judge.start(Setting::of(sight));
        self.nodes.clear();
        self.seen.clear();
        self.shapes.clear();
        self.queue.clear();
        self.endings.clear();
        let layout = self.piles.start(sight.columns());
        let sum = self.judge.sum(&self.piles, &layout);
        let odds = self.judge.odds(sum, &self.piles, &layout, Next::Play);
        let shift = Shift { from: EMPTY, to: EMPTY, high: 0 };
        self.nodes.push(Node { layout, parent: ROOT, shift, moves: 0, is_turning: false, odds });
        self.seen.insert(key(&layout), ROOT);
        let promise = self.promise(ROOT);
        self.queue.push((rank(promise), ROOT, Kind::Plain));
    }

    fn expand(&mut self, id: NodeId, kind: Kind) {
        let layout = self.nodes[id as usize].layout;
        let sum = self.judge.sum(&self.piles, &layout);
        let columns = std::array::from_fn(|column| self.piles[layout[column]]);
        Manoeuvre::each(&columns, kind, |manoeuvre| _ = self.visit(id, &sum, manoeuvre));
    }

    /// The position one shift on, which is judged and queued if it is new.
    fn visit(&mut self, parent: NodeId, sum: &Sum, manoeuvre: Manoeuvre) -> NodeId {
        let Manoeuvre { from, to, high } = manoeuvre;
        let Node { mut layout, moves, .. } = self.nodes[parent as usize];
        let shift = Shift { from: layout[from], to: layout[to], high };
        let moves = moves + manoeuvre.length(&self.piles[shift.from], &self.piles[shift.to]);
        (layout[from], layout[to]) = manoeuvre.outcome(&layout, &mut self.piles);
        let id = self.nodes.len() as NodeId;
        match self.seen.entry(key(&layout)) {
            Entry::Vacant(entry) => entry.insert(id),
            Entry::Occupied(entry) => {
                let known = &mut self.nodes[*entry.get() as usize];
                if moves < known.moves {
                    (known.parent, known.shift, known.moves) = (parent, shift, moves);
                }
                return *entry.get();
            }
        };
        let mut sum = *sum;
        self.judge.replace(&mut sum, &self.piles, shift.from, layout[from]);
        self.judge.replace(&mut sum, &self.piles, shift.to, layout[to]);
        let is_turning = [from, to].iter().any(|&column| self.piles[layout[column]].is_turning());
        let next = if is_turning { Next::Turn } else { Next::Play };
        let odds = self.judge.odds(sum, &self.piles, &layout, next);
        self.nodes.push(Node { layout, parent, shift, moves, is_turning, odds });
        if is_turning {
            self.end(id, id, Next::Turn);
        } else {
            let promise = self.promise(id);
            self.queue.push((rank(promise), id, Kind::Plain));
        }
        id
    }

    /// How soon to follow a new position. The network sees no gain in tidying that could as well
    /// be done later, and left alone the search would dwell on the variations of one position.
    fn promise(&mut self, id: NodeId) -> f32 {
        let Node { layout, odds, .. } = self.nodes[id as usize];
        let runs: u8 = layout.iter().map(|&pile| self.piles[pile].runs).sum();
        let alike = self.shapes.entry(self.shape(id)).or_default();
        *alike += 1;
        let dealing = if self.rows > 0 { 0.3 * (odds.dealing - odds.playing) } else { 0.0 };
        odds.playing + dealing - RUN_COST * f32::from(runs) - LIKENESS_COST * (*alike as f32).sqrt()
    }

    /// The same for positions that have been dug into alike, whatever their suits.
    pub fn shape(&self, id: NodeId) -> u64 {
        let depths = self.nodes[id as usize].layout.iter().map(|&id| {
            let pile = &self.piles[id];
            mix(u64::from_le_bytes([pile.face_down, pile.chains, pile.chain.high, 0, 0, 0, 0, 0]))
        });
        depths.fold(0, u64::wrapping_add)
    }

    fn end(&mut self, node: NodeId, unfilled: NodeId, next: Next) {
        let Node { odds, moves, .. } = self.nodes[node as usize];
        let odds = if next == Next::Deal { odds.dealing } else { odds.playing };
        let score = odds
            - MOVE_COST * f32::from(moves)
            - if next == Next::Deal { self.reluctance } else { 0.0 };
        self.endings.push(Ending { node, next, odds, score, unfilled });
    }

    /// The gap that must be filled before a deal, if any.
    fn gap_to_fill(&self, id: NodeId) -> Option<usize> {
        let layout = &self.nodes[id as usize].layout;
        let gap = layout.iter().position(|&pile| pile == EMPTY).filter(|_| !self.relaxed)?;
        let cards: usize = layout.iter().map(|&pile| usize::from(self.piles[pile].cards)).sum();
        (cards >= COLUMNS).then_some(gap)
    }

    fn add_deals(&mut self) {
        let mut unfilled = Vec::new();
        for id in 0..self.nodes.len() as NodeId {
            let Node { is_turning, odds, moves, .. } = self.nodes[id as usize];
            match self.gap_to_fill(id) {
                _ if is_turning => {}
                None => self.end(id, id, Next::Deal),
                Some(_) => unfilled.push((odds.dealing - MOVE_COST * f32::from(moves), id)),
            }
        }
        let best = self.endings.iter().map(|ending| ending.score).fold(f32::MIN, f32::max);
        unfilled.retain(|&(score, _)| score - self.reluctance > best - 0.1);
        unfilled.sort_by(|a, b| b.0.total_cmp(&a.0));
        for &(_, id) in unfilled.iter().take(2 + self.nodes.len() / 500) {
            self.fill_gaps(id);
        }
    }

    fn fill_gaps(&mut self, unfilled: NodeId) {
        let mut id = unfilled;
        while let Some(gap) = self.gap_to_fill(id) {
            let layout = self.nodes[id as usize].layout;
            let sum = self.judge.sum(&self.piles, &layout);
            let mut best = (f32::MIN, None);
            for from in (0..COLUMNS).filter(|&from| layout[from] != EMPTY) {
                let pile = self.piles[layout[from]];
                for high in pile.run.low..pile.run.high + u8::from(pile.under != EMPTY) {
                    let filled = self.visit(id, &sum, Manoeuvre { from, to: gap, high });
                    let Node { is_turning, odds, .. } = self.nodes[filled as usize];
                    if !is_turning && odds.dealing > best.0 {
                        best = (odds.dealing, Some(filled));
                    }
                }
            }
            // Otherwise every way to fill it turns a card, and is an ending already.
            let Some(filled) = best.1 else { return };
            id = filled;
        }
        self.end(id, unfilled, Next::Deal);
    }

    /// The positions on the way to `id`, without the first.
    pub fn path(&self, mut id: NodeId) -> Vec<NodeId> {
        let mut path = Vec::new();
        while id != ROOT {
            path.push(id);
            id = self.nodes[id as usize].parent;
        }
        path.reverse();
        path
    }

    pub fn moves(&mut self, ending: Ending) -> Vec<Move> {
        let mut layout = self.nodes[ROOT as usize].layout;
        let mut moves = Vec::new();
        for id in self.path(ending.node) {
            let shift = self.nodes[id as usize].shift;
            let column = |pile, other| {
                (0..COLUMNS).find(|&column| layout[column] == pile && column != other)
            };
            let from = column(shift.from, COLUMNS).expect("the pile was there");
            let to = column(shift.to, from).expect("the pile was there");
            let manoeuvre = Manoeuvre { from, to, high: shift.high };
            manoeuvre.add_moves(&layout.map(|pile| self.piles[pile]), &mut moves);
            (layout[from], layout[to]) = manoeuvre.outcome(&layout, &mut self.piles);
        }
        moves.extend((ending.next == Next::Deal).then_some(Move::Deal));
        moves
    }

    #[cfg(feature = "training")]
    pub fn facts(&self, id: NodeId) -> Vec<u16> {
        self.judge.facts(&self.piles, &self.nodes[id as usize].layout)
    }
}

fn rank(odds: f32) -> i32 {
    (odds * 65536.0) as i32
}

fn key(layout: &Layout) -> u64 {
    layout.iter().map(|&id| mix(mix(id.into()))).fold(0, u64::wrapping_add)
}
