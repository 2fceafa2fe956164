//! The stall itself and its surroundings: wall, cobbles, benches and awning.

use super::super::super::kit::*;
use super::{space::*, studio::*};

pub const GROUND: f32 = -762.;

pub fn wall_and_cobbles(s: &mut Studio) {
    let bricks = s.pick(&[
        [0xa85838, 0x904430, 0xb87048, 0x784038],
        [0xd0a868, 0xb89058, 0xe0c088, 0xa88060],
        [0xe8dcc8, 0xd0c8c0, 0xf0e4d0, 0xc89878],
    ]);
    for i in 0..26 * 31 {
        let (column, row) = ((i % 31) as f32, i / 31);
        let corner = V(column * 63. - 960. - 31. * (row % 2) as f32, 30. - 26. * row as f32, -436.);
        s.stone(corner, (60., 23.), s.pick(&bricks));
    }
    s.put(V(0., GROUND, 400.), 1., V(-PI / 2., 0., 0.), |s| {
        s.sheet((8, 8), MATT, &|u, v| (V(1800. * (u - 0.5), 500. * v, -1.), 0x404028));
        for i in 0..10 * 30 {
            let (column, row) = ((i % 30) as f32, i / 30);
            let corner = V(column * 58. - 880. + 27. * (row % 2) as f32, 44. * row as f32, 0.);
            s.stone(corner, (54., 39.), s.pick(&[0x988c84, 0x808090, 0xac9478]));
        }
    });
}

/// The painted boards behind the scales, centred on x = `middle` of the canvas.
pub fn panelling(s: &mut Studio, middle: f32, paint: Colour) {
    let foot = seen_at((middle, 600.), -415.);
    for i in -6..6 {
        s.plank(foot + V(i as f32 * 41., 0., 0.), V(39.5, 620., 8.), paint);
    }
    for x in [-262., 244.] {
        s.plank(foot + V(x, 0., 30.), V(18., 620., 40.), 0xc89858);
    }
}

/// A bench whose front edge is at `y` on the canvas, with a checked cloth hanging from it.
pub fn bench(s: &mut Studio, y: f32, depth: f32, check: Colour) {
    let corner = seen_at((-20., y + 12.), depth);
    s.plank(corner, V(-2. * corner.0, 12., 200.), 0xa87040);
    s.sheet((520, 50), MATT, &|u, v| {
        let (x, drop) = (corner.0 * (1. - 2. * u), 150. * v);
        let fold = (x / 13. + 3. * noise(x / 60., v)).sin() * (2. + 9. * v);
        let dye = rise((x / 4.5).sin(), -0.3, 0.3) + rise((drop / 4.5).sin(), -0.3, 0.3);
        (V(x, corner.1 - drop, depth - 10. + fold), CREAM.mix(check, dye / 2.))
    });
}

/// The striped awning with its scalloped valance.
pub fn awning(s: &mut Studio, stripe: Colour) {
    let count = 21 + 2 * s.below(3);
    for i in 0..count {
        let (dye, trim) = if i % 2 == 0 { (stripe, 0xf4e8cc) } else { (0xf4e8cc, stripe) };
        let across = |u: f32| (i as f32 + u) / count as f32 * (WIDTH + 130.) - 65.;
        let woven = |u: f32| dye.mix(trim, 0.7 * rise(((u - 0.5).abs() - 0.36).abs(), 0.03, 0.));
        s.sheet((36, 14), MATT, &|u, v| {
            let x = lerp(across(u), WIDTH / 2., 0.07 * v);
            let sag = 7. * noise(x / 35., v * 1.5) * v.sqrt();
            (seen_at((x, 52. - 58. * v), -190. - 70. * v + sag), woven(u))
        });
        s.sheet((36, 30), MATT, &|u, v| {
            let (x, hem) = (across(u), 30. + 28. * (PI * u).sin().abs().powf(0.6));
            let flutter = 11. * v * noise(x / 24., v * 0.8);
            let tone = if (0.84..0.92).contains(&v) { trim } else { woven(u) };
            (seen_at((x, 52. + hem * v), -190. + flutter), tone)
        });
    }
    s.tube(400, 0.2, &|t| (seen_at((t * WIDTH, 52.), -186.), 2.6 + (t * 900.).sin(), 0xd8b878));
}

/// An enamel lamp whose bulb is at `spot` on the canvas.
pub fn lamp(s: &mut Studio, spot: Spot, enamel: Colour) {
    s.put(seen_at(spot, -250.), 1., V(-0.1, 0., 0.), |s| {
        s.rod(V(0., 30., 0.), V(0., 130., 0.), 2., MATT, INK);
        s.lathe("M42 6 Q36 28 10 33 L8 46", GLOSSY, &|_, y| (1., enamel.light(rise(y, 10., 7.))));
        s.ball(ORIGIN, 13., LUMINOUS, 0xfff4c8);
    });
}

/// A vine that trails along the awning, in the leaf and flower or fruit of the season.
pub fn garland(s: &mut Studio) {
    let (leaves, berry) = match s.season() {
        Season::Spring => ([0x68a838, 0x98c448, 0x408838], 0xf8b8d0),
        Season::Summer => ([0x2c7434, 0x58982c, 0x80b038], 0xf8c830),
        Season::Autumn => ([0xc84018, 0xe8a020, 0x789030], 0x503078),
        Season::Winter => ([0x1c5838, 0x2c7048, 0x78a068], 0xd81420),
    };
    let seed = s.range(0., 99.);
    let course = |t: f32| {
        seen_at(
            (t * WIDTH, 22. + 30. * (PI * 4. * t).sin().abs() + 8. * noise(seed, t * 15.)),
            -172.,
        )
    };
    s.tube(160, MATT, &|t| (course(t), 2.2, 0x604028));
    for i in 0..130 {
        let t = i as f32 / 129. + s.jitter(0.008);
        let hue = (s.pick(&leaves), 0xd8d078);
        s.put(
            course(t) + V(0., s.jitter(9.), s.range(0., 12.)),
            1.,
            V(0.2, 0., s.jitter(PI)),
            |s| {
                for (angle, length) in [(-0.7, 22.), (0.7, 22.), (0., 31.)] {
                    s.put(ORIGIN, length, V(0., 0., angle), |s| s.blade(0.27, 0.4, 0.07, hue));
                }
                for _ in 0..if s.chance(0.2) { 8 } else { 0 } {
                    s.ball(V(s.jitter(9.), s.jitter(9.), s.range(20., 26.)), 4.2, 0.7, berry);
                }
            },
        );
    }
}
