//! The sky, and the hills with their fields, village and viaduct.

use super::super::super::kit::*;
use super::super::super::motifs::{buildings::masonry, sky::flock};
use super::look::*;

/// Paints a billowing puff of cloud or steam, lit from the upper right.
pub fn billow(b: &mut Brush, centre: Spot, radius: f32, [lit, shade]: [Colour; 2], opacity: f32) {
    b.glow(centre, radius * 1.35, shade.mix(lit, 0.2), opacity);
    for i in 0..13 {
        let (out, angle) = (1. - i as f32 / 14., b.jitter(PI));
        let (spot, size) =
            (polar(centre, radius * 0.72 * out, angle), radius * b.range(0.25, 0.48));
        let sunlight = 0.62 + 0.55 * out * (angle - 0.7).cos();
        let stops = [(0., 0.9), (0.3, 0.7), (0.55, 0.)]
            .map(|(fall, cover)| ramp(&[shade, lit], sunlight - fall).alpha(cover * opacity));
        let edge = (0..28).map(|i| polar(spot, size * b.range(0.92, 1.06), TAU * i as f32 / 28.));
        b.blend(&polygon(edge), polar(spot, size, 0.6), polar(spot, -size * 0.9, 0.6), &stops);
    }
}

pub fn sky(b: &mut Brush, look: &Look) {
    let heavens = rect(0., 0., WIDTH, 290.);
    b.fill(&rect(0., 0., WIDTH, HEIGHT), look.sky[2]);
    b.fade(&heavens, &look.sky);
    for _ in 0..500 {
        let spot = b.within(&heavens);
        let tone = ramp(&look.sky, spot.1 / 290. + b.range(-0.2, 0.4));
        b.fill(&leaf(spot, b.range(40., 140.), b.range(2., 8.), -1.66), tone.alpha(0.4));
    }
    for bank in 1..12 {
        let (x, y) = (bank as f32 * 135. + b.jitter(50.), b.range(30., 200.));
        for _ in 0..7 {
            let offset = b.jitter(1.);
            let radius = 30. - 19. * offset.abs();
            b.at((x + offset * 85., y - radius * 0.6), 1., 0., |b| {
                let tones = [look.sunlit.mix(look.sky[2], 0.4), look.shaded.mix(look.sky[1], 0.6)];
                b.squashed(1.5, 0.8, |b| billow(b, (0., 0.), radius, tones, 0.6));
            });
        }
    }
    flock(b, (b.range(1180., 1420.), b.range(50., 100.)), 0x38385c);
}

/// Paints a mass of leaves in clumps, lit from the upper right. `grain` is the length of a leaf.
pub fn foliage(b: &mut Brush, centre: Spot, radius: f32, grain: f32, colour: Colour) {
    let tones = [colour.dark(0.68), colour.dark(0.3), colour, colour.mix(0xfff0a0, 0.55)];
    b.fill(&rosette(centre, radius * 0.72, radius * 0.68, 13, 0.3), tones[0]);
    let clumps = (2.2 * radius / grain) as usize + 2;
    for i in (0..clumps).rev().map(|i| i as f32) {
        let clump =
            polar(centre, radius * 0.8 * (i / clumps as f32).sqrt(), i * 2.4 + b.jitter(0.4));
        for _ in 0..(4. * radius / grain) as usize {
            let (dx, dy) = polar((0., 0.), b.range(0., 1.).sqrt(), b.jitter(PI));
            let spot = (clump.0 + dx * radius * 0.36, clump.1 + dy * radius * 0.27);
            let sun =
                (spot.0 - centre.0 - spot.1 + centre.1) / radius * 0.2 + (dx - dy * 2.) * 0.15;
            b.fill(&leaf(spot, grain, grain * 0.6, b.jitter(PI)), ramp(&tones, 0.55 + sun));
        }
    }
}

fn tree(b: &mut Brush, look: &Look, (x, y): Spot, radius: f32) {
    b.fill(&oval((x - radius * 0.8, y), radius * 1.2, radius * 0.22), INK.alpha(0.25));
    b.rule((x, y), (x, y - radius), radius * 0.17, 0x483428);
    foliage(b, (x, y - radius * 1.1), radius, 3.4 + radius * 0.06, b.pick(&look.foliage));
}

/// Paints one hill of hedged fields. `near` is the size of things on it, from about 0.5 to 1.5.
fn patchwork(b: &mut Brush, look: &Look, crest: f32, rows: usize, near: f32) {
    let (phase, columns) = (b.jitter(PI), (17. / near) as usize);
    let posts: Vec<f32> =
        (0..=columns).map(|i| (i as f32 + b.jitter(0.3)) / columns as f32).collect();
    let place = |u: f32, v: f32| {
        let x = -260. + u * 2100. + 46. * v * (u * 9. + phase).cos();
        (
            x,
            crest
                + v * 27. * near
                + 26. * (x / 210. + phase).sin()
                + 8. * (x / 77. + v * 0.8).sin(),
        )
    };
    for row in (0..rows).map(|row| row as f32) {
        for pair in posts.windows(2) {
            let at = |u: f32, v: f32| place(lerp(pair[0], pair[1], u), row + v);
            if at(1., 0.).0 < 380. {
                continue; // The booking hall hides these fields.
            }
            let edge = |v: f32| (0..=6).map(move |i| at(i as f32 / 6., v));
            let colour = b.vary(b.pick(&look.fields), 0.12);
            b.fade(
                &polygon(edge(0.).chain(edge(2.).rev())),
                &[colour.light(0.25), colour.dark(0.2)],
            );
            let crop = b.below(3);
            for i in 0..14 {
                let u = i as f32 / 14.;
                if crop == 0 {
                    b.rule(at(u, 0.), at(u, 1.), near, colour.dark(0.5).alpha(0.35));
                } else if crop == 1 && i < 7 {
                    let (x, y) = at(b.range(0.1, 0.9), b.range(0.25, 0.85));
                    b.fill(&oval((x, y), 2.6 * near, 1.7 * near), CREAM);
                    b.dot((x + 2.6 * near, y), near, IRON);
                }
            }
            for i in 0..52 {
                let (x, y) =
                    if i < 40 { at(i as f32 / 40., 0.) } else { at(0., (i - 40) as f32 / 12.) };
                let tone = b.vary(look.foliage[0].dark(0.35), 0.35);
                b.dot((x, y + b.jitter(1.)), near * b.range(1.4, 3.), tone);
            }
            for _ in 0..b.below(4) {
                tree(b, look, at(b.range(0., 1.), 0.05), near * b.range(5., 10.));
            }
        }
    }
}

