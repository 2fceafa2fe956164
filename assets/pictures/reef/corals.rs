//! Corals, sponges and seaweed, each rooted at the origin and up to about 130 canvas units high.

use super::super::kit::*;

pub type Coral = fn(&mut Brush, Colour);

pub const TALL: [Coral; 5] = [staghorn, sea_fan, tubes, sea_grass, sea_fan];
pub const LOW: [Coral; 4] = [brain, anemone, plates, polyps];

pub fn rock(b: &mut Brush, colour: Colour) {
    b.wash(&rosette((0., 0.), 68., 42., 7, 0.12), colour, 12., 1.3);
    let crust = b.pick(&BRIGHTS);
    for _ in 0..26 {
        let spot = (b.jitter(52.), b.jitter(28.));
        b.line(&oval(spot, b.range(1., 3.5), b.range(1., 3.)), 1.5, crust.mix(colour, 0.35));
    }
}

fn branch(b: &mut Brush, root: Spot, angle: f32, forks: u8, colour: Colour) {
    let thickness = 5. + 1.7 * f32::from(forks);
    let tip = polar(root, b.range(17., 29.), angle);
    let tone = colour.light(0.35 - 0.1 * f32::from(forks));
    b.rule((root.0 - 1.5, root.1), (tip.0 - 1.5, tip.1), thickness, tone.dark(0.45));
    b.rule(root, tip, thickness - 1.5, tone);
    if forks == 0 {
        b.dot(tip, 2.6, colour.light(0.8));
        return;
    }
    for side in [-1., 1.] {
        branch(b, tip, angle * 0.85 + side * b.range(0.25, 0.6), forks - 1, colour);
    }
    b.dot(polar(root, 10., angle), 1.3, colour.light(0.7));
}

fn staghorn(b: &mut Brush, colour: Colour) {
    branch(b, (-6., 5.), -0.7, 3, colour.dark(0.2));
    branch(b, (6., 5.), 0.7, 3, colour.dark(0.2));
    branch(b, (0., 5.), 0., 4, colour);
}

fn vein(b: &mut Brush, root: Spot, angle: f32, forks: u8, colour: Colour) {
    let tip = polar(root, b.range(7., 13.) + 3. * f32::from(forks), angle);
    b.rule(root, tip, 1.1 + 0.45 * f32::from(forks), colour.light(0.5 - 0.11 * f32::from(forks)));
    if forks > 0 {
        for side in [-1., 1.] {
            vein(b, tip, angle + side * b.range(0.12, 0.42), forks - 1, colour);
        }
    }
}

fn sea_fan(b: &mut Brush, colour: Colour) {
    b.fade(
        &rosette((0., -54.), 70., 50., 13, 0.14),
        &[colour.dark(0.15).alpha(0.75), colour.dark(0.6).alpha(0.4)],
    );
    for lean in [-0.75, -0.25, 0.25, 0.75] {
        vein(b, (0., 4.), lean, 5, colour);
    }
}

fn tubes(b: &mut Brush, colour: Colour) {
    let tube = svg("M-6 4 C-16 -30 -15 -70 -11 -100 L11 -100 C15 -70 16 -30 6 4 Z");
    for (lean, scale) in
        [(-0.2, 1.1), (0.15, 1.2), (0.48, 0.85), (-0.55, 0.8), (-0.05, 0.7), (0.4, 0.5)]
    {
        b.at((lean * 30., 0.), scale * b.range(0.85, 1.05), lean, |b| {
            b.blend(&tube, (-14., 0.), (14., 0.), &[colour.dark(0.55), colour, colour.light(0.3)]);
            for _ in 0..18 {
                b.dot(
                    (b.jitter(9.), b.range(-90., -16.)),
                    b.range(0.8, 2.),
                    colour.light(0.6).alpha(0.7),
                );
            }
            b.fill(&oval((0., -100.), 12.5, 6.5), colour.light(0.55));
            b.fill(&oval((0., -100.), 9., 4.), colour.dark(0.7));
        });
    }
}

