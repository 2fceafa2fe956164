//! A ginger cat sitting on a rug, with a ball of wool.

use super::kit::*;
use super::motifs::{backdrops, flowers};

const FLOOR: f32 = 740.;
const MIDDLE: f32 = 740.;
const GINGER: Colour = 0xf09438;
const STRIPE: Colour = 0xbc5418;
const SHADOW: Colour = 0x8c3c18;
const BIB: Colour = 0xfff4e0;

pub fn paint() -> tiny_skia::Pixmap {
    let mut b = Brush::gentle();
    b.layer(1, room);
    b.layer(2, window);
    b.layer(3, geranium);
    b.layer(4, |b| b.at((-75., -80.), 1., 0., wool));
    b.layer(5, |b| b.at((MIDDLE, 0.), 1., 0., body));
    b.layer(6, |b| b.at((MIDDLE, 305.), 1.04, -0.09, head));
    b.finish_smooth()
}

/// Paints a symmetrical shape by calling `half` twice: once as it is, and once mirrored.
fn both(b: &mut Brush, half: fn(&mut Brush)) {
    for side in [1., -1.] {
        b.squashed(side, 1., half);
    }
}

fn room(b: &mut Brush) {
    backdrops::wall(b, FLOOR, &[0x88c8bc, 0x40949c, 0x286c88, 0x204c74]);
    let skirting = rect(0., FLOOR - 62., WIDTH, 62.);
    b.blend(&skirting, (0., 0.), (WIDTH, 0.), &[0xf0ecd8, 0x9cacbc]);
    b.fill(&rect(0., FLOOR - 48., WIDTH, 5.), INK.alpha(0.18));
    backdrops::boards(b, FLOOR, 0xb88c60);
    b.at((1140., 135.), 1., 0., |b| backdrops::framed(b, fish));
    b.soft(&oval((780., 910.), 570., 118.), 8., INK.alpha(0.4));
    for (i, wool) in [0x34407c, 0xd8d0c0, 0x4c64a4, 0x7890c4, 0x3c5094].into_iter().enumerate() {
        let size = [1., 0.92, 0.88, 0.76, 0.72][i];
        b.fill(&oval((775., 900.), 565. * size, 118. * size), wool);
    }
    b.soft(&oval((830., 925.), 320., 42.), 18., INK.alpha(0.65));
}

fn fish(b: &mut Brush) {
    b.fade(&rect(-75., -50., 150., 100.), &[0xd8ecec, 0x98c8d8]);
    b.fade(
        &svg("M-52 0 Q-14 -48 30 -5 L54 -22 Q46 0 54 22 L30 5 Q-14 48 -52 0 Z"),
        &[0x3c6cb0, 0x68a0d0],
    );
    b.fill(&taper("M-24 -17 Q-14 0 -24 17 M-6 2 L14 8", 4.), 0xd8ecec);
    b.dot((-35., -3.), 3., INK);
}

fn window(b: &mut Brush) {
    b.soft(&rect(-20., -20., 375., 480.), 14., INK.alpha(0.3));
    b.fill(&rect(0., 0., 340., 430.), 0xf8f0dc);
    let glass = rect(0., 0., 305., 405.);
    b.fade(&glass, &[0x78bcf0, 0xb8e0f4, 0xf8f8dc]);
    b.inside(&glass, |b| {
        b.at((170., 130.), 0.6, 0., |b| backdrops::cumulus(b, 0xffffff, 0xc0d4f0));
        b.fade(&oval((280., 420.), 260., 120.), &[0xa8d088, 0x68a868]);
        b.fade(&oval((20., 440.), 240., 105.), &[0x78b858, 0x3c8448]);
    });
    b.rim(&glass, (-5., 0.), 3., INK.alpha(0.25));
    b.fill(&rect(120., 0., 16., 410.), 0xf8f0dc);
    b.fill(&rect(0., 195., 310., 16.), 0xf8f0dc);
    b.fade(&rect(0., 425., 370., 32.), &[0xffffff, 0xe8e0cc, 0xb0b0b0]);
}

fn geranium(b: &mut Brush) {
    b.soft(&oval((1410., 785.), 110., 16.), 9., INK.alpha(0.5));
    for (spot, radius) in [((1290., 330.), 48.), ((1400., 215.), 56.), ((1480., 360.), 44.)] {
        b.line(&svg(&format!("M1385 630 Q1385 420 {} {}", spot.0, spot.1)), 6., 0x6ca850);
        for i in (0..16).rev() {
            let place = polar(spot, radius * (i as f32 / 16.).sqrt(), i as f32 * 2.4);
            flowers::floret(b, place, 21., ramp(&[0xffa8c0, 0xe04878], i as f32 / 16.));
        }
    }
    for i in 0..11 {
        let (angle, reach) = ((i as f32 * 2.4).sin() * 0.85, 120. - i as f32 * 11.);
        let root = polar((1385., 625.), reach, angle);
        b.rule((1385., 630.), root, 4., 0x58984c);
        flowers::veined_leaf(b, root, 105., angle * 1.2, b.pick(&[0x4c9c4c, 0x68b050, 0x388450]));
    }
    let clay = [0xf8f0dc, 0xe0dcd0, 0x8890ac];
    b.blend(
        &svg("M1312 640 L1458 640 L1438 780 Q1385 796 1332 780 Z"),
        (1312., 0.),
        (1458., 0.),
        &clay,
    );
    b.fill(&rect(1315., 650., 140., 10.), INK.alpha(0.2));
    b.blend(&rect(1302., 615., 166., 36.), (1302., 0.), (1468., 0.), &clay);
}

