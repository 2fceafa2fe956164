//! An Art Nouveau leaded window: a peacock under wisteria, beside a lake with irises.

mod birds;
mod border;
mod glass;
mod landscape;
mod plants;
mod shine;

use super::super::kit::*;
use glass::Window;

pub const STANDARD: Edition = Edition { seed: 5, season: Season::Spring, light: Light::Golden };

pub fn paint(edition: Edition) -> tiny_skia::Pixmap {
    let b = Brush::of(edition);
    let mut window = Window::new(&b);
    let sun = (b.range(960., 1230.), landscape::sun_height(b.light()));
    let heron = (b.range(1000., 1150.), b.range(810., 870.));
    window.at((WIDTH / 2., 0.), b.pick(&[1., -1.]), 0., |w| {
        w.at((-WIDTH / 2., 0.), 1., 0., |w| {
            landscape::sky(w, sun);
            landscape::hills(w);
            landscape::lake(w, sun);
            plants::water_lilies(w, heron);
            birds::heron(w, heron);
            plants::tree(w);
            plants::wisteria(w);
            plants::undergrowth(w);
            birds::peacock(w);
            plants::irises(w);
            birds::dragonflies(w);
        });
    });
    border::surround(&mut window);
    shine::backlight(&window)
}
