//! Spider solitaire, with a solver, a coach, and a short form for gentle play.

mod commands;
mod covers;
mod dealer;
mod dealing;
pub mod deck;
pub mod jobs;
pub mod rules;
pub mod saves;
mod screens;
pub mod settings;

pub use dealer::SpiderDealer;
#[cfg(any(test, feature = "bench"))]
pub use dealing::SpiderRequest;

use super::definition::GameDefinition;
use super::saved_host::SavedHost;
use crate::store::{Journal, Saves, Store};

pub static DEFINITION: GameDefinition = GameDefinition {
    name: "spider",
    icon: "cards",
    cover: Some(covers::game),
    uses_pictures: false,
    key_help: &["focus", "play", "columns", "undo", "advice", "go", "spider"],
    settings: settings::SpiderSettings::KEYS,
    aids: &[("choose-column", |settings| &mut settings.aids.choose_column)],
    staff_settings: |_| Vec::new(),
    files: |data| {
        let games = Saves::<saves::SpiderSave>::new(data);
        vec![Box::new(games), Box::new(Journal::<saves::Statistics>::new(data))]
    },
    host: |store| {
        let dealer = SpiderDealer::new(store.map(Store::ledger).unwrap_or_default());
        Box::new(SavedHost::new(dealer, store.map(Store::saves).unwrap_or_default()))
    },
    subcommands: commands::SUBCOMMANDS,
};
