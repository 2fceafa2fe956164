//! Parts shared by the screens of gentle play, the simplified mode of every game: its few controls,
//! the prompts that appear when the player pauses, and the rewards.

pub mod cheer;
mod controls;
mod game;
mod help;
mod spacing;

pub use controls::{Strip, round};
pub use game::{Finale, GentleGame};
pub use help::{Gesture, Prompt, Prompter, Suggestion, describe_pointing, point_after_pause};
pub use spacing::{Grid, margin, tile, unit};
