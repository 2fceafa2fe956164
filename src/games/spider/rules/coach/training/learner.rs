//! Trains the network on the lessons from self-play, by backpropagation.

use std::collections::VecDeque;

use wide::f32x16;

use super::lesson::{Lesson, Position};
use super::weights::{Shares, Weights, by_family};
use crate::games::cards::rules::bits::mix;
use crate::games::spider::rules::coach::families::{Fact, PART_FACTS, RANKS, TABLE_FACTS, sizes};
use crate::games::spider::rules::coach::network::{
    self, Activations, BIAS, FROM_COLUMNS, FROM_MIDDLE, FROM_RANKS, Network, Next, OUTPUTS, STEP,
    UPPER_ROWS, output,
};
use crate::games::spider::rules::coach::piles::Piles;
use crate::games::spider::rules::coach::relations::Relations;
use crate::games::spider::rules::coach::setting::Setting;
use crate::games::spider::rules::coach::units::{
    LANES, LEAK, NARROW, Narrow, Row, WIDE, add, dot, product, zeros,
};
use crate::games::spider::rules::table::COLUMNS;

const BATCH: usize = 512;
/// The loss weights for the error in the difference between two plans' chances of a win, relative
/// to the error in one plan's chance. Differences count for more because they decide which move is
/// chosen, and because luck cancels out of them. Far more luck remains if either plan deals a row,
/// so `DEAL_LEAD_WEIGHT` is lower.
const TURN_LEAD_WEIGHT: f32 = 14.0;
const DEAL_LEAD_WEIGHT: f32 = 2.0;

/// One position's facts and activations, kept for backpropagation.
#[derive(Default)]
struct ForwardPass {
    piles: Piles,
    setting: Setting,
    columns: [Vec<Fact>; COLUMNS],
    relations: Relations,
    view: Activations,
}

impl ForwardPass {
    /// Runs the network on a position and returns its chance of a win.
    fn work_out(&mut self, network: &Network, Position { sight, next }: &Position) -> f32 {
        let ForwardPass { piles, setting, columns, relations, view } = self;
        let layout = piles.start(sight.columns());
        *setting = Setting::of(sight);
        let ranks;
        (view.table, ranks) = network.setting_sums(setting);
        let own: [Narrow; COLUMNS] = std::array::from_fn(|index| {
            columns[index].clear();
            setting.column_facts(piles, layout[index], |fact| columns[index].push(fact));
            let sums = network.column_sums(&columns[index]);
            add(&mut view.table, &sums.table, 1.0);
            sums.own
        });
        relations.describe(setting, piles, &layout);
        network.forward(view, &ranks, own.each_ref(), relations, setting.phase());
        network::chance(network.odds(view, *next, setting.phase()))
    }
}

pub struct Learner {
    table: Weights<{ WIDE / LANES }>,
    parts: Weights<{ NARROW / LANES }>,
    uppers: Weights<{ NARROW / LANES }>,
    network: Network,
    /// A moving average of the weights of `network`. It plays better than the latest weights do.
    averaged: Network,
    draws: u64,
    steps: i32,
}

impl Learner {
    pub fn from_noise() -> Learner {
        let network = Network {
            table: vec![zeros(); TABLE_FACTS],
            parts: vec![zeros(); PART_FACTS],
            uppers: vec![zeros(); 3 * UPPER_ROWS],
        };
        Learner::new(network, [0.02, 0.04, 0.15])
    }

    pub fn from_network(network: &Network) -> Learner {
        Learner::new(network.clone(), [0.0; 3])
    }

    fn new(network: Network, noise: [f32; 3]) -> Learner {
        let shares = |others: &[&[usize]]| by_family(&[&sizes::COLUMN[..], others].concat());
        let mut learner = Learner {
            table: Weights::new(&network.table, shares(&sizes::TABLE), noise[0]),
            parts: Weights::new(&network.parts, shares(&sizes::PART), noise[1]),
            uppers: Weights::new(&network.uppers, upper_shares(), noise[2]),
            averaged: network.clone(),
            network,
            draws: 0,
            steps: 0,
        };
        learner.step(0.0);
        learner
    }

