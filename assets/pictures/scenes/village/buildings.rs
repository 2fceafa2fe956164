//! Houses, the church and the windmill, each with its foot at the origin.

use super::super::super::{kit::*, motifs::buildings::arch};
use super::palette::{CLOTHES, Palette, TIMBER};
use tiny_skia::Path;

const WALLS: [Colour; 10] = [
    0xb82828, 0xe0a030, 0x982c38, 0x346c9c, 0xd06038, 0x3c8070, 0x8c88a0, 0xd87880, 0x7c4430,
    0xf8ecd4,
];

/// Fills `shape` with rows of stones, bricks, boards or tiles of the given size.
pub fn courses(b: &mut Brush, shape: &Path, colour: Colour, (width, height): Spot) {
    let bounds = shape.bounds();
    b.inside(shape, |b| {
        b.fill(shape, colour.dark(0.3));
        for row in 0..=(bounds.height() / height) as usize {
            let (mut x, y) =
                (bounds.left() - b.range(0., width), bounds.top() + row as f32 * height);
            while x < bounds.right() {
                b.fill(&rect(x, y, width - 0.5, height - 0.6), b.vary(colour, 0.16));
                x += width;
            }
        }
    });
}

fn window(b: &mut Brush, p: &Palette, (x, y): Spot, shutters: Option<Colour>) {
    let (pane, lit) = (rect(x - 4., y - 11., 8., 11.), p.lamps && b.chance(0.88));
    if let Some(colour) = shutters {
        b.fill(&rect(x - 8., y - 11.5, 16., 12.), colour);
    }
    if lit {
        b.glow((x, y - 5.), 11., 0xffa030, 0.5);
    }
    b.line(&pane, 1.8, if lit { TIMBER } else { CREAM });
    b.fade(&pane, &if lit { [0xffb030, 0xfff4b0] } else { [0x202c54, 0x6890b8] });
    let bars = if lit { 0x8c4820 } else { CREAM };
    b.rule((x, y - 11.), (x, y), 0.7, bars);
    b.rule((x - 4., y - 6.), (x + 4., y - 6.), 0.7, bars);
    b.rule((x - 5.5, y + 0.8), (x + 5.5, y + 0.8), 1.8, if p.winter { p.ground } else { 0x2c6c38 });
    for _ in 0..if p.winter { 0 } else { 6 } {
        b.dot((x + b.jitter(5.), y + b.jitter(1.4)), 1., b.pick(&[0xe83038, 0xf888a8]));
    }
}

fn door(b: &mut Brush, p: &Palette, x: f32, colour: Colour) {
    if p.lamps {
        b.squashed(1., 0.35, |b| b.glow((x, 16.), 30., 0xffc050, 0.8));
    }
    b.line(&arch((x, -1.), 10., 17.), 2., CREAM.dark(0.1));
    b.model(&arch((x, -1.), 10., 17.), colour);
    b.line(&oval((x, -11.5), 2.3, 2.3), 1.5, if p.winter { 0x184828 } else { GOLD });
    b.dot((x + 3., -7.), 0.7, GOLD);
    b.rule((x - 6., 0.), (x + 6., 0.), 2., 0x8c8090);
}

fn shop_window(b: &mut Brush, awning: Colour) {
    b.fill(&rect(-10., -19., 20., 19.), awning.dark(0.4));
    b.fade(&rect(-8.5, -17., 17., 13.), &[0xffb848, 0xfff4c0]);
    for i in 0..5 {
        let x = i as f32 * 4. - 8.;
        b.fill(&oval((x * 0.8, -5.6), 1.4, b.range(1.4, 2.8)), b.pick(&CLOTHES));
        b.rule((x * 0.95, -20.), (x * 1.05, -16.), 4., [awning, CREAM][i % 2]);
    }
}

/// Tiles a roof, or buries it in snow. The corners run from the ridge's left end clockwise.
pub fn roof(b: &mut Brush, p: &Palette, corners: [Spot; 4]) {
    let (shape, [.., right, left]) = (polygon(corners), corners);
    b.rule((left.0 + 3., left.1 + 2.), (right.0 - 5., right.1 + 2.), 4., INK.alpha(0.35));
    b.line(&shape, 2., TIMBER);
    courses(b, &shape, b.pick(&[0xb84c30, 0xc86c38, 0x586080, 0x8c4434, 0xb89050]), (4.5, 3.6));
    if !p.winter {
        return b.fade(&shape, &[CREAM.alpha(0.25), INK.alpha(0.2)]);
    }
    let blanket = polygon(corners.map(|(x, y)| (x, y - 2.2)));
    b.line(&blanket, 3.4, p.turf(0.12));
    b.fade(&blanket, &[p.ground, p.turf(0.12), p.turf(b.range(0.35, 0.6))]);
    for _ in 0..(right.0 - left.0) as usize / 2 {
        let (along, down) = (b.range(0.03, 0.97), b.range(0.15, 0.9));
        let x = lerp(left.0, right.0, along);
        b.fill(&leaf((x, left.1 - 1.), b.range(3., 9.), 1.2, PI), 0xe8f4ff);
        b.fill(&oval((x, left.1 - 2.), b.range(2., 5.), b.range(1., 2.4)), p.turf(0.2));
        let drift = (
            lerp(lerp(corners[0].0, corners[1].0, along), x, down),
            lerp(corners[0].1, left.1, down),
        );
        b.fill(&oval(drift, b.range(2., 5.), 0.6), p.turf(b.range(0., 0.7)).alpha(0.5));
    }
}

