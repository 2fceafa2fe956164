//! The carriages, the steam, and the parts that carriages and engine have in common.

use super::super::super::kit::*;
use super::{country::billow, look::*, space::*};

pub fn wheel(b: &mut Brush, z: f32, radius: f32, colour: Colour) {
    let (face, ring) = (side(0.82).moved(z, radius), |size: f32| oval((0., 0.), size, size));
    side(0.7).moved(z, radius).fill(b, &ring(radius + 0.03), 0x585864);
    face.panel(b, &ring(radius), STEEL.mix(colour, 0.2).dark((z / 40.).min(0.6)));
    face.panel(b, &ring(radius - 0.06), colour);
    face.fill(b, &ring(radius - 0.15), 0x0e0e18);
    let spokes = (radius * 22.) as usize;
    for i in 0..spokes {
        let tip = polar((0., 0.), radius - 0.13, TAU * i as f32 / spokes as f32);
        rod(b, face.0, face.point(tip), 0.045, colour.light(0.12));
    }
    face.panel(b, &ring(radius * 0.26), colour);
    face.panel(b, &ring(0.09), BRASS);
}

/// Paints a glossy rectangle, given as [u, v, width, height], with black and gold lining.
pub fn lined(b: &mut Brush, plane: Plane, [u, v, width, height]: [f32; 4], colour: Colour) {
    plane.panel(b, &rect(u, v, width, height), colour);
    let lining = rect(u + 0.14, v + 0.14, width - 0.28, height - 0.28);
    plane.line(b, &lining, 0.06, 0xf0c860);
    plane.line(b, &lining, 0.03, IRON);
}

/// Paints an arched roof between two z positions.
pub fn roof(b: &mut Brush, near: f32, far: f32, eaves: f32, colour: Colour) {
    let arc = |angle: f32, z| see([1.38 * angle.sin(), eaves + 0.5 * angle.cos(), z]);
    for i in 0..10 {
        let (from, to) = (i as f32 * 0.157, i as f32 * 0.157 + 0.2);
        let strip = polygon([arc(from, near), arc(from, far), arc(to, far), arc(to, near)]);
        b.fill(&strip, colour.light(0.3).dark(from * 0.3));
        b.line(&strip, 2.5, colour.light(0.3).dark(from * 0.3));
    }
}

pub fn carriages(b: &mut Brush, look: &Look) {
    let shadow = level(0.).map(&rect(-1.6, -0.8, 3.3, 70.));
    b.soft(&shadow, 9., 0x100c20.alpha(0.8));
    for near in [56., 43., 30., 17.] {
        let body = side(1.35).moved(near, 0.);
        body.fill(b, &rect(0.3, 0.45, 12., 0.8), 0x15151f);
        for z in [1.5, 3.3, 9.2, 11.] {
            wheel(b, near + z, 0.48, 0x50403c);
        }
        body.fill(b, &rect(0., 0.55, 12.5, 0.6), IRON);
        rod(b, [1.4, 0.75, near], [1.4, 0.75, near + 12.4], 0.06, 0x8c7058);
        let end = svg("M-1.35 1.1 L-1.35 3.35 C-1.3 4 1.3 4 1.35 3.35 L1.35 1.1 Z");
        roof(b, near, near + 12.5, 3.35, look.exposed(0xb4b0b4));
        front(near).panel(b, &end, look.coach.dark(0.4));
        body.panel(b, &rect(0., 2.1, 12.5, 1.25), 0xffe8b4);
        for bay in 0..5 {
            let bay = body.moved(bay as f32 * 2.5, 0.);
            lined(b, bay, [0., 1.1, 2.5, 1.], look.coach);
            for z in [0.2, 1., 1.8] {
                b.fade(&bay.map(&rect(z, 2.28, 0.52, 0.8)), &look.glazing());
                bay.line(b, &rect(z, 2.28, 0.52, 0.8), 0.035, look.coach);
            }
        }
    }
}

pub fn steam(b: &mut Brush, look: &Look) {
    let (x, y) = see([0., 4.42, 1.8]);
    let (drift, top) = (b.range(380., 620.), b.range(10., 60.));
    let course =
        trail(&format!("M{x} {y} C{x} 200 {} {} {} {top}", x + 130., top + 60., x + drift));
    for (i, &(x, y)) in course.iter().enumerate().rev() {
        let (age, spread) =
            (i as f32 / 16., 15. + 30. * (i as f32).sqrt().min(3.) * (i as f32 / 5.).min(1.));
        for _ in 0..4 {
            let centre = polar((x, y - 8.), spread * b.range(0.1, 0.7), b.jitter(PI));
            let shade = look.shaded.dark(0.3 * (1. - age)).mix(look.sunlit, age * 0.3);
            billow(
                b,
                centre,
                spread * b.range(0.45, 0.75) + 6.,
                [look.sunlit, shade],
                1. - 0.5 * age * age,
            );
        }
    }
    for (source, (dx, dy), count) in [
        ([1.3, 0.5, 1.7], (-2., 1.6), 13),
        ([-1.2, 0.5, 0.6], (-9., -1.), 14),
        ([0., 4.2, 7.6], (2.5, -6.), 10),
    ] {
        let (x, y) = see(source);
        for i in (0..count).rev().map(|i| i as f32) {
            let centre = (x + dx * i + b.jitter(i * 2.4), y + dy * i + b.jitter(i));
            billow(
                b,
                centre,
                5. + i * 2.2,
                [look.sunlit, look.shaded.light(0.5)],
                0.42 - i * 0.022,
            );
        }
    }
}
