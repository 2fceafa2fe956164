//! Gabled houses. Each is centred on its wall's origin.

use super::super::super::kit::*;
use super::{
    greenery::{creeper, flowers},
    view::*,
};
use tiny_skia::{Path, PathBuilder};

const BRICKS: [Colour; 9] =
    [0xa8482e, 0x3c4450, 0xc88c48, 0x7a3428, 0xe0d0b0, 0x5c4034, 0xb85c38, 0x466468, 0x903c34];
const PAINTS: [Colour; 5] = [0x1e5a40, 0xa82824, 0x24486c, 0x1c3430, 0x2c7070];
/// The right half of each gable from eaves to peak, for a house 50 wide: step, bell, neck, spout
/// and cornice.
const GABLES: [&str; 5] = [
    "M 25 0 L 25 7 L 20 7 L 20 14 L 15 14 L 15 21 L 10 21 L 10 28 L 5 28 L 5 37 L 0 37",
    "M 25 0 L 25 4 C 14 5 13 16 12 28 C 10 35 5 37 0 37",
    "M 25 0 L 25 2 L 11 2 L 11 30 L 13 30 L 0 38",
    "M 25 0 L 25 3 L 4.5 33 L 4.5 39 L 0 39",
    "M 25 0 L 25 9 L 12 9 C 9 10 8 18 0 18",
];

/// Lays bricks wherever `covers` is true, within `half_width` of the origin and between the two
/// heights in `rows`. It uses no random numbers, so a reflection can omit the bricks and still
/// match the upright picture.
pub fn brickwork(
    w: &mut Wall,
    half_width: f32,
    rows: (f32, f32),
    colour: Colour,
    covers: impl Fn(Spot) -> bool,
) {
    if w.view.mirrored {
        return;
    }
    let tones = [colour.dark(0.3), colour.dark(0.12), colour, colour.mix(0xe8a060, 0.25)];
    for row in 0..((rows.1 - rows.0) / 1.4) as u32 {
        let mut courses = tones.map(|_| PathBuilder::new());
        for column in 0..(half_width * 2. / 3.4) as u32 + 1 {
            let x = column as f32 * 3.4 - half_width - (row % 2) as f32 * 1.7;
            let (left, right, y) =
                (x.max(-half_width), (x + 3.1).min(half_width), rows.0 + row as f32 * 1.4);
            let hash = (row * 131 + column * 977 + colour % 99)
                .wrapping_pow(2)
                .wrapping_mul(2_654_435_761);
            if covers((left, y + 1.)) && covers((right, y + 1.)) {
                courses[(hash >> 30) as usize].push_path(&rect(left, y, right - left, 1.1));
            }
        }
        for (course, tone) in courses.into_iter().zip(tones) {
            if let Some(course) = course.finish() {
                w.fill(&course, tone);
            }
        }
    }
}