fn sea_grass(b: &mut Brush, colour: Colour) {
    let blade = svg("M-3 4 C-22 -40 14 -70 -2 -125 C30 -70 -6 -40 4 4 Z");
    for _ in 0..16 {
        b.at((b.jitter(18.), 0.), b.range(0.6, 1.15) * b.pick(&[-1., 1.]), b.jitter(0.55), |b| {
            let green = b.vary(0x40b868, 0.5);
            b.fade(&blade, &[colour.light(0.3), green, green.dark(0.5)]);
        });
    }
}

fn brain(b: &mut Brush, colour: Colour) {
    let (dome, centre) = (oval((0., -20.), 52., 41.), (6., -30.));
    b.fill(&dome, colour.dark(0.45));
    b.inside(&dome, |b| {
        for ring in 0..7 {
            let (reach, folds) = (3. + 9.5 * ring as f32, 3. + 4. * ring as f32);
            let ridge = (0..200)
                .map(|i| TAU * i as f32 / 200.)
                .map(|angle| polar(centre, reach + 2.8 * (angle * folds).sin(), angle));
            let ridge = polygon(ridge);
            b.line(&ridge, 5., colour);
            b.line(&ridge, 1.4, colour.light(0.6));
        }
        b.radiate(&dome, (14., -40.), 75., &[CREAM.alpha(0.25), INK.alpha(0.), INK.alpha(0.6)]);
    });
}

fn anemone(b: &mut Brush, colour: Colour) {
    let arm = svg("M0 0 C-10 -22 10 -36 2 -60");
    for i in 0..64 {
        let near = i as f32 / 64.;
        b.at(
            (b.jitter(16.), -4.),
            1.2 - near * 0.7,
            ((i as f32 * 0.618).fract() - 0.5) * 3.,
            |b| {
                b.line(&arm, 8., colour.dark(0.5));
                b.line(&arm, 6., colour.dark(0.25).mix(colour.light(0.3), near));
                b.dot((2., -60.), 4.4, colour.light(0.75));
            },
        );
    }
}

fn plates(b: &mut Brush, colour: Colour) {
    for i in 0..5 {
        let (spot, across) = (([-15., 17.][i % 2], 4. - 16. * i as f32), 52. - 5. * i as f32);
        b.at(spot, 1., b.jitter(0.2), |b| {
            b.squashed(1., 0.38, |b| {
                b.fill(&rosette((0., 14.), across, across, 12, 0.1), colour.dark(0.6));
                let plate = rosette((0., 0.), across, across, 12, 0.1);
                b.radiate(&plate, (0., 0.), across, &[colour.dark(0.5), colour, colour.light(0.2)]);
                b.line(&plate, 3., colour.light(0.7));
                for rib in 0..24 {
                    b.fill(
                        &leaf((0., 0.), across * 0.9, 1.6, TAU * rib as f32 / 24.),
                        colour.light(0.5),
                    );
                }
            })
        });
    }
}

fn polyps(b: &mut Brush, colour: Colour) {
    let heart = b.pick(&BRIGHTS);
    for i in (0..20).rev() {
        let (x, y) = polar((0., 0.), 11. * (i as f32).sqrt(), i as f32 * 2.4);
        let (spot, size) = ((x, y * 0.7 - 24.), b.range(10., 15.));
        b.dot((spot.0 - 1., spot.1 + 2.), size, colour.dark(0.6));
        b.radiate(
            &rosette(spot, size, size, 12, 0.3),
            spot,
            size,
            &[heart, colour.dark(0.35), colour, colour.light(0.6)],
        );
        b.dot(spot, 3., heart.light(0.3));
    }
}

pub fn kelp(b: &mut Brush, colour: Colour) {
    let (mut spot, phase) = ((0., 0.), b.jitter(PI));
    for i in 0..24 {
        let angle = 0.3 * (phase + i as f32 * 0.35).sin();
        let next = polar(spot, 14., angle);
        let lean = angle + [-0.6, 0.6][i % 2];
        super::super::motifs::flowers::veined_leaf(
            b,
            next,
            b.range(42., 58.),
            lean,
            b.vary(colour, 0.35),
        );
        b.rule(spot, next, 2.5, colour.dark(0.3));
        spot = next;
    }
}
