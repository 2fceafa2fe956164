//! Spider solitaire, with a solver, a coach, lessons, and a short form for gentle play.

mod card_game;
mod lessons;
mod pictures;
pub mod rules;
pub mod saves;
pub mod settings;

use clap::{Args, FromArgMatches};

use super::cards::notation::Tools;
use super::cards::rules::Variant;
use super::cards::saves::game_files;
use super::cards::{CardDealer, CardFlags};
use super::command::{Run, Subcommand};
use super::definition::GameDefinition;
use crate::flags::number_among;
use rules::{Suits, Table};

pub static DEFINITION: GameDefinition = GameDefinition {
    name: "spider",
    icon: "web",
    cover: Some(pictures::cover),
    uses_pictures: false,
    key_help: &["focus", "play", "columns", "undo", "advice", "go", "spider"],
    settings: settings::SpiderSettings::KEYS,
    staff_settings: |_, _| Vec::new(),
    files: game_files::<Table>,
    host: CardDealer::<Table>::host,
    subcommands: &[Subcommand {
        name: "spider",
        about: "Play Spider",
        flags: Flags::augment_args,
        run: Run::Window(|given| {
            let Flags { variant, shared } = Flags::from_arg_matches(given)?;
            shared.request::<Table>(variant)
        }),
    }],
    cards: Some(Tools::of::<Table>()),
};

#[derive(Debug, Args)]
#[command(next_help_heading = "Spider")]
struct Flags {
    /// How many suits [default: as last played]
    #[arg(long = "suits", value_name = "1|2|4", value_parser = |text: &str| number_among(text, <Suits as Variant>::ALL))]
    variant: Option<Suits>,
    #[command(flatten)]
    shared: CardFlags,
}
