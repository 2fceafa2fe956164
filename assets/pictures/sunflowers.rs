//! A jug of sunflowers against a blue wall.

use super::kit::*;
use super::motifs::backdrops;

const TABLE: f32 = 800.;
const MOUTH: Spot = (765., 640.);
/// The flower heads, from back to front. Each has a position, a scale, a tilt in radians and a
/// foreshortening factor (1 faces the viewer squarely).
const HEADS: [(Spot, f32, f32, f32); 6] = [
    ((640., 175.), 1.35, -0.4, 0.8),
    ((950., 185.), 1.45, 0.45, 0.85),
    ((375., 365.), 1.5, -1., 0.78),
    ((1185., 405.), 1.42, 1.1, 0.74),
    ((930., 480.), 1.4, 0.6, 0.92),
    ((655., 440.), 1.75, -0.3, 0.96),
];

pub fn paint() -> tiny_skia::Pixmap {
    let mut b = Brush::gentle();
    b.layer(1, room);
    b.layer(2, curtain);
    b.layer(3, |b| b.at((1415., 215.), 1., 0., plate));
    b.layer(4, greenery);
    b.layer(5, jug);
    b.layer(6, heads);
    b.layer(7, windfalls);
    b.finish_smooth()
}

fn room(b: &mut Brush) {
    backdrops::wall(b, TABLE, &[0x78b8cc, 0x3c80b0, 0x28548c, 0x202c60]);
    b.soft(&oval((1010., 590.), 300., 220.), 55., INK.alpha(0.3));
    backdrops::boards(b, TABLE, 0xa86434);
    let cloth = svg("M440 812 L1010 812 L1120 1024 L250 1024 Z");
    b.blend(&cloth, (300., 0.), (1100., 0.), &[0x6898b8, 0x386090]);
    b.line(
        &svg("M462 814 L288 1024 M476 814 L310 1024 M990 814 L1086 1024 M976 814 L1064 1024"),
        5.,
        CREAM.alpha(0.7),
    );
    b.soft(&oval((900., 945.), 250., 36.), 18., INK.alpha(0.55));
    b.soft(&oval((775., 965.), 135., 18.), 6., INK.alpha(0.7));
}

fn curtain(b: &mut Brush) {
    let curtain = svg("M0 0 L245 0 C235 200 150 400 62 520 C95 600 118 700 120 800 L0 800 Z");
    b.soft(&svg("M0 0 L275 0 Q240 330 95 530 L150 790 L0 790 Z"), 14., INK.alpha(0.22));
    b.fade(&curtain, &[0xe8f0e4, 0xc0d8dc, 0x98b8cc]);
    b.inside(&curtain, |b| {
        let folds = "M50 -150 Q55 300 10 530 M125 -150 Q125 280 28 530 M200 -150 Q195 260 48 530 \
                     M18 510 Q35 680 32 900 M44 510 Q85 680 88 900";
        b.soft(&taper(folds, 24.), 7., 0x5880a8.alpha(0.55));
    });
    b.line(&svg("M-5 535 Q35 540 64 516"), 15., 0xc04c2c);
}

fn plate(b: &mut Brush) {
    b.soft(&oval((9., 10.), 88., 88.), 7., INK.alpha(0.6));
    b.blend(&oval((0., 0.), 88., 88.), (-60., -60.), (60., 60.), &[0xb0bcd0, 0x7884ac]);
    b.line(&oval((0., 0.), 76., 76.), 7., 0x34508c);
    b.rim(&oval((0., 0.), 56., 56.), (5., 6.), 4., INK.alpha(0.3));
    for i in 0..8 {
        let angle = TAU * i as f32 / 8.;
        b.fill(&leaf(polar((0., 0.), 7., angle), 32., 13., angle), 0x34508c);
    }
}

fn foliage(b: &mut Brush, green: Colour) {
    let blade = svg("M0 0 C-30 14 -62 -6 -56 -48 C-50 -90 -14 -115 8 -160 \
                     C18 -115 56 -90 58 -46 C60 -6 28 14 0 0 Z");
    b.blend(
        &blade,
        (-50., -90.),
        (50., -30.),
        &[green.mix(0xd8e878, 0.45), green, green.dark(0.35)],
    );
    let veins = "M0 10 Q-4 -70 7 -150 M0 -8 Q-28 -16 -46 -46 M0 -8 \
                 Q28 -16 48 -46 M-1 -44 Q-24 -56 -34 -84 \
                 M-1 -44 Q24 -56 36 -82 M0 -80 Q-12 -92 -15 -110 M0 -80 Q14 -92 20 -110";
    b.fill(&taper(veins, 2.8), 0xd0e490.alpha(0.45));
}

fn greenery(b: &mut Brush) {
    for ((x, y), ..) in HEADS {
        let root = lerp(MOUTH.0, x, 0.12);
        let stem = svg(&format!("M{root} 690 Q{root} {} {x} {y}", lerp(MOUTH.1, y, 0.55)));
        b.line(&stem, 18., 0x386c2c);
        b.line(&stem, 7., 0x78a840);
    }
    for (root, scale, angle) in [
        ((790., 330.), 1.3, 0.),
        ((540., 300.), 1.15, -0.8),
        ((1050., 320.), 1.2, 0.9),
        ((570., 550.), 1.4, -2.),
        ((1010., 570.), 1.35, 2.05),
        ((790., 600.), 1.3, 0.1),
    ] {
        b.at(root, scale, angle, |b| foliage(b, b.vary(0x44883c, 0.15)));
    }
}

