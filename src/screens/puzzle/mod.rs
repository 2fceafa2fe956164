//! The puzzle's screen, for tiles and jigsaws alike.

mod action;
mod aside;
mod auto_solve;
mod commands;
mod describe;
mod dock_controls;
mod ending;
mod gentle;
mod hands;
mod hint;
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
