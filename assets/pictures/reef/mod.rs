//! A coral reef under shafts of sunlight.

mod corals;
mod creatures;
mod fish;

use super::{kit::*, motifs::sky};
use corals::Coral;
use fish::{Build, Coat, Species};

const SUNLIGHT: Spot = (560., -60.);
const CORAL_HUES: [Colour; 10] = [
    0xff6b5c, 0xffa63c, 0xf05c9c, 0xb070e8, 0xffd24c, 0x4cd0a8, 0xe8404c, 0x6c9cf8, 0xa8d84c,
    0xffa8b0,
];

pub fn paint() -> tiny_skia::Pixmap {
    let mut b = Brush::new();
    b.layer(1, water);
    b.layer(2, far_reef);
    b.layer(3, shoals);
    b.layer(4, near_reef);
    b.layer(5, swimmers);
    b.layer(6, bubbles);
    b.finish()
}

fn tone(x: f32, y: f32) -> Colour {
    let distance = ((x - SUNLIGHT.0) * 0.8).hypot(y - SUNLIGHT.1) / 1000.;
    let west = ramp(&[0xe0fbd0, 0x4cd4bc, 0x109c9c, 0x0c6c84, 0x104878], distance);
    let east = ramp(&[0xe0fbd0, 0x48cce0, 0x1c80d0, 0x3844ac, 0x48287c], distance);
    west.mix(east, ((x - 200.) / 900.).clamp(0., 1.))
}

fn water(b: &mut Brush) {
    sky::swirls(b, HEIGHT, tone);
    for _ in 0..420 {
        let (x, y) = (b.range(-40., WIDTH), b.range(0., 1.).powi(2) * 110.);
        let ripple = leaf(
            (x, y + 9. * (x / 60.).sin()),
            b.range(30., 80.),
            7. - y / 22.,
            PI / 2. + 0.2 * (x / 60.).cos(),
        );
        b.fill(&ripple, tone(x, y).light(b.range(0.1, 0.8)).alpha(0.6));
    }
    for i in 0..17 {
        let (angle, spread) = (PI - 1.25 + 0.14 * i as f32, b.range(0.015, 0.05));
        let ray = polygon([
            SUNLIGHT,
            polar(SUNLIGHT, 1000., angle - spread),
            polar(SUNLIGHT, 1000., angle + spread),
        ]);
        b.radiate(
            &ray,
            SUNLIGHT,
            b.range(700., 1000.),
            &[0xfffcd0.alpha(0.55), 0xfffcd0.alpha(0.2), 0xfffcd0.alpha(0.)],
        );
    }
}

/// The y coordinate of the top of the reef at `x`. It forms a valley between two walls.
fn seabed(x: f32) -> f32 {
    850. - 350. * ((x - 740.) / 780.).abs().powf(1.7) + 20. * (x / 75.).sin()
}

fn bank(b: &mut Brush, drop: f32, rock: Colour) {
    let crest = (0..=96).map(|i| (i as f32 * 16., seabed(i as f32 * 16.) + drop));
    b.fill(&polygon(crest.chain([(WIDTH, HEIGHT), (0., HEIGHT)])), rock);
}

fn far_reef(b: &mut Brush) {
    for (drop, amount) in [(-135., 0.8), (-60., 0.58)] {
        bank(b, drop, 0x1868a0.dark(0.8 - amount));
        for i in 0..36 {
            let x = i as f32 * 44. + b.jitter(14.);
            let y = seabed(x) + drop + b.range(12., 50.);
            b.hazy(tone(x, y + 60.).dark(0.1), amount, |b| {
                b.at((x, y), b.range(0.6, 1.05), b.jitter(0.2), |b| {
                    b.pick(&corals::TALL)(b, b.pick(&CORAL_HUES))
                });
            });
        }
    }
}

fn near_reef(b: &mut Brush) {
    for (x, scale, green) in [
        (20., 1.35, 0x4ca84c),
        (95., 1.05, 0xa0c040),
        (170., 0.8, 0x2c9c6c),
        (1515., 1.1, 0x38b088),
        (1440., 0.8, 0x90c050),
    ] {
        b.at((x, seabed(x) + 20.), scale, 0., |b| corals::kelp(b, green));
    }
    bank(b, 20., 0x2c2460);
    let mut turn = 0;
    for row in 0..8 {
        let mut x = b.range(-20., 30.);
        while x < WIDTH + 40. {
            let y = seabed(x) + 20. + 74. * row as f32 + b.jitter(18.);
            turn += 1;
            if y < HEIGHT + 70. {
                let rock = b.pick(&[0x4c3488, 0x28508c, 0x743880, 0x1c6478]);
                b.at((x, y + 22.), 1., b.jitter(0.3), |b| corals::rock(b, rock));
                let kind: Coral = if row == 0 || turn % 2 == 0 {
                    b.pick(&corals::TALL)
                } else {
                    b.pick(&corals::LOW)
                };
                let scale = b.range(0.85, 1.15) + if row == 0 { 0.2 } else { 0. };
                b.at((x, y), scale, b.jitter(0.25), |b| kind(b, CORAL_HUES[turn * 3 % 10]));
            }
            x += b.range(75., 115.);
        }
    }
    b.at((760., 1040.), 1., 0., creatures::sandy_clearing);
}

