//! The pagoda and the smaller buildings. Each stands at the origin.

use super::super::super::kit::*;
use super::inks::*;
use super::people;

/// A tiled roof with upturned eaves at height `y`, which reach `half` to each side.
fn roof(b: &mut Brush, y: f32, half: f32, ridge: f32, rise: f32) {
    b.at((0., y), 1., 0., |b| {
        let (bend, top) = (lerp(ridge, half, 0.3), -rise);
        let eaves = format!("M{} -9 Q{} 1 0 0 Q{} 1 {half} -9", -half, -half * 0.7, half * 0.7);
        let tiles = svg(&format!(
            "{eaves} Q{bend} -10 {ridge} {top} L{} {top} Q{} -10 {} -9 Z",
            -ridge, -bend, -half
        ));
        b.at((0., 3.), 0.96, 0., |b| b.line(&svg(&eaves), 6., 0x7c1c18));
        for (x, y) in trail(&eaves) {
            b.dot((x * 0.95, y + 4.), 1., PAPER);
        }
        b.inside(&tiles, |b| {
            b.fade(&tiles, &roof_inks(b, 0x4c7880));
            for i in -14..=14 {
                let share = i as f32 / 14.;
                b.rule(
                    (share * ridge, top),
                    (share * half, 0.),
                    0.7,
                    KEY.alpha(if wintry(b) { 0.15 } else { 0.8 }),
                );
            }
        });
        b.line(&tiles, 1.3, KEY);
        for x in [-half, half] {
            print(b, &leaf((x, -8.), 10., 4., PI), &[GOLD]);
        }
    });
}

/// A row of lattice screens between posts, from y = `floor` up.
fn storey(b: &mut Brush, floor: f32, half: f32, height: f32, timber: Colour) {
    print(b, &rect(-half, floor - height, half * 2., height), &[timber.dark(0.6), timber, timber]);
    let screen = if b.light() == Light::Dusk { 0xffd460 } else { PAPER };
    let bays = (half / 11.) as usize;
    let pitch = (half * 2. - 4.) / bays as f32;
    for bay in 0..bays {
        let (left, top) = (4. - half + bay as f32 * pitch, floor - height + 8.);
        print(b, &rect(left, top, pitch - 4., height - 10.), &[screen.dark(0.3), screen, screen]);
        for i in 1..4 {
            let (x, y) =
                (left + (pitch - 4.) * i as f32 / 4., top + (height - 10.) * i as f32 / 4.);
            b.rule((x, top), (x, floor - 2.), 0.5, BARK);
            b.rule((left, y), (left + pitch - 4., y), 0.5, BARK);
        }
    }
}

fn railing(b: &mut Brush, floor: f32, half: f32, timber: Colour) {
    for i in -4..=4 {
        print(b, &rect(i as f32 * half / 4. - 1.2, floor - 10., 2.4, 10.), &[timber]);
    }
    for y in [floor - 9., floor - 2.] {
        print(b, &rect(-half - 3., y, half * 2. + 6., 3.), &[timber]);
    }
}

pub fn pagoda(b: &mut Brush) {
    print(b, &rect(-62., -10., 124., 16.), &[0xd8d0b8, 0x909088]);
    let (count, pitch) = b.pick(&[(5, 48.), (5, 48.), (4, 56.)]);
    for i in 0..count {
        let (floor, half) = (-10. - i as f32 * pitch, 44. - i as f32 * 2.7);
        storey(b, floor, half, pitch - 14., VERMILION);
        railing(b, floor, half + 7., VERMILION);
        let (ridge, rise) = if i + 1 == count { (4., 32.) } else { (half, 17.) };
        roof(b, floor - pitch + 16., half + 40., ridge, rise);
    }
    let top = -24. - count as f32 * pitch;
    print(b, &leaf((0., top + 4.), 70., 5., 0.), &[GOLD]);
    for i in 0..7 {
        print(b, &oval((0., top - 8. - i as f32 * 6.), 8. - i as f32 * 0.6, 1.8), &[GOLD]);
    }
}

pub fn teahouse(b: &mut Brush) {
    for i in -3..=3 {
        print(b, &rect(i as f32 * 28. - 2., -14., 4., 26.), &[BARK]);
    }
    storey(b, -14., 78., 62., 0x9c6438);
    for x in [-48., -22., 40.] {
        b.at((x, -14.), if x < -30. { 0.62 } else { -0.62 }, 0., people::lady);
    }
    railing(b, -14., 90., 0xc08848);
    roof(b, -76., 112., 56., 26.);
    storey(b, -101., 52., 32., 0x9c6438);
    roof(b, -132., 80., 34., 30.);
    print(b, &rect(-38., -166., 76., 5.), &roof_inks(b, 0x4c7880));
    for i in -3..=3 {
        b.at((i as f32 * 27., -66.), 0.8, 0., lantern);
    }
}

/// A paper lantern, centred on the origin.
pub fn lantern(b: &mut Brush) {
    if b.light() == Light::Dusk {
        b.glow((0., 0.), 30., 0xffd060, 0.7);
    }
    b.fill(&rect(-3., -10., 6., 20.), KEY);
    print(b, &oval((0., 0.), 6.5, 8.), &[VERMILION, 0xffc868, VERMILION]);
}

pub fn cottage(b: &mut Brush) {
    storey(b, 0., 27., 24., BARK);
    let thatch = b.pick(&[STRAW, 0xc89850, 0x708898]);
    print(b, &svg("M-38 -19 L-19 -44 L19 -44 L38 -19 Z"), &roof_inks(b, thatch));
    b.rule((-20., -44.), (20., -44.), 4., BARK);
}

pub fn shrine_gate(b: &mut Brush) {
    for part in [
        "M-26 0 L-22 -58 L-17 -58 L-19 0 Z",
        "M26 0 L22 -58 L17 -58 L19 0 Z",
        "M-32 -46 L32 -46 L32 -41 L-32 -41 Z",
        "M-38 -63 Q0 -56 38 -63 L35 -56 Q0 -50 -35 -56 Z",
    ] {
        print(b, &svg(part), &[VERMILION]);
    }
    b.line(&svg("M-40 -65 Q0 -57 40 -65"), 3., KEY);
}

pub fn stone_lantern(b: &mut Brush) {
    let stone = [0xd8d8c8, 0x808c8c];
    for part in [
        "M-14 0 L-5 -8 L-5 -32 L-14 -38 L14 -38 L5 -32 L5 -8 L14 0 Z",
        "M-9 -38 L-9 -53 L9 -53 L9 -38 Z",
        "M-21 -55 Q-7 -57 -3 -65 Q-6 -70 0 -75 Q6 -70 3 -65 Q7 -57 21 -55 L16 -51 L-16 -51 Z",
    ] {
        print(b, &svg(part), &stone);
    }
    print(b, &rect(-4., -49., 8., 8.), &[GOLD]);
}
