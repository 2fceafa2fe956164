//! Paints what goes into the atlas: glyphs, cards, icons, shapes, pictures and piece outlines.

pub mod cards;
pub mod cut_lines;
mod drawing;
pub mod felt;
mod fonts;
pub mod outlines;
pub mod photo;
mod photo_patch;
pub mod shapes;
pub mod text;

pub use drawing::icon;
