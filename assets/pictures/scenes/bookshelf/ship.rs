//! The arched niche, lined with a sea chart, and the model ship that stands in it.

use super::super::super::kit::*;
use super::books::fleuron;
use super::case::{Case, outline};
use super::lettering::write;
use super::materials::*;
use super::nature::scallop;

pub fn niche(b: &mut Brush, case: &Case) {
    let area = case.niche;
    wood(b, &outline(area), case.timber.mix(SOOT, 0.2));
    let heading = b.pick(&[1., -1.]);
    b.at((area.x() + area.width() / 2., area.bottom()), 1., 0., |b| {
        let arch = turned("M0 -404 C140 -404 258 -360 258 -270 L258 0");
        for side in [-1., 1.] {
            b.at((side * 236., -384.), side, 0., spandrel);
        }
        b.inside(&arch, |b| {
            chart(b);
            b.hazy(0x10283c, 1., |b| b.layer(40, |b| b.at((-13., 0.), heading, 0., ship)));
            b.glow((40., -220.), 330., 0x70b8c8, 0.3);
            b.rim(&arch, (-12., 16.), 18., SOOT.alpha(0.7));
            wood(b, &polygon([(-260., 0.), (-246., -16.), (246., -16.), (260., 0.)]), case.timber);
            b.soft(&oval((-14., -8.), 150., 6.), 5., SOOT.alpha(0.7));
            b.layer(40, |b| b.at((0., -4.), heading, 0., ship));
            for (x, scale, lean) in [(-216., 0.56, -0.1), (-168., 0.34, 0.15), (212., 0.48, 0.1)] {
                b.at((x, -3.), scale, lean, scallop);
            }
        });
        brass_wire(b, &arch, 6.);
        brass(b, &rect(-48., -5., 96., 19.));
        let name = b.pick(&["HALCYON", "PETREL", "MERIDIAN", "ZEPHYR"]);
        write(b, name, (0., 4.5), (80., 9.), SOOT);
    });
}

/// Gilt foliage that spreads from a rosette at the origin, in the top right corner of the niche.
fn spandrel(b: &mut Brush) {
    for stem in ["M0 0 Q-50 -22 -112 -16", "M0 0 Q16 20 16 52"] {
        for (i, spot) in trail(stem).into_iter().enumerate().skip(2) {
            brass(b, &leaf(spot, 19. - i as f32 * 0.7, 5., [-0.9, -2.5][i % 2]));
        }
    }
    brass(b, &rosette((0., 0.), 17., 17., 9, 0.3));
    fleuron(b, (0., 0.), 13., 9, 0x6a4010);
}

fn chart(b: &mut Brush) {
    let sea = b.pick(&[0x143c68, 0x143c68, 0x0c5450, 0x24285c]);
    b.wash(&rect(-264., -410., 528., 410.), sea, 44., 1.4);
    for (x, y, size) in
        [(-250., -130., 75.), (-215., -320., 50.), (265., -90., 70.), (120., -400., 50.)]
    {
        let phase = b.range(0., TAU);
        let coast = polygon((0..90).map(|i| {
            let angle = i as f32 * TAU / 90.;
            let wobble =
                0.2 * (3. * angle + phase).sin() + 0.12 * (8. * angle).sin() + b.jitter(0.06);
            polar((x, y), size * (1. + wobble), angle)
        }));
        b.line(&coast, 9., CREAM.alpha(0.12));
        b.wash(&coast, 0x8c9460, 9., 0.7);
        b.line(&coast, 1., GILT);
    }
    for centre in [(-190., -235.), (196., -270.)] {
        for i in 0..32 {
            b.rule(centre, polar(centre, 520., i as f32 * TAU / 32.), 0.6, GILT.alpha(0.4));
        }
        b.line(&oval(centre, 27., 27.), 2., GILT);
        fleuron(b, centre, 26., 16, 0xd8583c);
        fleuron(b, centre, 38., 8, GILT);
    }
}

