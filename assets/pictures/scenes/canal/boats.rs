//! Boats and water birds, in decimetres from the middle of their waterline.

use super::super::super::kit::*;
use super::{greenery::flowers, street, view::*};

/// A planked hull 100 long and 8 high amidships, with its bow to the right.
fn hull(b: &mut Brush, colour: Colour, stripe: Colour) {
    let shape = svg("M -50 -10.5 Q 0 -4.5 51 -13 Q 52 -3 43 0 L -44 0 Q -50 -3 -50 -10.5 Z");
    b.wash(&shape, colour, 3.5, PI / 2.);
    b.inside(&shape, |b| {
        let sheer = svg("M -51 -10.5 Q 0 -4.5 52 -13");
        for drop in [3.2, 5., 6.8, 8.6, 10.4] {
            b.at((0., drop), 1., 0., |b| b.line(&sheer, 0.22, IRON.alpha(0.7)));
        }
        b.line(&sheer, 4., stripe);
        for x in (-24..25).map(|i| i as f32 * 2.) {
            let sheer_y = -8.1 - x * 0.024 - x * x * 0.00142;
            b.fill(
                &leaf((x - 0.7, sheer_y + 1.3), 1.4, 0.6, PI / 2.),
                stripe.mix(GOLD, 0.5).light(0.3),
            );
            b.dot((x, sheer_y + 4.1), 0.13, TRIM.alpha(0.5));
        }
        b.fade(&rect(-52., -5., 104., 5.), &[IRON.alpha(0.), IRON.alpha(0.7)]);
    });
    b.line(&svg("M -50 -10.5 Q 0 -4.5 51 -13"), 0.9, 0xc89858);
    for x in [-34., -9., 17., 36.] {
        b.rule((x, -8.5 - x * x / 1200.), (x, -5.), 0.25, 0xe0d0a8);
        b.model(&oval((x, -4.), 1., 2.), b.pick(&[TRIM, 0xe07838]));
    }
    b.rule((-49., -10.), (-53., -24.), 0.4, 0xc89858);
    for (i, colour) in [0xc82c30, TRIM, 0x28488c].into_iter().enumerate() {
        let band = svg("M 0 0 Q -3 2 -8 1.4 L -7.6 3.3 Q -3 3.9 0.5 1.9 Z");
        b.at((-53. + i as f32 * 0.5, -23.5 + i as f32 * 1.8), 1., 0., |b| b.fill(&band, colour));
    }
}

pub fn houseboat(b: &mut Brush, view: &View, colour: Colour) {
    b.model(&rect(-28., -29., 1.6, 9.), 0x484c54);
    b.fade(&rect(-38., -21., 66., 15.), &[colour.dark(0.2), colour.light(0.15), colour]);
    (0..33)
        .map(|i| i as f32 * 2. - 38.)
        .for_each(|x| b.rule((x, -21.), (x, -6.), 0.18, colour.dark(0.45)));
    for x in [-34., -22., -10., 2., 14.] {
        let pane = rect(x, -18., 9., 6.5);
        b.fade(
            &pane,
            &if b.chance(view.lamps * 2.) { [0xf0a038, 0xffe898] } else { [view.sky[1], 0x203444] },
        );
        b.fill(&polygon([(x, -18.), (x + 3.5, -18.), (x, -12.)]), TRIM.alpha(0.7));
        b.line(&pane, 0.8, TRIM);
        b.rule((x + 4.5, -18.), (x + 4.5, -11.5), 0.4, TRIM);
        if b.chance(0.6) {
            flowers(b, (x + 4.5, -10.4), (4.4, 1.2));
        }
    }
    b.fill(
        &svg("M -40 -20.4 Q -38 -23 -30 -23 L 22 -23 Q 29 -23 30 -20.4 Z"),
        if b.season() == Season::Winter { SNOW } else { 0xc8c4b4 },
    );
    b.rule((-39., -20.2), (29., -20.2), 0.5, IRON);
    for x in [-34., -19., -6., 7., 20.] {
        let x = x + b.jitter(4.);
        b.model(
            &polygon([(x - 1.8, -25.5), (x + 1.8, -25.5), (x + 1.2, -22.4), (x - 1.2, -22.4)]),
            0xc06c40,
        );
        flowers(b, (x, -27.), (b.range(2., 3.6), 2.));
    }
    b.at((38., -9.6), 0.9, -0.1, street::bicycle);
    flowers(b, (-44., -12.), (4., 3.));
    hull(b, b.pick(&[0x24384c, 0x283030, 0x6c2828]), b.pick(&[TRIM, 0xb83428, 0xd8a838]));
}