fn wool(b: &mut Brush) {
    b.soft(&oval((245., 925.), 95., 17.), 9., INK.alpha(0.55));
    b.line(&svg("M230 915 C330 940 300 990 200 975 C120 970 130 1060 260 1070"), 7., 0xd03448);
    let ball = oval((220., 840.), 92., 90.);
    b.fill(&ball, 0xa02038);
    b.inside(&ball, |b| {
        for (angle, strands) in [(0.3, 15), (1.7, 8), (-0.6, 5)] {
            b.at((220., 840.), 1., angle, |b| {
                for i in 0..strands {
                    let x = (i as f32 - strands as f32 / 2.) * 12.;
                    let strand = svg(&format!("M{0} -98 Q{1} 0 {0} 98", x * 0.6, x * 1.5 + 25.));
                    b.line(&strand, 12., 0x981c34);
                    b.line(&strand, 7.5, 0xec5060);
                }
            });
        }
    });
    b.rim(&ball, (-20., -22.), 20., 0x40102c.alpha(0.6));
}

fn body(b: &mut Brush) {
    tail(b);
    let body = svg("M-140 400 C-185 470 -190 550 -195 620 C-270 690 -285 800 -255 875 \
                    Q-235 925 -150 925 L150 925 Q240 925 262 875 C292 800 275 690 198 615 \
                    C190 540 185 470 140 400 Z");
    b.fill(&body, GINGER);
    b.inside(&body, |b| {
        both(b, |b| {
            let stripes = "M200 500 Q160 535 110 535 M205 560 Q170 592 120 595 \
                           M240 660 Q200 660 160 700 M280 725 Q215 705 165 765 \
                           M290 795 Q225 765 170 830";
            b.soft(&taper(stripes, 25.), 4., STRIPE);
            b.soft(&taper("M185 600 Q150 760 125 930", 40.), 12., SHADOW.alpha(0.7));
        });
        b.soft(&svg("M-50 700 L50 700 L60 930 L-60 930 Z"), 12., 0x6c3418);
    });
    b.rim(&body, (-42., -12.), 28., SHADOW.alpha(0.55));
    b.rim(&body, (14., 4.), 10., 0xffd088.alpha(0.7));
    b.comb(&body, (30., 5.5), 0.13, |(x, _)| PI - x / 520.);
    both(b, |b| paw(b, (190., 912.), 0.95));
    both(b, foreleg);
    let bib = svg("M-115 430 L115 430 C135 540 70 660 0 745 C-70 660 -135 540 -115 430 Z");
    b.soft(&bib, 9., BIB);
    b.rim(&bib, (-26., -6.), 20., 0xe0b088.alpha(0.6));
    b.soft(&oval((15., 470.), 150., 42.), 18., SHADOW.alpha(0.45));
    b.comb(&bib, (38., 5.5), 0.25, |(x, y)| PI + x * (y - 520.) / 22000.);
}

fn tail(b: &mut Brush) {
    let tail = svg("M220 905 C380 935 480 850 465 720 C458 650 425 610 452 560 \
                    C478 505 410 475 382 525 C340 600 385 665 388 735 C390 810 330 840 230 815 Z");
    b.fill(&tail, GINGER);
    b.inside(&tail, |b| {
        let rings = "M315 800 Q335 860 320 935 M355 785 Q395 820 415 895 M365 755 Q420 755 490 795 \
                     M360 705 Q420 680 485 700 M345 640 Q400 615 465 630";
        b.soft(&taper(rings, 28.), 4., STRIPE);
        b.soft(&oval((425., 520.), 60., 48.), 10., BIB);
    });
    b.rim(&tail, (-16., -14.), 13., SHADOW.alpha(0.55));
    b.comb(&tail, (26., 4.5), 0.16, |(_, y)| ((y - 700.) / 130.).clamp(-0.1, 1.5));
}

fn foreleg(b: &mut Brush) {
    let leg =
        svg("M10 640 Q80 590 160 620 C158 720 125 810 118 915 L24 915 C26 820 12 740 10 640 Z");
    b.fade(&leg, &[GINGER.alpha(0.), GINGER, GINGER, 0xf8b060, BIB]);
    b.inside(&leg, |b| {
        let bands = "M170 660 Q110 695 50 680 M155 720 Q95 750 30 732 M140 780 Q90 802 35 790";
        b.soft(&taper(bands, 19.), 4., STRIPE.alpha(0.85));
        b.soft(
            &taper("M175 620 Q130 780 120 940 M5 680 Q24 800 18 940", 22.),
            9.,
            SHADOW.alpha(0.5),
        );
    });
    b.comb(&leg, (20., 4.), 0.15, |_| PI + 0.08);
    paw(b, (72., 925.), 1.);
}

