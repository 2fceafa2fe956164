//! The garden's birds, butterflies, bees and cat.

use super::super::kit::*;
use super::cottage::path_at;

fn butterfly(b: &mut Brush, colour: Colour, accent: Colour) {
    let fore = svg("M1 -2 C10 -34 40 -48 54 -40 C56 -20 44 0 1 2 Z");
    let hind = svg("M1 0 C30 -6 48 8 40 26 C30 46 6 36 1 0 Z");
    for side in [-1., 0.95] {
        b.at((0., 0.), side, 0., |b| {
            for (wing, fan, reach) in [(&hind, 1.75, 39.), (&fore, 0.62, 50.)] {
                b.line(wing, 3., CREAM);
                b.radiate(wing, (0., 0.), 50., &[accent, colour, colour]);
                b.inside(wing, |b| {
                    for i in 0..5 {
                        b.rule((0., 0.), polar((0., 0.), 70., fan + 0.24 * i as f32), 1., INK);
                    }
                    b.line(wing, 7., INK);
                    let eyespot = polar((0., 0.), reach * 0.75, fan + 0.45);
                    for (radius, ring) in [(7., INK), (5.4, CREAM), (3., accent.dark(0.3))] {
                        b.dot(eyespot, radius, ring);
                    }
                });
            }
            for spot in [
                (51., -37.),
                (51., -29.),
                (48., -21.),
                (44., -40.),
                (39., 21.),
                (34., 29.),
                (26., 32.),
            ] {
                b.dot(spot, 1.4, CREAM);
            }
            b.line(&svg("M0 -12 Q3 -30 12 -36"), 1.2, INK);
        });
    }
    b.model(&oval((0., 5.), 3.6, 19.), 0x4c3040);
}

fn songbird(b: &mut Brush, back: Colour, breast: Colour) {
    b.line(&svg("M0 22 L2 38 L9 39 M10 20 L13 37 L20 37"), 1.8, 0x6c4030);
    for i in 0..4 {
        b.model(&leaf((-18., 8.), 52., 8., -2.05 + i as f32 * 0.11), back.dark(0.25));
    }
    b.model(&svg("M37 -28 L52 -22 L37 -18 Z"), 0xf5a02a);
    let body = svg("M39 -22 C38 -44 8 -46 2 -24 Q-8 -8 -30 4 C-14 34 42 36 39 -22 Z");
    b.line(&body, 2.5, CREAM);
    b.wash(&body, back, 8., -2.2);
    b.inside(&body, |b| {
        b.wash(&oval((8., 26.), 32., 20.), CREAM, 7., -2.2);
        b.wash(&oval((32., -4.), 20., 24.), breast, 7., -2.8);
    });
    for (length, tone) in [(48., back.dark(0.4)), (33., back.light(0.6)), (26., back)] {
        for i in 0..5 {
            b.model(
                &leaf(
                    (11., -12. + i as f32 * 2.),
                    length - i as f32 * 2.5,
                    7.,
                    -1.85 - i as f32 * 0.1,
                ),
                tone,
            );
        }
    }
    b.dot((27., -27.), 4.4, CREAM);
    b.dot((27., -27.), 3.3, INK);
    b.dot((28., -28.), 1., 0xffffff);
}

fn bird_bath(b: &mut Brush) {
    let stone = 0xd8d0d8;
    b.wash(&svg("M-16 20 Q-6 44 -18 70 Q-20 90 -10 104 L-30 122 Q0 132 30 122 L10 104 Q20 90 18 70 Q6 44 16 20 Z"), stone, 9., 0.);
    b.wash(&svg("M-78 0 Q-60 36 0 36 Q60 36 78 0 Z"), stone.dark(0.15), 9., 0.);
    b.model(&rosette((0., 0.), 82., 20., 18, 0.06), stone.light(0.6));
    b.wash(&oval((0., 0.), 68., 13.), 0x48b8e0, 12., PI / 2.);
    b.at((-56., -28.), 0.8, 0.1, |b| songbird(b, 0x8c6040, 0xf5602a));
    b.at((58., -26.), -0.75, 0., |b| songbird(b, 0x68983c, 0xffd83c));
}

