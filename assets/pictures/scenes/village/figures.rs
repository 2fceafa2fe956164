//! People and animals. Each faces right, with its feet at the origin.

use super::super::super::kit::*;
use super::palette::{CLOTHES, Palette, TIMBER};

/// A person from the hips up, with the hips at the origin. `arms` is an SVG path.
pub fn torso(b: &mut Brush, p: &Palette, coat: Colour, arms: &str) {
    let (skin, trim) = (b.pick(&[0xf4c4a0, 0xf4c4a0, 0xd09868, 0x946040]), b.pick(&BRIGHTS));
    b.line(&svg(arms), 2.3, coat.dark(0.2));
    for hand in arms.split('M').skip(1).filter_map(|arm| trail(&format!("M{arm}")).pop()) {
        b.dot(hand, 1.3, if p.winter { trim } else { skin });
    }
    b.model(&svg("M-4.4 3 L-2.8 -3 Q-4.4 -11 0 -11.5 Q4 -11 2.8 -3 L4 3 Z"), coat);
    b.rule((-2.6, -2.6), (2.6, -2.6), 0.8, TIMBER);
    b.dot((-0.3, -14.), 2.7, b.pick(&[TIMBER, 0xb87030, 0xd8d0c8]));
    b.dot((0.8, -13.7), 2.2, skin);
    if p.winter {
        b.fill(&taper("M3 -11 Q-2 -9.5 -4 -11 Q-7 -12 -10 -8", 2.4), trim);
    }
    match b.below(2) {
        0 if p.winter => {
            b.fill(&svg("M-4.2 -15 L-2.4 -16 L-2.6 -20 L2.6 -20 L2.4 -16 L4.4 -15 Z"), INK)
        }
        0 => b.fill(&svg("M-5.5 -14.5 L-2.4 -16 Q0 -20 2.6 -16 L5.5 -15 Z"), 0xf0d080),
        _ => {
            b.fill(&svg("M-3.2 -14 Q-2 -21 3 -15.2 Z"), trim);
            b.dot((-1.6, -18.), 1.1, CREAM);
        }
    }
}

/// A whole person. `legs` and `arms` are SVG paths, and `lean` tips the body forwards.
fn person(b: &mut Brush, p: &Palette, legs: &str, arms: &str, lean: f32) {
    let coat = b.pick(&CLOTHES);
    b.line(&svg(legs), 2.3, b.pick(&CLOTHES).dark(0.6));
    b.at((0., -14.), 1., lean, |b| {
        if b.chance(0.5) {
            b.model(&svg("M-3 -2 Q-6 4 -8 8 Q0 11 6 8.5 L3 -2 Z"), b.pick(&CLOTHES));
            b.line(&svg("M-7.6 8 Q0 10.6 5.8 8.3"), 1.1, CREAM);
        }
        torso(b, p, coat, arms);
    });
}

pub fn skater(b: &mut Brush, p: &Palette) {
    let (legs, arms, lean) = b.pick(&[
        (
            "M2 -1 L0 -1 L1.5 -7 L0 -14 L-7 -12 L-14 -14 L-14.5 -12",
            "M0 -9 L6 -11 L10 -14 M0 -9 L-8 -5",
            0.8,
        ),
        (
            "M3 -1 L1 -1 L3 -7 L0 -14 L-4 -7 L-10 -4 L-9 -2",
            "M0 -9 L5 -6 L9 -8 M0 -9 L-5 -7 L-8 -3",
            0.35,
        ),
        ("M2 -1 L0 -1 L0 -14 L-3 -8 L-7 -6", "M0 -9 L5 -11 L9 -15 M0 -9 L-5 -10 L-10 -13", -0.05),
    ]);
    b.line(&svg("M-16 1.5 Q-8 0 4 0.4"), 0.6, CREAM);
    b.at((0., 0.), b.pick(&[0.8, 1.1, 1.15]), 0., |b| person(b, p, legs, arms, lean));
}

pub fn villager(b: &mut Brush, p: &Palette) {
    let legs = b.pick(&[
        "M6 -1 L4 -0.6 L2.6 -7 L0 -14 L-1.6 -7 L-5 -1.6 L-3.4 -0.6",
        "M3.6 -0.6 L1.8 -0.6 L0.6 -14 L-1.8 -0.6",
    ]);
    b.at((0., 0.), b.pick(&[0.75, 1., 1.05]), 0., |b| {
        person(b, p, legs, "M0 -9 L3 -4 L7 -3 M0 -9 L-4 -5 L-5 -1", 0.05);
        match b.below(6) {
            0 => {
                b.line(&svg("M7 -17 Q11 -9 19 -8"), 0.4, TIMBER);
                let dog = "M9 -10 L12 -6.5 L18 -7 L20 -11 L24.5 -8.6 L21 -7 L19.5 -4 L20.5 0 L19 0 L17.5 -3.4 L13.5 -3.6 L12 0 L10.6 0 L11 -5.5 Z";
                b.model(&svg(dog), b.pick(&[TIMBER, 0xb87030]));
            }
            1 => {
                b.line(&oval((8., -14.), 2.6, 3.), 0.6, TIMBER);
                b.model(&svg("M4.5 -14 L11.5 -14 L10.5 -9.5 L5.5 -9.5 Z"), 0xc08840);
            }
            2 if p.winter => {
                b.line(&svg("M-5 -15 L-12 -3 Q-10 0 -14 0 L-27 0 M-16 0 L-16 -3 M-24 0 L-24 -3"), 0.7, TIMBER);
                b.rule((-26., -3.), (-14., -3.), 1.6, 0xc8282c);
                b.at((-21., -5.5), 0.65, 0., |b| torso(b, p, b.pick(&CLOTHES), "M0 -9 L7 -3"));
            }
            2 | 3 if !p.winter => b.line(&svg("M5 0 L9 -31 M5.5 -35 L6 -31 L12 -30.5 L12.6 -34 M9 -31 L9.4 -35"), 0.8, TIMBER),
            _ => {}
        }
    });
}

