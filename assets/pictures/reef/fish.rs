//! Fish, facing right and about 140 canvas units long. Each combines a body shape, a pattern and
//! three colours.

use super::super::kit::*;
use tiny_skia::Path;

#[derive(Clone, Copy)]
pub enum Build {
    Slim,
    Round,
    Tall,
}

#[derive(Clone, Copy)]
pub enum Coat {
    Bands,
    Waves,
    Scales,
    Spots,
}

/// A kind of fish: its body shape, its pattern, and the colours of its body, markings and fins.
#[derive(Clone, Copy)]
pub struct Species(pub Build, pub Coat, pub [Colour; 3]);

impl Species {
    pub fn paint(self, b: &mut Brush) {
        let Self(build, coat, [skin, marks, fins]) = self;
        let (body, spread) = match build {
            Build::Slim => (
                "M56 2 C40 -34 -18 -34 -48 -6 L-48 6 C-18 30 40 32 56 2 Z",
                "M26 -18 Q10 -46 -14 -36 Q-40 -38 -40 -8 L-36 10 Q-38 34 -14 24 Q0 40 14 20 Z",
            ),
            Build::Round => (
                "M56 3 Q46 -4 42 -16 C22 -48 -30 -44 -48 -6 L-48 6 C-30 44 22 46 42 18 Q46 9 56 3 Z",
                "M26 -28 C4 -58 -50 -56 -46 -12 L-46 12 C-50 52 -4 54 16 30 Z",
            ),
            Build::Tall => (
                "M56 4 Q42 -4 36 -18 C16 -56 -28 -44 -48 -6 L-48 6 C-28 44 16 52 36 20 Q42 10 56 4 Z",
                "M24 -30 Q0 -82 -68 -78 Q-30 -56 -42 -10 L-42 10 Q-32 44 -58 66 Q-4 66 18 32 Z",
            ),
        };
        let body = svg(body);
        b.glow((0., 6.), 92., 0x14185c, 0.3);
        fin(b, &svg(spread), (12., 0.), fins);
        fin(b, &svg("M-42 0 Q-58 -26 -84 -29 Q-68 0 -84 29 Q-58 26 -42 0 Z"), (-38., 0.), fins);
        b.line(&body, 1.8, skin.dark(0.55));
        b.inside(&body, |b| {
            b.wash(&body, skin, 10., PI / 2.);
            markings(b, coat, skin, marks);
            b.fade(&body, &[CREAM.alpha(0.3), CREAM.alpha(0.), INK.alpha(0.), INK.alpha(0.35)]);
        });
        fin(b, &svg("M16 7 Q0 -4 -14 4 Q-14 22 2 21 Q12 16 16 7 Z"), (17., 7.), fins);
        b.line(&svg("M53 5 Q48 10 42 8"), 1.2, skin.dark(0.7));
        b.dot((34., -6.), 7., skin.dark(0.4));
        b.dot((34., -6.), 6., CREAM);
        b.dot((35., -6.), 4., INK);
        b.dot((36., -7.6), 1.3, 0xffffff);
    }
}

fn fin(b: &mut Brush, shape: &Path, root: Spot, colour: Colour) {
    b.radiate(shape, root, 70., &[colour.dark(0.15), colour, colour.light(0.4)]);
    b.inside(shape, |b| {
        for i in 0..44 {
            b.rule(
                root,
                polar(root, 120., TAU * i as f32 / 44.),
                0.9,
                colour.dark(0.45).alpha(0.6),
            );
        }
    });
    b.line(shape, 1.3, colour.light(0.6));
}

fn markings(b: &mut Brush, coat: Coat, skin: Colour, marks: Colour) {
    match coat {
        Coat::Bands => {
            for x in [16., -14., -44.] {
                b.at((x, 0.), 1., 0., |b| {
                    let band = svg("M0 -50 Q-6 -20 2 -6 Q8 10 -4 50");
                    b.line(&band, 14., INK);
                    b.line(&band, 10.5, marks);
                });
            }
        }
        Coat::Waves => {
            for row in -5..=5 {
                let wave = (-25..12)
                    .map(|i| (i as f32 * 2., row as f32 * 8. + 2.5 * (i as f32 * 0.4).sin()));
                b.line(&polyline(wave), 2.6, marks);
            }
            b.line(&svg("M20 -36 Q30 0 20 36"), 5., skin.dark(0.6));
        }
        Coat::Scales => {
            for column in 0..10 {
                for row in -5..=5 {
                    let spot =
                        (column as f32 * 7. - 46., row as f32 * 10. + (column % 2) as f32 * 5.);
                    b.dot(spot, 6.4, marks);
                    b.dot((spot.0 + 1.8, spot.1), 6., b.vary(skin, 0.3));
                }
            }
        }
        Coat::Spots => {
            for i in 0..70 {
                let spot = polar((-16., 0.), 5.2 * (i as f32).sqrt(), i as f32 * 2.4);
                b.dot(spot, b.range(1.5, 3.), marks);
            }
        }
    }
}

pub fn minnow(b: &mut Brush, colour: Colour) {
    let body = svg("M14 0 Q4 -10 -9 -1 L-17 -6 L-15 0 L-17 6 L-9 1 Q4 9 14 0 Z");
    b.fade(&body, &[colour.dark(0.35), colour, colour.light(0.7)]);
    b.rule((-7., 0.), (5., 0.), 1., CREAM);
    b.dot((9., -1.), 1.1, INK);
}
