//! Things left from a lifetime's hobbies. Each stands at the origin and is about 100 units high.

use super::super::super::kit::*;
use super::books::fleuron;
use super::materials::*;

pub fn fan(b: &mut Brush) {
    let (pivot, silk) = ((0., -24.), b.pick(&[0xc83030, 0x24488c, 0xe07c8c]));
    b.line(&svg("M-22 -1 L22 -1 M-12 -2 L0 -22 L12 -2"), 4., 0x3a1c10);
    for i in -10..10 {
        let (from, to) = (i as f32 * 0.125, (i + 1) as f32 * 0.125);
        b.rule(pivot, polar(pivot, 40., from + 0.06), 2., IVORY);
        let pleat = polygon(
            [(30., from), (73., from), (73., to), (30., to)]
                .map(|(reach, angle)| polar(pivot, reach, angle)),
        );
        b.fill(&pleat, if i % 2 == 0 { silk } else { silk.dark(0.3) });
        b.rule(polar(pivot, 72., from), polar(pivot, 72., to), 2.5, GILT);
        let spot = polar(pivot, 51. + 9. * (from * 5.).sin(), from + 0.06);
        b.fill(&leaf(spot, 12., 3., b.range(0., TAU)), GILT);
        fleuron(b, spot, b.range(3.5, 6.5), 5, CREAM);
    }
    brass(b, &oval(pivot, 3., 3.));
}

pub fn microscope(b: &mut Brush) {
    wood(b, &rect(-28., -8., 56., 8.), MAHOGANY);
    brass_wire(b, &svg("M-18 -10 L18 -10 M12 -10 L12 -30 C30 -40 26 -62 6 -66"), 6.);
    b.at((-12., -36.), 1., 0.28, |b| {
        brass(
            b,
            &turned("M5 -64 L5 -60 L3.5 -59 L3.5 -50 L7 -49 L6 -20 L8 -19 L8 -15 L3 -13 L2 -4"),
        );
        brass_wire(b, &svg("M-12 2 L24 2 M-7 -44 L7 -44"), 3.);
    });
    b.model(&oval((-9., -19.), 8., 4.), 0xb8dce8);
    for knob in [(9., -66.), (12., -30.)] {
        brass(b, &rosette(knob, 6., 6., 14, 0.12));
        b.dot(knob, 1.5, SOOT);
    }
}

pub fn chessmen(b: &mut Brush) {
    let king = "M1.5 -98 L1.5 -94 L5 -94 L5 -91 L1.5 -91 L2 -86 L11 -83 L6 -70 L12 -67 L5 -63 Q4 -34 12 -24 L10 -20 Q18 -14 16 -9";
    let knight = svg(
        "M-12 -9 Q-14 -20 -8 -24 Q-12 -34 -2 -47 L-14 -43 L-18 -49 L-6 -63 L-4 -70 L1 -65 C18 -60 14 -36 9 -24 Q16 -18 13 -9 Z",
    );
    let pawn = "M0 -52 Q11 -48 4 -39 L8 -36 L3 -34 Q3 -20 11 -14 L11 -9";
    for (x, piece, tint) in
        [(2., turned(king), IVORY), (-21., knight, 0xc03024), (27., turned(pawn), 0xc03024)]
    {
        b.at((x, 0.), 1., 0., |b| {
            across(
                b,
                &piece,
                &[tint.mix(SOOT, 0.6), tint.mix(SOOT, 0.2), tint.light(0.3), tint.mix(SOOT, 0.3)],
            );
            b.line(&piece, 0.5, SOOT);
        });
    }
    for i in 0..16 {
        let square = rect((i % 8) as f32 * 9.5 - 38., (i / 8) as f32 * 4.5 - 9., 9.5, 4.5);
        b.fill(&square, [IVORY, 0x3a1c10][(i + i / 8) % 2]);
    }
}

pub fn amethyst(b: &mut Brush) {
    let tint = b.pick(&[0x9450c8, 0x30ac9c]);
    for (x, scale, lean) in [
        (2., 0.88, 0.05),
        (-7., 0.66, -0.36),
        (10., 0.6, 0.42),
        (-14., 0.36, -0.6),
        (16., 0.32, 0.7),
        (0., 0.42, -0.1),
    ] {
        b.at((x, -10.), scale, lean, |b| {
            for (facet, tone) in [
                ("M-9 0 L-14 -78 L0 -100 L-5 -74 L-3 0 Z", tint.dark(0.5)),
                ("M-3 0 L-5 -74 L0 -100 L7 -75 L4 0 Z", tint),
                ("M4 0 L7 -75 L0 -100 L14 -79 L9 0 Z", tint.light(0.45)),
            ] {
                b.fade(&svg(facet), &[tone.dark(0.15), tone, tone.light(0.7)]);
                b.line(&svg(facet), 0.7, CREAM.alpha(0.6));
            }
        });
    }
    b.wash(&turned("M0 -15 L14 -13 L24 -16 L33 -8 L30 0"), 0x9c8c7c, 4., 1.);
}

pub fn inkwell(b: &mut Brush) {
    b.at((-5., -22.), 1., 0.2, |b| {
        for i in 0..64 {
            let (y, side) = (-16. - i as f32 * 0.85, [-1., 1.][i % 2]);
            let length = 7. + 13. * (i as f32 / 22.).sin();
            b.fill(
                &leaf((0., y), length, 2.2, side * 0.6),
                if i % 14 < 4 { 0x9c5c2c } else { IVORY },
            );
        }
        b.fill(&taper("M0 6 Q-1 -30 0 -76", 2.), 0xd8c090);
    });
    let well = turned("M8 -30 L8 -25 L21 -20 L23 -5 L19 0");
    b.fade(&well, &[0xc8e8f0, 0x3c70c8, 0x182460]);
    b.line(
        &svg("M-21 -20 L-12 0 L0 -20 L12 0 L21 -20 M-20 -2 L-11 -21 L0 0 L11 -21 L20 -2"),
        0.5,
        CREAM.alpha(0.7),
    );
    glaze(b, &well);
    brass(b, &rect(-10., -31., 20., 6.));
}

pub fn violin(b: &mut Brush) {
    b.line(&svg("M-17 -1 L-10 -8 M17 -1 L10 -8"), 2.5, 0x3a1c10);
    let body = turned("M0 -66 C16 -67 18 -54 14 -47 C7 -45 8 -34 16 -32 C24 -14 18 -2 0 -2");
    b.radiate(&body, (4., -28.), 38., &[0xf4a840, 0xc86420, 0x70240c]);
    glaze(b, &body);
    b.line(&body, 0.8, GILT);
    b.line(&svg("M-7 -38 C-3 -40 -8 -22 -11 -25 M7 -38 C3 -40 8 -22 11 -25 M-6 -93 L6 -92 M-6 -89 L6 -88"), 1.3, SOOT);
    b.model(&turned("M0 -102 Q6 -100 2.5 -95 L2.5 -84"), 0xc86420);
    b.fill(&turned("M2 -86 L4 -42"), SOOT);
    b.fill(&turned("M4 -22 L1.5 -4"), SOOT);
    b.line(
        &svg("M-1.4 -86 L-3 -22 M-0.5 -86 L-1 -22 M0.5 -86 L1 -22 M1.4 -86 L3 -22 M-4 -30 L4 -30"),
        0.35,
        IVORY,
    );
}
