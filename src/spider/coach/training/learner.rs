//! Fits the network to what self-play found, by gradient descent with the Adam rule.

use std::collections::VecDeque;

use wide::f32x16;

use crate::spider::bits::mix;
use crate::spider::coach::features::{FAMILIES, FEATURES, Phase};
use crate::spider::coach::network::{
    self, BIAS, LANES, LEAK, MIDDLE, Middle, NO_FACTS, Network, Next, OUTPUTS, STEP, Sum, WIDTH,
    output,
};

const BATCH: usize = 1024;
/// Luck cancels out of a lead, and it is leads that choose moves, so they count for more.
const LEAD_WEIGHT: f32 = 8.0;
/// A fact's own weights see fewer lessons than those that it shares, and so move more slowly.
const OWN_PACE: f32 = 0.15;

/// A position as the network is told of it.
#[derive(Clone)]
pub struct Position {
    pub facts: Vec<u16>,
    pub next: Next,
    pub phase: Phase,
}

pub enum Lesson {
    /// The chance of a win that a position turned out to have.
    Chance(Position, f32),
    /// How much better the first did than the second, when both met the same cards.
    Lead([Position; 2], f32),
}

/// The network's workings for one position.
struct View {
    sum: Sum,
    middle: Middle,
    chance: f32,
}

/// Rows of weights, with all that the Adam rule keeps for each.
struct Weights<const N: usize> {
    values: Vec<[f32x16; N]>,
    slope: Vec<[f32x16; N]>,
    mean: Vec<[f32x16; N]>,
    square: Vec<[f32x16; N]>,
}

impl<const N: usize> Weights<N> {
    fn new(values: Vec<[f32x16; N]>) -> Self {
        let zeros = vec![[f32x16::ZERO; N]; values.len()];
        Weights { values, slope: zeros.clone(), mean: zeros.clone(), square: zeros }
    }

    fn step(&mut self, rate: f32, decay: f32) {
        let values = self.values.as_flattened_mut().iter_mut().zip(self.slope.as_flattened_mut());
        let means = self.mean.as_flattened_mut().iter_mut().zip(self.square.as_flattened_mut());
        for ((value, slope), (mean, square)) in values.zip(means) {
            // The tiny terms keep unused weights from numbers so small that arithmetic crawls.
            *mean += (*slope + 1e-12 - *mean) * 0.1;
            *square += (*slope * *slope + 1e-12 - *square) * 0.001;
            *value -= (*value * decay + *mean / (square.sqrt() + 0.01)) * rate;
            *slope = f32x16::ZERO;
        }
    }
}

pub struct Learner {
    /// A fact's weights are its own plus some that it shares with its kin, who so learn together.
    own: Weights<{ WIDTH / LANES }>,
    shared: Weights<{ WIDTH / LANES }>,
    shares: Vec<Vec<(usize, f32)>>,
    upper: Weights<{ MIDDLE / LANES }>,
    network: Network,
    /// The recent average of `network`, which plays better than it does.
    steady: Network,
    draws: u64,
    steps: i32,
}

impl Learner {
    pub fn new() -> Learner {
        let (shares, count) = shares();
        let mut draws = 0;
        let mut noise = |size: f32| {
            f32x16::from(std::array::from_fn(|_| {
                draws += 1;
                ((mix(mix(draws)) % 2001) as f32 / 1000.0 - 1.0) * size
            }))
        };
        let shared = (0..count).map(|_| std::array::from_fn(|_| noise(0.02))).collect();
        let mut upper: Vec<Middle> =
            (0..=BIAS).map(|_| std::array::from_fn(|_| noise(0.2))).collect();
        // Every output starts alike, so that they agree on what a unit means.
        upper.resize(OUTPUTS.end, [f32x16::splat(0.1), f32x16::splat(-0.1)]);
        let uppers = bytemuck::cast_slice(&upper).repeat(3);
        let network = Network { facts: vec![NO_FACTS; FEATURES], uppers };
        let mut learner = Learner {
            own: Weights::new(network.facts.clone()),
            shared: Weights::new(shared),
            shares,
            upper: Weights::new(upper.repeat(3)),
            steady: network.clone(),
            network,
            draws,
            steps: 0,
        };
        learner.step(0.0);
        learner
    }

    pub fn steady_network(&self) -> &Network {
        &self.steady
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let Network { facts, uppers } = &self.steady;
        let weights =
            bytemuck::cast_slice::<_, f32>(facts).iter().chain(bytemuck::cast_slice(uppers));
        weights.flat_map(|weight| ((weight / STEP).round() as i16).to_le_bytes()).collect()
    }

    /// Learns from `count` lessons drawn at random.
    pub fn study(&mut self, lessons: &VecDeque<Lesson>, count: usize, rate: f32) {
        for _ in 0..count.div_ceil(BATCH) {
            for _ in 0..BATCH {
                self.draws += 1;
                self.read(&lessons[(mix(mix(self.draws)) % lessons.len() as u64) as usize]);
            }
            self.step(rate);
        }
    }

