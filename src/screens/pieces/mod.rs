//! Drawing pieces, for the puzzle and the attract screen alike.

mod brush;
mod camera;

pub use brush::{Brush, Halo};
pub use camera::Camera;
