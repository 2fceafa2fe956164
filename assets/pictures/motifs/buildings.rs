//! Randomly varied houses, and the church, windmill and people that stand among them.

use super::{super::kit::*, trees::bush};
use tiny_skia::Path;

pub const WALLS: [Colour; 13] = [
    0xf6b93b, 0xe8604a, 0xfbe8c8, 0x4db3b0, 0xf29a9c, 0xf08a3c, 0x5b93d4, 0xffd98a, 0xa981c9,
    0x9cc777, 0xd4466a, 0xfff1dc, 0x9fd6dc,
];
const ROOFS: [Colour; 6] = [0xc4452c, 0xdd6a32, 0x9c3038, 0x3c4f8a, 0xb8502e, 0x23767c];
const JOINERY: [Colour; 5] = [0x17706c, 0x24539c, 0xa82c38, 0x3c7a38, 0x5c3a78];

/// The outline of an arched door or window. `foot` is the middle of its bottom edge.
pub fn arch(foot: Spot, width: f32, height: f32) -> Path {
    let (half, spring) = (width / 2., (foot.0, foot.1 - height + width / 2.));
    let head = (-6..=6).map(|i| polar(spring, half, i as f32 * PI / 12.));
    polygon(head.chain([(foot.0 + half, foot.1), (foot.0 - half, foot.1)]))
}

pub fn tiled(b: &mut Brush, roof: &Path, colour: Colour) {
    b.fill(roof, colour.dark(0.4));
    let bounds = roof.bounds();
    b.inside(roof, |b| {
        for row in (0..=bounds.height() as usize / 4 + 1).rev() {
            for column in 0..=bounds.width() as usize / 5 + 1 {
                let x = bounds.left() + 5. * column as f32 - 2.5 * (row % 2) as f32;
                let tile = oval((x, bounds.top() + 4. * row as f32), 2.4, 2.5);
                b.fill(&tile, b.vary(colour, 0.35));
            }
        }
    });
    b.line(roof, 1., colour.dark(0.3));
}

pub fn masonry(b: &mut Brush, wall: &Path, colour: Colour) {
    b.fill(wall, colour.dark(0.4));
    let bounds = wall.bounds();
    b.inside(wall, |b| {
        for row in 0..=bounds.height() as usize / 7 {
            let mut x = bounds.left() - b.range(0., 9.);
            while x < bounds.right() {
                let width = b.range(8., 18.);
                b.fill(
                    &rect(x, bounds.top() + 7. * row as f32, width - 1., 6.),
                    b.vary(colour, 0.3),
                );
                x += width;
            }
        }
    });
}

pub fn window(b: &mut Brush, (x, y): Spot, style: usize, joinery: Colour) {
    let pane = if style == 0 { arch((x, y), 9., 15.) } else { rect(x - 4., y - 13., 8., 13.) };
    b.line(&pane, 2.4, CREAM);
    b.fade(&pane, if b.chance(0.5) { &[0xffe98a, 0xf79a2a] } else { &[0x262a5c, 0x4c72a8] });
    b.rule((x, y), (x, y - 13.), 0.8, CREAM);
    b.rule((x - 4., y - 7.), (x + 4., y - 7.), 0.8, CREAM);
    if style >= 2 {
        for left in [-8.6, 4.8] {
            b.model(&rect(x + left, y - 13.5, 3.8, 14.), joinery);
        }
    }
    b.rule((x - 5., y + 2.), (x + 5., y + 2.), 1.6, INK.alpha(0.3));
    if b.chance(0.35) {
        let petals = b.pick(&[0xe8304a, 0xff8fb8, GOLD]);
        for colour in [0x2f7a3c, 0x5aa33c, petals] {
            for _ in 0..5 {
                b.dot((x + b.jitter(6.), y + 1. + b.jitter(2.)), 1.5, colour);
            }
        }
    }
}

