//! Leaves and flowers. A round flower head is about 50 canvas units in radius, and a tall flower
//! such as a lupin is about 150 high.

use super::{super::kit::*, trees::GREENS};

pub type Flower = fn(&mut Brush, Colour);

pub fn veined_leaf(b: &mut Brush, root: Spot, length: f32, angle: f32, colour: Colour) {
    let girth = b.range(0.7, 1.15);
    b.at(root, length / 100., angle, |b| b.squashed(girth, 1., |b| {
        let blade = svg("M0 0 C-34 -20 -26 -66 4 -100 C24 -66 34 -22 0 0 Z");
        b.fade(&blade, &[colour.light(0.28), colour, colour.dark(0.45)]);
        b.fill(&svg("M0 0 C-34 -20 -26 -66 4 -100 Q-3 -50 0 0 Z"), INK.alpha(0.17));
        let veins = svg("M0 0 Q-3 -50 3 -92 M-16 -36 L-1 -18 L16 -36 M-16 -55 L-1 -37 L15 -55 M-10 -72 L-1 -56 L11 -72");
        b.line(&veins, 1.5, colour.light(0.5).alpha(0.7));
    }));
}

pub fn fern(b: &mut Brush, colour: Colour) {
    let (mut spot, bend) = ((0., 0.), b.jitter(0.07));
    for i in 0..20 {
        let (along, angle) = (i as f32 / 20., bend * i as f32);
        let (length, tone) = (32. * (0.5 + along * 2.6).sin() + 3., colour.light(along * 0.35));
        b.fill(&leaf(spot, length, 6., angle - 1.1), tone.dark(0.2));
        b.fill(&leaf(spot, length, 6., angle + 1.1), tone);
        let next = polar(spot, 7.5, angle);
        b.rule(spot, next, 1.5, tone.light(0.2));
        spot = next;
    }
}

fn whorl(b: &mut Brush, outline: &str, count: usize, scale: f32, colours: [Colour; 3]) {
    let (petal, start) = (svg(outline), b.jitter(PI));
    for i in 0..count {
        let angle = start + TAU * i as f32 / count as f32 + b.jitter(0.07);
        b.at((0., 0.), scale * b.range(0.92, 1.06), angle, |b| {
            b.line(&petal, 1.6 / scale, colours[2].dark(0.4).alpha(0.4));
            let sheen = b.range(0., 0.16);
            b.fade(&petal, &colours.map(|colour| colour.light(sheen)));
            for lean in [-0.13, 0., 0.13] {
                b.fill(&leaf((0., -8.), b.range(24., 38.), 1.1, lean), colours[2].alpha(0.45));
            }
        });
    }
}

fn seeds(b: &mut Brush, radius: f32, heart: Colour, rim: Colour) {
    const GOLDEN_ANGLE: f32 = 2.399_963;
    b.model(&oval((0., 0.), radius, radius), heart.dark(0.25));
    let count = radius * 5.;
    for i in 0..count as usize {
        let out = (i as f32 / count).sqrt();
        b.dot(
            polar((0., 0.), radius * out, i as f32 * GOLDEN_ANGLE),
            0.7 + radius * 0.035,
            heart.mix(rim, out),
        );
    }
}

const NARROW: &str = "M0 0 C-9 -22 -9 -49 0 -50 C9 -49 9 -22 0 0 Z";
const POINTED: &str = "M0 0 C-14 -22 -11 -38 0 -52 C11 -38 14 -22 0 0 Z";
const BROAD: &str = "M0 0 C-36 -16 -36 -46 -12 -47 Q-2 -53 8 -48 C36 -50 36 -16 0 0 Z";

pub fn daisy(b: &mut Brush, colour: Colour) {
    whorl(b, NARROW, 13, 1., [colour.dark(0.08), colour.dark(0.22), colour.dark(0.5)]);
    whorl(b, NARROW, 13, 0.92, [colour.light(0.4), colour, colour.dark(0.3)]);
    seeds(b, 12., 0xd9701c, 0xffdc4a);
}

pub fn sunflower(b: &mut Brush, colour: Colour) {
    whorl(b, POINTED, 19, 1.05, [colour, 0xe8801c, 0x9c3c14]);
    whorl(b, POINTED, 19, 0.92, [colour.light(0.3), colour, 0xc85414]);
    seeds(b, 22., 0x3c1c1c, 0xb8702c);
}

pub fn poppy(b: &mut Brush, colour: Colour) {
    whorl(b, BROAD, 5, 1., [colour.light(0.15), colour, colour.dark(0.55)]);
    whorl(b, BROAD, 4, 0.72, [colour.light(0.3), colour, colour.dark(0.7)]);
    for i in 0..20 {
        let tip = polar((0., 0.), b.range(12., 17.), TAU * i as f32 / 20.);
        b.rule((0., 0.), tip, 1., INK);
        b.dot(tip, 1.4, 0xffe08a);
    }
    b.model(&rosette((0., 0.), 7., 7., 7, 0.3), 0x9cbc5c);
}

