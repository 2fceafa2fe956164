//! The flower beds, which fill the ground from the fence to the foreground.

use super::super::kit::*;
use super::super::motifs::{flowers::*, trees::GREENS};
use super::cottage::path_at;

const SPIKES: [(Flower, Colour); 7] = [
    (hollyhock, 0xf0609c),
    (lupin, 0x4c68e8),
    (hollyhock, 0xffe088),
    (lupin, 0xa050d8),
    (hollyhock, 0xe03c48),
    (lupin, 0xff9078),
    (hollyhock, 0xfff0f0),
];
const BLOOMS: [(Flower, Colour); 17] = [
    (poppy, 0xf03828),
    (daisy, 0xfffcf0),
    (hydrangea, 0x6888f0),
    (tulip, 0xff8c28),
    (rose, 0xf8709c),
    (sunflower, 0xffc828),
    (dahlia, 0x9c40c8),
    (rose, 0xffe0a0),
    (tulip, 0xe02850),
    (daisy, 0x88b0ff),
    (dahlia, 0xf85830),
    (hydrangea, 0xe878c0),
    (poppy, 0xffb028),
    (rose, 0xd82040),
    (tulip, 0xa868e0),
    (daisy, 0xff98c0),
    (dahlia, 0xe83888),
];

fn is_clear_of_path((x, y): Spot, margin: f32) -> bool {
    let (middle, half) = path_at(y);
    (x - middle).abs() > half + margin
}

fn foliage(b: &mut Brush, y: f32, size: f32) {
    for _ in 0..(130. / size) as usize {
        let spot = (b.range(-20., WIDTH + 20.), y + b.range(10., 75.) * size);
        if !is_clear_of_path(spot, 22. * size) {
            continue;
        }
        let green = b.vary(b.pick(&GREENS), 0.3);
        if b.chance(0.14) {
            b.at(spot, size * 0.7, b.jitter(0.7), |b| fern(b, green));
        } else {
            veined_leaf(b, spot, size * b.range(45., 80.), b.jitter(1.5), green);
        }
        if b.chance(0.25) {
            let petals = b.pick(&[0x88b8ff, CREAM, GOLD, 0xe8a0f0]);
            for _ in 0..5 {
                floret(b, polar(spot, size * b.range(20., 50.), b.jitter(1.)), size * 7.5, petals);
            }
        }
    }
}

fn spikes(b: &mut Brush, spot: Spot, size: f32, (spike, colour): (Flower, Colour)) {
    for lean in [-1., 1., 0.] {
        let root = (spot.0 + lean * 26. * size, spot.1 + b.jitter(12.));
        b.at(root, size * b.range(0.85, 1.15), lean * 0.1 + b.jitter(0.05), |b| spike(b, colour));
    }
}

fn clump(b: &mut Brush, centre: Spot, size: f32, (bloom, colour): (Flower, Colour)) {
    let start = b.jitter(0.6);
    for turn in [0., -1.3, 1.3, 2.9] {
        let spot = polar(centre, size * b.range(40., 54.), start + turn);
        if is_clear_of_path(spot, 10. * size) {
            b.at(spot, size * b.range(0.66, 0.95), b.jitter(0.35), |b| {
                b.line(&svg("M0 0 Q-8 50 0 95"), 4.5, 0x4c9848);
                b.glow((-4., 10.), 68., INK, 0.6);
                let (tilt, tone) = (b.range(0.84, 1.), colour.light(b.range(0., 0.12)));
                b.squashed(1., tilt, |b| bloom(b, tone));
            });
        }
    }
}

pub fn plant(b: &mut Brush) {
    let mut turn = 0;
    for (row, (y, size)) in
        [(500., 0.4), (552., 0.5), (622., 0.62), (712., 0.78), (826., 0.96), (968., 1.18)]
            .into_iter()
            .enumerate()
    {
        foliage(b, y, size);
        let mut x = b.range(0., 70.) * size;
        while x < WIDTH + 40. {
            let spot = (x, y + b.jitter(20.) * size);
            // Tall plants keep to the sides, where they hide neither cottage nor path.
            let is_aside = (x - 930.).abs() > 250. + 110. * row as f32;
            turn += 1;
            if is_aside && (row == 0 || b.chance(0.33)) {
                spikes(b, (x, spot.1 + 20.), size * 0.6 + 0.55, SPIKES[turn % SPIKES.len()]);
            } else {
                clump(b, spot, size, BLOOMS[turn % BLOOMS.len()]);
            }
            x += size * b.range(145., 170.) + if row == 0 { 16. } else { 0. };
        }
    }
}