    fn read(&mut self, lesson: &Lesson) {
        match lesson {
            Lesson::Chance(position, chance) => {
                let view = self.view(position);
                self.add_slope(position, &view, view.chance - chance);
            }
            Lesson::Lead(positions, lead) => {
                let views = positions.each_ref().map(|position| self.view(position));
                let error = LEAD_WEIGHT * (views[0].chance - views[1].chance - lead);
                self.add_slope(&positions[0], &views[0], error);
                self.add_slope(&positions[1], &views[1], -error);
            }
        }
    }

    fn view(&self, position: &Position) -> View {
        let mut sum = NO_FACTS;
        position.facts.iter().for_each(|&fact| self.network.add_fact(&mut sum, fact.into()));
        let middle = self.network.middle(&sum, position.phase);
        let chance = network::chance(self.network.odds(&middle, position.next, position.phase));
        View { sum, middle, chance }
    }

    fn add_slope(&mut self, position: &Position, &View { sum, middle, .. }: &View, error: f32) {
        let network = &self.network;
        let upper = &network.uppers[position.phase.suits];
        let upper_slope = &mut self.upper.slope[position.phase.suits * OUTPUTS.end..];
        let output = output(position.next, position.phase);
        network::add(&mut upper_slope[output], &middle, error);
        let by_middle: Middle = std::array::from_fn(|index| {
            let leaks =
                middle[index].simd_gt(f32x16::ZERO).select(f32x16::ONE, f32x16::splat(LEAK));
            upper[output][index] * leaks * error
        });
        network::add(&mut upper_slope[BIAS], &by_middle, 1.0);
        let mut by_sum = [0.0; WIDTH];
        let units: &[f32] = bytemuck::cast_slice(&sum);
        for (unit, &value) in units.iter().enumerate() {
            let is_active = f32::from(u8::from(value > 0.0));
            network::add(&mut upper_slope[unit], &by_middle, value * is_active);
            by_sum[unit] = network::dot(&upper[unit], &by_middle) * is_active;
        }
        let by_sum: Sum = bytemuck::cast(by_sum);
        for &fact in &position.facts {
            network::add(&mut self.own.slope[usize::from(fact)], &by_sum, 1.0);
        }
    }

    fn step(&mut self, rate: f32) {
        self.steps += 1;
        let warmed = (self.steps as f32 / 50.0).min(1.0) * (1.0 - 0.999f32.powi(self.steps)).sqrt();
        for (slope, shares) in self.own.slope.iter().zip(&self.shares) {
            shares
                .iter()
                .for_each(|&(row, part)| network::add(&mut self.shared.slope[row], slope, part));
        }
        self.own.step(rate * warmed * OWN_PACE, 0.2);
        self.shared.step(rate * warmed, 0.01);
        self.upper.step(rate * warmed, 0.01);

        self.network.uppers.copy_from_slice(self.upper.values.as_chunks().0);
        for ((sum, own), shares) in
            self.network.facts.iter_mut().zip(&self.own.values).zip(&self.shares)
        {
            let mut total = *own;
            shares
                .iter()
                .for_each(|&(row, part)| network::add(&mut total, &self.shared.values[row], part));
            *sum = total;
        }
        let pace = (20.0 / self.steps as f32).clamp(0.0002, 1.0);
        follow(self.steady.facts.as_flattened_mut(), self.network.facts.as_flattened(), pace);
        follow(
            bytemuck::cast_slice_mut(&mut self.steady.uppers),
            self.upper.values.as_flattened(),
            pace,
        );
    }
}

fn follow(followers: &mut [f32x16], leaders: &[f32x16], pace: f32) {
    followers
        .iter_mut()
        .zip(leaders)
        .for_each(|(follower, &leader)| *follower += (leader - *follower) * pace);
}

/// For each fact, the shared rows that it takes and how much of each; and the number of rows.
/// A family has a row for all its facts, and for each of its numbers a row for each value and
/// one that grows with the value.
fn shares() -> (Vec<Vec<(usize, f32)>>, usize) {
    let (mut all, mut first) = (Vec::new(), 0);
    for sizes in FAMILIES {
        for mut fact in 0..sizes.iter().product() {
            let (mut shares, mut row) = (vec![(first, 1.0)], first + 1);
            for &size in sizes.iter().rev() {
                let value = fact % size;
                shares.push((row + value, 0.5));
                shares.push((row + size, 2.0 * value as f32 / (size - 1) as f32 - 1.0));
                (fact, row) = (fact / size, row + size + 1);
            }
            all.push(shares);
        }
        first += 1 + sizes.iter().map(|size| size + 1).sum::<usize>();
    }
    (all, first)
}
