//! The flags of Spider's subcommands.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, value_parser};

use crate::flags::pair;
use crate::games::spider::rules::{LAST_DEAL, Suits};
use crate::settings::MOST_SECONDS;

#[derive(Debug, Args)]
#[command(next_help_heading = "Spider")]
pub struct SpiderFlags {
    /// How many suits [default: as last played]
    #[arg(long, value_name = "1|2|4", value_parser = suits)]
    pub suits: Option<Suits>,
    /// A numbered deal
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=i64::from(LAST_DEAL)))]
    pub deal: Option<u32>,
    /// Start from a game in JSON
    #[arg(long, value_name = "FILE", conflicts_with_all = ["suits", "deal"])]
    pub open: Option<PathBuf>,
    /// Write the game as JSON and exit
    #[arg(long)]
    pub print: bool,
    /// Start over instead of resuming
    #[arg(long)]
    pub new: bool,
}

#[derive(Debug, Args)]
pub struct SolveFlags {
    /// How many suits
    #[arg(long, value_name = "1|2|4", value_parser = suits, default_value = "4", conflicts_with = "open")]
    pub suits: Suits,
    /// The first and last deal, or just one
    #[arg(long, value_name = "A-B", value_parser = deals, required_unless_present = "open", conflicts_with = "open")]
    pub deals: Option<RangeInclusive<u32>>,
    /// Games in JSON, one to a line; - is standard input
    #[arg(long, value_name = "FILE")]
    pub open: Option<PathBuf>,
    /// The most time for each deal [default: 10, or no limit with --fair]
    #[arg(long, value_name = "T", value_parser = seconds)]
    pub seconds: Option<Duration>,
    /// Let the coach play each game once, seeing only what a player sees and never undoing
    #[arg(long)]
    pub fair: bool,
}

#[derive(Debug, Args)]
pub struct ReplayFlags {
    /// Games in JSON, one to a line; - is standard input
    pub file: PathBuf,
}

fn suits(text: &str) -> Result<Suits, &'static str> {
    Suits::ALL.into_iter().find(|&suits| text.parse() == Ok(suits as u8)).ok_or("give 1, 2 or 4")
}

fn deals(text: &str) -> Result<RangeInclusive<u32>, String> {
    let ends = pair(text, &['-', '–']).or_else(|| text.parse().ok().map(|only| [only; 2]));
    let ordered = ends.filter(|&[first, last]| 1 <= first && first <= last && last <= LAST_DEAL);
    ordered
        .map(|[first, last]| first..=last)
        .ok_or(format!("give the first and last deal, such as 1-100, from 1 to {LAST_DEAL}"))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=MOST_SECONDS as f64).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds, such as 10 or 0.5")
}