fn jug(b: &mut Brush) {
    let handle = svg("M860 672 C985 620 1025 790 900 860");
    b.line(&handle, 36., 0xa89ca0);
    b.at((-4., -4.), 1., 0., |b| b.line(&handle, 21., 0xf0e4cc));
    let jug = svg("M628 612 Q690 622 765 628 Q830 628 878 616 C860 650 856 680 874 712 \
                   C950 800 935 895 878 950 L882 964 Q765 995 650 964 L654 950 \
                   C595 895 582 800 658 712 C678 680 664 645 628 612 Z");
    b.fill(&jug, 0xfcf0d8);
    b.inside(&jug, |b| {
        for (y, width) in [(770., 7.), (815., 48.), (860., 7.)] {
            b.line(&svg(&format!("M590 {y} Q765 {} 940 {y}", y + 58.)), width, 0xc04c2c);
        }
        for i in -4..=4_i8 {
            let turn = f32::from(i) * 0.32;
            let spot = (765. + 165. * turn.sin(), 818. + 26. * turn.cos().powi(2));
            b.fill(&rosette(spot, 14. * turn.cos(), 14., 6, 0.45), CREAM);
        }
        b.soft(&oval((780., 625.), 150., 50.), 18., 0x584c30.alpha(0.55));
    });
    b.rim(&jug, (-62., -16.), 36., 0x50406c.alpha(0.6));
    b.rim(&jug, (-7., 0.), 5., 0xf0c890.alpha(0.5));
    b.soft(&taper("M692 730 Q642 780 645 860", 20.), 4., 0xffffff.alpha(0.85));
}

fn petal(b: &mut Brush, tones: [Colour; 3]) {
    let (bend, tip) = (b.jitter(7.), -b.range(58., 72.));
    let outline = svg(&format!("M-5 0 C-17 -22 -12 -42 {bend} {tip} C11 -44 17 -22 5 0 Z"));
    b.line(&outline, 2., 0xc87410.alpha(0.35));
    let sheen = b.range(0., 0.25);
    b.fade(&outline, &tones.map(|tone| tone.mix(0xffec70, sheen)));
    b.fill(&leaf((0., 0.), b.range(40., 54.), 4., bend / 90.), 0xd07410.alpha(0.25));
}

fn disc(b: &mut Brush) {
    const GOLDEN_ANGLE: f32 = 2.399_963;
    const SEEDS: usize = 210;
    b.soft(&oval((0., 0.), 47., 47.), 3., 0x743008);
    b.dot((0., 0.), 42., 0x48260f);
    for i in 0..SEEDS {
        let out = (i as f32 / SEEDS as f32).sqrt();
        let (x, y) = polar((0., 0.), 43. * out, i as f32 * GOLDEN_ANGLE);
        let tone = ramp(&[0x787028, 0x504018, 0x402010, 0x7c4018, 0xb87020, 0x743410], out);
        let sunlight = (-x - y) / 170. + b.jitter(0.08);
        let tone = tone.mix(GOLD, sunlight.max(0.)).dark((-sunlight).max(0.));
        b.dot((x, y), 1.7 + 1.1 * out, tone);
    }
}

fn heads(b: &mut Brush) {
    for (spot, scale, lean, facing) in HEADS {
        b.at(spot, scale, lean, |b| b.squashed(1., facing, |b| b.at((0., 0.), 1., -lean, head)));
    }
}

fn head(b: &mut Brush) {
    const PETALS: usize = 19;
    b.soft(&oval((5., 8.), 84., 84.), 9., 0x381c10.alpha(0.4));
    let rings =
        [(42., 0., [0xf8bc20, 0xe89814, 0xa85410]), (35., 0.5, [0xffe04c, 0xffc820, 0xe8880c])];
    for (reach, offset, tones) in rings {
        for i in 0..PETALS {
            // Paint the petals out of order, so that they do not all overlap the same way.
            let angle = TAU * ((i * 7 % PETALS) as f32 + offset) / PETALS as f32;
            b.at(polar((0., 0.), reach, angle), 1., angle + b.jitter(0.14), |b| petal(b, tones));
        }
    }
    disc(b);
}

fn pear(b: &mut Brush) {
    b.soft(&oval((32., -2.), 75., 14.), 8., INK.alpha(0.55));
    let pear = svg("M0 -150 C28 -150 28 -112 46 -88 C78 -45 55 2 0 2 \
                    C-55 2 -76 -45 -46 -88 C-28 -112 -26 -150 0 -150 Z");
    b.radiate(&pear, (-22., -72.), 100., &[0xf0ec90, 0xb8c444, 0x889c30]);
    b.rim(&pear, (-18., -10.), 14., 0x54481c.alpha(0.65));
    b.line(&svg("M0 -146 Q0 -168 14 -180"), 6., 0x4c2c1c);
}

fn windfalls(b: &mut Brush) {
    b.at((1385., 880.), 1.1, 0., pear);
    for (spot, angle) in [((130., 900.), 1.3), ((300., 880.), -1.9), ((440., 965.), 1.2)] {
        b.soft(&leaf((spot.0 + 4., spot.1 + 9.), 95., 30., angle), 4., INK.alpha(0.4));
        b.at(spot, 1.5, angle, |b| petal(b, [0xffe04c, 0xffc820, 0xe8880c]));
    }
}
