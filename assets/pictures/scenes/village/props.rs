//! Small things about the village, each with its foot at the origin.

use super::super::super::kit::*;
use super::buildings::{courses, roof};
use super::figures::{torso, villager};
use super::palette::{CLOTHES, Palette, TIMBER};
use super::trees;

pub fn lamp(b: &mut Brush, p: &Palette) {
    if p.lamps {
        b.glow((0., -42.), 22., 0xffc850, 0.9);
        b.squashed(1., 0.3, |b| b.glow((0., 8.), 36., 0xffd070, 0.75));
    }
    b.fill(&svg("M-2 0 L-0.6 -8 L-0.6 -37 L-2.6 -38 L-4.4 -46 L0 -51 L4.4 -46 L2.6 -38 L0.6 -37 L0.6 -8 L2 0 Z"), INK);
    b.fill(&svg("M-1.8 -39 L-3.2 -45.4 L3.2 -45.4 L1.8 -39 Z"), 0xfff4c0);
}

pub fn fence(b: &mut Brush, p: &Palette) {
    let slope = b.jitter(0.16);
    for x in [-22., -11., 0., 11., 22.] {
        b.rule((x, x * slope), (x + b.jitter(1.), x * slope - 13.), 1.8, TIMBER);
    }
    for y in [-5., -10.] {
        b.rule((-24., y - 24. * slope), (24., y + 24. * slope), 1.4, 0x8c5c40);
        b.rule((-24., y - 1. - 24. * slope), (24., y - 1. + 24. * slope), 0.8, p.ground);
    }
}

pub fn stall(b: &mut Brush, p: &Palette) {
    let stripe = b.pick(&CLOTHES);
    b.glow((0., -14.), 40., 0xffc050, if p.lamps { 0.7 } else { 0. });
    b.fade(&rect(-18., -30., 36., 20.), &[0xffe090, 0xb06028]);
    b.at((b.jitter(9.), -10.), 0.85, 0., |b| torso(b, p, b.pick(&CLOTHES), "M0 -9 L6 -3"));
    b.wash(&rect(-19., -11., 38., 11.), 0x8c5434, 5., 0.);
    b.line(&svg("M-18 0 L-18 -30 M18 0 L18 -30"), 1.5, TIMBER);
    for x in [-13., -4., 5., 13.] {
        let wares = b.pick(&BRIGHTS);
        for _ in 0..8 {
            b.dot((x + b.jitter(3.), b.range(-14., -11.)), 1.3, b.vary(wares, 0.3));
        }
    }
    for i in 0..9 {
        let (x, colour) = (i as f32 * 5. - 22.5, [stripe, CREAM][i % 2]);
        b.dot((x + 2.5, -30.), 2.5, colour.dark(0.15));
        b.fill(
            &polygon([(x, -30.), (x * 0.75, -40.), (x * 0.75 + 3.75, -40.), (x + 5., -30.)]),
            colour,
        );
    }
    if p.winter {
        b.fill(&rosette((0., -40.), 19., 3., 12, 0.2), p.ground);
    }
}

/// A Christmas tree in winter, and a maypole in the other seasons.
pub fn festive_tree(b: &mut Brush, p: &Palette) {
    if p.winter {
        b.glow((0., -40.), 70., 0xffc860, 0.6);
        trees::conifer(b, p, 105., 12);
        for _ in 0..70 {
            let down = b.range(0.02, 1.).sqrt();
            let spot = (b.jitter(27.) * down, -106. + 92. * down);
            b.glow(spot, 4.5, GOLD, 0.7);
            b.dot(spot, 1.5, b.pick(&[0xfff4c0, 0xe82828, GOLD]));
        }
        b.glow((0., -113.), 16., GOLD, 0.9);
        b.fill(
            &polygon((0..10).map(|i| polar((0., -113.), [7., 3.][i % 2], i as f32 * TAU / 10.))),
            0xfff0a0,
        );
        return;
    }
    b.rule((0., 0.), (0., -92.), 2.4, CREAM);
    for (i, colour) in BRIGHTS.into_iter().enumerate().take(6) {
        let (x, y) = (i as f32 * 13. - 32., (i % 2) as f32 * 8. - 2.);
        b.line(&svg(&format!("M0 -88 Q{} -40 {x} {}", x * 0.4, y - 15.)), 1.2, colour);
        b.at((x, y), -0.85 * x.signum(), 0., |b| villager(b, p));
    }
    b.at((0., -84.), 0.6, 0., |b| trees::shrub(b, p));
}

