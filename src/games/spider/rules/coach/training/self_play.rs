//! Plays one game and turns it into lessons (training examples).

use rustc_hash::FxHashMap;

use super::lesson::{Lesson, Position};
use crate::games::cards::rules::Card;
use crate::games::cards::rules::bits::mix;
use crate::games::spider::rules::coach::draws::{Draws, ROUND};
use crate::games::spider::rules::coach::endgame;
use crate::games::spider::rules::coach::network::{self, Next};
use crate::games::spider::rules::coach::search::{Ending, NodeId, ROOT, Search};
use crate::games::spider::rules::coach::sight::Sight;
use crate::games::spider::rules::deal::Deal;

/// Most training games stop when the log odds of a win reach this value, because the rest of the
/// game would be slow to play and would teach little.
const AS_GOOD_AS_WON: f32 = 6.5;
/// One game in this many draws its cards without bias and is played to the end. This keeps the
/// network's odds accurate above `AS_GOOD_AS_WON`.
const PLAYED_OUT: u32 = 8;
/// In games that are not played to the end, the revealed cards are biased towards leaving the
/// result uncertain. Each sampled order of cards is picked with a probability proportional to its
/// `doubt` raised to this power.
const STEERING: f32 = 0.75;
/// An alternative plan is used for comparison in training only if its score is within this much of
/// the best plan's, in log odds.
const RIVAL_REACH: f32 = 1.0;

pub struct Method {
    /// Positions to search for each plan.
    pub budget: usize,
    /// The share of a lesson's target that comes from later plans instead of the next search's
    /// estimate: the lambda of TD(lambda).
    pub hindsight: f32,
    /// The value given to a loss, before it is scaled by `progress`. It rewards getting further
    /// even in a lost game.
    pub consolation: f32,
}

/// Several sampled orders of the unseen cards, and the index of the one that the game goes on with.
struct Pick {
    orders: Vec<Vec<Card>>,
    index: usize,
}

/// Measures how lucky the cards revealed after a plan were.
#[derive(Clone, Copy)]
struct Luck {
    /// The network's chance of a win with the cards that were picked.
    met: f32,
    /// The network's mean chance of a win over all the sampled orders.
    usual: f32,
    /// The importance weight of the picked cards: their probability under a fair pick, divided by
    /// their probability under the steered pick.
    rarity: f32,
}

impl Luck {
    /// Estimates the plan's value from the `chance` of a win after the picked cards, using the
    /// network's estimates as a control variate. The result is unbiased however the cards were
    /// picked, and far less noisy than `chance` itself.
    fn removed_from(self, chance: f32) -> f32 {
        self.usual + self.rarity * (chance - self.met)
    }
}

struct Step {
    /// The chance of a win as the search saw it.
    expected: f32,
    luck: Luck,
    positions: Vec<Position>,
    rival: Option<(Position, f32)>,
}

pub struct SelfPlay<'a, 'n> {
    search: &'a mut Search<'n>,
    method: &'a Method,
    seed: u64,
    steering: f32,
}

impl<'a, 'n> SelfPlay<'a, 'n> {
    /// Plays a deal, and returns an estimate of the chance of winning such a deal, with the
    /// lessons. The unseen cards are reshuffled for each plan, which makes no difference that a
    /// player could see.
    pub fn run(search: &'a mut Search<'n>, deal: Deal, method: &'a Method) -> (f32, Vec<Lesson>) {
        let mut game = SelfPlay { search, method, seed: deal.number.into(), steering: STEERING };
        let plays_out = game.draw().is_multiple_of(PLAYED_OUT);
        if plays_out {
            game.steering = 0.0;
        }
        let (mut sight, mut steps) = (Sight::of(&deal.table()), Vec::new());
        let (mut chance, mut best) = game.judge(&sight);
        while let Some(ending) = best.filter(|ending| plays_out || ending.odds < AS_GOOD_AS_WON) {
            let positions = game.positions_of(ending, &sight);
            let rival = game.rival_of(ending).map(|it| game.position(&sight, it.node, it.next));
            let (pick, luck) = game.pick(&positions[0]);
            let rival = rival.map(|rival| (game.worth(&rival, ending.next, &pick, luck), rival));
            let expected = chance;
            sight = positions[0].revealed(&pick.orders[pick.index]);
            (chance, best) = game.judge(&sight);
            let rival = rival.map(|(worth, rival)| (rival, luck.removed_from(chance) - worth));
            steps.push(Step { expected, luck, positions, rival });
        }
        let outcome = steps.iter().rfold(chance, |after, step| step.luck.removed_from(after));
        let mut lessons = lessons(steps, chance, method.hindsight);
        if best.is_none() && !sight.unseen().is_empty() {
            let chances = vec![(Position { sight, next: Next::Play }, chance)];
            lessons.push(Lesson { chances, rival: None, weight: 1.0 });
        }
        (outcome, lessons)
    }

    fn draw(&mut self) -> u32 {
        self.seed = mix(mix(self.seed));
        self.seed as u32
    }

    /// Returns the chance of a win and the best ending. The ending is `None` if the search finds
    /// none or every card has been seen.
    fn judge(&mut self, sight: &Sight) -> (f32, Option<Ending>) {
        let loss = self.method.consolation * progress(sight);
        if sight.unseen().is_empty() {
            return (if endgame::glance(sight).0 { 1.0 } else { loss }, None);
        }
        let best = self.search.best(sight, self.method.budget);
        (best.map_or(loss, |ending| network::chance(ending.odds)), best)
    }

