//! The sky, the mountains against it and the falling snow.

use super::super::super::{kit::*, motifs::sky::flock};
use super::palette::Palette;

pub fn paint(b: &mut Brush, p: &Palette) {
    let (sky, dusk) = (rect(-40., -4., WIDTH + 80., 360.), b.light() == Light::Dusk);
    b.blend(&sky, (0., 0.), (14., 290.), &p.sky);
    for _ in 0..2200 {
        let (x, y) = b.within(&sky);
        let flow = PI / 2. + 0.2 * (x / 150. + y / 70.).sin();
        let tone = ramp(&p.sky, (y + x / 20. + b.jitter(42.)) / 290.);
        b.fill(&leaf((x, y), b.range(30., 90.), b.range(2., 7.), flow), tone.alpha(0.45));
    }
    for _ in 0..if dusk { 90 } else { 0 } {
        let (star, size) = ((b.range(0., WIDTH), b.range(0., 130.)), b.range(2., 6.));
        for ray in 0..4 {
            b.fill(&leaf(star, size, 1.3, ray as f32 * PI / 2.), 0xffeeb0);
        }
    }
    let orb = (b.range(960., 1100.), if b.light() == Light::Golden { 150. } else { 78. });
    b.glow(orb, 170., 0xffecc0, 0.6);
    b.radiate(&oval(orb, 36., 36.), orb, 36., &[0xfffef4, 0xfff8d8, 0xffe8a4]);
    for _ in 0..if dusk { 14 } else { 0 } {
        b.dot(polar(orb, b.range(6., 26.), b.jitter(2.)), b.range(2., 8.), 0xc8b090.alpha(0.22));
    }
    for i in 0..12 {
        let (x, y) = (i as f32 * 135. + b.jitter(50.), 55. + (i % 3) as f32 * 48. + b.jitter(18.));
        let (lit, shaded) = (p.sky[3].light(0.55), ramp(&p.sky, y / 290. + 0.22));
        for puff in 0..if (x - orb.0).abs() > 90. { 46 } else { 0 } {
            let (spread, radius) = (b.jitter(1.) * (30. + puff as f32 * 2.), b.range(7., 15.));
            let centre = (x + spread, y + puff as f32 * 0.7 - 20.);
            let billow =
                rosette(centre, radius * 2.2, radius * (1. - spread.abs() / 170.), 9, 0.14);
            b.fade(
                &billow,
                &[lit.alpha(0.8), lit.mix(shaded, 0.6).alpha(0.7), shaded.dark(0.2).alpha(0.35)],
            );
        }
    }
    flock(b, (b.range(200., 420.), b.range(90., 150.)), INK.alpha(0.8));
}

pub fn mountains(b: &mut Brush, p: &Palette) {
    let (highest, tilt) = (b.range(150., 205.), b.jitter(9.));
    for i in [0, 2, 4, 6, 8, 1, 3, 5, 7] {
        let peak = (
            i as f32 * 190. + b.jitter(60.),
            highest + b.range(0., 55.) + tilt * (i as f32 - 4.) + (i % 2) as f32 * 22.,
        );
        let ridge = |slope: f32| -> Vec<Spot> {
            let step = |i: f32| (peak.0 + slope * i + b.jitter(11.), peak.1 + 14. * i);
            (1..18).map(|i| step(i as f32)).collect()
        };
        let (left, spine, right) = (ridge(-24.), ridge(2.), ridge(24.));
        let face = |edge: Vec<Spot>| polygon(left.iter().rev().copied().chain([peak]).chain(edge));
        let (whole, shaded, rock) =
            (face(right), face(spine), p.air.mix(0x284888, if p.lamps { 0.6 } else { 0.35 }));
        b.inside(&whole, |b| {
            let lit =
                if p.winter { p.sky[3].mix(0xffffff, 0.65) } else { p.sky[3].mix(p.air, 0.35) };
            b.fade(&whole, &[lit, rock, rock]);
            for _ in 0..520 {
                let spot = b.within(&whole);
                let fall = PI - 0.8 * (spot.0 - peak.0).signum() + b.jitter(0.25);
                let tone = b.pick(&[rock, rock, lit]).alpha(0.55);
                b.fill(&leaf(spot, b.range(8., 30.), b.range(1.5, 5.), fall), tone);
            }
            b.fade(&shaded, &[0x3444a8.alpha(0.55), rock.alpha(0.5)]);
        });
    }
}

pub fn snowfall(b: &mut Brush, p: &Palette) {
    for _ in 0..if p.winter { 500 } else { 0 } {
        let flake = (b.range(0., WIDTH), b.range(0., HEIGHT));
        b.dot(flake, b.range(0.6, 1.6), 0xffffff.alpha(b.range(0.4, 0.9)));
    }
}
