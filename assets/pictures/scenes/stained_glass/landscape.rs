//! The view: sky, hills and lake.

use super::super::super::kit::*;
use super::glass::*;

const SHORE: f32 = 556.;

pub fn sun_height(light: Light) -> f32 {
    match light {
        Light::Morning => 385.,
        Light::Noon => 335.,
        Light::Golden => 372.,
        Light::Dusk => 415.,
    }
}

/// The sky's colours, from the sun outwards.
fn sky_tones(light: Light) -> [Colour; 6] {
    match light {
        Light::Morning => [0xfff4c0, 0xf8c880, 0xf098a8, 0xd0b8e0, 0x80c4e0, 0x58a0d8],
        Light::Noon => [0xfffad0, 0xf4f0b8, 0x88d8d0, 0x70c8e0, 0x88c0e8, 0x4890d8],
        Light::Golden => [0xffe880, 0xf8b030, 0xf08058, 0xf0c888, 0x70c8b8, 0x3898c8],
        Light::Dusk => [0xffdc70, 0xff9038, 0xec5860, 0xd070a8, 0xe8a0b0, 0x8878d0],
    }
}

/// Three neighbouring colours from a gradient.
fn around(tones: &[Colour], along: f32) -> [Colour; 3] {
    [ramp(tones, along + 0.2).dark(0.16), ramp(tones, along), ramp(tones, along - 0.22).light(0.45)]
}

pub fn sky(w: &mut Window, sun: Spot) {
    let tones = sky_tones(w.light());
    for ring in (0..20).rev().map(|ring| ring as f32) {
        let (radius, count) = (98. + ring * (27. + ring * 1.7), 11. + 1.5 * ring);
        let turn = w.jitter(PI);
        for i in 0..count as usize {
            let angle = |part: f32| turn + TAU * (i as f32 + part) / count;
            let arc = (0..=8).map(|j| {
                let angle = angle(j as f32 / 8.);
                polar(sun, radius + ring * 1.1 * (angle * 11. + ring * 0.9).sin(), angle)
            });
            let colours = around(&tones, radius / 1000. + w.jitter(0.07));
            w.pane(&polygon(arc.chain([sun])), (Texture::Streaky, colours), angle(0.5) + PI / 2.);
        }
    }
    for i in 0..24 {
        let ray = leaf(sun, [215., 140.][i % 2], 19., TAU * i as f32 / 24.);
        w.pane(&ray, (Texture::Streaky, [0xfffce0, 0xffec98, tones[1]]), TAU * i as f32 / 24.);
    }
    w.pane(&oval(sun, 66., 66.), (Texture::Mottled, [0xf8a828, 0xffe890, 0xfffff0]), 0.);
    for (x, y) in [(370., 350.), (1380., 375.)] {
        w.at((x + w.jitter(40.), y + w.jitter(25.)), w.pick(&[1., -0.9]), 0., |w| {
            for outline in [
                "M-90 0 C-90 -36 -50 -40 -36 -28 C-24 -62 34 -58 40 -24 Q80 -34 92 0 Z",
                "M-170 14 C-120 8 -116 -18 -76 -12 C-50 -30 -10 -20 0 -4 Q30 10 60 12 Q-50 26 -170 14 Z",
                "M-30 16 C0 10 10 -18 50 -10 C90 -24 110 6 170 8 Q70 32 -30 16 Z",
            ] {
                w.pane(&svg(outline), (Texture::Streaky, [tones[2].dark(0.1), tones[2].light(0.65), 0xfffff8]), PI / 2.);
            }
        });
    }
}

/// Glazes the width of the window between two curves, in panes about `length` long.
fn stratum(
    w: &mut Window,
    top: impl Fn(f32) -> f32,
    depth: f32,
    length: f32,
    sheet: impl Fn(f32) -> Sheet,
) {
    let mut left = -w.range(0., length);
    while left < WIDTH {
        let (right, lean) = (left + length * w.range(0.6, 1.4), w.jitter(30.) + 32.);
        let crest = (0..=24).map(|i| lerp(left, right + 60., i as f32 / 24.)).map(|x| (x, top(x)));
        let cut = (0..=8)
            .rev()
            .map(|i| i as f32 / 8.)
            .map(|t| (left + lean * (t * 2.5).sin(), top(left) + depth * t));
        let outline = polygon(crest.chain([(right + 60., top(right) + depth)]).chain(cut));
        w.pane(&outline, sheet(left), heading((left, top(left)), (right, top(right))));
        left = right;
    }
}

pub fn hills(w: &mut Window) {
    let meadow = match w.season() {
        Season::Spring | Season::Summer => [0x287858, 0x68b048, 0xd8e070],
        Season::Autumn => [0xa04820, 0xd89030, 0xf0d868],
        Season::Winter => [0x88a8d8, 0xd8e8f8, 0xffffff],
    };
    let ranges = [
        (440., 44., [0x7860b8, 0xa890d8, 0xf0c8d8]),
        (480., 24., [0x4844a0, 0x7070c8, 0xb8a0e0]),
        (504., 17., [0x205888, 0x388ca8, 0x88c8c0]),
        (525., 11., meadow),
        (543., 6., meadow),
    ];
    for (level, height, colours) in ranges {
        let phase = w.jitter(PI);
        let top = |x: f32| {
            level + height * (0.8 * (x / 115. + phase).sin() + 0.3 * (x / 43. + phase).sin())
        };
        stratum(w, top, 130., 120., |_| (Texture::Streaky, colours));
    }
    for grove in [w.range(860., 900.), w.range(1330., 1400.), w.range(190., 320.)] {
        for i in 0..4 {
            let (root, height) = ((grove + i as f32 * 21., SHORE + 16.), w.range(70., 150.));
            let green = (Texture::Mottled, [0x0c3838, 0x1c6848, 0x68a050]);
            w.pane(&leaf(root, height, 27., 0.), green, 0.);
            w.pane(&leaf(root, height * 0.6, 20., 0.1), green, 0.);
        }
    }
}

pub fn lake(w: &mut Window, sun: Spot) {
    let sky = sky_tones(w.light());
    let mut level = SHORE;
    while level < HEIGHT {
        let (depth, phase) = ((level - SHORE) / 400., w.jitter(PI));
        let far = w.pick(&[0x58a8e8, 0x70c8e0, 0x8898e8]).mix(sky[5], 0.35);
        let tones = [sky[0], sky[1], sky[2].mix(0xa8e8d8, 0.6), 0x48c0d0, far];
        let top = |x: f32| level + (2. + 8. * depth) * (x / (40. + 40. * depth) + phase).sin();
        stratum(w, top, 60., 105. + 50. * depth, |x| {
            let away = (x + 60. - sun.0).abs() / (330. + 90. * phase.sin());
            (Texture::Rippled, around(&tones, (away + depth * 0.2).min(1.)))
        });
        level += 13. + 17. * depth;
    }
}
