//! A jigsaw in gentle play: a large board that shows where each piece goes, and a few pieces that
//! wait beside it, or along every side when people play together. It uses the same saves as an ordinary jigsaw.

mod board;
mod corners;
mod following;
mod layout;
mod screen;
mod sizes;
mod tray;
mod view;

pub use screen::GentlePuzzle;
pub use sizes::Sizes;
