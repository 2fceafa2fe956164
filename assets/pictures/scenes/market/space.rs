//! Points in three dimensions, and the noise that mottles surfaces.

use super::super::super::kit::*;
use std::ops::{Add, Mul, Sub};

/// A point or a direction: rightwards, upwards and towards the viewer.
#[derive(Clone, Copy)]
pub struct V(pub f32, pub f32, pub f32);

pub const ORIGIN: V = V(0., 0., 0.);

impl Add for V {
    type Output = V;
    #[inline]
    fn add(self, other: V) -> V {
        V(self.0 + other.0, self.1 + other.1, self.2 + other.2)
    }
}

impl Sub for V {
    type Output = V;
    #[inline]
    fn sub(self, other: V) -> V {
        V(self.0 - other.0, self.1 - other.1, self.2 - other.2)
    }
}

impl Mul<f32> for V {
    type Output = V;
    #[inline]
    fn mul(self, scale: f32) -> V {
        V(self.0 * scale, self.1 * scale, self.2 * scale)
    }
}

impl V {
    #[inline]
    pub fn dot(self, other: V) -> f32 {
        self.0 * other.0 + self.1 * other.1 + self.2 * other.2
    }

    #[inline]
    pub fn cross(self, V(x, y, z): V) -> V {
        V(self.1 * z - self.2 * y, self.2 * x - self.0 * z, self.0 * y - self.1 * x)
    }

    #[inline]
    pub fn unit(self) -> V {
        self * (1. / (self.dot(self).sqrt() + 1e-9))
    }
}

/// A point on a level circle about the upright axis. An `angle` of zero faces the viewer.
pub fn ring(radius: f32, height: f32, angle: f32) -> V {
    V(radius * angle.sin(), height, radius * angle.cos())
}

/// A repeatable random number from -1 to 1 for a point of the integer grid.
#[inline]
pub fn speck(x: u32, y: u32) -> f32 {
    let mixed = x.wrapping_mul(0x9e37_79b1) ^ y.wrapping_mul(0x85eb_ca6b);
    ((mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 16) as f32 / 32768. - 1.
}

/// Smooth noise from -1 to 1, with features about one unit across.
pub fn noise(x: f32, y: f32) -> f32 {
    let (x, y) = (x + 512., y + 512.);
    let (column, row) = (x as u32, y as u32);
    let along = |row| lerp(speck(column, row), speck(column + 1, row), x - column as f32);
    lerp(along(row), along(row + 1), y - row as f32)
}

/// Rises from 0 to 1 as `value` goes from `from` to `to`.
#[inline]
pub fn rise(value: f32, from: f32, to: f32) -> f32 {
    ((value - from) / (to - from)).clamp(0., 1.)
}
