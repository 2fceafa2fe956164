//! Shoppers and cyclists. Figures face right and are drawn in centimetres with y up.

use super::super::super::kit::*;
use super::furniture::{footing, posy};
use super::view::*;

const SUITS: [Colour; 6] = [0x585c6c, 0x8c5c38, 0x2c4070, 0xc8a870, 0x5c7048, 0xa07850];
const FROCKS: [Colour; 8] =
    [0xd04048, 0x3c7cb8, 0xecbc40, 0x389080, 0xe88ca0, 0x7c5ca0, 0xe07c44, 0x88b8d8];

/// Paints someone on foot, facing right if `facing` is 1 and left if it is -1. `role` selects the
/// kind of figure, such as a man with a dog or a woman with a pram.
pub fn shopper(b: &mut Brush, foot: Point, facing: f32, role: usize) {
    stand(b, foot, 1., |b| footing(b, 22.));
    stand(b, foot, facing * b.range(0.95, 1.03), |b| match role % 9 {
        0 | 4 | 8 => man(b, b.pick(&SUITS)),
        1 => {
            woman(b);
            b.at((-40., -3.), 1., 0., child);
        }
        3 => {
            man(b, b.pick(&SUITS));
            b.line(&svg("M17 86 Q38 44 64 34"), 0.9, 0x6c3020);
            b.at((52., 0.), 1., 0., dog);
        }
        7 => {
            woman(b);
            pram(b);
        }
        _ => woman(b),
    });
}

/// Paints a head centred on the origin, and returns the colour of the skin.
pub fn head(b: &mut Brush, female: bool, outfit: Colour) -> Colour {
    let skin = b.pick(&[0xf0c0a0, 0xe8b490, 0xf4ccb0, 0xe0a884, 0xf0c0a0, 0xa87050]);
    let hair = b.pick(&[0x4c2c1c, 0x2c2020, 0x9c5428, 0xcca050, 0x6c4428, 0xb8b0a8]);
    b.fill(&rect(-4., -17., 7., 12.), skin.dark(0.22));
    let face = svg("M-8 2 C-8 13 8 13 8 3 L8 1 L10 -3 L8 -4 Q8 -11 3 -11 Q-7 -8 -8 2 Z");
    b.blend(&face, (-6., -4.), (6., 0.), &[skin.mix(0x904038, 0.4), skin]);
    b.glow((3., -3.), 4., 0xe06060, 0.35);
    b.line(&svg("M3.5 1 L5.6 1 M3 3.2 L6.5 3.4"), 0.8, 0x50402828);
    b.rule((5., -6.4), (7.2, -6.2), 1., if female { 0xc03038 } else { skin.dark(0.35) });
    let locks = if female {
        "M7 6 C4 16 -12 14 -11 1 C-16 -8 -6 -13 -2 -7 Q-4 0 1 4 Z"
    } else {
        "M7 7 C2 14 -11 12 -9 0 L-6 -6 L-3 2 L0 1 L0 6 Z"
    };
    round(b, &svg(locks), hair);
    let hat = b.pick(if female {
        &[
            "M-17 3 Q0 4 17 11 L7 11 C4 19 -9 16 -9 7 Z",
            "M-10 6 L-9 14 Q0 18 6 15 L7 9 Z",
            "M6 8 C0 18 -14 12 -12 -2 L-16 -12 L-6 -8 L2 -13 Q-4 0 6 8 Z",
        ]
    } else {
        &[
            "M-14 5 Q0 3 15 6 L8 8 L6 17 L0 15.5 L-7 17 L-9 8 Z",
            "M-10 4 L15 5 L9 8 Q6 15 -9 12 Z",
            "M-13 6 L13 6 L9 8 C9 21 -9 21 -9 8 Z",
        ]
    });
    if b.chance(0.8) {
        round(b, &svg(hat), outfit);
    }
    skin
}

