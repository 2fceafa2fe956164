//! People in profile, facing left, with their feet at the origin. They are drawn in centimetres.

use super::super::super::kit::*;

const SKINS: [Colour; 4] = [0xf0bc98, 0xe4a880, 0xf0bc98, 0xa86c48];
const DRESSES: [Colour; 5] = [0xc83040, 0x2c84a0, 0xe0a030, 0x8458a8, 0xe07880];
const TWEEDS: [Colour; 4] = [0x8c6844, 0x58647c, 0x647048, 0xb09468];

/// Paints a rounded form that is lit from the right.
fn form(b: &mut Brush, outline: &str, colour: Colour) {
    let shape = svg(outline);
    b.fill(&shape, colour);
    b.rim(&shape, (5., -1.), 3.5, colour.dark(0.65).alpha(0.75));
    b.rim(&shape, (-2., 1.5), 1.5, colour.light(0.6).alpha(0.7));
}

pub fn head(b: &mut Brush, skin: Colour, hat: Colour, brimmed: bool) {
    let face = "M-3 -145 L-3 -151 Q-9 -150 -9 -154 L-9.5 -158 L-11.5 -159 L-9 -164 Q-9 -174 1 -174 Q11 -172 9 -161 L6 -153 L7 -145 Z";
    b.model(&svg(face), skin);
    let hair = svg("M-6 -170 L9 -171 Q13 -160 7 -153 Q3 -156 3 -162 L-2 -162 Z");
    b.model(&hair, b.pick(&[0x583420, 0x282028, 0x7c4424]));
    b.line(&svg("M-7.5 -163 L-5.5 -163 M-9 -155.5 L-7 -155.5"), 0.7, skin.dark(0.65));
    if brimmed {
        form(
            b,
            "M-18 -166 L-9 -170 Q-9 -181 0 -179 Q10 -181 10 -170 L18 -166 Q0 -165 -18 -166 Z",
            hat,
        );
        b.rule((-8.5, -170.5), (9.5, -170.5), 2.4, hat.dark(0.65));
    } else {
        form(b, "M-17 -166 L-9 -170 L-11 -177 Q2 -180 12 -174 L10 -166 Z", hat);
    }
}

/// Paints the near arm, either raised or hanging down.
fn arm(b: &mut Brush, sleeve: Colour, skin: Colour, raised: bool) {
    if raised {
        b.model(&oval((-33., -169.), 3.4, 6.), skin);
        form(
            b,
            "M6 -142 Q8 -132 -2 -130 L-24 -132 Q-29 -134 -31 -142 L-36 -164 L-29 -166 L-21 -142 Z",
            sleeve,
        );
    } else {
        b.model(&oval((-3., -80.), 3.6, 5.6), skin);
        form(b, "M-2 -140 Q6 -147 11 -137 L12 -112 L2 -84 L-7 -86 L0 -113 Z", sleeve);
    }
}

fn man(b: &mut Brush, coat: Colour, trousers: Colour) {
    form(b, "M0 -90 L15 -90 L13 -48 L17 -5 L6 -5 L1 -46 Z", trousers.dark(0.2));
    form(b, "M-14 -90 L5 -90 L-1 -48 L-3 -4 L-15 -4 L-14 -48 Z", trousers);
    form(
        b,
        "M-15 -6 L-3 -6 L-2 1 L-26 1 Q-26 -3 -15 -6 Z M6 -7 L17 -7 L18 -1 L-2 0 Q-1 -4 6 -7 Z",
        0x38241c,
    );
    b.fill(&svg("M-5 -149 L7 -151 L4 -130 L-12 -128 Z"), CREAM);
    form(
        b,
        "M8 -150 Q19 -143 18 -126 L15 -106 L20 -72 Q2 -67 -17 -73 L-15 -108 Q-17 -130 -9 -143 L-9 -128 Z",
        coat,
    );
    b.line(&svg("M6 -148 L1 -137 L-10 -120 L-12 -75 M4 -90 L14 -90"), 0.9, coat.dark(0.5));
}

pub fn gentleman(b: &mut Brush) {
    let (coat, skin) = (b.pick(&TWEEDS), b.pick(&SKINS));
    man(b, coat, b.pick(&TWEEDS).dark(0.3));
    head(b, skin, b.pick(&TWEEDS), true);
    form(
        b,
        "M-26 -73 L20 -73 L20 -42 L-26 -42 Z",
        b.pick(&[0xa45828, 0x683028, 0xc8a068, 0x385068]),
    );
    b.line(&svg("M-16 -72 L-16 -43 M10 -72 L10 -43 M-8 -73 Q-3 -81 2 -73"), 1.8, 0x482818);
    arm(b, coat, skin, false);
}

