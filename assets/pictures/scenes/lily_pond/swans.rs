//! A swan. The origin is the middle of its waterline, and it faces right.

use super::super::super::kit::*;
use super::{easel::*, palette::*};

pub fn swan(e: &mut Easel) {
    e.follow(&trail("M-44 1 Q0 8 44 0"), (4., 4.), &BLUE, 0.1);
    e.mass(
        "M-62 -26 Q-30 -20 10 -24 Q46 -26 45 -8 Q44 4 0 4 Q-46 4 -62 -26",
        3.,
        1.7,
        &WHITE,
        (0.25, 0.8),
    );
    let neck = trail("M36 -14 Q42 -28 30 -48 Q20 -70 36 -74 Q44 -74 46 -66");
    e.follow(&neck, (13., 7.), &WHITE, 0.45);
    let lit: Vec<Spot> = neck.iter().map(|&(x, y)| (x + 2., y - 1.)).collect();
    e.follow(&lit, (8., 6.), &WHITE, 0.95);
    for i in 0..34 {
        let (x, t) = (e.range(-30., 10.), i as f32 / 34.);
        let tone = e.tone(&WHITE, 1.05 - 0.45 * t);
        e.dab((x, 22. * t - 33. + 0.15 * x), (30., 6.), -1.05 - 0.4 * t, tone);
    }
    e.dab((51., -60.), (13., 4.5), 2.5, 0xf07020);
    e.dab((47., -65.), (5., 4.), 1., INK);
}
