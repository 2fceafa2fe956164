//! The central panel: a vase of flowers under an arch. The origin is the middle of the panel.

use super::super::super::kit::*;
use super::flora::*;
use super::palette::*;

/// Where the stems leave the vase.
const MOUTH: Spot = (0., 128.);
const ARCH: &str = "M-330 460 L-330 -230 C-330 -270 -310 -290 -280 -294 C-280 -340 -240 -362 -200 -356 \
    C-180 -400 -130 -404 -100 -396 C-70 -420 -24 -412 0 -440 C24 -412 70 -420 100 -396 \
    C130 -404 180 -400 200 -356 C240 -362 280 -340 280 -294 C310 -290 330 -270 330 -230 L330 460 Z";

pub fn paint(b: &mut Brush) {
    let spandrel = match b.season() {
        Season::Spring => [RED, WHITE, TURQUOISE, NAVY, WHITE],
        Season::Summer => [COBALT, WHITE, YELLOW, OCHRE, WHITE],
        Season::Autumn => [PLUM, WHITE, YELLOW, RED, YELLOW],
        Season::Winter => [TURQUOISE, WHITE, COBALT, WHITE, NAVY],
    };
    let p = &Palette::new(spandrel);
    let panel = rect(-320., -448., 640., 896.);
    b.inside(&panel, |b| {
        b.fill(&panel, p.ground);
        mirrored(b, |b| {
            for (x, y, size) in [
                (274., -352., 0.82),
                (196., -386., 0.56),
                (130., -408., 0.38),
                (78., -416., 0.3),
                (302., -304., 0.42),
            ] {
                b.at((x, y), size, 0., |b| scroll(b, p));
            }
        });
        b.line(&svg(ARCH), 17., NAVY);
        b.line(&svg(ARCH), 13., YELLOW);
        inked(b, &svg(ARCH), WHITE, 2.);
        b.fill(&svg(ARCH), WHITE);
        b.inside(&svg(ARCH), tendrils);
        floor(b, p);
        bouquet(b);
        vase(b);
        mirrored(b, |b| b.at((222., 414.), 1.25, 0., |b| posy(b, p)));
    });
}

/// The pale spirals that cover the ground behind the bouquet.
fn tendrils(b: &mut Brush) {
    let pale = SKY;
    let p = Palette::new([WHITE, pale, WHITE, SKY, pale]);
    for row in 0..20 {
        for column in 0..14 {
            let centre =
                (50. * column as f32 - 335. + 25. * (row % 2) as f32, 44. * row as f32 - 430.);
            b.at(centre, b.pick(&[-0.4, 0.4]), b.jitter(PI), |b| {
                b.hazy(0xc8dcec, 0.55, |b| b.at((0., 50.), 1., 0., |b| scroll(b, &p)));
            });
        }
    }
}

fn floor(b: &mut Brush, p: &Palette) {
    inked(b, &rect(-324., 396., 648., 56.), NAVY, 2.);
    for i in -8..=8_i8 {
        b.at((f32::from(i) * 40., 446.), 0.36, 0., |b| {
            palmette(b, &Palette { leaf: p.ground, ..*p })
        });
    }
    inked(b, &rect(-324., 394., 648., 11.), YELLOW, 1.5);
}

fn bloom_colours(b: &Brush) -> Palette {
    let petals = match b.season() {
        Season::Spring => [RED, COBALT, RED, COBALT, 0xd85060],
        Season::Summer => [YELLOW, RED, COBALT, OCHRE, COBALT],
        Season::Autumn => [OCHRE, RED, PLUM, YELLOW, 0x9c2c24],
        Season::Winter => [COBALT, NAVY, COBALT, TURQUOISE, RED],
    };
    let main = b.pick(&petals);
    let second = if [COBALT, NAVY].contains(&main) {
        b.pick(&[TURQUOISE, SKY])
    } else {
        b.pick(&[COBALT, YELLOW])
    };
    Palette::new([WHITE, main, second, RED, b.pick(&[GREEN, GREEN, 0x188880])])
}

/// Places flower heads with room between them, largest first. Returns their centres and radii.
fn arrange(b: &Brush) -> Vec<(Spot, f32)> {
    let mut heads = vec![((0., b.range(-130., -70.)), 66.), ((0., -356.), 50.)];
    for (radius, tries) in [(48., 14), (39., 900), (29., 900), (15., 400)] {
        for _ in 0..tries {
            let (x, y) = (b.range(radius * 0.9, 312. - radius), b.range(-400., 185. - radius));
            let in_crown = (x / (360. - radius)).hypot((y + 60.) / (350. - radius)) < 1.;
            let clear = |&((u, v), other): &(Spot, f32)| (x - u).hypot(y - v) > radius + other + 3.;
            if in_crown && (y < 75. - radius * 0.7 || x > 150. + radius) && heads.iter().all(clear)
            {
                heads.extend([((x, y), radius), ((b.jitter(4.) - x, y + b.jitter(4.)), radius)]);
            }
        }
    }
    heads
}

