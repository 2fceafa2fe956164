//! The puzzle's parts of the home screen, and the screen that shows while a picture is opened.

pub mod daily;
mod loading;
pub mod mystery;
pub mod saved_puzzles;
mod shelf;
pub mod statistics;

pub use loading::Loading;
pub use shelf::Shelf;