    pub fn averaged_network(&self) -> &Network {
        &self.averaged
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let Network { table, parts, uppers } = &self.averaged;
        let weights: [&[f32]; 3] = [
            bytemuck::cast_slice(table),
            bytemuck::cast_slice(parts),
            bytemuck::cast_slice(uppers),
        ];
        let count = |weight: &f32| ((weight / STEP).round() as i16).to_le_bytes();
        weights.into_iter().flatten().flat_map(count).collect()
    }

    /// Learns from `count` lessons drawn at random.
    pub fn study(&mut self, lessons: &VecDeque<Lesson>, count: usize, rate: f32) {
        let mut pass = Default::default();
        for _ in 0..count.div_ceil(BATCH) {
            for _ in 0..BATCH {
                self.draws += 1;
                let lesson = &lessons[(mix(mix(self.draws)) % lessons.len() as u64) as usize];
                self.read(lesson, &mut pass);
            }
            self.step(rate);
        }
    }

    /// Accumulates the gradients for one lesson.
    fn read(&mut self, lesson: &Lesson, [own, other]: &mut [ForwardPass; 2]) {
        for (index, (position, truth)) in lesson.chances.iter().enumerate() {
            let chance = own.work_out(&self.network, position);
            let mut error = chance - truth;
            if let (0, Some((rival, lead))) = (index, &lesson.rival) {
                let both_turn = position.next == Next::Turn && rival.next == Next::Turn;
                let weight = if both_turn { TURN_LEAD_WEIGHT } else { DEAL_LEAD_WEIGHT };
                let excess = weight * (chance - other.work_out(&self.network, rival) - lead);
                self.add_gradients(other, rival.next, -excess * lesson.weight);
                error += excess;
            }
            self.add_gradients(own, position.next, error * lesson.weight);
        }
    }

    /// Backpropagates an error from the output, through the upper layers to the facts' weights. A
    /// variable named `by_x` holds the gradient with respect to `x`.
    fn add_gradients(&mut self, pass: &ForwardPass, next: Next, error: f32) {
        let (view, phase) = (&pass.view, pass.setting.phase());
        let (upper, first) = (self.network.upper(phase), phase.suits * UPPER_ROWS);
        let [top_bias, from_top, from_middle] = output(next, phase);
        let top = self.network.top(view, next, phase);
        let gradients = &mut self.uppers;
        gradients.add_gradient(first + from_top, &top, error);
        gradients.add_gradient(first + from_middle, &view.middle, error);
        let by_top =
            backprop_activation(&top, &upper[from_top].map(|weights| weights * error), LEAK);
        gradients.add_gradient(first + top_bias, &by_top, 1.0);

        let mut by_middle = backprop_layer(
            &view.middle,
            &upper[FROM_MIDDLE..],
            &by_top,
            f32::MIN,
            |unit, value| gradients.add_gradient(first + FROM_MIDDLE + unit, &by_top, value),
        );
        add(&mut by_middle, &upper[from_middle], error);
        let by_middle = backprop_activation(&view.middle, &by_middle, LEAK);
        gradients.add_gradient(first + BIAS, &by_middle, 1.0);
        let mut note = |row: usize, value| gradients.add_gradient(first + row, &by_middle, value);
        let by_table = backprop_layer(&view.table, upper, &by_middle, 0.0, &mut note);
        let [by_ranks, by_columns] =
            [(view.all_ranks, FROM_RANKS), (view.all_columns, FROM_COLUMNS)].map(
                |(units, from)| {
                    backprop_layer(&units, &upper[from..], &by_middle, 0.0, |unit, value| {
                        note(from + unit, value)
                    })
                },
            );

        let ForwardPass { setting, columns, relations, .. } = pass;
        for &fact in columns.iter().flatten().chain(&setting.table_facts()).chain(&relations.table)
        {
            self.table.add_gradient(fact.into(), &by_table, 1.0);
        }
        self.add_part_gradients(pass, &by_ranks, &by_columns);
    }

