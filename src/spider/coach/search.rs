//! Searches the moves that need no new card, best first, for the best ways to see one.

use std::collections::BinaryHeap;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::judge::{Judge, Odds};
use super::manoeuvre::{Kind, Manoeuvre};
use super::network::{Network, Next};
use super::novelty::{self, Novelty, Traits};
use super::piles::{EMPTY, Layout, PileId, Piles};
use super::sight::Sight;
use crate::spider::bits::mix;
use crate::spider::{COLUMNS, Move};

pub type NodeId = u32;
pub const ROOT: NodeId = 0;

// All in the logarithm of the odds.
const MOVE_COST: f32 = 0.002;
/// A deal must look this much better than a card turned, as turning one does not rule it out.
const RELUCTANCE: f32 = 0.08;
// These only set the order in which positions are followed.
const RUN_COST: f32 = 0.03;
const GAP_GAIN: f32 = 0.05;
const FAMILIAR_COST: f32 = 0.075;
const ROUNDABOUT_COST: f32 = 0.1;

/// With no stock and no way found to turn a card, a search may grow this many times.
const LAST_HOPE: usize = 10;
/// Starting a search takes as long as judging so many positions.
const START_WORK: usize = 8;
/// That many take about a sixth of a second.
const MOST_POSITIONS: usize = 45_000;

/// How far a search strays from the moves that look good.
#[derive(Clone, Copy)]
struct Breadth {
    /// Positions this much worse than the best ending are not followed.
    hopeless: f32,
    /// Otherwise runs are broken only when nothing else can save the game.
    breaks_runs: bool,
    desperate_cost: f32,
    /// A position that has grown familiar in the queue goes back if it falls this far behind.
    slack: f32,
}

const NARROW: Breadth =
    Breadth { hopeless: 1.0, breaks_runs: false, desperate_cost: 3.0, slack: 0.03 };
const BROAD: Breadth =
    Breadth { hopeless: 2.0, breaks_runs: true, desperate_cost: 0.5, slack: 0.15 };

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
    /// How soon to follow it, if it were all new.
    promise: f32,
    shape: u64,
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
    novelty: Novelty,
    queue: BinaryHeap<(i32, NodeId, Kind)>,
    endings: Vec<Ending>,
    /// The position that the judge stands at.
    standing: NodeId,
    rows: usize,
    relaxed: bool,
    breadth: Breadth,
    /// Taken off the score of a deal.
    reluctance: f32,
    /// The positions judged so far, in all searches.
    work: usize,
}

