//! A water garden in the Impressionist manner, painted wholly in separate strokes of broken colour.

mod boat;
mod bridge;
mod easel;
mod garden;
mod irises;
mod palette;
mod swans;
mod water;

use super::super::kit::*;
use easel::Easel;
use palette::{JADE, RED, WHITE};

pub const STANDARD: Edition = Edition { seed: 4, season: Season::Summer, light: Light::Golden };

/// The canvas y of the far shore.
const SHORE: f32 = 420.;

pub fn paint(edition: Edition) -> tiny_skia::Pixmap {
    let mut easel = Easel::new(edition);
    let e = &mut easel;
    let (mirrored, gap) = (e.chance(0.5), e.range(740., 900.));
    let (bridge, bridge_size) = ((gap - e.range(20., 110.), 478.), e.range(0.88, 1.02));
    let bridge_tones = e.pick(&[JADE.map(|c| c.light(0.14)), WHITE, RED]);
    let (boat_x, swans_x) = e.pick(&[(1060., 560.), (1130., 640.), (760., 1200.)]);
    let boat = (boat_x + e.jitter(50.), e.range(720., 770.));
    let swans = [((swans_x, 628.), 0.72), ((swans_x + 112., 646.), e.pick(&[-0.78, 0.78]))];
    let willow = e.range(1.02, 1.25);
    let heading = e.pick(&[-1.12, 1.12]);

    garden::sky(e, gap);
    garden::woods(e, gap);
    let house = gap + e.range(90., 200.);
    if e.chance(0.75) {
        e.at((house, 296.), (0.9, 0.9), 1, garden::house);
    }
    garden::terrace(e, house);
    garden::far_bank(e);
    e.at((1400., 408.), (0.72, 0.72), 2, garden::willow);
    water::mirror(e);

    // The reflections go down first, so that the ripples can break them up.
    e.at(bridge, (bridge_size, -bridge_size), 3, |e| bridge::footbridge(e, &bridge_tones));
    e.at((110., 590.), (willow, -0.9), 4, garden::willow);
    e.at((boat.0, boat.1 + 14.), (heading, -0.85), 5, boat::rowing_boat);
    for (spot, size) in swans {
        e.at(spot, (size, -0.7), 8, swans::swan);
    }
    water::ripples(e, gap);
    let (left, right) = (boat.0 - 215., boat.0 + 215.);
    lilies(e, [[left, boat.1 - 215., right, boat.1 + 150.], [swans_x, 590., swans_x + 110., 700.]]);

    e.at(bridge, (bridge_size, bridge_size), 3, |e| bridge::footbridge(e, &bridge_tones));
    e.at((110., 570.), (willow, willow), 4, garden::willow);
    garden::near_bank(e);
    for (spot, size) in swans {
        e.at(spot, (size, size.abs()), 8, swans::swan);
    }
    e.at(boat, (heading, 1.12), 5, boat::rowing_boat);
    e.at((0., HEIGHT), (1., 1.), 6, |e| irises::clump(e, e.range(360., 480.), 370.));
    e.at((WIDTH, HEIGHT), (-1., 1.), 7, |e| irises::clump(e, e.range(150., 230.), 250.));
    easel.finish(mirrored)
}

/// Paints patches of lilies from the far shore to the near one, leaving open water in the
/// `clearings`. Each clearing is given as its left, top, right and bottom.
fn lilies(e: &mut Easel, clearings: [[f32; 4]; 2]) {
    for (row, y) in [442., 478., 520., 575., 645., 730., 830., 915., 990.].into_iter().enumerate() {
        let reach = 70. + 14. * row as f32;
        let mut x = e.range(0., 2.5 * reach);
        while x < WIDTH + reach {
            let clear = |&[left, top, right, bottom]: &[f32; 4]| {
                (left - reach * 0.8..right + reach * 0.8).contains(&x) && (top..bottom).contains(&y)
            };
            if clearings.iter().any(clear) {
                x += 30.;
            } else {
                water::raft(e, (x, y + e.jitter(12.)), reach * e.range(0.75, 1.2));
                x += reach * e.range(2.3, 4.7 - 0.24 * row as f32);
            }
        }
    }
}
