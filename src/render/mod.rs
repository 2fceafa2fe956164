//! Draws a `DrawList` through OpenGL, repainting only what changed.

mod batch;
mod damage;
mod gpu;
mod layer_cache;
mod renderer;

pub use gpu::Gpu;
pub use renderer::{BackBuffer, Renderer};
