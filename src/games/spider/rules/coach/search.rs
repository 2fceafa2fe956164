//! A best-first search of the moves that reveal no card, to find the best ways to reveal one.

use std::collections::BinaryHeap;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::judge::{Judge, Odds};
use super::manoeuvre::{Kind, Manoeuvre};
use super::network::{Network, Next};
use super::novelty::{self, Novelty, Traits};
use super::piles::{EMPTY, Layout, PileId, Piles};
use super::sight::Sight;
use crate::games::cards::rules::Move;
use crate::games::cards::rules::bits::mix;
use crate::games::spider::rules::table::COLUMNS;

pub type NodeId = u32;
pub const ROOT: NodeId = 0;

// The costs and gains below are in log odds of a win.
const MOVE_COST: f32 = 0.002;
/// A deal must look this much better than turning a card, because the deal is still available after
/// the card is turned.
const DEAL_PENALTY: f32 = 0.08;
// The next four constants affect only the order in which positions are expanded, and not the scores
// of the plans found.
const RUN_COST: f32 = 0.03;
const GAP_GAIN: f32 = 0.05;
const FAMILIAR_COST: f32 = 0.075;
const ROUNDABOUT_COST: f32 = 0.1;

/// The search budget is multiplied by this while the stock is empty and no way to turn up a card
/// has been found.
const STUCK_BUDGET_FACTOR: usize = 10;
/// Starting a search takes as long as evaluating this many positions.
const START_WORK: usize = 8;
/// The limit on a budget raised by `STUCK_BUDGET_FACTOR`. This many positions take about a sixth of
/// a second.
const MOST_POSITIONS: usize = 45_000;

/// How far a search strays from the moves that look good.
#[derive(Clone, Copy)]
struct Breadth {
    /// A position is not expanded if its log odds of a win are more than this far below those of
    /// the best plan found so far.
    hopeless: f32,
    /// Whether to try moves that split a same-suit run (`Kind::BreaksRun`). If false, they are
    /// tried only when the stock is empty and no way to turn up a card has been found.
    breaks_runs: bool,
    /// Subtracted from the priority of trying a position's `Kind::BreaksRun` manoeuvres.
    break_run_cost: f32,
    /// A position's priority falls while it is queued, as similar positions are expanded. It is put
    /// back in the queue if it has fallen more than this far behind the next entry.
    slack: f32,
}

const NARROW: Breadth =
    Breadth { hopeless: 1.0, breaks_runs: false, break_run_cost: 3.0, slack: 0.03 };
const BROAD: Breadth =
    Breadth { hopeless: 2.0, breaks_runs: true, break_run_cost: 0.5, slack: 0.15 };

/// Moves the cards of one pile, from rank `high` down, to another pile. It names piles instead of
/// columns, because positions that differ only in the order of their columns share a node.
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
    /// The node's priority in the queue, before the penalty for resembling expanded positions.
    base_priority: f32,
    shape: u64,
}

/// A way to reveal a card: the position in which a card turns up or a row is dealt.
#[derive(Clone, Copy)]
pub struct Ending {
    pub node: NodeId,
    pub next: Next,
    pub odds: f32,
    /// The odds, less a small cost for each move and a penalty for dealing.
    pub score: f32,
    /// For a deal, the position before the moves that filled the empty columns. It equals `node` if
    /// there were no such moves.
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
    /// The node last passed to `Judge::set_reference`, from which the judge evaluates others
    /// incrementally.
    reference_node: NodeId,
    rows: usize,
    relaxed: bool,
    breadth: Breadth,
    /// Subtracted from the score of an ending that deals.
    deal_penalty: f32,
    /// The positions judged so far, in all searches.
    work: usize,
}

