//! Porcelain and glass. Each piece stands at the origin and is about 100 units high.

use super::super::super::kit::*;
use super::books::fleuron;
use super::lettering::write;
use super::materials::*;
use tiny_skia::Path;

const COBALT: Colour = 0x1f449c;
const WHITE: Colour = 0xf4f2e8;

/// The colours of a china pattern: its background, flowers, leaves and borders.
type Ware = [Colour; 4];
const WARES: [Ware; 5] = [
    [WHITE, COBALT, 0x4a74c0, COBALT],
    [WHITE, 0xd8486c, 0x4c8c50, 0x2c8c94],
    [WHITE, 0xd44c24, COBALT, 0x1c2c6c],
    [0x1c3488, GILT, 0x9cc0dc, 0x101c50],
    [0xf0c448, 0xc83c48, 0x2c7c5c, 0x2c6c8c],
];

fn peony(b: &mut Brush, centre: Spot, radius: f32, [ground, flower, green, _]: Ware) {
    for i in 0..7 {
        let angle = i as f32 * 0.9 + b.jitter(0.3);
        b.fill(
            &leaf(polar(centre, radius, angle), radius * 0.85, radius * 0.3, angle + 0.6),
            green,
        );
    }
    for (share, lobes) in [(1., 8), (0.7, 6), (0.38, 5)] {
        let petals = rosette(centre, radius * share, radius * share, lobes, 0.3);
        b.radiate(&petals, centre, radius * share, &[ground, flower.mix(ground, 0.3), flower]);
        b.line(&petals, 0.4, ground);
    }
}

/// Paints `shape` as flowered china, with a patterned border at each y in `borders`.
pub fn porcelain(b: &mut Brush, shape: &Path, borders: &[f32]) {
    let (ware, area) = (b.pick(&WARES), shape.bounds());
    b.inside(shape, |b| {
        b.fill(shape, ware[0]);
        for _ in 0..70 {
            fleuron(b, b.within(shape), 2.2, 5, ware[2]);
        }
        for i in -2..=2 {
            let centre =
                (i as f32 * 19., area.top() + area.height() * 0.55 + (i % 2 * i) as f32 * 12. - 5.);
            peony(b, centre, if i == 0 { 11. } else { 6.5 }, ware);
        }
        for &y in borders {
            let band = svg(&format!("M-50 {y} Q0 {} 50 {y}", y + 3.));
            b.line(&band, 8., GILT);
            b.line(&band, 6.4, ware[3]);
            for i in -7..=7 {
                fleuron(b, (i as f32 * 6., y + 1.5 - (i * i) as f32 * 0.02), 2.6, 4, WHITE);
            }
        }
    });
    glaze(b, shape);
}

pub fn jar(b: &mut Brush) {
    let profile = b.pick(&[
        "M0 -95 Q15 -94 16 -85 L13 -80 C42 -72 30 -30 17 -6 L19 0",
        "M0 -95 L16 -95 C4 -80 8 -70 18 -60 C40 -40 28 -14 15 -5 L17 0",
    ]);
    brass(b, &oval((0., -97.), 4., 4.));
    porcelain(b, &turned(profile), &[-86., -73., -9.]);
}

pub fn planter(b: &mut Brush) {
    porcelain(b, &turned("M33 -58 L29 -52 C36 -30 28 -10 18 -5 L21 0"), &[-52., -6.]);
}

pub fn plate(b: &mut Brush) {
    let (ware, centre) = (b.pick(&WARES[..3]), (0., -51.));
    let edge = rosette(centre, 47., 47., 18, 0.04);
    b.fill(&edge, ware[3]);
    b.line(&edge, 1.4, GILT);
    b.dot(centre, 32., WHITE);
    b.line(&oval(centre, 31., 31.), 1.2, GILT);
    for i in 0..12 {
        let angle = i as f32 * TAU / 12.;
        b.dot(polar(centre, 39., angle), 5.8, WHITE);
        fleuron(b, polar(centre, 39., angle), 5., 6, ware[1]);
        fleuron(b, polar(centre, 39., angle + 0.26), 3., 4, GILT);
        if i % 2 == 0 {
            peony(b, polar(centre, 22., angle), 4.5, ware);
        }
    }
    peony(b, centre, 10., ware);
    b.rim(&oval(centre, 32., 32.), (-4., 4.), 4., INK.alpha(0.4));
    b.rim(&edge, (5., -4.), 8., INK.alpha(0.4));
    b.line(&svg("M-24 -1 Q-14 -3 -17 -13 M24 -1 Q14 -3 17 -13 M-20 -3 L20 -3"), 3.5, 0x3a1c10);
}