fn roof(b: &mut Brush, half: f32, wall: Colour) {
    let (tiles, rise) = (b.pick(&ROOFS), b.range(17., 28.));
    let chimney = b.jitter(half * 0.6);
    b.model(&rect(chimney - 3., -rise - 6., 6., rise + 6.), wall.dark(0.2));
    b.fill(&rect(chimney - 4., -rise - 8., 8., 3.), tiles);
    let eaves = half + 4.;
    match b.below(5) {
        0 | 1 => {
            let gable = [(-eaves, 2.), (0., -rise - 6.), (eaves, 2.)];
            b.fill(&polygon(gable), wall.light(0.2));
            b.line(&polyline(gable.map(|(x, y)| (x * 0.9, y + 2.))), 4., INK.alpha(0.25));
            b.line(&polyline(gable), 4.5, tiles);
            b.dot((0., -rise * 0.4), 5., CREAM);
            b.dot((0., -rise * 0.4), 3.5, b.pick(&JOINERY));
        }
        style => {
            let ridge = half - b.range(2., 15.);
            b.fill(&rect(-half, 0., half * 2., 5.), INK.alpha(0.3));
            tiled(b, &polygon([(-eaves, 1.), (-ridge, -rise), (ridge, -rise), (eaves, 1.)]), tiles);
            if style == 2 {
                b.fill(&arch((0., -2.), 13., 16.), wall.light(0.4));
                b.at((0., -4.), 0.7, 0., |b| window(b, (0., 0.), 0, tiles));
            }
        }
    }
}

fn awning(b: &mut Brush, half: f32) {
    let stripe = b.pick(&BRIGHTS[..8]);
    b.fade(&rect(3. - half, -20., half * 2. - 6., 19.), &[INK, 0xf7a840]);
    let step = half / 5.;
    for i in 0..10 {
        let (x, colour) = (step * i as f32 - half, [stripe, CREAM][i % 2]);
        b.dot((x + step / 2., -17.), step / 2., colour.dark(0.12));
        b.fill(
            &polygon([(x * 0.9, -26.), ((x + step) * 0.9, -26.), (x + step, -17.), (x, -17.)]),
            colour,
        );
        b.dot((x * 0.85 + 2., -5.), 2.6, b.pick(&BRIGHTS));
    }
    b.fill(&rect(3. - half, -4., half * 2. - 6., 4.), 0x7a4630);
}

/// Paints a house with its base at the origin. It is 21 units wide for each bay (column of windows)
/// and 25 high for each floor.
pub fn house(b: &mut Brush, bays: usize, floors: usize, wall: Colour) {
    let (half, height) = (10.5 * bays as f32 + 3., 25. * floors as f32 + 4.);
    let side =
        polygon([(-half, 4.), (-half - 10., 0.), (-half - 10., -height - 2.), (-half, -height)]);
    b.fade(&side, &[wall.dark(0.4), wall.dark(0.62)]);
    b.wash(&rect(-half, -height, half * 2., height + 4.), wall, 11., 0.);
    let (style, joinery, door) = (b.below(4), b.pick(&JOINERY), b.below(bays));
    for floor in 0..floors {
        let y = -25. * floor as f32 - 7.;
        for bay in 0..bays {
            let x = 21. * bay as f32 + 13.5 - half;
            if floor == 0 && bay == door {
                b.fill(&arch((x, 2.), 15., 24.), CREAM);
                b.model(&arch((x, 2.), 11., 22.), joinery);
                b.dot((x + 3., -8.), 0.9, GOLD);
            } else {
                window(b, (x, y), style, joinery);
            }
        }
        if floor > 0 && b.chance(0.22) {
            b.rule((3. - half, y + 2.), (half - 3., y + 2.), 2., joinery.dark(0.4));
            b.rule((3. - half, y - 5.), (half - 3., y - 5.), 0.9, INK);
            for x in (3..half as usize * 2 - 1).step_by(3).map(|x| x as f32 - half) {
                b.rule((x, y - 5.), (x, y + 2.), 0.7, INK);
            }
        }
    }
    if floors > 2 && b.chance(0.4) {
        awning(b, half);
    }
    b.at((0., -height), 1., 0., |b| roof(b, half, wall));
    if b.chance(0.25) {
        let climber = b.pick(&[0xd83a8c, 0x4f9a3c, 0x9a62d0]);
        for i in 0..floors * 2 {
            bush(b, (b.jitter(4.) - half, -9. * i as f32), b.range(5., 9.), climber);
        }
    }
}

