//! A robin on a bough of apple blossom.

use super::kit::*;
use super::motifs::{backdrops, eyes, flowers};

const OLIVE: Colour = 0x80643c;

pub fn paint() -> tiny_skia::Pixmap {
    let mut b = Brush::gentle();
    b.layer(1, orchard);
    b.layer(2, bough);
    for (seed, part) in (3..).zip([legs, tail, body, wing, face]) {
        b.at((-105., -100.), 1.12, 0., |b| b.layer(seed, part));
    }
    b.layer(8, blossoms);
    b.finish_smooth()
}

/// Paints the background out of focus, so that nothing competes with the bird.
fn orchard(b: &mut Brush) {
    let all = rect(0., 0., WIDTH, HEIGHT);
    b.blend(&all, (900., 0.), (640., HEIGHT), &[0x78b8e0, 0xb0dce4, 0xb8dcb8, 0x5c9c6c]);
    b.glow((120., 80.), 520., 0xfff8d0, 0.85);
    b.soft(&oval((1450., 1000.), 420., 250.), 80., 0x2c7464.alpha(0.75));
    b.comb(&all, (120., 36.), 0.05, |(x, y)| 1.1 + 0.4 * (x / 260. + y / 190.).sin());
    b.at((1370., 500.), 0.85, 0., |b| backdrops::cumulus(b, 0xf4f8f4, 0xb4d4e4));
    for _ in 0..34 {
        let radius = b.range(22., 56.);
        b.soft(&oval(b.within(&all), radius, radius), 5., 0xfffce8.alpha(b.range(0.08, 0.2)));
    }
}

fn bough(b: &mut Brush) {
    let twigs = [
        ("M130 900 C210 780 170 640 235 500 Q262 440 250 370", 20.),
        ("M1570 90 C1440 110 1330 170 1180 190", 17.),
        ("M-20 90 Q60 80 130 110", 13.),
        ("M1060 870 Q1180 900 1260 965", 15.),
    ];
    for (twig, girth) in twigs {
        b.line(&svg(twig), girth, 0x50382c);
        b.at((-3., -3.), 1., 0., |b| b.line(&svg(twig), girth * 0.3, 0x8c6c50));
    }
    let bough = svg("M-20 895 C180 860 380 880 560 858 C760 832 900 850 1080 848 \
                     C1260 846 1400 800 1560 740 L1560 768 C1400 836 1270 884 1080 892 \
                     C900 898 770 890 570 920 C380 948 190 932 -20 978 Z");
    b.fill(&bough, 0x6c4c38);
    b.rim(&bough, (0., -20.), 9., 0x34241f);
    b.rim(&bough, (0., 10.), 6., 0xb4946c);
    b.inside(&bough, |b| {
        for _ in 0..420 {
            let mark =
                leaf(b.within(&bough), b.range(25., 80.), b.range(2., 6.), 1.47 + b.jitter(0.1));
            b.fill(&mark, b.pick(&[0x281c18, 0x281c18, 0xb8b088]).alpha(0.35));
        }
    });
}

fn legs(b: &mut Brush) {
    for (hip, foot) in [((745., 730.), (695., 846.)), ((865., 720.), (815., 842.))] {
        b.rule(hip, foot, 12., 0x5c3c30);
        b.rule((hip.0 - 3., hip.1), (foot.0 - 3., foot.1), 3.5, 0xb88870);
        b.at(foot, 1., 0., |b| {
            let toes = svg("M0 0 Q-38 2 -42 32 M0 0 Q-16 14 -12 40 M0 0 Q28 0 34 22");
            b.line(&toes, 11., 0x40281f);
            b.line(&toes, 5., 0xb88870);
        });
    }
}

/// A flight feather, with a pale edge to separate it from its neighbours.
fn quill(b: &mut Brush, root: Spot, tip: Spot, width: f32, colour: Colour) {
    let (dx, dy) = (tip.0 - root.0, tip.1 - root.1);
    let (length, half) = (dx.hypot(dy), width / 2.);
    let (waist, neck) = (-length * 0.6, -length);
    let vane = svg(&format!(
        "M0 0 C{width} {waist} {half} {neck} 0 {neck} C-{half} {neck} -{width} {waist} 0 0 Z"
    ));
    b.at(root, 1., dx.atan2(-dy), |b| {
        b.blend(&vane, (-half, 0.), (half, 0.), &[colour.dark(0.4), colour, colour.light(0.12)]);
        b.line(&vane, 1.8, 0xc8a46c.alpha(0.6));
    });
}

fn tail(b: &mut Brush) {
    for tip in [(1290., 790.), (1312., 776.), (1338., 738.), (1328., 758.)] {
        quill(b, (990., 580.), tip, 40., 0x6c5034);
    }
}

