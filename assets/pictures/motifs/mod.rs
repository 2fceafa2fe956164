//! Things that appear in more than one picture, each painted around its own origin.

pub mod buildings;
pub mod flowers;
pub mod sky;
pub mod trees;