fn shoals(b: &mut Brush) {
    let shoals = [
        ((250., 95.), 1., 0xffe070),
        ((1080., 110.), -1., 0xffa070),
        ((720., 560.), 1., 0xd0f4ff),
        ((1300., 390.), -1., 0xff8cc0),
        ((330., 440.), -1., 0xff9840),
    ];
    for ((x, y), facing, colour) in shoals {
        for i in 0..34 {
            let along = i as f32 / 17. - 1.;
            let across = ((i as f32 * 0.382).fract() - 0.5) * 100. * (1.15 - along * along);
            let spot = (x + along * 170., y + across + 30. * (along * 2.5).sin());
            b.at(spot, facing * b.range(0.8, 1.15), 0.4 * (along * 2.5).cos(), |b| {
                fish::minnow(b, colour)
            });
        }
    }
}

fn swimmers(b: &mut Brush) {
    b.at((760., 310.), 1.3, -0.22, creatures::turtle);
    b.at((1270., 700.), 1.1, 0.12, creatures::octopus);
    b.at((215., 300.), 1.05, 0., |b| creatures::seahorse(b, 0xffa030));
    b.at((1000., 650.), -0.75, 0., |b| creatures::seahorse(b, 0xf868a8));
    for (x, y, scale, colour) in
        [(1310., 120., 1.05, 0xff9cd0), (1465., 90., 0.7, 0xffc890), (1190., 235., 0.6, 0xd8b8ff)]
    {
        b.at((x, y), scale, b.jitter(0.35), |b| creatures::jellyfish(b, colour));
    }
    let clown = Species(Build::Slim, Coat::Bands, [0xff7418, 0xffffff, 0xff8c28]);
    let tang = Species(Build::Round, Coat::Waves, [0x2048d8, 0x70e8ff, 0xffd820]);
    let banner = Species(Build::Tall, Coat::Bands, [0xfff4d0, 0x282048, 0xffc820]);
    let parrot = Species(Build::Slim, Coat::Scales, [0x20c8a0, 0xf860b0, 0xb060e8]);
    let grouper = Species(Build::Slim, Coat::Spots, [0xe83440, 0x90f0ff, 0xff8850]);
    let lemon = Species(Build::Round, Coat::Waves, [0xffd428, 0xf06820, 0xfff0c0]);
    let queen = Species(Build::Tall, Coat::Scales, [0x7840d0, 0xffc838, 0xff7848]);
    let puffer = Species(Build::Round, Coat::Spots, [0xf8c070, 0x8c4020, 0x58d0b8]);
    let rose = Species(Build::Round, Coat::Scales, [0xf84888, 0xffe0a0, 0xffb838]);
    let cast = [
        (420., 215., 1.25, queen),
        (585., 85., 0.85, grouper),
        (820., 75., -0.75, tang),
        (1075., 400., -1.3, lemon),
        (520., 545., 1.25, banner),
        (900., 520., -1.1, grouper),
        (1440., 275., -0.95, puffer),
        (90., 170., 0.75, rose),
        (730., 705., 1.35, parrot),
        (200., 660., 1.15, clown),
        (315., 735., 0.8, clown),
        (105., 850., 1.05, tang),
        (1130., 545., 0.75, rose),
        (1440., 870., -1.1, banner),
        (1090., 860., -1.05, tang),
        (440., 870., 0.95, lemon),
        (520., 385., 0.6, clown),
        (1060., 255., 0.6, banner),
        (1465., 560., -0.8, parrot),
        (80., 480., 0.7, puffer),
        (1270., 965., -0.8, clown),
        (650., 185., 0.5, lemon),
        (415., 50., -0.5, parrot),
        (1130., 40., 0.45, queen),
        (690., 455., -0.45, rose),
        (1345., 300., 0.42, clown),
        (345., 345., -0.45, tang),
    ];
    for (x, y, scale, species) in cast {
        b.at((x, y), scale, b.jitter(0.3), |b| species.paint(b));
    }
}

fn bubbles(b: &mut Brush) {
    for (x, y) in [
        (985., 215.),
        (305., 290.),
        (640., 560.),
        (1380., 480.),
        (495., 170.),
        (1200., 520.),
        (700., 170.),
        (420., 680.),
        (860., 790.),
        (150., 130.),
    ] {
        for i in 0..8 {
            let (spot, radius) =
                ((x + b.jitter(15.), y - 20. * i as f32), b.range(2., 5. + i as f32 * 0.7));
            let bubble = oval(spot, radius, radius);
            b.radiate(&bubble, spot, radius, &[0.05, 0.15, 0.7].map(|share| 0xe8ffff.alpha(share)));
            b.dot(polar(spot, radius * 0.5, -0.7), radius * 0.24, 0xffffff);
        }
    }
}
