//! Fits the network to what self-play found.

use std::collections::VecDeque;

use wide::f32x16;

use super::lesson::{Lesson, Position};
use super::weights::{Shares, Weights, by_family};
use crate::spider::COLUMNS;
use crate::spider::bits::mix;
use crate::spider::coach::families::{Fact, PART_FACTS, RANKS, TABLE_FACTS, sizes};
use crate::spider::coach::network::{
    self, BIAS, FROM_COLUMNS, FROM_MIDDLE, FROM_RANKS, Network, Next, OUTPUTS, STEP, UPPER_ROWS,
    View, output,
};
use crate::spider::coach::piles::Piles;
use crate::spider::coach::relations::Relations;
use crate::spider::coach::setting::Setting;
use crate::spider::coach::units::{
    LANES, LEAK, NARROW, Narrow, Row, WIDE, add, dot, product, zeros,
};

const BATCH: usize = 512;
/// Luck cancels out of a lead, and it is leads that choose moves, so they count for more. Far
/// more luck is left in one where a row is dealt.
const TURN_LEAD_WEIGHT: f32 = 14.0;
const DEAL_LEAD_WEIGHT: f32 = 2.0;

/// The facts of one position, and the network's workings.
#[derive(Default)]
struct Workings {
    piles: Piles,
    setting: Setting,
    columns: [Vec<Fact>; COLUMNS],
    relations: Relations,
    view: View,
}

impl Workings {
    /// Gives the chance of a win.
    fn work_out(&mut self, network: &Network, Position { sight, next }: &Position) -> f32 {
        let Workings { piles, setting, columns, relations, view } = self;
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
        network.look(view, &ranks, own.each_ref(), relations, setting.phase());
        network::chance(network.odds(view, *next, setting.phase()))
    }
}