pub fn woman(b: &mut Brush) {
    let (colour, trim) = (b.vary(b.pick(&FROCKS), 0.2), b.pick(&FROCKS));
    let coat = b.chance(match b.season() {
        Season::Summer => 0.1,
        Season::Winter => 1.,
        _ => 0.6,
    });
    let top = if coat { colour } else { b.pick(&[colour, IVORY, colour.light(0.5)]) };
    let skin = head_at(b, (2., 156.), true, trim);
    let stride = b.range(0.03, 0.22);
    for (swing, shade) in [(-stride, 0.25), (stride, 0.05)] {
        b.at((0., 80.), 1., swing, |b| {
            round(
                b,
                &svg("M-5 -25 Q-8 -45 -3 -66 L-3 -74 L3 -76 L2 -66 Q4 -45 5 -25 Z"),
                skin.dark(shade),
            );
            b.fill(
                &svg("M-4 -71 L3 -76 L11 -79 L11 -81 L2 -81 L-2 -77 L-2 -81 L-4 -81 Z"),
                trim.dark(0.6),
            );
        });
    }
    b.line(&svg("M8 132 L14 110 L22 96"), 6.5, top.dark(0.35));
    b.dot((23., 94.), 3., skin);
    let flare = if coat { b.range(0.65, 0.85) } else { b.range(0.85, 1.1) };
    b.squashed(flare, 1., |b| {
        let skirt =
            svg("M-10 107 Q-24 90 -33 46 Q-22 38 -10 41 Q2 36 12 41 Q24 39 31 47 Q23 90 11 107 Z");
        round(b, &skirt, colour);
        b.inside(&skirt, |b| {
            let (print, size) = (b.pick(&[IVORY, IVORY, trim.light(0.4)]), b.range(1.2, 3.));
            let pattern = if coat { 0 } else { b.below(4) };
            for i in (-5..=5).map(|i| i as f32).filter(|_| pattern == 1) {
                b.rule((i * 2., 107.), (i * 7., 36.), 2., print.alpha(0.7));
            }
            if pattern == 2 {
                b.line(&svg("M-32 54 Q0 42 32 54 M-30 61 Q0 49 30 61"), 3., print);
            }
            for i in (0..90).filter(|_| pattern == 3) {
                let spot = (
                    (i % 9) as f32 * 8. - 34. + (i / 9 % 2) as f32 * 4.,
                    40. + (i / 9) as f32 * 7.,
                );
                b.fill(&rosette(spot, size, size, 5, 0.3), print.alpha(0.85));
            }
            b.fill(
                &taper("M-7 104 Q-17 70 -21 30 M-2 100 Q-6 70 -7 28 M5 102 Q10 70 13 30", 5.),
                INK.alpha(0.25),
            );
        });
    });
    round(b, &svg("M-8 105 Q-15 126 -13 136 L-3 143 L5 142 L11 137 Q18 124 12 117 L9 105 Z"), top);
    b.rule((-8., 106.), (9., 106.), 3.4, trim.dark(0.45));
    b.fill(&svg("M-5 144 L-7 138 L3 134 L5 139 L9 135 L10 139 L5 143 Z"), IVORY);
    for y in [130., 122., 114.] {
        b.dot((7., y), 1., top.dark(0.6));
    }
    let carries = b.below(3);
    round(b, &svg("M-12 137 Q-4 140 -3 132 L-5 112 L8 106 L7 101 Q-10 103 -12 109 Z"), top);
    b.fill(&oval((10., 103.), 4., 2.6), skin);
    b.line(&svg("M-9 88 Q0 126 9 88"), 1.4, 0x5c3820);
    if carries == 0 {
        round(b, &svg("M-9 90 L9 90 L11 75 L-11 75 Z"), trim.dark(0.35));
    } else {
        b.at((0., 88.), 0.6, 0., if carries == 1 { posy } else { super::goods::baking });
        round(b, &svg("M-15 90 L15 90 L11 73 L-11 73 Z"), 0xcc9c54);
        b.line(
            &svg("M-14 86 L14 86 M-13 82 L13 82 M-12 77 L12 77 M-5 89 L-4 74 M5 89 L4 74"),
            0.8,
            0x7c5028,
        );
    }
}

