//! The peacock on its bough, the heron in the shallows, and dragonflies.

use super::super::super::kit::*;
use super::glass::*;

const SAPPHIRE: Sheet = (Texture::Streaky, [0x101888, 0x1458d8, 0x28d0e0]);
const BRONZE: Sheet = (Texture::Streaky, [0xa05818, 0xe8a830, 0xffe890]);
const IVORY: Sheet = (Texture::Streaky, [0xa8b0d0, 0xf4f0f0, 0xffffff]);

/// Cuts one of the peacock's tail feathers, pointing down, with its eye at the origin.
fn eye_feather(w: &mut Window, green: Colour) {
    for side in [-1., 1.] {
        w.at((0., 0.), side, 0., |w| {
            for vane in
                ["M0 -105 C12 -70 42 -34 38 6 L0 -10 Z", "M0 -30 L36 -12 C44 20 20 42 0 62 Z"]
            {
                let tone = w.vary(green, 0.3);
                let colours = [tone.mix(0x042848, 0.65), tone, tone.mix(0xe0f060, 0.6)];
                w.pane(&svg(vane), (Texture::Streaky, colours), 2.6);
            }
        });
    }
    w.pane(&svg("M0 -34 C26 -18 32 26 0 34 C-32 26 -26 -18 0 -34 Z"), BRONZE, PI);
    w.pane(&oval((0., 6.), 16., 18.), streaky(0x20d0c8), PI);
    w.pane(&svg("M0 -1 C10 -10 17 12 0 17 C-17 12 -10 -10 0 -1 Z"), jewel(0x2020b0), 0.);
}

/// Cuts the peacock's train (its long tail), which hangs from the origin.
fn train(w: &mut Window) {
    let greens = w.pick(&[
        [0x10a868, 0x089890, 0x58b038],
        [0x10a0a8, 0x2080c8, 0x18b080],
        [0x60b030, 0x18a060, 0xb0b828],
    ]);
    let (sweep, fan) = (w.range(0.1, 0.3), w.range(0.36, 0.43));
    // `across` runs from -1 at the right edge of the train to 1 at the left.
    let place = |reach: f32, across: f32| {
        let angle = PI + 0.62 - (0.3 - sweep * 0.4) * reach / 400. + across * fan;
        polar((0., 0.), reach, angle)
    };
    let backing = [(0., 0.), place(90., 1.), place(330., 0.9), place(330., -0.9), place(90., -1.)];
    w.pane(&polygon(backing), streaky(greens[0]), 0.4);
    for row in (0..9).rev() {
        let (reach, count) = (95. + row as f32 * (30. + row as f32 * 2.), 2 + row * 2 / 3);
        for i in 0..count {
            let across = ((2 * i + 1) as f32 / count as f32 - 1.) * 1.15 + w.jitter(0.04);
            let reach = reach + w.jitter(7.) + (i % 2) as f32 * 14.;
            let (root, eye) = (place(reach - 40., across), place(reach, across));
            let green = w.pick(&greens);
            w.at(eye, 0.52 + row as f32 * 0.055, heading(root, eye) + PI, |w| {
                eye_feather(w, green)
            });
        }
    }
    for row in (0..6).rev() {
        for i in 0..4 {
            let spot = (
                34. - row as f32 * 13. + (i as f32 - 1.5) * 12.,
                row as f32 * 13. - 34. + i as f32 * 10. - 15.,
            );
            let scale = leaf(spot, 40., 22., PI + 0.7);
            w.pane(&scale, (Texture::Mottled, [0x188848, 0x98c828, 0xffe860]), PI + 0.7);
        }
    }
}

pub fn peacock(w: &mut Window) {
    w.at((w.range(530., 620.), 500.), 1., 0., |w| {
        for x in [52., 84.] {
            w.at((x, 0.), 1., 0., |w| {
                w.pane(&svg("M-10 10 L12 10 L1 50 L6 82 L22 92 L2 89 L-14 94 L-3 82 L-8 50 Z"), BRONZE, 0.);
            });
        }
        w.at((-25., -5.), 1., 0., train);
        let body = "M-30 -40 C10 -92 70 -84 84 -116 L140 -116 C176 -50 150 26 76 36 C30 40 -10 10 -30 -40 Z";
        w.pane(&svg(body), SAPPHIRE, 0.4);
        let neck = trail("M118 -92 C112 -140 76 -170 84 -216 Q88 -240 106 -246");
        w.ribbon(&neck, 7, |along| 24. + 44. * (1. - along).powi(2), |_| SAPPHIRE);
        for row in (0..7).rev().map(|row| row as f32) {
            for i in 0..4 {
                let x = 88. + i as f32 * 16. + 9. * (row * 0.8).sin() - row * row * 0.55;
                w.pane(&leaf((x, row * 17. - 124.), 42., 22., PI + row * 0.12 - 0.2), SAPPHIRE, PI);
            }
        }
        for i in (0..7).rev().map(|i| i as f32) {
            let (root, angle) = ((50. + i * 3., -52. + i * 9.), PI + 1.08 + i * 0.03);
            w.pane(&leaf(root, 135. - i * 5., 19., angle), streaky(0xd06020), angle);
        }
        for row in (0..4).rev() {
            for i in 0..4 {
                let root = (72. - row as f32 * 21. + i as f32 * 6., row as f32 * 8. - 80. + i as f32 * 16.);
                let sheet = (Texture::Rippled, [0x784828, 0xe8c080, 0xfff4d8]);
                w.pane(&leaf(root, 46., 21., PI + 1.), sheet, 2.6);
            }
        }
        w.at((106., -244.), 1.05, w.jitter(0.2), head);
    });
}

