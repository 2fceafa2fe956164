//! What the shops sell. Each ware stands on the origin and is about 32 wide and 40 high, with y up.

use super::super::super::kit::*;
use super::furniture::posy;
use super::view::{GILT, IVORY, SOOT, round};

const ENAMELS: [Colour; 7] = [0xc83834, 0x3468ac, 0xeab838, 0x3c8c5c, 0xe888a0, 0x68b8bc, IVORY];

pub fn fruit(b: &mut Brush) {
    let colour = b.pick(&[0xd03028, 0xf08c20, 0x94bc3c, 0xf4d038, 0x7c3068, 0x4c9444, 0xe8dcb0]);
    for row in (0..4).rev() {
        for i in 0..5 - row {
            let x = (i as f32 - (4 - row) as f32 / 2.) * 7. + b.jitter(0.8);
            let y = 11. + row as f32 * 6.;
            b.dot((x, y), 4.4, colour.dark(0.45));
            b.dot((x + 0.4, y + 0.5), 3.6, b.vary(colour, 0.2));
            b.dot((x + 1.3, y + 1.6), 1.1, colour.light(0.6));
        }
    }
    round(b, &svg("M-15 0 L15 0 L18 9 L-18 9 Z"), 0xc09458);
    b.fill(&rect(-5., 2., 10., 6.), IVORY);
}

pub fn baking(b: &mut Brush) {
    match b.below(4) {
        0 => {
            round(b, &svg("M-16 0 C-22 24 22 24 16 0 Z"), 0xcc8438);
            b.line(&svg("M-10 8 L-6 14 M-2 8 L2 15 M6 8 L10 13"), 2., 0xf8e0a8);
        }
        1 => {
            round(b, &oval((0., 9.), 15., 9.), 0xb87030);
            round(b, &oval((0., 21.), 9., 7.), 0xd89848);
        }
        _ => {
            let icing = b.pick(&[0xf4b0c0, 0xfff8e8, 0x6c3824, 0xf8e080]);
            round(b, &svg("M-8 0 L-2 3 L-2 8 L-17 10 L17 10 L2 8 L2 3 L8 0 Z"), 0xdce4e8);
            round(b, &rect(-14., 10., 28., 17.), icing);
            b.rule((-13., 17.), (13., 17.), 2.4, 0xb83040);
            for x in [-10., -3.3, 3.3, 10.] {
                b.dot((x, 27.), 3.4, IVORY);
                b.dot((x, 30.5), 2., 0xc82030);
            }
        }
    }
}

pub fn toy(b: &mut Brush) {
    let colour = b.pick(&ENAMELS[..4]);
    match b.below(4) {
        0 => {
            for (x, y, radius) in [
                (-6., 35., 3.4),
                (6., 35., 3.4),
                (0., 13., 10.),
                (0., 28., 7.5),
                (-10., 17., 4.),
                (10., 17., 4.),
                (-9., 4., 4.6),
                (9., 4., 4.6),
            ] {
                round(b, &oval((x, y), radius, radius), 0xd89c48);
            }
            b.line(&svg("M-3 30 L-3 29.5 M3 30 L3 29.5 M-0.5 26 L0.5 26"), 1.8, SOOT);
            b.rule((-4., 21.), (4., 21.), 3., colour);
        }
        1 => {
            b.fill(&svg("M1 10 L1 42 L16 10 Z M-1 10 L-1 36 L-14 10 Z"), 0xfffcf0);
            round(b, &svg("M-17 8 L18 8 L10 0 L-11 0 Z"), colour);
        }
        2 => {
            round(
                b,
                &svg("M-17 5 L-17 27 L-5 27 L-5 18 L8 18 L7 28 L14 28 L13 18 L17 16 L17 5 Z"),
                colour,
            );
            b.fill(&rect(-14., 17., 6., 7.), IVORY);
            for x in [-10., 1., 12.] {
                b.dot((x, 5.), 5., SOOT);
                b.dot((x, 5.), 2.6, GILT);
            }
        }
        _ => {
            round(b, &rect(-13., 0., 26., 22.), IVORY);
            b.line(&svg("M-12 3 L-6 19 L0 3 L6 19 L12 3"), 1.5, colour);
            b.line(&svg("M-12 2 L12 2 M-12 21 L12 21 M-9 33 L3 23"), 3.5, colour);
        }
    }
}

