//! The `parlour pairs` subcommand and its flags.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::builder::RangedU64ValueParser;
use clap::{Args, FromArgMatches};

use super::rules::{PAIRS, PLAYERS};
use crate::games::command::{Request, Run, Subcommand};
use crate::policy::Policy;
use crate::settings::Settings;

pub const SUBCOMMANDS: &[Subcommand] = &[Subcommand {
    name: "pairs",
    about: "Play Pairs, the memory game",
    flags: PairsRequest::augment_args,
    run: Run::Window(|given| Ok(Box::new(PairsRequest::from_arg_matches(given)?))),
}];

#[derive(Args, Debug, Default)]
#[command(next_help_heading = "Pairs")]
pub struct PairsRequest {
    /// Pictures, or folders of them [default: your own pictures]
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// How many pairs, from 3 to 18 [default: as last played]
    #[arg(long, value_name = "N", value_parser = number_in(PAIRS))]
    pub pairs: Option<usize>,
    /// How many people take turns, from 1 to 4 [default: as last played]
    #[arg(long, value_name = "N", value_parser = number_in(PLAYERS), conflicts_with = "gentle")]
    pub players: Option<usize>,
    /// The same cards in the same places each time
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Start over instead of resuming
    #[arg(long)]
    pub new: bool,
}

fn number_in(range: RangeInclusive<usize>) -> RangedU64ValueParser<usize> {
    (*range.start() as u64..=*range.end() as u64).into()
}

impl Request for PairsRequest {
    fn paths(&self) -> &[PathBuf] {
        &self.paths
    }

    fn adjust(&self, settings: &mut Settings, _has_gentle_flag: bool, policy: Policy) {
        // Gentle play (the simplified mode) is for one player, so asking for more turns that mode
        // off.
        settings.gentle &= self.players.is_none_or(|players| players == 1);
        // If settings are not remembered, as on a kiosk, each new visitor starts with the settings
        // from launch. Copy the flags into those settings, so that they apply to every visitor.
        if !policy.remembers_settings() {
            let own = settings.pairs_mut();
            own.pairs = self.pairs.unwrap_or(own.pairs);
            own.gentle_pairs = self.pairs.unwrap_or(own.gentle_pairs);
            own.players = self.players.unwrap_or(own.players);
        }
    }
}
