//! What gentle play's screens share: their few controls, growing help, and rewards.

pub mod cheer;
mod controls;
mod help;
mod spacing;

pub use controls::{AskForHelp, Strip, round, shortcut};
pub use help::{Gesture, Prompt, Prompter, Suggestion, describe_pointing, point_after_pause};
pub use spacing::{margin, tile, unit};
