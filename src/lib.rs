//! Parlour.

pub mod art;
pub mod geometry;
pub mod picture;
pub mod puzzle;
pub mod render;
pub mod scene;
pub mod spider;
pub mod store;