fn viaduct(b: &mut Brush, look: &Look) {
    let (deck, span, stone) =
        (b.range(262., 280.), b.range(50., 62.), look.wall.mix(0xd8b890, 0.5));
    let pier =
        svg("M-25 0 L25 0 L25 16 C13 16 5 26 5 38 L8 140 L-8 140 L-5 38 C-5 26 -13 16 -25 16 Z");
    for i in 0..(1400. / span) as usize {
        b.at((200. + span * i as f32, deck), span / 49.6, 0., |b| {
            b.at((5., 0.), 1., 0., |b| b.fill(&rect(-4., 12., 9., 128.), stone.dark(0.68)));
            b.line(&pier, 1.2, stone.dark(0.55));
            b.wash(&pier, stone.light(0.15), 7., PI / 2.);
            b.line(
                &svg("M-25 15 C-13 15 -4 26 -4 38 L4 38 C4 26 13 15 25 15"),
                1.4,
                stone.dark(0.35),
            );
            b.rule((-25., 7.), (25., 7.), 1.3, stone.dark(0.45));
            b.rule((-25., 0.), (25., 0.), 2., look.exposed(stone.light(0.5)));
        });
    }
    b.at((b.range(830., 980.), deck - 1.), 1., 0., |b| {
        for i in 1..8 {
            let x = i as f32 * 21. + 10.;
            b.model(&rect(x, -10., 18., 10.), b.pick(&[0x8c4830, 0x585c6c, look.coach]));
        }
        b.fill(&svg("M0 0 L1 -9 L3 -9 L3 -14 L6 -14 L6 -9 L19 -9 L19 -14 L28 -14 L28 0 Z"), IRON);
        for i in (0..14).map(|i| i as f32) {
            billow(
                b,
                (5. + i * i * 0.5, -18. - i * 2.),
                3. + i * 0.7,
                [look.sunlit, look.shaded],
                0.8 - i * 0.05,
            );
        }
    });
}

fn cottage(b: &mut Brush, look: &Look, width: f32) {
    let (wall, roof) =
        (b.pick(&[CREAM, 0xe0c498, 0xc88868]), b.pick(&[0xa85038, 0x606880, 0xa88850]));
    b.fill(&rect(width - 9., -31., 4., 8.), look.wall);
    b.fill(&svg("M-11 -1 L-11 -15 L-5 -26 L1 -15 L1 0 Z"), wall.dark(0.35));
    b.model(&rect(0., -15., width, 15.), wall);
    let pitch = polygon([(-6., -27.), (width - 4., -27.), (width + 2., -14.), (0., -14.)]);
    b.wash(&pitch, look.exposed(roof), 5., PI / 2.);
    for i in 0..(width / 9.) as usize {
        b.fill(&rect(3. + i as f32 * 9., -11., 4., [5., 10.][i % 3 % 2]), look.glazing()[0]);
    }
}

pub fn hills(b: &mut Brush, look: &Look) {
    let air = look.sky[1].mix(look.shaded, 0.4);
    b.hazy(air, 0.55, |b| patchwork(b, look, 185., 6, 0.55));
    b.hazy(air, 0.3, |b| patchwork(b, look, 238., 8, 0.85));
    b.hazy(air, 0.08, |b| viaduct(b, look));
    b.hazy(air, 0.1, |b| {
        patchwork(b, look, 392., 4, 1.3);
        b.at((b.range(670., 760.), 425.), 1., 0., |b| {
            cottage(b, look, 44.);
            masonry(b, &rect(-18., -58., 20., 60.), 0xd0bc9c);
            b.model(&svg("M-19 -58 L-8 -112 L3 -58 Z"), look.exposed(0x70748c));
            b.fill(&svg("M-11 -36 L-11 -46 L-8 -51 L-5 -46 L-5 -36 Z"), IRON);
        });
        for i in 0..22 {
            let spot = (620. + (i * 7 % 22) as f32 * 34., 428. + i as f32 * 2.);
            tree(b, look, (spot.0 - 8., spot.1 - 3.), b.range(10., 17.));
            b.at(spot, 1., 0., |b| cottage(b, look, b.range(24., 42.)));
        }
    });
    for i in 0..16 {
        tree(
            b,
            look,
            (720. + i as f32 * 54. + b.jitter(15.), b.range(530., 548.)),
            b.range(26., 42.),
        );
    }
    tree(b, look, (b.range(130., 200.), 310.), 125.);
    tree(b, look, (1545., 440.), b.range(85., 110.));
}