fn paw(b: &mut Brush, spot: Spot, scale: f32) {
    b.at(spot, scale, 0., |b| {
        let paw = svg("M-46 -30 Q0 -52 46 -30 C70 0 62 30 30 31 L-30 31 C-62 30 -68 0 -46 -30 Z");
        b.fade(&paw, &[0xffe4bc, BIB, BIB]);
        b.rim(&paw, (0., -12.), 8., 0xc89068.alpha(0.7));
        b.comb(&oval((0., -36.), 42., 14.), (20., 4.), 0.15, |_| PI);
        b.fill(&taper("M-18 -2 Q-25 14 -20 32 M18 -2 Q25 14 20 32", 4.), 0xa87050);
    });
}

fn head(b: &mut Brush) {
    both(b, ear);
    let head = svg("M0 -152 C95 -152 165 -105 182 -20 C192 15 205 45 198 70 \
                    C165 135 80 168 0 170 C-80 168 -165 135 -198 70 \
                    C-205 45 -192 15 -182 -20 C-165 -105 -95 -152 0 -152 Z");
    b.radiate(&head, (-30., -30.), 220., &[0xffb860, 0xf8a448, GINGER]);
    b.inside(&head, |b| both(b, markings));
    b.rim(&head, (-24., -12.), 20., SHADOW.alpha(0.42));
    b.comb(&head, (19., 3.4), 0.15, |(x, y)| x.atan2(50. - y));
    for side in [-1., 1.] {
        b.at((side * 76., -2.), side, -side * 0.1, eye);
        b.dot((side * 76. - 11., -17.), 8., 0xffffff);
        b.dot((side * 76. + 11., 10.), 3.2, 0xffffff.alpha(0.7));
    }
    let nose = svg("M-23 53 Q0 44 23 53 C26 63 10 72 0 81 C-10 72 -26 63 -23 53 Z");
    b.fade(&nose, &[0xf8a8a0, 0xd86468]);
    both(b, muzzle);
}

fn ear(b: &mut Brush) {
    let ear = svg("M45 -140 C80 -190 125 -232 165 -246 C186 -200 190 -120 172 -50 Z");
    b.fade(&ear, &[0xd87428, GINGER]);
    let hollow = svg("M82 -128 Q115 -185 157 -214 Q174 -150 158 -80 Z");
    b.soft(&hollow, 4., 0xf4b0a0);
    b.soft(&oval((132., -122.), 24., 34.), 11., 0xb05c50);
    b.comb(&ear, (14., 3.), 0.12, |_| 0.45);
    for _ in 0..16 {
        let along = b.range(0., 1.);
        let root = (lerp(84., 130., along), lerp(-138., -95., along));
        b.fill(&leaf(root, b.range(35., 62.), 3., 0.75 + b.jitter(0.3)), BIB.alpha(0.8));
    }
}

fn markings(b: &mut Brush) {
    let stripes = "M0 -160 Q0 -110 0 -52 M42 -158 Q40 -105 24 -58 M88 -145 Q82 -105 62 -74 \
                   M115 -2 Q155 -2 200 -24 M115 48 Q160 54 210 30 M135 -55 Q160 -65 172 -90";
    b.soft(&taper(stripes, 17.), 3., STRIPE.alpha(0.9));
    b.soft(&oval((74., 0.), 52., 45.), 6., 0xffe4b8);
    b.soft(&taper("M38 0 Q28 30 24 60", 13.), 5., STRIPE.alpha(0.5));
    b.soft(&svg("M-10 55 Q50 48 88 88 Q110 140 60 175 L-10 180 Z"), 10., BIB);
    b.soft(&taper("M-30 124 Q30 132 74 108", 12.), 6., 0xc89470.alpha(0.55));
}

fn eye(b: &mut Brush) {
    let eye = svg(
        "M-40 16 C-38 -22 -16 -36 6 -35 C28 -34 40 -18 44 -2 C36 26 16 35 -4 34 Q-26 32 -40 16 Z",
    );
    b.line(&eye, 6., 0x4c2414);
    b.radiate(&eye, (0., 8.), 44., &[0xe0e070, 0xb0cc58, 0x4c8c3c]);
    b.fill(&oval((-1., -1.), 23., 28.), 0x140e18);
    b.rim(&eye, (0., 10.), 5., 0x201810.alpha(0.55));
    b.fill(&taper("M-46 26 C-40 -48 30 -52 52 4", 7.), 0x381c14);
}

fn muzzle(b: &mut Brush) {
    b.fill(&leaf((8., 67.), 15., 7., 1.), 0x8c3840);
    b.line(&svg("M0 80 L0 94 C10 114 42 116 58 94"), 4., 0x80443c);
    for spot in [(40., 80.), (54., 74.), (52., 86.), (66., 81.)] {
        b.dot(spot, 1.9, 0xc08c68);
    }
    let whiskers = "M62 74 Q160 40 275 52 M68 84 Q175 72 285 102 M64 94 Q160 100 255 150";
    b.fill(&taper(whiskers, 3.2), 0xfffcf0);
}
