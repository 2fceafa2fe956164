//! The puzzle's screen, for tiles and jigsaws alike.

mod action;
mod auto_solve;
mod commands;
mod describe;
mod hands;
mod hold;
mod menus;
mod motion;
mod panel;
mod playfield;
mod screen;
mod session;
mod stage;
mod tools;
mod view;

pub use screen::PuzzleScreen;
