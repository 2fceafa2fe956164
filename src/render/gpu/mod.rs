//! The OpenGL backend. It uses only calls that GLES 2.0 and GL 2.1 share, except for the
//! `Blitter`'s fast path for llvmpipe.
#![allow(unsafe_code)]

mod batch;
mod blitter;
mod context;
mod program;
mod quads;
mod shaders;
#[cfg(feature = "bench")]
pub mod tally;
mod texture;

pub use blitter::Blitter;
pub use context::Gpu;
pub use shaders::Shaders;
pub use texture::Target;