pub fn teapot(b: &mut Brush) {
    let handle = svg("M-32 -62 C-68 -82 -66 -28 -34 -24");
    b.line(&handle, 7., 0xbcb8b8);
    brass_wire(b, &handle, 3.);
    let spout = svg("M32 -18 C56 -22 48 -56 61 -70 L53 -71 C40 -62 46 -46 32 -44 Z");
    b.model(&spout, 0xe4e0d8);
    b.line(&spout, 0.9, GILT);
    brass(b, &oval((0., -90.), 5., 6.));
    porcelain(b, &turned("M0 -86 Q16 -84 20 -73 C50 -64 48 -16 22 -6 L25 0"), &[-71., -7.]);
}

pub fn teacup(b: &mut Brush) {
    brass_wire(b, &svg("M38 -58 C74 -70 62 -24 28 -24"), 6.);
    b.model(&turned("M62 -12 Q46 -1 22 0"), WHITE);
    b.rule((-62., -12.), (62., -12.), 2.5, GILT);
    porcelain(b, &turned("M44 -72 C40 -40 36 -20 16 -14 L20 -10"), &[-69.]);
}

pub fn bottles(b: &mut Brush) {
    for (x, scale, glass, name) in
        [(0., 1., 0x2c9c64, "OIL"), (24., 0.64, 0xd8841c, "AMBER"), (-24., 0.56, 0x2c54d0, "INK")]
    {
        b.at((x, 0.), scale, 0., |b| {
            let body = turned("M8 -86 L6 -82 L6 -70 Q19 -66 19 -54 L19 -4 L16 0");
            b.model(&turned("M0 -101 Q12 -96 4 -86"), glass.light(0.4));
            b.fade(&body, &[glass.light(0.4), glass.dark(0.3), glass, glass.light(0.3)]);
            b.fill(&rect(-15., -44., 30., 26.), IVORY);
            b.line(&rect(-13., -42., 26., 22.), 0.8, 0x9c1f24);
            write(b, name, (0., -31.), (22., 7.), SOOT);
            glaze(b, &body);
        });
    }
}

pub fn fruit(b: &mut Brush) {
    let colours = match b.season() {
        Season::Spring => [0xf0d038, 0x9cc040],
        Season::Summer => [0xf89c58, 0xe8543c],
        Season::Autumn => [0xc42c24, 0xd8b038],
        Season::Winter => [0xf4841c, 0xb82430],
    };
    for (i, spot) in [(0., -82.), (-15., -69.), (15., -70.), (-29., -54.), (28., -54.), (0., -56.)]
        .into_iter()
        .enumerate()
    {
        b.model(&leaf(spot, 24., 9., spot.0 / 24. + 0.4), 0x4c8c3c);
        b.dot(spot, 14., colours[i % 2]);
        glaze(b, &oval(spot, 14., 14.));
        b.dot((spot.0 - 2., spot.1 - 7.), 1.2, MAHOGANY);
    }
    porcelain(b, &turned("M47 -48 C42 -24 18 -20 8 -16 Q6 -6 24 0"), &[-46., -2.]);
    for i in 0..26 {
        let spot = (30. + b.jitter(13. - i as f32 * 0.45), -58. + i as f32 * 1.5);
        b.radiate(
            &oval(spot, 4.2, 4.6),
            (spot.0 + 1.5, spot.1 - 1.5),
            6.,
            &[0xd8b0dc, 0x6c2c74, 0x28103c],
        );
    }
}
