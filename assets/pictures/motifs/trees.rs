//! Trees and bushes, built up leaf by leaf from shadow to light.

use super::super::kit::*;

pub const GREENS: [Colour; 6] = [0x2f8a4c, 0x5aa33c, 0x1c7a68, 0x86b23a, 0x256b48, 0x3f9c6c];

pub fn bush(b: &mut Brush, centre: Spot, radius: f32, colour: Colour) {
    b.model(&rosette(centre, radius, radius * 0.92, 11, 0.14), colour.dark(0.35));
    let length = 3. + radius * 0.17;
    for _ in 0..(9. * (radius / length).powi(2)) as usize {
        let (reach, angle) = (b.range(0., 0.8).sqrt(), b.jitter(PI));
        let sunlight = 0.5 + 0.45 * reach * (angle - 0.7).cos() + b.jitter(0.2);
        let tone = ramp(&[colour.dark(0.5), colour, colour.mix(0xfff0a0, 0.6)], sunlight);
        b.fill(
            &leaf(
                polar(centre, radius * reach, angle),
                length,
                length * 0.55,
                angle + b.jitter(0.9),
            ),
            tone,
        );
    }
}

/// Paints a round tree about 60 units high. `fruit` is the colour of its fruit, if it has any.
pub fn tree(b: &mut Brush, colour: Colour, fruit: Option<Colour>) {
    b.fill(&oval((-7., 0.), 19., 4.), INK.alpha(0.25));
    b.model(&svg("M-4 1 Q-1 -10 -3 -28 L3 -28 Q1 -10 4 1 Z"), 0x6b3f30);
    for (centre, radius) in [((0., -45.), 16.), ((-11., -30.), 14.), ((11., -31.), 14.)] {
        bush(b, centre, radius, colour);
    }
    if let Some(fruit) = fruit {
        for _ in 0..14 {
            b.dot(polar((0., -36.), b.range(4., 21.), b.jitter(PI)), 1.9, fruit);
        }
    }
}

pub fn cypress(b: &mut Brush, colour: Colour) {
    b.model(&leaf((0., 6.), 78., 19., 0.), colour.dark(0.35));
    for i in 0..60 {
        let (height, side) = (1. - i as f32 / 60., b.jitter(1.));
        let root = (side * 8. * (height * 2.6 + 0.5).sin(), -height * 60.);
        let tone = ramp(&[colour.dark(0.55), colour, colour.light(0.3)], 0.45 + side * 0.5);
        b.fill(&leaf(root, 11., 3.4, side * 0.3), tone);
    }
}

pub fn any(b: &mut Brush) {
    let green = b.pick(&GREENS);
    match b.below(8) {
        0..=2 => cypress(b, green),
        3 => tree(b, b.pick(&[0xf08fb0, 0xe8902c, 0xb76ac8]), Some(CREAM)),
        4 | 5 => tree(b, green, Some(b.pick(&BRIGHTS[..3]))),
        _ => tree(b, green, None),
    }
}
