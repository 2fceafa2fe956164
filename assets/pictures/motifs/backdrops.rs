//! Plain backgrounds for the single-subject pictures: walls, boards, frames, clouds and grass.

use super::super::kit::*;
use tiny_skia::Path;

/// Paints a wall from the top of the canvas to y = `floor`, lit from the upper left and with loose
/// brush marks.
pub fn wall(b: &mut Brush, floor: f32, colours: &[Colour]) {
    let wall = rect(0., 0., WIDTH, floor);
    b.radiate(&wall, (120., 60.), 1560., colours);
    b.comb(&wall, (150., 44.), 0.04, |(x, y)| 0.6 + 0.5 * (x / 210. + y / 170.).sin());
}

/// Polished planks from `top` to the foot of the canvas.
pub fn boards(b: &mut Brush, top: f32, wood: Colour) {
    let boards = rect(0., top, WIDTH, HEIGHT - top);
    b.blend(&boards, (0., HEIGHT), (WIDTH, top), &[wood.light(0.3), wood, wood.dark(0.4)]);
    for _ in 0..80 {
        let root = (b.range(-300., WIDTH), b.range(top + 8., HEIGHT));
        let grain = leaf(root, b.range(200., 520.), b.range(2., 8.), PI / 2. + b.jitter(0.012));
        b.fill(&grain, b.pick(&[wood.dark(0.5), wood.light(0.5)]).alpha(0.17));
    }
    for down in [0., 0.24, 0.6] {
        let y = lerp(top, HEIGHT, down);
        b.rule((0., y), (WIDTH, y), 3., wood.dark(0.6).alpha(0.5));
        b.rule((0., y + 3.), (WIDTH, y + 3.), 2., wood.light(0.5).alpha(0.4));
    }
}

/// Paints a framed picture, 180 by 130 units and centred on the origin. `picture` paints what is
/// inside the frame.
pub fn framed(b: &mut Brush, picture: fn(&mut Brush)) {
    let (frame, canvas) = (rect(-90., -65., 180., 130.), rect(-75., -50., 150., 100.));
    b.soft(&rect(-82., -57., 182., 132.), 6., INK.alpha(0.4));
    b.blend(&frame, (-90., -65.), (90., 65.), &[0xe0b868, 0x9c6c34]);
    b.inside(&canvas, picture);
    b.rim(&canvas, (3., 3.), 2., INK.alpha(0.5));
}

/// Paints a fluffy cloud about 400 units wide, with its base at the origin.
pub fn cumulus(b: &mut Brush, lit: Colour, shade: Colour) {
    b.soft(&oval((0., -10.), 215., 15.), 6., shade.mix(lit, 0.4));
    for (x, rise, radius) in [
        (-20., 82., 60.),
        (52., 58., 50.),
        (-88., 48., 44.),
        (115., 32., 34.),
        (-145., 24., 26.),
        (-20., 34., 42.),
        (50., 24., 30.),
    ] {
        let billow = rosette((x + b.jitter(10.), -rise), radius * 1.3, radius * 0.9, 9, 0.09);
        let (top, foot) = ((x, -rise - radius * 0.4), (x + 8., -rise + radius));
        b.blend(&billow, top, foot, &[lit, lit.mix(shade, 0.25), lit.mix(shade, 0.75)]);
    }
    b.soft(&oval((0., -6.), 185., 12.), 8., shade.alpha(0.85));
}

/// Paints `count` tufts of grass at random points in the bounding box of `patch`.
pub fn tufts(b: &mut Brush, patch: &Path, count: usize, height: f32, greens: &[Colour]) {
    for _ in 0..count {
        let (x, y) = b.within(patch);
        for _ in 0..5 {
            let lean = b.jitter(0.5);
            let blade = leaf((x + lean * 14., y), height * b.range(0.5, 1.2), height * 0.1, lean);
            b.fill(&blade, ramp(greens, b.range(0., 1.)));
        }
    }
}
