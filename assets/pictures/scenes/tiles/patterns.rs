//! Ornamental patterns, each for a square from -50 to 50.

use super::super::super::kit::*;
use super::flora::*;
use super::palette::{Palette, WHITE};

pub const LAYOUTS: [Motif; 13] = [
    wheel, star, ogee, quatrefoil, whirl, compass, wreath, lozenge, scales, lace, interlace, spray,
    quarters,
];
const FLOWERS: [Motif; 4] = [tulip, carnation, palmette, pomegranate];
const DIAGONAL: f32 = PI / 4.;
const PEN: f32 = 0.6;

pub fn ground(b: &mut Brush, p: &Palette) {
    b.fill(&rect(-51., -51., 102., 102.), p.ground);
}

/// Paints a ring of `count` motifs that point outwards, `out` units from the centre.
fn ring(
    b: &mut Brush,
    p: &Palette,
    motif: Motif,
    (count, start): (usize, f32),
    out: f32,
    size: f32,
) {
    around(b, count, start, |b| b.at((0., -out), size, 0., |b| motif(b, p)));
}

fn heart(b: &mut Brush, p: &Palette, radius: f32) {
    b.at((0., 0.), radius / 50., 0., |b| rose(b, p));
}

fn beads(b: &mut Brush, count: usize, out: f32, radius: f32, colour: Colour) {
    around(b, count, 0., |b| b.dot((0., -out), radius, colour));
}

/// The same pigments with the ground and the main colour exchanged.
fn reversed(p: &Palette) -> Palette {
    Palette { ground: p.main, main: p.ground, leaf: p.ground, ..*p }
}

fn spikes(points: usize, outer: f32, inner: f32) -> tiny_skia::Path {
    polygon(
        (0..2 * points)
            .map(|i| polar((0., 0.), [outer, inner][i % 2], PI * i as f32 / points as f32)),
    )
}

fn wheel(b: &mut Brush, p: &Palette) {
    around(b, 4, DIAGONAL, |b| mirrored(b, |b| b.at((2., -46.), 0.2, 1.2, |b| scroll(b, p))));
    ring(b, p, b.pick(&FLOWERS), (4, DIAGONAL), 46., 0.2);
    ring(b, p, hyacinth, (8, PI / 8.), 20., 0.24);
    ring(b, &Palette { main: p.second, second: p.accent, ..*p }, tulip, (4, 0.), 15., 0.33);
    ring(b, p, b.pick(&FLOWERS), (4, DIAGONAL), 15., 0.28);
    heart(b, p, 17.);
}

fn star(b: &mut Brush, p: &Palette) {
    around(b, 4, DIAGONAL, |b| b.at((0., -70.), 0.2, PI, |b| palmette(b, p)));
    around(b, 8, PI / 8., |b| blossom(b, (0., -46.), 5., p.accent, WHITE));
    for (size, colour) in [(50., p.second), (45., p.ground), (42., p.main)] {
        inked(b, &spikes(8, size, size * 0.765), colour, PEN);
    }
    ring(b, &reversed(p), b.pick(&FLOWERS), (8, 0.), 14., 0.23);
    heart(b, &reversed(p), 14.);
}

fn ogee(b: &mut Brush, p: &Palette) {
    let (frame, flower) = (
        svg(
            "M0 -50 C6 -30 40 -30 40 0 C40 30 6 30 0 50 C-6 30 -40 30 -40 0 C-40 -30 -6 -30 0 -50 Z",
        ),
        b.pick(&FLOWERS),
    );
    for corner in [(-50., -50.), (50., -50.), (-50., 50.), (50., 50.)] {
        b.at(corner, 1., 0., |b| {
            ring(b, p, saz, (12, 0.), 17., 0.2);
            heart(b, p, 19.);
        });
    }
    b.line(&frame, 8., p.second);
    inked(b, &frame, p.main, PEN);
    mirrored(b, |b| {
        b.at((2., 31.), 0.36, 0.6, |b| saz(b, &reversed(p)));
        b.at((13., 8.), 0.25, 0.7, |b| hyacinth(b, &reversed(p)));
        blossom(b, (28., 8.), 4.5, p.second, p.accent);
    });
    b.rule((0., 38.), (0., 10.), 1.4, p.ground);
    b.at((0., 14.), 0.46, 0., |b| flower(b, &reversed(p)));
}

