//! Hot-air balloons over a patchwork valley in the morning.

mod balloon;
mod fields;
mod valley;

use super::{kit::*, motifs::sky};
use balloon::Pattern;

const SUN: Spot = (190., 330.);

pub fn paint() -> tiny_skia::Pixmap {
    let mut b = Brush::new();
    b.layer(1, morning);
    b.layer(2, fields::patchwork);
    b.layer(3, valley::river);
    b.layer(4, valley::villages);
    b.layer(5, valley::meadow_flowers);
    b.layer(6, fleet);
    b.finish()
}

fn tone(x: f32, y: f32) -> Colour {
    let distance = ((x - SUN.0) * 0.42).hypot(y - 470.);
    ramp(&[0xffd060, 0xffb878, 0xf8c0a8, 0x98dcd4, 0x48b0dc, 0x3478cc, 0x4448a8], distance / 740.)
}

fn morning(b: &mut Brush) {
    sky::swirls(b, 560., tone);
    sky::sun(b, SUN, 44.);
    for (i, &colour) in BRIGHTS[..7].iter().enumerate() {
        let reach = 400. - 12. * i as f32;
        let bow = (-40..=40).map(|step| polar((1250., 560.), reach, step as f32 * PI / 80.));
        b.line(&polyline(bow), 12.5, colour.light(0.25).alpha(0.92));
    }
    for (x, y, scale) in [
        (90., 90., 1.1),
        (400., 55., 0.8),
        (720., 90., 1.15),
        (1130., 70., 1.),
        (1480., 100., 1.1),
        (900., 350., 1.),
        (1490., 330., 0.9),
        (350., 290., 0.7),
        (20., 240., 0.6),
        (1230., 310., 0.7),
        (680., 370., 0.6),
    ] {
        b.at((x, y), scale, 0., |b| sky::cloud(b, 0xfffdf0, tone(x, y).mix(0xe8a8d0, 0.6)));
    }
    for (ground, rise, amount) in [(500., 1.15, 0.4), (530., 0.85, 0.1)] {
        for i in 0..10 {
            let x = i as f32 * 170. + b.jitter(55.);
            let rock = ramp(&[0xd888a0, 0x8878c8, 0x4878b8], x / WIDTH);
            b.hazy(tone(x, 400.), amount, |b| {
                b.at((x, ground), rise * b.range(0.85, 1.2) + x / 4000., 0., |b| {
                    sky::mountain(b, rock, CREAM)
                })
            });
        }
    }
    sky::flock(b, (130., 160.), 0x3c3c78);
    sky::flock(b, (880., 30.), CREAM);
}

fn fleet(b: &mut Brush) {
    let balloons = [
        (385., 385., 0.24, Pattern::Gores, [0xe23d3a, CREAM, 0xe23d3a, CREAM]),
        (790., 400., 0.28, Pattern::Chevrons, [0x62b04a, GOLD, CREAM, 0x14a3a0]),
        (1180., 385., 0.34, Pattern::Spiral, [0xe2508f, CREAM, 0xf5822a, GOLD]),
        (1265., 75., 0.42, Pattern::Gores, [GOLD, 0xf5602a, CREAM, 0xf5602a]),
        (770., 200., 0.48, Pattern::Harlequin, [0x7a4bb5, GOLD, 0xe2508f, CREAM]),
        (265., 125., 0.68, Pattern::Spiral, [0x21488c, 0x14a3a0, CREAM, 0xf5822a]),
        (85., 480., 0.55, Pattern::Chevrons, [0x7a4bb5, 0xe2508f, CREAM, 0x2673c9]),
        (1400., 255., 0.92, Pattern::Harlequin, [0x0c8c84, CREAM, 0xf5822a, 0xa8d858]),
        (1010., 205., 1.2, Pattern::Chevrons, [0xe23d3a, 0xf5922a, 0xffdc58, 0x8c3c9c]),
        (1270., 610., 0.74, Pattern::Gores, [0x2458b8, CREAM, 0xe23d3a, CREAM]),
        (540., 265., 1.6, Pattern::Garland, [0xd82c40, GOLD, 0x0c8c94, 0x21388c]),
    ];
    for (x, y, scale, pattern, colours) in balloons {
        b.at((x, y), scale, b.jitter(0.07), |b| balloon::paint(b, pattern, colours));
    }
    for (x, y, scale) in
        [(1185., 165., -0.8), (860., 125., 0.7), (520., 45., 0.8), (1490., 40., -0.7)]
    {
        b.at((x, y), scale, b.jitter(0.3), sky::gull);
    }
}
