//! Flowers, leaves, birds and the blocks that are made of them.

use super::super::super::kit::*;
use super::blocks::Choice;
use super::needle::Quilt;

const BROWN: Colour = 0x6c4428;

/// Sews a narrow bias strip along an SVG path.
pub fn stem(q: &mut Quilt, notation: &str, width: f32) {
    let stroke = tiny_skia::Stroke { width, ..Default::default() };
    if let Some(strip) = svg(notation).stroke(&stroke, 2.) {
        q.applique(&strip, q.green());
    }
}

pub fn foliage(q: &mut Quilt, root: Spot, length: f32, angle: f32) {
    let turned = q.season() == Season::Autumn && q.chance(0.5);
    let fabric = if turned { q.bright(q.pick(&[0, 2, 5])) } else { q.green() };
    q.at(root, length / 30., angle, |q| {
        let outline = match q.season() {
            Season::Winter => svg("M0 0 Q-2 -5 -8 -6 Q-4 -11 -9 -15 Q-4 -18 -6 -23 Q-1 -24 0 -31 Q1 -24 6 -23 Q4 -18 9 -15 Q4 -11 8 -6 Q2 -5 0 0 Z"),
            _ => leaf((0., 0.), 30., 15., 0.),
        };
        q.applique(&outline, fabric);
        q.stitch(&svg("M0 -3 L0 -24"));
    });
}

pub fn rose(q: &mut Quilt, radius: f32, hue: usize) {
    let lobes = q.pick(&[6, 7, 8]);
    q.applique(&rosette((0., 0.), radius, radius, lobes, 0.22), q.deep(hue));
    q.applique(&rosette((0., 0.), radius * 0.68, radius * 0.68, lobes, 0.25), q.bright(hue));
    q.applique(&oval((0., 0.), radius * 0.3, radius * 0.3), q.bright(2));
    if radius > 22. {
        q.around(9, |q, _| q.knot((0., radius * 0.42), 1.6, CREAM));
    }
}

/// Sews one of several flowers, centred on the origin and pointing up.
pub fn flower(q: &mut Quilt, radius: f32) {
    let hue = q.pick(&[0, 0, 1, 2, 4, 4, 5]);
    match (q.below(5), q.season()) {
        (0, _) | (1, Season::Spring) => {
            q.at((0., radius * 0.7), radius / 22., 0., |q| tulip(q, hue))
        }
        (1 | 2, _) => {
            let (outer, inner) = (q.deep(hue), q.bright(hue));
            q.around(10, |q, i| {
                q.applique(&leaf((0., 0.), radius * 1.15, radius * 0.5, 0.), [outer, inner][i % 2])
            });
            q.applique(&oval((0., 0.), radius * 0.33, radius * 0.33), q.deep(2));
        }
        _ => rose(q, radius, hue),
    }
}

fn tulip(q: &mut Quilt, hue: usize) {
    q.applique(&leaf((0., 0.), 42., 24., 0.), q.bright(hue));
    let petals = q.deep(hue);
    for side in [1., -1.] {
        q.at((0., 0.), side, 0., |q| {
            q.applique(&svg("M0 1 C22 0 14 -22 21 -35 C4 -31 -3 -16 0 1 Z"), petals)
        });
    }
}

pub fn berries(q: &mut Quilt, centre: Spot, radius: f32) {
    let fabric = q.deep(q.pick(&[0, 0, 4]));
    for i in 0..3 {
        q.applique(
            &oval(polar(centre, radius * 1.15, i as f32 * TAU / 3.), radius, radius),
            fabric,
        );
    }
}

/// Sews a bird about 90 long that faces right, with its feet at the origin.
pub fn bird(q: &mut Quilt, hue: usize) {
    q.embroider(&svg("M-2 -12 L-3 0 L2 0 M6 -12 L6 0 L11 0"), BROWN);
    for (i, angle) in [-1.25, -1.85, -1.55].into_iter().enumerate() {
        q.applique(&leaf((-14., -22.), 40., 10., angle), q.deep(hue + i / 2));
    }
    q.applique(&svg("M30 -52 L43 -47 L30 -43 Z"), q.deep(2));
    q.applique(
        &svg("M-24 -24 Q0 -32 8 -46 C14 -62 34 -58 32 -43 C34 -12 0 0 -24 -24 Z"),
        q.deep(hue),
    );
    q.applique(&svg("M32 -42 C33 -22 18 -10 2 -12 Q20 -24 20 -38 Z"), q.bright(5));
    q.applique(&svg("M14 -34 C10 -14 -12 -18 -26 -38 Q0 -48 14 -34 Z"), q.bright(hue));
    q.stitch(&svg("M8 -33 Q-4 -32 -16 -36 M6 -28 Q-2 -25 -11 -30"));
    q.knot((24., -49.), 3., CREAM);
    q.knot((24., -49.), 1.8, INK);
}

