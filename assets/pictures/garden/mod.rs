//! A cottage garden in full flower, seen from under a fruit tree.

mod beds;
mod cottage;
mod visitors;

use super::kit::*;
use super::motifs::{flowers, sky, trees};

pub fn paint() -> tiny_skia::Pixmap {
    let mut b = Brush::new();
    b.layer(1, distance);
    b.layer(2, cottage::paint);
    b.layer(3, boughs);
    b.layer(4, beds::plant);
    b.layer(5, visitors::arrive);
    b.finish()
}

fn tone(x: f32, y: f32) -> Colour {
    ramp(
        &[0xffe488, 0xffc8a0, 0xa8e0d8, 0x58b8e0, 0x3c80d0],
        ((x - 560.) * 0.4).hypot(y - 300.) / 440.,
    )
}

fn distance(b: &mut Brush) {
    sky::swirls(b, 480., tone);
    sky::sun(b, (575., 215.), 38.);
    for (x, y, scale) in [
        (760., 80., 0.9),
        (330., 260., 0.7),
        (1130., 60., 0.8),
        (1400., 250., 0.8),
        (60., 290., 0.7),
    ] {
        b.at((x, y), scale, 0., |b| sky::cloud(b, 0xfffdf0, tone(x, y).mix(0xe8a8d0, 0.6)));
    }
    for (level, grass, amount) in
        [(325., 0x6890c0, 0.45), (365., 0x78b868, 0.25), (410., 0x4c9c48, 0.)]
    {
        let crest = |x: f32| (x, level + 22. * (x / 150. + level).sin());
        let hill = (0..=96).map(|i| crest(i as f32 * 16.));
        b.wash(&polygon(hill.chain([(WIDTH, 560.), (0., 560.)])), grass, 16., 1.4);
        b.hazy(0xb8d0e0, amount, |b| {
            for _ in 0..34 {
                let (x, y) = crest(b.range(0., WIDTH));
                b.at((x, y + 10.), (1.4 - amount * 2.) * b.range(0.7, 1.1), 0., trees::any);
            }
        });
    }
}

fn apple(b: &mut Brush, _: Colour) {
    b.radiate(&oval((0., 0.), 46., 43.), (14., -14.), 62., &[0xffc860, 0xe8402c, 0x8c1830]);
    b.line(&svg("M-10 -28 Q0 -22 10 -28 M0 -26 L4 -54"), 4., 0x5c3028);
}

/// Paints a branch that forks into twigs, and adds the spots where leaves may grow to `buds`.
fn limb(b: &mut Brush, root: Spot, angle: f32, forks: u8, buds: &mut Vec<Spot>) {
    let (mut spot, bend) = (root, b.jitter(0.08));
    for i in 0..8 {
        let next = polar(spot, 8. + 2. * f32::from(forks), angle + bend * i as f32);
        let girth = 4. + f32::from(forks) * 5. - 0.3 * i as f32;
        b.rule(spot, next, girth, 0x5c3830);
        b.rule(
            (spot.0, spot.1 - girth * 0.2),
            (next.0, next.1 - girth * 0.2),
            girth * 0.25,
            0x9c6848,
        );
        spot = next;
        if i % 4 == 3 {
            buds.push(spot);
        }
    }
    if forks > 0 {
        for side in [-1., 1.] {
            limb(b, spot, angle + side * b.range(0.2, 0.5), forks - 1, buds);
        }
    }
}

fn blossom(b: &mut Brush, colour: Colour) {
    for _ in 0..6 {
        flowers::floret(
            b,
            (b.jitter(70.), b.jitter(70.)),
            b.range(28., 42.),
            colour.light(b.range(0., 0.7)),
        );
    }
}

fn boughs(b: &mut Brush) {
    let boughs: [(Spot, f32, flowers::Flower); 3] =
        [((-50., 170.), 1.25, apple), ((60., -40.), 1.9, apple), ((1620., 130.), -1.4, blossom)];
    for (root, angle, crop) in boughs {
        let mut buds = Vec::new();
        limb(b, root, angle, 3, &mut buds);
        for &bud in &buds {
            for _ in 0..5 {
                flowers::veined_leaf(
                    b,
                    bud,
                    b.range(28., 48.),
                    b.jitter(PI),
                    b.pick(&trees::GREENS),
                );
            }
        }
        for &(x, y) in buds.iter().step_by(2) {
            b.at((x, y + 12.), b.range(0.3, 0.4), b.jitter(0.3), |b| crop(b, 0xff90b8));
        }
    }
}
