//! The short confetti animation that celebrates a win.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::context::Context;
use super::widgets::Painter;
use crate::geometry::{Rect, xy};
use crate::scene::{Colour, Millis};

const DURATION: Millis = 2600;
const SCRAPS: usize = 90;
const COLOURS: [u32; 5] = [0xf2b544, 0xef6f5e, 0x6cc5a1, 0x6fb1f0, 0xfdfaf2];

pub fn draw(painter: &mut Painter, start: Millis, context: &Context) {
    if context.settings().reduced_motion {
        return;
    }
    let (time, window) = (context.progress(start, DURATION), context.window.size());
    let mut random = Xoshiro256PlusPlus::seed_from_u64(start);
    for colour in COLOURS.into_iter().cycle().take(if time < 1.0 { SCRAPS } else { 0 }) {
        let [across, lift, spin]: [f32; 3] = random.random();
        // Each scrap is thrown up from the middle of the window, and then drifts down.
        let thrown = 1.0 - (1.0 - time).powi(5);
        let x = 0.5 + (across - 0.5) * 1.05 * thrown + 0.01 * (time * 14.0 + spin * 9.0).sin();
        let y = 0.62 - (0.15 + 0.6 * lift) * thrown + (0.55 + 0.4 * spin) * time * time;
        let size = xy(1.0, 0.2 + (time * (16.0 + 14.0 * spin) + lift * 9.0).sin().abs())
            * context.theme.px(9.0);
        let colour = Colour::hex(colour).faded((1.0 - time) * 5.0);
        painter.fill(Rect::around(xy(x * window.x, y * window.y), size), colour);
    }
}
