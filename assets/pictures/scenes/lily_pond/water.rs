//! The pond: its reflections, its ripples and its lilies.

use super::super::super::kit::*;
use super::{SHORE, easel::*, palette::*};

/// How large things look at height `y` on the water. It is about 1 at the foot of the canvas.
fn nearness(y: f32) -> f32 {
    (y - SHORE + 130.) / 720.
}

/// Covers the pond with the reflection of all that has been painted above the shore.
pub fn mirror(e: &mut Easel) {
    for i in 0..19000 {
        let (x, y) = (e.range(0., WIDTH), e.range(SHORE + 3., HEIGHT + 5.));
        let (near, below) = (nearness(y), y - SHORE);
        let seen = e.colour_at((x + e.jitter(6.), SHORE - 4. - below * 0.8 + e.jitter(8.)));
        let depths = e.tone(&[0x1c4c58, 0x28708c, 0x3868b0, 0x5858b0], near);
        let tone = seen.mix(depths, 0.14 + 0.3 * near * near);
        if i < 12000 && below > 22. {
            e.stroke((x, y), (e.range(25., 45.), 11.), e.jitter(0.1), tone);
        } else {
            e.stroke((x, y), (e.range(22., 40.), 4. + 4. * near), LEVEL, tone);
        }
    }
}

/// Drags the reflections sideways, and scatters glints of sky, most thickly below x = `gap`.
pub fn ripples(e: &mut Easel, gap: f32) {
    let Palette { sky, sun, .. } = e.palette;
    for _ in 0..7500 {
        let (x, y) = (e.range(0., WIDTH), e.range(SHORE + 4., HEIGHT));
        let (near, wave) = (nearness(y), (y / 3.1 + 2. * (x / 70.).sin()).sin());
        let seen = e.colour_at((x + 9. * wave, y));
        let tone = if wave > 0.7 { seen.mix(e.pick(&sky), 0.22) } else { seen.dark(0.04) };
        let size = (e.range(14., 32.) * (0.7 + near), 2. + 3.4 * near);
        e.stroke((x, y), size, LEVEL + e.jitter(0.07), tone);
    }
    for _ in 0..650 {
        let y = e.range(SHORE + 6., HEIGHT);
        let (near, x) = (nearness(y), gap + e.jitter(1.) * e.range(30., 620.));
        let tone = e.colour_at((x, y)).mix(e.pick(&[sun, sky[3], sky[2], sky[1]]), 0.65);
        e.stroke((x, y), (e.range(8., 36.) * (0.5 + near), 1.6 + 2. * near), LEVEL, tone);
    }
}

/// A raft of lily pads and flowers. `reach` is half its width.
pub fn raft(e: &mut Easel, centre: Spot, reach: f32) {
    let near = nearness(centre.1);
    let mut spots: Vec<Spot> = Vec::new();
    for _ in 0..130 {
        let (u, v) = e.in_disc();
        let spot =
            (centre.0 + u * reach, centre.1 + (v + 0.3 * (4. * u).sin()) * reach * near * 0.3);
        let gap = |other: &Spot| (other.0 - spot.0).hypot((other.1 - spot.1) * 3.);
        if spots.iter().all(|other| gap(other) > 50. * near) {
            spots.push(spot);
        }
    }
    spots.sort_by(|a, b| a.1.total_cmp(&b.1));
    for &spot in &spots {
        pad(e, spot, nearness(spot.1) * e.range(27., 44.));
    }
    let (usual, odds) = (
        e.pick(&[PINK, PINK, PINK.map(|c| c.mix(0xe02860, 0.35)), WHITE]),
        [0.22, 0.28, 0.2, 0.1][e.season() as usize],
    );
    for spot in spots {
        if e.chance(odds * (0.45 + 0.6 * near)) {
            let tones = e.pick(&[usual, usual, usual, PINK, WHITE, YELLOW]);
            lily(e, spot, nearness(spot.1) * e.range(24., 36.) + 4., &tones);
        }
    }
}

fn pad(e: &mut Easel, (x, y): Spot, radius: f32) {
    let Palette { pads, willow, .. } = e.palette;
    let (tones, light) = (e.pick(&[pads, pads, JADE, GREEN, willow]), e.range(0.45, 0.8));
    let (squash, mark) = (0.16 + 0.2 * nearness(y), 2. + radius * 0.13);
    let on_pad = |out: f32, angle: f32| {
        let (u, v) = polar((0., 0.), out * radius, angle);
        (x + u, y + v * squash)
    };
    let arc = |from: f32, drop: f32| -> Vec<Spot> {
        (0..7).map(|i| on_pad(0.97, from + 0.36 * i as f32)).map(|p| (p.0, p.1 + drop)).collect()
    };
    e.follow(&arc(2.1, mark * 0.6), (mark, mark), &PINE, 0.08);
    for _ in 0..10 + radius as usize {
        let (out, angle) = (e.range(0., 0.7).sqrt(), e.range(0., TAU));
        let heading = angle.cos().atan2(-angle.sin() * squash);
        let tone = e.tone(&tones, light + 0.1 * angle.sin());
        e.dab(on_pad(out, angle), (radius * (0.9 - 0.5 * out), mark), heading, tone);
    }
    let rim = e.pick(&[tones, tones, tones, PINK, YELLOW]);
    e.follow(&arc(e.range(0., 3.), 0.), (mark * 0.45, mark * 0.3), &rim, 0.8);
    let notch = e.range(1.8, 4.4);
    e.follow(
        &[on_pad(0.85, notch), on_pad(0.5, notch), on_pad(0.2, notch)],
        (mark * 0.6, 1.),
        &PINE,
        0.2,
    );
}

fn lily(e: &mut Easel, foot: Spot, size: f32, tones: &Ramp) {
    e.dab(
        (foot.0, foot.1 + size * 0.14),
        (size * 1.6, size * 0.3),
        LEVEL,
        PINE[0].mix(tones[0], 0.5),
    );
    // Rows of petals from back to front: how many, their spread, their length and their light.
    for (count, spread, length, light) in
        [(9, 1.5, 1., 0.5), (6, 0.85, 0.9, 0.75), (6, 1.75, 0.7, 0.9)]
    {
        if spread > 1.6 {
            for _ in 0..6 {
                let spot = (foot.0 + e.jitter(size * 0.16), foot.1 - size * 0.42);
                e.dab(spot, (size * 0.3, size * 0.13), e.jitter(0.5), e.pick(&[GOLD, 0xf89820]));
            }
        }
        for i in 0..count {
            let angle = spread * (2. * i as f32 / (count - 1) as f32 - 1.) + e.jitter(0.1);
            let length = size * length * if spread > 1.6 { 0.45 + 0.4 * angle.abs() } else { 1. };
            let tone = e.tone(tones, light + 0.07 * angle);
            e.dab(polar(foot, length * 0.45, angle), (length * 0.85, size * 0.27), angle, tone);
            e.dab(
                polar(foot, length * 0.75, angle),
                (length * 0.6, size * 0.12),
                angle,
                tone.light(0.3),
            );
        }
    }
}
