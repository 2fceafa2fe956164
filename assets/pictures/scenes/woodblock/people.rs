//! Travellers, each about 70 units high, standing at the origin and facing right.

use super::super::super::kit::*;
use super::inks::*;

const SKIN: Colour = 0xf4d4ac;
const DYES: [Colour; 7] = [INDIGO, 0xc43838, 0x3c7cac, 0x744888, 0x3c8468, 0xe09838, 0xe88c98];

fn robe(b: &mut Brush, outline: &str, dye: Colour) {
    let (shape, striped) = (svg(outline), b.chance(0.4));
    b.inside(&shape, |b| {
        b.fade(&shape, &[dye, dye, dye.light(0.3)]);
        for i in 0..14 {
            if striped {
                b.rule(
                    (i as f32 * 3.5 - 22., 0.),
                    (i as f32 * 3.5 - 18., -60.),
                    0.7,
                    PAPER.alpha(0.7),
                );
            } else {
                b.fill(&rosette(b.within(&shape), 1.9, 1.9, 5, 0.5), PAPER);
            }
        }
    });
    b.line(&shape, 0.9, KEY);
}

pub fn lady(b: &mut Brush) {
    let dye = b.pick(&DYES);
    robe(b, "M-3 -55 Q-10 -50 -7 -36 Q-6 -16 -14 0 L10 0 Q5 -12 8 -32 Q10 -48 3 -54 Z", dye);
    print(
        b,
        &svg("M-14 -43 L-7 -41 L8 -41 L8 -33 L-7 -33 L-14 -29 Z"),
        &[b.pick(&[STRAW, KEY, VERMILION])],
    );
    robe(b, "M-2 -51 Q4 -44 13 -44 L12 -26 Q2 -22 -2 -38 Z", dye);
    print(b, &oval((2., -59.), 4., 5.), &[PAPER]);
    b.fill(&svg("M6 -62 Q4 -69 -2 -66 Q-8 -72 -9 -64 Q-8 -57 -2 -56 Q0 -62 6 -62 Z"), KEY);
    b.rule((-10., -69.), (1., -64.), 0.9, GOLD);
}

pub fn lady_with_parasol(b: &mut Brush) {
    b.at((12., -43.), 1., -0.42, |b| {
        b.rule((0., 0.), (0., -43.), 1.1, KEY);
        let dye = b.pick(&DYES);
        print(b, &svg("M-26 -30 Q0 -52 26 -30 Q0 -26 -26 -30 Z"), &[dye, PAPER, dye]);
        for i in -4..=4 {
            b.rule((0., -41.), (i as f32 * 5.6, -29.), 0.4, KEY);
        }
    });
    lady(b);
}

pub fn walker(b: &mut Brush) {
    let stride = b.range(6., 11.);
    let legs = svg(&format!(
        "M1 -26 L{stride} -14 L{stride} -2 L{} -1 M-2 -26 L-3 -13 L{} -2 L{} -1",
        stride + 4.,
        -stride,
        3. - stride
    ));
    b.line(&legs, 5., KEY);
    b.line(&legs, 3.2, b.pick(&[SKIN, 0x5c84ac]));
    robe(b, "M0 -53 Q-10 -48 -10 -22 L10 -24 Q8 -34 10 -46 L6 -52 Z", b.pick(&DYES));
    b.rule((-9., -33.), (8., -34.), 2.6, KEY);
    print(b, &svg("M0 -48 L8 -42 L16 -45 L17 -42 L6 -37 L-2 -42 Z"), &[SKIN]);
    print(b, &oval((6., -56.), 4., 4.6), &[SKIN]);
    print(b, &svg("M-10 -57 Q-2 -65 6 -68 Q13 -63 20 -55 Z"), &[PAPER, STRAW]);
}

pub fn pilgrim(b: &mut Brush) {
    print(b, &rect(-21., -57., 14., 27.), &[STRAW, BARK]);
    b.line(&svg("M-21 -48 L-7 -48 M-21 -39 L-7 -39 M15 -56 L22 0"), 1.3, KEY);
    walker(b);
}

pub fn porter(b: &mut Brush) {
    walker(b);
    b.line(&svg("M-28 -47 Q0 -53 30 -47"), 2., BARK);
    for x in [-26., 28.] {
        b.line(&polyline([(x - 8., -20.), (x, -47.), (x + 8., -20.)]), 0.7, KEY);
        print(b, &rosette((x, -22.), 8., 6., 7, 0.3), &[b.pick(&DYES).light(0.3)]);
        print(
            b,
            &polygon([(x - 10., -21.), (x + 10., -21.), (x + 7., -11.), (x - 7., -11.)]),
            &[STRAW],
        );
    }
}
