//! A red tractor in a summer field.

use super::kit::*;
use super::motifs::{backdrops, flowers, trees};
use tiny_skia::Path;

const RED: Colour = 0xe02c24;
const IRON: Colour = 0x3c404c;
const RUBBER: Colour = 0x2c2a34;

pub fn paint() -> tiny_skia::Pixmap {
    let mut b = Brush::gentle();
    b.layer(1, sky);
    b.layer(2, fields);
    b.layer(3, far_side);
    b.layer(4, engine);
    b.layer(5, controls);
    b.layer(6, bonnet);
    b.layer(7, near_side);
    b.layer(8, verge);
    b.finish_smooth()
}

fn sky(b: &mut Brush) {
    let sky = rect(0., 0., WIDTH, 620.);
    b.blend(&sky, (850., -40.), (720., 560.), &[0x4094dc, 0x88c8f0, 0xe8f4e8]);
    b.glow((130., 115.), 330., 0xfff8c8, 0.95);
    b.comb(&sky, (160., 28.), 0.04, |_| 1.45);
    b.glow((130., 115.), 150., 0xffe870, 0.9);
    b.radiate(&oval((130., 115.), 60., 60.), (130., 115.), 60., &[0xfffbd0, 0xfff090, 0xffd840]);
    for (spot, scale) in
        [((560., 170.), 0.9), ((1350., 250.), -1.1), ((130., 385.), 0.55), ((880., 300.), 0.5)]
    {
        b.at(spot, scale, 0., |b| backdrops::cumulus(b, 0xffffff, 0xb8d0ec));
    }
}

fn fields(b: &mut Brush) {
    let hills = [
        ("M0 500 C200 420 420 450 700 490 C1000 500 1250 380 1540 440", [0x94c0ac, 0xb0d4a0]),
        ("M0 520 C300 500 600 580 900 560 C1150 540 1350 500 1540 520", [0xf8dc70, 0xd8a838]),
        ("M0 650 C300 590 800 640 1100 670 Q1350 690 1540 660", [0xb0d458, 0x3c8838]),
    ];
    for (i, (crest, tones)) in hills.into_iter().enumerate() {
        let hill = svg(&format!("{crest} L1540 {0} L0 {0} Z", [620, 720, 1024][i]));
        b.fade(&hill, &tones);
        let (mark, lean) = [((50., 8.), 1.5), ((16., 5.), 0.2), ((30., 7.), 0.12)][i];
        b.comb(&hill, mark, 0.05 + 0.03 * i as f32, |_| lean);
    }
    b.hazy(0xb0d8d0, 0.2, |b| {
        for (spot, scale) in [((75., 530.), 2.), ((165., 525.), 1.3), ((1460., 530.), 2.4)] {
            b.at(spot, scale, 0., |b| trees::tree(b, 0x489840, None));
        }
    });
    let track = svg("M-30 835 Q700 810 1570 840 L1570 930 Q700 905 -30 945 Z");
    b.soft(&track, 9., 0xc8a068);
    b.comb(&track, (44., 7.), 0.1, |_| PI / 2.);
    b.soft(&oval((810., 872.), 560., 36.), 15., 0x28242c.alpha(0.6));
}

/// Gives a panel the gloss of enamel.
fn enamel(b: &mut Brush, panel: &Path, colour: Colour) {
    b.fill(panel, colour);
    b.rim(panel, (-8., -26.), 18., colour.dark(0.45));
    b.rim(panel, (4., 12.), 7., colour.light(0.4));
    b.line(panel, 3., colour.dark(0.6));
}