impl<'a> Search<'a> {
    /// `networks` holds the networks for games that began with one, two and four suits.
    pub fn new(networks: [&'a Network; 3], relaxed: bool) -> Self {
        Search {
            judge: Judge::new(networks),
            piles: Piles::default(),
            nodes: Vec::new(),
            seen: FxHashMap::default(),
            novelty: Novelty::new(),
            queue: BinaryHeap::new(),
            endings: Vec::new(),
            reference_node: ROOT,
            rows: 0,
            relaxed,
            breadth: NARROW,
            deal_penalty: DEAL_PENALTY,
            work: 0,
        }
    }

    /// Configures a long search, which has time to take a run apart in order to build a better one.
    pub fn broad(self) -> Self {
        Search { breadth: BROAD, ..self }
    }

    /// Raises the penalty for dealing. Without this, an untrained network would deal too soon and
    /// never learn better.
    #[cfg(feature = "training")]
    pub fn with_extra_deal_penalty(self, by: f32) -> Self {
        Search { deal_penalty: DEAL_PENALTY + by, ..self }
    }

    pub fn work(&self) -> usize {
        self.work
    }

    /// Adds work that was done outside this search, so that it counts against the same budget.
    pub fn add_work(&mut self, work: usize) {
        self.work += work;
    }

    /// Searches about `budget` positions, and returns the ways found to reveal a card, in no order.
    /// If there are none, the game is lost as far as the search can tell.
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
                >= if is_stuck { MOST_POSITIONS.min(budget * STUCK_BUDGET_FACTOR) } else { budget }
            {
                break;
            }
            let breaks_runs = is_stuck || self.breadth.breaks_runs;
            if self.nodes[id as usize].odds.playing >= best - self.breadth.hopeless
                && (breaks_runs || kind != Kind::BreaksRun)
            {
                self.expand(id, kind, breaks_runs);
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

    /// If the last search ran out of budget with positions still queued, returns the network's log
    /// odds of a win for its starting position. Otherwise returns `None`.
    pub fn odds_if_unfinished(&self) -> Option<f32> {
        (!self.queue.is_empty()).then(|| self.nodes[ROOT as usize].odds.playing)
    }

    /// The network's odds for a position, with no search. This discards the last search's results.
    pub fn glance(&mut self, sight: &Sight, next: Next) -> f32 {
        self.start(sight, next);
        self.nodes[ROOT as usize].odds.playing
    }

    fn start(&mut self, sight: &Sight, next: Next) {
        (self.rows, self.reference_node) = (sight.rows(), ROOT);
        self.nodes.clear();
        self.endings.clear();
        let layout = self.piles.start(sight.columns());
        self.judge.start(sight);
        self.judge.set_reference(&self.piles, &layout);
        let odds = self.judge.odds(&self.piles, &layout, &[], next);
        let shift = Shift { from: EMPTY, to: EMPTY, high: 0 };
        self.add_node(layout, (ROOT, shift, 0), false, odds);
    }

    /// Stores a node. `way` holds its parent, the shift from the parent and the total number of
    /// moves.
    ///
    /// The network gives no credit for joining runs or emptying columns if that could equally be
    /// done later, so the node's priority includes a bonus for fewer runs and more empty columns.
    fn add_node(
        &mut self,
        layout: Layout,
        way: (NodeId, Shift, u16),
        is_turning: bool,
        odds: Odds,
    ) {
        let runs: u8 = layout.iter().map(|&pile| self.piles[pile].runs).sum();
        let gaps = layout.iter().filter(|&&pile| pile == EMPTY).count().min(2);
        let base_priority = odds.playing - RUN_COST * f32::from(runs) + GAP_GAIN * gaps as f32;
        let ((parent, shift, moves), shape) = (way, novelty::shape(&self.piles, &layout));
        self.nodes.push(Node {
            layout,
            parent,
            shift,
            moves,
            is_turning,
            odds,
            base_priority,
            shape,
        });
    }

    /// Expands a node with its manoeuvres of one kind, and queues it again for the next kind. If
    /// the node's priority has fallen too far since it was queued, it is only put back in the
    /// queue.
    fn expand(&mut self, id: NodeId, kind: Kind, breaks_runs: bool) {
        let traits = self.traits(id);
        let priority = self.priority(id, kind, &traits);
        if self
            .queue
            .peek()
            .is_some_and(|&(other, ..)| other > priority + queue_key(self.breadth.slack))
        {
            return self.queue.push((priority, id, kind));
        }
        let later = match kind {
            Kind::Plain => {
                self.novelty.count(&traits);
                Some(Kind::Roundabout)
            }
            Kind::Roundabout if breaks_runs => Some(Kind::BreaksRun),
            Kind::Roundabout | Kind::BreaksRun => None,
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
            Kind::BreaksRun => self.breadth.break_run_cost,
        };
        let familiarity = self.novelty.familiarity(traits);
        queue_key(self.nodes[id as usize].base_priority - cost - FAMILIAR_COST * familiarity)
    }

    /// Returns the node that a manoeuvre leads to, creating and evaluating it if the position is
    /// new. A new node goes into `endings` if it uncovers a face-down card, and otherwise into the
    /// queue.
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
        if std::mem::replace(&mut self.reference_node, parent) != parent {
            self.judge.set_reference(&self.piles, &self.nodes[parent as usize].layout);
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

    /// A hash of how deep the node's columns are, from `novelty::shape`. Similar positions share
    /// it.
    pub fn shape(&self, id: NodeId) -> u64 {
        self.nodes[id as usize].shape
    }

    fn end(&mut self, node: NodeId, unfilled: NodeId, next: Next) {
        let Node { odds, moves, .. } = self.nodes[node as usize];
        let odds = if next == Next::Deal { odds.dealing } else { odds.playing };
        let score = odds
            - MOVE_COST * f32::from(moves)
            - if next == Next::Deal { self.deal_penalty } else { 0.0 };
        self.endings.push(Ending { node, next, odds, score, unfilled });
    }

    /// The gap that must be filled before a deal, if any.
    fn gap_to_fill(&self, id: NodeId) -> Option<usize> {
        let layout = &self.nodes[id as usize].layout;
        let gap = layout.iter().position(|&pile| pile == EMPTY).filter(|_| !self.relaxed)?;
        let cards: usize = layout.iter().map(|&pile| usize::from(self.piles[pile].cards)).sum();
        (cards >= COLUMNS).then_some(gap)
    }

    /// Adds an `Ending` that deals a row for each searched position that allows a deal. Of the
    /// positions whose empty columns must be filled first, only the few most promising are tried.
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
        unfilled.retain(|&(score, _)| score - self.deal_penalty > best - 0.1);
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
            // If no move was chosen, every way to fill the empty column turns up a card, and
            // `visit` has already recorded those as endings.
            let Some(filled) = best.1 else { return };
            id = filled;
        }
        self.end(id, unfilled, Next::Deal);
    }

    /// The nodes on the way to `id`, including `id` but not the root.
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

/// Converts odds to an integer that the queue can order.
fn queue_key(odds: f32) -> i32 {
    (odds * 65536.0) as i32
}

/// A hash of the position that ignores the order of its columns.
fn key(layout: &Layout) -> u64 {
    layout.iter().map(|&id| mix(mix(id.into()))).fold(0, u64::wrapping_add)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::spider::rules::testing::table;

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
