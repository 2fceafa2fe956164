//! The software backend, for machines with no GPU. It draws the same picture as the shaders,
//! several times faster than Mesa can run them on the CPU, because sprites are always axis-aligned
//! and most of a piece needs no shading.

mod batch;
mod image;
mod piece;
mod pixels;
mod sampler;
mod tilted;

pub use batch::Software;
pub use image::Image;
