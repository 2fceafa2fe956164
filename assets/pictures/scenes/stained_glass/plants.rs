//! The wisteria and the plants of the water's edge.

use super::super::super::kit::*;
use super::glass::*;

fn greenery(w: &Window) -> Sheet {
    let colour = w.pick(&match w.season() {
        Season::Spring => [0x58a838, 0x90c040, 0x288850, 0x48a070],
        Season::Summer => [0x288840, 0x58a030, 0x187058, 0x80b038],
        Season::Autumn => [0xd89820, 0xc85820, 0x889830, 0x588038],
        Season::Winter => [0x388878, 0x78b0a0, 0x286860, 0x98b888],
    });
    let texture = w.pick(&[Texture::Mottled, Texture::Streaky]);
    (texture, [colour.mix(0x042830, 0.6), colour, colour.mix(0xf8f890, 0.6)])
}

pub fn tree(w: &mut Window) {
    let bark = |_| (Texture::Streaky, [0x381810, 0x844820, 0xd09040]);
    for (course, girth) in [
        ("M110 700 C200 690 250 570 400 580 C520 590 640 606 740 592 Q820 578 860 612", 46.),
        ("M70 1000 C190 800 40 640 110 440 C160 290 120 160 330 120 C600 70 800 170 1100 90", 78.),
        ("M170 1000 C40 820 190 660 100 500 C40 380 200 300 150 60", 34.),
        ("M1490 330 C1470 160 1380 100 1240 120 Q1100 150 980 70", 28.),
    ] {
        w.ribbon(&trail(course), 4, |along| girth * (1. - 0.8 * along), bark);
    }
    let blossom = w.pick(&blossoms(w.season()));
    for (spot, length) in [((770., 608.), 115.), ((712., 618.), 90.), ((275., 625.), 110.)] {
        w.at(spot, 0.85, 0., |w| raceme(w, length, blossom));
    }
    for (spot, angle) in
        [((850., 606.), 1.9), ((770., 590.), 0.9), ((310., 590.), -1.1), ((740., 598.), 1.9)]
    {
        w.at(spot, 0.7, angle, frond);
    }
}

/// Cuts a hanging cluster of blossom from the origin down, from buds at the tip to open flowers.
fn raceme(w: &mut Window, length: f32, tones: [Colour; 3]) {
    let (rows, sway) = ((length / 14.) as usize, w.jitter(22.));
    let petal = svg("M0 -9 C7 -15 16 -6 12 3 Q8 11 0 13 Q-8 11 -12 3 C-16 -6 -7 -15 0 -9 Z");
    for row in (0..rows).rev() {
        let down = row as f32 / rows as f32;
        let spread = 32. * (1. - down).powf(0.8) * (0.6 + down * 4.).min(1.) + 2.;
        let count = (spread / 9.) as usize + 1;
        for i in 0..count {
            let across = (2 * i + 1) as f32 / count as f32 - 1.;
            let spot =
                (across * spread + sway * down * down + w.jitter(3.), down * length + w.jitter(4.));
            let tone = ramp(&tones, down * 0.9 + w.jitter(0.22));
            w.at(spot, 1.08 - 0.5 * down, w.jitter(0.5) - across * 0.6, |w| {
                w.pane(&petal, (Texture::Streaky, [tone.dark(0.2), tone, tone.light(0.5)]), 0.);
                if down < 0.5 && w.chance(0.3) {
                    w.pane(&oval((0., 6.), 4.5, 6.5), streaky(w.pick(&[tones[1], 0xf8e078])), 0.);
                }
            });
        }
    }
}

/// Cuts a pinnate leaf that grows up from the origin.
fn frond(w: &mut Window) {
    w.lead(&svg("M0 0 L0 -85"), 2.4);
    for i in 0..9 {
        let angle = if i == 8 { 0. } else { [-0.95, 0.95][i % 2] + w.jitter(0.15) };
        w.pane(&leaf((0., -8. - (i / 2) as f32 * 19.), 42., 17., angle), greenery(w), angle);
    }
}

/// The kinds of blossom in a season, each from open flower to bud.
fn blossoms(season: Season) -> [[Colour; 3]; 3] {
    let violet = [0xe0c0f8, 0x9860e0, 0x5030b8];
    let blue = [0xe0e8ff, 0x8898f0, 0x4040c0];
    match season {
        Season::Spring => [violet, blue, violet],
        Season::Summer => [[0xffe8f0, 0xf088c0, 0xb03090], violet, violet],
        Season::Autumn => [[0xfff8b0, 0xffc830, 0xe07018], [0xffd8c0, 0xe86860, 0xa02050], violet],
        Season::Winter => [[0xffffff, 0xe8ecff, 0x98a8e8], blue, blue],
    }
}

pub fn wisteria(w: &mut Window) {
    let kinds = blossoms(w.season());
    for i in 0..33 {
        w.at(
            (40. + i as f32 * 46., w.range(40., 125.)),
            w.range(0.85, 1.15),
            PI + w.jitter(1.6),
            frond,
        );
    }
    for i in 0..19 {
        let x = 100. + (i * 7 % 19) as f32 * 74. + w.jitter(12.);
        // The clusters are short above the peacock and the sun, and long at the sides.
        let length = w.range(105., 150.)
            + 190. * ((x - 860.).abs() / 700.).min(1.).powi(2) * w.range(0.55, 1.15);
        let top = if (600. ..800.).contains(&x) { 50. } else { w.range(100., 165.) };
        w.at((x, top), 1., 0., |w| raceme(w, length, w.pick(&kinds)));
    }
    for i in 0..17 {
        w.at(
            (60. + i as f32 * 90., w.range(60., 95.)),
            0.85,
            w.pick(&[1.8, -1.8]) + w.jitter(0.4),
            frond,
        );
    }
}

