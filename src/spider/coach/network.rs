//! The small neural network that says how likely a position is to be won.
//!
//! The table, each rank and each column have units that add up the weights of their facts. A
//! column also takes in the units of the ranks that it needs. All ranks share their weights, as do
//! all columns, and their totals go with the table's units through two upper layers.

use std::sync::LazyLock;

use super::families::{Fact, PART_FACTS, RANKS, STAGES, TABLE_FACTS};
use super::relations::Relations;
use super::setting::{Phase, Setting};
use super::units::{self, NARROW, Narrow, WIDE, Wide, add, zeros};
use crate::spider::COLUMNS;

/// A weight is stored as a 16-bit count of these.
pub const STEP: f32 = 1.0 / 4096.0;

pub static GENERAL: LazyLock<Network> =
    LazyLock::new(|| Network::built_in(include_bytes!("../../../assets/coach/general.bin")));
/// The general network after many more games, all of two suits.
static TWO_SUITS: LazyLock<Network> =
    LazyLock::new(|| Network::built_in(include_bytes!("../../../assets/coach/two-suits.bin")));

/// What is to happen next in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// Whatever is best.
    Play,
    /// A card turns up.
    Turn,
    /// Any gaps are filled, and a row is dealt.
    Deal,
}

// The rows of the upper layers start with one for each of the table's units.
pub const FROM_RANKS: usize = WIDE;
pub const FROM_COLUMNS: usize = FROM_RANKS + NARROW;
pub const BIAS: usize = FROM_COLUMNS + NARROW;
pub const FROM_MIDDLE: usize = BIAS + 1;
pub const OUTPUTS: usize = FROM_MIDDLE + NARROW;
pub const UPPER_ROWS: usize = OUTPUTS + 3 * 3 * STAGES;

/// An output's rows: the top layer's bias, and the weights of the top and the middle units.
pub fn output(next: Next, phase: Phase) -> [usize; 3] {
    let first = OUTPUTS + 3 * (next as usize * STAGES + phase.rows.min(STAGES - 1));
    [first, first + 1, first + 2]
}

#[derive(Clone)]
pub struct Network {
    /// A row for each fact.
    pub(super) table: Vec<Wide>,
    pub(super) parts: Vec<Narrow>,
    /// For one, two and four suits in turn.
    pub(super) uppers: Vec<Narrow>,
}

/// The network's units for one position.
#[derive(Default)]
pub struct View {
    /// Those below zero count as zero.
    pub table: Wide,
    pub ranks: [Narrow; RANKS],
    pub columns: [Narrow; COLUMNS],
    pub all_ranks: Narrow,
    pub all_columns: Narrow,
    pub middle: Narrow,
    /// Without the bias, which depends on the output.
    pub top: Narrow,
}

/// The weights of a column's own facts, for the table's units and for its own.
#[derive(Default)]
pub struct ColumnSums {
    pub table: Wide,
    pub own: Narrow,
}

impl Network {
    /// For packs of one, two and four suits.
    pub fn trained() -> [&'static Network; 3] {
        [&GENERAL, &TWO_SUITS, &GENERAL]
    }

    fn built_in(weights: &[u8]) -> Network {
        Network::from_bytes(weights).expect("the weights were trained for these facts")
    }

    fn from_bytes(bytes: &[u8]) -> Option<Network> {
        let weight = |&pair| f32::from(i16::from_le_bytes(pair)) * STEP;
        let weights: Vec<f32> = bytes.as_chunks().0.iter().map(weight).collect();
        let (table, rest) = weights.split_at_checked(TABLE_FACTS * WIDE)?;
        let (parts, uppers) = rest.split_at_checked(PART_FACTS * NARROW)?;
        (uppers.len() == 3 * UPPER_ROWS * NARROW).then(|| Network {
            table: bytemuck::pod_collect_to_vec(table),
            parts: bytemuck::pod_collect_to_vec(parts),
            uppers: bytemuck::pod_collect_to_vec(uppers),
        })
    }

    #[inline(always)]
    pub fn part(&self, fact: Fact) -> &Narrow {
        &self.parts[usize::from(fact)]
    }