pub fn jar(b: &mut Brush) {
    let (glass, sweets) = (svg("M-11 0 L-11 27 L-7 32 L7 32 L11 27 L11 0 Z"), b.pick(&ENAMELS));
    round(b, &glass, sweets.dark(0.15));
    for _ in 0..20 {
        b.dot((b.jitter(8.), b.range(3., 26.)), 2.3, b.pick(&[sweets, sweets.light(0.6)]));
    }
    b.fill(&oval((0., 12.), 7., 4.), IVORY);
    b.rule((7., 18.), (7., 27.), 1.5, 0x30ffffff);
    round(b, &rect(-8., 32., 16., 5.), b.pick(&[SOOT, GILT, 0xc83834]));
}

pub fn china(b: &mut Brush) {
    if b.chance(0.4) {
        return baking(b);
    }
    let glaze = b.pick(&ENAMELS);
    b.line(&svg("M-10 19 C-21 22 -20 6 -10 7 M10 8 Q16 9 17 20 M0 24 L0 27"), 3., glaze);
    round(b, &svg("M-7 0 C-20 12 -9 25 0 24 C9 25 20 12 7 0 Z"), glaze);
    b.fill(&rosette((0., 12.), 5., 5., 6, 0.4), b.pick(&ENAMELS));
}

pub fn hardware(b: &mut Brush) {
    let metal = b.pick(&[0xb0bcc4, 0xd07c44, 0x3c8c5c, 0xc83834, IVORY]);
    let (handle, body) = b.pick(&[
        ("M-12 24 C-12 42 12 42 12 24", "M-9 0 L-13 24 L13 24 L9 0 Z"),
        ("M-8 18 C-12 38 12 38 8 18 M10 8 L19 20", "M-13 0 C-15 28 15 28 13 0 Z"),
        ("M-10 22 C-22 24 -20 6 -10 6 M6 5 L18 27 M15 30 L21 26", "M-11 0 L-11 26 L6 26 L6 0 Z"),
    ]);
    b.line(&svg(handle), 2.4, metal.dark(0.25));
    round(b, &svg(body), metal);
}

pub fn vase(b: &mut Brush) {
    round(b, &svg("M-7 0 L-10 20 L10 20 L7 0 Z"), b.pick(&[0xa8b4bc, 0xc0704c, 0x54847c]));
    b.at((0., 22.), 0.95, 0., posy);
}

pub fn hat(b: &mut Brush) {
    let (felt, band) = (b.pick(&ENAMELS), b.pick(&ENAMELS));
    round(b, &rect(-11., 0., 22., 14.), band.light(0.4));
    b.line(&svg("M-6 1 L-6 13 M0 1 L0 13 M6 1 L6 13 M0 14 L0 22"), 2., IVORY);
    b.at((0., 23.), 1., b.jitter(0.3), |b| {
        round(b, &svg("M-18 0 Q0 -6 18 0 L9 3 C9 16 -9 16 -9 3 Z"), felt);
        b.rule((-8., 4.), (8., 4.), 3., felt.dark(0.6));
        b.fill(&leaf((5., 4.), 17., 6., 2.6), band);
    });
}

pub fn books(b: &mut Brush) {
    for i in 0..5 {
        let (x, height) = (i as f32 * 6.6 - 16., b.range(24., 37.));
        round(b, &rect(x, 0., 6.2, height), b.pick(&ENAMELS).dark(0.15));
        b.fill(&rect(x + 1., height - 10., 4.2, 4.), GILT);
    }
}
