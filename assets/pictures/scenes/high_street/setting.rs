//! The sky, the road, the trees and the weather.

use super::super::super::kit::*;
use super::super::super::motifs::{sky::flock, trees::bush};
use super::view::*;

pub const FAR_KERB: f32 = 290.;
pub const NEAR_KERB: f32 = 1000.;
const AUTUMN: [Colour; 4] = [0xd9822b, 0xc4532a, 0xe6b038, 0xa8862c];

pub fn sky(b: &mut Brush) {
    let (tones, bright, shade) = match b.light() {
        Light::Morning => ([0x6aa2d8, 0xb4d0e6, 0xffdcc4], 0xfff2e4, 0xb4aecc),
        Light::Noon => ([0x3579cc, 0x7db6e6, 0xd6eaf2], 0xffffff, 0x9fb2d4),
        Light::Golden => ([0x4f8cbc, 0xb0ccd0, 0xffd490], 0xffedc4, 0xb498ac),
        Light::Dusk => ([0x34439a, 0xa072b0, 0xffac70], 0xffb994, 0x6c589c),
    };
    let sky = rect(0., 0., WIDTH, HORIZON + 60.);
    b.blend(&sky, (900., 0.), (960., 470.), &tones);
    for i in 0..24 {
        let (x, y) = (60. + (i * 5 % 13) as f32 * 122. + b.jitter(60.), 30. + i as f32 * 15.);
        let size = b.range(65., 165.) - i as f32 * 2.;
        for puff in 0..46 {
            let (along, height) = (b.jitter(1.), 1. - puff as f32 / 46.);
            let centre = (x + along * size * (1.35 - height), y - height * size * 0.5);
            let radius = size * b.range(0.1, 0.24);
            let billow = rosette(centre, radius * (1.9 - height * 0.7), radius * 0.85, 7, 0.13);
            let top = shade.mix(bright, (0.45 + height + along * 0.3).min(1.));
            b.fade(&billow, &[top.alpha(0.9), top.mix(shade, 0.4).alpha(0.7), shade.alpha(0.1)]);
        }
    }
    b.comb(&rect(0., 0., WIDTH, 480.), (25., 6.5), 0.09, |(x, _)| 1.4 + 0.15 * (x / 90.).sin());
    b.at((b.range(880., 1100.), b.range(40., 90.)), 0.7, -0.2, |b| flock(b, (0., 0.), 0x3c3c58));
}

pub fn ground(b: &mut Brush) {
    let (ground, road) = (Face::GROUND, NEAR_KERB - FAR_KERB);
    b.fade(&rect(0., HORIZON + 40., WIDTH, HEIGHT), &[0xa09488, 0x524a50, 0x48424a]);
    let setts = [0x8c8488, 0x9a8e86, 0x7c7a86, 0xa39484, 0x857a7a];
    ground.courses(b, [FAR_KERB, 500., road, 2100.], (27., 16.), &setts);
    let flags = [0xc9b89c, 0xbcae9c, 0xd4c2a2, 0xb0a498];
    for (x, width, kerb) in [(-20., FAR_KERB + 20., FAR_KERB - 16.), (NEAR_KERB, 420., NEAR_KERB)] {
        ground.courses(b, [x, 480., width, 2900.], (62., 44.), &flags);
        ground.courses(b, [kerb, 480., 17., 2900.], (80., 70.), &[0xdcd4c6, 0xc4bfb8]);
    }
    ground.panel(b, [FAR_KERB, 480., 24., 2900.], 0x2c2838.alpha(0.7));
    for i in 0..7 {
        let stripe = [FAR_KERB + 40. + i as f32 * 96., 660., 50., 170.];
        ground.panel(b, stripe, IVORY.alpha(0.78));
        ground.panel(b, [645., 900. + i as f32 * 190., 10., 100.], IVORY.alpha(0.7));
    }
    ground.stamp(b, (b.range(660., 700.), 880.), |b| {
        for (i, tone) in [0x38323c, 0x7c6c64, 0x38323c, 0x6c5e5a].into_iter().enumerate() {
            b.fill(&rosette((0., 0.), 34. - i as f32 * 7., 34. - i as f32 * 7., 18, 0.08), tone);
        }
    });
    let street = rect(0., 740., WIDTH, 290.);
    for _ in 0..26 {
        let tone = b.pick(&[0xffe2a8.alpha(0.2), 0x2c2850.alpha(0.18), 0xa8c4e8.alpha(0.16)]);
        b.soft(&oval(b.within(&street), b.range(30., 110.), b.range(5., 14.)), 7., tone);
    }
    for _ in 0..3 {
        let puddle = ground.warp(&rosette(
            (b.range(560., 960.), b.range(850., 1350.)),
            b.range(25., 45.),
            b.range(35., 70.),
            5,
            0.3,
        ));
        b.soft(&puddle, 3., 0x383850.alpha(0.6));
        b.fade(&puddle, &[0xfff0d8.alpha(0.4), 0x78a4d0.alpha(0.25)]);
    }
    for _ in 0..1100 {
        let edge = b.pick(&[30., FAR_KERB, FAR_KERB + 20., NEAR_KERB, NEAR_KERB + 170.]);
        let spot = (edge + b.jitter(1.) * b.range(10., 170.), b.range(550., 2000.));
        let (length, tone) = match b.season() {
            Season::Winter => (b.range(20., 70.), SNOW.alpha(0.6)),
            Season::Autumn => (13., b.pick(&AUTUMN)),
            Season::Spring => (5., 0xf8cad6),
            Season::Summer => (4., SHADOW),
        };
        b.fill(&ground.warp(&leaf(spot, length, length * 0.6, b.jitter(PI))), tone);
    }
}

