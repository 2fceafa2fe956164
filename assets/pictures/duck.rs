//! A yellow duckling afloat among reeds and water lilies.

use super::kit::*;
use super::motifs::{backdrops, eyes};

const BANK: f32 = 215.;
const AMBER: Colour = 0xe08c14;

pub fn paint() -> tiny_skia::Pixmap {
    let mut b = Brush::gentle();
    b.layer(1, pond);
    b.layer(2, reeds);
    b.layer(3, wake);
    b.layer(4, body);
    b.layer(5, head);
    b.layer(6, bill);
    b.layer(7, waterline);
    b.layer(8, lilies);
    b.finish_smooth()
}

fn pond(b: &mut Brush) {
    b.blend(&rect(0., 0., WIDTH, HEIGHT), (0., 0.), (WIDTH, 0.), &[0xd8ecb8, 0xb8e0e0, 0x88c4e8]);
    for (centre, radius, green) in [
        ((1400., 150.), 150., 0x68a878),
        ((330., 110.), 170., 0x6cac58),
        ((1130., 170.), 130., 0x4c9468),
        ((60., 90.), 190., 0x3c8450),
        ((620., 160.), 150., 0x408c5c),
        ((880., 130.), 170., 0x2c7454),
    ] {
        let crown = rosette(centre, radius * 1.3, radius * 0.8, 13, 0.1);
        b.fade(&crown, &[green.mix(0xe0ec90, 0.4), green, green.dark(0.35)]);
        b.comb(&crown, (30., 17.), 0.14, |(x, y)| (x * 0.7 + y).sin() * 1.5);
    }
    let water = rect(0., BANK, WIDTH, HEIGHT - BANK);
    b.blend(&water, (700., BANK), (860., HEIGHT), &[0x78c4c8, 0x3c9cc4, 0x2078b4, 0x14508c]);
    b.soft(&oval((600., BANK + 25.), 900., 45.), 20., 0x2c7460.alpha(0.8));
    b.soft(&oval((60., 600.), 230., 330.), 70., 0x14686c.alpha(0.7));
    b.soft(&oval((1400., 400.), 200., 50.), 35., 0xd0f0f0.alpha(0.6));
    b.squashed(1., 0.2, |b| {
        b.comb(&rect(0., BANK * 5. + 30., WIDTH, 4020.), (170., 55.), 0.09, |_| PI / 2.)
    });
    backdrops::tufts(b, &rect(0., BANK, WIDTH, 10.), 150, 34., &[0x3c8448, 0xa8cc60]);
}

fn reeds(b: &mut Brush) {
    for _ in 0..26 {
        let (x, y, lean) = (b.range(0., 190.), b.range(690., 790.), b.range(-90., 120.));
        let top = b.range(230., 520.);
        let blade = format!("M{x} {y} Q{} {} {} {top}", x + lean * 0.1, top + 110., x + lean);
        b.fill(&leaf((x, y), 90., 8., PI), 0x0c4850.alpha(0.3));
        let green = b.pick(&[0x2c7c40, 0x58a040, 0x88bc48]);
        b.fade(&taper(&blade, 19.), &[green.light(0.35), green, green.dark(0.35)]);
    }
    for (root, length, lean) in [((70., 760.), 560., -0.02), ((120., 770.), 490., 0.13)] {
        b.at(polar(root, length, lean), 1., lean, |b| {
            b.fade(&leaf((0., length), length + 130., 9., 0.), &[0xb0b860, 0x88a844, 0x2c6840]);
            let spike = svg("M-19 -50 C-19 -80 19 -80 19 -50 L19 50 C19 80 -19 80 -19 50 Z");
            b.blend(&spike, (-19., 0.), (19., 0.), &[0xb47444, 0x80482c, 0x4c2820]);
            b.comb(&spike, (9., 4.), 0.12, |_| 0.);
        });
    }
}

fn wake(b: &mut Brush) {
    b.soft(&oval((720., 785.), 380., 55.), 18., 0x0c3c6c.alpha(0.6));
    for i in 0..13 {
        let (down, y) = (i as f32 / 13., 806. + i as f32 * 15. + b.jitter(3.));
        let half = 320. * (1. - down * down * 0.8) * b.range(0.6, 1.05);
        let glint = leaf((740. - half + b.jitter(40.), y), half * 2., 21. - down * 10., PI / 2.);
        b.soft(&glint, 2., 0xf8d048.alpha(0.85 - down * 0.55));
    }
    let rings = "M350 700 C190 750 270 840 560 862 M1090 690 C1270 740 1200 830 930 858 \
                 M1130 650 C1380 700 1370 790 1220 845 M260 830 Q360 905 600 922";
    b.fill(&taper(rings, 8.), 0xc8f0f8.alpha(0.7));
}

fn body(b: &mut Brush) {
    let body = svg("M315 455 C370 495 440 500 520 478 C610 452 700 480 760 455 L1000 440 \
                    Q985 490 1015 530 C1050 575 1085 620 1070 690 C1052 770 960 805 740 808 \
                    C540 810 430 775 380 685 C345 620 315 540 315 455 Z");
    b.fill(&body, 0xffd93c);
    b.rim(&body, (-10., -85.), 45., AMBER);
    b.rim(&body, (8., 34.), 22., 0xfff5a8);
    b.shade(
        &body,
        &[
            ("M770 450 L1020 440 Q980 550 880 540 Q800 530 770 450 Z", 16., AMBER.alpha(0.6)),
            ("M900 560 Q1050 540 1030 690 Q920 720 900 560 Z", 30., 0xfff090),
            (
                "M500 610 Q640 660 820 610 Q800 730 660 728 Q550 710 500 610 Z",
                15.,
                0xcc7410.alpha(0.8),
            ),
        ],
    );
    b.comb(&body, (36., 6.), 0.2, |(x, y)| -PI / 2. + ((760. - x) / 420.) * (y - 440.) / 300.);
    let wing = svg("M810 590 C790 525 700 520 630 545 C580 562 530 568 485 560 \
                    C510 640 590 695 690 690 C770 686 825 650 810 590 Z");
    b.blend(&wing, (690., 520.), (650., 700.), &[0xfff3a0, 0xffe050, 0xf8c028]);
    b.soft(&taper("M520 582 Q590 612 690 596 M555 628 Q630 660 725 640", 11.), 3., AMBER);
    b.soft(&oval((795., 575.), 45., 58.), 18., 0xffdc48);
    b.comb(&wing, (38., 6.), 0.22, |(x, _)| -PI / 2. + (700. - x) / 420.);
}

