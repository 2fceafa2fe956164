//! Upper storeys, roofs, chimneys and the clock tower.

use super::super::super::kit::*;
use super::super::super::motifs::buildings::arch;
use super::view::*;
use super::{furniture, lettering::write, setting, shops};

const STONE: Colour = 0xdcc69c;
const RED_BRICK: [Colour; 4] = [0xb0523a, 0xbf6644, 0x9a4636, 0xa85c48];
const YELLOW_BRICK: [Colour; 4] = [0xcfa564, 0xbf945c, 0xd9b878, 0xa98458];
/// How far a roof runs back for each unit that it rises.
const PITCH: f32 = 0.85;

#[derive(Clone, Copy, PartialEq)]
enum Style {
    Brick(&'static [Colour]),
    Stucco,
    Timbered,
}

const STYLES: [Style; 5] = [
    Style::Brick(&RED_BRICK),
    Style::Timbered,
    Style::Brick(&YELLOW_BRICK),
    Style::Stucco,
    Style::Brick(&[STONE, 0xcbb48e, 0xe6d4ac]),
];

pub fn terrace(b: &mut Brush) {
    let (trade, style, tall) = (b.below(9), b.below(5), 1 + b.below(2));
    for i in (0..6).rev() {
        let face = Face::side(0., 590. + i as f32 * 430.);
        let floors = if i == tall || i == 4 { 2 } else { 1 };
        lit(b, i.saturating_sub(2) as f32 * 0.03, |b| {
            house(b, face, floors, STYLES[(style + i) % 5]);
            shops::shop(b, face, trade + i);
        });
    }
}

pub fn market_square(b: &mut Brush) {
    lit(b, 0.26, |b| {
        for i in 0..4 {
            let face = Face::front(-900. + i as f32 * 430., 4700.);
            house(b, face, 2, STYLES[(i + b.below(2)) % 5]);
            shops::shop(b, face, b.below(9));
        }
    });
    lit(b, 0.1, |b| {
        setting::tree(b, [b.range(400., 470.), 0., 4200.]);
        setting::tree(b, [-600., 0., 3900.]);
    });
    lit(b, 0.05, |b| {
        clock_tower(b, b.range(-150., -80.), 3450.);
    });
}

/// Paints everything above a shop that is 430 wide.
fn house(b: &mut Brush, face: Face, floors: usize, style: Style) {
    let eaves = 410. + floors as f32 * 215. + b.range(0., 35.);
    let end = face.flank().moved(-400., 0.);
    let gable = polygon([(0., 0.), (400., 0.), (400., eaves), (200., eaves + 235.), (0., eaves)]);
    b.inside(&end.warp(&gable), |b| {
        b.fill(&end.warp(&gable), 0x8c7468);
        end.courses(b, [0., 560., 400., eaves - 320.], (30., 12.), &RED_BRICK);
        if floors == 2 && face.origin[2] < 2000. {
            let words = b.pick(&[["DRINK", "COCOA"], ["FINEST", "TEAS"], ["PURE", "SOAP"]]);
            end.panel(b, [125., eaves + 28., 165., 92.], b.pick(&[0x24487c, 0x1f5c48]));
            end.frame(b, [130., eaves + 33., 155., 82.], 3., IVORY);
            write(b, end, words[0], [140., eaves + 86., 135., 20.], IVORY);
            write(b, end, words[1], [140., eaves + 44., 135., 30.], GILT);
        }
        b.fill(&end.warp(&gable), INK.alpha(0.3));
    });
    let roof = face.moved(0., eaves).leaning(PITCH);
    let tiles = match b.season() {
        Season::Winter => [SNOW, SNOW, 0xdde2f2],
        _ if style == Style::Brick(&RED_BRICK) => [0x667088, 0x7a8094, 0x565e78],
        _ if style == Style::Brick(&YELLOW_BRICK) => [0x6c7c80, 0x84888c, 0x5c6870],
        _ if matches!(style, Style::Brick(_)) => [0x9c8468, 0xb09874, 0x847058],
        _ => [0xb4603c, 0x9c5038, 0xc07c4c],
    };
    roof.panel(b, [0., 0., 430., 235.], tiles[2].dark(0.4));
    roof.courses(b, [0., 0., 430., 235.], (24., 15.), &tiles);
    let weathering = if b.season() == Season::Winter { 0x9ca8d8 } else { 0x8c9440 };
    for _ in 0..14 {
        let patch =
            oval((b.range(50., 380.), b.range(35., 200.)), b.range(15., 45.), b.range(8., 28.));
        b.soft(&roof.warp(&patch), 5., b.pick(&[weathering, INK, 0xffe0a0]).alpha(0.22));
    }
    roof.line(b, &svg("M0 0 L0 235 L430 235"), 9., tiles[0].light(0.2));
    chimney(b, face.out(-160.).moved(6., eaves + 186.));
    let wall = [0., 380., 430., eaves - 380.];
    let plaster = match style {
        Style::Stucco => b.pick(&[0xe8b4a4, 0xa9c8c4, 0x9cc4c8, 0xb4c4dc]),
        Style::Timbered => IVORY,
        Style::Brick(_) => 0xbca890,
    };
    b.wash(&face.quad(wall), plaster, 16., PI / 2.);
    match style {
        Style::Brick(tones) => face.courses(b, wall, (23., 10.), tones),
        Style::Stucco => face.courses(b, wall, (70., 27.), &[plaster.light(0.2).alpha(0.55)]),
        Style::Timbered => timbers(b, face, eaves),
    }
    b.fade(&face.quad(wall), &[INK.alpha(0.3), INK.alpha(0.), INK.alpha(0.04), INK.alpha(0.2)]);
    if style != Style::Timbered {
        b.soft(&face.quad([8., eaves - 48., 414., 40.]), 4., SHADOW);
        for i in 0..(eaves as usize - 400) / 28 {
            face.panel(b, [0., 400. + i as f32 * 28., [34., 22.][i % 2], 25.], STONE.light(0.3));
        }
        for i in 0..17 {
            face.ledge(b, [6. + i as f32 * 25., eaves - 26., 10., 14.], 9., IVORY);
        }
        face.ledge(b, [0., eaves - 12., 430., 14.], 16., IVORY);
        dormer(b, face.out(-35.).moved(b.range(150., 220.), eaves + 41.));
    }
    let bays = if style == Style::Timbered { 2 } else { 2 + b.below(2) };
    let (boxes, shutters) = (b.chance(0.85), b.pick(&[0x3c6c5c, 0x44648c, 0x8c3c3c]));
    for i in (0..floors * bays).rev() {
        let x = 20. + 390. * ((i % bays) as f32 + 0.5) / bays as f32;
        let sill = face.moved(x - 38., 450. + (i / bays) as f32 * 205.);
        if bays == 2 && style != Style::Timbered {
            for left in [-40., 82.] {
                sill.panel(b, [left, 0., 34., 122.], shutters.dark(0.5));
                sill.courses(b, [left + 3., 3., 28., 116.], (90., 8.), &[shutters]);
            }
        }
        window(b, sill, 122.);
        if boxes && i < bays {
            sill.ledge(b, [-4., -20., 84., 20.], 20., shutters);
            for x in [72., 54., 36., 18., 0.] {
                stand(b, sill.out(16.).point((x, 4.)), 0.8, furniture::posy);
            }
        }
    }
    face.ledge(b, [418., 400., 8., eaves - 412.], 8., 0x3c4048);
    if b.chance(0.4) && b.season() != Season::Winter {
        setting::creeper(b, face.moved(405., 410.), eaves - 440.);
    }
}

fn timbers(b: &mut Brush, face: Face, eaves: f32) {
    let (oak, top) = (0x3c2c2a, face.moved(0., eaves));
    let gable = svg("M0 0 L215 215 L430 0 Z");
    let valley = [top.spot((0., 0.)), top.spot((215., 215.)), top.out(-183.).spot((215., 215.))];
    b.wash(&polygon(valley), if b.season() == Season::Winter { SNOW } else { 0x8c4c38 }, 6., 1.);
    b.wash(&top.warp(&gable), IVORY, 10., 0.);
    for i in 0..10 {
        let x = i as f32 * 46.5;
        face.panel(b, [x, 390., 12., eaves - 175. - (x - 209.).abs()], oak);
        for y in [405., eaves - 42.].into_iter().filter(|_| i < 9) {
            face.moved(x + 6., y).line(
                b,
                &svg("M0 20 Q23 20 23 40 Q23 20 46 20 Q23 20 23 0 Q23 20 0 20"),
                6.,
                oak,
            );
        }
    }
    for y in [440., 590., eaves - 4.] {
        face.ledge(b, [0., y, 430., 13.], 5., oak);
    }
    window(b, top.moved(177., 40.), 80.);
    top.line(b, &svg("M10 -6 L215 195 L420 -6"), 26., SHADOW);
    top.out(16.).line(b, &svg("M-4 -4 L215 218 L434 -4 M215 180 L215 262"), 17., oak);
}

/// Paints a sash window 76 wide, with its bottom left corner at the origin of `face`.
fn window(b: &mut Brush, face: Face, height: f32) {
    let (opening, recess) = (face.quad([0., 0., 76., height]), face.out(-9.));
    let lamp = b.light() == Light::Dusk && b.chance(0.75);
    let curtain = b.pick(&[0xe8dcc8, 0xc8605c, 0xe0b45c, 0x7ca490, 0xf0e8e0]);
    face.panel(b, [-8., height, 92., 18.], STONE.light(0.3));
    face.ledge(b, [30., height, 16., 23.], 4., IVORY);
    b.inside(&opening, |b| {
        b.fill(&opening, 0xcfc0a8);
        let glass = recess.quad([0., 0., 76., height]);
        b.fade(&glass, &[0x8cacc8, 0x3c4c68, 0x282c40]);
        if lamp {
            b.hazy(0, 0., |b| b.fade(&glass, &[0xffb648, 0xffe9a0]));
        }
        recess.stamp(b, (38., 0.), |b| {
            for side in [1., -1.] {
                b.squashed(side, height / 120., |b| {
                    b.fill(&svg("M38 0 L38 120 L3 120 Q8 65 28 42 L22 0 Z"), curtain.alpha(0.85));
                    b.line(&svg("M14 118 Q18 70 31 44 L29 2 M26 118 L34 46"), 2., SHADOW);
                });
            }
        });
        recess.panel(b, [0., height, 76., -b.range(2., 45.)], 0xe0cfa4);
        recess.frame(b, [25., 0., 26., height], 2.4, IVORY);
        recess.frame(b, [0., height / 4., 76., height / 2.], 2., IVORY);
        recess.frame(b, [2., 2., 72., height / 2.], 5., IVORY);
        recess.frame(b, [2., 2., 72., height - 4.], 5., IVORY);
        face.panel(b, [0., height - 14., 76., 14.], SHADOW);
    });
    face.ledge(b, [-7., -8., 90., 8.], 9., IVORY);
}

fn dormer(b: &mut Brush, face: Face) {
    let cheek = [face.spot((-12., 0.)), face.spot((-12., 96.)), face.out(-82.).spot((-12., 96.))];
    b.fill(&polygon(cheek), 0x585468);
    let (eave, peak) = ((-20., 92.), (38., 142.));
    let slope =
        [face.spot(eave), face.spot(peak), face.out(-120.).spot(peak), face.out(-80.).spot(eave)];
    b.wash(&polygon(slope), if b.season() == Season::Winter { SNOW } else { 0x6c7088 }, 6., 1.4);
    b.model(&face.warp(&svg("M-12 0 L88 0 L88 96 L38 140 L-12 96 Z")), 0xdccfb4);
    window(b, face.moved(0., 6.), 78.);
    face.out(6.).line(b, &svg("M-20 92 L38 142 L96 92"), 9., IVORY);
}

fn chimney(b: &mut Brush, face: Face) {
    let end = face.flank().moved(-95., 0.);
    for (wall, width) in [(end, 95.), (face, 52.)] {
        wall.panel(b, [0., 0., width, 130.], 0x8c7468);
        wall.courses(b, [0., 0., width, 130.], (22., 10.), &RED_BRICK);
        wall.ledge(b, [0., 116., width, 14.], 5., 0xb88468);
    }
    end.panel(b, [0., 0., 95., 130.], INK.alpha(0.3));
    if b.chance(0.4) {
        face.line(
            b,
            &svg("M50 90 L50 250 M15 250 L85 250 M15 205 L15 295 M85 205 L85 295"),
            2.5,
            0x484858,
        );
    }
    for x in [16., 47., 78.] {
        stand(b, end.out(-20.).point((x, 133.)), b.range(0.85, 1.2), |b| {
            let pot = svg("M-11 0 L-8 34 L-11 35 L-11 42 L11 42 L11 35 L8 34 L11 0 Z");
            round(b, &pot, b.pick(&[0xcc7448, 0xdcb47c, 0xa85840]));
            for puff in 0..if b.chance(0.25) { 14 } else { 0 } {
                let rise = puff as f32;
                let centre = (rise * rise * 0.7 + b.jitter(5.), 50. + rise * 11.);
                b.glow(centre, 12. + rise * 3., 0xece8ec, 0.5 - rise * 0.03);
            }
        });
    }
}

fn clock_tower(b: &mut Brush, x: f32, z: f32) {
    let (front, side) = (Face::front(x, z), Face::side(x + 290., z));
    let walls = b.pick(&[[STONE, 0xcbb48e, 0xe6d4ac, 0xc0a47c], RED_BRICK]);
    let copper = b.pick(&[0x5ca890, 0x4c9c94]);
    for (face, shade) in [(front, 0.26), (side, 0.)] {
        let spire = face.moved(0., 1330.).leaning(0.52);
        b.wash(&spire.warp(&svg("M0 0 L290 0 L145 279 Z")), copper.dark(shade), 7., 0.);
        spire.line(b, &svg("M0 0 L145 279 L72 0 M145 0 L145 279 L218 0"), 4., copper.dark(0.45));
        face.panel(b, [0., 0., 290., 1330.], 0x9c8870);
        face.courses(b, [0., 400., 290., 930.], (42., 20.), &walls);
        for (x, y, height) in [
            (100., 640., 190.),
            (190., 640., 190.),
            (75., 1180., 115.),
            (145., 1180., 115.),
            (215., 1180., 115.),
        ] {
            let opening = arch((x, y), 44., height);
            let upright = Face { up: [0., -1., 0.], ..face.moved(0., 2. * y) };
            b.fade(&upright.warp(&opening), &[0x282438, 0x586480]);
            upright.line(b, &opening, 9., IVORY);
        }
        for x in [0., 262.] {
            face.ledge(b, [x, 0., 28., 1330.], 6., STONE);
        }
        for y in [590., 870., 1145., 1312.] {
            face.ledge(b, [-14., y, 318., 22.], 14., STONE.light(0.3));
        }
        face.stamp(b, (145., 1015.), dial);
        face.panel(b, [0., 0., 290., 1330.], INK.alpha(shade));
    }
    for corner in [front.point((0., 1334.)), side.point((0., 1334.)), side.point((290., 1334.))] {
        stand(b, corner, 1., |b| {
            round(b, &svg("M-15 0 L-15 45 L-21 48 L0 125 L21 48 L15 45 L15 0 Z"), STONE)
        });
    }
    stand(b, [x + 145., 1600., z + 145.], 1., |b| {
        b.line(
            &svg("M0 0 L0 110 M-28 48 L28 48 M-42 84 L44 84 L28 95 M-42 96 L-28 84"),
            6.,
            0x9c7428,
        );
        round(b, &oval((0., 16.), 14., 14.), GILT);
    });
}

fn dial(b: &mut Brush) {
    let hours = match b.light() {
        Light::Morning => 8.3,
        Light::Noon => 12.17,
        Light::Golden => 5.15,
        Light::Dusk => 7.4,
    };
    b.dot((0., 0.), 112., SOOT);
    b.dot((0., 0.), 106., GILT);
    b.hazy(0, 0., |b| b.dot((0., 0.), 94., 0xfff6d8));
    b.line(&oval((0., 0.), 60., 60.), 3., SOOT);
    for hour in 0..12 {
        let angle = TAU * hour as f32 / 12.;
        b.rule(polar((0., 0.), 68., angle), polar((0., 0.), 85., angle), 8., SOOT);
    }
    for (length, turns) in [(58., hours / 12.), (86., hours)] {
        b.fill(&leaf((0., 0.), length, 15., PI - TAU * turns), SOOT);
    }
}
