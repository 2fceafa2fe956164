//! The types that pass between the platform and the program's screens. A screen receives `Input`
//! and produces a `DrawList`. The `Atlas` records where the images that a draw list uses are
//! stored.

mod atlas;
mod calibration;
mod colour;
mod draw_list;
mod fingerprint;
mod input;
mod screen;

pub use atlas::{Atlas, LEAST_WORK_IN_A_FRAME, MOST_WORK_IN_A_FRAME, Pace, Region, Upload};
pub use calibration::Calibration;
pub use colour::Colour;
#[cfg(test)]
pub use draw_list::DrawnText;
pub use draw_list::{DrawList, Item, Layer, LayerSlot, Outline, Sprite, Tilt};
pub use fingerprint::fingerprint;
pub use input::{Button, Input, Key, Millis, Phase, Pointer, PointerId};
pub use screen::Screen;