fn head(b: &mut Brush) {
    let head = svg("M712 330 C705 220 785 135 888 135 C980 135 1042 200 1060 285 \
                    C1078 350 1062 420 1008 462 C960 505 860 515 795 485 \
                    C745 455 716 400 712 330 Z");
    b.radiate(&head, (860., 200.), 330., &[0xfff6b0, 0xffe458, 0xffd030]);
    b.rim(&head, (-14., -30.), 26., 0xeca018.alpha(0.85));
    b.shade(
        &head,
        &[
            ("M850 300 Q950 255 1050 310 Q950 325 850 300 Z", 12., AMBER.alpha(0.7)),
            ("M850 380 Q920 330 990 370 Q930 440 850 380 Z", 20., 0xfff4a4),
        ],
    );
    b.comb(&head, (26., 4.5), 0.2, |(x, y)| (x - 1060.).atan2(345. - y));
    b.soft(&oval((900., 498.), 75., 14.), 9., 0xf4b828.alpha(0.8));
    b.comb(&oval((890., 490.), 92., 34.), (28., 5.), 0.18, |_| PI + 0.35);
    b.fill(
        &taper("M885 150 Q880 105 848 92 M895 150 Q905 112 890 84 M868 150 Q850 122 822 120", 9.),
        0xffec80,
    );
    eyes::bead(b, (948., 292.), 28., 0xfff4b8);
}

fn bill(b: &mut Brush) {
    let lower = svg("M1012 380 L1178 392 C1180 416 1120 428 1075 420 Q1030 410 1012 380 Z");
    b.fade(&lower, &[0xa03c14, 0xe06c20, 0xf08c30]);
    let upper = svg("M1054 292 C1082 318 1112 342 1168 348 C1212 350 1226 378 1200 391 \
                     C1150 410 1060 404 1002 372 C1028 356 1036 318 1054 292 Z");
    b.fill(&upper, 0xfc8c2c);
    b.rim(&upper, (0., -12.), 8., 0xd85818);
    b.soft(&taper("M1062 316 Q1110 360 1190 361", 11.), 3., 0xffd098);
    b.fill(&taper("M996 364 C1040 402 1140 412 1202 390", 5.), 0x90340c);
    b.fill(&leaf((1070., 338.), 22., 9., 2.1), 0x90340c);
}

fn waterline(b: &mut Brush) {
    let lap = "M395 735 C460 795 600 803 740 803 C880 803 1000 795 1065 735";
    b.soft(&taper(lap, 18.), 3., 0x587c68);
    let glints = "M372 716 Q450 790 640 796 M600 800 Q740 790 880 796 M850 800 Q1020 784 1088 716";
    b.fill(&taper(glints, 8.), 0xe0f8f8.alpha(0.9));
}

fn pad(b: &mut Brush, green: Colour) {
    let rim =
        (0..=40).map(|i| polar((0., 0.), 100. + 2. * (i as f32).sin(), 3.7 + i as f32 * 0.148));
    let pad = polygon(rim.chain([(0., 0.)]));
    b.soft(&oval((4., 18.), 102., 100.), 6., 0x0c3858.alpha(0.55));
    b.radiate(&pad, (-20., -30.), 130., &[green.mix(0xe8f088, 0.5), green, green.dark(0.2)]);
    for i in 0..11 {
        b.fill(&leaf((0., 0.), 92., 3., 4. + i as f32 * 0.53), green.light(0.6).alpha(0.55));
    }
    b.rim(&pad, (0., -7.), 3., green.dark(0.45));
}

fn lily(b: &mut Brush) {
    for (count, length, spread) in
        [(7, 118., 1.15), (6, 112., 1.55), (5, 84., 0.95), (2, 76., 1.75)]
    {
        if count == 5 {
            b.fade(&rosette((0., -58.), 34., 26., 15, 0.3), &[0xffe858, 0xf09820]);
        }
        for i in 0..count {
            let angle = spread * (2. * i as f32 / (count - 1) as f32 - 1.);
            let length = if count == 5 { length * (0.7 + angle.abs() * 0.4) } else { length };
            let petal = leaf((0., 0.), length, 44., angle);
            b.line(&petal, 2., 0xc04880.alpha(0.5));
            b.radiate(&petal, (0., 0.), length, &[0xd04888, 0xf8a0c4, 0xfff0f4]);
        }
    }
}

fn lilies(b: &mut Brush) {
    for (spot, scale) in [
        ((1290., 500.), 0.75),
        ((1450., 560.), 0.95),
        ((410., 350.), 0.6),
        ((150., 930.), -1.5),
        ((390., 990.), 0.9),
        ((1340., 925.), 1.85),
    ] {
        b.at(spot, scale, 0., |b| b.squashed(1., 0.36, |b| pad(b, b.vary(0x4ca848, 0.2))));
    }
    b.soft(&oval((1360., 918.), 95., 18.), 9., 0x144838.alpha(0.6));
    b.at((1350., 910.), 1.15, 0., lily);
}