pub fn rose(b: &mut Brush, colour: Colour) {
    for (ring, scale) in [1., 0.82, 0.64, 0.47, 0.32, 0.18].into_iter().enumerate() {
        let tone = colour.dark(ring as f32 * 0.03);
        b.at((0., ring as f32 * -1.4), 1., 0., |b| {
            whorl(b, BROAD, 6 - ring / 2, scale, [tone.light(0.55), tone, tone.mix(0x8c1038, 0.9)])
        });
    }
}

pub fn dahlia(b: &mut Brush, colour: Colour) {
    for (ring, scale) in [1., 0.82, 0.64, 0.46, 0.28].into_iter().enumerate() {
        let tone = colour.mix(GOLD, ring as f32 * 0.1);
        whorl(b, POINTED, 17 - ring * 2, scale, [tone.light(0.55), tone, tone.dark(0.5)]);
    }
    b.dot((0., 0.), 3.5, GOLD);
}

pub fn floret(b: &mut Brush, centre: Spot, radius: f32, colour: Colour) {
    b.at(centre, radius / 10., b.jitter(PI), |b| {
        b.radiate(
            &rosette((0., 0.), 10., 10., 5, 0.55),
            (0., 0.),
            10.,
            &[colour.dark(0.3), colour, colour.light(0.3)],
        );
        b.dot((0., 0.), 1.9, 0xffe680);
    });
}

pub fn hydrangea(b: &mut Brush, colour: Colour) {
    b.dot((0., 0.), 42., colour.dark(0.55));
    for i in (0..52).rev() {
        let spot = polar((0., 0.), 5.9 * (i as f32).sqrt(), i as f32 * 2.4);
        let sunlight = 0.5 + (spot.0 - spot.1) / 130. + b.jitter(0.2);
        floret(
            b,
            spot,
            10.5,
            ramp(&[colour.dark(0.3), colour, colour.mix(0xffe4f4, 0.7)], sunlight),
        );
    }
}

pub fn tulip(b: &mut Brush, colour: Colour) {
    b.fill(&leaf((0., 26.), 72., 44., 0.), colour.dark(0.3));
    let petal = svg("M-4 30 C30 34 36 -6 25 -42 C2 -28 -18 2 -4 30 Z");
    for side in [-1., 1.] {
        b.at((0., 0.), side, 0., |b| {
            b.fade(&petal, &[colour.light(0.35), colour, colour.dark(0.2 - side * 0.12)]);
            for lean in [0.2, 0.4, 0.6] {
                b.fill(&leaf((2., 27.), b.range(36., 52.), 3., lean), GOLD.light(0.4).alpha(0.65));
            }
        });
    }
}

pub fn lupin(b: &mut Brush, colour: Colour) {
    b.rule((0., 60.), (0., -140.), 3., 0x3f8a48);
    for row in 0..19 {
        let down = row as f32 / 18.;
        let (size, tone) = (2.6 + 4.6 * down, colour.light(0.6 * (1. - down).powi(2)));
        for side in [-1., 1., -0.4, 0.4] {
            let spot = (side * size * 2.2, -150. + 150. * down.powf(1.25) + b.jitter(2.));
            b.model(&oval(spot, size, size * 0.85), tone.dark(0.1 - side * 0.1));
            b.dot((spot.0, spot.1 - size * 0.4), size * 0.35, colour.light(0.75));
        }
    }
}

pub fn hollyhock(b: &mut Brush, colour: Colour) {
    b.rule((0., 60.), (0., -150.), 3., 0x4f9448);
    for row in 0..13 {
        let (size, side) = (3.5 + row as f32 * 1.15, [-1., 1.][row % 2]);
        let y = -150. + 150. * (row as f32 / 12.).powf(1.4);
        veined_leaf(b, (0., y + 4.), size * 2., -side * 1.2, 0x4f9c48);
        floret(b, (side * size * 0.5, y), size, colour.light(b.range(0., 0.25)));
    }
}

/// Paints a mound of lupins and `blooms` for a bottom corner of a picture. It spreads upwards and
/// to the right from the origin.
pub fn corner_bank(b: &mut Brush, blooms: &[(Flower, Colour)]) {
    b.fill(&oval((0., 0.), 230., 110.), 0x123c40);
    let spot = |reach: f32, angle: f32| (reach * 250. * angle.sin(), reach * -125. * angle.cos());
    for i in 0..6 {
        b.at(spot(0.8, 0.08 + i as f32 * 0.14), b.range(0.45, 0.7), b.jitter(0.25), |b| {
            lupin(b, b.pick(&[0x8c5ce0, 0xf078b0, GOLD]))
        });
    }
    for _ in 0..130 {
        let angle = b.range(0., 1.6);
        veined_leaf(
            b,
            spot(b.range(0., 0.9).sqrt(), angle),
            b.range(30., 55.),
            angle + b.jitter(1.),
            b.pick(&GREENS),
        );
    }
    for i in 0..17 {
        let (bloom, colour) = blooms[i % blooms.len()];
        let place = spot((1. - i as f32 / 17.).sqrt(), (i as f32 * 0.618).fract() * 1.55);
        b.at(place, b.range(0.36, 0.54), b.jitter(1.), |b| bloom(b, colour));
    }
}