    /// Picks another good plan from the last search, so that the network can learn how it compares
    /// with `best`. Half of the time, its final position must have a different `novelty::shape`.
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

    /// Picks at random the cards that are revealed after the position `ending`. It favours cards
    /// that leave the result uncertain, because those positions teach the most.
    fn pick(&mut self, ending: &Position) -> (Pick, Luck) {
        let draws = Draws::new(&ending.sight, self.draw());
        let count = if ending.next == Next::Deal { 2 * ROUND } else { ROUND };
        let orders: Vec<_> = (0..count).map(|trial| draws.order(trial)).collect();
        let glances = self.glances(ending, &orders);
        let pulls: Vec<f32> = glances.iter().map(|&it| doubt(it).powf(self.steering)).collect();
        let mut left = (self.draw() >> 8) as f32 / (1 << 24) as f32 * pulls.iter().sum::<f32>();
        let is_reached = |pull: &f32| {
            left -= pull;
            left < 0.0
        };
        let index = pulls.iter().position(is_reached).unwrap_or(0);
        let rarity = mean(&pulls) / pulls[index];
        (Pick { orders, index }, Luck { met: glances[index], usual: mean(&glances), rarity })
    }

    /// The network's chance of a win after each order of cards, with no search.
    fn glances(&mut self, ending: &Position, orders: &[Vec<Card>]) -> Vec<f32> {
        let mut known = FxHashMap::default();
        let glance = |order: &Vec<Card>| {
            let entry = known.entry(ending.revealed(order));
            *entry
                .or_insert_with_key(|sight| network::chance(self.search.glance(sight, Next::Play)))
        };
        orders.iter().map(glance).collect()
    }

    /// Estimates the chance of a win for `rival`, the final position of an alternative plan, by
    /// revealing cards and searching. If both it and the chosen plan deal, or both turn up a card,
    /// it is given the same cards (`pick`) as the chosen plan.
    fn worth(&mut self, rival: &Position, own_next: Next, pick: &Pick, luck: Luck) -> f32 {
        let its_own;
        let (pick, luck) = if rival.next == own_next {
            let glances = self.glances(rival, &pick.orders);
            (pick, Luck { met: glances[pick.index], usual: mean(&glances), ..luck })
        } else {
            its_own = self.pick(rival);
            (&its_own.0, its_own.1)
        };
        luck.removed_from(self.judge(&rival.revealed(&pick.orders[pick.index])).0)
    }

    /// Returns the positions to train on for a plan: its final position, a random one on the way
    /// there, and, if it fills empty columns before a deal, the position before they were filled.
    fn positions_of(&mut self, ending: Ending, sight: &Sight) -> Vec<Position> {
        let mut on_the_way = self.search.path(ending.node);
        on_the_way.insert(0, ROOT);
        if ending.next == Next::Turn {
            on_the_way.pop();
        }
        // Pick the plan's starting position at least half of the time, because that is the kind of
        // position that the network evaluates without a search.
        let pick = self.draw() as usize % (2 * on_the_way.len());
        let passed = on_the_way.get(pick).copied().unwrap_or(ROOT);
        let unfilled = (ending.unfilled != ending.node).then_some((ending.unfilled, Next::Deal));
        let nodes = [(ending.node, ending.next), (passed, Next::Play)].into_iter().chain(unfilled);
        nodes.map(|(id, next)| self.position(sight, id, next)).collect()
    }

    fn position(&mut self, start: &Sight, id: NodeId, next: Next) -> Position {
        Position { sight: start.after(&self.search.moves_to(id)), next }
    }
}

/// Turns each step of a game into a training example. The target chances of a win are computed
/// backwards from `chance`, the value of the game's final position.
fn lessons(steps: Vec<Step>, mut chance: f32, hindsight: f32) -> Vec<Lesson> {
    let lesson = |Step { expected, luck, positions, rival }| {
        let after = luck.removed_from(chance);
        chance = expected + (after - expected) * hindsight;
        let taught = |it: Position| {
            let truth = if it.next == Next::Play { chance } else { after };
            (it, truth)
        };
        // Give nearly decided positions more weight, so that a 1% chance of a loss is learnt as
        // precisely as a 50% chance.
        let weight = (0.15 / (doubt(expected) + 0.008)).powf(0.7);
        Lesson { chances: positions.into_iter().map(taught).collect(), rival, weight }
    };
    steps.into_iter().rev().map(lesson).collect()
}

/// How uncertain the result is: its variance, plus a little so that it is never zero.
fn doubt(chance: f32) -> f32 {
    chance * (1.0 - chance) + 0.001
}

fn mean(values: &[f32]) -> f32 {
    values.iter().sum::<f32>() / values.len() as f32
}

/// How far a game has got, from 0 to 1, by the cards turned up and the cards removed.
fn progress(sight: &Sight) -> f32 {
    let columns = sight.columns();
    let hidden: usize = columns.iter().map(|&(face_down, _)| face_down).sum();
    let cards =
        sight.unseen().len() + columns.iter().map(|(_, face_up)| face_up.len()).sum::<usize>();
    1.0 - 0.7 * hidden as f32 / 44.0 - 0.3 * cards as f32 / 104.0
}
