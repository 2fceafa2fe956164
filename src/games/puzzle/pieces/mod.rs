//! Draws puzzle pieces. Both the puzzle's screens and the attract screen use this module.

mod brush;
mod cached_layer;
mod camera;

pub use brush::{Brush, Halo, enlarged};
pub use cached_layer::CachedLayer;
pub use camera::Camera;
