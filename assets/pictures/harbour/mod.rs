//! A hillside town above its harbour at sunset.

mod boats;
mod heavens;
mod town;

use super::kit::*;
use super::motifs::flowers;

const SHORE: f32 = 700.;

pub fn paint() -> tiny_skia::Pixmap {
    let mut b = Brush::new();
    b.layer(1, heavens::sunset);
    b.layer(2, town::hillside);
    b.layer(3, town::lighthouse);
    b.layer(4, town::quay);
    b.layer(5, heavens::kites_and_gulls);
    b.layer(6, water);
    b.layer(7, boats::fleet);
    b.layer(8, flowering_banks);
    b.finish()
}

fn water(b: &mut Brush) {
    let tones = [0x0b5c74, 0x11909c, 0x1c6cb0, 0x5a55b0, 0xe0788c, 0x4a3f9c];
    let sea = rect(0., SHORE, WIDTH, HEIGHT - SHORE);
    b.blend(&sea, (0., 0.), (WIDTH, 0.), &tones);
    b.reflect(SHORE, 0.66);
    for _ in 0..3000 {
        let (x, y) = b.within(&sea);
        let near = 0.35 + (y - SHORE) / 300.;
        let tone = ramp(&tones, x / WIDTH + b.jitter(0.2));
        let tone = b.pick(&[tone, tone, tone.dark(0.35), tone.mix(0xa8f4ec, 0.6)]);
        b.fill(
            &leaf(
                (x - 25., y),
                b.range(20., 60.) * near,
                b.range(2., 5.) * near,
                PI / 2. + b.jitter(0.05),
            ),
            tone.alpha(0.2 + near * 0.35),
        );
    }
    for _ in 0..330 {
        let depth = b.range(2., HEIGHT - SHORE);
        let x = heavens::SUN.0 - 18. + b.jitter(1.) * b.range(10., 70. + depth * 0.3);
        let glint = leaf((x, SHORE + depth), b.range(14., 50.), 1.5 + depth / 100., PI / 2.);
        b.fill(&glint, b.pick(&[GOLD, 0xffedb0, 0xffa860]).alpha(0.85));
    }
}

fn flowering_banks(b: &mut Brush) {
    let left: [(flowers::Flower, Colour); 2] =
        [(flowers::poppy, 0xee3c30), (flowers::daisy, CREAM)];
    let right: [(flowers::Flower, Colour); 2] =
        [(flowers::hydrangea, 0xe878b8), (flowers::sunflower, GOLD)];
    for (edge, inward, blooms) in [(0., 1., left), (WIDTH, -0.85, right)] {
        b.at((edge, HEIGHT), inward, 0., |b| flowers::corner_bank(b, &blooms));
    }
}