fn quatrefoil(b: &mut Brush, p: &Palette) {
    around(b, 4, DIAGONAL, |b| {
        inked(b, &rosette((0., -70.), 30., 30., 16, 0.12), p.main, PEN);
        b.at((0., -69.), 0.24, PI, |b| carnation(b, &reversed(p)));
    });
    for (size, colour) in [(1., p.main), (0.94, p.second), (0.82, p.ground)] {
        b.at((0., 0.), size, 0., |b| around(b, 4, 0., |b| b.dot((0., -25.), 24.5, colour)));
    }
    ring(b, p, saz, (4, DIAGONAL), 8., 0.2);
    ring(b, p, b.pick(&FLOWERS), (4, 0.), 9., 0.29);
    heart(b, p, 11.);
}

fn whirl(b: &mut Brush, p: &Palette) {
    ring(b, p, b.pick(&FLOWERS), (4, DIAGONAL), 40., 0.26);
    around(b, 4, 0., |b| mirrored(b, |b| blossom(b, (21., -44.), 5., p.main, p.accent)));
    for (start, leaf) in [(0., p.leaf), (PI / 6., p.second)] {
        around(b, 6, start, |b| b.at((0., -10.), 0.4, 0.45, |b| saz(b, &Palette { leaf, ..*p })));
    }
    heart(b, p, 16.);
}

fn compass(b: &mut Brush, p: &Palette) {
    around(b, 4, DIAGONAL, |b| b.at((0., -70.), 0.46, 0., |b| rose(b, p)));
    for (radius, colour) in [(48., p.main), (41., p.second), (38., p.ground)] {
        inked(b, &oval((0., 0.), radius, radius), colour, PEN);
    }
    beads(b, 36, 44.5, 1.8, p.ground);
    let points = b.pick(&[6, 8, 12]);
    around(b, points, PI / points as f32, |b| blossom(b, (0., -30.), 4.6, p.accent, WHITE));
    around(b, points, 0., |b| {
        inked(b, &svg("M0 0 L-6 -18 L0 -38 Z"), p.main, PEN);
        inked(b, &svg("M0 0 L6 -18 L0 -38 Z"), p.second, PEN);
    });
    heart(b, p, 11.);
}

fn wreath(b: &mut Brush, p: &Palette) {
    ring(b, p, b.pick(&FLOWERS), (4, DIAGONAL), 44., 0.23);
    around(b, 20, 0., |b| {
        inked(b, &leaf((0., -41.), 15., 6., 1.2), p.leaf, PEN);
        inked(b, &leaf((0., -41.), 14., 6., 2.3), p.second, PEN);
        b.dot((0., -41.), 1.8, p.accent);
    });
    inked(b, &rosette((0., 0.), 32., 32., 16, 0.12), p.main, PEN);
    beads(b, 32, 26.5, 1., p.ground);
    heart(b, &reversed(p), 24.);
}

fn lozenge(b: &mut Brush, p: &Palette) {
    let flower = b.pick(&FLOWERS);
    around(b, 4, DIAGONAL, |b| {
        mirrored(b, |b| b.at((4., -44.), 0.15, 1.5, |b| scroll(b, p)));
        b.at((0., -39.), 0.26, 0., |b| flower(b, p));
        inked(b, &rect(-38., -38., 76., 8.), p.main, PEN);
        for i in -4..4_i8 {
            b.fill(&leaf((f32::from(i) * 8., -34.), 8., 4., PI / 2.), p.ground);
        }
    });
    ring(b, p, palmette, (4, 0.), 8., 0.28);
    ring(b, p, hyacinth, (4, DIAGONAL), 10., 0.18);
    heart(b, p, 10.);
}

fn scales(b: &mut Brush, p: &Palette) {
    let flower = b.pick(&FLOWERS);
    for row in 0..7 {
        for column in 0..4 {
            let centre =
                (33.3 * (column as f32 - 1.5 + (row % 2) as f32 / 2.), 19. * row as f32 - 52.);
            b.at(centre, 1., 0., |b| {
                inked(b, &oval((0., 0.), 18.5, 21.), [p.main, p.second][row % 2], PEN);
                inked(b, &oval((0., 0.), 15., 17.5), p.ground, PEN);
                b.at((0., 6.), 0.21, 0., |b| flower(b, p));
            });
        }
    }
}

fn lace(b: &mut Brush, p: &Palette) {
    b.line(&rect(-47., -47., 94., 94.), 3., p.second);
    around(b, 4, 0., |b| mirrored(b, |b| b.at((3., -30.), 0.22, 1.45, |b| scroll(b, p))));
    ring(b, p, b.pick(&FLOWERS), (4, DIAGONAL), 30., 0.3);
    ring(b, p, tulip, (4, 0.), 26., 0.19);
    inked(b, &spikes(b.pick(&[6, 12, 16]), 26., 18.), p.accent, PEN);
    heart(b, p, 17.);
}

