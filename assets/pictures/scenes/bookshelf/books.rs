//! Books in leather, cloth and vellum, standing, leaning or lying flat.

use super::super::super::kit::*;
use super::case::{EYE, recede};
use super::lettering::{NUMERALS, write};
use super::materials::*;

const COVERS: [Colour; 18] = [
    0x9c1f24, 0xbf3526, 0x741a2c, 0x1c5c3c, 0x3d7c46, 0x14686e, 0x1c3672, 0x2c62a0, 0xb06a2c,
    0x7c4220, 0xd49c30, 0xe8d6a8, 0x5c2c62, 0xcc6230, 0x25282e, 0x8aa078, 0x6c9cb0, 0xb85a62,
];
pub const TITLES: &str = "POEMS,ATLAS,BOTANY,VOYAGES,FABLES,ESSAYS,BIRDS,FERNS,OPERA,TIDES,ROSES,ODES,\
    SONNETS,HERBAL,LETTERS,STARS,RIVERS,MYTHS,PLAYS,SHELLS,ISLANDS,GARDENS,COOKERY,BALLADS,MOTHS,\
    ALMANAC,CASTLES,GEOLOGY,TRAVELS,LEGENDS,MUSIC,CHESS,TREES,ITALY,EGYPT,CLOCKS,BEES,THE ALPS,\
    OLD ROADS,SEA TALES,FOSSILS,COMETS,ORCHIDS,LOGIC,HISTORY,MEMOIRS,ANGLING,OPTICS,FLORA,DRAMA,\
    LYRICS,GRAMMAR,ALGEBRA,WEATHER,HARBOURS,OWLS,TULIPS,SPICES,PERU,JAPAN,VENICE,BRIDGES,KNOTS,\
    RIDDLES,DIARIES,SAGAS,MOSSES,CORALS,GEMS,THE MOON,DESERTS,FUNGI,POTTERY,LACE,WALTZES,TEA,\
    HERALDRY,CANALS,ABBEYS,WHALES,PROVERBS,ORCHARDS,ETCHINGS,THE NILE,SILK,IDYLLS,CAROLS,MAXIMS";

#[derive(Clone, Copy)]
pub struct Book {
    /// The bottom left corner of the spine, about which the book is rotated by `angle`.
    pub foot: Spot,
    pub angle: f32,
    pub width: f32,
    pub height: f32,
    pub volume: usize,
    cover: Colour,
    label: Colour,
    style: usize,
    petals: usize,
    pub title: &'static str,
}

impl Book {
    pub fn any(b: &Brush, foot: Spot, width: f32, height: f32) -> Book {
        let (cover, label) = (b.pick(&COVERS), b.pick(&[0x8c1a1c, 0x1c1a1e, 0x16442e, 0x182850]));
        let style = if width > 19. { b.below(7) } else { 2 + b.below(5) };
        let petals = b.pick(&[4, 5, 6, 8]);
        Book { foot, angle: 0., width, height, volume: 0, cover, label, style, petals, title: "" }
    }

    /// Returns the book restyled as one volume of a set, in a binding that shows a volume number.
    pub fn in_set(self) -> Book {
        Book { style: self.style % 3, ..self }
    }

    fn corners(&self) -> [Spot; 4] {
        let heel = polar(self.foot, self.width, self.angle + PI / 2.);
        [
            self.foot,
            polar(self.foot, self.height, self.angle),
            polar(heel, self.height, self.angle),
            heel,
        ]
    }

    pub fn silhouette(&self, b: &mut Brush) {
        b.fill(&polygon(self.corners()), SOOT);
    }

    /// Paints the boards and page edges that face the viewer's eye.
    pub fn body(&self, b: &mut Brush) {
        let corners = self.corners();
        for side in 0..4 {
            let (p, q) = (corners[side], corners[(side + 1) % 4]);
            if (q.0 - p.0) * (EYE.1 - p.1) < (q.1 - p.1) * (EYE.0 - p.0) {
                let face = polygon([p, q, recede(q, 0.035), recede(p, 0.035)]);
                let tone = if side % 2 == 1 { 0xdcc08c } else { self.cover.mix(SOOT, 0.25) };
                b.blend(&face, p, recede(p, 0.035), &[tone, tone.mix(SOOT, 0.55)]);
                if side % 2 == 1 {
                    for share in [0.3, 0.5, 0.7] {
                        let page = (lerp(p.0, q.0, share), lerp(p.1, q.1, share));
                        b.rule(page, recede(page, 0.035), 0.5, SOOT.alpha(0.25));
                    }
                }
                b.line(&face, 1.3, self.cover.mix(SOOT, 0.55));
            }
        }
    }