fn bouquet(b: &mut Brush) {
    let heads = arrange(b);
    let lean = |(x, y): Spot| x.atan2(60. - y) * (1.1 + y.max(0.) / 900.);
    for &(centre, radius) in &heads {
        let (root, p) = (polar(centre, -radius * 0.9, lean(centre)), bloom_colours(b));
        let pull = polar(root, -0.4 * root.0.hypot(root.1 - MOUTH.1), lean(centre));
        let start = centre.0 / 9.;
        let stem = trail(&format!(
            "M{start} {} C{start} -10 {} {} {} {}",
            MOUTH.1, pull.0, pull.1, root.0, root.1
        ));
        let line = polyline(stem.iter().copied().chain([centre]));
        b.line(&line, 0.6 + radius / 17., p.leaf.dark(0.3));
        for i in [7, 11, 13, 15] {
            let heading = (stem[i + 1].0 - stem[i].0).atan2(stem[i].1 - stem[i + 1].1);
            let side = b.pick(&[-1., 1.]);
            if radius > 30. && i >= 11 && b.chance(0.4) {
                b.at(stem[i], side * b.range(0.7, 0.95), heading + side * 0.55, |b| saz(b, &p));
            } else {
                inked(b, &leaf(stem[i], b.range(20., 32.), 10., heading + side * 0.7), p.leaf, 1.);
            }
        }
    }
    let extra: Motif = if b.season() == Season::Autumn { pomegranate } else { hyacinth };
    let kinds = [tulip, carnation, tulip, carnation, extra];
    for (i, &(centre, radius)) in heads.iter().enumerate().rev() {
        let p = &bloom_colours(b);
        if radius < 20. {
            b.at(centre, radius / 52., 0., |b| {
                rose(b, &Palette { second: WHITE, accent: YELLOW, ..*p })
            });
        } else if i == 0 || i / 2 % 6 == 5 {
            b.at(centre, radius / 56., 0., |b| {
                around(b, 16, 0., |b| inked(b, &leaf((0., -34.), 29., 15., 0.), p.second, 1.2));
                rose(b, p);
            });
        } else {
            let root = polar(centre, -radius * 1.05, lean(centre));
            b.at(root, radius / 47., lean(centre), |b| kinds[i / 2 % 6](b, p));
        }
    }
}

fn vase(b: &mut Brush) {
    let body = svg(b.pick(&[
        "M-62 116 C-28 150 -34 176 -60 190 C-140 220 -128 316 -34 356 Q-22 374 -66 396 L66 396 Q22 374 34 356 C128 316 140 220 60 190 C34 176 28 150 62 116 Z",
        "M-84 116 C-50 140 -56 176 -80 196 C-132 226 -120 320 -26 352 Q-16 376 -74 396 L74 396 Q16 376 26 352 C120 320 132 226 80 196 C56 176 50 140 84 116 Z",
    ]));
    let p = &Palette::new([b.pick(&[COBALT, COBALT, 0x107880]), WHITE, TURQUOISE, RED, WHITE]);
    mirrored(b, |b| {
        let handle = svg(
            "M44 160 C70 120 132 124 130 170 C128 200 104 204 98 226 M130 170 C128 146 100 150 106 168",
        );
        b.line(&handle, 12., NAVY);
        b.line(&handle, 8., YELLOW);
    });
    b.inside(&body, |b| {
        b.fill(&body, p.ground);
        mirrored(b, |b| {
            b.at((48., 280.), 0.5, 1.4, |b| scroll(b, p));
            b.at((62., 248.), 0.42, 0.7, |b| hyacinth(b, p));
            b.at((30., 322.), 0.5, 0.75, |b| saz(b, p));
            b.at((34., 240.), 0.34, 1., |b| tulip(b, p));
        });
        for i in -5..=5_i8 {
            let x = f32::from(i);
            inked(
                b,
                &leaf((x * 5., 362.), 46., 13., x * 0.22),
                [WHITE, TURQUOISE][i as usize % 2],
                1.2,
            );
            inked(b, &leaf((x * 5., 362.), 40., 11., PI - x * 0.22), WHITE, 1.2);
            b.at((x * 22., 176.), 0.42, 0., |b| tulip(b, p));
        }
        for y in [122., 192., 360.] {
            inked(b, &rect(-130., y - 8., 260., 16.), YELLOW, 1.6);
            for i in -7..=7_i8 {
                blossom(b, (f32::from(i) * 14., y), 5.5, RED, WHITE);
            }
        }
        inked(b, &rosette((0., 262.), 46., 54., 16, 0.1), YELLOW, 1.6);
        inked(b, &oval((0., 262.), 37., 45.), WHITE, 1.4);
        b.at((0., 298.), 0.62, 0., |b| {
            carnation(b, &Palette::new([WHITE, RED, COBALT, RED, GREEN]))
        });
    });
    b.rim(&body, (-12., -4.), 9., NAVY.alpha(0.5));
    b.line(&body, 2.4, NAVY);
}

/// A small pot of flowers, standing at the origin.
fn posy(b: &mut Brush, p: &Palette) {
    let colours = bloom_colours(b);
    mirrored(b, |b| {
        b.line(&svg("M0 -60 L0 -120 M2 -60 Q8 -90 24 -98"), 2., GREEN);
        b.at((8., -62.), 0.56, 1., |b| saz(b, &colours));
        b.at((23., -97.), 0.42, 0.8, |b| carnation(b, &colours));
    });
    b.at((0., -116.), 0.5, 0., |b| tulip(b, &bloom_colours(b)));
    inked(
        b,
        &svg("M-32 -68 L32 -68 Q34 -34 9 -26 L20 -15 L-20 -15 L-9 -26 Q-34 -34 -32 -68 Z"),
        p.ground,
        1.8,
    );
    for x in [-19., 0., 19.] {
        blossom(b, (x, -54.), 8., WHITE, NAVY);
    }
}
