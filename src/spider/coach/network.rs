//! The small neural network that says how likely a position is to be won. Every sum is made in a
//! fixed order, so that processors with vectors of any width give the same advice.

use std::ops::Range;
use std::sync::LazyLock;

use wide::f32x16;

use super::features::{FEATURES, Phase, STAGES};

/// The number of units in the first layer, and in the middle one.
pub const WIDTH: usize = 128;
pub const MIDDLE: usize = 32;
pub const LANES: usize = 16;
/// The slope of a middle unit below zero. With none, a unit that fell silent would stay so.
pub const LEAK: f32 = 0.125;
/// A weight is stored as a 16-bit count of these.
pub const STEP: f32 = 1.0 / 4096.0;

/// The first layer's units are added up in four totals, each of every fourth.
const EVERY_FOURTH: u128 = u128::MAX / 15;

/// The sum of the weights of some facts.
pub type Sum = [f32x16; WIDTH / LANES];
pub type Middle = [f32x16; MIDDLE / LANES];
pub const NO_FACTS: Sum = [f32x16::ZERO; WIDTH / LANES];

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

/// The upper layers have a row for each unit of the first layer, and then these.
pub const BIAS: usize = WIDTH;
pub const OUTPUTS: Range<usize> = BIAS + 1..BIAS + 1 + 3 * STAGES;

pub type Upper = [Middle; OUTPUTS.end];

#[derive(Clone)]
pub struct Network {
    pub(super) facts: Vec<Sum>,
    /// For one, two and four suits.
    pub(super) uppers: Vec<Upper>,
}

impl Network {
    pub fn trained() -> &'static Network {
        static TRAINED: LazyLock<Network> = LazyLock::new(|| {
            let weights = include_bytes!("../../../assets/coach/weights.bin");
            Network::from_bytes(weights).expect("the weights were trained for these facts")
        });
        &TRAINED
    }

    fn from_bytes(bytes: &[u8]) -> Option<Network> {
        let weight = |&pair| f32::from(i16::from_le_bytes(pair)) * STEP;
        let weights: Vec<f32> = bytes.as_chunks().0.iter().map(weight).collect();
        let (facts, uppers) = weights.split_at_checked(FEATURES * WIDTH)?;
        (uppers.len() == 3 * OUTPUTS.end * MIDDLE).then(|| Network {
            facts: bytemuck::pod_collect_to_vec(facts),
            uppers: bytemuck::pod_collect_to_vec(uppers),
        })
    }

    #[inline(always)]
    pub fn add_fact(&self, sum: &mut Sum, fact: usize) {
        add(sum, &self.facts[fact], 1.0);
    }

    /// A few units at a time, so that their totals stay in the processor's registers.
    #[inline(always)]
    pub fn add_facts(&self, sum: &mut Sum, facts: &[u16]) {
        for (part, units) in sum.as_chunks_mut::<2>().0.iter_mut().enumerate() {
            let mut total = *units;
            for &fact in facts {
                add(&mut total, &self.facts[usize::from(fact)].as_chunks().0[part], 1.0);
            }
            *units = total;
        }
    }

    #[inline]
    pub fn middle(&self, sum: &Sum, phase: Phase) -> Middle {
        let upper = &self.uppers[phase.suits];
        let (units, mut middle): (&[f32; WIDTH], _) = (bytemuck::cast_ref(sum), upper[BIAS]);
        // Most units are below zero, and add nothing.
        let masks = sum.map(|units| units.simd_gt(f32x16::ZERO).to_bitmask() as u16);
        let active = masks.iter().rev().fold(0, |all, &mask| all << LANES | u128::from(mask));
        for first in 0..4 {
            let mut total = [f32x16::ZERO; MIDDLE / LANES];
            let mut left = active & EVERY_FOURTH << first;
            while left != 0 {
                let unit = left.trailing_zeros() as usize;
                add(&mut total, &upper[unit], units[unit]);
                left &= left - 1;
            }
            add(&mut middle, &total, 1.0);
        }
        middle.map(|units| units.fast_max(units * LEAK))
    }

    /// The logarithm of the odds of a win.
    #[inline]
    pub fn odds(&self, middle: &Middle, next: Next, phase: Phase) -> f32 {
        dot(middle, &self.uppers[phase.suits][output(next, phase)])
    }
}

pub fn output(next: Next, phase: Phase) -> usize {
    OUTPUTS.start + next as usize * STAGES + phase.rows.min(STAGES - 1)
}

pub fn chance(odds: f32) -> f32 {
    1.0 / (1.0 + (-odds).exp())
}

/// Certainty counts as long odds.
pub fn odds_of(chance: f32) -> f32 {
    ((chance + 1e-6) / (1.0 - chance + 1e-6)).ln()
}

#[inline(always)]
pub fn add<const N: usize>(total: &mut [f32x16; N], values: &[f32x16; N], times: f32) {
    for index in 0..N {
        total[index] += values[index] * times;
    }
}

#[inline(always)]
pub fn dot(left: &Middle, right: &Middle) -> f32 {
    let [a, b, c, d]: [wide::f32x4; 4] = bytemuck::cast(left[0] * right[0] + left[1] * right[1]);
    let [a, b, c, d] = ((a + c) + (b + d)).to_array();
    (a + c) + (b + d)
}