fn snowman(b: &mut Brush, p: &Palette) {
    b.line(&svg("M-5 -19 L-15 -25 M-12 -23 L-13 -28 M5 -19 L15 -23"), 0.8, TIMBER);
    for (y, radius) in [(-7., 9.), (-18., 6.6), (-27., 4.6)] {
        b.radiate(
            &oval((0., y), radius, radius),
            (3., y - 3.),
            radius * 1.6,
            &[p.ground, p.turf(0.15), p.shade],
        );
        b.dot((1.4, y - 1.), 0.7, INK);
    }
    b.fill(&leaf((3., -27.), 6., 1.6, 1.6), 0xf07020);
    b.line(&svg("M4 -23 Q0 -21.5 -4 -23 L-5 -15"), 2., b.pick(&CLOTHES));
    b.fill(&svg("M-6 -30 L-3.4 -31.6 L-3.6 -37 L3 -37.4 L3.2 -32 L6 -31 Z"), INK);
}

/// A snowman, a tree in blossom, a haystack, or a heap of pumpkins.
pub fn seasonal(b: &mut Brush, p: &Palette) {
    match b.season() {
        Season::Winter => snowman(b, p),
        Season::Spring => b.at((0., 0.), 0.7, 0., |b| trees::broadleaf(b, p)),
        Season::Autumn if b.chance(0.6) => {
            for i in 0..7 {
                let (x, y, colour) = (b.jitter(17.), i as f32 * 1.3 - 10., b.vary(0xf07818, 0.3));
                b.rule((x, y), (x + 1., y - 6.4), 1.2, 0x40582c);
                for rib in [-3., 3., 0.] {
                    b.model(&oval((x + rib, y), 3.2, 4.6), colour);
                }
            }
        }
        _ => {
            b.rule((0., 0.), (0., -41.), 1.2, TIMBER);
            b.wash(
                &svg("M-18 0 C-20 -20 -8 -32 0 -35 C8 -32 20 -20 18 0 Q0 4 -18 0 Z"),
                0xe8b040,
                4.,
                0.,
            );
        }
    }
}

pub fn well(b: &mut Brush, p: &Palette) {
    b.line(&svg("M-9 -8 L-9 -26 M9 -8 L9 -26 M-9 -20 L13 -20 L13 -17 M0 -20 L0 -16"), 1.3, TIMBER);
    b.model(&svg("M-2.6 -16 L2.6 -16 L2 -11.5 L-2 -11.5 Z"), 0xb87840);
    courses(b, &svg("M-11 -10 L11 -10 L11 0 Q0 4 -11 0 Z"), 0x948898, (5., 3.));
    roof(b, p, [(-9., -33.), (9., -33.), (14., -24.), (-14., -24.)]);
}

pub fn woodpile(b: &mut Brush, p: &Palette) {
    for row in 0..4 {
        for log in 0..7 - row {
            let end = (log as f32 * 4.8 + row as f32 * 2.4 - 14., -2. - 4. * row as f32);
            b.dot(end, 2.7, TIMBER);
            b.dot(end, 2., b.vary(0xe0a868, 0.3));
            b.line(&oval(end, 0.9, 0.9), 0.3, TIMBER);
        }
    }
    if p.winter {
        b.fill(&taper("M-16 -6 C-9 -22 9 -22 16 -7", 4.), p.ground);
    }
}

pub fn dovecote(b: &mut Brush, p: &Palette) {
    b.line(&svg("M0 0 L0 -28 M-5 -28 L0 -22 L5 -28 M-10 -28 L10 -28"), 1.6, TIMBER);
    courses(b, &rect(-7., -42., 14., 13.), 0x4c90a8, (20., 2.6));
    for x in [-3.4, 3.4] {
        b.fill(&oval((x, -32.), 1.8, 2.8), INK);
        b.fill(&leaf((x * 1.6, -31.), 7., 3.6, x * 0.5), CREAM);
    }
    roof(b, p, [(-1., -51.), (1., -51.), (10., -41.), (-10., -41.)]);
}

pub fn swan(b: &mut Brush, _: &Palette) {
    let (size, plumage, head) = b.pick(&[(1., 0xffffff, 0xffffff), (0.65, 0xb08860, 0x14684c)]);
    b.at((0., 0.), size, 0., |b| {
        b.line(&oval((0., 0.), 15., 2.4), 0.5, CREAM.alpha(0.6));
        b.line(&svg("M7 -2 C12 -6 3 -14 8 -15.4 L10 -14.4"), 2.2, head);
        b.fill(&leaf((10., -14.6), 4., 1.6, 2.1), 0xf07020);
        b.fade(
            &svg("M-12 -7 L-8 -5 Q-8 -11 0 -7 L9 -4 Q10 1 0 0.6 Q-9 1 -12 -7 Z"),
            &[plumage, plumage.dark(0.2)],
        );
    });
}

pub fn boat(b: &mut Brush, p: &Palette) {
    for x in [-9., 8.] {
        b.at((x, -5.), -0.9 * x.signum(), 0., |b| torso(b, p, b.pick(&CLOTHES), "M0 -9 L6 -4"));
    }
    b.model(&svg("M-22 -8 Q0 -4 25 -10 Q20 1 12 1 L-19 1 Z"), b.pick(&CLOTHES));
    b.line(&svg("M-22 -8 Q0 -4 25 -10 M3 -9 L-9 5"), 1.2, 0xf0d8a0);
}