/// Cuts lily pads over the lake, except where the heron stands.
pub fn water_lilies(w: &mut Window, heron: Spot) {
    let pad = svg("M0 0 L30 15 C-10 26 -56 16 -54 -2 C-50 -24 50 -24 54 -2 Q54 6 44 11 Z");
    for i in 0..13 {
        let spot =
            (830. + (i as f32 * 0.618).fract() * 420. + w.jitter(20.), 690. + i as f32 * 20.);
        if (spot.0 - heron.0 - 20.).abs() < 75. && spot.1 < heron.1 + 45. {
            continue;
        }
        w.at(spot, w.pick(&[1., -1.]) * (0.6 + i as f32 * 0.04), 0., |w| {
            w.pane(&pad, greenery(w), 1.5);
            w.lead(&svg("M-50 -8 L0 0 L-30 17 M-12 -18 L0 0 L36 -14"), 1.5);
            if i % 3 != 2 {
                let tone = w.pick(&[0xf880a8, 0xffc8d8, 0xfff0d8]);
                for angle in [-0.25, 0.25, -0.7, 0.7, -1.2, 1.2, 0.] {
                    let petal = leaf((0., 0.), if angle == 0. { 34. } else { 46. }, 19., angle);
                    w.pane(&petal, (Texture::Streaky, [0xe04888, tone, 0xffffff]), angle);
                }
            }
        });
    }
}

/// Cuts the leafy bank of wild roses behind the peacock's train.
pub fn undergrowth(w: &mut Window) {
    for i in 0..22 {
        let y = 690. + i as f32 * 14.;
        w.at((w.range(50., 150.), y), 1., w.jitter(1.3), frond);
    }
    let colour = w.pick(&[0xf05878, 0xf88848, 0xe83848]);
    for i in 0..7 {
        w.at(
            (95. + (i % 2) as f32 * 62. + w.jitter(14.), 590. + i as f32 * 42.),
            w.range(0.7, 1.),
            w.jitter(PI),
            |w| {
                for turn in 0..5 {
                    let petal = svg("M0 0 C-30 -14 -22 -40 0 -32 C22 -40 30 -14 0 0 Z");
                    w.at((0., 0.), 1., TAU * turn as f32 / 5., |w| {
                        w.pane(&petal, (Texture::Streaky, [0xa01848, colour, 0xfff0e0]), 0.)
                    });
                }
                w.gem((0., 0.), 8., GOLD);
            },
        );
    }
}

fn iris(w: &mut Window, colour: Colour) {
    let (pale, deep) = (streaky(colour.light(0.35)), streaky(colour));
    w.pane(&svg("M0 0 C-26 -20 -16 -50 0 -62 C16 -50 26 -20 0 0 Z"), deep, 0.);
    for side in [-1., 1.] {
        w.at((0., 0.), side, w.jitter(0.12), |w| {
            w.pane(&svg("M0 0 C26 -2 42 -28 28 -52 C10 -46 0 -26 0 0 Z"), pale, 0.3);
            w.pane(&svg("M0 0 C24 -18 56 -8 56 16 Q58 30 46 40 C28 36 24 12 0 0 Z"), deep, -1.);
            w.pane(&leaf((2., 0.), 32., 9., 1.7), streaky(GOLD), 1.7);
        });
    }
    w.pane(&svg("M0 0 C-30 14 -28 46 0 58 C28 46 30 14 0 0 Z"), deep, 0.);
    w.pane(&leaf((0., 0.), 34., 12., PI), streaky(GOLD), 0.);
}

fn blade(w: &mut Window, x: f32, height: f32) {
    let lean = w.jitter(0.3) * height;
    let spine =
        trail(&format!("M{x} 990 Q{x} {} {} {}", 990. - height * 0.7, x + lean, 990. - height));
    let sheet = (Texture::Streaky, greenery(w).1);
    w.ribbon(&spine, 8, |along| 24. * (1. - along.powi(3)), |_| sheet);
}

pub fn irises(w: &mut Window) {
    let colours = [0x6838d0, 0x3858d8, 0x9840c0, w.pick(&[0xf8c838, 0xf0e8f8, 0xe878a8])];
    for (left, right, tallest) in [(1270., 1470., 370.), (600., 830., 205.)] {
        for i in 0..20 {
            blade(w, lerp(left, right, (i as f32 * 0.618).fract()), tallest * w.range(0.55, 1.05));
        }
        let count = (tallest / 50.) as usize;
        let heads: Vec<Spot> = (0..count)
            .map(|i| {
                (
                    lerp(left, right - 30., (i as f32 * 0.618 + 0.8).fract()) + w.jitter(10.),
                    990. - tallest + i as f32 * tallest / 9.,
                )
            })
            .collect();
        for &(x, y) in &heads {
            let (stem, sheet) = (trail(&format!("M{} 990 Q{x} 950 {x} {y}", x + 12.)), greenery(w));
            w.ribbon(&stem, 8, |_| 9., |_| sheet);
        }
        for (i, head) in heads.into_iter().enumerate() {
            w.at(head, w.range(0.8, 1.), w.jitter(0.3), |w| iris(w, colours[i % 4]));
        }
    }
}
