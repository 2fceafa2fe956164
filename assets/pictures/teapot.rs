//! A blue-and-white teapot and a cup of tea on a checked cloth.

use super::kit::*;
use super::motifs::backdrops;
use tiny_skia::Path;

const TABLE: f32 = 640.;
const CHINA: Colour = 0xfcfaf4;
const COBALT: Colour = 0x1c409c;
const SHADE: Colour = 0x505488;

pub fn paint() -> tiny_skia::Pixmap {
    let mut b = Brush::gentle();
    b.layer(1, room);
    b.layer(2, cloth);
    b.layer(3, |b| b.at((605., 520.), 1.14, 0., pot));
    b.layer(4, |b| b.at((1245., 875.), 1., 0., saucer));
    b.layer(5, |b| b.at((1245., 695.), 1., 0., cup));
    b.layer(6, |b| b.at((45., 20.), 1., 0., steam));
    b.layer(7, biscuits);
    b.finish_smooth()
}

fn room(b: &mut Brush) {
    backdrops::wall(b, TABLE + 10., &[0xe09858, 0xb85840, 0x88343c, 0x50243c]);
    for row in 0..4 {
        for column in 0..8 {
            let spot =
                (60. + column as f32 * 210. + (row % 2) as f32 * 105., 95. + row as f32 * 165.);
            for angle in [-0.8, 0., 0.8] {
                b.fill(&leaf(spot, 42. - 12. * f32::abs(angle), 15., angle), 0xffd8a0.alpha(0.14));
            }
        }
    }
    sunlight(b);
    b.at((1310., 120.), 1.05, 0., |b| backdrops::framed(b, seascape));
    b.soft(&oval((810., 560.), 280., 210.), 45., INK.alpha(0.3));
}

/// The patch of sunlight that a window's panes cast on the wall.
fn sunlight(b: &mut Brush) {
    for (x, y) in [(40., -20.), (215., 15.), (40., 140.), (215., 175.)] {
        let pane = polygon([(x, y), (x + 150., y + 30.), (x + 150., y + 168.), (x, y + 138.)]);
        b.soft(&pane, 6., 0xffd080.alpha(0.36));
    }
}

fn seascape(b: &mut Brush) {
    b.fade(&rect(-75., -50., 150., 100.), &[0x88a4b8, 0xd8c8a8, 0xd8c8a8]);
    b.fade(&rect(-75., 18., 150., 32.), &[0x58809c, 0x34547c]);
    b.fill(&svg("M2 -36 Q24 -10 28 16 L2 16 Z M-3 -28 L-3 16 L-26 16 Z"), 0xf8ecd8);
    b.fill(&svg("M-28 20 L32 20 L22 30 L-20 30 Z"), 0x682c28);
}

fn cloth(b: &mut Brush) {
    let cloth = rect(0., TABLE, WIDTH, HEIGHT - TABLE);
    let check = 0xb87818.alpha(0.33);
    b.fill(&cloth, 0xf8dc90);
    for i in -9..9_i8 {
        let (far, near) = (f32::from(i) * 130., f32::from(i) * 230.);
        b.fill(
            &polygon([
                (768. + far, TABLE),
                (833. + far, TABLE),
                (883. + near, HEIGHT),
                (768. + near, HEIGHT),
            ]),
            check,
        );
    }
    let level = |row: f32| TABLE + 22. * row + 1.7 * row * row;
    for row in [0., 2., 4., 6., 8.] {
        b.fill(&rect(0., level(row), WIDTH, level(row + 1.) - level(row)), check);
    }
    b.blend(
        &cloth,
        (300., HEIGHT),
        (WIDTH, 400.),
        &[0x682c28.alpha(0.), 0x682c28.alpha(0.12), 0x682c28.alpha(0.5)],
    );
    b.fade(&rect(0., TABLE, WIDTH, 70.), &[0x502428.alpha(0.4), 0x502428.alpha(0.)]);
    b.soft(&oval((760., 815.), 340., 55.), 22., 0x402030.alpha(0.55));
    b.soft(&oval((618., 828.), 200., 26.), 7., 0x301828.alpha(0.75));
}

/// Shades a piece of china on top of its pattern, so that the pattern seems to follow the curve.
fn glaze(b: &mut Brush, form: &Path, depth: f32) {
    b.rim(form, (-depth, -depth * 0.55), depth * 0.7, SHADE.alpha(0.55));
    b.rim(form, (-depth * 0.12, -depth * 0.12), 2. + depth * 0.1, 0xf0c088.alpha(0.5));
    b.line(form, 2., SHADE.alpha(0.4));
}