/// A three-masted ship on its stand, heading right.
fn ship(b: &mut Brush) {
    let paint = b.pick(&[0x9c1f24, 0x16304c, 0x1c4c3c]);
    let rope = 0xe0c898;
    b.line(&svg("M236 -140 L92 -330 L-12 -372 L-112 -306 L-190 -124 M200 -126 L92 -270 L-12 -300 L-112 -250 M92 -200 L-12 -230"), 0.9, rope);
    b.line(&svg("M140 -98 L238 -140 M-112 -128 L-200 -136 M-112 -206 L-176 -236"), 3.6, 0xb07038);
    for cut in [
        "M230 -142 L104 -312 Q150 -220 160 -158 Q196 -158 230 -142 Z",
        "M196 -128 L100 -256 Q132 -190 130 -136 Q164 -140 196 -128 Z",
        "M-116 -204 L-174 -232 Q-178 -180 -198 -140 L-116 -132 Z",
    ] {
        canvas(b, &svg(cut));
    }
    for (x, top, spread) in [(-112., -312., 38.), (92., -338., 50.), (-12., -378., 58.)] {
        b.rule((x, -80.), (x, top), 4., 0xb07038);
        b.at((x, top), 1., 0., |b| {
            b.model(&svg("M0 -3 Q-14 -9 -26 -2 Q-36 2 -48 -2 Q-36 10 -24 7 Q-12 4 0 9 Z"), 0xd8382c)
        });
        let mut y = top + 18.;
        for (share, depth) in [(0.48, 0.15), (0.68, 0.22), (0.88, 0.28), (1., 0.27)] {
            let (head, foot, drop) =
                (spread * share * 0.82, spread * share * 1.04, (-132. - top) * depth);
            b.at((x, y), 1., -0.05, |b| {
                let (belly, roach) = (drop * 0.5, drop * 0.7);
                canvas(b, &svg(&format!("M{} 0 L{head} 0 Q{} {belly} {foot} {drop} Q8 {roach} {} {drop} Q{} {belly} {} 0 Z", -head, foot + 12., -foot, 8. - head, -head)));
                b.rule((-head - 6., 0.), (head + 6., 0.), 2.6, 0x8a4c20);
            });
            y += drop + 1.;
        }
        for i in 0..5 {
            b.rule((x - 2., -165.), (x - 30. + i as f32 * 7., -84.), 0.8, rope);
        }
        for i in 1..11 {
            let (share, y) = (i as f32 / 11., -165. + i as f32 * 7.4);
            b.rule((x - 2. - 28. * share, y), (x - 2., y), 0.6, rope);
        }
    }
    for x in [-80., 70.] {
        b.at((x, -6.), 1., 0., |b| brass(b, &turned("M9 -24 L3 -16 Q9 -8 4 -4 L13 0")));
    }
    wood(b, &rect(-125., -7., 240., 8.), MAHOGANY);
    hull(b, paint);
}

fn canvas(b: &mut Brush, sail: &tiny_skia::Path) {
    let area = sail.bounds();
    b.inside(sail, |b| {
        across(b, sail, &[0xc8ac80, 0xf0e0bc, 0xfffae8, 0xf0dcb0]);
        for i in 0..(area.width() / 8.) as usize + 1 {
            let x = area.left() + i as f32 * 8.;
            let seam = format!(
                "M{x} {} Q{} {} {x} {}",
                area.top(),
                x + 8.,
                area.top() + area.height() / 2.,
                area.bottom()
            );
            b.line(&svg(&seam), 0.5, MAHOGANY.alpha(0.35));
            b.rule(
                (x + 6., area.top() + 11.),
                (x + 6., area.top() + 16.),
                0.7,
                MAHOGANY.alpha(0.7),
            );
        }
    });
    b.rim(sail, (4., -3.), 5., 0x6a4424.alpha(0.45));
    b.line(sail, 0.8, 0x8a6438);
}

fn hull(b: &mut Brush, paint: Colour) {
    let hull = svg(
        "M-178 -120 L-120 -112 L-118 -98 Q0 -82 110 -96 L112 -105 L166 -110 C156 -70 146 -36 112 -27 L-142 -27 Q-146 -62 -170 -76 Z",
    );
    let strake = |y: f32| svg(&format!("M-185 {} Q0 {} 175 {}", y - 16., y + 14., y - 14.));
    b.inside(&hull, |b| {
        wood(b, &hull, 0xb86c34);
        for (y, width, tint) in [(-98., 28., paint), (-72., 15., 0xe8bc58), (-57., 12., SOOT)] {
            b.line(&strake(y), width, tint);
        }
        for i in 0..6 {
            b.line(&strake(-46. + i as f32 * 5.), 0.6, SOOT.alpha(0.6));
        }
        for y in [-81., -63., -51.] {
            brass_wire(b, &strake(y), 2.2);
        }
        for i in -7..=7 {
            let (x, y) = (i as f32 * 20., -72.5 - (i * i) as f32 * 0.175);
            b.fill(&rect(x - 4.5, y - 4.5, 9., 9.), 0x58140c);
            brass(b, &oval((x, y), 2., 2.));
            fleuron(b, (x + 10., y - 14.), 3.6, 4, GILT);
        }
        for i in 0..4 {
            let pane = rect(-168. + i as f32 * 11.5, -112. + i as f32 * 1.5, 8., 11.);
            b.fill(&pane, 0xffe8a0);
            brass_wire(b, &pane, 1.4);
        }
    });
    b.rim(&hull, (0., -12.), 10., SOOT.alpha(0.55));
    brass_wire(b, &hull, 2.2);
    brass(b, &leaf((158., -84.), 32., 10., 0.8));
    brass(b, &leaf((-176., -120.), 18., 9., -0.1));
}