/// Paints a house. Consecutive values of `style` give houses that look unlike each other.
pub fn house(w: &mut Wall, width: f32, floors: usize, style: usize) {
    let (brick, paint, kind) = (w.b.vary(BRICKS[style % 9], 0.1), w.b.pick(&PAINTS), style % 5);
    let storey = w.b.range(25., 28.);
    let eaves = 34. + floors as f32 * storey;
    let gable: Vec<Spot> =
        trail(GABLES[kind]).iter().map(|&(x, y)| (x * width / 50., eaves + y)).collect();
    let skyline: Vec<Spot> =
        gable.iter().copied().chain(gable.iter().rev().map(|&(x, y)| (-x, y))).collect();
    let front = polygon(skyline.iter().copied().chain([(-width / 2., 0.), (width / 2., 0.)]));
    let peak = gable[gable.len() - 1].1;
    if w.heading.1 > 0. {
        flank(w, width, eaves, brick);
    } else {
        roof(w, width, eaves);
    }
    w.fill(&front, brick.light(0.14));
    if w.scale() > 1.9 {
        let covers = |(x, y): Spot| {
            gable.iter().find(|edge| edge.1 >= y).is_some_and(|edge| x.abs() <= edge.0 + 0.1)
        };
        brickwork(w, width / 2., (0., peak), brick, covers);
    }
    for _ in 0..26 {
        let stain = leaf(
            (w.b.jitter(width * 0.4), w.b.range(40., eaves)),
            w.b.range(14., 40.),
            w.b.range(3., 8.),
            0.,
        );
        w.fill(&stain, w.b.pick(&[IRON, IRON, 0xf0c890]).alpha(0.09));
    }
    w.line(&polyline(skyline.iter().map(|&(x, y)| (x * 0.97, y - 1.))), 1.6, IRON.alpha(0.4));
    w.line(&polyline(skyline), 1.3, TRIM);
    ornaments(w, kind, width, (eaves, peak));
    let shuttered = kind == 0 || kind == 3;
    let bays = if shuttered { 2 } else { 3 };
    let (pitch, boxes) = (width / (bays as f32 + 0.2), w.b.range(0.3, 0.9));
    for floor in 0..floors {
        let (y, height) = (37. + floor as f32 * storey, storey - 7.5 - floor as f32 * 1.1);
        if kind == 0 {
            w.block((0., y - 1.4), width, 1., TRIM.alpha(0.85));
        }
        for bay in 0..bays {
            let x = (bay as f32 - (bays - 1) as f32 / 2.) * pitch;
            let size = (pitch * if shuttered { 0.45 } else { 0.66 }, height);
            window(w, (x, y), size, shuttered.then_some(paint));
            w.block((x + pitch / 2. * -x.signum(), y + height + 1.), 0.5, 4., IRON);
            if w.b.chance(boxes - floor as f32 * 0.1) {
                window_box(w, (x, y - 2.), size.0 + 1., paint);
            }
        }
    }
    if kind != 4 {
        window(w, (0., eaves + 4.), (8., 12.), shuttered.then_some(paint));
    }
    ground_floor(w, width, paint, style % 2 == 1);
    let (sun, shade) = (w.view.sun, w.view.shade);
    let gloom = if w.heading.1 * w.origin.0 < 0. { 0.38 } else { 0.06 } + w.view.lamps * 0.14;
    let gleam = if w.heading.1 * w.origin.0 < 0. { shade.alpha(0.2) } else { sun.alpha(0.24) };
    w.fade(&front, &[gleam, gleam.alpha(0.14), shade.alpha(gloom), shade.alpha(gloom + 0.2)]);
    w.block((1.5 - width / 2., 0.), 3., eaves, shade.alpha(0.3));
    w.block((width / 2. - 0.5, 0.), 0.9, eaves, IRON.alpha(0.85));
    if w.heading.1 == 0. && style.is_multiple_of(3) {
        let (view, foot, scale) = (w.view, w.spot((2. - width / 2., 0.)), w.scale());
        w.b.at(foot, scale, 0., |b| {
            b.squashed(1., if view.mirrored { -1. } else { 1. }, |b| creeper(b, &view))
        });
    }
}

fn tiles(b: &Brush) -> Colour {
    if b.season() == Season::Winter { 0xdce4f4 } else { b.pick(&[0xb4542c, 0xa04830, 0x4c5464]) }
}

/// The near side wall and roof of a house on the side canal.
fn flank(w: &mut Wall, width: f32, eaves: f32, brick: Colour) {
    let (view, (x, z), tile) = (w.view, w.origin, tiles(w.b));
    let spot = |back: f32, up: f32| {
        view.project(x + x.signum() * back, STREET + eaves + up, z - width / 2. + up.max(0.))
    };
    let band = |low: f32, high: f32| {
        polygon([spot(1., low), spot(70., low), spot(70., high), spot(1., high)])
    };
    w.b.fill(&band(-eaves, 0.), brick.dark(0.15));
    for up in (0..9).map(|row| row as f32 * 3.) {
        w.b.fade(&band(up, up + 3.2), &[tile.dark(0.35), tile.mix(view.sun, 0.3)]);
    }
}

