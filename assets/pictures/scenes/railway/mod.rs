//! A steam train at a country station, with a viaduct and patchwork hills beyond.

mod country;
mod engine;
mod look;
mod passengers;
mod platform;
mod space;
mod station;
mod train;

use super::super::kit::*;
use look::Look;

pub const STANDARD: Edition = Edition { seed: 3, season: Season::Summer, light: Light::Golden };

pub fn paint(edition: Edition) -> tiny_skia::Pixmap {
    let mut b = Brush::of(edition);
    let look = Look::choose(&b);
    let layers = [
        country::sky,
        country::hills,
        station::permanent_way,
        station::booking_hall,
        platform::far_side,
        train::carriages,
        platform::paving,
        station::footbridge,
        engine::locomotive,
        train::steam,
        station::signal_box,
        station::signal,
        platform::near_side,
    ];
    b.at((WIDTH / 2. * (1. - look.facing), 0.), look.facing, 0., |b| {
        for (seed, layer) in (1..).zip(layers) {
            b.layer(seed, |b| layer(b, &look));
        }
    });
    look.cast_light(b.finish())
}
