//! Pines, cedars, and the cherry, plum or maple that the season brings.

use super::super::super::kit::*;
use super::inks::*;
use tiny_skia::Path;

/// A gnarled limb along `spine`, which tapers from `width` to a twig.
fn limb(b: &mut Brush, spine: &[Spot], width: f32, colour: Colour) {
    let last = spine.len() - 1;
    let edge = |i: usize, side: f32| {
        let (from, to) = (spine[i.saturating_sub(1)], spine[last.min(i + 1)]);
        let reach = width * (0.5 - 0.38 * i as f32 / last as f32);
        polar(spine[i], side * reach, (to.1 - from.1).atan2(to.0 - from.0))
    };
    let rough = |i: usize, side: f32| edge(i, side * b.range(0.88, 1.12));
    let shape =
        polygon((0..=last).map(|i| rough(i, 1.)).chain((0..=last).rev().map(|i| rough(i, -1.))));
    print(b, &shape, &[colour]);
    if width > 12. {
        b.rim(&shape, (width * 0.2, -width * 0.12), width * 0.15, KEY.alpha(0.6));
        for i in (0..last * 4).map(|i| i / 4) {
            let size = width * 0.1 * (1.1 - i as f32 / last as f32);
            let scale = oval(edge(i, b.jitter(0.7)), size, size * b.range(0.7, 1.6));
            b.fill(&scale, colour.light(b.range(0., 0.35)));
            b.line(&scale, 0.6, KEY);
        }
    }
}

/// A zigzag branch that leaves `root` at roughly `angle`.
fn twig(b: &Brush, root: Spot, length: f32, angle: f32) -> Vec<Spot> {
    let mut spots = vec![root];
    for i in 0..6 {
        spots.push(polar(spots[i], length / 6., angle + b.jitter(0.6)));
    }
    spots
}

/// A flat cushion of pine needles, made of little fans.
fn needles(b: &mut Brush, (x, y): Spot, half_width: f32) {
    for row in 0..3 {
        let reach = half_width * (0.45 + row as f32 * 0.28);
        let count = (reach / 6.) as usize + 1;
        for i in 0..=count {
            let centre = (
                x + reach * (2. * i as f32 / count as f32 - 1.),
                y - 18. + row as f32 * 9. + b.jitter(3.5),
            );
            let fan = polygon(
                (-6..=6)
                    .map(|k| polar(centre, 13., k as f32 * 0.24))
                    .chain([(centre.0, centre.1 + 3.)]),
            );
            let top = if wintry(b) && row < 2 {
                0xffffff
            } else {
                b.vary([0x78ac5c, 0x48905c, 0x2c7054][row], 0.15)
            };
            b.fade(&fan, &[top, top.mix(0x103830, 0.3), 0x103830]);
            for k in -4..=4 {
                b.rule(centre, polar(centre, 14.5, k as f32 * 0.33), 0.5, 0x10282c);
            }
        }
    }
}

/// A leaning pine about 430 units high, rooted at the origin.
pub fn pine(b: &mut Brush) {
    let sway = b.jitter(25.);
    let trunk = trail(&format!(
        "M0 6 C10 -70 {} -110 -34 -180 C10 -250 {} -290 -70 -400",
        sway - 80.,
        sway - 20.
    ));
    let mut cushions = vec![
        ((trunk[32].0 + 10., trunk[32].1 - 18.), 30.),
        (trunk[32], 52.),
        ((trunk[30].0 - 36., trunk[30].1), 34.),
    ];
    for (i, side, length) in
        [(13, 1., 90.), (18, -1., 150.), (21, 1., 120.), (26, -1., 115.), (29, 1., 70.)]
    {
        let branch = twig(b, trunk[i], length * b.range(0.85, 1.15), side * 1.5);
        limb(b, &branch, 11., 0x8c5038);
        cushions.extend([
            ((branch[6].0, branch[6].1 - 3.), b.range(36., 50.)),
            ((branch[3].0, branch[3].1 - 12.), 24.),
        ]);
    }
    limb(b, &trunk, 38., 0x9c5c40);
    for (spot, half_width) in cushions {
        needles(b, spot, half_width);
    }
}

/// A cedar or a round tree about 45 units high, simple enough to print very small.
pub fn distant(b: &mut Brush) {
    if b.chance(0.3) {
        b.rule((0., 0.), (0., -20.), 3., KEY);
        let inks = foliage_inks(b);
        print(b, &rosette((0., -22.), 23., 15., 8, 0.25), &[inks[2], inks[1], inks[0]]);
    } else {
        cedar(b);
    }
}

pub fn cedar(b: &mut Brush) {
    b.rule((0., 0.), (0., -20.), 2., KEY);
    let green = b.vary(0x1c5c48, 0.2);
    for tier in 0..6 {
        let (y, reach) = (-5. - tier as f32 * 6., 13. - tier as f32 * 1.9 + b.jitter(1.));
        let skirt = polygon([
            (-reach, y),
            (0., y - 13.),
            (reach, y),
            (reach * 0.4, y - 2.),
            (0., y + 1.),
            (-reach * 0.4, y - 2.),
        ]);
        print(b, &skirt, &[if wintry(b) { 0xffffff } else { green }, green.light(0.25)]);
    }
}