pub fn church(b: &mut Brush) {
    b.wash(&rect(8., -84., 56., 40.), 0xf8dcb0, 10., 0.);
    tiled(b, &svg("M5 -84 C0 -118 28 -120 36 -136 C44 -120 72 -118 67 -84 Z"), 0x1f9c9c);
    b.wash(&rect(-10., -48., 92., 54.), 0xfdeccc, 10., 0.);
    tiled(b, &svg("M-10 -46 L-10 -62 L76 -62 L87 -46 Z"), 0xcc5430);
    b.wash(&rect(-44., -128., 38., 134.), 0xfde3b8, 10., 0.);
    tiled(b, &svg("M-48 -128 Q-31 -146 -25 -184 Q-19 -146 -2 -128 Z"), 0xc4452c);
    for y in [-127., -98., -62.] {
        b.rule((-45., y), (-5., y), 3., 0xd9905c);
    }
    for (x, y) in [
        (-33., -103.),
        (-17., -103.),
        (20., -65.),
        (36., -65.),
        (52., -65.),
        (8., -20.),
        (28., -20.),
        (48., -20.),
        (68., -20.),
        (-25., -38.),
    ] {
        window(b, (x, y), 0, INK);
    }
    b.model(&arch((-25., 4.), 18., 30.), 0x8c3a30);
    b.dot((-25., -80.), 12., 0x24539c);
    b.dot((-25., -80.), 9.5, CREAM);
    b.line(&svg("M-25 -88 L-25 -80 L-20 -77"), 1.4, INK);
    b.dot((-25., -186.), 3., GOLD);
    b.dot((36., -138.), 3.5, GOLD);
}

pub fn windmill(b: &mut Brush) {
    b.wash(&svg("M-23 3 L-14 -68 L14 -68 L23 3 Z"), 0xfbe8c8, 9., 0.);
    tiled(b, &svg("M-18 -66 Q-16 -88 0 -92 Q16 -88 18 -66 Z"), 0xc4452c);
    b.model(&arch((0., 3.), 12., 21.), 0x24539c);
    window(b, (0., -30.), 0, INK);
    for i in 0..4 {
        b.at((0., -70.), 1., 0.6 + i as f32 * PI / 2., |b| {
            b.fill(&rect(-7., -60., 14., 47.), CREAM.alpha(0.9));
            for rung in 0..6 {
                b.line(&rect(-7., -60. + 8. * rung as f32, 14., 8.), 0.9, 0x8c4630);
            }
            b.rule((0., 0.), (0., -62.), 2.2, 0x5c3028);
        });
    }
    b.dot((0., -70.), 3.5, GOLD);
}

/// Paints a person about 26 units high, standing at the origin.
pub fn person(b: &mut Brush) {
    let (coat, skin) = (b.pick(&BRIGHTS), b.pick(&[0xf5c49c, 0xc98c5c, 0x8a5638]));
    b.line(&svg("M-2.5 0 L-1 -10 M2.5 0 L1 -10"), 2., INK);
    let hem = b.pick(&[3.4, 6.]);
    b.model(&polygon([(-hem, -7.), (-3., -19.), (3., -19.), (hem, -7.)]), coat);
    b.rule((2., -17.), (7., b.range(-24., -10.)), 1.9, coat.dark(0.2));
    b.dot((-0.5, -23.), 3.4, b.pick(&[INK, 0x8a4020, 0xe8e0d8, GOLD]));
    b.dot((0.5, -22.), 2.7, skin);
}
