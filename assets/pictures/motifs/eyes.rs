//! The eye of a bird.

use super::super::kit::*;

/// A dark, round eye that reflects the sky, surrounded by fine feathers in the colour `ring`.
pub fn bead(b: &mut Brush, centre: Spot, radius: f32, ring: Colour) {
    b.at(centre, radius / 10., 0., |b| {
        b.soft(&oval((0., 0.), 12.6, 12.6), 0.9, ring);
        b.radiate(&oval((0., 0.), 10.3, 10.), (0., -2.), 12., &[0x0c0810, 0x140c10, 0x5c3018]);
        b.soft(&svg("M-7 -3 Q0 -12 7 -3 Q0 -6 -7 -3 Z"), 0.7, 0xa8d0f0.alpha(0.5));
        b.dot((-3.2, -3.8), 2.5, 0xffffff);
        b.dot((4., 4.), 1., 0xffffff.alpha(0.6));
    });
}