/// The boards along a gable whose tip is at (`x`, `top`) and whose eaves are at y = `eaves`.
fn verge(b: &mut Brush, p: &Palette, (x, top): Spot, half: f32, eaves: f32) {
    let edge =
        |lift: f32| polyline([(x - half, eaves - lift), (x, top - lift), (x + half, eaves - lift)]);
    b.line(&edge(-2.5), 3., INK.alpha(0.25));
    b.line(&edge(0.), 2.6, TIMBER);
    if p.winter {
        b.line(&edge(2.6), 3.6, p.ground);
    }
}

fn chimney(b: &mut Brush, p: &Palette, (x, y): Spot) {
    courses(b, &rect(x - 4., y - 11., 8., 17.), 0xa84c38, (4., 2.4));
    b.rule((x - 4., y - 11.), (x + 4., y - 11.), 2.6, if p.winter { p.ground } else { TIMBER });
    let phase = b.jitter(PI);
    for puff in (0..if p.lamps && b.chance(0.7) { 16 } else { 0 }).map(|i| i as f32) {
        let centre = (
            x - puff * puff * 0.09 + puff * 0.3 * (puff * 0.6 + phase).sin(),
            y - 15. - puff * 2.8,
        );
        b.dot(centre, 2. + puff * 0.4, 0xece8f8.alpha(0.55 - puff * 0.03));
    }
}

/// A gable end with a wing beside it, in plaster and timber, brick, stone or boards.
pub fn house(b: &mut Brush, p: &Palette) {
    let (floors, bays, style) = (b.pick(&[1, 2, 2, 2, 3]), b.pick(&[2, 2, 3]), b.below(4));
    let (eaves, wing) = (-21. * floors as f32 - 4., 19. * bays as f32 + 4.);
    let (top, facing) = (eaves - b.range(24., 34.), b.pick(&[-1., 1.]));
    let (colour, trim, has_shop) = (b.pick(&WALLS), b.pick(&CLOTHES), b.chance(0.35));
    let colour = if p.winter { colour } else { colour.light(b.pick(&[0.1, 0.4, 0.75])) };
    let (colour, shutters) = if style == 0 {
        (colour.light(0.6), None)
    } else {
        (colour, b.chance(0.4).then_some(trim.dark(0.2)))
    };
    b.at((facing * (22. - wing / 2.), 0.), facing, 0., |b| {
        let gable = polygon([(-44., 0.), (-44., eaves), (-22., top), (0., eaves), (0., 0.)]);
        for (wall, shaded) in [(rect(0., eaves, wing, -eaves), facing < 0.), (gable, facing > 0.)] {
            let tone =
                if shaded { colour.dark(if p.winter { 0.36 } else { 0.22 }) } else { colour };
            match style {
                0 => b.fade(&wall, &[tone, tone.dark(0.12)]),
                _ => courses(b, &wall, tone, [(60., 3.4), (6., 3.), (9., 5.)][style - 1]),
            }
        }
        for floor in 0..floors {
            let y = -21. * floor as f32 - 2.;
            let side = (0..bays).map(|bay| 11.5 + 19. * bay as f32);
            for (bay, x) in [-32., -12.].into_iter().chain(side).enumerate() {
                if style == 0 {
                    b.line(&rect(x - 10., y - 21., 20., 21.), 1.7, TIMBER);
                    b.line(&polyline([(x - 10., y), (x, y - 6.), (x + 10., y)]), 1.2, TIMBER);
                }
                if (floor, bay) == (0, 3) {
                    door(b, p, x, trim);
                } else if floor == 0 && bay < 2 && has_shop {
                    b.at((x, 0.), 1., 0., |b| shop_window(b, trim));
                } else {
                    window(b, p, (x, y - 6.), shutters);
                }
            }
        }
        window(b, p, (-22., eaves - 3.), None);
        roof(b, p, [(-22., top), (wing - 14., top), (wing + 4., eaves), (2., eaves)]);
        verge(b, p, (-22., top), 26., eaves + 2.);
        chimney(b, p, (b.range(-8., wing - 22.), top));
        if b.chance(0.6) {
            let x = wing / 2. - 4.;
            b.fill(&arch((x, eaves - 4.), 13., 18.), colour.dark(0.2));
            b.at((x, eaves - 6.), 0.8, 0., |b| window(b, p, (0., 0.), None));
            verge(b, p, (x, eaves - 23.), 8.5, eaves - 15.);
        }
        for _ in 0..26 {
            let x = b.range(-46., wing + 2.);
            if (x - 30.).abs() > 11. && p.winter {
                b.fill(
                    &oval((x, 1.), b.range(4., 8.), b.range(1.5, 3.5)),
                    p.turf(b.range(0.2, 0.45)),
                );
            } else if (x - 30.).abs() > 9. {
                b.model(&rosette((x, -1.), 4., b.range(3., 6.), 7, 0.3), b.vary(p.shade, 0.3));
                b.dot((x, -3.), 1.2, b.pick(&BRIGHTS));
            }
        }
    });
}

