//! Gabled houses, a bridge and a flower barge where two Dutch canals meet.
//!
//! The town is painted twice from the same random numbers: upright, and upside down for the water.

mod boats;
mod distance;
mod greenery;
mod houses;
mod sky;
mod street;
mod view;
mod water;

use super::super::kit::*;
use view::*;

pub const STANDARD: Edition = Edition { seed: 4, season: Season::Spring, light: Light::Golden };

/// The distance to the houses that face the viewer.
const FRONT: f32 = 325.;
/// How far the water's edge and the houses are from the middle of the side canal.
const BANK: f32 = 70.;
const CORNER: f32 = 92.;

pub fn paint(edition: Edition) -> tiny_skia::Pixmap {
    let b = Brush::of(edition);
    let view = View::new(&b);
    let clouds = sky::clouds(&b, &view);
    let [mut town, mirror] = [false, true].map(|mirrored| {
        let (mut b, view) = (Brush::of(edition), View { mirrored, ..view });
        scene(&mut b, &view);
        let mut picture = b.finish_smooth();
        sky::put_behind(&mut picture, &clouds, &view);
        picture
    });
    water::flood(&mut town, &mirror, &view);
    town
}

fn scene(b: &mut Brush, view: &View) {
    if !view.mirrored {
        b.layer(1, |b| distance::gulls(b, view));
    }
    b.layer(2, |b| far_end(b, view));
    b.layer(3, |b| side_canal(b, view));
    b.layer(4, |b| waterfront(b, view));
    b.layer(5, |b| street::bridge(b, view));
    if !view.mirrored {
        b.layer(6, water::flotsam);
        b.layer(7, |b| {
            greenery::overhang(b, view);
            b.at((WIDTH, 0.), -1., 0., |b| greenery::overhang(b, view));
        });
    }
    b.layer(8, |b| afloat(b, view));
}

fn far_end(b: &mut Brush, view: &View) {
    b.hazy(view.sky[2], 0.12, |b| {
        view.stand(b, [b.jitter(35.), STREET, 1020.], |b| distance::tower(b, view))
    });
    b.hazy(view.sky[2], 0.2, |b| {
        for i in 0..5 {
            let (floors, origin) = (2 + b.below(2), (i as f32 * 46. - 92., 900.));
            houses::house(
                &mut Wall { b, view: *view, origin, heading: (1., 0.) },
                46.,
                floors,
                i * 2,
            );
        }
        view.stand(b, [0., 0., 890.], |b| {
            b.fill(&rect(-120., -STREET - 1., 240., STREET + 1.), 0x60483c)
        });
    });
}

fn side_canal(b: &mut Brush, view: &View) {
    for side in [-1., 1.] {
        let first = b.below(45);
        for i in (0..10).rev() {
            let (floors, origin) = (2 + b.below(2), (side * CORNER, FRONT + 28. + i as f32 * 56.));
            b.hazy(view.sky[2], i as f32 * 0.03, |b| {
                houses::house(
                    &mut Wall { b, view: *view, origin, heading: (0., 1.) },
                    56.,
                    floors,
                    first + i,
                );
            });
        }
        let strip = |from: Spot, to: Spot| {
            let corners = [(from, QUAY), (to, QUAY), (to, 890.), (from, 890.)];
            polygon(corners.map(|((x, y), z)| view.project(side * x, y, z)))
        };
        if !view.mirrored {
            b.fill(&strip((BANK, STREET), (CORNER, STREET)), paving(b));
        }
        b.fill(&strip((BANK, 0.), (BANK, STREET)), 0x54403c);
        for z in [800., 640., 500.] {
            let foot = [side * (BANK + 3.), STREET, z + b.jitter(30.)];
            b.hazy(view.sky[2], z / 4000., |b| {
                view.stand(b, foot, |b| b.at((0., 0.), 0.75, 0., |b| greenery::elm(b, view, 3.6)))
            });
        }
    }
}

fn paving(b: &Brush) -> Colour {
    if b.season() == Season::Winter { 0xdce0f0 } else { 0x907c70 }
}

fn waterfront(b: &mut Brush, view: &View) {
    let mut style = b.below(45);
    for side in [-1., 1.] {
        let corners = [(BANK, QUAY), (400., QUAY), (400., FRONT), (BANK, FRONT)];
        let street = polygon(corners.map(|(x, z)| view.project(side * x, STREET, z)));
        if !view.mirrored {
            b.fill(&street, paving(b));
        }
        for _ in 0..700 {
            let cobble =
                view.project(side * b.range(BANK, 330.), STREET, b.range(QUAY, FRONT - 3.));
            b.fill(&oval(cobble, 3., 0.8), b.pick(&[TRIM, IRON]).alpha(0.25));
        }
        let mut edge = CORNER;
        while (0.0..WIDTH).contains(&view.project(side * edge, 0., FRONT).0) {
            let (width, floors) = (b.range(43., 56.), b.pick(&[2, 3, 3, 4, 4]));
            let floors = if edge == CORNER { 3 } else { floors };
            let origin = (side * (edge + width / 2.), FRONT);
            houses::house(
                &mut Wall { b, view: *view, origin, heading: (1., 0.) },
                width,
                floors,
                style,
            );
            (edge, style) = (edge + width, style + 1);
        }
    }
    for x in [b.range(0., 50.), WIDTH - b.range(0., 50.)] {
        view.stand(b, [view.across(x, 282.), STREET, 282.], |b| greenery::elm(b, view, 2.3));
    }
}

fn afloat(b: &mut Brush, view: &View) {
    let mut colours = [0x2c7c74, 0xe0c070, 0xb04434, 0x487cac];
    colours.rotate_left(b.below(4));
    for (side, colour) in [-1., 1.].into_iter().zip(colours) {
        view.stand(b, [side * b.range(128., 142.), 0., 228.], |b| {
            b.at((0., 0.), -side, 0., |b| boats::houseboat(b, view, colour))
        });
    }
    // The barge lies on the side away from the bridge, which leaves the arches' reflection clear.
    let side = (WIDTH / 2. - view.centre).signum();
    let moor = |b: &mut Brush, offset: f32, z: f32, scale: f32, paint: fn(&mut Brush)| {
        let x = view.across(WIDTH / 2. + side * (offset + b.jitter(25.)), z);
        view.stand(b, [x, 0., z], |b| b.at((0., 0.), -side * scale, 0., paint));
    };
    if b.chance(0.75) {
        moor(b, -490., 132., 0.9, boats::rowing_boat);
    } else {
        moor(b, -500., 135., 0.9, boats::swan);
    }
    moor(b, -160., 128., 0.95, boats::swan);
    moor(b, -330., 106., -1., boats::swan);
    for (offset, z) in [(-130., 101.), (-215., 95.)] {
        moor(b, offset, z, 1., boats::mallard);
    }
    moor(b, -690., 97., 0.85, boats::heron);
    moor(b, 310., 102., b.range(0.66, 0.75), boats::flower_barge);
}