pub struct Learner {
    table: Weights<{ WIDE / LANES }>,
    parts: Weights<{ NARROW / LANES }>,
    uppers: Weights<{ NARROW / LANES }>,
    network: Network,
    /// The recent average of `network`, which plays better than it does.
    steady: Network,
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
            steady: network.clone(),
            network,
            draws: 0,
            steps: 0,
        };
        learner.step(0.0);
        learner
    }

    pub fn steady_network(&self) -> &Network {
        &self.steady
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let Network { table, parts, uppers } = &self.steady;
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
        let mut workings = Default::default();
        for _ in 0..count.div_ceil(BATCH) {
            for _ in 0..BATCH {
                self.draws += 1;
                let lesson = &lessons[(mix(mix(self.draws)) % lessons.len() as u64) as usize];
                self.read(lesson, &mut workings);
            }
            self.step(rate);
        }
    }

    fn read(&mut self, lesson: &Lesson, [own, other]: &mut [Workings; 2]) {
        for (index, (position, truth)) in lesson.chances.iter().enumerate() {
            let chance = own.work_out(&self.network, position);
            let mut error = chance - truth;
            if let (0, Some((rival, lead))) = (index, &lesson.rival) {
                let both_turn = position.next == Next::Turn && rival.next == Next::Turn;
                let weight = if both_turn { TURN_LEAD_WEIGHT } else { DEAL_LEAD_WEIGHT };
                let excess = weight * (chance - other.work_out(&self.network, rival) - lead);
                self.add_slopes(other, rival.next, -excess * lesson.weight);
                error += excess;
            }
            self.add_slopes(own, position.next, error * lesson.weight);
        }
    }

    /// Follows an error back from the output, through the upper layers and then the facts.
    fn add_slopes(&mut self, workings: &Workings, next: Next, error: f32) {
        let (view, phase) = (&workings.view, workings.setting.phase());
        let (upper, first) = (self.network.upper(phase), phase.suits * UPPER_ROWS);
        let [top_bias, from_top, from_middle] = output(next, phase);
        let top = self.network.top(view, next, phase);
        let slopes = &mut self.uppers;
        slopes.add_slope(first + from_top, &top, error);
        slopes.add_slope(first + from_middle, &view.middle, error);
        let by_top = through(&top, &upper[from_top].map(|weights| weights * error), LEAK);
        slopes.add_slope(first + top_bias, &by_top, 1.0);

        let mut by_middle =
            back(&view.middle, &upper[FROM_MIDDLE..], &by_top, f32::MIN, |unit, value| {
                slopes.add_slope(first + FROM_MIDDLE + unit, &by_top, value)
            });
        add(&mut by_middle, &upper[from_middle], error);
        let by_middle = through(&view.middle, &by_middle, LEAK);
        slopes.add_slope(first + BIAS, &by_middle, 1.0);
        let mut note = |row: usize, value| slopes.add_slope(first + row, &by_middle, value);
        let by_table = back(&view.table, upper, &by_middle, 0.0, &mut note);
        let [by_ranks, by_columns] =
            [(view.all_ranks, FROM_RANKS), (view.all_columns, FROM_COLUMNS)].map(
                |(units, from)| {
                    back(&units, &upper[from..], &by_middle, 0.0, |unit, value| {
                        note(from + unit, value)
                    })
                },
            );

        let Workings { setting, columns, relations, .. } = workings;
        for &fact in columns.iter().flatten().chain(&setting.table_facts()).chain(&relations.table)
        {
            self.table.add_slope(fact.into(), &by_table, 1.0);
        }
        self.add_part_slopes(workings, &by_ranks, &by_columns);
    }

    fn add_part_slopes(&mut self, workings: &Workings, by_ranks: &Narrow, by_columns: &Narrow) {
        let Workings { setting, columns, relations, view, .. } = workings;
        let by_column = view.columns.each_ref().map(|units| through(units, by_columns, 0.0));
        for (index, slope) in by_column.iter().enumerate() {
            for &fact in columns[index].iter().chain(&relations.columns[index]) {
                self.parts.add_slope(fact.into(), slope, 1.0);
            }
        }
        let mut by_rank = [*by_ranks; RANKS];
        for link in &relations.links {
            let slope = &by_column[usize::from(link.column)];
            for (rank, gate) in link.ranks.map(usize::from).into_iter().zip(link.gates) {
                add(&mut by_rank[rank], &product(slope, self.network.part(gate)), 1.0);
                self.parts.add_slope(gate.into(), &product(slope, &view.ranks[rank]), 1.0);
            }
        }
        for (index, slope) in by_rank.iter_mut().enumerate() {
            *slope = through(&view.ranks[index], slope, 0.0);
            for fact in setting.rank_facts(index + 1).into_iter().chain([relations.ranks[index]]) {
                self.parts.add_slope(fact.into(), slope, 1.0);
            }
        }
        for link in &relations.links {
            for (rank, fact) in link.ranks.into_iter().zip(link.facts) {
                self.parts.add_slope(fact.into(), &by_rank[usize::from(rank)], 1.0);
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
        follow(&mut self.steady.table, table, pace);
        follow(&mut self.steady.parts, parts, pace);
        follow(&mut self.steady.uppers, uppers, pace);
    }
}

/// The slope before units that pass on only `leak` of what is below zero.
fn through(units: &Narrow, slope: &Narrow, leak: f32) -> Narrow {
    [0, 1].map(|at| units[at].simd_gt(f32x16::ZERO).select(slope[at], slope[at] * leak))
}

/// The slope at each unit above `floor`, from that of the layer that its row feeds.
#[inline(always)]
fn back<const N: usize>(
    units: &Row<N>,
    rows: &[Narrow],
    slope: &Narrow,
    floor: f32,
    mut each: impl FnMut(usize, f32),
) -> Row<N> {
    let mut slopes = zeros();
    let values = bytemuck::cast_slice::<_, f32>(units).iter();
    for (unit, (&value, by_unit)) in values.zip(bytemuck::cast_slice_mut(&mut slopes)).enumerate() {
        if value > floor {
            *by_unit = dot(&rows[unit], slope);
            each(unit, value);
        }
    }
    slopes
}

fn follow<const N: usize>(followers: &mut [Row<N>], leaders: &[Row<N>], pace: f32) {
    let pairs = followers.as_flattened_mut().iter_mut().zip(leaders.as_flattened());
    pairs.for_each(|(follower, &leader)| *follower += (leader - *follower) * pace);
}

/// The suit counts share each row. The outputs share theirs too, and so start out agreeing on what
/// a unit means.
fn upper_shares() -> Shares {
    let shares = |row: usize| match row.checked_sub(OUTPUTS) {
        None => vec![(row, 1.0)],
        Some(nth) => vec![(row, 0.3), (UPPER_ROWS + nth % 3, 0.7)],
    };
    (0..3 * UPPER_ROWS).map(|row| shares(row % UPPER_ROWS)).collect()
}