/// Paints a tree about 11 metres high.
pub fn tree(b: &mut Brush, foot: Point) {
    let foliage = match b.season() {
        Season::Spring => [0xf0a8c0, 0xf6c8d4, 0xe490b0, 0x9cbc58],
        Season::Summer => [0x4c8a3c, 0x6a9e3c, 0x38744a, 0x84aa40],
        Season::Autumn => AUTUMN,
        Season::Winter => [SNOW; 4],
    };
    b.at(project(foot), scale(foot) * 5., 0., |b| {
        let mut tips = Vec::new();
        bough(b, (0., 0.), 0., 62., &mut tips);
        for tip in tips {
            if b.season() == Season::Winter {
                b.dot(tip, 1.1, SNOW);
            } else if b.chance(0.8) {
                b.at(tip, 0.6, 0., |b| bush(b, (0., 0.), b.range(12., 24.), b.pick(&foliage)));
            }
        }
    });
}

/// Paints wisteria, roses or red creeper that climbs from the origin of `wall` and spreads left.
pub fn creeper(b: &mut Brush, wall: Face, height: f32) {
    let (leaves, blooms) = match b.season() {
        Season::Spring => (0x70a044, 0xb498e4),
        Season::Summer => (0x44843c, 0xf490a8),
        _ => (0xb8482c, 0xe8a038),
    };
    for i in 0..46 {
        let along = b.range(0., 1.);
        let (x, y) = if i % 3 == 0 { (-along * 190., height) } else { (-12., along * height) };
        stand(b, wall.out(10.).point((x + b.jitter(22.), y + b.jitter(14.))), 1., |b| {
            b.dot((-6., -8.), 13., INK.alpha(0.2));
            b.squashed(1., -1., |b| bush(b, (0., 0.), b.range(9., 16.), leaves));
            for _ in 0..3 {
                b.fill(
                    &rosette((b.jitter(13.), b.jitter(13.)), 3.6, 4.2, 5, 0.3),
                    b.vary(blooms, 0.2),
                );
            }
        });
    }
}

fn bough(b: &mut Brush, root: Spot, angle: f32, length: f32, tips: &mut Vec<Spot>) {
    let tip = polar(root, length, angle);
    b.rule(root, tip, length * length / 520. + 0.3, 0x4c3a34);
    if length < 40. {
        tips.push(tip);
    }
    if length > 12. {
        for turn in [-0.42, 0.42] {
            bough(b, tip, angle * 0.85 + turn + b.jitter(0.25), length * b.range(0.68, 0.82), tips);
        }
    }
}

pub fn weather(b: &mut Brush) {
    let canvas = rect(0., 0., WIDTH, HEIGHT);
    if matches!(b.light(), Light::Golden | Light::Morning) {
        b.glow((1500., 330.), 560., 0xffdc98, 0.3);
    }
    if b.season() == Season::Winter {
        for _ in 0..900 {
            b.dot(b.within(&canvas), b.range(0.6, 1.9), SNOW.alpha(0.8));
        }
    }
    b.fade(&rect(0., 900., WIDTH, 124.), &[INK.alpha(0.), INK.alpha(0.16)]);
}
