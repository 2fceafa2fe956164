//! An antique hand-coloured botanical plate: a bouquet among flowers, fruit, fungi and insects.

mod blooms;
mod creatures;
mod harvest;
mod layout;
mod pen;
mod plants;
mod sheet;

use super::super::kit::*;
use layout::Plate;
use {blooms::*, creatures::*, harvest::*, pen::*, plants::*};

pub const STANDARD: Edition = Edition { seed: 3, season: Season::Summer, light: Light::Noon };

type Specimen = fn(&mut Pen);

const PLANTS: [Specimen; 16] = [
    |p| flowering(p, iris, (135., 8.), STRAP),
    |p| flowering(p, poppy, (68., 15.), JAGGED),
    |p| flowering(p, tulip, (120., 15.), STRAP),
    |p| flowering(p, sunflower, (66., 22.), TOOTHED),
    |p| flowering(p, lily, (70., 8.), STRAP),
    |p| flowering(p, rose, (56., 17.), TOOTHED),
    |p| flowering(p, daffodil, (130., 6.), STRAP),
    |p| flowering(p, thistle, (70., 15.), JAGGED),
    |p| flowering(p, anemone, (58., 15.), PINNA),
    |p| flowering(p, dahlia, (60., 18.), TOOTHED),
    |p| flowering(p, cornflower, (66., 5.), STRAP),
    |p| flowering(p, hydrangea, (64., 21.), TOOTHED),
    |p| flowering(p, daisy, (56., 10.), LOBED),
    foxglove,
    fern,
    bluebell,
];
const FINDS: [Specimen; 18] = [
    fly_agaric,
    grapes,
    lemon,
    nest,
    pomegranate,
    strawberry,
    pear,
    cep,
    apple,
    cherries,
    chanterelle,
    bramble,
    oak,
    bonnets,
    holly,
    pine_cone,
    dragonfly,
    wheat,
];

pub fn paint(edition: Edition) -> tiny_skia::Pixmap {
    let mut b = Brush::of(edition);
    let mut plate = Plate::new();
    b.layer(1, sheet::paper);
    b.layer(2, |b| centrepiece(b, &mut plate));
    b.layer(3, |b| specimens(b, &mut plate));
    b.layer(4, |b| fill_gaps(b, &mut plate));
    sheet::aged(b.finish_smooth(), edition.light)
}

fn centrepiece(b: &mut Brush, plate: &mut Plate) {
    let blooms: &[Bloom] = match b.season() {
        Season::Spring => &[peony, tulip, daffodil, anemone, rose, iris, tulip, hellebore],
        Season::Summer => {
            &[rose, poppy, hydrangea, peony, lily, anemone, daisy, rose, tulip, iris, peony]
        }
        Season::Autumn => &[sunflower, dahlia, rose, hydrangea, dahlia, daisy, lily],
        Season::Winter => &[peony, hellebore, anemone, rose, hellebore, pansy, daffodil],
    };
    let x = WIDTH / 2. + b.pick(&[0., 0., -200., 200.]);
    plate.place(b, (x, 440.), |p| p.at(ORIGIN, 1.2, p.jitter(0.06), |p| bouquet(p, blooms)));
    plate.place(b, (x, 830.), sheet::title);
}

/// The `i`th of a series of points that spread evenly over the plate.
fn scatter(i: usize, start: Spot) -> Spot {
    ((start.0 + i as f32 * 0.7549).fract() * WIDTH, (start.1 + i as f32 * 0.5698).fract() * HEIGHT)
}

fn specimens(b: &mut Brush, plate: &mut Plate) {
    let start = (b.range(0., 1.), b.range(0., 1.));
    let (first, stride) = (b.below(PLANTS.len()), b.pick(&[1, 3, 5, 7]));
    for i in 0..PLANTS.len() {
        let plant = PLANTS[(first + i * stride) % PLANTS.len()];
        plate.figure(b, scatter(i, start), 1.2 - 0.015 * i as f32, 0.2, plant);
    }
    let first = b.below(FINDS.len());
    for i in 0..FINDS.len() {
        plate.figure(b, scatter(i + 15, start), 1.1, 0.25, FINDS[(first + i) % FINDS.len()]);
        if i % 3 == 0 {
            plate.figure(b, scatter(i / 3 + 40, start), 0.95, 0.6, |p| butterfly(p, i / 3));
        }
    }
    let small =
        [beetle, egg, feather, pansy, beetle, snail, pea_pod, egg, bee, hellebore, dragonfly];
    for i in 0..34 {
        let (gap, radius) = plate.widest_gap();
        plate.figure(b, gap, (radius / 36.).min(1.), 0.9, |p| {
            if i % 5 == 0 { butterfly(p, 6 + i / 5) } else { small[(i - i / 5) % small.len()](p) }
        });
    }
}

fn fill_gaps(b: &mut Brush, plate: &mut Plate) {
    let fallen_leaf: Specimen = |p| {
        let colour = p.pick(&[green(p), green(p), 0xc8782c, 0xb4442c, 0xd0a838]);
        p.stem(&[ORIGIN, (2., 14.)], 1.5, TWIG);
        p.blade(
            ORIGIN,
            0.,
            (85., 21.),
            p.jitter(0.2),
            p.pick(&[LOBED, TOOTHED, OVATE]),
            tones(colour),
        );
    };
    let floret: Specimen = |p| {
        let colour = p.pick(&[0x78a0dc, 0xeca0b0, 0xf0c83c, 0xa884c8]);
        whorl(p, 5, (34., 17.), PETAL, [CREAM, colour, colour]);
        p.berry(ORIGIN, 7., GOLD);
    };
    let sprig: Specimen = |p| {
        let colour = p.pick(&[0xc82c24, 0x3c4c8c, 0xe4882c]);
        let curve = shoot(p, (8., -70.), 3, (44., 11.), OVATE);
        [-1.6, 1.6, 0.]
            .into_iter()
            .for_each(|angle| p.berry(polar(curve[16], 9., angle), 9., colour));
    };
    let fillers = [
        fallen_leaf,
        beetle,
        sprig,
        egg,
        floret,
        |p| butterfly(p, p.below(8)),
        fallen_leaf,
        sprig,
        floret,
        beetle,
        fallen_leaf,
        bee,
        cornflower,
    ];
    for i in 0..110 {
        let (gap, radius) = plate.widest_gap();
        let scale = (radius / 38.).clamp(0.2, 0.8) * b.range(0.75, 1.1);
        plate.place(b, gap, |p| p.at(ORIGIN, scale, p.jitter(PI), fillers[i % fillers.len()]));
    }
}