fn peony(b: &mut Brush) {
    let petal =
        svg("M0 0 C-40 -24 -50 -66 -24 -76 Q-14 -92 0 -84 Q16 -92 25 -76 C50 -66 40 -24 0 0 Z");
    for (count, scale) in [(8, 1.), (6, 0.7), (5, 0.42)] {
        for i in 0..count {
            b.at(
                (0., 0.),
                scale,
                TAU * i as f32 / count as f32 + scale * 4. + b.jitter(0.08),
                |b| {
                    b.fade(&petal, &[CHINA, 0x90b0e4, COBALT, COBALT]);
                    b.line(&petal, 2.4 / scale, COBALT);
                },
            );
        }
    }
    b.dot((0., 0.), 13., COBALT);
    for i in 0..7 {
        b.dot(polar((0., 0.), 8., TAU * i as f32 / 7.), 2., CHINA);
    }
}

/// Paints a leafy stem along the SVG path `stem`, with a small flower at its end.
fn sprig(b: &mut Brush, stem: &str, size: f32) {
    b.line(&svg(stem), size * 0.09, COBALT);
    let spots = trail(stem);
    for (i, pair) in spots[..spots.len() - 2].windows(2).skip(3).step_by(2).enumerate() {
        let heading = (pair[1].0 - pair[0].0).atan2(pair[0].1 - pair[1].1) + [-0.8, 0.8][i % 2];
        let blade = leaf(pair[0], size * b.range(0.85, 1.1), size * 0.42, heading);
        b.radiate(&blade, pair[0], size, &[0x88a8e0, COBALT]);
    }
    b.at(spots[spots.len() - 1], size / 125., 0., |b| {
        b.radiate(&rosette((0., 0.), 80., 80., 5, 0.5), (0., 0.), 80., &[CHINA, 0x5880d0, COBALT]);
        b.dot((0., 0.), 16., COBALT);
    });
}

/// Paints a decorative border along the SVG path `line`: a solid band with a scalloped lower edge.
fn border(b: &mut Brush, line: &str, width: f32) {
    for (x, y) in trail(line) {
        b.dot((x, y + width * 0.55), width * 0.55, 0x6890d4);
        b.dot((x, y + width * 1.5), width * 0.16, COBALT);
    }
    b.line(&svg(line), width, COBALT);
    for spot in trail(line) {
        b.dot(spot, width * 0.16, CHINA);
    }
}

fn pot(b: &mut Brush) {
    handle(b);
    spout(b);
    let foot = svg("M-150 220 L150 220 L165 262 Q0 305 -165 262 Z");
    b.blend(&foot, (-165., 0.), (165., 0.), &[0x4870c4, COBALT, 0x142058]);
    let belly = svg("M-145 -232 C-240 -195 -298 -105 -298 0 C-298 110 -235 195 -150 235 \
                     Q0 280 150 235 C235 195 298 110 298 0 C298 -105 240 -195 145 -232 Z");
    b.fill(&belly, CHINA);
    b.inside(&belly, |b| {
        border(b, "M-205 -205 Q0 -125 205 -205", 24.);
        b.line(&svg("M-230 178 Q0 275 230 178"), 6., COBALT);
        for side in [-1., 1.] {
            b.at((0., 35.), side, 0., |b| {
                sprig(b, "M70 -20 C130 -20 150 -110 222 -100", 46.);
                sprig(b, "M70 30 C140 70 200 60 245 10", 44.);
                sprig(b, "M30 80 C60 140 110 140 165 118", 36.);
            });
        }
        b.at((0., 30.), 1.32, 0., peony);
    });
    glaze(b, &belly, 70.);
    b.soft(&taper("M-150 -150 Q-235 -105 -250 -10", 30.), 6., 0xffffff.alpha(0.85));
    lid(b);
}

fn handle(b: &mut Brush) {
    let handle =
        svg("M-225 -165 C-320 -250 -480 -215 -482 -70 C-482 50 -370 105 -215 172 L-245 115 \
             C-350 65 -432 25 -432 -70 C-430 -170 -330 -185 -262 -115 Z");
    b.fill(&handle, CHINA);
    b.fill(
        &taper("M-262 -158 C-350 -220 -457 -180 -457 -70 C-457 35 -365 80 -275 128", 17.),
        COBALT,
    );
    glaze(b, &handle, 13.);
}

fn spout(b: &mut Brush) {
    let spout = svg("M270 -45 C345 -35 355 -90 372 -145 C385 -190 410 -222 450 -232 L510 -222 \
                     C460 -195 448 -150 440 -90 C428 30 380 140 230 170 Z");
    b.fill(&spout, CHINA);
    b.inside(&spout, |b| {
        sprig(b, "M290 85 C370 60 390 -20 402 -105", 32.);
        b.line(&svg("M390 -212 Q430 -185 485 -190"), 13., COBALT);
    });
    glaze(b, &spout, 24.);
    b.at((478., -227.), 1., 0.16, |b| {
        b.fill(&oval((0., 0.), 31., 8.), 0x38284c);
        b.line(&oval((0., 0.), 31., 8.), 4., CHINA);
    });
}

