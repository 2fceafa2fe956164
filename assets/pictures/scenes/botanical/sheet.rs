//! The sheet of paper: its stains, its ruled border and its lettering.

use super::super::super::kit::*;
use super::pen::*;
use tiny_skia::Pixmap;

/// The strokes of the digits 0 to 9. Each digit is about 6 units wide and 10 high.
const DIGITS: [&str; 10] = [
    "M 3 0 C -1 0 -1 10 3 10 C 7 10 7 0 3 0",
    "M 1 2 L 3 0 L 3 10 L 1 10 L 5 10",
    "M 0 2 C 2 -2 9 1 3 6 L 0 10 L 6 10",
    "M 1 1 C 6 -2 7 4 2 4.5 C 8 5 6 12 0 9",
    "M 4.5 10 L 4.5 0 L 0 7 L 6 7",
    "M 5.5 0 L 1 0 L 1 4 C 8 2 7 13 0 9",
    "M 5 0 C -1 1 -1 10 3 10 C 7 10 7 2 0.5 5.5",
    "M 0 1.5 L 0 0 L 6 0 Q 3 5 2 10",
    "M 3 4.5 C -2 -1.5 8 -1.5 3 4.5 C -4 12 10 12 3 4.5",
    "M 1 10 C 7 9 7 0 3 0 C -1 0 -1 8 5.5 4.5",
];

/// The thick and the thin strokes of each letter of the title, "FLORA".
const TITLE: [(&str, &str); 5] = [
    ("M 1 0.4 L 1 9.6", "M -1 0 L 6.5 0 L 7 2 M 1 5 L 5 5 M 5 3.8 L 5 6.2 M -1 10 L 3 10"),
    ("M 1 0.4 L 1 9.6", "M -1 0 L 3 0 M -1 10 L 6.5 10 L 7 7.5"),
    (
        "M 0 2.5 Q -1 5 0 7.5 M 7 2.5 Q 8 5 7 7.5",
        "M 3.5 0 C -2.5 0 -2.5 10 3.5 10 C 9.5 10 9.5 0 3.5 0",
    ),
    (
        "M 1 0.4 L 1 9.6 M 4 5.5 L 6.7 9.6 M 6 1.5 L 6 3.5",
        "M -1 0 L 3 0 C 7.5 0 7.5 5 3 5 L 1 5 M -1 10 L 3 10 M 6 10 L 8.5 10",
    ),
    ("M 4 0.5 L 7.4 9.6", "M 4 0 L 0.5 10 M -1 10 L 2 10 M 5.5 10 L 9 10 M 1.8 6.5 L 6 6.5"),
];

pub fn paper(b: &mut Brush) {
    let (middle, edge) = match b.light() {
        Light::Morning => (0xf4eedc, 0xd6cca8),
        Light::Noon => (0xf7ecd0, 0xdcc494),
        Light::Golden => (0xf6e4b8, 0xd4ac6c),
        Light::Dusk => (0xe8d2b0, 0xb8906c),
    };
    let sheet = rect(0., 0., WIDTH, HEIGHT);
    b.radiate(
        &sheet,
        (WIDTH / 2., HEIGHT / 2.),
        950.,
        &[middle, middle, middle.mix(edge, 0.35), edge],
    );
    for _ in 0..50 {
        b.glow(b.within(&sheet), b.range(3., 9.).powi(2), 0xa87838, 0.13);
    }
    for _ in 0..1500 {
        b.dot(b.within(&sheet), b.range(0.4, 1.6), 0x8c5c28.alpha(b.range(0.08, 0.3)));
    }
    let frame = |inset: f32| rect(inset, inset, WIDTH - 2. * inset, HEIGHT - 2. * inset);
    b.line(&frame(13.), 8., b.pick(&[0x7c9468, 0xb4684c, 0x6c8c9c]).alpha(0.55));
    for (inset, width) in [(8., 1.8), (17., 0.8), (20., 0.5)] {
        b.line(&frame(inset), width, SEPIA.alpha(0.85));
    }
}

pub fn number(p: &mut Pen, number: usize) {
    let digits = number.to_string();
    for (i, digit) in digits.bytes().enumerate() {
        let strokes = trail(DIGITS[usize::from(digit - b'0')]);
        let slanted: Vec<Spot> =
            strokes.iter().map(|&(x, y)| (x + i as f32 * 7.5 - y * 0.2, y)).collect();
        p.line(&slanted, 1.1, SEPIA);
    }
    p.dot((digits.len() as f32 * 7.5, 9.6), 0.9, SEPIA);
}

/// The title on a scroll, centred on the origin.
pub fn title(p: &mut Pen) {
    for side in [-1., 1.] {
        p.at(ORIGIN, side, 0., |p| {
            p.solid(
                &trail("M 80 -10 Q 110 -18 142 -8 L 128 9 L 144 28 Q 110 20 80 30 L 80 -10"),
                0xecd8a8,
                0xd0b078,
            );
        });
    }
    let scroll = symmetric("M 0 -24 Q 50 -24 100 -20 L 100 21 Q 50 19 0 19");
    p.fill(&scroll, 0xfaf0d4);
    p.line(&scroll, 1.2, SEPIA);
    p.squashed(0.96, 0.84, |p| p.hatch(&scroll));
    for (i, (thick, thin)) in TITLE.into_iter().enumerate() {
        p.at((i as f32 * 32. - 73., -14.), 2.4, 0., |p| {
            for (strokes, width) in [(thick, 1.4), (thin, 0.5)] {
                strokes
                    .split('M')
                    .skip(1)
                    .for_each(|line| p.line(&trail(&format!("M{line}")), width, 0x5c2418));
            }
        });
    }
}

/// Lets the ink spread slightly into the paper, and yellows the colours with age.
pub fn aged(mut plate: Pixmap, light: Light) -> Pixmap {
    let blue = if light == Light::Morning { 238 } else { 228 };
    let row = plate.width() as usize * 4;
    let data = plate.data_mut();
    for i in (0..data.len() - row - 4).step_by(4) {
        let mut blend = |i: usize, floor: u32, gain: u32| {
            let sum = 2 * data[i] as u32 + data[i + 4] as u32 + data[i + row] as u32;
            data[i] = (floor + sum * gain / 1024) as u8;
        };
        blend(i, 17, 236);
        blend(i + 1, 12, 238);
        blend(i + 2, 9, blue);
    }
    plate
}
