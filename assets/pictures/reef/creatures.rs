//! The reef's animals other than fish.

use super::super::kit::*;
use tiny_skia::Path;

fn eye(b: &mut Brush, spot: Spot, radius: f32) {
    b.dot(spot, radius, CREAM);
    b.dot(polar(spot, radius * 0.15, 2.), radius * 0.7, INK);
    b.dot(polar(spot, radius * 0.35, 0.7), radius * 0.24, 0xffffff);
}

fn pebbled(b: &mut Brush, shape: &Path, skin: Colour, spots: Colour) {
    b.model(shape, skin);
    let bounds = shape.bounds();
    b.inside(shape, |b| {
        for row in 0..=bounds.height() as usize / 9 {
            for column in 0..=bounds.width() as usize / 10 {
                let x = bounds.left() + 10. * column as f32 + 5. * (row % 2) as f32;
                let spot = (x + b.jitter(1.5), bounds.top() + 9. * row as f32 + b.jitter(1.5));
                b.fill(
                    &oval(spot, b.range(2., 4.4), b.range(2., 3.8)),
                    spots.alpha(b.range(0.3, 0.8)),
                );
            }
        }
    });
    b.line(shape, 1.3, skin.dark(0.5));
}

fn scute(b: &mut Brush, centre: Spot, colour: Colour) {
    let plate = |reach: f32| polygon((0..6).map(|i| polar(centre, reach, TAU * i as f32 / 6.)));
    b.model(&plate(24.), colour);
    b.line(&plate(18.5), 1.2, GOLD);
    b.fill(&rosette(centre, 14., 14., 12, 0.5), colour.dark(0.45));
    b.fill(&rosette(centre, 8., 8., 6, 0.4), GOLD);
    b.dot(centre, 2.6, 0x14a3a0);
}

pub fn turtle(b: &mut Brush) {
    let (skin, spots) = (0xb4d468, 0x2c7448);
    pebbled(b, &svg("M50 20 Q100 50 84 112 Q56 80 24 30 Z"), skin.dark(0.3), spots);
    pebbled(b, &svg("M-80 0 Q-130 -6 -156 24 Q-116 36 -76 20 Z"), skin.dark(0.2), spots);
    pebbled(
        b,
        &svg(
            "M70 -20 Q96 -18 112 -34 C136 -50 168 -32 168 -12 C160 10 128 10 112 10 Q92 26 66 26 Z",
        ),
        skin,
        spots.mix(skin, 0.45),
    );
    b.model(&svg("M-100 8 Q-10 72 90 10 Z"), 0xffe0a0);
    pebbled(b, &svg("M-56 22 Q-70 70 -122 76 Q-112 40 -86 16 Z"), skin, spots);
    let shell = svg("M-110 10 C-84 -96 64 -104 94 2 Q0 42 -110 10 Z");
    b.fill(&shell, 0xffdc90);
    b.inside(&shell, |b| {
        for row in 0..3 {
            for column in 0..6 {
                let x = column as f32 * 44. - 118. + (row % 2) as f32 * 22.;
                scute(b, (x, row as f32 * 38. - 70.), b.pick(&[0xc8582c, 0xe08430, 0xa83c34]));
            }
        }
        b.fade(&shell, &[CREAM.alpha(0.3), CREAM.alpha(0.), INK.alpha(0.3)]);
    });
    b.line(&shell, 2., 0x6c3024);
    for i in 0..15 {
        let along = i as f32 / 14.;
        let rim = oval(
            (lerp(-104., 88., along), lerp(10., 3., along) + 17. * (along * PI).sin()),
            8.5,
            6.5,
        );
        b.model(&rim, [0xd87830, 0xf4b448][i % 2]);
        b.line(&rim, 1., 0x6c3024);
    }
    pebbled(
        b,
        &svg("M66 26 C72 76 16 122 -44 128 C-8 100 22 66 30 32 Q48 20 66 26 Z"),
        skin,
        spots,
    );
    eye(b, (142., -22.), 8.);
    b.line(&svg("M166 -9 Q150 1 134 -6"), 1.7, spots.dark(0.5));
}

/// The centres and radii of the circles that make up a tapering arm, which starts at `angle` and
/// bends by about `curl` radians towards its tip.
fn coil(root: Spot, angle: f32, curl: f32, length: f32, girth: f32) -> Vec<(Spot, f32)> {
    let mut spot = root;
    let bead = |i: usize| {
        let along = i as f32 / 90.;
        let heading = angle + curl * (along.powi(3) - 0.07 * (along * 6.).sin());
        spot = polar(spot, length / 90. * (1.3 - along * 0.6), heading);
        (spot, lerp(girth, 1.8, along))
    };
    (0..90).map(bead).collect()
}

fn limb(b: &mut Brush, beads: &[(Spot, f32)], skin: Colour) {
    for (size, tone) in [(1., skin.dark(0.45)), (0.85, skin), (0.4, skin.light(0.2))] {
        for &(spot, radius) in beads {
            b.dot(polar(spot, radius * (1. - size) * 0.5, 0.7), radius * size + 0.5, tone);
        }
    }
}