fn tyre(b: &mut Brush, lugs: usize) {
    let tyre = oval((0., 0.), 96., 96.);
    b.radiate(
        &tyre,
        (0., 0.),
        96.,
        &[RUBBER, RUBBER, RUBBER, RUBBER, 0x1c1a24, 0x504e5c, 0x201e28],
    );
    let lug = svg("M-7 -100 L3 -100.5 Q5 -90 13 -81 L7 -80 Q-4 -88 -7 -100 Z");
    for i in 0..lugs {
        let angle = TAU * i as f32 / lugs as f32;
        b.at((0., 0.), 1., angle, |b| {
            b.line(&lug, 1.6, 0x18161e);
            b.fill(&lug, ramp(&[0x302e38, 0x686878], 0.5 + 0.5 * (angle + 0.7).cos()));
        });
    }
}

fn wheel(b: &mut Brush, lugs: usize) {
    tyre(b, lugs);
    b.dot((0., 0.), 62., 0x14121a);
    b.blend(&oval((0., 0.), 59., 59.), (-40., -40.), (40., 40.), &[0xfff0a0, GOLD, 0xd08c20]);
    let dish = oval((0., 0.), 51., 51.);
    b.fill(&dish, 0xffcc40);
    b.rim(&dish, (5., 7.), 4., 0xa86418);
    for i in 0..6 {
        b.at((0., 0.), 1., TAU * i as f32 / 6., |b| b.fill(&oval((0., -36.), 8., 5.), 0x5c3818));
    }
    b.soft(&oval((2., 4.), 23., 23.), 2., 0x8c5010.alpha(0.7));
    b.radiate(&oval((0., 0.), 22., 22.), (-8., -9.), 34., &[0xff7858, RED, 0x8c1820]);
    for i in 0..6 {
        b.dot(polar((0., 0.), 15.5, TAU * (i as f32 + 0.5) / 6.), 2.2, CREAM);
    }
    b.radiate(&oval((0., 0.), 8., 8.), (-3., -3.), 11., &[0xffffff, 0x788090]);
}

fn far_side(b: &mut Brush) {
    b.hazy(INK, 0.3, |b| {
        b.at((570., 632.), 2.2, 0.1, |b| tyre(b, 24));
        b.at((1205., 735.), 1.22, 0.3, |b| wheel(b, 20));
    });
    b.line(&svg("M300 735 L205 735 L205 712"), 18., IRON);
}

fn engine(b: &mut Brush) {
    enamel(
        b,
        &svg("M480 560 L790 540 L1230 540 L1230 670 L1050 680 L1020 725 L820 725 \
              L780 700 L480 700 Z"),
        IRON,
    );
    enamel(b, &rect(850., 560., 215., 85.), 0x788090);
    for i in 0..4 {
        let x = 882. + i as f32 * 50.;
        b.line(&svg(&format!("M{x} 615 L{x} 590 Q{x} 575 {} 572", x + 18.)), 13., 0x2c2c38);
        b.dot((x, 622.), 8., 0xd0d4dc);
    }
    b.blend(&rect(790., 580., 44., 85.), (790., 0.), (834., 0.), &[0xffe890, GOLD, 0xa86c18]);
    enamel(b, &svg("M730 660 L1270 655 Q1290 675 1270 698 L730 700 Z"), RED.dark(0.1));
    for i in 0..6 {
        b.dot((790. + i as f32 * 48., 678.), 5., 0xffb098);
    }
    b.line(&svg("M760 700 L760 765 L835 765 L835 722"), 10., IRON);
}

fn controls(b: &mut Brush) {
    b.rule((770., 450.), (690., 320.), 13., IRON);
    b.at((688., 315.), 1., -0.55, |b| {
        b.line(&oval((0., 0.), 72., 19.), 12., RUBBER);
        b.rule((-70., 0.), (70., 0.), 6., IRON);
    });
    let seat = svg("M408 262 Q436 240 454 274 L474 342 L570 346 Q602 362 590 410 L430 400 Z");
    enamel(b, &seat, 0x7c4c30);
    let steel = [0x687080, 0xe8ecf0, 0x8890a0, IRON];
    b.blend(
        &svg("M1068 420 L1068 190 Q1068 150 1036 134 L1050 114 Q1092 138 1092 190 L1092 420 Z"),
        (1050., 0.),
        (1094., 0.),
        &steel,
    );
    b.blend(
        &svg("M1056 250 Q1080 232 1104 250 L1104 365 Q1080 380 1056 365 Z"),
        (1056., 0.),
        (1104., 0.),
        &steel,
    );
    for (x, y, radius) in [(1012., 105., 17.), (965., 82., 25.), (895., 68., 33.)] {
        b.soft(&rosette((x, y), radius * 1.25, radius, 7, 0.15), 3., 0xffffff.alpha(0.8));
    }
    enamel(b, &rect(850., 380., 44., 28.), 0x9098a8);
}

