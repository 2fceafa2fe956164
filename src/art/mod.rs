//! Paints what goes into the atlas: glyphs, icons and other drawings, shapes and pictures.

pub mod drawing;
pub mod felt;
mod fonts;
pub mod photo;
mod photo_patch;
pub mod shapes;
pub mod text;

pub use drawing::icon;
pub use photo_patch::FRINGE;
