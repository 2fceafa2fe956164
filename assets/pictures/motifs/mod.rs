//! Things that appear in more than one picture, each painted around its own origin.

pub mod backdrops;
pub mod buildings;
pub mod eyes;
pub mod flowers;
pub mod sky;
pub mod trees;
