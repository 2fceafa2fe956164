//! The graded sky, its clouds and birds, and the bands of mist that cross the land.

use super::super::super::kit::*;
use super::SHORE;
use super::inks::*;

pub fn paint(b: &mut Brush, peak: Spot) {
    let inks = sky_inks(b);
    b.blend(&rect(0., 0., WIDTH, SHORE + 2.), (0., 0.), (0., 470.), &inks);
    let (height, disc) = match b.light() {
        Light::Morning => (250., [0xe85040, 0xf8a078]),
        Light::Noon => (120., [0xfff4cc, 0xf4cc68]),
        Light::Golden => (215., [0xcc2c20, 0xf07838]),
        Light::Dusk => (150., [0xfffce8, 0xf4dc98]),
    };
    let sun = (peak.0 + if peak.0 > 940. { -215. } else { 215. }, height);
    b.glow(sun, 170., PAPER, 0.55);
    b.fade(&oval(sun, 68., 68.), &disc);
    for (x, y, scale) in [
        (730., 62., 0.7),
        (1290., 120., 1.1),
        (520., 268., 0.85),
        (1400., 300., 1.),
        (90., 280., 1.),
        (1040., 55., 0.6),
    ] {
        let tint = ramp(&inks, y / 470. + 0.3);
        b.at((x + b.jitter(40.), y + b.jitter(15.)), scale, 0., |b| cloud(b, tint));
    }
    if b.light() == Light::Dusk && b.season() == Season::Summer {
        firework(b, (480., 190.), 66., 0xffd878);
        firework(b, (1290., 225.), 52., 0xffb0a0);
    }
    let lead = (peak.0 - 110., b.range(120., 140.));
    for i in 0..11 {
        let spot =
            (lead.0 - i as f32 * 19. + b.jitter(4.), lead.1 + i as f32 * (i % 2 * 4 + 3) as f32);
        let lift = b.range(-9., 3.);
        let wings = format!("M-10 {lift} Q-4 -5 1 1 M-1 1 Q3 -6 10 {lift} M-4 2 Q1 1 7 0");
        b.at(spot, 1., -0.2, |b| b.fill(&taper(&wings, 2.2), KEY));
    }
}

fn firework(b: &mut Brush, centre: Spot, radius: f32, colour: Colour) {
    b.glow(centre, radius * 1.3, colour, 0.4);
    for i in 0..72 {
        let (angle, reach) = (i as f32 * TAU / 72., radius * [1., 0.45, 0.75][i % 3]);
        b.fill(&leaf(polar(centre, reach * 0.6, angle), reach * 0.4, 2.2, angle), colour);
        b.dot(polar(centre, reach + 4., angle), 1.4, PAPER);
    }
}

/// A bank of scrolled cloud, about 320 units wide, with its base at the origin.
fn cloud(b: &mut Brush, tint: Colour) {
    let edge = tint.dark(0.45);
    for (y, count) in [(-36., 3), (-18., 6), (0., 9)] {
        for i in 0..count {
            let centre = ((i as f32 - count as f32 / 2.) * 31. + b.jitter(9.), y + b.jitter(5.));
            let radius = b.range(17., 27.);
            let puff = rosette(centre, radius * 1.35, radius * 0.85, 7, 0.16);
            b.fade(&puff, &[PAPER, PAPER.mix(tint, 0.3), tint]);
            b.line(&puff, 0.8, edge);
            let curl = (0..28).map(|k| polar((0., 0.), radius * k as f32 / 48., k as f32 * 0.34));
            b.line(
                &polyline(curl.map(|(x, y)| (centre.0 + x * 1.3, centre.1 + y * 0.8))),
                0.8,
                edge,
            );
        }
    }
    mist(b, (-15., 16.), 370., tint);
}

/// Stepped bands of mist with rounded ends, flecked with gold leaf.
pub fn mist(b: &mut Brush, (x, y): Spot, length: f32, tint: Colour) {
    let bands = [(-1., 0.5), (0., 1.), (1., 0.6)].map(|(step, share)| {
        let (middle, half) = (x + b.jitter(length * 0.25), length * share / 2.);
        let (left, right, top) = (middle - half, middle + half, y + step * 13. - 7.);
        let (low, out, back) = (top + 14., right + 12., left - 12.);
        svg(&format!("M{left} {top} L{right} {top} C{out} {top} {out} {low} {right} {low} L{left} {low} C{back} {low} {back} {top} {left} {top} Z"))
    });
    print_joined(b, &bands, PAPER, tint.dark(0.35));
    for band in &bands {
        b.blend(band, (0., y - 20.), (0., y + 20.), &[tint, tint.mix(PAPER, 0.65), PAPER]);
        for _ in 0..(length / 14.) as usize {
            let (left, top) = b.within(band);
            b.fill(&rect(left, top - 1., b.range(1., 3.), 2.), 0xd09c38.alpha(0.8));
        }
    }
}

pub fn cranes(b: &mut Brush) {
    let count = 2 + b.below(2);
    let (x, y) = (b.range(620., 680.), b.range(365., 385.));
    for (dx, dy, scale, beat) in
        [(0., 0., 0.95, 0.), (150., 30., 0.75, -0.45), (-130., -30., 0.62, 0.3)]
            .into_iter()
            .take(count)
    {
        b.at((x + dx, y + dy), scale, -0.15, |b| {
            b.at((4., 0.), 0.85, 0.55 + beat, wing);
            b.line(&svg("M-20 4 L-66 12 M-20 6 L-62 17"), 1.4, KEY);
            b.fill(&leaf((-12., 2.), 30., 11., -1.6), KEY);
            print(b, &svg("M-28 2 Q-4 -14 22 -4 L30 -4 L30 1 Q4 18 -28 2 Z"), &[0xffffff, PAPER]);
            b.line(&svg("M29 -1 Q42 -2 54 -9"), 4.2, KEY);
            print(b, &svg("M52 -11 Q57 -15 62 -11 L76 -11 L58 -6 Z"), &[PAPER]);
            b.dot((57., -13.), 2.4, VERMILION);
            b.at((0., -2.), 1., beat - 0.2, wing);
        });
    }
}

fn wing(b: &mut Brush) {
    for i in 0..13 {
        let share = i as f32 / 12.;
        let feather =
            leaf((share * 6., -share * 40.), 25. + share * 13., 6., -1.6 + share * share * 1.3);
        print(b, &feather, &[if i < 6 { KEY } else { 0xffffff }]);
    }
    print(b, &svg("M-12 2 Q-14 -24 4 -50 Q18 -30 12 0"), &[0xffffff, PAPER]);
}

pub fn snowfall(b: &mut Brush) {
    if wintry(b) {
        for _ in 0..1100 {
            b.dot((b.range(0., WIDTH), b.range(0., HEIGHT)), b.range(0.8, 2.3), 0xffffff);
        }
    }
}
