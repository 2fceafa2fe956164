//! The shape of a tab.

use super::pattern::FinePoint;
use crate::games::puzzle::rules::rng::SeededRng;
use crate::geometry::xy;

/// The control points of an edge with a tab, as five cubic Bézier curves: shoulder, neck, head,
/// neck and shoulder.
#[derive(Clone, Copy, Debug)]
pub struct Tab([FinePoint; 16]);

impl Tab {
    /// A random tab on an edge that runs along the x axis from 0 to `length`, sized for a cell of
    /// side `size`. The tab points down if `downward`, and the edge starts and ends at `slopes`.
    pub fn new(
        rng: &mut SeededRng,
        length: f32,
        size: f32,
        downward: bool,
        slopes: [f32; 2],
    ) -> Tab {
        let side = if downward { size } else { -size };
        let middle = length / 2.0 + size * rng.between(-0.06, 0.06);
        let (height, tilt) = (rng.between(0.235, 0.272), rng.between(-0.16, 0.16));
        let (neck, knob) = (rng.between(0.078, 0.098), rng.between(0.128, 0.152));
        let at = |along: f32, out: f32| xy(middle + (along + tilt * out) * size, out * side);

        let mut half = |sign: f32| {
            let (waist, dip) = (rng.between(0.035, 0.06), rng.between(0.13, 0.19));
            let widest = height - 0.1;
            [
                at(sign * (neck - 0.4 * dip), waist - dip),
                at(sign * neck, waist),
                at(sign * (neck + 0.016), waist + 0.04),
                at(sign * knob, widest - 0.05),
                at(sign * knob, widest),
                at(sign * knob, widest + 0.4 / 3.0),
            ]
        };
        let (rise, mut fall) = (half(-1.0), half(1.0));
        fall.reverse();

        let [first_lead, last_lead] = slopes.map(|slope| xy(1.0, slope) * (0.2 * size));
        let end = xy(length, 0.0);
        let mut points = [xy(0.0, 0.0); 16];
        points[1] = first_lead;
        points[2..8].copy_from_slice(&rise);
        points[8..14].copy_from_slice(&fall);
        points[14..].copy_from_slice(&[end - last_lead, end]);
        Tab(points)
    }

    /// Transforms the control points. `change` must be affine, or the curves will be distorted.
    pub fn map(self, change: impl Fn(FinePoint) -> FinePoint) -> Tab {
        Tab(self.0.map(change))
    }

    pub fn start(&self) -> FinePoint {
        self.0[0]
    }

    /// The centre and the radius of a disc that covers the head.
    pub fn head(&self) -> (FinePoint, f32) {
        let (left, right) = (self.0[6], self.0[9]);
        (left.towards(right, 0.5), 0.55 * (right - left).length())
    }

    /// Calls `visit` with `steps` points along each of the five curves, omitting the tab's start
    /// point.
    pub fn trace(&self, steps: usize, mut visit: impl FnMut(FinePoint)) {
        for curve in self.0.windows(4).step_by(3) {
            for step in 1..=steps {
                let t = step as f32 / steps as f32;
                let u = 1.0 - t;
                visit(
                    curve[0] * (u * u * u)
                        + curve[1] * (3.0 * u * u * t)
                        + curve[2] * (3.0 * u * t * t)
                        + curve[3] * (t * t * t),
                );
            }
        }
    }
}