fn roof(w: &mut Wall, width: f32, eaves: f32) {
    let tile = tiles(w.b);
    let chimney = w.b.pick(&[-0.3, 0.3]) * width;
    w.block((chimney, eaves), 5., 27., 0x744034);
    w.block((chimney, eaves + 27.), 2., 4., 0xc8784c);
    w.ledge((chimney, eaves + 26.), 6.4, 1.3, 0xb8ac98);
    for row in 0..11 {
        let course = (0., eaves + row as f32 * 2.2);
        w.block(course, width * (1. - row as f32 * 0.07), 2.3, tile.dark(0.1 * (row % 2) as f32));
        w.block(course, width * (1. - row as f32 * 0.07), 0.4, tile.dark(0.4));
    }
}

fn disc(centre: Spot, radius: f32) -> Path {
    polygon((0..18).map(|i| polar(centre, radius, i as f32 * TAU / 18.)))
}

/// The carved stonework and hoist beam of the gable at index `kind` in `GABLES`.
fn ornaments(w: &mut Wall, kind: usize, width: f32, (eaves, peak): Spot) {
    let stretch = width / 50.;
    for side in [-stretch, stretch] {
        if kind == 0 {
            (0..4).for_each(|i| {
                w.ledge((side * (22.5 - 5. * i as f32), eaves + 7. * (i + 1) as f32), 7., 1.3, TRIM)
            });
        }
        if kind == 2 {
            let claw = trail("M 11 2 L 25 2 C 27 12 15 9 15 20 Q 15 26 11 26");
            w.fade(&polygon(claw.iter().map(|&(x, y)| (x * side, eaves + y))), &[TRIM, 0xd0c4ac]);
        }
        if kind == 1 || kind == 2 {
            for (x, y, radius) in [(21.5, 6., 3.4), (13.5, 22., 2.)] {
                w.fill(&disc((x * side, eaves + y), radius), TRIM);
                let curl = (0..24).map(|i| {
                    polar((x * side, eaves + y), radius * i as f32 / 26., i as f32 * 0.5 * side)
                });
                w.line(&polyline(curl), 0.4, 0x887860);
            }
        }
    }
    if kind == 4 {
        w.ledge((0., eaves + 1.), width, 7., TRIM.dark(0.08));
        (-5..=5).for_each(|i| w.ledge((i as f32 * width / 11., eaves + 4.), 1.6, 4., TRIM));
        w.ledge((0., eaves + 8.), width + 3., 1.8, TRIM);
    } else {
        w.ledge((0., peak - 8.), [11., 24., 27., 11.][kind] * stretch, 1.5, TRIM);
        w.block((0.9, peak - 14.), 1.6, 4., IRON.alpha(0.4));
        w.block((0., peak - 11.5), 1.8, 2., IRON);
    }
    let light = (0., if kind == 4 { peak - 4.5 } else { eaves + 22. });
    w.fill(&disc(light, 2.9), TRIM);
    w.fill(&disc(light, 1.9), 0x2c3c50);
    w.block((0., peak), 0.9, 3., TRIM);
    w.fill(&disc((0., peak + 3.5), 1.5), TRIM);
}