fn bonnet(b: &mut Brush) {
    let bonnet = svg("M715 580 L728 430 Q732 398 770 398 L1170 410 C1245 412 1275 450 1278 510 \
                      L1280 658 L1130 660 L1118 590 Q1114 565 1085 565 L800 562 \
                      Q770 620 715 640 Z");
    enamel(b, &bonnet, RED);
    b.soft(&taper("M755 426 L1160 436 Q1215 438 1240 465", 15.), 3., 0xffe0c8.alpha(0.9));
    b.fill(&taper("M745 482 L1185 490", 15.), CREAM);
    for i in 0..7 {
        let x = 880. + i as f32 * 30.;
        b.rule((x, 514.), (x - 5., 542.), 8., 0x701420);
    }
    let grille = svg("M1205 500 Q1205 485 1220 485 L1276 485 L1282 640 L1205 640 Z");
    b.fill(&grille, RUBBER);
    for i in 0..8 {
        let y = 502. + i as f32 * 17.5;
        b.rule((1210., y), (1276., y), 7., 0xd0d4d8);
    }
    b.line(&grille, 7., CREAM);
    b.rule((1238., 430.), (1244., 395.), 10., IRON);
    enamel(b, &svg("M1272 342 C1200 340 1200 408 1272 406 Z"), RED);
    b.glow((1280., 374.), 70., 0xfff8b0, 0.8);
    b.fade(&oval((1273., 374.), 14., 33.), &[0xffffff, 0xffd850]);
    b.line(&oval((1273., 374.), 14., 33.), 4., 0x9098a8);
}

fn near_side(b: &mut Brush) {
    b.fill(&svg("M250 600 C270 330 700 330 740 640 Z"), 0x4c1420);
    b.at((490., 655.), 2.38, 0., |b| wheel(b, 24));
    let mudguard = svg("M205 600 C225 450 345 362 490 362 C650 362 765 480 780 650 L742 655 \
                        C730 510 630 418 490 418 C370 418 272 490 246 608 Z");
    enamel(b, &mudguard, RED);
    b.soft(&taper("M270 480 C350 380 520 350 640 418", 11.), 2.5, 0xffe0c8.alpha(0.9));
    b.at((1135., 755.), 1.38, 0.2, |b| wheel(b, 20));
}

fn verge(b: &mut Brush) {
    let greens = [0x2c7434, 0x58a43c, 0xa0cc50];
    backdrops::tufts(b, &rect(0., 935., WIDTH, 100.), 70, 52., &greens);
    let blooms: [(Spot, flowers::Flower, Colour); 6] = [
        ((70., 900.), flowers::daisy, 0xffffff),
        ((165., 960.), flowers::daisy, 0xffffff),
        ((640., 975.), flowers::daisy, 0xffffff),
        ((905., 965.), flowers::daisy, 0xffd830),
        ((1370., 955.), flowers::poppy, 0xf04030),
        ((1465., 885.), flowers::poppy, 0xf04030),
    ];
    for (spot, bloom, colour) in blooms {
        b.rule(spot, (spot.0 + b.jitter(18.), HEIGHT), 5., greens[0]);
        b.at(spot, b.range(0.6, 0.8), 0., |b| bloom(b, colour));
    }
}
