//! The small neural network that estimates the chance of winning a position.
//!
//! The inputs are binary features, called facts. In the first layer the whole table, each rank and
//! each column have their own units (neurons), which sum the weights of the facts that are true. A
//! column's units also take input, scaled by learnt gates, from the ranks that its cards could move
//! onto or offer to build on. All ranks share one set of weights, as do all columns. The sum over
//! the ranks, the sum over the columns and the table's units then pass through two upper layers,
//! called middle and top.

use std::sync::LazyLock;

use super::families::{Fact, PART_FACTS, RANKS, STAGES, TABLE_FACTS};
use super::relations::Relations;
use super::setting::{Phase, Setting};
use super::units::{self, NARROW, Narrow, WIDE, Wide, add, zeros};
use crate::games::spider::rules::table::COLUMNS;

/// Weights are stored as 16-bit integer multiples of this value.
pub const STEP: f32 = 1.0 / 4096.0;

pub static GENERAL: LazyLock<Network> =
    LazyLock::new(|| Network::built_in(include_bytes!("../../../../../assets/coach/general.bin")));
/// The network for two-suit games: `GENERAL`, trained further on many games of two suits.
static TWO_SUITS: LazyLock<Network> = LazyLock::new(|| {
    Network::built_in(include_bytes!("../../../../../assets/coach/two-suits.bin"))
});

/// What happens next in a position. The network has separate outputs for each case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// The player is free to choose any move.
    Play,
    /// A card turns up.
    Turn,
    /// Any gaps are filled, and a row is dealt.
    Deal,
}

// Offsets into the upper layers' rows of weights. The rows before `FROM_RANKS` are for the inputs
// from the table's units.
pub const FROM_RANKS: usize = WIDE;
pub const FROM_COLUMNS: usize = FROM_RANKS + NARROW;
pub const BIAS: usize = FROM_COLUMNS + NARROW;
pub const FROM_MIDDLE: usize = BIAS + 1;
pub const OUTPUTS: usize = FROM_MIDDLE + NARROW;
pub const UPPER_ROWS: usize = OUTPUTS + 3 * 3 * STAGES;

/// Returns the indices of the three rows of weights for the output that `next` and `phase` select:
/// the top layer's bias, the weights for the top layer's values, and those for the middle layer's.
pub fn output(next: Next, phase: Phase) -> [usize; 3] {
    let first = OUTPUTS + 3 * (next as usize * STAGES + phase.rows.min(STAGES - 1));
    [first, first + 1, first + 2]
}

#[derive(Clone)]
pub struct Network {
    /// The weights that feed the first-layer neurons for the whole table, with a row for each input
    /// feature (`Fact`).
    pub(super) table: Vec<Wide>,
    /// The weights that feed the first-layer neurons for a rank or a column, with a row for each
    /// input feature.
    pub(super) parts: Vec<Narrow>,
    /// The upper layers' weights: `UPPER_ROWS` rows each for one, two and four suits.
    pub(super) uppers: Vec<Narrow>,
}

/// The values of the network's units for one position.
#[derive(Default)]
pub struct Activations {
    /// The first-layer values for the whole table, before ReLU. `units::add_sparse_layer` applies
    /// ReLU as it reads them.
    pub table: Wide,
    pub ranks: [Narrow; RANKS],
    pub columns: [Narrow; COLUMNS],
    pub all_ranks: Narrow,
    pub all_columns: Narrow,
    pub middle: Narrow,
    /// The top layer before its activation and its bias, which depends on the output.
    pub top: Narrow,
}

/// The first layer's partial sums for one column's input features: `table` for the whole table's
/// neurons, and `own` for that column's neurons.
#[derive(Default)]
pub struct ColumnSums {
    pub table: Wide,
    pub own: Narrow,
}

impl Network {
    /// The networks for games that began with one, two and four suits.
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

    /// Adds the facts' weights to `sum`, a few units at a time so that the totals stay in
    /// registers.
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

    /// Computes the first layer's partial sums for the input features of `setting`: one sum for the
    /// whole table's neurons, and one for each rank's.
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

    /// Runs the forward pass as far as the top layer. `view.table` must already hold the sums for
    /// the setting and for every column.
    #[inline]
    pub fn forward(
        &self,
        view: &mut Activations,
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
    pub fn top(&self, view: &Activations, next: Next, phase: Phase) -> Narrow {
        let mut top = view.top;
        add(&mut top, &self.upper(phase)[output(next, phase)[0]], 1.0);
        units::leaky(top)
    }

    /// The logarithm of the odds of a win.
    #[inline]
    pub fn odds(&self, view: &Activations, next: Next, phase: Phase) -> f32 {
        let (upper, [_, top, middle]) = (self.upper(phase), output(next, phase));
        units::dot(&self.top(view, next, phase), &upper[top])
            + units::dot(&view.middle, &upper[middle])
    }
}

/// Converts log odds to a probability.
pub fn chance(odds: f32) -> f32 {
    1.0 / (1.0 + (-odds).exp())
}

/// Converts a probability to log odds. The result is finite even for 0 and 1.
pub fn odds_of(chance: f32) -> f32 {
    ((chance + 1e-6) / (1.0 - chance + 1e-6)).ln()
}