/// Paints a schoolchild with a satchel, and sometimes a balloon.
fn child(b: &mut Brush) {
    let (blazer, girl) = (b.pick(&FROCKS).dark(0.15), b.chance(0.5));
    footing(b, 12.);
    let skin = head_at(b, (1., 104.), girl, blazer);
    for swing in [-0.2, 0.2] {
        b.at((0., 52.), 1., swing, |b| {
            round(b, &rect(-3.5, -30., 7., 30.), skin);
            round(b, &rect(-3.5, -48., 7., 19.), IVORY);
            b.rule((-2., -50.), (7., -50.), 4.5, 0x3c2820);
        });
    }
    let hem = if girl { 19. } else { 11. };
    round(b, &polygon([(-9., 62.), (9., 62.), (hem, 38.), (-hem, 38.)]), 0x646478);
    round(b, &svg("M-3 92 L-11 87 L-12 56 L11 56 L10 86 L4 92 Z"), blazer);
    b.fill(&svg("M0 92 L7 90 L6 78 Z"), IVORY);
    round(b, &rect(-20., 60., 12., 19.), 0x8c5428);
    round(b, &svg("M-7 86 L0 87 L4 73 L16 72 L16 66 L-2 66 Z"), blazer);
    b.dot((18., 69.), 3., skin);
    if b.chance(0.5) {
        b.line(&svg("M18 69 Q16 120 -4 142"), 0.6, IVORY);
        round(b, &oval((-6., 155.), 12., 14.), b.pick(&FROCKS));
    }
}

fn head_at(b: &mut Brush, centre: Spot, female: bool, outfit: Colour) -> Colour {
    let mut skin = 0;
    b.at(centre, 1., b.jitter(0.1), |b| skin = head(b, female, outfit));
    skin
}

pub fn man(b: &mut Brush, suit: Colour) {
    let (trousers, stride) = (b.pick(&[suit, 0x4c4c58]), b.range(0.06, 0.22));
    let skin = head_at(b, (3., 165.), false, suit.dark(0.15));
    for (swing, shade) in [(-stride, 0.35), (stride, 0.1)] {
        b.at((0., 92.), 1., swing, |b| {
            round(b, &svg("M-7 -84 L4 -84 L16 -89 L16 -92 L-7 -92 Z"), 0x3c2820);
            round(b, &svg("M-11 0 L-7 -44 L-8 -86 L6 -85 L8 -42 L11 0 Z"), trousers.dark(shade));
        });
    }
    b.line(&svg("M10 140 L15 114 L18 92"), 8., suit.dark(0.35));
    b.dot((18., 86.), 3.6, skin);
    let hem = if b.season() == Season::Summer || b.chance(0.3) { 80. } else { 50. };
    round(
        b,
        &svg(&format!(
            "M-3 153 L-16 145 Q-18 125 -14 108 L-19 {hem} Q0 {} 17 {hem} L14 110 Q18 130 14 145 L6 152 Z",
            hem - 5.
        )),
        suit,
    );
    b.fill(&svg("M-1 153 L8 151 L11 144 L9 124 Z"), IVORY);
    b.fill(&leaf((6., 150.), 26., 4., 0.12), b.pick(&FROCKS).dark(0.3));
    b.line(&svg("M-3 152 L0 140 L9 120 L8 82 M-6 96 L3 96"), 1., suit.dark(0.55));
    round(b, &svg("M-16 144 Q-7 149 -5 138 L-8 115 L-4 91 L-12 89 L-19 113 Z"), suit);
    b.dot((-8., 86.), 3.8, skin);
    match b.below(3) {
        0 => round(b, &rect(-25., 56., 34., 26.), 0x7c4828),
        1 => b.fill(&taper("M-8 86 L-24 2", 4.5), SOOT),
        _ => round(b, &svg("M-22 82 L8 92 L10 85 L-20 74 Z"), IVORY),
    }
}

fn dog(b: &mut Brush) {
    let coat = b.pick(&[IVORY, 0xc08848, 0x484048]);
    footing(b, 15.);
    b.line(
        &svg("M-13 20 L-19 9 L-19 1 M-9 20 L-8 1 M8 20 L4 1 M11 20 L17 2 M-15 28 Q-22 33 -20 41"),
        3.8,
        coat.dark(0.15),
    );
    round(
        b,
        &svg("M-17 20 Q-18 31 -8 30 L7 30 L12 42 Q19 45 22 39 L30 36 L29 31 L18 30 Q16 16 6 16 Z"),
        coat,
    );
    b.fill(&svg("M12 43 L17 42 L13 33 Z M-8 30 L3 30 Q-2 18 -8 30 Z"), 0x6c4028);
    b.line(&svg("M20 38 L20.4 38 M29.5 35 L30 35"), 1.8, SOOT);
}

