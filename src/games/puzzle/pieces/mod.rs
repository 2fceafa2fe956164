//! Drawing pieces, for the puzzle and the attract screen alike.

mod brush;
mod cached_layer;
mod camera;

pub use brush::{Brush, Halo};
pub use cached_layer::CachedLayer;
pub use camera::Camera;