fn head(w: &mut Window) {
    for i in 0..5 {
        let angle = i as f32 * 0.25 - 0.85;
        let tip = polar((-4., -12.), 34., angle);
        w.lead(&polyline([(-4., -12.), tip]), 1.8);
        w.pane(&leaf(tip, 19., 10., angle), streaky(0x18a8e0), angle);
    }
    w.pane(&svg("M18 -7 Q34 -4 42 7 Q28 5 17 7 Z"), BRONZE, 1.6);
    w.pane(&svg("M-20 6 C-22 -18 8 -24 22 -7 L20 7 Q6 12 -2 20 Q-16 20 -20 6 Z"), SAPPHIRE, 1.);
    w.pane(&svg("M-8 -4 Q4 -15 18 -5 Q10 10 -6 7 Q0 2 -8 -4 Z"), IVORY, 1.6);
    w.lead(&oval((5., -3.), 1.6, 1.6), 3.6);
    w.lead(&svg("M5 -3 L19 -2"), 2.);
}

pub fn dragonflies(w: &mut Window) {
    for (x, y) in [(w.range(880., 920.), 680.), (w.range(230., 400.), 450.), (1300., 500.)] {
        if w.chance(0.3) {
            continue;
        }
        w.at((x, y + w.jitter(12.)), w.range(0.75, 1.), w.jitter(1.), |w| {
            for angle in [-1.25, 1.25, -1.8, 1.8] {
                let wing = (Texture::Rippled, [0xd890d8, 0xd0f8f0, 0xffffff]);
                w.pane(&leaf((0., 0.), 56., 16., angle), wing, angle);
            }
            let colour = w.pick(&[0xe83020, 0x10b890, 0xf08818]);
            w.pane(&leaf((0., -10.), 72., 11., PI), streaky(colour), 0.);
            w.gem((0., -11.), 6., colour);
        });
    }
}

pub fn heron(w: &mut Window, feet: Spot) {
    let plumage = w.pick(&[IVORY, (Texture::Streaky, [0x7080b0, 0xc0cce0, 0xffffff])]);
    w.at(feet, w.range(0.95, 1.12) * w.pick(&[1., 1., -1.]), 0., |w| {
        for (x, leg) in [(2., "M8 -120 L16 -62 L2 0"), (36., "M24 -120 L42 -66 L36 0")] {
            w.pane(&oval((x, 0.), 30., 6.), streaky(0xb8e8e8), 1.6);
            w.ribbon(&trail(leg), 16, |_| 7., |_| streaky(0xb87028));
        }
        w.pane(
            &svg("M-42 -186 C0 -216 60 -170 96 -96 C40 -100 -50 -110 -42 -186 Z"),
            plumage,
            -0.9,
        );
        let neck = trail("M-24 -166 C-72 -196 -48 -226 -28 -250 C-12 -272 -18 -292 -42 -292");
        w.ribbon(&neck, 8, |along| 16. + 24. * (1. - along).powi(3), |_| IVORY);
        for i in 0..4 {
            w.pane(
                &leaf((-48. + i as f32 * 5., -188.), 66., 9., PI + 0.2 - i as f32 * 0.13),
                IVORY,
                0.,
            );
        }
        for (reach, length) in [(42., 90.), (18., 66.), (0., 44.)] {
            for i in 0..4 {
                let root = polar((-4. - i as f32 * 6., -194. + i as f32 * 12.), reach, 2.25);
                w.pane(&leaf(root, length, 17., 2.3 - i as f32 * 0.06), plumage, 2.3);
            }
        }
        w.pane(&svg("M-58 -298 L-112 -280 L-56 -285 Z"), BRONZE, -1.6);
        w.pane(&svg("M-62 -296 C-50 -310 -26 -306 -24 -292 Q-36 -280 -60 -284 Z"), IVORY, 1.6);
        w.pane(&taper("M-50 -302 Q-14 -312 14 -280", 8.), streaky(0x283070), 1.6);
        w.lead(&oval((-50., -294.), 1.2, 1.2), 3.);
    });
}
