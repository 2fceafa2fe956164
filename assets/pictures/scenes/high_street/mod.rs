//! A British high street in the 1950s, seen from across the road.

mod buildings;
mod bus;
mod cars;
mod furniture;
mod goods;
mod lettering;
mod people;
mod setting;
mod shops;
mod view;

use super::super::kit::*;
use setting::{FAR_KERB, NEAR_KERB};
use view::{lit, stand};

pub const STANDARD: Edition = Edition { seed: 7, season: Season::Summer, light: Light::Golden };

pub fn paint(edition: Edition) -> tiny_skia::Pixmap {
    let mut b = Brush::of(edition);
    b.layer(1, setting::sky);
    b.layer(2, |b| lit(b, 0., setting::ground));
    b.layer(3, buildings::market_square);
    b.layer(4, buildings::terrace);
    b.layer(5, |b| lit(b, 0., far_pavement));
    b.layer(6, |b| lit(b, 0., traffic));
    b.layer(7, |b| lit(b, 0., near_pavement));
    b.layer(8, setting::weather);
    b.finish()
}

fn far_pavement(b: &mut Brush) {
    people::bicycle(b, 95., 600., false);
    for i in (0..21).rev() {
        let z = 720. + i as f32 * 88. + b.jitter(22.);
        if i == 5 || i == 12 {
            stand(b, [FAR_KERB - 25., 0., z + 40.], 0.76, furniture::lamp);
        }
        if i % 4 != 2 {
            let spot = [if i % 2 == 0 { 135. } else { 215. } + b.jitter(20.), 0., z];
            people::shopper(b, spot, b.pick(&[1., -1.]), i);
        }
    }
    stand(b, [FAR_KERB - 40., 0., b.range(560., 590.)], 1.05, furniture::pillar_box);
    furniture::bunting(b);
}

fn traffic(b: &mut Brush) {
    let paints = [0x8fc4b4, 0x6f9fc8, 0xe6d6a8, 0x2f6a58, 0x7c2438, 0x38455c];
    let (first, van_leads) = (b.below(6), b.chance(0.3));
    cars::car(b, FAR_KERB + 100., b.range(1420., 1470.), paints[(first + 2) % 6], !van_leads);
    bus::bus(b, 690., b.range(1380., 1470.));
    cars::car(b, FAR_KERB + 125., b.range(900., 940.), paints[first], van_leads);
    people::bicycle(b, b.range(760., 800.), b.range(960., 1000.), true);
    people::shopper(b, [b.range(390., 410.), 0., 655.], 1., b.pick(&[1, 1, 1, 2]));
    people::shopper(b, [b.range(565., 580.), 0., 728.], -1., 3);
}

fn near_pavement(b: &mut Brush) {
    stand(b, [NEAR_KERB + 80., 0., 1900.], 1., furniture::lamp);
    people::shopper(b, [NEAR_KERB + 75., 0., 1640.], -1., 2 * b.below(9));
    furniture::flower_stall(b, NEAR_KERB + 120., b.range(1230., 1260.));
    people::shopper(b, [NEAR_KERB + 55., 0., b.range(1130., 1170.)], 1., b.pick(&[1, 5]));
    for (x, z) in [(-70., 1130.), (-95., 1050.), (-20., 1090.), (-40., 1030.)] {
        let spot = [NEAR_KERB + x + b.jitter(12.), 0., z + b.jitter(12.)];
        stand(b, spot, b.pick(&[1., -1.]), |b| {
            b.at((0., 0.), 1., b.range(-0.35, 0.1), furniture::pigeon)
        });
    }
}
