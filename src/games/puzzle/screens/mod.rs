//! The puzzle's screen, for both tile puzzles and jigsaws.
//!
//! To "break" a puzzle is to scatter its pieces, so a "broken" puzzle is one under way and a
//! "whole" puzzle is assembled. The "board" is where the picture is built, and the "table" is the
//! larger surface around it. A "cell" is a piece's nominal rectangle, without its tabs.

mod action;
mod auto_solve;
mod choices;
mod commands;
mod describe;
mod dock_controls;
mod ending;
mod gentle;
mod hands;
mod hint;
mod hold;
mod lesson;
mod menus;
mod motion;
mod panel;
mod pick;
mod playfield;
mod previews;
mod results_card;
mod screen;
mod session;
mod speech;
mod stage;
mod start_card;
mod subscreen;
mod toolbar;
mod tools;
mod view;
mod whereabouts;

pub use gentle::{GentlePuzzle, Sizes};
pub use screen::PuzzleScreen;