    fn add_part_gradients(&mut self, pass: &ForwardPass, by_ranks: &Narrow, by_columns: &Narrow) {
        let ForwardPass { setting, columns, relations, view, .. } = pass;
        let by_column =
            view.columns.each_ref().map(|units| backprop_activation(units, by_columns, 0.0));
        for (index, gradient) in by_column.iter().enumerate() {
            for &fact in columns[index].iter().chain(&relations.columns[index]) {
                self.parts.add_gradient(fact.into(), gradient, 1.0);
            }
        }
        let mut by_rank = [*by_ranks; RANKS];
        for link in &relations.links {
            let gradient = &by_column[usize::from(link.column)];
            for (rank, gate) in link.ranks.map(usize::from).into_iter().zip(link.gates) {
                add(&mut by_rank[rank], &product(gradient, self.network.part(gate)), 1.0);
                self.parts.add_gradient(gate.into(), &product(gradient, &view.ranks[rank]), 1.0);
            }
        }
        for (index, gradient) in by_rank.iter_mut().enumerate() {
            *gradient = backprop_activation(&view.ranks[index], gradient, 0.0);
            for fact in setting.rank_facts(index + 1).into_iter().chain([relations.ranks[index]]) {
                self.parts.add_gradient(fact.into(), gradient, 1.0);
            }
        }
        for link in &relations.links {
            for (rank, fact) in link.ranks.into_iter().zip(link.facts) {
                self.parts.add_gradient(fact.into(), &by_rank[usize::from(rank)], 1.0);
            }
        }
    }

    fn step(&mut self, rate: f32) {
        self.steps += 1;
        let warmed = (self.steps as f32 / 50.0).min(1.0) * (1.0 - 0.999f32.powi(self.steps)).sqrt();
        let Network { table, parts, uppers } = &mut self.network;
        self.table.step(rate * warmed, table);
        self.parts.step(rate * warmed, parts);
        self.uppers.step(rate * warmed, uppers);
        let pace = (20.0 / self.steps as f32).min(1.0);
        follow(&mut self.averaged.table, table, pace);
        follow(&mut self.averaged.parts, parts, pace);
        follow(&mut self.averaged.uppers, uppers, pace);
    }
}

/// Backpropagates a gradient through a leaky ReLU whose negative slope is `leak`.
fn backprop_activation(units: &Narrow, gradient: &Narrow, leak: f32) -> Narrow {
    [0, 1].map(|at| units[at].simd_gt(f32x16::ZERO).select(gradient[at], gradient[at] * leak))
}

/// Backpropagates a gradient through a dense layer with the weights `rows`, to its inputs `units`.
/// Inputs at or below `floor` get no gradient. Calls `each` with the index and value of every other
/// input.
#[inline(always)]
fn backprop_layer<const N: usize>(
    units: &Row<N>,
    rows: &[Narrow],
    gradient: &Narrow,
    floor: f32,
    mut each: impl FnMut(usize, f32),
) -> Row<N> {
    let mut gradients = zeros();
    let values = bytemuck::cast_slice::<_, f32>(units).iter();
    for (unit, (&value, by_unit)) in
        values.zip(bytemuck::cast_slice_mut(&mut gradients)).enumerate()
    {
        if value > floor {
            *by_unit = dot(&rows[unit], gradient);
            each(unit, value);
        }
    }
    gradients
}

/// Moves each weight in `followers` the fraction `pace` of the way towards its value in `leaders`.
fn follow<const N: usize>(followers: &mut [Row<N>], leaders: &[Row<N>], pace: f32) {
    let pairs = followers.as_flattened_mut().iter_mut().zip(leaders.as_flattened());
    pairs.for_each(|(follower, &leader)| *follower += (leader - *follower) * pace);
}

/// Sets up weight sharing in the upper layers. Their copies for one, two and four suits share each
/// row. The network's outputs also share part of their weights, so that they start out agreeing on
/// what each neuron means.
fn upper_shares() -> Shares {
    let shares = |row: usize| match row.checked_sub(OUTPUTS) {
        None => vec![(row, 1.0)],
        Some(nth) => vec![(row, 0.3), (UPPER_ROWS + nth % 3, 0.7)],
    };
    (0..3 * UPPER_ROWS).map(|row| shares(row % UPPER_ROWS)).collect()
}