    #[inline(always)]
    pub fn upper(&self, phase: Phase) -> &[Narrow] {
        &self.uppers[phase.suits * UPPER_ROWS..][..UPPER_ROWS]
    }

    /// A few units at a time, so that their totals stay in the processor's registers.
    #[inline(always)]
    fn add_table_facts(&self, sum: &mut Wide, facts: &[Fact]) {
        for (part, units) in sum.as_chunks_mut::<2>().0.iter_mut().enumerate() {
            let mut total = *units;
            for &fact in facts {
                add(&mut total, &self.table[usize::from(fact)].as_chunks().0[part], 1.0);
            }
            *units = total;
        }
    }

    #[inline(always)]
    fn part_sum(&self, mut sum: Narrow, facts: &[Fact]) -> Narrow {
        facts.iter().for_each(|&fact| add(&mut sum, self.part(fact), 1.0));
        sum
    }

    /// What the setting gives to the table's units, and to each rank's.
    pub fn setting_sums(&self, setting: &Setting) -> (Wide, [Narrow; RANKS]) {
        let mut table = zeros();
        self.add_table_facts(&mut table, &setting.table_facts());
        (table, std::array::from_fn(|index| self.part_sum(zeros(), &setting.rank_facts(index + 1))))
    }

    pub fn column_sums(&self, facts: &[Fact]) -> ColumnSums {
        let mut table = zeros();
        self.add_table_facts(&mut table, facts);
        ColumnSums { table, own: self.part_sum(zeros(), facts) }
    }

    /// Completes a view whose `table` holds the sums of the setting and of every column.
    #[inline]
    pub fn look(
        &self,
        view: &mut View,
        ranks: &[Narrow; RANKS],
        columns: [&Narrow; COLUMNS],
        relations: &Relations,
        phase: Phase,
    ) {
        self.add_table_facts(&mut view.table, &relations.table);
        for (index, units) in view.ranks.iter_mut().enumerate() {
            *units = self.part_sum(ranks[index], &[relations.ranks[index]]);
        }
        for link in &relations.links {
            for side in 0..2 {
                add(
                    &mut view.ranks[usize::from(link.ranks[side])],
                    self.part(link.facts[side]),
                    1.0,
                );
            }
        }
        view.all_ranks = units::pool(&mut view.ranks);
        for (index, units) in view.columns.iter_mut().enumerate() {
            *units = self.part_sum(*columns[index], &relations.columns[index]);
        }
        for link in &relations.links {
            let heeded = |side: usize| {
                units::product(
                    &view.ranks[usize::from(link.ranks[side])],
                    self.part(link.gates[side]),
                )
            };
            let mut both = heeded(0);
            add(&mut both, &heeded(1), 1.0);
            add(&mut view.columns[usize::from(link.column)], &both, 1.0);
        }
        view.all_columns = units::pool(&mut view.columns);

        let upper = self.upper(phase);
        let (mut middle, mut top) = (upper[BIAS], zeros());
        units::add_sparse_layer(&mut middle, upper, &view.table);
        units::add_layer(&mut middle, &upper[FROM_RANKS..], &view.all_ranks);
        units::add_layer(&mut middle, &upper[FROM_COLUMNS..], &view.all_columns);
        view.middle = units::leaky(middle);
        units::add_layer(&mut top, &upper[FROM_MIDDLE..], &view.middle);
        view.top = top;
    }

    #[inline]
    pub fn top(&self, view: &View, next: Next, phase: Phase) -> Narrow {
        let mut top = view.top;
        add(&mut top, &self.upper(phase)[output(next, phase)[0]], 1.0);
        units::leaky(top)
    }

    /// The logarithm of the odds of a win.
    #[inline]
    pub fn odds(&self, view: &View, next: Next, phase: Phase) -> f32 {
        let (upper, [_, top, middle]) = (self.upper(phase), output(next, phase));
        units::dot(&self.top(view, next, phase), &upper[top])
            + units::dot(&view.middle, &upper[middle])
    }
}

pub fn chance(odds: f32) -> f32 {
    1.0 / (1.0 + (-odds).exp())
}

/// Certainty counts as long odds.
pub fn odds_of(chance: f32) -> f32 {
    ((chance + 1e-6) / (1.0 - chance + 1e-6)).ln()
}