fn interlace(b: &mut Brush, p: &Palette) {
    for (width, colour) in [(6.5, p.main), (2.2, p.second)] {
        around(b, 4, DIAGONAL, |b| b.line(&oval((0., -70.7), 50., 50.), width, colour));
        b.line(&oval((0., 0.), 47., 47.), width, colour);
    }
    around(b, 4, DIAGONAL, |b| {
        b.at((0., -60.), 0.17, 0., |b| rose(b, p));
        b.at((0., -25.), 0.18, 0., |b| palmette(b, p));
        mirrored(b, |b| b.at((7., -32.), 0.16, 1.3, |b| saz(b, p)));
    });
    around(b, 4, 0., |b| blossom(b, (0., -46.), 6., p.accent, WHITE));
    heart(b, p, 17.);
}

fn spray(b: &mut Brush, p: &Palette) {
    b.line(&rect(-48., -48., 96., 96.), 5., p.main);
    let (tall, low) = (b.pick(&FLOWERS), b.pick(&FLOWERS));
    mirrored(b, |b| {
        b.line(&svg("M0 44 L0 -10 M0 44 Q2 10 20 -12 M0 44 Q6 24 18 20"), 1.3, p.leaf);
        b.at((3., 43.), 0.36, 1.15, |b| saz(b, p));
        b.at((20., -12.), 0.32, 0.5, |b| hyacinth(b, p));
        b.at((17., 21.), 0.3, 0.9, |b| low(b, &Palette { main: p.second, second: p.main, ..*p }));
        blossom(b, (36., -9.), 5., p.accent, WHITE);
        inked(b, &leaf((0., 14.), 19., 7., 0.4), p.leaf, PEN);
    });
    b.at((0., -4.), 0.38, 0., |b| tall(b, p));
}

fn quarters(b: &mut Brush, p: &Palette) {
    let flower = b.pick(&FLOWERS);
    for (i, centre) in [(-25., -25.), (25., -25.), (25., 25.), (-25., 25.)].into_iter().enumerate()
    {
        let p = &if i % 2 == 0 { reversed(p) } else { *p };
        b.at(centre, 0.495, 0., |b| {
            ground(b, p);
            ring(b, p, flower, (4, DIAGONAL), 20., 0.42);
            ring(b, &Palette { main: p.second, ..*p }, tulip, (4, 0.), 20., 0.27);
            heart(b, p, 23.);
        });
    }
}

/// A tile of the running vine that frames the panel. Neighbours have successive `index`es.
pub fn vine(b: &mut Brush, p: &Palette, index: usize) {
    ground(b, p);
    b.squashed(1., [1., -1.][index % 2], |b| {
        b.line(&svg("M-50 0 C-25 -34 25 -34 50 0"), 3.4, p.leaf);
        mirrored(b, |b| b.at((50., 2.), 0.42, -0.9, |b| saz(b, p)));
        let (main, second) = b.pick(&[
            (p.main, p.second),
            (p.second, p.main),
            (p.accent, p.main),
            (p.leaf, p.second),
        ]);
        let p = &Palette { main, second, ..*p };
        mirrored(b, |b| blossom(b, (38., 23.), 9., p.second, p.accent));
        if b.chance(0.3) {
            b.at((0., 4.), 0.62, 0., |b| rose(b, p));
        } else {
            b.at((0., -27.), 0.62, PI, |b| b.pick(&FLOWERS)(b, p));
        }
    });
    around(b, 2, 0., |b| {
        inked(b, &rect(-54., 37., 108., 14.), p.second, 1.4);
        for i in 0..8 {
            b.fill(&leaf((i as f32 * 12.5 - 49., 48.), 13., 5., 0.9), p.accent);
        }
    });
}

/// A corner of the frame.
pub fn boss(b: &mut Brush, p: &Palette) {
    b.fill(&rect(-51., -51., 102., 102.), p.accent);
    ring(b, p, palmette, (4, DIAGONAL), 36., 0.3);
    heart(b, p, 42.);
}

/// A tile of an arcade with a flower under each arch.
pub fn frieze(b: &mut Brush, p: &Palette, index: usize) {
    ground(b, &reversed(p));
    let arch = svg("M-48 52 L-48 10 C-48 -26 -12 -24 0 -46 C12 -24 48 -26 48 10 L48 52 Z");
    b.line(&arch, 8., p.second);
    inked(b, &arch, p.ground, 1.4);
    mirrored(b, |b| {
        blossom(b, (50., -36.), 13., p.ground, p.accent);
        b.at((6., 48.), 0.45, 0.5, |b| saz(b, p));
    });
    b.at((0., 44.), 0.68, 0., |b| {
        FLOWERS[index % 4](b, &Palette { main: b.pick(&[p.main, p.second, p.accent]), ..*p })
    });
}
