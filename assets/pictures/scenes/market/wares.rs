//! The scales, the preserves, and the things that hang from the rail.

use super::super::super::kit::*;
use super::produce::{APPLES, Crop, LEMONS};
use super::{chalk, space::*, studio::*};

const BRASS: Colour = 0xe8b040;
const TWINE: Colour = 0xc8a060;
const PRESERVES: [(&str, Colour, Colour); 11] = [
    ("FIG", 0x482018, 0x985038),
    ("OLIVE", 0x283010, 0x889830),
    ("MINT", 0x186040, 0x58b070),
    ("ROSE", 0xc03860, 0xf89098),
    ("JAM", 0x880c1c, 0xd02830),
    ("HONEY", 0xd07808, 0xf8b828),
    ("PLUM", 0x38103c, 0x802860),
    ("DILL", 0x386018, 0xa0b040),
    ("PEACH", 0xc84808, 0xfca030),
    ("CURD", 0xe8c030, 0xf8e068),
    ("BEET", 0x580828, 0xb02050),
];

/// A brass balance about 280 units tall that stands on the origin.
pub fn scales(s: &mut Studio) {
    let brass = |a: f32, y: f32| (1., BRASS.mix(0x805818, 0.12 + 0.12 * noise(a * 3., y / 5.)));
    s.plank(V(-95., 0., 50.), V(190., 18., 100.), 0x884020);
    s.lathe("M52 18 Q56 30 34 34 Q10 40 11 58 Q32 82 13 110 Q5 135 8 225", METAL, &brass);
    for (y, radius) in [(58., 15.), (116., 14.), (170., 11.), (228., 15.), (252., 8.), (266., 5.)] {
        s.ball(V(0., y, 0.), radius, METAL, BRASS);
    }
    let tilt = s.hand * -s.range(2., 11.);
    for side in [-1., 1.] {
        let end = V(side * 122., 226. + side * tilt, 14.);
        s.tube(24, METAL, &|t| {
            (V(end.0 * t, lerp(228., end.1, t) + 9. * (TAU * t).sin(), 14.), 7. - 3.5 * t, BRASS)
        });
        s.tube(40, METAL, &|t| {
            let (x, y) = polar((30., 254.), 23. - 19. * t, -2.2 - 9. * t);
            (V(side * x, y, 10.), 2.6, BRASS)
        });
        s.ball(end, 7., METAL, BRASS);
        let pan = end - V(0., 142., 0.);
        for link in 0..84 {
            let rim = pan + ring(60., 0., (link % 3) as f32 * 2.1 + 1.05);
            s.ball(end + (rim - end) * ((link / 3) as f32 / 27.), 2.5, METAL, BRASS);
        }
        s.put(pan, 1., V(0.12, 0., 0.), |s| {
            s.lathe("M0 -28 Q48 -28 62 0", METAL, &brass);
            s.tube(50, METAL, &|t| (ring(62., 0., TAU * t), 2.8, BRASS));
            let crop = if side == s.hand { APPLES } else { LEMONS };
            for place in [V(-30., 6., 8.), V(30., 6., 4.), V(0., 4., 28.), V(0., 32., 0.)] {
                s.put(place, crop.2, V(s.range(0., 1.2), s.jitter(PI), 0.), |s| crop.model(s));
            }
        });
    }
    for (x, size) in [(-76., 1.), (-52., 0.7), (56., 0.6), (78., 0.85)] {
        s.put(V(x, 18., 36.), size, ORIGIN, |s| {
            s.lathe("M13 0 L13 22 Q2 22 4 28 Q12 37 0 38", METAL, &brass);
        });
    }
}

