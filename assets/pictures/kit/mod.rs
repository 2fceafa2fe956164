//! The painting kit that every picture shares.

mod brush;
mod colour;
mod curves;
mod edition;
mod paper;
mod rng;
mod shapes;

pub use brush::{Brush, HEIGHT, WIDTH};
pub use colour::{BRIGHTS, CREAM, Colour, GOLD, INK, Tint, ramp};
pub use curves::{taper, trail};
pub use edition::{Edition, Light, Season};
pub use shapes::{Spot, leaf, lerp, oval, polar, polygon, polyline, rect, rosette, svg};
pub use std::f32::consts::{PI, TAU};
