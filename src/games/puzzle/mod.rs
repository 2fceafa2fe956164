//! The jigsaw, and the puzzle of plain tiles, which shares its rules and screens.
//!
//! The player starts this game by choosing a picture, so the home screen and the attract screen use
//! the `home`, `jobs` and `pieces` modules directly.

mod art;
mod flags;
pub mod home;
mod host;
pub mod jobs;
pub mod options;
pub mod pieces;
pub mod rules;
pub mod saves;
mod screens;
pub mod settings;
pub mod staff_settings;

pub use flags::{GiftFlags, PuzzleFlags};
pub use host::PuzzleHost;
pub use screens::Sizes;

use super::definition::GameDefinition;
use crate::store::Journal;

pub static DEFINITION: GameDefinition = GameDefinition {
    name: "puzzle",
    icon: "puzzle",
    cover: None,
    uses_pictures: true,
    key_help: &["move", "carry", "choose", "undo", "hint", "puzzle", "sort", "zoom", "turn", "add"],
    settings: settings::PuzzleSettings::KEYS,
    staff_settings: staff_settings::sections,
    files: |data| {
        vec![
            Box::new(saves::Puzzles::new(data)),
            Box::new(Journal::<saves::ShelfRecords>::new(data)),
        ]
    },
    host: |_| Box::<PuzzleHost>::default(),
    // The puzzle's command-line flags are given without a subcommand.
    subcommands: &[],
    cards: None,
};
