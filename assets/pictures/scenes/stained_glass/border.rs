//! The jewelled border, and the whiplash curves in its corners.

use super::super::super::kit::*;
use super::glass::*;

const BREADTH: f32 = 64.;
const AMBER: Sheet = (Texture::Mottled, [0xb86010, 0xf0a828, 0xffe888]);

/// Cuts one repeat of the border, 128 units long, from the origin to the right.
fn repeat(w: &mut Window, ground: Colour, gem: Colour) {
    for x in [0., 64.] {
        w.pane(&rect(x, 10., 64., 44.), streaky(ground), 1.2);
    }
    for x in [0., 32., 64., 96.] {
        w.pane(&rect(x, -2., 32., 13.), streaky(w.pick(&[0x187868, 0x1c5898, 0x489048])), 1.6);
        w.pane(&rect(x, 53., 32., 11.), AMBER, 1.6);
    }
    for side in [-1., 1.] {
        w.at((64., 32.), side, 0., |w| {
            for angle in [1.05, 2.09] {
                w.pane(&leaf((12., 0.), 40., 13., angle), streaky(0x68b048), angle);
            }
            w.pane(&leaf((14., 0.), 42., 15., PI / 2.), streaky(0xf8e0a8), 1.6);
        });
    }
    w.pane(&rosette((64., 32.), 21., 21., 8, 0.18), AMBER, 0.);
    w.gem((64., 32.), 13., gem);
    w.gem((0., 32.), 8., 0xffe8a0);
}

pub fn surround(w: &mut Window) {
    let ground = w.pick(&[0x901838, 0x282c90, 0x602080]);
    let corners = [(0., 0.), (WIDTH, 0.), (WIDTH, HEIGHT), (0., HEIGHT)];
    for (side, corner) in corners.into_iter().enumerate() {
        w.at(corner, 1., side as f32 * PI / 2., |w| {
            let length = [WIDTH, HEIGHT][side % 2];
            for i in 0..(length / 128.) as usize - 1 {
                let gem = w.pick(&[0xe82040, 0x18b870, 0x2870f0, 0xb048e0, 0x18c8d0]);
                w.at((BREADTH + i as f32 * 128., 0.), 1., 0., |w| repeat(w, ground, gem));
            }
            w.lead(&polyline([(0., BREADTH), (length, BREADTH)]), 5.5);
        });
    }
    for (side, corner) in corners.into_iter().enumerate() {
        w.at(corner, 1., side as f32 * PI / 2., |w| cornerpiece(w, ground));
    }
}

fn cornerpiece(w: &mut Window, ground: Colour) {
    for (mirror, angle) in [(1., 0.), (-1., -PI / 2.)] {
        w.at((0., 0.), mirror, angle, |w| {
            let whiplash = trail("M70 70 C100 130 160 124 164 94 C166 72 136 68 134 90");
            w.ribbon(&whiplash, 5, |along| 15. - 8. * along, |_| AMBER);
            w.gem((140., 94.), 9., 0xe82040);
        });
    }
    w.pane(&rect(-2., -2., 68., 68.), streaky(ground), 2.3);
    w.pane(&oval((48., 48.), 47., 47.), streaky(0x108888), 2.3);
    for i in 0..12 {
        let angle = TAU * i as f32 / 12.;
        w.pane(&leaf((48., 48.), 46., 16., angle), [AMBER, streaky(0xf8e8c0)][i % 2], angle);
    }
    w.gem((48., 48.), 18., 0xe82040);
}
