//! Patience (Klondike), drawing one card or three.

mod card_game;
mod pictures;
pub mod rules;
mod saves;
pub mod settings;

use clap::{Args, FromArgMatches};

use super::cards::notation::Tools;
use super::cards::rules::Variant;
use super::cards::saves::game_files;
use super::cards::{CardDealer, CardFlags};
use super::command::{Run, Subcommand};
use super::definition::GameDefinition;
use crate::flags::number_among;
use rules::{Draw, Table};

pub static DEFINITION: GameDefinition = GameDefinition {
    name: "patience",
    icon: "cards",
    cover: Some(pictures::cover),
    uses_pictures: false,
    key_help: &["focus", "play", "piles", "undo", "advice", "go", "patience"],
    settings: settings::PatienceSettings::KEYS,
    staff_settings: settings::for_staff,
    files: game_files::<Table>,
    host: CardDealer::<Table>::host,
    subcommands: &[Subcommand {
        name: "patience",
        about: "Play Patience (Klondike)",
        flags: Flags::augment_args,
        run: Run::Window(|given| {
            let Flags { variant, shared } = Flags::from_arg_matches(given)?;
            shared.request::<Table>(variant)
        }),
    }],
    cards: Some(Tools::of::<Table>()),
};

#[derive(Debug, Args)]
#[command(next_help_heading = "Patience")]
struct Flags {
    /// How many cards a draw turns [default: as last played]
    #[arg(long = "draw", value_name = "1|3", value_parser = |text: &str| number_among(text, <Draw as Variant>::ALL))]
    variant: Option<Draw>,
    #[command(flatten)]
    shared: CardFlags,
}
