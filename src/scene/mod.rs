//! The types through which screens talk to the platform: `Input` comes in and a `DrawList` goes
//! out. The `Atlas` records where the art that a draw list refers to is stored.

mod atlas;
mod calibration;
mod colour;
mod draw_list;
mod fingerprint;
mod input;
mod screen;

pub use atlas::{Atlas, Pace, Region, Upload};
pub use calibration::Calibration;
pub use colour::Colour;
pub use draw_list::{DrawList, Item, Layer, LayerSlot, Outline, Sprite};
pub use fingerprint::fingerprint;
pub use input::{Button, Input, Key, Millis, Phase, Pointer, PointerId};
pub use screen::Screen;