/// Sews a flowering vine along the x axis.
pub fn vine(q: &mut Quilt, length: f32) {
    let count = (length / 84.).round();
    let step = length / count;
    for i in 0..count as usize {
        let side = if i % 2 == 0 { 1. } else { -1. };
        q.at((i as f32 * step, 0.), step / 84., 0., |q| {
            for gap in [8., 14.] {
                q.stitch(&svg(&format!("M0 {0} Q42 {1} 84 {0}", side * gap, side * (40. + gap))));
            }
            stem(
                q,
                &format!(
                    "M0 0 Q42 {} 84 0 M14 {} Q26 {} 42 {}",
                    side * 40.,
                    side * 11.,
                    side * 12.,
                    side * -6.
                ),
                4.,
            );
            foliage(q, (6., side * 5.), 27., PI / 2. + side * 1.25);
            foliage(q, (10., side * 7.), 28., PI / 2. - side * 1.4);
            foliage(q, (62., side * 15.), 27., PI / 2. + side * 0.35);
            berries(q, (73., side * -17.), 4.6);
            q.at((43., side * -8.), 1., PI / 2. - side * 0.9, |q| flower(q, q.range(18., 21.)));
        });
    }
}

pub fn tulips(q: &mut Quilt, [deep, ..]: Choice) {
    let hue = q.pick(&[0, 4, 5]);
    q.at((0., 0.), 1., PI / 4., |q| {
        q.around(4, |q, _| {
            stem(q, "M0 0 L0 -52", 5.);
            for angle in [-0.8, 0.8] {
                foliage(q, (0., -20.), 40., angle);
            }
            q.at((0., -48.), 1., 0., |q| tulip(q, hue));
        });
    });
    q.applique(&rosette((0., 0.), 15., 15., 8, 0.2), deep);
}

pub fn wreath(q: &mut Quilt, _: Choice) {
    let hue = q.pick(&[0, 4]);
    q.around(4, |q, _| {
        stem(q, "M0 -48 C27 -48 48 -27 48 0", 4.5);
        for (root, angle) in [((20., -44.), 1.1), ((20., -44.), 2.9), ((37., -31.), 1.5)] {
            foliage(q, root, 26., angle);
        }
        berries(q, (58., -58.), 5.);
    });
    q.around(4, |q, _| q.at((0., -48.), 1., 0., |q| rose(q, 21., hue)));
}

pub fn butterfly(q: &mut Quilt, [deep, other, bright, _]: Choice) {
    for side in [1., -1.] {
        q.at((0., 0.), side, 0., |q| {
            q.applique(&svg("M2 0 C60 -8 66 40 42 58 C20 68 6 40 2 0 Z"), other);
            q.applique(&svg("M2 -8 C20 -56 62 -68 68 -50 C72 -14 44 10 2 4 Z"), deep);
            q.applique(&leaf((12., -8.), 58., 24., 0.9), bright);
            q.applique(&oval((34., 32.), 11., 13.), bright);
            q.embroider(&svg("M1 -28 Q4 -58 16 -60 Q22 -56 15 -52"), 0xa87838);
        });
    }
    q.applique(&oval((0., 6.), 6., 36.), q.deep(2));
}

pub fn hearts(q: &mut Quilt, [deep, other, bright, _]: Choice) {
    let heart = svg("M0 0 C-50 -36 -26 -74 0 -52 C26 -74 50 -36 0 0 Z");
    q.around(4, |q, i| {
        q.at((5., -5.), 1.15, PI / 4., |q| {
            q.applique(&heart, [deep, other][i % 2]);
            q.at((0., -17.), 0.48, 0., |q| q.applique(&heart, bright));
        });
    });
}

pub fn songbird(q: &mut Quilt, _: Choice) {
    stem(q, "M-68 52 Q0 24 66 38", 5.);
    for (root, angle) in
        [((-48., 45.), 2.2), ((-14., 37.), 2.4), ((22., 34.), 2.2), ((46., 35.), 0.5)]
    {
        foliage(q, root, 32., angle);
    }
    q.at((-42., -44.), 1., -0.4, |q| flower(q, 20.));
    berries(q, (56., 54.), 5.5);
    q.at((4., 33.), 1.35, 0., |q| bird(q, q.below(2)));
}

pub fn oak_leaves(q: &mut Quilt, [deep, other, bright, _]: Choice) {
    q.around(4, |q, _| {
        for side in [1., -1.] {
            q.at((0., 0.), side, PI / 4., |q| {
                q.applique(&svg("M0 -18 C20 -22 22 -40 8 -38 C34 -46 28 -66 9 -59 C26 -72 18 -82 7 -77 Q8 -94 0 -95 Z"), deep);
            });
        }
        q.embroider(&svg("M0 -20 L0 -46"), BROWN);
        q.applique(&oval((0., -58.), 7., 11.), bright);
        q.applique(&svg("M-9 -54 C-9 -40 9 -40 9 -54 Z"), other);
    });
    q.applique(&oval((0., 0.), 22., 22.), other);
    q.applique(&rosette((0., 0.), 14., 14., 4, 0.6), bright);
}