fn lid(b: &mut Brush) {
    b.fade(&oval((0., -230.), 158., 36.), &[0x4870c4, COBALT]);
    let lid = svg("M-145 -238 C-115 -300 -55 -322 0 -322 C55 -322 115 -300 145 -238 \
                   C100 -198 -100 -198 -145 -238 Z");
    b.fill(&lid, CHINA);
    b.inside(&lid, |b| {
        for side in [-1., 1.] {
            b.squashed(side, 1., |b| sprig(b, "M0 -248 Q50 -235 100 -258", 27.));
        }
    });
    glaze(b, &lid, 26.);
    b.fill(&oval((0., -314.), 36., 11.), COBALT);
    b.radiate(&oval((0., -346.), 34., 33.), (-12., -358.), 48., &[0x88acec, COBALT, 0x142058]);
    b.soft(&oval((-12., -359.), 8., 6.), 2., 0xffffff);
}

fn saucer(b: &mut Brush) {
    b.soft(&oval((28., 32.), 222., 58.), 12., 0x402030.alpha(0.6));
    b.fill(&oval((0., 9.), 216., 66.), 0xa8a8c4);
    let saucer = oval((0., 0.), 222., 64.);
    b.blend(&saucer, (-100., 0.), (222., 0.), &[CHINA, 0xd0d0e0]);
    b.line(&oval((0., 0.), 211., 58.), 11., COBALT);
    for i in 0..36 {
        let (x, y) = polar((0., 0.), 1., TAU * i as f32 / 36.);
        b.fill(&oval((x * 184., y * 46.), 7., 3.5), 0x5880d0);
    }
    b.soft(&oval((38., 4.), 115., 26.), 9., SHADE.alpha(0.6));
}

fn cup(b: &mut Brush) {
    let handle = svg("M135 45 C215 0 240 110 105 135");
    b.line(&handle, 22., 0xc4c4dc);
    b.line(&handle, 8., COBALT);
    b.fill(&svg("M-60 165 L60 165 L70 190 Q0 212 -70 190 Z"), COBALT);
    let bowl = svg("M-152 0 C-150 90 -120 150 -62 176 Q0 194 62 176 C120 150 150 90 152 0 Z");
    b.fill(&bowl, CHINA);
    b.inside(&bowl, |b| {
        for side in [-1., 1.] {
            b.squashed(side, 1., |b| sprig(b, "M25 120 Q80 130 112 80", 25.));
        }
        b.at((0., 112.), 0.56, 0., peony);
    });
    glaze(b, &bowl, 36.);
    let mouth = oval((0., 0.), 152., 42.);
    b.blend(&mouth, (-152., 0.), (152., 0.), &[0xb8b8d0, CHINA]);
    b.inside(&mouth, |b| {
        b.radiate(&oval((0., 15.), 134., 36.), (30., 18.), 150., &[0xd88c38, 0xa85820, 0x743414]);
        b.soft(&oval((-45., 4.), 42., 5.), 3., CREAM.alpha(0.5));
    });
    b.line(&mouth, 8., COBALT);
}

fn steam(b: &mut Brush) {
    let wisps = "M1200 660 C1140 560 1270 500 1225 400 C1195 330 1230 270 1280 220 \
                 M1260 660 C1240 590 1340 540 1315 450 C1300 400 1325 360 1355 330";
    b.soft(&taper(wisps, 30.), 10., CREAM.alpha(0.42));
    b.soft(&taper(wisps, 7.), 3., CREAM.alpha(0.3));
}

fn biscuits(b: &mut Brush) {
    for spot in [(170., 915.), (275., 935.)] {
        b.at(spot, 1., 0., |b| {
            b.squashed(1., 0.46, |b| {
                b.soft(&oval((14., 42.), 92., 90.), 9., 0x402030.alpha(0.55));
                b.fill(&rosette((0., 30.), 90., 90., 16, 0.08), 0x98541c);
                b.radiate(
                    &rosette((0., 0.), 90., 90., 16, 0.08),
                    (-10., -10.),
                    100.,
                    &[0xf8d898, 0xecb868, 0xc88438],
                );
                let jam = oval((0., 0.), 36., 36.);
                b.fill(&jam, 0xc82030);
                b.rim(&jam, (4., 14.), 5., 0x601020);
                b.soft(&oval((8., 10.), 11., 7.), 3., 0xffc8c0);
            })
        });
    }
}
