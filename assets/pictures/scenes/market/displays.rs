//! Crates and baskets, and the heaps in them.

use super::super::super::kit::*;
use super::produce::{CLUB, Crop, Form};
use super::{chalk, space::*, studio::*};

/// A sloping crate. The origin is the middle of its bottom front edge.
pub fn sloping_crate(s: &mut Studio, crop: Crop, width: f32, depth: f32) {
    let wood = s.pick(&[0xe0b878, 0xd0a060, 0xb88048, 0xe8cc98, 0x5890a0, 0xc89858]);
    let half = width / 2.;
    for y in [0., 22.] {
        s.plank(V(-half, y, 0.), V(width, 19., 5.), wood);
        for x in [7. - half, half - 7.] {
            s.ball(V(x, y + 10., 0.), 1.8, 0.5, 0x403838);
        }
    }
    s.put(V(0., 8., -14.), 1., V(0.66, 0., 0.), |s| {
        s.plank(V(-half, -12., 0.), V(width, 6., depth), 0x604020);
        s.plank(V(-half, -8., -depth), V(width, 44., 6.), wood);
        for x in [-half, half - 6.] {
            s.plank(V(x, -8., -6.), V(6., 42., depth - 6.), wood);
        }
        s.put(V(0., 12., -depth / 2. - 12.), 1., ORIGIN, |s| {
            pack(s, crop, (half - 3., depth / 2. - 6.));
        });
    });
    chalk::price(s, V(s.jitter(half - 65.), 22., 12.), crop.0);
}

/// Lays two layers of `crop` about the origin. `reach` is half the crate's width and depth.
fn pack(s: &mut Studio, crop: Crop, reach: Spot) {
    let size = crop.2;
    let stretch = if crop.is_long() { 66. } else { size };
    let room = (reach.0 - size * 1.15, (reach.1 - stretch).max(4.));
    let columns = (room.0 / size * 1.15).round().max(1.) as usize;
    let rows = (room.1 / stretch * 1.2).round().max(1.) as usize;
    for layer in [1., 0.] {
        for i in 0..(columns + 1) * (rows + 1) {
            let (column, row) = (i % (columns + 1), i / (columns + 1));
            let stagger = 0.5 * layer + 0.25 * ((row % 2) as f32 - 0.5);
            let u = 2. * (column as f32 + stagger) / columns as f32 - 1.;
            let v = 2. * (row as f32 + 0.5 * layer) / rows as f32 - 1.;
            let out = u.abs().max(v.abs());
            if layer > 0. && (out > 0.9 || s.chance(0.25)) {
                continue;
            }
            let y = size * (0.4 + 1.15 * layer + s.jitter(0.15)) + 14. * (1. - out * out);
            let place = V(u * room.0 + s.jitter(size * 0.15), y, v * room.1 + s.jitter(size * 0.2));
            lay(s, crop, place);
        }
    }
}

/// Heaps `crop` on straw, in a dome of `radius` about the origin.
fn heap(s: &mut Studio, crop: Crop, radius: f32) {
    let room = radius - crop.2 * 0.72;
    let count = (1.45 * (room / crop.2).powi(2)) as usize + 3;
    for _ in 0..260 {
        let (angle, straw) = (s.range(0., TAU), s.pick(&[0xe0bc68, 0xb88838, 0xf0d890]));
        let from = ring(radius * s.range(0.2, 0.9), s.range(-8., 2.), angle);
        let to = ring(radius * s.range(0.6, 1.), s.range(-4., 12.), angle + s.jitter(0.7));
        s.rod(from, to, 1.2, MATT, straw);
    }
    for i in 0..count {
        let out = (i as f32 / (count - 1) as f32).powf(0.4);
        lay(
            s,
            crop,
            ring(out * room, crop.2 * 0.5 + 0.42 * radius * (1. - out * out), i as f32 * 2.4),
        );
    }
}

/// Puts down one of `crop` the way that it would naturally lie.
fn lay(s: &mut Studio, crop: Crop, place: V) {
    let turn = match crop.3 {
        _ if crop.is_long() => V(s.jitter(0.1) - 1.5, s.jitter(0.16), 0.),
        Form::Grapes | Form::Berry => V(s.jitter(0.3) - 1.4, s.jitter(1.1), 0.),
        Form::Capped(CLUB, ..) => V(s.jitter(0.15) - 1.4, s.jitter(0.4) - 0.4, 0.),
        _ if crop.2 > 29. => V(s.range(0.1, 0.7), 0., s.jitter(0.5)),
        _ => V(s.range(0.1, 1.4), s.range(0., TAU), 0.),
    };
    s.put(place, crop.2 * s.range(0.88, 1.07), turn, |s| crop.model(s));
}

/// A full wicker basket that stands on the origin.
pub fn basket(s: &mut Studio, crop: Crop, radius: f32, height: f32) {
    let cane = s.pick(&[0xd8a050, 0xb87438, 0xe4bc78]);
    let girth = |y: f32| radius * (0.76 + 0.24 * (y / height).max(0.).sqrt());
    let (stakes, courses) = ((radius / 9.).round(), (height / 5.5) as usize);
    s.sheet((30, 4), MATT, &|u, v| (ring(girth(v * height) - 4., v * height, TAU * u), 0x48280c));
    for course in 0..courses {
        let (y, seed) = (3. + 5.5 * course as f32, s.range(0., 99.));
        let tone = if course % 9 / 2 == 2 { cane.mix(0x602010, 0.6) } else { s.vary(cane, 0.15) };
        s.tube(90, 0.4, &|t| {
            let angle = 4.2 * (t - 0.5);
            let weave = 3.2 * (angle * stakes + PI * course as f32).sin();
            (ring(girth(y) + weave, y, angle), 3., tone.dark(0.12 + 0.12 * noise(seed, 20. * t)))
        });
    }
    for i in -14..=14 {
        let angle = (i as f32 + 0.5) * PI / stakes;
        s.tube(6, 0.3, &|t| (ring(girth(t * height), t * height, angle), 2.4, cane));
    }
    for strand in [0., 1., 2.] {
        s.tube(170, 0.4, &|t| {
            let (sin, cos) = (TAU * (t * stakes + strand / 3.)).sin_cos();
            (ring(radius + 4.5 * sin, height + 4.5 * cos, TAU * t), 4., cane.light(0.1 * strand))
        });
    }
    s.put(V(0., height - 2., 0.), 1., ORIGIN, |s| heap(s, crop, radius));
    chalk::price(s, ring(radius + 9., height - 24., s.jitter(0.15)), crop.0);
}
