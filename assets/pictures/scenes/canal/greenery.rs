//! Elms and flowers, in the colours of the season.

use super::super::super::kit::*;
use super::view::*;

const BARK: Colour = 0x3a2e28;

/// A mound of flowers and leaves with the radii in `size`.
pub fn flowers(b: &mut Brush, (x, y): Spot, size: Spot) {
    let colour = match b.season() {
        Season::Winter => b.pick(&[0xd02830, SNOW]),
        Season::Autumn => b.pick(&[0xe87820, 0xf0b828, 0xc03048, 0xa868c0]),
        _ => b.pick(&[0xe82c34, 0xf470a4, 0xe82c34, 0xfcd040, 0xa878dc, 0xfcf0f0]),
    };
    let count = (size.0 * size.1 * 2.2) as usize;
    for i in 0..count * 2 {
        let (u, v) = polar((0., 0.), b.range(0., 1.).sqrt(), b.range(0., TAU));
        let spot = (x + u * size.0, y + v * size.1);
        if i < count || i % 4 == 0 {
            b.fill(&leaf(spot, 2.2, 1., b.range(0., TAU)), b.pick(&[0x24502c, 0x3c7434, 0x6c9c40]));
        } else {
            b.dot(
                spot,
                b.range(0.4, 0.75),
                ramp(
                    &[colour.light(0.35), colour, colour.dark(0.3)],
                    0.45 + v * 0.3 + b.jitter(0.3),
                ),
            );
        }
    }
}

/// A creeper that climbs from the origin: wisteria in spring, and roses in summer.
pub fn creeper(b: &mut Brush, view: &View) {
    let stem: Vec<Spot> = (0..26)
        .map(|i| i as f32)
        .map(|i| ((i - 12.).max(0.) * 1.5 + b.jitter(0.9), -(i * 3.).min(30. + i * 0.2)))
        .collect();
    b.line(&polyline(stem.iter().copied()), 0.7, BARK);
    let mut tips = stem[5..].to_vec();
    tips.extend((0..b.below(16)).map(|i| (b.range(0., 2.), -36. - i as f32 * 3.)));
    crown(b, view, &tips, 1.5);
    for &(x, y) in tips.iter().chain(&tips) {
        let spot = (x + b.jitter(3.), y + b.jitter(2.));
        match b.season() {
            Season::Spring => b.fade(&leaf(spot, b.range(3., 6.), 1.6, PI), &[0xd8c0f4, 0x8060c8]),
            Season::Summer => b.model(&rosette(spot, 1., 1., 5, 0.2), 0xf4789c),
            Season::Autumn => b.fill(&rosette(spot, 1.4, 1.4, 5, 0.6), 0xc02c20),
            Season::Winter => b.fill(&leaf(spot, 2.6, 1.4, spot.0 * 9.), 0x2c5438),
        }
    }
}

/// Leaf colours from shade to sunlight.
fn leaf_tones(b: &Brush, view: &View) -> [Colour; 4] {
    let [dark, middle, light, bright] = match b.season() {
        Season::Spring => [0x2c5838, 0x5c9038, 0xa0c448, 0xe0e880],
        Season::Summer => [0x183c30, 0x34703c, 0x70a03c, 0xc4d460],
        _ => [0x6c3820, 0xb86420, 0xe8a028, 0xfcd858],
    };
    [dark.mix(view.shade, 0.2), middle, light.mix(view.sun, 0.12), bright.mix(view.sun, 0.3)]
}

/// Paints a bough and its forks, and notes where leaves can grow.
fn bough(b: &mut Brush, root: Spot, angle: f32, length: f32, forks: usize, tips: &mut Vec<Spot>) {
    let (tip, knee) =
        (polar(root, length, angle), polar(root, length / 2., angle + b.jitter(0.18)));
    let (limb, width) = (polyline([root, knee, tip]), 0.22 * 1.6_f32.powi(forks as i32));
    b.line(&limb, width, BARK);
    if b.season() == Season::Winter && forks > 1 {
        b.at((-width * 0.2, -width * 0.35), 1., 0., |b| b.line(&limb, width * 0.4, SNOW));
    }
    if forks < 3 {
        tips.push(tip);
    }
    if forks > 0 {
        for turn in [-0.42, 0.42, 0.] {
            if turn != 0. || b.chance(0.4) {
                let from = if turn == 0. { knee } else { tip };
                bough(
                    b,
                    from,
                    angle * 0.92 + turn + b.jitter(0.3),
                    length * b.range(0.62, 0.85),
                    forks - 1,
                    tips,
                );
            }
        }
    }
}

/// An elm about 125 decimetres high, with leaves `leaf_size` long.
pub fn elm(b: &mut Brush, view: &View, leaf_size: f32) {
    let trunk = svg("M -3.4 0 Q -1.6 -8 -1.9 -44 L 1.9 -44 Q 1.8 -8 3.4 0 Z");
    b.blend(&trunk, (-3., 0.), (3., 0.), &[BARK.mix(view.sun, 0.45), BARK, BARK.dark(0.4)]);
    for _ in 0..30 {
        b.fill(&leaf((b.jitter(1.6), b.range(-38., 0.)), 5., 0.3, 0.), IRON.alpha(0.5));
    }
    let mut tips = Vec::new();
    for (height, angle) in [(-43., 0.), (-38., -0.4), (-41., 0.42)] {
        bough(b, (0., height), angle, 24. - 9. * angle.abs(), 5, &mut tips);
    }
    crown(b, view, &tips, leaf_size);
}

/// Paints leaves in clumps round `tips`, with the shaded ones first.
fn crown(b: &mut Brush, view: &View, tips: &[Spot], leaf_size: f32) {
    if b.season() == Season::Winter {
        return;
    }
    let tones = leaf_tones(b, view);
    for depth in [0., 1., 2.] {
        for &(x, y) in tips {
            let glow = 0.06 + depth * 0.25 + 0.36 * (x / 6.).sin() * (y / 5.).cos();
            for _ in 0..(17. / (leaf_size * leaf_size) + b.range(0., 1.)) as usize {
                let spot = (
                    x + b.jitter(1.) * b.range(2., 5.) - depth * 0.6,
                    y + b.jitter(1.) * b.range(1.5, 4.) - depth * 0.8,
                );
                let shape =
                    leaf(spot, leaf_size * b.range(0.8, 1.3), leaf_size * 0.55, PI + b.jitter(1.5));
                b.fill(&shape, ramp(&tones, glow + b.jitter(0.18)));
            }
        }
    }
}

/// The boughs of a near elm, reaching to the right from the origin, in canvas units.
pub fn overhang(b: &mut Brush, view: &View) {
    b.at((0., 0.), 5., 1.75, |b| {
        let mut tips = Vec::new();
        for (root, angle, length) in [
            ((0., 8.), -0.1, 21.),
            ((6., 8.), 0.6, 11.),
            ((2., 6.), 0.2, 14.),
            ((-4., 4.), -0.1, 12.),
        ] {
            bough(b, root, angle, length, 4, &mut tips);
        }
        crown(b, view, &tips, 2.3);
    });
}
