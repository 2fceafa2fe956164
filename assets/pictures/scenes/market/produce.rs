//! Fruit and vegetables. Each is modelled upright, with a radius of about one unit.

use super::super::super::kit::*;
use super::{space::*, studio::*};

const APPLE: &str = "M0 -0.8 C0.7 -1.15 1.05 -0.2 1 0.25 C0.95 1 0.3 1.05 0 0.62";
const ROUND: &str = "M0 -1 C0.6 -1 1 -0.55 1 0 C1 0.55 0.6 1 0 0.95";
const SQUAT: &str = "M0 -0.7 C0.7 -0.9 1.05 -0.5 1.05 0 C1.05 0.7 0.4 0.95 0 0.6";
const PEAR: &str = "M0 -1 C1.1 -1.1 1.1 0 0.62 0.5 C0.4 0.8 0.45 1.45 0 1.4";
const LEMON: &str = "M0 -1.3 C0.2 -1 0.85 -0.9 0.85 0 C0.85 0.9 0.25 0.95 0 1.35";
const BULB: &str = "M0 -0.85 C1.3 -0.85 1.25 0.5 0.4 0.85 Q0.1 1 0.06 1.55";
const HEART: &str = "M0 -1.35 C0.5 -1.3 1 -0.2 1 0.3 C1 0.9 0.4 0.95 0 0.85";
const BELL: &str = "M0 -0.9 C0.8 -1.4 0.9 -0.5 0.95 0.3 C1 1.2 0.3 1.15 0 0.75";
pub const CLUB: &str = "M0 -1.9 C1.3 -1.9 1.05 -0.4 0.7 0.5 C0.55 1 0.6 1.7 0 1.7";
const ROOT: &str = "M0 -6 C0.4 -5 1 -1 1 1.5 Q1 2.3 0 2.2";
const GREEN: (Colour, Colour) = (0x3c7d26, 0x9cc45a);

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// Holds the outline to spin about the upright axis (an SVG path), the gloss and the number of
    /// ribs.
    Stalked(&'static str, Gloss, f32),
    Capped(&'static str, Gloss, f32),
    Citrus(&'static str),
    Bulb,
    Berry,
    Radish,
    Carrot,
    Leek,
    Rhubarb,
    Corn,
    Grapes,
    Cabbage,
    Cauliflower,
    Artichoke,
    Pumpkin,
    Melon,
}
use Form::*;

/// A name, the initials of its seasons (V is spring), a radius, a form and two colours.
#[derive(Clone, Copy)]
pub struct Crop(pub &'static str, &'static str, pub f32, pub Form, Colour, Colour);

pub const ONIONS: Crop = Crop("ONIONS", "", 20., Bulb, 0xe8b050, 0xa85018);
pub const RED_ONIONS: Crop = Crop("ONIONS", "VAW", 19., Bulb, 0xa8386c, 0x5c1440);
pub const GARLIC: Crop = Crop("GARLIC", "", 15., Bulb, 0xf4ecd8, 0xc8a8b0);
pub const APPLES: Crop = Crop("APPLES", "VSAW", 21., Stalked(APPLE, 0.9, 0.), 0xe09830, 0xc01020);
pub const LEMONS: Crop = Crop("LEMONS", "VSAW", 18., Citrus(LEMON), 0xf8d820, 0xecc018);

/// Crops for crates, in three groups so that neighbours differ: red, yellow, and dark or green.
pub const CRATED: [&[Crop]; 3] = [
    &[
        APPLES,
        Crop("TOMATOES", "VSA", 19., Capped(SQUAT, GLOSSY, 5.), 0xec5018, 0xd01810),
        Crop("BERRIES", "VS", 13., Berry, 0xe83820, 0xc00c1c),
        Crop("CHERRIES", "S", 10., Stalked(APPLE, GLOSSY, 0.), 0xc81428, 0x600820),
        Crop("RADISH", "VSAW", 13., Radish, 0xe02050, 0xc01040),
        Crop("RHUBARB", "VW", 8., Rhubarb, 0xd01c48, 0xa0b850),
        Crop("PEPPERS", "SAW", 22., Stalked(BELL, GLOSSY, 4.), 0xf08810, 0xd41410),
        RED_ONIONS,
    ],
    &[
        LEMONS,
        Crop("ORANGES", "VSAW", 22., Citrus(ROUND), 0xf89010, 0xf07008),
        Crop("PEARS", "VAW", 20., Stalked(PEAR, 0.35, 0.), 0xc0c438, 0xd88030),
        Crop("PEACHES", "S", 21., Stalked(APPLE, MATT, 1.), 0xfcc050, 0xe04838),
        Crop("CARROTS", "VSAW", 11., Carrot, 0xf88018, 0xe05c10),
        Crop("APRICOTS", "VS", 15., Stalked(ROUND, MATT, 1.), 0xfcb840, 0xf07830),
        Crop("QUINCES", "AW", 21., Stalked(PEAR, 0.2, 5.), 0xf8d840, 0xd8b028),
        Crop("CORN", "SA", 16., Corn, 0xf8cc30, 0xfce888),
    ],
    &[
        Crop("PLUMS", "SA", 16., Stalked(ROUND, 0.5, 1.), 0x7068b8, 0x581858),
        Crop("GRAPES", "SAW", 27., Grapes, 0x40205c, 0x8858a0),
        Crop("MUSCAT", "VA", 27., Grapes, 0x98b838, 0xd8dc70),
        Crop("AUBERGINE", "VSA", 19., Capped(CLUB, GLOSSY, 0.), 0x58206c, 0x2c1040),
        Crop("LEEKS", "VAW", 10., Leek, 0xf4f0d8, 0x2c7048),
        Crop("LIMES", "VSW", 16., Citrus(LEMON), 0x88bc28, 0x489420),
        Crop("FIGS", "A", 17., Bulb, 0x784878, 0x40285c),
        Crop("SPROUTS", "W", 14., Cabbage, 0x60a038, 0xc8e090),
        Crop("PIPPINS", "VSAW", 22., Stalked(APPLE, 0.8, 0.), 0xb0d040, 0x70ac28),
    ],
];

pub const BULKY: [Crop; 9] = [
    Crop("SAVOY", "AW", 40., Cabbage, 0x34804c, 0xc0dc98),
    Crop("LETTUCE", "VS", 39., Cabbage, 0x78b830, 0xe0f0a0),
    Crop("CABBAGE", "VSAW", 38., Cabbage, 0x502468, 0xd888c8),
    Crop("CAULI", "VSAW", 39., Cauliflower, 0xf8ecc8, 0xe8d8a0),
    Crop("ARTICHOKE", "VS", 30., Artichoke, 0x78a050, 0x885888),
    Crop("PUMPKINS", "AW", 42., Pumpkin, 0xf48818, 0xd85810),
    Crop("SQUASH", "A", 31., Pumpkin, 0xfcd870, 0x20602c),
    Crop("MELONS", "S", 43., Melon, 0x98c460, 0x18542c),
    Crop("TURNIPS", "VW", 25., Radish, 0x9c3890, 0x782878),
];

impl Crop {
    pub fn is_ripe(&self, season: Season) -> bool {
        self.1.contains(['V', 'S', 'A', 'W'][season as usize])
    }

    pub fn is_long(&self) -> bool {
        matches!(self.3, Carrot | Leek | Rhubarb | Corn)
    }

    pub fn model(&self, s: &mut Studio) {
        let (base, blush) = (s.vary(self.4, 0.08), self.5);
        let (seed, ripe) = (s.range(0., 400.), s.range(0.35, 0.95));
        let mottle = |angle: f32, y: f32| {
            let streak = 0.22 * noise(seed + angle * 6., y * 1.2);
            base.mix(blush, rise(ripe + 0.5 * (angle + seed).sin() + streak - 0.15 * y, 0., 1.))
        };
        let lobes = |angle: f32, count: f32| (angle * count / 2. + seed).sin().abs().sqrt();
        match self.3 {
            Stalked(profile, gloss, ribs) | Capped(profile, gloss, ribs) => {
                let depth = if profile == BELL { 0.22 } else { 0.07 };
                s.lathe(profile, gloss, &|a, y| {
                    (1. + depth * (lobes(a, ribs) - 0.8), mottle(a, y))
                });
                let top = trail(profile).last().map_or(0., |spot| spot.1);
                if matches!(self.3, Capped(..)) || profile == BELL {
                    let droop = if profile == CLUB { (1.1, 2.7) } else { (0.62, 1.1) };
                    s.put(V(0., top + 0.12, 0.), 1., ORIGIN, |s| {
                        s.whorl(6, droop.0, 0.95, V(0.16, droop.1, 0.), GREEN);
                    });
                    stalk(s, top, 0.11, GREEN.0);
                } else {
                    stalk(s, top, 0.055, 0x58381c);
                    stray_leaf(s, top + 0.3, 0.14);
                }
            }
            Citrus(profile) => {
                let peel = |a: f32, y: f32| 1. + 0.014 * noise(seed + a * 9., y * 9.);
                s.lathe(profile, 0.55, &|a, y| (peel(a, y), mottle(a, y)));
                s.ball(V(0., 0.92, 0.), 0.11, MATT, 0x607828);
                stray_leaf(s, 1., 0.22);
            }
            Bulb => s.lathe(BULB, 0.5, &|a, y| {
                let tone = base.mix(blush, 0.45 + 0.45 * noise(seed + a * 7., y * 0.5));
                (0.96 + 0.05 * lobes(a, 7.), tone.mix(0xd8b880, rise(y, 0.9, 1.5)))
            }),
            Berry => {
                s.lathe(HEART, 0.9, &|a, y| (1., mottle(a, y)));
                for i in 0..36 {
                    let y = 0.5 - i as f32 / 23.;
                    let pip = ring(1. - 0.36 * (y - 0.3).powi(2), y, i as f32 * 2.4);
                    s.rod(pip, pip + V(0., 0.13, 0.), 0.045, MATT, 0xf8d870);
                }
                s.put(V(0., 0.9, 0.), 1., ORIGIN, |s| s.whorl(7, 0.9, 1., V(0.18, 0.9, 0.), GREEN));
            }
            Radish => {
                s.lathe(BULB, 0.5, &|a, y| (1., mottle(a, y).mix(0xfcf4e4, rise(y, 0.2, 0.9))));
                stray_leaf(s, 0.6, 0.35);
            }
            Carrot => {
                let crease = |a: f32, y: f32| noise(seed + a * 0.7, y * 4.);
                s.lathe(ROOT, 0.2, &|a, y| (1. + 0.08 * crease(a, y), mottle(a, y)));
                for _ in 0..5 {
                    let tip = V(s.jitter(1.8), s.range(4., 6.5), s.range(0., 1.5));
                    s.rod(V(0., 2., 0.), tip, 0.1, MATT, GREEN.1);
                    s.put(tip, 1., V(1., 0., 0.), |s| {
                        s.whorl(6, 1.3, 1., V(0.16, 0.6, 0.2), GREEN)
                    });
                }
            }
            Leek | Rhubarb => {
                let shades = [base, base, base.mix(0xa8cc58, 0.6), blush];
                s.tube(12, 0.5, &|t| {
                    (V(0., 11. * t - 6.5, 0.), (t * 30.).min(1.), ramp(&shades, t))
                });
                let form = if self.3 == Leek { V(0.13, 0.5, 0.) } else { V(0.36, 0.6, 0.2) };
                s.put(V(0., 2.4, 0.), 1., ORIGIN, |s| s.whorl(4, 6., 0.1, form, (0x34784c, blush)));
            }
            Corn => {
                s.lathe("M0 -3 Q1 -3 1 -1 Q1 2.6 0 3.2", 0.6, &|a, y| {
                    let kernel = (a * 6.).sin().abs() * (y * 8.).sin().abs();
                    (0.88 + 0.1 * kernel, 0xd89818.mix(base, kernel.sqrt()))
                });
                let husk = (0x88b448, 0xd0e090);
                s.put(V(0., -3.4, 0.), 1., ORIGIN, |s| {
                    s.whorl(3, 4.6, 0.6, V(0.14, -0.7, 0.), husk)
                });
            }
            Grapes => {
                for i in 0..40 {
                    let along = i as f32 / 40.;
                    let place = ring(0.8 * (1. - along).sqrt(), 1. - 2.5 * along, i as f32 * 2.4);
                    s.ball(place, s.range(0.24, 0.3), 0.7, base.mix(blush, s.range(0., 1.)));
                }
                stalk(s, 1., 0.06, 0x786030);
                stray_leaf(s, 1.2, 0.5);
            }
            Cabbage => {
                s.put(ORIGIN, 0.84, ORIGIN, |s| {
                    s.lathe(ROUND, 0.4, &|a, y| {
                        let vein =
                            (5. * a + 4. * y + 2. * noise(seed + 3. * a, 5. * y)).sin().abs();
                        (1. - 0.03 * vein, base.mix(blush, 0.25 + 0.5 * rise(vein, 0.35, 0.)))
                    });
                });
                for (length, spread, curl, pale) in [(2.25, 1.62, -2.85, 0.2), (1.8, 1.7, -1.9, 0.)]
                {
                    let hue = (base.mix(blush, pale), blush);
                    s.put(V(0., -0.7, 0.), 1., ORIGIN, |s| {
                        s.whorl(5, length, spread, V(0.36, curl, 0.045), hue);
                    });
                }
            }
            Cauliflower => {
                for i in 0..90 {
                    let (sin, cos) = (0.15 * (i as f32).sqrt()).sin_cos();
                    let floret = ring(0.7 * sin, 0.62 * cos + s.jitter(0.04), i as f32 * 2.4);
                    s.ball(floret, s.range(0.1, 0.18), MATT, base.mix(blush, s.range(0., 1.)));
                }
                s.put(V(0., -0.7, 0.), 1., ORIGIN, |s| {
                    s.whorl(8, 1.85, 1.5, V(0.24, -1.8, 0.08), (0x3c8850, 0xd8e8b8));
                });
            }
            Artichoke => {
                for tier in 0..6 {
                    let t = tier as f32;
                    s.put(V(0., 0.2 * t - 0.9, 0.), 1., ORIGIN, |s| {
                        let hue = (base.mix(blush, t / 6.), 0xb8cc80);
                        s.whorl(8, 1.45 - 0.08 * t, 1.6 - 0.17 * t, V(0.24, -1.8, 0.), hue);
                    });
                }
            }
            Pumpkin => {
                s.lathe(SQUAT, 0.4, &|a, y| {
                    let rib = lobes(a, 11.);
                    (
                        0.85 + 0.16 * rib,
                        blush.mix(base, rib * (0.85 + 0.15 * noise(a * 9., y * 9.))),
                    )
                });
                stalk(s, 0.55, 0.13, 0x6c6c38);
            }
            Melon => s.lathe(ROUND, 0.7, &|a, y| {
                let stripe = (a * 11.).sin() + 0.8 * noise(seed + a * 12., y * 11.);
                (1., base.mix(blush, rise(stripe, -0.5, 0.2)))
            }),
        }
    }
}

fn stalk(s: &mut Studio, foot: f32, radius: f32, colour: Colour) {
    s.tube(5, MATT, &|t| (V(0.22 * t * t, foot + 0.6 * t, 0.), radius * (1.2 - 0.4 * t), colour));
}

/// Attaches a leaf at `height`, with probability `odds`.
fn stray_leaf(s: &mut Studio, height: f32, odds: f32) {
    if s.chance(odds) {
        s.put(V(0., height, 0.), 1., ORIGIN, |s| s.whorl(1, 1.7, 1., V(0.25, 0.8, 0.06), GREEN));
    }
}
