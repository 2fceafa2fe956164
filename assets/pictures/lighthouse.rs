//! A lighthouse and its keeper's cottage on a headland, at sundown.

use super::kit::*;
use super::motifs::{backdrops, sky};

const HORIZON: f32 = 660.;
const SUN: Spot = (215., 590.);
const IRON: Colour = 0x2c2444;
/// Gradients for the tower's white and red paint, from its sunlit side to its shaded side.
const WHITE: [Colour; 5] = [0xffdca8, 0xfff8e4, 0xfce8d4, 0xc4acc0, 0x9088b4];
const RED: [Colour; 5] = [0xf06838, 0xf04c34, 0xd0302c, 0x8c2038, 0x68244c];

pub fn paint() -> tiny_skia::Pixmap {
    let mut b = Brush::gentle();
    b.layer(1, evening);
    b.layer(2, sea);
    b.layer(3, cliffs);
    b.layer(4, turf);
    b.layer(5, |b| b.at((1165., 775.), 1.05, 0., cottage));
    b.layer(6, |b| b.at((880., 0.), 1., 0., tower));
    b.layer(7, |b| b.at((880., 0.), 1., 0., lantern));
    b.layer(8, thrift);
    b.finish_smooth()
}

fn evening(b: &mut Brush) {
    let sky = rect(0., 0., WIDTH, HORIZON + 10.);
    let tones = [0x243878, 0x38589c, 0x7474b0, 0xd890a0, 0xffb878, 0xffdc88];
    b.blend(&sky, (760., -130.), (480., 790.), &tones);
    b.glow(SUN, 430., 0xffe498, 0.9);
    b.comb(&sky, (190., 22.), 0.045, |_| 1.5);
    for (spot, scale) in [((200., 390.), 1.), ((1300., 400.), 1.15), ((560., 530.), 0.7)] {
        b.at(spot, scale, 0., streaks);
    }
    b.fill(&svg("M1390 24 C1345 41 1358 108 1418 98 C1378 88 1370 51 1390 24 Z"), CREAM);
    b.soft(&oval(SUN, 56., 56.), 2., 0xfffce0);
    for (reach, spread) in [(-900., 105.), (700., 85.)] {
        let beam = polygon([
            (880., 172.),
            (880. + reach, 165. - spread),
            (880. + reach, 165. + spread),
            (880., 196.),
        ]);
        let light = [0.8, 0.36, 0.18, 0.04].map(|strength| 0xfff0b0.alpha(strength));
        b.blend(&beam, (880., 0.), (880. + reach, 0.), &light);
    }
    for (spot, scale) in [((135., 165.), 1.7), ((400., 330.), 1.5), ((600., 350.), 1.1)] {
        b.at(spot, scale, 0., sky::gull);
    }
}

/// Paints long, thin clouds, lit from below by the setting sun.
fn streaks(b: &mut Brush) {
    for i in 0..9 {
        let (x, y, length) = (b.range(-230., 0.), i as f32 * 7. - 30., b.range(170., 300.));
        let (girth, lit) = (b.range(12., 26.), ramp(&[0xe8a0a8, 0xffd8a0], i as f32 / 8.));
        b.soft(&leaf((x, y + 5.), length, girth, 1.54), 2., lit);
        b.soft(&leaf((x + 10., y - 2.), length, girth, 1.54), 3., lit.mix(0x9868a4, 0.55));
    }
}

fn sea(b: &mut Brush) {
    let sea = rect(0., HORIZON, WIDTH, HEIGHT - HORIZON);
    b.fade(&sea, &[0x9884ac, 0x40649c, 0x244c84, 0x143460]);
    b.soft(&oval((SUN.0, 770.), 95., 85.), 40., 0xffb070.alpha(0.7));
    b.squashed(1., 0.2, |b| {
        b.comb(&rect(0., HORIZON * 5. + 25., WIDTH, 1800.), (90., 32.), 0.15, |_| PI / 2.)
    });
    for _ in 0..110 {
        let depth = 3. + 300. * b.range(0., 1.).powi(2);
        let (length, stray) = (b.range(25., 80.), b.jitter(40. + depth * 0.3));
        let glint =
            leaf((SUN.0 + stray - length / 2., HORIZON + depth), length, 3. + depth / 70., PI / 2.);
        b.fill(&glint, b.pick(&[0xffd070, 0xfff0b8, 0xffb070]).alpha(0.85));
    }
}

