//! Rounded cars, modelled from glossy superellipsoids that are painted facet by facet.

use super::super::super::kit::*;
use super::view::*;
use super::{lettering::write, people};

pub const CHROME: Colour = 0xd8dee6;
const AROUND: usize = 96;

/// A superellipsoid. `squareness` is 2 for an egg and higher for something more like a box.
pub struct Swelling {
    pub centre: Point,
    pub radii: Point,
    pub squareness: f32,
    pub colour: Colour,
    /// The roof colour, if this part is a cabin. A cabin is also painted with windows.
    pub roof: Option<Colour>,
}

impl Swelling {
    pub fn new(centre: Point, radii: Point, squareness: f32, colour: Colour) -> Self {
        Self { centre, radii, squareness, colour, roof: None }
    }

    /// The point on the surface at the given angles, and the unit normal there.
    fn surface(&self, latitude: f32, longitude: f32) -> (Point, Point) {
        let power = self.squareness;
        let bulge = |angle: f32| {
            let (sin, cos) = angle.sin_cos();
            let reach = (sin.abs().powf(power) + cos.abs().powf(power)).powf(-1. / power);
            (sin * reach, cos * reach)
        };
        let ((y, ring), (x, z)) = (bulge(latitude), bulge(longitude));
        let unit = [x * ring, y, -z * ring];
        let slope: Point = std::array::from_fn(|i| {
            unit[i].abs().powf(power - 1.).copysign(unit[i]) / self.radii[i]
        });
        let length = slope[0].hypot(slope[1]).hypot(slope[2]);
        (
            std::array::from_fn(|i| self.centre[i] + unit[i] * self.radii[i]),
            slope.map(|part| part / length),
        )
    }

    /// Returns true if `point` is well below the surface.
    fn buries(&self, point: Point) -> bool {
        let reach = |i: usize| ((point[i] - self.centre[i]) / self.radii[i]).abs();
        (0..3).all(|i| reach(i) < 1.)
            && (0..3).map(|i| reach(i).powf(self.squareness)).sum::<f32>() < 0.93
    }

    fn tone(&self, height: f32, column: usize, [x, y, z]: Point) -> Colour {
        let pane = matches!(column, 0..=9 | 13..=24 | 26..=35 | 87..);
        if self.roof.is_some() && pane && (102.0..137.).contains(&height) {
            let glass = ramp(
                &[0x222838, 0x3c5468, 0xa4c4d4],
                (height - 102.) / 42. + 0.2 * (column as f32 * 0.7).sin(),
            );
            return if (104.0..135.).contains(&height) { glass } else { CHROME };
        }
        let sun = x * 0.55 + y * 0.75 - z * 0.2;
        let colour = self.roof.filter(|_| height >= 137.).unwrap_or(self.colour);
        let paint = ramp(
            &[colour.dark(0.75), colour.dark(0.35), colour, colour.light(0.25)],
            0.33 + sun * 0.65,
        );
        let gleam = (x * 0.68 + y * 0.5 - z * 0.53).max(0.).powi(24);
        paint.mix(0xffffff, 0.6 * gleam + 0.2 * (-((y - 0.55) * 4.).powi(2)).exp())
    }
}

/// Paints `parts`, whose centres are relative to `origin`. Nearer facets cover further ones.
pub fn sculpt(b: &mut Brush, origin: Point, parts: &[Swelling]) {
    let mut facets = Vec::new();
    for part in parts {
        let rows = (part.radii[1] as usize).max(10);
        let grid: Vec<(Point, Point)> = (0..(rows + 1) * AROUND)
            .map(|i| {
                part.surface(
                    lerp(-0.9, PI / 2., (i / AROUND) as f32 / rows as f32),
                    TAU * (i % AROUND) as f32 / AROUND as f32,
                )
            })
            .collect();
        let corner = |row: usize, column: usize| {
            let point = grid[row.min(rows) * AROUND + column % AROUND].0;
            project(std::array::from_fn(|i| origin[i] + point[i]))
        };
        for (i, &(point, normal)) in grid[..rows * AROUND].iter().enumerate() {
            let (row, column) = (i / AROUND, i % AROUND);
            let facing: f32 = (0..3).map(|i| normal[i] * (EYE[i] - origin[i] - point[i])).sum();
            if facing > -60. && point[1] > 18. && !parts.iter().any(|other| other.buries(point)) {
                // Facets overlap their neighbours, so that no background shows between them.
                let corners =
                    [(0, 0), (0, 2), (2, 2), (2, 0)].map(|(up, on)| corner(row + up, column + on));
                let order = 0.3 * point[1] + point[0] - point[2];
                facets.push((order, corners, part.tone(point[1], column, normal)));
            }
        }
    }
    facets.sort_by(|far, near| far.0.total_cmp(&near.0));
    for (_, corners, tone) in facets {
        b.fill(&polygon(corners), tone);
    }
}