pub fn octopus(b: &mut Brush) {
    let skin = 0xf0504c;
    b.glow((0., 10.), 190., 0x14185c, 0.85);
    for (fan, length) in [(1.45, 190.), (1., 195.), (0.55, 180.), (0.15, 150.)] {
        for side in [-1., 1.] {
            let beads = coil(
                (-side * fan * 14., 4.),
                PI + side * fan,
                side * b.range(5.5, 8.),
                length + b.jitter(18.),
                14.,
            );
            limb(b, &beads, skin);
            for &((x, y), radius) in beads.iter().skip(14).step_by(5) {
                b.dot((x, y + radius * 0.5), radius * 0.42, 0xffe0c0);
                b.dot((x, y + radius * 0.5), radius * 0.18, skin);
            }
        }
    }
    pebbled(
        b,
        &svg(
            "M-32 8 C-30 -20 -58 -40 -52 -76 C-44 -126 44 -126 52 -76 C58 -40 30 -20 32 8 Q0 30 -32 8 Z",
        ),
        skin,
        0xff8c68,
    );
    eye(b, (-17., -22.), 11.);
    eye(b, (17., -22.), 11.);
    b.line(&svg("M-10 -2 Q0 8 10 -2"), 2., INK);
}

pub fn seahorse(b: &mut Brush, skin: Colour) {
    for i in 0..7 {
        b.model(&leaf((-8., 0.), 32., 7., -2.3 + i as f32 * 0.2), 0xffe898);
        b.model(&leaf((0., -52.), 27., 8., -2. + i as f32 * 0.36), skin.mix(0xe83050, 0.6));
    }
    limb(b, &coil((0., 10.), PI + 0.35, -8., 125., 11.), skin);
    let body = svg(
        "M-12 18 C-20 -6 -6 -24 -14 -46 C-16 -72 14 -74 20 -56 L42 -48 L40 -38 L12 -42 Q6 -38 14 -28 C34 -10 24 12 8 24 Z",
    );
    pebbled(b, &body, skin, skin.light(0.5));
    b.inside(&body, |b| {
        for y in (0..8).map(|i| i as f32 * 6.5 - 28.) {
            b.rule((9., y), (30., y + 3.), 4., skin.light(0.75));
        }
    });
    eye(b, (8., -55.), 5.);
}

pub fn jellyfish(b: &mut Brush, colour: Colour) {
    b.glow((0., 0.), 100., colour, 0.45);
    for i in -6..=6 {
        let (x, phase) = (i as f32 * 6.5, b.jitter(PI));
        let strand = polyline((0..40 + b.below(24)).map(|step| {
            let down = step as f32 * 2.5;
            (x * (1. - down / 400.) + down / 14. * (phase + down / 14.).sin(), down)
        }));
        b.line(
            &strand,
            if i % 4 == 0 { 5. } else { 1.3 },
            colour.light(b.range(0., 0.6)).alpha(0.85),
        );
    }
    let bell = svg("M-48 4 C-52 -62 52 -62 48 4 Q0 14 -48 4 Z");
    b.fade(&bell, &[colour.light(0.75), colour, colour.mix(0xc040a0, 0.6)]);
    for i in -4..=4 {
        let across = i as f32;
        b.fill(
            &leaf((across, -42.), 44. + across.abs() * 2., 4., PI - across * 0.18),
            CREAM.alpha(0.55),
        );
        b.model(&oval((across * 11., 9. - across.abs()), 6.5, 5.), colour.light(0.4));
    }
}

fn starfish(b: &mut Brush, colour: Colour) {
    let star = polygon((0..10).map(|i| polar((0., 0.), [32., 11.][i % 2], TAU * i as f32 / 10.)));
    b.line(&star, 7., colour.dark(0.3));
    b.line(&star, 4., colour);
    b.model(&star, colour);
    for i in 0..25 {
        let out = (i / 5) as f32;
        b.dot(polar((0., 0.), 5. + out * 6., TAU * i as f32 / 5.), 2.4 - out * 0.3, CREAM);
    }
}

fn scallop(b: &mut Brush, colour: Colour) {
    for rib in [-4., 4., -3., 3., -2., 2., -1., 1., 0.] {
        let tip = polar((0., 12.), 26., rib * 0.22);
        b.rule((0., 12.), tip, 7.5, colour.dark(0.35));
        b.rule((0., 12.), tip, 5.5, colour);
    }
}

fn crab(b: &mut Brush) {
    let shell = 0xe8402c;
    for side in [-1., 1.] {
        b.at((0., 0.), side, 0., |b| {
            b.line(&svg("M24 0 L50 -2 L60 14 M24 6 L44 10 L50 28 M18 10 L34 18 L36 32 M22 -8 L44 -20 L46 -32 M9 -16 L11 -30"), 4.5, shell.dark(0.2));
            b.model(&svg("M46 -28 C24 -36 30 -58 42 -62 L45 -44 L56 -60 C68 -48 62 -30 46 -28 Z"), shell);
            eye(b, (11., -32.), 5.5);
        });
    }
    pebbled(b, &oval((0., 0.), 33., 21.), shell, 0xff9060);
    b.line(&svg("M-9 -2 Q0 7 9 -2"), 1.8, INK);
}

pub fn sandy_clearing(b: &mut Brush) {
    let sand = svg("M-280 0 Q-220 -70 -120 -96 Q-10 -142 100 -104 Q220 -80 290 0 Z");
    b.wash(&sand, 0xf4cc88, 16., PI / 2.);
    for _ in 0..260 {
        let x = b.jitter(270.);
        let spot = (x, -b.range(0., 1.).sqrt() * 128. * (1. - (x / 285.).powi(2)));
        b.model(
            &oval(spot, b.range(2., 7.), b.range(2., 4.5)),
            b.pick(&[0xe8a078, CREAM, 0xa888b8, 0x78b8b8]),
        );
    }
    b.at((0., -72.), 1., 0.08, crab);
    b.at((-130., -60.), 1., 0.3, |b| starfish(b, 0x8c4cd0));
    b.at((185., -46.), 0.8, -0.4, |b| starfish(b, 0xff7830));
    b.at((105., -68.), 1.1, 0.4, |b| scallop(b, 0xffb0c0));
    b.at((-205., -38.), 0.9, -0.5, |b| scallop(b, CREAM));
}