fn crag(b: &mut Brush, (x, y): Spot, size: f32) {
    let corner = |(across, down): Spot| {
        (x + size * (across + b.jitter(0.12)), y + size * (down + b.jitter(0.15)))
    };
    let [peak, left, foot, keel, heel, right] =
        [(0., -1.), (-0.5, -0.7), (-0.8, 1.), (-0.05, 1.), (0.8, 1.), (0.55, -0.6)].map(corner);
    let warmth = ramp(&[0xeca870, 0xa87068, 0x60486c], (x - 430.) / 900. + (y - 800.) / 420.);
    b.fade(&polygon([peak, left, foot, heel, right]), &[warmth.dark(0.5), 0x282448]);
    b.fade(&polygon([peak, left, foot, keel]), &[warmth, warmth.dark(0.45)]);
}

fn cliffs(b: &mut Brush) {
    let face = svg("M575 770 L1536 760 L1536 1024 L450 1024 L500 900 Z");
    b.fill(&face, 0x40344c);
    for row in 0..4 {
        for column in 0..14 {
            let x = 605. - row as f32 * 36. + column as f32 * 82. + b.jitter(20.);
            crag(b, (x, 840. + row as f32 * 58. + b.jitter(18.)), b.range(52., 84.));
        }
    }
    b.comb(&face, (26., 7.), 0.12, |_| 0.2);
    for (spot, size) in [((395., 955.), 36.), ((345., 985.), 22.)] {
        crag(b, spot, size);
    }
    for _ in 0..46 {
        let foam = leaf(
            (b.range(270., 440.), b.range(988., 1024.)),
            b.range(30., 90.),
            b.range(3., 8.),
            PI / 2. + b.jitter(0.1),
        );
        b.fill(&foam, 0xf0e8f0.alpha(0.6));
    }
}

fn turf(b: &mut Brush) {
    let turf = svg("M555 790 C620 735 760 728 900 732 C1120 725 1340 700 1540 735 L1540 1000 \
                    C1400 990 1300 930 1160 915 C1020 900 960 860 830 850 \
                    C720 845 660 800 555 790 Z");
    b.blend(&turf, (700., 700.), (1150., 1120.), &[0xc8bc50, 0x6c9440, 0x346444, 0x204444]);
    let path = "M850 790 L905 790 C1000 850 1250 830 1560 915 \
                L1560 965 C1250 860 960 885 850 790 Z";
    b.shade(
        &turf,
        &[
            ("M900 790 L1400 760 L1560 800 L1560 880 Z", 12., 0x1c3448.alpha(0.5)),
            (path, 2., 0xd8b088),
        ],
    );
    b.comb(&turf, (19., 4.5), 0.14, |_| 0.25);
    // Grass overhangs the cliff edge, which would otherwise look unnaturally sharp.
    let brink =
        "M570 790 C660 800 720 845 830 850 C960 860 1020 900 1160 915 C1300 930 1400 990 1540 1000";
    for (x, y) in trail(brink) {
        b.comb(&oval((x, y - 9.), 16., 7.), (24., 3.), 0.14, |_| PI + 0.4);
    }
}

fn pane(b: &mut Brush, (x, y): Spot, width: f32, height: f32) {
    b.fill(&rect(x - width / 2. - 4., y - 4., width + 8., height + 10.), 0x54406c);
    b.fade(&rect(x - width / 2., y, width, height), &[0xfff0a8, 0xffb840]);
    b.rule((x, y), (x, y + height), 3., 0x54406c);
    b.rule((x - width / 2., y + height / 2.), (x + width / 2., y + height / 2.), 3., 0x54406c);
}

fn cottage(b: &mut Brush) {
    b.blend(
        &rect(-190., -120., 350., 120.),
        (-190., 0.),
        (160., 0.),
        &[0xa898b8, 0xf8dcc4, 0xf0d0c0],
    );
    b.fade(&svg("M160 0 L160 -120 L200 -205 L245 -122 L245 -12 Z"), &[0x9888b4, 0x74689c]);
    b.blend(&rect(105., -245., 42., 60.), (105., 0.), (147., 0.), &WHITE);
    b.fill(&rect(100., -252., 52., 10.), IRON);
    let roof = svg("M-190 -205 L202 -210 L163 -112 L-190 -112 Z");
    b.fill(&roof, IRON);
    b.inside(&roof, |b| {
        for i in 0..7 * 17 {
            let (row, column) = ((i / 17) as f32, (i % 17) as f32);
            let slate = rect(-200. + column * 26. - row * 6., -210. + row * 14., 24.5, 12.5);
            b.fill(&slate, ramp(&[0x483c60, 0x80647c], column / 24. + b.range(0., 0.35)));
        }
    });
    b.line(&svg("M163 -114 L202 -209 L250 -118"), 7., IRON);
    b.fade(&rect(-190., -112., 350., 22.), &[IRON.alpha(0.45), IRON.alpha(0.)]);
    for x in [-85., 100.] {
        pane(b, (x, -84.), 44., 48.);
    }
    b.fade(&rect(-14., -86., 44., 86.), &[0x286078, 0x1c4460]);
    backdrops::tufts(b, &rect(-150., 2., 400., 6.), 40, 18., &[0x285040, 0x588444]);
}