fn cat(b: &mut Brush) {
    let (fur, stripe) = (0xf09038, 0xb85420);
    b.fill(&oval((0., 0.), 52., 9.), INK.alpha(0.35));
    let tail = svg("M24 -6 C64 0 66 -30 54 -46 Q48 -58 58 -66");
    b.line(&tail, 13., stripe);
    b.line(&tail, 9., fur);
    let body = svg("M-20 -76 C-30 -50 -48 -22 -32 0 L32 0 C48 -22 30 -50 20 -76 Z");
    let head = svg(
        "M-27 -96 L-27 -126 L-9 -112 Q0 -114 9 -112 L27 -126 L27 -96 C36 -62 -36 -62 -27 -96 Z",
    );
    for part in [&body, &head] {
        b.line(part, 2.5, stripe.dark(0.4));
        b.wash(part, fur, 8., 0.);
        b.inside(part, |b| {
            for i in 0..14 {
                let side = [-1., 1.][i % 2];
                b.fill(
                    &leaf((side * 44., -8. - 13. * (i / 2) as f32), 28., 6., -side * 1.4),
                    stripe,
                );
            }
            b.fade(&oval((0., -52.), 14., 34.), &[CREAM, CREAM, CREAM.alpha(0.)]);
        });
    }
    for side in [-1., 1.] {
        b.at((0., 0.), side, 0., |b| {
            b.line(&svg("M17 -34 L16 -4 M1 -26 L1 -4"), 1.4, stripe);
            b.model(&oval((9., -2.), 9., 5.5), CREAM);
            b.fill(&svg("M23 -119 L23 -106 L14 -111 Z"), 0xf8b0a8);
            b.fill(&oval((12., -94.), 6., 5.), 0xb8e060);
            b.fill(&oval((12., -94.), 2.8, 4.5), INK);
            b.dot((13., -96.), 1.1, 0xffffff);
            b.line(&svg("M0 -84 Q2 -77 8 -80"), 1.1, INK);
            b.line(&svg("M12 -83 L40 -87 M12 -81 L39 -78"), 0.8, CREAM);
        });
    }
    b.fill(&svg("M-4 -87 L4 -87 L0 -82 Z"), 0xd85868);
}

fn bee(b: &mut Brush) {
    for lean in [-0.6, 0.1] {
        b.fill(&leaf((1., -4.), 18., 11., lean), 0xf0fcff.alpha(0.9));
    }
    let body = oval((0., 0.), 11., 7.5);
    b.model(&body, GOLD);
    b.inside(&body, |b| b.line(&svg("M-6 -9 L-6 9 M1 -9 L1 9"), 3.4, INK));
    b.dot((11., 0.), 4.6, INK);
}

pub fn arrive(b: &mut Brush) {
    b.at((path_at(850.).0, 850.), 1.25, 0., cat);
    b.at((430., 575.), 1.1, 0., bird_bath);
    let perches = svg("M90 110 Q130 210 290 198 M1536 112 Q1440 160 1310 149");
    b.line(&perches, 7., 0x5c3830);
    b.line(&perches, 2., 0x9c6848);
    b.at((215., 150.), 1.25, 0., |b| songbird(b, 0x2c78d8, 0xffd040));
    b.at((1370., 105.), -1.15, 0., |b| songbird(b, 0x485078, 0xf04858));
    b.at((880., 163.), 0.7, 0., |b| songbird(b, 0x14a3a0, 0xff9848));
    let butterflies = [
        (690., 150., 0.72, 0xf5822a, GOLD),
        (1040., 105., 0.62, 0xffdc40, 0xe23d3a),
        (455., 320., 0.6, 0xe2508f, CREAM),
        (400., 195., 0.5, 0x9868f0, CREAM),
        (445., 70., 0.55, 0x2673c9, GOLD),
        (1440., 300., 0.7, 0xf5602a, GOLD),
        (180., 760., 1., 0x30b0f8, 0xc8fff0),
        (1240., 720., 0.95, 0x38d8c0, 0xfff080),
        (745., 965., 0.8, 0x9868f0, 0xffc0e8),
        (150., 305., 0.55, 0xffdc40, CREAM),
    ];
    for (x, y, scale, colour, accent) in butterflies {
        b.at((x, y), scale, b.jitter(0.7), |b| butterfly(b, colour, accent));
    }
    for spot in [
        (590., 50.),
        (905., 50.),
        (1190., 195.),
        (660., 295.),
        (985., 610.),
        (560., 860.),
        (1400., 860.),
    ] {
        b.at(spot, b.pick(&[-1., 1.]), b.jitter(0.4), bee);
    }
}