/// A labelled jar or bottle that stands on the origin and is about 50 units wide.
pub fn jar(s: &mut Studio) {
    let ((name, deep, bright), seed) = (s.pick(&PRESERVES), s.range(0., 99.));
    let (height, bottle) = (s.range(52., 72.), s.chance(0.2));
    let shoulder =
        if bottle { "Q22 62 8 68 L7 92".into() } else { format!("Q24 {height} 18 {height}") };
    let waist = if bottle { 48. } else { height - 12. };
    s.lathe(&format!("M18 0 Q23 0 23 7 L23 {waist} {shoulder}"), GLOSSY, &|a, y| {
        let pieces = rise(noise(seed + a * 3., y / 7.), -0.2, 0.3) * a.cos().max(0.);
        let window = rise((a + 0.75).abs(), 0.16, 0.04) * 0.6;
        (1., deep.mix(bright, pieces).light(window))
    });
    let (paper, cloth) = (s.pick(&[0xf8f0d8, 0xe8d0a0]), s.pick(&[0xd02830, 0x3060b0, 0x388850]));
    s.sheet((10, 12), MATT, &|u, v| {
        let tone = if (0.4..0.45).contains(&(v - 0.5).abs()) { cloth } else { paper };
        (ring(23.6, 12. + 21. * v, 1.7 * (u - 0.5)), tone)
    });
    chalk::write(s, name, V(0., 22.5, 24.5), 7.4, 0x402820);
    s.put(V(0., if bottle { 92. } else { height }, 0.), 1., ORIGIN, |s| {
        if bottle {
            s.ball(ORIGIN, 8., 0.5, cloth);
        } else if s.chance(0.35) {
            s.lathe("M21 -2 L21 7 L0 8", METAL, &|_, _| (1., BRASS));
        } else {
            s.lathe("M29 -11 Q26 -2 20 2 Q24 10 0 11", MATT, &|a, y| {
                let check = rise((a * 11.).sin(), -0.3, 0.3) + rise(y.sin(), -0.3, 0.3);
                (1. + 0.09 * (a * 9.).sin() * rise(y, 1., -11.), CREAM.mix(cloth, check / 2.))
            });
            s.tube(20, MATT, &|t| (ring(21., 1., TAU * t), 1.3, TWINE));
        }
    });
}

/// A plait of bulbs that hangs from the origin.
pub fn plait(s: &mut Studio, crop: Crop, length: f32) {
    s.rod(ORIGIN, V(0., -length, 0.), 3.5, MATT, TWINE);
    let count = (length / crop.2 * 1.6) as usize;
    for i in 0..count {
        let (t, angle) = (i as f32 / count as f32, i as f32 * 2.4);
        let place = ring(crop.2 * (0.7 + 0.35 * t), lerp(-50., -length, t), angle);
        s.put(place, crop.2 * s.range(0.8, 1.), V(-0.55, angle, 0.), |s| crop.model(s));
    }
}

/// A string of chillies that hangs from the origin.
pub fn chillies(s: &mut Studio, length: f32) {
    s.rod(ORIGIN, V(0., 30. - length, 0.), 2., MATT, TWINE);
    for i in 0..70 {
        let (y, angle) = (lerp(-35., 35. - length, i as f32 / 70.), i as f32 * 2.4);
        let (tone, flare) = (s.pick(&[0xd01410, 0xb00c14, 0xe84010]), s.range(18., 34.));
        s.tube(9, GLOSSY, &|t| {
            let place = ring(3. + flare * (2. * t).sin(), y - 46. * t * t.sqrt(), angle);
            (place, 6. * (PI * t.sqrt()).sin().abs() + 0.5, if t < 0.1 { 0x487028 } else { tone })
        });
    }
}

/// A bunch of herbs that hangs upside down from the origin. `tips` is the colour of its ends.
pub fn herbs(s: &mut Studio, length: f32, tips: Colour) {
    let knot = V(0., -42., 0.);
    s.rod(ORIGIN, knot, 1.3, MATT, TWINE);
    s.ball(knot, 6., MATT, TWINE);
    for _ in 0..26 {
        let reach = V(s.jitter(42.), (42. - length) * s.range(0.65, 1.), s.jitter(25.));
        s.rod(knot - reach * 0.12, knot + reach, 1., MATT, 0x789048);
        for step in 3..=10 {
            let t = step as f32 / 10.;
            let tone = 0x588850.mix(tips, rise(t, 0.45, 0.75));
            s.put(knot + reach * t, 1., V(PI, 0., 0.), |s| {
                s.whorl(2, 15., 0.5, V(0.22, 0.5, 0.), (tone, tone.light(0.3)));
            });
        }
    }
}