fn pram(b: &mut Brush) {
    b.line(&svg("M22 96 L40 70 M48 18 Q70 50 92 18"), 2., 0xc8ccd4);
    round(b, &oval((66., 72.), 26., 7.), IVORY);
    round(b, &svg("M36 72 L78 72 L76 102 Q106 100 106 72 Q104 40 72 40 Q40 40 36 72 Z"), 0x303c64);
    b.line(&svg("M44 64 Q72 50 99 64 M78 72 L98 93"), 1., IVORY);
    for x in [48., 92.] {
        spokes(b, (x, 20.), 19.);
    }
}

fn spokes(b: &mut Brush, hub: Spot, radius: f32) {
    for i in 0..18 {
        b.rule(hub, polar(hub, radius, TAU * i as f32 / 18.), 0.5, 0xe0e4e8);
    }
    b.line(&oval(hub, radius, radius), 3.8, SOOT);
    b.line(&oval(hub, radius - 2.6, radius - 2.6), 1.3, 0xe0e4e8);
}

/// Paints a bicycle that heads towards the viewer, with its front wheel near `x`, `z`.
pub fn bicycle(b: &mut Brush, x: f32, z: f32, ridden: bool) {
    let (enamel, jacket) = (b.pick(&[0x1c5c48, 0x9c2430, 0x284c88]), b.pick(&FROCKS).dark(0.1));
    b.soft(&Face::GROUND.quad([x - 35., z - 10., 42., 180.]), 4., SHADOW);
    let lane = Face { across: [0., 0., -1.], ..Face::side(x, z + 85.) };
    lane.stamp(b, (0., 0.), |b| {
        if ridden {
            b.line(&svg("M-22 100 L6 66 L-14 26 L-4 21"), 10., 0x383844);
        }
        for x in [-55., 55.] {
            spokes(b, (x, 34.), 33.);
        }
        b.line(&svg("M-55 34 L-8 30 L-24 88 M-55 34 L-22 80 L38 84 L-8 30 M55 34 L34 100 M-92 40 C-88 76 -40 82 -24 54 M22 50 Q42 80 74 66"), 3.6, enamel);
        b.line(&svg("M34 100 L38 108 L20 110 M-8 30 L2 42"), 2.6, 0xe0e4e8);
        b.line(&oval((-8., 30.), 8., 8.), 2., 0xe0e4e8);
        b.rule((-34., 92.), (-15., 92.), 6., 0x5c3420);
        b.at((58., 102.), 0.9, 0., posy);
        round(b, &svg("M40 104 L78 104 L73 79 L43 79 Z"), 0xcc9c54);
        b.line(&svg("M41 98 L76 98 M42 92 L75 92 M43 86 L74 86 M52 103 L53 80 M65 103 L64 80"), 1., 0x7c5028);
        if ridden {
            round(b, &svg("M-38 106 L-12 108 L20 88 Q25 82 20 72 L9 46 L-4 48 L3 78 L-30 91 Q-40 95 -38 106 Z"), 0x6c6460);
            round(b, &svg("M-5 49 L8 47 L20 42 L19 38 L-5 41 Z"), 0x3c2820);
            b.at((3., 166.), 1., 0., |b| b.squashed(1.25, 1., |b| _ = head(b, false, 0x7c6848)));
            round(b, &svg("M-40 100 Q-36 138 -8 154 L8 150 Q12 136 0 122 L-8 102 Z"), jacket);
            b.dot((25., 111.), 4.4, 0xe8b490);
            round(b, &svg("M-14 144 Q-4 152 2 142 L9 124 L24 115 L20 108 L-1 117 Z"), jacket);
            b.rule((7., 150.), (-6., 153.), 3.5, IVORY);
        }
    });
}