fn has_blossom(b: &Brush) -> bool {
    matches!(b.season(), Season::Spring | Season::Winter)
}

fn maple_leaf(radius: f32) -> Path {
    let reaches = [0.15, 0.55, 0.3, 0.85, 0.36, 1.05, 0.4, 1.2, 0.4, 1.05, 0.36, 0.85, 0.3, 0.55];
    polygon((0..14).map(|i| polar((0., 0.), radius * reaches[i], i as f32 * TAU / 14.)))
}

/// One flower or leaf. `tone` runs from 0 in the shade to 1 in the light.
fn sprig(b: &mut Brush, centre: Spot, radius: f32, tone: f32) {
    let (inks, turn) = (foliage_inks(b), b.range(0., TAU));
    let shape = if has_blossom(b) {
        rosette((0., 0.), radius, radius, 5, 0.45)
    } else {
        maple_leaf(radius * 1.3)
    };
    b.at(centre, 1., turn, |b| {
        b.fill(&shape, ramp(&inks, tone));
        b.line(&shape, 0.5, inks[0].dark(0.4));
        if radius > 7. {
            for i in 0..5 {
                b.rule(
                    (0., 0.),
                    polar((0., 0.), radius * 0.5, i as f32 * TAU / 5.),
                    0.7,
                    inks[0].dark(0.2),
                );
            }
        }
        if has_blossom(b) {
            b.dot((0., 0.), radius * 0.17, 0xd86038);
        }
    });
}

/// A tree in blossom or leaf, about 130 units high, rooted at the origin.
pub fn flowering(b: &mut Brush) {
    let trunk = twig(b, (0., 2.), 58., 0.);
    limb(b, &trunk, 11., 0x483030);
    let branches =
        [-1.25, 1.25, -0.7, 0.7, 0.].map(|angle| twig(b, trunk[4], b.range(62., 84.), angle));
    let shade = foliage_inks(b)[0];
    for branch in &branches {
        b.fill(&rosette(branch[5], 25., 17., 9, 0.25), shade.light(0.25));
        limb(b, branch, 5., 0x483030);
    }
    for branch in &branches {
        for _ in 0..42 {
            let (x, y) = polar((0., 0.), b.range(0., 1.).sqrt(), b.range(0., TAU));
            let (middle, level) = branch[4 + b.below(3)];
            sprig(
                b,
                (middle + x * 22., level + y * 16.),
                b.range(4., 5.6),
                0.7 - y * 0.4 + b.jitter(0.25),
            );
        }
    }
}

/// A tapering cluster of flowers that hangs from `top`.
fn wisteria(b: &mut Brush, top: Spot) {
    let count = 20 + b.below(22);
    for i in (0..count).rev() {
        let share = i as f32 / count as f32;
        let spot = (
            top.0 + [-1., 1., 0.][i % 3] * 9. * (1. - share) + b.jitter(2.),
            top.1 + i as f32 * 2.6,
        );
        let flower = rosette(spot, 7. - 4. * share, 6. - 3. * share, 3, 0.3);
        b.fade(&flower, &[ramp(&[0xfff0fc, 0x9c7cd0], share), ramp(&[0xb090dc, 0x58389c], share)]);
        b.line(&flower, 0.5, 0x382470);
    }
}

pub fn overhanging_bough(b: &mut Brush) {
    let bough =
        trail(&format!("M-20 100 C60 110 110 30 220 52 C330 80 400 10 {} 44", b.range(520., 600.)));
    let mut twigs = vec![bough[20..].to_vec()];
    for i in (1..31).step_by(2) {
        let angle = if i % 4 == 1 { b.range(1.9, 2.7) } else { b.range(0.3, 1.1) };
        twigs.push(twig(b, bough[i], b.range(55., 105.), angle));
    }
    for spine in &twigs[1..] {
        limb(b, spine, 6., 0x483030);
    }
    limb(b, &bough, 28., 0x5c4038);
    if b.season() == Season::Summer {
        for spine in &twigs[1..] {
            wisteria(b, spine[2]);
            wisteria(b, spine[5]);
        }
    }
    for &(x, y) in twigs.iter().flat_map(|spine| &spine[2..]) {
        for _ in 0..if b.season() == Season::Summer { 2 } else { 3 } {
            let spot = (x + b.jitter(16.), y + b.jitter(14.));
            if b.season() == Season::Spring && b.chance(0.3) {
                print(b, &leaf(spot, 22., 7., b.range(0., TAU)), &[0xb86840, 0x98a050]);
            }
            sprig(b, spot, b.range(7.5, 12.), b.range(0.25, 1.1));
        }
    }
    for _ in 0..14 {
        sprig(b, (b.range(380., 700.), b.range(110., 330.)), b.range(3., 5.), 0.7);
    }
}
