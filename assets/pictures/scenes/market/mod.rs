//! A greengrocer's stall seen close. Everything is modelled in three dimensions, so that each fruit
//! has its own highlight and shades its neighbours.

mod chalk;
mod displays;
mod film;
mod flowers;
mod forms;
mod produce;
mod space;
mod stall;
mod studio;
mod wares;

use super::super::kit::*;
use produce::{BULKY, CRATED, Crop, GARLIC, ONIONS, RED_ONIONS};
use space::{ORIGIN, V};
use studio::{MATT, Studio, seen_at};

pub const STANDARD: Edition = Edition { seed: 6, season: Season::Autumn, light: Light::Golden };

pub fn paint(edition: Edition) -> tiny_skia::Pixmap {
    let mut studio = Studio::new(Brush::of(edition));
    let s = &mut studio;
    let middle = WIDTH / 2. + s.pick(&[-1., 0., 1.]) * 190.;
    let (stripe, paint) = s.pick(&[
        (0xc02830, 0x1c5858),
        (0x287850, 0x283c68),
        (0x2858a0, 0x20543c),
        (0x902048, 0x245068),
        (0xe08820, 0x1c4c50),
    ]);
    let lamps = [(middle - 262., 168.), (middle + 262., 168.)];
    baskets(s);
    buckets(s);
    crates(s, middle);
    s.put(seen_at((middle, 534.), -200.), 1.22, ORIGIN, wares::scales);
    s.put(seen_at((middle, 170.), -392.), 1., ORIGIN, |s| {
        chalk::board(s, 330., 62.);
        let greeting = s.pick(&["FRESH TODAY", "HOME GROWN", "FARM FRESH"]);
        chalk::write(s, greeting, V(0., 0., 2.), 33., 0xf4e8c0);
    });
    for (from, to) in [(-10., middle - 224.), (middle + 224., WIDTH + 10.)] {
        shelves(s, from, to);
    }
    hangings(s, middle);
    for spot in lamps {
        stall::lamp(s, spot, stripe);
    }
    stall::garland(s);
    stall::awning(s, stripe);
    stall::bench(s, 748., 64., stripe);
    stall::bench(s, 548., -140., paint);
    stall::panelling(s, middle, paint);
    stall::wall_and_cobbles(s);
    studio.finish(&lamps)
}

fn shuffle<T>(s: &Studio, items: &mut [T]) {
    for i in 1..items.len() {
        items.swap(i, s.below(i + 1));
    }
}

/// Those of `crops` that are in season, in random order.
fn ripe(s: &Studio, crops: &[Crop]) -> Vec<Crop> {
    let mut ripe: Vec<Crop> = crops.iter().copied().filter(|c| c.is_ripe(s.season())).collect();
    shuffle(s, &mut ripe);
    ripe
}

/// Two tiers of crates. The upper one leaves room for the scales at x = `middle`.
fn crates(s: &mut Studio, middle: f32) {
    let groups = CRATED.map(|group| ripe(s, group));
    let mut turn = s.below(3);
    let (left, right) = ((0., middle - 200.), (middle + 200., WIDTH));
    let rows = [
        ((60., WIDTH - 60.), 748., 58., 190.),
        (left, 548., -146., 165.),
        (right, 548., -146., 165.),
    ];
    for ((from, to), y, depth, length) in rows {
        let count = ((to - from) / 205.).round();
        let (start, end) = (seen_at((from, y), depth), seen_at((to, y), depth));
        for i in 0..count as usize {
            let group = &groups[turn % 3];
            let (crop, width) = (group[turn / 3 % group.len()], (end.0 - start.0) / count);
            let place = start + V(width * (i as f32 + 0.5), 0., 0.);
            s.put(place, 1., V(0., s.jitter(0.03), 0.), |s| {
                if crop.2 < 22. && !crop.is_long() && s.chance(0.45) {
                    s.put(V(0., 14., -80.), 1., V(0.26, 0., 0.), |s| {
                        displays::basket(s, crop, width / 2. - 10., 80.);
                    });
                } else {
                    displays::sloping_crate(s, crop, width - 7., length);
                }
            });
            turn += 1;
        }
    }
}