/// A bucket of long-stemmed flowers: tulips, or daisies where `rayed`.
fn bucket(b: &mut Brush, colour: Colour, rayed: bool) {
    for i in 0..34 {
        let head = (b.jitter(4.2 - i as f32 * 0.03), -9.6 + i as f32 * 0.13 + b.jitter(0.7));
        let (head, root) = ((head.0, head.1 + head.0 * head.0 * 0.06), (head.0 * 0.4, -2.5));
        b.rule(root, head, 0.16, 0x5c9040);
        b.fill(&leaf(root, 3.6, 0.8, head.0 * 0.25), b.pick(&[0x2c6034, 0x4c8844, 0x80ac58]));
        let tone = b.vary(colour, 0.14);
        b.at(head, 1., head.0 * 0.1, |b| {
            if rayed {
                b.fill(&rosette((0.1, 0.1), 1.1, 0.95, 10, 0.4), tone.dark(0.4));
                b.fill(&rosette((0., 0.), 1.05, 0.9, 10, 0.45), tone);
                b.dot((0., 0.), 0.32, 0x6c4018);
            } else {
                b.fill(
                    &svg("M -0.6 -1 L 0 -0.6 L 0.6 -1 C 1.2 1 -1.2 1 -0.6 -1 Z"),
                    tone.dark(0.25),
                );
                b.fill(&leaf((-0.05, 0.5), 1.7, 0.9, -0.08), tone.light(0.18));
            }
        });
    }
    let pail = b.pick(&[0xa8b4b8, 0xc8703c, 0xe8ecf0, 0xb88c50]);
    b.blend(
        &svg("M -2.8 -3.4 L 2.8 -3.4 L 2.2 1 L -2.2 1 Z"),
        (-3., 0.),
        (3., 0.),
        &[pail.dark(0.15), pail.light(0.3), pail.dark(0.55)],
    );
    for i in 0..12 {
        let spot = ((i % 4) as f32 * 1.15 - 1.7, (i / 4) as f32 * 1.1 - 2.4);
        b.fill(
            &rosette(spot, 0.5, 0.45, 5, 0.6),
            if pail == 0xe8ecf0 { 0x2850a8 } else { IRON.alpha(0.15) },
        );
    }
    b.rule((-2.8, -3.3), (2.8, -3.3), 0.3, TRIM);
}

pub fn flower_barge(b: &mut Brush) {
    let colours: &[Colour] = match b.season() {
        Season::Autumn => &[0xf08420, 0xb82840, 0xfcc428, 0xa060c0, 0xf8e8c8],
        Season::Winter => &[0xd82430, 0xfcf4ec, 0xe878a0, 0xa81c3c, 0xf8d868],
        _ => &[0xe8282c, 0xfcd030, 0xf478ac, 0x8858c8, 0xfcf4e4, 0xf88428, 0x6888e0],
    };
    for (x, y) in [(-44., -9.), (-37.6, -8.6), (-43.6, -11.2), (-37.4, -10.8), (-40.6, -13.2)] {
        let cheese =
            svg("M -2.5 -2.2 L 2.5 -2.2 Q 3.7 -1.1 2.5 0 L -2.5 0 Q -3.7 -1.1 -2.5 -2.2 Z");
        b.at((x, y), 1., 0., |b| b.fade(&cheese, &[0xfce488, 0xeca828, 0x9c5818]));
    }
    let mut next = b.below(7);
    for (y, count) in [(-18., 6), (-13.5, 8), (-9., 9)] {
        let left = 5. - count as f32 * 4.2;
        b.wash(&rect(left, y + 1., count as f32 * 8.4, -y - 6.), 0x7c5430, 3., PI / 2.);
        for i in 0..count {
            next += 1 + b.below(2);
            let rayed = b.chance(if b.season() == Season::Autumn { 0.8 } else { 0.25 });
            b.at((left + 4.2 + i as f32 * 8.4, y), b.range(0.95, 1.12), b.jitter(0.06), |b| {
                bucket(b, colours[next % colours.len()], rayed)
            });
        }
    }
    hull(b, b.pick(&[0x1c6450, 0x20548c, 0x1c6874]), b.pick(&[0xb83028, 0xe8d8b0]));
}

