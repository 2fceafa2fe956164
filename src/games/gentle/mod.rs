//! Parts shared by the screens of gentle play, the simplified mode of every game: its few controls and
//! headings, the prompts that appear when the player pauses, and the rewards.

pub mod cheer;
mod controls;
mod game;
mod header;
mod help;
mod lettering;
mod spacing;

pub use controls::{Strip, round};
pub use game::{Finale, GentleGame};
pub use header::Header;
pub use help::{Gesture, Prompt, Prompter, Suggestion, describe_pointing, point_after_pause};
pub use lettering::fitted_lines;
pub use spacing::{Grid, margin, tile, unit};