pub fn sheep(b: &mut Brush, _: &Palette) {
    b.line(&svg("M-6 0 L-5 -6 M-3 0 L-4 -6 M4 0 L4 -6 M6.5 0 L5 -6"), 1.1, INK);
    b.model(&rosette((0., -9.), 9.5, 5.8, 11, 0.14), 0xe8d4b0);
    for _ in 0..14 {
        b.dot((b.jitter(6.5), b.range(-12.5, -7.)), 1.2, b.pick(&[CREAM, 0xc8b098]));
    }
    let head = (8., b.pick(&[-13., -7.]));
    b.fill(&leaf(head, 7., 4., 2.3), INK);
    b.fill(&leaf((head.0 + 1.5, head.1 + 1.), 4., 1.8, -1.), INK);
}

pub fn deer(b: &mut Brush, _: &Palette) {
    b.line(&svg("M-8 -13 L-9 -6 L-7 0 M-5 -13 L-5 0 M4 -13 L3 0 M6 -13 L8 -7 L7 0"), 1.1, TIMBER);
    let body = "M-11 -19 L-8 -18 Q-2 -19 4 -18.5 L8 -26 L6 -29 L10 -27.5 L15 -24 L10.5 -22.5 Q10 -13 6 -11 L-8 -11 Z";
    b.model(&svg(body), 0xb06830);
    b.line(
        &svg("M10 -27 Q4 -32 5 -38 M7 -31 L9 -36 M10 -27 Q14 -32 12 -37 M12 -31 L15 -33"),
        0.7,
        TIMBER,
    );
    for _ in 0..9 {
        b.dot((b.range(-7., 3.), b.range(-17., -14.)), 0.45, CREAM);
    }
}

fn horse(b: &mut Brush) {
    let coat = b.pick(&[0x8c4020, 0x60301c, 0xa86028]);
    b.line(
        &svg("M10 -20 L11 -10 L9 -1 L10.5 -0.6 M-10 -20 L-7 -13 L-10 -8 L-7 -1 L-5.5 -0.6"),
        2.4,
        coat.dark(0.45),
    );
    b.fill(&taper("M-15 -27 C-25 -30 -20 -18 -28 -12", 5.), 0x2c1c24);
    let body = "M-16 -25 Q-14 -31 -5 -29 Q2 -27 7 -31 Q12 -42 20 -43 L21 -46 L22.5 -42 L29 -33 Q28 -30 25 -31.5 L19 -35 Q17 -29 17 -23 L16 -20 L23 -16 L22 -6 L19 -6 L20.4 -14 L11 -16 Q2 -14 -7 -17.5 L-14 -10 L-18 -2 L-16.6 0 L-20.6 0 L-17.4 -11 L-15 -16 Q-17 -20 -16 -25 Z";
    b.model(&svg(body), coat);
    b.fill(&taper("M21 -43 Q11 -44 5 -29", 4.), 0x2c1c24);
    b.model(&svg("M-6 -29.4 L4 -29.4 L4 -20 L-6 -20 Z"), 0x1c7058);
    b.line(&svg("M9 -34 L16.5 -25 L-15 -22 M21 -41 L20 -35 M27 -35.5 L24 -32.5"), 1.2, 0xc8282c);
    b.dot((23., -38.6), 0.6, INK);
    for i in 0..7 {
        b.dot((15. - 4.6 * i as f32, -24.6 + 0.42 * i as f32), 0.8, GOLD);
    }
}

/// A horse that draws a sleigh in winter, and a loaded wagon in the other seasons.
pub fn carriage(b: &mut Brush, p: &Palette) {
    b.at((36., 2.), 1., 0., horse);
    b.line(&svg("M-2 -10 L42 -21 M-8 -29 Q25 -22 60 -31"), 0.8, TIMBER);
    if !p.winter {
        b.wash(&rosette((-38., -27.), 21., 17., 13, 0.1), 0xe8b848, 5., 2.6);
    }
    for x in if p.winter { &[-42., -33., -17.][..] } else { &[-15.] } {
        b.at((*x, -21.), 1.05, 0., |b| torso(b, p, b.pick(&CLOTHES[1..]), "M0 -9 L4 -5 L8 -7"));
    }
    if p.winter {
        let body = svg(
            "M-55 -34 C-44 -35 -48 -21 -34 -21 Q-26 -21 -24 -24 Q-20 -16 -10 -19 Q-5 -21 -4 -28 C4 -24 0 -7 -10 -7 L-42 -7 C-54 -9 -50 -26 -55 -34 Z",
        );
        b.model(&body, 0xc81c28);
        b.line(&body, 0.9, GOLD);
        b.line(&svg("M-44 -16 C-44 -9 -34 -10 -30 -14 C-26 -18 -16 -8 -9 -13"), 0.7, GOLD);
        b.line(
            &svg("M-57 0 L-2 0 C10 -1 9 -14 3 -11 M-42 -7 L-45 0 M-27 -7 L-27 0 M-12 -7 L-9 0"),
            1.4,
            TIMBER,
        );
    } else {
        b.wash(&svg("M-60 -22 L-4 -22 L-8 -9 L-56 -9 Z"), 0x2c68a0, 6., PI / 2.);
        for hub in [(-46., -8.), (-17., -8.)] {
            b.line(&oval(hub, 9., 9.), 1.7, 0xa82824);
            for spoke in 0..10 {
                b.rule(hub, polar(hub, 9., spoke as f32 * TAU / 10.), 0.8, GOLD);
            }
        }
    }
}
