//! Decides where the lane, the pond and everything on the hillside stand.

use super::super::super::kit::*;
use super::{buildings, figures, palette::Palette, props, trees};

/// Paints one thing with its foot at the origin.
type Painter = fn(&mut Brush, &Palette);

pub struct Thing {
    pub foot: Spot,
    /// Negative for a thing that faces left.
    scale: f32,
    /// Half the width of the ground that it covers, before scaling.
    girth: f32,
    painter: Painter,
    /// The seed for painting this thing, so that its reflection gets the same random details.
    seed: u64,
}

impl Thing {
    /// `upright` is 1 for the thing itself, and negative for its reflection.
    pub fn paint(&self, b: &mut Brush, p: &Palette, upright: f32) {
        let distance = ((620. - self.foot.1) / 1500.).max(0.);
        b.layer(self.seed, |b| {
            b.at(self.foot, self.scale, 0., |b| {
                b.squashed(1., upright, |b| b.hazy(p.air, distance, |b| (self.painter)(b, p)));
            });
        });
    }

    pub fn cast_shadow(&self, b: &mut Brush, p: &Palette) {
        b.at(self.foot, self.reach(), 0., |b| {
            b.squashed(1., 0.26, |b| b.glow((-0.35, 0.15), 1.8, p.shade.dark(0.25), 0.8));
        });
    }

    fn reach(&self) -> f32 {
        self.girth * self.scale.abs()
    }
}

pub struct Plan {
    summit: f32,
    pub lane: Vec<Spot>,
    pub pond: Spot,
    /// Sorted from the back to the front.
    pub things: Vec<Thing>,
}

pub const POND_RADII: Spot = (330., 92.);

/// How large things look at height `y` on the canvas.
pub fn perspective(y: f32) -> f32 {
    0.5 + (y - 400.) / 480.
}

impl Plan {
    pub fn draw_up(b: &Brush, p: &Palette) -> Self {
        let summit = b.range(520., 860.);
        let (bend, left) = (summit + b.range(120., 260.), b.range(200., 330.));
        let lane = trail(&format!(
            "M{summit} 452 C{summit} 500 {bend} 500 {bend} 560 C{bend} 640 560 630 470 720 \
             C{left} 860 420 935 700 950 C950 965 1200 960 1560 1010"
        ));
        let pond = (b.range(940., 1030.), b.range(785., 805.));
        let mut plan = Self { summit, lane, pond, things: Vec::new() };
        plan.landmarks(b, p);
        plan.scatter(b, 14, (430., 700.), 22., 1.5, &[trees::fir, trees::broadleaf]);
        plan.scatter(b, 60, (420., 740.), 52., 1.05, &[buildings::house]);
        for prop in [props::well, props::woodpile, props::seasonal, figures::deer, props::dovecote]
        {
            plan.scatter(b, 1, (730., 900.), 18., 1., &[prop]);
        }
        plan.scatter(b, 56, (370., 740.), 11., 1.15, &[trees::fir, trees::fir, trees::broadleaf]);
        plan.scatter(b, if p.winter { 1 } else { 7 }, (700., 930.), 20., 0.9, &[props::seasonal]);
        plan.scatter(b, 6, (720., 865.), 14., 0.9, &[figures::sheep]);
        plan.scatter(b, 20, (520., 910.), 14.5, 1., &[figures::villager]);
        plan.scatter(b, 10, (480., 720.), 20., 0.9, &[props::fence]);
        plan.scatter(b, 30, (480., 970.), 15., 0.8, &[trees::shrub]);
        plan.things.sort_by(|one, other| one.foot.1.total_cmp(&other.foot.1));
        plan
    }

    /// The height of the hill's skyline at `x`.
    pub fn crest(&self, x: f32) -> f32 {
        520. - 135. * (-((x - self.summit) / 430.).powi(2)).exp() + 12. * (x / 110.).sin()
    }

    fn add(&mut self, foot: Spot, size: f32, girth: f32, painter: Painter) {
        let (scale, seed) = (size * perspective(foot.1), 100 + self.things.len() as u64);
        self.things.push(Thing { foot, scale, girth, painter, seed });
    }

    fn landmarks(&mut self, b: &Brush, p: &Palette) {
        let (x, y) = self.pond;
        self.add((self.summit, 450.), 2.3, 80., buildings::church);
        self.add((b.range(120., 190.), b.range(780., 820.)), 1.25, 62., buildings::house);
        self.add((x - 400., y - 18.), 1.1, 38., props::festive_tree);
        let (across, down) = self.lane[47];
        self.add((across - 30., down + 4.), b.pick(&[1.2, 1.2, -1.2]), 66., figures::carriage);
        for i in 0..4 {
            let along = -0.65 + 0.42 * i as f32 + b.jitter(0.06);
            self.add((x + 330. * along.sin(), y - 24. - 92. * along.cos()), 1., 26., props::stall);
        }
        for i in (4..32).step_by(2).chain([33, 37, 40]).chain([53, 55, 57, 61]) {
            let (x, y) = self.lane[i];
            let (foot, facing) = ((x + b.jitter(14.), y + b.jitter(7.)), b.pick(&[-1., 1.]));
            self.add(foot, facing, 14., figures::villager);
        }
        for i in [10, 21, 27, 34, 59] {
            let (x, y) = self.lane[i];
            self.add((x + 20., y - 23. * perspective(y)), 1., 5., props::lamp);
        }
        let count = if p.winter { 24 } else { 13 };
        for i in 0..count {
            let (reach, angle) = (((i as f32 + 0.4) / count as f32).sqrt(), i as f32 * 2.4);
            let (across, down) = polar((0., 0.), reach, angle + b.jitter(0.12));
            let painter = match i % 5 {
                _ if p.winter => figures::skater,
                0 => props::boat,
                _ => props::swan,
            };
            self.add((x + across * 280., y + 8. + down * 68.), b.pick(&[-1., 1.]), 7., painter);
        }
    }

    /// Adds up to `count` things on free ground between the two heights in `band`.
    fn scatter(
        &mut self,
        b: &Brush,
        count: usize,
        band: Spot,
        girth: f32,
        size: f32,
        kinds: &[Painter],
    ) {
        let wanted = self.things.len() + count;
        for _ in 0..count * 60 {
            let foot = (b.range(-10., WIDTH + 10.), b.range(band.0, band.1));
            if self.things.len() < wanted && self.is_free(foot, girth * size * perspective(foot.1))
            {
                let facing = if girth < 15. { b.pick(&[-1., 1.]) } else { 1. };
                self.add(foot, facing * size * b.range(0.9, 1.1), girth, b.pick(kinds));
            }
        }
    }

    fn is_free(&self, (x, y): Spot, reach: f32) -> bool {
        let clear = |other: Spot, gap: f32| {
            (x - other.0).hypot((y - other.1) * if reach > 35. { 1.7 } else { 1.3 }) > gap
        };
        let across = (x - self.pond.0) / (POND_RADII.0 + reach + 20.);
        y > self.crest(x) + 4.
            && across.hypot((y - self.pond.1) / (POND_RADII.1 + 26.)) > 1.
            && self.lane.iter().all(|&spot| clear(spot, reach + 26. * perspective(spot.1)))
            && self.things.iter().all(|thing| clear(thing.foot, 0.95 * (reach + thing.reach())))
    }
}