fn stained_glass(b: &mut Brush, foot: Spot, height: f32) {
    let light = arch(foot, 9., height);
    b.glow((foot.0, foot.1 - height / 2.), height, 0xffa030, 0.5);
    b.line(&light, 3., 0x80604c);
    b.inside(&light, |b| {
        b.fill(&light, 0xffe080);
        for _ in 0..22 {
            b.dot(b.within(&light), 1.4, b.pick(&BRIGHTS));
        }
        b.rule(foot, (foot.0, foot.1 - height), 0.7, TIMBER);
    });
}

pub fn church(b: &mut Brush, p: &Palette) {
    let stone = b.pick(&[0xf0c890, 0xe8b078, 0xf8e0b8]);
    courses(b, &rect(0., -52., 104., 52.), stone.dark(0.12), (8., 4.));
    for x in [32., 52., 72., 92.] {
        stained_glass(b, (x, -13.), 28.);
        b.model(&rect(x + 8., -40., 4., 40.), stone.dark(0.2));
    }
    roof(b, p, [(0., -86.), (88., -86.), (109., -51.), (0., -51.)]);
    courses(b, &rect(-48., -34., 32., 34.), stone.dark(0.3), (8., 4.));
    stained_glass(b, (-33., -8.), 18.);
    roof(b, p, [(-36., -56.), (-16., -56.), (-16., -34.), (-52., -34.)]);
    let tower = rect(-19., -142., 38., 142.);
    courses(b, &tower, stone, (7., 4.));
    b.blend(&tower, (-19., 0.), (12., 0.), &[INK.alpha(0.35), INK.alpha(0.)]);
    b.at((0., 0.), 1.7, 0., |b| door(b, p, 0., 0xa02828));
    stained_glass(b, (0., -46.), 26.);
    for x in [-8., 8.] {
        b.fade(&arch((x, -116.), 10., 20.), &[TIMBER, 0xe89038]);
        b.fill(&arch((x, -121.), 6., 8.), GOLD);
    }
    b.dot((0., -95.), 12., GOLD.dark(0.2));
    b.dot((0., -95.), 10.3, 0x20386c);
    for hour in 0..12 {
        b.dot(polar((0., -95.), 8.3, hour as f32 * TAU / 12.), 0.8, GOLD);
    }
    b.line(&polyline([polar((0., -95.), 7.5, b.jitter(PI)), (0., -95.), (4., -92.)]), 1.2, GOLD);
    let spire = svg(b.pick(&[
        "M-23 -142 Q-10 -158 0 -232 Q10 -158 23 -142 Z",
        "M-22 -142 L-13 -150 C-36 -172 -8 -182 -5 -196 C-14 -206 -2 -210 0 -232 C2 -210 14 -206 5 -196 C8 -182 36 -172 13 -150 L22 -142 Z",
    ]));
    courses(b, &spire, b.pick(&[0x349c8c, 0xb84030]), (4., 3.6));
    b.blend(&spire, (-18., 0.), (18., 0.), &[INK.alpha(0.55), INK.alpha(0.), CREAM.alpha(0.5)]);
    for y in [-38., -79., -112., -142.] {
        b.rule((-20., y + 1.5), (20., y + 1.5), 2., stone.dark(0.45));
        b.rule((-20.5, y), (20.5, y), 2.2, if p.winter { p.ground } else { stone.light(0.5) });
    }
    b.line(&svg("M0 -228 L0 -248 M-5 -242 L5 -242"), 1.6, GOLD);
    b.dot((0., -231.), 2.6, GOLD);
}

pub fn windmill(b: &mut Brush, p: &Palette) {
    courses(b, &svg("M-22 2 L-12 -66 L12 -66 L22 2 Z"), 0xa84834, (9., 4.));
    b.model(&svg("M-15 -65 Q0 -96 15 -65 Z"), if p.winter { p.ground } else { TIMBER });
    door(b, p, 0., TIMBER);
    window(b, p, (0., -30.), None);
    let turn = b.jitter(PI);
    for sail in 0..4 {
        b.at((0., -68.), 1., turn + sail as f32 * PI / 2., |b| {
            courses(b, &rect(0., -58., 12., 46.), CREAM, (4., 5.));
            b.rule((0., 0.), (0., -60.), 2., TIMBER);
        });
    }
}