/// The outline of the tower between two y coordinates, widened by `flare` on each side. Its top and
/// bottom edges curve, because the tower is round and seen in perspective.
fn drum(top: f32, bottom: f32, flare: f32) -> tiny_skia::Path {
    let half = |y: f32| lerp(78., 142., (y - 270.) / 520.) + flare;
    let arch = |y: f32| y + (y - HORIZON) * 0.06;
    let (upper, lower) = (half(top), half(bottom));
    svg(&format!(
        "M-{upper} {top} Q0 {} {upper} {top} L{lower} {bottom} Q0 {} -{lower} {bottom} Z",
        arch(top),
        arch(bottom)
    ))
}

fn tower(b: &mut Brush) {
    let whole = drum(270., 790., 0.);
    b.blend(&whole, (-125., 530.), (125., 515.), &WHITE);
    for (top, bottom, half) in [(345., 450., 96.), (555., 665., 122.)] {
        b.blend(&drum(top, bottom, 0.), (-half, top), (half, top - 12.), &RED);
    }
    b.inside(&whole, |b| {
        for _ in 0..420 {
            let (x, y) = b.within(&whole);
            b.fill(
                &rect(x, (y / 13.).round() * 13., b.range(14., 28.), 10.),
                b.pick(&[IRON, CREAM]).alpha(0.05),
            );
        }
        b.soft(&oval((10., 270.), 110., 30.), 9., IRON.alpha(0.5));
    });
    b.blend(&drum(762., 795., 9.), (-150., 0.), (150., 0.), &[0xe0b088, 0xa88880, 0x504468]);
    pane(b, (-8., 365.), 26., 44.);
    pane(b, (-10., 582.), 30., 50.);
    b.fill(&svg("M-48 797 L-48 722 C-48 675 24 675 24 722 L24 797 Z"), 0xb89890);
    b.fade(&svg("M-39 797 L-39 724 C-39 688 15 688 15 724 L15 797 Z"), &[0x1c3c58, 0x2c6880]);
    b.dot((5., 752.), 3.5, GOLD);
    backdrops::tufts(b, &rect(-165., 798., 110., 6.), 16, 22., &[0x588440, 0xb0b450]);
    backdrops::tufts(b, &rect(40., 798., 120., 6.), 16, 22., &[0x285040, 0x588444]);
}

fn lantern(b: &mut Brush) {
    b.glow((0., 175.), 210., 0xffe090, 0.75);
    b.radiate(&rect(-60., 128., 120., 100.), (0., 175.), 80., &[0xffffff, 0xfff0a0, 0xffb840]);
    for x in [-60., -32., 32., 60.] {
        b.rule((x, 130.), (x, 228.), 4.5, IRON);
    }
    b.blend(&rect(-64., 215., 128., 40.), (-64., 0.), (64., 0.), &RED);
    let dome = svg("M-76 134 L-66 120 C-58 88 -28 72 -8 68 L-8 56 L8 56 L8 68 \
                    C28 72 58 88 66 120 L76 134 Q0 122 -76 134 Z");
    b.blend(&dome, (-76., 0.), (76., 0.), &RED);
    b.dot((0., 48.), 11., 0xe8a848);
    b.rule((0., 40.), (0., 20.), 3.5, 0xe8a848);
    let gallery = svg("M-114 252 Q0 230 114 252 L114 264 L82 286 Q0 262 -82 286 L-114 264 Z");
    b.blend(&gallery, (-114., 0.), (114., 0.), &[0x946860, IRON, IRON]);
    b.line(&svg("M-110 208 Q0 184 110 208 M-110 230 Q0 207 110 230"), 4., IRON);
    for i in 0..10 {
        let angle = PI * i as f32 / 9.;
        let (x, y) = (110. * angle.cos(), 208. - 12. * angle.sin().powi(2));
        b.rule((x, y), (x, y + 46.), 3.5, IRON);
    }
}

fn thrift(b: &mut Brush) {
    for (x, y) in [(640., 785.), (745., 825.), (1090., 895.), (1290., 945.), (1440., 985.)] {
        let patch = rect(x - 40., y, 80., 12.);
        backdrops::tufts(b, &patch, 9, 28., &[0x28503c, 0x789c48]);
        for _ in 0..13 {
            let (x, y) = b.within(&patch);
            b.fade(&rosette((x, y - b.range(14., 34.)), 7., 6., 6, 0.2), &[0xffc8d4, 0xd86898]);
        }
    }
}
