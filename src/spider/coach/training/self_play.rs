//! Plays a game, and draws lessons from how it went.

use super::learner::{Lesson, Position};
use crate::spider::bits::mix;
use crate::spider::coach::endgame;
use crate::spider::coach::features::Phase;
use crate::spider::coach::lookahead::Candidate;
use crate::spider::coach::network::{self, Next};
use crate::spider::coach::search::{Ending, NodeId, ROOT, Search};
use crate::spider::coach::sight::Sight;
use crate::spider::deal::Shuffler;
use crate::spider::{Card, Deal, Suits};

/// Most games stop at these odds, as the rest would be slow to play and teach little.
const AS_GOOD_AS_WON: f32 = 5.5;
/// One game in so many is played out, which keeps those odds honest.
const PLAYED_OUT: u64 = 6;
/// With fewer suits most games are easy, so a position worse than this is played again.
const IN_DOUBT: f32 = 1.5;
/// An ending that looks this much worse than the best is not compared with it.
const RIVAL_REACH: f32 = 1.0;
/// How many other cards a turned one is compared with to tell its luck, and how many other rows.
const OTHER_CARDS: usize = 10;
const OTHER_ROWS: usize = 30;

pub struct Method {
    /// Positions to search for each plan.
    pub budget: usize,
    /// How much of a lesson's chance comes from later plans, and not from the next.
    pub hindsight: f32,
    /// What a loss is worth that came as near as can be to a win.
    pub consolation: f32,
}

pub struct SelfPlay<'a, 'n> {
    search: &'a mut Search<'n>,
    method: &'a Method,
    seed: u64,
    /// The positions just after a deal that were in doubt.
    doubts: Vec<Sight>,
    lessons: Vec<Lesson>,
}

impl<'a, 'n> SelfPlay<'a, 'n> {
    /// Whether the deal was won, or as good as, and the lessons.
    pub fn run(search: &'a mut Search<'n>, deal: Deal, method: &'a Method) -> (bool, Vec<Lesson>) {
        let (seed, doubts, lessons) = (deal.number.into(), Vec::new(), Vec::new());
        let mut game = SelfPlay { search, method, seed, doubts, lessons };
        let won = game.play(Sight::of(&deal.table()));
        let replays = match deal.suits {
            Suits::One => 4,
            Suits::Two => 1,
            Suits::Four => 0,
        };
        for _ in 0..replays {
            let pick = game.draw() as usize % game.doubts.len().max(1);
            let Some(sight) = game.doubts.get(pick).cloned() else { break };
            game.play(sight);
        }
        (won, game.lessons)
    }

    fn draw(&mut self) -> u32 {
        self.seed = mix(mix(self.seed));
        self.seed as u32
    }

    /// The unseen cards are shuffled afresh for each plan, which changes nothing that can be seen.
    fn play(&mut self, mut sight: Sight) -> bool {
        let plays_out = u64::from(self.draw()) % PLAYED_OUT == 0;
        let mut plans: Vec<(f32, f32, Vec<Position>)> = Vec::new();
        let mut has_dealt = false;
        let (mut chance, mut best) = self.judge(&sight);
        while let Some(ending) = best.filter(|ending| plays_out || ending.odds < AS_GOOD_AS_WON) {
            let phase = Phase::of(&sight);
            if has_dealt && ending.odds < IN_DOUBT && phase.rows > 0 {
                self.doubts.push(sight.clone());
            }
            has_dealt = ending.next == Next::Deal;
            let positions = self.positions_of(ending, phase);
            let own = self.candidate(ending, &sight);
            let rival = self.rival_of(ending).map(|rival| {
                (self.position(rival.node, rival.next, phase), self.candidate(rival, &sight))
            });
            let orders = self.orders(&sight, if has_dealt { OTHER_ROWS } else { OTHER_CARDS });
            let rival = rival.map(|(position, candidate)| {
                let (sequel, luck) = self.sequel(&candidate, &sight, &orders);
                (position, self.judge(&sequel).0 - luck)
            });
            let (expected, luck);
            (sight, luck) = self.sequel(&own, &sight, &orders);
            (expected, (chance, best)) = (chance, self.judge(&sight));
            self.lessons.extend(rival.map(|(position, its_chance)| {
                Lesson::Lead([positions[0].clone(), position], chance - luck - its_chance)
            }));
            plans.push((expected, luck, positions));
        }
        if best.is_none() && !sight.unseen().is_empty() {
            self.lessons
                .push(Lesson::Chance(self.position(ROOT, Next::Play, Phase::of(&sight)), chance));
        }
        let mut after = chance;
        for (expected, luck, positions) in plans.into_iter().rev() {
            after -= luck;
            let before = expected + (after - expected) * self.method.hindsight;
            self.lessons.extend(positions.into_iter().map(|position| {
                let chance = if position.next == Next::Play { before } else { after };
                Lesson::Chance(position, chance)
            }));
            after = before;
        }
        chance > 0.5
    }

