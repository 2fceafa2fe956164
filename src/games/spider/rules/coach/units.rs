//! SIMD vectors of the network's units (neurons), and arithmetic on them. Every sum is made in a
//! fixed order, so that the advice is the same whatever the processor's vector width.

use wide::{f32x4, f32x16};

pub const LANES: usize = 16;
pub const WIDE: usize = 128;
pub const NARROW: usize = 32;
/// The negative slope of the leaky ReLU in the upper layers. With a slope of zero, a unit that
/// became inactive in training would never recover.
pub const LEAK: f32 = 0.125;

pub type Row<const N: usize> = [f32x16; N];
pub type Wide = Row<{ WIDE / LANES }>;
pub type Narrow = Row<{ NARROW / LANES }>;

pub const fn zeros<const N: usize>() -> Row<N> {
    [f32x16::ZERO; N]
}

#[inline(always)]
pub fn add<const N: usize>(total: &mut Row<N>, values: &Row<N>, times: f32) {
    for index in 0..N {
        total[index] += values[index] * times;
    }
}

#[inline(always)]
pub fn product(left: &Narrow, right: &Narrow) -> Narrow {
    [left[0] * right[0], left[1] * right[1]]
}

#[inline(always)]
pub fn dot(left: &Narrow, right: &Narrow) -> f32 {
    let [first, second] = product(left, right);
    let [a, b, c, d]: [f32x4; 4] = bytemuck::cast(first + second);
    let [a, b, c, d] = ((a + c) + (b + d)).to_array();
    (a + c) + (b + d)
}

/// Applies ReLU to each row in place, and returns the sum of the rows.
#[inline(always)]
pub fn pool(rows: &mut [Narrow]) -> Narrow {
    let mut total = zeros();
    for row in rows {
        *row = [row[0].fast_max(f32x16::ZERO), row[1].fast_max(f32x16::ZERO)];
        add(&mut total, row, 1.0);
    }
    total
}

#[inline(always)]
pub fn leaky([first, second]: Narrow) -> Narrow {
    [first.fast_max(first * LEAK), second.fast_max(second * LEAK)]
}

/// Applies a dense layer: adds each row of weights to `total`, multiplied by its input in `units`.
#[inline(always)]
pub fn add_layer(total: &mut Narrow, rows: &[Narrow], units: &Narrow) {
    let (units, mut other): (&[[f32; 2]; NARROW / 2], _) = (bytemuck::cast_ref(units), zeros());
    // Use two accumulators, so that an addition need not wait for the previous one.
    for (rows, units) in rows[..NARROW].as_chunks::<2>().0.iter().zip(units) {
        add(total, &rows[0], units[0]);
        add(&mut other, &rows[1], units[1]);
    }
    add(total, &other, 1.0);
}

/// Like `add_layer` with ReLU applied to the inputs. Most inputs are negative, and are skipped.
#[inline(always)]
pub fn add_sparse_layer(total: &mut Narrow, rows: &[Narrow], units: &Wide) {
    let (rows, values): (_, &[f32; WIDE]) = (&rows[..WIDE], bytemuck::cast_ref(units));
    let mut active = [0u64; 2];
    for (index, lanes) in units.iter().enumerate() {
        active[index / 4] |=
            u64::from(lanes.simd_gt(f32x16::ZERO).to_bitmask()) << (index % 4 * 16);
    }
    for (half, mut left) in active.into_iter().enumerate() {
        let mut part = zeros();
        while left != 0 {
            let unit = half * 64 + left.trailing_zeros() as usize;
            add(&mut part, &rows[unit], values[unit]);
            left &= left - 1;
        }
        add(total, &part, 1.0);
    }
}