    pub fn spine(&self, b: &mut Brush) {
        let (w, h) = (self.width, self.height);
        let half = w / 2.;
        let shape = turned(&format!("M{half} 0 L{half} {} Q{half} {} 0 {}", 2.5 - h, -h, -h));
        b.at(polar(self.foot, half, self.angle + PI / 2.), 1., self.angle, |b| {
            b.fill(&shape, b.vary(self.cover, 0.13));
            self.tooling(b);
            for _ in 0..(w * h / 130.) as usize {
                let spot = (b.jitter(half - 1.), -b.range(0., h - 10.));
                let scuff = b.pick(&[self.cover, self.cover.light(0.5), SOOT]).alpha(0.2);
                b.fill(&leaf(spot, b.range(2., 10.), b.range(0.5, 2.), b.jitter(0.2)), scuff);
            }
            let shade = [0.68, 0.26, 0.06, 0.].map(|share| SOOT.alpha(share));
            let shine = [CREAM.alpha(0.2), CREAM.alpha(0.02), SOOT.alpha(0.4)];
            across(b, &shape, &[&shade[..], &shine[..]].concat());
            b.line(&shape, 0.6, SOOT.alpha(0.7));
        });
    }

    /// Decorates a spine that stands with the middle of its foot at the origin.
    fn tooling(&self, b: &mut Brush) {
        let (w, h) = (self.width, self.height);
        let gilt = if self.cover >> 8 & 255 > 0x98 { 0x5c2c14 } else { GILT };
        let band = |top: f32, depth: f32| rect(-w / 2., -h * top, w, h * depth);
        let fillet = |b: &mut Brush, at: f32| b.fill(&band(at, 0.008), gilt);
        for at in [0.035, 0.055, 0.945, 0.965] {
            fillet(b, at);
        }
        let lengthwise = |b: &mut Brush, at: f32, length: f32, ink: Colour| {
            let room = (h * length, (w * 0.42).min(9.));
            b.at((0., -h * at), 1., PI / 2., |b| write(b, self.title, (0., 0.), room, ink));
        };
        match self.style {
            0 | 1 => {
                for panel in 0..5 {
                    let top = 0.24 + panel as f32 * 0.174;
                    let centre = (0., -h * (top - 0.087));
                    if panel == 3 || panel == 1 {
                        b.fill(
                            &band(top, 0.174),
                            if self.style == 0 { self.label } else { 0x3a1c10 },
                        );
                        let text = if panel == 3 { self.title } else { NUMERALS[self.volume % 12] };
                        write(b, text, centre, (w - 4., 6.5), GILT);
                    } else {
                        b.line(
                            &rect(2.5 - w / 2., 5. - h * top, w - 5., h * 0.174 - 8.),
                            0.6,
                            gilt,
                        );
                        fleuron(b, centre, (w * 0.33).min(h * 0.06), self.petals, gilt);
                    }
                    b.fill(&band(top, 0.026), SOOT.alpha(0.55));
                    b.fill(&band(top + 0.008, 0.02), self.cover.light(0.22));
                    fillet(b, top + 0.003);
                }
            }
            2 => {
                b.fill(&band(0.87, 0.42), self.label);
                lengthwise(b, 0.66, 0.35, GILT);
                for at in [0.89, 0.87, 0.455, 0.435] {
                    fillet(b, at);
                }
                fleuron(b, (0., -h * 0.32), w * 0.33, self.petals, gilt);
                write(b, NUMERALS[self.volume % 12], (0., -h * 0.14), (w - 5., 7.), gilt);
            }
            3 => {
                lengthwise(b, 0.74, 0.34, gilt);
                b.rule((0., -h * 0.07), (0., -h * 0.46), 0.8, gilt);
                for i in 0..12 {
                    let (root, side) = ((0., -h * (0.08 + i as f32 * 0.03)), [-0.8, 0.8][i % 2]);
                    b.fill(&leaf(root, w * 0.5, w * 0.16, side), gilt);
                }
                fleuron(b, (0., -h * 0.49), w * 0.3, self.petals, gilt);
            }
            4 => {
                for i in [0., 1., 2., 12., 13.] {
                    let centre = (0., -h * (0.1 + i * 0.062));
                    b.line(&rosette(centre, w * 0.4, h * 0.031, self.petals, 0.45), 0.8, gilt);
                    b.dot(centre, 1.4, gilt);
                }
                lengthwise(b, 0.53, 0.48, gilt);
            }
            5 => {
                b.fill(&rect(-w * 0.36, -h * 0.86, w * 0.72, h * 0.46), IVORY);
                lengthwise(b, 0.63, 0.4, self.label);
                for i in 0..5 {
                    let y = -h * (0.12 + i as f32 * 0.05);
                    b.line(&polyline([(-w * 0.4, y), (0., y - 5.), (w * 0.4, y)]), 1.2, gilt);
                }
            }
            _ => {
                for top in [0.2, 0.93] {
                    b.fill(&band(top, 0.13), gilt);
                    fleuron(b, (0., -h * (top - 0.065)), (w * 0.42).min(h * 0.06), 8, self.label);
                }
                lengthwise(b, 0.5, 0.5, gilt);
            }
        }
    }
}

/// A small stamped flower.
pub fn fleuron(b: &mut Brush, centre: Spot, radius: f32, petals: usize, colour: Colour) {
    for i in 0..petals {
        let angle = TAU * i as f32 / petals as f32;
        b.fill(&leaf(centre, radius, radius * 1.9 / petals as f32, angle), colour);
        b.dot(polar(centre, radius * 0.85, angle + PI / petals as f32), radius * 0.1, colour);
    }
}