impl<'a> Search<'a> {
    /// The networks are for packs of one, two and four suits.
    pub fn new(networks: [&'a Network; 3], relaxed: bool) -> Self {
        Search {
            judge: Judge::new(networks),
            piles: Piles::default(),
            nodes: Vec::new(),
            seen: FxHashMap::default(),
            novelty: Novelty::new(),
            queue: BinaryHeap::new(),
            endings: Vec::new(),
            standing: ROOT,
            rows: 0,
            relaxed,
            breadth: NARROW,
            reluctance: RELUCTANCE,
            work: 0,
        }
    }

    /// For a long search, which has the time to take a run apart so as to build a better one.
    pub fn broad(self) -> Self {
        Search { breadth: BROAD, ..self }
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
        self.start(sight, Next::Play);
        self.seen.clear();
        self.novelty.forget();
        self.queue.clear();
        self.seen.insert(key(&self.nodes[ROOT as usize].layout), ROOT);
        self.queue.push((0, ROOT, Kind::Plain));
        let (mut best, mut compared) = (f32::MIN, 0);
        while let Some((_, id, kind)) = self.queue.pop() {
            best = self.endings[compared..].iter().fold(best, |best, ending| best.max(ending.odds));
            compared = self.endings.len();
            let is_stuck = self.rows == 0 && self.endings.is_empty();
            if self.nodes.len()
                >= if is_stuck { MOST_POSITIONS.min(budget * LAST_HOPE) } else { budget }
            {
                break;
            }
            let breaks_runs = is_stuck || self.breadth.breaks_runs;
            if self.nodes[id as usize].odds.playing >= best - self.breadth.hopeless
                && (breaks_runs || kind != Kind::Desperate)
            {
                self.follow(id, kind, breaks_runs);
            }
        }
        if self.rows > 0 {
            self.add_deals();
        }
        self.work += START_WORK + self.nodes.len();
        &self.endings
    }

    #[cfg(feature = "training")]
    pub fn endings(&self) -> &[Ending] {
        &self.endings
    }

    pub fn best(&mut self, sight: &Sight, budget: usize) -> Option<Ending> {
        self.run(sight, budget).iter().copied().max_by(|a, b| a.score.total_cmp(&b.score))
    }

    /// The odds at the start as the network sees them, if the last search left positions unfollowed.
    pub fn hope(&self) -> Option<f32> {
        (!self.queue.is_empty()).then(|| self.nodes[ROOT as usize].odds.playing)
    }

    /// The odds as the network sees them with no search. The last search is forgotten.
    pub fn glance(&mut self, sight: &Sight, next: Next) -> f32 {
        self.start(sight, next);
        self.nodes[ROOT as usize].odds.playing
    }

    fn start(&mut self, sight: &Sight, next: Next) {
        (self.rows, self.standing) = (sight.rows(), ROOT);
        self.nodes.clear();
        self.endings.clear();
        let layout = self.piles.start(sight.columns());
        self.judge.start(sight);
        self.judge.stand_at(&self.piles, &layout);
        let odds = self.judge.odds(&self.piles, &layout, &[], next);
        let shift = Shift { from: EMPTY, to: EMPTY, high: 0 };
        self.add_node(layout, (ROOT, shift, 0), false, odds);
    }

    /// The network sees no gain in tidying that could as well be done later, so the promise does.
    fn add_node(
        &mut self,
        layout: Layout,
        way: (NodeId, Shift, u16),
        is_turning: bool,
        odds: Odds,
    ) {
        let runs: u8 = layout.iter().map(|&pile| self.piles[pile].runs).sum();
        let gaps = layout.iter().filter(|&&pile| pile == EMPTY).count().min(2);
        let promise = odds.playing - RUN_COST * f32::from(runs) + GAP_GAIN * gaps as f32;
        let ((parent, shift, moves), shape) = (way, novelty::shape(&self.piles, &layout));
        self.nodes.push(Node { layout, parent, shift, moves, is_turning, odds, promise, shape });
    }

    /// Makes the manoeuvres of one kind, unless by now another position should come first.
    fn follow(&mut self, id: NodeId, kind: Kind, breaks_runs: bool) {
        let traits = self.traits(id);
        let priority = self.priority(id, kind, &traits);
        if self.queue.peek().is_some_and(|&(other, ..)| other > priority + rank(self.breadth.slack))
        {
            return self.queue.push((priority, id, kind));
        }
        let later = match kind {
            Kind::Plain => {
                self.novelty.count(&traits);
                Some(Kind::Roundabout)
            }
            Kind::Roundabout if breaks_runs => Some(Kind::Desperate),
            Kind::Roundabout | Kind::Desperate => None,
        };
        self.queue.extend(later.map(|kind| (self.priority(id, kind, &traits), id, kind)));
        let layout = self.nodes[id as usize].layout;
        let columns = std::array::from_fn(|column| self.piles[layout[column]]);
        Manoeuvre::each(&columns, kind, |manoeuvre| _ = self.visit(id, manoeuvre));
    }

    fn traits(&self, id: NodeId) -> Traits {
        let node = &self.nodes[id as usize];
        Traits::of(&self.piles, &node.layout, node.shape)
    }

    fn priority(&self, id: NodeId, kind: Kind, traits: &Traits) -> i32 {
        let cost = match kind {
            Kind::Plain => 0.0,
            Kind::Roundabout => ROUNDABOUT_COST,
            Kind::Desperate => self.breadth.desperate_cost,
        };
        let familiarity = self.novelty.familiarity(traits);
        rank(self.nodes[id as usize].promise - cost - FAMILIAR_COST * familiarity)
    }

    /// The position one shift on, which is judged and queued if it is new.
    fn visit(&mut self, parent: NodeId, manoeuvre: Manoeuvre) -> NodeId {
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
        if std::mem::replace(&mut self.standing, parent) != parent {
            self.judge.stand_at(&self.piles, &self.nodes[parent as usize].layout);
        }
        let is_turning = [from, to].iter().any(|&column| self.piles[layout[column]].is_turning());
        let next = if is_turning { Next::Turn } else { Next::Play };
        let odds = self.judge.odds(&self.piles, &layout, &[from, to], next);
        self.add_node(layout, (parent, shift, moves), is_turning, odds);
        if is_turning {
            self.end(id, id, Next::Turn);
        } else {
            self.queue.push((self.priority(id, Kind::Plain, &self.traits(id)), id, Kind::Plain));
        }
        id
    }

    /// The same for positions that have been dug into alike, whatever their suits.
    pub fn shape(&self, id: NodeId) -> u64 {
        self.nodes[id as usize].shape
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
            let mut best = (f32::MIN, None);
            for from in (0..COLUMNS).filter(|&from| layout[from] != EMPTY) {
                let pile = self.piles[layout[from]];
                for high in pile.run.low..pile.run.high + u8::from(pile.under != EMPTY) {
                    let filled = self.visit(id, Manoeuvre { from, to: gap, high });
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
        let mut moves = self.moves_to(ending.node);
        moves.extend((ending.next == Next::Deal).then_some(Move::Deal));
        moves
    }

    pub fn moves_to(&mut self, node: NodeId) -> Vec<Move> {
        let mut layout = self.nodes[ROOT as usize].layout;
        let mut moves = Vec::new();
        for id in self.path(node) {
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
        moves
    }
}

fn rank(odds: f32) -> i32 {
    (odds * 65536.0) as i32
}

fn key(layout: &Layout) -> u64 {
    layout.iter().map(|&id| mix(mix(id.into()))).fold(0, u64::wrapping_add)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::spider::testing::table;

    #[test]
    fn only_a_broad_search_breaks_a_run_while_there_is_stock() {
        let columns = ["6S 5S", "6H", "KS", "KS", "KH", "KH", "KC", "KC", "KD", "KD"];
        let sight = Sight::of(&table(&columns, "T-AC"));
        let breaks_the_run = |mut search: Search| {
            let split = [Move::Shift { from: 0, to: 1, cards: 1 }, Move::Deal];
            search.run(&sight, 100).to_vec().into_iter().any(|it| search.moves(it) == split)
        };
        let search = || Search::new(Network::trained(), false);
        assert_eq!([search(), search().broad()].map(breaks_the_run), [false, true]);
    }
}
