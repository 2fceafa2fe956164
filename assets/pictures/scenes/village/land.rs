//! The ground: distant fields, the hillside with its lane, and the pond.

use super::super::super::kit::*;
use super::plan::{POND_RADII, Plan, perspective};
use super::{buildings, figures, palette::Palette, trees};
use tiny_skia::Path;

/// The shape between the curve `skyline` and y = `floor`, across the whole canvas.
fn below(skyline: impl Fn(f32) -> f32, floor: f32) -> Path {
    let top = (-1..=193).map(|i| (i as f32 * 8., skyline(i as f32 * 8.)));
    polygon(top.chain([(WIDTH + 8., floor), (-8., floor)]))
}

/// Three ranges of hills with hedged fields, woods, farms and flocks.
pub fn fields(b: &mut Brush, p: &Palette) {
    for range in [0., 1., 2.] {
        let (phase, size) = (b.jitter(PI), 0.27 + 0.1 * range);
        let top = |x: f32| 305. + 58. * range + 26. * (x / (150. + 25. * range) + phase).sin();
        // Maps a place on the flat map of the fields onto the curve of the hill.
        let on_hill =
            |x: f32, down: f32| (x + down * 1.3 * (x / 260. + phase).sin(), top(x) + down);
        b.hazy(p.air, 0.3 - 0.11 * range, |b| {
            b.fill(&below(top, 600.), p.turf(0.3));
            for down in [0., 36., 72., 108.] {
                let mut x = -200.;
                while x < WIDTH + 200. {
                    let width = b.range(70., 150.);
                    let at = |u: f32, v: f32| on_hill(x + width * u, down + 36. * v);
                    let furrow = |v: f32| (0..=8).map(move |i| at(i as f32 / 8., v));
                    let crop = b.pick(&p.crops);
                    b.fade(
                        &polygon(furrow(0.).chain(furrow(1.).rev())),
                        &[crop, crop.mix(p.shade, 0.3)],
                    );
                    for row in 1..b.pick(&[0, 7, 7]) {
                        b.line(
                            &polyline(furrow(row as f32 / 7.)),
                            1.1,
                            p.shade.dark(0.2).alpha(0.4),
                        );
                    }
                    for i in 0..44 {
                        let spot = if i < 32 {
                            at(i as f32 / 32., 0.)
                        } else {
                            at(0., (i - 32) as f32 / 12.)
                        };
                        let hedge = b.vary(p.shade.dark(0.4), 0.3);
                        b.fill(&leaf(spot, b.range(3., 8.), 4., b.jitter(0.5)), hedge);
                    }
                    x += width;
                }
            }
            let mut spots: Vec<Spot> =
                (0..150).map(|_| (b.range(0., WIDTH), b.range(0., 1.).powi(2) * 100.)).collect();
            spots.sort_by(|one, other| one.1.total_cmp(&other.1));
            for (x, down) in spots {
                let wooded = (x / 70. + phase * 3.).sin() > 0.1;
                b.at(on_hill(x, down + 3.), size, 0., |b| match b.below(14) {
                    _ if wooded => trees::fir(b, p),
                    0 => buildings::house(b, p),
                    1 | 2 => trees::broadleaf(b, p),
                    3..=6 => figures::sheep(b, p),
                    _ => {}
                });
            }
            if range == 1. {
                b.at(on_hill(b.range(110., 300.), 8.), 0.7, 0., |b| buildings::windmill(b, p));
            }
        });
    }
}

