//! Rows of weights that learn by gradient descent, with the Adam rule.

use wide::f32x16;

use crate::games::cards::rules::Shuffler;
use crate::games::spider::rules::coach::units::{Row, add, zeros};

/// The learning rate of a row's own weights, relative to the shared ones. It is lower because a
/// row's own weights appear in fewer lessons.
const OWN_PACE: f32 = 0.25;

/// For each row, the index and coefficient of each shared row that is added to it.
pub type Shares = Vec<Vec<(usize, f32)>>;

/// Trainable rows of weights. Each row is the sum of its starting value, its own learnt weights,
/// and weights shared with related rows. The sharing lets related facts learn from each other's
/// examples.
pub struct Weights<const N: usize> {
    start: Vec<Row<N>>,
    own: Adam<N>,
    shared: Adam<N>,
    shares: Shares,
}

impl<const N: usize> Weights<N> {
    /// Makes trainable rows from `start`. Each shared weight begins at a random value between
    /// `-noise` and `noise`.
    pub fn new(start: &[Row<N>], shares: Shares, noise: f32) -> Self {
        let mut shuffler = Shuffler::new(shares.len() as u32);
        let mut weight = |_| (shuffler.below(2001) as f32 / 1000.0 - 1.0) * noise;
        let count = shares.iter().flatten().map(|&(row, _)| row + 1).max().unwrap_or(0);
        let mut row = |_| std::array::from_fn(|_| f32x16::from(std::array::from_fn(&mut weight)));
        let shared = Adam::new((0..count).map(&mut row).collect());
        let own = Adam::new(vec![zeros(); shares.len()]);
        Weights { start: start.to_vec(), own, shared, shares }
    }

    #[inline(always)]
    pub fn add_gradient(&mut self, row: usize, gradient: &Row<N>, times: f32) {
        add(&mut self.own.gradient[row], gradient, times);
    }

    /// Takes one optimiser step with the gradients added since the last, and writes the resulting
    /// weights to `rows`.
    pub fn step(&mut self, rate: f32, rows: &mut [Row<N>]) {
        for (gradient, shares) in self.own.gradient.iter().zip(&self.shares) {
            shares
                .iter()
                .for_each(|&(row, part)| add(&mut self.shared.gradient[row], gradient, part));
        }
        self.own.step(rate * OWN_PACE, 0.2);
        self.shared.step(rate, 0.01);
        for (index, (row, shares)) in rows.iter_mut().zip(&self.shares).enumerate() {
            let mut total = self.start[index];
            add(&mut total, &self.own.values[index], 1.0);
            shares.iter().for_each(|&(row, part)| add(&mut total, &self.shared.values[row], part));
            *row = total;
        }
    }
}

/// Sets up weight sharing within each family of input features. `families` gives each family's
/// dimensions. All of a family's features share one row of weights. Each dimension also has a
/// shared row for each of its values, and one whose coefficient grows linearly with the value.
pub fn by_family(families: &[&[usize]]) -> Shares {
    let (mut all, mut first) = (Vec::new(), 0);
    for sizes in families {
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
    all
}

struct Adam<const N: usize> {
    values: Vec<Row<N>>,
    gradient: Vec<Row<N>>,
    mean: Vec<Row<N>>,
    square: Vec<Row<N>>,
}

impl<const N: usize> Adam<N> {
    fn new(values: Vec<Row<N>>) -> Self {
        let zeros = vec![zeros(); values.len()];
        Adam { values, gradient: zeros.clone(), mean: zeros.clone(), square: zeros }
    }

    fn step(&mut self, rate: f32, decay: f32) {
        let values =
            self.values.as_flattened_mut().iter_mut().zip(self.gradient.as_flattened_mut());
        let means = self.mean.as_flattened_mut().iter_mut().zip(self.square.as_flattened_mut());
        for ((value, gradient), (mean, square)) in values.zip(means) {
            // The 1e-12 terms stop the averages of unused weights from decaying into subnormal
            // floats, which are very slow.
            *mean += (*gradient + 1e-12 - *mean) * 0.1;
            *square += (*gradient * *gradient + 1e-12 - *square) * 0.001;
            *value -= (*value * decay + *mean / (square.sqrt() + 0.01)) * rate;
            *gradient = f32x16::ZERO;
        }
    }
}
