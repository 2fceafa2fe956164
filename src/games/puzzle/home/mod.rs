//! The puzzle's parts of the home screen, and the screen that shows while a picture is opened.

mod loading;
pub mod saved_puzzles;
mod shelf;
pub mod surprises;

pub use loading::Loading;
pub use shelf::Shelf;