fn body(b: &mut Brush) {
    let body = svg("M520 255 C535 175 595 128 668 130 C748 132 800 185 832 255 \
                    C910 310 990 400 1042 510 C1065 560 1095 600 1130 650 L1095 690 \
                    C1000 690 930 748 800 758 C640 768 515 675 486 525 \
                    C474 440 496 380 512 330 C519 300 515 280 520 255 Z");
    b.blend(&body, (720., 130.), (1000., 620.), &[0xa08450, OLIVE, 0x6c5434]);
    let border = "M500 195 C620 150 735 200 748 300 C755 360 800 400 790 470 \
                  C770 560 660 570 440 560 Z";
    let breast = "M490 210 C600 168 700 205 712 300 C718 370 758 410 744 480 \
                  C725 560 660 590 600 588 Q540 625 440 600 Z";
    b.shade(
        &body,
        &[
            ("M440 500 L800 460 L1130 680 L800 820 L480 760 Z", 14., 0xf8f0e0),
            ("M790 480 L1120 670 L1000 700 Q820 660 790 480 Z", 24., 0xc8a068),
            (border, 9., 0xa8b4bc),
            (breast, 6., 0xf06c1c),
            ("M520 380 Q600 340 640 420 Q620 510 530 500 Z", 30., 0xffa03c),
            ("M520 335 Q600 370 700 340 Q610 395 520 335 Z", 12., 0xc84810.alpha(0.6)),
        ],
    );
    b.rim(&body, (-10., -42.), 30., 0x5c4448.alpha(0.5));
    b.rim(&body, (10., 12.), 10., 0xffe0a0.alpha(0.4));
    b.comb(&body, (27., 4.5), 0.17, |(x, y)| {
        let outward = (x - 500.).atan2(265. - y).abs();
        lerp(outward + 0.35, 1.75, ((y - 400.) / 400.).clamp(0., 1.))
    });
}

fn wing(b: &mut Brush) {
    b.soft(&svg("M790 420 Q800 600 1110 680 L1000 500 Z"), 12., 0x38281c.alpha(0.5));
    for i in 0..9 {
        let up = i as f32 / 8.;
        let tip = (lerp(1150., 1062., up * up), lerp(682., 545., up));
        quill(b, (lerp(800., 880., up), lerp(500., 380., up)), tip, 42., 0x604830);
    }
    for i in 0..7 {
        let up = i as f32 / 6.;
        let tip = (lerp(890., 975., up), lerp(578., 462., up));
        quill(b, (lerp(790., 870., up), lerp(450., 350., up)), tip, 32., 0x745838);
        b.fill(&leaf(tip, 13., 8., -0.7), 0xe0b870);
    }
    let shoulder = svg(
        "M775 385 C790 310 860 300 905 345 Q950 390 940 420 Q900 490 820 500 Q772 460 775 385 Z",
    );
    b.soft(&shoulder, 6., OLIVE);
    b.soft(&oval((845., 375.), 45., 40.), 20., 0xa4864f);
    b.comb(&shoulder, (32., 6.), 0.15, |_| 2.45);
}

fn face(b: &mut Brush) {
    b.fade(&svg("M456 265 L540 266 Q528 282 516 281 Q484 278 456 265 Z"), &[0x241818, 0x7c6048]);
    b.fade(&svg("M448 265 Q484 248 521 246 Q532 256 546 271 L448 266 Z"), &[0x70605c, 0x1c1418]);
    eyes::bead(b, (614., 246.), 21., 0xf8a450);
}

fn blossom(b: &mut Brush) {
    let petal = svg("M0 0 C-34 -18 -34 -56 -8 -60 Q0 -57 7 -61 C34 -56 34 -18 0 0 Z");
    for i in 0..5 {
        b.at((0., 0.), b.range(0.92, 1.05), TAU * i as f32 / 5. + b.jitter(0.1), |b| {
            b.line(&petal, 2.5, 0xb8587c.alpha(0.5));
            let blush = b.pick(&[0xf8a8c0, 0xffd0dc, 0xf490b4]);
            b.blend(
                &petal,
                (0., 0.),
                (b.jitter(22.), -64.),
                &[0xe8a0a8, 0xfff4f0, 0xffffff, blush],
            );
        });
    }
    b.dot((0., 0.), 7., 0xb0bc48);
    for i in 0..12 {
        let tip = polar((0., 0.), b.range(14., 25.), TAU * i as f32 / 12.);
        b.rule((0., 0.), tip, 1.4, 0xd8c070);
        b.dot(tip, 2.8, 0xe8a020);
    }
}

fn cluster(b: &mut Brush, blooms: usize) {
    for i in 0..5 {
        let green = b.pick(&[0x4c9440, 0x6cac40, 0x38804c]);
        flowers::veined_leaf(
            b,
            (0., 0.),
            b.range(115., 155.),
            i as f32 * 1.26 + b.jitter(0.3),
            green,
        );
    }
    for angle in [0.5, 2.9] {
        let bud = polar((0., 0.), 122., angle);
        b.rule((0., 0.), bud, 4., 0x688438);
        b.radiate(&oval(bud, 15., 17.), (bud.0 - 5., bud.1 - 6.), 24., &[0xffc8d8, 0xd83c70]);
    }
    for i in 0..blooms {
        let spot = polar((0., 0.), 26. * (blooms - 1) as f32, TAU * i as f32 / blooms as f32);
        b.at(spot, b.range(0.9, 1.1), b.jitter(PI), blossom);
    }
}

fn blossoms(b: &mut Brush) {
    for (spot, scale, blooms) in [
        ((130., 110.), 0.72, 1),
        ((250., 380.), 0.85, 1),
        ((180., 650.), 1., 3),
        ((400., 915.), 0.9, 3),
        ((1190., 190.), 0.75, 1),
        ((1420., 130.), 0.95, 3),
        ((1250., 955.), 0.7, 1),
        ((1480., 815.), 0.7, 3),
    ] {
        b.at(spot, scale, b.jitter(PI), |b| cluster(b, blooms));
    }
}