/// Paints a wheel that stands on the baseline of `side`, `along` from its origin.
pub fn wheel(b: &mut Brush, side: Face, along: f32, radius: f32, hub: Colour) {
    for depth in [-16., -11., -6., 0.] {
        side.out(depth).stamp(b, (along, radius), |b| b.dot((0., 0.), radius, 0x16161e));
    }
    side.stamp(b, (along, radius), |b| {
        b.model(&oval((0., 0.), radius * 0.9, radius * 0.9), 0x30303a);
        round(b, &oval((0., 0.), radius * 0.62, radius * 0.62), hub);
        b.dot((0., 0.), radius * 0.42, hub.dark(0.6));
        round(b, &oval((0., 0.), radius * 0.35, radius * 0.35), CHROME);
    });
}

pub fn headlamp(b: &mut Brush, face: Face, spot: Spot) {
    face.stamp(b, spot, |b| {
        round(b, &oval((0., 0.), 11.5, 11.5), CHROME);
        b.radiate(&oval((0., 0.), 8.5, 8.5), (2., 2.), 11., &[0xffffff, 0xf8ecc0, 0x8c98a0]);
        if b.light() == Light::Dusk {
            b.hazy(0, 0., |b| b.glow((0., 0.), 42., 0xfff0b0, 0.95));
        }
    });
}

/// Paints a saloon or a delivery van, with the middle of its front bumper at `x`, `z`.
pub fn car(b: &mut Brush, x: f32, z: f32, paint: Colour, van: bool) {
    let (side, front) = (Face::side(x + 78., z), Face::front(x, z + 8.));
    Face::shadow(b, [x - 72., z + 15., 150., 350.]);
    wheel(b, side.out(-130.), 66., 31., SOOT);
    let roof = b.pick(&[paint, IVORY]);
    let mut parts = vec![
        Swelling::new([0., 60., 222.], [72., 42., 150.], 4., paint),
        Swelling::new([0., 66., 92.], [46., 40., 84.], 3., paint),
        Swelling {
            roof: Some(roof),
            ..Swelling::new([0., 90., 212.], [65., 62., 102.], 3.3, paint)
        },
        Swelling::new([0., 33., 10.], [78., 6., 13.], 4., CHROME),
    ];
    for x in [-54., 54.] {
        parts.push(Swelling::new([x, 46., 76.], [27., 41., 68.], 2.7, paint));
    }
    parts.push(Swelling::new([58., 42., 298.], [23., 40., 64.], 2.5, paint));
    if van {
        parts.push(Swelling::new([0., 100., 292.], [74., 72., 86.], 7., paint));
    }
    sculpt(b, [x, 0., z], &parts);
    stand(b, [x + 5., 117., z + 128.], -0.9, |b| {
        b.hazy(0x3c5468, 0.3, |b| {
            b.fill(&svg("M-14 -16 Q0 -6 14 -16 Z"), SOOT);
            people::head(b, false, 0x6c5c48);
        });
    });
    let doors = side.out(-6.);
    doors.line(b, &svg("M146 96 L148 34 L214 34 L214 98"), 1.3, paint.dark(0.6));
    doors.line(b, &svg("M196 84 L208 84"), 3.2, CHROME);
    doors.line(b, &svg("M120 91 L215 91"), 1.6, CHROME);
    if van {
        side.out(-4.).panel(b, [228., 102., 128., 44.], 0x2c3c50);
        write(
            b,
            side.out(-4.),
            b.pick(&["DAIRY", "LAUNDRY", "PARCELS"]),
            [235., 113., 114., 22.],
            GILT,
        );
    }
    for along in [72., 298.] {
        side.moved(along, 0.)
            .out(1.)
            .stamp(b, (0., 30.), |b| b.fill(&svg("M-38 -10 C-42 52 42 52 38 -10 Z"), 0x14141c));
        wheel(b, side.out(2.), along, 31., IVORY);
    }
    front.stamp(b, (0., 42.), |b| {
        let grille = svg("M-29 0 L-27 24 Q0 44 27 24 L29 0 Z");
        b.fill(&grille, SOOT);
        b.line(&grille, 3., CHROME);
        for y in [6., 12., 18., 24.] {
            b.rule((-26., y), (26., y), 2.4, CHROME);
        }
    });
    front.out(12.).panel(b, [-25., 20., 50., 13.], SOOT);
    write(
        b,
        front.out(12.),
        b.pick(&["JKL 142", "HBY 274", "NPA 721"]),
        [-23., 23., 46., 7.],
        IVORY,
    );
    for x in [-54., 54.] {
        headlamp(b, front.out(-5.), (x, 66.));
    }
}
