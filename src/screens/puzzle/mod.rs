//! The puzzle's screen, for tiles and jigsaws alike.

mod action;
mod auto_solve;
mod cached_layer;
mod commands;
mod describe;
mod gentle;
mod hands;
mod hold;
mod menus;
mod motion;
mod panel;
mod pick;
mod playfield;
mod screen;
mod session;
mod speech;
mod stage;
mod tools;
mod view;

pub use gentle::{GentlePuzzle, Sizes};
pub use screen::PuzzleScreen;
