//! Pairs, the memory game, played with cards that are made from the player's own photos.

mod command;
mod dealer;
mod drawings;
mod faces;
mod paint;
mod rules;
mod saves;
mod screen;
mod settings;

#[cfg(test)]
pub use command::PairsRequest;

use super::definition::GameDefinition;
use super::saved_host::SavedHost;
use crate::store::{Saves, Store};

pub static DEFINITION: GameDefinition = GameDefinition {
    name: "pairs",
    icon: "pairs",
    cover: Some(paint::cover),
    uses_pictures: true,
    key_help: &["focus", "turn-card", "hint", "new"],
    settings: settings::PairsSettings::KEYS,
    staff_settings: settings::for_staff,
    files: |data| vec![Box::new(Saves::<saves::PairsSave>::new(data))],
    host: |store| {
        Box::new(SavedHost::new(dealer::PairsDealer, store.map(Store::saves).unwrap_or_default()))
    },
    subcommands: command::SUBCOMMANDS,
    cards: None,
};