fn window(w: &mut Wall, (x, y): Spot, (width, height): Spot, shutters: Option<Colour>) {
    let lit = w.b.chance(w.view.lamps);
    let sky = w.view.sky[1].mix(0x1c2c3c, w.b.range(0.15, 0.7));
    w.block((x + 0.4, y - 0.4), width + 1.9, height + 1.6, IRON.alpha(0.4));
    w.block((x, y - 0.6), width + 1.6, height + 1.4, TRIM);
    w.fade(
        &rect(x - width / 2., y, width, height),
        &if lit { [0xe87818, 0xffd860] } else { [sky, 0x182430] },
    );
    if w.b.chance(0.5) {
        let (x, shade) = (x + w.b.jitter(width * 0.2), if lit { 0xfff8d0 } else { 0x5c9850 });
        w.block((x, y), 1.4, 2.6, 0x8c4428);
        w.fill(
            &polygon([(x - 2., y + 2.6), (x + 2., y + 2.6), (x + 1., y + 5.4), (x - 1., y + 5.4)]),
            shade,
        );
    }
    let (curtains, cloth) = (w.b.below(4), w.b.pick(&[TRIM, TRIM, 0xc86048]).alpha(0.6));
    for side in [-width / 2., width / 2.] {
        if curtains < 2 {
            let drape = [(1., 0.), (0.7, 0.), (0.75, 0.3), (0.35, 0.6), (0.1, 1.), (1., 1.)];
            w.fill(&polygon(drape.map(|(u, v)| (x + side * u, y + height * v))), cloth);
        }
        if let Some(paint) = shutters {
            let (middle, half) = (x + side * 1.6, width * 0.17);
            w.ledge((middle, y), width * 0.46, height, paint);
            let (low, high) = (y + 1.2, y + height - 1.2);
            let hourglass = [
                (middle - half, low),
                (middle + half, high),
                (middle - half, high),
                (middle + half, low),
            ];
            w.fill(&polygon(hourglass), if paint == PAINTS[1] { TRIM } else { paint.light(0.35) });
        }
    }
    if curtains == 2 {
        w.block((x, y + height * 0.68), width, height * 0.32, cloth);
    }
    w.block((x, y + height - 0.9), width, 0.9, IRON.alpha(0.4));
    [-1., 1.].into_iter().for_each(|side| w.block((x + side * width / 6., y), 0.3, height, TRIM));
    (1..4).for_each(|i| {
        w.block((x, y + height * i as f32 / 4.), width, if i == 2 { 0.7 } else { 0.3 }, TRIM)
    });
    w.ledge((x, y - 1.3), width + 2.6, 1., TRIM);
    w.block((x, y + height + 0.8), 1.8, 2.2, TRIM.dark(0.08));
}

fn window_box(w: &mut Wall, foot: Spot, width: f32, paint: Colour) {
    w.ledge(foot, width, 2.2, paint);
    let (spot, scale) = (w.spot((foot.0, foot.1 + 2.6)), w.scale());
    let spread = (w.spot((foot.0 + width / 2., foot.1)).0 - spot.0).abs() / scale + 0.5;
    w.b.at(spot, scale, 0., |b| flowers(b, (0., 0.), (spread, 2.)));
}

fn ground_floor(w: &mut Wall, width: f32, paint: Colour, is_shop: bool) {
    let side = w.b.pick(&[-1., 1.]);
    let door = side * width * 0.32;
    if is_shop {
        let (middle, span) = (-side * width * 0.13, width * 0.6);
        w.block((0., 0.), width - 2., 31., paint.dark(0.2));
        w.fade(&rect(middle - span / 2., 6., span, 20.), &[0xb86828, 0xffdc8c]);
        let wares = w.b.pick(&[
            [0xf8c028, 0xd88018],
            [0x3460b0, TRIM],
            [0xc03828, 0x487838],
            [0x784020, 0xe8c088],
        ]);
        for i in 0..21 {
            let spot = (middle + span * ((i % 7) as f32 - 3.) / 7.5, 8.5 + (i / 7) as f32 * 5.);
            w.fill(&disc(spot, w.b.range(1.3, 2.1)), w.b.pick(&wares));
            w.block((spot.0, spot.1 - 2.3), span / 7., 0.6, IRON);
        }
        let stripe = paint.mix(0xffffff, 0.08);
        for i in 0..13 {
            let (x, colour) = (middle + (i as f32 - 6.) * span / 12., [stripe, TRIM][i % 2]);
            w.block((x, 23.), span / 12., 7., colour);
            w.fill(&disc((x, 23.), span / 24.), colour.dark(0.2));
        }
    } else {
        w.block((0., 0.), width, 7., 0x787470);
        [0., -door].into_iter().for_each(|x| window(w, (x, 11.), (width * 0.21, 18.), None));
        window_box(w, (-door / 2., 8.), width * 0.55, paint);
    }
    w.ledge((0., 31.), width, 1.6, TRIM);
    w.block((door, 0.), 11.5, 30., TRIM);
    w.block((door, 3.), 8.6, 19., paint);
    w.block((door, 23.), 8.6, 5.5, if w.view.lamps > 0. { 0xffd478 } else { 0x40586c });
    for (x, y) in [(-2., 5.), (2., 5.), (-2., 14.), (2., 14.)] {
        w.block((door + x, y), 2.6, 6.5, paint.dark(0.4));
    }
    w.fill(&disc((door, 12.7), 0.6), GOLD);
}
