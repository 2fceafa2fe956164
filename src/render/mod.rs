//! Draws a `DrawList`, repainting only what changed.

mod backend;
mod compositor;
mod damage;
mod frame;
mod gpu;
mod layer_cache;
mod memory;
mod renderer;
mod shading;
mod software;

pub use damage::Damage;
pub use frame::Frame;
pub use gpu::Gpu;
#[cfg(feature = "bench")]
pub use gpu::tally;
pub use memory::MemoryRenderer;
pub use renderer::{BackBuffer, Renderer, RendererKind, RendererOptions};
