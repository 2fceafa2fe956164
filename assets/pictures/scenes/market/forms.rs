//! The solid forms that everything on the stall is made from.

use super::super::super::kit::*;
use super::{space::*, studio::*};

impl Studio {
    /// Spins `profile`, an SVG path of radius and height, about the upright axis. `skin` takes the
    /// angle and the height, and returns a factor for the radius and a colour.
    pub fn lathe(&mut self, profile: &str, gloss: Gloss, skin: &dyn Fn(f32, f32) -> (f32, Colour)) {
        let spots = trail(profile);
        let girth = spots.iter().fold(0f32, |widest, spot| widest.max(spot.0));
        let length = spots.windows(2).map(|p| (p[1].0 - p[0].0).hypot(p[1].1 - p[0].1)).sum();
        self.sheet((self.facets(6. * girth) + 4, self.facets(length) + 2), gloss, &|u, v| {
            let along = v * 0.999 * (spots.len() - 1) as f32;
            let (from, to, part) =
                (spots[along as usize], spots[along as usize + 1], along.fract());
            let (angle, height) = (TAU * (u - 0.5), lerp(from.1, to.1, part));
            let (swell, colour) = skin(angle, height);
            (ring(lerp(from.0, to.0, part).max(0.01) * swell, height, angle), colour)
        });
    }

    pub fn ball(&mut self, centre: V, radius: f32, gloss: Gloss, colour: Colour) {
        let facets = self.facets(2.4 * radius);
        self.sheet((2 * facets, facets), gloss, &|u, v| {
            let (sin, cos) = (0.02 + 3.1 * v).sin_cos();
            (centre + ring(radius * sin, radius * cos, TAU * (u - 0.5)), colour)
        });
    }

    /// A tube in `steps` segments. `course` takes a position along the tube, from 0 to 1, and
    /// returns the centre, radius and colour there.
    pub fn tube(&mut self, steps: usize, gloss: Gloss, course: &dyn Fn(f32) -> (V, f32, Colour)) {
        let section = |i: usize| {
            let along = i as f32 / steps as f32;
            let (centre, radius, colour) = course(along);
            let ahead = (course(along + 0.002).0 - centre).unit();
            let side = ahead.cross(V(0.02, 0.3, 1.)).unit() * radius;
            (centre, side, ahead.cross(side), colour)
        };
        let sections: Vec<_> = (0..=steps).map(section).collect();
        self.sheet((self.facets(6. * course(0.5).1) + 1, steps), gloss, &|u, v| {
            let (centre, side, up, colour) = sections[(v * steps as f32 + 0.5) as usize];
            (centre + side * (TAU * u).sin() + up * (TAU * u).cos(), colour)
        });
    }

    pub fn rod(&mut self, from: V, to: V, radius: f32, gloss: Gloss, colour: Colour) {
        self.tube(1, gloss, &|t| (from + (to - from) * t, radius, colour));
    }

    /// A leaf or petal one unit long that grows upwards and bends forwards by `curl` radians. Its
    /// colours are those of the blade and of the veins.
    pub fn blade(&mut self, width: f32, curl: f32, ruffle: f32, (flesh, vein): (Colour, Colour)) {
        let (seed, across) = (self.range(0., 99.), self.facets(2.6 * width) / 2 * 2);
        self.sheet((across, self.facets(1.5)), 0.2, &|u, v| {
            let (side, bend) = (2. * u - 1., curl * v);
            let half = width * ((PI * v.powf(1.15)).sin().abs().powf(0.6) + 0.02);
            let ribs = rise((34. * (v - 0.3 * side.abs())).sin(), 0.6, 1.) * 0.6;
            let veined = rise(side.abs(), 0.14, 0.).max(ribs).max(0.8 - 2.5 * v);
            let frill = ruffle * side.abs() * noise(seed + 7. * u, 11. * v);
            let cup = half * side * side * 0.45 * curl.signum() + frill;
            let (y, z) = (bend.sin() / curl, (1. - bend.cos()) / curl);
            let place = V(half * side, y - cup * bend.sin(), z + cup * bend.cos());
            (place, flesh.mix(vein, veined * 0.8))
        });
    }

    /// A circle of `count` blades, each `length` long and tipped outwards by `spread` radians.
    /// `form` is the blade's width, curl and ruffle.
    pub fn whorl(
        &mut self,
        count: usize,
        length: f32,
        spread: f32,
        form: V,
        hue: (Colour, Colour),
    ) {
        let start = self.range(0., TAU);
        for i in 0..count {
            let turn = V(spread + self.jitter(0.14), start + TAU * i as f32 / count as f32, 0.);
            self.put(ORIGIN, length * self.range(0.88, 1.1), turn, |s| {
                s.blade(form.0, form.1, form.2, (s.vary(hue.0, 0.14), hue.1));
            });
        }
    }

    /// A worn board with its grain running along its longer side. `corner` is the bottom left of
    /// its front, and `size` its width, height and thickness.
    pub fn plank(&mut self, corner: V, size: V, colour: Colour) {
        let (seed, colour) = (self.range(0., 400.), self.vary(colour, 0.12));
        let (x, y, z) = (V(size.0, 0., 0.), V(0., size.1, 0.), V(0., 0., -size.2));
        let front = if size.0 > size.1 { (ORIGIN, x, y) } else { (ORIGIN, y, x) };
        for (start, long, short) in [front, (y, x, z), (ORIGIN, z, y), (x, z, y)] {
            let (length, breadth) = (long.dot(long).sqrt(), short.dot(short).sqrt());
            self.sheet((length as usize / 12 + 1, breadth.min(50.) as usize + 1), MATT, &|u, v| {
                let wander = noise(seed + u * length / 45., v * breadth / 25.);
                let grain = noise(seed + u * length / 90., v * breadth / 1.7 + 2. * wander);
                let edge = rise((v - 0.5).abs(), 0.38, 0.5) * (0.3 + 0.3 * wander);
                let tone = colour.mix(0x301808, 0.2 + 0.18 * grain + 0.08 * wander);
                (corner + start + long * u + short * v, tone.mix(0xe8cfa0, edge))
            });
        }
    }

    /// A rough brick or cobble that faces forwards from its bottom left `corner`.
    pub fn stone(&mut self, corner: V, (width, height): Spot, colour: Colour) {
        let (seed, colour) = (self.range(0., 400.), self.vary(colour, 0.25));
        self.sheet((14, 8), 0.15, &|u, v| {
            let (x, y, rough) = (2. * u - 1., 2. * v - 1., noise(seed + 9. * u, 5. * v));
            let bulge = 5. * (1. - x.powi(8)) * (1. - y.powi(6)) + rough;
            let place = V(width * (u - 0.03 * x * y * y), height * (v - 0.05 * y * x * x), bulge);
            (corner + place, colour.light(0.2 * noise(seed + 5. * u, 4. * v + 9.).max(0.)))
        });
    }
}
