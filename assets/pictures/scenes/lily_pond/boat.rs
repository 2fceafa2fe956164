//! The rowing boat and the people in it. The origin is the middle of its waterline.

use super::super::super::kit::*;
use super::{easel::*, palette::*};

const SKIN: Ramp = [0x885060, 0xb87868, 0xe0a080, 0xf4c4a0, 0xffe0c0];

pub fn rowing_boat(e: &mut Easel) {
    let (hull, silk) = e.pick(&[(BLUE, RED), (WOOD, RED), (RED, YELLOW), (BLUE, PINK)]);
    e.mass("M-190 -48 L-164 -76 Q20 -98 215 -72 Q20 -6 -190 -48", 4., LEVEL, &WOOD, (0.3, 0.55));
    for x in (-5..6).map(|i| i as f32 * 28.) {
        e.dab((x, -66.), (30., 3.), 0.2, WOOD[1]);
    }
    e.follow(&trail("M-190 -48 L-164 -76 Q20 -98 215 -72"), (5., 5.), &WOOD, 0.9);
    e.follow(&trail("M84 -104 L-8 -76"), (4., 4.), &WOOD, 0.8);
    parasol(e, &silk);
    lady(e, &silk);
    oarsman(e);
    for strake in 0..9 {
        let t = 1. - strake as f32 / 8.;
        let (stern, belly, bow) = (lerp(-46., -6., t), lerp(-10., 26., t), lerp(-70., -8., t));
        let (left, right) = (lerp(-188., -174., t), lerp(210., 172., t * t));
        let plank = trail(&format!("M{left} {stern} Q30 {belly} {right} {bow}"));
        let light = 0.85 - 0.6 * t - 0.2 * (strake % 2) as f32;
        e.follow(&plank, (8., 8.), if strake == 7 { &WHITE } else { &hull }, light);
    }
    e.follow(&trail("M-190 -49 Q30 -14 214 -73"), (5.5, 5.), &WOOD, 0.9);
    e.follow(&trail("M-172 -2 Q30 32 172 -4"), (4., 4.), &BLUE, 0.);
    e.follow(&trail("M52 -90 L112 24"), (6., 6.), &WOOD, 0.2);
    e.follow(&trail("M54 -91 L114 23"), (3.5, 4.), &WOOD, 0.9);
    e.mass("M104 14 L114 10 L138 42 L116 46", 3., -0.5, &WOOD, (0.5, 1.));
}

/// The underside of an open parasol, with the sun shining through it.
fn parasol(e: &mut Easel, silk: &Ramp) {
    let at = |out: f32, angle: f32| {
        let (u, v) = (78. * out * angle.sin(), 50. * out * angle.cos());
        (-118. + 0.85 * u + 0.52 * v, -190. - 0.52 * u + 0.85 * v)
    };
    for i in 0..120 {
        let angle = TAU * i as f32 / 120.;
        let scallop = 1. - 0.07 * (angle * 5.).sin().abs();
        let spokes = [0.12, 0.35, 0.6, 0.8, 0.93].map(|out| at(out * scallop, angle));
        let light = 0.55 + 0.2 * (angle - 2.).cos() + 0.1 * (i / 12 % 2) as f32;
        e.follow(&spokes, (3., 6.), silk, light);
    }
    for i in 0..70 {
        let angle = TAU * i as f32 / 70.;
        let fringe = at(1.04 - 0.07 * (angle * 5.).sin().abs(), angle);
        e.dab(fringe, (7., 4.), e.range(0., PI), e.tone(&WHITE, 0.85));
        if i % 7 == 0 {
            e.follow(&[0.1, 0.4, 0.7, 0.9].map(|out| at(out, angle)), (1.6, 1.4), silk, 0.15);
        }
    }
    e.follow(&trail("M-120 -192 L-58 -112"), (2.6, 2.6), &WOOD, 0.15);
}