pub fn hillside(b: &mut Brush, p: &Palette, plan: &Plan) {
    let hill = below(|x| plan.crest(x), HEIGHT + 4.);
    b.fade(&hill, &[p.turf(0.15), p.turf(0.45), p.turf(0.4)]);
    for i in 0..96 {
        let (x, y, half) = (b.range(0., WIDTH), 560. + 5. * i as f32, b.range(70., 170.));
        let bank =
            svg(&format!("M{} {} Q{x} {} {} {} Z", x - half, y + 30., y - 50., x + half, y + 30.));
        b.fade(
            &bank,
            &[
                p.ground,
                p.ground,
                p.turf(0.2).alpha(0.9),
                p.turf(0.7).alpha(0.5),
                p.turf(0.9).alpha(0.),
            ],
        );
    }
    for _ in 0..if p.winter { 1600 } else { 9000 } {
        let (x, y) = b.within(&hill);
        let (size, tone) = (perspective(y), p.turf(b.range(0., 0.9)));
        if y < plan.crest(x) + 6. {
            continue;
        } else if p.winter {
            b.fill(
                &leaf((x, y), b.range(5., 22.) * size, 1.5 * size, 1.5 + b.jitter(0.2)),
                tone.alpha(0.5),
            );
        } else if b.chance(0.1) {
            b.dot((x, y), 1.3 * size, b.pick(&[CREAM, GOLD, p.leaves[0], p.leaves[1]]));
        } else {
            b.fill(&leaf((x, y), 7. * size, 1.3 * size, b.jitter(0.5)), tone);
        }
    }
    for _ in 0..if p.winter { 26 } else { 0 } {
        let (mut spot, mut heading) = ((b.range(0., WIDTH), b.range(700., 980.)), b.jitter(PI));
        for step in 0..22 {
            let (dx, dy) = polar((0., 0.), 8., heading);
            (spot, heading) = ((spot.0 + dx, spot.1 + dy * 0.5), heading + b.jitter(0.25));
            b.fill(&oval((spot.0, spot.1 + (step % 2) as f32 * 3.), 2.4, 1.1), p.turf(0.9));
        }
    }
    let road = if p.winter { 0xdcc4c8 } else { 0xdcbc88 };
    for (width, colour) in [(47., p.turf(0.75)), (42., road)] {
        for pair in plan.lane.windows(2) {
            b.rule(pair[0], pair[1], width * perspective(pair[0].1), colour);
        }
    }
    for pair in plan.lane.windows(2) {
        let size = perspective(pair[0].1);
        for _ in 0..(60. * size) as usize {
            let along = b.range(0., 1.);
            let middle = (lerp(pair[0].0, pair[1].0, along), lerp(pair[0].1, pair[1].1, along));
            let spot = polar(middle, b.range(0., 1.).sqrt() * 21. * size, b.jitter(PI));
            let tone = b.pick(&[road.dark(0.25), road.light(0.6), road.mix(0x986848, 0.5)]);
            b.fill(&oval(spot, b.range(1.5, 3.5) * size, 1.1 * size), tone.alpha(0.7));
        }
    }
    for pair in plan.lane.windows(2) {
        let (size, (from, to)) = (perspective(pair[0].1), (pair[0], pair[1]));
        let outwards = (to.1 - from.1).atan2(to.0 - from.0);
        for _ in 0..10 {
            let (along, side) = (b.range(0., 1.), b.pick(&[-1., 1.]) * b.range(21., 27.));
            let middle = (lerp(from.0, to.0, along), lerp(from.1, to.1, along));
            let heap = rosette(
                polar(middle, side * size, outwards),
                b.range(4., 11.) * size,
                3. * size,
                7,
                0.2,
            );
            b.fade(&heap, &[p.turf(b.range(0., 0.2)), p.turf(0.55).alpha(0.8)]);
        }
    }
    for side in [-8., 8.] {
        let rut = plan.lane.iter().map(|&(x, y)| (x - side * 0.6, y + side * perspective(y)));
        b.line(&polyline(rut), 2., road.dark(0.5).alpha(0.65));
    }
}

pub fn pond(b: &mut Brush, p: &Palette, plan: &Plan) {
    let phase = b.jitter(PI);
    let shore = |angle: f32| {
        let (x, y) = polar(
            (0., 0.),
            1.02 + 0.06 * (3. * angle + phase).sin() + 0.035 * (5. * angle - phase).sin(),
            angle,
        );
        (plan.pond.0 + x * POND_RADII.0, plan.pond.1 + y * POND_RADII.1)
    };
    let pond = polygon((0..90).map(|i| shore(TAU * i as f32 / 90.)));
    let water = [p.sky[3].mix(0x90d0d8, 0.3), 0x6cb4cc, p.sky[1].mix(0x1c7098, 0.6)];
    b.inside(&pond, |b| {
        b.fade(&pond, &water);
        for thing in
            plan.things.iter().filter(|thing| (thing.foot.1 - plan.pond.1 + 40.).abs() < 130.)
        {
            thing.paint(b, p, -0.9);
        }
        b.fade(&pond, &water.map(|tone| tone.alpha(0.6)));
        for _ in 0..420 {
            let streak = leaf(b.within(&pond), b.range(14., 60.), b.range(0.8, 2.4), PI / 2.);
            b.fill(&streak, ramp(&water, b.range(0., 1.)).light(b.range(0., 0.6)).alpha(0.5));
        }
        for _ in 0..if p.winter { 50 } else { 0 } {
            let (centre, radius, start) = (b.within(&pond), b.range(20., 80.), b.jitter(PI));
            let arc = (0..24).map(|i| polar((0., 0.), radius, start + i as f32 * 0.18));
            b.line(
                &polyline(arc.map(|(x, y)| (centre.0 + x, centre.1 + y * 0.28))),
                0.7,
                CREAM.alpha(0.6),
            );
        }
    });
    b.rim(&pond, (0., 5.), 3., 0x203870.alpha(0.6));
    for _ in 0..190 {
        let ((x, y), size) = (shore(b.jitter(PI)), b.range(4., 10.));
        let cap = if p.winter { p.ground } else { b.vary(0xc8c0a8, 0.3) };
        b.fade(&oval((x, y), size, size * 0.55), &[cap, cap.mix(p.shade, 0.4), 0x50486c]);
        for _ in 0..b.pick(&[0, 0, 0, 0, 0, 9]) {
            let (lean, length) = (b.jitter(0.45), b.range(14., 30.));
            b.fill(&leaf((x, y), length, 1.8, lean), b.vary(0x98803c, 0.4));
            b.fill(&leaf(polar((x, y), length - 6., lean), 7., 2.6, lean), 0x5c3424);
        }
    }
}
