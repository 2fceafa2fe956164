//! Printed cottons. Each fabric is a small tile that repeats.

use super::super::super::kit::*;
use tiny_skia::{IntRect, Pixmap};

pub const HUES: usize = 6;
/// Fabrics are numbered in colour groups, called shelves. Each shelf has this many prints.
pub const PRINTS: usize = 10;
/// Shelves `0..HUES` hold dark shades of each hue, and the next `HUES` shelves hold bright ones.
/// The shelves `PALE`, `GREEN` and `DARK` follow them.
pub const PALE: usize = 2 * HUES;
pub const GREEN: usize = PALE + 1;
pub const DARK: usize = PALE + 2;
const TILE: f32 = 48.;
const CALICO: Colour = 0xf7ead0;

pub fn palette(season: Season) -> [Colour; HUES] {
    match season {
        Season::Spring => [0xd8587c, 0x4c88c0, 0xf0c048, 0x3c9c8c, 0x8c64b4, 0xec8860],
        Season::Summer => [0xc42c38, 0x2c5ca0, 0xeab030, 0x1c8884, 0xd45c80, 0xe0702c],
        Season::Autumn => [0xb43c24, 0x28686c, 0xe0a028, 0x74772c, 0x7c3458, 0xd87024],
        Season::Winter => [0xb82030, 0x284888, 0xd8ac50, 0x1c6c54, 0x8c2448, 0x5c94b8],
    }
}

/// Paints a repeating tile for every fabric, in the order of their `Fabric` indices.
pub fn print_all(edition: Edition) -> Vec<Pixmap> {
    let (mut b, hues) = (Brush::of(edition), palette(edition.season));
    let count = (DARK + 1) * PRINTS;
    let place = |i: usize| ((i % 20) as f32 * 64. + 8., (i / 20) as f32 * 64. + 8.);
    for i in 0..count {
        let (shelf, accent) = (i / PRINTS, b.pick(&hues));
        let (ground, ink) = match shelf {
            PALE => (CALICO.mix(accent, b.range(0., 0.08)), CALICO.mix(accent, 0.34)),
            GREEN => (b.pick(&[0x3c7c40, 0x5c9040, 0x2c6848, 0x7c9c3c]), 0x9cbc68),
            DARK => (hues[1].dark(0.66), hues[1].dark(0.25)),
            0..HUES => (hues[shelf].dark(b.range(0.08, 0.36)), hues[shelf].light(0.42)),
            _ => (hues[shelf - HUES].light(b.range(0.05, 0.4)), CALICO),
        };
        let accent = if shelf >= PALE { ink.mix(accent, 0.3) } else { accent.light(0.2) };
        b.at(place(i), 1., 0., |b| {
            b.inside(&rect(-2., -2., TILE + 4., TILE + 4.), |b| {
                b.fill(&rect(-3., -3., TILE + 6., TILE + 6.), ground);
                print(b, i % PRINTS, ground, ink, accent);
            });
        });
    }
    let sheet = b.finish_smooth();
    let side = 2 * TILE as u32;
    let cut = |(x, y): Spot| {
        sheet.clone_rect(IntRect::from_xywh(2 * x as i32, 2 * y as i32, side, side)?)
    };
    (0..count).map(|i| cut(place(i)).expect("the swatch is on the sheet")).collect()
}

/// Repeats `motif` at varied angles, in staggered rows of `count` (an even number).
fn repeat(b: &mut Brush, count: i32, motif: impl Fn(&mut Brush)) {
    let step = TILE / count as f32;
    for row in -1..=count {
        for column in -1..=count {
            let spot = ((column as f32 + (row & 1) as f32 / 2.) * step, row as f32 * step);
            let turn = column.rem_euclid(count) * 2 + row.rem_euclid(count) * 5;
            b.at(spot, 1., turn as f32 * 0.83, &motif);
        }
    }
}

/// Weaves `count` stripes across the tile, and as many down it if `checked`.
fn stripes(b: &mut Brush, count: i32, width: f32, colour: Colour, checked: bool) {
    for i in -1..=count {
        let at = i as f32 * TILE / count as f32 - width / 2.;
        b.fill(&rect(at, -3., width, TILE + 6.), colour);
        if checked {
            b.fill(&rect(-3., at, TILE + 6., width), colour);
        }
    }
}

fn print(b: &mut Brush, kind: usize, ground: Colour, ink: Colour, accent: Colour) {
    let (origin, foliage) = ((0., 0.), ground.mix(0x58884c, 0.6));
    match kind {
        0 => repeat(b, 8, |b| b.dot(origin, 0.95, ink)),
        1 => repeat(b, 4, |b| {
            b.line(&svg("M0 4 Q1 0 0 -3"), 0.5, ink);
            for angle in [-1., 1.] {
                b.fill(&leaf((0.4, 2.), 4., 1.8, angle), ink);
            }
            b.dot((0., -3.), 1.4, accent);
        }),
        2 => repeat(b, 6, |b| b.fill(&rosette(origin, 2., 2., 4, 0.7), ink)),
        3 => repeat(b, 2, |b| {
            b.line(
                &svg("M-11 6 C-4 12 2 2 -2 -2 C-7 -6 -9 2 -4 2 M0 6 Q10 8 10 -2 Q9 -8 4 -6"),
                0.7,
                ink,
            );
            for i in 0..6 {
                b.fill(&leaf(polar(origin, 7.5, i as f32), 4.6, 2.4, i as f32 + 0.7), ink);
            }
        }),
        4 => repeat(b, 4, |b| {
            b.fill(&leaf((2., 2.), 4.5, 2.4, 2.3), foliage);
            b.fill(&rosette(origin, 3.5, 3.5, 6, 0.5), ink);
            b.dot(origin, 1.2, accent.dark(0.2));
            b.dot((-5., 3.), 0.7, ink);
        }),
        5 => repeat(b, 2, |b| {
            for angle in [0.4, 2.6, 4.2] {
                b.fill(&leaf(origin, 11., 5.5, angle), foliage);
            }
            b.fill(&rosette(origin, 6.4, 6., 6, 0.2), ink);
            b.fill(&rosette((0.4, 0.), 4.2, 4., 5, 0.2), ink.mix(accent, 0.6));
            b.line(&svg("M-3 1 Q0 5 3 0 Q1 -4 -1 -1 L1 0"), 0.7, accent.dark(0.3));
            b.fill(&rosette((10., -2.), 2.2, 2.2, 5, 0.4), accent);
        }),
        6 => repeat(b, 2, |b| {
            let paisley = svg("M0 9 C-9 8 -8 -4 -1 -6 Q4 -8 2 -11 C10 -6 8 9 0 9 Z");
            b.fill(&paisley, accent);
            b.line(&paisley, 1., ink);
            b.fill(&rosette((0., 2.5), 4., 4., 7, 0.45), ground.dark(0.2));
            for i in 0..9 {
                b.dot(polar(origin, 10.5, i as f32 * 0.7), 0.7, ink);
            }
        }),
        7 => stripes(b, 6, 4., ink.alpha(0.42), true),
        8 => {
            stripes(b, 6, 2.6, ink.alpha(0.7), false);
            stripes(b, 12, 0.6, ground.dark(0.3), false);
        }
        _ => {
            stripes(b, 2, 11., ground.dark(0.5).alpha(0.35), true);
            stripes(b, 4, 1., ink.alpha(0.8), true);
            stripes(b, 2, 2.4, accent.alpha(0.6), true);
        }
    }
}
