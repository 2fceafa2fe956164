//! Draws in memory, for a machine with no GPU. It gives the shaders' picture, and is several times
//! faster than Mesa is at running them: sprites are upright, and most of a piece needs no shading.

mod batch;
mod image;
mod piece;
mod pixels;
mod sampler;

pub use batch::Software;
pub use image::Image;