fn lady(e: &mut Easel, ribbon: &Ramp) {
    let dress = if e.season() == Season::Winter { VIOLET } else { WHITE };
    let skirt =
        "M-108 -100 L-80 -102 Q-30 -100 -8 -78 Q10 -56 22 -34 L-136 -40 Q-136 -80 -108 -100";
    e.mass(skirt, 4., -0.9, &dress, (0.3, 1.1));
    for fold in
        ["M-90 -92 Q-50 -80 -30 -42", "M-100 -90 Q-84 -70 -78 -42", "M-64 -92 Q-24 -80 -2 -42"]
    {
        e.follow(&trail(fold), (1.5, 4.), &dress, 0.3);
    }
    e.mass("M-96 -160 L-85 -160 L-86 -142 L-99 -142", 2., 0., &SKIN, (0.2, 0.5));
    let bodice = "M-100 -146 L-84 -145 Q-68 -130 -76 -116 L-82 -98 L-106 -98 Q-120 -136 -100 -146";
    e.mass(bodice, 3., 0.1, &dress, (0.3, 1.05));
    e.follow(&trail("M-82 -99 Q-100 -94 -110 -99 Q-128 -90 -126 -62"), (7., 5.), ribbon, 0.45);
    e.follow(&trail("M-101 -134 Q-96 -106 -86 -107"), (12., 9.), &dress, 0.25);
    e.follow(&trail("M-98 -137 Q-93 -110 -78 -112"), (10., 7.), &dress, 0.95);
    e.follow(&trail("M-76 -112 L-62 -118"), (5.5, 6.), &SKIN, 0.7);
    let face = "M-98 -176 L-78 -177 L-75 -165 L-78 -163 Q-78 -152 -86 -154 Q-98 -158 -98 -176";
    e.mass(face, 1.8, 0.2, &SKIN, (0.35, 0.85));
    e.mass(
        "M-84 -178 Q-92 -170 -96 -158 Q-112 -154 -108 -168 L-102 -178",
        2.,
        0.6,
        &WOOD,
        (0., 0.45),
    );
    e.mass("M-106 -178 Q-108 -196 -92 -195 Q-80 -196 -79 -182", 2.5, 1.4, &YELLOW, (0.5, 0.95));
    e.follow(&trail("M-120 -172 Q-92 -176 -64 -185"), (5., 4.), &YELLOW, 0.85);
    e.follow(&trail("M-105 -181 L-81 -185"), (4., 4.), &BLUE, 0.3);
}

fn oarsman(e: &mut Easel) {
    e.mass("M112 -76 Q70 -88 52 -80 L30 -40 L122 -46", 3.5, 1., &BLUE, (0.25, 0.));
    e.mass("M92 -152 L103 -152 L107 -134 L94 -134", 2., 0., &SKIN, (0.2, 0.5));
    e.mass(
        "M92 -138 L110 -139 Q130 -120 124 -68 L90 -70 Q80 -110 92 -138",
        3.,
        -0.1,
        &WHITE,
        (0.4, 1.),
    );
    e.mass("M106 -138 Q130 -124 125 -66 L91 -68 Q92 -110 106 -138", 3., -0.1, &BLUE, (0., 0.4));
    e.follow(&trail("M107 -125 Q98 -100 68 -94"), (14., 8.), &WHITE, 0.3);
    e.follow(&trail("M106 -128 Q96 -103 68 -97"), (10., 6.), &WHITE, 0.9);
    e.follow(&trail("M66 -94 L53 -90"), (6., 8.), &SKIN, 0.6);
    let face = "M106 -168 L86 -168 L83 -157 L86 -155 Q86 -144 95 -146 Q106 -150 106 -168";
    e.mass(face, 1.8, 0., &SKIN, (0.35, 0.7));
    e.mass("M96 -168 L109 -168 Q110 -156 104 -151 L98 -158", 2., 0., &WOOD, (0.1, 0.3));
    e.mass("M85 -170 L85 -182 L109 -181 L109 -169", 2.5, LEVEL, &YELLOW, (0.55, 1.));
    e.follow(&trail("M86 -172 L108 -171"), (4., 4.), &RED, 0.3);
    e.follow(&trail("M75 -168 L119 -166"), (3.6, 3.6), &YELLOW, 0.85);
}