/// The baskets on the ground, and the fruit that has rolled between them.
fn baskets(s: &mut Studio) {
    let strays = [ripe(s, CRATED[0]), ripe(s, CRATED[1]), vec![ONIONS, GARLIC]].concat();
    let mut radii = [98., 110., 120., 134.];
    shuffle(s, &mut radii);
    let mut gaps = vec![-500.];
    for (crop, radius) in ripe(s, &BULKY).into_iter().zip(radii) {
        let x = gaps[gaps.len() - 1] + radius + 9.;
        gaps.push(x + radius + 9.);
        s.put(V(x, stall::GROUND + 8., 215. + s.jitter(14.)), 1., V(0.12, 0., 0.), |s| {
            displays::basket(s, crop, radius, s.range(64., 92.));
        });
    }
    for i in 0..3 * gaps.len() {
        let crop = s.pick(&strays);
        let (x, z) = [(-24., 338.), (22., 346.), (0., 302.)][i % 3];
        let place = V(gaps[i / 3] + x, stall::GROUND + 2. + crop.2 * 0.9, z);
        if !crop.is_long() {
            s.put(place, crop.2, V(s.range(0., 1.4), s.jitter(PI), 0.), |s| crop.model(s));
        }
    }
}

fn buckets(s: &mut Studio) {
    let bunches = flowers::in_season(s.season());
    let swap = s.below(2);
    for (i, side) in [s.hand, -s.hand].into_iter().enumerate() {
        s.put(V(side * 668., stall::GROUND, 150.), 1., ORIGIN, |s| {
            s.plank(V(-70., 0., 60.), V(140., 60., 120.), 0xb88048);
            s.put(V(0., 60., 0.), 1., ORIGIN, |s| flowers::bucket(s, bunches[i], 320.));
        });
        s.put(V(side * 590., stall::GROUND, 305.), 0.92, ORIGIN, |s| {
            flowers::bucket(s, bunches[2 + (i + swap) % 2], 225.);
        });
    }
}

/// Two shelves of preserves between x = `from` and x = `to` on the canvas.
fn shelves(s: &mut Studio, from: f32, to: f32) {
    for y in [268., 384.] {
        let (start, end) = (seen_at((from, y), -360.), seen_at((to, y), -360.));
        s.plank(start - V(0., 14., 0.), V(end.0 - start.0, 14., 75.), 0xc89858);
        let count = ((end.0 - start.0) / 66.).floor();
        for i in 0..count as usize {
            let x = lerp(start.0, end.0, (i as f32 + 0.5) / count) + s.jitter(3.);
            s.put(V(x, start.1, -390.), s.range(1.08, 1.25), ORIGIN, wares::jar);
        }
    }
}

/// Onions, garlic, chillies and herbs, hung clear of the lamps and the scales at x = `middle`.
fn hangings(s: &mut Studio, middle: f32) {
    s.rod(seen_at((0., 76.), -280.), seen_at((WIDTH, 76.), -280.), 4., MATT, 0x604028);
    let mut kinds = [0, 1, 2, 3, 4, 5, 6];
    shuffle(s, &mut kinds);
    let hooks = (0..13).map(|i| 42. + 121. * i as f32).filter(|x| (x - middle).abs() > 335.);
    for (x, kind) in hooks.zip(kinds.into_iter().cycle()) {
        let length = s.range(170., 215.) + 0.2 * ((x - WIDTH / 2.).abs() - 400.).max(0.);
        s.put(seen_at((x, 76.), -280.), 1.1, ORIGIN, |s| match kind {
            0..=2 => wares::plait(s, [ONIONS, GARLIC, RED_ONIONS][kind], length),
            3 => wares::chillies(s, length),
            _ => wares::herbs(s, length * 0.85, [0x8868d0, 0x98b890, 0xe8c048][kind - 4]),
        });
    }
}
