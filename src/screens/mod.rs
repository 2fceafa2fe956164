//! Turns `Input` into moves, and state into a `DrawList`. Nothing here knows of SDL, GL or files:
//! slow work leaves as an `Effect` and comes back as an `Outcome`.

mod action;
mod clock;
mod confetti;
mod context;
mod effect;
mod gallery;
mod game;
mod game_kind;
mod gentle;
mod launch;
mod menus;
mod notices;
mod outcome;
mod pieces;
mod puzzle;
mod puzzle_options;
mod shell;
mod spider;
#[cfg(any(test, feature = "bench"))]
pub mod testing;
#[cfg(test)]
mod tests;
mod widgets;
mod words;

pub use effect::{Decode, Effect, Lookup, Platform, Search, Sound, Speech};
pub use launch::{Launch, Start};
pub use outcome::{ListedPuzzle, Opened, Outcome};
pub use puzzle_options::{PieceCount, PuzzleOptions, Resume};
pub use shell::{App, Front};
pub use spider::choose_deal;
pub use words::has_language;
