//! A jigsaw puzzle from any picture, and one-click Spider solitaire.
//!
//! The command line is the stable interface, and [`run`] is all that the library offers.
//! `docs/architecture.md` describes the modules.

mod art;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod children;
mod cli;
mod geometry;
mod picture;
mod platform;
mod puzzle;
mod render;
mod scene;
mod screens;
mod services;
mod spider;
mod store;

pub use cli::run;
#[cfg(feature = "training")]
#[doc(hidden)]
pub use spider::coach::training;
