//! A hillside village above its pond, in the naive folk-art style.

mod buildings;
mod figures;
mod land;
mod palette;
mod plan;
mod props;
mod sky;
mod trees;

use super::super::kit::*;
use palette::Palette;

pub const STANDARD: Edition = Edition { seed: 4, season: Season::Winter, light: Light::Dusk };

pub fn paint(edition: Edition) -> tiny_skia::Pixmap {
    let mut b = Brush::of(edition);
    let p = &Palette::of(edition);
    let plan = plan::Plan::draw_up(&b, p);
    let (edge, facing) = b.pick(&[(0., 1.), (WIDTH, -1.)]);
    b.at((edge, 0.), facing, 0., |b| {
        b.layer(1, |b| sky::paint(b, p));
        b.layer(2, |b| sky::mountains(b, p));
        b.layer(3, |b| land::fields(b, p));
        b.layer(4, |b| land::hillside(b, p, &plan));
        b.layer(5, |b| land::pond(b, p, &plan));
        for thing in &plan.things {
            thing.cast_shadow(b, p);
        }
        for thing in &plan.things {
            thing.paint(b, p, 1.);
        }
        b.layer(6, |b| trees::foreground(b, p));
        b.layer(7, |b| sky::snowfall(b, p));
    });
    b.finish()
}