pub fn guard(b: &mut Brush) {
    let (uniform, skin) = (0x283458, b.pick(&SKINS));
    man(b, uniform, uniform);
    head(b, skin, uniform, false);
    b.rule((-9., -169.), (9., -168.), 1.4, GOLD);
    for y in [-120., -110., -100., -90.] {
        b.dot((-12., y), 1.2, GOLD);
    }
    form(b, "M-37 -204 Q-48 -208 -66 -200 L-62 -180 Q-48 -188 -35 -184 Z", 0x70d060);
    b.rule((-32., -162.), (-37., -205.), 1.5, 0x8c6038);
    arm(b, uniform, skin, true);
}

fn woman(b: &mut Brush, waving: bool) {
    let (dress, skin) = (b.pick(&DRESSES), b.pick(&SKINS));
    form(
        b,
        "M-9 -52 L0 -52 Q1 -32 -4 -6 L-9 -6 Z M4 -52 L12 -52 Q15 -34 12 -7 L8 -7 Z",
        skin.dark(0.1),
    );
    b.fill(
        &svg("M-9 -8 L-3 -8 L-3 1 L-6 -2 L-10 1 L-19 1 Z M7 -9 L13 -9 L13 0 L10 -3 L7 0 L-2 0 Z"),
        0x482028,
    );
    let skirt = "M-9 -110 L9 -110 C20 -94 20 -70 28 -46 Q16 -39 4 -42 Q-10 -39 -23 -46 C-17 -70 -16 -94 -9 -110 Z";
    form(b, skirt, dress);
    b.inside(&svg(skirt), |b| {
        for _ in 0..70 {
            b.dot((b.jitter(26.), b.range(-108., -42.)), 1., CREAM.alpha(0.8));
        }
        b.fill(
            &taper("M-4 -104 L-12 -38 M1 -100 L2 -38 M6 -104 L17 -38", 3.5),
            dress.dark(0.6).alpha(0.5),
        );
    });
    head(b, skin, b.pick(&[0xf0d8a0, dress]), true);
    form(
        b,
        "M-4 -147 L7 -149 Q16 -143 14 -130 L9 -108 L-9 -108 Q-10 -118 -14 -127 Q-12 -138 -4 -147 Z",
        dress,
    );
    b.rule((-9., -109.), (9., -109.), 3., CREAM);
    b.rule((-4., -146.), (7., -148.), 2.6, CREAM);
    b.model(&rosette((7., -172.), 4., 4., 5, 0.4), 0xe84858);
    if !waving {
        form(b, "M-12 -70 L7 -70 L9 -55 L-14 -55 Z", 0x683020);
        b.line(&svg("M-9 -70 Q-3 -86 4 -70"), 1., 0x683020);
    }
    arm(b, dress, skin, waving);
}

pub fn lady(b: &mut Brush) {
    woman(b, false);
}

pub fn waving_child(b: &mut Brush) {
    b.squashed(1.2, 1., |b| woman(b, true));
}

pub fn traveller(b: &mut Brush) {
    if b.chance(0.5) { woman(b, b.chance(0.5)) } else { gentleman(b) }
}

pub fn spaniel(b: &mut Brush) {
    let patch = b.pick(&[0x98481c, 0x302830, 0xc88438]);
    form(b, "M16 -4 Q32 -4 35 -18 Q38 -2 20 1 Z", patch);
    form(
        b,
        "M-12 -44 L0 -45 Q4 -32 14 -22 Q25 -10 19 0 L-2 0 Q-2 -4 3 -4 L-4 -14 L-7 0 L-17 0 Q-17 -3 -13 -4 Q-19 -30 -12 -44 Z",
        CREAM,
    );
    form(b, "M2 -35 Q16 -24 20 -12 Q10 -8 6 -16 Q-2 -24 2 -35 Z", patch);
    form(
        b,
        "M-25 -51 L-16 -53 Q-12 -60 -4 -57 Q3 -52 0 -42 L-12 -41 Q-25 -43 -25 -51 Z",
        patch.light(0.15),
    );
    form(b, "M-7 -55 Q2 -55 2 -38 Q-2 -32 -8 -37 Z", patch.dark(0.3));
    b.dot((-24.5, -50.), 1.7, INK);
    b.dot((-14., -52.), 1., INK);
}