    /// The chance of a win, and the best way on if the game is not over.
    fn judge(&mut self, sight: &Sight) -> (f32, Option<Ending>) {
        let loss = self.method.consolation * progress(sight);
        if sight.unseen().is_empty() {
            return (if endgame::glance(sight).0 { 1.0 } else { loss }, None);
        }
        let best = self.search.best(sight, self.method.budget);
        (best.map_or(loss, |ending| network::chance(ending.odds)), best)
    }

    /// Another good ending of the last search. Half of the time it must be of another shape.
    fn rival_of(&mut self, best: Ending) -> Option<Ending> {
        let (seed, search) = (u64::from(self.draw()), &*self.search);
        let is_other = |ending: &&Ending| {
            ending.node != best.node
                && ending.score > best.score - RIVAL_REACH
                && (seed % 2 == 0 || search.shape(ending.node) != search.shape(best.node))
        };
        let shaken = |ending: &&Ending| {
            let noise = (mix(mix(seed << 32 | u64::from(ending.node))) % 1000) as f32 / 1000.0;
            ((ending.score + 0.3 * noise) * 65536.0) as i32
        };
        search.endings().iter().filter(is_other).max_by_key(shaken).copied()
    }

    fn candidate(&mut self, ending: Ending, sight: &Sight) -> Candidate {
        Candidate::new(sight, self.search.moves(ending), None)
    }

    /// The order in which the unseen cards come, and then others in which they might have.
    /// The first cards of those are spread evenly over the ranks.
    fn orders(&mut self, sight: &Sight, others: usize) -> Vec<Vec<Card>> {
        let mut by_rank = sight.unseen().to_vec();
        by_rank.sort_by_key(|card| card.rank);
        let count = by_rank.len();
        let (real, offset) = (self.draw() as usize % count, self.draw() as usize % count);
        let firsts = (0..others).map(|index| (index * count + offset) / others);
        let order = |first| {
            let mut order = by_rank.clone();
            order.swap(0, first);
            Shuffler::new(self.draw()).shuffle(&mut order[1..]);
            order
        };
        std::iter::once(real).chain(firsts).map(order).collect()
    }

    /// What is seen after the plan, and its luck: how much better that looks than what the other
    /// orders would bring. Luck averages zero, so a lesson without it is as true and far less noisy.
    fn sequel(&mut self, plan: &Candidate, sight: &Sight, orders: &[Vec<Card>]) -> (Sight, f32) {
        let seen = |order: &Vec<Card>| Sight::of(&plan.outcome(sight, order));
        let mut glance = |sight: &Sight| network::chance(self.search.glance(sight));
        let (real, others) = (seen(&orders[0]), &orders[1..]);
        let total: f32 = others.iter().map(|order| glance(&seen(order))).sum();
        let luck = glance(&real) - total / others.len() as f32;
        (real, luck)
    }

    /// Where the plan ends, and then others on the way.
    fn positions_of(&mut self, ending: Ending, phase: Phase) -> Vec<Position> {
        let mut on_the_way = self.search.path(ending.node);
        on_the_way.insert(0, ROOT);
        if ending.next == Next::Turn {
            on_the_way.pop();
        }
        let passed = on_the_way[self.draw() as usize % on_the_way.len()];
        let unfilled = (ending.unfilled != ending.node).then_some((ending.unfilled, Next::Deal));
        let nodes = [(ending.node, ending.next), (passed, Next::Play)].into_iter().chain(unfilled);
        nodes.map(|(id, next)| self.position(id, next, phase)).collect()
    }

    fn position(&self, id: NodeId, next: Next, phase: Phase) -> Position {
        Position { facts: self.search.facts(id), next, phase }
    }
}

fn progress(sight: &Sight) -> f32 {
    let columns = sight.columns();
    let hidden: usize = columns.iter().map(|&(face_down, _)| face_down).sum();
    let cards =
        sight.unseen().len() + columns.iter().map(|(_, face_up)| face_up.len()).sum::<usize>();
    1.0 - 0.7 * hidden as f32 / 44.0 - 0.3 * cards as f32 / 104.0
}
