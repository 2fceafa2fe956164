//! Draws the card table. Drawing changes no state, apart from the sprites cached in `TableLayer`.

mod cards;
pub mod celebration;
mod felt;
mod in_hand;
pub mod marks;
pub mod picture;
mod piles;
mod style;
mod table_layer;

pub use in_hand::draw_moving;
pub use style::Style;
pub use table_layer::TableLayer;