pub fn rowing_boat(b: &mut Brush) {
    b.wash(&svg("M -17 -5.4 Q 0 -9.5 19 -6.4 Q 0 0 -17 -5.4 Z"), 0x9c6838, 2., 0.);
    [-9., 0., 8.].into_iter().for_each(|x| b.rule((x, -6.6), (x - 1.5, -3.), 1.5, 0xe0b878));
    let side = svg("M -17 -5.4 Q 0 -2 19 -6.4 Q 17 -1 13 0 L -15 0 Z");
    b.wash(&side, b.pick(&[0xc03c2c, 0xe8dcc0, 0xd8a030]), 2., PI / 2.);
    b.line(&svg("M -16.4 -3.6 Q 0 -1 18 -4.2 M -15.6 -1.8 Q 0 -0.2 16.2 -2"), 0.16, IRON);
    b.line(&svg("M -17 -5.4 Q 0 -9.5 19 -6.4 Q 0 -2 -17 -5.4 M -11 -8 L 9 -2.6"), 0.5, 0xf0d8a0);
    b.fill(&leaf((7., -3.1), 6., 1.3, 1.83), 0xf0d8a0);
}

/// A heron on a mooring post.
pub fn heron(b: &mut Brush) {
    b.wash(&rect(-1.6, -14., 3.2, 14.), 0x6c5440, 1.6, 0.);
    b.model(&rect(-1.7, -15., 3.4, 2.4), TRIM);
    (0..4)
        .map(|i| i as f32 * 0.5 - 9.)
        .for_each(|y| b.rule((-1.7, y), (1.7, y + 0.3), 0.36, 0xd8c090));
    b.line(&svg("M 0 -15 L -0.4 -17.4 L 0 -20 M 0.7 -15 L 0.4 -17.4 L 0.5 -20"), 0.3, 0xe0b860);
    b.line(&svg("M 1.3 -22 C 3 -23.4 0.2 -24.6 1.6 -26"), 0.85, 0xeceae4);
    b.wash(&svg("M -3.2 -18.4 Q -1 -23.6 1.4 -23 Q 3 -20 -3.2 -18.4 Z"), 0x98a8bc, 1., 0.9);
    b.fill(&leaf((1.9, -26.), 2.4, 0.45, 1.7), 0xe8b030);
    b.line(
        &svg("M 1.9 -26.25 Q 0.8 -26.5 -0.2 -25.6 M 1.3 -21.8 Q 0.4 -20 -2.6 -18.8"),
        0.22,
        IRON,
    );
}

pub fn swan(b: &mut Brush) {
    let body = svg(
        "M -5.6 -2.8 Q -4.6 0 -2.6 0 L 3 0 C 5.4 -1.4 2.2 -4 2.8 -6 Q 3.2 -6.6 4.2 -5.9 L 4.5 -6.5 C 3.4 -8.2 1.4 -7.2 1.9 -5 Q 2.6 -2.8 2 -2.4 Z",
    );
    b.fade(&body, &[0xfffcf0, 0xfff8e8, 0xa8b4c8]);
    for i in 0..9 {
        let feather = leaf(
            (1.8 - i as f32 * 0.12, -1.6 + i as f32 * 0.1),
            4.6 + i as f32 * 0.2,
            1.3,
            -0.95 - i as f32 * 0.065,
        );
        b.fill(&feather, 0xfffcf4.mix(0xc0c8dc, i as f32 / 14.));
        b.line(&feather, 0.05, 0x98a4bc);
    }
    b.fill(&svg("M 4.1 -6 L 5.5 -5.4 L 4.5 -6.5 Z"), 0xe8682c);
    b.dot((4.2, -6.35), 0.24, IRON);
}

pub fn mallard(b: &mut Brush) {
    let is_drake = b.chance(0.6);
    b.model(
        &svg("M -2.8 -1.7 Q 0 -2.2 2 -1.4 Q 2.6 0 1.4 0 L -1.6 0 Z"),
        if is_drake { 0xc8c0b4 } else { 0xa87c4c },
    );
    b.fill(&leaf((1., -1.2), 3.2, 0.9, -1.5), 0x684c34);
    b.fill(&oval((1.6, -0.9), 0.7, 0.85), 0x784428);
    b.rule((2.2, -2.2), (3., -2.), 0.3, GOLD);
    b.model(&oval((1.8, -2.2), 0.65, 0.6), if is_drake { 0x14704c } else { 0x947044 });
}
